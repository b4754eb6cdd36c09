"""What can be talked about before anyone has: a checklist, places, things and commands."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from thematic_ros.dialogue.catalogue import ENTITIES, PLACES, TASKS, CommandType
from thematic_ros.dialogue.templates import expansions
from thematic_ros.dialogue.theme import ENTITY, TASK, Theme
from thematic_ros.language import DEFAULT_CODE, language_of

PLACE = "place"  # as the kind of a theme that is added; it is then talked about as an entity
ADDABLE = (ENTITY, PLACE, TASK)


@dataclass(frozen=True)
class Entity:
    name: str
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Place:
    """A place is an entity too, when it is talked about."""

    name: str
    aliases: tuple[str, ...] = ()
    next_to: tuple[str, ...] = ()
    entities: tuple[str, ...] = ()


@dataclass(frozen=True)
class Task:
    name: str
    aliases: tuple[str, ...] = ()
    at: str = ""
    entities: tuple[str, ...] = ()
    steps: tuple["Task", ...] = ()
    say: str = ""  # how a guide words it; empty: its name

    def with_steps(self) -> Iterator["Task"]:
        """Yield this task and every step under it, in checklist order."""
        yield self
        for step in self.steps:
            yield from step.with_steps()


@dataclass(frozen=True)
class Station:
    """A member of the team: its `speaker` in utterances, and what it is called on the radio."""

    speaker: str
    call_signs: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Mission:
    name: str = ""
    always_listen_for: tuple[str, ...] = ()
    entities: tuple[Entity, ...] = ()
    places: tuple[Place, ...] = ()
    tasks: tuple[Task, ...] = ()
    language: str = DEFAULT_CODE
    team: tuple[Station, ...] = ()
    added: tuple[Theme, ...] = ()  # those of its themes that came while it ran, the latest first
    commands: tuple[CommandType, ...] = ()  # the catalogue; without one, the planner gets text

    def with_themes(self, themes: Iterable[Theme]) -> "Mission":
        """Return the mission with the things, places and tasks that it lacks. Tasks come last."""
        new: dict[tuple[str, str], Theme] = {}
        for theme in themes:
            if not self.knows(theme):
                new.setdefault(self._theme_key(theme), theme)
        if not new:
            return self
        names = {kind: [t.name for t in new.values() if t.kind == kind] for kind in ADDABLE}
        added = [Theme(kind, theme.name) for (kind, _), theme in reversed(new.items())]
        return replace(
            self,
            entities=(*self.entities, *map(Entity, names[ENTITY])),
            places=(*self.places, *map(Place, names[PLACE])),
            tasks=(*self.tasks, *map(Task, names[TASK])),
            added=(*added, *self.added),
        )

    def knows(self, theme: Theme) -> bool:
        """Whether it has a theme under this name or alias."""
        return self._theme_key(theme) in self._keys

    @cached_property
    def _keys(self) -> frozenset[tuple[str, str]]:
        known = self.aliases.items()
        return frozenset((t.kind, self._key(n)) for t, others in known for n in (t.name, *others))

    @cached_property
    def checklist(self) -> tuple[Task, ...]:
        """Every task and step, in order."""
        return tuple(step for task in self.tasks for step in task.with_steps())

    @cached_property
    def task_keys(self) -> tuple[tuple[str, str], ...]:
        """The kind and name of each of those."""
        return tuple((TASK, task.name) for task in self.checklist)

    @cached_property
    def aliases(self) -> dict[Theme, tuple[str, ...]]:
        """Every theme of the mission, with its other names."""
        aliases = {Theme(TASK, task.name): task.aliases for task in self.checklist}
        aliases |= {Theme(ENTITY, place.name): place.aliases for place in self.places}
        aliases |= {Theme(ENTITY, entity.name): entity.aliases for entity in self.entities}
        things = [name for place in self.places for name in place.entities]
        things += [name for task in self.checklist for name in task.entities]
        for name in things:
            aliases.setdefault(Theme(ENTITY, name), ())
        return aliases

    def names_from(self, source: str) -> dict[str, tuple[str, ...]]:
        """Return the names that a slot may take, with their aliases."""
        return self._sources[source]

    @cached_property
    def _sources(self) -> dict[str, dict[str, tuple[str, ...]]]:
        places = {place.name: place.aliases for place in self.places}
        things = {t.name: () for t in self.aliases if t.kind == ENTITY and t.name not in places}
        return {
            PLACES: places,
            ENTITIES: things | {entity.name: entity.aliases for entity in self.entities},
            TASKS: {task.name: task.aliases for task in self.checklist},
        }

    def ways_to_say(self, built_in: str) -> list[str]:
        """Return the catalogue's own sentences for `stop` or `cancel`."""
        sentences = (s for each in self.commands if each.name == built_in for s in each.sentences)
        return [" ".join(map(str, way)) for s in sentences for way in expansions(s.template)]

    def place(self, name: str) -> Place | None:
        """Find a place by its name or an alias."""
        return self._places.get(self._key(name))

    def task(self, name: str) -> Task | None:
        """Find a task or step by its name or an alias."""
        return self._tasks.get(self._key(name))

    def _key(self, name: str) -> str:
        return language_of(self.language).name_key(name)

    def _theme_key(self, theme: Theme) -> tuple[str, str]:
        return ENTITY if theme.kind == PLACE else theme.kind, self._key(theme.name)

    @cached_property
    def _places(self) -> dict[str, Place]:
        return {self._key(n): place for place in self.places for n in (*place.aliases, place.name)}

    @cached_property
    def _tasks(self) -> dict[str, Task]:
        return {self._key(n): task for task in self.checklist for n in (*task.aliases, task.name)}


NO_MISSION = Mission()
