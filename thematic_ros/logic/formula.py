"""First-order formulas, reduced to the four forms that the grounder needs."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Variable:
    name: str


Argument = Variable | str  # a string is a constant


@dataclass(frozen=True)
class Atom:
    predicate: str
    arguments: tuple[Argument, ...]
    is_evidence: bool = field(default=False, compare=False)  # as its predicate says


@dataclass(frozen=True)
class Equal:
    left: Argument
    right: Argument


@dataclass(frozen=True)
class Not:
    part: "Formula"


@dataclass(frozen=True)
class All:
    """True if, for some value of `exists`, every part is. Without variables, a conjunction."""

    parts: tuple["Formula", ...]
    exists: tuple[Variable, ...] = ()


Formula = Atom | Equal | Not | All


def negation(formula: Formula) -> Formula:
    return formula.part if isinstance(formula, Not) else Not(formula)


def conjuncts(formula: Formula) -> tuple[Formula, ...]:
    return formula.parts if isinstance(formula, All) and not formula.exists else (formula,)


def conjunction(*formulas: Formula) -> Formula:
    parts = tuple(part for formula in formulas for part in conjuncts(formula))
    return parts[0] if len(parts) == 1 else All(parts)


def implication(condition: Formula, result: Formula) -> Formula:
    return negation(conjunction(condition, negation(result)))


def free_variables(formula: Formula) -> list[Variable]:
    """Return the variables that no EXIST binds, in the order written."""
    if isinstance(formula, Not):
        return free_variables(formula.part)
    if isinstance(formula, All):
        inner = (variable for part in formula.parts for variable in free_variables(part))
        return [variable for variable in dict.fromkeys(inner) if variable not in formula.exists]
    arguments = formula.arguments if isinstance(formula, Atom) else (formula.left, formula.right)
    return [argument for argument in dict.fromkeys(arguments) if isinstance(argument, Variable)]


@dataclass(frozen=True)
class Predicate:
    name: str
    types: tuple[str, ...]
    exclusive: tuple[int, ...] = ()  # the positions marked !, which take exactly one value
    is_evidence: bool = False  # none of its atoms is ever unknown, so grounding it is quicker


@dataclass(frozen=True)
class ParsedFormula:
    text: str
    formula: Formula
    types: dict[Variable, str]
    per_constant: tuple[Variable, ...]  # the variables marked +, in the order written
    atoms: tuple[Atom, ...]


def atom_text(predicate: str, constants: tuple[str, ...]) -> str:
    return f"{predicate}({','.join(constants)})"
