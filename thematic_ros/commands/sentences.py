"""Puts commands into words: to read an order back, and as examples for the language model."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice, pairwise
from typing import NamedTuple

from thematic_ros.commands.catalogue import Catalogue
from thematic_ros.commands.order import Order, Step, Value
from thematic_ros.commands.patterns import dimension_of
from thematic_ros.dialogue import (
    ENTITIES,
    PLACES,
    RADIANS,
    Blank,
    CommandType,
    Either,
    Sentence,
    Slot,
    Template,
    blanks_in,
    pieces_of,
    samples,
)
from thematic_ros.language import FUNCTION, VALUES

_NAMES = 6  # of a source, that examples have: the mission is a source of its own


class Example(NamedTuple):
    text: str
    command: CommandType
    sentence: Sentence


def worded(order: Order, catalogue: Catalogue) -> Order:
    """Return a whole order in the catalogue's own words, with each value that it will have."""
    joint = f" {catalogue.wording.joint} "
    text = joint.join(_step_text(step, catalogue) for step in order.steps)
    return replace(order, text=text, leftover="", is_terse=False)


def amount_text(number: float, unit: str, catalogue: Catalogue) -> str:
    """Say a number of a slot's unit. People give angles in degrees."""
    wording = catalogue.wording
    words = list(wording.unit_words.get(dimension_of(unit), ("", "")))
    number *= float(wording.unit_words[dimension_of(unit)][words[-1]]) if unit == RADIANS else 1
    digits = f"{number:.6f}" if unit != RADIANS else f"{number:.1f}"
    digits = digits.rstrip("0").rstrip(".").replace(".", wording.decimal_mark)
    is_singular = digits == "1" and len(words) > 1 and words[0].startswith(words[1])
    return f"{digits} {words[is_singular]}".strip()


def words_of(command: CommandType, catalogue: Catalogue) -> list[str]:
    """Return what a recogniser must know for a command, with its usual wording first."""
    first = _filled(command.sentences[0].template, {}) if command.sentences else ()
    typed = (
        p for each in command.sentences for p in pieces_of(each.template) if isinstance(p, str)
    )
    words = [*(piece for piece in first if piece), *typed]
    for slot in command.slots.values():
        words += [catalogue.wording.spoken(slot, value) for value in slot.choices]
        words += [way for ways in slot.choices.values() for way in ways]
        amounts = catalogue.wording.usual_amounts.get(dimension_of(slot.unit), ())
        words += [unit for amount in amounts for unit in amount.split()[1:]]
    tokens = catalogue.wording.tokens
    return [w for w in dict.fromkeys(words) if any(t.word.kind != FUNCTION for t in tokens(w))]


def examples(catalogue: Catalogue, count: int) -> Iterator[Example]:
    """Yield about so many for each command, and more where it has more choices than that."""
    for pattern in catalogue.patterns.values():
        command = pattern.type
        ways = {name: _ways_to_fill(slot, catalogue) for name, slot in command.slots.items()}
        share = max(count // len(command.sentences), 1)
        sizes = (sum(map(len, s.choices.values())) + len(s.choices) for s in command.slots.values())
        wanted = max([share, *sizes])
        for sentence in command.sentences:
            forms = list(samples(sentence.template, share))
            for number, form in enumerate(islice(cycle(forms), max(wanted, len(forms)))):
                # The lap keeps a word from always coming with the same value.
                turn = number + number // len(forms) * (len(forms) < wanted <= share)
                words = (
                    ways[part.slot][turn % len(ways[part.slot])]
                    if isinstance(part, Blank)
                    else part
                    for part in (_swapped(form, pattern.twins) if number % 5 == 4 else form)
                )
                yield Example(_tidied(" ".join(words), catalogue), command, sentence)
            wanted = share


def _swapped(form: Sequence[str | Blank], twins: Container[str]) -> Sequence[str | Blank]:
    """People say "two metres forward" too."""
    for at, (one, other) in enumerate(pairwise(form)):
        if isinstance(one, Blank) and isinstance(other, Blank) and one.slot not in twins:
            return (*form[:at], other, one, *form[at + 2 :])
    return form


def _ways_to_fill(slot: Slot, catalogue: Catalogue) -> Sequence[str]:
    if slot.choices:
        ways = [_plain(way) for value, ways in slot.choices.items() for way in (value, *ways)]
        return [*ways, *ways, *filter(None, map(catalogue.wording.usual_wordings.get, ways))]
    if slot.source:
        names = islice(catalogue.mission.names_from(slot.source), _NAMES)
        return [_with_article(name, slot, catalogue) for name in names] or [""]
    usual = catalogue.wording.usual_amounts[dimension_of(slot.unit)]
    has_a_limit = slot.allows(slot.highest)
    return [*usual, amount_text(slot.highest, slot.unit, catalogue)] if has_a_limit else usual


def _step_text(step: Step, catalogue: Catalogue) -> str:
    command = step.command
    values = {
        name: _value_text(step.type.slots[name], step.values.get(name, Value(value, "")), catalogue)
        for name, value in command.slots.items()
    }
    if not step.type.sentences:
        return catalogue.wording.built_in[step.type.name]
    template = min(
        (each.template for each in step.type.sentences), key=lambda t: _misfit(t, values)
    )
    others = (value for name, value in values.items() if name not in blanks_in(template))
    words = [*_filled(template, values), *others]
    return _tidied(" ".join(words), catalogue)


def _misfit(template: Template, values: Mapping[str, str]) -> tuple[int, int]:
    """Count the values that it has no place for, and the places that it has no value for."""
    certain = {part.slot for part in template if isinstance(part, Blank)}
    return len(values.keys() - set(blanks_in(template))), len(certain - values.keys())


def _filled(template: Template, values: Mapping[str, str]) -> Iterator[str]:
    for part in template:
        if isinstance(part, Blank):
            yield values.get(part.slot, "")
        elif isinstance(part, Either):
            yield from _filled(min(part.options, key=lambda each: _misfit(each, values)), values)
        else:
            yield part


def _value_text(slot: Slot, said: Value, catalogue: Catalogue) -> str:
    if isinstance(said.value, float):
        return said.words or amount_text(said.value, slot.unit, catalogue)
    if slot.choices:
        return catalogue.wording.spoken(slot, str(said.value))
    return _with_article(str(said.value), slot, catalogue)


def _with_article(name: str, slot: Slot, catalogue: Catalogue) -> str:
    words = catalogue.language.analyse(name).words
    is_labelled = any(word.kind in VALUES for word in words[-1:]) or not name[0].islower()
    needs_one = slot.source in (PLACES, ENTITIES) and not is_labelled
    return f"{catalogue.wording.spoken_article} {name}".strip() if needs_one else name


def _plain(name: str) -> str:
    return name.replace("_", " ")


def _tidied(text: str, catalogue: Catalogue) -> str:
    """Drop the article or unit that a sentence and its value both brought."""
    wording, kept = catalogue.wording, list[str]()
    for word in text.split():
        last = kept[-1] if kept else ""
        is_article = word == wording.spoken_article and last in {word, *wording.indefinite}
        is_unit = all(wording.keys(each)[:1] in wording.unit_keys for each in (last, word))
        kept += [] if is_article or is_unit else [word]
    return " ".join(kept)
