"""Sets what became of each turn beside its themes, the guesses at them and the checklist."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from thematic_ros.clarification import why_screened
from thematic_ros.dialogue import (
    ACCEPTED,
    ALL,
    INSTRUCTION,
    MAX_TEXT,
    SCREENED,
    UNSETTLED,
    Outcome,
    Prediction,
    Utterance,
    outcomes_of,
)
from thematic_ros.offline.report.account import LOST, NO_OUTCOME, UNFINISHED, Account
from thematic_ros.offline.report.checklist import Checklist
from thematic_ros.offline.report.course import Course
from thematic_ros.offline.report.guesses import Guess, Reasons, add_themes, guesses_in
from thematic_ros.predictor import Predictor

_WORDS_IN_A_CALL = 2


class ReviewedTurn(NamedTuple):
    account: Account
    fate: str  # empty: it has labels alone
    reason: str  # for that fate
    calls: list[str]  # for help, other than stops
    stops: list[str]
    is_order: bool
    is_undone: bool  # it may have been an order for the robot, and the planner never got it
    follows_a_restart: bool
    meant: Utterance  # with its acts and themes
    is_to_guessed: bool
    after: Prediction  # made once it was over
    reasons: Reasons  # for that prediction
    outcome: Outcome

    @property
    def is_identified(self) -> bool:
        """Whether its themes were found in its words."""
        return bool(self.outcome.themes) and not self.account.heard.themes

    @property
    def is_repaired(self) -> bool:
        """Whether it was settled in other words than the recogniser's, unasked."""
        outcome = self.account.outcome
        return bool(outcome and outcome.status == ACCEPTED and outcome.changes)


class Review(NamedTuple):
    course: Course
    turns: list[ReviewedTurn]
    checklist: Checklist


def review(
    predictor: Predictor,
    course: Course,
    *,
    next_speaker: bool = False,
    explained: bool = True,
    on_turn: Callable[[], None] = lambda: None,
) -> Review:
    add_themes(predictor, course.added)
    guesses = guesses_in(
        predictor, course, next_speaker=next_speaker, explained=explained, on_turn=on_turn
    )
    outcomes = outcomes_of(replace(each.meant, partial=False) for each in guesses)
    times = [each.time for each in course.accounts]
    after_restarts = {bisect_left(times, time) for time in course.restarts}
    turns = [
        _reviewed(account, guesses[at], outcomes[at], at in after_restarts, course, predictor)
        for at, account in enumerate(course.accounts)
    ]
    return Review(course, turns, _checklist(predictor.like(), turns, course))


def _reviewed(
    account: Account,
    guess: Guess,
    outcome: Outcome,
    follows_a_restart: bool,
    course: Course,
    predictor: Predictor,
) -> ReviewedTurn:
    fate, reason, text = account.fate, account.reason, account.heard.text[:MAX_TEXT]
    known, calls = predictor.settings.screen.calls, account.calls
    if fate == LOST:
        calls = list(dict.fromkeys((*calls, *known.made(text))))
        if not course.is_recorded:
            fate = ""
        elif guess.after.ignored and not (course.has_decisions or account.times or calls):
            fate, reason = SCREENED, why_screened(guess.after.ignored)
        else:
            reason = _why_lost(account, course)
    stops = [call for call in calls if call in known.stops]

    last, to = account.outcome, guess.meant.to
    acts = (*(guess.meant.acts or ()), *(last.acts if last else ()))
    is_order = INSTRUCTION in acts or bool(last and last.commands)
    is_ours = last.for_robot if last else guess.is_to_guessed or to in ("", ALL)
    is_ours |= bool(account.sentences) or (not last and to in predictor.settings.robots)
    is_bare_call = bool(calls) and len(text.split()) <= _WORDS_IN_A_CALL
    may_be_order = (is_order or bool(account.sentences and not calls)) and not is_bare_call
    return ReviewedTurn(
        account,
        fate,
        reason,
        calls=[call for call in calls if call not in stops],
        stops=list(dict.fromkeys((*stops, *account.halts))),
        is_order=is_order and fate not in (*NO_OUTCOME, UNFINISHED),
        is_undone=fate in (UNSETTLED, LOST) and is_ours and may_be_order,
        follows_a_restart=follows_a_restart,
        meant=guess.meant,
        is_to_guessed=guess.is_to_guessed,
        after=guess.after,
        reasons=guess.reasons,
        outcome=outcome,
    )


def _why_lost(account: Account, course: Course) -> str:
    if account.is_open:
        if any(time > account.time for time in course.restarts):
            return "The clarifier ended while this turn was open, and was started again."
        return "The clarifier or the recording ended while this turn was open."
    if not course.has_decisions:
        return "The clarifier was down or screened it out; this bag has no decisions to say which."
    if account.decisions:
        return "The clarifier ended it, but the recording lacks its outcome."
    return "The clarifier left no trace of it, as when it is down or has not connected yet."


def _checklist(predictor: Predictor, turns: Sequence[ReviewedTurn], course: Course) -> Checklist:
    """On a robot, an order that the planner never got begins nothing."""
    checklist = Checklist(predictor.mission)
    for at, turn in enumerate(turns if predictor.mission.checklist else ()):
        if not turn.after.ignored:
            void = INSTRUCTION if course.is_recorded and turn.is_undone else None
            acts = tuple(act for act in turn.meant.acts or () if act != void)
            predictor.hear(replace(turn.meant, acts=acts, dialogue=""), hurried=True)
            checklist.update(at, predictor.history_of())
    return checklist
