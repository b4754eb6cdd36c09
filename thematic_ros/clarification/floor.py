"""One dialogue's doubts. A robot has one voice, so one is asked about while the others wait."""

from collections.abc import Iterator
from typing import NamedTuple

from thematic_ros.clarification import questions
from thematic_ros.clarification.doubt import DROPPED, WITHDRAWN, Doubt, Ending
from thematic_ros.clarification.hearing import Hearing
from thematic_ros.clarification.questions import Question
from thematic_ros.clarification.replies import reader
from thematic_ros.dialogue.clarification import ABANDONED
from thematic_ros.dialogue.understood import ACCEPTED, CONFIRMED, UNSETTLED
from thematic_ros.dialogue.utterance import QUESTION, Utterance
from thematic_ros.prediction.timeline import MAX_SKEW_SECONDS
from thematic_ros.repair.readings import Reading
from thematic_ros.repair.repairer import SURE

MAX_WAITING = 8
_QUEUE_PATIENCE = 3  # times `answer_seconds`: an older order is no longer worth asking about
_LIFETIME = 4  # times what a doubt's questions take if nobody answers
_STAMP_SLACK = 0.2  # seconds by which two nodes' stamps for one moment may differ


class Move(NamedTuple):
    heard: Hearing  # the turn that it is about
    step: Question | Ending


