"""The scores and the calibration of reviewed dialogues."""

from typing import NamedTuple

import numpy as np

from thematic_ros.offline.report.review import Review
from thematic_ros.offline.scoring import (
    BASELINES,
    CHANGE,
    ECE,
    KNOWN_AT_3,
    MEASURES,
    NAMED_AT_3,
    THESIS_F1,
    TOP_1,
    Totals,
    estimate_of,
    paired,
    scored_turns,
    totals_by_block,
)
from thematic_ros.prediction import Tally, Verdict, judge

STRETCH = 10  # turns, which an interval resamples together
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
    """The model's totals for each stretch, and each baseline's."""

    def __init__(self) -> None:
        self._verdicts: list[Verdict] = []
        self._stretches: list[Totals] = []
        self._baselines: dict[str, list[Totals]] = {name: [] for name in BASELINE_NOTES}

    @classmethod
    def of(cls, review: Review) -> "ReportScores":
        """A turn that was screened out is neither predicted nor seen by the baselines."""
        scores, turns = cls(), review.turns
        kept = [at for at, turn in enumerate(turns) if not turn.after.ignored]
        outcomes = [turns[at].outcome for at in kept]
        scored = list(scored_turns([turns[at - 1].after for at in kept[1:]], outcomes))
        size = max(STRETCH, len(scored) // MOST_STRETCHES)
        scores._verdicts = [judge(turn.prediction, turn.outcome) for turn in scored]
        scores._stretches = totals_by_block(scored, size)
        for name in BASELINE_NOTES:
            guesses = BASELINES[name](turns[at].after.heard for at in kept)
            scores._baselines[name] = totals_by_block(list(scored_turns(guesses, outcomes)), size)
        return scores

    def add(self, other: "ReportScores") -> None:
        self._verdicts += other._verdicts
        self._stretches += other._stretches
        for name, stretches in self._baselines.items():
            stretches += other._baselines[name]

    def tally(self) -> Tally:
        return Tally(self._verdicts)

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
        tally = self.tally()
        return {
            "predictions": tally.turns,
            "baselines": list(self._baselines),
            "measures": [self._measure(name) for name in SHOWN if self._was_tried(name)],
            "calibration": [
                {
                    "count": each.turns,
                    "predicted": (each.hits - each.excess) / each.turns,
                    "observed": each.hits / each.turns,
                }
                for each in tally.bins
                if each.turns
            ],
        }

    def _was_tried(self, name: str) -> bool:
        """Every measure's last count is of the turns to which it applies."""
        return any(stretch[name][-1] for stretch in self._stretches)

    def _measure(self, name: str) -> dict[str, object]:
        value, *interval = estimate_of([stretch[name] for stretch in self._stretches], name)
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
