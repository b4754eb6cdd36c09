"""Cross-validation folds that keep a station, participant or team on one side."""

from collections.abc import Sequence
from typing import NamedTuple

from thematic_ros.dialogue import Dialogue
from thematic_ros.errors import InputError

FOLDS = 7  # one for each Apollo station


class Fold(NamedTuple):
    train: list[Dialogue]
    test: list[Dialogue]


def folds(dialogues: Sequence[Dialogue], count: int = FOLDS) -> list[Fold]:
    """Deal each corpus's groups out in turn, so that its folds do not depend on other corpora."""
    groups = sorted({(d.corpus, d.group or d.name) for d in dialogues})
    if len(groups) < 2 or count < 2:
        raise InputError("cross-validation needs two or more folds, and dialogues of two groups")
    by_corpus = {corpus: [g for g in groups if g[0] == corpus] for corpus, _ in groups}
    fold_of = {g: n % count for own in by_corpus.values() for n, g in enumerate(own)}
    if len(by_corpus) == len(groups):  # lone dialogues, which would all fall in the first fold
        fold_of = {group: n % count for n, group in enumerate(groups)}
    numbers = [fold_of[d.corpus, d.group or d.name] for d in dialogues]
    return [
        Fold(
            [d for d, own in zip(dialogues, numbers, strict=True) if own != number],
            [d for d, own in zip(dialogues, numbers, strict=True) if own == number],
        )
        for number in sorted(set(numbers))
    ]
