"""Everything that is known when a prediction is made, and the themes that it weighs."""

from heapq import nlargest
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from thematic_ros.dialogue import (
    NO_MISSION,
    History,
    Mission,
    Theme,
    ThemeRecord,
    contact_of,
    is_net,
    thread_of,
)
from thematic_ros.language import language_of
from thematic_ros.prediction.given_orders import GivenOrders
from thematic_ros.prediction.suggested_themes import RECALLING, Suggestions, suggested_themes

NEXT = "next"  # the utterance to come; as a theme, one that it introduces
DISTANT = "distant"  # any remembered theme that is not a candidate
# On a net, further candidates: the latest of the pair in contact, and those that keep coming back.
THREAD_THEMES, RECURRING_THEMES, RECURRING_REACH = 6, 3, 100


class SinceLastTurn(NamedTuple):
    """What has been learned since the last utterance."""

    paused: bool = False
    next_speaker: str = ""  # empty: unknown
    place: str = ""  # empty: go by what was said


class Situation:
    """Themes are keyed by their constant in the rules: the utterance that introduced them."""

    def __init__(
        self,
        history: History,
        window: int,
        memory: int,
        since_last_turn: SinceLastTurn,
        mission: Mission = NO_MISSION,
        with_leads: bool = False,
        *,
        follows_net: bool = False,
    ) -> None:
        self.history, self.since_last_turn = history, since_last_turn
        self.language, self.orders = language_of(mission.language), GivenOrders(history, mission)
        self.window = history.window(window)
        self.last = history.turns[-1]
        self.before_last = history.turns[-2] if len(history.turns) > 1 else None
        remembered = history.memory.themes
        in_window = {theme for turn in self.window for theme in turn.themes}
        recent = islice(history.recent_themes(), max(len(in_window), memory))
        self.candidates: dict[str, ThemeRecord] = {constant_of(r): r for r in recent}
        self.contact = contact_of(history) if follows_net and is_net(history) else None
        self.thread = thread_of(history, self.contact.pair) if self.contact else []
        if self.contact:
            said = dict.fromkeys(theme for turn in self.thread for theme in turn.themes)
            records = [remembered[theme] for theme in said if theme in remembered][:THREAD_THEMES]
            held = islice(history.recent_themes(), RECURRING_REACH)
            records += nlargest(RECURRING_THEMES, held, key=attrgetter("returns"))
            self.candidates |= {constant_of(record): record for record in records}
        self.guesses: dict[str, Theme] = {}
        self.leads: dict[str, Suggestions] = {}
        if with_leads:
            for theme, leads in suggested_themes(history, mission, since_last_turn.place).items():
                if theme in remembered:
                    constant = constant_of(remembered[theme])
                    if not RECALLING.isdisjoint(leads):
                        self.candidates[constant] = remembered[theme]
                    elif constant not in self.candidates:
                        continue
                else:
                    constant = f"guess{len(self.guesses) + 1}"
                    self.guesses[constant] = theme
                self.leads[constant] = leads
        self.constants = {record.theme: key for key, record in self.candidates.items()}
        self.has_distant = memory > 0 and len(remembered) > len(self.candidates)


def constant_of(record: ThemeRecord) -> str:
    further = f"_{record.introduced_as + 1}" if record.introduced_as else ""
    return f"u{record.first_turn}{further}"
