"""Keeps a node's snapshot on disk. This module imports without ROS."""

import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from thematic_ros.errors import InputError
from thematic_ros.files import MEGABYTE, read_text, write_atomically

MAX_BYTES = 1_000 * MEGABYTE
MAX_SHARE_OF_TIME = 0.05  # so that a large state or a slow disk cannot starve the predictions


class StateFile:
    def __init__(
        self, name: str, snapshot: Callable[[], str], restore: Callable[[str], None]
    ) -> None:
        self.path = Path(name).expanduser().absolute()
        self.is_stale = False
        self._snapshot, self._restore = snapshot, restore
        self._rest_until = 0.0
        if self.path.exists() and not self.path.is_file():
            raise InputError(f"{self.path}: state_file must name a file")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{self.path.parent}: cannot be made: {error.strerror}") from None

    def resume(self) -> str:
        """Restore the snapshot, if any. Set aside one that cannot be used, and return why."""
        if not self.path.exists():
            return ""
        try:
            self._restore(read_text(self.path, MAX_BYTES))
        except InputError as error:
            return f"{error}; starting afresh, and {self.path} is now {self._set_aside().name}"
        return ""

    def save(self) -> None:
        if self.is_stale:
            write_atomically(self.path, self._snapshot())
            self.is_stale = False

    def save_if_rested(self) -> None:
        started = time.monotonic()
        if started >= self._rest_until:
            self.save()
            self._rest_until = started + (time.monotonic() - started) / MAX_SHARE_OF_TIME

    def _set_aside(self) -> Path:
        names = (self.path.with_name(f"{self.path.name}.damaged{n}") for n in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self.path.rename(aside)
        except OSError as error:
            raise InputError(
                f"{self.path}: unusable, and cannot be moved: {error.strerror}"
            ) from None
        return aside
