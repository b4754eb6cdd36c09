"""Plays a stored dialogue to a predictor as the live node would hear it."""

from collections.abc import Iterator
from dataclasses import replace

from thematic_ros.dialogue import MAX_NAME, NO_MISSION, Dialogue, Prediction, Utterance
from thematic_ros.predictor import Predictor


def predict_dialogue(
    predictor: Predictor, dialogue: Dialogue, *, text_only: bool = False, next_speaker: bool = False
) -> Iterator[Prediction]:
    """Yield the prediction that stands after each final utterance, up to the start of the next.

    Of what comes later it uses only whether a pause followed and, if asked, who speaks next. While
    a prediction is being yielded, the predictor is still in the state that made it. A predictor
    that has no mission takes the dialogue's meanwhile.
    """
    if dialogue.mission is None or predictor.mission is not NO_MISSION:
        yield from _predictions(predictor, dialogue, text_only, next_speaker)
        return
    predictor.configure(mission=dialogue.mission)
    try:
        yield from _predictions(predictor, dialogue, text_only, next_speaker)
    finally:
        predictor.configure(mission=NO_MISSION)


def _predictions(
    predictor: Predictor, dialogue: Dialogue, text_only: bool, next_speaker: bool
) -> Iterator[Prediction]:
    name = dialogue.name[:MAX_NAME]
    predictor.reset(name)
    predictor.place("")
    finals = [u for u in dialogue.utterances if not (u.partial or u.correction)]
    following = iter(finals[1:])
    number = 0
    for utterance in dialogue.utterances:
        if utterance.place:
            predictor.place(utterance.place)
        if utterance.partial:
            continue
        if text_only:
            utterance = replace(utterance, acts=None, themes=None, to="")
        if utterance.correction:
            predictor.hear(replace(utterance, dialogue=name))
            continue
        number += 1
        if utterance.dialogue != name or not utterance.id:
            utterance = replace(utterance, dialogue=name, id=utterance.id or f"u{number}")
        ignored = "" if predictor.hear(utterance) else predictor.last_dropped
        if coming := next(following, None):
            _await(predictor, name, coming, next_speaker)
        standing = predictor.standing(name) or Prediction(utterance, model=predictor.model.name)
        if ignored:
            unheard = replace(utterance, acts=(), themes=())
            standing = replace(standing, heard=unheard, ignored=ignored)
        yield standing


def _await(predictor: Predictor, name: str, coming: Utterance, next_speaker: bool) -> None:
    if next_speaker:
        start = Utterance(speaker=coming.speaker, start=coming.start, dialogue=name, partial=True)
        predictor.hear(start)
    elif coming.start is not None:
        predictor.silence(coming.start, name)
