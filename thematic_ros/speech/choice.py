"""Chooses among the texts of one turn, by the sound and the language model."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from thematic_ros.language import Language
from thematic_ros.repair import MAX_ALTERNATIVES, softmax
from thematic_ros.speech.guards import with_plain_values
from thematic_ros.speech.weights import ListenerWeights, TextEvidence, TurnEvidence

_LEAST_CHANCE = 1e-3  # of an alternative, and of the chosen text's being wrong


class Heard(NamedTuple):
    text: str
    confidence: float
    alternatives: tuple[tuple[str, float], ...]  # `text` first; each with its log chance
    calibrated: bool = False  # the confidence is the chance that the meaning is right


@dataclass(frozen=True)
class Choice:
    plain: str  # what is heard with no context
    evidence: Mapping[str, TextEvidence]
    language: Language

    def ranked(self, weights: ListenerWeights) -> dict[str, float]:
        """Return each text's chance among these, best first."""
        texts, chances = list(self.evidence), softmax(weights.scores(list(self.evidence.values())))
        return {texts[at]: float(chances[at]) for at in np.argsort(-chances, kind="stable")}

    def best(self, weights: ListenerWeights) -> str:
        return next(iter(self.ranked(weights)))

    def restored(self, text: str) -> str:
        return with_plain_values(text, self.plain, self.language)

    def guarded(self, weights: ListenerWeights) -> str:
        """Return the best text. Only the sound may overrule a number, direction or negation."""
        best = self.best(weights)
        restored = self.restored(best)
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
        confidence = max(weights.confidence(self.turn_evidence(text, weights)), _LEAST_CHANCE)
        shares = self._shares(text, weights)
        own = max(shares.pop(text), _LEAST_CHANCE)
        scale = min((1 - confidence) / max(1 - own, _LEAST_CHANCE), confidence / own)
        rivals = sorted(((min(scale * s, confidence), t) for t, s in shares.items()), reverse=True)
        if self.language.analyse(text).canonical == self.language.analyse(self.plain).canonical:
            text = self.plain  # its marks come from the voice, and not from the prompt
        listed = [(confidence, text), *(rival for rival in rivals if rival[0] >= _LEAST_CHANCE)]
        alternatives = tuple((each, math.log(chance)) for chance, each in listed[:MAX_ALTERNATIVES])
        return Heard(text, confidence, alternatives, calibrated=True)

    def _shares(self, chosen: str, weights: ListenerWeights) -> dict[str, float]:
        """Return the chance of each meaning, under its likeliest text or the chosen one."""
        names, shares = {self.language.analyse(chosen).meaning: chosen}, dict[str, float]()
        for text, chance in self.ranked(weights).items():
            name = names.setdefault(self.language.analyse(text).meaning, text)
            shares[name] = shares.get(name, 0.0) + chance
        return shares
