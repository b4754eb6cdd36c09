"""The latest turns of a dialogue, and which of them may shape what the listener expects."""

from collections import deque
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from thematic_ros.dialogue.prediction import Prediction
from thematic_ros.dialogue.utterance import Utterance
from thematic_ros.repair.repairer import SURE, Repairer

MAX_TURNS = 200


class _Turn(NamedTuple):
    utterance: Utterance
    before: Prediction | None  # its phrases only
    is_sure: bool


class SureTalk:
    """Keeps the repairer's sure words up to date. A recogniser repeats its mistakes."""

    def __init__(self, repairer: Repairer, robots: Collection[str]) -> None:
        self._repairer, self._robots = repairer, robots
        self._turns: deque[_Turn] = deque(maxlen=MAX_TURNS)

    @property
    def sure(self) -> list[Utterance]:
        return [turn.utterance for turn in self._turns if turn.is_sure]

    @property
    def doubtful(self) -> list[Utterance]:
        return [turn.utterance for turn in self._turns if not turn.is_sure]

    def add(self, utterance: Utterance, before: Prediction | None, *, is_sure: bool) -> None:
        self._turns.append(_Turn(utterance, before, is_sure))
        if is_sure:
            self._observe(self._turns[-1])

    def correct(self, correction: Utterance) -> None:
        """A correction with no confidence is a person's, and so is sure."""
        ids = [turn.utterance.id for turn in self._turns]
        if not (correction.id and correction.text and correction.id in ids):
            return
        at = len(ids) - 1 - ids[::-1].index(correction.id)
        old, is_sure = (
            self._turns[at],
            correction.confidence is None or correction.confidence >= SURE,
        )
        new = self._turns[at] = _Turn(
            replace(old.utterance, text=correction.text), old.before, is_sure
        )
        if old.is_sure and new != old:  # the repairer cannot take back one turn
            self._repairer.forget()
        for turn in self._turns if old.is_sure else [new]:
            if turn.is_sure and new != old:
                self._observe(turn)

    def clear(self) -> None:
        self._turns.clear()
        self._repairer.forget()

    def _observe(self, turn: _Turn) -> None:
        by_robot = turn.utterance.speaker in self._robots
        self._repairer.observe(turn.utterance, prediction=turn.before, by_robot=by_robot)
