"""A talk with an interpreter whose sentences go through a slow synthesiser, on a made-up clock."""

from support.clarifying import Talk
from thematic_ros import Utterance
from thematic_ros.ros.speech_queue import SpeechQueue

TICK = 0.1


class Loudspeaker:
    """`fates` are the outcomes of its next sentences; None is a sentence that never ends."""

    def __init__(self, clock):
        self.clock, self.word_seconds, self.fates = clock, 0.6, []
        self.is_there = self.takes_cancels = True
        self.begun, self.finished = [], []  # the texts; and each whole one with its end
        self._until, self._fate = 0.0, ""

    def is_ready(self):
        return self.is_there

    def say(self, text):
        self.begun.append(text)
        self._fate = self.fates.pop(0) if self.fates else ""
        self._until = self.clock() + self.word_seconds * len(text.split())

    def cancel(self):
        if self.takes_cancels and self._fate is not None:
            self._until, self._fate = self.clock(), "it was cancelled"

    def outcome(self):
        if not self.is_there:
            return "it has gone"
        if self.clock() < self._until:
            return None
        if self._fate == "":
            self.finished.append((self.begun[-1], self.clock()))
        return self._fate


class SpokenTalk(Talk):
    """Turns are stamped on arrival, and only `waits` lets time pass."""

    def __init__(self, **options):
        super().__init__(**options)
        self.now, self.faults = 100.0, []
        self.speaker = Loudspeaker(lambda: self.now)
        self.queue = SpeechQueue(
            self.interpreter, self.speaker, self.speaker.clock, self.faults.append
        )

    def says(self, text, speaker="operator", **fields):
        self.turn += 1
        usual = {
            "id": f"u{self.turn}",
            "confidence": self.clear,
            "start": self.now,
            "end": self.now,
        }
        events = self.interpreter.hear(Utterance(text, speaker, **usual | fields), self.now)
        return self._kept(events)

    def waits(self, seconds):
        return [each for _ in range(round(seconds / TICK)) for each in Talk.waits(self, TICK)]

    def listens(self, then=1.0):
        """Wait until the robot has no more to say, and a little longer."""
        while self.queue.is_busy:
            self.waits(TICK)
        self.waits(then)

    @property
    def heard(self):
        return [text for text, _ in self.speaker.finished]

    def _kept(self, events):
        self.queue.add(events)
        self.queue.advance(self.now)
        return super()._kept(events)
