"""How unlikely it is that one run of phonemes was heard for another."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from thematic_ros.language import PHONEMES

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
        said_lengths, heard_lengths = list(map(len, said)), list(map(len, heard))
        added = np.zeros((len(heard_codes) + 1, len(heard)))
        (additions := self.table[0][heard_codes]).cumsum(axis=0, out=added[1:])
        # With the cost of adding phonemes taken out, a row's best so far is a running minimum.
        swaps = self.table.ravel()[said_codes[:, None] * len(SYMBOLS) + heard_codes]
        swaps -= additions
        drops = self.table[said_codes, 0]
        rows = np.zeros((len(said_codes) + 1, *added.shape))
        for before, row, swap, drop in zip(rows, rows[1:], swaps, drops, strict=False):
            np.add(before, drop, out=row)
            swap += before[:-1]
            np.minimum(row[1:], swap, out=row[1:])
            np.minimum.accumulate(row, axis=0, out=row)
        pairs = np.arange(len(said))
        return np.asarray(rows[said_lengths, heard_lengths, pairs] + added[heard_lengths, pairs])


def _padded(sounds: Sequence[str]) -> NDArray[np.intp]:
    """Return the phonemes' numbers, with a column for each run."""
    width = max(map(len, sounds))
    codes = "".join(each.ljust(width) for each in sounds).encode().translate(_NUMBERS)
    return np.frombuffer(codes, np.uint8).reshape(len(sounds), width).T.astype(np.intp)
