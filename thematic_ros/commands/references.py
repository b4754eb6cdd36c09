"""Settles "it", "the valve", "again" and "two more metres" by what came before."""

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import NamedTuple

from thematic_ros.commands.order import PRONOUN, SHORT_NAME, VAGUE, Gap, Order, Step, Value
from thematic_ros.commands.reader import BUILT_IN, Catalogue
from thematic_ros.commands.sentences import worded
from thematic_ros.commands.spans import Spans
from thematic_ros.dialogue import CANCEL, ENTITY, PLACES, STOP, TASK, TASKS, Prediction, Turn
from thematic_ros.language import CONTENT

RECENT_TURNS = 6  # by judgement: how far back "it" reaches
_CLEARLY_AHEAD = 3.0  # by judgement: times the chance of the next theme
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
    names = {step.type.name for step in context.last.steps} if context.last else set()
    if order.forbids and any(step.type.name in names for step in order.steps):
        return worded(Order(order.text, (BUILT_IN[CANCEL],), is_doubtful=True), catalogue)
    later = _after_the_last(order, context, catalogue) or order
    if later.fits:
        for at, step in enumerate(later.steps):
            for slot in step.gaps:
                gap = Gap(at, slot, step.values.get(slot.name, Value(None, "")))
                if gap.said.gap in (PRONOUN, SHORT_NAME):
                    name = _name_for(gap, later, context, catalogue)
                    later = later.with_step(at, later.steps[at].with_values({slot.name: name}))
    return worded(later, catalogue) if later.is_whole and later is not order else later


def _after_the_last(order: Order, context: Context, catalogue: Catalogue) -> Order | None:
    spans = Spans(order.text, catalogue.wording, catalogue.names)
    again, more = spans.mask_of("again"), spans.mask_of("more")
    if not (again or more):
        return None
    last = context.last
    steps = [step for step in last.steps if step.type.name not in (STOP, CANCEL)] if last else []
    is_bare = catalogue.is_only(order.text, "again")
    is_lost = order.is_talk and catalogue.is_only(
        order.text, "again", "more", "vague", amounts=True
    )
    lost = Order(order.text, leftover=order.text) if is_lost else None
    if not steps:
        return lost
    is_doubtful = not context.is_last_plain or "?" in order.text
    if is_bare:
        return Order(order.text, tuple(steps), is_doubtful=is_doubtful or len(steps) > 1)
    step = next((each for each in reversed(steps) if _amounts(each)), None)
    said = step and catalogue.values_in(order.text, step, step.type.slots.values())
    if not (step and said):
        return lost
    values = {n: v for n, v in said.step.values.items() if not (again and v.gap == VAGUE)}
    is_same = all(v.value == step.command.slots.get(n) for n, v in values.items() if v.gap != VAGUE and n not in _amounts(step))  # fmt: skip
    if not is_same:
        return None
    is_doubtful |= said.is_doubtful or step is not steps[-1]
    return Order(order.text, (step.with_values(values),), is_doubtful=is_doubtful)


def _amounts(step: Step) -> list[str]:
    return [name for name, slot in step.type.slots.items() if slot.unit]


def _name_for(gap: Gap, order: Order, context: Context, catalogue: Catalogue) -> Value:
    """Take the leading theme if it is clearly ahead. If not, the likeliest ones are the options."""
    said, source = gap.said, gap.slot.source
    names = catalogue.mission.names_from(source)
    options = said.options or names
    before = [t.name for step in order.steps[: gap.step] for t in step.themes if t.name in options]
    if before:  # "check the gas valve and close it"
        is_plain = len(set(before)) == 1 and _is_its_head(said, before[0], source, catalogue)
        return Value(before[0], said.words) if is_plain else said
    if any(step.gaps for step in order.steps[: gap.step]):
        return said
    kind, chances = TASK if source == TASKS else ENTITY, dict[str, float]()
    recent = {theme for turn in context.turns for theme in turn.themes}
    for theme, _, chance in context.prediction.candidates if context.prediction else ():
        # "It" may be anything that was talked about, and not only what fits. A place is "there".
        is_elsewhere = source != PLACES and catalogue.mission.place(theme.name)
        may_be = theme.name in options or (said.gap == PRONOUN and not is_elsewhere)
        if theme.kind == kind and theme in recent and may_be:
            chances[theme.name] = chances.get(theme.name, 0.0) + chance
    ranked = sorted(chances, key=lambda name: -chances[name])
    is_ahead = len(ranked) == 1 or (
        len(ranked) > 1 and chances[ranked[0]] >= _CLEARLY_AHEAD * chances[ranked[1]]
    )
    if is_ahead and ranked[0] in options and _is_its_head(said, ranked[0], source, catalogue):
        others = names.keys() - {ranked[0]} if said.gap == SHORT_NAME else None
        if not _is_overtaken(ranked[0], others, source, context.turns, catalogue):
            return Value(ranked[0], said.words)
    likely = tuple(name for name in ranked if name in options)[:_OFFERED]
    return said._replace(options=said.options or likely)


def _is_its_head(said: Value, name: str, source: str, catalogue: Catalogue) -> bool:
    """ "The valve" is the gas valve, and "the gas" is not."""
    if said.gap == PRONOUN:
        return True
    wording, aliases = catalogue.wording, catalogue.mission.names_from(source)[name]
    nouns = ([t.key for t in wording.tokens(n) if t.word.kind == CONTENT] for n in (name, *aliases))
    return any(each[-1:] and each[-1] in wording.keys(said.words) for each in nouns)


def _is_overtaken(
    name: str,
    others: Container[str] | None,
    source: str,
    turns: Sequence[Turn],
    catalogue: Catalogue,
) -> bool:
    """Whether a rival was named with it or since. Without `others`, any thing is a rival."""
    wording, own = (
        catalogue.wording,
        {k for keys in catalogue.names[source].keys[name] for k in keys},
    )
    for turn in reversed(turns):
        text = turn.message or turn.utterance.text
        is_named = not own.isdisjoint(wording.keys(text)) and any(
            t.name == name for t in turn.themes
        )
        if others is not None and any(theme.name in others for theme in turn.themes):
            return True
        if others is None and not (is_named and catalogue.read(text).is_whole and len(turn.themes) < 3):  # fmt: skip
            things = (m.name for m in catalogue.language.analyse(text).parse.mentions if m.kind == ENTITY)  # fmt: skip
            if any(not own.issuperset(wording.keys(thing)) for thing in things):
                return True
        if is_named:
            return False
    return True


def with_answer(order: Order, text: str, catalogue: Catalogue) -> Order | None:
    """Fill an order's first gap from an answer, or return None if the answer holds other words."""
    if (gap := order.gap) is None:
        return None
    step, twins = order.steps[gap.step], catalogue.patterns[order.steps[gap.step].type.name].twins
    if picked := catalogue.picked(text, gap.slot, gap.said.options):
        return order.with_step(gap.step, step.with_values({gap.slot.name: Value(picked, text)}))
    others = (s for s in step.type.slots.values() if s is not gap.slot and s.name not in twins)
    said = catalogue.values_in(text, step, [gap.slot, *others])
    if said is None or not said.used:
        return None
    known, values = step.command.slots, said.step.values
    differs = any(
        n in step.values and n in known and known[n] != v.value for n, v in values.items()
    )
    is_doubtful = order.is_doubtful or said.is_doubtful or differs
    return replace(order.with_step(gap.step, step.with_values(values)), is_doubtful=is_doubtful)
