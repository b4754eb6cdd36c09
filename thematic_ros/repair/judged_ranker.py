"""The ranker for a language that has only lists of common words, and no model of everyday talk.

It trusts the recogniser, unless unlisted words sound very like a long name in the mission, or the
speaker has corrected the same words before. Its weights are set by judgement.
"""

from collections.abc import Sequence

import numpy as np

from thematic_ros.language import Pronunciations
from thematic_ros.repair.candidates import Candidate
from thematic_ros.repair.features import FEATURES
from thematic_ros.repair.ranker import Ranker, linear_scorer
from thematic_ros.scorer import Array

_WEIGHTS = {
    "recognised": 8.6,
    "none": 5.6,
    "edits": -5.0,
    "letters_shared": 10.0,
    "name_phonemes_gained": 4.5,
    "name_words_lost": -6.0,
    "sound_cost": -3.5,
    "only_inflects": -8.0,
    "only_adds": -8.0,  # "Gas Ventil" is no "Gas Gasventil"
    "phonemes_added": -1.0,
    "everyday_gain": 1.3,
    "speaker_share": 24.0,
    "confirmed_so": 24.0,
}
JUDGED_RANKER = Ranker.for_any_talk(linear_scorer(FEATURES, _WEIGHTS))
_ORDINARY = 1e-4  # the everyday chance of a word that the language lists
_REPLACES_ORDINARY = -7.0  # "das Ventil" sounds like "Gasventil", but needs no mending


def judged_scores(
    features: Array, candidates: Sequence[Candidate], pronunciations: Pronunciations
) -> Array:
    """Score each candidate, and last "none of these". Replacing only listed words costs extra."""
    is_odd = [pronunciations.everyday(word, ()) < _ORDINARY for word in candidates[0].words]
    needless = [
        any(not any(is_odd[arc.edit.start : arc.edit.end]) for arc in candidate.arcs)
        for candidate in candidates
    ]
    return JUDGED_RANKER.scores(features) + np.where([*needless, False], _REPLACES_ORDINARY, 0.0)
