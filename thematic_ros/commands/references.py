"""Settles "it", "the valve", "again" and "two more metres" by what came before."""

from collections.abc import Sequence
from typing import NamedTuple

from thematic_ros.commands.answers import values_in
from thematic_ros.commands.catalogue import Catalogue
from thematic_ros.commands.clauses import Clauses
from thematic_ros.commands.order import (
    BUILT_IN,
    PRONOUN,
    SHORT_NAME,
    VAGUE,
    Gap,
    Order,
    Step,
    Value,
)
from thematic_ros.commands.sentences import worded
from thematic_ros.commands.spans import places_in
from thematic_ros.dialogue import CANCEL, ENTITY, PLACES, TASK, TASKS, Prediction, Turn
from thematic_ros.language import CONTENT, NUMBER, UNIT

RECENT_TURNS = 6  # by judgement: how far back "it" reaches
_CLEARLY_AHEAD = 3.0  # by judgement: times the chance of the next theme
_SURE_TALK = 0.7  # by judgement: a confidence
_OFFERED = 3


class Context(NamedTuple):
    last: Order | None = None  # the last one that was passed on
    is_last_plain: bool = False  # nothing has happened since that "again" could mean
    prediction: Prediction | None = None
    turns: Sequence[Turn] = ()  # the latest few, the oldest first


def resolved(order: Order, context: Context, catalogue: Catalogue) -> Order:
    """If that makes it whole, its text says all of it."""
    if order.is_whole and not order.is_terse:
        return order
    under_way = {step.type.name for step in context.last.steps} if context.last else set()
    if order.forbids and any(step.type.name in under_way for step in order.steps):
        return worded(Order(order.text, (BUILT_IN[CANCEL],), is_doubtful=True), catalogue)
    later = _after_the_last(order, context, catalogue) or order
    for gap in later.gaps if later.fits else ():
        if gap.said.gap in (PRONOUN, SHORT_NAME):
            name = _Reference(gap, catalogue).settled(later.steps[: gap.step], context)
            later = later.with_step(
                gap.step, later.steps[gap.step].with_values({gap.slot.name: name})
            )
    return worded(later, catalogue) if later.is_whole and later is not order else later


def _after_the_last(order: Order, context: Context, catalogue: Catalogue) -> Order | None:
    """Return the last order once more, or with the amount that is added."""
    text, spans = order.text, catalogue.spans(order.text)
    if not spans.mask_of("again", "more"):
        is_late = order.is_talk and context.is_last_plain and _changes_an_amount(text, catalogue)
        return Order(text, leftover=text) if is_late else None
    clauses = Clauses(text, catalogue)
    own = clauses.own_words(clauses.clause())
    steps = [s for s in context.last.steps if s.type.name not in BUILT_IN] if context.last else []
    is_doubtful = not context.is_last_plain or "?" in text
    if steps and not own & ~spans.mask_of("again"):
        return Order(text, tuple(steps), is_doubtful=is_doubtful or len(steps) > 1)
    step = next((each for each in reversed(steps) if each.command.units), None)
    if step and (said := values_in(text, step, step.type.slots.values(), catalogue)):
        values = said.step.values
        if spans.mask_of("again"):
            values = {name: value for name, value in values.items() if value.gap != VAGUE}
        fixed = {n: v for n, v in step.command.slots.items() if n not in step.command.units}
        if all(values[name].value == fixed[name] for name in values.keys() & fixed):
            is_doubtful |= said.is_doubtful or step is not steps[-1]
            return Order(text, (step.with_values(values),), is_doubtful=is_doubtful)
    rest = places_in(own & ~spans.mask_of("again", "more", "vague"))
    only_refers = all(spans.tokens[at].word.kind in (NUMBER, UNIT) for at in rest)
    return Order(text, leftover=text) if order.is_talk and only_refers else None


def _changes_an_amount(text: str, catalogue: Catalogue) -> bool:
    """A "no, three" comes too late for an order that is under way, and the speaker must know."""
    clauses = Clauses(text, catalogue)
    own = places_in(clauses.own_words(clauses.clause()))
    is_amount = all(clauses.spans.tokens[at].word.kind in (NUMBER, UNIT) for at in own)
    return bool(own and clauses.lead) and is_amount


