"""The course of one dialogue, as a clarifier's record shows it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from thematic_ros.dialogue import (
    NEW_MISSION,
    STARTED,
    Configuration,
    Decision,
    Mission,
    Robots,
    Theme,
    Utterance,
    mission_from_text,
)
from thematic_ros.offline.report.account import Account
from thematic_ros.offline.report.matching import accounts_of
from thematic_ros.offline.sources import Entry, Halt, Record


class Course(NamedTuple):
    name: str
    accounts: list[Account]
    is_recorded: bool  # by a clarifier at work
    with_answers: bool = True  # the speakers heard the questions
    configuration: Configuration | None = None
    added: tuple[Theme, ...] = ()  # to the mission, while it ran
    restarts: tuple[float, ...] = ()
    has_speech: bool = True  # or else only the clarifier's outputs give the words
    has_decisions: bool = True
    has_halts: bool = True  # a stop that is not on `halt` was never sent there

    @property
    def mission(self) -> Mission | None:
        if not (self.configuration and self.configuration.mission):
            return None
        name = Path(str(self.configuration.parameters.get("mission")))
        return mission_from_text(self.configuration.mission, name)


def courses_of(record: Record, source: str, robots: Sequence[str] | None) -> Iterator[Course]:
    """Yield each dialogue of each mission. `robots` win over the recorded ones."""
    entries = record.entries
    missions = list(_missions(entries))
    starts = [time for time, e in entries if isinstance(e, Configuration) and e.cause == STARTED]
    accounts = accounts_of(entries, _robots(robots, missions[0][1]))
    beginnings = [time for time, _ in missions[1:]]
    dialogues: defaultdict[tuple[int, str], list[Account]] = defaultdict(list)
    for account in accounts:
        dialogues[bisect_right(beginnings, account.time), account.heard.dialogue].append(account)
    added = [(time, event) for time, event in entries if isinstance(event, Theme)]
    kinds = {type(event) for _, event in entries}
    finals = (e for _, e in entries if isinstance(e, Utterance) and not (e.partial or e.correction))
    has_speech, is_recorded = any(finals), record.has_a_clarifier
    for (number, dialogue), own in dialogues.items():
        name = "/".join(filter(None, (record.robot, dialogue))) or source
        yield Course(
            f"{name}, mission {number + 1}" if beginnings else name,
            own,
            is_recorded=is_recorded,
            configuration=missions[number][1],
            added=tuple(e for time, e in added if bisect_right(beginnings, time) == number),
            restarts=tuple(time for time in starts if time > own[0].time),
            has_speech=has_speech,
            has_decisions=Decision in kinds,
            has_halts=bool(kinds & {Halt, Decision}),
        )


def _missions(entries: Sequence[Entry]) -> Iterator[tuple[float, Configuration | None]]:
    """Yield when each mission began, and its last configuration."""
    began, last = 0.0, None
    for time, event in entries:
        if isinstance(event, Configuration):
            is_other = last and last.parameters.get("mission") != event.parameters.get("mission")
            if is_other or (last and event.cause == NEW_MISSION):
                yield began, last
                began = time
            last = event
    yield began, last


def _robots(given: Sequence[str] | None, configuration: Configuration | None) -> Container[str]:
    recorded = configuration.parameters.get("robot_speakers") if configuration else None
    names = given or recorded
    return Robots() if names is None else Robots(names)
