"""A bag that is whole after each write, and that a later run adds to.

rosbags commits and describes a bag only when it is closed, and a robot may lose its power first.
So it makes an empty one, and the messages are added here.
"""

import fcntl
import sqlite3
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import yaml

from thematic_ros.errors import InputError
from thematic_ros.files import write_atomically
from thematic_ros.libraries import require
from thematic_ros.offline.sources.bags.definitions import known_types

_NAME = "mission_0"  # `ros2 bag reindex` needs files ending in _N
_FILE, _LOCK = f"{_NAME}.db3", ".lock"
_SECOND = 10**9


class Message(NamedTuple):
    time: int  # in nanoseconds
    topic: str
    data: bytes


class GrowingBag:
    def __init__(self, folder: Path, types: Mapping[str, str]) -> None:
        """`types` has that of each topic. The folder is new, empty, or such a bag already."""
        require("rosbags", folder)
        self.folder, self._offset = folder, 0
        self._first = self._last = 0  # log times
        try:
            self._open(types)
        except BlockingIOError:
            raise InputError(f"{folder}: another recorder is using it") from None
        except (OSError, sqlite3.Error) as error:
            raise self._refusal(error) from None
        self.describe()

    @property
    def count(self) -> int:
        return self._counts.total()

    def add(self, messages: Sequence[Message]) -> None:
        """Write them all, or none."""
        last, rows = self._last, []
        for time, topic, data in messages:
            if time + self._offset < last - _SECOND:  # the clock was set back
                self._offset = last + _SECOND - time
            last = max(last + 1, time + self._offset)  # readers sort by it
            rows.append((self._ids[topic], last, data))
        try:
            with self._database:
                self._database.executemany("INSERT INTO messages VALUES (NULL, ?, ?, ?)", rows)
        except sqlite3.Error as error:
            raise self._refusal(error) from None
        self._first, self._last = self._first or (rows[0][1] if rows else 0), last
        self._counts.update(each.topic for each in messages)

    def describe(self) -> None:
        """Bring metadata.yaml up to date."""
        for part in (self._metadata, *self._metadata["files"]):
            part["starting_time"] = {"nanoseconds_since_epoch": self._first}
            part["duration"] = {"nanoseconds": self._last - self._first}
            part["message_count"] = self.count
        for entry in self._metadata["topics_with_message_count"]:
            entry["message_count"] = self._counts[entry["topic_metadata"]["name"]]
        text = yaml.safe_dump({"rosbag2_bagfile_information": self._metadata})
        write_atomically(self.folder / "metadata.yaml", text)

    def close(self) -> None:
        self._database.close()
        self._lock.close()

    def _open(self, types: Mapping[str, str]) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        held = {path.name for path in self.folder.iterdir() if not path.name.startswith(".")}
        if held and _FILE not in held:
            raise InputError(f"{self.folder}: holds other files; record to a new or empty folder")
        self._lock = (self.folder / _LOCK).open("ab")
        fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        if not held:
            _make_empty(self.folder, types)
        self._database = sqlite3.connect(self.folder / _FILE)
        ask = self._database.execute
        self._ids = dict(ask("SELECT name, id FROM topics"))
        if other := next((topic for topic in types if topic not in self._ids), None):
            raise InputError(f"{self.folder}: is a bag without {other}; record to another folder")
        self._metadata = yaml.safe_load(ask("SELECT metadata FROM metadata").fetchone()[0])
        by_topic = "SELECT name, count(*) FROM messages JOIN topics ON topics.id = topic_id"
        self._counts = Counter[str](dict(ask(f"{by_topic} GROUP BY name")))
        span = ask("SELECT min(timestamp), max(timestamp) FROM messages").fetchone()
        self._first, self._last = (each or 0 for each in span)

    def _refusal(self, error: Exception) -> InputError:
        cause = getattr(error, "strerror", None) or error
        return InputError(f"{self.folder}: cannot be written: {cause}")


def _make_empty(folder: Path, types: Mapping[str, str]) -> None:
    """It is made elsewhere, for the reason that `write_bag` gives."""
    from rosbags.rosbag2 import Writer

    with TemporaryDirectory() as scratch:
        with Writer(Path(scratch, _NAME), version=8) as writer:
            for topic, kind in types.items():
                writer.add_connection(topic, kind, typestore=known_types())
        write_atomically(folder / _FILE, Path(scratch, _NAME, _FILE).read_bytes())