class _Reference:
    """A pronoun or a short name in a slot."""

    def __init__(self, gap: Gap, catalogue: Catalogue) -> None:
        self._said, self._source, self._catalogue = gap.said, gap.slot.source, catalogue
        self._names = catalogue.mission.names_from(self._source)
        self._options = frozenset(gap.said.options) or self._names

    def settled(self, earlier: Sequence[Step], context: Context) -> Value:
        """Take the leading theme if it is clearly ahead. If not, the likeliest are the options."""
        said = self._said
        if named := {t.name for step in earlier for t in step.themes if t.name in self._options}:
            is_plain = len(named) == 1 and self._may_be(name := named.pop())
            return Value(name, said.words) if is_plain else said  # "check the valve and close it"
        if any(step.gaps for step in earlier):
            return said
        chances = self._chances(context)
        ranked = sorted(chances, key=lambda name: -chances[name])
        is_ahead = all(chances[ranked[0]] >= _CLEARLY_AHEAD * chances[n] for n in ranked[1:])
        for name in ranked[:1] if is_ahead else ():
            if self._may_be(name) and self._is_the_latest(name, context):
                return Value(name, said.words)
        likely = tuple(name for name in ranked if name in self._options)[:_OFFERED]
        return said._replace(options=said.options or likely)

    def _chances(self, context: Context) -> dict[str, float]:
        """An "it" may be any thing that was talked about, and not only one that fits."""
        kind, chances = TASK if self._source == TASKS else ENTITY, dict[str, float]()
        recent = {theme for turn in context.turns for theme in turn.themes}
        for theme, _, chance in context.prediction.candidates if context.prediction else ():
            is_elsewhere = self._source != PLACES and self._catalogue.mission.place(theme.name)
            is_rival = self._said.gap == PRONOUN and not is_elsewhere
            if theme.kind == kind and theme in recent and (theme.name in self._options or is_rival):
                chances[theme.name] = chances.get(theme.name, 0.0) + chance
        return chances

    def _may_be(self, name: str) -> bool:
        """The gas valve may be "the valve", and may not be "the gas"."""
        if name not in self._options or self._said.gap == PRONOUN:
            return name in self._options
        wording = self._catalogue.wording
        for way in (name, *self._names[name]):
            nouns = [token.key for token in wording.tokens(way) if token.word.kind == CONTENT]
            if nouns and nouns[-1] in wording.keys(self._said.words):
                return True
        return False

    def _is_the_latest(self, name: str, context: Context) -> bool:
        """Whether it was named lately, and no rival with it or since."""
        catalogue = self._catalogue
        own = {key for way in catalogue.names[self._source].keys[name] for key in way}
        for turn in reversed(context.turns):
            text, themes = turn.message or turn.utterance.text, {t.name for t in turn.themes}
            is_named = name in themes and self._is_surely_in(name, turn, context)
            if any(other in self._names for other in themes - {name}):
                return False
            if self._said.gap == PRONOUN and not (is_named and catalogue.read(text).is_whole):
                mentions = catalogue.language.analyse(text).parse.mentions
                things = (catalogue.wording.keys(m.name) for m in mentions if m.kind == ENTITY)
                if not all(map(own.issuperset, things)):
                    return False
            if is_named:
                return True
        return False

    def _is_surely_in(self, name: str, turn: Turn, context: Context) -> bool:
        """An order that was not passed on may have been misheard, and so may faint talk."""
        catalogue, said = self._catalogue, turn.utterance
        text = turn.message or said.text
        found = catalogue.names[self._source].found_in(catalogue.wording.tokens(text))
        if not any(value.value == name for _, _, value in found):
            return False
        if turn.by_robot or catalogue.read(text).is_talk:
            return turn.by_robot or said.confidence is None or said.confidence >= _SURE_TALK
        return bool(context.last and any(theme.name == name for theme in context.last.themes))
