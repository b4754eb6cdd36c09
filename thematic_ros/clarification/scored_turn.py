"""Weighs one final: its readings, how far to trust them, and any call for help in it."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from thematic_ros.clarification.replies.disfluency import is_cut_off, self_correction
from thematic_ros.clarification.setup import Setup, reaches
from thematic_ros.dialogue import MAX_TEXT, Alternative, Prediction, Reading, Readings, Utterance
from thematic_ros.language import CONTENT, DIRECTION, NEGATION, NUMBER, VOWELS, phrasing
from thematic_ros.repair import SURE, TEXT_ALONE, Evidence, Talk
from thematic_ros.screening import printable, unwrapped
from thematic_ros.understanding import Transmission

if TYPE_CHECKING:
    from thematic_ros.clarification.questions import Question

_ORDERS_NOTHING = {
    *(phrasing.AGREE, phrasing.ACKNOWLEDGE, phrasing.DISAGREE, phrasing.COURTESY, phrasing.DONE)
}
_MAY_BE_MEANT = 0.3  # by judgement: the chance of an order that was heard as a "roger"
_SOUNDS_IN_A_YES = 3
_ENOUGH_TO_GUESS = 500  # checked turns: with fewer, DSTC2's own first text was as good or better
_SYLLABLE = re.compile(f"[{re.escape(VOWELS)}]+")
_NOBODY = "\0"  # a speaker of whom nothing is known


@dataclass
class ScoredTurn:
    """Each score is worked out when it is first needed, and most turns need few."""

    turn: Utterance  # as recognised, with its id, speaker and addressee
    setup: Setup
    talk: Talk = field(default_factory=Talk)
    standing: Prediction | None = None  # before it
    in_question: Sequence[str] = ()  # the texts of the earlier turns that are not settled yet
    alternatives: Sequence[Alternative] = ()
    is_calibrated: bool = False  # its confidence already holds the language model
    feed: str = ""  # the speaker as sent; on a shared radio the words may name another
    sent: Transmission | None = None  # how it reads on a radio net
    for_robot: bool = True
    trusts_history: bool = True  # the speaker's earlier turns may cast doubt on this one
    is_overtaken: bool = False  # by a stop, so that only a call for help in it may pass
    halts: bool = False  # a stop was heard in it, or is suspected
    recorded: Utterance | None = None  # as it joined the history, with its acts and themes
    lowest_confidence: float | None = None  # on the recogniser's scale or the team's
    caution: float = 0.0  # nats against its words, as the answers to read-backs have called for
    was_read_back: bool = False
    was_refused: bool = False  # its own words were read back, and drew a no
    is_answer: bool = False  # to a question, so that it gets no outcome of its own
    last_question: "Question | None" = None  # that was put about it

    @cached_property
    def expected(self) -> Prediction | None:
        return self.setup.repairer.without_doubtful_words(
            self.standing, self.talk, self.feed, self.in_question
        )

    @property
    def is_aside(self) -> bool:
        """Whether it calls another station by name."""
        return bool(self.sent and self.sent.called) and not self.for_robot

    def is_answered_by(self, later: "ScoredTurn") -> bool:
        return (later.feed, later.turn.speaker) == (self.feed, self.turn.speaker) and (
            not later.is_aside
        )

    def without_opening(self, text: str) -> "ScoredTurn":
        """Return the hearing of a reply's order alone, without its "no" or "I said"."""
        opening = self.text.removesuffix(text)
        others = [_without(self._unframed(each), opening, "") for each in self.alternatives]
        turn = replace(self.turn, text=text)
        return replace(self, turn=turn, alternatives=others, sent=None)

    @cached_property
    def framed(self) -> tuple[str, str, str]:
        """The call signs, the message and the closing. Only the message is asked about."""
        text, held = unwrapped(self.turn.text), self.setup.calls.held
        message = self.sent.message.rstrip(".?!") if self.sent else ""
        if not (message and message in text) or len(held(message)) < len(held(text)):
            return "", text, ""
        heading, _, closing = text.rpartition(message)

        def is_frame(part: str) -> bool:
            """Call signs have words, and hide no gap."""
            has_gaps = len(self.setup.pieces(f"{part} x")) > 1
            return bool(self.setup.language.analyse(part).words) and not has_gaps

        if not is_frame(closing):
            message, closing = message + closing, ""
        if not is_frame(heading):
            heading, message = "", heading + message
        return heading, message + "?" * closing.startswith("?"), closing.removeprefix("?")

    def whole(self, message: str) -> str:
        heading, _, closing = self.framed
        return heading + (message.rstrip(".!") if closing else message) + closing if message else ""

    def as_meant(self, text: str) -> str:
        """Return the whole turn with this message. If unchanged, it keeps its markup."""
        return self.turn.text if text == self.text else self.whole(text)

    @property
    def only_calls(self) -> bool:
        """Whether it calls a station or answers one, and has no message."""
        return bool(self.sent and self.sent.act and not self.sent.message)

    @cached_property
    def pieces(self) -> Sequence[str]:
        return self.setup.pieces(self.framed[1])

    @cached_property
    def text(self) -> str:
        return " ".join(filter(None, self.pieces))

    @property
    def has_gaps(self) -> bool:
        return len(self.pieces) > 1

    @property
    def is_wordless(self) -> bool:
        """Whether somebody spoke, and the recogniser made out nothing."""
        return not self.text and (self.has_gaps or self.is_faint)

    @property
    def may_be_lost_speech(self) -> bool:
        """Whether a turn with no words is worth a question. A named sound, as "[music]", is not."""
        return self.has_gaps or (self.is_faint and not self.turn.text.strip())

    @cached_property
    def is_fragment(self) -> bool:
        """Whether it is one stray word, which is no reason to give up a question."""
        words = [p.words[0] for p in self.setup.phrasing.parts(self.text) if p.is_content]
        is_stray = len(words) == 1 and words[0].kind not in (NUMBER, DIRECTION)
        return is_stray and not (self.calls or self.setup.phrasing.is_order(self.text))

    @cached_property
    def may_be_yes_or_no(self) -> bool:
        """Whether it may be a misheard "yes" or "no": one syllable that is short, or an order."""
        language = self.setup.language
        words = language.analyse(self.text).spoken
        sounds = " ".join(map(language.pronunciations.sounds, words))
        is_short = len(sounds) <= _SOUNDS_IN_A_YES
        return len(_SYLLABLE.findall(sounds)) == 1 and (is_short or not self.is_fragment)

    def reaches(self, threshold: float) -> bool:
        return reaches(self.turn.confidence, threshold)

    @property
    def is_faint(self) -> bool:
        return self.setup.is_faint(self.turn.confidence)

    @cached_property
    def is_cut_off(self) -> bool:
        if len(self.turn.text) >= MAX_TEXT:  # by our own limit
            return True
        return not self.only_calls and is_cut_off(self.setup.phrasing, self.best.text)

    @cached_property
    def corrects_itself(self) -> bool:
        return self_correction(self.setup.phrasing, self.text) is not None

    @cached_property
    def rivals(self) -> list[str]:
        """The other words that the recogniser found about as likely."""
        setup, least = self.setup, self.setup.settings.thresholds.tie_ratio
        gaps = self.evidence.gaps if self.alternatives else {}
        close = (text for text, gap in gaps.items() if text and math.exp(-gap) >= least)
        return [text for text in close if not setup.is_same(text, self.text)]

    @property
    def is_tied(self) -> bool:
        """Context cannot settle a tie: the unusual order is as likely to be meant as ever."""
        return bool(self.rivals)

    @property
    def is_flawed(self) -> bool:
        """Whether it is no whole order, however likely its words are."""
        return self.has_gaps or self.is_cut_off or self.corrects_itself

    @cached_property
    def is_garbled(self) -> bool:
        """Whether it looks misheard. A faint, unknown word does if it sounds like a known one."""
        readings, is_known = self.readings, self.setup.repairer.is_known
        rival = next((each for each in readings.readings if each.text != self.text), None)
        if readings.is_garbled or not (self.is_faint and rival):
            return readings.is_garbled
        changes, talk = readings.changes_in(rival), self.talk
        old = self.setup.language.analyse(" ".join(change.recognised for change in changes)).words
        return (
            2 * rival.probability > self.as_recognised.probability
            and {word.kind for word in old} == {CONTENT}
            and all(  # an order opens with its verb, and "lock" is as good as "unlock"
                each.start and is_known(each.text, talk) and not is_known(each.recognised, talk)
                for each in changes
            )
        )

    @cached_property
    def readings(self) -> Readings:
        is_weighed = self.caution and not (self.only_calls or self.is_bare_call)
        return _with_caution(self._weighed(), self.caution) if is_weighed else self._weighed()

    def _weighed(self) -> Readings:
        return self._as_heard() if self.only_calls or self.is_overtaken else self.weighed_as_text()

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence.of(self.text, self.turn.confidence, map(self._unframed, self.alternatives))

    @property
    def has_team_weights(self) -> bool:
        """Whether its chances were learned for this recogniser's confidence or list."""
        weights = self.setup.repairer.calibration.weights
        if self.is_calibrated or not weights:
            return False
        return self.evidence.kind != TEXT_ALONE and self.evidence.kind in weights

    def may_be_guessed(self, text: str) -> bool:
        """Whether the recogniser's list or a team's many turns speak for unconfirmed words.

        If so, they may stand as the guess of a turn that ends unsettled. No call for help may.
        """
        setup = self.setup
        if self.is_calibrated or setup.calls.made(text) != setup.calls.made(self.text):
            return False
        if self.has_team_weights:
            return setup.repairer.calibration.checked_turns >= _ENOUGH_TO_GUESS
        return setup.meaning(text) in map(setup.meaning, self.evidence.gaps)

    def _as_heard(self) -> Readings:
        chance = SURE if self.turn.confidence is None else self.turn.confidence
        return Readings(self.text, (Reading(self.text, chance),))

    def weighed_as_text(self) -> Readings:
        turn, repairer = replace(self.turn, text=self.text), self.setup.repairer
        others = list(map(self._unframed, self.alternatives))
        usual = repairer.readings(
            turn,
            self.talk,
            prediction=self.expected,
            alternatives=others,
            calibrated=self.is_calibrated,
        )
        if self.trusts_history or usual.best.probability >= SURE or self.meant_before:
            return usual
        stranger = replace(turn, speaker=_NOBODY)
        fresh = repairer.readings(stranger, alternatives=others, calibrated=self.is_calibrated)
        return max(usual, fresh, key=lambda each: each.best.probability)

    def _unframed(self, alternative: Alternative) -> Alternative:
        return _without(alternative, *self.framed[::2])

    @property
    def as_recognised(self) -> Reading:
        return next(each for each in self.readings.readings if each.text == self.text)

    @property
    def best(self) -> Reading:
        """The reading to pass on if nothing is asked."""
        may_change = self.setup.repairs and not self.is_bare_call
        return self.readings.best if may_change else self.as_recognised

    @property
    def meant(self) -> Reading:
        """The same, with whatever it leaves to the context spelled out."""
        return self.best

    @property
    def is_talk(self) -> bool:
        """Whether it is known to be no order. With no catalogue, only an acknowledgement is."""
        return self.only_acknowledges

    @property
    def may_be_for_robot(self) -> bool:
        """Whether to ask who is meant, though it seems to be for another station."""
        return False

    @property
    def is_addressee_unsure(self) -> bool:
        return bool(self.sent and self.sent.is_guess)

    @property
    def needs_a_reminder(self) -> bool:
        return self.setup.phrasing.may_be_order(self.text)

    def repeats(self, earlier: "ScoredTurn") -> bool:
        return self.setup.is_same(self.text, earlier.text)

    @cached_property
    def calls(self) -> tuple[str, ...]:
        """The calls for help that pass at once: a stop however faint, and any other if clear."""
        calls = self.setup.calls
        made = calls.made(self.text)
        if self.has_gaps:  # a negation does not reach over one
            made = tuple(dict.fromkeys(call for each in self.pieces for call in calls.made(each)))
        return tuple(call for call in made if call in calls.stops or not self.is_faint)

    @cached_property
    def is_bare_call(self) -> bool:
        """Whether its calls for help are all that it says, as in "no, stop now" or "help me"."""
        words = self.setup.language.analyse(self.text).words
        placed = [call for call in self.setup.calls.placed(self.text) if call.phrase in self.calls]
        in_calls = {word for call in placed for word in words[call.first : call.after]}
        rest = [p for p in self.setup.phrasing.parts(self.text) if in_calls.isdisjoint(p.words)]
        has_more = any(part.is_content or part.meaning == phrasing.DONE for part in rest)
        return bool(in_calls) and not has_more and not self.has_gaps

    @property
    def takes_its_order_back(self) -> bool:
        """Whether a stop follows an order in the same breath, as in "forward two metres, stop!"."""
        setup = self.setup
        before = setup.calls.before_a_stop(self.text)
        has_value = any(w.kind in (NUMBER, DIRECTION) for w in setup.language.analyse(before).words)
        is_against = any(word.kind == NEGATION for word in setup.language.analyse(before).words[:2])
        if setup.is_stock(before) or (is_against and not has_value):  # "don't go in, stop!"
            return False
        return has_value or setup.phrasing.is_order(before)

    @cached_property
    def suspected_calls(self) -> dict[str, str]:
        """Each further call for help that may have been made, with the words to ask about."""
        setup, least = self.setup, self.setup.settings.thresholds.safety_probability
        suspected = dict.fromkeys(setup.calls.made(self.text), self.text)
        near = list(setup.calls.made(unwrapped(self.turn.text)))  # in brackets, it may be a sound
        if not self.calls:
            known = (self.turn.confidence, self.lowest_confidence)
            lowest = min((each for each in known if each is not None), default=None)
            near += setup.near_calls(self.framed[1], lowest)
        for text, probability in () if setup.is_stock(self.text) else self._texts_and_chances():
            for call in setup.calls.made(text):
                if probability >= least or call in near:
                    suspected.setdefault(call, text)
        for call in near:
            suspected.setdefault(call, call)
        is_bare = self.has_gaps or self.is_overtaken
        has_stop = not setup.calls.stops.isdisjoint(self.calls)
        return {
            call: call if is_bare or is_cut_off(setup.phrasing, text) else text
            for call, text in suspected.items()
            if call not in self.calls and not (has_stop and call in setup.calls.stops)
        }

    def _texts_and_chances(self) -> list[tuple[str, float]]:
        """A call for help is too rare to learn, so the recogniser's own word for one counts too."""
        weighed = [(each.text, each.probability) for each in self.readings.readings]
        if self.is_calibrated or not self.alternatives:
            return weighed
        listed = self.evidence.shares(self.text).items()
        return [*weighed, *((printable(text[:MAX_TEXT]), share) for text, share in listed)]

    @property
    def stop_in_readings(self) -> str:
        """A stop that the words as recognised do not show, but one of the readings does."""
        calls = (*self.calls, *self.suspected_calls)
        return next((call for call in calls if call in self.setup.calls.stops), "")

    @property
    def only_acknowledges(self) -> bool:
        """Whether it orders nothing, like "roger" or "done". "Go ahead" may be an order."""
        parts = self.setup.phrasing.parts(self.text)
        steers = any(len(part.words) == 1 and part.words[0].kind == DIRECTION for part in parts)
        meanings = {part.meaning for part in parts} - {phrasing.FILLER}
        gives_leave = any(part.spelling in self.setup.phrasing.lists["leave"] for part in parts)
        is_stock = bool(meanings) and meanings <= _ORDERS_NOTHING and not (steers or gives_leave)
        likely = (each.text for each in self.readings.readings if each.probability >= _MAY_BE_MEANT)
        is_order = self.setup.phrasing.may_be_order
        is_stock = is_stock and not any(is_order(text) and " " in text for text in likely)
        return (is_stock or self.only_calls) and not self.has_gaps

    @property
    def opens_with_a_no(self) -> bool:
        parts = self.setup.phrasing.parts(self.text)
        meanings = (part.meaning for part in parts if part.meaning != phrasing.FILLER)
        return next(meanings, "") == phrasing.DISAGREE

    @cached_property
    def meant_before(self) -> str:
        """What this speaker last confirmed that these very words were."""
        repairer = self.setup.repairer
        meant = repairer.memory.of(self.turn.speaker).meant_by(
            repairer.language.analyse(self.text).spoken
        )
        return " ".join(meant[-1]) if meant else ""


def _with_caution(readings: Readings, nats: float) -> Readings:
    """Lower the odds of whatever could pass with no question."""
    kept = math.exp(-nats)
    total = 1 - (1 - kept) * sum(
        each.probability for each in readings.readings if not each.must_ask
    )
    moved = [
        each._replace(probability=each.probability * (1 if each.must_ask else kept) / total)
        for each in readings.readings
    ]
    order = sorted(range(len(moved)), key=lambda at: -moved[at].probability)
    changes = readings.all_changes and tuple(readings.all_changes[at] for at in order)
    return replace(readings, readings=tuple(moved[at] for at in order), all_changes=changes)


def _without(alternative: Alternative, opening: str, closing: str) -> Alternative:
    if not isinstance(alternative, str):
        return str(_without(alternative[0], opening, closing)), alternative[1]
    return " ".join(alternative.strip().removeprefix(opening).removesuffix(closing).split())
