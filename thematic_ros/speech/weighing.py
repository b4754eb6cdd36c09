"""Scores the texts that one turn may have been, as they are thought of."""

import math
from collections.abc import Iterable

from thematic_ros.repair import Mixture, Repairer
from thematic_ros.speech.choice import Choice
from thematic_ros.speech.guards import does_harm, is_invented
from thematic_ros.speech.phrase_loop import PhraseLoop
from thematic_ros.speech.sound import Hypothesis, Sound
from thematic_ros.speech.text_scores import scores_of
from thematic_ros.speech.weights import TextEvidence

_SLACK_NATS = 0.5


class Weighing:
    """`plain` is what is heard with no context. `choice` grows with each offer."""

    def __init__(
        self, sound: Sound, plain: Hypothesis, repairer: Repairer, mixture: Mixture, prompt: str
    ) -> None:
        self._sound, self._plain, self._mixture, self._prompt = sound, plain, mixture, prompt
        self._calls, self._language = repairer.calls, repairer.language
        self._catalogue, self._evidence = repairer.catalogue, dict[str, TextEvidence]()
        self._letters = scores_of(plain.text, mixture, self._language).letters
        self.choice = Choice(plain.text, self._evidence, self._language, self._catalogue)

    def offer(self, texts: Iterable[str]) -> None:
        sound, plain = self._sound, self._plain
        new = [t for t in dict.fromkeys(texts) if t not in self._evidence and self._is_harmless(t)]
        both = sound.log_likelihoods(new), sound.log_likelihoods(new, self._prompt)
        for text, unprimed, primed in zip(new, *both, strict=True):
            behind = plain.log_likelihood - unprimed
            if not is_invented(text, plain.text, self._language, nats_behind=behind):
                own = scores_of(text, self._mixture, self._language)
                gap = own.letters - self._letters
                lengths = max(-gap, 0), max(gap, 0)
                self._evidence[text] = TextEvidence(
                    unprimed, primed, *own[:3], *lengths, self._orders(text)
                )

    def offer_near(self, text: str, rivals: Iterable[str], nats: float) -> None:
        new = (each for each in rivals if each not in self._evidence)
        self.offer(self._sound.near(text, new, self._prompt, nats))

    def offer_orders(self, loop: PhraseLoop, nats: float) -> None:
        """Search among the catalogue's phrases alone, down to so many nats below the best text."""
        floor = max(each.primed for each in self._evidence.values()) - nats
        found = (each.text for each in self._sound.decode_within(loop, self._prompt, floor))
        self.offer(filter(self.choice.is_order, found))

    def offer_primed(self) -> None:
        """Search freely under the prompt. Once there is an order, only a better text matters."""
        orders = (each.primed for each in self._evidence.values() if each.is_order)
        floor = max(orders, default=-math.inf) - _SLACK_NATS
        self.offer(each.text for each in self._sound.decode(self._prompt, floor))

    def _orders(self, text: str) -> float:
        """A stop gains nothing, or any noise would be drawn towards one."""
        order = self._catalogue.read(text) if self._catalogue else None
        is_plain = order and order.commands and not order.is_doubtful
        return float(bool(is_plain and not self._calls.stop_in(text)))

    def _is_harmless(self, text: str) -> bool:
        plain = self._plain.text
        return text == plain or not does_harm(text, plain, prompt=self._prompt, calls=self._calls)
