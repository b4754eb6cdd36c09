"""Plays a dialogue to a predictor, in the words that were meant as far as they were known."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from thematic_ros.dialogue import SCREENED, Dialogue, Prediction, Theme, Utterance
from thematic_ros.errors import InputError
from thematic_ros.logic import ContradictionError, TooLargeError
from thematic_ros.offline.predicting import predict_dialogue
from thematic_ros.offline.report.account import UNFINISHED, Account
from thematic_ros.offline.report.course import Course
from thematic_ros.prediction import Reason
from thematic_ros.prediction.explain import explain
from thematic_ros.predictor import Predictor

LIKELIEST = 5  # options shown for each prediction, besides those that came
MAX_REASONS = 6

Reasons = dict[Theme | None, tuple[Reason, ...]]  # None: a new theme


class Guess(NamedTuple):
    after: Prediction  # made once a turn was over
    reasons: Reasons
    meant: Utterance  # that turn with its acts and themes, as it was settled in the end
    is_to_guessed: bool = False  # no call sign shows its addressee


def guesses_in(
    predictor: Predictor,
    course: Course,
    *,
    next_speaker: bool,
    explained: bool,
    on_turn: Callable[[], None],
) -> list[Guess]:
    """Return one for each account. A turn that an answer puts right changes only later guesses."""
    accounts, name = course.accounts, "reviewed"
    played = [at for at, each in enumerate(accounts) if each.fate not in (SCREENED, UNFINISHED)]
    corrections = _corrections(accounts, played)
    dialogue = Dialogue(name, tuple(_as_known(accounts, played, corrections)))
    predictions = predict_dialogue(predictor, dialogue, next_speaker=next_speaker)
    guesses: dict[int, Guess] = {}

    def put_right(before: int) -> None:
        for at, correction in corrections.get(before, ()):
            if turn := predictor.history_of(name).find(correction.id):
                guesses[at] = guesses[at]._replace(meant=turn.utterance)

    for at, coming, after in zip(played, [*played[1:], None], predictions, strict=False):
        put_right(at)
        turn = None if after.ignored else predictor.history_of(name).last_heard
        labels = () if coming is None else accounts[coming].heard.themes or ()
        reasons = _reasons(predictor, name, labels) if explained else {}
        is_guessed = bool(turn and turn.to_identified and not turn.called)
        guesses[at] = Guess(replace(after, phrases=()), reasons, after.heard, is_guessed)
        on_turn()
    next(predictions, None)  # it takes the corrections after the last turn
    put_right(len(accounts))
    predictor.reset()
    return list(_with_the_screened(guesses, accounts, predictor.model.name))


def add_themes(predictor: Predictor, themes: Sequence[Theme]) -> None:
    for theme in themes:
        with suppress(InputError):  # the robot refused it too
            predictor.add_theme(theme)


def _corrections(
    accounts: Sequence[Account], played: Sequence[int]
) -> dict[int, list[tuple[int, Utterance]]]:
    """Return each with the place of its turn, by the place of the turn that it comes before."""
    times, places = [accounts[at].time for at in played], [*played, len(accounts)]
    found = defaultdict(list)
    for number, at in enumerate(played):
        account = accounts[at]
        if account.meant and account.questions:  # the reply is taken in its light
            before = max(bisect_right(times, account.times[-1]) - 1, number + 1)
            meant = replace(account.heard, text=account.meant, confidence=None, correction=True)
            found[places[before]].append((at, replace(meant, id=f"t{at}")))
        if account.correction:
            time, correction = account.correction
            before = max(bisect_right(times, time), number + 1)
            found[places[before]].append((at, replace(correction, id=f"t{at}")))
    return found


def _as_known(
    accounts: Sequence[Account],
    played: Sequence[int],
    corrections: dict[int, list[tuple[int, Utterance]]],
) -> Iterator[Utterance]:
    for at in played:
        yield from (correction for _, correction in corrections.get(at, ()))
        heard, at_once = accounts[at].heard, "" if accounts[at].questions else accounts[at].meant
        yield replace(heard, id=f"t{at}", text=at_once or heard.text)
    yield from (correction for _, correction in corrections.get(len(accounts), ()))


def _with_the_screened(
    guesses: dict[int, Guess], accounts: Sequence[Account], model: str
) -> Iterator[Guess]:
    """What nobody said leaves the last prediction standing."""
    last = Guess(Prediction(Utterance(), model=model), {}, Utterance())
    for at, account in enumerate(accounts):
        if at not in guesses:
            unheard = replace(account.heard, acts=(), themes=())
            after = replace(last.after, heard=unheard, ignored=account.fate)
            guesses[at] = Guess(after, last.reasons, unheard)
        yield (last := guesses[at])


def _reasons(predictor: Predictor, dialogue: str, coming: tuple[Theme, ...]) -> Reasons:
    """Explain the likeliest options, a new theme, and what the next turn's labels say came."""
    if predictor.history_of(dialogue).last is None:
        return {}
    situation, also = predictor.situation(dialogue), {None, *coming}
    try:
        explained = explain(
            predictor.model, situation, LIKELIEST, also=also, max_reasons=MAX_REASONS
        )
    except (TooLargeError, ContradictionError):
        return {}  # the predictor fell back on fewer rules, and has counted that
    return {each.theme: each.reasons for each in explained}
