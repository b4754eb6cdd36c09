"""Speaks a dialogue to several conditions in step, so that they share the work on each clip."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from thematic_ros.clarification import Event
from thematic_ros.dialogue import QUESTIONS, UNSETTLED, Clarification, Understood, Utterance
from thematic_ros.research.benchmarks.asr.clip_cache import ClipCache, speech_in
from thematic_ros.research.benchmarks.asr.clips import Clip, Turn
from thematic_ros.research.benchmarks.asr.conditions import Condition, Oracle
from thematic_ros.research.benchmarks.asr.scores import NONE, OURS, Result, Tally
from thematic_ros.research.benchmarks.asr.speaker import answer_to
from thematic_ros.speech import RATE
from thematic_ros.speech.choice import Heard
from thematic_ros.speech.whisper import EncodedSound

CHECKED_EVERY = 25  # turns: one is timed, and followed by pure noise
MAX_ANSWERS = 2  # about one turn. Only `ours` gets any: answers double a condition's time
_KEPT_SOUNDS = 8


class ClosedLoop:
    def __init__(self, cache: ClipCache, conditions: Mapping[str, Condition]) -> None:
        self.tallies = {name: Tally() for name in conditions}
        self._cache, self._conditions = cache, conditions
        self._sound = lru_cache(_KEPT_SOUNDS)(cache.sound)

    def play(self, turns: Sequence[Turn], advance: Callable[[], None] = lambda: None) -> None:
        spoken = 0
        for number, (said, clip) in enumerate(turns):
            blank = Utterance("", said.speaker, start=said.start, end=said.end, id=str(number))
            if clip is None:
                for condition in self._conditions.values():
                    condition.take(replace(blank, text=said.text))
                continue
            if (spoken := spoken + 1) % CHECKED_EVERY == 0:
                self._time(clip, blank)
                self._play_noise(clip._replace(text=""), blank)
            themes = [theme.name for theme in said.themes or () if theme.speakable]
            for name, condition in self._conditions.items():
                if isinstance(condition, Oracle):
                    condition.tell(themes)
                result = self._converse(condition, clip, blank, MAX_ANSWERS * (name == OURS))
                self.tallies[name].turns.append(result._replace(themes=themes))
            advance()

    def play_unexpected(self, clips: Sequence[Clip], speaker: str) -> None:
        """Each clip meets the context as it stands, and leaves it so."""
        for clip in clips:
            for name, condition in self._conditions.items():
                heard = self._hear(condition, clip, Utterance("", speaker))
                self.tallies[name].unexpected.append(_result(clip, heard))

    def _hear(self, condition: Condition, clip: Clip, blank: Utterance) -> Heard | None:
        sound = self._sound(clip)
        return condition.hear(sound, blank) if sound else None

    def _converse(self, condition: Condition, clip: Clip, blank: Utterance, answers: int) -> Result:
        def passed_on(heard: Heard | None, turn: Utterance) -> list[Event]:
            if heard is None:
                return []
            return condition.take(
                replace(turn, text=heard.text, confidence=heard.confidence), heard
            )

        heard = self._hear(condition, clip, blank)
        events = latest = passed_on(heard, blank)
        for attempt in range(1, answers + 1):
            if not (questions := _questions(latest, blank.id)):
                break
            answer = answer_to(questions[-1], clip, attempt, condition.listener.repairer.mission)
            reply = replace(blank, id=f"{blank.id}.{attempt}", start=blank.end or blank.start)
            latest = passed_on(self._hear(condition, answer, reply), reply)
            events = events + latest
        events += condition.give_up()
        # An answer that was taken for a new turn reaches the planner too.
        acted_on = [e.text for e in events if isinstance(e, Understood) and e.status != UNSETTLED]
        return _result(clip, heard)._replace(
            asked=bool(_questions(events, blank.id)), acted_on=acted_on
        )

    def _time(self, clip: Clip, blank: Utterance) -> None:
        """Nothing is shared here but the encoder's time, which both are charged."""
        whisper, samples = self._cache.whisper, speech_in(self._cache.samples(clip))
        if not (len(samples) and {NONE, OURS} <= self._conditions.keys()):
            return
        began = time.process_time()
        states = whisper.states_of(samples)
        encoding = time.process_time() - began
        for name in (NONE, OURS):
            began = time.process_time()
            self._conditions[name].hear(EncodedSound(whisper, states, len(samples) / RATE), blank)
            self.tallies[name].seconds.append(encoding + time.process_time() - began)

    def _play_noise(self, noise: Clip, blank: Utterance) -> None:
        sounds = self._cache.sound(noise), self._cache.sound(noise, detect=False)
        for name, condition in self._conditions.items():
            heard = (condition.hear(sound, blank) if sound else None for sound in sounds)
            self.tallies[name].noise.append([each.text if each else "" for each in heard])


def _result(clip: Clip, heard: Heard | None) -> Result:
    return Result(clip.text, heard.text, heard.confidence) if heard else Result(clip.text)


def _questions(events: Sequence[Event], about: str) -> list[Clarification]:
    asked = (event for event in events if isinstance(event, Clarification))
    return [each for each in asked if each.kind in QUESTIONS and each.utterance_id == about]
