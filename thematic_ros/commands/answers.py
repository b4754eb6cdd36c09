"""Reads a turn that gives values and no command, as "three metres" or "bravo" does."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from thematic_ros.commands.catalogue import Catalogue
from thematic_ros.commands.clauses import CLAUSE_WORDS, Clauses
from thematic_ros.commands.matching import Match, Matcher
from thematic_ros.commands.moods import Mood
from thematic_ros.commands.order import Order, Step, Value
from thematic_ros.commands.spans import places_in
from thematic_ros.dialogue import Slot
from thematic_ros.language import NEGATION

MAX_OPTIONS = 5  # that a question lists


def with_answer(order: Order, text: str, catalogue: Catalogue) -> Order | None:
    """Fill an order's first gap from an answer, or return None if the answer holds other words."""
    if (gap := order.gap) is None:
        return None
    step = order.steps[gap.step]
    if name := _picked(text, gap.slot, gap.said.options, catalogue):
        return order.with_step(gap.step, step.with_values({gap.slot.name: Value(name, text)}))
    twins = catalogue.patterns[step.type.name].twins
    others = (s for s in step.type.slots.values() if s is not gap.slot and s.name not in twins)
    said = values_in(text, step, [gap.slot, *others], catalogue)
    if said is None or not said.used:
        return None
    values, earlier = said.step.values, {n: v.value for n, v in step.values.items() if not v.gap}
    differs = any(earlier.get(name, each.value) != each.value for name, each in values.items())
    is_doubtful = order.is_doubtful or said.is_doubtful or differs
    return replace(order.with_step(gap.step, step.with_values(values)), is_doubtful=is_doubtful)


def rules_out(order: Order, text: str, catalogue: Catalogue) -> bool:
    """Whether an answer says what the value is not, as "not bravo" does."""
    words = catalogue.language.analyse(text).words
    rest = " ".join(word.said for word in words if word.kind != NEGATION)
    is_negated = any(word.kind == NEGATION for word in words)
    return is_negated and with_answer(order, rest, catalogue) is not None


def values_in(text: str, step: Step, slots: Iterable[Slot], catalogue: Catalogue) -> Match | None:
    """Read a text that holds some of a command's values, and nothing else."""
    clauses = Clauses(text, catalogue)
    if not 0 < len(clauses.spans.tokens) <= CLAUSE_WORDS:
        return None
    clause, pattern = clauses.clause(), catalogue.patterns[step.type.name]
    picking = (each for each in clauses.spans.listed["picking"] if each[1] - each[0] > 1)
    clause = clause._replace(idle=(*clause.idle, *picking))
    found = Matcher(clauses.spans, pattern, clause, catalogue.words).values(slots)
    if found is None or found.leftover:
        return None
    is_hedged = Mood(clauses, catalogue).is_hedged(found.used)
    return found._replace(is_doubtful=found.is_doubtful or is_hedged)


def _picked(text: str, slot: Slot, options: Sequence[str], catalogue: Catalogue) -> str:
    """Return the name that an answer picks by its own words, or by its place in the question."""
    clauses = Clauses(text, catalogue)
    spans, own = clauses.spans, clauses.own_words(clauses.clause())
    if len(options) < 2 or Mood(clauses, catalogue).is_hedged(own):
        return ""
    # The "one" of "bay one" is a word of the name, and that of "the north one" is not.
    for mask in (own, own & ~spans.mask_of("picking")):
        keys = tuple(spans.tokens[at].key for at in places_in(mask))
        ways = ((name, way) for name in options for way in catalogue.names[slot.source].keys[name])
        fitting = {name for name, way in ways if keys and set(keys) <= set(way)}
        if len(fitting) == 1:
            return fitting.pop()
    places = catalogue.wording.ordinals if len(options) <= MAX_OPTIONS else []
    return dict(zip(places, options, strict=False)).get(keys, "")
