"""Counts of words after words, smoothed towards another model."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat

from thematic_ros.language import END, START

Words = tuple[str, ...]
Row = dict[str, float]
Table = dict[str, Row]  # by the zero, one or two words before, joined by spaces

RARE = ""  # in a table's row: how often some word came that was too rare to keep
# Witten-Bell smoothing: each different word seen after a context counts so much for a new one.
_NOVELTY = 1.5


class NgramCounts:
    def __init__(self, table: Table | None = None) -> None:
        self.table: Table = {} if table is None else table
        self._totals: dict[str, tuple[float, float]] = {}
        self._after_numbers: NgramCounts | None = None

    def add(self, words: Sequence[str], weight: float = 1.0, *, whole_turn: bool = True) -> None:
        """Count a turn, or a phrase that may stand anywhere in one. A negative weight undoes."""
        padded = [START, *words, END] if whole_turn else words
        self._after_numbers = None
        for at in range(whole_turn, len(padded)):
            word = padded[at]
            for start in range(max(at - 2, 0), at + 1):
                context = " ".join(padded[start:at])
                row = self.table.setdefault(context, {})
                row[word] = row.get(word, 0) + weight
                self._totals.pop(context, None)
                if row[word] <= 0:
                    del row[word]
                    if not row:
                        del self.table[context]

    def probability(self, word: str, contexts: Iterable[str], fallback: float) -> float:
        """Refine `fallback` by each of the contexts, from the shortest to the longest."""
        for context in contexts:
            row = self.table.get(context)
            if row is None:
                break
            unseen, total = self.totals(context)
            fallback = (row.get(word, 0) + unseen * fallback) / total
        return fallback

    def weigh(self, context: str, weight: float, rows: list[tuple[float, Row]]) -> float:
        """Add a context's row with its part of a weight. Return what is left for unseen words."""
        if not (row := self.table[context]):
            return weight
        unseen, total = self._totals.get(context) or self.totals(context)
        rows.append((weight / total, row))
        return weight * (unseen / total)

    def after_numbers(self, numbers: Iterable[str]) -> "NgramCounts":
        """Return counts whose empty context holds what came after any of these words."""
        if self._after_numbers is None:
            row = Counter[str]()
            for number in numbers:
                row.update(self.table.get(number, {}))
            self._after_numbers = NgramCounts({"": dict(row)})
        return self._after_numbers

    def phrases(self) -> Iterator[tuple[Words, float]]:
        """Yield each run of one to three words, with its share of all the words."""
        total = sum(self.table.get("", {}).values())
        for context, row in self.table.items():
            if not context.startswith(START):
                before = context.split()
                for word, count in row.items():
                    if word not in (RARE, END):
                        yield (*before, word), count / total

    def pruned(self, least: float) -> "NgramCounts":
        """Drop the runs of words seen fewer times, so that no sentence can be read back."""
        table: Table = {}
        for context, row in self.table.items():
            kept = {word: count for word, count in row.items() if count >= least or not context}
            if kept:
                rare = sum(row.values()) - sum(kept.values())
                table[context] = kept | ({RARE: rare} if rare else {})
        return NgramCounts(table)

    def totals(self, context: str) -> tuple[float, float]:
        """Return the count that a context keeps for unseen words, and its whole count."""
        if found := self._totals.get(context):
            return found
        row = self.table[context]
        rare = row.get(RARE, 0)
        novel = _NOVELTY * (sum(map(min, row.values(), repeat(1))) - min(rare, 1))
        self._totals[context] = found = (novel + 2 * rare, novel + rare + sum(row.values()))
        return found
