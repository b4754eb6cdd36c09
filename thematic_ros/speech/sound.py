"""What the listener asks of a recogniser about one stretch of speech."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from thematic_ros.speech.phrase_loop import PhraseLoop
from thematic_ros.speech.phrase_loop import Tokens as Tokens


class Hypothesis(NamedTuple):
    text: str
    log_likelihood: float  # of all its tokens, and of ending there
    tokens: int

    @property
    def mean_chance(self) -> float:
        """The geometric mean of its tokens' chances."""
        return min(math.exp(self.log_likelihood / (self.tokens + 1)), 1.0)


class Sound(Protocol):
    """A stretch of speech that was encoded once, and can be decoded under several prompts."""

    @property
    def no_speech(self) -> float:
        """The recogniser's chance that nobody spoke."""

    def decode(self, prompt: str = "", floor: float = -math.inf) -> Sequence[Hypothesis]:
        """Return the best texts, best first, if their log likelihood reaches `floor`."""

    def decode_within(self, loop: PhraseLoop, prompt: str, floor: float) -> Sequence[Hypothesis]:
        """Return the best texts that a loop allows."""

    def log_likelihoods(self, texts: Sequence[str], prompt: str = "") -> list[float]:
        """Score any texts against the sound."""

    def near(self, text: str, rivals: Iterable[str], prompt: str, nats: float) -> list[str]:
        """Return the best few of many rivals, if they are within so many nats of a text."""
