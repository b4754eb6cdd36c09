"""Learn which words come next from Apollo 17, SCOUT and MultiCAT, and write the weights.

It runs the shipped understanding and default model, so rebuild those first.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from thematic_ros.cli.options import require_words
from thematic_ros.cli.output import note, progress
from thematic_ros.files import write_atomically
from thematic_ros.offline.learning.folds import FOLDS
from thematic_ros.offline.sources.source import load_source
from thematic_ros.predictor import Predictor
from thematic_ros.priming.weights import SHIPPED, to_json
from thematic_ros.research.training.phrase_weights import CORPORA, fitted, lessons_from


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, default=SHIPPED, metavar="FILE", help="default: the shipped weights"
    )


def run(arguments: Namespace) -> None:
    dialogues = []
    for name in CORPORA:
        require_words(name, corpus := load_source(name))
        dialogues += corpus
    with progress("Reading the dialogues", FOLDS * len(CORPORA)) as advance:
        lessons = lessons_from(dialogues, Predictor(max_phrases=0), advance=advance)
    write_atomically(arguments.out, to_json(fitted(lessons, dialogues)))
    note(f"wrote {arguments.out}")
