"""Talks a person through a task's steps, opening each with a cue phrase."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from thematic_ros.clarification.guide.cue_tree import CueTree, choose_cue
from thematic_ros.clarification.guide.segments import (
    BY_PUPIL,
    CHANGEOVER,
    CONFIRMATION,
    CONJUNCTIVE,
    NONE,
    ORDINAL,
    QUESTION,
    REQUEST,
    Segments,
)
from thematic_ros.dialogue import COMPLETION, Mission, Task
from thematic_ros.errors import InputError, shown, suggestion
from thematic_ros.language import NEGATION, Part, Phrasing, language_of
from thematic_ros.language import phrasing as said


class Wording(Protocol):
    """What the guide needs of the clarifier's settings."""

    @property
    def phrasing(self) -> Phrasing: ...

    def say(self, template: str, **values: str) -> str: ...


class Line(NamedTuple):
    """Something for the robot to say, and the step that it announces, if any."""

    text: str
    step: Task | None = None


class _Step(NamedTuple):
    task: Task
    depth: int
    position: int
    sisters: int


def steps_of(mission: Mission, name: str) -> tuple[Task, ...]:
    """Return a task's steps, or the task if it has none. The mission's name gives the checklist."""
    if task := mission.task(name):
        return task.steps or (task,)
    if not mission.tasks:
        raise InputError(f"{mission.name or 'no mission is set'}: there are no tasks to guide")
    name_key = language_of(mission.language).name_key
    if name_key(name) == name_key(mission.name):
        return mission.tasks
    hint = suggestion(name, (task.name for task in mission.checklist))
    raise InputError(f"{mission.name}: has no task {shown(name)}; {hint}")


class Guide:
    """A step that has steps is announced together with its first."""

    def __init__(self, steps: Sequence[Task], tree: CueTree, settings: Wording) -> None:
        self.step: Task | None = None  # the one that awaits an acknowledgement
        self.finished = False
        self._tree, self._settings = tree, settings
        self._coming = _walk(steps, 0)
        self._segments = Segments()
        self._exchange = NONE
        self._opening = ""
        self._numbered: dict[int, bool] = {}  # by depth: whether the list began with "first"

    def advance(self) -> list[Line]:
        """Announce the next step, or the first."""
        lines = []
        for step in self._coming:
            lines.append(self._announce(step))
            self._exchange = NONE if step.task.steps else REQUEST
            if not step.task.steps:
                self.step = step.task
                return lines
        self.step, self.finished = None, True
        return [Line(self._settings.say("guide_done"))]

    def hear(self, text: str, *, is_sure: bool = True, acts: Sequence[str] = ()) -> list[Line]:
        """Follow what the person says. Talk that is not about the step leaves it waiting."""
        phrasing = self._settings.phrasing
        whole = phrasing.parts(text)
        parts = [p for p in whole if p.meaning != said.FILLER]
        if self.step is None or not parts:
            return []
        meanings = {part.meaning for part in parts}
        if parts[-1].meaning == said.AGAIN or (said.AGAIN in meanings and "" not in meanings):
            self.interrupt()
            return [Line(self._say("step_again", self.step))]
        if is_sure and meanings == {said.CANCEL}:
            return self.stop()
        if text.rstrip().endswith("?") or not _acknowledges(parts, acts):
            return []
        if meanings.isdisjoint({"", said.DONE}) and not phrasing.is_only_assent(whole):
            return []  # "are you sure"
        if not is_sure:
            self.interrupt(CONFIRMATION)
            return [Line(self._settings.say("step_check"))]
        return self.advance()

    def interrupt(self, exchange: str = QUESTION) -> None:
        """Note a sub-dialogue within the step, which the next cue phrase returns from."""
        self._segments.interrupt()
        self._exchange = BY_PUPIL + exchange

    def stop(self) -> list[Line]:
        was_guiding, self.step = self.step is not None, None
        return [Line(self._settings.say("guide_stopped"))] if was_guiding else []

    def _announce(self, step: _Step) -> Line:
        task = step.task
        features = self._segments.features(
            step.depth, _levels_under(task), len(task.steps), self._exchange
        )
        cue = choose_cue(self._tree, features, self._fitting(step))
        self._segments.open(step.depth, cue)
        self._opening = _opening(step, cue)
        if step.position == 0:
            self._numbered[step.depth] = cue == ORDINAL
        return Line(self._say("step", task, cue=self._settings.say(self._opening)), task)

    def _fitting(self, step: _Step) -> list[str]:
        """Return the classes that the tree may choose from."""
        if step.sisters == 1:
            return [CHANGEOVER]
        if step.position == step.sisters - 1 and self._numbered[step.depth]:
            return [ORDINAL]  # who has heard "first" listens for "finally"
        cues = [CHANGEOVER, ORDINAL, *([CONJUNCTIVE] if step.position else [])]
        return [cue for cue in cues if _opening(step, cue) != self._opening]

    def _say(self, template: str, task: Task, **values: str) -> str:
        sentence = (task.say or task.name).rstrip(".")
        first = sentence.partition(" ")[0]
        if first == "A" or first[1:].islower():  # "I" and "CO2" keep their capitals
            sentence = sentence[0].lower() + sentence[1:]
        text = self._settings.say(template, step=sentence, **values)
        return text[:-1] if text.endswith(("?.", "!.")) else text


def _walk(steps: Sequence[Task], depth: int) -> Iterator[_Step]:
    for position, task in enumerate(steps):
        yield _Step(task, depth, position, len(steps))
        yield from _walk(task.steps, depth + 1)


def _levels_under(task: Task) -> int:
    return 1 + max(map(_levels_under, task.steps)) if task.steps else 0


def _opening(step: _Step, cue: str) -> str:
    """Return the key of the wording. An ordinal is that of the step's real position."""
    if cue != ORDINAL:
        return cue
    if step.position == 0:
        return "first"
    return "finally" if step.position == step.sisters - 1 else "next"


def _acknowledges(parts: Sequence[Part], acts: Sequence[str]) -> bool:
    """Both "okay" and "the valve is shut, next" do, but "okay, wait" and "I think so" do not."""
    meanings = {part.meaning for part in parts}
    if meanings & {said.DISAGREE, said.NEGATE, said.HOLD, said.DOUBT}:
        return False
    if any(part.is_content and part.words[0].kind == NEGATION for part in parts):
        return False
    if "" not in meanings:
        return bool(meanings & {said.AGREE, said.ACKNOWLEDGE, said.DONE})
    return COMPLETION in acts or parts[-1].meaning == said.DONE
