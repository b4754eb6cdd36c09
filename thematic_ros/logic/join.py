"""Compiles a conjunction to a Python function that joins it on the evidence.

For `age(f,+a) ^ !themeIn(Next,f)` the function is, in effect:

    for f, a in facts["age"]:
        term = facts["themeIn"].get(("Next", f))
        ...
        rows.append((negated(term), (a,)))

Compiled loops are several times faster than walking the formula.
"""

from collections.abc import Callable, Mapping, Sequence

from thematic_ros.logic.formula import Atom, Formula, Not, Variable, free_variables
from thematic_ros.logic.loop_writer import Join, LoopWriter
from thematic_ros.logic.network import Network
from thematic_ros.logic.world import Constants, World

Adder = Callable[[World, Network], object]


def compile_join(
    parts: Sequence[Formula],
    variables: Sequence[Variable],
    types: dict[Variable, str],
    reported: Sequence[Variable],
) -> Join:
    """Return a function that lists the groundings that the evidence does not make false.

    Each is the term that remains, and the values of the `reported` variables.
    """
    writer = LoopWriter(types)
    depth, term = writer.conjunction(parts, variables, set(), 1)
    writer.line(depth, f"rows.append(({term}, {writer.tuple_of(reported)}))")
    return writer.function(parts)


def compile_adder(
    parts: Sequence[Formula],
    variables: Sequence[Variable],
    types: dict[Variable, str],
    reported: Sequence[Variable],
    weights: Mapping[Constants, float],
    default: float,
) -> Adder:
    """Return a function that adds each grounding's weight to the network, without listing them."""
    writer = LoopWriter(types)
    weight = writer.value(default)
    if weights and len(reported) == 1:  # a string hashes faster than a tuple
        by_constant = {constant: each for (constant,), each in weights.items()}
        weight = f"{writer.value(by_constant.get)}({writer.argument(reported[0])}, {weight})"
    elif weights:
        weight = f"{writer.value(weights.get)}({writer.tuple_of(reported)}, {weight})"

    def add(depth: int, term: str, times: str = "") -> None:
        writer.line(depth, f"if term := {term}:")
        writer.line(depth + 1, f"sums[term] = sum_of(term, 0.0) + {weight}{times}")

    writer.lookups.append("sums = network.weights; sum_of = sums.get")
    counted = _countable(parts, [variable for variable in variables if variable not in reported])
    if counted is None:
        add(*writer.conjunction(parts, variables, set(), 1))
        return writer.function(parts)
    variable, atom = counted
    others = [each for each in variables if each != variable]
    depth, term = writer.conjunction([p for p in parts if p != Not(atom)], others, set(), 1)
    source = writer.matching(atom, set(others), depth)
    add(depth, term, f" * (len({writer.domain(variable)}) - len({source}))")
    depth = writer.loop(depth, "unknown", source, ".values()")
    add(writer.only_if(depth, "unknown"), f"{term} + (-unknown[0],)")
    return writer.function(parts)


def _countable(
    parts: Sequence[Formula], variables: Sequence[Variable]
) -> tuple[Variable, Atom] | None:
    """Find a variable that stands once, in a negated atom.

    Every value that the atom has no row for gives the same term, so those are only counted.
    """
    for variable in variables:
        part, *more = [part for part in parts if variable in free_variables(part)]
        atom = part.part if isinstance(part, Not) else None
        if isinstance(atom, Atom) and not more and atom.arguments.count(variable) == 1:
            return variable, atom
    return None
