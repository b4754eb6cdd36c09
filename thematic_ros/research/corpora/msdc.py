"""The Minecraft Structured Dialogue Corpus: an architect types instructions to a builder.

Thompson, Hunter and Asher (2024), "Discourse Structure for the Minecraft Corpus", LREC-COLING.
"""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from thematic_ros.errors import InputError, shown
from thematic_ros.files import MEGABYTE, read_text
from thematic_ros.research.corpora.catalogue import corpus_file

FILES = ("data/TRAIN_307_bert.json", "data/VAL_100_bert.json", "data/TEST_133_bert.json")
MAX_BYTES = 50 * MEGABYTE

_MOVES = re.compile(r"(?:[01][a-z]{2}\d[a-z]\s*)+")  # blocks placed or removed


class DiscourseLink(NamedTuple):
    parent: int
    relation: str


class Unit(NamedTuple):
    """A clause, or a run of the builder's moves."""

    text: str
    by_architect: bool
    links: tuple[DiscourseLink, ...] = ()  # to earlier units only

    @property
    def is_move(self) -> bool:
        return not self.by_architect and bool(_MOVES.match(self.text))


class Game(NamedTuple):
    name: str
    architect: str
    units: tuple[Unit, ...]


def load_msdc() -> list[Game]:
    return [game for name in FILES for game in read_games(corpus_file("msdc", name))]


def read_games(path: Path) -> list[Game]:
    text = read_text(path, MAX_BYTES)
    try:
        return [_game(record) for record in json.loads(text)]
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from None
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        raise InputError(
            f"{path}: not a list of games with id, edus and relations: {shown(error)}"
        ) from None


def _game(record: Any) -> Game:
    links: list[list[DiscourseLink]] = [[] for _ in record["edus"]]
    for relation in record["relations"]:
        if 0 <= relation["x"] < relation["y"]:
            links[relation["y"]].append(DiscourseLink(int(relation["x"]), str(relation["type"])))
    units = (
        Unit(unit["text"].strip(), unit["speaker"] == "Architect", tuple(parents))
        for unit, parents in zip(record["edus"], links, strict=True)
    )
    architect = re.search(r"A\d+", record["id"])
    return Game(record["id"], architect[0] if architect else record["id"], tuple(units))
