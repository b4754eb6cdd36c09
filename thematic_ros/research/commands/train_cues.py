"""Learn the cue phrase tree from the Minecraft corpus, without its relation labels."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from thematic_ros.clarification import CHANGEOVER, CONJUNCTIVE, ORDINAL, SHIPPED, tree_lines
from thematic_ros.cli.output import note
from thematic_ros.files import write_atomically
from thematic_ros.research.corpora.msdc import load_msdc
from thematic_ros.research.training.cue_cases import cases_of
from thematic_ros.research.training.cue_tree import learn_tree

HEADER = """\
# Chooses the class of a step's cue phrase; docs/learning.md describes the features.
# A leaf counts the training cases that end there, and the commonest class that fits is said.
# Written by `thematic train cues` from {cases:,} cues in the Minecraft Structured Dialogue Corpus
# (Thompson, Hunter and Asher 2024).
format: 1
# Typed chat has few ordinals. These multiply the counts, to give the classes the shares that they
# have in the paper's spoken instructions.
weights: {{{weights}}}"""
SPOKEN_COUNTS = {CHANGEOVER: 168, CONJUNCTIVE: 300, ORDINAL: 77}  # the paper's section 4.3


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, default=SHIPPED, help="default: the shipped")


def run(arguments: Namespace) -> None:
    cases = [case for game in load_msdc() for case in cases_of(game, use_relations=False)]
    typed, scale = Counter(case.cue for case in cases), len(cases) / sum(SPOKEN_COUNTS.values())
    weights = ", ".join(
        f"{c}: {n * scale / max(typed[c], 1):.2f}" for c, n in SPOKEN_COUNTS.items()
    )
    lines = [HEADER.format(cases=len(cases), weights=weights), *tree_lines(learn_tree(cases)), ""]
    write_atomically(arguments.output, "\n".join(lines))
    note(f"wrote {arguments.output}")
