"""The measures of a prediction, counted for each dialogue so that they can be resampled."""

from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from thematic_ros.dialogue import CHANGES, SHIFT_NEW, Outcome, Prediction, Theme
from thematic_ros.offline.scoring.intervals import (
    Array,
    Counts,
    Estimate,
    Measure,
    estimate,
    f1,
    ratio,
    share,
    wilson,
)
from thematic_ros.prediction import BINS, Tally, judge

SURE_FROM = 0.8
FEW_TURNS = 30  # resampling fewer than this hides how little they show
THESIS_WINDOW = 4

TOP_1, KNOWN_AT_3, CHANGE, ECE = "top-1", "known@3", "change", "ECE"
PEOPLE_CHANGE, ROBOT_CHANGE = "change, people's turns", "change, robot's turns"
THESIS_F1, NAMED_AT_3 = "thesis F1", "named@3"
SURE, RIGHT_WHEN_SURE = "80% sure", "right when 80% sure"


class ScoredTurn(NamedTuple):
    """A prediction, what came next, and the themes in the thesis's window at the time."""

    prediction: Prediction
    outcome: Outcome
    window: frozenset[Theme]
    by_robot: bool = False  # the turn that came is a robot's


class Selection(NamedTuple):
    """Picks the answers that are within `margin` of the best, or have `share` of its chance."""

    margin: float = 0.05  # the thesis's rule
    share: float = 1.0


def scored_turns(
    predictions: Iterable[Prediction],
    outcomes: Sequence[Outcome],
    window: int = THESIS_WINDOW,
    *,
    robot_turns: Container[int] = (),
) -> Iterator[ScoredTurn]:
    """Pair each prediction with the next utterance, if that has labels. Turns count from 0."""
    for at, (prediction, outcome) in enumerate(zip(predictions, outcomes[1:], strict=False)):
        if outcome.themes:
            recent = outcomes[max(at + 1 - window, 0) : at + 1]
            themes = frozenset(t for each in recent for t in each.themes)
            yield ScoredTurn(prediction, outcome, themes, at + 1 in robot_turns)


def likeliest_change(prediction: Prediction) -> str:
    changes = prediction.changes
    return max(changes, key=changes.__getitem__)


def window_answers(turn: ScoredTurn) -> tuple[dict[Theme | None, float], set[Theme | None]]:
    """Return chances and truth as the thesis sees them: None is any theme outside the window."""
    chances: dict[Theme | None, float] = {None: turn.prediction.new_theme}
    for theme, change, probability in turn.prediction.candidates:
        if theme in turn.window:
            chances[theme] = probability
        elif change != SHIFT_NEW:
            chances[None] = min(chances[None] + probability, 1.0)
    return chances, {theme if theme in turn.window else None for theme in turn.outcome.themes}


def selected(chances: dict[Theme | None, float], selection: Selection) -> set[Theme | None]:
    best = max(chances.values())
    return {
        answer
        for answer, chance in chances.items()
        if best - chance < selection.margin or chance >= best * selection.share
    }


def precision_and_recall(
    answers: Collection[Theme | None], truth: set[Theme | None]
) -> tuple[float, float]:
    right = len(truth.intersection(answers))
    return right / len(answers), right / len(truth)


def thesis_f1(totals: Array) -> Array:
    """From (summed precision, summed recall, utterances): the F1 of the two means."""
    precision, recall = share(totals[..., 0], totals[..., 2]), share(totals[..., 1], totals[..., 2])
    return share(2 * precision * recall, precision + recall)


def calibration_error(totals: Array) -> Array:
    """From each bin's hits less its summed probability, then the number of predictions."""
    return share(np.abs(totals[..., :BINS]).sum(axis=-1), totals[..., BINS])


