"""Reads the dialogues in a rosbag2 bag."""

import logging
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from thematic_ros.dialogue import Dialogue, NBest, Utterance, messages
from thematic_ros.errors import InputError, shown
from thematic_ros.libraries import require
from thematic_ros.offline.sources.bags.definitions import INVENTED, LOG_TIMES, types_of
from thematic_ros.offline.sources.bags.topics import Role, topic_roles
from thematic_ros.offline.sources.formats.records import dialogues_of

MAX_MESSAGES = 1_000_000

_NEARBY = 16  # finals, or n-best lists, among which each looks for the other
_LIST_LATE_SECONDS, _LIST_EARLY_SECONDS = 1.0, 10.0

_RECOGNISERS = {
    messages.STRING: messages.from_string,
    messages.LIVE_SPEECH: messages.from_live_speech,
    messages.TRANSCRIPTION: messages.from_transcription,
}
_REMEDY = (
    "repair a copy with `mcap recover` (MCAP) or `sqlite3 FILE .recover` (sqlite3), "
    "then run `ros2 bag reindex`"
)

_log = logging.getLogger(__name__)


def read_bag(path: Path, topics: str = "") -> list[Dialogue]:
    """Read a bag's folder, or one .mcap or .db3 file. A damaged bag is refused whole."""
    if path.is_dir() and not (path / "metadata.yaml").exists():
        raise InputError(f"{path}: {_without_metadata(path)}")
    require("rosbags", path)
    recording = _Recording()
    try:
        for kind, role, message, arrival in _messages(path, topics):
            recording.add(kind, role, message, arrival)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except PermissionError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    except Exception as error:  # on damaged bytes, rosbags raises errors of every kind
        cause = shown(str(error) or type(error).__name__, 200)
        if "database" in str(error) and set(str(path)) & set("#?%"):
            raise InputError(f"{path}: {cause}; move it to a path without #, ? or %") from None
        raise InputError(f"{path}: the bag is damaged: {cause}; {_REMEDY}") from None
    if all(said.partial or said.correction for said in recording.utterances):
        hint = "name the recogniser's topic, as in BAG:/text=operator"
        raise InputError(f"{path}: holds no final utterances on the topics read; {hint}")
    if recording.early_acts:
        _log.warning("%s: %d speech acts match no utterance's id", path, len(recording.early_acts))
    name = path.resolve().name if path.is_dir() else path.stem
    return dialogues_of(recording.utterances, name)


def _without_metadata(folder: Path) -> str:
    stored = sorted([*folder.glob("*.mcap"), *folder.glob("*.db3")])
    if not stored:
        return "a folder, but not a bag: it has no metadata.yaml, .mcap or .db3 file"
    return f"has no metadata.yaml; restore it with `ros2 bag reindex`, or read {stored[0]} alone"


def _messages(path: Path, topics: str) -> Iterator[tuple[str, Role, Any, float | None]]:
    from rosbags.rosbag2 import Reader

    with Reader(path) as reader:
        in_use = [connection for connection in reader.connections if connection.msgcount]
        roles = topic_roles({c.topic: c.msgtype for c in in_use}, topics)
        wanted = [connection for connection in in_use if connection.topic in roles]
        expected, count = sum(connection.msgcount for connection in wanted), 0
        if expected > MAX_MESSAGES:
            raise InputError(f"more messages of speech than the limit of {MAX_MESSAGES:,}")
        stores = {connection.id: types_of(connection) for connection in wanted}
        invented = (reader.storage.metadata.custom or {}).get(LOG_TIMES) == INVENTED
        for connection, log_time, data in reader.messages(_as_stored(wanted, reader)):
            message = stores[connection.id].deserialize_cdr(data, connection.msgtype)
            arrival = None if invented else log_time / 1e9
            yield connection.msgtype, roles[connection.topic], message, arrival
            count += 1
        if count < expected:
            raise InputError(f"the bag is damaged: {count} of {expected} messages; {_REMEDY}")


