"""Weighs a turn's readings by the commands that they give.

The numbers here are set by judgement. A recogniser's evidence has the weights that were learned.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from thematic_ros.commands import UNKNOWN_NAME, Catalogue, Order, Step
from thematic_ros.dialogue import (
    DEGREES,
    TASK,
    Alternative,
    Prediction,
    Reading,
    Readings,
    Utterance,
)
from thematic_ros.language import FUNCTION
from thematic_ros.repair.candidates import Candidate
from thematic_ros.repair.effort import (
    NO_SEARCH,
    QUICK,
    THOROUGH,
    Effort,
    has_many_names,
    is_doubted,
)
from thematic_ros.repair.lattice import Arc
from thematic_ros.repair.ngrams import Words
from thematic_ros.repair.order_guards import OrderGuards
from thematic_ros.repair.ranker import softmax
from thematic_ros.repair.reasons import changes_of, is_usual_mistake
from thematic_ros.repair.recogniser_evidence import (
    TEXT_ALONE,
    Evidence,
    already_weighed,
    with_calibrated_confidence,
)
from thematic_ros.repair.repairer import Repairer
from thematic_ros.repair.sound_costs import SAME_SOUND, Array
from thematic_ros.repair.talk import Talk

_LEAST_PREDICTED = 0.15  # of an even share: the unusual order is as likely to be meant as ever
_UNLISTED = 0.01  # that a whole order was yet another, which the search did not find
_WHOLE_AS_HEARD = 2.0  # nats: a recogniser seldom turns one order into another
_INCOMPLETE, _ODD_ANGLE = 1.0, 4.0  # nats
_VERY_NEAR, _MOST_FOR_A_SCRAP = 3.5, 0.5  # nats: of the sounds, and above such an order
_FAR = 1.9  # nats for each phoneme
_LANGUAGE_WEIGHT = 0.8
_SHORT_TURN, _STRANGE_WORDS = 4, 2  # a turn with more of both is no misheard order
_LEAST_PROBABILITY = 0.002
# For a change that is made silently: its share of all the orders that fit, and its cost in nats.
_ALONE, _NEAR = 0.9, 12.0


class Meaning(NamedTuple):
    """The candidates that order the same, as the one that changes least."""

    candidate: Candidate
    order: Order
    score: float


def order_readings(
    repairer: Repairer,
    utterance: Utterance,
    talk: Talk,
    *,
    prediction: Prediction | None = None,
    alternatives: Sequence[Alternative] = (),
    calibrated: bool = False,
) -> Readings:
    """Return the recognised text, and a reading for each other order that it may have been."""
    catalogue, text = repairer.catalogue, utterance.text
    assert catalogue
    evidence = Evidence.of(text, utterance.confidence, alternatives)
    confidence, gaps = evidence.confidence, evidence.gaps
    offered = [repairer.language.analyse(other).spoken for other in gaps]
    heard = catalogue.read(text)
    if calibrated and confidence is not None and alternatives and heard.is_whole:
        weighed = already_weighed(text, confidence, gaps, repairer.language)
        return Readings(text, tuple(Reading(each, p, each != text) for each, p in weighed))
    efforts = [THOROUGH] if is_doubted(confidence, len(gaps)) else _efforts(heard, catalogue)
    if efforts and not heard.is_whole and has_many_names(len(repairer.names.words)):
        efforts = [THOROUGH]
    spellings = repairer.respelled(text) if efforts and not heard.is_whole else []
    whole = [*offered, *(each for each in spellings if _may_fit(" ".join(each), catalogue))]
    if repairer.memory.of(utterance.speaker).meant_by(repairer.language.analyse(text).spoken):
        efforts = [THOROUGH]
    if not efforts and heard.fits and confidence is not None and not calibrated:
        efforts = [NO_SEARCH]
    searches = repairer.candidates(utterance, talk, prediction, whole, efforts) if efforts else None
    if not (searches and (found := next(searches, None))):
        return Readings(text, (Reading(text, 1 - _UNLISTED if confidence is None else confidence),))
    transcript, candidates = found.transcript, found.candidates
    guards = OrderGuards(catalogue, repairer.names)
    sounds = repairer.language.pronunciations.sounds
    allowed = [
        each
        for each in candidates[1:]
        if each.words in offered
        or (
            _is_near(each, transcript.words, sounds)
            and _may_fit(each.text, catalogue)
            and guards.may_be_offered(text, each.text)
        )
    ]
    meanings, rest = _meanings([candidates[0], *allowed], catalogue, prediction)
    by_meaning = {catalogue.read(other).meaning: gaps[other] for other in [*gaps][::-1]}
    own_gaps = [by_meaning.get(each.order.meaning) for each in meanings]
    if not heard.fits:  # a confidence is about the words, so it says little where they are no order
        evidence = evidence._replace(confidence=None)
    scores = _scores(meanings, rest, own_gaps if calibrated else ())
    if near := _near_a_scrap(meanings, catalogue):
        scores[0] = min(scores[0], scores[near].max() + _MOST_FOR_A_SCRAP)
    if calibrated or evidence.kind == TEXT_ALONE:
        own = evidence.confidence
        chances = softmax(scores) if own is None else with_calibrated_confidence(scores, own)
    else:
        orders = found._replace(candidates=[each.candidate for each in meanings])
        chances = repairer.chances(orders, scores, evidence, lambda t: catalogue.read(t).meaning)
    silent = _silent(meanings, chances, guards)
    if silent:  # the words as heard say no more than this does
        chances[silent], chances[0] = chances[silent] + chances[0] + chances[-1] / 2, 0.0
    ranked = sorted(range(len(meanings)), key=lambda at: -chances[at])
    kept = [at for at in ranked if not at or chances[at] >= _LEAST_PROBABILITY]
    return Readings(
        text,
        tuple(
            Reading(meanings[at].order.text, float(chances[at]), at not in (0, silent))
            for at in kept
        ),
        tuple(
            changes_of(
                meanings[at].candidate, transcript, repairer.names, offered=own_gaps[at] is not None
            )
            for at in kept
        ),
        is_garbled=not meanings[0].order.fits and ranked[0] != 0,
    )


def _efforts(heard: Order, catalogue: Catalogue) -> list[Effort]:
    """A clear order is searched only for its numbers, and a long sentence not at all."""
    if heard.is_whole:
        has_numbers = any(step.command.units.keys() & step.values for step in heard.steps)
        return [THOROUGH if any(map(_has_an_odd_angle, heard.steps)) else QUICK] * has_numbers
    if len(catalogue.language.analyse(heard.text).words) <= _SHORT_TURN:
        return [THOROUGH]
    if not heard.steps or catalogue.strange_words(heard.text) > _STRANGE_WORDS:
        return []
    has_an_amount = any(slot.unit for step in heard.steps for slot in step.type.slots.values())
    return [THOROUGH if has_an_amount else QUICK]


def _near_a_scrap(meanings: Sequence[Meaning], catalogue: Catalogue) -> list[int]:
    """A "done right" is nearly an order, and no likelier for having been misheard so before."""
    heard = meanings[0]
    tokens = catalogue.wording.tokens(heard.order.text)
    has_a_word = any(t.word.kind != FUNCTION and t.key in catalogue.words for t in tokens)
    if not (heard.order.is_talk and len(tokens) <= _SHORT_TURN and has_a_word):
        return []
    return [
        at
        for at, (other, _, _) in enumerate(meanings)
        if at and len(other.words) == len(heard.candidate.words) and _sound(other) <= _VERY_NEAR
    ]


def _may_fit(text: str, catalogue: Catalogue) -> bool:
    """Most candidates still hold a strange word, which is quicker to see than to parse."""
    if catalogue.strange_words(text):
        return False
    order = catalogue.read(text)
    return order.fits and all(gap.said.gap != UNKNOWN_NAME for gap in order.gaps)


def _is_near(candidate: Candidate, heard: Words, sounds: Callable[[str], str]) -> bool:
    """However usual an order is, it is not offered for words that sound nothing like it."""

    def is_near(arc: Arc) -> bool:
        runs = heard[arc.edit.start : arc.edit.end], arc.edit.words
        changed = [[word for word in one if word not in other] for one, other in (runs, runs[::-1])]
        length = max(sum(len(sounds(word)) for word in words) for words in changed)
        return arc.sound <= _FAR * length or bool(arc.speaker.times) or is_usual_mistake(arc)

    return all(map(is_near, candidate.arcs))


def _silent(meanings: Sequence[Meaning], chances: Array, guards: OrderGuards) -> int:
    """Return the meaning that may be taken with no question, or 0 for the recognised one."""
    heard, others = meanings[0].order.text, range(1, len(meanings))
    same = [at for at in others if guards.sounds_the_same(heard, meanings[at].order.text)]
    if same:
        return same[0] if len(same) == 1 else 0
    best = max(others, key=lambda at: chances[at], default=0)
    is_alone = chances[best] >= _ALONE * chances[1:-1].sum() and chances[best] > chances[0]
    is_near = _sound(meanings[best].candidate) <= _NEAR
    is_mended = (
        best and is_alone and is_near and guards.mends_nonsense(heard, meanings[best].order.text)
    )
    return best if is_mended else 0


def _meanings(
    candidates: Sequence[Candidate], catalogue: Catalogue, prediction: Prediction | None
) -> tuple[list[Meaning], float]:
    """Return the recognised text's meaning, each other that fits, and the score of the rest."""
    priors, pooled = _priors(catalogue, prediction), dict[object, Meaning]()
    heard = catalogue.read(candidates[0].text)
    for candidate in candidates:
        order = catalogue.read(candidate.text)
        score = _LANGUAGE_WEIGHT * sum(candidate.scores) - sum(arc.cost for arc in candidate.arcs)
        if order.fits:
            score += priors.get(order.steps[0].type.name, 0.0) - _INCOMPLETE * bool(order.gap)
            score += _WHOLE_AS_HEARD * (order.is_whole and order.meaning == heard.meaning)
            score -= _ODD_ANGLE * any(map(_has_an_odd_angle, order.steps))
        if known := pooled.get(order.meaning):
            is_nearer = _sound(candidate) < _sound(known.candidate) - SAME_SOUND
            nearest = Meaning(candidate, order, 0.0) if is_nearer else known
            pooled[order.meaning] = nearest._replace(score=float(np.logaddexp(known.score, score)))
        elif not candidate.arcs or (order.commands or (order.fits and order.gap)):
            pooled[order.meaning] = Meaning(candidate, order, score)
    meanings = list(pooled.values())
    return meanings, max(each.score for each in meanings) + math.log(_UNLISTED)


