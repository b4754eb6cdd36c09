"""The changes that a repair may only ask about."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from rapidfuzz.distance import LCSseq

from thematic_ros.language.language import DIRECTION, LETTER, NEGATION, NUMBER, UNIT, Language, Word
from thematic_ros.language.meaning import meaning_of
from thematic_ros.language.pronunciations import Pronunciations

_VALUES = (NUMBER, DIRECTION, LETTER)


def must_ask(
    recognised: str, reading: str, language: Language, pronunciations: Pronunciations
) -> bool:
    """Whether a reading alters a negation, or alters, loses or invents a number or a direction.

    "Turn less" may become "turn left", since something was heard there and it was no direction.
    A number or direction may go only where it is respelled, as in "go two the door". A measure
    keeps its unit.
    """
    heard, meant = language.analyse(recognised), language.analyse(reading)
    if _of_kind(heard, NEGATION) != _of_kind(meant, NEGATION):
        return True
    units = measures(recognised, language), measures(reading, language)
    if any(units[1].get(number, unit) != unit for number, unit in units[0].items()):
        return True
    for old, new in _differences(heard, meant):
        gained = [word.kind for word in new if word.kind in _VALUES]
        if any(word.kind in _VALUES for word in old):
            same_sound = _sounds(old, pronunciations) == _sounds(new, pronunciations)
            if gained or not same_sound:
                return True
        elif gained and not old:
            return True
    # "Turn right less" must not come to hold two directions, nor "two to feet" two numbers.
    return any(_runs(meant, kind) > _runs(heard, kind) for kind in _VALUES)


def measures(text: str, language: Language) -> dict[str, tuple[str, ...]]:
    """Return each number that a unit follows, with that unit."""
    pairs = pairwise(language.analyse(text))
    found = ((a, b) for a, b in pairs if a.kind == NUMBER and b.kind == UNIT)
    return {number.text: meaning_of(unit.text, language) for number, unit in found}


def _of_kind(words: Iterable[Word], kind: str) -> list[str]:
    return [word.text for word in words if word.kind == kind]


def _runs(words: Sequence[Word], kind: str) -> int:
    return sum(a.kind == b.kind == kind for a, b in pairwise(words))


def _sounds(words: Iterable[Word], pronunciations: Pronunciations) -> str:
    return "".join(pronunciations.sounds(p) or p for word in words for p in word.said.split())


def _differences(
    heard: Sequence[Word], meant: Sequence[Word]
) -> Iterable[tuple[Sequence[Word], Sequence[Word]]]:
    old = new = 0
    steps = LCSseq.editops([word.text for word in heard], [word.text for word in meant])
    for block in steps.as_matching_blocks():
        if (block.a, block.b) != (old, new):
            yield heard[old : block.a], meant[new : block.b]
        old, new = block.a + block.size, block.b + block.size
