"""Cross-validation folds that keep a station, participant or team on one side."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from thematic_ros.dialogue import Dialogue, Utterance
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


def consecutive_folds(dialogues: Sequence[Dialogue], count: int) -> list[Fold]:
    """Cut a team's talk into parts of about one size. Neighbours, who are alike, stay together.

    A group is kept whole, unless it is longer than a part.
    """
    size = math.ceil(sum(len(each.utterances) for each in dialogues) / count)
    groups: dict[tuple[str, str], list[Dialogue]] = {}
    for each in dialogues:
        groups.setdefault((each.corpus, each.group or each.name), []).append(each)
    parts, done = [list[Dialogue]() for _ in range(count)], 0
    for group in groups.values():
        is_long = sum(len(each.utterances) for each in group) > size
        for block in [[p] for d in group for p in _pieces(d, size)] if is_long else [group]:
            length = sum(len(each.utterances) for each in block)
            parts[min((done + length // 2) // size, count - 1)] += block
            done += length
    return [
        Fold([each for other in parts if other is not part for each in other], part)
        for part in parts
        if part
    ]


def _pieces(dialogue: Dialogue, size: int) -> list[Dialogue]:
    """A correction stays with the turn that it follows."""
    pieces = [list[Utterance]()]
    for each in dialogue.utterances:
        if len(pieces[-1]) >= size and not each.correction:
            pieces.append([])
        pieces[-1].append(each)
    return [replace(dialogue, utterances=tuple(piece)) for piece in pieces]
