"""The parameters of a `Predictor`, which the predictor's node and the clarifier's both have."""

from collections.abc import Mapping
from typing import Any

from thematic_ros.dialogue import MAX_TURNS
from thematic_ros.prediction import MAX_LISTED, MAX_PAUSE_SECONDS, PAUSE_SECONDS
from thematic_ros.ros.parameters import Setting

ADAPT = {"model": None, "always": True, "never": False}

PREDICTOR_SETTINGS = (
    Setting("model", "default", "A model file, or a built-in name: default, thesis."),
    Setting("history", 0, "Utterances in the window. 0: the model's own.", (0, MAX_TURNS)),
    Setting("mission", "", "A mission file, or the built-in tunnel. Empty: none."),
    Setting("pause_seconds", PAUSE_SECONDS, "A longer silence is a pause.", (0, MAX_PAUSE_SECONDS)),
    Setting("robot_speakers", ("robot",), "The speakers who are robots."),
    Setting("max_candidates", 20, "The most candidates in a prediction.", (0, MAX_LISTED)),
    Setting("max_phrases", 50, "The most phrases in a prediction.", (0, MAX_LISTED)),
    Setting("understanding", "", "A folder of your own act and theme weights. Empty: the shipped."),
    Setting("language_model", "", "A team's own language model. Empty: the shipped one."),
    Setting("adapt", "model", "Recalibrate to the team, or do as the model says.", None, (*ADAPT,)),
)


def predictor_arguments(values: Mapping[str, Any]) -> dict[str, Any]:
    """Pick a `Predictor`'s. No parameter can be None, so a history of 0 and `model` mean that."""
    arguments = {each.name: values[each.name] for each in PREDICTOR_SETTINGS if each.name in values}
    if "history" in values:
        arguments["history"] = values["history"] or None
    if "adapt" in values:
        arguments["adapt"] = ADAPT[values["adapt"]]
    return arguments
