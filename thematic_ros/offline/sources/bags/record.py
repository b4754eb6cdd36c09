"""Reads what a clarifier did from a bag: its outputs among the speech, in the order recorded."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from thematic_ros.dialogue import (
    Clarification,
    Configuration,
    Decision,
    Theme,
    Understood,
    Utterance,
    messages,
    outputs,
)
from thematic_ros.errors import InputError
from thematic_ros.offline.sources.bags.reader import Speech
from thematic_ros.offline.sources.bags.storage import Bag, Stored, opened
from thematic_ros.offline.sources.bags.topics import Role, topic_roles

HALT, ADD_THEME = "halt", "add_theme"
_OF_A_NODE = (outputs.UNDERSTOOD, outputs.DECISION, outputs.CONFIGURATION)
_NO_SPEECH = (HALT, "say", "understood_text", "guide", "new_mission", "forget_dialogue")


class Halt(NamedTuple):
    word: str


Event = Utterance | Clarification | Understood | Decision | Halt | Configuration | Theme


class Entry(NamedTuple):
    time: float  # when it was recorded
    event: Event


class Record(NamedTuple):
    """One robot's."""

    robot: str  # its namespace, if the bag holds several
    entries: list[Entry]

    @property
    def has_a_clarifier(self) -> bool:
        return any(
            isinstance(event, Understood | Decision)
            or (isinstance(event, Configuration) and event.clarifies)
            for _, event in self.entries
        )


_READERS: dict[str, Callable[[Any], Event]] = {
    outputs.CLARIFICATION: outputs.from_clarification,
    outputs.CONFIGURATION: outputs.from_configuration,
    outputs.DECISION: outputs.from_decision,
    outputs.UNDERSTOOD: outputs.from_understood,
    messages.STRING: lambda message: Halt(message.data),
    messages.THEME: messages.from_theme,
}


def read_records(path: Path, topics: str = "") -> list[Record]:
    """Return nothing if the bag holds only speech. Each `Understood` has its order's commands."""
    with opened(path) as bag:
        robots = {_namespace(topic) for topic, kind in bag.types.items() if kind in _OF_A_NODE}
        roles = _speech_topics(bag, topics) if robots else {}
        records = []
        for namespace in sorted(robots):
            heard = {
                topic: role._replace(robot="")
                for topic, role in roles.items()
                if _namespace(topic) == namespace or not (role.robot or _namespace(topic) in robots)
            }
            name = namespace.strip("/") if len(robots) > 1 else ""
            records.append(Record(name, _entries(bag, namespace, heard)))
        return records


def _speech_topics(bag: Bag, choice: str) -> dict[str, Role]:
    """The outcomes repeat the words, so a record can do without its speech."""
    if choice:
        return topic_roles(bag.types, choice)
    try:
        return topic_roles({t: kind for t, kind in bag.types.items() if _name(t) not in _NO_SPEECH})
    except InputError:
        return {}


def _entries(bag: Bag, namespace: str, roles: dict[str, Role]) -> list[Entry]:
    own = {t for t, kind in bag.types.items() if _namespace(t) == namespace and _is_read(t, kind)}
    speech, others = Speech(), []
    for stored in bag.messages({*roles, *own}):
        if stored.topic in own:
            others.append(stored)
        else:
            speech.add(stored, roles[stored.topic])
    heard = map(Entry, (each or 0.0 for each in speech.arrivals), speech.utterances)
    entries = sorted([*heard, *_with_commands(others)], key=attrgetter("time"))
    return list(_without_stale_configurations(entries))


def _without_stale_configurations(entries: list[Entry]) -> Iterator[Entry]:
    """A recorder that starts again gets the last one again, and a predictor apart has its own."""
    is_clarifiers, last = Record("", entries).has_a_clarifier, None
    for entry in entries:
        if isinstance(event := entry.event, Configuration):
            if event.clarifies != is_clarifiers or (event.time and event == last):
                continue
            last = event
        yield entry


def _is_read(topic: str, kind: str) -> bool:
    if kind in (messages.STRING, messages.THEME):
        return (_name(topic), kind) in ((HALT, messages.STRING), (ADD_THEME, messages.THEME))
    return kind in (*_READERS, outputs.ORDER)


def _with_commands(stored: Sequence[Stored]) -> Iterator[Entry]:
    """An order has the stamp of its outcome. One whose outcome is missing stands in for it."""
    orders: dict[object, list[tuple[float, Understood]]] = {}
    for _, kind, message, arrival in stored:
        if kind == outputs.ORDER:
            order = outputs.from_order(message)
            orders.setdefault(_key(order), []).append((arrival or 0.0, order))
    for _, kind, message, arrival in stored:
        if kind != outputs.ORDER:
            event = _READERS[kind](message)
            if isinstance(event, Understood) and event.is_actionable and orders.get(_key(event)):
                event = replace(event, commands=orders[_key(event)].pop(0)[1].commands)
            yield Entry(arrival or 0.0, event)
    yield from (Entry(*order) for left in orders.values() for order in left)


def _key(outcome: Understood) -> object:
    return outcome.dialogue_id, outcome.utterance_id, outcome.time, outcome.text


def _namespace(topic: str) -> str:
    return topic.rpartition("/")[0]


def _name(topic: str) -> str:
    return topic.rpartition("/")[2]
