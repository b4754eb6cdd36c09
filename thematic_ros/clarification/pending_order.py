"""The sub-dialogue about one order: once its words are settled, its commands must be.

Commands leave by `_next_step` alone, so no other way to end a turn can pass one on.
"""

from dataclasses import replace

from thematic_ros.clarification import order_questions as asking
from thematic_ros.clarification import questions
from thematic_ros.clarification.pending_turn import DROPPED, Ending, PendingTurn
from thematic_ros.clarification.questions import Question
from thematic_ros.clarification.replies import reader
from thematic_ros.clarification.replies.reader import Reply
from thematic_ros.clarification.scored_order import ScoredOrder
from thematic_ros.clarification.scored_turn import ScoredTurn
from thematic_ros.commands import Order, Value, rules_out, with_answer, worded
from thematic_ros.dialogue import ABANDONED, ACCEPTED, CONFIRMED, RESOLVED, UNSETTLED, Reading
from thematic_ros.repair import SURE

_MAY_BE_MEANT = 0.2  # by judgement: the chance of another reading of an answer
_NOT_WHOLE = "Another node corrected it, to words that are no whole order."
_ALWAYS = "The mission has this command confirmed every time."
_LOOSE = "The order rests on context, on a loose wording or on an unclear answer."


class PendingOrder(PendingTurn):
    heard: ScoredOrder

    def __init__(self, heard: ScoredOrder, now: float) -> None:
        super().__init__(heard, now)
        self._catalogue, self._settings = heard.catalogue, heard.setup.settings
        self._for_me = asking.about_the_addressee(heard.text, self._settings)
        self._read_back: dict[str, Order] = {}  # by the words that were put together for it

    @property
    def order(self) -> str:
        return self._draft.text if self._draft else super().order

    @property
    def _draft(self) -> Order | None:
        return self.question.draft if self.question else None

    def unasked(self) -> Ending | None:
        heard = self.heard
        if not heard.for_robot:
            return None if heard.may_be_for_robot else super().unasked()
        if heard.is_talk:
            is_clear = not heard.is_faint if heard.calls else not questions.needs_question(heard)
            return Ending(ACCEPTED if is_clear else UNSETTLED, heard.best)
        step = self._about_the_words() or self._next_step(heard.order, Ending(ACCEPTED, heard.best))
        return step if isinstance(step, Ending) else None

    def open(self) -> Question | Ending:
        if self.question or self.calls:
            return super().open()
        return self._ask(self._for_me) if self.heard.may_be_for_robot else self._begin()

    def read(self, answer: ScoredTurn) -> Reply:
        reply = super().read(answer)
        if not isinstance(answer, ScoredOrder) or answer.calls or reply.kind == reader.CANCEL:
            return reply
        if answer.calls_a_doubtful_sign and answer.may_be_for_robot:
            return Reply(reader.NEW_TURN)
        own, draft = answer.order, self._draft
        is_an_order = own.is_whole and own.text == answer.best.text and not own.is_terse
        if self.question == self._for_me:
            is_stock = reply.kind not in (reader.RESTATEMENT, reader.CORRECTION)
            return reply if is_stock and not is_an_order else Reply(reader.NEW_TURN)
        if draft is None:
            return reply
        if not is_an_order and not answer.suspected_calls and self._filled(draft, answer):
            return Reply(reader.ANSWER)
        if not own.steps and rules_out(draft, answer.text, self._catalogue):
            return Reply(reader.UNSURE)
        if reply.kind in (reader.RESTATEMENT, reader.CORRECTION):
            is_apart = (own.steps and not own.is_terse) or own.leftover or answer.is_plain_talk
            return Reply(reader.NEW_TURN if is_apart else reader.UNSURE)
        return Reply(reader.NEW_TURN) if is_an_order else reply

    def follow(self, reply: Reply, answer: ScoredTurn) -> Question | Ending | None:
        if reply.kind == reader.ANSWER and self._draft:
            return self._after_an_answer(self._draft, answer)
        was_for_me = self.question == self._for_me
        is_clear = not (answer.is_faint or answer.is_tied or answer.has_gaps)
        if was_for_me and reply.kind == reader.NO and is_clear:
            if self.heard.sent and self.heard.calls_a_doubtful_sign:  # so it is another station's
                self.heard.turn = replace(self.heard.turn, to=self.heard.sent.called.lower())
            return Ending(ACCEPTED, self.heard.best, RESOLVED)
        if (
            was_for_me
            and reply.kind in (reader.YES, reader.NO)
            and not (reply.is_firm and is_clear)
        ):
            return self.again()  # an "okay" may be said to the other person
        asked = self.question.options if self.question else ()
        if reply.kind == reader.NO and is_clear and self._read_back.keys() & set(asked):
            self._refused.append(self.heard.best.text)  # its own words would only lead here again
        step = super().follow(reply, answer)
        if not isinstance(step, Ending) or step.status == UNSETTLED:
            return step
        if was_for_me:
            self.heard.for_robot = True
            self.heard.turn = replace(self.heard.turn, to=self.heard.robot)
            self._asked = 0
            return self._begin(CONFIRMED)
        return self._put(self._settled(step))

    def corrected_to(self, reading: Reading) -> Ending:
        self.question = None
        step = self._settled(super().corrected_to(reading))
        return step if isinstance(step, Ending) else self.unsettled(_NOT_WHOLE)

    def _begin(self, status: str = ACCEPTED) -> Question | Ending:
        accepted = Ending(status, self.heard.best, RESOLVED, is_composed=status == CONFIRMED)
        return self._put(self._about_the_words() or self._next_step(self.heard.order, accepted))

    def _put(self, step: Question | Ending) -> Question | Ending:
        return self._ask(step) if isinstance(step, Question) else step

    def _about_the_words(self) -> Question | None:
        heard, order = self.heard, self.heard.order
        if heard.likely_order and not (heard.has_gaps or heard.corrects_itself or heard.is_faint):
            likely = self._catalogue.read(heard.likely_order.text)
            question = questions.read_back(
                self._to_read(likely) if likely.commands else likely.text
            )
            return asking.with_unknown_words(question, order, self._settings, self._catalogue)
        if order.is_talk and not heard.likely_order and not heard.has_gaps:
            return questions.SAY_AGAIN
        if order.is_whole and order.text == heard.best.text:
            is_in_doubt = questions.needs_question(heard)
        else:
            is_flawed = (
                heard.has_gaps or heard.corrects_itself or (heard.is_cut_off and not order.fits)
            )
            is_in_doubt = (
                heard.is_faint or heard.is_tied or is_flawed or heard.is_unsure_of_its_words
            )
        return questions.first_question(heard) if is_in_doubt else None

    def _settled(self, ending: Ending) -> Question | Ending:
        """The words are now known. A call for help in them passes, whatever the rest orders."""
        heard, text = self.heard, ending.reading.text
        calls, order = (
            self._setup.calls.made(text),
            self._read_back.get(text) or heard.order_in(text),
        )
        if not heard.for_robot or (order.is_talk and (calls or ending.status == ACCEPTED)):
            return ending
        if order.text != text and not self._setup.is_same(text, heard.text):
            order = replace(order, is_doubtful=True)  # "go there" may mean the words in question
        step = self._next_step(order, ending)
        if set(calls) <= set(heard.calls) or (isinstance(step, Ending) and step.order):
            return step
        alone = ending.reading._replace(text=", ".join(calls))
        why, reason = "Only its call for help was passed on.", self._settings.say(DROPPED)
        return ending._replace(reading=alone, reason=reason, is_composed=True, why=why)

    def _next_step(self, order: Order, ending: Ending) -> Question | Ending:
        """Refuse an order, ask for what it lacks, read it back, or pass it on as `ending` says."""
        settings, catalogue = self._settings, self._catalogue
        if order.out_of_range or not (order.fits or order.may_be_completed):
            reason = asking.refusal(order, settings, catalogue)
            why = asking.why_refused(order)
            return Ending(UNSETTLED, ending.reading, ABANDONED, reason=reason, why=why)
        if order.gap:
            return asking.with_unknown_words(self._about_a_gap(order), order, settings, catalogue)
        if order.rival:
            return asking.either_order(self._to_read(order), self._to_read(order.rival), settings)
        is_grave = any(step.type.is_confirmed for step in order.steps)
        if order.is_doubtful or (is_grave and not self._was_read_back(order)):
            why = _LOOSE if order.is_doubtful else _ALWAYS
            return asking.read_back_order(self._to_read(order), settings, why)
        is_composed = ending.is_composed or order.text != ending.reading.text
        reading = ending.reading._replace(text=order.text)
        return ending._replace(reading=reading, order=order, is_composed=is_composed)

    def _about_a_gap(self, order: Order) -> Question:
        gap = order.gap
        assert gap
        order = replace(order, leftover="", is_doubtful=order.is_doubtful or bool(order.leftover))
        if len(gap.said.options) == 1:
            only = {gap.slot.name: Value(gap.said.options[0], gap.said.words)}
            order = order.with_step(gap.step, order.steps[gap.step].with_values(only))
            if order.gap:
                return self._about_a_gap(replace(order, is_doubtful=True))
            return asking.read_back_order(
                self._to_read(order), self._settings, asking.why_open(gap)
            )
        return asking.about_a_slot(gap, self._settings, self._catalogue)._replace(draft=order)

    def _to_read(self, order: Order) -> str:
        order = replace(worded(order, self._catalogue), is_doubtful=False, rival=None)
        self._read_back[order.text] = order
        return order.text

    def _was_read_back(self, order: Order) -> bool:
        asked = self.question.options if self.question and self.question != self._for_me else ()
        offered = (self._read_back.get(text) or self._catalogue.read(text) for text in asked)
        return any(each.commands == order.commands for each in offered)

    def _filled(self, draft: Order, answer: ScoredTurn) -> list[Order]:
        """Return what an answer makes of an order, and then what its near rivals would."""
        if answer.has_gaps:
            return []
        texts = [answer.text, *answer.rivals]
        found = [each for text in texts if (each := with_answer(draft, text, self._catalogue))]
        if not found:
            others = (
                r.text for r in answer.weighed_as_text().readings if r.probability >= _MAY_BE_MEANT
            )
            found = [each for text in others if (each := with_answer(draft, text, self._catalogue))]
            return [replace(each, is_doubtful=True) for each in found[:1]]
        return list({each.meaning: each for each in found}.values())

    def _after_an_answer(self, draft: Order, answer: ScoredTurn) -> Question | Ending:
        order, *rivals = self._filled(draft, answer)
        is_sure = answer.reaches(SURE) if answer.is_calibrated else not answer.is_faint
        if answer.has_team_weights:
            is_sure = is_sure and answer.reaches(self._settings.thresholds.calibrated_confidence)
        if not is_sure or answer.is_tied or self.is_contested:
            order = replace(order, is_doubtful=True)
        if order.is_whole:
            rival = next((each for each in rivals if each.commands), None)
            order = replace(worded(order, self._catalogue), rival=rival)
        if order.gap is None or draft.gap is None or order.gap[:2] != draft.gap[:2]:
            self._asked = 0  # each slot has its own questions
        chance = min(answer.turn.confidence or SURE, max(self.heard.best.probability, SURE))
        confirmed = Ending(CONFIRMED, Reading(order.text, chance), RESOLVED, is_composed=True)
        return self._put(self._next_step(order, confirmed))
