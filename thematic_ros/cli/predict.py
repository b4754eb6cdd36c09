"""Predict the next theme after each utterance of a dialogue, without ROS."""

import json
from argparse import ArgumentParser, Namespace

from thematic_ros.cli.options import add_predictor_options, note_repairs, predictor_from
from thematic_ros.cli.output import likeliest_options, plain, theme_label
from thematic_ros.cli.sources import SOURCE_HELP, load_source, require_words
from thematic_ros.dialogue import Prediction
from thematic_ros.offline.predicting import predict_dialogue
from thematic_ros.prediction import record_of

SHOWN = 4


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", help=SOURCE_HELP)
    add_predictor_options(parser)
    parser.add_argument("--format", choices=["text", "jsonl"], default="text")


def run(arguments: Namespace) -> None:
    predictor, dialogues = predictor_from(arguments), load_source(arguments.source)
    if arguments.text_only:
        require_words(arguments.source, dialogues)
    for dialogue in dialogues:
        if arguments.format == "text" and len(dialogues) > 1:
            print(f"== {plain(dialogue.name)}")
        for prediction in predict_dialogue(
            predictor, dialogue, text_only=arguments.text_only, next_speaker=arguments.next_speaker
        ):
            as_text = arguments.format == "text"
            print(_text(prediction) if as_text else json.dumps(record_of(prediction)))
        predictor.reset()
    note_repairs(predictor)


def _text(prediction: Prediction) -> str:
    heard = prediction.heard
    to = f" to {heard.to}" if heard.to else ""
    said = plain(f"{heard.id} {heard.speaker}{to}: {heard.text}")
    if prediction.ignored:
        return f"{said}\n    ignored: {prediction.ignored}"
    about = ", ".join(map(theme_label, heard.themes or ())) or "nothing"
    acts = f" ({plain(', '.join(heard.acts))})" if heard.acts else ""
    options = likeliest_options(prediction, SHOWN)
    coming = ", ".join(f"{label} {chance:.0%}" for chance, label in options)
    pause = ", then a pause" if prediction.paused else ""
    return f"{said}\n    about: {about}{acts}{pause}\n    next:  {coming}"
