"""The evidence for one query, and the unknown atoms beside it."""

from collections.abc import Collection, Iterable
from itertools import repeat
from operator import itemgetter

Constants = tuple[str, ...]
# A conjunction of literals. Unknown atoms are numbered from 1, and a negative number is a
# negation. The empty term is true.
Term = tuple[int, ...]
Relation = dict[Constants, Term]

Index = dict[str | Constants, Relation]

TRUE: Term = ()


def relation(rows: Iterable[Constants]) -> Relation:
    """Return a relation whose rows are known to be true."""
    return dict.fromkeys(rows, TRUE)


class World:
    """`facts` holds the atoms that are true or unknown. Every other atom is false."""

    __slots__ = ("_indexes", "atoms", "blocks", "domains", "facts")

    def __init__(self, domains: dict[str, Collection[str]], facts: dict[str, Relation]) -> None:
        self.domains = domains
        self.facts = facts
        self.atoms: list[tuple[str, Constants]] = []  # the unknown ones; number n is at n - 1
        self.blocks: list[tuple[int, ...]] = []  # exactly one atom of each is true
        self._indexes: dict[tuple[str, tuple[int, ...]], Index] = {}

    def add_unknown(self, predicate: str, rows: Collection[Constants]) -> range:
        """Make atoms unknown, and return their numbers."""
        numbers = range(len(self.atoms) + 1, len(self.atoms) + 1 + len(rows))
        self.atoms += zip(repeat(predicate), rows)
        self.facts.setdefault(predicate, {}).update(zip(rows, zip(numbers), strict=True))
        return numbers

    def index(self, predicate: str, positions: tuple[int, ...]) -> Index:
        """Group a predicate's rows by the constants at these positions: a tuple, or a lone one."""
        index = self._indexes.get((predicate, positions))
        if index is None:
            index = self._indexes[predicate, positions] = {}
            key_of = itemgetter(*positions)
            for row, term in self.facts[predicate].items():
                key = key_of(row)
                if key in index:
                    index[key][row] = term
                else:
                    index[key] = {row: term}
        return index
