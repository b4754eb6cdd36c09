"""Plays dialogues to a repairer, and keeps what its ranker should have said of each turn."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from rapidfuzz.distance import Levenshtein

from thematic_ros.dialogue import (
    ENTITY,
    TASK,
    Dialogue,
    Entity,
    Mission,
    Prediction,
    Task,
    Utterance,
)
from thematic_ros.language import language_of
from thematic_ros.offline.learning import Turn, turns_of
from thematic_ros.predictor import Predictor
from thematic_ros.repair import SURE, Ranker, Repairer, Search, Talk
from thematic_ros.research.training.mishearing import Mishearing
from thematic_ros.research.training.ranker import Example

# Where there is no ranker yet to say which turns are sure, chance stands in for it.
_SURE_IF_RIGHT, _SURE_IF_WRONG = 0.85, 0.12
_MISHEARD, _NAME_MISHEARD = 0.05, 0.15  # by judgement, in the domains with no real errors


def replayed(
    repairer: Repairer,
    turns: Iterable[Turn],
    *,
    ranker: Ranker | None = None,
    asking: bool = False,
    fresh_starts: float = 0.0,
    weight: float = 1.0,
    predictions: Mapping[Utterance, Prediction] = MappingProxyType({}),
) -> Iterator[Example]:
    """`fresh_starts` is the share of turns before which the dialogue is forgotten.

    `predictions` are those that stand before the turns.
    """
    language, chance = language_of(), random.Random(0)
    talks: dict[str, Talk] = defaultdict(Talk)
    for heard, said, _ in turns:
        if chance.random() < fresh_starts:
            talks.clear()
        by_robot, prediction = heard.speaker == "robot", predictions.get(heard)
        talk = talks[heard.dialogue]
        search = None if by_robot else repairer.search(heard, talk, prediction=prediction)
        if search is None:
            repairer.add_turn(talk, heard, is_sure=True, by_robot=by_robot)
            continue
        meanings = [candidate.meaning for candidate in search.candidates]
        meant = language.analyse(said).meaning
        right = meanings.index(meant) if meant in meanings else len(meanings)
        yield Example(search.features, right, weight)
        repairer.add_turn(talk, heard, is_sure=False, recognised=heard.text)
        if ranker:
            chances = ranker.chances(search.features)[:-1]
            guess, is_sure = int(chances.argmax()), chances.max() >= SURE
        else:
            guess = _first_guess(search)
            luck = random.Random(heard.text).random()  # the same words fool it again
            is_sure = luck < (_SURE_IF_RIGHT if guess == right else _SURE_IF_WRONG)
        if is_sure:
            sure = replace(heard, text=search.candidates[guess].text)
            repairer.add_turn(talk, sure, is_sure=True, prediction=prediction)
        elif asking:
            repairer.confirm(heard.speaker, heard.text, said)
            repairer.add_turn(talk, replace(heard, text=said), is_sure=True, prediction=prediction)


def standing_predictions(turns: Iterable[Turn]) -> dict[Utterance, Prediction]:
    """Return what a predictor that hears the recognised turns expects before each person's."""
    predictor, found = Predictor(), {}
    for heard, _, _ in turns:
        if heard.speaker != "robot" and (standing := predictor.standing(heard.dialogue)):
            found[heard] = standing
        predictor.hear(heard)
    return found


def nearest_readings(repairer: Repairer, turns: Iterable[Turn], weight: float) -> Iterator[Example]:
    """For long free talk, which is seldom wholly right: only teach which reading is nearest."""
    language, talk = language_of(), Talk()
    for heard, said, _ in turns:
        if search := repairer.search(heard, talk):
            meant = language.analyse(said).meaning
            errors = [Levenshtein.distance(each.meaning, meant) for each in search.candidates]
            yield Example(search.features[:-1], errors.index(min(errors)), weight)
        repairer.add_turn(talk, heard, is_sure=True)
        repairer.add_turn(talk, heard, is_sure=False, recognised=heard.text)


def with_simulated_errors(
    dialogue: Dialogue, mishearing: Mishearing, mission: Mission, length: int | None
) -> Iterator[Turn]:
    chance = random.Random(dialogue.name)
    names = {word for theme in mission.aliases for word in theme.name.lower().split()}
    for heard, said, _ in turns_of(dialogue)[:length]:
        text = said
        if chance.random() < _MISHEARD:
            text = mishearing.misheard(said, chance)
        elif names and chance.random() < _NAME_MISHEARD:
            text = mishearing.misheard(said, chance, names)
        yield Turn(replace(heard, text=text), said)


def mission_of(dialogues: Sequence[Dialogue]) -> Mission:
    """List the labelled themes, as a team would list its names."""
    themes = (t for dialogue in dialogues for u in dialogue.utterances for t in u.themes or ())
    named = sorted({theme[:2] for theme in themes if theme.speakable})
    return Mission(
        entities=tuple(Entity(name) for kind, name in named if kind == ENTITY),
        tasks=tuple(Task(name) for kind, name in named if kind == TASK),
    )


def _first_guess(search: Search) -> int:
    totals = [sum(c.scores) - sum(arc.cost + 2 for arc in c.arcs) for c in search.candidates]
    return totals.index(max(totals))
