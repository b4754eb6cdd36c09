"""Compute the exact probability of each query atom, for a model and evidence in Alchemy's files."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from thematic_ros.cli.output import plain, print_json
from thematic_ros.logic import infer_from_files


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="MODEL.mln", help="declarations and rules")
    parser.add_argument("evidence", type=Path, metavar="EVIDENCE.db", help="the known atoms")
    parser.add_argument(
        "--query", type=Path, required=True, metavar="FILE", help="the unknown atoms, one a line"
    )
    parser.add_argument("--format", choices=["text", "json"], default="text")


def run(arguments: Namespace) -> None:
    marginals = infer_from_files(arguments.model, arguments.evidence, arguments.query)
    if arguments.format == "json":
        print_json(marginals)
    else:
        for atom, probability in marginals.items():
            print(f"{plain(atom)} {probability:.6f}")
