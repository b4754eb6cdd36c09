"""A mission's names and commands, and a prediction's phrases, as sources of the language model."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from thematic_ros.commands import Catalogue, examples
from thematic_ros.dialogue import MAX_NAME, Mission, Prediction, Theme
from thematic_ros.language import CACHED_NAMES, Language, Pronunciations
from thematic_ros.repair.ngrams import NgramCounts, Words
from thematic_ros.repair.phrase_index import PhraseIndex

_SENTENCE_WEIGHT = 0.3  # by judgement: a guide's wording is less likely to be said than a name
_PREDICTED_PHRASES = 50
_EXAMPLES, _MOST_EXAMPLES = 3_000, 60  # of a whole catalogue, and of one command


@lru_cache(CACHED_NAMES)
def spoken(phrase: str, language: Language) -> Words:
    return language.analyse(phrase).spoken


class Phrases:
    """Weighted phrases, which may stand anywhere in a turn."""

    def __init__(self, weighted: Iterable[tuple[Words, float]]) -> None:
        self.ngrams = NgramCounts()
        self._index: PhraseIndex | None = None
        for words, weight in weighted:
            self.ngrams.add(words, weight, whole_turn=False)

    def index(self, pronunciations: Pronunciations) -> PhraseIndex:
        self._index = self._index or PhraseIndex(self.ngrams, pronunciations)
        return self._index


def predicted_phrases(prediction: Prediction, language: Language) -> Phrases:
    themes = [(c.theme.name, c.probability) for c in prediction.candidates if c.theme.speakable]
    texts = [*themes[:_PREDICTED_PHRASES], *prediction.phrases[:_PREDICTED_PHRASES]]
    weighted = ((spoken(text[:MAX_NAME], language), w) for text, w in texts if 0 < w <= 1)
    return Phrases(weighted)


def catalogue_phrases(catalogue: Catalogue) -> Phrases:
    """Count examples of the robot's orders as whole turns. Each command counts alike."""
    count = max(min(_EXAMPLES // max(len(catalogue.patterns), 1), _MOST_EXAMPLES), 2)
    by_command: dict[str, list[str]] = {}
    for text, command, _ in examples(catalogue, count):
        by_command.setdefault(command.name, []).append(text)
    phrases = Phrases(())
    for texts in by_command.values():
        for text in texts:
            words = catalogue.language.analyse(text).spoken
            phrases.ngrams.add(words, _MOST_EXAMPLES / len(texts))
    return phrases


class MissionNames:
    def __init__(self, mission: Mission, language: Language) -> None:
        written = [n for theme, others in mission.aliases.items() for n in (theme.name, *others)]
        written += [sign for station in mission.team for sign in station.call_signs]
        self._names = dict.fromkeys(filter(None, (spoken(name, language) for name in written)), 1.0)
        self._themes = {
            spoken(name, language): theme
            for theme, others in mission.aliases.items()
            for name in (theme.name, *others)
        }
        capitalised = (word for name in written for word in name.split() if not word.islower())
        self.capitals = {word.lower(): word for word in capitalised}
        self.words = frozenset(word for name in self._names for word in name)
        self._openers = frozenset(name[0] for name in self._names)
        self._lengths = sorted({len(name) for name in self._names})
        said = [(language.analyse(t.say).spoken, _SENTENCE_WEIGHT) for t in mission.checklist]
        self.phrases = Phrases([*self._names.items(), *said])

    def covered(self, words: Words) -> set[int]:
        """Return the places of the words that are part of a whole name."""
        return {at for span in self._spans(words) for at in span}

    def themes(self, words: Words) -> set[Theme]:
        """Return the themes that the words name."""
        names = (words[span.start : span.stop] for span in self._spans(words))
        return {self._themes[name] for name in names if name in self._themes}

    def is_completed(self, heard: Words, words: Words) -> bool:
        """Whether changing one word makes a whole name of a half-heard one, as in "gas vowel"."""
        changed = [at for at, (a, b) in enumerate(zip(heard, words, strict=False)) if a != b]
        if len(heard) != len(words) or len(changed) != 1 or changed[0] in self.covered(heard):
            return False
        return any(len(span) > 1 and changed[0] in span for span in self._spans(words))

    def ends_a_name(self, heard: Words, words: Words) -> bool:
        """Whether that word ends the name. A "sump room" is some room; a "gas vowel" is odd."""
        ends = (span.stop - 1 for span in self._spans(words))
        return self.is_completed(heard, words) and any(heard[at] != words[at] for at in ends)

    def _spans(self, words: Words) -> Iterator[range]:
        for start, word in enumerate(words):
            for length in self._lengths if word in self._openers else ():
                if start + length <= len(words) and words[start : start + length] in self._names:
                    yield range(start, start + length)
