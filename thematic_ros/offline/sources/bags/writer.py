"""Writes dialogues as a rosbag2 bag."""

import logging
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from thematic_ros.dialogue import Dialogue, messages
from thematic_ros.errors import InputError
from thematic_ros.libraries import require
from thematic_ros.offline.sources.bags.definitions import INVENTED, LOG_TIMES, known_types
from thematic_ros.offline.sources.schedule import schedule

_log = logging.getLogger(__name__)


def write_bag(
    path: Path, dialogues: Iterable[Dialogue], storage: str = "mcap", separate_acts: bool = False
) -> None:
    """Write a new bag, whole or not at all. `storage` is `mcap` or `sqlite3`."""
    require("rosbags", path)
    if path.exists() or path.is_symlink():
        raise InputError(f"{path}: already exists; remove it or choose another name")
    dialogues = list(dialogues)
    if any(said.to for dialogue in dialogues for said in dialogue.utterances):
        _log.warning("%s: addressees are left out, as an Utterance message has no `to`", path)
    if any(said.said is not None for dialogue in dialogues for said in dialogue.utterances):
        _log.warning("%s: transcripts are left out, as an Utterance message has no `said`", path)
    try:
        # rosbags opens SQLite by an unescaped URI, so a user's folder with # or ? must not
        # reach it. The bag is built elsewhere, copied beside its place, and then renamed.
        with (
            TemporaryDirectory() as scratch,
            TemporaryDirectory(prefix=".", suffix=".tmp", dir=path.parent) as beside,
        ):
            draft = Path(scratch, "dialogue_0")  # `ros2 bag reindex` needs files ending in _N
            _write(draft, _messages(dialogues, separate_acts), storage)
            Path(shutil.move(draft, beside)).rename(path)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: cannot be written: {cause}") from None


def _messages(
    dialogues: Iterable[Dialogue], separate_acts: bool
) -> Iterator[tuple[float, str, Any]]:
    classes = known_types().types.__getitem__
    for time, said in schedule(dialogues):
        if said.place:
            yield time, "/place", classes(messages.STRING)(data=said.place)
        if said.alternatives:
            n_best = messages.to_alternatives(said, classes)
            n_best.scores = np.array(n_best.scores, np.float32)  # as rosbags wants them
            yield time, "/alternatives", n_best
        if separate_acts and said.acts is not None and not (said.partial or said.correction):
            yield time, "/utterance", messages.to_utterance(replace(said, acts=None), classes)
            yield time, "/speech_act", messages.to_speech_act(said, time, classes)
        else:
            yield time, "/utterance", messages.to_utterance(said, classes)


def _write(path: Path, sent: Iterable[tuple[float, str, Any]], storage: str) -> None:
    from rosbags.rosbag2 import StoragePlugin, Writer

    store = known_types()
    connections = {}
    log_time = -1
    # Version 8 with no QoS profiles: Humble to Kilted read it, and play it reliably.
    with Writer(path, version=8, storage_plugin=StoragePlugin[storage.upper()]) as writer:
        writer.set_custom_data(LOG_TIMES, INVENTED)
        for time, topic, message in sent:
            kind = message.__msgtype__
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, kind, typestore=store)
            # Players sort by log time, so no two may be equal.
            log_time = max(log_time + 1, messages.nanoseconds(time))
            writer.write(connections[topic], log_time, store.serialize_cdr(message, kind))
