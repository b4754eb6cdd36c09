"""Fits weights to labelled dialogues: a team's own, or those behind the shipped weights."""

from thematic_ros.offline.learning.evidence_examples import EvidenceExample, evidence_examples
from thematic_ros.offline.learning.evidence_fitting import fit_evidence
from thematic_ros.offline.learning.folds import FOLDS, Fold, consecutive_folds
from thematic_ros.offline.learning.labelled_turns import (
    ROBOT_SPEAKER,
    ActLabeller,
    Labels,
    act_labels_of,
)
from thematic_ros.offline.learning.language_model import (
    Turn,
    Wording,
    learn_domain,
    turns_of,
    with_transcripts,
    wordings_of,
)
from thematic_ros.offline.learning.likelihood import Likelihood
from thematic_ros.offline.learning.rule_examples import RuleExamples
from thematic_ros.offline.learning.rule_fitting import Prior, fit
from thematic_ros.offline.learning.rule_weights import (
    ADAPTING_SPREAD,
    SPREAD,
    fitted,
    learn,
    prior_for,
)
from thematic_ros.offline.learning.scorer_fitting import logistic_weights
from thematic_ros.offline.learning.sound_costs import fit_sound_costs, judged_costs
from thematic_ros.offline.learning.team_model import MIN_CHECKED, checked_turns, learn_team
from thematic_ros.offline.learning.understanding import bare, mission_of, thinned, train_weights

__all__ = [
    "ADAPTING_SPREAD", "FOLDS", "MIN_CHECKED", "ROBOT_SPEAKER", "SPREAD", "ActLabeller",
    "EvidenceExample", "Fold", "Labels", "Likelihood", "Prior", "RuleExamples", "Turn", "Wording",
    "act_labels_of", "bare", "checked_turns", "consecutive_folds", "evidence_examples", "fit",
    "fit_evidence", "fit_sound_costs", "fitted", "judged_costs", "learn", "learn_domain",
    "learn_team", "logistic_weights", "mission_of", "prior_for", "thinned", "train_weights",
    "turns_of", "with_transcripts", "wordings_of",
]  # fmt: skip
