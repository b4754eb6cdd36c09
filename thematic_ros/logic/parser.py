"""Parses and type-checks a formula in Alchemy's syntax."""

import re
from collections.abc import Callable, Mapping

from thematic_ros.errors import InputError, shown, suggestion
from thematic_ros.logic.formula import (
    All,
    Argument,
    Atom,
    Equal,
    Formula,
    ParsedFormula,
    Predicate,
    Variable,
    conjunction,
    conjuncts,
    implication,
    negation,
)

MAX_LENGTH = 4_000
MAX_DEPTH = 20
MAX_ATOMS = 64
MAX_EQUIVALENCES = 4  # each doubles the formula that is grounded

_TOKEN = re.compile(r'<=>|=>|!=|"[^"]*"|\w+(?:-\w+)*|\S')
_NAME = re.compile(r"\w")
_FOREIGN = {
    **dict.fromkeys(["&", "and", "AND", "\N{LOGICAL AND}"], "^"),
    **dict.fromkeys(["|", "or", "OR", "V", "\N{LOGICAL OR}"], "v"),
    **dict.fromkeys(["~", "not", "NOT", "\N{NOT SIGN}"], "!"),
    **dict.fromkeys(["-", "\N{RIGHTWARDS ARROW}"], "=>"),
    **dict.fromkeys(["FORALL", "Forall", "forall"], "!(EXIST x !(...)), or leave x free"),
}


