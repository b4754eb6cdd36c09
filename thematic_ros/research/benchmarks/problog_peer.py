"""Puts a Markov logic query to ProbLog, as a peer to time and check the engine against.

A weight becomes a chance of being excused: a world in which a penalised conjunction holds is
kept with probability exp(-penalty), and the program is conditioned on every such world being kept.
"""

from collections.abc import Iterator, Sequence
from math import exp

from thematic_ros.errors import InputError
from thematic_ros.libraries import pip_command
from thematic_ros.logic import (
    Argument,
    Atom,
    Equal,
    Formula,
    Network,
    Not,
    Rule,
    Variable,
    World,
    conjuncts,
    free_variables,
)


def marginals_by_problog(program: str) -> list[float]:
    """Return the probabilities of the unknown atoms, in order."""
    try:
        import pysdd  # noqa: F401  Without it, ProbLog falls back to a slower compiler.
        from problog.program import PrologString
        from problog.sdd_formula import SDD
    except ImportError:
        raise InputError(
            f"ProbLog is not installed; run `{pip_command('problog', 'PySDD')}`"
        ) from None
    answers = SDD.create_from(PrologString(program)).evaluate()
    return [answers[atom] for atom in sorted(answers, key=lambda atom: int(atom.args[0]))]


def first_order_program(rules: Sequence[Rule], world: World) -> str:
    """Write rules and evidence for ProbLog to ground. Each rule is a clause of positive weight."""
    lines = [*_unknowns(len(world.atoms))]
    for predicate, rows in world.facts.items():
        for row, term in rows.items():
            lines.append(
                _goal(Atom(predicate, row)) + (f" :- open_atom({term[0]})." if term else ".")
            )
    unranged = set()
    for number, rule in enumerate(rules):
        clause = rule.parsed.formula
        assert isinstance(clause, Not)
        parts, variables = conjuncts(clause.part), free_variables(clause)
        atoms = [part for part in parts if isinstance(part, Atom)]
        loose = [v for v in variables if not any(v in atom.arguments for atom in atoms)]
        unranged |= {rule.parsed.types[variable] for variable in loose}
        excuse = f"excused{number}({','.join(map(_argument, variables))})"
        body = [
            *map(_goal, atoms),
            *(f"domain({rule.parsed.types[variable]},{_argument(variable)})" for variable in loose),
            *(_goal(part) for part in parts if not isinstance(part, Atom)),
        ]
        lines += [f"{exp(-rule.weight)!r}::{excuse}.", f"lost :- {', '.join(body)}, \\+{excuse}."]
    for name in sorted(unranged):
        lines += [f"domain({name},{_argument(constant)})." for constant in world.domains[name]]
    used = {atom.predicate: atom for rule in rules for atom in rule.parsed.atoms}
    lines += [f"{_goal(atom)} :- fail." for name, atom in used.items() if not world.facts[name]]
    return "\n".join(lines)


def ground_program(network: Network) -> str:
    """Write a network that this engine has already grounded and merged: soft terms only."""
    lines = [*_unknowns(network.size)]
    for number, (term, weight) in enumerate(network.weights.items()):
        body = ", ".join(("" if lit > 0 else "\\+") + f"open_atom({abs(lit)})" for lit in term)
        penalised = body if weight < 0 else f"\\+({body})"
        lines.append(f"{exp(-abs(weight))!r}::excused{number}.")
        lines.append(f"lost :- {penalised}, \\+excused{number}.")
    return "\n".join(lines)


def _unknowns(count: int) -> Iterator[str]:
    for atom in range(1, count + 1):
        yield f"0.5::open_atom({atom}). query(open_atom({atom}))."
    yield "evidence(lost, false)."


def _goal(formula: Formula) -> str:
    if isinstance(formula, Atom):
        return f"{formula.predicate}({','.join(map(_argument, formula.arguments))})"
    if isinstance(formula, Equal):
        return f"{_argument(formula.left)} = {_argument(formula.right)}"
    if isinstance(formula, Not):
        return f"\\+({_goal(formula.part)})"
    return ", ".join(map(_goal, formula.parts))


def _argument(argument: Argument) -> str:
    if isinstance(argument, Variable):
        return "V" + argument.name.replace("'", "_")
    return f"'{argument}'"
