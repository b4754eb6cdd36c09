"""The German words of `resource/languages/de/words.yaml`, and the forms that they take."""

import re
from collections.abc import Iterable, Iterator

from thematic_ros.language import tags
from thematic_ros.language.word_lists import Words, lists_of

_LISTS = lists_of("de", "words")


def listed(name: str) -> Words:
    return frozenset(_LISTS[name])


DEFINITE, INDEFINITE, SUBJECTS = listed("definite"), listed("indefinite"), listed("subjects")
PASSIVES, SUBORDINATORS = listed("passives"), listed("subordinators")
CLOSED_CLASSES = {tag: frozenset(words) for tag, words in _LISTS["classes"].items()}
CLOSED_CLASSES[tags.DETERMINER] |= DEFINITE | INDEFINITE
CLOSED_CLASSES[tags.PERSON] |= SUBJECTS
CLOSED_CLASSES[tags.AUXILIARY] |= PASSIVES
CLOSED_CLASSES[tags.CONJUNCTION] |= SUBORDINATORS
FUNCTION_WORDS = frozenset[str]().union(*CLOSED_CLASSES.values())
NEGATIONS, ADJECTIVES = listed("negations"), listed("adjectives")
BEARINGS: dict[str, str] = _LISTS["bearings"]
ALPHABET: dict[str, str] = _LISTS["alphabet"]
SPELLINGS: dict[str, str] = _LISTS["spellings"]
COMPOUNDS = {tuple(parts.split()): whole for parts, whole in _LISTS["compounds"].items()}
UNITS = {form: unit for unit, forms in _LISTS["units"].items() for form in (unit, *forms)}
DIGIT_NAMES: list[str] = _LISTS["digits"]
TEENS: list[str] = _LISTS["teens"]
TENS: list[str] = _LISTS["tens"]

ADJECTIVE_ENDING: dict[str, str] = {
    noun: ending for ending, nouns in _LISTS["nouns"].items() for noun in nouns
}
_SINGULAR_OF: dict[str, str] = {
    noun + ending: noun for ending in ("e", "n", "en", "s", "es", "") for noun in ADJECTIVE_ENDING
} | _LISTS["irregular_plurals"]
_SHORTEST_PART = 3  # letters
_SHORT_PARTS, _NOT_COMPOUNDS = listed("short_parts"), tuple(_LISTS["not_compounds"])

STATIVES, _ACTIONS = listed("statives"), listed("verbs")
PREFIXES, _INSEPARABLE = listed("separable_prefixes"), tuple(_LISTS["inseparable_prefixes"])
_PREFIXED = re.compile(
    f"({'|'.join(sorted(PREFIXES, key=lambda p: (-len(p), p)))})(?:zu)?(.{{3,}})"
)
_FOREIGN = re.compile(r"(.{3,}ier)(en|e|st|t|)")

# The "ue" of "Feuer", "Quelle", "aktuell" and "zuerst" is no umlaut.
_TYPED_OUT = re.compile(r"(?<!mich)ae|oe|(?<![aeq])(?!(?<=^z)uer|(?<=..[tnsx])uell|(?<=sam)uel$)ue")
_UMLAUTS = {"ae": "ä", "oe": "ö", "ue": "ü"}


def respelled(word: str) -> str:
    """Return "tür" for "tuer", and "strasse" for "straße"."""
    return _TYPED_OUT.sub(lambda pair: _UMLAUTS[pair[0]], word.replace("ß", "ss"))


def declined(stems: Iterable[str]) -> Words:
    return frozenset(
        stem + ending for stem in stems for ending in ("", "e", "en", "er", "es", "em")
    )


def singular(word: str) -> str:
    """Return a listed noun's plain form, or "" for any other word."""
    return _SINGULAR_OF.get(respelled(word), "")


def parts_of(word: str) -> Iterator[str]:
    """Cut "gasventil" into "gas" and "ventil", so that it equals "Gas-Ventil" and is a "Ventil"."""
    if not singular(word) and not word.startswith(_NOT_COMPOUNDS):
        for cut in range(2, len(word) - _SHORTEST_PART + 1):
            if singular(word[cut:]) and (cut >= _SHORTEST_PART or word[:cut] in _SHORT_PARTS):
                yield from parts_of(word[:cut])
                yield word[cut:]
                return
    yield word


def _forms() -> Iterator[tuple[str, tuple[str, str]]]:
    """Of two readings of one form, the later stands."""
    for verb in sorted(STATIVES | _ACTIONS):
        stem = verb.removesuffix("n").removesuffix("e")
        link = "e" if stem.endswith(("t", "d", "ffn", "tm")) else ""
        for ending in ("", "e", f"{link}st", f"{link}t"):
            yield stem + ending, (verb, tags.VERB)
        yield f"{'' if verb.startswith(_INSEPARABLE) else 'ge'}{stem}{link}t", (verb, tags.PAST)
    for verb, (participle, *others) in _LISTS["strong_verbs"].items():
        yield participle, (verb, tags.PAST)
        yield from ((form, (verb, tags.VERB)) for form in others)
    yield from ((verb, (verb, tags.VERB)) for verb in STATIVES | _ACTIONS)


_FORMS = dict(_forms())


def orders() -> dict[str, str]:
    """Return the infinitive of each form that an order can have: "dreh", "drehe", "dreht"."""
    plain = ((form, verb) for form, (verb, tag) in _FORMS.items() if tag == tags.VERB)
    return {form: verb for form, verb in plain if verb in _ACTIONS and not form.endswith("st")}


def verb_of(word: str) -> tuple[str, str] | None:
    """Return the infinitive, and whether the form is a participle (`PAST`) or not (`VERB`)."""
    if found := _FORMS.get(word):
        return found
    if (split := _PREFIXED.fullmatch(word)) and (found := _FORMS.get(split[2])):
        is_noun = found[0].startswith(f"{split[2]}e") and split[2] != found[0]  # "Auftrag"
        return None if is_noun else (split[1] + found[0], found[1])
    if foreign := _FOREIGN.fullmatch(word):
        return f"{foreign[1]}en", tags.PAST if foreign[2] == "t" else tags.VERB
    return None


def as_an_order(word: str) -> tuple[str, str]:
    """Return the separable prefix and the infinitive of a form that an order can have, if it is."""
    if singular(word):
        return "", ""
    split = _PREFIXED.fullmatch(word)
    if split and word.endswith(("en", "ln", "rn")) and word not in _FORMS:
        return split[1], split[2]
    verb, tag = _FORMS.get(word, ("", ""))
    return "", verb if tag == tags.VERB else ""


def is_a_report(word: str) -> bool:
    """Whether it is a verb's form that tells what happens, as "öffnet" is and "schalt" is not."""
    verb = verb_of(word)
    is_finite = not verb[0].startswith(word) if verb else word.endswith("et")
    return word.endswith("t") and is_finite and not singular(word)


def guessed_infinitive(word: str) -> str:
    if word.endswith(("en", "ln", "rn")):
        return word
    stem = re.sub("e?t$|e$", "", word)
    return f"{stem}n" if stem.endswith(("el", "er")) else f"{stem}en"
