"""Which rules fired for each candidate, on what evidence, and how far each moved it."""

from collections.abc import Container, Iterable, Iterator
from copy import copy
from operator import itemgetter
from typing import NamedTuple
from weakref import WeakKeyDictionary

from thematic_ros.dialogue import TASK, Theme
from thematic_ros.logic import (
    MAX_STEPS,
    TRUE,
    Atom,
    Constants,
    Join,
    Network,
    Rule,
    Term,
    Variable,
    World,
    atom_text,
    free_variables,
    ground,
    solve,
)
from thematic_ros.prediction.evidence import PREDICATES
from thematic_ros.prediction.model import Model, chances_of
from thematic_ros.prediction.situation import Situation
from thematic_ros.prediction.world import world_of

SMALLEST_SHIFT = 0.005
MAX_FACTS = 6

# The positions at which a constant of type utt is an utterance, and not a theme.
_UTTERANCES = {
    "precede": (0, 1),
    **dict.fromkeys(["themeIn", "utterance"], (0,)),
    **dict.fromkeys(["actIn", "questionIn", "answerIn", "ackIn", "pauseIn"], (1,)),
}
# Compiled once for each rule: its variables, those marked + first, and the join that reports them.
_REPORTING: WeakKeyDictionary[Rule, tuple[tuple[Variable, ...], Join]] = WeakKeyDictionary()


class Reason(NamedTuple):
    rule: str
    about: str
    shift: float  # the probability, less what it would be without this rule
    evidence: tuple[str, ...]  # the facts on which it fired
    direct: bool  # it fired on this theme, and not only on its rivals or on the change


class Explanation(NamedTuple):
    theme: Theme | None  # None: a new theme
    probability: float
    reasons: tuple[Reason, ...]  # the largest shift first


def explain(
    model: Model,
    situation: Situation,
    top: int | None = None,
    *,
    also: Container[Theme | None] = (),
    max_reasons: int | None = None,
) -> list[Explanation]:
    """Explain the `top` likeliest outcomes, and those in `also`.

    Rules interact, so their shifts do not add up.
    """
    world, unknowns = world_of(situation, model.predicates)
    atoms: dict[Theme | None, int] = dict(zip(situation.constants, unknowns.said, strict=False))
    atoms |= zip(situation.guesses.values(), unknowns.guesses, strict=False)
    orders = situation.orders
    atoms = {t: a for t, a in atoms.items() if not (unknowns.orders and t and orders.has(t))}
    atoms |= zip(
        (Theme(TASK, c.name) for c in orders.commands.values()), unknowns.orders, strict=False
    )
    atoms[None] = unknowns.new

    def chances(network: Network, themes: Iterable[Theme | None]) -> dict[Theme | None, float]:
        solution, found = solve(network), {}
        marginals = solution.marginals
        for theme in themes:
            given = marginals[unknowns.new] if atoms[theme] in unknowns.guesses else 1.0
            found[theme] = min(marginals[atoms[theme]] * given, 1.0)
        if unknowns.orders and None in found:  # a command that has not been given is new too
            found[None] = chances_of(solution, unknowns, situation).new_theme
        return found

    network = ground(model.rules, world)
    full = chances(network, atoms)
    ranked = sorted(full, key=lambda theme: -round(full[theme], 12))
    chosen = [t for rank, t in enumerate(ranked) if top is None or rank < top or t in also]
    shifts: dict[Theme | None, list[tuple[Rule, float]]] = {theme: [] for theme in chosen}
    for rule, without in _without_each(model.rules, world, network):
        for theme, chance in chances(without, chosen).items():
            if abs(shift := full[theme] - chance) >= SMALLEST_SHIFT:
                shifts[theme].append((rule, shift))
    finder = _FactFinder(world, network, _names(situation))

    def reasons(theme: Theme | None) -> Iterator[Reason]:
        for rule, shift in sorted(shifts[theme], key=lambda each: -abs(each[1]))[:max_reasons]:
            about = model.notes[rule.name].about if rule.name in model.notes else ""
            yield Reason(rule.name, about, shift, *finder.evidence(rule, atoms[theme]))

    return [Explanation(theme, full[theme], tuple(reasons(theme))) for theme in chosen]


