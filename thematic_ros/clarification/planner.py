"""The questions alone, for a program that runs a `Predictor` of its own beside them."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from thematic_ros.clarification.events import Event
from thematic_ros.clarification.settings import ClarifierSettings
from thematic_ros.dialogue.clarification import RESOLVED, Clarification
from thematic_ros.dialogue.mission import NO_MISSION, Mission
from thematic_ros.dialogue.prediction import Candidate, Prediction
from thematic_ros.dialogue.utterance import Utterance
from thematic_ros.interpreter import Interpreter


class Planner:
    """An `Interpreter` that changes no word unasked, and returns only its clarifications."""

    def __init__(
        self,
        settings: ClarifierSettings | None = None,
        mission: Mission = NO_MISSION,
        robot_speakers: Collection[str] = ("robot",),
    ) -> None:
        self._interpreter = Interpreter(
            mission, settings=settings, robot_speakers=robot_speakers, repair=False
        )

    def hear(
        self, utterance: Utterance, predicted: Sequence[Candidate] = (), now: float = 0.0
    ) -> list[Clarification]:
        """Take an utterance as the predictor understood it, and the candidates from before it."""
        self._interpreter.predictor.follow(Prediction(utterance, candidates=tuple(predicted)))
        return _clarifications(self._interpreter.hear(utterance, now))

    def silence(self, now: float) -> list[Clarification]:
        return _clarifications(self._interpreter.silence(now))


def _clarifications(events: Iterable[Event]) -> list[Clarification]:
    """An `Understood` follows the clarification that ends its turn, which takes its corrections."""
    kept: list[Clarification] = []
    for event in events:
        if isinstance(event, Clarification):
            kept.append(event)
        elif event.corrections and kept and kept[-1].kind == RESOLVED:
            kept[-1] = replace(kept[-1], corrections=event.corrections)
    return kept
