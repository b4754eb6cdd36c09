"""Saves what a node knows as JSON, so that it resumes after a restart.

The predictor keeps its dialogues. The clarifier keeps its confirmed pairs, and no open question.
"""

import json
import zlib
from typing import Any

from thematic_ros.dialogue import (
    MAX_ADDED_THEMES,
    History,
    NameRecord,
    Prediction,
    Theme,
    ThemeMemory,
    ThemeRecord,
    Timeline,
    Turn,
    Utterance,
    addable,
)
from thematic_ros.errors import InputError
from thematic_ros.interpreter import Interpreter
from thematic_ros.prediction import Adaptation, PredictorSettings
from thematic_ros.predictor import Predictor
from thematic_ros.state import Dialogues, DialogueState

FORMAT = 1

Json = Any
_SPOKEN = ("text", "speaker", "themes", "acts", "start", "end", "id", "confidence", "to")


def snapshot(predictor: Predictor) -> str:
    dialogues = {name: _saved(state) for name, state in predictor.states.items() if state.standing}
    place, added = predictor.current_place, predictor.settings.added_themes
    content = json.dumps({"place": place, "added_themes": added, "dialogues": dialogues})
    return f'{{"format": {FORMAT}, "checksum": {_checksum(content)}, "state":\n{content}\n}}\n'


def restore(predictor: Predictor, text: str) -> None:
    """Replace the predictor's dialogues, each with a fresh revision. Damage changes nothing."""
    try:
        saved = json.loads(text)
        if saved["format"] != FORMAT:
            raise InputError("the snapshot's format needs a newer thematic_ros")
        if saved["checksum"] != _checksum(json.dumps(saved["state"])):
            raise InputError("the snapshot is damaged: its checksum does not match")
        dialogues = saved["state"]["dialogues"]
        states = Dialogues({name: _state(name, each) for name, each in dialogues.items()})
        settings = _with_saved_themes(predictor.settings, saved["state"].get("added_themes", []))
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise InputError(f"the snapshot is damaged: {error}") from None
    predictor.states, predictor.current_place = states, saved["state"]["place"]
    predictor.settings = settings
    predictor.refresh()


def clarifier_snapshot(interpreter: Interpreter) -> str:
    memory, added = interpreter.repairer.memory, interpreter.predictor.settings.added_themes
    return json.dumps({"format": FORMAT, "memory": memory.to_data(), "added_themes": added})


def restore_clarifier(interpreter: Interpreter, text: str) -> None:
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("the clarifier's snapshot is not JSON") from None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise InputError(f"the clarifier's snapshot is not of format {FORMAT}")
    settings = _with_saved_themes(interpreter.predictor.settings, stored.get("added_themes", []))
    interpreter.repairer.memory.restore(stored.get("memory"))
    interpreter.configure(added_themes=settings.added_themes)


def _with_saved_themes(settings: PredictorSettings, saved: Json) -> PredictorSettings:
    """Return the settings with a snapshot's added themes before their own."""
    try:
        themes = [addable(Theme(kind, name)) for kind, name, _ in saved]
    except (ValueError, TypeError, AttributeError, InputError) as error:
        raise InputError(f"the snapshot's added themes are damaged: {error}") from None
    added = tuple(dict.fromkeys([*themes, *settings.added_themes]))[-MAX_ADDED_THEMES:]
    return settings.changed({"added_themes": added}) if themes else settings


def _checksum(content: str) -> int:
    return zlib.crc32(content.encode())


def _saved(state: DialogueState) -> Json:
    settled = state.history.settled
    return {
        "revision": state.standing.revision if state.standing else 0,
        "paused": state.timeline.paused,
        "silent_since": state.timeline.silent_since,
        "early_acts": state.early_acts,
        "adaptation": {"counts": state.adaptation.counts, "leads": state.adaptation.leads},
        "themes": [record._asdict() for record in settled.themes.values()],
        "names": [record._asdict() for record in settled.names.values()],
        "speakers": settled.speakers,
        "robot_has_spoken": settled.robot_has_spoken,
        "on_net": settled.on_net,
        "call_signs": settled.call_signs,
        "turns": [
            turn._asdict() | {"utterance": {f: getattr(turn.utterance, f) for f in _SPOKEN}}
            for turn in state.history.heard
        ],
    }


def _state(name: str, saved: Json) -> DialogueState:
    settled = ThemeMemory()
    for fields in map(_with_tuples, saved["themes"]):
        companions = tuple(Theme(*theme) for theme in fields["companions"])
        theme = Theme(*fields["theme"])
        settled.themes[theme] = ThemeRecord(**fields)._replace(theme=theme, companions=companions)
    for fields in saved["names"]:
        latest = Theme(*fields["latest"])
        settled.names[latest[:2]] = NameRecord(**fields)._replace(latest=latest)
    settled.speakers, settled.robot_has_spoken = saved["speakers"], saved["robot_has_spoken"]
    settled.on_net, settled.call_signs = saved.get("on_net", False), saved.get("call_signs", {})
    history = History(settled, [_turn(name, _with_tuples(fields)) for fields in saved["turns"]])
    last = history.heard[-1]
    return DialogueState(
        history,
        Timeline(saved["paused"], silent_since=saved["silent_since"]),
        standing=Prediction(last.utterance, last.ordinal, saved["revision"]),
        early_acts=_with_tuples(saved["early_acts"]),
        adaptation=Adaptation(**saved.get("adaptation", {})),
    )


def _turn(dialogue: str, fields: Json) -> Turn:
    spoken = _with_tuples(fields["utterance"])
    spoken["themes"] = tuple(Theme(*theme) for theme in spoken["themes"])
    learned = tuple((sign, station) for sign, station in fields.get("learned", ()))
    return Turn(**fields)._replace(
        utterance=Utterance(**spoken, dialogue=dialogue), learned=learned
    )


def _with_tuples(fields: dict[str, Json]) -> dict[str, Json]:
    return {key: tuple(v) if isinstance(v, list) else v for key, v in fields.items()}
