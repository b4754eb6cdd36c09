"""Reads a turn as the commands of a mission's catalogue."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from thematic_ros.commands.matching import Clause, Match, Matcher
from thematic_ros.commands.names import Names
from thematic_ros.commands.order import Order, Step
from thematic_ros.commands.patterns import Pattern, dimension_of
from thematic_ros.commands.spans import Spans, places_in, whole_among
from thematic_ros.commands.wording import bits, wording_of
from thematic_ros.dialogue import CANCEL, STOP, CommandType, Mission, Slot
from thematic_ros.language import (
    CONTENT,
    DIRECTION,
    FUNCTION,
    NEGATION,
    NUMBER,
    UNIT,
    Phrasing,
    language_of,
    phrasing,
    tags,
)
from thematic_ros.screening import CallsForHelp

MAX_WORDS = 60  # of an order
MAX_OPTIONS = 5  # that a question lists
_CLAUSE_WORDS = 24
_CLAUSE_PIECES = 6  # that one clause may be joined from
_COMPARED = 12  # commands, with each clause: those that share most words with it
_CACHED_TEXTS = 128
BUILT_IN = {name: Step(CommandType(name), {}) for name in (STOP, CANCEL)}
_OPENING = ("openings", "exclamations", "suggestions")
_LEADING = ("joints", "lead_ins", "requests")


class _Piece(NamedTuple):
    """A clause, and what it was read as."""

    clause: Clause
    match: Match | None
    leftover: int
    rival: Match | None = None
    is_call: bool = False  # for help, with the words around it

    @property
    def rank(self) -> tuple[int, ...]:
        return self.match.rank[:4] if self.match else (2 * self.leftover.bit_count(), 0, 0, 0)


class Catalogue:
    """It keeps no state. `read` goes by the words alone, and leaves "it" and "again" open."""

    def __init__(self, mission: Mission) -> None:
        self.mission, self.language = mission, language_of(mission.language)
        self.wording = wording = wording_of(self.language)
        own = [each for each in mission.commands if each.name not in BUILT_IN]
        self.patterns = {each.name: Pattern(each, wording) for each in own}
        self.command_names = frozenset({*self.patterns, *BUILT_IN})
        sources = {slot.source for each in own for slot in each.slots.values() if slot.source}
        self.names = {source: Names(mission.names_from(source), wording) for source in sources}
        self.words = frozenset[str]().union(*(each.words for each in self.patterns.values()))
        self.openers = frozenset[str]().union(*(each.openers for each in self.patterns.values()))
        self._by_word: dict[str, list[Pattern]] = defaultdict(list)
        for pattern in self.patterns.values():
            slots = pattern.type.slots.values()
            kinds = {f"<{dimension_of(slot.unit) or slot.source}>" for slot in slots}
            for key in pattern.words | kinds:
                self._by_word[key].append(pattern)
        self._position = {pattern: at for at, pattern in enumerate(self.patterns.values())}
        self._cancels = {wording.keys(way) for way in mission.ways_to_say(CANCEL)}
        self.calls, self._phrasing = CallsForHelp(mission), Phrasing(self.language)
        self.read = lru_cache(_CACHED_TEXTS)(self._read)

    def values_in(self, text: str, step: Step, slots: Iterable[Slot]) -> Match | None:
        """Read a text that holds some of a command's values, and nothing else."""
        spans = Spans(text, self.wording, self.names)
        if not 0 < len(spans.tokens) <= _CLAUSE_WORDS:
            return None
        clause = self._clause(spans, 0, len(spans.tokens))
        clause = clause._replace(idle=(*clause.idle, *spans.listed["picking"]))
        found = Matcher(spans, self.patterns[step.type.name], clause, self.words).values(slots)
        if found is None or found.leftover:
            return None
        return found._replace(is_doubtful=found.is_doubtful or self._is_hedged(spans, found.used))

    def picked(self, text: str, slot: Slot, options: Sequence[str]) -> str:
        """Return the one of some names that an answer picks, as "bravo" or "the second one" does."""
        spans = Spans(text, self.wording, self.names)
        idle = spans.mask_of("fillers", "picking", "openings", "tails")
        rest = [token.key for at, token in enumerate(spans.tokens) if not idle >> at & 1]
        # The "one" of "bay one" is no filler.
        for keys in (tuple(token.key for token in spans.tokens), tuple(rest)):
            ways = ((name, way) for name in options for way in self.names[slot.source].keys[name])
            fitting = {name for name, way in ways if keys and set(keys) <= set(way)}
            if len(fitting) == 1 and len(options) > 1 and "?" not in text:
                return fitting.pop()
        ordinals = self.wording.ordinals[: len(options) * (len(options) <= MAX_OPTIONS)]
        return options[ordinals.index(tuple(rest))] if tuple(rest) in ordinals else ""

    def is_only(self, text: str, *lists: str, amounts: bool = False) -> bool:
        """Whether a text has phrases of those lists, and nothing else but, if asked, amounts."""
        spans = Spans(text, self.wording, self.names)
        clause, listed = self._clause(spans, 0, len(spans.tokens)), spans.mask_of(*lists)
        idle = spans.fillers | whole_among(clause.idle, -1)
        if amounts:
            idle |= sum(
                1 << at for at, t in enumerate(spans.tokens) if t.word.kind in (NUMBER, UNIT)
            )
        return bool(listed) and not clause.tokens & ~listed & ~idle

    def commands_for(self, text: str) -> list[CommandType]:
        """Return the commands that fit a sentence best. More than one is a fault of the catalogue."""
        spans = Spans(text, self.wording, self.names)
        piece = self._piece(spans, 0, len(spans.tokens))
        found = (each for each in (piece.match, piece.rival) if each and not each.leftover)
        return [each.step.type for each in found]

    def _read(self, text: str) -> Order:
        spans = Spans(text, self.wording, self.names)
        count = len(spans.tokens)
        if count > MAX_WORDS:
            return Order(text, leftover=text if self._phrasing.is_order(text) else "")
        pieces = [self._piece(spans, 0, count)] if 0 < count <= _CLAUSE_WORDS else []
        if count and not (pieces and pieces[0].match and not pieces[0].rank[0]):
            pieces = self._divided(spans)
        order = self._order(spans, pieces)
        rivals = [(at, p.rival) for at, p in enumerate(p for p in pieces if p.match) if p.rival]
        if rivals and order.fits:
            rival = order.with_step(rivals[0][0], rivals[0][1].step)
            return replace(order, is_doubtful=True, rival=rival if rival.is_whole else None)
        return order

    # Dividing a turn into clauses.

    def _divided(self, spans: Spans) -> list[_Piece]:
        """Find the division that leaves the fewest words over."""
        count, breaks = len(spans.tokens), self._breaks(spans)
        opens = {f.first for key in self.openers for f in spans.finds.get(key, ())}
        opens |= {first for name in (*_LEADING, CANCEL) for first, _ in spans.listed[name]}
        opens |= {edge for each in self._calls_in(spans) for edge in each[:2]}
        cuts = sorted({0, count} | breaks | opens)
        best: dict[int, tuple[tuple[int, ...], list[_Piece]]] = {0: ((0,) * 5, [])}
        for at, after in enumerate(cuts[1:], 1):
            ways = []
            for first in cuts[max(at - _CLAUSE_PIECES, 0) : at]:
                rank, earlier = best[first]
                piece = self._piece(spans, first, after, earlier[-1].match if earlier else None)
                is_joined = any(first < each < after for each in breaks)
                if not (piece.leftover and is_joined):
                    total = tuple(a + b for a, b in zip(rank, (*piece.rank, 1), strict=True))
                    ways.append((total, [*earlier, piece]))
            best[after] = min(ways, key=lambda way: way[0])
        return best[count][1]

    @staticmethod
    def _breaks(spans: Spans) -> set[int]:
        marks = {at for at, token in enumerate(spans.tokens) if token.after_mark}
        return marks | {first for first, _ in spans.listed["joints"]}

    def _clause(self, spans: Spans, first: int, after: int) -> Clause:
        is_opening = first <= spans.beyond(0, *_LEADING, *_OPENING)
        lists = (*_LEADING, *(_OPENING if is_opening else ()))
        lead, tail = spans.beyond(first, *lists), spans.before(after, "tails")
        idle = [span for name in lists for span in spans.listed[name] if span[1] <= lead]
        idle += [span for span in spans.listed["tails"] if span[0] >= tail]
        return Clause(first, after, tuple(idle))

    def _piece(self, spans: Spans, first: int, after: int, before: Match | None = None) -> _Piece:
        clause = self._clause(spans, first, after)
        rest = clause.tokens & ~spans.fillers & ~whole_among(clause.idle, clause.tokens)
        is_dangling = after == len(spans.tokens) and (after - 1, after) in spans.listed["joints"]
        if after - first > _CLAUSE_WORDS:
            return _Piece(clause, None, rest)
        matchers = (
            Matcher(spans, each, clause, self.words) for each in self._likely(spans, clause)
        )
        found = [match for each in matchers if (match := each.best())]
        found += self._built_in(spans, rest) + self._same_again(spans, clause, before)
        found.sort(key=lambda match: match.rank[:4])
        is_lone = len(spans.tokens) == 1  # "right" may be an order, and "right, thanks" is none
        if not rest and not (
            found and not found[0].leftover and (is_lone or not found[0].is_terse)
        ):
            return _Piece(clause, None, clause.tokens * is_dangling)
        if not found or found[0].leftover:
            if calls := [each for each in self._calls_in(spans) if first <= each[0] < after]:
                return self._call(clause, rest, calls)
            if not found or found[0].leftover == rest:
                return _Piece(clause, None, rest)
        is_tied = len(found) > 1 and found[1].rank[:4] == found[0].rank[:4]
        is_tied = is_tied and found[0].step.type is not found[1].step.type
        return _Piece(clause, found[0], found[0].leftover, found[1] if is_tied else None)

    def _likely(self, spans: Spans, clause: Clause) -> list[Pattern]:
        """Return the commands that share most with a clause. A rare word counts for more."""
        if len(self.patterns) <= _COMPARED // 2:
            return list(self.patterns.values())
        within = range(clause.first, clause.after)
        keys = [key for key, finds in spans.finds.items() if any(f[0] in within for f in finds)]
        units = (self.wording.units.get(spans.tokens[at].key) for at in within)
        keys += [f"<{unit[0]}>" for unit in units if unit]
        shared = Counter[Pattern]()
        for patterns in filter(None, map(self._by_word.get, keys)):
            shared.update(patterns)
        named = (p for source in self.names for p in self._by_word[f"<{source}>"][:_COMPARED])
        for pattern in (p for p in named if p in shared or not p.keywords):
            shared[pattern] += 1
        return sorted((p for p, _ in shared.most_common(_COMPARED)), key=self._position.__getitem__)

    def _built_in(self, spans: Spans, rest: int) -> list[Match]:
        stops = (each[:2] for each in self._calls_in(spans) if each[2])
        keys = tuple(spans.tokens[at].key for at in places_in(rest, spans.tokens))
        is_cancel = keys in self._cancels or not rest & ~spans.mask_of(CANCEL)
        name = STOP if not rest & ~whole_among(stops, -1) else CANCEL if is_cancel else ""
        return [Match(BUILT_IN[name], 0, (0,) * 5, False, False, rest)] if name and rest else []

    def _same_again(self, spans: Spans, clause: Clause, before: Match | None) -> list[Match]:
        """In "open the hatch and the valve", the second name takes the first one's verb."""
        slots = list(before.step.type.slots.values()) if before else []
        is_joined = any(first == clause.first for first, _ in spans.listed["joints"])
        if not (before and is_joined and len(slots) == 1 and slots[0].source):
            return []
        pattern = self.patterns[before.step.type.name]
        found = Matcher(spans, pattern, clause, self.words).values(slots)
        if not (found and found.used) or found.leftover:
            return []
        return [found._replace(rank=(*found.rank[:3], found.rank[3] + 3))]

    def _calls_in(self, spans: Spans) -> list[tuple[int, int, bool]]:
        """Return the tokens of each call for help, and whether it is a stop."""
        words, found = self.language.analyse(spans.text).words, []
        for call in self.calls.placed(spans.text):
            own = words[call.first : call.after]
            if places := [at for at, token in enumerate(spans.tokens) if token.word in own]:
                found.append((places[0], places[-1] + 1, call.phrase in self.calls.stops))
        return found

    @staticmethod
    def _call(clause: Clause, rest: int, calls: Sequence[tuple[int, int, bool]]) -> _Piece:
        leftover = rest & ~whole_among((each[:2] for each in calls), -1)
        stop = Match(BUILT_IN[STOP], leftover, (2 * leftover.bit_count(), 0, 0, 0), False, False, 0)
        return _Piece(
            clause, stop if any(each[2] for each in calls) else None, leftover, None, True
        )

    # Telling an order from talk.

    def _order(self, spans: Spans, pieces: Sequence[_Piece]) -> Order:
        text, matched = spans.text, [piece.match for piece in pieces if piece.match]
        steps = tuple(match.step for match in matched)
        junk = [piece for piece in pieces if piece.leftover]
        if any(piece.is_call for piece in pieces) and not self._orders_more(spans, pieces):
            return Order(text, steps[:0] + (BUILT_IN[STOP],) * (BUILT_IN[STOP] in steps))
        is_doubtful = any(match.is_doubtful for match in matched) or self._runs_on(spans, pieces)
        is_doubtful |= self._is_hedged(spans, sum(match.used for match in matched))
        if not junk:
            is_terse = any(match.is_terse for match in matched[:1])
            return Order(text, steps, is_doubtful=is_doubtful, is_terse=is_terse)
        standing = [p for p in pieces if self._is_an_order(spans, p)]
        forbids = bool(steps) and self._phrasing.after_veto(self._phrasing.parts(text)) is not None
        negations = (at for at, token in enumerate(spans.tokens) if token.word.kind == NEGATION)
        only_negates = sum(p.leftover for p in junk) == sum(1 << at for at in negations)
        forbids |= bool(steps and standing) and only_negates  # "öffne die Tür nicht"
        if not (standing or forbids):
            return Order(text)
        if steps and all(self._is_a_remark(spans, piece) for piece in junk):
            return Order(text, steps, is_doubtful=True)
        places = places_in(sum(piece.leftover for piece in junk), spans.tokens)
        if len(junk) == 1 and not any(m.step.values or not m.step.gaps for m in matched):
            places = places_in(junk[0].clause.tokens, spans.tokens)  # only its verb is known
        leftover = spans.words(places[0], places[-1] + 1)
        may_be_completed = all(self._stands_for_an_amount(spans, piece) for piece in junk)
        return Order(text, steps, leftover, forbids=forbids, may_be_completed=may_be_completed)

    def _stands_for_an_amount(self, spans: Spans, piece: _Piece) -> bool:
        """As in "drive forward to the wall", after which "how far?" is worth asking."""
        match, first = piece.match, (piece.leftover & -piece.leftover).bit_length() - 1
        if not match or match.is_terse or not match.step.values or match.used >> first:
            return False
        is_negated = any(token.word.kind == NEGATION for token in spans.tokens)
        is_bound = spans.mask_of("conditions") & ~spans.mask_of("limits")
        return any(slot.unit for slot in match.step.gaps) and not (is_negated or is_bound)

    def _orders_more(self, spans: Spans, pieces: Sequence[_Piece]) -> bool:
        """Whether a turn that calls for help gives an order too, beside "stop moving"."""
        breaks = self._breaks(spans)
        return any(
            (piece.match and not piece.leftover and piece.match.step.type.name != STOP)
            or (piece.leftover and piece.clause.first in {0, *breaks})
            for piece in pieces
            if not piece.is_call and self._is_an_order(spans, piece)
        )

    def _is_an_order(self, spans: Spans, piece: _Piece) -> bool:
        """Whether a clause is put as one, and is no part of a report or a question."""
        tokens, first, after = spans.tokens, piece.clause.first, piece.clause.after
        start = min(spans.beyond(first, *_LEADING, *_OPENING), after - 1)
        lead = spans.beyond(0, *_LEADING, *_OPENING)
        begins = max((at for at, token in enumerate(tokens[: first + 1]) if token.after_mark), default=0)  # fmt: skip
        if first > max(lead, begins):
            head = spans.words(begins, first)
            before = self.language.analyse(head).parse.tags
            has_subject = tags.PERSON in before
            is_joined = spans.beyond(first, "joints") > first
            is_bound = tokens[first - 1].word.kind in (FUNCTION, NEGATION) and not is_joined
            if (
                is_bound
                or (is_joined and has_subject)
                or tags.STATIVE in before[-2:-1]
                or self._asks(head)
            ):
                return False
        words = spans.words(start, after)
        is_requested = bool(spans.mask_of("requests") & bits(first, start))
        if self._asks(words) and not is_requested and not (piece.match and not piece.leftover):
            return False
        opens = any(f.first == start for key in self.openers for f in spans.finds.get(key, ()))
        if piece.match and not piece.leftover:
            return not piece.match.is_terse or first in self._breaks(spans) or first <= lead
        if tokens[start].key in self.wording.speakers and piece.leftover:
            return False
        if is_requested:  # but "can you see it?" only asks
            return self.language.analyse(words).parse.tags[:1] != (tags.STATIVE,)
        if piece.match and self._is_stray(spans, piece.match, start):
            return True
        if first <= lead and self._has_an_unknown_verb(spans, start, after):
            return True
        return (opens and not tokens[start].has_article) or self._is_put_as_one(words)

    def _is_stray(self, spans: Spans, match: Match, start: int) -> bool:
        """Whether an order has only a word or two before it that make no sentence of it."""
        before = spans.tokens[start : (match.used & -match.used).bit_length() - 1]
        is_plain = all(token.word.kind == CONTENT and not token.has_article for token in before)
        is_last = match.leftover < match.used & -match.used
        has_more = not match.is_terse or len(match.step.values) > 1
        if not (before and is_plain and is_last and has_more and len(before) <= 2):
            return False
        # "Ben says close it" is a report, and so is "smoke two metres ahead".
        found = self.language.analyse(spans.words(start, start + len(before))).parse.tags
        is_measured = spans.tokens[start + len(before)].word.kind == NUMBER
        return {tags.STATIVE, tags.PAST, tags.ING}.isdisjoint(found) and not is_measured

    def _has_an_unknown_verb(self, spans: Spans, start: int, after: int) -> bool:
        """No list has every verb, but "unlatch the gate" and "strafe left 2 m" are put as orders."""
        verb, *rest = spans.tokens[start:after]
        parse = self.language.analyse(spans.words(start, after)).parse
        if not rest or verb.word.kind != CONTENT or verb.has_article or rest[0].after_mark:
            return False
        steers = rest[0].word.kind == DIRECTION and any(t.word.kind == UNIT for t in rest)
        is_sentence = not {tags.BE, tags.AUXILIARY, tags.PAST, tags.ING}.isdisjoint(parse.tags)
        return (steers or rest[0].has_article) and not is_sentence

    def _is_put_as_one(self, words: str) -> bool:
        """ "Wait" and "carry on" are, since whoever says them counts on the robot."""
        parts = self._phrasing.parts(words)
        if any(part.is_content for part in parts):
            parse = self.language.analyse(words).parse
            is_statement = tags.BE in parse.tags[1:3] and tags.VERB not in parse.tags[:1]
            return self._phrasing.is_order(words) and not is_statement
        leave = self._phrasing.lists["leave"]
        return any(part.meaning == phrasing.HOLD or part.spelling in leave for part in parts)

    def _asks(self, words: str) -> bool:
        return self._phrasing.is_question(words, self._phrasing.parts(words))

    def _is_a_remark(self, spans: Spans, piece: _Piece) -> bool:
        """Whether a clause only says how things are, as "it is dark" does."""
        clause = piece.clause
        parse = self.language.analyse(spans.words(clause.first, clause.after)).parse
        is_negated = any(t.word.kind == NEGATION for t in spans.tokens)
        is_plain = not (
            is_negated or spans.mask_of("conditions") or self._is_an_order(spans, piece)
        )
        return is_plain and piece.match is None and tags.BE in parse.tags

    def _runs_on(self, spans: Spans, pieces: Sequence[_Piece]) -> bool:
        """With no "and", an order may put right the one before, or finish it."""
        matched = [(piece.clause, piece.match.step) for piece in pieces if piece.match]
        return any(
            (step.type is earlier.type or earlier.gaps) and step.type.name != STOP
            for (ended, earlier), (clause, step) in zip(matched, matched[1:], strict=False)
            if not spans.mask_of("joints")
            & bits(ended.after, spans.beyond(clause.first, *_LEADING))
        )

    def _is_hedged(self, spans: Spans, used: int) -> bool:
        """ "No turn left" may forbid it, and "turn left?" may ask."""
        tokens, unused = spans.tokens, ~used
        lead = bits(0, spans.beyond(0, *_LEADING, *_OPENING))
        for first, after in spans.listed["exclamations"]:
            stands_apart = after < len(tokens) and tokens[after].after_mark
            is_alone = not bits(first, after) & spans.mask_of("lead_ins", "fillers")
            if bits(first, after) & lead & unused and is_alone and not stands_apart:
                return True
        is_asked = "?" in spans.text and not spans.mask_of("requests")
        is_asked = is_asked and not self._asks(spans.text.replace("?", ""))
        return is_asked or bool(spans.mask_of("suggestions", unused=unused) & lead)


catalogue_of = lru_cache(maxsize=4)(Catalogue)
