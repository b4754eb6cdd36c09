"""The orders of a dialogue so far, as a catalogue's commands, and those that may come next."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, islice

from thematic_ros.dialogue import (
    CANCEL,
    INSTRUCTION,
    STOP,
    TASK,
    CommandType,
    History,
    Mission,
    Theme,
    Turn,
)

MAX_COMMANDS = 12  # that are weighed: the latest that were given, then the catalogue's first
UNLISTED = ""  # in place of a command's name: an order that the catalogue lacks
OTHER_TALK, ROBOT_TALK = "other", "robot"  # what else the next turn may be, as constants


class GivenOrders:
    def __init__(self, history: History, mission: Mission) -> None:
        self.types = command_types(mission)
        self.places = [
            at
            for at, turn in enumerate(history.turns if self.types else ())
            if not turn.by_robot and INSTRUCTION in turn.acts
        ]
        self.given = [self.names_in(history.turns[at]) or [UNLISTED] for at in self.places]
        self.latest = list(dict.fromkeys(name for each in self.given[::-1] for name in each[::-1]))
        unsaid = islice((name for name in self.types if name not in (STOP, CANCEL)), MAX_COMMANDS)
        names = dict.fromkeys(chain(filter(None, self.latest), unsaid))
        self.commands = {
            f"command{number}": self.types[name]
            for number, name in enumerate(islice(names, MAX_COMMANDS), 1)
        }

    @property
    def constants(self) -> list[str]:
        return [*self.commands, OTHER_TALK, ROBOT_TALK] if self.commands else []

    def has(self, theme: Theme) -> bool:
        return theme.kind == TASK and theme.name in self.types

    def names_in(self, turn: Turn) -> Sequence[str]:
        return [theme.name for theme in turn.themes if self.has(theme)]

    def constant_for(self, turn: Turn, names: Sequence[str]) -> str:
        """An order counts as its first command, since that is the first to be heard."""
        found = (constant for constant, each in self.commands.items() if each.name in names[:1])
        return ROBOT_TALK if turn.by_robot else next(found, OTHER_TALK)


@lru_cache(maxsize=4)
def command_types(mission: Mission) -> dict[str, CommandType]:
    own = {each.name: each for each in mission.commands if each.name not in (STOP, CANCEL)}
    return own | {name: CommandType(name) for name in (STOP, CANCEL)} if mission.commands else {}
