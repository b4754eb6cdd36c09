"""Describes a turn's candidates to the ranker. The last row stands for "none of these".

Scores are log probabilities, a gain is a score less that of the recognised text, and counts are
taken as logarithms. A word is "at home" as far as it is likelier in this talk than in everyday
talk. The names are stored in the language model's file. A gist is as `Language.gist` gives it.
"""

from collections.abc import Sequence
from math import copysign, log, log1p
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel, Levenshtein

from thematic_ros.repair.candidates import Candidate
from thematic_ros.repair.lattice import Lattice, Precedent, Precedents
from thematic_ros.repair.mixture import word_scores
from thematic_ros.repair.ngrams import Words
from thematic_ros.repair.sound_costs import SAME_SOUND, Array
from thematic_ros.repair.sources import Expectation
from thematic_ros.repair.talk import Habits


class OfChange(NamedTuple):
    """How a candidate differs from the recognised text."""

    edits: float = 0
    sound_cost: float = 0
    sound_cost_per_phoneme: float = 0
    homophone: float = 0
    sounds_shared: float = 0  # in the edit that shares the fewest
    letters_shared: float = 0
    phonemes_added: float = 0
    phonemes_dropped: float = 0
    only_adds: float = 0
    only_drops: float = 0
    only_inflects: float = 0
    replaces_number: float = 0
    invents_value: float = 0  # a number or a single letter
    old_word_phonemes: float = 0
    new_words_at_home: float = 0
    search_score: float = 0
    gain: float = 0
    overheard_gain: float = 0  # under this speaker's earlier turns as recognised, right or wrong
    everyday_gain: float = 0
    words_added: float = 0
    words_dropped: float = 0
    meaning_words_added: float = 0
    team_times: float = 0  # that the recogniser made this mistake
    team_share: float = 0
    team_right: float = 0  # times that it had the replaced words right
    speaker_times: float = 0
    speaker_share: float = 0
    speaker_right: float = 0
    old_words_at_home: float = 0  # how much commoner in this talk than in everyday talk
    old_words_score: float = 0
    old_words_overheard: float = 0
    new_words_overheard: float = 0
    name_phonemes_gained: float = 0
    name_words_lost: float = 0
    longest_name: float = 0
    opens_turn: float = 0
    closes_turn: float = 0


class OfText(NamedTuple):
    """How well a text fits, whatever was recognised."""

    mean_score: float
    lowest_score: float
    end_score: float
    above_everyday: float
    above_usual: float  # for this speaker
    strangest_word: float  # the least at home
    named_share: float
    words: float
    said_before: float
    overheard_before: float
    confirmed_so: float
    confirmed_otherwise: float
    team_doubt: float
    speaker_doubt: float


class OfTurn(NamedTuple):
    usual_surprise: float
    usually_at_home: float
    words_observed: float
    turns_overheard: float
    right_pairs: float
    wrong_pairs: float
    has_names: float
    best_gain: float
    best_search_score: float
    precedents: float  # how far the talk is of a domain whose mistakes are known


FEATURES = (
    *("recognised", "none"),
    *OfChange._fields,
    *OfText._fields,
    *(f"recognised_{name}" for name in OfText._fields),
    *OfTurn._fields,
    *Habits._fields,
)
_UNCHANGED = OfChange()
_FEW_SOUNDS_SHARED, _ONE_PRECEDENT = 0.3, log1p(1.2)


def features_of(
    candidates: Sequence[Candidate], lattice: Lattice, expectation: Expectation
) -> Array:
    """The first candidate is the recognised text."""
    heard, *rivals = [_Measured(candidate, expectation) for candidate in candidates]
    changes = [_of_change(rival, heard, lattice, expectation) for rival in rivals]
    meant = expectation.memory.meant_by(heard.words)
    own, *texts = [_of_text(each, meant, lattice, expectation) for each in (heard, *rivals)]
    talk, pairs = expectation.talk, expectation.memory.pairs
    right_pairs = sum(recognised == said for _, recognised, said in pairs)
    turn = OfTurn(
        usual_surprise=talk.surprise,
        usually_at_home=talk.usual_lift,
        words_observed=log1p(talk.words),
        turns_overheard=log1p(len(talk.recognised.turns)),
        right_pairs=log1p(right_pairs),
        wrong_pairs=log1p(len(pairs) - right_pairs),
        has_names=bool(expectation.names.phrases.ngrams.table),
        best_gain=max((change.gain for change in changes), default=0.0),
        best_search_score=max((change.search_score for change in changes), default=-4.0),
        precedents=sum(weight for table, weight in expectation.confusions.items() if table.table),
    )
    shared = [*own, *turn, *talk.habits]
    rows = [[1, 0, *_UNCHANGED, *own, *shared]]
    rows += [[0, 0, *c, *text, *shared] for c, text in zip(changes, texts, strict=True)]
    rows.append([0, 1, *_UNCHANGED, *own, *shared])
    return np.array(rows)


def is_far_fetched(row: Array) -> bool:
    """Whether a rival swaps in words that sound quite different, with hardly a precedent."""
    start = FEATURES.index(OfChange._fields[0])
    change = OfChange(*row[start : start + len(OfChange._fields)])
    has_precedent = change.team_times + change.speaker_times > _ONE_PRECEDENT
    return not (change.sounds_shared > _FEW_SOUNDS_SHARED or change.only_adds or has_precedent)


class _Measured:
    def __init__(self, candidate: Candidate, expectation: Expectation) -> None:
        self.candidate, self.words, self.scores = candidate, candidate.words, candidate.scores
        self.gist = expectation.language.gist(self.words)
        self.overheard = sum(word_scores(expectation.overheard, self.words))
        self.everyday = sum(word_scores(expectation.everyday, self.words))
        self.named = [self.words[at] for at in expectation.names.covered(self.words)]


