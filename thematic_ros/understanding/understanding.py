"""Finds the acts and themes of an unlabelled utterance."""

from pathlib import Path

from thematic_ros.dialogue import NO_MISSION, History, Mission, Theme, Utterance
from thematic_ros.language import language_of
from thematic_ros.understanding.acts import identify_acts
from thematic_ros.understanding.mission_index import MissionIndex
from thematic_ros.understanding.themes import identify_themes
from thematic_ros.understanding.turn_context import role_of
from thematic_ros.understanding.weights import UnderstandingWeights, load_weights, shipped_weights


class Understanding:
    """Keeps no state: each answer depends on the utterance and the history before it.

    `weights` are learned ones, a folder that holds them, or None for those that are shipped
    for the mission's language.
    """

    def __init__(
        self,
        mission: Mission = NO_MISSION,
        weights: UnderstandingWeights | str | Path | None = None,
    ) -> None:
        if isinstance(weights, str | Path):
            weights = load_weights(Path(weights))
        self.mission = mission
        self.language = language_of(mission.language)
        self.weights = weights or shipped_weights(self.language.code)
        self._own_weights = weights
        self._index = MissionIndex(mission, self.language)

    def with_mission(self, mission: Mission) -> "Understanding":
        return self if mission is self.mission else Understanding(mission, self._own_weights)

    def acts(self, utterance: Utterance, by_robot: bool, history: History) -> tuple[str, ...]:
        role, weights = self.weights.for_role(role_of(utterance, by_robot, history))
        return identify_acts(weights.acts, utterance, role, history, self.language)

    def themes(self, utterance: Utterance, by_robot: bool, history: History) -> tuple[Theme, ...]:
        """Return one to three themes of an utterance that has its acts."""
        role, weights = self.weights.for_role(role_of(utterance, by_robot, history))
        return identify_themes(weights, self._index, utterance, role, history)
