"""Divides a reply into set phrases, such as "no idea" or "go ahead", and its other words."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from thematic_ros.language.language import Language, Word
from thematic_ros.language.stock_phrases import stock_phrases

AGREE, ACKNOWLEDGE, DISAGREE, NEGATE = "agree", "acknowledge", "disagree", "negate"
DOUBT, RESERVE, ADDING, COURTESY = "unsure", "reserve", "adding", "courtesy"
FIRST, SECOND, BOTH, CORRECTING = "first", "second", "both", "correcting"
DONE, HOLD, AGAIN, CANCEL, FILLER = "done", "hold", "again", "cancel", "fillers"
# A phrase that is listed twice has the earlier meaning.
MEANINGS = (
    *(DISAGREE, NEGATE, DOUBT, CANCEL, HOLD, AGAIN, RESERVE, AGREE, ACKNOWLEDGE, DONE),
    *(FIRST, SECOND, BOTH, CORRECTING, ADDING, COURTESY, FILLER),
)
_UNDECIDED = (DOUBT, AGAIN)
Words = tuple[str, ...]


class Part(NamedTuple):
    meaning: str  # empty: one word that is in no set phrase
    words: tuple[Word, ...]
    ends_clause: bool  # a mark or the end of the text follows

    @property
    def is_content(self) -> bool:
        return not self.meaning

    @property
    def spelling(self) -> Words:
        return tuple(word.text for word in self.words)


class Phrasing:
    def __init__(
        self, language: Language, *, own_lists: Mapping[str, Collection[str]] | None = None
    ) -> None:
        """Each of `own_lists` replaces the language's list of that name, but fillers are added."""
        self.language = language
        stock = stock_phrases(language.code).replies
        lists = {**stock, **(own_lists or {})}
        lists[FILLER] = {*lists[FILLER], *stock[FILLER]}
        self._meanings = {
            words: meaning
            for meaning in reversed(MEANINGS)
            for words in self._spell(lists[meaning])
        }
        self._longest = max(map(len, self._meanings), default=1)
        self._asking, self._verbs = self._spell(lists["asking"]), self._spell(lists["verbs"])
        self._remarks = self._spell(lists.get("remarks", ()))
        self.gaps = sorted(lists["gaps"])

    def parts(self, text: str, *, literal: Iterable[Words] = ()) -> list[Part]:
        """A set phrase that is part of one of the `literal` texts is read as plain words."""
        words, parts, at = self.language.analyse(text), [], 0
        quoted = [f" {' '.join(each)} " for each in literal]
        breaks = [bool(text[a.end : b.start].strip(" -")) for a, b in pairwise(words)] + [True]
        while at < len(words):
            reach = min(self._longest, breaks.index(True, at) + 1 - at)
            meaning, length = self._phrase_at(words[at : at + reach], quoted)
            if meaning not in _UNDECIDED and self._runs_into_a_doubt(words[at:], length):
                meaning, length = FILLER, 1
            parts.append(Part(meaning, words[at : at + length], breaks[at + length - 1]))
            at += length
        return parts

    def is_question(self, text: str, parts: Sequence[Part]) -> bool:
        """`parts` are those of the text, without any yes or no that opens it."""
        if "?" in text:
            return True
        words = tuple(word for part in parts for word in part.spelling)
        set_phrase = len(parts[0].words) if parts and parts[0].meaning not in ("", AGAIN) else 0
        return any(words[: len(each)] == each and len(each) > set_phrase for each in self._asking)

    def is_verb(self, part: Part) -> bool:
        return part.spelling[:1] in self._verbs

    def is_remark(self, parts: Sequence[Part]) -> bool:
        """Whether they open as "I'm on my way" or "there are stairs" do."""
        words = tuple(word for part in parts for word in part.spelling)
        return any(words[: len(each)] == each for each in self._remarks)

    def _phrase_at(self, words: Sequence[Word], quoted: Sequence[str]) -> tuple[str, int]:
        for length in range(len(words), 0, -1):
            spelling = tuple(word.text for word in words[:length])
            if meaning := self._meanings.get(spelling):
                is_quoted = any(f" {' '.join(spelling)} " in each for each in quoted)
                if meaning in (FILLER, NEGATE) or not is_quoted:
                    return meaning, length
        return "", 1

    def _runs_into_a_doubt(self, words: Sequence[Word], length: int) -> bool:
        """The "I don't" of "I don't know" is no answer of its own."""
        for start in range(1, length):
            meaning, reach = self._phrase_at(words[start : start + self._longest], ())
            if meaning in _UNDECIDED and start + reach > length:
                return True
        return False

    def _spell(self, phrases: Iterable[str]) -> frozenset[Words]:
        return frozenset(filter(None, map(self.language.canonical_words, phrases)))
