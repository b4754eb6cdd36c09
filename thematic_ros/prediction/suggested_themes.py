"""Themes that the mission or the operator's habits point to, whether said yet or not."""

from collections.abc import Iterable
from itertools import chain, islice
from operator import attrgetter

from thematic_ros.dialogue import (
    DONE,
    ENTITY,
    TASK,
    History,
    Mission,
    Theme,
    mentioned_place,
    progress_of,
)
from thematic_ros.prediction.given_orders import command_types

UNDER_WAY = "under_way"
UPCOMING = ("next_step", "second_step", "later_step")
NEEDED, NEEDED_NEXT, HERE, NEXT_DOOR, LISTED = (
    "needed",
    "needed_next",
    "here",
    "next_door",
    "listed",
)
ADDED, REPEATED = "added", "repeated"
LEADS = (UNDER_WAY, *UPCOMING, NEEDED, NEEDED_NEXT, HERE, NEXT_DOOR, LISTED, ADDED, REPEATED)
# These make a candidate of a theme that was said too long ago to be one.
RECALLING = frozenset({UNDER_WAY, UPCOMING[0], NEEDED})
_ONLY_UNSAID = (UPCOMING[2], LISTED)

MAX_PER_LEAD = 5
REPEATS_REACH = 60  # how many of the latest names are searched for repeated orders

Suggestions = list[str]
_NAME, _ENTITIES = attrgetter("name"), attrgetter("entities")


def suggested_themes(history: History, mission: Mission, place: str) -> dict[Theme, Suggestions]:
    """Return each such theme with the reasons for it, which are among `LEADS`."""
    leads: dict[Theme, Suggestions] = {}
    names = history.memory.names
    sources = _mission_leads(history, mission, place) if mission.aliases else []
    unsaid = [theme for theme in mission.added if theme[:2] not in names]
    sources += [(ADDED, theme.kind, [theme.name]) for theme in unsaid[:MAX_PER_LEAD]]
    for lead, kind, found in sources:
        taken: list[str] = []
        for name in found:
            said = names.get((kind, name))
            if name not in taken and not (said and lead in _ONLY_UNSAID):
                leads.setdefault(said.latest if said else Theme(kind, name), []).append(lead)
                taken.append(name)
                if len(taken) == MAX_PER_LEAD:
                    break

    carried_out = [
        name
        for name in islice(reversed(names.values()), REPEATS_REACH)
        if name.status == DONE and name.latest.kind == TASK
        if name.latest.name not in command_types(mission)
        # A checklist's task is done once, unless this team has shown otherwise.
        if name.instances > 1 or not mission.task(name.latest.name)
    ]
    carried_out.sort(key=lambda name: -name.instances)
    for done in carried_out[:MAX_PER_LEAD]:
        again = Theme(TASK, done.latest.name, str(done.instances + 1))
        if again not in history.memory.themes:
            leads[again] = [REPEATED]
    return leads


def _mission_leads(
    history: History, mission: Mission, place: str
) -> list[tuple[str, str, Iterable[str]]]:
    """Return each lead with a kind of theme and its names, which are read only as far as needed."""
    progress = progress_of(mission, history)
    under_way, upcoming = progress.under_way[::-1], progress.upcoming
    spoken_of = [mission.task(t.name) for t in history.turns[-1].themes if t.kind == TASK]
    current = [*filter(None, spoken_of), *under_way]
    leads: list[tuple[str, str, Iterable[str]]] = [
        (UNDER_WAY, TASK, map(_NAME, under_way)),
        (UPCOMING[0], TASK, map(_NAME, upcoming[:1])),
        (UPCOMING[1], TASK, map(_NAME, upcoming[1:2])),
        (UPCOMING[2], TASK, map(_NAME, upcoming[2:])),
        (NEEDED, ENTITY, chain.from_iterable(map(_ENTITIES, current))),
        (NEEDED_NEXT, ENTITY, [n for task in upcoming[:2] for n in (*task.entities, task.at) if n]),
    ]
    if here := (mission.place(place) or mentioned_place(mission, history)):
        around = filter(None, map(mission.place, here.next_to))
        leads += [
            (HERE, ENTITY, here.entities),
            (HERE, TASK, [task.name for task in upcoming if task.at == here.name]),
            (NEXT_DOOR, ENTITY, here.next_to),
            (NEXT_DOOR, ENTITY, chain.from_iterable(map(_ENTITIES, around))),
        ]
    return [*leads, (LISTED, ENTITY, map(_NAME, mission.entities))]
