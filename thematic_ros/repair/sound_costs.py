"""How unlikely it is that one run of phonemes was heard for another."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from thematic_ros.language.pronunciations import PHONEMES

Array = NDArray[np.float64]
SYMBOLS = " " + "".join(PHONEMES.values())  # the space stands for no phoneme
SAME_SOUND = 0.01  # a lower cost is that of a homophone
_NUMBERS = bytes(max(SYMBOLS.find(chr(code)), 0) for code in range(256))


class SoundCosts:
    """`table[said, heard]` is a cost in nats, by the phonemes' places in `SYMBOLS`."""

    def __init__(self, table: Array) -> None:
        self.table = table

    def between(self, said: Sequence[str], heard: Sequence[str]) -> Array:
        """Return the cost of the cheapest alignment of each pair, all pairs at once."""
        if not said:
            return np.zeros(0)
        said_codes, heard_codes = _padded(said), _padded(heard)
        said_lengths = np.array([len(each) for each in said])
        heard_lengths = np.array([len(each) for each in heard])
        added = np.zeros((len(heard_codes) + 1, len(heard)))
        np.cumsum(self.table[0][heard_codes], axis=0, out=added[1:])
        row, pairs = added, np.arange(len(said))
        costs: Array = row[heard_lengths, pairs]
        flat = self.table.ravel()
        for length, phonemes in enumerate(said_codes, 1):
            reached = row + self.table[phonemes, 0]
            swapped = row[:-1] + flat[phonemes * len(SYMBOLS) + heard_codes]
            np.minimum(reached[1:], swapped, out=reached[1:])
            row = np.minimum.accumulate(reached - added, axis=0) + added
            costs = np.where(said_lengths == length, row[heard_lengths, pairs], costs)
        return costs


def _padded(sounds: Sequence[str]) -> NDArray[np.intp]:
    """Return the phonemes' numbers, with a column for each run."""
    width = max(map(len, sounds))
    codes = "".join(each.ljust(width) for each in sounds).encode().translate(_NUMBERS)
    return np.frombuffer(codes, np.uint8).reshape(len(sounds), width).T.astype(np.intp)
