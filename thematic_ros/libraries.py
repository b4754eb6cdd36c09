"""Libraries that an install may lack, and the command that installs each."""

import re
import shlex
import sys
import sysconfig
from importlib import import_module, metadata
from pathlib import Path

from thematic_ros.errors import InputError

# By module: what pip calls it. No other name is ever suggested, as it could be a stranger's.
REQUIREMENTS = {
    **{name: name for name in ("numpy", "openpyxl", "platformdirs", "pocketsphinx")},
    **{name: name for name in ("problog", "rapidfuzz", "rich", "safetensors", "scipy")},
    **{name: name for name in ("snowballstemmer", "sounddevice", "tokenizers")},
    **{name: name for name in ("av", "ctranslate2", "onnx", "onnxruntime")},
    "chardet": "chardet>=7.2",
    "faster_whisper": "faster-whisper",
    "huggingface_hub": "huggingface-hub",
    "piper": "piper-tts",
    "pysdd": "PySDD",
    "rosbags": "rosbags>=0.11",
    "sklearn": "scikit-learn",
    "yaml": "PyYAML",
}


def pip_command(*requirements: str) -> str:
    """Ubuntu 24.04's own Python, on which ROS runs, refuses a plain `pip install`."""
    marker = Path(sysconfig.get_path("stdlib"), "EXTERNALLY-MANAGED")
    is_managed = sys.prefix == sys.base_prefix and marker.exists()
    flags = ["--user", "--break-system-packages"] * is_managed
    return shlex.join(["pip", "install", *flags, *requirements])


def missing(module: str, needed_by: object = "this") -> InputError:
    return InputError(
        f"{needed_by} needs the {module} library; run `{pip_command(REQUIREMENTS[module])}`"
    )


def require(module: str, path: Path) -> None:
    """Call before importing a library for a file, if the system may have too old a version."""
    try:
        import_module(module)
        version = _numbers(metadata.version(module))
    except ImportError:
        version = ()
    if version < _numbers(REQUIREMENTS[module]):
        raise missing(module, f"{path}: this file")


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", text)))
