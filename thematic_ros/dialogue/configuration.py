"""How the node that takes the speech is set up."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

STARTED, CHANGED, NEW_MISSION = "started", "changed", "new_mission"


@dataclass(frozen=True)
class Configuration:
    """The fields of the message of that name, with `time` for its header."""

    cause: str
    parameters: Mapping[str, Any] = field(default_factory=dict)
    mission: str = ""  # the text of its file
    clarifies: bool = True
    time: float | None = None
