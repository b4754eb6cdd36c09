"""Learns a pruned decision tree with scikit-learn, and copies it into the package's own form."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from thematic_ros.clarification import CUES, NUMERIC, CueFeatures, CueTree, Leaf, Split
from thematic_ros.libraries import missing
from thematic_ros.research.training.cue_cases import CueCase

ALPHAS = (0.016, 0.008, 0.004, 0.002, 0.001)  # the strongest pruning first, so it wins a tie
MIN_LEAF = 5
INNER_FOLDS = 3


def learn_tree(cases: Sequence[CueCase], features: Sequence[str] = CueFeatures._fields) -> CueTree:
    """Grow by information gain, and prune as far as held-out architects among `cases` favour."""
    try:
        from sklearn.model_selection import GridSearchCV, PredefinedSplit
        from sklearn.tree import DecisionTreeClassifier
    except ImportError:
        raise missing("sklearn", "learning a cue tree") from None

    columns: list[tuple[str, str | None]] = []
    for name in features:
        seen = sorted({getattr(case.features, name) for case in cases})
        columns += [(name, None)] if name in NUMERIC else [(name, value) for value in seen]
    table = np.array([[_cell(case.features, *column) for column in columns] for case in cases])
    labels = np.array([CUES.index(case.cue) for case in cases])
    grower = DecisionTreeClassifier(criterion="entropy", min_samples_leaf=MIN_LEAF, random_state=0)
    search = GridSearchCV(grower, {"ccp_alpha": ALPHAS}, cv=PredefinedSplit(_folds(cases)))
    search.fit(table, labels)
    return _copied(search.best_estimator_.tree_, 0, columns, table, labels)


def _folds(cases: Sequence[CueCase]) -> list[int]:
    """As GroupKFold, whose ties, and so the tree, differ between scikit-learn's releases."""
    sizes = Counter(case.architect for case in cases)
    totals, fold_of = [0] * INNER_FOLDS, {}
    for architect in sorted(sizes, key=lambda each: (sizes[each], each), reverse=True):
        fold = fold_of[architect] = totals.index(min(totals))
        totals[fold] += sizes[architect]
    return [fold_of[case.architect] for case in cases]


def _cell(features: CueFeatures, name: str, category: str | None) -> float:
    """A category's column is 0 where it holds, so that "then" is always the left branch."""
    value = getattr(features, name)
    return float(value if category is None else value != category)


def _copied(
    fitted: Any, node: int, columns: Sequence[tuple[str, str | None]], table: Any, labels: Any
) -> CueTree:
    left, right = fitted.children_left[node], fitted.children_right[node]
    if left < 0:
        return Leaf(dict(Counter(CUES[label] for label in labels)))
    name, category = columns[fitted.feature[node]]
    holds = table[:, fitted.feature[node]] <= fitted.threshold[node]
    return Split(
        name,
        int(fitted.threshold[node]) if category is None else category,
        _copied(fitted, left, columns, table[holds], labels[holds]),
        _copied(fitted, right, columns, table[~holds], labels[~holds]),
    )
