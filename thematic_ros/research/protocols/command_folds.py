"""Refits what orders are weighed with, so that no SCOUT operator is scored on their own talk."""

from collections.abc import Iterator, Sequence

from thematic_ros.dialogue import Mission
from thematic_ros.errors import InputError
from thematic_ros.offline.scoring.commands import Dialogues
from thematic_ros.prediction import Model
from thematic_ros.repair import RepairModel, load_language_model
from thematic_ros.research.training.command_rules import CommandExamples
from thematic_ros.research.training.shipped_language_model import (
    SCOUT,
    ShippedTraining,
    shared_corpora,
)


def held_out(
    model: Model, mission: Mission, dialogues: Dialogues, folds: int
) -> Iterator[tuple[Sequence[str], Model, RepairModel, RepairModel]]:
    """Yield each fold's dialogues, its rules, its language model, and one with no SCOUT at all.

    The ranker stays as it is shipped, since it does not weigh orders.
    """
    operators = sorted(set(map(_operator_of, dialogues)))
    if min(len(operators), folds) < 2:
        raise InputError("cross-validation needs two or more folds, and two or more operators")
    examples, training = (
        CommandExamples(model, mission, dialogues),
        ShippedTraining(shared_corpora()),
    )
    ranker = load_language_model().ranker
    without_scout = training.with_ranker(ranker, [SCOUT])
    for fold in filter(None, (operators[at::folds] for at in range(folds))):
        own = [name for name in dialogues if _operator_of(name) in fold]
        rules = examples.fit([name for name in dialogues if name not in own])
        yield own, rules, training.with_ranker(ranker, fold), without_scout


def _operator_of(dialogue: str) -> str:
    """A trial is named after its participant, as `p4.01_main1` is."""
    return dialogue.partition("_")[0]
