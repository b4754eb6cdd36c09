"""A weighted or hard formula, ready to be grounded."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from sys import intern

from thematic_ros.logic.formula import (
    Formula,
    Not,
    ParsedFormula,
    Variable,
    conjuncts,
    free_variables,
    negation,
)
from thematic_ros.logic.join import Adder, compile_adder, compile_join
from thematic_ros.logic.loop_writer import Join
from thematic_ros.logic.world import Constants

MAX_WEIGHT = 1e6


@dataclass(frozen=True, eq=False)
class Rule:
    """`weights` has one entry for each value of the + variables; `weight` serves the rest."""

    name: str
    parsed: ParsedFormula
    weight: float = 0.0
    weights: Mapping[Constants, float] = field(default_factory=dict)
    hard: bool = False
    place: str = ""  # file and line

    @property
    def described(self) -> str:
        return f"{self.place}: rule {self.name!r}" if self.place else f"rule {self.name!r}"

    @cached_property
    def sign(self) -> float:
        """A clause is grounded as the conjunction that breaks it, with the opposite weight."""
        return -1.0 if isinstance(self.parsed.formula, Not) else 1.0

    @cached_property
    def joins(self) -> tuple[Join, ...]:
        """A soft rule's one join, or a join for each way of breaking a hard rule."""
        if not self.hard:
            return (self.join_reporting(self.parsed.per_constant),)
        broken = [negation(part) for part in conjuncts(self.parsed.formula)]
        return tuple(
            compile_join(conjuncts(way), free_variables(way), self.parsed.types, ())
            for way in broken
        )

    @cached_property
    def adder(self) -> Adder:
        """Adds a soft rule's groundings to a network."""
        # Interned, so that a lookup compares addresses and not characters.
        weights = {
            tuple(map(intern, map(str, key))): self.sign * each
            for key, each in self.weights.items()
        }
        return compile_adder(
            *self._weighed, self.parsed.per_constant, weights, self.sign * self.weight
        )

    @cached_property
    def unshared_types(self) -> set[str]:
        """Types that only some of a hard rule's joins range over. If one is empty, none applies."""
        formula = self.parsed.formula
        return {
            self.parsed.types[variable]
            for part in conjuncts(formula)
            for variable in set(free_variables(formula)).difference(free_variables(part))
        }

    def compiled(self) -> "Rule":
        """Compile now, so that a formula past the compiler's limits is refused as it loads."""
        _ = self.joins if self.hard else self.adder
        return self

    def join_reporting(self, variables: tuple[Variable, ...]) -> Join:
        return compile_join(*self._weighed, variables)

    @property
    def _weighed(self) -> tuple[tuple[Formula, ...], list[Variable], dict[Variable, str]]:
        formula = self.parsed.formula
        parts = conjuncts(formula.part if isinstance(formula, Not) else formula)
        return parts, free_variables(formula), self.parsed.types
