"""Fits the listener's weights on synthetic speech of a few dialogues, kept apart for this."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_expit

from thematic_ros.dialogue import Dialogue, Prediction, Utterance
from thematic_ros.repair import Array, Repairer, softmax
from thematic_ros.research.benchmarks.asr.clip_cache import ClipCache
from thematic_ros.research.benchmarks.asr.clips import turns_of
from thematic_ros.research.benchmarks.asr.preparation import Preparation
from thematic_ros.research.benchmarks.asr.scores import Result, is_wrong, word_errors
from thematic_ros.speech.choice import Choice
from thematic_ros.speech.listener import Listener
from thematic_ros.speech.weights import ListenerWeights, TextEvidence, TurnEvidence


class Spoken(NamedTuple):
    dialogues: tuple[str, ...]
    turns: int  # of each
    snr_db: float


TRAINING = {
    "scout": Spoken(("p2.07_main1", "p3.32_main1"), 50, 5),
    "apollo17": Spoken(("station4",), 80, 10),
    "tradr:en": Spoken(("en:exercise7",), 80, 10),
}
# By judgement: the weights that the examples are heard with, and that the fit is drawn towards.
JUDGED = ListenerWeights(
    TextEvidence(0.35, primed=0.35, gain=0.4, everyday=0.15, words=0, shorter=-0.4, longer=0),
    TurnEvidence(share=0.4, doubt=-1.5, overruled=0, gain=0.4, length=0, constant=1),
)
_TEXT_PULL, _TURN_PULL = 10.0, 1.0


class Example(NamedTuple):
    said: str
    choice: Choice


def examples_of(
    dialogue: Dialogue, count: int, known: Preparation, cache: ClipCache
) -> Iterator[Example]:
    repairer = Repairer(mission=known.mission_for(dialogue), language_model=known.language_model)
    listener = Listener(repairer, cache.whisper.tokens_of, weights=JUDGED)
    listener.follow(Prediction(Utterance(), 1, phrases=known.static_phrases))
    for number, (said, clip) in enumerate(turns_of(dialogue, count)):
        if clip is None:
            listener.hear_other(Utterance(said.text, said.speaker, id=str(number)))
        elif (sound := cache.sound(clip)) and (choice := listener.weigh(sound, said.speaker)):
            heard = choice.heard(JUDGED)
            listener.sent(Utterance(heard.text, said.speaker, id=str(number)), heard)
            yield Example(clip.text, choice)


def fit_weights(examples: Sequence[Example]) -> ListenerWeights:
    """Make the texts with the fewest errors likely, and then learn when the choice is right."""
    lists = []
    for said, choice in examples:
        errors = np.array([word_errors(Result(said, text))[0] for text in choice.evidence])
        lists.append((np.array(list(choice.evidence.values())), errors == errors.min()))

    def text_loss(weights: Array) -> float:
        chances = [softmax(e @ weights)[best].sum() for e, best in lists]
        return float(-np.log(np.maximum(chances, 1e-300)).sum())

    weights = JUDGED._replace(text=TextEvidence(*_fitted(text_loss, JUDGED.text, _TEXT_PULL)))
    chosen = [(said, choice, choice.guarded(weights)) for said, choice in examples]
    evidence = np.array([choice.turn_evidence(text, weights) for _, choice, text in chosen])
    signs = np.array([-1 if is_wrong(text, said) else 1 for said, _, text in chosen])

    def turn_loss(weights: Array) -> float:
        return float(-log_expit(signs * (evidence @ weights)).sum())

    return weights._replace(turn=TurnEvidence(*_fitted(turn_loss, JUDGED.turn, _TURN_PULL)))


def _fitted(loss: Callable[[Array], float], start: Sequence[float], pull: float) -> list[float]:
    found = minimize(lambda weights: loss(weights) + pull * np.sum((weights - start) ** 2), start)
    return [round(float(weight), 3) for weight in found.x]
