"""The sub-dialogue about one turn: which question comes next, and what an answer settles."""

from typing import NamedTuple

from rapidfuzz import fuzz

from thematic_ros.clarification import questions
from thematic_ros.clarification.questions import SAY_AGAIN, Question
from thematic_ros.clarification.replies import reader
from thematic_ros.clarification.replies.correcting import SLOTS, filled_in, with_correction
from thematic_ros.clarification.replies.reader import Reply, read_reply
from thematic_ros.clarification.scored_turn import ScoredTurn
from thematic_ros.commands import Order
from thematic_ros.dialogue import (
    ABANDONED,
    ACCEPTED,
    CONFIRMED,
    GAVE_UP,
    REPEAT,
    RESOLVED,
    SAFETY,
    UNSETTLED,
    WITHIN,
    Reading,
)
from thematic_ros.language import NUMBER
from thematic_ros.repair import SURE

DROPPED, WITHDRAWN = "dropped", "withdrawn"  # the sentences for an order that is not passed on
_STOCK = (reader.YES, reader.NO, reader.HOLD, reader.AGAIN, reader.CANCEL)
# By judgement.
_ALIKE = 50  # percent of letters
_WRONG_YES = 0.02  # how often wrong words draw a yes
_WORTH_ASKING = 0.2  # the least chance of words that were read back
_CORRECTED = 0.8  # the chance of an order after "no, left"


class Ending(NamedTuple):
    status: str
    reading: Reading
    kind: str = ""  # of the clarification that says so; empty: there is none
    calls: tuple[str, ...] = ()  # that were never ruled out
    sentence: str = ""  # the wording that says why it is not passed on
    is_call_alone: bool = False  # the rest of the turn gets an ending of its own
    is_superseded: bool = False  # its `calls` have since been made clearly
    order: Order | None = None  # whose commands the planner gets
    reason: str = ""  # why the catalogue refuses it, in words
    is_composed: bool = False  # nobody said its words as they stand
    why: str = ""  # for a review: why it is not passed on


