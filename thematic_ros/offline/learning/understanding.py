"""Learning every weight of the understanding from labelled dialogues."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from thematic_ros.dialogue import CALL, Dialogue, Mission, Utterance
from thematic_ros.errors import InputError
from thematic_ros.language import DEFAULT_CODE, Language, language_of, written_words
from thematic_ros.offline.learning.acts import OPTIONS, SMALL_OPTIONS, TrainingDialogue, train_acts
from thematic_ros.offline.learning.labelled_turns import (
    ROBOT_SPEAKER,
    ActLabeller,
    LabelledTurn,
    act_labels_of,
    net_turns,
    off_the_net,
    plain_turns,
)
from thematic_ros.offline.learning.themes import SALIENCE, SMALL_SALIENCE, train_themes
from thematic_ros.understanding import UnderstandingWeights

# A corpus that is larger than this is thinned, so that it does not drown the others.
MAX_UTTERANCES_PER_CORPUS = 12_000
_LARGE_WEIGHT = 0.3  # of each turn in a corpus that is not small
_MIN_THEMED = 0.8  # the share of a dialogue's turns that must have themes, for it to teach them
_SMALL_CORPUS = 5_000  # utterances; such a corpus is learned twice, as written and bare


def train_weights(
    dialogues: Sequence[Dialogue],
    labels: ActLabeller = act_labels_of,
    *,
    code: str = "",
) -> UnderstandingWeights:
    """Learn the acts from every dialogue, and the themes from those that label them.

    Radio nets teach a set of their own. `code` is the language of dialogues that have no mission.
    """
    if not any(u.acts and u.text for dialogue in dialogues for u in dialogue.utterances):
        raise InputError("nothing to learn from: no utterance has both words and labelled acts")
    codes = sorted({mission_of(dialogue, code).language for dialogue in dialogues})
    if len(codes) > 1:
        raise InputError(f"each language is learned apart, and these are in {' and '.join(codes)}")
    language = language_of(codes[0])
    corpora = [
        [d for d in dialogues if d.corpus == c] for c in dict.fromkeys(d.corpus for d in dialogues)
    ]
    plain: list[TrainingDialogue] = []
    on_net: list[TrainingDialogue] = []
    for corpus in corpora:
        for dialogue, styled in _in_styles(corpus, labels, code):
            (on_net if is_on_net(dialogue) else plain).append(styled)
    net = _trained(on_net, language) if on_net else None
    plain = plain or [each._replace(turns=off_the_net(each.turns)) for each in on_net]
    return _trained(plain, language)._replace(net=net)


def mission_of(dialogue: Dialogue, code: str = "") -> Mission:
    return dialogue.mission or Mission(language=code or DEFAULT_CODE)


def is_on_net(dialogue: Dialogue) -> bool:
    """Whether it has addressees or calls, and is among people."""
    has_calls = any(said.to or CALL in (said.acts or ()) for said in dialogue.utterances)
    return has_calls and all(said.speaker != ROBOT_SPEAKER for said in dialogue.utterances)


def _trained(dialogues: Sequence[TrainingDialogue], language: Language) -> UnderstandingWeights:
    is_small = sum(len(each.turns) for each in dialogues) < _SMALL_CORPUS
    scorer, heard = train_acts(dialogues, language, SMALL_OPTIONS if is_small else OPTIONS)
    themed = [turns for turns in heard if _MIN_THEMED * len(turns) < sum(map(_has_themes, turns))]
    return train_themes(scorer, themed, language, SMALL_SALIENCE if is_small else SALIENCE)


def _has_themes(each: LabelledTurn) -> bool:
    return bool(each.themes) or each.turn.is_call


def bare(utterance: Utterance) -> Utterance:
    """Return an utterance as a recogniser without case or punctuation would write it."""
    return replace(utterance, text=" ".join(written_words(utterance.text)))


def thinned(corpus: Sequence[Dialogue], utterances: int) -> list[Dialogue]:
    """Return evenly spaced dialogues that hold about this many utterances."""
    size = sum(len(dialogue.utterances) for dialogue in corpus)
    count = min(len(corpus), max(1, len(corpus) * utterances // max(size, 1)))
    return [corpus[number * len(corpus) // count] for number in range(count)]


def _in_styles(
    corpus: Sequence[Dialogue], labels: ActLabeller, code: str
) -> Iterator[tuple[Dialogue, TrainingDialogue]]:
    is_small = sum(len(dialogue.utterances) for dialogue in corpus) < _SMALL_CORPUS
    groups = sorted({dialogue.group or dialogue.name for dialogue in corpus})
    for number, dialogue in enumerate(thinned(corpus, MAX_UTTERANCES_PER_CORPUS)):
        styles = [dialogue.utterances, tuple(map(bare, dialogue.utterances))]
        half, acts = groups.index(dialogue.group or dialogue.name) % 2, labels(dialogue)
        mission = mission_of(dialogue, code)
        for said in styles if is_small else [styles[number % 2]]:
            turns = (
                net_turns(said, acts, mission) if is_on_net(dialogue) else plain_turns(said, acts)
            )
            yield dialogue, TrainingDialogue(turns, 1.0 if is_small else _LARGE_WEIGHT, half)
