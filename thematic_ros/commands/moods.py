"""Tells an order from a report, a question or a remark, by the way that it is put."""

from thematic_ros.commands.clauses import LEADING, OPENING, Clauses, Piece
from thematic_ros.commands.lexicon import Lexicon
from thematic_ros.commands.matching import Match
from thematic_ros.commands.spans import places_in
from thematic_ros.commands.wording import bits
from thematic_ros.language import (
    CONTENT,
    DIRECTION,
    FUNCTION,
    NEGATION,
    NUMBER,
    UNIT,
    phrasing,
    tags,
)

_STRAY_WORDS = 2


class Mood:
    def __init__(self, clauses: Clauses, lexicon: Lexicon) -> None:
        self._clauses, self._spans, self._tokens = clauses, clauses.spans, clauses.spans.tokens
        self._language, self._phrasing = lexicon.language, lexicon.phrasing
        self.negations = sum(
            1 << at for at, t in enumerate(self._tokens) if t.word.kind == NEGATION
        )

    @property
    def opens_with_a_veto(self) -> bool:
        return self._phrasing.after_veto(self._phrasing.parts(self._spans.text)) is not None

    @property
    def is_praise(self) -> bool:
        """A "good picture" orders none, and a "good, picture" does."""
        last = len(self._tokens) - 1
        follows = any(end == last <= self._clauses.lead for _, end in self._spans.listed["praise"])
        return follows and self._tokens[last].word.kind == CONTENT and not self._tokens[last].mark

    def is_order(self, piece: Piece) -> bool:
        """Whether a clause is put as one, and is no part of a report or a question."""
        spans, clauses, (first, after, _) = self._spans, self._clauses, piece.clause
        if self._is_subordinate(first):
            return False
        if piece.match and not piece.leftover:
            return not piece.match.is_terse or first in clauses.breaks or first <= clauses.lead
        start = min(spans.beyond(first, *LEADING, *OPENING), after - 1)
        if self._tokens[start].key in spans.wording.speakers:
            return False
        if spans.mask_of("requests") & bits(first, start):  # but "can you see it?" only asks
            return self._tags(start, after)[:1] != (tags.STATIVE,)
        words = spans.words(start, after)
        is_led = first < start == after - 1 and not self._tokens[start].mark  # "good work"
        if self._asks(words) or self._tokens[start].has_article:
            return False
        return (
            start in clauses.verbs
            or (piece.match is not None and self._follows_a_stray_word(piece.match, start))
            or (first <= clauses.lead and self._has_an_unknown_verb(start, after))
            or self._is_imperative(spans.words(first, after) if is_led else words)
        )

    def is_remark(self, piece: Piece) -> bool:
        """Whether a clause only says how things are, as "it is dark" does."""
        if piece.match or self.negations or self._spans.mask_of("conditions"):
            return False
        return tags.BE in self._tags(*piece.clause[:2]) and not self.is_order(piece)

    def is_hedged(self, used: int) -> bool:
        """Whether only a read-back can tell: "no turn left" may forbid, and "turn left?" ask."""
        spans, tokens, lead = self._spans, self._tokens, bits(0, self._clauses.lead)
        for first, after in spans.listed["exclamations"]:
            stands_apart = after < len(tokens) and tokens[after].mark
            is_alone = not bits(first, after) & spans.mask_of("lead_ins", "fillers")
            if bits(first, after) & lead & ~used and is_alone and not stands_apart:
                return True
        if "?" in spans.text and not spans.mask_of("requests"):
            return not self._asks(spans.text.replace("?", ""))
        return bool(spans.mask_of("suggestions", unused=~used) & lead)

    def _is_subordinate(self, first: int) -> bool:
        """Whether a clause belongs to the words before it, as in "I am going to | go"."""
        tokens = self._tokens
        begins = max((at for at in range(first + 1) if tokens[at].mark), default=0)
        if first <= max(self._clauses.lead, begins):
            return False
        before = self._tags(begins, first)
        if self._spans.beyond(first, "joints") > first:
            is_bound = tags.PERSON in before
        else:
            is_bound = tokens[first - 1].word.kind in (FUNCTION, NEGATION)
        is_quoted = tags.STATIVE in before[-2:]  # "he said turn left"
        return is_bound or is_quoted or self._asks(self._spans.words(begins, first))

    def _follows_a_stray_word(self, match: Match, start: int) -> bool:
        """Whether an order has only a word or two before it, which make no sentence of it."""
        opening = min(places_in(match.used), default=start)
        before = self._tokens[start:opening]
        if not 0 < len(before) <= _STRAY_WORDS or match.leftover >> opening:
            return False
        if any(t.word.kind not in (CONTENT, NUMBER) or t.has_article for t in before):
            return False
        if match.step.gaps and not match.step.values:  # "radio check" is a noun
            return False
        # "Ben says close it" is a report, and so is "smoke two metres ahead".
        is_report = not {tags.STATIVE, tags.PAST, tags.ING}.isdisjoint(
            self._tags(start, opening + 1)
        )
        is_whole = not match.is_terse or len(match.step.values) > 1
        return is_whole and not is_report and self._tokens[opening].word.kind != NUMBER

    def _has_an_unknown_verb(self, start: int, after: int) -> bool:
        """No list has every verb, but "unlatch the gate" and "strafe left 2 m" are orders."""
        verb, *rest = self._tokens[start:after]
        if not rest or verb.word.kind != CONTENT or rest[0].mark:
            return False
        steers = rest[0].word.kind == DIRECTION and any(t.word.kind == UNIT for t in rest)
        is_plain = {tags.BE, tags.AUXILIARY, tags.PAST, tags.ING}.isdisjoint(
            self._tags(start, after)
        )
        return (steers or rest[0].has_article) and is_plain

    def _is_imperative(self, words: str) -> bool:
        """A "wait" or a "carry on" is, since whoever says it counts on the robot."""
        parts = self._phrasing.parts(words)
        if parts and parts[0].meaning != phrasing.HOLD and any(part.is_content for part in parts):
            found = self._language.analyse(words).parse.tags
            is_statement = tags.BE in found[1:3] and tags.VERB not in found[:1]
            return self._phrasing.is_order(words) and not is_statement
        leave = self._phrasing.lists["leave"]
        return any(part.meaning == phrasing.HOLD or part.spelling in leave for part in parts)

    def _asks(self, words: str) -> bool:
        return self._phrasing.is_question(words, self._phrasing.parts(words))

    def _tags(self, first: int, after: int) -> tuple[str, ...]:
        return self._language.analyse(self._spans.words(first, after)).parse.tags
