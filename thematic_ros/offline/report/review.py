"""Plays a dialogue to a predictor and an interpreter, and keeps what a review of it needs."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from thematic_ros.dialogue import (
    ACCEPTED,
    INSTRUCTION,
    Dialogue,
    Outcome,
    Prediction,
    Theme,
    Understood,
    outcomes_of,
)
from thematic_ros.interpreter import Interpreter
from thematic_ros.logic import ContradictionError, TooLargeError
from thematic_ros.offline.interpreting import Interpreted, interpret_dialogue
from thematic_ros.offline.predicting import predict_dialogue
from thematic_ros.offline.report.checklist import Checklist
from thematic_ros.prediction import Reason
from thematic_ros.prediction.explain import explain
from thematic_ros.predictor import Predictor

LIKELIEST = 5  # options shown for each prediction, besides those that came
MAX_REASONS = 6

Reasons = dict[Theme | None, tuple[Reason, ...]]  # None: a new theme


class ReviewedTurn(NamedTuple):
    after: Prediction  # made once this turn, its `heard`, was over
    reasons: Reasons  # for that prediction
    outcome: Outcome
    identified: bool  # its themes were not given
    corrected_text: str
    questions: list[str]  # what the clarifier would have asked about it
    understood: Understood | None  # None: it is the robot's, an answer, noise, or has no words

    @property
    def is_order(self) -> bool:
        meant = self.understood.acts if self.understood else ()
        return INSTRUCTION in (*(self.after.heard.acts or ()), *meant)

    @property
    def is_repaired(self) -> bool:
        """Whether other words than the recogniser's would reach the planner, unasked."""
        return bool(self.understood and self.understood.status == ACCEPTED and self.repairs)

    @property
    def repairs(self) -> tuple[str, ...]:
        return self.understood.changes if self.understood else ()


class Review(NamedTuple):
    name: str
    turns: list[ReviewedTurn]
    checklist: Checklist
    with_answers: bool  # the speakers heard the questions


def review(
    predictor: Predictor,
    interpreter: Interpreter,
    dialogue: Dialogue,
    *,
    text_only: bool = False,
    next_speaker: bool = False,
    explained: bool = True,
    with_answers: bool = False,
    on_turn: Callable[[], None] = lambda: None,
) -> Review:
    labels = [() if text_only else outcome.themes for outcome in outcomes_of(dialogue.utterances)]
    labels.append(())  # nothing comes after the last turn
    checklist = Checklist(predictor.mission)
    predictions, reasons = [], []
    played = predict_dialogue(predictor, dialogue, text_only=text_only, next_speaker=next_speaker)
    for at, prediction in enumerate(played):
        predictions.append(prediction)
        reasons.append(_reasons(predictor, prediction, labels[at + 1]) if explained else {})
        checklist.update(at, predictor.history_of(prediction.heard.dialogue))
        on_turn()
    predictor.reset()

    corrections = [utterance for utterance in dialogue.utterances if utterance.correction]
    corrected = {correction.id: correction.text for correction in corrections}
    heard = [prediction.heard for prediction in predictions]
    outcomes = outcomes_of(heard if text_only else heard + corrections)
    asked = _interpreted(interpreter, dialogue, text_only, with_answers)
    turns = [
        ReviewedTurn(
            replace(prediction, phrases=()),
            reasons[at],
            outcomes[at],
            bool(outcomes[at].themes) and not labels[at],
            corrected.get(prediction.heard.id, ""),
            [question.text for question in interpreted.questions],
            interpreted.understood,
        )
        for at, (prediction, interpreted) in enumerate(zip(predictions, asked, strict=True))
    ]
    return Review(dialogue.name, turns, checklist, with_answers)


def _interpreted(
    interpreter: Interpreter, dialogue: Dialogue, text_only: bool, with_answers: bool
) -> Iterable[Interpreted]:
    said = dialogue.utterances
    if not any(utterance.text for utterance in said):  # labels alone, which no recogniser gave
        return [Interpreted(u, (), None) for u in said if not (u.partial or u.correction)]
    if text_only:
        said = tuple(replace(utterance, acts=None, themes=None, to="") for utterance in said)
    played = replace(dialogue, utterances=said)
    return interpret_dialogue(interpreter, played, with_answers=with_answers)


def _reasons(predictor: Predictor, prediction: Prediction, coming: tuple[Theme, ...]) -> Reasons:
    """Explain the likeliest options, a new theme, and what the next turn's labels say came."""
    if predictor.history_of(prediction.heard.dialogue).last is None:
        return {}
    situation, also = predictor.situation(prediction.heard.dialogue), {None, *coming}
    try:
        explained = explain(
            predictor.model, situation, LIKELIEST, also=also, max_reasons=MAX_REASONS
        )
    except (TooLargeError, ContradictionError):
        return {}  # the predictor fell back on fewer rules, and has counted that
    return {each.theme: each.reasons for each in explained}
