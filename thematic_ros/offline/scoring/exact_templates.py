"""The baseline for a catalogue: its sentences as they are written.

As with a template library, politeness and articles are skipped, two slots side by side may swap, a
number and its unit may be in any form, and "and" or "then" may join two orders.
"""

from collections.abc import Iterator, Mapping

from thematic_ros.commands import BUILT_IN, Catalogue, Order, Spans, Step, Value
from thematic_ros.dialogue import STOP, Blank, Command, CommandType, Either, Template

_POLITE = ("fillers", "requests", "lead_ins", "joints", "tails")

Values = Mapping[str, Value]


def exact_commands(text: str, catalogue: Catalogue) -> tuple[Command, ...]:
    spans = catalogue.spans(text)
    steps = next(_steps(spans, 0, catalogue), ()) if len(spans.tokens) < 40 else ()
    return Order(text, steps).commands


def _steps(spans: Spans, at: int, catalogue: Catalogue) -> Iterator[tuple[Step, ...]]:
    at = spans.beyond(at, *_POLITE)
    for step, end in _commands(spans, at, catalogue):
        if spans.beyond(end, *_POLITE) == len(spans.tokens):
            yield (step,)
        elif spans.beyond(end, "joints") > spans.beyond(end):
            yield from ((step, *rest) for rest in _steps(spans, end, catalogue))


def _commands(spans: Spans, at: int, catalogue: Catalogue) -> Iterator[tuple[Step, int]]:
    if [token.key for token in spans.tokens[at : at + 1]] == [STOP]:
        yield BUILT_IN[STOP], at + 1
    for pattern in catalogue.patterns.values():
        for sentence in pattern.type.sentences:
            for values, end in _match(sentence.template, pattern.type, spans, at, catalogue):
                yield Step(pattern.type, values), end


def _match(
    template: Template, command: CommandType, spans: Spans, at: int, catalogue: Catalogue
) -> Iterator[tuple[Values, int]]:
    if not template:
        yield {}, at
        return
    at, (part, *rest) = spans.beyond(at), template
    if isinstance(part, Either):
        for option in part.options:
            yield from _match((*option, *rest), command, spans, at, catalogue)
    elif isinstance(part, Blank):
        ways = [(part, rest)]
        if rest and isinstance(rest[0], Blank):
            ways.append((rest[0], [part, *rest[1:]]))
        for blank, after in ways:
            for span in spans.for_slot(command.slots[blank.slot], catalogue.patterns[command.name]):
                if spans.beyond(at, "before_direction") >= span.first >= at and not span.cost:
                    for values, end in _match(tuple(after), command, spans, span.after, catalogue):
                        yield {blank.slot: span.value, **values}, end
    else:
        keys = catalogue.wording.keys(f"{part} thing")[:-1]
        for way in {keys, tuple(key for key in keys if key not in catalogue.wording.indefinite)}:
            if tuple(token.key for token in spans.tokens[at : at + len(way)]) == way:
                yield from _match(tuple(rest), command, spans, at + len(way), catalogue)
