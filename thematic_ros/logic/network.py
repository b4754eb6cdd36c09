"""A ground Markov network: weighted conjunctions of literals."""

from typing import NamedTuple

from thematic_ros.errors import InputError
from thematic_ros.logic.world import TRUE, Term, World

MAX_STEPS = 1_000_000
MAX_TERMS = 100_000


class TooLargeError(InputError):
    """Exact inference would take too long. `atoms` are those that are too tightly coupled."""

    def __init__(self, message: str, atoms: frozenset[int] = frozenset()) -> None:
        super().__init__(message)
        self.atoms = atoms


def too_many_steps() -> TooLargeError:
    return TooLargeError(f"grounding takes more than the limit of {MAX_STEPS:,} steps")


class ContradictionError(InputError):
    """No world satisfies the hard rules."""


class Shape(NamedTuple):
    """A network without its weights."""

    size: int
    couplings: tuple[Term, ...]  # the weighted terms with more than one literal
    forbidden: tuple[Term, ...]
    gates: tuple[tuple[Term, int], ...]
    blocks: tuple[tuple[int, ...], ...]


class Network:
    """A world's score is the sum of the weights of its true terms; none has a forbidden term.

    A subformula that is not a literal becomes a gate: a further atom that equals a conjunction.
    """

    __slots__ = ("blocks", "forbidden", "gates", "size", "steps_left", "weights")

    def __init__(self, world: World) -> None:
        self.size = len(world.atoms)  # atoms, gates included
        self.blocks = tuple(world.blocks)
        self.weights: dict[Term, float] = {}
        self.forbidden: list[Term] = []
        self.gates: dict[Term, int] = {}  # a gate's inputs are numbered before it
        self.steps_left = MAX_STEPS

    def shape(self, couplings: tuple[Term, ...]) -> Shape:
        gates = tuple(self.gates.items())
        return Shape(self.size, couplings, tuple(self.forbidden), gates, self.blocks)

    def any_of(self, terms: list[Term]) -> Term | None:
        """Return a term that holds when one of these does, or None if that is never."""
        if len(terms) <= 1:
            return terms[0] if terms else None
        none = self.none_of(terms)
        return TRUE if none is None else (-none[0],)

    def none_of(self, terms: list[Term]) -> Term | None:
        """Return a term that holds when none of these does, or None if that is never."""
        if TRUE in terms:
            return None
        if not terms:
            return TRUE
        negated = [-term[0] if len(term) == 1 else -self._literal(term) for term in terms]
        return (self._literal(tuple(negated)),)

    def _literal(self, term: Term) -> int:
        inputs = tuple(sorted(set(term)))
        if len(inputs) == 1:
            return inputs[0]
        if inputs not in self.gates:
            self.size += 1
            self.gates[inputs] = self.size
        return self.gates[inputs]


def simplified(term: Term) -> Term | None:
    """Drop repeated literals. Return None for a term that contradicts itself."""
    literals = set(term)
    return tuple(sorted(literals)) if len(set(map(abs, literals))) == len(literals) else None
