"""A language's ways to word an order, from its `orders.yaml`, and a text as their tokens."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Generic, NamedTuple, TypeVar

from thematic_ros.dialogue import Slot
from thematic_ros.language import (
    DEFAULT_CODE,
    FUNCTION,
    LETTER,
    NUMBER,
    UNIT,
    Language,
    Word,
    lists_of,
)

Keys = tuple[str, ...]
Meaning = TypeVar("Meaning")

_PLAIN_LISTS = (
    *("fillers", "joints", "lead_ins", "requests", "openings", "exclamations", "suggestions"),
    *("tails", "about", "more", "again", "vague", "before_direction", "after_direction"),
    *("picking", "conditions", "limits", "by", "times", "praise"),
)
_CACHED_TEXTS = 256
_LONGEST_ABBREVIATION = 3  # letters
_DRAWN_OUT = re.compile(r"(.)\1+")


class Token(NamedTuple):
    key: str
    word: Word  # the parts of a compound share it
    has_article: bool  # a definite article, which is no token, stands before it
    mark: str  # the punctuation before it


class Phrases(Generic[Meaning]):
    """Runs of keys, each with what it may mean."""

    def __init__(
        self, entries: Iterable[tuple[Keys, Meaning]] = (), *, is_strict: bool = False
    ) -> None:
        """Recognisers put commas anywhere, so only `is_strict` phrases end at one."""
        self._passed = "" if is_strict else ","
        self.meanings: dict[Keys, list[Meaning]] = {}
        self._longest: dict[str, int] = {}  # by first key
        for keys, meaning in entries:
            self.add(keys, meaning)

    def add(self, keys: Keys, meaning: Meaning) -> None:
        if keys:
            self.meanings.setdefault(keys, []).append(meaning)
            self._longest[keys[0]] = max(len(keys), self._longest.get(keys[0], 0))

    def found_in(self, tokens: Sequence[Token]) -> Iterator[tuple[int, int, list[Meaning]]]:
        """Yield where each begins and ends."""
        for first, token in enumerate(tokens):
            keys: Keys = ()
            for later in tokens[first : first + self._longest.get(token.key, 0)]:
                if keys and later.mark not in ("", self._passed):
                    break
                keys += (later.key,)
                if keys in self.meanings:
                    yield first, first + len(keys), self.meanings[keys]


class Frame(NamedTuple):
    verbs: tuple[Keys, ...]
    extras: tuple[Keys, ...]
    is_depiction: bool  # its noun alone is an order: "picture"


class Wording:
    def __init__(self, language: Language) -> None:
        lists = lists_of(language.code, "orders")
        self.language, self.tokens = language, lru_cache(_CACHED_TEXTS)(self._tokens)
        self._articles = frozenset(lists["articles"])
        self._demonstratives = frozenset(lists["demonstratives"])
        self._fillers = frozenset(lists["fillers"])
        self._multiples = {word: tuple(said.split()) for word, said in lists["multiples"].items()}
        self.indefinite = frozenset(lists["indefinite"])
        # Only the catalogue can tell the letter of "bay a" from the article.
        last = {each: language.analyse(f"bay {each}").words[-1] for each in self.indefinite}
        self._like_articles = {word.text: a for a, word in last.items() if word.kind == LETTER}
        self.spoken_article: str = lists["spoken_article"]
        self.decimal_mark: str = lists["decimal_mark"]
        self.number_sounds, self.scales = frozenset(lists["number_sounds"]), tuple(lists["scales"])
        self.omissible = self._single(lists["omissible"])
        self.light_verbs = self._single(lists["light_verbs"])
        self.relative_verbs = self._single(lists["relative_verbs"])
        self.to_a_target = self._single(lists["to_a_target"])
        self.speakers = self._single(lists["speakers"])
        self.ordinals = [self.keys(each) for each in lists["ordinals"]]
        self.unit_words: Mapping[str, Mapping[str, str]] = lists["units"]
        self.units = {
            self.keys(typed)[-1]: (unit, float(size))
            for unit, words in self.unit_words.items()
            for word, size in words.items()
            for typed in (word, f"2 {word}")
        }
        self.unit_keys = frozenset((key,) for key in self.units)
        self.usual_amounts: Mapping[str, list[str]] = lists["usual_amounts"]
        self.usual_wordings: Mapping[str, str] = lists["usual_wordings"]
        self.joint: str = lists["joints"][0]
        self.built_in: Mapping[str, str] = lists["built_in"]
        self.angles = Phrases((self.keys(name), float(a)) for name, a in lists["angles"].items())
        named = {name: lists[name] for name in _PLAIN_LISTS} | lists["pronouns"]
        named |= lists["before_unit"] | {"cancel": language.stock.replies["cancel"]}
        self.lists = Phrases((self.keys(p), name) for name, each in named.items() for p in each)
        synonyms = (
            (self.keys(phrase), key)
            for words, phrases in lists["synonyms"].items()
            for key in self._single(words.split())
            for phrase in phrases
            if self.keys(phrase) != (key,)
        )
        self.synonyms = Phrases(synonyms, is_strict=True)
        depictions = self._single(language.vocabulary.depictions)
        self.frames: dict[str, Frame] = {}
        for frame in lists["frames"]:
            words = self._single(frame["with"])
            verbs, extras = (tuple(map(self.keys, frame[name])) for name in ("verbs", "extras"))
            self.frames |= dict.fromkeys(words, Frame(verbs, extras, bool(words & depictions)))

    def _tokens(self, text: str) -> Sequence[Token]:
        words, tokens = self.language.analyse(text).words, list[Token]()
        has_article, mark = False, ""
        for at, word in enumerate(words):
            mark += _mark_between(words[at - 1], word, text) if at else ""
            if self._is_article(text, word, words[at + 1 : at + 2]):
                has_article = True
                continue
            for key in self._keys_of(word):
                tokens.append(Token(key, word, has_article, mark))
                has_article, mark = False, ""
        return tokens

    def keys(self, text: str) -> Keys:
        return tuple([token.key for token in self.tokens(text)])

    def spoken(self, slot: Slot, value: str) -> str:
        """Say a choice. Its value is for the planner, and may be an identifier, or in English."""
        is_plain = "_" not in value and self.language.code == DEFAULT_CODE
        return value if is_plain else next(iter(slot.choices[value]), value.replace("_", " "))

    def number(self, token: Token) -> float | None:
        """An ordinal is none."""
        typed = token.key.replace(self.decimal_mark, ".")
        is_number = token.word.kind == NUMBER or token.word.text in self._multiples
        return float(typed) if is_number and re.fullmatch(r"-?\d+(\.\d+)?", typed) else None

    def _is_article(self, text: str, word: Word, after: Sequence[Word]) -> bool:
        if not after or after[0].text in self._fillers:
            return bool(after) and word.text == self.spoken_article
        leads_on = after[0].kind != FUNCTION and not text[word.end : after[0].start].strip()
        return word.text in self._articles or (word.text in self._demonstratives and leads_on)

    def _keys_of(self, word: Word) -> Keys:
        if word.kind == LETTER and word.text in self._like_articles:
            return (self._like_articles[word.text],)
        if word.text in self._multiples:
            return self._multiples[word.text]
        short = _DRAWN_OUT.sub(r"\1", word.text)
        is_drawn_out = short in self._fillers and short != word.text and len(short) < 3
        return (short,) if is_drawn_out else self.language.order_keys(word)

    def _single(self, words: Iterable[str]) -> frozenset[str]:
        return frozenset(self.keys(word)[-1] for word in words)


wording_of = cache(Wording)


def _mark_between(before: Word, word: Word, text: str) -> str:
    """The full stop of "12 oz. flask" ends nothing."""
    mark = text[before.end : word.start].strip(" -\t\n\"'")
    is_short = before.kind == UNIT and len(before.said) <= _LONGEST_ABBREVIATION
    return "" if mark == "." and is_short and text[word.start].islower() else mark


def bits(first: int, after: int) -> int:
    """Return a set of tokens, as a mask."""
    return (1 << after) - (1 << first)
