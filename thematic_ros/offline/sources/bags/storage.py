"""Opens a rosbag2 bag, and gives its messages in the order in which they were recorded."""

import heapq
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from copy import copy
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from thematic_ros.errors import InputError, shown
from thematic_ros.libraries import require
from thematic_ros.offline.sources.bags.definitions import INVENTED, LOG_TIMES, types_of

MAX_MESSAGES = 1_000_000

_REMEDY = (
    "repair a copy with `mcap recover` (MCAP) or `sqlite3 FILE .recover` (sqlite3), "
    "then run `ros2 bag reindex`"
)


class Stored(NamedTuple):
    topic: str
    kind: str
    message: Any
    arrival: float | None  # None: the bag was written from a file


class Bag:
    def __init__(self, reader: Any) -> None:
        self._reader = reader
        self._in_use = [connection for connection in reader.connections if connection.msgcount]
        self.types: dict[str, str] = {c.topic: c.msgtype for c in self._in_use}

    def messages(self, topics: Collection[str]) -> Iterator[Stored]:
        wanted = [connection for connection in self._in_use if connection.topic in topics]
        expected, count = sum(connection.msgcount for connection in wanted), 0
        if expected > MAX_MESSAGES:
            raise InputError(f"more messages of speech than the limit of {MAX_MESSAGES:,}")
        stores = {connection.id: types_of(connection) for connection in wanted}
        invented = (self._reader.storage.metadata.custom or {}).get(LOG_TIMES) == INVENTED
        for connection, log_time, data in self._merged(wanted) if wanted else ():
            message = stores[connection.id].deserialize_cdr(data, connection.msgtype)
            arrival = None if invented else log_time / 1e9
            yield Stored(connection.topic, connection.msgtype, message, arrival)
            count += 1
        if count < expected:
            raise InputError(f"the bag is damaged: {count} of {expected} messages; {_REMEDY}")

    def _merged(self, wanted: list[Any]) -> Iterator[tuple[Any, int, bytes]]:
        """rosbags reads a split bag's files one after another, though they may overlap in time."""
        folder = self._reader.storage
        parts = [_part(folder, file, wanted) for file in getattr(folder, "storages", ())]
        return heapq.merge(*parts or [self._reader.messages(wanted)], key=itemgetter(1))


@contextmanager
def opened(path: Path) -> Iterator[Bag]:
    """Open a bag's folder, or one .mcap or .db3 file. A damaged bag is refused whole."""
    if path.is_dir() and not (path / "metadata.yaml").exists():
        raise InputError(f"{path}: {_without_metadata(path)}")
    require("rosbags", path)
    from rosbags.rosbag2 import Reader

    try:
        with Reader(path) as reader:
            yield Bag(reader)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except PermissionError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    except Exception as error:  # on damaged bytes, rosbags raises errors of every kind
        cause = shown(str(error) or type(error).__name__, 200)
        if "database" in str(error) and set(str(path)) & set("#?%"):
            raise InputError(f"{path}: {cause}; move it to a path without #, ? or %") from None
        raise InputError(f"{path}: the bag is damaged: {cause}; {_REMEDY}") from None


def bag_at(path: Path) -> Path | None:
    """Return the bag that a path stands for, if it stands for one."""
    if path.name == "metadata.yaml":
        return path.parent
    return path if path.is_dir() or path.suffix.lower() in (".mcap", ".db3") else None


def name_of(path: Path) -> str:
    return path.resolve().name if path.is_dir() else path.stem


def _part(folder: Any, file: Any, wanted: list[Any]) -> Iterator[tuple[Any, int, bytes]]:
    """rosbags passes over a topic whose QoS or type hash in a file is not metadata.yaml's."""
    as_stored = [
        connection._replace(ext=stored.ext, digest=stored.digest)
        for stored in file.connections
        for connection in wanted
        if (stored.topic, stored.msgtype) == (connection.topic, connection.msgtype)
    ]
    alone = copy(folder)
    alone.storages = [file]
    yield from alone.messages(as_stored)


def _without_metadata(folder: Path) -> str:
    stored = sorted([*folder.glob("*.mcap"), *folder.glob("*.db3")])
    if not stored:
        return "a folder, but not a bag: it has no metadata.yaml, .mcap or .db3 file"
    return f"has no metadata.yaml; restore it with `ros2 bag reindex`, or read {stored[0]} alone"
