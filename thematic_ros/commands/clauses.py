"""Divides a turn into clauses, each with the command that fits it best."""

from typing import NamedTuple

from thematic_ros.commands.lexicon import Lexicon
from thematic_ros.commands.matching import Clause, Match, Matcher, Rank
from thematic_ros.commands.order import BUILT_IN
from thematic_ros.commands.spans import places_in, whole_among
from thematic_ros.dialogue import CANCEL, STOP

CLAUSE_WORDS = 24
OPENING = ("openings", "exclamations", "suggestions")  # the lists that may open a turn
LEADING = ("joints", "lead_ins", "requests")  # and those that may open any clause
_JOINED_CUTS = 6  # that one clause may reach over
_WITHOUT_A_VERB = 3  # the cost of taking it from the clause before


class Piece(NamedTuple):
    """A clause, and what it was read as."""

    clause: Clause
    match: Match | None
    leftover: int  # tokens
    rival: Match | None = None  # another command that fits as well
    is_call: bool = False  # for help, with the words around it

    @property
    def rank(self) -> Rank:
        return self.match.rank if self.match else Rank(2 * self.leftover.bit_count())


class _Call(NamedTuple):
    first: int
    after: int
    is_stop: bool


class Clauses:
    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self.spans = spans = lexicon.spans(text)
        self._lexicon, self._count = lexicon, len(spans.tokens)
        self.lead = spans.beyond(0, *LEADING, *OPENING)  # where the turn's own words begin
        marks = {at for at, token in enumerate(spans.tokens) if token.mark}
        self.breaks = marks | {first for first, _ in spans.listed["joints"]}
        self.verbs = {f.first for k in lexicon.openers & spans.finds.keys() for f in spans.finds[k]}
        self._calls = self._calls_in(text)

    def divided(self) -> list[Piece]:
        """Return the division that leaves the fewest words over, and then has the fewest pieces."""
        if not self._count:
            return []
        if (whole := self.piece(0, self._count)).match and not whole.rank.unplaced:
            return [whole]
        leads = {first for name in (*LEADING, CANCEL) for first, _ in self.spans.listed[name]}
        calls = {edge for call in self._calls for edge in (call.first, call.after)}
        cuts = sorted({0, self._count} | self.breaks | self.verbs | leads | calls)
        best: dict[int, list[Piece]] = {0: []}
        for at, after in enumerate(cuts[1:], 1):
            ways = []
            for first in cuts[max(at - _JOINED_CUTS, 0) : at]:
                before = best[first][-1].match if first else None
                piece = (
                    whole
                    if (first, after) == whole.clause[:2]
                    else self.piece(first, after, before)
                )
                if not (piece.leftover and any(first < each < after for each in self.breaks)):
                    ways.append([*best[first], piece])
            best[after] = min(ways, key=_total_rank)
        return best[self._count]

    def clause(self, first: int = 0, after: int | None = None) -> Clause:
        spans, after = self.spans, self._count if after is None else after
        lists = (*LEADING, *(OPENING if first <= self.lead else ()))
        lead, tail = spans.beyond(first, *lists), spans.before(after, "tails")
        idle = [span for name in lists for span in spans.listed[name] if span[1] <= lead]
        idle += [span for span in spans.listed["tails"] if span[0] >= tail]
        return Clause(first, after, tuple(idle))

    def own_words(self, clause: Clause) -> int:
        """Return its tokens without those that only open, close or fill it."""
        return clause.tokens & ~self.spans.fillers & ~whole_among(clause.idle, clause.tokens)

    def piece(self, first: int, after: int, before: Match | None = None) -> Piece:
        clause = self.clause(first, after)
        rest = self.own_words(clause)
        found = self._matches(clause, rest, before) if after - first <= CLAUSE_WORDS else []
        if first > self.lead:  # the "next to the ramp" or "clockwise" after an order is no other
            found = [m for m in found if not (m.is_terse and (m.is_doubtful or m.rank.gaps))]
        best = found[0] if found else None
        fits = best is not None and not best.leftover
        if not rest and not (best and fits and (self._count == 1 or not best.is_terse)):
            # "Right" may be an order, and "right, thanks" is none. A last "and" was cut off.
            is_cut_off = after == self._count and (after - 1, after) in self.spans.listed["joints"]
            return Piece(clause, None, clause.tokens * is_cut_off)
        if not fits and (calls := [each for each in self._calls if first <= each.first < after]):
            leftover = rest & ~whole_among((each[:2] for each in calls), -1)
            stop = Match(BUILT_IN[STOP], leftover, Rank(2 * leftover.bit_count()))
            return Piece(
                clause, stop if any(c.is_stop for c in calls) else None, leftover, None, True
            )
        if best is None or (not fits and best.leftover == rest):
            return Piece(clause, None, rest)
        tied = (each for each in found if each.rank == best.rank)
        rival = next((each for each in tied if each.step.type is not best.step.type), None)
        return Piece(clause, best, best.leftover, rival)

    def _matches(self, clause: Clause, rest: int, before: Match | None) -> list[Match]:
        lexicon = self._lexicon
        patterns = lexicon.likely(self.spans, clause)
        found = [Matcher(self.spans, each, clause, lexicon.words).best() for each in patterns]
        found += [self._built_in(rest), self._with_the_same_verb(clause, before)]
        return sorted(filter(None, found), key=lambda match: match.rank)

    def _built_in(self, rest: int) -> Match | None:
        spans = self.spans
        stops = whole_among((call[:2] for call in self._calls if call.is_stop), -1)
        keys = tuple(spans.tokens[at].key for at in places_in(rest))
        is_cancel = keys in self._lexicon.cancels or not rest & ~spans.mask_of(CANCEL)
        name = STOP if not rest & ~stops else CANCEL if is_cancel else ""
        return Match(BUILT_IN[name], 0, Rank(), rest) if name and rest else None

    def _with_the_same_verb(self, clause: Clause, before: Match | None) -> Match | None:
        """In "open the hatch and the valve", the second name takes the first one's verb."""
        slots = list(before.step.type.slots.values()) if before else []
        is_joined = any(first == clause.first for first, _ in self.spans.listed["joints"])
        if not (before and is_joined and len(slots) == 1 and slots[0].source):
            return None
        pattern = self._lexicon.patterns[before.step.type.name]
        found = Matcher(self.spans, pattern, clause, self._lexicon.words).values(slots)
        if not (found and found.used) or found.leftover:
            return None
        return found._replace(rank=found.rank._replace(cost=found.rank.cost + _WITHOUT_A_VERB))

    def _calls_in(self, text: str) -> list[_Call]:
        calls, found = self._lexicon.calls, []
        for call in calls.placed(text):
            own = self._lexicon.language.analyse(text).words[call.first : call.after]
            if places := [at for at, token in enumerate(self.spans.tokens) if token.word in own]:
                found.append(_Call(places[0], places[-1] + 1, call.phrase in calls.stops))
        return found


def _total_rank(pieces: list[Piece]) -> tuple[int, ...]:
    return *map(sum, zip(*(piece.rank for piece in pieces), strict=True)), len(pieces)
