"""Follows a mission's checklist through a dialogue."""

from collections.abc import Iterable, Iterator

from thematic_ros.dialogue import DONE, STUCK, TASK, History, Mission, Task, progress_of

OPEN, UNDER_WAY = "open", "under way"


class Checklist:
    """Keeps the turns at which each task changed its state. Every task starts open."""

    def __init__(self, mission: Mission) -> None:
        self._mission = mission
        self._changes: dict[str, list[tuple[int, str]]] = {t.name: [] for t in mission.checklist}

    def update(self, turn: int, history: History) -> None:
        progress = progress_of(self._mission, history)
        states = dict.fromkeys(progress.done, DONE)
        for task in progress.under_way:
            record = history.memory.names.get((TASK, task.name))
            states[task.name] = STUCK if record and record.status == STUCK else UNDER_WAY
        for name, changes in self._changes.items():
            if (state := states.get(name, OPEN)) != (changes[-1][1] if changes else OPEN):
                changes.append((turn, state))

    @property
    def steps(self) -> int:
        return sum(not task.steps for task in self._mission.checklist)

    @property
    def steps_done(self) -> int:
        changes = (self._changes[task.name] for task in self._mission.checklist if not task.steps)
        return sum(bool(own) and own[-1][1] == DONE for own in changes)

    def records(self) -> list[dict[str, object]]:
        return list(self._records(self._mission.tasks, depth=0))

    def _records(self, tasks: Iterable[Task], depth: int) -> Iterator[dict[str, object]]:
        for task in tasks:
            yield {"name": task.name, "depth": depth, "changes": self._changes[task.name]}
            yield from self._records(task.steps, depth + 1)
