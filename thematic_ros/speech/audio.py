"""Sound from a file or any other source, as blocks of mono samples at 16 kHz."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import av
import numpy as np
from numpy.typing import NDArray

from thematic_ros.errors import InputError
from thematic_ros.speech import RATE

Samples = NDArray[np.float32]

BLOCK = RATE // 10
RATES = range(4_000, 384_001)
# Before version 19, PyAV refuses a file whose tags are not in UTF-8.
_ANY_TAGS: dict[str, Any] = {"metadata_errors": "ignore"} if av.__version__ < "19" else {}


class Mono:
    """Takes one channel of a stream, counted from 0, and resamples it.

    Unless told which, it mixes a pair, and takes the first of more: the last ones of a microphone
    array carry its loudspeaker.
    """

    def __init__(self, source: object, channel: int | None = None) -> None:
        self._source, self._channel, self._rate = source, channel, 0
        self._products = np.zeros((2, 2))  # of a pair's channels, so far

    def of(self, sound: NDArray[Any], rate: int) -> Iterator[Samples]:
        """`sound` has a column for each channel, of floats or integers."""
        if rate not in RATES:
            raise InputError(f"{self._source}: cannot hear sound at {rate} samples a second")
        if rate != self._rate:
            self._rate, self._resampler = rate, av.AudioResampler("flt", "mono", RATE)
        if len(sound):
            one = np.array(self._one(_scaled(sound)), np.float32, ndmin=2)
            frame = av.AudioFrame.from_ndarray(one, "flt", "mono")
            frame.rate = rate
            yield from (each.to_ndarray()[0] for each in self._resampler.resample(frame))

    def of_frames(self, frames: Iterable[av.AudioFrame]) -> Iterator[Samples]:
        for frame in frames:
            sound, channels = frame.to_ndarray(), len(frame.layout.channels)
            yield from self.of(
                sound.T if frame.format.is_planar else sound.reshape(-1, channels), frame.rate
            )

    def _one(self, sound: Samples) -> Samples:
        channels = sound.shape[1]
        if (self._channel or 0) >= channels:
            raise InputError(no_such_channel(self._source, self._channel, channels))
        if self._channel is not None or channels != 2:
            return sound[:, self._channel or 0]
        self._products += sound.T @ sound
        is_inverted = self._products[0, 1] < -self._products.trace() / 4  # the sum would be silent
        return (sound[:, 0] - sound[:, 1] if is_inverted else sound[:, 0] + sound[:, 1]) / 2


def _scaled(sound: NDArray[Any]) -> Samples:
    if sound.dtype.kind == "f":
        return np.asarray(np.nan_to_num(sound).clip(-1, 1), np.float32)
    half = 2.0 ** (8 * sound.itemsize - 1)
    return np.asarray(sound / half - (sound.dtype.kind == "u"), np.float32)


def no_such_channel(source: object, channel: int | None, channels: int) -> str:
    return f"{source}: has no channel {channel}; it has {channels}, counted from 0"


def file_blocks(path: Path, channel: int | None = None) -> Iterator[Samples]:
    """Read a WAV file, or any other that FFmpeg knows, at any rate and with any channels."""
    try:
        with path.open("rb") as file, av.open(file, "r", **_ANY_TAGS) as container:
            if not container.streams.audio:
                raise InputError(f"{path}: has no sound in it")
            yield from Mono(path, channel).of_frames(container.decode(audio=0))
    except av.FFmpegError as error:
        raise InputError(f"{path}: not a sound file, or a damaged one: {error.strerror}") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
