"""Reads Alchemy's files: an .mln model, .db evidence and a list of queries."""

import re
from collections.abc import Container, Iterator
from contextlib import contextmanager
from itertools import islice, product
from math import prod
from pathlib import Path

from thematic_ros.errors import InputError, shown, suggestion
from thematic_ros.files import MEGABYTE, read_text
from thematic_ros.logic.formula import Atom, Not, Predicate, Variable, atom_text
from thematic_ros.logic.inference import infer
from thematic_ros.logic.parser import parse_formula
from thematic_ros.logic.rule import MAX_WEIGHT, Rule
from thematic_ros.logic.world import Constants, World, relation

MAX_BYTES = 10 * MEGABYTE
MAX_RULES = 5_000
MAX_QUERIES = 50_000
MAX_DECLARED = 200_000  # constants
MAX_ARGUMENTS = 16

_COMMENT = re.compile(r'("[^"\n]*")|//[^\n]*|/\*.*?(\*/|\Z)', re.DOTALL)
_OPEN_DOMAIN = re.compile(r"\s*(\w+)\s*=\s*\{")
_DOMAIN = re.compile(_OPEN_DOMAIN.pattern + r"(.*)\}")
_LISTED = re.compile(r'(?:"[^"]*"|[^,])+')
_RANGE = re.compile(r"(\d{1,9})\s*,\s*\.\.\.\s*,\s*(\d{1,9})")
_DECLARATION = re.compile(r"(\w+)\s*(?:\(([\w\s,!]*)\))?")
_WEIGHT = re.compile(r"([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)(?:\s+|(?=[!(]))(.+)")

GroundAtom = tuple[str, Constants]


def infer_from_files(model: Path, evidence: Path, queries: Path) -> dict[str, float]:
    """Return each query atom's probability. An atom in neither file is false."""
    reader = _Reader()
    reader.read_model(model)
    known = reader.read_evidence(evidence)
    asked = reader.read_queries(queries)
    with _at(str(evidence)):
        world = reader.world(known, asked)
    marginals = infer(reader.rules, world).marginals

    def probability(predicate: str, constants: Constants) -> float:
        term = world.facts[predicate].get(constants)
        return min(marginals[term[0]], 1.0) if term else float(term is not None)

    return {atom_text(*atom): probability(*atom) for atom in asked}


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def _statements(path: Path) -> Iterator[tuple[str, str, str]]:
    """Yield each statement's place, its text and the comment on the line above it."""
    text = read_text(path, MAX_BYTES)

    def blanked(found: re.Match[str]) -> str:
        if found[2] == "":
            number = text.count("\n", 0, found.start()) + 1
            raise InputError(f"{path}:{number}: expected */ to end this comment")
        return found[1] or " " + "\n" * found[0].count("\n")

    original = text.split("\n")
    numbered = enumerate(_COMMENT.sub(blanked, text).split("\n"), start=1)
    for number, line in numbered:
        pieces, is_domain = [line], _OPEN_DOMAIN.match(line)
        while is_domain and "}" not in pieces[-1]:
            if not (more := next(numbered, None)):
                raise InputError(f"{path}:{number}: expected }} to end this list")
            pieces.append(more[1])
        above = original[number - 2].strip() if number > 1 else ""
        if line.strip():
            comment = above[2:].strip() if above.startswith("//") else ""
            yield f"{path}:{number}", " ".join(pieces).strip(), comment


