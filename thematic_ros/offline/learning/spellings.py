"""Learns where a team's transcripts space or mark a word otherwise than its recogniser does."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from thematic_ros.language import Language
from thematic_ros.offline.learning.language_model import Wording
from thematic_ros.repair import (
    MAX_SPELLINGS,
    MAX_STRETCH,
    Words,
    edits_between,
    is_only_respelt,
    letters_of,
    may_negate,
    pattern_of,
)

# By judgement: how often the team wrote it so, and for each time that it wrote it as recognised.
_LEAST_TIMES, _LEAST_RATIO = 3, 3


def learn_spellings(wordings: Sequence[Wording], language: Language) -> dict[str, str]:
    """Return the team's spellings, by the recogniser's."""
    pairs = [each for each in wordings if each.paired]
    times = Counter(change for each in pairs for change in _respelt(each.heard, each.said))
    transcripts = "\n".join(f" {' '.join(each.said)} " for each in pairs)
    found: dict[str, str] = {}
    for (heard, written), count in times.most_common(MAX_SPELLINGS):
        is_usual = count >= max(_LEAST_TIMES, _LEAST_RATIO * transcripts.count(f" {heard} "))
        if (
            is_usual
            and not may_negate(heard, language)
            and is_only_respelt(heard, written, language)
        ):
            found.setdefault(heard, written)
    return found


def as_recogniser_spells(
    wordings: Iterable[Wording], spellings: Mapping[str, str]
) -> Iterator[Wording]:
    """The counts are compared with what is recognised, where a spelling must not seem a mistake."""
    back = {written: heard for heard, written in reversed(list(spellings.items()))}
    pattern = pattern_of(back)

    def respelt(words: Words) -> Words:
        text = pattern.sub(lambda found: back.get(found[0], found[0]), " ".join(words))
        return tuple(text.split())

    for each in wordings:
        yield each._replace(heard=respelt(each.heard), said=respelt(each.said))


def _respelt(heard: Words, said: Words) -> Iterator[tuple[str, str]]:
    for start, end, words in edits_between(heard, said):
        old, new = " ".join(heard[start:end]), " ".join(words)
        if letters_of(old) == letters_of(new) and max(end - start, len(words)) <= MAX_STRETCH:
            yield old, new