MEASURES: dict[str, Measure] = {
    TOP_1: ratio,
    KNOWN_AT_3: ratio,
    CHANGE: ratio,
    **{f"{change} F1": f1 for change in CHANGES},
    ECE: calibration_error,
    THESIS_F1: thesis_f1,
    PEOPLE_CHANGE: ratio,
    ROBOT_CHANGE: ratio,
    NAMED_AT_3: ratio,
    SURE: ratio,
    RIGHT_WHEN_SURE: ratio,
}
_WIDTHS: dict[Measure, int] = {ratio: 2, f1: 3, thesis_f1: 3, calibration_error: BINS + 1}
OF_PROBABILITIES = (ECE, SURE, RIGHT_WHEN_SURE)  # a baseline that only picks has none of these
CHANGE_MEASURES = (CHANGE, *(f"{change} F1" for change in CHANGES))

Totals = dict[str, list[float]]  # for each measure, the counts from which it is computed


def calibration_counts(tally: Tally) -> list[float]:
    """Return the row that `calibration_error` takes."""
    return [*(each.excess for each in tally.bins), tally.turns]


def tally_of(turns: Iterable[ScoredTurn]) -> Tally:
    return Tally(judge(turn.prediction, turn.outcome) for turn in turns)


def totals_by_block(
    turns: Sequence[ScoredTurn], size: int, selection: Selection | None = None
) -> list[Totals]:
    """Neighbouring turns are alike, so an interval resamples whole blocks of them."""
    return [totals_of(turns[at : at + size], selection) for at in range(0, len(turns), size)]


def totals_of(turns: Sequence[ScoredTurn], selection: Selection | None = None) -> Totals:
    counts = {name: [0.0] * _WIDTHS[measure] for name, measure in MEASURES.items()}

    def add(name: str, *values: float) -> None:
        counts[name] = [total + value for total, value in zip(counts[name], values, strict=True)]

    tally = tally_of(turns)
    add(TOP_1, tally.hits, tally.turns)
    add(ECE, *calibration_counts(tally))
    add(SURE, 0, tally.turns)
    for sure in tally.bins[round(SURE_FROM * BINS) :]:
        add(SURE, sure.turns, 0)
        add(RIGHT_WHEN_SURE, sure.hits, sure.turns)
    for turn in turns:
        prediction, outcome = turn.prediction, turn.outcome
        if outcome.change != SHIFT_NEW:
            known = [c.theme for c in prediction.candidates if c.change != SHIFT_NEW][:3]
            add(KNOWN_AT_3, any(theme in known for theme in outcome.themes), 1)
        if names := {theme[:2] for theme in outcome.new if theme.speakable}:
            guessed = [c.theme[:2] for c in prediction.candidates if c.change == SHIFT_NEW][:3]
            add(NAMED_AT_3, not names.isdisjoint(guessed), 1)
        expected = likeliest_change(prediction)
        add(CHANGE, expected == outcome.change, 1)
        add(ROBOT_CHANGE if turn.by_robot else PEOPLE_CHANGE, expected == outcome.change, 1)
        add(f"{expected} F1", expected == outcome.change, 1, 0)
        add(f"{outcome.change} F1", 0, 0, 1)
        chances, truth = window_answers(turn)
        answers = selected(chances, selection or Selection())
        add(THESIS_F1, *precision_and_recall(answers, truth), 1)
    return counts


def estimate_of(counts: Counts, name: str) -> Estimate:
    """Every measure is a share, and its last count is of the turns that it rests on."""
    found, turns = estimate(counts, MEASURES[name]), float(np.sum(counts, axis=0)[-1])
    if turns >= FEW_TURNS and not np.isclose(found.low, found.high):
        return found
    least = wilson(found.value, turns)
    return Estimate(found.value, min(found.low, least.low), max(found.high, least.high))


def fit_selection(turns: Sequence[ScoredTurn]) -> Selection:
    """Return the rule that gives these turns the best thesis F1."""
    answers = [window_answers(turn) for turn in turns]

    def score(selection: Selection) -> float:
        pairs = [precision_and_recall(selected(c, selection), truth) for c, truth in answers]
        return float(thesis_f1(np.array([*np.sum(pairs, axis=0), len(pairs)])))

    choices = [Selection(0, share) for share in (0.3, 0.4, 0.45, 0.5, 0.55, 0.6, 0.8)]
    return max([Selection(), *choices], key=score) if answers else Selection()
