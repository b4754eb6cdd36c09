"""Whether predictions came true, judged and counted one way for the node, the views and evaluation.

A prediction's guess is the likeliest of the themes said before and "a new theme", written None.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from thematic_ros.dialogue import (
    MAX_DIALOGUES,
    MAX_REMEMBERED,
    SHIFT_NEW,
    Outcome,
    Prediction,
    Theme,
    change_of,
)

BINS = 10  # of equal width, in probability
RECENT_TURNS = 200


class Verdict(NamedTuple):
    guess: Theme | None
    probability: float
    hit: bool


def judge(prediction: Prediction, outcome: Outcome) -> Verdict:
    """A candidate that names a new theme is one case of "a new theme", so it is never the guess."""
    best = prediction.candidates[0] if prediction.candidates else None
    if best is None or best.change == SHIFT_NEW or prediction.new_theme > best.probability:
        return _verdict(None, prediction.new_theme, outcome)
    return _verdict(best.theme, best.probability, outcome)


def _verdict(guess: Theme | None, probability: float, outcome: Outcome) -> Verdict:
    return Verdict(guess, probability, guess in outcome.themes if guess else bool(outcome.new))


@dataclass(slots=True)
class Bin:
    turns: int = 0
    hits: int = 0
    excess: float = 0.0  # hits, less the number that their probabilities promised


class Tally:
    """Counts hits, apart for each range of probability, so that calibration can be read off too."""

    def __init__(self, verdicts: Iterable[Verdict] = ()) -> None:
        self.bins = [Bin() for _ in range(BINS)]
        for verdict in verdicts:
            self.add(verdict.probability, verdict.hit)

    def add(self, probability: float, hit: bool) -> None:
        own = self.bins[min(int(probability * BINS), BINS - 1)]
        own.turns += 1
        own.hits += hit
        own.excess += hit - probability

    @property
    def turns(self) -> int:
        return sum(each.turns for each in self.bins)

    @property
    def hits(self) -> int:
        return sum(each.hits for each in self.bins)

    @property
    def hit_rate(self) -> float:
        return self.hits / (self.turns or 1)


@dataclass
class _DialogueSoFar:
    standing: Prediction
    said: dict[Theme, None] = field(default_factory=dict)  # the least recently said first
    last: tuple[Theme, ...] = ()

    def close_turn(self) -> None:
        """A turn's themes may be corrected until the next turn begins."""
        themes = self.standing.heard.themes or ()
        self.last = themes or self.last
        for theme in themes:
            self.said.pop(theme, None)
            self.said[theme] = None
        while len(self.said) > MAX_REMEMBERED:
            del self.said[next(iter(self.said))]

    def outcome_of(self, themes: tuple[Theme, ...]) -> Outcome:
        new = tuple(theme for theme in themes if theme not in self.said)
        return Outcome(themes, new, change_of(themes, self.last, self.said))


class Scoreboard:
    """Scores a live stream of predictions, beside the baseline that guesses the same again."""

    def __init__(self) -> None:
        self.model, self.baseline = Tally(), Tally()
        self.recent: deque[tuple[Verdict, Verdict]] = deque(maxlen=RECENT_TURNS)  # in that order
        self._dialogues: dict[str, _DialogueSoFar] = {}

    def observe(self, prediction: Prediction) -> Verdict | None:
        """Take each prediction in turn. The first of a new turn judges the one that stood."""
        name = prediction.heard.dialogue
        dialogue = self._dialogues.pop(name, None)
        verdict = None
        if dialogue is None or prediction.turn < dialogue.standing.turn:
            # Joined late, or reset: the candidates tell what has been said.
            known = (c.theme for c in reversed(prediction.candidates) if c.change != SHIFT_NEW)
            dialogue = _DialogueSoFar(prediction, dict.fromkeys(known))
        elif prediction.turn > dialogue.standing.turn:
            dialogue.close_turn()
            verdict = self._score(dialogue, prediction)
        dialogue.standing = prediction
        self._dialogues[name] = dialogue
        if len(self._dialogues) > MAX_DIALOGUES:
            del self._dialogues[next(iter(self._dialogues))]
        return verdict

    def recent_rates(self) -> tuple[float, float]:
        """Return the model's hit rate over the recent turns, and the baseline's."""
        model, baseline = (Tally(pair[side] for pair in self.recent) for side in (0, 1))
        return model.hit_rate, baseline.hit_rate

    def _score(self, dialogue: _DialogueSoFar, following: Prediction) -> Verdict | None:
        standing, themes = dialogue.standing, following.heard.themes
        # After a late start on a radio call, the last themes are unknown, though there were some.
        missed_some = following.turn > standing.turn + 1 or (dialogue.said and not dialogue.last)
        if missed_some or not standing.turn or not themes:  # a call has none, and is not predicted
            return None
        outcome = dialogue.outcome_of(themes)
        verdict = judge(standing, outcome)
        same_again = _verdict(next(iter(dialogue.last), None), 1.0, outcome)
        self.model.add(verdict.probability, verdict.hit)
        self.baseline.add(same_again.probability, same_again.hit)
        self.recent.append((verdict, same_again))
        return verdict