def parse_formula(
    text: str,
    predicates: Mapping[str, Predicate],
    constant: Callable[[str], str] = str,
) -> ParsedFormula:
    """Parse a formula. `constant` gives the spelling under which each constant is kept."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"the formula is longer than the limit of {MAX_LENGTH:,} characters")
    return _Parser(text, predicates, constant).parse()


class _Parser:
    """Recursive descent. From loosest to tightest: EXIST, <=>, =>, v, ^, !."""

    def __init__(
        self, text: str, predicates: Mapping[str, Predicate], constant: Callable[[str], str]
    ) -> None:
        self._text, self._predicates, self._constant = text, predicates, constant
        self._tokens = list(_TOKEN.finditer(text))
        self._at = self._depth = self._quantified = 0
        self._scope: dict[str, Variable] = {}
        self._types: dict[Variable, str] = {}
        self._per_constant: dict[Variable, None] = {}
        self._atoms: list[Atom] = []
        self._equalities: list[Equal] = []

    def parse(self) -> ParsedFormula:
        if sum(token[0] == "<=>" for token in self._tokens) > MAX_EQUIVALENCES:
            raise InputError(f"more than the limit of {MAX_EQUIVALENCES} uses of <=>")
        formula = self._equivalence()
        if self._peek():
            raise self._expected("^, v, =>, <=> or the end of the formula")
        self._type_equalities()
        return ParsedFormula(
            self._text, formula, self._types, tuple(self._per_constant), tuple(self._atoms)
        )

    def _equivalence(self) -> Formula:
        formula = self._implication()
        while self._take("<=>"):
            other = self._implication()
            formula = conjunction(implication(formula, other), implication(other, formula))
        return formula

    def _implication(self) -> Formula:
        formula = self._disjunction()
        if self._take("=>"):
            formula = implication(formula, self._disjunction())
            if (
                self._peek() == "=>"
            ):  # Alchemy groups these to the left, most logicians to the right
                raise self._expected("parentheses to say which => comes first")
        return formula

    def _disjunction(self) -> Formula:
        parts = [self._conjunction()]
        while self._take("v"):
            parts.append(self._conjunction())
        return negation(conjunction(*map(negation, parts))) if parts[1:] else parts[0]

    def _conjunction(self) -> Formula:
        parts = [self._unary()]
        while self._take("^"):
            parts.append(self._unary())
        return conjunction(*parts)

    def _unary(self) -> Formula:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise InputError(f"nested deeper than the limit of {MAX_DEPTH}")
        if self._take("!"):
            formula = negation(self._unary())
        elif self._take("("):
            formula = self._equivalence()
            self._require(")")
        elif self._peek().upper() == "EXIST" and self._peek() not in self._predicates:
            formula = self._existential()
        else:
            compared = self._peek(2 if self._peek() == "+" else 1) in ("=", "!=")
            formula = self._equality() if compared else self._atom()
            if len(self._atoms) + len(self._equalities) > MAX_ATOMS:
                raise InputError(f"more atoms than the limit of {MAX_ATOMS}")
        self._depth -= 1
        return formula

    def _existential(self) -> Formula:
        self._at += 1
        bound: dict[str, Variable] = {}
        while not bound or self._take(","):
            if not self._peek()[:1].islower():
                raise self._expected("a lower-case variable after EXIST")
            # Numbered, so that it differs from a namesake elsewhere in the formula.
            self._quantified += 1
            bound[self._peek()] = Variable(f"{self._peek()}'{self._quantified}")
            self._at += 1
        outer, self._scope = self._scope, self._scope | bound
        body = self._equivalence()
        self._scope = outer
        used = {a for equal in self._equalities for a in (equal.left, equal.right)} | {*self._types}
        for name, variable in bound.items():
            if variable not in used:
                raise InputError(f"EXIST names {shown(name)}, which its formula does not use")
        return All(conjuncts(body), tuple(bound.values()))

    def _equality(self) -> Formula:
        left = self._argument()
        negated = self._peek() == "!="
        self._at += 1
        equal = Equal(left, self._argument())
        self._equalities.append(equal)
        return negation(equal) if negated else equal

    def _atom(self) -> Atom:
        name = self._peek()
        if name not in self._predicates:
            if name in _FOREIGN or not _NAME.match(name):
                raise self._expected("a predicate, !, EXIST or (")
            hint = suggestion(name, self._predicates)
            raise InputError(f"unknown predicate {shown(name)}; {hint}")
        self._at += 1
        arguments: list[Argument] = []
        if self._take("(") and not self._take(")"):
            while not arguments or self._take(","):
                arguments.append(self._argument())
            self._require(")", "a comma or )")
        types = self._predicates[name].types
        if len(arguments) != len(types):
            raise InputError(
                f"expected {len(types)} argument(s) in {name}({','.join(types)}), "
                f"found {len(arguments)}"
            )
        for argument, type_name in zip(arguments, types, strict=True):
            self._assign_type(argument, type_name)
        self._atoms.append(Atom(name, tuple(arguments), self._predicates[name].is_evidence))
        return self._atoms[-1]

    def _argument(self) -> Argument:
        per_constant = self._take("+")
        token = self._peek()
        if token[:1].islower():
            self._at += 1
            if per_constant and token in self._scope:
                raise InputError(f"+{token} is bound by EXIST, so it cannot have its own weights")
            variable = self._scope.get(token, Variable(token))
            if per_constant:
                self._per_constant[variable] = None
            return variable
        if per_constant:
            raise self._expected("a lower-case variable after +")
        if not (_NAME.match(token) or (token.startswith('"') and len(token) > 1)):
            raise self._expected("a variable or a constant")
        self._at += 1
        return self._constant(token)

    def _assign_type(self, argument: Argument, type_name: str) -> None:
        if not isinstance(argument, Variable):
            return
        if self._types.setdefault(argument, type_name) != type_name:
            raise InputError(
                f"expected one type for {_written(argument)}, "
                f"found {self._types[argument]} and {type_name}"
            )

    def _type_equalities(self) -> None:
        sides = [(equal.left, equal.right) for equal in self._equalities]
        sides += [(right, left) for left, right in sides]
        for one, other in sides * len(self._equalities):
            if isinstance(one, Variable) and one in self._types:
                self._assign_type(other, self._types[one])
        for one, _ in sides:
            if isinstance(one, Variable) and one not in self._types:
                raise InputError(f"expected {_written(one)} in a predicate, to give it a type")

    def _peek(self, ahead: int = 0) -> str:
        at = self._at + ahead
        return self._tokens[at][0] if at < len(self._tokens) else ""

    def _take(self, token: str) -> bool:
        found = self._peek() == token
        self._at += found
        return found

    def _require(self, token: str, described: str = "") -> None:
        if not self._take(token):
            raise self._expected(described or token)

    def _expected(self, what: str) -> InputError:
        token = self._peek()
        if not token:
            return InputError(f"expected {what}, found the end of the formula")
        column = self._tokens[self._at].start() + 1
        hint = f"; write {_FOREIGN[token]}" if token in _FOREIGN else ""
        return InputError(f"expected {what}, found {shown(token)} at character {column}{hint}")


def _written(variable: Variable) -> str:
    return shown(variable.name.partition("'")[0])