class _Reader:
    def __init__(self) -> None:
        self.rules: list[Rule] = []
        self._predicates: dict[str, Predicate] = {}
        self._domains: dict[str, dict[str, None]] = {}
        self._declared: set[str] = set()  # the types whose constants are listed
        self._constants_listed = 0

    def read_model(self, path: Path) -> None:
        for place, line, comment in _statements(path):
            declaration = _DECLARATION.fullmatch(line)
            if domain := _DOMAIN.fullmatch(line):
                with _at(place):
                    self._declare_domain(domain[1], domain[2])
            elif declaration and declaration[1] not in self._predicates and line[0].isalpha():
                with _at(place):
                    self._declare_predicate(declaration[1], declaration[2] or "")
            else:
                name = (comment or line)[:60]
                with _at(f"{place}: rule {name!r}"):
                    self._add_rule(line, name, place)
        if not self._predicates:
            raise InputError(f"{path}: declares no predicate")

    def read_evidence(self, path: Path) -> dict[GroundAtom, bool]:
        known: dict[GroundAtom, bool] = {}
        for place, line, _ in _statements(path):
            with _at(place):
                atom, value = self._literal(line)
                self._note_constants(atom)
                constants = tuple(a for a in atom.arguments if isinstance(a, str))
                if len(constants) < len(atom.arguments):
                    raise InputError("expected constants, which start with a capital or a digit")
                if known.setdefault((atom.predicate, constants), value) != value:
                    raise InputError(f"{atom_text(atom.predicate, constants)} is true and false")
        return known

    def read_queries(self, path: Path) -> list[GroundAtom]:
        """A variable, or a predicate's bare name, asks for every grounding."""
        patterns = []
        for place, line, _ in _statements(path):
            if line in self._predicates:
                arity = len(self._predicates[line].types)
                patterns.append((place, Atom(line, tuple(Variable(str(n)) for n in range(arity)))))
                continue
            with _at(place):
                atom, positive = self._literal(line)
                if not positive:
                    raise InputError("expected an atom without !")
                self._note_constants(atom, closed=self._declared)
            patterns.append((place, atom))
        asked: dict[GroundAtom, None] = {}
        count = 0
        for place, atom in patterns:
            typed = zip(atom.arguments, self._predicates[atom.predicate].types, strict=True)
            options = {a: {a: None} if isinstance(a, str) else self._domains[t] for a, t in typed}
            groundings = prod(map(len, options.values()))
            if (count := count + groundings) > MAX_QUERIES:
                raise InputError(f"{place}: more query atoms than the limit of {MAX_QUERIES:,}")
            for values in product(*options.values()) if groundings else ():
                value_of = dict(zip(options, values, strict=True))
                asked[atom.predicate, tuple(value_of[a] for a in atom.arguments)] = None
        if not asked:
            raise InputError(f"{path}: asks for no atom")
        return list(asked)

    def world(self, known: dict[GroundAtom, bool], asked: list[GroundAtom]) -> World:
        world = World(dict(self._domains), {name: relation(()) for name in self._predicates})
        settled: dict[GroundAtom, Constants] = {}
        for (name, constants), value in known.items():
            if value:
                world.facts[name] |= relation([constants])
                block = self._block(name, constants)
                if block and settled.setdefault(block, constants) != constants:
                    raise InputError(
                        f"{atom_text(name, settled[block])} and {atom_text(name, constants)} "
                        "are both true, but an argument marked ! takes one value"
                    )
        blocks: dict[GroundAtom, list[int]] = {}
        for name, constants in asked:
            block = self._block(name, constants)
            if (name, constants) not in known and block not in settled:
                numbers = world.add_unknown(name, [constants])
                if block:
                    blocks.setdefault(block, []).extend(numbers)
        world.blocks = [tuple(block) for block in blocks.values()]
        return world

    def _block(self, name: str, constants: Constants) -> GroundAtom | None:
        exclusive = self._predicates[name].exclusive
        rest = tuple(constant for at, constant in enumerate(constants) if at not in exclusive)
        return (name, rest) if exclusive else None

    def _declare_domain(self, name: str, listed: str) -> None:
        listing = [each.strip() for each in _LISTED.findall(listed) if each.strip()]
        span = _RANGE.fullmatch(listed.strip())
        numbers = range(int(span[1]), int(span[2]) + 1) if span else range(0)
        self._constants_listed += len(numbers or listing)
        if self._constants_listed > MAX_DECLARED:
            raise InputError(f"more constants than the limit of {MAX_DECLARED:,}")
        constants = list(map(str, numbers)) or listing
        self._declared.add(name)
        for constant in constants:
            if constant[0].islower() or not re.fullmatch(r'\w[\w-]*|"[^"]*"', constant):
                raise InputError(f"expected a capitalised constant, found {shown(constant)}")
        self._domains.setdefault(name, {}).update(dict.fromkeys(constants))

    def _declare_predicate(self, name: str, listed: str) -> None:
        marked = [each.strip() for each in listed.split(",") if each.strip()]
        types = tuple(each.strip("! ") for each in marked)
        if len(types) > MAX_ARGUMENTS:
            raise InputError(f"more arguments than the limit of {MAX_ARGUMENTS}")
        if wrong := [each for each in types if not each.isidentifier()]:
            raise InputError(f"expected the name of a type, found {shown(wrong[0])}")
        exclusive = tuple(at for at, each in enumerate(marked) if "!" in each)
        self._predicates[name] = Predicate(name, types, exclusive)
        for type_name in types:
            self._domains.setdefault(type_name, {})

    def _add_rule(self, line: str, name: str, place: str) -> None:
        if len(self.rules) >= MAX_RULES:
            raise InputError(f"more rules than the limit of {MAX_RULES:,}")
        weighted, hard = _WEIGHT.fullmatch(line), line.endswith(".")
        if bool(weighted) == hard:
            raise InputError("expected either a weight before the formula or a full stop after it")
        weight = float(weighted[1]) if weighted else 0.0
        if abs(weight) > MAX_WEIGHT:
            raise InputError(f"expected a weight from {-MAX_WEIGHT:g} to {MAX_WEIGHT:g}")
        parsed = parse_formula(weighted[2] if weighted else line[:-1], self._predicates)
        for atom in parsed.atoms:
            self._note_constants(atom)
        self.rules.append(Rule(name, parsed, weight, hard=hard, place=place).compiled())

    def _literal(self, line: str) -> tuple[Atom, bool]:
        formula = parse_formula(line, self._predicates).formula
        atom = formula.part if isinstance(formula, Not) else formula
        if not isinstance(atom, Atom):
            raise InputError("expected one atom on the line")
        return atom, atom is formula

    def _note_constants(self, atom: Atom, closed: Container[str] = ()) -> None:
        """A `closed` type takes no new constant: a misspelt query would change every answer."""
        types = self._predicates[atom.predicate].types
        for argument, type_name in zip(atom.arguments, types, strict=True):
            domain = self._domains[type_name]
            if isinstance(argument, str) and argument not in domain:
                if type_name in closed:
                    hint = suggestion(argument, islice(domain, 1_000))
                    raise InputError(f"{shown(argument)} is no {type_name}; {hint}")
                domain[argument] = None
