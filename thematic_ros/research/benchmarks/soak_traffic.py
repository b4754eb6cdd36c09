"""An endless mission for the soak benchmark: the tunnel dialogue, with faults mixed in."""

import math
import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, cycle
from typing import Any

import thematic_ros.msg as msg
from thematic_ros import load_source
from thematic_ros.dialogue import ENTITY, Theme, Utterance
from thematic_ros.ros.conversions import header_at, utterance_to_message

FAULT_SHARE = 0.05
MISHEARD_SHARE = 0.02
PAUSE_SHARE = 0.05
TURN_ID = "turn"  # how the ids of the turns that must be answered begin


def soak_messages() -> Iterator[list[Any]]:
    """Yield each turn's message, followed by any faulty one. Every second turn is bare text."""
    chance = random.Random(0)
    start = 1.0
    for number, line in zip(count(), cycle(load_source("tunnel")[0].utterances)):
        start += 12 if chance.random() < PAUSE_SHARE else 4
        turn = replace(line, id=f"{TURN_ID}{number}", start=start, end=start + 3, confidence=0.9)
        if number % 2:
            turn = replace(turn, acts=None, themes=None)
        elif number % 10 == 0:  # ever new themes, to fill every store
            turn = replace(turn, themes=(*(turn.themes or ()), Theme(ENTITY, f"crate {number}")))
        if chance.random() < MISHEARD_SHARE:
            turn = replace(turn, confidence=0.3)
        faults = [_fault(turn, number, chance)] if chance.random() < FAULT_SHARE else []
        yield [utterance_to_message(turn), *faults]


def _fault(turn: Utterance, number: int, chance: random.Random) -> Any:
    odd = utterance_to_message(replace(turn, id=f"fault{number}", acts=None, themes=None))
    changes: list[dict[str, object]] = [
        {"id": turn.id},  # repeated
        {"text": ""},
        {"text": "thank you " * 10_000},
        {"text": "閉じてください — закройте вентиль 🚒"},
        {"duration": math.nan, "confidence": math.nan},
        {"header": header_at(1.0)},  # late
        {"header": header_at(None), "duration": 0.0},
        {"partial": True},
        {"correction": True},  # of an unknown utterance
        {"correction": True, "id": f"{TURN_ID}{number - 3}"},
        {"themes": [msg.Theme(kind="?", name="x" * 1_000)] * 50, "acts": ["?"] * 50},
        {"dialogue_id": f"stray{number}"},
    ]
    for field, value in chance.choice(changes).items():
        setattr(odd, field, value)
    return odd
