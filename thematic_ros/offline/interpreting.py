"""Plays a stored dialogue to an interpreter, as the node would hear it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from thematic_ros.dialogue import (
    MAX_NAME,
    QUESTIONS,
    Clarification,
    Dialogue,
    Understood,
    Utterance,
)
from thematic_ros.interpreter import Interpreter


class Interpreted(NamedTuple):
    utterance: Utterance
    questions: tuple[Clarification, ...]
    understood: Understood | None  # None: it is the robot's, an answer, or was screened out


def interpret_dialogue(
    interpreter: Interpreter, dialogue: Dialogue, *, with_answers: bool = False
) -> Iterator[Interpreted]:
    """Yield what became of each final, in order. Corrections are not applied.

    Stored speakers seldom heard these questions, so a turn that draws one is left unsettled. If
    they did, as on a bag of the clarifier at work, `with_answers` reads what follows as the answer.
    """
    name = dialogue.name[:MAX_NAME]
    interpreter.reset(name)
    finals = [u for u in dialogue.utterances if not (u.partial or u.correction)]
    events = []
    for number, utterance in enumerate(finals):
        if utterance.place:
            interpreter.predictor.place(utterance.place)
        events += interpreter.hear(replace(utterance, dialogue=name, id=str(number)))
        events += [] if with_answers else interpreter.abandon(name)
    events += interpreter.reset(name)
    questions: dict[str, list[Clarification]] = {}
    for event in events:
        if isinstance(event, Clarification) and event.kind in QUESTIONS:
            questions.setdefault(event.utterance_id, []).append(event)
    understood = {e.utterance_id: e for e in events if isinstance(e, Understood)}
    for number, utterance in enumerate(finals):
        result = understood.get(str(number))
        asked = (replace(q, utterance_id=utterance.id) for q in questions.get(str(number), ()))
        yield Interpreted(
            utterance, tuple(asked), result and replace(result, utterance_id=utterance.id)
        )
