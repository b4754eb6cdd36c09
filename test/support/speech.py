"""A real Whisper and synthetic speech. They are downloaded, so THEMATIC_ASR has to ask for it."""

import os
import wave

import numpy as np
import pytest

MODEL = "openai/whisper-tiny"
RATE = 16_000

needs_models = pytest.mark.skipif(
    not os.environ.get("THEMATIC_ASR"),
    reason="set THEMATIC_ASR=1, with the asr-bench extra, to download a recogniser and a voice",
)


def spoken(*sentences, gap=1.0):
    """Return the sentences in one voice, with silence around each."""
    from thematic_ros.research.benchmarks.asr.radio import VOICES, speak

    silence = np.zeros(int(gap * RATE), np.float32)
    said = (0.5 * speak(text, VOICES[1], steady=True) for text in sentences)
    parts = [part for speech in said for part in (speech, silence)]
    return np.concatenate([silence, *parts])


def write_wav(path, samples, rate=RATE, channels=1):
    """`samples` may have a column for each channel."""
    sound = np.repeat(np.reshape(samples, (len(samples), -1)), channels, axis=1)
    with wave.open(str(path), "wb") as file:
        file.setparams((sound.shape[1], 2, rate, 0, "NONE", ""))
        file.writeframes((sound * 32_767).astype("<i2").tobytes())
    return path


def tokenizer_file():
    from huggingface_hub import hf_hub_download

    return hf_hub_download(MODEL, "tokenizer.json")
