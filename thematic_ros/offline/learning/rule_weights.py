"""Fits a model's weights to labelled dialogues."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from thematic_ros.dialogue import Dialogue
from thematic_ros.errors import InputError
from thematic_ros.logic import Constants, Example, Rule
from thematic_ros.offline.learning.likelihood import Likelihood, Vector
from thematic_ros.offline.learning.rule_examples import RuleExamples
from thematic_ros.offline.learning.rule_fitting import Prior, fit
from thematic_ros.prediction import Model, RuleNotes
from thematic_ros.predictor import Predictor
from thematic_ros.understanding import Understanding

SPREAD = 1.0  # the prior's standard deviation around 0
ADAPTING_SPREAD = 0.3  # and around a weight that a model to start from already has
NEGLIGIBLE = 0.03  # a weight for one constant that is smaller than this only lengthens the file


def learn(
    rules: Model,
    dialogues: Sequence[Dialogue],
    understanding: Understanding | None = None,
    *,
    start_from: Model | None = None,
    spread: float | None = None,
    reader: Predictor | None = None,
) -> Model:
    """Return the model with fitted weights. With `understanding`, learn on its histories too."""
    grounder = RuleExamples(rules, reader, dialogues)
    examples = [example for dialogue in dialogues for example in grounder.from_labels(dialogue)]
    heard = [e for d in dialogues if understanding for e in grounder.from_words(d, understanding)]
    return fitted(grounder, examples, heard, start_from=start_from, spread=spread)


def fitted(
    grounder: RuleExamples,
    examples: Sequence[Example],
    heard: Sequence[Example] = (),
    *,
    start_from: Model | None = None,
    spread: float | None = None,
    on_iteration: Callable[[], None] = lambda: None,
) -> Model:
    """Fit to `examples`, which `grounder` made. Any others that it made have no effect.

    `heard` are examples whose themes were found in the words. They fit only the weights that the
    labelled ones leave untouched, so that their mistakes never blur a prediction from labels.
    """
    if not examples:
        raise InputError("nothing to learn from: no utterance with themes follows another")
    model, parameters = grounder.model, grounder.maker.parameters
    learned: dict[Rule, dict[Constants, float]] = {rule: {} for rule in model.rules}
    weights, settled = None, np.zeros(len(parameters), bool)
    for stage in filter(None, (examples, heard) if parameters else ()):
        prior = prior_for(grounder, stage, start_from, spread)
        prior = Prior(prior.centre if weights is None else weights, prior.spread * ~settled)
        weights = fit(Likelihood(stage, len(parameters)), prior, on_iteration=on_iteration)
        for number in np.flatnonzero(prior.spread):
            rule, constants = parameters[number]
            learned[rule][constants] = float(weights[number])
        settled[np.concatenate([example.columns for example in stage])] = True
    rules = (_with(_centre(rule, model, start_from), own) for rule, own in learned.items())
    return replace(model, rules=tuple(rules))


def prior_for(
    grounder: RuleExamples,
    examples: Sequence[Example],
    start_from: Model | None = None,
    spread: float | None = None,
) -> Prior:
    model, parameters = grounder.model, grounder.maker.parameters
    centres = {rule: _centre(rule, model, start_from) for rule in model.rules}
    uses = np.bincount(
        np.concatenate([e.columns for e in examples]), minlength=len(parameters)
    ).tolist()
    centre = np.array([centres[r].weights.get(key, centres[r].weight) for r, key in parameters])
    scale = spread or np.where(centre == 0, SPREAD, ADAPTING_SPREAD)
    return Prior(centre, scale * _spreads(model, parameters, uses))


def _centre(rule: Rule, model: Model, start_from: Model | None) -> Rule:
    """Return a rule with the weights that it has before any data."""
    if rule.hard or model.notes.get(rule.name, RuleNotes()).fixed:
        return rule
    for twin in start_from.rules if start_from else ():
        same = (twin.parsed.formula, twin.parsed.per_constant)
        if same == (rule.parsed.formula, rule.parsed.per_constant) and not twin.hard:
            return replace(rule, weight=twin.weight, weights=twin.weights)
    return replace(rule, weight=0.0, weights={})


def _spreads(model: Model, parameters: list[tuple[Rule, Constants]], uses: list[int]) -> Vector:
    """Return each weight's spread against the usual one, or 0 if it is not to be learned."""
    counts: dict[Rule, dict[str, float]] = {rule: {} for rule in model.rules}
    for (rule, constants), used in zip(parameters, uses, strict=True):
        for last in constants[-1:]:
            counts[rule][last] = counts[rule].get(last, 0) + used
    notes = {rule: model.notes.get(rule.name, RuleNotes()) for rule in model.rules}
    too_rare = {
        rule: set(sorted(own, key=lambda value: (-own[value], value))[notes[rule].commonest :])
        for rule, own in counts.items()
        if notes[rule].commonest
    }
    return np.array(
        [
            0.0
            if not used or notes[rule].fixed or (rule in too_rare and key[-1] in too_rare[rule])
            else notes[rule].spread or 1.0
            for (rule, key), used in zip(parameters, uses, strict=True)
        ]
    )


def _with(rule: Rule, learned: dict[Constants, float]) -> Rule:
    if not rule.parsed.per_constant:
        return replace(rule, weight=round(learned[()], 4) + 0.0) if learned else rule
    weights = {key: w for key, w in rule.weights.items() if key not in learned}
    weights |= {
        k: round(w, 2) + 0.0 for k, w in learned.items() if abs(w - rule.weight) >= NEGLIGIBLE
    }
    return replace(rule, weights=weights)