def _of_change(
    rival: _Measured, heard: _Measured, lattice: Lattice, expectation: Expectation
) -> OfChange:
    arcs, sounds = rival.candidate.arcs, expectation.pronunciations.sounds
    edits, language = [arc.edit for arc in arcs], expectation.language
    swaps = [(heard.words[edit.start : edit.end], edit.words) for edit in edits]
    phonemes = [["".join(map(sounds, words)) for words in swap] for swap in swaps]
    sound, gain = sum(arc.sound for arc in arcs), sum(rival.scores) - sum(heard.scores)
    old = [word for word in heard.gist if word not in rival.gist]
    new = [word for word in rival.gist if word not in heard.gist]
    overheard = expectation.talk.recognised.ngrams.table.get("", {})
    gained = [len(sounds(word)) for word in rival.named if word not in heard.named]
    meanings = rival.candidate.meaning, heard.candidate.meaning
    growth, distance = len(meanings[0]) - len(meanings[1]), Indel.distance(*meanings)
    team = precedent(rival.candidate, [arc.team for arc in arcs], lattice.team)
    speaker = precedent(rival.candidate, [arc.speaker for arc in arcs], lattice.speaker)
    return OfChange(
        edits=len(arcs),
        sound_cost=squashed(sound),
        sound_cost_per_phoneme=min(sound / (sum(len(said) for _, said in phonemes) + 1), 5),
        homophone=sound < SAME_SOUND,
        sounds_shared=min(Levenshtein.normalized_similarity(*pair) for pair in phonemes),
        letters_shared=min(Indel.normalized_similarity("".join(a), "".join(b)) for a, b in swaps),
        phonemes_added=log1p(sum(max(len(b) - len(a), 0) for a, b in phonemes)),
        phonemes_dropped=log1p(sum(max(len(a) - len(b), 0) for a, b in phonemes)),
        only_adds=growth == distance,
        only_drops=-growth == distance,
        only_inflects=list(map(language.stem, meanings[0]))
        == list(map(language.stem, meanings[1])),
        replaces_number=any(w in language.number_words and w not in b for a, b in swaps for w in a),
        invents_value=any(len(word) == 1 or word in language.number_words for word in new),
        old_word_phonemes=log1p(sum(len(sounds(word)) for word in old)),
        new_words_at_home=min(map(expectation.mixture.lift, new), default=0.0),
        search_score=squashed(gain - sum(arc.cost for arc in arcs)),
        gain=squashed(gain),
        overheard_gain=squashed(rival.overheard - heard.overheard),
        everyday_gain=squashed(rival.everyday - heard.everyday),
        words_added=min(sum(max(len(b) - len(a), 0) for a, b in swaps), 4),
        words_dropped=min(sum(max(len(a) - len(b), 0) for a, b in swaps), 4),
        meaning_words_added=max(-3, min(growth, 3)),
        team_times=team[0],
        team_share=team[1],
        team_right=team[2],
        speaker_times=speaker[0],
        speaker_share=speaker[1],
        speaker_right=speaker[2],
        old_words_at_home=min(map(expectation.mixture.lift, old), default=0.0),
        old_words_score=min(map(expectation.mixture.alone, old), default=-4.0),
        old_words_overheard=log1p(min((overheard.get(word, 0) for word in old), default=0)),
        new_words_overheard=log1p(min((overheard.get(word, 0) for word in new), default=1)),
        name_phonemes_gained=log1p(sum(gained)),
        name_words_lost=min(sum(word not in rival.named for word in heard.named), 2),
        longest_name=log1p(sum(len(sounds(word)) for word in rival.named)) if gained else 0,
        opens_turn=edits[0].start == 0,
        closes_turn=edits[-1].end == len(heard.words),
    )


def _of_text(
    text: _Measured, meant: Sequence[Words], lattice: Lattice, expectation: Expectation
) -> OfText:
    scores, words, talk = text.scores, text.words, expectation.talk
    mean, confirmed = sum(scores) / len(scores), meant.count(words)
    return OfText(
        mean_score=mean,
        lowest_score=min(scores),
        end_score=scores[-1],
        above_everyday=mean - text.everyday / len(scores),
        above_usual=mean + talk.surprise,
        strangest_word=min(map(expectation.mixture.lift, text.gist), default=0.0),
        named_share=min(len(text.named) / max(len(text.gist), 1), 1),
        words=log(len(words)),
        said_before=log1p(talk.sure.times(text.gist) + expectation.memory.meant.times(text.gist)),
        overheard_before=log1p(talk.recognised.times(text.gist)),
        confirmed_so=log1p(confirmed),
        confirmed_otherwise=log1p(len(meant) - confirmed),
        team_doubt=doubt_left(text.candidate, lattice.team),
        speaker_doubt=doubt_left(text.candidate, lattice.speaker),
    )


def precedent(candidate: Candidate, own: Sequence[Precedent], all_: Precedents) -> list[float]:
    """A reading is as well attested as the least attested of its edits."""
    right = max(all_.right.get(arc.edit[:2], 0.0) for arc in candidate.arcs)
    return [log1p(min(p.times for p in own)), min(p.share for p in own), log1p(right)]


def doubt_left(candidate: Candidate, precedents: Precedents) -> float:
    """How often the most suspect of the unchanged stretches was wrong before."""
    changed = {at for arc in candidate.arcs for at in range(arc.edit.start, arc.edit.end)}
    left = (share for span, share in precedents.wrong.items() if changed.isdisjoint(range(*span)))
    return max(left, default=0.0)


def squashed(nats: float) -> float:
    """Keep a rare, huge value from outweighing all else."""
    return copysign(4 * log1p(abs(nats) / 8), nats)
