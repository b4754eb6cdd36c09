"""Recalibrates a model to the team that it is listening to.

Each turn shows what the last prediction should have said, so no labels are needed. The team's own
rates are counted, and blended into the model's chances as far as they have lately predicted better.
"""

from collections.abc import Container
from dataclasses import dataclass, field
from itertools import islice
from math import exp, log
from operator import add
from typing import NamedTuple

from thematic_ros.dialogue import (
    ACTS,
    CHANGES,
    CONTINUATION,
    SHIFT_NEW,
    SHIFT_OLD,
    TASK,
    Candidate,
    History,
    Theme,
    Turn,
)
from thematic_ros.prediction.model import Chances, likeliest_first

# These are set by judgement.
SHARES = (0.0, 0.2, 0.4, 0.6, 0.8)  # of the team's rates in a blend; the model always keeps a part
FADING = 0.99  # of all that was counted, at each turn
DOUBT = 3.0  # log-likelihood by which a blend must lead before the model is touched at all
LEAST_CHANCE = exp(-4.0)  # that counts, so that one odd turn cannot decide
USUAL_CHANGES = {CONTINUATION: 0.55, SHIFT_OLD: 0.15, SHIFT_NEW: 0.3}
PRIOR_TURNS = 4.0  # how many turns a rate's starting value is worth
RANKS = 4  # later themes share one rate

_NEW = "new"
_EARLIER = tuple(f"earlier {rank}" for rank in range(1, RANKS + 1))


class Forecast(NamedTuple):
    """What the model, and the team's rates, expected of a turn."""

    model: Chances
    team: Chances  # without candidates
    team_themes: list[float]  # for each of the model's candidates
    context: str
    slots: dict[Theme, str]


@dataclass
class Adaptation:
    """Its size is fixed: a count for each act, change and rank."""

    counts: dict[str, float] = field(default_factory=dict)
    leads: list[float] = field(default_factory=lambda: [0.0] * len(SHARES))
    _forecasts: dict[bool, Forecast] = field(default_factory=dict)  # of the next turn, by `paused`

    @property
    def share(self) -> float:
        """How much of a prediction now comes from the team's rates."""
        best = max(self.leads)
        if best < DOUBT:
            return 0.0
        weights = [exp(lead - best) for lead in self.leads]
        mean = sum(w * share for w, share in zip(weights, SHARES, strict=True)) / sum(weights)
        return min(mean, SHARES[-1])  # it can round past the bound

    def adapted(
        self, chances: Chances, history: History, *, paused: bool, commands: Container[str] = ()
    ) -> Chances:
        """The `commands` keep their chances, since their rules already count the team's habits."""
        forecast = self._forecast(chances, history)
        own = [
            chance if theme.kind == TASK and theme.name in commands else rate
            for (theme, _, chance), rate in zip(
                chances.candidates, forecast.team_themes, strict=True
            )
        ]
        self._forecasts[paused] = forecast._replace(team_themes=own)
        return self._blended(self._forecasts[paused])

    def add_turn(self, turn: Turn, history: History) -> None:
        """Learn from the turn that has just joined the history."""
        # A timer also finds a pause while someone speaks at length. The stamps know better.
        forecasts, self._forecasts = self._forecasts, {}
        forecast = forecasts.get(turn.after_pause) or forecasts.get(not turn.after_pause)
        if forecast and not turn.is_call:
            records = history.memory.themes
            has_new = any(records[theme].first_turn == turn.number for theme in turn.themes)
            self._learn(forecast, turn, has_new)

    def _forecast(self, chances: Chances, history: History) -> Forecast:
        last = history.turns[-1]
        context, slots = _context(history), _slots(chances, history)
        usual = {c: self._rate(c, "any", USUAL_CHANGES[c]) for c in CHANGES}
        changes = {c: self._rate(c, context, usual[c]) for c in CHANGES}
        rates = {slot: self._theme_rate(slot, changes, last) for slot in {*slots.values()}}
        new = changes[SHIFT_NEW] + (1 - changes[SHIFT_NEW]) * self._rate(_NEW, "beside", 0.2)
        named = new / chances.new_theme if chances.new_theme else 0.0
        if sharing := [*slots.values()].count(_EARLIER[-1]):
            rates[_EARLIER[-1]] /= sharing
        themes = [
            rates[slots[theme]] if theme in slots else probability * named
            for theme, _, probability in chances.candidates
        ]
        return Forecast(chances, Chances([], new, *changes.values()), themes, context, slots)

    def _blended(self, forecast: Forecast) -> Chances:
        share, model, team = self.share, forecast.model, forecast.team
        if not share:
            return model
        candidates = [
            Candidate(theme, change, _mix(ours, theirs, share))
            for (theme, change, ours), theirs in zip(
                model.candidates, forecast.team_themes, strict=True
            )
        ]
        return Chances(likeliest_first(candidates), *map(_mix, model[1:], team[1:], [share] * 4))

    def _learn(self, forecast: Forecast, turn: Turn, has_new: bool) -> None:
        change, guess = _chances_of_what_came(forecast, turn, has_new)
        fits = list(map(add, _fits(*change), _fits(*guess)))
        self.leads = [
            FADING * lead + fit - fits[0] for lead, fit in zip(self.leads, fits, strict=True)
        ]
        self.counts = {key: FADING * count for key, count in self.counts.items()}
        for context in ("any", forecast.context):
            self._count(context, [turn.change])
        came = {forecast.slots[theme] for theme in turn.themes if theme in forecast.slots}
        if turn.change != SHIFT_NEW:
            self._count("beside", [_NEW] * has_new)
            self._count(turn.change, sorted(came))
        for slot in {*forecast.slots.values()} if turn.change == CONTINUATION else ():
            if slot.startswith("last"):
                self._count(slot, ["kept"] * (slot in came))

    def _theme_rate(self, slot: str, changes: dict[str, float], last: Turn) -> float:
        if slot.startswith("last"):
            alone = len(last.themes) == 1
            return changes[CONTINUATION] * (1.0 if alone else self._rate("kept", slot, 0.5))
        beside = changes[CONTINUATION] * self._rate(slot, CONTINUATION, 0.02)
        return beside + changes[SHIFT_OLD] * self._rate(slot, SHIFT_OLD, 0.2)

    def _rate(self, outcome: str, context: str, start: float) -> float:
        count, whole = self.counts.get(f"{context}: {outcome}", 0), self.counts.get(context, 0)
        return (count + PRIOR_TURNS * start) / (whole + PRIOR_TURNS)

    def _count(self, context: str, outcomes: list[str]) -> None:
        for key in (context, *(f"{context}: {outcome}" for outcome in outcomes)):
            self.counts[key] = self.counts.get(key, 0) + 1


