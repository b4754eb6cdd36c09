"""What can be talked about before anyone has: a checklist, places and things."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from thematic_ros.dialogue.theme import ENTITY, TASK, Theme
from thematic_ros.dialogue.utterance import MAX_TEXT
from thematic_ros.dialogue.words import CACHED_NAMES, composed, words_of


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


@lru_cache(CACHED_NAMES)
def name_key(name: str) -> str:
    """Names match whatever their case, spacing and punctuation."""
    return " ".join(words_of(composed(name, MAX_TEXT)))


@dataclass(frozen=True, eq=False)
class Mission:
    name: str = ""
    always_listen_for: tuple[str, ...] = ()
    entities: tuple[Entity, ...] = ()
    places: tuple[Place, ...] = ()
    tasks: tuple[Task, ...] = ()

    @cached_property
    def checklist(self) -> tuple[Task, ...]:
        """Every task and step, in order."""
        return tuple(step for task in self.tasks for step in task.with_steps())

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

    def place(self, name: str) -> Place | None:
        """Find a place by its name or an alias."""
        return self._places.get(name_key(name))

    def task(self, name: str) -> Task | None:
        """Find a task or step by its name or an alias."""
        return self._tasks.get(name_key(name))

    @cached_property
    def _places(self) -> dict[str, Place]:
        return {name_key(n): place for place in self.places for n in (*place.aliases, place.name)}

    @cached_property
    def _tasks(self) -> dict[str, Task]:
        return {name_key(n): task for task in self.checklist for n in (*task.aliases, task.name)}


NO_MISSION = Mission()
