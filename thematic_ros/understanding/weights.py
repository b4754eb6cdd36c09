"""The understanding's scorers, and their folder, which holds a table for each."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from thematic_ros.dialogue import ACTS, CHANGES
from thematic_ros.errors import InputError
from thematic_ros.files import MEGABYTE, read_text, write_atomically
from thematic_ros.language import DEFAULT_CODE
from thematic_ros.paths import RESOURCE
from thematic_ros.scorer import Scorer
from thematic_ros.understanding.linking import ORDERS, TALK
from thematic_ros.understanding.turn_context import PEER, STATION

SHIPPED = RESOURCE / "understanding"  # holds a folder for each language
MODES = (TALK, ORDERS)
SALIENCE_OUTPUT, LINK_OUTPUT = ("theme",), ("link",)
_NET = "net"  # the folder of the weights for a radio net
_MAX_BYTES = 50 * MEGABYTE


class UnderstandingWeights(NamedTuple):
    acts: Scorer
    salience: Scorer  # is a mention a theme?
    link: dict[str, Scorer]  # by mode: is an earlier theme taken up?
    change: dict[str, Scorer]  # by mode: continuation, shift_old or shift_new?
    net: "UnderstandingWeights | None" = None  # a set for stations on a radio net

    def for_role(self, role: str) -> tuple[str, "UnderstandingWeights"]:
        """Return the role and the weights to score with. Without `net`, a station is a peer."""
        if role != STATION:
            return role, self
        return (STATION, self.net) if self.net else (PEER, self)

    def of_mode(self, mode: str) -> tuple[Scorer, Scorer]:
        """Return the link and change scorers. A set that saw no robot borrows the English ones."""
        weights = self if mode in self.link else shipped_weights()
        return weights.link[mode], weights.change[mode]


@cache
def shipped_weights(code: str = DEFAULT_CODE) -> UnderstandingWeights:
    return load_weights(SHIPPED / code)


def load_weights(folder: Path) -> UnderstandingWeights:
    net = _load_set(folder / _NET) if (folder / _NET).is_dir() else None
    return _load_set(folder)._replace(net=net)


def _load_set(folder: Path) -> UnderstandingWeights:
    has_orders = any((folder / f"{name}_{ORDERS}.tsv").exists() for name in ("link", "change"))
    modes = MODES if has_orders else (TALK,)
    return UnderstandingWeights(
        _load(folder / "acts.tsv", ACTS),
        _load(folder / "salience.tsv", SALIENCE_OUTPUT),
        {mode: _load(folder / f"link_{mode}.tsv", LINK_OUTPUT) for mode in modes},
        {mode: _load(folder / f"change_{mode}.tsv", CHANGES) for mode in modes},
    )


def save_weights(weights: UnderstandingWeights, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{folder}: cannot be made: {error.strerror}") from None
    scorers = {"acts": weights.acts, "salience": weights.salience}
    scorers |= {f"link_{mode}": scorer for mode, scorer in weights.link.items()}
    scorers |= {f"change_{mode}": scorer for mode, scorer in weights.change.items()}
    for name, scorer in scorers.items():
        write_atomically(folder / f"{name}.tsv", "\n".join(scorer.table()) + "\n")
    if weights.net:
        save_weights(weights.net, folder / _NET)


def _load(path: Path, outputs: tuple[str, ...]) -> Scorer:
    lines = read_text(path, _MAX_BYTES).splitlines()
    try:
        return Scorer.from_table(lines, outputs)
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
