"""Stands in for the padding of Whisper's 30 s window, so that a short turn is quick to encode.

Without it, Whisper says things twice. The padding's states depend little on the speech before them,
so those of one made-up sound serve for every turn, with like states pooled.
"""

import numpy as np
from scipy.cluster.hierarchy import fcluster, ward

from thematic_ros.speech import RATE
from thematic_ros.speech.audio import Samples
from thematic_ros.speech.decoder import Floats

_GROUPS = 60


def babble() -> Samples:
    """Two seconds of gliding vowels. After plain noise, the padding says that nobody spoke."""
    time = np.arange(2 * RATE) / RATE

    def wave(hertz: float) -> Samples:
        return np.sin(2 * np.pi * hertz * time)

    phase = 2 * np.pi * np.cumsum(120 + 20 * wave(1)) / RATE
    low, high = 500 + 200 * wave(2.3), 1_500 + 600 * wave(3.1)
    harmonics = np.arange(1, 30)[:, None]
    loudness = 1 / (1 + ((120 * harmonics - low) / 100) ** 2)
    loudness += 0.5 / (1 + ((120 * harmonics - high) / 150) ** 2)
    voice = (loudness * np.sin(harmonics * phase)).sum(axis=0) * wave(2) ** 2
    hiss = np.random.default_rng(0).normal(0, 0.005, len(time))
    return np.asarray(0.1 * voice + hiss, np.float32)


class Padding:
    """`states` are those of a whole window. No shorter window has fewer than `fewest`."""

    def __init__(self, states: Floats, fewest: int) -> None:
        self._states, self._fewest = states, fewest
        self._groups = fcluster(ward(states[fewest:]), _GROUPS, "maxclust")

    def completed(self, states: Floats) -> tuple[Floats, Floats]:
        """Add the rest of the window, and say how many states each row stands for."""
        rest, groups = self._states[len(states) :], self._groups[len(states) - self._fewest :]
        numbers, counts = np.unique(groups, return_counts=True)
        means = [rest[groups == number].mean(axis=0) for number in numbers]
        ones = np.ones(len(states))
        return np.vstack([states, *means]), np.concatenate([ones, counts]).astype(np.float32)
