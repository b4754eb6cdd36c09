"""Reads the `commands` of a mission file."""

import math
from dataclasses import replace

from thematic_ros.dialogue.catalogue import (
    CANCEL,
    COUNT,
    SOURCES,
    STOP,
    UNITS,
    CommandType,
    Sentence,
    Slot,
)
from thematic_ros.dialogue.mission import Mission
from thematic_ros.dialogue.templates import (
    Blank,
    Either,
    Template,
    blanks_in,
    parse_template,
    pieces_of,
    size_of,
)
from thematic_ros.dialogue.utterance import MAX_NAME
from thematic_ros.errors import InputError, shown, suggestion
from thematic_ros.language import composed, language_of, written_words
from thematic_ros.yaml_file import Field

MAX_COMMANDS = 1_000
MAX_SLOTS = 8  # of one command
MAX_PHRASES = 50_000  # in all the sentences and choices together
MAX_STOPS = 200  # ways to say `stop`, or `cancel`

_KINDS = ("choices", "unit", "from")


def read_commands(items: list[Field], mission: Mission) -> tuple[CommandType, ...]:
    reader, commands, places = _Reader(mission), list[CommandType](), dict[str, str]()
    for item in items:
        if len(commands) >= MAX_COMMANDS:
            raise item.error(f"more commands than the limit of {MAX_COMMANDS:,}")
        commands.append(command := reader.command(item))
        if first := places.get(command.name):
            raise item.error(f"the command {shown(command.name)} is already at {first}")
        places[command.name] = item.place
    return tuple(commands)


def name_in(field: Field) -> str:
    return _checked(field.text(), field)


def _checked(typed: str, field: Field) -> str:
    name = " ".join(typed.split())
    if not written_words(name) or len(name) > MAX_NAME:
        raise field.error(f"{field.label} needs a word, and at most {MAX_NAME} characters")
    return composed(name, MAX_NAME)


