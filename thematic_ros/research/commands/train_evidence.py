"""Learn from DSTC2 how a recogniser's confidence and n-best list bear on the readings."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from thematic_ros.cli.output import note, progress
from thematic_ros.repair import SHIPPED_EVIDENCE, write_evidence
from thematic_ros.research.corpora.dstc2 import load_dstc2
from thematic_ros.research.training.shipped_evidence import EvidenceTraining


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, default=SHIPPED_EVIDENCE, metavar="FILE")


def run(arguments: Namespace) -> None:
    calls = load_dstc2()
    with progress("Learning from DSTC2"):
        weights = EvidenceTraining(calls).weights()
    write_evidence(arguments.output, weights)
    note(f"wrote {arguments.output}")
