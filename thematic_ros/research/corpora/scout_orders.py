"""SCOUT's orders with their commands: a folder of dialogue files, and their `catalogue.yaml`."""

from pathlib import Path

from thematic_ros.dialogue import Mission, load_mission
from thematic_ros.offline.scoring.commands import Dialogues
from thematic_ros.offline.sources import read_labelled_orders


def load_scout_orders(folder: Path) -> tuple[Dialogues, Mission]:
    return read_labelled_orders(folder), load_mission(folder / "catalogue.yaml")


def operator_of(dialogue: str) -> str:
    """A trial is named like `p4.01_main1`, after its participant."""
    return dialogue.partition("_")[0]
