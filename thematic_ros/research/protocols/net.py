"""Scores who is addressed, and who calls, when both are found from the words alone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from thematic_ros.dialogue import CALL, GO_AHEAD, INSTRUCTION, Dialogue, History, Mission, Utterance
from thematic_ros.errors import InputError
from thematic_ros.language import language_of
from thematic_ros.offline.learning import bare, train_weights
from thematic_ros.offline.learning.folds import folds
from thematic_ros.offline.scoring import Estimate, Measure, estimate, f1, ratio
from thematic_ros.predictor import Predictor
from thematic_ros.research.corpora.act_labels import teaching_labels
from thematic_ros.understanding import Net, Understanding

BASELINE = "call-sign matching"
LONGEST_CALL = 7  # words, for the baseline
MEASURES: dict[str, Measure] = {
    "addressee": ratio,
    "addressee of orders": ratio,
    "speaker": ratio,
    f"{CALL} F1": f1,
    f"{GO_AHEAD} F1": f1,
}


class Condition(NamedTuple):
    name: str
    has_roster: bool = True
    is_bare: bool = False
    is_feed: bool = False


CONDITIONS = (
    Condition("with the roster"),
    Condition("no case or punctuation", is_bare=True),
    Condition("no roster", has_roster=False),
    Condition("one feed, no speakers", is_feed=True),
)


def net_scores(
    reader: Predictor, dialogues: Sequence[Dialogue], count: int, advance: Callable[[], None]
) -> dict[str, dict[str, Estimate]]:
    """The classifiers, which tell whether a turn is a question, are learned anew for each fold."""
    if not any(said.to for dialogue in dialogues for said in dialogue.utterances):
        raise InputError("no utterance has an addressee (`to`) to score against")
    tallies: dict[str, list[dict[str, list[int]]]] = {}
    for fold in folds(dialogues, count):
        weights = train_weights(fold.train, teaching_labels, code=reader.mission.language)
        own = reader.like(understanding=Understanding(weights=weights))
        for dialogue in fold.test:
            said = [u for u in dialogue.utterances if not (u.partial or u.correction)]
            mission = dialogue.mission or reader.mission
            for condition in CONDITIONS:
                heard = list(_heard(own, said, mission, condition))
                tallies.setdefault(condition.name, []).append(_tally(said, heard))
            tallies.setdefault(BASELINE, []).append(_tally(said, list(_matched(said, mission))))
        advance()
    feeds = {condition.name for condition in CONDITIONS if condition.is_feed}
    return {
        system: {
            name: estimate([each[name] for each in own], measure)
            for name, measure in MEASURES.items()
            if name != "speaker" or system in feeds
        }
        for system, own in tallies.items()
    }


def _heard(
    reader: Predictor, said: Sequence[Utterance], mission: Mission, condition: Condition
) -> Iterator[Utterance]:
    mission = mission if condition.has_roster else replace(mission, team=())
    builder, history = reader.like(mission=mission).settings.turn_builder, History()
    for each in map(bare, said) if condition.is_bare else said:
        speaker = "" if condition.is_feed else each.speaker
        unlabelled = replace(each, acts=None, themes=None, to="", speaker=speaker)
        yield builder.add(history, unlabelled).utterance


def _matched(said: Sequence[Utterance], mission: Mission) -> Iterator[Utterance]:
    """A turn goes to a station that it names, or else to the last other speaker.

    A short turn that names one is a call, and a short reply to a call is a go-ahead.
    """
    net, language = Net(mission), language_of(mission.language)
    signs, acts, speakers = net.call_signs(History()), tuple[str, ...](), ["", ""]
    for each in said:
        words, is_reply = language.analyse(each.text).words, each.speaker != speakers[-1]
        speakers = [speakers[-1], each.speaker] if is_reply else speakers
        named = {station for at in range(len(words)) for station in signs.at(words, at)[1]}
        if len(words) > LONGEST_CALL:
            acts = ()
        elif is_reply and acts == (CALL,):
            acts = (GO_AHEAD,)
        else:
            acts = (CALL,) if named - {each.speaker} else ()
        yield replace(each, acts=acts, to=min(named - {each.speaker}, default=speakers[0]))


def _tally(labelled: Sequence[Utterance], heard: Sequence[Utterance]) -> dict[str, list[int]]:
    pairs = list(zip(labelled, heard, strict=True))
    orders = [(truth, found) for truth, found in pairs if INSTRUCTION in (truth.acts or ())]
    outcomes = {
        "addressee": [truth.to == found.to for truth, found in pairs if truth.to],
        "addressee of orders": [truth.to == found.to for truth, found in orders if truth.to],
        "speaker": [truth.speaker == found.speaker for truth, found in pairs if truth.speaker],
    }
    counts = {name: [sum(own), len(own)] for name, own in outcomes.items()}
    for act in (CALL, GO_AHEAD):
        has = [(act in (found.acts or ()), act in (truth.acts or ())) for truth, found in pairs]
        counts[f"{act} F1"] = [sum(map(all, has)), *map(sum, zip(*has, strict=True))]
    return counts
