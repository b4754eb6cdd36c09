"""Predicts what the next utterance of a human-robot dialogue will be about.

The names here are the Python API; docs/interfaces.md describes them.
"""

import pkgutil
from importlib import import_module
from typing import TYPE_CHECKING

# Lets a checkout find the generated thematic_ros.msg in the installed copy.
__path__ = pkgutil.extend_path(__path__, __name__)
__version__ = "0.1.0"

_MODULES = {
    "Candidate": "dialogue.prediction",
    "Clarification": "dialogue.clarification",
    "Command": "dialogue.catalogue",
    "Dialogue": "dialogue.utterance",
    "InputError": "errors",
    "Interpreter": "interpreter",
    "Phrase": "dialogue.prediction",
    "Prediction": "dialogue.prediction",
    "Predictor": "predictor",
    "Theme": "dialogue.theme",
    "Understood": "dialogue.understood",
    "Utterance": "dialogue.utterance",
    "explain": "prediction.explain",
    "learn": "offline.learning.rule_weights",
    "load_mission": "dialogue.mission_file",
    "load_model": "prediction.model_file",
    "load_source": "cli.sources",
    "predict_dialogue": "offline.predicting",
    "save_model": "prediction.model_writer",
}

if TYPE_CHECKING:
    from thematic_ros.cli.sources import load_source as load_source
    from thematic_ros.dialogue.catalogue import Command as Command
    from thematic_ros.dialogue.clarification import Clarification as Clarification
    from thematic_ros.dialogue.mission_file import load_mission as load_mission
    from thematic_ros.dialogue.prediction import Candidate as Candidate
    from thematic_ros.dialogue.prediction import Phrase as Phrase
    from thematic_ros.dialogue.prediction import Prediction as Prediction
    from thematic_ros.dialogue.theme import Theme as Theme
    from thematic_ros.dialogue.understood import Understood as Understood
    from thematic_ros.dialogue.utterance import Dialogue as Dialogue
    from thematic_ros.dialogue.utterance import Utterance as Utterance
    from thematic_ros.errors import InputError as InputError
    from thematic_ros.interpreter import Interpreter as Interpreter
    from thematic_ros.offline.learning.rule_weights import learn as learn
    from thematic_ros.offline.predicting import predict_dialogue as predict_dialogue
    from thematic_ros.prediction.explain import explain as explain
    from thematic_ros.prediction.model_file import load_model as load_model
    from thematic_ros.prediction.model_writer import save_model as save_model
    from thematic_ros.predictor import Predictor as Predictor
else:
    __all__ = list(_MODULES)

    def __getattr__(name: str) -> object:
        """Import on first use, so that a node which only needs the messages stays light."""
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
