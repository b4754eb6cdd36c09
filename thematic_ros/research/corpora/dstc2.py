"""DSTC2: calls to a restaurant finder, with a real recogniser's ten best texts for each turn.

It is under the GPL, so none of its words or counts ship, and `thematic data fetch` does not get it.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from thematic_ros.dialogue import Dialogue, Utterance
from thematic_ros.errors import InputError
from thematic_ros.files import read_text
from thematic_ros.offline.sources import utterance_from_record
from thematic_ros.offline.sources.formats.jsonl import objects_in
from thematic_ros.offline.sources.formats.records import at_line, dialogues_of
from thematic_ros.offline.sources.reader import MAX_BYTES
from thematic_ros.research.corpora.catalogue import data_folder

DSTC2 = "dstc2"
ROBOTS = ("robot",)


def load_dstc2() -> list[Dialogue]:
    """A call's name begins with its caller, who is its group."""
    calls = dialogues_of((turn for turn, _ in labelled_turns()), DSTC2)
    return [replace(call, group=call.name.partition("-")[0]) for call in calls]


def labelled_turns() -> Iterator[tuple[Utterance, str]]:
    """Yield each turn with what it meant as an answer to a confirmation, if it was one."""
    path = _path()
    for line, record in objects_in(path, read_text(path, MAX_BYTES)):
        with at_line(path, line):
            turn = utterance_from_record(record)
        yield turn, str(record.get("answer", ""))


def is_there() -> bool:
    return (data_folder() / DSTC2).is_dir()


def _path() -> Path:
    path = data_folder() / DSTC2 / "calls.jsonl"
    if not path.exists():
        raise InputError(f"{path}: not there; docs/sources.md says what it holds")
    return path
