"""Which words a recogniser gave for which, counted from recognised and corrected pairs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from thematic_ros.repair.ngrams import Table, Words

MAX_STRETCH = 4  # words on either side of a confusion


class Edit(NamedTuple):
    """The recognised words from `start` up to `end` give way to `words`."""

    start: int
    end: int
    words: Words


def edits_between(heard: Sequence[str], said: Sequence[str]) -> list[Edit]:
    """Return the stretches that differ, with neighbouring differences joined."""
    edits: list[Edit] = []
    for step in Levenshtein.opcodes(heard, said):
        if step.tag != "equal":
            edit = Edit(step.src_start, step.src_end, tuple(said[step.dest_start : step.dest_end]))
            if edits and edits[-1].end == edit.start:
                last = edits.pop()
                edit = Edit(last.start, edit.end, last.words + edit.words)
            edits.append(edit)
    return edits


def anchored(edit: Edit, heard: Sequence[str]) -> Edit:
    """Widen a bare insertion or deletion by the word before it, or else the word after."""
    if edit.words and edit.end > edit.start:
        return edit
    if edit.start:
        return Edit(edit.start - 1, edit.end, (heard[edit.start - 1], *edit.words))
    after = tuple(heard[edit.end : edit.end + 1])
    return Edit(0, edit.end + len(after), edit.words + after)


def stretches(length: int) -> Iterator[tuple[int, int]]:
    for start in range(length):
        for end in range(start + 1, min(start + MAX_STRETCH, length) + 1):
            yield start, end


class Confusions:
    """`table[heard][said]` is a count. Where the two are equal, the words were heard right."""

    def __init__(self, table: Table | None = None) -> None:
        self.table: Table = {} if table is None else table

    def add(self, heard: Sequence[str], said: Sequence[str], weight: float = 1) -> None:
        """Count a pair. A negative weight takes it back."""
        edits = [anchored(edit, heard) for edit in edits_between(heard, said)]
        found = {edit for edit in edits if edit.words and edit.end > edit.start}
        for start, end, words in list(found):  # a neighbour tells "to feet" from "to the door"
            if start and not any(other.end == start for other in edits):
                found.add(Edit(start - 1, end, (heard[start - 1], *words)))
            if end < len(heard) and not any(other.start == end for other in edits):
                found.add(Edit(start, end + 1, (*words, heard[end])))
        wrong = {at for edit in edits for at in range(edit.start, edit.end)}
        for start, end in stretches(len(heard)):
            if wrong.isdisjoint(range(start, end)):
                found.add(Edit(start, end, tuple(heard[start:end])))
        for start, end, words in sorted(found):
            if max(end - start, len(words)) <= MAX_STRETCH:
                self._count(" ".join(heard[start:end]), " ".join(words), weight)

    def suspicion(self, heard: Sequence[str]) -> float:
        """Return the share of times that the worst stretch of these words was wrong before."""
        keys = (" ".join(heard[start:end]) for start, end in stretches(len(heard)))
        rows = [
            (row.get(key, 0), sum(row.values())) for key in keys if (row := self.table.get(key))
        ]
        return max(((total - right) / (total + 1) for right, total in rows), default=0.0)

    def of_mistakes(self, *, least: int = 1) -> "Confusions":
        """Keep only the stretches that were misheard in one way at least so often."""
        table: Table = {}
        for heard, row in self.table.items():
            kept = {said: count for said, count in row.items() if count >= least or said == heard}
            if kept.keys() - {heard}:
                table[heard] = kept
        return Confusions(table)

    def _count(self, heard: str, said: str, weight: float) -> None:
        row = self.table.setdefault(heard, {})
        row[said] = row.get(said, 0) + weight
        if row[said] <= 0:
            del row[said]
            if not row:
                del self.table[heard]
