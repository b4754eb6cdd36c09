"""Learning the acts, on histories that hold the classifier's own earlier output."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from thematic_ros.dialogue import ACTS, History
from thematic_ros.language import Language
from thematic_ros.offline.learning.labelled_turns import LabelledTurn
from thematic_ros.offline.learning.scorer_fitting import FitOptions, LabelledFeatures, fit
from thematic_ros.scorer import Scorer
from thematic_ros.understanding import PEER, act_features, acts_from, context_of, role_of

OPTIONS = FitOptions(min_count=10, penalty=2.5)
SMALL_OPTIONS = FitOptions(min_count=4, penalty=5.0)

_Example = tuple[LabelledFeatures, LabelledTurn]


class TrainingDialogue(NamedTuple):
    """A dialogue in one style of writing."""

    turns: Sequence[LabelledTurn]
    weight: float
    half: int  # 0 or 1; the dialogues of one group are in the same half


def train_acts(
    dialogues: Sequence[TrainingDialogue], language: Language, options: FitOptions
) -> tuple[Scorer, list[list[LabelledTurn]]]:
    """Return the scorer, and the turns with the acts that a draft scorer found in them.

    Each half of the dialogues is read by a draft that was fitted to the other half, so the
    histories hold the mistakes that there will be in use.
    """
    turns = [each for dialogue in dialogues for each in dialogue.turns]
    absent = dict.fromkeys(set(ACTS).difference(*(each.acts for each in turns)), False)
    has_robot = any(each.turn.by_robot for each in turns)

    def examples_of(dialogue: TrainingDialogue, draft: Scorer | None) -> Iterator[_Example]:
        """Without a draft, the history holds the labels."""
        history = History()
        for each in dialogue.turns:
            utterance, labels = each.turn.utterance, {**absent, **each.acts}
            role = role_of(utterance, each.turn.by_robot, history)
            situation = context_of(utterance, role, history, language)
            parse = language.analyse(utterance.text).parse
            features = act_features(parse, situation) if parse.words else []
            if not has_robot:  # so that what peers teach holds for operators and robots too
                features = [name for name in features if PEER not in name.split(maxsplit=2)[:2]]
            if draft and features:
                acts = acts_from(draft.by_output(features), parse, situation)
            else:
                acts = tuple(act for act in ACTS if labels.get(act))
            turn = each.heard_as(acts=(*each.turn.acts, *acts))
            history.add(turn)
            targets = [labels.get(act, False) for act in ACTS]
            weights = [dialogue.weight * (act in labels) for act in ACTS]
            yield LabelledFeatures(features, targets, weights), each._replace(turn=turn)

    examples = [list(examples_of(dialogue, None)) for dialogue in dialogues]
    drafts = []
    for half in (0, 1):
        others = [own for own, d in zip(examples, dialogues, strict=True) if d.half != half]
        seen = [example for own in others or examples for example, _ in own]
        drafts.append(fit(ACTS, seen, options))
    examples = [list(examples_of(dialogue, drafts[dialogue.half])) for dialogue in dialogues]
    scorer = fit(ACTS, [example for own in examples for example, _ in own], options)
    return scorer, [[turn for _, turn in own] for own in examples]
