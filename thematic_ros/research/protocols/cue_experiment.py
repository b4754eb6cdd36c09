"""The cue phrase paper's experiment: each feature and group of features, in ten folds."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from thematic_ros.clarification import CUES, CueFeatures, CueTree, Leaf, choose_cue
from thematic_ros.offline.scoring import Estimate, estimate, share
from thematic_ros.research.training.cue_cases import CueCase
from thematic_ros.research.training.cue_tree import learn_tree

FOLDS = 10
MAJORITY, ALL = "majority class", "all ten"
FEATURE_SETS: dict[str, tuple[str, ...]] = {
    MAJORITY: (),
    **{name: (name,) for name in CueFeatures._fields},
    "discourse structure": ("embedding", "place", "place2", "res_cue", "res_cue2", "d_trans"),
    "task structure": ("t_hierarchy", "subgoal"),
    "dialogue context": ("pre_exchange", "ps_cue"),
    ALL: CueFeatures._fields,
    "simplest six": ("embedding", "place", "d_trans", "subgoal", "pre_exchange", "ps_cue"),
}


class Score(NamedTuple):
    error: Estimate
    reduction: Estimate  # of the majority class's error, as a share of it
    recall: dict[str, float]
    precision: dict[str, float | None]  # None: the class was never chosen


def cross_validated(cases: Sequence[CueCase], features: Sequence[str]) -> list[str]:
    """Choose each case's cue with a tree that never saw its architect."""
    architects = sorted({case.architect for case in cases})
    fold_of = {architect: number % FOLDS for number, architect in enumerate(architects)}
    trees: dict[int, CueTree] = {}
    for fold in set(fold_of.values()):
        train = [case for case in cases if fold_of[case.architect] != fold]
        majority = Leaf(Counter(case.cue for case in train))
        trees[fold] = learn_tree(train, features) if features else majority
    return [choose_cue(trees[fold_of[case.architect]], case.features) for case in cases]


def score(cases: Sequence[CueCase], chosen: Sequence[str]) -> Score:
    """Intervals resample whole games."""
    games: dict[str, list[int]] = {}
    for case, cue, common in zip(cases, chosen, cross_validated(cases, ()), strict=True):
        row = games.setdefault(case.game, [0, 0, 0])
        row[0] += cue != case.cue
        row[1] += 1
        row[2] += common != case.cue
    rows = list(games.values())
    right = Counter(cue for case, cue in zip(cases, chosen, strict=True) if cue == case.cue)
    said, guessed = Counter(case.cue for case in cases), Counter(chosen)
    return Score(
        estimate(rows),
        estimate(rows, lambda totals: 1 - share(totals[..., 0], totals[..., 2])),
        {cue: right[cue] / max(said[cue], 1) for cue in CUES},
        {cue: right[cue] / guessed[cue] if guessed[cue] else None for cue in CUES},
    )
