"""Asks whether the theme prediction tells sound-alike names apart, on invented missions."""

import random
from itertools import combinations

from rapidfuzz.distance import Levenshtein

from thematic_ros.dialogue import Entity, Mission, Place, Task, Understood, Utterance
from thematic_ros.language import EnglishPronunciations, language_of
from thematic_ros.repair import PREDICTION, RepairModel
from thematic_ros.research.corpora.order_templates import FILLERS, NAMING_ORDERS
from thematic_ros.research.protocols.ablation import interpreter_without

MISSIONS, _PAIRS = 12, 5
NEARBY = 0.85  # by judgement: how often an order is about something at the robot's place
_LEAST_EVERYDAY = 1e-6


def right_names(model: RepairModel, *, with_prediction: bool) -> list[tuple[int, int]]:
    """Return each mission's orders whose likelier name was the right one, and all its orders.

    Each pair, such as "crane" and "chain", has one thing at each of two places. The recogniser
    writes a third word that is as near to the one as to the other.
    """
    without = [] if with_prediction else [PREDICTION]
    triples, rows = _triples(), []
    for seed in range(MISSIONS):
        chance, chosen = random.Random(seed), list[tuple[str, ...]]()
        for triple in chance.sample(triples, len(triples)):
            if len(chosen) < _PAIRS and not any({*triple} & {*other} for other in chosen):
                chosen.append(triple)
        mission = _mission(chosen, chance)
        interpreter, right = interpreter_without(without, mission, model, asks=False), 0
        for triple in chosen:
            for side, place in enumerate(mission.places):
                interpreter.reset()
                interpreter.predictor.place(place.name)
                interpreter.hear(Utterance(place.name, "robot"))
                meant = side if chance.random() < NEARBY else 1 - side
                order = chance.choice(NAMING_ORDERS)
                said, other, heard = (order.format(triple[at]) for at in (meant, 1 - meant, 2))
                (outcome,) = interpreter.hear(Utterance(heard))
                assert isinstance(outcome, Understood)
                assert outcome.readings
                found = {each.text: each.probability for each in outcome.readings.readings}
                right += found.get(said, 0) > found.get(other, 0)
        rows.append((right, 2 * len(chosen)))
    return rows


def _mission(triples: list[tuple[str, ...]], chance: random.Random) -> Mission:
    sides = [tuple(triple[side] for triple in triples) for side in (0, 1)]
    names = chance.sample(sorted({*FILLERS["place"]} - {*FILLERS["thing"]}), 2)
    places = tuple(Place(name, entities=things) for name, things in zip(names, sides, strict=True))
    tasks = (
        Task(f"{chance.choice(FILLERS['verb'])} {thing}", at=place.name, entities=(thing,))
        for place in places
        for thing in place.entities
    )
    entities = tuple(Entity(thing) for side in sides for thing in side)
    return Mission(entities=entities, places=places, tasks=tuple(tasks))


def _triples() -> list[tuple[str, ...]]:
    english, things = EnglishPronunciations(language_of("en").spelling), FILLERS["thing"]
    common = [w for w in english.vocabulary() if english.everyday(w, ()) > _LEAST_EVERYDAY]
    sounds = {word: english.sounds(word) for word in (*common, *things)}
    near = {
        thing: {w for w in sounds if Levenshtein.distance(sounds[thing], sounds[w]) == 1}
        for thing in things
    }
    return [
        (one, other, min(both, key=lambda word: (english.everyday(word, ()), word)))
        for one, other in combinations(things, 2)
        if (both := near[one] & near[other] - {*things}) and other in near[one]
    ]
