"""Invented catalogues, and a short way to give them orders."""

from functools import cache
from pathlib import Path

from support.clarifying import Talk
from thematic_ros import Understood, load_mission

FOLDER = Path(__file__).with_name("missions")


@cache
def mission(name):
    return load_mission(FOLDER / f"{name}.yaml")


class Commander(Talk):
    """It has no confidence unless a turn is mumbled."""

    def __init__(self, name="cellar", **options):
        super().__init__(None, mission=mission(name), **options)

    def orders_that(self, *turns, **fields):
        """Return what the last turn causes: the robot's sentences, and the commands."""
        for turn in turns:
            speaker, _, text = turn.rpartition(": ")
            known = len(self.events)
            self.says(text, speaker or "anna", **fields)
        caused = []
        for event in self.events[known:]:
            is_outcome = isinstance(event, Understood)
            caused += map(str, event.commands) if is_outcome else filter(None, [event.text])
        return caused
