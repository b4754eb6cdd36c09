"""What every turn is weighed with: the settings, the repair, and the mission's calls for help."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from thematic_ros.clarification.settings import ClarifierSettings
from thematic_ros.repair import Repairer
from thematic_ros.screening import sounds_in, speech_in

_CACHED_TEXTS = 32


class Setup:
    """Without `repairs`, words are doubted all the same, but never changed without a question."""

    def __init__(self, settings: ClarifierSettings, repairer: Repairer, *, repairs: bool) -> None:
        self.calls = repairer.calls
        self.language = self.calls.language
        self.settings = replace(settings, language=self.language.code)
        self.phrasing = self.settings.phrasing
        self.repairer, self.repairs = repairer, repairs
        self.catalogue = repairer.catalogue
        # Each stage of a turn asks about the same few texts.
        self.pieces = lru_cache(_CACHED_TEXTS)(self._pieces)
        self.near_calls = lru_cache(_CACHED_TEXTS)(self._near_calls)

    def meaning(self, text: str) -> tuple[str, ...]:
        return self.language.analyse(text).meaning

    def is_same(self, one: str, other: str) -> bool:
        """Whether a speaker who hears one would take it for the other."""
        sounds_of = self.repairer.sounds_of
        orders = [self.catalogue.read(text) for text in (one, other)] if self.catalogue else []
        if orders and all(each.fits for each in orders):
            return orders[0].meaning == orders[1].meaning or sounds_of(one) == sounds_of(other)
        return self._order(one) == self._order(other) or sounds_of(one) == sounds_of(other)

    def _pieces(self, text: str) -> Sequence[str]:
        """Return the speech before, between and after the gaps that the recogniser marked."""
        gaps = self.phrasing.gaps
        if (sounds := sounds_in(text)) and self.language.analyse(speech_in(text)).words:
            harmless = self.phrasing.lists["sounds"]
            gaps = [
                *gaps,
                *(
                    sound
                    for sound in sounds
                    if self.language.analyse(sound).canonical not in harmless
                ),
            ]
        markers = "|".join(map(re.escape, gaps)) or "(?!)"
        pieces = re.split(rf"(?:(?:{markers})\s*)+", text, flags=re.IGNORECASE)
        spoken = [" ".join(speech_in(piece).split()) for piece in pieces]
        if not any(spoken) and self.calls.held(text):  # as in "*STOP*"
            return [piece.strip(" *[]()<>") for piece in pieces]
        return spoken

    def is_faint(self, confidence: float | None) -> bool:
        return not reaches(confidence, self.settings.thresholds.clear_confidence)

    def is_stock(self, text: str) -> bool:
        """Whether it is nothing but set phrases, such as "yes" and "hang on"."""
        return not any(part.is_content for part in self.phrasing.parts(text))

    def _near_calls(self, text: str, confidence: float | None) -> Sequence[str]:
        """Return the calls for help that doubtful words may be a mishearing of."""
        thresholds, pieces = self.settings.thresholds, self.pieces(text)
        is_doubtful = self.is_faint(confidence) or len(pieces) > 1
        if not (is_doubtful or confidence is None):
            return []
        bar, spoken = thresholds.safety_closeness, " ".join(filter(None, pieces))
        long_bar = bar if is_doubtful else thresholds.safety_closeness_unrated
        found = self.calls.sound_alikes(spoken, short_bar=bar, long_bar=long_bar)
        if found and not is_doubtful and self._is_plain_order(spoken):  # "step back"
            found = self.calls.sound_alikes(spoken, short_bar=long_bar, long_bar=long_bar)
        return [] if found and self.is_stock(spoken) else found

    def _is_plain_order(self, text: str) -> bool:
        words = sum(not self.phrasing.is_only_assent([p]) for p in self.phrasing.parts(text))
        return words > 1 and self.phrasing.is_order(text)

    def _order(self, text: str) -> tuple[str, ...]:
        """Return the meaning, and keep a last "on" or "in": "switch the pump on" hangs on it."""
        last = self.language.analyse(text).canonical[-1:]
        is_idle = self.phrasing.is_only_assent(self.phrasing.parts(" ".join(last)))
        meaning = self.meaning(text)
        return meaning if is_idle or self.meaning(" ".join(last)) else (*meaning, *last)


def reaches(confidence: float | None, threshold: float) -> bool:
    """An unknown confidence reaches any. A message's 32 bits must not turn 0.7 into less."""
    return confidence is None or round(confidence, 6) >= threshold
