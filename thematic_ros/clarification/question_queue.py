"""Decides about a dialogue's turns. One is asked about at a time, while the others wait."""

from collections.abc import Iterator
from typing import NamedTuple

from thematic_ros.clarification.pending_order import PendingOrder
from thematic_ros.clarification.pending_turn import DROPPED, WITHDRAWN, Ending, PendingTurn
from thematic_ros.clarification.questions import Question
from thematic_ros.clarification.replies import reader
from thematic_ros.clarification.saying import Saying
from thematic_ros.clarification.scored_order import ScoredOrder
from thematic_ros.clarification.scored_turn import ScoredTurn
from thematic_ros.dialogue import (
    ABANDONED,
    ACCEPTED,
    CONFIRMED,
    MAX_SKEW_SECONDS,
    QUESTION,
    STAMP_SLACK_SECONDS,
    UNSETTLED,
    Reading,
    Utterance,
)
from thematic_ros.repair import SURE
from thematic_ros.screening import speech_start

MAX_WAITING = 8
STOPPED = "A stop came before it was passed on."
_CALL_FIRST = "A call for help came first."
_QUEUE_PATIENCE = 3  # times `answer_seconds`: an older order is no longer worth asking about
_REMINDER_SECONDS = 30.0  # two people who work together are not told at every order
_LIFETIME = 4  # times what a turn's questions take if nobody answers


class Reminder(NamedTuple):
    """Says that an order which names nobody clearly was left to another station."""

    to: str


class Move(NamedTuple):
    heard: ScoredTurn  # the turn that it is about
    step: Question | Ending | Reminder


