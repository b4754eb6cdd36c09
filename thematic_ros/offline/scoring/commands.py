"""Scores the commands that a planner would get, against those that a person made of each turn."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from thematic_ros.commands import Catalogue
from thematic_ros.dialogue import (
    MAX_NAME,
    QUESTIONS,
    STOP,
    TASK,
    Clarification,
    Command,
    Prediction,
    Understood,
)
from thematic_ros.interpreter import Interpreter
from thematic_ros.offline.scoring.exact_templates import exact_commands
from thematic_ros.offline.scoring.intervals import Estimate, estimate
from thematic_ros.offline.sources import LabelledTurn
from thematic_ros.prediction import command_types

RIGHT, WRONG, ASKED = "right at once", "wrong", "asked"
ACTED_ON, INCOMPLETE_ASKED = "incomplete or other, acted on", "incomplete, asked"
PREDICTED = "next command predicted"
MEASURES = (RIGHT, WRONG, ASKED, ACTED_ON, INCOMPLETE_ASKED, PREDICTED)
_TOLERANCE = 0.002  # labels are rounded

Dialogues = Mapping[str, Sequence[LabelledTurn]]


class PlayedOrder(NamedTuple):
    dialogue: str
    turn: LabelledTurn
    commands: tuple[Command, ...]
    is_asked: bool = False
    predicted: str | None = None  # the likeliest command before it; None: nothing predicts
    spoken: str = ""  # by the robot, about it


def play_orders(
    interpreter: Interpreter, dialogues: Dialogues, *, as_said: bool
) -> Iterator[PlayedOrder]:
    """Stored speakers never heard our questions, so none is answered."""
    robots = interpreter.predictor.settings.robots
    for name, turns in dialogues.items():
        name = name[:MAX_NAME]
        for number, turn in enumerate(turns):
            utterance = replace(
                turn.as_said if as_said else turn.heard, dialogue=name, id=str(number)
            )
            predicted = likeliest_command(interpreter.predictor.standing(name), interpreter)
            # Untimed turns come far enough apart that none is taken for an echo of a question.
            now = None if utterance.start is not None else 60.0 * number
            events = interpreter.hear(utterance, now)
            interpreter.abandon(name)
            if utterance.speaker not in robots:
                said = [each for each in events if isinstance(each, Clarification)]
                commands = (
                    c for each in events if isinstance(each, Understood) for c in each.commands
                )
                is_asked = any(each.kind in QUESTIONS for each in said)
                spoken = " ".join(each.text for each in said).strip()
                yield PlayedOrder(name, turn, tuple(commands), is_asked, predicted, spoken)
        interpreter.reset()


def by_templates(
    played: Sequence[PlayedOrder], catalogue: Catalogue, *, as_said: bool
) -> list[PlayedOrder]:
    """Read the same turns by exact templates. The guess is what most often followed the last order.

    Those counts come from the other dialogues.
    """
    lasts = ["", *(_last_of(each.turn) for each in played)]
    counts: dict[tuple[str | None, str], Counter[str]] = defaultdict(Counter)
    for each, last in zip(played, lasts, strict=False):
        for dialogue in (None, each.dialogue) if each.turn.commands else ():
            counts[dialogue, last][each.turn.commands[0].name] += 1
    found = []
    for (dialogue, turn, *_), last in zip(played, lasts, strict=False):
        others = counts[None, last] - counts[dialogue, last]
        commands = exact_commands((turn.as_said if as_said else turn.heard).text, catalogue)
        guess = max(others, key=others.__getitem__, default="")
        found.append(PlayedOrder(dialogue, turn, commands, predicted=guess))
    return found


def likeliest_command(prediction: Prediction | None, interpreter: Interpreter) -> str:
    names = command_types(interpreter.mission)
    themes = (each.theme for each in (prediction.candidates if prediction else ()))
    return next((theme.name for theme in themes if theme.kind == TASK and theme.name in names), "")


def figures(played: Sequence[PlayedOrder]) -> dict[str, Estimate]:
    """Return each measure that these turns' labels allow, with its interval over dialogues."""
    counts: dict[str, dict[str, list[int]]] = {name: {} for name in MEASURES}
    for each in played:
        for name, is_hit in _marks(each):
            row = counts[name].setdefault(each.dialogue, [0, 0])
            row[:] = row[0] + is_hit, row[1] + 1
    return {name: estimate(list(rows.values())) for name, rows in counts.items() if rows}


def is_right(played: PlayedOrder) -> bool:
    found, wanted = _without_a_stop(played.commands), _without_a_stop(played.turn.commands)
    return len(found) == len(wanted) and all(map(_is_same, found, wanted))


def is_wrong(played: PlayedOrder) -> bool:
    """A needless stop is not: it goes out alone when the rest of its turn is in doubt."""
    turn, acts = played.turn, any(each.name != STOP for each in played.commands)
    return acts and (turn.lacks or turn.is_other or (bool(turn.commands) and not is_right(played)))


def _marks(played: PlayedOrder) -> Iterator[tuple[str, bool]]:
    turn = played.turn
    if turn.commands:
        yield from {
            RIGHT: is_right(played),
            WRONG: is_wrong(played),
            ASKED: played.is_asked,
        }.items()
        if played.predicted is not None:
            yield PREDICTED, played.predicted == turn.commands[0].name
    if turn.lacks or turn.is_other:
        yield ACTED_ON, is_wrong(played)
    if turn.lacks:
        yield INCOMPLETE_ASKED, played.is_asked


def _last_of(turn: LabelledTurn) -> str:
    return turn.commands[-1].name if turn.commands else "?" + "!" * turn.is_other


def _without_a_stop(commands: Sequence[Command]) -> Sequence[Command]:
    """Whoever labels "go forward and stop" often leaves the stop out."""
    return [each for each in commands if each.name != STOP] or commands


def _is_same(found: Command, wanted: Command) -> bool:
    def agree(one: str | float, other: str | float) -> bool:
        are_numbers = isinstance(one, float) and isinstance(other, float)
        return abs(float(one) - float(other)) < _TOLERANCE if are_numbers else one == other

    is_alike = found.name == wanted.name and found.slots.keys() == wanted.slots.keys()
    return is_alike and all(agree(value, wanted.slots[n]) for n, value in found.slots.items())
