"""Learns the shipped weights for a recogniser's confidence and list, from DSTC2 or a part of it."""

import random
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from thematic_ros.dialogue import MAX_ALTERNATIVES, Dialogue
from thematic_ros.language import DEFAULT_CODE
from thematic_ros.offline.learning import EvidenceExample, evidence_examples, fit_evidence
from thematic_ros.repair import (
    EVIDENCE_FEATURES,
    GROUNDS,
    LISTED,
    RANKS_ALONE,
    SUGGESTED,
    TEXT_ALONE,
    UNLISTED,
    EvidenceWeights,
    evidence_scorer,
    load_language_model,
    words_alone,
)
from thematic_ros.research.corpora.dstc2 import ROBOTS
from thematic_ros.scorer import Scorer

# What any recogniser shows of itself. With more, the weights would learn how restaurants are found.
_OF_THE_TURN = ("bias", "confidence", "recognised_stutters", "recognised_means_nothing")
_LEARNED = {
    SUGGESTED: ("confidence",),  # with no bias, as the ranker has counted how often words mislead
    LISTED: (*_OF_THE_TURN, "lead", "gain", "prompt_words_gained", "stutters", "means_nothing"),
    UNLISTED: (*_OF_THE_TURN, "disagreement", "recognised_missing_word"),
}


class EvidenceTraining:
    def __init__(self, calls: Sequence[Dialogue]) -> None:
        model, self._examples = load_language_model(), dict[str, list[EvidenceExample]]()
        for group in dict.fromkeys(call.group for call in calls):
            own = [_with_short_lists(call) for call in calls if call.group == group]
            self._examples[group] = list(evidence_examples(model, own, DEFAULT_CODE, ROBOTS))

    def weights(self, without: Collection[str] = ()) -> EvidenceWeights:
        """`without` names the callers to leave out."""
        examples = [e for group, own in self._examples.items() if group not in without for e in own]
        kinds = sorted({each.kind for each in examples} - {TEXT_ALONE})
        return {kind: _fit([each for each in examples if each.kind == kind]) for kind in kinds}


def _fit(examples: Sequence[EvidenceExample]) -> Scorer:
    """Ranks alone say which rival is likelier, and nothing of how sure the recogniser is.

    So their weights must not learn how often this one is wrong outright.
    """
    free = np.array(
        [[name in _LEARNED[ground] for ground in GROUNDS] for name in EVIDENCE_FEATURES]
    )
    if examples[0].kind != RANKS_ALONE:
        return fit_evidence(examples, evidence_scorer(np.zeros(free.shape)), free)
    found = [each for each in examples if not each.is_unfound]
    return fit_evidence(found, words_alone(), free & (np.array(GROUNDS) == LISTED))


def _with_short_lists(call: Dialogue) -> Dialogue:
    """Cut half of the lists short, as other recognisers give fewer than ten texts."""
    chance = random.Random(call.name)
    turns = (
        replace(turn, alternatives=turn.alternatives[: chance.randint(2, 2 * MAX_ALTERNATIVES - 2)])
        for turn in call.utterances
    )
    return replace(call, utterances=tuple(turns))
