"""Fit the default model's rules about the next command to orders that are labelled with theirs."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from thematic_ros.cli.output import note, progress
from thematic_ros.dialogue import load_mission
from thematic_ros.errors import InputError
from thematic_ros.offline.sources import read_labelled_orders
from thematic_ros.prediction import load_model, save_model
from thematic_ros.research.training.command_rules import CommandExamples


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", type=Path, help="a JSON Lines file with `orders`, or a folder")
    parser.add_argument("--mission", required=True, metavar="FILE", help="with the commands")
    parser.add_argument("--model", default="default", help="whose other weights stay as they are")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="MODEL.yaml")


def run(arguments: Namespace) -> None:
    mission = load_mission(arguments.mission)
    dialogues = read_labelled_orders(arguments.source, mission)
    orders = sum(bool(turn.commands) for turns in dialogues.values() for turn in turns)
    if not (mission.commands and orders):
        raise InputError("nothing to learn from: it takes a mission with 'commands', and 'orders'")
    with progress("Fitting the rules"):
        model = CommandExamples(load_model(arguments.model), mission, dialogues).fit(
            list(dialogues)
        )
    save_model(model, arguments.output)
    note(f"Wrote {arguments.output}, from {orders:,} labelled orders.")
