"""The learned weights, and their files: one table of tab-separated values for each scorer."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from thematic_ros.dialogue.theme import CHANGES
from thematic_ros.dialogue.utterance import ACTS
from thematic_ros.errors import InputError
from thematic_ros.files import MEGABYTE, read_text, write_atomically
from thematic_ros.language.language import DEFAULT_CODE
from thematic_ros.paths import RESOURCE
from thematic_ros.understanding.linking import ORDERS, TALK
from thematic_ros.understanding.scorer import Scorer
from thematic_ros.understanding.turn_context import PEER, STATION

SHIPPED = RESOURCE / "understanding"  # holds a folder for each language
MODES = (TALK, ORDERS)
SALIENCE_OUTPUT, LINK_OUTPUT = ("theme",), ("link",)
_FORMAT = "# format: 1"
_NET = "net"  # the folder of that set
_HIDDEN = "hidden unit "
_MAX_BYTES = 50 * MEGABYTE


class UnderstandingWeights(NamedTuple):
    acts: Scorer
    salience: Scorer  # is a mention a theme?
    link: dict[str, Scorer]  # by mode: is an earlier theme taken up?
    change: dict[str, Scorer]  # by mode: continuation, shift_old or shift_new?
    net: "UnderstandingWeights | None" = None  # a set for stations on a radio net

    def for_role(self, role: str) -> tuple[str, "UnderstandingWeights"]:
        """Weights that were taught no radio net take its stations for peers."""
        if role != STATION:
            return role, self
        return (STATION, self.net) if self.net else (PEER, self)

    def of_mode(self, mode: str) -> tuple[Scorer, Scorer]:
        """Orders to a robot run alike in any language, so a set without them takes the English."""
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
        write_atomically(folder / f"{name}.tsv", _table(scorer))
    if weights.net:
        save_weights(weights.net, folder / _NET)


def _table(scorer: Scorer) -> str:
    """A hidden unit has a column for the weights into it, and a row for those out of it."""
    hidden = [f"{_HIDDEN}{unit}" for unit in range(len(scorer.mixing))]
    mixing = np.pad(scorer.mixing, ((0, 0), (0, len(hidden))))
    lines = [_FORMAT, "\t".join(["feature", *scorer.outputs, *hidden])]
    for name, row in zip([*hidden, *scorer.features], [*mixing, *scorer.rows], strict=True):
        lines.append("\t".join([name, *(f"{weight + 0:g}" for weight in row.tolist())]))
    return "\n".join(lines) + "\n"


def _load(path: Path, outputs: tuple[str, ...]) -> Scorer:
    lines = read_text(path, _MAX_BYTES).splitlines()
    if len(lines) < 2 or lines[0] != _FORMAT:
        raise InputError(f"{path}:1: expected {_FORMAT!r} and a header")
    columns = lines[1].split("\t")[1:]
    hidden = sum(column.startswith(_HIDDEN) for column in columns)
    count = len(columns) - hidden
    if tuple(columns[:count]) != outputs:
        raise InputError(f"{path}:2: expected the columns {', '.join(outputs)}")
    rows = [line.partition("\t") for line in lines[2:]]
    try:
        cells = "\t".join(row[2] for row in rows).split()
        table = np.array(cells, np.float32).reshape(len(rows), len(columns))
    except ValueError:
        table = None
    if table is None or not np.isfinite(table).all():
        raise InputError(f"{path}: each row must be a feature and {len(columns)} numbers")
    features = [row[0] for row in rows[hidden:]]
    return Scorer(outputs, features, table[hidden:], table[:hidden, :count])
