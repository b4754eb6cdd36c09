"""Training examples, grounded once so that any weights can be tried on them."""

from collections.abc import Container, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from thematic_ros.logic.grounding import forbid, too_large
from thematic_ros.logic.network import ContradictionError, Network, Shape, TooLargeError
from thematic_ros.logic.rule import Rule
from thematic_ros.logic.world import Constants, Term, World


class Example(NamedTuple):
    """Entry i says that weight `columns[i]` is added `signs[i]` times to slot `slots[i]`."""

    shape: Shape
    slots: NDArray[np.int32]
    columns: NDArray[np.int32]
    signs: NDArray[np.int8]
    observed: NDArray[np.bool_]  # the truth of each slot's atom or term
    importance: float = 1.0  # how many times it counts


class ExampleMaker:
    """Numbers weights as it meets them: one for a rule, or for each value of its + variables."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = rules
        self.parameters: list[tuple[Rule, Constants]] = []
        self._columns: list[dict[Constants, int]] = [{} for _ in rules]
        self._shapes: dict[Shape, Shape] = {}

    def example(self, world: World, true_atoms: Container[int]) -> Example:
        """Raise ContradictionError if what was observed breaks a hard rule."""
        network = Network(world)
        hard_terms: list[tuple[Rule, list[Term]]] = []
        couplings: dict[Term, int] = {}
        slots, columns, signs = [], [], []
        for rule, known in zip(self.rules, self._columns, strict=True):
            try:
                if rule.hard:
                    before = len(network.forbidden)
                    forbid(rule, world, network)
                    hard_terms.append((rule, network.forbidden[before:]))
                    continue
                rows = rule.joins[0](world, network)
            except TooLargeError as error:
                raise too_large(rule, error) from None
            sign = int(rule.sign)
            for term, constants in rows:
                if not term:
                    continue
                if constants not in known:
                    known[constants] = len(self.parameters)
                    self.parameters.append((rule, constants))
                columns.append(known[constants])
                if len(term) == 1:
                    slots.append(abs(term[0]))
                    signs.append(sign if term[0] > 0 else -sign)
                else:  # numbered below zero until the number of gates is known
                    slots.append(-couplings.setdefault(term, len(couplings) + 1))
                    signs.append(sign)

        truth = [False, *(atom in true_atoms for atom in range(1, len(world.atoms) + 1))]

        def holds(term: Term) -> bool:
            return all(truth[abs(literal)] == (literal > 0) for literal in term)

        for inputs in network.gates:
            truth.append(holds(inputs))
        for rule, terms in hard_terms:
            if any(map(holds, terms)):
                raise ContradictionError(f"{rule.described}: the data break this hard rule")
        for block in world.blocks:
            if sum(truth[atom] for atom in block) != 1:
                predicate = world.atoms[block[0] - 1][0]
                raise ContradictionError(f"the data must give {predicate} exactly one value")
        shape = network.shape(tuple(couplings))
        numbered = np.array(slots, np.int32)
        return Example(
            self._shapes.setdefault(shape, shape),
            np.where(numbered > 0, numbered, network.size - numbered).astype(np.int32),
            np.array(columns, np.int32),
            np.array(signs, np.int8),
            np.array(truth + [holds(term) for term in couplings]),
        )
