"""The learned weights by which a recogniser's evidence moves the readings' chances.

Each kind of evidence has a table, with a row for each feature and a column for each of `GROUNDS`.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from thematic_ros.errors import shown
from thematic_ros.files import MEGABYTE, read_text, write_atomically
from thematic_ros.paths import RESOURCE
from thematic_ros.repair.evidence_features import EVIDENCE_FEATURES, GROUNDS, SUGGESTED, Mishearings
from thematic_ros.repair.ranker import softmax
from thematic_ros.repair.recogniser_evidence import EVIDENCE_KINDS
from thematic_ros.scorer import Array, Scorer

SHIPPED_EVIDENCE = RESOURCE / "repair" / "evidence.json"

EvidenceWeights = Mapping[str, Scorer]  # by the kind of evidence

_HARDLY_EVER = -4.0  # nats


def weighed(found: Mishearings, weights: Scorer) -> Array:
    """Return each candidate's chance, and last that of "none of these".

    A recogniser judges only sounds. So the words' own scores part the spellings of one.
    """
    learned = (found.features * weights.weights.T[found.grounds]).sum(axis=1)
    right, *wrong = softmax(np.r_[0.0, learned + found.offsets])
    chances = np.bincount(found.meant, wrong, len(found.scores)).astype(float)
    chances[found.same_sound] = right * softmax(found.scores[found.same_sound])
    return chances


def evidence_scorer(weights: Array) -> Scorer:
    return Scorer(GROUNDS, EVIDENCE_FEATURES, weights)


def words_alone() -> Scorer:
    """Return the weights that leave the chances all but as the words alone have them."""
    weights = np.zeros((len(EVIDENCE_FEATURES), len(GROUNDS)))
    weights[EVIDENCE_FEATURES.index("bias")] = [_HARDLY_EVER * (g != SUGGESTED) for g in GROUNDS]
    return evidence_scorer(weights)


@cache
def shipped_evidence() -> EvidenceWeights:
    return from_tables(json.loads(read_text(SHIPPED_EVIDENCE, MEGABYTE)))


def write_evidence(path: Path, weights: EvidenceWeights) -> None:
    write_atomically(path, json.dumps(to_tables(weights), indent=1) + "\n")


def to_tables(weights: EvidenceWeights) -> dict[str, list[str]]:
    """A feature with no weight is left out."""
    tables = {}
    for kind, scorer in weights.items():
        used = np.flatnonzero(scorer.weights.any(axis=1))
        names = [EVIDENCE_FEATURES[row] for row in used]
        tables[kind] = Scorer(GROUNDS, names, scorer.weights[used]).table()
    return tables


def from_tables(tables: Mapping[str, list[str]]) -> EvidenceWeights:
    """Raise ValueError unless they are sound."""
    weights = {}
    for kind, lines in tables.items():
        stored = Scorer.from_table(lines, GROUNDS)
        is_known = kind in EVIDENCE_KINDS and stored.features.keys() <= set(EVIDENCE_FEATURES)
        if not is_known or len(stored.unit_weights):
            raise ValueError(
                f"the weights for {shown(kind)} are for another version of the package"
            )
        whole = np.zeros((len(EVIDENCE_FEATURES), len(GROUNDS)))
        for name, row in stored.features.items():
            whole[EVIDENCE_FEATURES.index(name)] = stored.weights[row]
        weights[kind] = evidence_scorer(whole)
    return weights
