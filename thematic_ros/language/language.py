"""What the other packages ask of a language. Each language is one package that answers it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib import import_module
from itertools import chain
from typing import NamedTuple

from thematic_ros.errors import InputError
from thematic_ros.language import tags
from thematic_ros.language.parse import Mention, Parse, Token, parse_of
from thematic_ros.language.vocabulary import Vocabulary

# Each package has a module `language`, which defines `LANGUAGE`.
PACKAGES = {"en": "english", "de": "german"}
DEFAULT_CODE = "en"
CACHED_TEXTS = 512
# Of each cache of what a word or a name yields. A turn needs a few hundred, and a larger cache
# would only keep a node's memory rising for longer.
CACHED_NAMES = 2_048
MAX_TOKENS = 120  # that are read for acts and themes
MAX_WORD = 40  # characters

NUMBER, UNIT, DIRECTION, NEGATION = "number", "unit", "direction", "negation"
LETTER, FUNCTION, CONTENT, PUNCTUATION = "letter", "function", "content", "punctuation"
VALUES = (NUMBER, DIRECTION, LETTER)
MINUS = "minus"  # the canonical word for the sign, in every language


class Word(NamedTuple):
    """The words of a contraction share its span, and a number's span covers all of its words."""

    text: str  # canonical: "101" for "one oh one", and "metre" for the "m" of "5m"
    said: str  # as it was written, in lower case, with contractions written out
    start: int
    end: int
    kind: str


class Language(ABC):
    """A language supplies the abstract methods. Callers use those that the constructor caches."""

    code: str
    vocabulary: Vocabulary
    number_words: tuple[str, ...]  # enough to say any number
    verb_last = False  # in the name of a task

    def __init__(self) -> None:
        self.analyse = lru_cache(CACHED_TEXTS)(self._analyse)
        self.canonical_words = lru_cache(CACHED_TEXTS)(self._canonical_words)
        self.read = lru_cache(CACHED_TEXTS)(self._read)
        self.name_key = lru_cache(CACHED_NAMES)(self._name_key)
        self.keys_of_name = lru_cache(CACHED_NAMES)(self._keys_of_name)
        self.keys_of_words = lru_cache(CACHED_TEXTS)(self._keys_of_words)  # a turn needs 200
        self._keys_of = lru_cache(CACHED_NAMES)(self._keys_of_word)
        self._token = lru_cache(CACHED_NAMES)(self.token)

    @abstractmethod
    def scan(self, text: str) -> tuple[Word, ...]:
        """Return the words and punctuation marks of a text's first `MAX_TEXT` characters."""

    @abstractmethod
    def stem(self, word: str) -> str:
        """Return what the inflections of a canonical word share."""

    @abstractmethod
    def sound_key(self, word: str) -> str:
        """Return what a word shares with those that it may be misheard as."""

    @abstractmethod
    def spoken_words(self, text: str) -> list[str]:
        """Return the words as a recogniser without formatting writes them: no digits or signs."""

    @abstractmethod
    def spoken_forms(self, name: str) -> list[str]:
        """Return the usual ways to say a name, the likeliest first."""

    @abstractmethod
    def token(self, text: str, said: str, kind: str) -> Token:
        """Give a `Word` its key, and its likeliest class out of context."""

    @abstractmethod
    def tagged(self, tokens: list[Token]) -> list[Token]:
        """Correct the classes by their context."""

    @abstractmethod
    def mentions(self, tokens: Sequence[Token]) -> tuple[Mention, ...]:
        """Find the noun and verb phrases among tagged tokens."""

    @abstractmethod
    def cues(self, parse: Parse) -> tuple[str, ...]:
        """Find the stock wordings that `language.cues` names."""

    def split(self, word: str) -> Iterable[str]:
        """Cut a canonical word, if it is a compound, into the words that it is made of."""
        return (word,)

    def parts(self, token: Token) -> list[Token]:
        """Cut a compound into its parts, as `tagged` does."""
        return [token]

    def verb_and_rest(self, keys: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
        """Split the keys of a task's name."""
        if not keys:
            return "", ()
        return (keys[-1], keys[:-1]) if self.verb_last else (keys[0], keys[1:])

    def is_article(self, token: Token) -> bool:
        """The "a" of "tunnel a" is none."""
        return token.word in self.vocabulary.articles and token.tag != tags.NOUN

    def _analyse(self, text: str) -> tuple[Word, ...]:
        """Return the words without the punctuation. A sign is part of its number."""
        words: list[Word] = []
        for word in self.scan(text):
            if word.kind == NUMBER and words and words[-1].text == MINUS != word.text:
                sign = words.pop()
                word = Word(f"-{word.text}", f"{MINUS} {word.said}", sign.start, word.end, NUMBER)
            if word.kind != PUNCTUATION:
                words.append(word)
        return tuple(words)

    def _canonical_words(self, text: str) -> tuple[str, ...]:
        """Return words that are equal however a person says them or a recogniser writes them."""
        return tuple([word.text for word in self.analyse(text)])

    def _name_key(self, name: str) -> str:
        """Names match whatever their case and punctuation, and however numbers are written."""
        return " ".join([word.text for word in self.scan(name) if word.kind != PUNCTUATION])

    def _tokens(self, text: str) -> list[Token]:
        words = self.scan(text)[:MAX_TOKENS]
        return [self._token(w.text[:MAX_WORD], w.said[:MAX_WORD], w.kind) for w in words]

    def _read(self, text: str) -> Parse:
        tokens = self.tagged(self._tokens(text))
        parse = parse_of(tokens, self.mentions(tokens), self.vocabulary)
        return parse._replace(cues=self.cues(parse))

    def _keys_of_name(self, name: str) -> tuple[str, ...]:
        """Return a name's keys in order, without its articles."""
        tokens = [token for token in self._parts_in(name) if token.tag != tags.STOP]
        kept = [token for token in tokens[:-1] if not self.is_article(token)] + tokens[-1:]
        return tuple([token.key for token in kept])

    def _keys_of_words(self, words: tuple[str, ...]) -> frozenset[str]:
        """Return the keys that the words have out of context."""
        return frozenset(chain.from_iterable(map(self._keys_of, words)))

    def _keys_of_word(self, word: str) -> tuple[str, ...]:
        return tuple([token.key for token in self._parts_in(word)])

    def _parts_in(self, text: str) -> list[Token]:
        return [part for token in self._tokens(text) for part in self.parts(token)]


@cache
def language_of(code: str = DEFAULT_CODE) -> Language:
    if code not in PACKAGES:
        raise InputError(f"unknown language {code[:40]!r}; expected one of {', '.join(PACKAGES)}")
    language: Language = import_module(f"{__package__}.{PACKAGES[code]}.language").LANGUAGE
    return language
