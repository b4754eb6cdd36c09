"""Gives a synthesiser one sentence at a time, since a second would cut the first short.

This module imports without ROS.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

from thematic_ros.clarification import Event, Line, Saying
from thematic_ros.dialogue import CONFIRMED, QUESTIONS, SAFETY, Clarification, Understood
from thematic_ros.interpreter import Interpreter

MAX_WAITING = 8
STALE_SECONDS = 30.0
RETRY_SECONDS = 1.0
# A sentence is given up after this long, which allows for half the usual pace.
START_SECONDS, WORD_SECONDS = 5.0, 0.8

SAID, NOT_SAID, NEEDLESS = "said", "not said", "no longer needed"


class Synthesiser(Protocol):
    """No method may block."""

    def is_ready(self) -> bool: ...

    def say(self, text: str) -> None: ...

    def cancel(self) -> None: ...

    def outcome(self) -> str | None:
        """Return None while it speaks, "" once it has said it all, or else what went wrong."""


class _Kind(IntEnum):
    """The least needed come first."""

    PROGRESS = 0  # an order's acknowledgement, or a guide's step
    STATEMENT = 1
    QUESTION = 2
    SAFETY = 3


@dataclass(eq=False)
class _Sentence:
    text: str
    kind: _Kind
    dialogue: str = ""
    saying: Saying | None = None  # of a question
    queued_at: float = 0.0
    is_overtaken: bool = False
    has_failed: bool = False


class SpeechQueue:
    """It tells the interpreter when each sentence begins and ends.

    `now` is on the interpreter's clock, and `steady` gives the time that the limits go by.
    """

    def __init__(
        self,
        interpreter: Interpreter,
        synthesiser: Synthesiser,
        steady: Callable[[], float],
        on_fault: Callable[[str], object],
    ) -> None:
        self._interpreter, self._synthesiser = interpreter, synthesiser
        self._steady, self._on_fault = steady, on_fault
        self.counts: Counter[str] = Counter()  # of sentences, by what became of them
        self._waiting: list[_Sentence] = []
        self._current: _Sentence | None = None
        self._deadline = self._resume_at = 0.0
        self._is_cancelled = False

    @property
    def is_busy(self) -> bool:
        return bool(self._current or self._waiting)

    def add(self, events: Sequence[Event]) -> None:
        """Take the interpreter's latest events, before it hears anything else."""
        outcomes = [each for each in events if isinstance(each, Understood)]
        if any(each.calls for each in outcomes):  # "Okay, go on" must not follow a stop
            for sentence in filter(None, (self._current, *self._waiting)):
                sentence.is_overtaken |= sentence.kind == _Kind.PROGRESS
        orders = {
            (each.dialogue_id, each.utterance_id)
            for each in outcomes
            if each.status == CONFIRMED and not each.calls
        }
        for event in events:
            if not (isinstance(event, Clarification) and event.text):
                continue
            if event.kind not in QUESTIONS:
                is_progress = (event.dialogue_id, event.utterance_id) in orders
                self._add(_Sentence(event.text, _Kind.PROGRESS if is_progress else _Kind.STATEMENT))
            elif saying := self._interpreter.questions(event.dialogue_id).will_be_said():
                kind = _Kind.SAFETY if event.kind == SAFETY else _Kind.QUESTION
                self._add(_Sentence(event.text, kind, event.dialogue_id, saying))

    def add_line(self, line: Line) -> None:
        if line.text:
            self._add(_Sentence(line.text, _Kind.PROGRESS if line.step else _Kind.STATEMENT))

    def advance(self, now: float) -> None:
        """Call it after `add`, when the synthesiser has news, and often while `is_busy`."""
        if self._current:
            self._follow(self._current, now)
        for sentence in list(self._waiting):
            if not self._is_wanted(sentence):
                self._leave_out(sentence, now, NEEDLESS)
            elif self._steady() - sentence.queued_at > STALE_SECONDS:
                self._leave_out(sentence, now, NOT_SAID)
                self._on_fault(f"it had waited {STALE_SECONDS:g} s")
        while len(self._waiting) > MAX_WAITING:
            self._leave_out(min(self._waiting, key=lambda each: each.kind), now, NOT_SAID)
            self._on_fault(f"more than {MAX_WAITING} were waiting")
        is_free = not self._current and self._steady() >= self._resume_at
        if self._waiting and is_free and self._synthesiser.is_ready():
            self._begin(self._waiting.pop(0), now)

    def close(self) -> None:
        """Hand over all that is left as one sentence, since nobody will wait for its end."""
        left = [each for each in (self._current, *self._waiting) if each and self._is_wanted(each)]
        if self._current and left != [self._current]:
            self._synthesiser.cancel()
        if left and left != [self._current] and self._synthesiser.is_ready():
            self._synthesiser.say(" ".join(each.text for each in left))
        self._current, self._waiting = None, []

    def _add(self, new: _Sentence) -> None:
        """It takes the place of the same statement, or question, if that still waits."""
        for old in list(self._waiting):
            if old.saying is new.saying and (new.saying or old.text == new.text):
                self._waiting.remove(old)
                if old.saying:
                    old.saying.due -= 1
        new.queued_at = self._steady()
        self._waiting.append(new)

    def _is_wanted(self, sentence: _Sentence) -> bool:
        if sentence.saying:
            return sentence.saying is self._interpreter.questions(sentence.dialogue).saying
        return not sentence.is_overtaken

    def _begin(self, sentence: _Sentence, now: float) -> None:
        self._current, self._is_cancelled = sentence, False
        self._deadline = self._steady() + START_SECONDS + WORD_SECONDS * len(sentence.text.split())
        self._interpreter.predictor.voice.begin(
            sentence.text, now, self._interpreter.setup.phrasing
        )
        if sentence.saying:
            sentence.saying.begin(now)
        self._synthesiser.say(sentence.text)

    def _follow(self, sentence: _Sentence, now: float) -> None:
        if not (self._is_cancelled or self._is_wanted(sentence)):
            self._is_cancelled = True
            self._synthesiser.cancel()
        outcome = self._synthesiser.outcome()
        if outcome is None:
            if self._steady() <= self._deadline:
                return
            self._synthesiser.cancel()
        self._current = None
        self._interpreter.predictor.voice.end(now)
        if outcome == "":
            self._end(sentence, now, SAID)
        elif self._is_cancelled:
            self._end(sentence, now, NEEDLESS)
        elif outcome and not sentence.has_failed:
            # It may have been busy, or have given way to another node's sentence.
            sentence.has_failed, self._resume_at = True, self._steady() + RETRY_SECONDS
            self._waiting.insert(0, sentence)
        else:
            self._end(sentence, now, NOT_SAID)
            self._on_fault(outcome or "the synthesiser never told that it had finished")

    def _leave_out(self, sentence: _Sentence, now: float, fate: str) -> None:
        self._waiting.remove(sentence)
        self._end(sentence, now, fate)

    def _end(self, sentence: _Sentence, now: float, fate: str) -> None:
        self.counts[fate] += 1
        if sentence.saying:
            sentence.saying.end(now, is_whole=fate == SAID)