class PendingTurn:
    """Calls for help are asked about first, and only the speaker's denial rules one out."""

    def __init__(self, heard: ScoredTurn, now: float) -> None:
        self.heard, self.opened, self.waiting_since, self.asked_at = heard, now, now, now
        self.calls = dict(heard.suspected_calls)
        self.question: Question | None = None  # the last one chosen
        self.last_put: Question | None = None  # it was first put at `asked_at`
        self.is_contested = False  # someone else has asked something since, or has objected
        self._setup = heard.setup
        self._readings = heard.readings
        self._source = heard  # of `_readings`: the turn, or its latest repeat
        self._proposal = ""
        self._refused: list[str] = []
        self._denied: set[str] = set()
        self._asked = 0  # about the words, or about the first of `calls`
        self._repeated_for_noise = False

    @property
    def order(self) -> str:
        """The words in question."""
        return (
            self.question.options[0] if self.question and self.question.options else self.heard.text
        )

    def unasked(self) -> Ending | None:
        """Return how the turn ends if it needs no question."""
        is_sure = not questions.needs_question(self.heard)
        return Ending(ACCEPTED, self.heard.best) if is_sure else None

    def corrected_to(self, reading: Reading) -> Ending:
        """End it with the words that someone else has put in its place."""
        return Ending(ACCEPTED, reading, ABANDONED)

    def open(self) -> Question | Ending:
        """Put the first question, or the last one again after an interruption."""
        if self.question:
            return self.again()
        return self._ask(self._about_a_call() or questions.first_question(self.heard))

    def again(self) -> Question | Ending:
        return self._ask(self.question or SAY_AGAIN)

    def after_noise(self) -> Question | None:
        """Noise may have hidden the answer. It costs no question, and is asked after only once."""
        is_first, self._repeated_for_noise = not self._repeated_for_noise, True
        return self.question if is_first else None

    def unsettled(self, why: str, kind: str = ABANDONED, sentence: str = DROPPED) -> Ending:
        guesses = [Reading(self._proposal, _CORRECTED)] * bool(self._proposal) + self._remaining()
        allowed = [e for e in guesses if not e.must_ask or self._source.may_be_guessed(e.text)]
        if not self._setup.repairs:
            allowed.sort(key=lambda each: each.text not in (self._proposal, self.heard.text))
        guess = allowed[0] if allowed else Reading("", 0.0)
        sentence *= self.heard.for_robot
        return Ending(UNSETTLED, guess, kind, tuple(self.calls), sentence, why=why)

    def keep_only_the_calls(self) -> None:
        """After a stop, a call for help is still asked about, but no order goes with it."""
        self.heard.is_overtaken = True
        self.calls = {call: call for call in self.calls}
        if self.question and self.question != self._about_a_call():
            self.question, self._asked = None, 0

    def read(self, answer: ScoredTurn) -> Reply:
        """Classify the speaker's next turn. One that makes a call for help is never used up."""
        question = self.question or SAY_AGAIN
        reply = read_reply(self._setup.phrasing, answer.text, question.options)
        asked = {call for text in question.options for call in self._setup.calls.made(text)}
        if answer.calls:
            return self._with_a_call(reply, answer, asked)
        if reply.kind not in _STOCK and set(answer.suspected_calls) - asked - self._denied:
            return Reply(reader.NEW_TURN)
        is_guess = question.kind == SAFETY and not self._setup.calls.made(self.heard.text)
        if is_guess and reply.kind != reader.UNSURE and self._negates(answer.text):
            return Reply(reader.NO)
        if reply.kind == reader.RESTATEMENT and question.kind == REPEAT and self._is_aside(reply):
            return Reply(reader.NEW_TURN)
        is_passable = reply.kind == reader.NEW_TURN and not answer.is_faint
        if is_passable and question.options and answer.may_be_yes_or_no:
            return Reply(reader.UNSURE)  # a recogniser hears "no" as "move", "go" or "more"
        return reply

    def follow(self, reply: Reply, answer: ScoredTurn) -> Question | Ending | None:
        """Act on a reply that is no new turn. None: go on waiting."""
        question, thresholds = self.question or SAY_AGAIN, self._setup.settings.thresholds
        is_safety = question.kind == SAFETY
        needed = thresholds.clear_confidence if is_safety else thresholds.answer_confidence
        if reply.kind == reader.YES and answer.is_calibrated and not is_safety:
            needed = max(needed, SURE)  # the rest of a true chance may be a "no"
        elif reply.kind == reader.YES and answer.has_team_weights and not is_safety:
            needed = max(needed, thresholds.calibrated_confidence)
        is_heard = answer.reaches(needed) and not answer.has_gaps
        if reply.kind == reader.HOLD:
            return None
        if is_heard and not question.options and self._insists(answer):
            return self._propose(answer.text)
        if reply.kind in (reader.RESTATEMENT, reader.CORRECTION) and not question.options:
            if piece := self._with_the_piece(reply, answer):
                return self._propose(piece)
            kinds = {word.kind for word in self._setup.language.analyse(reply.text).words}
            is_a_repeat = self._setup.is_same(reply.text, self.heard.text)
            reply = Reply(reader.RESTATEMENT, reply.text) if is_a_repeat else reply
            if not is_a_repeat and kinds == {NUMBER}:  # of an order that is not known
                return self.again()
        if reply.kind == reader.RESTATEMENT and (is_heard or not is_safety):
            return self._restated(reply.text, answer)
        is_tied = reply.kind == reader.YES and self._may_be_no(answer)
        if not is_heard or is_tied or reply.kind in (reader.UNSURE, reader.AGAIN):
            return self.again()
        if reply.kind == reader.YES:
            return self._agreed(reply, question)
        if reply.kind == reader.CANCEL:
            self._rule_out(question.call)
            kind = RESOLVED if is_safety and not self.calls else ABANDONED
            return self.unsettled("The speaker withdrew it.", kind, WITHDRAWN)
        if reply.kind == reader.CORRECTION:
            self._refused += [text for text in question.options if text != reply.text]
            return self._propose(reply.text)
        self._refused += question.options
        self.heard.was_refused |= self._is_refused(self.heard.best.text)
        return self._after_a_no(question)

    def hear_denial(self, answer: ScoredTurn) -> None:
        """Rule out what a turn of its own denies, as "not evacuate, stop!" does."""
        if self.question and not answer.is_faint and self._negates(answer.text):
            self._refused += self.question.options
            self._rule_out(self.question.call)

    def _with_a_call(self, reply: Reply, answer: ScoredTurn, asked: set[str]) -> Reply:
        """A call is passed on, unless it only repeats the words in question or wonders at them."""
        made, phrasing = set(answer.calls), self._setup.phrasing
        is_stop = not made.isdisjoint(self._setup.calls.stops)
        if not made <= asked or (is_stop and (answer.is_bare_call or answer.is_faint)):
            return Reply(reader.NEW_TURN)
        is_guess = bool(made & set(self.calls)) and not is_stop
        if is_guess and reply.kind != reader.RESTATEMENT and reader.wonders(phrasing, answer.text):
            return Reply(reader.UNSURE)
        if reply.kind == reader.RESTATEMENT and not answer.takes_its_order_back:
            is_same = self._setup.is_same(reply.text, self.order)
            settles = is_same or not questions.needs_question(answer)
        else:
            settles = reply.kind == reader.YES and reply.is_firm and not self.is_contested
        is_whole = made <= set(self._setup.calls.made(reply.text)) and not answer.has_gaps
        return reply if settles and is_whole else Reply(reader.NEW_TURN)

    def _insists(self, answer: ScoredTurn) -> bool:
        """Whether words that seemed unfinished have come again, and so may be all that there is."""
        words = self._setup.language.analyse(answer.text).canonical
        is_again = answer.is_flawed and self._setup.is_same(answer.text, self.heard.text)
        may_end = self._setup.language.vocabulary.articles.isdisjoint(words[-1:])
        return is_again and may_end and len(words) <= questions.MAX_READ_BACK_WORDS

    def _is_aside(self, reply: Reply) -> bool:
        """After "Say again?", a remark that is nothing like the turn is not that turn again."""
        if self.heard.is_wordless or self._setup.phrasing.may_be_order(reply.text):
            return False
        return fuzz.ratio(reply.text.lower(), self.heard.text.lower()) < _ALIKE

    def _negates(self, text: str) -> bool:
        call = self.question.call if self.question else ""
        found = [each.negated for each in self._setup.calls.said(text) if each.phrase == call]
        return bool(found) and all(found)

    def _may_be_no(self, answer: ScoredTurn) -> bool:
        options = (self.question or SAY_AGAIN).options
        ours = read_reply(self._setup.phrasing, answer.text, options)[:2]
        others = (read_reply(self._setup.phrasing, text, options) for text in answer.rivals)
        return any(each[:2] != ours and each.kind != reader.NEW_TURN for each in others)

    def _agreed(self, reply: Reply, question: Question) -> Question | Ending:
        if self.is_contested or (question.kind == SAFETY and not reply.is_firm):
            return self.again()
        known = (each.probability for each in self._readings.readings if each.text == reply.text)
        chance = max(next(known, _CORRECTED), _WORTH_ASKING)
        certainty = chance / (chance + (1 - chance) * _WRONG_YES)
        return Ending(CONFIRMED, Reading(reply.text, certainty), RESOLVED)

    def _with_the_piece(self, reply: Reply, answer: ScoredTurn) -> str:
        """Put an answer that is only a part of the order into the rest of it."""
        setup, heard = self._setup, self.heard
        if answer.has_gaps or setup.meaning(reply.text)[:1] == setup.meaning(heard.text)[:1]:
            return ""
        piece = questions.in_a_sentence(reply.text)
        if self.question and self.question.kind == WITHIN:
            is_an_order = reply.kind == reader.RESTATEMENT and setup.phrasing.is_order(piece)
            before, after, *_ = *heard.pieces, ""
            return "" if is_an_order else filled_in(setup.language, before, piece, after)
        is_a_piece = all(word.kind in SLOTS for word in setup.language.analyse(piece).words)
        if heard.is_flawed or not (is_a_piece and reply.kind == reader.CORRECTION):
            return ""
        return with_correction(
            setup.language, heard.text, piece, setup.language.analyse(piece).words, ()
        )

    def _restated(self, text: str, reply: ScoredTurn) -> Question | Ending:
        question, setup = self.question or SAY_AGAIN, self._setup
        was_asked = any(setup.is_same(text, option) for option in question.options)
        if reply.opens_with_a_no and not was_asked and not reply.is_faint:
            self._refused += question.options
        answer = reply if text == reply.text or reply.has_gaps else reply.without_opening(text)
        answer.expected = self.heard.expected
        is_plain = not (answer.is_faint or answer.is_flawed or answer.is_tied)
        if is_plain and was_asked:  # in the spelling that was offered, if that is all that differs
            sounds_of = setup.repairer.sounds_of
            twins = (each for each in question.options if sounds_of(each) == sounds_of(text))
            is_respelt = setup.repairs and answer.readings.is_garbled
            text = next(twins, text) if is_respelt else text
            chance = max(answer.as_recognised.probability, _CORRECTED)
            return Ending(CONFIRMED, Reading(text, chance), RESOLVED)
        if is_plain and (answer.calls or self._stands(answer)):
            chance = max(answer.best.probability, _CORRECTED)
            return Ending(CONFIRMED, Reading(answer.best.text, chance), RESOLVED)
        if question.kind == SAFETY and not is_plain:
            return self.again()
        self._rule_out(question.call)
        if answer.is_flawed:
            return self._ask(SAY_AGAIN)
        is_clear = is_plain and answer.turn.confidence is not None and not answer.is_calibrated
        if is_clear or self._source.is_flawed:
            self._readings = answer.readings  # nothing of the first hearing survives
        else:
            self._readings = setup.repairer.combine(self._readings, answer.readings)
        self._source, self._proposal = answer, ""
        remaining = questions.worth_asking(answer, self._remaining())
        if is_plain and remaining and not self.calls and self._is_borne_out(remaining[0], answer):
            return Ending(CONFIRMED, remaining[0], RESOLVED)
        is_twice = is_plain and setup.is_same(text, self.heard.text) and not self._is_refused(text)
        if is_twice:  # it may be meant, or the recogniser may only be repeating its mistake
            return self._ask(questions.read_back(answer.best.text))
        return self._ask(questions.next_question(remaining, setup, after_repeat=True))

    def _stands(self, answer: ScoredTurn) -> bool:
        """Whether a whole order is clear enough to replace the first hearing.

        A recogniser repeats its mistakes, so words that look garbled, or that the speaker has
        refused, need more than that.
        """
        if answer.best.probability >= SURE and not self._is_refused(answer.best.text):
            return True
        is_known = answer.has_team_weights or answer.caution  # how far its confidence misleads
        if answer.readings.is_garbled or (is_known and questions.needs_question(answer)):
            return False
        is_rated = answer.turn.confidence is not None or self.heard.is_faint or self.heard.has_gaps
        return is_rated and not answer.is_calibrated

    def _is_borne_out(self, reading: Reading, answer: ScoredTurn) -> bool:
        """Whether a repeat settles a reading, whose chance is that after both hearings."""
        if reading.text == answer.text:
            return reading.probability >= self._setup.settings.thresholds.repeat_probability
        return reading.text == answer.best.text and reading.probability >= SURE

    def _propose(self, text: str) -> Question | Ending:
        """Words that were put together here are read back, as nobody has said them."""
        self._proposal = text
        for call in self._setup.calls.made(text):
            if call not in self.heard.calls:
                self.calls = {call: text}
                return self._ask(questions.safety_question(call, text, self._setup.language))
        self._rule_out(self.question.call if self.question else "")
        return self._ask(questions.read_back(text))

    def _after_a_no(self, question: Question) -> Question | Ending:
        self._rule_out(question.call)
        self._proposal = ""
        if about_a_call := self._about_a_call():
            return self._ask(about_a_call)
        if self.heard.is_overtaken:
            return self.unsettled("The call was denied, and a stop voids the rest.", RESOLVED)
        if question.kind != SAFETY:
            readings = [] if self._source.is_flawed else self._remaining()
            readings = questions.worth_asking(self._source, readings)
            return self._ask(questions.next_question(readings, self._setup, after_repeat=False))
        if self.heard.for_robot and self._needs_words():
            return self._ask(SAY_AGAIN)
        if self._needs_words():
            return self.unsettled("The call was denied, and the rest is unclear.", RESOLVED)
        return Ending(ACCEPTED, self.heard.best, RESOLVED)

    def _needs_words(self) -> bool:
        return self._is_refused(self.heard.best.text) or questions.needs_question(self.heard)

    def _about_a_call(self) -> Question | None:
        for call, text in self.calls.items():
            words = text if self.heard.for_robot and not self._is_refused(text) else call
            return questions.safety_question(call, words, self._setup.language)
        return None

    def _ask(self, question: Question) -> Question | Ending:
        if self._asked >= self._setup.settings.max_questions:
            return self.unsettled(f"{self._asked} question(s) did not settle it.", GAVE_UP)
        self.question, self.is_contested, self._asked = question, False, self._asked + 1
        self._repeated_for_noise = False
        self.heard.was_read_back |= bool(question.options)
        return question

    def _is_refused(self, text: str) -> bool:
        """A no is to the sound of the words, and so to every spelling of them."""
        return any(self._setup.is_same(text, refused) for refused in self._refused)

    def _rule_out(self, call: str) -> None:
        if self.calls.pop(call, None) is not None:
            self._denied.add(call)
            self._asked = 0

    def _remaining(self) -> list[Reading]:
        """Return the readings that were not refused, with their chances in that light."""
        kept, lost = [], 0.0
        for each in self._readings.readings:
            if self._is_refused(each.text) or self._denied & set(self._setup.calls.made(each.text)):
                lost += each.probability
            else:
                kept.append(each)
        return [each._replace(probability=each.probability / max(1 - lost, 1e-6)) for each in kept]