class Floor:
    """The first doubt has the open question. Those about calls for help come before the rest."""

    def __init__(self) -> None:
        self.doubts: list[Doubt] = []
        self._asking: Doubt | None = None

    def is_open(self, move: Move) -> bool:
        """Whether a question still stands, as no more urgent one has come right after it."""
        asking = self._asking
        return asking is not None and asking.heard is move.heard and asking.question is move.step

    def hear(self, heard: Hearing, now: float) -> list[Move]:
        asked = self._asking
        moves, is_a_reply = self._as_a_reply(asked, heard, now) if asked else ([], False)
        if heard.halts:
            is_a_repeat = asked and heard.scales.is_same(heard.text, asked.heard.text)
            moves += self._halt(now, but=asked if is_a_reply and is_a_repeat else None, stop=heard)
        if not is_a_reply:
            moves += self._make_way(heard, now)
            own = list(self._weigh(heard, now))
            moves = own + moves if heard.calls else moves + own
        return [*moves, *self._go_on(now)]

    def halt(self, now: float) -> list[Move]:
        """Somebody has said stop, in a partial or in another dialogue."""
        return [*self._halt(now), *self._go_on(now)]

    def overhear(self, turn: Utterance) -> None:
        """After someone else's question, a yes may be meant for them."""
        if self._asking and ("?" in turn.text or QUESTION in (turn.acts or ())):
            self._asking.is_contested = True

    def hear_partial(self, partial: Utterance, now: float) -> None:
        if self._asking and partial.speaker == self._asking.heard.feed:
            self._asking.waiting_since = now

    def hear_correction(self, corrected: Hearing, now: float) -> list[Move]:
        """Someone else has put a turn right. A question about a call for help still stands."""
        given = corrected.turn
        for doubt in self.doubts:
            turn = doubt.heard.turn
            is_same = turn.id == given.id and given.speaker in ("", turn.speaker)
            apart = abs(given.start - turn.start) if given.start and turn.start else 0.0
            if is_same and given.id and apart <= _STAMP_SLACK and not doubt.calls:
                ending = doubt.unsettled()
                if corrected.text and not (corrected.is_faint or corrected.is_flawed):
                    ending = Ending(ACCEPTED, corrected.as_recognised, ABANDONED)
                return [*self._take(doubt, ending, now), *self._go_on(now)]
        return []

    def silence(self, now: float) -> list[Move]:
        moves: list[Move] = []
        for doubt in list(self.doubts):
            settings = doubt.heard.scales.settings
            # The clock may jump back.
            doubt.opened, doubt.waiting_since = (
                min(doubt.opened, now),
                min(doubt.waiting_since, now),
            )
            waited = (now - doubt.waiting_since) / settings.answer_seconds
            lifetime = _LIFETIME * settings.max_questions * settings.answer_seconds
            if now - doubt.opened > lifetime:
                moves += self._take(doubt, doubt.unsettled(), now)
            elif doubt is self._asking and waited > 1:
                moves += self._take(doubt, doubt.again() if doubt.calls else doubt.unsettled(), now)
            elif not doubt.calls and waited > _QUEUE_PATIENCE:
                moves += self._take(doubt, doubt.unsettled(), now)
        return [*moves, *self._go_on(now)]

    def end(self) -> list[Move]:
        ended, self.doubts, self._asking = self.doubts, [], None
        return [Move(doubt.heard, doubt.unsettled()) for doubt in ended]

    def _as_a_reply(self, doubt: Doubt, heard: Hearing, now: float) -> tuple[list[Move], bool]:
        """Return what a turn does to the open question, and whether that is all that it does."""
        phrasing, is_own = heard.scales.phrasing, doubt.heard.is_answered_by(heard)
        if heard.is_overtaken and not doubt.calls:
            return [], False
        reply = doubt.read(heard) if is_own else reader.Reply(reader.NEW_TURN)
        may_withdraw = not (doubt.calls or heard.is_aside or heard.calls)
        # The speaker's own "don't turn left" is a whole order, which the planner may need.
        may_withdraw &= not (reply.kind == reader.RESTATEMENT and _covers(reply.text, doubt))
        if may_withdraw and reader.withdraws(phrasing, heard.text, doubt.order):
            ended = self._take(doubt, doubt.unsettled(sentence=WITHDRAWN), now)
            return ended, not phrasing.adds_to(heard.text, doubt.order)
        if not is_own:
            self.overhear(heard.turn)
            doubt.is_contested |= not heard.is_aside and reader.objects(phrasing, heard.text)
            return [], False
        if phrasing.is_noise(heard.text) and not (heard.has_gaps or heard.is_wordless):
            return [], True
        if reply.kind in (reader.YES, reader.NO) and _began_before(heard, doubt, now):
            return [], True
        if _is_garble(heard, reply):
            return self._take(doubt, doubt.after_noise(), now), True
        if reply.kind != reader.NEW_TURN:
            doubt.waiting_since = now
            return self._take(doubt, doubt.follow(reply, heard), now), True
        doubt.hear_denial(heard)
        if not heard.is_fragment:
            self._asking = None
        return [], False

    def _halt(
        self, now: float, but: Doubt | None = None, stop: Hearing | None = None
    ) -> list[Move]:
        moves: list[Move] = []
        for doubt in [doubt for doubt in self.doubts if doubt is not but]:
            stops = doubt.heard.scales.calls.stops
            if not doubt.calls:
                moves += self._take(doubt, doubt.unsettled(), now)
            elif stop and stops.issuperset(doubt.calls) and not stops.isdisjoint(stop.calls):
                moves += self._take(doubt, _superseded(doubt), now)
            else:
                doubt.keep_only_the_calls()
                if doubt is self._asking and doubt.question is None:
                    self._asking = None
        return moves

    def _make_way(self, heard: Hearing, now: float) -> list[Move]:
        """A new turn ends its speaker's earlier ones, and a call for help everyone's."""
        moves: list[Move] = []
        for earlier in [] if heard.is_overtaken and not heard.calls else list(self.doubts):
            is_next = earlier.heard.is_answered_by(heard) and not heard.is_fragment
            if earlier.calls and set(earlier.calls) <= set(heard.calls):
                moves += self._take(earlier, _superseded(earlier), now)
            elif not earlier.calls and (heard.calls or is_next):
                is_again = heard.scales.is_same(heard.text, earlier.heard.text)
                moves += self._take(
                    earlier, earlier.unsettled(sentence=DROPPED * (not is_again)), now
                )
        return moves

    def _weigh(self, heard: Hearing, now: float) -> Iterator[Move]:
        if heard.is_bare_call:
            yield Move(heard, Ending(ACCEPTED, heard.as_recognised))
            return
        is_void = heard.is_overtaken or (heard.halts and heard.takes_its_order_back)
        is_sure = not (is_void or heard.suspected_calls or questions.needs_question(heard))
        if heard.calls and not (is_sure and heard.for_robot):
            chance = max(heard.as_recognised.probability, heard.turn.confidence or SURE)
            calls = Reading(", ".join(heard.calls), chance)
            yield Move(heard, Ending(ACCEPTED, calls, is_call_alone=True))
        if is_sure:
            yield Move(heard, Ending(ACCEPTED, heard.best))
        elif not heard.suspected_calls and (not heard.for_robot or heard.only_acknowledges):
            yield Move(heard, Ending(UNSETTLED, heard.best))
        elif not heard.suspected_calls and is_void:
            yield Move(heard, Ending(UNSETTLED, heard.best, ABANDONED, sentence=DROPPED))
        else:
            self.doubts.append(doubt := Doubt(heard, now))
            if is_void:
                doubt.keep_only_the_calls()
            if len(self.doubts) > MAX_WAITING:
                waiting = [doubt for doubt in self.doubts if doubt is not self._asking]
                least = min(waiting, key=lambda doubt: bool(doubt.calls))
                yield from self._take(least, least.unsettled(), now)

    def _take(self, doubt: Doubt, step: Question | Ending | None, now: float) -> list[Move]:
        if step is None:
            return []
        if isinstance(step, Question):
            if step != doubt.last_put or doubt is not self._asking:
                doubt.asked_at, doubt.last_put = now, step
            self._asking, doubt.waiting_since = doubt, now
            return [Move(doubt.heard, step)]
        self.doubts.remove(doubt)
        self._asking = None if doubt is self._asking else self._asking
        moves = [Move(doubt.heard, step)]
        made = doubt.heard.scales.calls.made(step.reading.text)
        if step.status == CONFIRMED and set(made) - set(doubt.heard.calls):
            for other in [other for other in self.doubts if not other.calls]:
                moves += self._take(other, other.unsettled(), now)
        return moves

    def _go_on(self, now: float) -> Iterator[Move]:
        """Put the next question, unless one that is as urgent is open."""
        while self.doubts:
            self.doubts.sort(key=lambda doubt: (not doubt.calls, doubt is not self._asking))
            if self.doubts[0] is self._asking:
                return
            self._asking = None
            yield from self._take(self.doubts[0], self.doubts[0].open(), now)


