"""Measures with their intervals, and the baselines beside which a model is scored."""

from thematic_ros.offline.scoring.baselines import (
    ACT_TABLE,
    BASELINES,
    ActTable,
    centering,
    focus_stack,
    recency,
)
from thematic_ros.offline.scoring.intervals import (
    Array,
    Estimate,
    Measure,
    estimate,
    f1,
    paired,
    ratio,
    share,
)
from thematic_ros.offline.scoring.measures import (
    CHANGE,
    CHANGE_MEASURES,
    ECE,
    KNOWN_AT_3,
    MEASURES,
    NAMED_AT_3,
    OF_PROBABILITIES,
    PEOPLE_CHANGE,
    RIGHT_WHEN_SURE,
    ROBOT_CHANGE,
    SURE,
    THESIS_F1,
    TOP_1,
    ScoredTurn,
    Selection,
    Totals,
    calibration_counts,
    calibration_error,
    estimate_of,
    likeliest_change,
    precision_and_recall,
    scored_turns,
    selected,
    totals_by_block,
    window_answers,
)
from thematic_ros.offline.scoring.scores import (
    REGRESSION,
    Predict,
    Scores,
    add_baselines,
    predicts,
    refitted,
)

__all__ = [
    "ACT_TABLE", "BASELINES", "CHANGE", "CHANGE_MEASURES", "ECE", "KNOWN_AT_3", "MEASURES",
    "NAMED_AT_3", "OF_PROBABILITIES", "PEOPLE_CHANGE", "REGRESSION", "RIGHT_WHEN_SURE",
    "ROBOT_CHANGE", "SURE", "THESIS_F1", "TOP_1", "ActTable", "Array", "Estimate", "Measure",
    "Predict", "ScoredTurn", "Scores", "Selection", "Totals", "add_baselines", "calibration_counts",
    "calibration_error", "centering", "estimate", "estimate_of", "f1", "focus_stack",
    "likeliest_change", "paired", "precision_and_recall", "predicts", "ratio", "recency",
    "refitted", "scored_turns", "selected", "share", "totals_by_block", "window_answers",
]  # fmt: skip
