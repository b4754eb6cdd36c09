"""Reads a turn as the commands of a mission's catalogue."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from thematic_ros.commands.clauses import LEADING, Clauses, Piece
from thematic_ros.commands.lexicon import Lexicon
from thematic_ros.commands.moods import Mood
from thematic_ros.commands.order import BUILT_IN, Order
from thematic_ros.commands.spans import places_in
from thematic_ros.commands.wording import bits
from thematic_ros.dialogue import CANCEL, STOP, Mission
from thematic_ros.language import FUNCTION

MAX_WORDS = 60  # of an order
_CACHED_TEXTS = 128


class Catalogue(Lexicon):
    """It keeps no state. `read` goes by the words alone, and leaves "it" and "again" open."""

    def __init__(self, mission: Mission) -> None:
        super().__init__(mission)
        self.read = lru_cache(_CACHED_TEXTS)(self._read)

    def _read(self, text: str) -> Order:
        if len(self.language.analyse(text).words) > MAX_WORDS:
            return Order(text, leftover=text if self.phrasing.may_be_order(text) else "")
        clauses = Clauses(text, self)
        pieces = clauses.divided()
        order = _order(clauses, pieces, Mood(clauses, self))
        for at, piece in enumerate(each for each in pieces if each.match and order.fits):
            if piece.rival and at < len(order.steps):
                rival = order.with_step(at, piece.rival.step)
                return replace(order, is_doubtful=True, rival=rival if rival.commands else None)
        return order


catalogue_of = lru_cache(maxsize=4)(Catalogue)


def _order(clauses: Clauses, pieces: Sequence[Piece], mood: Mood) -> Order:
    text, matches = clauses.spans.text, [piece.match for piece in pieces if piece.match]
    steps, stop = tuple(match.step for match in matches), BUILT_IN[STOP]
    if any(piece.is_call for piece in pieces) and not _orders_more(clauses, pieces, mood):
        return Order(text, (stop,) if stop in steps else ())
    if mood.is_praise:
        return Order(text)
    junk = [piece for piece in pieces if piece.leftover]
    if not junk:
        is_doubtful = any(match.is_doubtful for match in matches) or _runs_on(clauses, pieces)
        is_doubtful |= mood.is_hedged(sum(match.used for match in matches))
        is_terse = any(match.is_terse for match in matches[:1])
        return Order(text, steps, is_doubtful=is_doubtful and bool(steps), is_terse=is_terse)
    leftover, is_order = sum(piece.leftover for piece in junk), any(map(mood.is_order, pieces))
    forbids = bool(steps) and (mood.opens_with_a_veto or (is_order and leftover == mood.negations))
    if not (is_order or forbids):
        return Order(text)
    if steps and all(map(mood.is_remark, junk)):
        return Order(text, steps, is_doubtful=True)
    may_be_completed = all(_stands_for_an_amount(clauses, piece, mood) for piece in junk)
    last = clauses.spans.tokens[places_in(leftover)[-1]]
    dangles = last.word.kind == FUNCTION and leftover.bit_count() > 1 and not may_be_completed
    if len(junk) == 1 and all(step.gaps and (dangles or not step.values) for step in steps):
        leftover = junk[0].clause.tokens  # so little of it is known that a part would not be clear
    places = places_in(leftover)
    return Order(
        text,
        steps,
        clauses.spans.words(places[0], places[-1] + 1),
        forbids=forbids,
        may_be_completed=may_be_completed,
    )


def _orders_more(clauses: Clauses, pieces: Sequence[Piece], mood: Mood) -> bool:
    """Whether a turn that calls for help gives an order too. "Stop moving" does not."""
    return any(
        piece.clause.first in {0, *clauses.breaks}
        if piece.leftover
        else piece.match and piece.match.step.type.name != STOP
        for piece in pieces
        if not piece.is_call and mood.is_order(piece)
    )


def _runs_on(clauses: Clauses, pieces: Sequence[Piece]) -> bool:
    """With no "and", a clause may put right the one before, finish it or take it back."""
    spans, matched = clauses.spans, ((p.clause, p.match.step) for p in pieces if p.match)
    for (ended, earlier), (clause, step) in pairwise(matched):
        between = bits(ended.after, spans.beyond(clause.first, *LEADING))
        is_like = step.type is earlier.type or bool(earlier.gaps)
        if step.type.name == CANCEL and earlier.type.name not in BUILT_IN:
            return True
        if is_like and step.type.name not in BUILT_IN and not spans.mask_of("joints") & between:
            return True
    return False


def _stands_for_an_amount(clauses: Clauses, piece: Piece, mood: Mood) -> bool:
    """As in "drive forward to the wall", after which "how far?" is worth asking."""
    match, spans = piece.match, clauses.spans
    if not match or match.is_terse or not match.step.values:
        return False
    is_last = not match.used >> places_in(piece.leftover)[0]
    is_bound = mood.negations or spans.mask_of("conditions") & ~spans.mask_of("limits")
    return is_last and not is_bound and any(slot.unit for slot in match.step.gaps)