def _as_stored(wanted: list[Any], reader: Any) -> list[Any]:
    """rosbags passes over a topic whose QoS or type hash in a file is not metadata.yaml's."""
    return [
        connection._replace(ext=stored.ext, digest=stored.digest)
        for file in getattr(reader.storage, "storages", ())
        for stored in file.connections
        for connection in wanted
        if (stored.topic, stored.msgtype) == (connection.topic, connection.msgtype)
    ] or wanted


class _Recording:
    """Gathers utterances, and gives each the acts, n-best list and place from other topics."""

    def __init__(self) -> None:
        self.utterances: list[Utterance] = []
        self._index: dict[tuple[str, str], int] = {}  # by dialogue and id; no id: the latest
        self.early_acts: dict[tuple[str, str], tuple[str, ...]] = {}
        self._place: dict[str, tuple[int, str]] = {}  # by robot, with the utterances before it
        self._latest: dict[str, int] = {}
        # Those that the other has not come for, each with its arrival.
        self._lists: deque[tuple[NBest, float | None]] = deque(maxlen=_NEARBY)
        self._finals: deque[tuple[int, float | None]] = deque(maxlen=_NEARBY)

    def add(self, kind: str, role: Role, message: Any, arrival: float | None) -> None:
        if role.is_place:
            self._place[role.robot] = len(self.utterances), message.data
        elif kind == messages.SPEECH_ACT:
            key = _dialogue_id(role, message.dialogue_id), message.utterance_id
            self._add_acts(key, tuple(message.acts))
        elif kind == messages.ALTERNATIVES:
            n_best = messages.from_alternatives(message)
            self._add_list(n_best._replace(dialogue=_dialogue_id(role, n_best.dialogue)), arrival)
        elif kind == messages.UTTERANCE:
            self._add_utterance(role, messages.from_utterance(message, arrival), arrival)
        elif (said := _RECOGNISERS[kind](message, role.speaker, arrival or 0.0)).text:
            self._add_utterance(role, said, arrival)

    def _add_list(self, n_best: NBest, arrival: float | None) -> None:
        """A bag that was written from a file has no arrivals, and each list before its final."""
        for index, then in reversed(self._finals):
            is_late = arrival is None or then is None or arrival - then > _LIST_LATE_SECONDS
            if not is_late and n_best.fits(self.utterances[index]):
                self.utterances[index] = n_best.added_to(self.utterances[index])
                self._finals.remove((index, then))
                return
        self._lists.append((n_best, arrival))

    def _take_list(self, index: int, arrival: float | None) -> None:
        for entry in reversed(self._lists):
            n_best, then = entry
            is_fresh = (arrival or 0.0) - (then or 0.0) <= _LIST_EARLY_SECONDS
            if is_fresh and n_best.fits(self.utterances[index]):
                self.utterances[index] = n_best.added_to(self.utterances[index])
                self._lists.remove(entry)
                return
        self._finals.append((index, arrival))

    def _add_acts(self, key: tuple[str, str], acts: tuple[str, ...]) -> None:
        if (index := self._index.get(key)) is not None:
            self.utterances[index] = replace(self.utterances[index], acts=acts)
        elif key[1]:
            self.early_acts[key] = acts

    def _add_utterance(self, role: Role, said: Utterance, arrival: float | None) -> None:
        index, dialogue = len(self.utterances), _dialogue_id(role, said.dialogue)
        reported_at, place = self._place.get(role.robot, (0, ""))
        is_news = reported_at > self._latest.get(dialogue, -1)
        self._latest[dialogue] = index
        said = replace(said, dialogue=dialogue, speaker=said.speaker or role.speaker)
        self.utterances.append(replace(said, place=place) if is_news else said)
        if said.partial:
            return
        if said.id:
            self._index[dialogue, said.id] = index
        if not said.correction:
            self._index[dialogue, ""] = index
            self._take_list(index, arrival)
        if (acts := self.early_acts.pop((dialogue, said.id), None)) is not None:
            self._add_acts((dialogue, said.id), acts)


def _dialogue_id(role: Role, dialogue: str) -> str:
    return "/".join(part for part in (role.robot, dialogue) if part)
