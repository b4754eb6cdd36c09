"""The language model, and recognised text to weighed readings."""

from thematic_ros.repair.confusions import MAX_STRETCH, Confusions, edits_between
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
from thematic_ros.repair.recogniser_evidence import MAX_ALTERNATIVES, Alternative, gaps_of
from thematic_ros.repair.repairer import SURE, Repairer, Search
from thematic_ros.repair.sound_costs import SYMBOLS, Array, SoundCosts
from thematic_ros.repair.sources import CONFIRMED, DIALOGUE, PREDICTION
from thematic_ros.repair.talk import Habits, Talk
from thematic_ros.repair.theme_sounds import theme_reading

__all__ = [
    "CONFIRMED", "DIALOGUE", "EVERYDAY", "FEATURES", "JUDGED_RANKER", "MAX_ALTERNATIVES",
    "MAX_STRETCH", "PREDICTION", "SHIPPED", "START_STATE", "SURE", "SYMBOLS", "TEAM", "Alternative",
    "Array", "Confusions", "DomainModel", "Habits", "Mixture", "NgramCounts", "Ranker",
    "RepairModel", "Repairer", "Search", "SoundCosts", "Table", "Talk", "Words", "differences",
    "edits_between", "gaps_of", "linear_scorer", "load_language_model", "network_scorer",
    "order_readings", "share_a_stem", "softmax", "theme_reading", "word_scores",
    "write_language_model",
]  # fmt: skip
