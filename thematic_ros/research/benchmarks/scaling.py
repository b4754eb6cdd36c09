"""How the time to predict and to learn grows with the data."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from statistics import median
from time import process_time

from thematic_ros.dialogue import Dialogue, Utterance
from thematic_ros.offline.learning import learn
from thematic_ros.prediction import Model
from thematic_ros.predictor import Predictor

SPAN = 1_000
COPIES = (1, 2, 4, 8)
SECONDS_A_TURN = 4


def seconds_an_utterance(
    model: Model, dialogues: Sequence[Dialogue], turns: int, advance: Callable[[], None]
) -> tuple[float, float]:
    """Time the same utterances, turn about, at the start of one dialogue and the end of another."""
    fresh, worn, talk = Predictor(model), Predictor(model), _endless(dialogues)
    for utterance in islice(talk, turns - SPAN):
        worn.hear(utterance)
        advance()
    pairs = [(_timed(fresh, u), _timed(worn, u)) for u in islice(talk, SPAN)]
    return median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)


def learning_seconds(model: Model, dialogues: Sequence[Dialogue]) -> dict[int, float]:
    """Return the time to learn, by the number of utterances, on copies of the dialogues."""
    size, seconds = sum(len(dialogue.utterances) for dialogue in dialogues), {}
    for copies in COPIES:
        start = process_time()
        learn(model, [*dialogues] * copies)
        seconds[size * copies] = process_time() - start
    return seconds


def _timed(predictor: Predictor, utterance: Utterance) -> float:
    start = process_time()
    predictor.hear(utterance)
    return process_time() - start


def _endless(dialogues: Sequence[Dialogue]) -> Iterator[Utterance]:
    """Yield one dialogue that never runs out of new themes."""
    clock = count(step=SECONDS_A_TURN)
    for lap in count():
        for dialogue in dialogues:
            for utterance in dialogue.utterances:
                themes = (t._replace(id=f"{dialogue.name} {lap}") for t in utterance.themes or ())
                yield replace(
                    utterance, themes=tuple(themes), start=next(clock), end=None, id="", dialogue=""
                )
