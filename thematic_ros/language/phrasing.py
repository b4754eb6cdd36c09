"""Divides a reply into set phrases, such as "no idea" or "go ahead", and its other words."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from thematic_ros.language import cues, tags
from thematic_ros.language.language import Language
from thematic_ros.language.words import DIRECTION, FUNCTION, NEGATION, UNIT, Word

_CACHED_TEXTS = 32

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
_PLAIN_LISTS = (
    *("veto", "leave", "requests", "sounds", "hesitations", "editing", "opposites"),
    *("qualifying", "describing", "dangling", "stranded", "stranding"),
)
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
        stock = language.stock.replies
        lists = {**stock, **(own_lists or {})}
        lists[FILLER] = {*lists[FILLER], *stock[FILLER]}
        self._meanings = {
            words: meaning
            for meaning in reversed(MEANINGS)
            for words in self._spell(lists[meaning])
        }
        self._longest = max(map(len, self._meanings), default=1)
        self._asking, self._verbs = self._spell(lists["asking"]), self._spell(lists["verbs"])
        self._remarks = self._spell(lists["remarks"])
        self.gaps = sorted(lists["gaps"])
        self.lists = {name: self._spell(lists[name]) for name in _PLAIN_LISTS}
        self._yes = language.analyse(stock[AGREE][0]).canonical[0]
        own = self._spell((own_lists or {}).get(FILLER, ()))
        hesitations = (w for w in own if language.analyse(" ".join(w)).words[0].kind != FUNCTION)
        harmless = {*self._spell(lists["harmless"]), *hesitations, (self._yes,)}
        longest_first = sorted(harmless, key=lambda words: (-len(words), words))
        self._harmless = re.compile("|".join(re.escape(_spaced(w)) for w in longest_first))
        self._parts = lru_cache(_CACHED_TEXTS)(self._find_parts)

    def parts(self, text: str, *, literal: Iterable[Words] = ()) -> list[Part]:
        """A set phrase that is part of one of the `literal` texts is read as plain words."""
        return list(self._parts(text, tuple(f" {' '.join(each)} " for each in literal)))

    def _find_parts(self, text: str, quoted: Sequence[str]) -> list[Part]:
        words, parts, at = self.language.analyse(text).words, [], 0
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

    def is_only_assent(self, parts: Sequence[Part], quoted: Collection[str] = ()) -> bool:
        """Whether they hold nothing but agreement, courtesy, harmless filler and `quoted` words."""
        said = _spaced([word for part in parts for word in part.spelling])
        if any(_spaced(request) in said for request in self.lists["requests"]):
            return False
        rest: list[str] = []
        for part in parts:
            if part.meaning in (AGREE, ACKNOWLEDGE, FIRST, SECOND):
                rest.append(self._yes)
            elif part.meaning not in (COURTESY, CORRECTING):
                rest += part.spelling
        return set(self._harmless.sub("", _spaced(rest)).split()) <= set(quoted)

    def is_noise(self, text: str) -> bool:
        """Whether a recogniser might have made it of a click or a breath."""
        line = "".join(f"{word} " for word in self.language.analyse(text).written)
        return not line or bool(self.language.stock.for_noise.fullmatch(line))

    def is_order(self, text: str) -> bool:
        """Whether it is put as an order or a request, for or against something."""
        parts = self.parts(text)
        if (first := self.after_veto(parts)) is not None:
            parts = parts[first:]
        opening = next((part for part in parts if part.meaning not in (FILLER, COURTESY)), None)
        if opening is None:
            return False
        found = self.language.analyse(text[parts[0].words[0].start :]).parse.cues
        before = parts[: parts.index(opening)][-1:]
        is_a_noun = any(part.words[-1].text in self.language.vocabulary.articles for part in before)
        return (self.is_verb(opening) and not is_a_noun) or not {
            cues.IMPERATIVE,
            cues.REQUEST,
        }.isdisjoint(found)

    def may_be_order(self, text: str) -> bool:
        """Whether it is put as one, or steers with no verb, as "left two metres" does."""
        parts = [part for part in self.parts(text) if part.is_content]
        steers = any(part.words[0].kind in (DIRECTION, UNIT) for part in parts)
        is_sentence = not {tags.BE, tags.PERSON}.isdisjoint(self.language.analyse(text).parse.tags)
        return bool(parts) and (self.is_order(text) or (steers and not is_sentence))

    def adds_to(self, text: str, order: str) -> bool:
        """Whether it says something of its own, and does not only talk about the order."""
        parts, known = self.parts(text), set(self.language.analyse(order).canonical)
        rest = [part.words[0] for part in parts[self.after_veto(parts) or 0 :] if part.is_content]
        named = {word.text for word in self.language.analyse(order).words if word.kind != FUNCTION}
        return any(w.text not in known for w in rest) and not named <= {w.text for w in rest}

    def after_veto(self, parts: Sequence[Part]) -> int | None:
        """If they open with a "don't" or a "no, don't", return where the rest begins."""
        for at, part in enumerate(parts):
            if end := self.end_of("veto", parts, at):
                is_negation = any(w.kind == NEGATION for w in parts[end - 1].words[-1:])
                if is_negation or parts[end - 1].ends_clause:  # "no go", but "no go to the door"
                    return end
            if part.meaning not in (HOLD, DISAGREE) and not self.is_only_assent([part]):
                break
        return None

    def end_of(self, name: str, parts: Sequence[Part], at: int) -> int:
        """Return the end of the longest phrase of a plain list that begins at a part, or else 0."""
        words: Words = ()
        found = 0
        for end, part in enumerate(parts[at : at + self._longest], at + 1):
            words += part.spelling
            found = end if words in self.lists[name] else found
            if part.ends_clause:
                break
        return found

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
        return frozenset(filter(None, (self.language.analyse(each).canonical for each in phrases)))


def _spaced(words: Iterable[str]) -> str:
    """Each word has spaces of its own, so that only whole words match, one after another."""
    return "".join(f" {word} " for word in words)
