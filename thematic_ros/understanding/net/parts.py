"""Cuts a text into call signs, procedure words and the rest."""

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import attrgetter
from typing import NamedTuple

from thematic_ros.language import NUMBER, PUNCTUATION, Language, Word, radio
from thematic_ros.understanding.net.call_signs import CallSigns

SIGN, WORD, MARKER = "S", "w", "m"  # beside the roles in `language.radio`
_ROLE = attrgetter("role")


class Part(NamedTuple):
    role: str
    words: tuple[Word, ...]
    stations: tuple[str, ...] = ()  # of a sign; none: it is new
    pause: bool = False  # punctuation follows it
    is_doubtful: bool = False  # a new sign that may be a thing, or the robot misheard

    @property
    def start(self) -> int:
        return self.words[0].start

    @property
    def end(self) -> int:
        return self.words[-1].end


class Procedure:
    """A language's radio words, ready to be looked up."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.words = words = language.radio
        self._roles = {
            self._said(phrase): role
            for role, phrases in {MARKER: words.markers, **words.phrases}.items()
            for phrase in phrases
        }
        self._longest = {phrase[0]: len(phrase) for phrase in sorted(self._roles, key=len)}
        self.usual = {role: phrases[0] for role, phrases in words.phrases.items()}
        self.posts, self.machines = words.posts, words.machines
        self.station_words = (
            *(name.replace(" ", "") for name in words.stations),
            *self.posts,
            *self.machines,
        )
        self.things = frozenset(language.stem(thing) for thing in words.things)
        self.said_of = frozenset(words.said_of)
        self.said_to = frozenset(words.said_to)
        self.binding = frozenset(words.binding)
        self.parts = lru_cache(maxsize=32)(self._parts)  # a turn's text and themes come up again

    def _said(self, phrase: str) -> tuple[str, ...]:
        return tuple(word.said for word in self.language.analyse(phrase).words)

    def _parts(self, text: str, signs: CallSigns) -> Sequence[Part]:
        words, end = self.language.analyse(text).scanned, 0
        parts: list[Part] = []
        for at, (spelled, said, _, _, kind) in enumerate(words):
            if at < end or kind == PUNCTUATION:
                continue
            end, role = self._phrase_at(words, at) if said in self._longest else (at + 1, WORD)
            sign_end, stations = signs.at(words, at) if spelled in signs.openings else (at, ())
            may_count_on = sign_end < end and kind == NUMBER
            if may_count_on and (further := _further_number(parts, words[at], signs)):
                sign_end, stations = at + 1, further
            end, role, stations = (sign_end, SIGN, stations) if sign_end >= end else (end, role, ())
            pause = end < len(words) and words[end].kind == PUNCTUATION
            own = tuple([word for word in words[at:end] if word.kind != PUNCTUATION])
            parts.append(Part(role, own, stations, pause))
        return tuple(parts)

    def _phrase_at(self, words: Sequence[Word], at: int) -> tuple[int, str]:
        said = tuple(word.said for word in words[at : at + self._longest[words[at].said]])
        for length in range(len(said), 0, -1):
            if role := self._roles.get(said[:length]):
                return at + length, role
        return at + 1, WORD


def _further_number(before: Sequence[Part], word: Word, signs: CallSigns) -> tuple[str, ...]:
    """Return the stations that the "2" of "UGV 1 and 2" stands for."""
    if shape_of(before[-2:]) != SIGN + radio.AND:
        return ()
    words = (*before[-2].words[:-1], word)
    end, stations = signs.at(words, 0)
    return stations if end == len(words) else ()


@cache
def procedure_of(language: Language) -> Procedure:
    return Procedure(language)


def shape_of(parts: Sequence[Part]) -> str:
    """Return a letter for each part."""
    return "".join(map(_ROLE, parts))