def _scores(meanings: Sequence[Meaning], rest: float, gaps: Sequence[float | None]) -> Array:
    """What a calibrated list has too is at least as likely as it said."""
    scores = np.array([*(each.score for each in meanings), rest])
    for at, gap in enumerate(gaps):
        if gap is not None and at:
            scores[at] = max(scores[at], scores[0] - gap)
    return scores


def _priors(catalogue: Catalogue, prediction: Prediction | None) -> Mapping[str, float]:
    """Return how many nats likelier than an even share the prediction makes each command."""
    chances = dict.fromkeys(catalogue.patterns, 0.0)
    for theme, _, chance in prediction.candidates if prediction else ():
        if theme.kind == TASK and theme.name in chances:
            chances[theme.name] += chance
    if not (total := sum(chances.values())):
        return {}
    shares = {name: chance / total * len(chances) for name, chance in chances.items()}
    return {n: math.log(_LEAST_PREDICTED + (1 - _LEAST_PREDICTED) * s) for n, s in shares.items()}


def _has_an_odd_angle(step: Step) -> bool:
    """People turn by multiples of five degrees, so "nine" may well have been "ninety"."""
    command = step.command
    return any(float(command.slots[n]) % 5 for n, unit in command.units.items() if unit == DEGREES)


def _sound(candidate: Candidate) -> float:
    return sum(arc.sound for arc in candidate.arcs)
