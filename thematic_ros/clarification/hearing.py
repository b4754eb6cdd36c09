"""Weighs one final: its readings, how far to trust them, and any call for help in it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from thematic_ros.clarification.settings import ClarifierSettings
from thematic_ros.dialogue.prediction import Prediction
from thematic_ros.dialogue.utterance import Utterance
from thematic_ros.language.language import DIRECTION
from thematic_ros.language.meaning import meaning_of
from thematic_ros.repair.readings import Reading, Readings
from thematic_ros.repair.recogniser_evidence import Alternative
from thematic_ros.repair.repairer import SURE, Repairer
from thematic_ros.understanding.calls_for_help import CallsForHelp
from thematic_ros.understanding.markup import speech_in, unwrapped
from thematic_ros.understanding.net.net import Transmission
from thematic_ros.understanding.replies import phrasing

_ORDERS_NOTHING = {
    *(phrasing.AGREE, phrasing.ACKNOWLEDGE, phrasing.DISAGREE, phrasing.COURTESY, phrasing.DONE)
}


class Scales:
    """What every turn is weighed with. Without `repairs`, readings serve only to word questions."""

    def __init__(self, settings: ClarifierSettings, repairer: Repairer, *, repairs: bool) -> None:
        self.calls = CallsForHelp(repairer.mission)
        self.language = self.calls.language
        self.settings = replace(settings, language=self.language.code)
        self.repairer, self.repairs = repairer, repairs
        markers = "|".join(map(re.escape, self.settings.phrasing.gaps)) or "(?!)"
        self.gap = re.compile(rf"(?:(?:{markers})\s*)+", re.IGNORECASE)

    def meaning(self, text: str) -> tuple[str, ...]:
        return meaning_of(text, self.language)


@dataclass
class Hearing:
    turn: Utterance  # as it joined the history
    scales: Scales
    before: Callable[[], Prediction | None] = lambda: None  # most clear turns never need it
    alternatives: Iterable[Alternative] = ()
    is_calibrated: bool = False  # its confidence already holds the language model
    feed: str = ""  # the speaker as sent; on a shared radio the words may name another
    is_in_history: bool = True
    sent: Transmission | None = None  # how it reads on a radio net
    for_robot: bool = True

    def is_answered_by(self, later: "Hearing") -> bool:
        is_aside = bool(later.sent and later.sent.called) and not later.for_robot
        return (later.feed, later.turn.speaker) == (self.feed, self.turn.speaker) and not is_aside

    @cached_property
    def framed(self) -> tuple[str, str, str]:
        """The call signs, the message and the closing. Only the message is asked about."""
        text, held = unwrapped(self.turn.text), self.scales.calls.held
        message = self.sent.message.rstrip(".?!") if self.sent else ""
        if not (message and message in text) or len(held(message)) < len(held(text)):
            return "", text, ""
        heading, _, closing = text.rpartition(message)
        has_words = self.scales.language.analyse
        if not has_words(closing) or self.scales.gap.search(closing):
            message, closing = message + closing, ""
        if not has_words(heading) or self.scales.gap.search(heading):
            heading, message = "", heading + message
        return heading, message + "?" * closing.startswith("?"), closing.removeprefix("?")

    def whole(self, message: str) -> str:
        heading, _, closing = self.framed
        return heading + (message.rstrip(".!") if closing else message) + closing if message else ""

    @property
    def only_calls(self) -> bool:
        return bool(self.sent and self.sent.act and not self.sent.message)

    @cached_property
    def pieces(self) -> list[str]:
        """The speech before, between and after the gaps that the recogniser marked."""
        text = self.framed[1]
        pieces = self.scales.gap.split(text)
        spoken = [" ".join(speech_in(piece).split()) for piece in pieces]
        if not any(spoken) and self.scales.calls.held(text):  # as in "*STOP*"
            return [piece.strip(" *[]()<>") for piece in pieces]
        return spoken

    @cached_property
    def text(self) -> str:
        return " ".join(filter(None, self.pieces))

    @property
    def has_gaps(self) -> bool:
        return len(self.pieces) > 1

    def reaches(self, threshold: float) -> bool:
        """An unknown confidence reaches any. A message's 32 bits must not turn 0.7 into less."""
        return self.turn.confidence is None or round(self.turn.confidence, 6) >= threshold

    @property
    def is_faint(self) -> bool:
        return not self.reaches(self.scales.settings.thresholds.clear_confidence)

    @cached_property
    def readings(self) -> Readings:
        turn, scales = self.turn, self.scales
        if self.only_calls or not (scales.repairs or turn.confidence is None or self.is_faint):
            chance = SURE if turn.confidence is None else turn.confidence
            return Readings(self.text, (Reading(self.text, chance),))
        return scales.repairer.readings(
            replace(turn, text=self.text),
            prediction=self.before(),
            alternatives=map(self._unframed, self.alternatives),
            calibrated=self.is_calibrated,
        )

    def _unframed(self, alternative: Alternative) -> Alternative:
        if not isinstance(alternative, str):
            return str(self._unframed(alternative[0])), alternative[1]
        heading, _, closing = self.framed
        return " ".join(alternative.strip().removeprefix(heading).removesuffix(closing).split())

    @property
    def as_recognised(self) -> Reading:
        return next(each for each in self.readings.readings if each.text == self.text)

    @property
    def best(self) -> Reading:
        """The reading to pass on if nothing is asked."""
        return self.readings.best if self.scales.repairs else self.as_recognised

    @cached_property
    def clear_calls(self) -> tuple[str, ...]:
        return () if self.is_faint else self.scales.calls.made(self.text)

    @cached_property
    def suspected_calls(self) -> dict[str, str]:
        """Each call for help that may have been made, with the words to ask about."""
        scales, thresholds = self.scales, self.scales.settings.thresholds
        suspected = dict.fromkeys(scales.calls.made(self.text), self.text)
        near = list(scales.calls.made(unwrapped(self.turn.text)))  # in brackets, it may be a sound
        bar = thresholds.safety_closeness
        if self.is_faint or self.has_gaps:
            near += scales.calls.sound_alikes(self.text, short_bar=bar, long_bar=bar)
        elif self.turn.confidence is None:
            strict = thresholds.safety_closeness_unrated
            near += scales.calls.sound_alikes(self.text, short_bar=bar, long_bar=strict)
        for text, probability, _ in self.readings.readings:
            is_likely = scales.repairs and probability >= thresholds.safety_probability
            for call in scales.calls.made(text):
                if is_likely or call in near:
                    suspected.setdefault(call, text)
        for call in near:
            suspected.setdefault(call, call)
        return {call: call if self.has_gaps else text for call, text in suspected.items()}

    @property
    def only_acknowledges(self) -> bool:
        """A "roger" or a "done" orders nothing, so it is not worth a question."""
        parts = self.scales.settings.phrasing.parts(self.text)
        steers = any(len(part.words) == 1 and part.words[0].kind == DIRECTION for part in parts)
        meanings = {part.meaning for part in parts} - {phrasing.FILLER}
        is_stock = bool(meanings) and meanings <= _ORDERS_NOTHING and not steers
        return (is_stock or self.only_calls) and not self.has_gaps

    @property
    def opens_with_a_no(self) -> bool:
        parts = self.scales.settings.phrasing.parts(self.text)
        meanings = (part.meaning for part in parts if part.meaning != phrasing.FILLER)
        return next(meanings, "") == phrasing.DISAGREE

    @property
    def is_remembered(self) -> bool:
        """Whether this speaker has already confirmed that these very words mean `best`."""
        if not self.scales.repairs or (self.is_faint and self.best.text == self.text):
            return False
        words_of, meaning = self.scales.repairer.words_of, self.scales.meaning
        meant = self.scales.repairer.memory.of(self.turn.speaker).meant_by(words_of(self.text))
        return bool(meant) and meaning(" ".join(meant[-1])) == meaning(self.best.text)

    def stands_after(self, first: "Hearing", *, was_refused: bool) -> bool:
        """Whether these words, as a repeat, are clear enough to replace the first hearing.

        If the speaker has refused them, the recogniser may only be repeating its mistake.
        """
        if self.is_faint or self.has_gaps:
            return False
        is_rated = self.turn.confidence is not None or first.is_faint or first.has_gaps
        if not self.scales.repairs or (is_rated and not self.is_calibrated):
            return self.best.text == self.text or self.best.probability < SURE
        return self.best.text == self.text and self.best.probability >= SURE and not was_refused

    def bears_out(self, reading: Reading) -> bool:
        """Whether this repeat settles a reading, whose chance is that after both hearings."""
        if self.is_faint or not self.scales.repairs or reading.must_ask:
            return False
        if reading.text == self.text:
            return reading.probability >= self.scales.settings.thresholds.repeat_probability
        return reading.text == self.readings.readings[0].text and reading.probability >= SURE
