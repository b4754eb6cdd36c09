"""Finds the predicted theme that garbled words sound like."""

from typing import NamedTuple

from rapidfuzz.distance import Indel

from thematic_ros.dialogue import ENTITY, MAX_NAME, Prediction
from thematic_ros.language import CONTENT, FUNCTION, Language, tags
from thematic_ros.repair.confusions import stretches
from thematic_ros.repair.names import spoken
from thematic_ros.repair.phrase_index import rough
from thematic_ros.repair.sources import MAX_TURN_WORDS

_THEMES = 8
# By judgement.
_ALIKE, _ALIKE_IF_ONE_WORD = 0.7, 0.75
_LEAST_PROBABILITY = 0.02


class ThemeReading(NamedTuple):
    text: str  # the turn, with the theme's name in place of `replaced`
    replaced: str


def theme_reading(text: str, prediction: Prediction, language: Language) -> ThemeReading | None:
    """A verb, numbers, directions and negations stay, as does a turn that names such a theme."""
    words, sounds = language.analyse(text).words[:MAX_TURN_WORDS], language.pronunciations.sounds
    said = f" {' '.join(language.keys_of_name(text))} "
    likely = (c.theme for c in prediction.candidates if c.probability >= _LEAST_PROBABILITY)
    names = [t.name[:MAX_NAME] for t in likely if t.speakable and t.kind == ENTITY][:_THEMES]
    if any(f" {' '.join(language.keys_of_name(name))} " in said for name in names):
        return None
    best, found = 0.0, None
    for first, after in stretches(len(words)):
        stretch = words[first:after]
        kinds = {word.kind for word in stretch}
        has_verb = any(
            language.token(*word[:2], word.kind).tag == tags.VERB for word in stretch[:1]
        )
        if CONTENT not in kinds or not kinds <= {CONTENT, FUNCTION} or (has_verb and not first):
            continue
        heard = rough("".join(sounds(word.said) for word in stretch))
        for name in names:
            meant = rough("".join(map(sounds, spoken(name, language))))
            likeness = Indel.normalized_similarity(heard, meant) if meant else 0.0
            is_part = {word.text for word in stretch} <= set(language.analyse(name).canonical)
            bar = _ALIKE if len(stretch) > 1 else _ALIKE_IF_ONE_WORD
            if likeness > max(best, bar) and not is_part:
                start, end = stretch[0].start, stretch[-1].end
                found = ThemeReading(text[:start] + name + text[end:], text[start:end])
                best = likeness
    return found
