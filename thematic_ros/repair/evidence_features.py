"""Describes each way in which a turn may have been misheard, for the weights of its evidence.

Scores and counts are taken as logarithms, and chances and shares as log-odds. The names are stored
in the files of weights.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise
from math import log, log1p
from typing import NamedTuple

import numpy as np

from thematic_ros.language import END, START
from thematic_ros.repair.answers import answer_lift
from thematic_ros.repair.calibration import log_odds
from thematic_ros.repair.candidates import Candidate, Candidates
from thematic_ros.repair.features import doubt_left, precedent, squashed
from thematic_ros.repair.mixture import word_scores
from thematic_ros.repair.recogniser_evidence import Evidence
from thematic_ros.repair.sound_costs import Array

# What may have been said in place of the recognised sounds: what the words alone suggest, another
# text of the recogniser's list, or something that neither holds.
SUGGESTED, LISTED, UNLISTED = GROUNDS = "suggested", "listed", "unlisted"
_LEAST_RATIO = 1e-4  # of two shares of a list
_LEAST_SCORE = -8.0


class OfText(NamedTuple):
    share: float = 0  # of the list, for all the texts that mean the same
    listings: float = 0
    weakest_word: float = 0  # the share of the list that has it
    missing_word: float = 0  # the same, for the likeliest word that it lacks
    stutters: float = 0
    means_nothing: float = 0
    words: float = 0
    mean_score: float = 0
    end_score: float = 0
    above_everyday: float = 0
    prompt_words: float = 0  # that the robot has just said
    answer_fit: float = 0  # summed over its words
    worst_answer_fit: float = 0
    best_answer_fit: float = 0
    team_has_said: float = 0  # each run of three words in it
    team_times: float = 0  # for the rarest of those runs
    team_doubt: float = 0


class OfTurn(NamedTuple):
    bias: float
    confidence: float
    plain_confidence: float
    disagreement: float  # the entropy of the list's meanings
    by_words: float  # the score of the recognised sounds, from the words alone
    unfound_by_words: float


class OfRival(NamedTuple):
    is_a_text: float = 0  # and not "none of these"
    lead: float = 0  # in the list, over the recognised text
    rank: float = 0
    rival_by_words: float = 0
    gain: float = 0
    everyday_gain: float = 0
    prompt_words_gained: float = 0
    sound_cost: float = 0
    edits: float = 0
    words_added: float = 0
    mistake_times: float = 0  # that the recogniser made it
    mistake_share: float = 0
    right_times: float = 0  # that it had the replaced words right


EVIDENCE_FEATURES = (
    *OfTurn._fields,
    *(f"recognised_{name}" for name in OfText._fields),
    *OfRival._fields,
    *OfText._fields,
)


class Mishearings(NamedTuple):
    """The first four have a row for each mishearing, beginning with "none of these"."""

    features: Array
    grounds: list[int]  # its place in `GROUNDS`
    offsets: list[float]  # its lead over the recognised sounds, if the words alone suggest it
    meant: list[int]  # the candidate; one past the last for "none of these"
    same_sound: list[int]  # the candidates that sound as the recognised one, which is first
    scores: Array  # of each candidate and of "none of these", from the words alone

    def set_confidence(self, confidence: float) -> None:
        for name, value in (("confidence", log_odds(confidence)), ("plain_confidence", confidence)):
            self.features[:, EVIDENCE_FEATURES.index(name)] = value


def mishearings(
    found: Candidates,
    scores: Array,
    evidence: Evidence,
    meaning: Callable[[str], Hashable],
) -> Mishearings:
    """`scores` are from the words alone: one for each candidate, and last for "none of these".

    `meaning` gives what is equal for two texts that need not be told apart.
    """
    candidates, sounds = found.candidates, found.expectation.pronunciations.homophone_key
    own = sounds(candidates[0].words)
    same_sound = [at for at, each in enumerate(candidates) if sounds(each.words) == own]
    heard_score = float(np.logaddexp.reduce(scores[same_sound]))
    by_words, offsets = scores - np.logaddexp.reduce(scores), (scores - heard_score).tolist()
    measure = _Measure(found, evidence, meaning)
    heard, confidence = measure.of_text(candidates[0]), evidence.confidence
    turn = OfTurn(
        bias=1,
        confidence=0 if confidence is None else log_odds(confidence),
        plain_confidence=confidence or 0,
        disagreement=-sum(share * log(share) for share in measure.shares.values() if share),
        by_words=max(by_words[0] - offsets[0], _LEAST_SCORE),
        unfound_by_words=max(by_words[-1], _LEAST_SCORE),
    )
    unfound = (*turn, *heard, *OfRival(), *OfText())
    rows = [
        (unfound, GROUNDS.index(SUGGESTED), offsets[-1], len(candidates)),
        (unfound, GROUNDS.index(UNLISTED), 0.0, len(candidates)),
    ]
    for at, rival in enumerate(candidates):
        if at not in same_sound:
            row = (*turn, *heard, *measure.of_rival(rival, offsets[at]), *measure.of_text(rival))
            rows.append((row, GROUNDS.index(SUGGESTED), offsets[at], at))
            if meaning(rival.text) in measure.shares:
                rows.append((row, GROUNDS.index(LISTED), 0.0, at))
    features, *columns = zip(*rows, strict=True)
    grounds, own_offsets, meant = map(list, columns)
    return Mishearings(np.array(features, float), grounds, own_offsets, meant, same_sound, scores)


class _Measure:
    def __init__(
        self, found: Candidates, evidence: Evidence, meaning: Callable[[str], Hashable]
    ) -> None:
        self._found, self._meaning, self._heard = found, meaning, found.candidates[0]
        language, self._team = found.expectation.language, found.expectation.team
        self._prompt = dict.fromkeys(language.analyse(found.expectation.prompt).meaning)
        self._lifts: dict[str, float] = {}
        self.shares: dict[Hashable, float] = defaultdict(float)  # by meaning, in the list's order
        self._listings: dict[Hashable, int] = defaultdict(int)
        self._word_shares: dict[str, float] = defaultdict(float)
        sounds, own = found.expectation.pronunciations.homophone_key, self._heard
        for text, share in evidence.shares(own.text).items():
            is_same = sounds(language.analyse(text).spoken) == sounds(own.words)
            same = own.text if is_same or meaning(text) == meaning(own.text) else text
            self.shares[meaning(same)] += share
            self._listings[meaning(same)] += 1
            for word in dict.fromkeys(language.analyse(same).meaning):
                self._word_shares[word] += share

    def of_text(self, text: Candidate) -> OfText:
        key, words, shares = self._meaning(text.text), text.meaning, self._word_shares
        lifts = [self._lift(word) for word in dict.fromkeys(words)] or [0.0]
        missing = (share for word, share in shares.items() if word not in words)
        times = self._team_times(text)
        return OfText(
            share=_odds(self.shares.get(key, 0.0)),
            listings=log1p(self._listings.get(key, 0)),
            weakest_word=_odds(min((shares.get(word, 0.0) for word in words), default=0.0)),
            missing_word=_odds(max(missing, default=0.0)),
            stutters=any(one == other for one, other in pairwise(words)),
            means_nothing=not words,
            words=log1p(len(words)),
            mean_score=sum(text.scores) / len(text.scores),
            end_score=max(text.scores[-1], _LEAST_SCORE),
            above_everyday=(sum(text.scores) - self._everyday(text)) / len(text.scores),
            prompt_words=self._prompt_words(text),
            answer_fit=squashed(2 * sum(lifts)),
            worst_answer_fit=min(lifts),
            best_answer_fit=max(lifts),
            team_has_said=times > 0,
            team_times=log1p(times),
            team_doubt=doubt_left(text, self._found.lattice.team),
        )

    def of_rival(self, rival: Candidate, offset: float) -> OfRival:
        heard, arcs, listed = self._heard, rival.arcs, list(self.shares)
        key, own = self._meaning(rival.text), self.shares[listed[0]]
        times, share, right = precedent(rival, [arc.team for arc in arcs], self._found.lattice.team)
        return OfRival(
            is_a_text=1,
            lead=log(self.shares.get(key, 0.0) / own + _LEAST_RATIO),
            rank=log(listed.index(key)) if key in listed[1:] else 0,
            rival_by_words=max(_LEAST_SCORE, min(offset, -_LEAST_SCORE)),
            gain=squashed(sum(rival.scores) - sum(heard.scores)),
            everyday_gain=squashed(self._everyday(rival) - self._everyday(heard)),
            prompt_words_gained=max(self._prompt_words(rival) - self._prompt_words(heard), 0),
            sound_cost=squashed(sum(arc.sound for arc in arcs)),
            edits=min(len(arcs), 4),
            words_added=max(-3, min(len(rival.meaning) - len(heard.meaning), 3)),
            mistake_times=times,
            mistake_share=share,
            right_times=right,
        )

    def _everyday(self, text: Candidate) -> float:
        return sum(word_scores(self._found.expectation.everyday, text.words))

    def _prompt_words(self, text: Candidate) -> float:
        return log1p(len(self._prompt.keys() & text.meaning))

    def _lift(self, word: str) -> float:
        if word not in self._lifts:
            answers = self._team.calibration.answers if self._team else {}
            self._lifts[word] = answer_lift(answers, self._prompt, word)
        return self._lifts[word]

    def _team_times(self, text: Candidate) -> float:
        table = self._team.ngrams.table if self._team else {}
        padded: Sequence[str] = (START, *text.words, END)
        return min(
            table.get(" ".join(padded[max(at - 2, 0) : at]), {}).get(padded[at], 0)
            for at in range(1, len(padded))
        )


def _odds(share: float) -> float:
    return log_odds(min(share, 1.0))
