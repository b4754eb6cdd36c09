"""One dialogue's doubts. A robot has one voice, so one is asked about while the others wait."""

from collections.abc import Iterator
from typing import NamedTuple

from thematic_ros.clarification import questions
from thematic_ros.clarification.doubt import Doubt, Ending
from thematic_ros.clarification.hearing import Hearing
from thematic_ros.clarification.questions import Question
from thematic_ros.dialogue.understood import ACCEPTED, CONFIRMED, UNSETTLED
from thematic_ros.dialogue.utterance import QUESTION, Utterance
from thematic_ros.understanding.replies import reader

MAX_WAITING = 8
_QUEUE_PATIENCE = 3  # times `answer_seconds`: an older order is no longer worth asking about
_LIFETIME = 4  # times what a doubt's questions take if nobody answers


class Move(NamedTuple):
    heard: Hearing  # the turn that it is about
    step: Question | Ending


class Floor:
    """The first doubt has the open question. Those about calls for help come before the rest."""

    def __init__(self) -> None:
        self.doubts: list[Doubt] = []
        self._asking: Doubt | None = None

    def is_asking_about(self, heard: Hearing) -> bool:
        return self._asking is not None and self._asking.heard is heard

    def hear(self, heard: Hearing, now: float) -> list[Move]:
        doubt, moves = self._asking, list[Move]()
        if doubt and doubt.heard.is_answered_by(heard):
            reply = doubt.read(heard)
            if reply.kind != reader.NEW_TURN:
                doubt.waiting_since = now
                return [*self._take(doubt, doubt.follow(reply, heard), now), *self._go_on(now)]
            doubt.hear_denial(heard)
            self._asking = None
        else:
            self.overhear(heard.turn)
        # A new turn overtakes its speaker's earlier ones, and a call for help everyone's.
        for earlier in list(self.doubts):
            if earlier.calls:
                is_overtaken = set(earlier.calls) <= set(heard.clear_calls)
            else:
                is_overtaken = bool(heard.clear_calls) or earlier.heard.is_answered_by(heard)
            if is_overtaken:
                moves += self._take(earlier, earlier.unsettled(is_spoken=False), now)
        own = list(self._weigh(heard, now))
        return [*(own + moves if heard.clear_calls else moves + own), *self._go_on(now)]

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
            if is_same and given.id and given.start in (None, turn.start) and not doubt.calls:
                ending = doubt.unsettled()
                if corrected.text and not (corrected.is_faint or corrected.has_gaps):
                    ending = ending._replace(status=ACCEPTED, reading=corrected.as_recognised)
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

    def _weigh(self, heard: Hearing, now: float) -> Iterator[Move]:
        if heard.clear_calls:
            reading = heard.as_recognised if questions.needs_question(heard) else heard.best
            yield Move(heard, Ending(ACCEPTED, reading))
        elif not heard.suspected_calls and not questions.needs_question(heard):
            yield Move(heard, Ending(ACCEPTED, heard.best))
        elif not heard.suspected_calls and (not heard.for_robot or heard.only_acknowledges):
            yield Move(heard, Ending(UNSETTLED, heard.best))
        else:
            self.doubts.append(Doubt(heard, now))
            if len(self.doubts) > MAX_WAITING:
                waiting = [doubt for doubt in self.doubts if doubt is not self._asking]
                least = min(waiting, key=lambda doubt: bool(doubt.calls))
                yield from self._take(least, least.unsettled(), now)

    def _take(self, doubt: Doubt, step: Question | Ending | None, now: float) -> list[Move]:
        if step is None:
            return []
        if isinstance(step, Question):
            self._asking, doubt.waiting_since = doubt, now
            return [Move(doubt.heard, step)]
        self.doubts.remove(doubt)
        self._asking = None if doubt is self._asking else self._asking
        moves = [Move(doubt.heard, step)]
        if step.status == CONFIRMED and doubt.heard.scales.calls.made(step.reading.text):
            for other in [other for other in self.doubts if not other.calls]:
                moves += self._take(other, other.unsettled(is_spoken=False), now)
        return moves

    def _go_on(self, now: float) -> Iterator[Move]:
        """Put the next question, unless one that is as urgent is open."""
        while self.doubts:
            self.doubts.sort(key=lambda doubt: (not doubt.calls, doubt is not self._asking))
            if self.doubts[0] is self._asking:
                return
            self._asking = None
            yield from self._take(self.doubts[0], self.doubts[0].open(), now)
