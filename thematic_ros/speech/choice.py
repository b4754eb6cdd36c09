"""Chooses among the texts of one turn, by the sound, the language model and the catalogue."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from thematic_ros.commands import Catalogue
from thematic_ros.language import AGREE, DISAGREE, LETTER, NEGATION, Language, Phrasing
from thematic_ros.repair import MAX_ALTERNATIVES, softmax
from thematic_ros.speech.guards import VALUES, with_plain_values
from thematic_ros.speech.imposed_orders import is_imposed, is_opposite
from thematic_ros.speech.weights import (
    ANSWER,
    ORDER,
    TURN,
    ListenerWeights,
    TextEvidence,
    TurnEvidence,
)

_LEAST_CHANCE = 1e-3  # of an alternative, and of the chosen text's being wrong
# By judgement: the nats within which the sound prefers neither text, and a chance to read back.
_FREE_NATS, _UNSETTLED = 1.0, 0.55
_AT_HOME, _A_KNOWN_WORD = 0.25, 5.0  # nats over everyday talk: for each word, and for one


class Heard(NamedTuple):
    text: str
    confidence: float
    alternatives: tuple[tuple[str, float], ...]  # `text` first; each with its log chance
    calibrated: bool = False  # the confidence is the chance that the meaning is right

    def at_most(self, confidence: float) -> "Heard":
        drop = math.log(min(confidence / self.confidence, 1))
        listed = tuple((text, score + drop) for text, score in self.alternatives)
        return self._replace(confidence=min(confidence, self.confidence), alternatives=listed)


NO_WORDS = Heard("", _LEAST_CHANCE, (), calibrated=True)


@dataclass(frozen=True)
class Choice:
    plain: str  # what is heard with no context
    evidence: Mapping[str, TextEvidence]
    language: Language
    catalogue: Catalogue | None = None
    follows_a_question: bool = False

    def meaning(self, text: str) -> object:
        """Texts that order the same mean the same, however they are worded."""
        if answer := self._answer(text):
            return answer
        order = self.catalogue.read(text) if self.catalogue else None
        return order.meaning if order and order.fits else self.language.analyse(text).meaning

    def kind(self, text: str) -> str:
        return ANSWER if self._answer(text) else ORDER if self.is_order(text) else TURN

    def _answer(self, text: str) -> str:
        """Return which of yes and no it is, if it is nothing else and a question is open."""
        parts = Phrasing(self.language).parts(text) if self.follows_a_question else ()
        meanings = {part.meaning for part in parts}
        return str(meanings.pop()) if meanings in ({AGREE}, {DISAGREE}) else ""

    def is_order(self, text: str) -> bool:
        return bool(self.catalogue and self.catalogue.read(text).is_whole)

    def ranked(self, weights: ListenerWeights) -> dict[str, float]:
        """Return each text's chance among these, best first."""
        scores = weights.scores(list(self.evidence.values()), has_catalogue=bool(self.catalogue))
        texts, chances = list(self.evidence), softmax(scores)
        return {texts[at]: float(chances[at]) for at in np.argsort(-chances, kind="stable")}

    def best(self, weights: ListenerWeights) -> str:
        return next(iter(self.ranked(weights)))

    def restored(self, text: str) -> str:
        """An order with no direction in it was not misheard as the "up" of "mock-up"."""
        own = {word.kind for word in self.language.analyse(text).words}
        kinds = {NEGATION, *(own & {LETTER, *VALUES})} if self.is_order(text) else set(VALUES)
        return with_plain_values(text, self.plain, self.language, kinds)

    def guarded(self, weights: ListenerWeights) -> str:
        """Return the best text. Only the sound may overrule a value, or a whole order."""
        best = self.best(weights)
        if not (self.is_order(best) or self._fits_the_context(best)):
            return self.plain
        if self.is_order(best) and self.meaning(best) == self.meaning(self.plain):
            return best
        stands = self.catalogue and (
            self.is_order(self.plain) or is_opposite(best, self.plain, self.catalogue)
        )
        restored = self.plain if stands else self.restored(best)
        rival = restored if restored in self.evidence else self.plain
        return max((best, rival), key=lambda text: self.evidence[text].unprimed)

    def turn_evidence(self, text: str, weights: ListenerWeights) -> TurnEvidence:
        own = self.evidence[text]
        share = min(max(self._shares(text, weights)[text], _LEAST_CHANCE), 1 - _LEAST_CHANCE)
        return TurnEvidence(
            share=math.log(share / (1 - share)),
            doubt=math.log1p(-own.primed),
            overruled=math.log1p(max(e.unprimed for e in self.evidence.values()) - own.unprimed),
            gain=own.gain / (own.words + 1),
            length=math.log1p(own.words),
        )

    def heard(self, weights: ListenerWeights) -> Heard:
        """Rivals share what the text leaves, less the chance that no text is right."""
        text = self.guarded(weights)
        evidence = self.turn_evidence(text, weights)
        confidence = max(weights.confidence(evidence, self.kind(text)), _LEAST_CHANCE)
        confidence = min(confidence, _UNSETTLED) if self._rests_on_context(text) else confidence
        shares = self._shares(text, weights)
        own = max(shares.pop(text), _LEAST_CHANCE)
        scale = min((1 - confidence) / max(1 - own, _LEAST_CHANCE), confidence / own)
        rivals = sorted(((min(scale * s, confidence), t) for t, s in shares.items()), reverse=True)
        if self.language.analyse(text).canonical == self.language.analyse(self.plain).canonical:
            text = self.plain  # its marks come from the voice, and not from the prompt
        listed = [(confidence, text), *(rival for rival in rivals if rival[0] >= _LEAST_CHANCE)]
        alternatives = tuple((each, math.log(chance)) for chance, each in listed[:MAX_ALTERNATIVES])
        return Heard(text, confidence, alternatives, calibrated=True)

    def _fits_the_context(self, text: str) -> bool:
        """On other talk, the prompt and the language model only add errors."""
        own, plain = self.evidence[text], self.evidence[self.plain]
        is_near = plain.unprimed - own.unprimed < 2 * _FREE_NATS
        has_a_known_word = is_near and own.gain - plain.gain > _A_KNOWN_WORD
        return has_a_known_word or own.gain > _AT_HOME * (own.words + 1)

    def _rests_on_context(self, text: str) -> bool:
        """Context may raise a question. It settles no tie, and overrules no sensible words."""
        if not (self.catalogue and self.is_order(text)):
            return False
        meaning, read = self.meaning(text), self.catalogue.read
        own = [e for each, e in self.evidence.items() if self.meaning(each) == meaning]
        rivals = (
            e for t, e in self.evidence.items() if read(t).fits and self.meaning(t) != meaning
        )
        unprimed, primed = max(e.unprimed for e in own), max(e.primed for e in own)
        if any((unprimed - e.unprimed + primed - e.primed) / 2 < _FREE_NATS for e in rivals):
            return True
        is_behind = self.evidence[self.plain].unprimed - unprimed > _FREE_NATS
        return is_behind and is_imposed(text, self.plain, self.catalogue)

    def _shares(self, chosen: str, weights: ListenerWeights) -> dict[str, float]:
        """Return the chance of each meaning, under its likeliest text or the chosen one."""
        names, shares = {self.meaning(chosen): chosen}, dict[str, float]()
        for text, chance in self.ranked(weights).items():
            name = names.setdefault(self.meaning(text), text)
            shares[name] = shares.get(name, 0.0) + chance
        return shares
