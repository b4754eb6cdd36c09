"""All that the other packages ask of a language.

A language is a folder of word lists in `resource/languages/`, and a subclass of `Language` with
the rules that lists cannot hold.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain

from thematic_ros.errors import InputError
from thematic_ros.language import tags
from thematic_ros.language.analysis import Analysis
from thematic_ros.language.commas import StrayCommas
from thematic_ros.language.cues import CuePatterns
from thematic_ros.language.parse import Mention, Parse, Token, parse_of
from thematic_ros.language.pronunciations import Pronunciations, SpellingRules
from thematic_ros.language.radio import read_radio_words
from thematic_ros.language.word_lists import Words, lists_of, read_stock_phrases, read_vocabulary
from thematic_ros.language.words import CACHED_NAMES, MAX_WORD, PUNCTUATION, Word

DEFAULT_CODE = "en"
CACHED_TEXTS = 512
MAX_TOKENS = 120  # that are read for acts and themes


class Language(ABC):
    """Read a text with `analyse`, and a name with `name_key` or `keys_of_name`."""

    code: str
    function_words: Words
    number_words: tuple[str, ...]  # enough to say any number, from zero up
    verb_last = False  # in the name of a task

    def __init__(self) -> None:
        self.vocabulary = read_vocabulary(self.code, self.function_words)
        self.stock = read_stock_phrases(self.code)
        self.radio = read_radio_words(self.code)
        self.spelling = SpellingRules(lists_of(self.code, "sounds")["spelling"])
        self._cue_patterns = CuePatterns(self.code)
        self._stray_commas = StrayCommas(self)
        self._number_words = frozenset(self.number_words)
        self.analyse = lru_cache(CACHED_TEXTS)(self._analyse)
        self.name_key = lru_cache(CACHED_NAMES)(self._name_key)
        self.keys_of_name = lru_cache(CACHED_NAMES)(self._keys_of_name)
        self.keys_of_words = lru_cache(CACHED_TEXTS)(self._keys_of_words)  # a turn needs 200
        self._keys_of = lru_cache(CACHED_NAMES)(self._keys_of_word)
        self._token = lru_cache(CACHED_NAMES)(self.token)

    @cached_property
    def pronunciations(self) -> Pronunciations:
        """These may need a dictionary, which is slow to load. `spelling` never does."""
        return self._load_pronunciations()

    @abstractmethod
    def _load_pronunciations(self) -> Pronunciations: ...

    @abstractmethod
    def scan(self, text: str) -> tuple[Word, ...]:
        """Return the words and punctuation marks of a text's first `MAX_TEXT` characters."""

    @abstractmethod
    def stem(self, word: str) -> str:
        """Return what the inflections of a canonical word share."""

    @abstractmethod
    def spelled_out(self, text: str, scanned: Sequence[Word]) -> str:
        """Return a text with words in place of its digits, signs and short units."""

    @abstractmethod
    def ways_to_say(self, name: str) -> list[str]:
        """Rewrite a name for each usual way to say it, the likeliest first."""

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
    def clause_cues(self, tokens: Sequence[Token]) -> Iterable[str]:
        """Name the cues that word order gives, such as `cues.IMPERATIVE`."""

    def split(self, word: str) -> Iterable[str]:
        """Cut a canonical word, if it is a compound, into the words that it is made of."""
        return (word,)

    def order_keys(self, word: Word) -> tuple[str, ...]:
        """Return what the forms of a word share in an order. A report's "closed" is no "close"."""
        return (word.text,)

    def parts(self, token: Token) -> list[Token]:
        """Cut a compound into its parts, as `tagged` does."""
        return [token]

    def verb_and_rest(self, keys: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
        """Split the keys of a task's name."""
        if not keys:
            return "", ()
        return (keys[-1], keys[:-1]) if self.verb_last else (keys[0], keys[1:])

    def may_be_name(self, noun: Token, start: int, text: str) -> bool:
        """Whether a noun that starts there in a text may be a person's name."""
        return not start or not text[start].islower()

    def is_article(self, token: Token) -> bool:
        """The "a" of "tunnel a" is none."""
        return token.word in self.vocabulary.articles and token.tag != tags.NOUN

    def spoken_forms(self, name: str) -> list[str]:
        """Return the usual ways to say a name, in spoken words, the likeliest first."""
        forms = (" ".join(self.analyse(way).spoken) for way in self.ways_to_say(name))
        return list(filter(None, dict.fromkeys(forms)))

    def gist(self, spoken: Iterable[str]) -> tuple[str, ...]:
        """Return `Analysis.gist` for spoken words that come from no text, such as a repair's.

        "Move forward twenty five feet" and "please move forward a hundred feet" have one gist.
        """
        twins, meaningless = self.vocabulary.twins, self.vocabulary.meaningless
        number, gist = self.number_words[2], list[str]()
        for word in spoken:
            if word in self._number_words:
                gist += [number] * (gist[-1:] != [number])
            elif word not in meaningless:
                gist += twins.get(word, word).split()
        return tuple(gist)

    def parse(self, text: str, scanned: Sequence[Word]) -> Parse:
        """Work out `Analysis.parse`, which is the same with and without stray commas."""
        tokens = self._tokens(text, scanned)
        if "," in text and (plain := self._stray_commas.removed(text, scanned, tokens)) != text:
            # It is scanned again, since the "a" of "take a, photo" was taken for a letter.
            tokens = self._tokens(plain, self.analyse(plain).scanned)
        tokens = self.tagged(tokens)
        parse = parse_of(tokens, self.mentions(tokens), self.vocabulary)
        of_clauses = dict.fromkeys(self.clause_cues(parse.tokens))
        return parse._replace(cues=(*self._cue_patterns.found_in(parse), *of_clauses))

    def _analyse(self, text: str) -> Analysis:
        return Analysis(text, self)

    def _name_key(self, name: str) -> str:
        """Names match whatever their case and punctuation, and however numbers are written."""
        words = self.analyse(name).scanned
        return " ".join([word.text for word in words if word.kind != PUNCTUATION])

    def _tokens(self, text: str, scanned: Sequence[Word]) -> list[Token]:
        words = scanned[:MAX_TOKENS]
        return [self._token(w.text[:MAX_WORD], w.said[:MAX_WORD], w.kind) for w in words]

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
        tokens = self._tokens(text, self.analyse(text).scanned)
        return [part for token in tokens for part in self.parts(token)]


def _english() -> Language:
    from thematic_ros.language.english.language import English

    return English()


def _german() -> Language:
    from thematic_ros.language.german.language import German

    return German()


# Each is imported when it is first asked for, so that a node loads only its mission's lists.
LANGUAGES: dict[str, Callable[[], Language]] = {"en": _english, "de": _german}


def language_of(code: str = DEFAULT_CODE) -> Language:
    if code not in LANGUAGES:
        raise InputError(f"unknown language {code[:40]!r}; expected one of {', '.join(LANGUAGES)}")
    return _loaded(code)


@cache
def _loaded(code: str) -> Language:
    return LANGUAGES[code]()
