"""Count the questions that settle SCOUT's real errors, and those on Apollo's clean talk."""

from argparse import ArgumentParser, Namespace
from itertools import chain

from thematic_ros.clarification import load_settings
from thematic_ros.research.commands.evaluate_repair import other_domains, print_tables, questions
from thematic_ros.research.protocols.repair_study import RepairStudy
from thematic_ros.research.training.shipped_language_model import (
    APOLLO,
    SCOUT,
    ShippedTraining,
    shared_corpora,
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--settings", default="", metavar="FILE", help="costs of your own")
    parser.add_argument("--only", choices=(APOLLO, SCOUT), help="default: both")
    parser.add_argument("--format", choices=("table", "json"), default="table")


def run(arguments: Namespace) -> None:
    settings = load_settings(arguments.settings)
    study = RepairStudy(ShippedTraining(shared_corpora()))
    parts = {SCOUT: questions(study, settings), APOLLO: other_domains(study, settings, [APOLLO])}
    chosen = [part for name, part in parts.items() if arguments.only in (None, name)]
    print_tables(chain(*chosen), arguments.format)
