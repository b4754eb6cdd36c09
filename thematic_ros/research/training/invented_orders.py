"""Invents a mission of some domain, and one operator's orders in it."""

import random
import re
from typing import NamedTuple

from thematic_ros.dialogue import (
    ENTITY,
    NO_MISSION,
    SHIFT_NEW,
    Candidate,
    Dialogue,
    Entity,
    Mission,
    Phrase,
    Prediction,
    Task,
    Theme,
    Utterance,
)
from thematic_ros.research.corpora.order_templates import COMMON_ORDERS, FILLERS, ORDERS

_TURNS = 50
_PREDICTED = 8
_FORESEEN = 0.5  # how often the prediction holds the name that comes


class InventedTalk(NamedTuple):
    mission: Mission
    dialogue: Dialogue
    predictions: dict[str, Prediction]  # before each turn, by its id


def invented_talk(seed: int) -> InventedTalk:
    """Odd seeds have a mission."""
    chance = random.Random(seed)
    fillers = FILLERS | {"number": [str(n) for n in (*range(1, 13), *range(15, 100, 15))]}

    def filled(pattern: str, own: dict[str, list[str]], share: float = 1.0) -> str:
        def fill(blank: re.Match[str]) -> str:
            is_own = blank[1] in own and (blank[1] not in fillers or chance.random() < share)
            return chance.choice((own if is_own else fillers)[blank[1]])

        return re.sub(r"{(\w+)}", fill, pattern)

    def invent(count: int, own: dict[str, list[str]], *patterns: str) -> list[str]:
        return list(dict.fromkeys(filled(chance.choice(patterns), own) for _ in range(count)))

    things = invent(30, {}, "{thing}", "{kind} {thing}", "{thing} {thing}")
    places = invent(8, {}, "{place}", "{kind} {place}", "{area} {number}")
    tasks = invent(20, {"thing": things}, "{verb} {thing}")
    own, names = {"thing": things, "place": places, "task": tasks}, [*things, *places]
    common, of_own = chance.choice((0.1, 0.25, 0.5)), chance.choice((0.1, 0.4, 0.8))
    turns, predictions = [], {}
    for number in range(_TURNS):
        pattern = chance.choice(COMMON_ORDERS if chance.random() < common else ORDERS)
        turn = Utterance(filled(pattern, own, of_own), "operator", id=str(number))
        turns.append(turn)
        if seed % 2 and chance.random() < 0.8:
            foreseen = [name for name in names if name in turn.text and chance.random() < _FORESEEN]
            predictions[turn.id] = _prediction(turn, [*foreseen, *chance.sample(names, 25)])
    mission = Mission(entities=tuple(map(Entity, names)), tasks=tuple(map(Task, tasks)))
    dialogue = Dialogue(f"invented {seed}", tuple(turns))
    return InventedTalk(mission if seed % 2 else NO_MISSION, dialogue, predictions)


def _prediction(turn: Utterance, names: list[str]) -> Prediction:
    ranked = [(name, 1 / rank) for rank, name in enumerate(names, 1)]
    themes = (Candidate(Theme(ENTITY, n), SHIFT_NEW, w / 3) for n, w in ranked[:_PREDICTED])
    return Prediction(turn, candidates=tuple(themes), phrases=tuple(Phrase(*p) for p in ranked))
