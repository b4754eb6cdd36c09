"""Says what was done with each final and why, for whoever reviews a mission."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from thematic_ros.clarification import questions
from thematic_ros.clarification.events import Event
from thematic_ros.clarification.pending_turn import Ending
from thematic_ros.clarification.question_queue import STOPPED, Move
from thematic_ros.clarification.questions import Question
from thematic_ros.clarification.scored_order import ScoredOrder
from thematic_ros.clarification.scored_turn import ScoredTurn
from thematic_ros.dialogue import (
    ASKED,
    ENDED,
    OWN,
    REPLY,
    SCREENED,
    UNSETTLED,
    WAITING,
    Decision,
    Understood,
)
from thematic_ros.screening import screen

MAX_READINGS = 5

_SCREENED = {
    screen.EMPTY: "It holds no words.",
    screen.PARTIAL: "It is a recogniser's unfinished text.",
    screen.REPEATED: "It is a copy of a turn that had already come.",
    screen.LOOP: "The same words come over and over, as when a recogniser is stuck.",
    screen.STOCK_PHRASE: "It is a phrase that recognisers write for silence.",
    screen.PROMPT_ECHO: "It only repeats the words that the recogniser was primed with.",
    screen.OWN_VOICE: "It is the echo of the robot's own voice.",
}


class Final(NamedTuple):
    """The one that has just come."""

    heard: ScoredTurn
    dropped: str  # why it was screened out
    is_own: bool  # it is the robot's
    asked: str  # the id of the turn that had the open question


def decisions_in(
    moves: Sequence[Move], sent: Sequence[Event], now: float, final: Final | None
) -> Iterator[Decision]:
    """Yield one for each question and outcome, and for a final that has had neither.

    `sent` are the events that went out, from which a late stop may have taken an order.
    """
    steps = [(heard, step) for heard, step in moves if _is_a_step(step)]
    if final and not any(heard is final.heard for heard, _ in steps):
        yield _without_a_step(final, now)
    unsettled = {
        e.utterance_id for e in sent if isinstance(e, Understood) and e.status == UNSETTLED
    }
    for heard, step in steps:
        if isinstance(step, Question):
            yield _decision(heard, ASKED, _why_asked(heard, step, final and final.heard), now)
            heard.last_question = step
        elif isinstance(step, Ending):
            is_withheld = step.status != UNSETTLED and heard.turn.id in unsettled
            yield _decision(heard, ENDED, STOPPED if is_withheld else _why_ended(heard, step), now)


def _is_a_step(step: object) -> bool:
    return isinstance(step, Question) or (isinstance(step, Ending) and not step.is_call_alone)


def _without_a_step(final: Final, now: float) -> Decision:
    heard = final.heard
    if heard.is_answer:
        return _decision(heard, REPLY, "", now, replies_to=final.asked)
    if final.dropped:
        return _decision(heard, SCREENED, why_screened(final.dropped), now)
    if final.is_own:
        return _decision(heard, OWN, "", now)
    return _decision(heard, WAITING, "Another turn is asked about first.", now)


def why_screened(dropped: str) -> str:
    return _SCREENED.get(dropped, f"{dropped.capitalize()}.")


def _decision(
    heard: ScoredTurn, step: str, reason: str, now: float, replies_to: str = ""
) -> Decision:
    turn, readings = heard.turn, () if step in (SCREENED, OWN) else heard.readings.readings
    return Decision(
        turn.dialogue,
        turn.id,
        turn.speaker,
        turn.text,
        step,
        reason,
        replies_to,
        heard.halts,
        tuple(each for each in readings[:MAX_READINGS] if each.text),
        now,
    )


def _why_asked(heard: ScoredTurn, question: Question, cause: ScoredTurn | None) -> str:
    is_after_a_reply = bool(cause and cause.is_answer)
    if question == heard.last_question:
        if is_after_a_reply:
            return "The reply did not settle it."
        return "Another turn came between." if cause else "No answer came."
    if question.why:
        return question.why
    if heard.last_question and not heard.last_question.why:
        if question.options:
            return "The reply points to these words, but does not confirm them."
        return "The reply left no reading worth offering."
    if isinstance(heard, ScoredOrder) and not heard.is_faint and not heard.has_gaps:
        if heard.likely_order:
            return "The words do not fit the catalogue, but sound like an order that does."
        if heard.order.is_talk:
            return "The words are no order, but may be one that was misheard."
    return questions.doubt(heard) or "The words may have been misheard."


def _why_ended(heard: ScoredTurn, ending: Ending) -> str:
    if ending.why or ending.status != UNSETTLED:
        return ending.why
    if heard.is_overtaken:
        return STOPPED
    kind = "is no order" if heard.for_robot else "is for another station"
    return f"{questions.doubt(heard)} It {kind}, so the robot did not ask.".strip()
