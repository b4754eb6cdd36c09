"""A stand-in for Whisper's full window that takes a third of the time, and hears a little worse."""

from functools import cached_property

import numpy as np
from scipy.cluster.hierarchy import fcluster, ward

from thematic_ros.research.benchmarks.asr.radio import VOICES, over_radio, speak
from thematic_ros.speech import RATE
from thematic_ros.speech.audio import Samples
from thematic_ros.speech.decoder import Floats, Projected
from thematic_ros.speech.whisper import STATES_A_SECOND, WINDOW, Whisper

SHORT_WINDOW, _LEAST_PADDING = 10.0, 3.0  # seconds
_POOLED = 100  # states that stand for the rest of the window
_ANY_SPEECH = "It was a quiet day, and nothing much had happened."


class QuickWhisper(Whisper):
    """Encodes a short window. Alone, that makes Whisper say things twice, so its decoder is also
    shown the rest of one full window, with like states pooled.
    """

    def states_of(self, samples: Samples, *, window: float = SHORT_WINDOW) -> Floats:
        needed = min(len(samples) / RATE + _LEAST_PADDING, WINDOW)
        return super().states_of(samples, window=max(window, needed))

    def projected(self, states: Floats) -> Projected:
        rest, counts = self._padding
        counts = np.concatenate([np.ones(len(states), np.float32), counts])
        return self.decoder.projected(np.concatenate([states, rest]), counts)

    @cached_property
    def _padding(self) -> tuple[Floats, Floats]:
        sound = over_radio(speak(_ANY_SPEECH, VOICES[0], steady=True), 10, "")
        rest = self.states_of(sound, window=WINDOW)[round(SHORT_WINDOW * STATES_A_SECOND) :]
        groups = fcluster(ward(rest), _POOLED, "maxclust")
        numbers, counts = np.unique(groups, return_counts=True)
        means = [rest[groups == number].mean(axis=0) for number in numbers]
        return np.array(means), counts.astype(np.float32)
