"""Plays recognised dialogues to an interpreter, and counts what became of each person's turn."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from thematic_ros.clarification import Event
from thematic_ros.dialogue import (
    QUESTIONS,
    UNSETTLED,
    Clarification,
    Dialogue,
    Understood,
    Utterance,
)
from thematic_ros.interpreter import Interpreter
from thematic_ros.offline.learning import turns_of
from thematic_ros.offline.scoring import Estimate, calibration_counts, calibration_error, estimate
from thematic_ros.prediction import scoring
from thematic_ros.research.protocols.repair_scoring import is_wrong, scored_words, word_errors
from thematic_ros.research.protocols.simulated_operator import Operator

_SECONDS_APART = 3.0  # nearer than two, an answer could be taken for the robot's echo
_MAX_ANSWERS = 12


class Played(NamedTuple):
    group: str
    recognised: str
    said: str
    text: str  # as it came out
    probability: float = 1.0
    is_passed_on: bool = True
    questions: int = 0


Counter = Callable[[Played], tuple[float, float]]  # a turn's part and its whole
MEASURES: dict[str, Counter] = {
    "word errors": lambda t: (word_errors(t.text, t.said), len(scored_words(t.said))),
    "wrong": lambda t: (is_wrong(t.text, t.said), 1),
    "spoiled": lambda t: (is_wrong(t.text, t.said) and not is_wrong(t.recognised, t.said), 1),
    "asked": lambda t: (t.questions > 0, 1),
    "slipped": lambda t: (t.is_passed_on and is_wrong(t.text, t.said), 1),
    "wrong after a question": lambda t: (
        t.questions > 0 and t.is_passed_on and is_wrong(t.text, t.said),
        t.questions > 0,
    ),
    "unsettled": lambda t: (not t.is_passed_on, 1),
    "changed": lambda t: (is_wrong(t.text, t.recognised), 1),
    "held up": lambda t: (t.questions > 0 or not t.is_passed_on, 1),
    "questions": lambda t: (
        t.questions,
        t.questions > 0 and t.is_passed_on and not is_wrong(t.text, t.said),
    ),
}


def counts(turns: Iterable[Played], measure: str) -> list[list[float]]:
    """Return a row for each group, so that an interval resamples whole participants or teams."""
    rows: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
    for turn in turns:
        part, whole = MEASURES[measure](turn)
        rows[turn.group][0] += part
        rows[turn.group][1] += whole
    return [rows[group] for group in sorted(rows)]


def calibration(turns: Iterable[Played]) -> Estimate:
    groups: dict[str, scoring.Tally] = defaultdict(scoring.Tally)
    for turn in turns:
        groups[turn.group].add(turn.probability, not is_wrong(turn.text, turn.said))
    return estimate([calibration_counts(tally) for tally in groups.values()], calibration_error)


def as_recognised(turns: Iterable[Played]) -> list[Played]:
    return [Played(t.group, t.recognised, t.said, t.recognised) for t in turns]


def play(
    interpreter: Interpreter,
    dialogue: Dialogue,
    *,
    operator: Operator | None = None,
    length: int | None = None,
    guessing: bool = False,
) -> Iterator[Played]:
    """Yield each person's turn. If nobody answers, a turn that draws a question is unsettled.

    If `guessing`, which is for an interpreter that does not ask, a turn is its likeliest reading,
    even one that could only be asked about.
    """
    clock, turns = count(0.0, _SECONDS_APART), turns_of(dialogue)[:length]
    group, name = dialogue.group or dialogue.name, dialogue.name
    for number, (heard, said, _) in enumerate(turns):
        now, by_robot = next(clock), heard.speaker == "robot"
        heard = Utterance(heard.text, heard.speaker, id=str(number), dialogue=name)
        # What the robot will say is not repaired, so the prediction before it need not be made.
        robot_is_next = number + 1 < len(turns) and turns[number + 1].heard.speaker == "robot"
        events, chance = interpreter.hear(heard, now, hurried=robot_is_next), random.Random(number)
        for answers in range(_MAX_ANSWERS):
            if operator and (question := interpreter.open_question(name)):
                text = operator.answer(question, said, chance)
                answer = replace(heard, text=text, id=f"{number}.{answers}")
                events += interpreter.hear(answer, next(clock), hurried=robot_is_next)
        events += interpreter.abandon(name)
        if guessing:
            events = [_as_guessed(event) for event in events]
        if not by_robot:
            yield _outcome(Played(group, heard.text, said, heard.text), heard.id, events)
    interpreter.reset(name)


def _as_guessed(event: Event) -> Event:
    if not (isinstance(event, Understood) and event.readings):
        return event
    text, probability, _ = event.readings.readings[0]
    return replace(event, text=text, probability=probability)


def _outcome(turn: Played, own: str, events: Sequence[Event]) -> Played:
    """An answer that was taken for a new order, and passed on, stands for the turn."""
    questions = sum(isinstance(e, Clarification) and e.kind in QUESTIONS for e in events)
    understood = [event for event in events if isinstance(event, Understood)]
    own_outcomes = [each for each in understood if each.utterance_id == own]
    if len(own_outcomes) > 1:  # its call for help went ahead alone
        understood.remove(own_outcomes[0])
    understood.sort(key=lambda each: (each.status == UNSETTLED, each.utterance_id != own))
    if not understood:  # it was screened out
        return turn._replace(is_passed_on=False)
    first = understood[0]
    return turn._replace(
        text=first.text,
        probability=first.probability,
        is_passed_on=first.status != UNSETTLED,
        questions=questions,
    )