class QuestionQueue:
    """The first pending turn has the open question. Calls for help come before the rest."""

    def __init__(self) -> None:
        self.pending: list[PendingTurn] = []
        self._asking: PendingTurn | None = None
        self._saying: Saying | None = None
        self._reminded: tuple[str, str, float] | None = None  # the speaker, the addressee and when

    @property
    def texts(self) -> list[str]:
        """The words of the turns that are not settled yet."""
        return [each.heard.text for each in self.pending]

    @property
    def asked(self) -> str:
        """The id of the turn that has the open question."""
        return self._asking.heard.turn.id if self._asking else ""

    @property
    def saying(self) -> Saying | None:
        """How far a synthesiser has got with the open question, if one tells."""
        return self._saying if self._asking else None

    def will_be_said(self) -> Saying | None:
        """Hold the open question's wait, and its answers, until a synthesiser has said it."""
        if self._asking:
            self._saying = self._saying or Saying()
            self._saying.due += 1
        return self.saying

    def hear(self, heard: ScoredTurn, now: float) -> list[Move]:
        asked = self._asking
        moves, is_a_reply = self._as_a_reply(asked, heard, now) if asked else ([], False)
        if heard.halts:
            is_a_repeat = asked and heard.setup.is_same(heard.text, asked.heard.text)
            moves += self._halt(now, but=asked if is_a_reply and is_a_repeat else None, stop=heard)
        if not is_a_reply:
            moves += self._make_way(heard, now)
            own = list(self._weigh(heard, now))
            moves = own + moves if heard.calls else moves + own
        heard.is_answer = is_a_reply
        return [*self._with_next_question(moves, now), *self._remind(heard, now)]

    def halt(self, now: float) -> list[Move]:
        """Somebody has said stop, in a partial or in another dialogue."""
        return self._with_next_question(self._halt(now), now)

    def hear_other(self, turn: Utterance) -> None:
        """After someone else's question, a yes may be meant for them."""
        if self._asking and ("?" in turn.text or QUESTION in (turn.acts or ())):
            self._asking.is_contested = True

    def hear_partial(self, partial: Utterance, now: float) -> None:
        if self._asking and partial.speaker == self._asking.heard.feed:
            self._asking.waiting_since = now

    def hear_correction(self, corrected: ScoredTurn, now: float) -> list[Move]:
        """Someone else has put a turn right. A question about a call for help still stands."""
        given = corrected.turn
        for pending in self.pending:
            turn = pending.heard.turn
            is_same = turn.id == given.id and given.speaker in ("", turn.speaker)
            apart = abs(given.start - turn.start) if given.start and turn.start else 0.0
            if is_same and given.id and apart <= STAMP_SLACK_SECONDS and not pending.calls:
                ending = pending.unsettled("Another node corrected it, to unclear words.")
                if corrected.text and not (corrected.is_faint or corrected.is_flawed):
                    ending = pending.corrected_to(corrected.as_recognised)
                return self._with_next_question(self._take(pending, ending, now), now)
        return []

    def silence(self, now: float) -> list[Move]:
        moves: list[Move] = []
        for pending in list(self.pending):
            settings = pending.heard.setup.settings
            # The clock may jump back.
            pending.opened, pending.waiting_since = (
                min(pending.opened, now),
                min(pending.waiting_since, now),
            )
            since = pending.waiting_since
            if pending is self._asking and self._saying:
                self._saying.ended_at = min(self._saying.ended_at, now)
                since = now if self._saying.due else max(since, self._saying.ended_at)
            waited = (now - since) / settings.answer_seconds
            lifetime = _LIFETIME * settings.max_questions * settings.answer_seconds
            if now - pending.opened > lifetime:
                ending = pending.unsettled(f"It was still open after {lifetime:g} s.")
                moves += self._take(pending, ending, now)
            elif pending is self._asking and waited > 1:
                why = f"No answer came within {settings.answer_seconds:g} s."
                if self._saying and self._saying.finished_at is None:
                    why = "The synthesiser never said the question."
                step = pending.again() if pending.calls else pending.unsettled(why)
                moves += self._take(pending, step, now)
            elif not pending.calls and waited > _QUEUE_PATIENCE:
                ending = pending.unsettled("It waited too long behind other questions.")
                moves += self._take(pending, ending, now)
        return self._with_next_question(moves, now)

    def end(self, why: str) -> list[Move]:
        ended, self.pending, self._asking = self.pending, [], None
        return [Move(pending.heard, pending.unsettled(why)) for pending in ended]

    def _as_a_reply(
        self, pending: PendingTurn, heard: ScoredTurn, now: float
    ) -> tuple[list[Move], bool]:
        """Return what a turn does to the open question, and whether that is all that it does."""
        phrasing, is_own = heard.setup.phrasing, pending.heard.is_answered_by(heard)
        if heard.is_overtaken and not pending.calls:
            return [], False
        reply = pending.read(heard) if is_own else reader.Reply(reader.NEW_TURN)
        may_withdraw = not (pending.calls or heard.is_aside or heard.calls)
        # The speaker's own "don't turn left" is a whole order, which the planner may need.
        may_withdraw &= not (reply.kind == reader.RESTATEMENT and _covers(reply.text, pending))
        if may_withdraw and reader.withdraws(phrasing, heard.text, pending.order):
            why = f"It was withdrawn by {heard.turn.speaker or 'somebody'}."
            ended = self._take(pending, pending.unsettled(why, sentence=WITHDRAWN), now)
            return ended, not phrasing.adds_to(heard.text, pending.order)
        if not is_own:
            self.hear_other(heard.recorded or heard.turn)
            pending.is_contested |= not heard.is_aside and reader.objects(phrasing, heard.text)
            has_answered = heard.turn.speaker == pending.heard.turn.to
            pending.is_contested |= has_answered and pending.heard.may_be_for_robot
            return [], False
        if phrasing.is_noise(heard.text) and not (heard.has_gaps or heard.is_wordless):
            return [], True
        is_answer = reply.kind in (reader.YES, reader.NO, reader.ANSWER)
        if is_answer and _began_before(heard, pending, now):
            return [], True
        if is_answer and self._saying and _is_early(heard, reply, pending, self._saying, now):
            # Who spoke over the question is asked once more, so as not to think it answered.
            is_to_come = self._saying.due > (self._saying.began_at is not None)
            return self._take(pending, None if is_to_come else pending.after_noise(), now), True
        if _is_garble(heard, reply):
            return self._take(pending, pending.after_noise(), now), True
        if reply.kind != reader.NEW_TURN:
            pending.waiting_since = now
            return self._take(pending, pending.follow(reply, heard), now), True
        pending.hear_denial(heard)
        if not heard.is_fragment:
            self._asking = None
        return [], False

    def _halt(
        self, now: float, but: PendingTurn | None = None, stop: ScoredTurn | None = None
    ) -> list[Move]:
        moves: list[Move] = []
        for pending in [pending for pending in self.pending if pending is not but]:
            stops = pending.heard.setup.calls.stops
            if not pending.calls:
                moves += self._take(pending, pending.unsettled(STOPPED), now)
            elif stop and stops.issuperset(pending.calls) and not stops.isdisjoint(stop.calls):
                moves += self._take(pending, _superseded(pending), now)
            else:
                pending.keep_only_the_calls()
                if pending is self._asking and pending.question is None:
                    self._asking = None
        return moves

    def _make_way(self, heard: ScoredTurn, now: float) -> list[Move]:
        """A new turn ends its speaker's earlier ones, and a call for help everyone's."""
        moves: list[Move] = []
        for earlier in [] if heard.is_overtaken and not heard.calls else list(self.pending):
            is_next = earlier.heard.is_answered_by(heard) and not heard.is_fragment
            if earlier.calls and set(earlier.calls) <= set(heard.calls):
                moves += self._take(earlier, _superseded(earlier), now)
            elif not earlier.calls and (heard.calls or is_next):
                is_again = heard.repeats(earlier.heard)
                why = _CALL_FIRST if heard.calls else "Its speaker said something else."
                ending = earlier.unsettled(why, sentence=DROPPED * (not is_again))
                moves += self._take(earlier, ending, now)
        return moves

    def _weigh(self, heard: ScoredTurn, now: float) -> Iterator[Move]:
        if heard.is_bare_call:
            yield Move(heard, Ending(ACCEPTED, heard.best))
            return
        is_void = heard.is_overtaken or (heard.halts and heard.takes_its_order_back)
        pending = _pending(heard, now)
        ending = None if is_void or heard.suspected_calls else pending.unasked()
        is_sure = ending is not None and ending.status == ACCEPTED
        is_ours = heard.for_robot or (heard.may_be_for_robot and not is_void)
        if heard.calls and not (is_sure and heard.for_robot):
            chance = max(heard.as_recognised.probability, heard.turn.confidence or SURE)
            calls = Reading(", ".join(heard.calls), chance)
            yield Move(heard, Ending(ACCEPTED, calls, is_call_alone=True))
        if ending:
            yield Move(heard, ending)
        elif not heard.suspected_calls and (not is_ours or heard.is_talk):
            yield Move(heard, Ending(UNSETTLED, heard.best))
        elif not heard.suspected_calls and is_void:
            yield Move(
                heard, Ending(UNSETTLED, heard.best, ABANDONED, sentence=DROPPED, why=STOPPED)
            )
        else:
            self.pending.append(pending)
            if is_void:
                pending.keep_only_the_calls()
            if len(self.pending) > MAX_WAITING:
                waiting = [pending for pending in self.pending if pending is not self._asking]
                least = min(waiting, key=lambda pending: bool(pending.calls))
                yield from self._take(least, least.unsettled("Too many turns were waiting."), now)

    def _take(self, pending: PendingTurn, step: Question | Ending | None, now: float) -> list[Move]:
        if step is None:
            return []
        if isinstance(step, Question):
            if step != pending.last_put or pending is not self._asking:
                pending.asked_at, pending.last_put, self._saying = now, step, None
            self._asking, pending.waiting_since = pending, now
            return [Move(pending.heard, step)]
        self.pending.remove(pending)
        self._asking = None if pending is self._asking else self._asking
        moves = [Move(pending.heard, step)]
        made = pending.heard.setup.calls.made(step.reading.text)
        if step.status == CONFIRMED and set(made) - set(pending.heard.calls):
            for other in [other for other in self.pending if not other.calls]:
                moves += self._take(other, other.unsettled(_CALL_FIRST), now)
        return moves

    def _with_next_question(self, moves: list[Move], now: float) -> list[Move]:
        """Put the most urgent question. Any other that was about to be put is left out."""
        while self.pending:
            self.pending.sort(key=lambda each: (not each.calls, each is not self._asking))
            if self.pending[0] is self._asking:
                break
            self._asking = None
            moves += self._take(self.pending[0], self.pending[0].open(), now)
        asking = self._asking
        return [
            Move(heard, step)
            for heard, step in moves
            if not isinstance(step, Question)
            or (asking and asking.heard is heard and asking.question is step)
        ]

    def _remind(self, heard: ScoredTurn, now: float) -> list[Move]:
        sent, pair = heard.sent, (heard.turn.speaker, heard.turn.to)
        if heard.for_robot or not heard.is_addressee_unsure:
            self._reminded = None if sent and sent.called else self._reminded
            return []
        last = self._reminded
        was_told = last and last[:2] == pair and 0 <= now - last[2] < _REMINDER_SECONDS
        if was_told or heard.is_bare_call or not heard.needs_a_reminder:
            return []
        self._reminded = *pair, now
        return [Move(heard, Reminder(heard.turn.to))]


