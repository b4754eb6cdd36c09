"""What an interpreter has learned, as JSON. An open question is not worth resuming."""

import json

from thematic_ros.errors import InputError
from thematic_ros.interpreter import Interpreter
from thematic_ros.prediction.snapshot import with_saved_themes

FORMAT = 1


def snapshot(interpreter: Interpreter) -> str:
    memory, added = (
        interpreter.repairer.memory.to_data(),
        interpreter.predictor.settings.added_themes,
    )
    return json.dumps({"format": FORMAT, "memory": memory, "added_themes": added})


def restore(interpreter: Interpreter, text: str) -> None:
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("the clarifier's snapshot is not JSON") from None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise InputError(f"the clarifier's snapshot is not of format {FORMAT}")
    settings = with_saved_themes(interpreter.predictor.settings, stored.get("added_themes", []))
    interpreter.repairer.memory.restore(stored.get("memory"))
    interpreter.predictor.settings = settings
    interpreter.configure()
