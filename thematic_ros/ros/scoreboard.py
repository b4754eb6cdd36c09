"""Scores a stream of predictions against what was said next. This module imports without ROS."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from thematic_ros.dialogue.history import MAX_REMEMBERED
from thematic_ros.dialogue.prediction import Prediction
from thematic_ros.dialogue.theme import SHIFT_NEW, Theme
from thematic_ros.state import MAX_DIALOGUES

RECENT_TURNS = 200


class Verdict(NamedTuple):
    """How a prediction's likeliest option fared, and how "same themes again" did."""

    guess: Theme | None  # None: a new theme
    hit: bool
    baseline_hit: bool


@dataclass
class _Followed:
    standing: Prediction
    said: dict[Theme, None] = field(default_factory=dict)  # the least recently said first
    last: tuple[Theme, ...] = ()


def likeliest(prediction: Prediction) -> Theme | None:
    """Return the likeliest candidate, or None if a new theme is likelier still."""
    best = prediction.candidates[0] if prediction.candidates else None
    return best.theme if best and best.probability >= prediction.new_theme else None


class Scoreboard:
    def __init__(self) -> None:
        self.turns = self.hits = self.baseline_hits = 0
        self.recent: deque[Verdict] = deque(maxlen=RECENT_TURNS)
        self._dialogues: dict[str, _Followed] = {}

    def observe(self, prediction: Prediction) -> Verdict | None:
        """Take each prediction in turn. The first of a new turn judges the one that stood."""
        name = prediction.heard.dialogue
        followed = self._dialogues.pop(name, None)
        verdict = None
        if followed is None or prediction.turn < followed.standing.turn:
            # Joined late, or reset: the candidates tell what has been said.
            known = (c.theme for c in reversed(prediction.candidates) if c.change != SHIFT_NEW)
            followed = _Followed(prediction, dict.fromkeys(known))
        elif prediction.turn > followed.standing.turn:
            _remember(followed)
            themes = prediction.heard.themes  # a call has none, and is not predicted
            if themes and followed.last and prediction.turn == followed.standing.turn + 1:
                verdict = self._judge(followed, themes)
        followed.standing = prediction
        self._dialogues[name] = followed
        if len(self._dialogues) > MAX_DIALOGUES:
            del self._dialogues[next(iter(self._dialogues))]
        return verdict

    def recent_rates(self) -> tuple[float, float]:
        """Return the share of recent turns that the model got right, and the baseline's share."""
        count = len(self.recent) or 1
        hits = sum(verdict.hit for verdict in self.recent)
        return hits / count, sum(verdict.baseline_hit for verdict in self.recent) / count

    def _judge(self, followed: _Followed, themes: tuple[Theme, ...]) -> Verdict:
        guess, before = likeliest(followed.standing), followed.last
        hit = guess in themes if guess else any(theme not in followed.said for theme in themes)
        verdict = Verdict(guess, hit, before[0] in themes)
        self.turns += 1
        self.hits += verdict.hit
        self.baseline_hits += verdict.baseline_hit
        self.recent.append(verdict)
        return verdict


def _remember(followed: _Followed) -> None:
    followed.last = followed.standing.heard.themes or followed.last
    for theme in followed.standing.heard.themes or ():
        followed.said.pop(theme, None)
        followed.said[theme] = None
    while len(followed.said) > MAX_REMEMBERED:
        del followed.said[next(iter(followed.said))]