def _context(history: History) -> str:
    last = history.heard[-1]
    if last.is_call:
        return "call"
    return next((act for act in ACTS if act in last.acts), "no act")


def _slots(chances: Chances, history: History) -> dict[Theme, str]:
    """Name each remembered candidate by its place in the last turn, or by its recency."""
    last, records = history.turns[-1].themes, history.memory.themes
    slots = {
        theme: "last alone" if len(last) == 1 else f"last {min(place, 2)}"
        for place, theme in enumerate(last, start=1)
    }
    earlier = {theme for theme, change, _ in chances.candidates if change == SHIFT_OLD}
    latest = islice(filter(earlier.__contains__, reversed(records)), min(len(earlier), RANKS))
    return slots | dict.fromkeys(earlier, _EARLIER[-1]) | dict(zip(latest, _EARLIER, strict=False))


def _chances_of_what_came(
    forecast: Forecast, turn: Turn, has_new: bool
) -> list[tuple[float, float]]:
    """Return the model's and the team's chance of the change, and of how the best guess fared."""
    model, team = forecast.model, forecast.team
    change = getattr(model, turn.change), getattr(team, turn.change)
    guess, came = (model.new_theme, team.new_theme), has_new
    if model.candidates and model.candidates[0].probability >= model.new_theme:
        guess = model.candidates[0].probability, forecast.team_themes[0]
        came = model.candidates[0].theme in turn.themes
    return [change, guess if came else (1 - guess[0], 1 - guess[1])]


def _mix(ours: float, theirs: float, share: float) -> float:
    return ours + share * (theirs - ours)


def _fits(ours: float, theirs: float) -> list[float]:
    """Return the log-likelihood of what came under each of the `SHARES`."""
    return [log(max(_mix(ours, theirs, share), LEAST_CHANCE)) for share in SHARES]
