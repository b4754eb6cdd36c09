"""Weighs one final against a catalogue: by its commands, and not by its words."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from thematic_ros.clarification.scored_turn import ScoredTurn
from thematic_ros.commands import UNKNOWN_NAME, Catalogue, Context, Order, resolved
from thematic_ros.dialogue import CANCEL, QUESTION, STOP, Reading, Readings
from thematic_ros.language import DIRECTION, NEGATION, tags
from thematic_ros.repair import order_readings

# By judgement.
_WORTH_ASKING = 0.2  # the chance of an order that was heard as something else
_FRESH_SECONDS = 120.0  # after that, "again" is read back


@dataclass
class LastOrder:
    """The one that "again" and "two more metres" refer to."""

    order: Order | None = None
    speaker: str = ""
    time: float | None = None  # None: another order, or a stop, has come to nothing since

    def add(self, order: Order | None, speaker: str, now: float) -> None:
        names = {step.type.name for step in order.steps} if order else set()
        if names - {STOP, CANCEL}:
            self.order, self.speaker = order, speaker
        self.time = now if names and names.isdisjoint({STOP, CANCEL}) else None

    def is_plain(self, speaker: str, now: float) -> bool:
        is_fresh = self.time is not None and 0 <= now - self.time <= _FRESH_SECONDS
        return is_fresh and speaker == self.speaker


@dataclass
class ScoredOrder(ScoredTurn):
    robot: str = ""  # the speaker that an order is addressed to, once it is known to be for us
    last: LastOrder = field(default_factory=LastOrder)
    context: Context = field(default_factory=Context)  # as it stood before this turn

    def __post_init__(self) -> None:
        if self.calls_a_doubtful_sign and self._is_for_one_station:
            self.for_robot = False  # until the speaker says so

    @property
    def catalogue(self) -> Catalogue:
        assert self.setup.catalogue
        return self.setup.catalogue

    def order_in(self, text: str) -> Order:
        """Read a text as if it stood in this turn's place."""
        order = self.catalogue.read(text)
        last = self.context.turns[-1] if self.context.turns else None
        if order.is_terse and last and last.utterance.speaker != self.turn.speaker:
            # "Two metres ahead" may answer "where is he?"
            order = replace(order, is_doubtful=order.is_doubtful or QUESTION in last.acts)
            if QUESTION in last.acts and not order.is_whole and not last.by_robot:
                return Order(text)
        return resolved(order, self.context, self.catalogue)

    @cached_property
    def order(self) -> Order:
        return Order(self.text) if self.only_calls else self.order_in(self.best.text)

    @property
    def meant(self) -> Reading:
        is_settled = self.for_robot and self.order.commands and not self.order.is_doubtful
        return self.best._replace(text=self.order.text) if is_settled else self.best

    def _weighed(self) -> Readings:
        """A plain sentence of talk is repaired as it is without a catalogue."""
        order = self.order_in(self.text)
        is_settled = order.text != self.text or self.is_bare_call  # as "again" is
        if self.only_calls or self.is_overtaken or (is_settled and not self.is_faint):
            return self._as_heard()
        if order.is_talk and self.is_plain_talk:
            return self._repaired()
        return order_readings(
            self.setup.repairer,
            replace(self.turn, text=self.text),
            self.talk,
            prediction=self.expected,
            alternatives=list(map(self._unframed, self.alternatives)),
            calibrated=self.is_calibrated,
        )

    def _repaired(self) -> Readings:
        """Only the catalogue's own guards may make an order of talk."""
        found = self.weighed_as_text()
        kept = (
            each._replace(must_ask=True)
            if each.text != self.text and not self.catalogue.read(each.text).is_talk
            else each
            for each in found.readings
        )
        return replace(found, readings=tuple(kept))

    @cached_property
    def is_plain_talk(self) -> bool:
        """Whether it is a sentence or a set phrase, and so no scrap of an order."""
        said, phrasing = self.setup.language.analyse(self.text), self.setup.phrasing
        has_clause = not {tags.BE, tags.WH, tags.PERSON}.isdisjoint(said.parse.tags[:2])
        has_clause |= tags.BE in said.parse.tags[:-1]
        is_negated = any(word.kind == NEGATION for word in said.words)
        parts = phrasing.parts(self.text)
        steers = [word.kind for word in parts[-1].words] == [DIRECTION] if parts else False
        is_stock = all(part.meaning for part in parts) and not steers  # "done right"
        return has_clause or is_negated or is_stock

    @cached_property
    def likely_order(self) -> Reading | None:
        """An order that it may have been, if the words as they stand have no place for some."""
        gap = self.order.gap
        if self.order.fits and not (gap and gap.said.gap == UNKNOWN_NAME and not gap.said.options):
            return None
        others = (each for each in self.readings.readings if each.text != self.best.text)
        fitting = (each for each in others if self.catalogue.read(each.text).fits)
        return next((each for each in fitting if each.probability >= _WORTH_ASKING), None)

    @property
    def is_talk(self) -> bool:
        """Whether it is no order, and cannot be one that was misheard."""
        if self.only_calls:
            return True
        if not self.order.is_talk or self.has_gaps or self.is_wordless or self.likely_order:
            return False
        if any(not self.catalogue.read(text).is_talk for text in self.rivals):
            return False
        is_called = bool(self.sent and self.sent.called and self.for_robot)
        return self.is_plain_talk or bool(self.calls) or not (self.is_faint or is_called)

    @property
    def is_unsure_of_its_words(self) -> bool:
        """Our listener's confidence is a true chance, and has a higher bar."""
        bar = self.setup.settings.thresholds.calibrated_confidence
        return self.is_calibrated and not self.reaches(bar)

    @property
    def may_be_for_robot(self) -> bool:
        """Whether an order that it could carry out names nobody, or nobody for certain."""
        is_guess = bool(self.sent and self.sent.is_guess and not self.sent.called)
        is_open = (is_guess or self.calls_a_doubtful_sign) and not self.for_robot
        return is_open and self._is_for_one_station

    @property
    def calls_a_doubtful_sign(self) -> bool:
        """ "Robert from leader" may be the robot misheard, or may be Robert."""
        return bool(self.sent and self.sent.called and not self.sent.to)

    @property
    def is_aside(self) -> bool:
        return super().is_aside and not self.calls_a_doubtful_sign

    @property
    def _is_for_one_station(self) -> bool:
        return self.order.fits and any(step.type.name != STOP for step in self.order.steps)

    @property
    def is_addressee_unsure(self) -> bool:
        """A sign that nobody has answered to may be one of the robot's that is not listed."""
        return super().is_addressee_unsure or bool(self.sent and self.sent.is_stranger)

    @property
    def needs_a_reminder(self) -> bool:
        return self.order.fits and not self.may_be_for_robot

    def repeats(self, earlier: ScoredTurn) -> bool:
        if not (isinstance(earlier, ScoredOrder) and earlier.order.gap):
            return super().repeats(earlier)
        return [s.type for s in self.order.steps] == [s.type for s in earlier.order.steps]
