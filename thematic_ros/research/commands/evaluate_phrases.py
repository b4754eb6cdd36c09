"""Cross-validate how many of the next utterance's content words the phrases foresee."""

from argparse import Namespace
from collections import defaultdict

from thematic_ros.cli.output import print_json, print_table, progress
from thematic_ros.cli.sources import load_source, require_words
from thematic_ros.offline.learning.folds import folds
from thematic_ros.offline.scoring import Estimate, estimate, paired
from thematic_ros.research.protocols.coverage import DEPTHS, OURS, Row, score_fold


def run(arguments: Namespace) -> None:
    sources = arguments.sources or ("apollo17", "scout")
    results = {source: _scores(source, arguments.folds) for source in sources}
    if arguments.format == "json":
        print_json(
            {
                source: {n: {m: e._asdict() for m, e in own.items()} for n, own in scores.items()}
                for source, scores in results.items()
            }
        )
        return
    for source, scores in results.items():
        rows = ([name, *own.values()] for name, own in scores.items())
        print_table(f"{source}, from words only", ["phrases", *scores[OURS]], rows)


def _scores(source: str, fold_count: int) -> dict[str, dict[str, Estimate]]:
    dialogues = load_source(source)
    require_words(source, dialogues)
    rows: dict[str, list[Row]] = defaultdict(list)
    with progress(f"Fitting and scoring {source}", len(dialogues)) as advance:
        for fold in folds(dialogues, fold_count):
            for name, own in score_fold(fold, advance).items():
                rows[name] += own
    scores: dict[str, dict[str, Estimate]] = {name: {} for name in rows}
    for number, depth in enumerate(DEPTHS):
        counts = {name: [(row[number], row[-1]) for row in own] for name, own in rows.items()}
        for name, own_counts in counts.items():
            scores[name][f"coverage@{depth}"] = estimate(own_counts)
            scores[name][f"ours less it, @{depth}"] = paired(counts[OURS], own_counts)
    return scores
