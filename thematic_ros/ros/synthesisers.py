"""The speech synthesisers that the clarifier can speak through, and the goal that each takes."""

import re
from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from thematic_ros.errors import InputError, shown, suggestion

_VOICE = re.compile(r"[\w+./-]*", re.ASCII)  # two of them put it in a shell command
_LOCALE = re.compile(r"[a-z]{2}_[A-Z]{2}")
_LOCALES = {"de": "de_DE"}  # English has no one region, so there the robot's own stays
_USUAL_PRIORITY = 128


class Speech(NamedTuple):
    text: str
    language: str
    voice: str
    caller: str


class Interface(NamedTuple):
    packages: tuple[str, ...]  # any of which defines its action
    action: str
    name: str  # where it is usually served
    fill: Callable[[Any, Speech], None]  # a goal
    error: Callable[[Any], str] = lambda _: ""  # in a result
    takes_voice: bool = True
    takes_language: bool = True

    def action_type(self) -> Any:
        for package in self.packages:
            try:
                return getattr(import_module(f"{package}.action"), self.action)
            except (ImportError, AttributeError):  # another package has the same name
                continue
        raise InputError(
            f"synthesiser needs the ROS package {self.packages[0]}, with its action "
            f"{self.action}: install it, and source its workspace"
        )


def _for_sound_play(goal: Any, speech: Speech) -> None:
    """Unset, the volume is mute and the command is to stop."""
    request = goal.sound_request
    request.sound, request.command, request.volume = request.SAY, request.PLAY_ONCE, 1.0
    # One character outside ISO 8859-15 makes it give Festival UTF-8, which garbles the umlauts.
    request.arg = speech.text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    request.arg2 = speech.voice


def _for_audio_common(goal: Any, speech: Speech) -> None:
    """It puts the text between ' and ' in a shell command, so "don't" would end the quotation."""
    text = speech.text.replace("'", "\N{RIGHT SINGLE QUOTATION MARK}")
    goal.text = f" {text}" if text.startswith("-") else text  # or espeak takes it for an option
    goal.language = speech.voice or speech.language


def _for_the_say_skill(goal: Any, speech: Speech) -> None:
    goal.input = _without_markup(speech.text)
    goal.meta.caller, goal.meta.priority = speech.caller, _USUAL_PRIORITY


def _for_the_tts_engine(goal: Any, speech: Speech) -> None:
    goal.input = _without_markup(speech.text)
    if _LOCALE.fullmatch(speech.voice):
        goal.locale = speech.voice
    else:
        goal.locale, goal.voice = _LOCALES.get(speech.language, ""), speech.voice


def _without_markup(text: str) -> str:
    """ROS4HRI carries out what is between < and >, and a read-back quotes what was heard."""
    return text.replace("<", " ").replace(">", " ")


def _skill_error(result: Any) -> str:
    code, text = result.result.error_code, result.result.error_msg
    return f"error {code} {text}".strip() if code else ""


SYNTHESISERS = {
    "sound_play": Interface(
        ("sound_play_msgs", "sound_play"),
        "SoundRequest",
        "sound_play",
        _for_sound_play,
        takes_language=False,
    ),
    "audio_common": Interface(("audio_common_msgs",), "TTS", "say", _for_audio_common),
    "say_skill": Interface(
        ("communication_skills",),
        "Say",
        "/skill/say",
        _for_the_say_skill,
        _skill_error,
        takes_voice=False,
        takes_language=False,
    ),
    "tts_engine": Interface(
        ("tts_msgs",), "TTS", "/tts_engine/tts", _for_the_tts_engine, lambda r: r.error_msg
    ),
}


def chosen(value: str, voice: str) -> tuple[Interface, str]:
    """Return the interface and the action's name, from `kind` or `kind=name`."""
    kind, _, name = (part.strip() for part in value.partition("="))
    if kind not in SYNTHESISERS:
        raise InputError(f"synthesiser is {shown(kind)}; {suggestion(kind, SYNTHESISERS)}")
    if not _VOICE.fullmatch(voice):
        raise InputError(f"voice is {shown(voice)}; it may hold letters, digits and _ + . / -")
    if voice and not SYNTHESISERS[kind].takes_voice:
        raise InputError(f"voice is set, but {kind} takes none; set it on the robot")
    return SYNTHESISERS[kind], name or SYNTHESISERS[kind].name
