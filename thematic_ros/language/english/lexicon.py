"""The English words of `resource/languages/en/words.yaml`, ready to be looked up."""

from thematic_ros.language.word_lists import Words, lists_of

_LISTS = lists_of("en", "words")


def listed(name: str) -> Words:
    return frozenset(_LISTS[name])


CLOSED_CLASSES = {tag: frozenset(words) for tag, words in _LISTS["classes"].items()}
STATIVES, VERBS, ADJECTIVES = listed("statives"), listed("verbs"), listed("adjectives")
NEGATIONS = listed("negations")
IRREGULAR_PAST: dict[str, str] = _LISTS["irregular_past"]
IRREGULAR_PLURALS: dict[str, str] = _LISTS["irregular_plurals"]
CONTRACTIONS: dict[str, tuple[str, ...]] = {
    short: tuple(full.split()) for short, full in _LISTS["contractions"].items()
}
CLITICS: dict[str, str] = _LISTS["clitics"]
SPELLINGS: dict[str, str] = _LISTS["spellings"]
COMPOUNDS = {tuple(parts.split()): whole for parts, whole in _LISTS["compounds"].items()}
NUMBERS: dict[str, int] = {word: int(value) for word, value in _LISTS["numbers"].items()}
ORDINAL_OF: dict[str, str] = {word: f"{word.replace('ty', 'tie')}th" for word in NUMBERS} | _LISTS[
    "ordinals"
]
UNITS: dict[str, list[str]] = _LISTS["units"]
COMPASS: dict[str, str] = _LISTS["compass"]
ALPHABET: dict[str, str] = _LISTS["alphabet"]
