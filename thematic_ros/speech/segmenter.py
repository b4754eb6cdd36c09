"""Finds the speech in a stream of sound, with Silero's voice activity detector."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from faster_whisper.vad import get_vad_model

from thematic_ros.speech import DEFAULT_THRESHOLD, RATE
from thematic_ros.speech.audio import Samples

FRAME = 512  # what the detector judges at a time: 32 ms
_CONTEXT = 64  # samples of the frame before, which it also wants
MARGIN_FRAMES = 10  # kept on each side, as it notices soft consonants late
MIN_SPEECH_FRAMES = 2  # a click is shorter; a barked "stop" may be no longer
MAX_FRAMES = 28 * RATE // FRAME  # Whisper hears 30 s at a time
# By judgement. A frame that stands out from the last few seconds needs less of the threshold.
_LOUD, _FLOOR_FRAMES, _LOUD_SHARE = 4.0, 96, 0.25
_TO_BEGIN_IF_LOUD, _TO_GO_ON, _AFTER_CLEAR_SPEECH = 0.3, 0.7, 1.6
_CLEAR, _CLEAR_FRAMES = 0.7, 5


class Segment(NamedTuple):
    """Times are in seconds from the start of the stream. `samples` has a margin around them."""

    start: float
    end: float
    samples: Samples
    is_clear: bool = True  # the detector has no doubt that somebody spoke
    stands_out: bool = True  # it is louder than the last few seconds


class _Speech(NamedTuple):
    at: int  # among the frames that are held
    chance: float
    is_loud: bool


class Segmenter:
    """Holds the sound from the start of speech until `close` is called."""

    def __init__(self, threshold: float = DEFAULT_THRESHOLD) -> None:
        self._threshold, self._count = threshold, 0
        self._powers: deque[float] = deque(maxlen=_FLOOR_FRAMES)
        self._before: deque[Samples] = deque(maxlen=MARGIN_FRAMES)
        self._held: list[Samples] = []
        self._speech: list[_Speech] = []

    def add(self, frame: Samples, chance: float) -> None:
        self._count += 1
        self._powers.append(float(frame @ frame))
        floor = sorted(self._powers)[len(self._powers) // 2]
        is_loud = self._powers[-1] > _LOUD * floor
        if chance >= self._share(is_loud=is_loud) * self._threshold:
            self._speech.append(_Speech(len(self._held), chance, is_loud))
        (self._held if self._speech else self._before).append(frame)
        if self._speech and not self.is_open and self.quiet >= _seconds(MARGIN_FRAMES):
            self.close()

    def _share(self, *, is_loud: bool) -> float:
        """Return the share of the threshold that makes a frame speech."""
        if not self.is_open:
            return _TO_BEGIN_IF_LOUD if is_loud else _TO_GO_ON if self._speech else 1.0
        if _is_clear(self._speech):  # the detector now takes much noise for more of it
            return 1.0 if is_loud else _AFTER_CLEAR_SPEECH
        return 1.0 if self.quiet else _TO_GO_ON

    @property
    def is_open(self) -> bool:
        return len(self._speech) >= MIN_SPEECH_FRAMES

    @property
    def is_full(self) -> bool:
        return len(self._held) >= MAX_FRAMES

    @property
    def start(self) -> float:
        return _seconds(self._count - len(self._held))

    @property
    def end(self) -> float:
        """When the last speech ended."""
        return _seconds(self._count - len(self._held) + self._speech[-1].at + 1)

    @property
    def quiet(self) -> float:
        """The seconds since then."""
        return _seconds(len(self._held) - self._speech[-1].at - 1)

    def segment(self, since: float = 0.0) -> Segment:
        """Return the speech that is held, or the part of it after some time."""
        offset = self._count - len(self._held)
        speech = [each for each in self._speech if _seconds(offset + each.at) >= since]
        first, after = speech[0].at, speech[-1].at + 1
        frames, lead = [*self._before, *self._held], len(self._before)
        kept = frames[max(lead + first - MARGIN_FRAMES, 0) : lead + after + MARGIN_FRAMES]
        loud = sum(each.is_loud for each in speech)
        stands_out = loud >= max(MIN_SPEECH_FRAMES, _LOUD_SHARE * len(speech))
        start = _seconds(offset + first)
        return Segment(start, self.end, np.concatenate(kept), _is_clear(speech), stands_out)

    def resumed(self, since: float) -> float:
        """Return when speech began again after some time, or infinity if it has not."""
        times = (_seconds(self._count - len(self._held) + each.at) for each in self._speech)
        return next((time for time in times if time >= since), math.inf)

    def forget(self, since: float) -> None:
        """Take what followed a pause for noise after all."""
        self._speech = [
            each for each in self._speech if self.start + _seconds(each.at + 0.5) < since
        ]

    def close(self) -> None:
        self._before = deque(self._held[self._speech[-1].at + 1 :], maxlen=MARGIN_FRAMES)
        self._held, self._speech = [], []


def segments(
    blocks: Iterable[Samples], *, silence: float = 0.5, threshold: float = DEFAULT_THRESHOLD
) -> Iterator[Segment]:
    """Yield each stretch of speech as soon as `silence` seconds have followed it."""
    speech = Segmenter(threshold)
    for frame, chance in judged(blocks):
        speech.add(frame, chance)
        if speech.is_open and (speech.quiet > silence or speech.is_full):
            yield speech.segment()
            speech.close()
    if speech.is_open:
        yield speech.segment()


def judged(blocks: Iterable[Samples]) -> Iterator[tuple[Samples, float]]:
    """Yield each frame with its chance of being speech."""
    detector = get_vad_model().session  # its wrapper would forget its state between calls
    hidden = cell = np.zeros((1, 1, 128), np.float32)
    pending = np.zeros(_CONTEXT, np.float32)
    for block in blocks:
        pending = np.concatenate([pending, block])
        while len(pending) >= _CONTEXT + FRAME:
            window, pending = pending[: _CONTEXT + FRAME], pending[FRAME:]
            inputs = {"input": window[None], "h": hidden, "c": cell}
            chance, hidden, cell = detector.run(None, inputs)
            yield window[_CONTEXT:], chance.item()


def _is_clear(speech: Iterable[_Speech]) -> bool:
    return sum(each.chance >= _CLEAR for each in speech) >= _CLEAR_FRAMES


def _seconds(frames: float) -> float:
    return frames * FRAME / RATE