def _superseded(doubt: Doubt) -> Ending:
    """The call that was in doubt has now been made. Only an order that went with it is lost."""
    has_more = any(text != call for call, text in doubt.calls.items())
    has_more &= len(doubt.heard.scales.language.analyse(doubt.heard.text)) > 2
    return doubt.unsettled(sentence=DROPPED * has_more)._replace(is_superseded=True)


def _covers(text: str, doubt: Doubt) -> bool:
    meaning = doubt.heard.scales.meaning
    return set(meaning(doubt.order)) <= set(meaning(text))


def _began_before(answer: Hearing, doubt: Doubt, now: float) -> bool:
    """Whether it was spoken before the question or, if on another clock, before the turn."""
    start, turn = answer.turn.start, doubt.heard.turn
    if start is None:
        return False
    if abs(now - start) <= MAX_SKEW_SECONDS:
        return start < doubt.asked_at - _STAMP_SLACK
    return turn.start is not None and start < turn.start


def _is_garble(heard: Hearing, reply: reader.Reply) -> bool:
    """Whether a turn has too little in it to be an answer or an order."""
    if heard.calls or heard.suspected_calls:
        return False
    is_barely_heard = not heard.reaches(heard.scales.settings.thresholds.read_back_confidence)
    is_stray = reply.kind == reader.NEW_TURN and heard.is_faint and heard.is_fragment
    return heard.is_wordless or is_stray or (is_barely_heard and reply.kind != reader.RESTATEMENT)