class _Reader:
    def __init__(self, mission: Mission) -> None:
        self._mission, self._key = mission, language_of(mission.language).name_key
        self._phrases = 0

    def command(self, item: Field) -> CommandType:
        fields = item.named("a command").fields(["name"], ["sentences", "slots", "confirm"])
        name = name_in(fields["name"])
        is_built_in = name.lower() in (STOP, CANCEL)
        if is_built_in and (extra := sorted(fields.keys() & {"slots", "confirm"})):
            raise item.error(f"{shown(name)} is built in, and can have no {shown(extra[0])}")
        declared = fields["slots"].entries() if "slots" in fields else {}
        if len(declared) > MAX_SLOTS:
            raise item.error(f"more slots than the limit of {MAX_SLOTS}")
        slots = {key: self._slot(key, field) for key, field in declared.items()}
        typed = fields["sentences"].items() if "sentences" in fields else []
        if not (typed or is_built_in):
            raise item.error(f"the command {shown(name)} needs 'sentences'")
        sentences = tuple(self._sentence(each, slots) for each in typed)
        if is_built_in and sum(size_of(each.template) for each in sentences) > MAX_STOPS:
            raise item.error(f"more ways to say {shown(name)} than the limit of {MAX_STOPS}")
        confirm = _one_of(fields["confirm"], ("always", "never")) if "confirm" in fields else ""
        return CommandType(
            name.lower() if is_built_in else name, sentences, slots, confirm == "always"
        )

    def _sentence(self, field: Field, slots: dict[str, Slot]) -> Sentence:
        text = field.text()
        try:
            template = parse_template(composed(text, len(text)))
        except InputError as error:
            raise field.error(f"the sentence {shown(text)} {error}") from None
        for slot in blanks_in(template):
            if slot not in slots:
                raise field.error(f"unknown slot {shown(slot)}; {suggestion(slot, slots)}")
        if _may_be_empty(template):
            raise field.error(f"the sentence {shown(text)} can be said with no words at all")
        if twice := _repeated_blank(template):
            raise field.error(f"the sentence {shown(text)} has the slot {shown(twice)} twice")
        self._count(sum(1 for _ in pieces_of(template)), field)
        return Sentence(template, field.place)

    def _slot(self, name: str, field: Field) -> Slot:
        fields = field.fields(optional=[*_KINDS, "min", "max", "default", "optional", "ask"])
        if sum(kind in fields for kind in _KINDS) != 1:
            raise field.error(f"the slot {shown(name)} needs one of 'choices', 'unit' and 'from'")
        if "unit" not in fields and fields.keys() & {"min", "max"}:
            raise field.error(f"the slot {shown(name)} has no 'unit', and so no 'min' or 'max'")
        unit = _one_of(fields["unit"], UNITS) if "unit" in fields else ""
        least = 0.0 if unit == COUNT else -math.inf
        slot = Slot(
            _checked(name, field),
            self._choices(fields["choices"]) if "choices" in fields else {},
            unit,
            fields["min"].number() if "min" in fields else least,
            fields["max"].number() if "max" in fields else math.inf,
            _one_of(fields["from"], SOURCES) if "from" in fields else "",
            is_optional="optional" in fields and fields["optional"].flag(),
            ask=name_in(fields["ask"]) if "ask" in fields else "",
        )
        if slot.lowest > slot.highest:
            raise field.error(f"the slot {shown(name)} has a 'min' above its 'max'")
        if "default" not in fields:
            return slot
        return replace(slot, default=self._default(slot, fields["default"]))

    def _choices(self, field: Field) -> dict[str, tuple[str, ...]]:
        choices: dict[str, tuple[str, ...]] = {}
        owners: dict[str, str] = {}
        for item in field.items():
            listed = item.entries() if item.is_mapping else {item.text(): None}
            for typed, others in listed.items():
                at = others or item
                value, ways = _checked(typed, at), [*map(name_in, others.items() if others else ())]
                self._count(1 + len(ways), at)
                for way in (value, *ways):
                    if (owner := owners.setdefault(self._key(way), value)) != value:
                        raise at.error(f"{shown(way)} is both {shown(owner)} and {shown(value)}")
                choices[value] = (*choices.get(value, ()), *ways)
        if not choices:
            raise field.error("'choices' is empty")
        return choices

    def _default(self, slot: Slot, field: Field) -> str | float:
        if slot.unit:
            if not slot.allows(number := field.number(slot.lowest, slot.highest)):
                raise field.error(f"{field.label} must be a whole number")
            return number
        known = slot.choices or self._mission.names_from(slot.source)
        typed = name_in(field)
        for value, others in known.items():
            if self._key(typed) in map(self._key, (value, *others)):
                return value
        raise field.error(f"{shown(typed)} is no value of this slot; {suggestion(typed, known)}")

    def _count(self, phrases: int, field: Field) -> None:
        self._phrases += phrases
        if self._phrases > MAX_PHRASES:
            raise field.error(f"more phrases in the commands than the limit of {MAX_PHRASES:,}")


def _one_of(field: Field, known: tuple[str, ...]) -> str:
    if (typed := field.text().lower()) not in known:
        listed = ", ".join(known)
        raise field.error(f"{field.label} must be one of {listed}, not {shown(field.text())}")
    return typed


def _may_be_empty(template: Template) -> bool:
    return all(
        any(map(_may_be_empty, part.options))
        if isinstance(part, Either)
        else not (isinstance(part, Blank) or written_words(part))
        for part in template
    )


def _repeated_blank(template: Template) -> str:
    """Two optional places for one slot, as in "[{side}] turn [{side}]", are no repeat."""
    certain = [part.slot for part in template if isinstance(part, Blank)]
    inner = (option for part in template if isinstance(part, Either) for option in part.options)
    twice = (slot for slot in certain if certain.count(slot) > 1)
    return next(twice, "") or next(filter(None, map(_repeated_blank, inner)), "")
