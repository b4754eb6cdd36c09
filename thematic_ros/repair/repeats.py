"""Weighs a repeat together with the first hearing of the same order."""

from thematic_ros.dialogue import Change, Reading, Readings
from thematic_ros.language import Language

# By judgement. About half of real repeats are reworded, so the first hearing never rules a reading
# out. A recogniser repeats its mistakes, so hearing the same words twice adds little.
_CLEAR = 0.9
_REWORDED = 0.15
_UNLISTED = 0.1  # of one hearing's "none of these": the share of a reading that only the other has
_BOTH_UNLISTED = 0.3
_SAME_WORDS_WEIGHT = 0.3


def combined(
    first: Readings, second: Readings, language: Language
) -> list[tuple[str, float, tuple[Change, ...]]]:
    """Return each text with its chance and its changes. A clear repeat stands as it is."""
    found = [(r.text, r.probability, second.changes_in(r)) for r in second.readings]
    if second.best.probability >= _CLEAR:
        return found
    earlier = {language.analyse(reading.text).meaning: reading for reading in first.readings}
    same = language.analyse(first.recognised).meaning == language.analyse(second.recognised).meaning
    weight = _SAME_WORDS_WEIGHT if same else 1.0
    unlisted = Reading("", _UNLISTED * first.none_of_these)
    supports = [
        earlier.pop(language.analyse(text).meaning, unlisted).probability for text, _, _ in found
    ]
    for reading in earlier.values():
        whole = Change(
            0, len(second.recognised), second.recognised, reading.text, "heard the first time"
        )
        share = _UNLISTED * second.none_of_these * reading.probability
        found.append((reading.text, share, (whole,)))
        supports.append(1.0)
    odds = [p * (_REWORDED + s) ** weight for (_, p, _), s in zip(found, supports, strict=True)]
    neither = second.none_of_these * (_REWORDED + _BOTH_UNLISTED * first.none_of_these) ** weight
    total = sum(odds) + neither or 1.0
    return [
        (text, own / total, changes) for (text, _, changes), own in zip(found, odds, strict=True)
    ]
