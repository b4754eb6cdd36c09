"""What each rule adds, how much data adapting takes, and how well a mission names new themes."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from thematic_ros.dialogue import Dialogue
from thematic_ros.errors import InputError
from thematic_ros.offline.learning import (
    Fold,
    Likelihood,
    Prior,
    RuleExamples,
    fit,
    fitted,
    prior_for,
)
from thematic_ros.offline.learning.folds import folds
from thematic_ros.offline.scoring import Estimate, Scores, estimate, predicts, refitted
from thematic_ros.prediction import Model
from thematic_ros.predictor import Predictor
from thematic_ros.research.protocols.station_missions import mission_from

DEVELOPMENT_FOLDS = 4
ADAPTING_SIZES = (50, 100, 200, 400, 800, 1600)
ADAPTING_DRAWS = 3

Advance = Callable[[], None]


def development_side(dialogues: Sequence[Dialogue]) -> list[Dialogue]:
    """The dialogues on which rules are chosen. Those of the other folds take no part in it."""
    return [dialogue for fold in folds(dialogues)[:DEVELOPMENT_FOLDS] for dialogue in fold.test]


def rule_gains(
    reader: Predictor, dialogues: Sequence[Dialogue], count: int, advance: Advance
) -> dict[str, Estimate]:
    """Return the held-out log-likelihood for each utterance that is lost without each rule."""
    grounder = RuleExamples(reader.model, reader, dialogues)
    examples = {id(dialogue): grounder.from_labels(dialogue) for dialogue in dialogues}
    names = np.array([rule.name for rule, _ in grounder.maker.parameters])
    gains: dict[str, list[tuple[float, int]]] = {}
    for fold in folds(dialogues, count):
        train = [example for dialogue in fold.train for example in examples[id(dialogue)]]
        prior, likelihood = prior_for(grounder, train), Likelihood(train, len(names))
        tests = [examples[id(dialogue)] for dialogue in fold.test if examples[id(dialogue)]]
        held_out = [Likelihood(test, len(names)) for test in tests]
        full = fit(likelihood, prior)
        values = [each.value_and_gradient(full)[0] for each in held_out]
        for name in dict.fromkeys(names[prior.spread > 0].tolist()):
            kept = Prior(prior.centre, prior.spread * (names != name))
            without = fit(likelihood, kept, start=full, tolerance=1e-6)
            gains.setdefault(name, []).extend(
                (value - each.value_and_gradient(without)[0], len(test))
                for value, each, test in zip(values, held_out, tests, strict=True)
            )
            advance()
    return {name: estimate(counts) for name, counts in gains.items()}


def adaptation_scores(
    reader: Predictor, start: Model, dialogues: Sequence[Dialogue], advance: Advance
) -> Scores:
    """Learn from a team's first few utterances, from `start` and from nothing; score the rest."""
    grounder = RuleExamples(start, reader)
    draws = [Fold(test, train) for train, test in folds(dialogues, ADAPTING_DRAWS)]
    scores = Scores([replace(d, corpus="") for draw in draws for d in draw.test])
    copies = iter(scores.dialogues)
    for draw in draws:
        test = Fold([], [next(copies) for _ in draw.test])
        examples = [
            example for dialogue in draw.train for example in grounder.from_labels(dialogue)
        ]
        scores.add("0, adapted", predicts(reader.like(model=start, max_phrases=0)), test)
        for size in (size for size in ADAPTING_SIZES if size <= len(examples)):
            for name, centre in (("adapted", start), ("from nothing", None)):
                model = fitted(grounder, examples[:size], start_from=centre)
                predictor = reader.like(model=model, max_phrases=0)
                scores.add(f"{size}, {name}", predicts(predictor), test)
            advance()
    # A size that only some draws reach cannot be compared with the others.
    scores.totals = {k: t for k, t in scores.totals.items() if len(t) == len(scores.dialogues)}
    return scores


def naming_scores(reader: Predictor, dialogues: Sequence[Dialogue], advance: Advance) -> Scores:
    """Give each fold a mission, and weights, from the other folds only."""
    if not any(t.speakable for d in dialogues for u in d.utterances for t in u.themes or ()):
        raise InputError("naming needs themes with names")
    scores = Scores(dialogues)
    for predictor, fold in refitted(reader, folds(dialogues)):
        mission, test = mission_from(fold.train), Fold([], fold.test)
        scores.add("mission", predicts(predictor.like(mission=mission)), test)
        commonest = predictor.like(mission=replace(mission, tasks=()))
        scores.add("its commonest unsaid things", predicts(commonest), test)
        scores.add("no mission", predicts(predictor), test)
        advance()
    return scores
