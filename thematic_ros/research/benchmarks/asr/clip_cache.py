"""The benchmark's speech and its encodings, each made once and then read from disk."""

import hashlib
import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from thematic_ros.files import write_atomically
from thematic_ros.research.benchmarks.asr.clips import Clip
from thematic_ros.research.benchmarks.asr.radio import noise, over_radio, speak
from thematic_ros.speech import RATE
from thematic_ros.speech.audio import Samples
from thematic_ros.speech.segmenter import segments
from thematic_ros.speech.whisper import EncodedSound, Whisper


class ClipCache:
    """Each file is named by all that it depends on, so a run that is stopped resumes."""

    def __init__(self, folder: Path, whisper: Whisper, *, model: str, snr_db: float) -> None:
        self.whisper, self.snr_db = whisper, float(snr_db)
        self.settings = model, whisper.window, self.snr_db
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def sound(self, clip: Clip, *, detect: bool = True) -> EncodedSound | None:
        """Return a clip as it comes over the radio, or None if no voice is detected in it."""
        return self.encoded(tuple(clip), partial(self.samples, clip), detect=detect)

    def encoded(
        self, name: object, make: Callable[[], Samples], *, detect: bool = True
    ) -> EncodedSound | None:
        path = self.path("encoded.npz", name, self.settings, detect)
        if not path.exists():
            samples = speech_in(make()) if detect else make()
            states = self.whisper.states_of(samples) if len(samples) else np.zeros(0)
            _save(path, states=states.astype(np.float16), seconds=np.array(len(samples) / RATE))
        with np.load(path) as stored:
            states, seconds = stored["states"].astype(np.float32), float(stored["seconds"])
        return EncodedSound(self.whisper, states, seconds) if seconds else None

    def samples(self, clip: Clip) -> Samples:
        if not clip.text:
            return noise(3 * RATE, self.snr_db, clip.seed)
        path = self.path("speech.npz", clip.text, clip.voice)
        if not path.exists():
            _save(path, samples=speak(clip.text, clip.voice))
        with np.load(path) as stored:
            return over_radio(stored["samples"], self.snr_db, clip.seed)

    def path(self, kind: str, *key: object) -> Path:
        return self._folder / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:24]}.{kind}"


def speech_in(samples: Samples) -> Samples:
    """The pauses within a clip do not split it."""
    return next((segment.samples for segment in segments([samples], silence=30)), samples[:0])


def _save(path: Path, **arrays: np.typing.NDArray[np.floating]) -> None:
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **arrays)
    write_atomically(path, buffer.getvalue())
