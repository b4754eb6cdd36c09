"""Which words follow which of the robot's: an answer follows its question."""

from collections.abc import Iterable
from math import log
from statistics import fmean

from thematic_ros.repair.ngrams import Table

_ANY = ""  # as the robot's word: whatever it said. As the answer's: the number of answers.
_PRIOR_ANSWERS = 10  # a word of the robot's says little until it has had about so many


def count_answer(table: Table, prompt: Iterable[str], answer: Iterable[str]) -> None:
    words = dict.fromkeys((_ANY, *answer))
    for cue in dict.fromkeys((_ANY, *prompt)):
        row = table.setdefault(cue, {})
        for word in words:
            row[word] = row.get(word, 0) + 1


def answer_lift(table: Table, prompt: Iterable[str], word: str) -> float:
    """Return how many nats likelier a word is after the robot's words than after any."""
    rows = [table[cue] for cue in prompt if cue in table]
    if not rows:
        return 0.0
    usual = (table[_ANY].get(word, 0) + 0.5) / table[_ANY][_ANY]
    return fmean(
        log((row.get(word, 0) / usual + _PRIOR_ANSWERS) / (row[_ANY] + _PRIOR_ANSWERS))
        for row in rows
    )


def has_its_totals(table: Table) -> bool:
    return not table or (_ANY in table and all(_ANY in row for row in table.values()))
