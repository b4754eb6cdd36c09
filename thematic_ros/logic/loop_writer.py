"""Writes the source of a join: nested loops over the evidence, and tests.

The source holds only numbered names. Every predicate, type, constant and weight is passed in as a
value, so nothing that a user wrote is run, and rules of one form share their code.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from sys import intern
from typing import cast

from thematic_ros.errors import InputError
from thematic_ros.logic.formula import (
    All,
    Argument,
    Atom,
    Equal,
    Formula,
    Not,
    Variable,
    free_variables,
)
from thematic_ros.logic.network import Network, too_many_steps
from thematic_ros.logic.world import Constants, Term, World

MAX_LOOPS = 16  # Python nests at most 20
MAX_INDENT = 90  # and indents at most 100 times

Groundings = list[tuple[Term, Constants]]
Join = Callable[[World, Network], Groundings]


class LoopWriter:
    """Methods that open a loop or a test return the indentation depth of the code inside it."""

    def __init__(self, types: dict[Variable, str]) -> None:
        self._types = types
        self._names: dict[Variable, str] = {}
        self._relations: dict[str, str] = {}
        self._count = self._loops = 0
        self._values: dict[str, object] = {}
        self._lines: list[str] = []
        self.lookups: list[str] = []

    def function(self, parts: Sequence[Formula]) -> Join:
        """Compile the join. It returns at a predicate with no rows, before reading any other."""
        head, unread = ["facts, rows = world.facts, []"], dict(self._relations)
        for atom in (part for part in parts if isinstance(part, Atom)):
            name = self._relation(atom)
            if unread.pop(atom.predicate, None):
                head.append(f"if not ({name} := facts[{self.value(atom.predicate)}]): return rows")
            if not free_variables(atom):
                head.append(f"if {self.tuple_of(atom.arguments)} not in {name}: return rows")
        head += [f"{name} = facts[{self.value(of)}]" for of, name in unread.items()]
        head += ["steps = network.steps_left", *self.lookups]
        body = [*head, *self._lines, "network.steps_left = steps", "return rows"]
        signature = f"def join({', '.join([*self._values, 'world', 'network'])}):"
        return partial(_compiled("\n    ".join([signature, *body])), *self._values.values())

    def line(self, depth: int, code: str) -> None:
        if depth > MAX_INDENT:
            raise InputError("the formula is too deeply nested to ground")
        self._lines.append("    " * (depth - 1) + code)

    def conjunction(
        self,
        parts: Sequence[Formula],
        variables: Sequence[Variable],
        outer: set[Variable],
        depth: int,
    ) -> tuple[int, str]:
        """Bind the variables and test the parts; also return the expression for the term."""
        waiting, bound, terms = list(parts), set(outer), []
        while True:
            for part in [p for p in waiting if bound.issuperset(free_variables(p))]:
                waiting.remove(part)
                depth, term = self._test(part, bound, depth)
                terms.append(term)
            unbound = [variable for variable in variables if variable not in bound]
            if not unbound:
                return depth, " + ".join(filter(None, terms)) or "()"
            atoms = [part for part in waiting if isinstance(part, Atom)]
            if atoms:
                atom = _next_to_scan(atoms, bound)
                waiting.remove(atom)
                depth, term = self._scan(atom, bound, depth)
                terms.append(term)
            else:
                depth = self.loop(depth, self.argument(unbound[0]), self.domain(unbound[0]), "")
                bound.add(unbound[0])

    def matching(self, atom: Atom, bound: set[Variable], depth: int) -> str:
        """Name the rows that agree with an atom's constants and bound variables."""
        known = _known(atom, bound)
        if not known:
            return self._relation(atom)
        source, given = self._fresh("rows"), [atom.arguments[at] for at in known]
        key = self.tuple_of(given) if given[1:] else self.argument(given[0])
        index = self._lookup(f"world.index({self.value(atom.predicate)}, {known})")
        self.line(depth, f"{source} = {index}.get({key}, EMPTY)")
        return source

    def _scan(self, atom: Atom, bound: set[Variable], depth: int) -> tuple[int, str]:
        """Loop over an atom's rows, which binds its variables."""
        # The outermost loop runs once, so an index would not pay.
        known = _known(atom, bound) if self._loops else ()
        source = self.matching(atom, bound, depth) if known else self._relation(atom)
        targets, checks = [], []
        for at, argument in enumerate(atom.arguments):
            if isinstance(argument, Variable) and argument not in bound:
                targets.append(self.argument(argument))
                bound.add(argument)
            else:
                targets.append(self._fresh("other"))
                if at not in known:
                    checks.append(f"{targets[-1]} == {self.argument(argument)}")
        row, term = f"({', '.join(targets)},)", "" if atom.is_evidence else self._fresh("term")
        if term:
            depth = self.loop(depth, f"{row}, {term}", source, ".items()")
        else:
            depth = self.loop(depth, row, source, "")
        return (self.only_if(depth, " and ".join(checks)) if checks else depth), term

    def _test(self, part: Formula, bound: set[Variable], depth: int) -> tuple[int, str]:
        """Go on only if a part whose variables are all bound can be true."""
        negated = isinstance(part, Not)
        inner = part.part if isinstance(part, Not) else part
        term = self._fresh("term")
        if isinstance(inner, Equal):
            left, right = self.argument(inner.left), self.argument(inner.right)
            return self.only_if(depth, f"{left} {'!=' if negated else '=='} {right}"), ""
        if isinstance(inner, Atom) and inner.is_evidence:
            row, rows = self.tuple_of(inner.arguments), self._relation(inner)
            return self.only_if(depth, f"{row} {'not in' if negated else 'in'} {rows}"), ""
        if isinstance(inner, Atom):
            found = f"{self._relation(inner)}.get({self.tuple_of(inner.arguments)})"
            self.line(depth, f"{term} = {found}")
            if negated:
                depth = self.only_if(depth, f"{term} or {term} is None")
                self.line(depth, f"{term} = (-{term}[0],) if {term} else ()")
                return depth, term
        else:
            assert isinstance(inner, All)
            ways, loops = self._fresh("ways"), self._loops
            self.line(depth, f"{ways} = []")
            inner_depth, way = self.conjunction(inner.parts, inner.exists, bound, depth)
            self.line(inner_depth, f"{ways}.append({way})")
            self.line(depth, f"{term} = network.{'none_of' if negated else 'any_of'}({ways})")
            self._loops = loops
        return self.only_if(depth, f"{term} is not None"), term

    def loop(self, depth: int, target: str, collection: str, method: str) -> int:
        self._loops += 1
        if self._loops > MAX_LOOPS:
            raise InputError(f"more nested variables than the limit of {MAX_LOOPS}")
        self.line(depth, f"if (steps := steps - len({collection})) < 0: raise too_many_steps()")
        self.line(depth, f"for {target} in {collection}{method}:")
        return depth + 1

    def only_if(self, depth: int, condition: str) -> int:
        self.line(depth, f"if {condition}:")
        return depth + 1

    def domain(self, variable: Variable) -> str:
        return self._lookup(f"world.domains[{self.value(self._types[variable])}]")

    def tuple_of(self, arguments: Iterable[Argument]) -> str:
        return "(" + "".join(self.argument(argument) + ", " for argument in arguments) + ")"

    def argument(self, argument: Argument) -> str:
        if isinstance(argument, str):
            return self.value(argument)
        return self._names.setdefault(argument, self._fresh("variable"))

    def value(self, value: object) -> str:
        name = self._fresh("value")
        self._values[name] = intern(str(value)) if isinstance(value, str) else value
        return name

    def _relation(self, atom: Atom) -> str:
        return self._relations.setdefault(atom.predicate, self._fresh("relation"))

    def _lookup(self, expression: str) -> str:
        name = self._fresh("table")
        self.lookups.append(f"{name} = {expression}")
        return name

    def _fresh(self, kind: str) -> str:
        self._count += 1
        return f"{kind}{self._count}"


@lru_cache(maxsize=256)
def _compiled(source: str) -> Callable[..., Groundings]:
    names: dict[str, object] = {"EMPTY": {}, "too_many_steps": too_many_steps}
    exec(compile(source, "<join>", "exec"), names)
    return cast(Callable[..., Groundings], names["join"])


def _next_to_scan(atoms: Sequence[Atom], bound: set[Variable]) -> Atom:
    """Prefer an atom that binds more variables, such as `age(f,a)` over `earlier(f)`.

    The other atom is then a plain test, and needs no index.
    """
    first = max(atoms, key=lambda a: (not bound.isdisjoint(free_variables(a)), a.is_evidence))
    own = set(free_variables(first))
    return next((atom for atom in atoms if own < set(free_variables(atom))), first)


def _known(atom: Atom, bound: set[Variable]) -> tuple[int, ...]:
    return tuple(at for at, a in enumerate(atom.arguments) if a in bound or isinstance(a, str))
