"""How far the checklist has come, and where the robot is."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from thematic_ros.dialogue.history import DONE, MENTIONED, History
from thematic_ros.dialogue.mission import Mission, Place, Task
from thematic_ros.dialogue.theme import ENTITY, TASK
from thematic_ros.dialogue.utterance import QUESTION


class Progress(NamedTuple):
    done: frozenset[str]  # names of tasks and steps
    under_way: tuple[Task, ...]  # ordered and not done, in checklist order
    upcoming: tuple[Task, ...]  # neither, from the latest one worked on; skipped ones come last


def progress_of(mission: Mission, history: History) -> Progress:
    """Read the checklist's state off the instructions and completions, in any order."""
    said = filter(None, map(history.memory.names.get, mission.task_keys))
    worked_on = {record.latest.name: record for record in said if record.status != MENTIONED}
    reported = frozenset(name for name, record in worked_on.items() if record.status == DONE)
    latest = max(worked_on, key=lambda name: worked_on[name].last_turn, default="")
    return _progress(mission, frozenset(worked_on), reported, latest)


@lru_cache(maxsize=16)  # most turns change nothing on the checklist
def _progress(
    mission: Mission, worked_on: frozenset[str], reported: frozenset[str], latest: str
) -> Progress:
    done = frozenset(name for task in mission.tasks for name in _done(task, reported))
    split = next((i for i, task in enumerate(mission.checklist) if task.name == latest), 0)
    from_latest = mission.checklist[split:] + mission.checklist[:split]
    begun = {
        task.name
        for task in mission.checklist
        if any(step.name in worked_on for step in task.with_steps())
    }
    return Progress(
        done,
        tuple(t for t in mission.checklist if t.name in begun and t.name not in done),
        tuple(t for t in from_latest if t.name not in begun and t.name not in done),
    )


def _done(task: Task, reported: frozenset[str]) -> Iterator[str]:
    """A task is done when it is reported so, which closes its steps, or when they all are."""
    if task.name in reported:
        yield from (step.name for step in task.with_steps())
    elif task.steps:
        done = {name for step in task.steps for name in _done(step, reported)}
        yield from done
        if all(step.name in done for step in task.steps):
            yield task.name


def mentioned_place(mission: Mission, history: History) -> Place | None:
    """Return the latest place named outside a question, or that of the latest task spoken of."""
    if not mission.places:
        return None
    for turn in reversed(history.turns):
        if QUESTION in turn.acts:
            continue
        for theme in turn.themes:
            if theme.kind == ENTITY and (place := mission.place(theme.name)):
                return place
        for theme in turn.themes:
            if theme.kind == TASK and (task := mission.task(theme.name)) and task.at:
                return mission.place(task.at)
    return None
