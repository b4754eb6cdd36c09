"""Scores a model with and without adapting as it listens, from labels and from words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from thematic_ros.dialogue import Dialogue, Prediction, Theme, Utterance
from thematic_ros.offline.learning import Fold
from thematic_ros.offline.scoring import Predict, Scores, predicts, recency
from thematic_ros.predictor import Predictor


def recalibration_scores(reader: Predictor, dialogues: Sequence[Dialogue]) -> Scores:
    scores, everything = Scores(dialogues), Fold([], list(dialogues))
    has_words = any(said.text for dialogue in dialogues for said in dialogue.utterances)
    for given in ("labels", "words") if has_words else ("labels",):
        fixed, adapting = (
            predicts(reader.like(adapt=adapt, max_phrases=0), given == "words")
            for adapt in (False, True)
        )
        same_again: Predict = partial(_same_again, fixed)
        systems = {"fixed": fixed, "adapting": adapting, "recency": same_again}
        for name, predict in systems.items():
            scored = partial(_under_labelled_names, predict) if given == "words" else predict
            scores.add(f"{given}, {name}", scored, everything)
    return scores


def main_themes_found(reader: Predictor, dialogues: Sequence[Dialogue]) -> tuple[int, int]:
    """Count the turns whose first labelled theme is found by name, and the turns that have one."""
    predict = predicts(reader.like(max_phrases=0), text_only=True)
    found = [
        _name(said.themes[0]) in map(_name, prediction.heard.themes or ())
        for dialogue in dialogues
        for said, prediction in zip(_finals(dialogue), predict(dialogue), strict=True)
        if said.themes and said.themes[0].speakable
    ]
    return sum(found), len(found)


def _same_again(predict: Predict, dialogue: Dialogue) -> Iterator[Prediction]:
    """The baseline gets the themes that the model got, mistakes included."""
    return recency([prediction.heard for prediction in predict(dialogue)])


def _under_labelled_names(predict: Predict, dialogue: Dialogue) -> Iterator[Prediction]:
    """An identified theme stands for the latest labelled one of its name, whatever their ids."""
    labelled: dict[str, Theme] = {}
    for said, prediction in zip(_finals(dialogue), predict(dialogue), strict=True):
        labelled |= {_name(theme): theme for theme in said.themes or () if theme.speakable}
        candidates = tuple(
            each._replace(theme=labelled.get(_name(each.theme), each.theme))
            for each in prediction.candidates
        )
        yield replace(prediction, candidates=candidates)


def _finals(dialogue: Dialogue) -> list[Utterance]:
    return [said for said in dialogue.utterances if not (said.partial or said.correction)]


def _name(theme: Theme) -> str:
    return theme.name.lower()
