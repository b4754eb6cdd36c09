"""Synthetic speech over a noisy radio, for the recognition benchmark."""

import json
import re
import zlib
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from scipy.signal import butter, resample_poly, sosfilt

from thematic_ros.errors import InputError
from thematic_ros.speech import RATE
from thematic_ros.speech.audio import Samples

VOICES = (
    "en/en_US/john/medium/en_US-john-medium",
    "en/en_US/ljspeech/medium/en_US-ljspeech-medium",
    "en/en_US/norman/medium/en_US-norman-medium",
    "en/en_US/kristin/medium/en_US-kristin-medium",
)
BAND = (300, 3_400)  # Hz
LEVEL = 0.08  # the root mean square of the speech
_UNSPOKEN = re.compile(r"\[[^]]*\]|\([^)]*\)|\*+|\.{3}|\bxxx\b")  # a transcriber's notes and gaps
_BREAK = re.compile(r"(?:(?:^|\s+)-+(?=\s|$))+")


def sayable(text: str) -> str:
    """Return a transcript's line as it was said."""
    return " ".join(_BREAK.sub(",", _UNSPOKEN.sub(" ", text)).strip(", ").split())


def speak(text: str, voice: str, *, steady: bool = False) -> Samples:
    """A `steady` voice says a text the same way each time."""
    speaker = load_voice(voice)
    manner = SynthesisConfig(noise_scale=0, noise_w_scale=0) if steady else None
    sentences = [chunk.audio_float_array for chunk in speaker.synthesize(text, manner)]
    samples = resample_poly(np.concatenate(sentences), RATE, speaker.config.sample_rate)
    return np.asarray(samples, np.float32)


@cache
def load_voice(name: str) -> PiperVoice:
    try:
        model, config = (
            hf_hub_download("rhasspy/piper-voices", name + end) for end in (".onnx", ".onnx.json")
        )
    except Exception as error:  # the hub's client raises its own, and its transport's
        raise InputError(f"the Piper voice {name} cannot be downloaded: {error}") from None
    onnxruntime.set_seed(0)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return PiperVoice(
        onnxruntime.InferenceSession(model, options),
        PiperConfig.from_dict(json.loads(Path(config).read_bytes())),
    )


def over_radio(speech: Samples, snr_db: float, seed: str) -> Samples:
    """Keep the radio band, and add white noise in that band, from half a second before to after."""
    said = np.pad(_in_band(speech, LEVEL), RATE // 2)
    return said + noise(len(said), snr_db, seed)


def noise(length: int, snr_db: float, seed: str) -> Samples:
    white = np.random.default_rng(zlib.crc32(seed.encode())).standard_normal(length, np.float32)
    return _in_band(white, LEVEL * 10 ** (-snr_db / 20))


def _in_band(samples: Samples, level: float) -> Samples:
    passed = sosfilt(butter(4, BAND, "bandpass", fs=RATE, output="sos"), samples)
    return np.asarray(passed * level / np.sqrt(np.mean(passed**2) + 1e-12), np.float32)
