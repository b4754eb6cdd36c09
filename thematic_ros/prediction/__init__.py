"""From a history to a prediction: evidence, model files and the Predictor."""

from thematic_ros.prediction.adaptation import Adaptation
from thematic_ros.prediction.evidence import EVIDENCE, PREDICATES
from thematic_ros.prediction.evidence.unknowns import NEXT_ORDER
from thematic_ros.prediction.evidence.vocabulary import AGE, COUNT
from thematic_ros.prediction.explain import Explanation, Reason
from thematic_ros.prediction.fallback import feasible_chances
from thematic_ros.prediction.given_orders import command_types
from thematic_ros.prediction.model import Model, RuleNotes
from thematic_ros.prediction.model_file import load_model
from thematic_ros.prediction.model_writer import save_model
from thematic_ros.prediction.record import record_of
from thematic_ros.prediction.scoring import BINS, Scoreboard, Tally, Verdict, judge
from thematic_ros.prediction.settings import (
    MAX_LISTED,
    MAX_PAUSE_SECONDS,
    PAUSE_SECONDS,
    PredictorSettings,
)
from thematic_ros.prediction.situation import SinceLastTurn, Situation
from thematic_ros.prediction.world import Unknowns, add_guesses, world_of

__all__ = [
    "AGE", "BINS", "COUNT", "EVIDENCE", "MAX_LISTED", "MAX_PAUSE_SECONDS", "NEXT_ORDER",
    "PAUSE_SECONDS", "PREDICATES", "Adaptation", "Explanation", "Model", "PredictorSettings",
    "Reason", "RuleNotes", "Scoreboard", "SinceLastTurn", "Situation", "Tally", "Unknowns",
    "Verdict", "add_guesses", "command_types", "feasible_chances", "judge", "load_model",
    "record_of", "save_model", "world_of",
]  # fmt: skip
