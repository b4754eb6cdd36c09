"""The scores and the calibration of reviewed dialogues."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from thematic_ros.offline.report.review import Review
from thematic_ros.offline.scoring.baselines import BASELINES
from thematic_ros.offline.scoring.intervals import paired
from thematic_ros.offline.scoring.measures import (
    BINS,
    CHANGE,
    ECE,
    KNOWN_AT_3,
    MEASURES,
    NAMED_AT_3,
    THESIS_F1,
    TOP_1,
    ScoredTurn,
    Tally,
    cases_of,
    measured,
    tally,
    top_answer,
)

STRETCH = 10  # neighbouring turns are alike, so an interval resamples whole stretches
FEWEST_STRETCHES = 5
MOST_STRETCHES = 200  # in one dialogue; a long one gets longer stretches

SHOWN = {
    TOP_1: "The first guess was right",
    KNOWN_AT_3: "A theme said before was among the first three guesses",
    CHANGE: "It foresaw whether the talk would stay, return or move on",
    "shift_old F1": "It foresaw returns to an earlier theme",
    NAMED_AT_3: "It named a new theme within three guesses",
    THESIS_F1: "The thesis's measure, on the last four turns",
    ECE: "How far its chances were off; lower is better",
}
BASELINE_NOTES = {
    "recency": ("The same again", "Always guesses the last turn's theme."),
    "last themes and a new one": (
        "The same, and something new",
        "Guesses the last turn's theme first, and that a new one joins it.",
    ),
    "focus stack": (
        "Back to what is open",
        "Keeps a theme until it is answered or done, then goes back to the one before.",
    ),
    "centering": ("The running theme", "Guesses the theme that the last two turns shared."),
}


class Comparison(NamedTuple):
    name: str  # of a baseline
    hits: int
    is_clear: bool  # the 95% interval of its difference from the model leaves out zero


def baseline_title(name: str) -> str:
    return BASELINE_NOTES[name][0]


class ReportScores:
    """The model's counts for each stretch, and each baseline's."""

    def __init__(self) -> None:
        self._stretches: list[Tally] = []
        self._baselines: dict[str, list[Tally]] = {name: [] for name in BASELINE_NOTES}
        self._bins = np.zeros((BINS, 3))  # predictions, summed probability, hits

    @classmethod
    def of(cls, review: Review) -> "ReportScores":
        """A turn that was screened out is neither predicted nor seen by the baselines."""
        scores, turns = cls(), review.turns
        kept = [at for at, turn in enumerate(turns) if not turn.after.ignored]
        outcomes = [turns[at].outcome for at in kept]
        cases = list(cases_of([turns[at - 1].after for at in kept[1:]], outcomes))
        scores._stretches = _by_stretch(cases)
        for name in BASELINE_NOTES:
            guesses = BASELINES[name](turns[at].after.heard for at in kept)
            scores._baselines[name] = _by_stretch(list(cases_of(guesses, outcomes)))
        scores._calibrate(cases)
        return scores

    def add(self, other: "ReportScores") -> None:
        self._stretches += other._stretches
        self._bins += other._bins
        for name, tallies in self._baselines.items():
            tallies += other._baselines[name]

    @property
    def predictions(self) -> int:
        return int(self._bins[:, 0].sum())

    @property
    def hits(self) -> int:
        return int(self._bins[:, 2].sum())

    def beside(self, baseline: str) -> Comparison:
        ours, theirs = (
            [stretch[TOP_1] for stretch in stretches]
            for stretches in (self._stretches, self._baselines[baseline])
        )
        _, low, high = paired(ours, theirs)
        is_clear = len(ours) >= FEWEST_STRETCHES and not low <= 0 <= high
        return Comparison(baseline, int(sum(hits for hits, _ in theirs)), is_clear)

    def beside_strongest(self) -> Comparison:
        hits = {name: sum(t[TOP_1][0] for t in own) for name, own in self._baselines.items()}
        return self.beside(max(hits, key=hits.__getitem__))

    def record(self) -> dict[str, object]:
        return {
            "predictions": self.predictions,
            "baselines": list(self._baselines),
            "measures": [self._measure(name) for name in SHOWN if self._was_tried(name)],
            "calibration": [
                {"count": int(count), "predicted": chance / count, "observed": hits / count}
                for count, chance, hits in self._bins.tolist()
                if count
            ],
        }

    def _calibrate(self, cases: Sequence[ScoredTurn]) -> None:
        for case in cases:
            chance, right = top_answer(case.prediction, case.outcome)
            self._bins[min(int(chance * BINS), BINS - 1)] += (1, chance, right)

    def _was_tried(self, name: str) -> bool:
        """Every measure's last count is of the turns to which it applies."""
        return any(stretch[name][-1] for stretch in self._stretches)

    def _measure(self, name: str) -> dict[str, object]:
        value, *interval = measured([stretch[name] for stretch in self._stretches], name)
        return {
            "name": name,
            "about": SHOWN[name],
            "value": value,
            "interval": interval if len(self._stretches) >= FEWEST_STRETCHES else None,
            # A baseline only ranks, so it has no calibration.
            "baselines": [
                None if name == ECE else float(MEASURES[name](np.sum([t[name] for t in own], 0)))
                for own in self._baselines.values()
            ],
        }


def _by_stretch(cases: Sequence[ScoredTurn]) -> list[Tally]:
    size = max(STRETCH, len(cases) // MOST_STRETCHES)
    return [tally(cases[at : at + size]) for at in range(0, len(cases), size)]
