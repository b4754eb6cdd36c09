"""Reads a mission from YAML."""

from dataclasses import replace
from pathlib import Path

from thematic_ros.dialogue.catalogue_file import name_in, read_commands
from thematic_ros.dialogue.mission import Entity, Mission, Place, Station, Task
from thematic_ros.dialogue.utterance import ALL
from thematic_ros.errors import InputError, shown, suggestion
from thematic_ros.files import read_text
from thematic_ros.language import DEFAULT_CODE, Language, language_of
from thematic_ros.paths import built_in_or_file
from thematic_ros.yaml_file import MAX_BYTES, Field, parse_yaml

MAX_ITEMS = 5_000
MAX_TASKS = 1_000
MAX_ALWAYS = 50
MAX_STATIONS = 100
MAX_CALL_SIGNS = 20  # of one station

_KEYS = ("format", "name", "about", "language", "team", "always_listen_for")


def load_mission(name: str | Path) -> Mission:
    """Load a mission file, or a built-in mission such as `tunnel`."""
    path = built_in_or_file(name, "missions")
    return mission_from_text(read_text(path, MAX_BYTES), path)


def mission_from_text(text: str, path: Path) -> Mission:
    """`path` names the file that held it."""
    keys = [*_KEYS, "entities", "places", "tasks", "commands"]
    top = parse_yaml(text, path).fields(optional=keys)
    language = _language(top)
    reader = _Reader(language_of(language))
    entities = tuple(reader.entity(item) for item in _items(top, "entities"))
    places = reader.places(_items(top, "places"))
    tasks = tuple(reader.task(item, at="") for item in _items(top, "tasks"))
    always = _names(top, "always_listen_for")
    if len(always) > MAX_ALWAYS:
        raise top["always_listen_for"].error(f"more than {MAX_ALWAYS} phrases to always listen for")
    title = top["name"].text() if "name" in top else path.stem
    mission = Mission(title, always, entities, places, tasks, language, _team(top))
    return replace(mission, commands=read_commands(_items(top, "commands"), mission))


def _language(top: dict[str, Field]) -> str:
    code = top["language"].text().lower() if "language" in top else DEFAULT_CODE
    try:
        return language_of(code).code
    except InputError as error:
        raise top["language"].error(str(error)) from None


def _team(top: dict[str, Field]) -> tuple[Station, ...]:
    """Two stations may share a call sign: the talk then shows which is meant."""
    team: dict[str, Station] = {}
    for item in _items(top, "team"):
        fields = item.fields(["speaker"], ["call_signs"]) if item.is_mapping else {"speaker": item}
        station = Station(name_in(fields["speaker"]), _names(fields, "call_signs"))
        if station.speaker.lower() == ALL:
            raise item.error(f"{shown(ALL)} stands for every station; rename this speaker")
        if station.speaker.lower() in team:
            raise item.error(f"the speaker {shown(station.speaker)} is in the team twice")
        if len(team) >= MAX_STATIONS:
            raise item.error(f"more stations than the limit of {MAX_STATIONS}")
        if len(station.call_signs) > MAX_CALL_SIGNS:
            raise item.error(f"more call signs than the limit of {MAX_CALL_SIGNS}")
        team[station.speaker.lower()] = station
    return tuple(team.values())


class _Reader:
    """Keeps the names read so far, to refuse doubles and resolve references."""

    def __init__(self, language: Language) -> None:
        self._key = language.name_key
        self._declared: dict[tuple[str, str], str] = {}
        self._names: dict[str, dict[str, str]] = {"entity": {}, "place": {}, "task": {}}
        self._tasks = 0

    def entity(self, item: Field) -> Entity:
        name, aliases, _ = self._declare(item, "entity", [])
        return Entity(name, aliases)

    def places(self, items: list[Field]) -> tuple[Place, ...]:
        declared = [self._declare(item, "place", ["next_to", "entities"]) for item in items]
        places = {
            name: Place(name, aliases, (), self._things(fields))
            for name, aliases, fields in declared
        }
        neighbours: dict[str, dict[str, None]] = {name: {} for name in places}
        for name, _, fields in declared:
            for item in _items(fields, "next_to"):
                # A neighbour needs no entry of its own, and is a neighbour both ways.
                other = self._resolve(item, "place")
                places.setdefault(other, Place(other))
                neighbours[name][other] = None
                neighbours.setdefault(other, {})[name] = None
        return tuple(replace(p, next_to=tuple(neighbours[name])) for name, p in places.items())

    def task(self, item: Field, at: str) -> Task:
        name, aliases, fields = self._declare(item, "task", ["at", "entities", "steps", "say"])
        self._tasks += 1
        if self._tasks > MAX_TASKS:
            raise item.error(f"more tasks and steps than the limit of {MAX_TASKS:,}")
        if "at" in fields:
            typed, places = name_in(fields["at"]), self._names["place"]
            if self._key(typed) not in places:
                hint = suggestion(typed, places.values())
                raise fields["at"].error(f"{shown(typed)} is not among the places; {hint}")
            at = places[self._key(typed)]
        steps = tuple(self.task(step, at) for step in _items(fields, "steps"))
        say = fields["say"].text() if "say" in fields else ""
        return Task(name, aliases, at, self._things(fields), steps, say)

    def _declare(
        self, item: Field, kind: str, keys: list[str]
    ) -> tuple[str, tuple[str, ...], dict[str, Field]]:
        fields = item.fields(["name"], ["aliases", *keys]) if item.is_mapping else {"name": item}
        name, aliases = name_in(fields["name"]), _names(fields, "aliases")
        if (kind, self._key(name)) in self._declared:
            first = self._declared[kind, self._key(name)]
            raise item.error(f"the {kind} {shown(name)} is already at {first}; rename one")
        if len(self._declared) >= MAX_ITEMS:
            raise item.error(f"more entities, places and tasks than the limit of {MAX_ITEMS:,}")
        self._declared[kind, self._key(name)] = item.place
        self._names[kind][self._key(name)] = name
        for alias in aliases:
            self._names[kind].setdefault(self._key(alias), name)
        return name, aliases, fields

    def _resolve(self, item: Field, kind: str) -> str:
        typed = name_in(item)
        return self._names[kind].setdefault(self._key(typed), typed)

    def _things(self, fields: dict[str, Field]) -> tuple[str, ...]:
        return tuple(self._resolve(item, "entity") for item in _items(fields, "entities"))


def _items(fields: dict[str, Field], key: str) -> list[Field]:
    return fields[key].items() if key in fields else []


def _names(fields: dict[str, Field], key: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name_in(item) for item in _items(fields, key)))
