"""A recogniser's best texts for one final, as they travel apart from it."""

from dataclasses import replace
from typing import NamedTuple

from thematic_ros.dialogue.utterance import Alternative, Utterance


class NBest(NamedTuple):
    dialogue: str
    utterance_id: str
    texts: tuple[str, ...]
    scores: tuple[float, ...] = ()
    calibrated: bool = False

    @property
    def alternatives(self) -> tuple[Alternative, ...]:
        is_scored = len(self.scores) == len(self.texts)
        return tuple(zip(self.texts, self.scores, strict=True)) if is_scored else self.texts

    def fits(self, final: Utterance) -> bool:
        has_text = final.text.strip() in map(str.strip, self.texts)
        is_named = self.utterance_id == final.id if self.utterance_id else has_text
        return is_named and self.dialogue == final.dialogue

    def added_to(self, final: Utterance) -> Utterance:
        return replace(final, alternatives=self.alternatives, calibrated=self.calibrated)
