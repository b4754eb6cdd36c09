"""Plays recognised dialogues to an interpreter, and counts what became of each person's turn."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple, Protocol

from thematic_ros.clarification import Event, Question
from thematic_ros.dialogue import (
    MAX_NAME,
    QUESTIONS,
    UNSETTLED,
    Clarification,
    Dialogue,
    Understood,
    Utterance,
)
from thematic_ros.interpreter import Interpreter
from thematic_ros.offline.learning import turns_of
from thematic_ros.offline.scoring.intervals import Estimate, estimate
from thematic_ros.offline.scoring.measures import calibration_counts, calibration_error
from thematic_ros.offline.scoring.wrong_words import is_wrong, scored_words, word_errors
from thematic_ros.prediction import scoring
from thematic_ros.repair import Evidence

_SECONDS_APART = 3.0  # nearer than two, an answer could be taken for the robot's echo
_MAX_ANSWERS = 12


class Answering(Protocol):
    def answer(self, question: Question, said: str, chance: random.Random) -> str: ...


class Played(NamedTuple):
    group: str
    recognised: str
    said: str
    text: str  # as it came out
    probability: float = 1.0
    is_passed_on: bool = True
    questions: int = 0
    confidence: float | None = None  # the recogniser's, or else its text's share of a scored list
    is_checked: bool = False  # `said` is a transcript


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


def calibration(
    turns: Iterable[Played], is_wrong: Callable[[str, str], bool] = is_wrong
) -> Estimate:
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
    operator: Answering | None = None,
    length: int | None = None,
    guessing: bool = False,
) -> Iterator[Played]:
    """Yield each person's turn. If nobody answers, a turn that draws a question is unsettled.

    If `guessing`, which is for an interpreter that does not ask, a turn is its likeliest reading,
    even one that could only be asked about.
    """
    clock, turns = count(0.0, _SECONDS_APART), turns_of(dialogue)[:length]
    group, name = dialogue.group or dialogue.name, dialogue.name[:MAX_NAME]
    robots = interpreter.predictor.settings.robots
    for number, (stored, said, _) in enumerate(turns):
        now, by_robot = next(clock), stored.speaker in robots
        heard = Utterance(
            stored.text,
            stored.speaker,
            id=str(number),
            dialogue=name,
            confidence=stored.confidence,
            alternatives=stored.alternatives,
            calibrated=stored.calibrated,
        )
        if stored.place:
            interpreter.predictor.place(stored.place)
        # What the robot will say is not repaired, so the prediction before it need not be made.
        robot_is_next = number + 1 < len(turns) and turns[number + 1].heard.speaker in robots
        events, chance = interpreter.hear(heard, now, hurried=robot_is_next), random.Random(number)
        for answers in range(_MAX_ANSWERS):
            if operator and (question := interpreter.open_question(name)):
                text = operator.answer(question, said, chance)
                answer = Utterance(text, heard.speaker, id=f"{number}.{answers}", dialogue=name)
                events += interpreter.hear(answer, next(clock), hurried=robot_is_next)
        events += interpreter.abandon(name)
        if guessing:
            events = [_as_guessed(event) for event in events]
        if not by_robot:
            turn = Played(group, heard.text, said, heard.text, confidence=_confidence(heard))
            yield _outcome(turn._replace(is_checked=stored.said is not None), heard.id, events)
    interpreter.reset(name)


def _confidence(heard: Utterance) -> float | None:
    evidence = Evidence.of(heard.text, heard.confidence, heard.alternatives)
    if evidence.confidence is None and evidence.is_scored:
        return evidence.shares(heard.text)[heard.text]
    return evidence.confidence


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
    # With a catalogue, "again" comes out as the order that it stands for.
    is_as_heard = first.commands and first.readings and not first.readings.changes and not questions
    return turn._replace(
        text=turn.recognised if is_as_heard else first.text,
        probability=first.probability,
        is_passed_on=first.status != UNSETTLED,
        questions=questions,
    )
