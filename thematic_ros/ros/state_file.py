"""Keeps a node's snapshot on disk, for one mission and one robot. It imports without ROS."""

import fcntl
import json
import time
from collections.abc import Callable
from itertools import count, islice
from pathlib import Path
from typing import IO, Any

from thematic_ros.dialogue import Mission, Theme
from thematic_ros.errors import InputError, shown
from thematic_ros.files import MEGABYTE, read_text, write_atomically

MAX_BYTES = 1_000 * MEGABYTE
MAX_SHARE_OF_TIME = 0.05  # so that a large state or a slow disk cannot starve the predictions
LOCK_SECONDS = 3.0  # for a node that is still shutting down
_NAMES = 50  # of a mission, by which it is known again


def identity(mission: Mission) -> dict[str, Any]:
    own = (theme for theme in mission.aliases if theme not in mission.added)
    names = [[theme.kind, theme.name] for theme in islice(own, _NAMES)]
    return {"name": mission.name, "language": mission.language, "names": names}


def is_same_mission(known: dict[str, Any], mission: Mission) -> bool:
    """An edited file is the same mission while it keeps its name, and half of what it named."""
    if (known["name"], known["language"]) != (mission.name, mission.language):
        return False
    return 2 * sum(mission.knows(Theme(*name)) for name in known["names"]) >= len(known["names"])


class StateFile:
    """`snapshot` gives a JSON object, to which the owner is added. `robot` is the namespace."""

    def __init__(
        self,
        name: str,
        snapshot: Callable[[], str],
        restore: Callable[[str], None],
        *,
        mission: Mission,
        robot: str,
    ) -> None:
        self.path = Path(name).expanduser().absolute()
        self.is_stale = False
        self.mission = mission
        self._snapshot, self._restore, self._robot = snapshot, restore, robot
        self._rest_until = 0.0
        if self.path.exists() and not self.path.is_file():
            raise InputError(f"{self.path}: state_file must name a file")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{self.path.parent}: cannot be made: {error.strerror}") from None
        self._lock = self._locked()

    def resume(self) -> str:
        """Restore the snapshot, if any. Set aside one that cannot be used, and return why."""
        if not self.path.exists():
            return ""
        try:
            text = read_text(self.path, MAX_BYTES)
            robot, other_mission = self._owner(text)
            if robot == self._robot and other_mission is None:
                self._restore(text)
                return ""
        except InputError as error:
            return f"{error}; starting afresh, and {self.path} is now {self._move('damaged').name}"
        if robot != self._robot:
            raise InputError(
                f"{self.path} belongs to the robot in the namespace {shown(robot)}; "
                "give each robot a state_file of its own"
            )
        return (
            f"{self.path} belongs to another mission, {shown(other_mission)}; "
            f"starting afresh, and it is now {self._move('earlier').name}"
        )

    def save(self) -> None:
        if self.is_stale:
            owner = json.dumps({"robot": self._robot, "mission": identity(self.mission)})
            write_atomically(self.path, f'{{"owner": {owner}, {self._snapshot()[1:]}')
            self.is_stale = False

    def save_if_rested(self) -> None:
        started = time.monotonic()
        if started >= self._rest_until:
            self.save()
            self._rest_until = started + (time.monotonic() - started) / MAX_SHARE_OF_TIME

    def set_aside(self) -> str:
        """Keep all that is known now under another name, and say which."""
        self.save()
        return f"; the state is kept as {self._move('earlier')}" if self.path.exists() else ""

    def _owner(self, text: str) -> tuple[str, str | None]:
        """Return the robot, and the mission's name if it is another. With no owner, it is ours."""
        try:
            stored = json.loads(text)
        except (ValueError, RecursionError):
            stored = None  # the restoring says what is wrong
        if not isinstance(stored, dict) or "owner" not in stored:
            return self._robot, None
        try:
            robot, mission = stored["owner"]["robot"], stored["owner"]["mission"]
            return robot, None if is_same_mission(mission, self.mission) else mission["name"]
        except (LookupError, TypeError, AttributeError):
            raise InputError("the snapshot's owner is damaged") from None

    def _locked(self) -> IO[bytes] | None:
        """The system lets go of the lock when the process ends, however it ends."""
        real = self.path.resolve()
        try:
            lock = real.with_name(f".{real.name}.lock").open("ab")
        except OSError:  # nor can a snapshot be written there, which the saving reports
            return None
        deadline = time.monotonic() + LOCK_SECONDS
        while time.monotonic() < deadline:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                time.sleep(0.1)
            else:
                return lock
        lock.close()
        raise InputError(
            f"{self.path} is in use by another node; give each robot a state_file of its own"
        )

    def _move(self, why: str) -> Path:
        names = (self.path.with_name(f"{self.path.name}.{why}{n}") for n in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self.path.rename(aside)
        except OSError as error:
            raise InputError(f"{self.path}: cannot be set aside: {error.strerror}") from None
        return aside
