"""What a team's checked turns have shown of its recogniser."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from thematic_ros.repair.ngrams import Table
from thematic_ros.scorer import Scorer

_MARGIN = 0.005  # so that a confidence of 0 or 1 has log-odds


class Scale(NamedTuple):
    """Turns a recogniser's confidence into the chance that its text is right."""

    slope: float = 1.0  # on the log-odds
    shift: float = 0.0
    lowest: float = 0.0  # of the confidences that it was learned from; none below it is raised

    def chance(self, confidence: float) -> float:
        if self == AS_GIVEN:
            return confidence
        chance = (1 + math.tanh((self.slope * log_odds(confidence) + self.shift) / 2)) / 2
        return min(chance, confidence) if confidence < self.lowest else chance


AS_GIVEN = Scale()


@dataclass(frozen=True, eq=False)
class Calibration:
    scale: Scale = AS_GIVEN
    weights: Mapping[str, Scorer] = field(default_factory=dict)  # by the kind of evidence
    answers: Table = field(default_factory=dict)  # as `count_answer` fills it
    spellings: Mapping[str, str] = field(default_factory=dict)  # the team's, by the recogniser's
    checked_turns: int = 0  # that taught the weights


def log_odds(chance: float) -> float:
    return math.log((chance + _MARGIN) / (1 - chance + _MARGIN))
