"""Repeat chapter 5 of the thesis."""

from argparse import Namespace
from itertools import product
from statistics import mean

from thematic_ros.cli.options import predictor_from
from thematic_ros.cli.output import print_json, print_table, progress
from thematic_ros.cli.sources import labelled_dialogues
from thematic_ros.dialogue import CHANGES
from thematic_ros.prediction import load_model
from thematic_ros.research.protocols import thesis_protocol as protocol
from thematic_ros.research.protocols.thesis_protocol import (
    HISTORIES,
    INFORMED,
    LARGE,
    RANDOM,
    SMALL,
)

SYSTEMS = (SMALL, LARGE, INFORMED, RANDOM)
FIGURES = ("precision", "recall")


def run(arguments: Namespace) -> None:
    dialogues = labelled_dialogues(arguments.sources or ["apollo17:station1", "apollo17:station2"])
    reader = predictor_from(arguments, load_model(arguments.model or "thesis", to_learn=True))
    with progress("Learning and scoring", len(HISTORIES) * len(protocol.FOLDS)) as advance:
        runs = protocol.thesis_runs(reader, dialogues, advance)
    scores = {
        system: {
            history: protocol.means([r for r in runs if (r.system, r.history) == (system, history)])
            for history in HISTORIES
        }
        for system in SYSTEMS
    }
    recalls = {
        system: {
            change: mean(found)
            for change in CHANGES
            if (found := [r.recall_by_change[change] for r in own if change in r.recall_by_change])
        }
        for system in SYSTEMS
        if (own := [r for r in runs if r.system == system])
    }
    pairs = [(LARGE, SMALL), *product((SMALL, LARGE), (INFORMED, RANDOM))]
    tests = {
        f"{ours} against {theirs}": {f: protocol.wilcoxon_p(runs, ours, theirs, f) for f in FIGURES}
        for ours, theirs in pairs
    }
    if arguments.format == "json":
        print_json({"scores": scores, "recall_by_change": recalls, "wilcoxon_p": tests})
        return
    print_table(
        "Means over five folds",
        ["history", "", *SYSTEMS],
        (
            [history, figure, *(f"{scores[system][history][figure]:.3f}" for system in SYSTEMS)]
            for history, figure in product(HISTORIES, (*FIGURES, "F1"))
        ),
    )
    print_table(
        "Recall by change, over folds and histories",
        ["", *CHANGES],
        (
            [s, *(f"{own[c]:.3f}" if c in own else "" for c in CHANGES)]
            for s, own in recalls.items()
        ),
    )
    print_table(
        "Wilcoxon signed-rank test, two-sided p",
        ["", *FIGURES],
        ([pair, *(f"{p:.2g}" for p in own.values())] for pair, own in tests.items()),
    )
