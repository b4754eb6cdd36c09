"""A model: weighted rules, how far back they see, and what they predict in a situation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from thematic_ros.dialogue import (
    CHANGES,
    CONTINUATION,
    NO_MISSION,
    SHIFT_NEW,
    SHIFT_OLD,
    TASK,
    Candidate,
    History,
    Mission,
    Theme,
    change_of,
)
from thematic_ros.logic import Rule, Solution, infer
from thematic_ros.prediction.evidence import net
from thematic_ros.prediction.evidence.unknowns import NEW_THEME_IS
from thematic_ros.prediction.situation import SinceLastTurn, Situation
from thematic_ros.prediction.world import Unknowns, world_of


class RuleNotes(NamedTuple):
    """What a model file says about a rule besides its formula and weights."""

    about: str = ""
    fixed: bool = False  # learning leaves its weights as they are
    commonest: int = 0  # learning keeps this many values of the last + variable; 0: all
    spread: float | None = None  # of the prior on its weights, in place of the learner's


class Chances(NamedTuple):
    candidates: list[Candidate]  # likeliest first
    new_theme: float
    continuation: float
    shift_old: float
    shift_new: float


@dataclass(frozen=True, eq=False)
class Model:
    name: str
    rules: tuple[Rule, ...]
    history: int = 4  # utterances in the window
    memory: int = 0  # with fewer themes than this in the window, earlier ones are candidates too
    about: str = ""
    notes: Mapping[str, RuleNotes] = field(default_factory=dict)
    learned: Mapping[str, str] = field(default_factory=dict)  # the data and settings of its fit
    adapt: bool = False  # its chances are recalibrated to the team as the predictor listens

    @cached_property
    def predicates(self) -> dict[str, None]:
        return {atom.predicate: None for rule in self.rules for atom in rule.parsed.atoms}

    @cached_property
    def follows_net(self) -> bool:
        """Whether a rule is about a radio net. If none is, a net counts as ordinary talk."""
        return any(entry.predicate.name in self.predicates for entry in net.vocabulary.entries)

    def situation(
        self, history: History, since_last_turn: SinceLastTurn, mission: Mission = NO_MISSION
    ) -> Situation:
        with_leads = "lead" in self.predicates or NEW_THEME_IS in self.predicates
        arguments = (history, self.history, self.memory, since_last_turn, mission, with_leads)
        return Situation(*arguments, follows_net=self.follows_net)

    def chances(self, situation: Situation) -> Chances:
        world, unknowns = world_of(situation, self.predicates, lazy=True)
        return chances_of(infer(self.rules, world), unknowns, situation)


def chances_of(solution: Solution, unknowns: Unknowns, situation: Situation) -> Chances:
    marginals = solution.marginals
    if max(marginals) > 1:  # a sum can round past it
        marginals = [min(chance, 1.0) for chance in marginals]
    new_theme, in_last = marginals[unknowns.new], len(situation.last.themes)
    candidates = [
        Candidate(record.theme, CONTINUATION if atom <= in_last else SHIFT_OLD, marginals[atom])
        for atom, record in zip(unknowns.said, situation.candidates.values(), strict=False)
    ]
    candidates += [
        Candidate(theme, SHIFT_NEW, new_theme * marginals[atom])
        for atom, theme in zip(unknowns.guesses, situation.guesses.values(), strict=False)
    ]
    shift = min(solution.probability_of_none(unknowns.said[:in_last]), 1.0)
    shift_new = min(solution.probability_of_none(unknowns.said), shift)
    chances = Chances(candidates, new_theme, 1 - shift, shift - shift_new, shift_new)
    if unknowns.orders:
        chances = _with_commands(chances, [marginals[atom] for atom in unknowns.orders], situation)
    return chances._replace(candidates=likeliest_first(chances.candidates))


def _with_commands(chances: Chances, orders: Sequence[float], situation: Situation) -> Chances:
    """Add the next order's command to the themes. Its chance is that of being ordered."""
    themes = [Theme(TASK, each.name) for each in situation.orders.commands.values()]
    last, said = situation.last.themes, situation.history.memory.themes
    ordered, commands = dict.fromkeys(CHANGES, 0.0), []
    for theme, chance in zip(themes, orders, strict=False):
        ordered[change := change_of([theme], last, said)] += chance
        commands.append(Candidate(theme, change, chance))
    others = (each for each in chances.candidates if not situation.orders.has(each.theme))
    shift = (1 - chances.continuation) * (1 - ordered[CONTINUATION])
    shift_new = chances.shift_new * (1 - ordered[CONTINUATION] - ordered[SHIFT_OLD])
    return Chances(
        [*others, *commands],
        1 - (1 - chances.new_theme) * (1 - ordered[SHIFT_NEW]),
        1 - shift,
        max(shift - shift_new, 0.0),
        shift_new,
    )


def likeliest_first(candidates: list[Candidate]) -> list[Candidate]:
    # Rounded, so that equal chances stay in order of recency on every machine.
    return sorted(candidates, key=lambda candidate: -round(candidate.probability * 1e12))
