"""Measure how many labelled utterances it takes to adapt a model to another team."""

from argparse import Namespace

from thematic_ros.cli.options import predictor_from
from thematic_ros.cli.output import progress
from thematic_ros.cli.scores import print_scores
from thematic_ros.cli.sources import labelled_dialogues
from thematic_ros.dialogue import Dialogue
from thematic_ros.offline.learning import learn, thinned
from thematic_ros.offline.scoring import CHANGE, ECE, TOP_1
from thematic_ros.prediction import load_model
from thematic_ros.research.protocols.studies import adaptation_scores

TEAM_UTTERANCES = 8_000
FIRST_EXPERIMENT = "p1."  # of SCOUT; the later ones had other operators


def run(arguments: Namespace) -> None:
    """Without --model, start from the default rules learned on SCOUT's first experiment alone."""
    reader = predictor_from(arguments, load_model(arguments.model or "default"))
    reader = reader.like(adapt=bool(arguments.adapt))  # to measure the labels alone
    start, team = reader.model, labelled_dialogues(arguments.sources or ["scout"])
    with progress("Adapting") as advance:
        if not arguments.model:
            first = list(filter(_in_first_experiment, labelled_dialogues(["scout"])))
            start = learn(start, first, reader=reader)
            team = [dialogue for dialogue in team if not _in_first_experiment(dialogue)]
        scores = adaptation_scores(reader, start, thinned(team, TEAM_UTTERANCES), advance)
    print_scores(scores, [TOP_1, CHANGE, ECE], arguments.format, "by utterances learned from")


def _in_first_experiment(dialogue: Dialogue) -> bool:
    return dialogue.corpus == "scout" and dialogue.name.startswith(FIRST_EXPERIMENT)
