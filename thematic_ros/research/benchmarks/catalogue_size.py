"""Times a turn with a large catalogue against a small one. Both are invented, as are the orders."""

import json
import random
import tempfile
import time
from collections.abc import Callable, Sequence
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from thematic_ros.dialogue import Understood, Utterance
from thematic_ros.interpreter import Interpreter
from thematic_ros.language import EnglishPronunciations, language_of

_VERBS = (
    *("raise", "lower", "clean", "test", "reset", "lock"),
    *("start", "calibrate", "extend", "fold", "tilt", "set"),
)
_BASIC: list[dict[str, Any]] = [
    {
        "name": "drive",
        "sentences": ["(drive|move|go) {direction} {distance}"],
        "slots": {"direction": {"choices": ["forward", "back"]}, "distance": {"unit": "m"}},
    },
    {
        "name": "turn",
        "sentences": ["turn {direction} {angle}"],
        "slots": {"direction": {"choices": ["left", "right"]}, "angle": {"unit": "deg"}},
    },
    {"name": "go_to", "sentences": ["go to {place}"], "slots": {"place": {"from": "places"}}},
    {"name": "inspect", "sentences": ["check {thing}"], "slots": {"thing": {"from": "entities"}}},
    {"name": "picture", "sentences": ["take a picture"]},
]
_PLACES, _THINGS = ["north ramp", "south ramp", "pump room"], ["gas valve", "hatch"]
_TURNS = (
    *("drive forward {n} metres", "turn left {n}0 degrees and take a picture", "go to the {place}"),
    *("could you check the {thing} please", "back up {n} feet", "turn write {n}0 degrees"),
    *(
        "there are {n} cars near the {place}",
        "climb {n} steps",
        "check the {thing} and go to the ramp",
    ),
)


class Timing(NamedTuple):
    load_seconds: float
    turn_seconds: float  # the mean, of CPU time
    with_commands: int  # how many turns gave some


def mission_text(commands: int, names: int) -> str:
    """Return five basic commands and five names, with as many more as are asked for."""
    chance = random.Random(0)
    words = EnglishPronunciations(language_of().spelling).vocabulary()
    nouns = iter(chance.sample([word for word in words if 5 <= len(word) <= 9], commands + names))
    slots = [{"amount": {"unit": "percent"}}, {"thing": {"from": "entities"}}, {}]
    more = [
        {
            "name": f"command_{at}",
            "sentences": [f"{verb} the {next(nouns)}" + "".join(f" {{{n}}}" for n in own)],
            "slots": own,
        }
        for at, verb, own in zip(range(commands - len(_BASIC)), cycle(_VERBS), cycle(slots))
    ]
    count = names - len(_PLACES) - len(_THINGS)
    places = [f"{next(nouns)} {chance.choice(['room', 'bay', 'hall'])}" for _ in range(count // 2)]
    things = [
        f"{next(nouns)} {chance.choice(['valve', 'door'])}" for _ in range(count - count // 2)
    ]
    listed = {"places": _PLACES + places, "entities": _THINGS + things}
    return json.dumps({**listed, "commands": _BASIC + more})


def timings(
    sizes: Sequence[tuple[int, int]], turns: int, advance: Callable[[], None]
) -> list[Timing]:
    """The catalogues take turns, so that a busy machine slows them alike."""
    loaded, chance = [], random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        Interpreter("tunnel")  # so that neither pays for the dictionary
        for size in sizes:
            (path := Path(folder, "mission.yaml")).write_text(mission_text(*size))
            start = time.process_time()
            interpreter = Interpreter(path)
            interpreter.hear(Utterance("take a photograph", "operator"), 0.0)
            loaded.append((interpreter, time.process_time() - start))
    spent, given = [0.0] * len(sizes), [0] * len(sizes)
    for number in range(1, turns + 1):
        words = {"place": chance.choice(_PLACES), "thing": chance.choice(_THINGS)}
        turn = Utterance(chance.choice(_TURNS).format(n=chance.randint(2, 18), **words), "operator")
        for at in chance.sample(range(len(sizes)), len(sizes)):  # the second finds caches warm
            interpreter, start = loaded[at][0], time.process_time()
            events = interpreter.hear(turn, 60.0 * number) + interpreter.abandon()
            spent[at] += time.process_time() - start
            given[at] += any(isinstance(each, Understood) and each.commands for each in events)
        advance()
    return [Timing(each[1], s / turns, n) for each, s, n in zip(loaded, spent, given, strict=True)]
