"""Measure how often a mission built from other dialogues names a new theme before it is said."""

from argparse import Namespace

from thematic_ros.cli.options import predictor_from
from thematic_ros.cli.output import progress
from thematic_ros.cli.scores import print_scores
from thematic_ros.cli.sources import labelled_dialogues
from thematic_ros.offline.scoring import CHANGE, ECE, KNOWN_AT_3, NAMED_AT_3, TOP_1
from thematic_ros.prediction import load_model
from thematic_ros.research.protocols.studies import naming_scores


def run(arguments: Namespace) -> None:
    model = load_model(arguments.model or "default", to_learn=True)
    reader = predictor_from(arguments, model).like(max_candidates=100)
    dialogues = labelled_dialogues(arguments.sources or ["apollo17"])
    with progress("Scoring") as advance:
        scores = naming_scores(reader, dialogues, advance)
    measures, pair = [NAMED_AT_3, TOP_1, KNOWN_AT_3, CHANGE, ECE], ("mission", "no mission")
    print_scores(scores, measures, arguments.format, "cross-validated", pair)