def _pending(heard: ScoredTurn, now: float) -> PendingTurn:
    return PendingOrder(heard, now) if isinstance(heard, ScoredOrder) else PendingTurn(heard, now)


def _superseded(pending: PendingTurn) -> Ending:
    """The call that was in pending has now been made. Only an order that went with it is lost."""
    has_more = any(text != call for call, text in pending.calls.items())
    has_more &= len(pending.heard.setup.language.analyse(pending.heard.text).words) > 2
    why = "The call that it may have held has since been made clearly."
    return pending.unsettled(why, sentence=DROPPED * has_more)._replace(is_superseded=True)


def _covers(text: str, pending: PendingTurn) -> bool:
    meaning = pending.heard.setup.meaning
    return set(meaning(pending.order)) <= set(meaning(text))


def _began_before(answer: ScoredTurn, pending: PendingTurn, now: float) -> bool:
    """Whether it was spoken before the question or, if on another clock, before the turn."""
    start, turn = answer.turn.start, pending.heard.turn
    if start is None:
        return False
    if abs(now - start) <= MAX_SKEW_SECONDS:
        return start < pending.asked_at - STAMP_SLACK_SECONDS
    return turn.start is not None and start < turn.start


def _is_early(
    answer: ScoredTurn, reply: reader.Reply, pending: PendingTurn, saying: Saying, now: float
) -> bool:
    """Whether it began before the question had been said. A no to an order may interrupt."""
    start = speech_start(answer.turn, now)
    if reply.kind == reader.NO and not pending.calls:
        return not saying.had_begun(start)
    return not saying.had_finished(start)


def _is_garble(heard: ScoredTurn, reply: reader.Reply) -> bool:
    """Whether a turn has too little in it to be an answer or an order."""
    if heard.calls or heard.suspected_calls:
        return False
    is_barely_heard = not heard.reaches(heard.setup.settings.thresholds.read_back_confidence)
    is_stray = reply.kind == reader.NEW_TURN and heard.is_faint and heard.is_fragment
    return heard.is_wordless or is_stray or (is_barely_heard and reply.kind != reader.RESTATEMENT)
