"""Learning which mentions are themes and how utterances link, on identified histories."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from thematic_ros.dialogue import (
    CHANGES,
    CONTINUATION,
    NO_MISSION,
    OTHER,
    History,
    Theme,
    change_of,
)
from thematic_ros.language import Language, Mention
from thematic_ros.offline.learning.labelled_turns import LabelledTurn
from thematic_ros.offline.learning.scorer_fitting import FitOptions, LabelledFeatures, fit
from thematic_ros.scorer import Scorer
from thematic_ros.understanding import (
    LINK_OUTPUT,
    MODES,
    ORDERS,
    SALIENCE_OUTPUT,
    TALK,
    Link,
    MissionIndex,
    UnderstandingWeights,
    link_features,
    links_of,
    name_keys,
    role_of,
    salience_features,
    scene_features,
    scene_of,
    standing_task,
    themes_for,
    with_standing_tasks,
)

SALIENCE = FitOptions(min_count=4, penalty=2.5)
SMALL_SALIENCE = FitOptions(min_count=4, penalty=8.0)
LINK = FitOptions(min_count=20, penalty=5.0)
CHANGE = {
    TALK: FitOptions(min_count=8, penalty=33.0, exclusive=True),
    ORDERS: FitOptions(min_count=12, penalty=8.0, exclusive=True),
}


class _TurnExample(NamedTuple):
    mode: str
    features: list[str]
    links: list[Link]
    right: list[bool]  # for each link
    change: str


def train_themes(
    acts: Scorer,
    dialogues: Sequence[Sequence[LabelledTurn]],
    language: Language,
    salience_options: FitOptions,
) -> UnderstandingWeights:
    """Learn from utterances with labelled themes and identified acts.

    The first round builds its histories from the labels. The second builds them with the first
    round's scorers, so that it learns to recover from their mistakes.
    """
    salience = fit(SALIENCE_OUTPUT, list(_salience_examples(dialogues, language)), salience_options)
    has_robot = any(each.turn.by_robot for turns in dialogues for each in turns)
    modes = MODES if has_robot else (TALK,)
    blank = {mode: fit(LINK_OUTPUT, [], LINK) for mode in modes}
    weights = UnderstandingWeights(acts, salience, blank, {})
    for share in (dialogues[::2], dialogues):
        steps = [step for turns in share for step in _turn_examples(turns, weights, language)]
        by_mode = {mode: [step for step in steps if step.mode == mode] for mode in modes}
        link = {mode: fit(LINK_OUTPUT, _link_examples(by_mode[mode]), LINK) for mode in modes}
        change = {
            mode: fit(CHANGES, [_change_example(step, link[mode]) for step in own], CHANGE[mode])
            for mode, own in by_mode.items()
        }
        weights = UnderstandingWeights(acts, salience, link, change)
    return weights


def _salience_examples(
    dialogues: Sequence[Sequence[LabelledTurn]], language: Language
) -> Iterator[LabelledFeatures]:
    for turns in dialogues:
        if any(theme.speakable for each in turns for theme in each.themes):
            on_net = any(each.turn.utterance.to for each in turns)
            for each in turns:
                parse = language.analyse(each.matter).parse
                parse = with_standing_tasks(parse, language) if on_net else parse
                for mention in parse.mentions:
                    is_theme = any(_is_named_by(t, mention, language) for t in each.themes)
                    yield LabelledFeatures(salience_features(mention, parse), [is_theme], [1])


def _is_named_by(theme: Theme, mention: Mention, language: Language) -> bool:
    if mention.standing:
        return standing_task(mention.name, language) == standing_task(theme.name, language)
    return theme.kind == mention.kind and mention.head in name_keys(theme, language).all


def _turn_examples(
    turns: Sequence[LabelledTurn], weights: UnderstandingWeights, language: Language
) -> Iterator[_TurnExample]:
    history, index = History(), MissionIndex(NO_MISSION, language)
    stands_for: dict[Theme, set[Theme]] = {}  # the labelled themes behind each identified one
    last: Sequence[Theme] = ()
    said: set[Theme] = set()
    for each in turns:
        labelled, by_robot = each.themes, each.turn.by_robot
        utterance = replace(each.turn.utterance, text=each.matter)
        change = change_of(labelled, last, said) if labelled else CONTINUATION
        last = labelled or last
        said.update(labelled)
        if each.turn.is_call:
            history.add(each.turn)
        if not language.analyse(utterance.text).parse.words:
            continue
        role = role_of(utterance, by_robot, history)
        scene = scene_of(utterance, role, history, index, weights.salience)
        links = links_of(scene, history, weights.link[scene.mode])
        right = [not stands_for[link.record.theme].isdisjoint(labelled) for link in links]
        features = scene_features(scene, history)
        if labelled:
            yield _TurnExample(scene.mode, features, links, right, change)
        if weights.change:
            scores = weights.change[scene.mode].by_output(features + link_features(links))
        else:
            scores = {way: float(way == change) for way in CHANGES}
            links = sorted(links, key=lambda link: not right[links.index(link)])
        themes = themes_for(scene, links, scores, history)
        for theme in themes:
            stands_for[theme] = _labels_behind(theme, last, language)
        history.add(each.heard_as(themes=themes))


def _labels_behind(theme: Theme, labelled: Sequence[Theme], language: Language) -> set[Theme]:
    head = name_keys(theme, language).head
    alike = {
        t for t in labelled if t.kind == theme.kind != OTHER and head in name_keys(t, language).all
    }
    return alike or set(labelled)


def _link_examples(steps: Sequence[_TurnExample]) -> list[LabelledFeatures]:
    return [
        LabelledFeatures(link.features, [right], [1])
        for step in steps
        for link, right in zip(step.links, step.right, strict=True)
    ]


def _change_example(step: _TurnExample, scorer: Scorer) -> LabelledFeatures:
    links = [link._replace(score=scorer.score(link.features)) for link in step.links]
    links.sort(key=lambda link: -link.score)
    targets = [change == step.change for change in CHANGES]
    return LabelledFeatures(step.features + link_features(links), targets, [1] * len(CHANGES))
