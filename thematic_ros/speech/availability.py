"""Whether an extra is installed. This module imports without it."""

from importlib.util import find_spec

from thematic_ros.errors import InputError
from thematic_ros.libraries import pip_command

_RECOGNISER = ("faster_whisper", "onnx", "safetensors", "sounddevice")
_MODULES = {"asr": _RECOGNISER, "asr-bench": (*_RECOGNISER, "piper", "sklearn")}


def require_extra(extra: str) -> None:
    """Say what to install. A command calls this before it imports the rest of this package."""
    for module in _MODULES[extra]:
        if find_spec(module) is None:
            command = pip_command(f".[{extra}]")
            raise InputError(f"{module} is missing; in the checkout, run {command}")
