"""Measure what adapting while listening gains, from labels and from words."""

from argparse import Namespace

from thematic_ros.cli.options import predictor_from
from thematic_ros.cli.output import note, progress
from thematic_ros.cli.scores import print_scores
from thematic_ros.cli.sources import labelled_dialogues
from thematic_ros.offline.scoring import CHANGE, ECE, RIGHT_WHEN_SURE, SURE, TOP_1
from thematic_ros.prediction import load_model
from thematic_ros.research.protocols.recalibration import main_themes_found, recalibration_scores

INVENTED = "collapse"


def run(arguments: Namespace) -> None:
    reader = predictor_from(arguments, load_model(arguments.model or "default"))
    if not (arguments.sources or arguments.mission):
        reader = reader.like(mission=INVENTED)
    dialogues = labelled_dialogues(arguments.sources or [INVENTED])
    with progress("Listening"):
        scores = recalibration_scores(reader, dialogues)
        found, turns = main_themes_found(reader, dialogues)
    if turns:
        note(f"From words, the first labelled theme is found by name in {found} of {turns} turns.")
    measures = [TOP_1, CHANGE, ECE, SURE, RIGHT_WHEN_SURE]
    print_scores(scores, measures, arguments.format, "as it is")
