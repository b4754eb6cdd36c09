"""The sub-dialogue about one turn: which question comes next, and what an answer settles."""

from dataclasses import replace
from typing import NamedTuple

from thematic_ros.clarification import questions
from thematic_ros.clarification.hearing import Hearing
from thematic_ros.clarification.questions import SAY_AGAIN, Question
from thematic_ros.dialogue.clarification import ABANDONED, GAVE_UP, RESOLVED, SAFETY, WITHIN
from thematic_ros.dialogue.understood import ACCEPTED, CONFIRMED, UNSETTLED
from thematic_ros.repair.readings import Reading
from thematic_ros.understanding.replies import reader
from thematic_ros.understanding.replies.reader import Reply, read_reply

_STOCK = (reader.YES, reader.NO, reader.HOLD, reader.AGAIN, reader.CANCEL)
# By judgement.
_WRONG_YES = 0.02  # how often wrong words draw a yes
_WORTH_ASKING = 0.2  # the least chance of words that were read back
_CORRECTED = 0.8  # the chance of an order after "no, left"


class Ending(NamedTuple):
    status: str
    reading: Reading
    kind: str = ""  # of the clarification that says so; empty: there is none
    calls: tuple[str, ...] = ()  # that were never ruled out
    is_spoken: bool = True


class Doubt:
    """Calls for help are asked about first, and only the speaker's denial rules one out."""

    def __init__(self, heard: Hearing, now: float) -> None:
        self.heard, self.opened, self.waiting_since = heard, now, now
        self.calls = dict(heard.suspected_calls)
        self.question: Question | None = None  # the last one put
        self.is_contested = False  # someone else has asked something since
        self._scales = heard.scales
        self._readings = heard.readings
        self._proposal = ""
        self._refused: set[tuple[str, ...]] = set()
        self._denied: set[str] = set()
        self._asked = 0  # about the words, or about the first of `calls`

    def open(self) -> Question | Ending:
        """Put the first question, or the last one again after an interruption."""
        if self.question:
            return self.again()
        return self._ask(self._about_a_call() or questions.first_question(self.heard))

    def again(self) -> Question | Ending:
        return self._ask(self.question or SAY_AGAIN)

    def unsettled(self, kind: str = ABANDONED, *, is_spoken: bool = True) -> Ending:
        guesses = [Reading(self._proposal, _CORRECTED)] * bool(self._proposal) + self._remaining()
        allowed = [each for each in guesses if not each.must_ask]
        if not self._scales.repairs:
            allowed.sort(key=lambda each: each.text not in (self._proposal, self.heard.text))
        guess = allowed[0] if allowed else Reading("", 0.0)
        kind = kind if self.question or self.calls else ""
        return Ending(UNSETTLED, guess, kind, tuple(self.calls), is_spoken)

    def read(self, answer: Hearing) -> Reply:
        """Classify the speaker's next turn. One that makes a call for help is never used up."""
        question = self.question or SAY_AGAIN
        reply = read_reply(self._scales.settings.phrasing, answer.text, question.options)
        asked = {call for text in question.options for call in self._scales.calls.made(text)}
        if answer.clear_calls:
            return self._with_a_call(reply, answer, asked)
        if reply.kind not in _STOCK and set(answer.suspected_calls) - asked - self._denied:
            return Reply(reader.NEW_TURN)
        is_guess = question.kind == SAFETY and not self._scales.calls.made(self.heard.text)
        if is_guess and reply.kind == reader.RESTATEMENT and self._negates(reply.text):
            return Reply(reader.NO)
        return reply

    def follow(self, reply: Reply, answer: Hearing) -> Question | Ending | None:
        """Act on a reply that is no new turn. None: go on waiting."""
        question, thresholds = self.question or SAY_AGAIN, self._scales.settings.thresholds
        is_safety = question.kind == SAFETY
        needed = thresholds.clear_confidence if is_safety else thresholds.answer_confidence
        is_heard = answer.reaches(needed) and not answer.has_gaps
        if reply.kind == reader.HOLD:
            return None
        if self._may_be_misheard_again(reply, answer):
            return self._ask(questions.read_back(self.heard.text))
        if reply.kind == reader.RESTATEMENT and (is_heard or not is_safety):
            return self._restated(reply.text, answer)
        if not is_heard or reply.kind in (reader.UNSURE, reader.AGAIN):
            return self.again()
        if reply.kind == reader.YES:
            return self._agreed(reply, answer, question)
        if reply.kind == reader.CANCEL:
            self._rule_out(question.call)
            return self.unsettled(RESOLVED if is_safety and not self.calls else ABANDONED)
        if reply.kind == reader.CORRECTION:
            self._refuse([text for text in question.options if text != reply.text])
            return self._propose(reply.text)
        self._refuse(question.options)
        return self._after_a_no(question)

    def hear_denial(self, answer: Hearing) -> None:
        """Rule out what a turn of its own denies, as "not evacuate, stop!" does."""
        if self.question and not answer.is_faint and self._negates(answer.text):
            self._refuse(self.question.options)
            self._rule_out(self.question.call)

    def _may_be_misheard_again(self, reply: Reply, answer: Hearing) -> bool:
        """A recogniser that turned "valve" into "vowel" may do so in the answer too."""
        options, meaning = (self.question or SAY_AGAIN).options, self._scales.meaning
        if len(options) < 2 or answer.turn.confidence is not None or answer.clear_calls:
            return False
        heard = meaning(self.heard.text)
        if reply.kind not in (reader.YES, reader.RESTATEMENT) or meaning(reply.text) != heard:
            return False
        in_doubt = set(heard) - set.intersection(*(set(meaning(text)) for text in options))
        return not in_doubt.isdisjoint(meaning(answer.text))

    def _with_a_call(self, reply: Reply, answer: Hearing, asked: set[str]) -> Reply:
        made, phrasing = set(answer.clear_calls), self._scales.settings.phrasing
        if made <= asked and phrasing.is_question(answer.text, phrasing.parts(answer.text)):
            return reply if reply.kind == reader.RESTATEMENT else Reply(reader.UNSURE)
        if made <= asked and reply.kind == reader.UNSURE:  # "maybe evacuate", but not "stop!"
            is_bare = self._scales.meaning(answer.text) in map(self._scales.meaning, made)
            return Reply(reader.NEW_TURN) if is_bare else reply
        agrees = reply.kind == reader.YES and reply.is_firm and not self.is_contested
        settles = agrees or reply.kind == reader.RESTATEMENT
        is_whole = made <= asked & set(self._scales.calls.made(reply.text)) and not answer.has_gaps
        return reply if settles and is_whole else Reply(reader.NEW_TURN)

    def _negates(self, text: str) -> bool:
        call = self.question.call if self.question else ""
        found = [each.negated for each in self._scales.calls.said(text) if each.phrase == call]
        return bool(found) and all(found)

    def _agreed(self, reply: Reply, answer: Hearing, question: Question) -> Question | Ending:
        if self.is_contested or (question.kind == SAFETY and not reply.is_firm):
            return self.again()
        adds_words = reply.text not in question.options
        if adds_words and not answer.clear_calls and questions.needs_question(answer):
            return self._propose(reply.text)
        known = (each.probability for each in self._readings.readings if each.text == reply.text)
        chance = max(next(known, _CORRECTED), _WORTH_ASKING)
        certainty = chance / (chance + (1 - chance) * _WRONG_YES)
        return Ending(CONFIRMED, Reading(reply.text, certainty), RESOLVED)

    def _restated(self, text: str, answer: Hearing) -> Question | Ending:
        question, scales = self.question or SAY_AGAIN, self._scales
        if question.kind == WITHIN and not answer.has_gaps and not self._begins_again(text):
            before, after = self.heard.pieces
            piece = questions.in_a_sentence(text)
            is_complete = scales.meaning(piece)[-1:] == scales.meaning(after)[-1:]
            return self._propose(f"{before} {piece} {'' if is_complete else after}".strip())
        was_asked = scales.meaning(text) in map(scales.meaning, question.options)
        if answer.opens_with_a_no and not was_asked and not answer.is_faint:
            self._refuse(question.options)
        if text != answer.text and not answer.has_gaps:  # without its "no" or "I said"
            turn = replace(answer.turn, text=text)
            answer = Hearing(turn, scales, self.heard.before, (), answer.is_calibrated)
        is_plain = not (answer.is_faint or answer.has_gaps)
        stands = answer.stands_after(self.heard, was_refused=scales.meaning(text) in self._refused)
        if answer.clear_calls or stands or (was_asked and is_plain):
            chance = max(answer.as_recognised.probability, _CORRECTED * was_asked)
            return Ending(CONFIRMED, Reading(text, chance), RESOLVED)
        if question.kind == SAFETY and not is_plain:
            return self.again()
        self._rule_out(question.call)
        if answer.has_gaps:
            return self._ask(SAY_AGAIN)
        is_clear = is_plain and answer.turn.confidence is not None and not answer.is_calibrated
        if is_clear or self._lacks_words:
            self._readings = answer.readings  # nothing of the first hearing survives
        else:
            self._readings = scales.repairer.combine(self._readings, answer.readings)
        self._proposal, remaining = "", self._remaining()
        if remaining and not self.calls and answer.bears_out(remaining[0]):
            return Ending(CONFIRMED, remaining[0], RESOLVED)
        return self._ask(questions.next_question(remaining, scales, after_repeat=True))

    @property
    def _lacks_words(self) -> bool:
        """The readings of a turn with a gap are no whole order, and are never read back."""
        return self.heard.has_gaps and self._readings is self.heard.readings

    def _begins_again(self, text: str) -> bool:
        return self._scales.meaning(text)[:1] == self._scales.meaning(self.heard.text)[:1]

    def _propose(self, text: str) -> Question | Ending:
        """Words that were put together here are read back, as nobody has said them."""
        self._proposal = text
        for call in self._scales.calls.made(text):
            self.calls = {call: text}
            return self._ask(questions.safety_question(call, text, self._scales.language))
        self._rule_out(self.question.call if self.question else "")
        return self._ask(questions.read_back(text))

    def _after_a_no(self, question: Question) -> Question | Ending:
        self._rule_out(question.call)
        if about_a_call := self._about_a_call():
            return self._ask(about_a_call)
        if question.kind != SAFETY:
            readings = [] if self._lacks_words else self._remaining()
            return self._ask(questions.next_question(readings, self._scales, after_repeat=False))
        if self.heard.for_robot and self._needs_words():
            return self._ask(SAY_AGAIN)
        if self._needs_words():
            return self.unsettled(RESOLVED)
        return Ending(ACCEPTED, self.heard.best, RESOLVED, is_spoken=False)

    def _needs_words(self) -> bool:
        is_refused = self._scales.meaning(self.heard.best.text) in self._refused
        return is_refused or questions.needs_question(self.heard)

    def _about_a_call(self) -> Question | None:
        for call, text in self.calls.items():
            is_refused = self._scales.meaning(text) in self._refused
            language = self._scales.language
            return questions.safety_question(call, call if is_refused else text, language)
        return None

    def _ask(self, question: Question) -> Question | Ending:
        if self._asked >= self._scales.settings.max_questions:
            return self.unsettled(GAVE_UP)
        self.question, self.is_contested, self._asked = question, False, self._asked + 1
        return question

    def _refuse(self, texts: list[str] | tuple[str, ...]) -> None:
        self._refused |= set(map(self._scales.meaning, texts))
        if self._proposal in texts:
            self._proposal = ""

    def _rule_out(self, call: str) -> None:
        if self.calls.pop(call, None) is not None:
            self._denied.add(call)
            self._asked = 0

    def _remaining(self) -> list[Reading]:
        """Return the readings that were not refused, with their chances in that light."""
        meaning, calls_in = self._scales.meaning, self._scales.calls.made
        kept, lost = [], 0.0
        for each in self._readings.readings:
            if meaning(each.text) in self._refused or self._denied & set(calls_in(each.text)):
                lost += each.probability
            else:
                kept.append(each)
        return [each._replace(probability=each.probability / max(1 - lost, 1e-6)) for each in kept]