def _without_each(
    rules: Iterable[Rule], world: World, network: Network
) -> Iterator[tuple[Rule, Network]]:
    """Yield each soft rule that fired, and the network without its weights."""
    without = copy(network)
    for rule in rules:
        without.weights, without.steps_left = {}, MAX_STEPS
        if not rule.hard:
            rule.adder(world, without)
        if own := without.weights:
            without.weights = network.weights | {t: network.weights[t] - w for t, w in own.items()}
            yield rule, without


class _FactFinder:
    """Finds the facts on which a rule fired. Wording them is slow, so it is done last."""

    def __init__(self, world: World, network: Network, names: dict[str, str]) -> None:
        self._world, self._network, self._names = world, network, names
        self._firings: dict[Rule, list[tuple[Term, Constants]]] = {}
        self._evidence: dict[tuple[Rule, int], tuple[str, ...]] = {}

    def evidence(self, rule: Rule, atom: int) -> tuple[tuple[str, ...], bool]:
        """Prefer the groundings that hold this theme's atom; others reach it through the change."""
        if rule not in self._firings:
            self._firings[rule] = self._heaviest_first(rule)
        direct = [row for row in self._firings[rule] if atom in row[0] or -atom in row[0]]
        key = (rule, atom if direct else 0)
        if key not in self._evidence:
            self._evidence[key] = self._facts(rule, direct or self._firings[rule])
        return self._evidence[key], bool(direct)

    def _heaviest_first(self, rule: Rule) -> list[tuple[Term, Constants]]:
        if rule not in _REPORTING:
            plus = rule.parsed.per_constant
            variables = tuple(dict.fromkeys([*plus, *free_variables(rule.parsed.formula)]))
            _REPORTING[rule] = variables, rule.join_reporting(variables)
        self._network.steps_left, width = MAX_STEPS, len(rule.parsed.per_constant)
        weighed = [
            (abs(weight), row)
            for row in _REPORTING[rule][1](self._world, self._network)
            if row[0] and (weight := rule.weights.get(row[1][:width], rule.weight))
        ]
        return [row for _, row in sorted(weighed, key=itemgetter(0), reverse=True)]

    def _facts(self, rule: Rule, firings: list[tuple[Term, Constants]]) -> tuple[str, ...]:
        facts: dict[str, None] = {}
        for _, values in firings:
            bound = dict(zip(_REPORTING[rule][0], values, strict=True))
            for atom in rule.parsed.atoms:
                if fact := _fact(atom, bound, self._world, self._names):
                    facts[fact] = None
            if len(facts) >= MAX_FACTS:
                break
        return tuple(facts)[:MAX_FACTS]


def _fact(atom: Atom, bound: dict[Variable, str], world: World, names: dict[str, str]) -> str:
    """Return an atom as text if it is known to be true."""
    row = tuple(bound.get(a, "") if isinstance(a, Variable) else a for a in atom.arguments)
    if world.facts[atom.predicate].get(row) != TRUE:
        return ""
    types = PREDICATES[atom.predicate].types
    utterances = _UTTERANCES.get(atom.predicate, ())
    shown = [
        names.get(value, value)
        if kind in ("utt", "order") and at not in utterances
        else names.get(f"turn {value}", value)
        for at, (value, kind) in enumerate(zip(row, types, strict=True))
    ]
    return atom_text(atom.predicate, tuple(shown)) if row else atom.predicate


def _names(situation: Situation) -> dict[str, str]:
    """A constant stands for both an utterance and the first theme that it introduced."""
    themes = {f: theme for theme, f in situation.constants.items()} | situation.guesses
    names = {f: theme.name or f"{theme.kind} {theme.id}".strip() for f, theme in themes.items()}
    names |= {constant: each.name for constant, each in situation.orders.commands.items()}
    return names | {f"turn u{turn.number}": turn.utterance.id for turn in situation.window}
