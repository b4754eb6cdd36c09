"""The language model, and recognised text to weighed readings."""

from thematic_ros.dialogue import MAX_ALTERNATIVES
from thematic_ros.repair.answers import count_answer
from thematic_ros.repair.calibration import AS_GIVEN, Calibration, Scale, log_odds
from thematic_ros.repair.confusions import MAX_STRETCH, Confusions, edits_between
from thematic_ros.repair.evidence_features import (
    EVIDENCE_FEATURES,
    GROUNDS,
    LISTED,
    SUGGESTED,
    UNLISTED,
    Mishearings,
)
from thematic_ros.repair.evidence_weights import (
    SHIPPED_EVIDENCE,
    EvidenceWeights,
    evidence_scorer,
    shipped_evidence,
    weighed,
    words_alone,
    write_evidence,
)
from thematic_ros.repair.features import FEATURES
from thematic_ros.repair.guards import differences
from thematic_ros.repair.judged_ranker import JUDGED_RANKER
from thematic_ros.repair.mixture import EVERYDAY, START_STATE, Mixture, word_scores
from thematic_ros.repair.model import TEAM, DomainModel, RepairModel
from thematic_ros.repair.model_file import SHIPPED, load_language_model, write_language_model
from thematic_ros.repair.ngrams import NgramCounts, Table, Words
from thematic_ros.repair.order_guards import share_a_stem
from thematic_ros.repair.orders import order_readings
from thematic_ros.repair.ranker import Ranker, linear_scorer, network_scorer, softmax
from thematic_ros.repair.recogniser_evidence import RANKS_ALONE, TEXT_ALONE, Evidence, gaps_of
from thematic_ros.repair.repairer import SURE, Repairer, Search
from thematic_ros.repair.sound_costs import SYMBOLS, Array, SoundCosts
from thematic_ros.repair.sources import CONFIRMED, DIALOGUE, PREDICTION
from thematic_ros.repair.talk import Habits, Talk
from thematic_ros.repair.team_spelling import (
    MAX_SPELLINGS,
    is_only_respelt,
    letters_of,
    may_negate,
    pattern_of,
    spelled,
)
from thematic_ros.repair.theme_sounds import theme_reading

__all__ = [
    "AS_GIVEN", "CONFIRMED", "DIALOGUE", "EVERYDAY", "EVIDENCE_FEATURES", "FEATURES", "GROUNDS",
    "JUDGED_RANKER", "LISTED", "MAX_ALTERNATIVES", "MAX_SPELLINGS", "MAX_STRETCH", "PREDICTION",
    "RANKS_ALONE", "SHIPPED", "SHIPPED_EVIDENCE", "START_STATE", "SUGGESTED", "SURE", "SYMBOLS",
    "TEAM", "TEXT_ALONE", "UNLISTED", "Array", "Calibration", "Confusions", "DomainModel",
    "Evidence", "EvidenceWeights", "Habits", "Mishearings", "Mixture", "NgramCounts", "Ranker",
    "RepairModel", "Repairer", "Scale", "Search", "SoundCosts", "Table", "Talk", "Words",
    "count_answer", "differences", "edits_between", "evidence_scorer", "gaps_of", "is_only_respelt",
    "letters_of", "linear_scorer", "load_language_model", "log_odds", "may_negate",
    "network_scorer", "order_readings", "pattern_of", "share_a_stem", "shipped_evidence", "softmax",
    "spelled", "theme_reading", "weighed", "word_scores", "words_alone", "write_evidence",
    "write_language_model",
]  # fmt: skip
