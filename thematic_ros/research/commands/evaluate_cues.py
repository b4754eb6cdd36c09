"""Repeat the cue phrase paper's experiment on the Minecraft corpus."""

from argparse import Namespace
from collections import Counter

from thematic_ros.clarification import CUES
from thematic_ros.cli.output import print_json, print_table, progress
from thematic_ros.errors import InputError
from thematic_ros.research.corpora.msdc import load_msdc
from thematic_ros.research.protocols.cue_experiment import (
    ALL,
    FEATURE_SETS,
    MAJORITY,
    Score,
    cross_validated,
    score,
)
from thematic_ros.research.training.cue_cases import CueCase, cases_of

VARIANTS = {"with relation labels": True, "without relation labels": False}


def run(arguments: Namespace) -> None:
    if arguments.sources and list(arguments.sources) != ["msdc"]:
        raise InputError("the cues protocol reads only msdc; leave out the sources")
    games = load_msdc()
    results: dict[str, dict[str, Score]] = {}
    for variant, use_relations in VARIANTS.items():
        cases = [case for game in games for case in cases_of(game, use_relations)]
        results[variant] = _scores(variant, cases)
    counts = Counter(case.cue for case in cases)
    if arguments.format == "json":
        records = {v: {n: s._asdict() for n, s in scores.items()} for v, scores in results.items()}
        print_json({"cases": counts, **records})
        return
    header = ["features", "error", "below the majority's", *(f"{c} recall/precision" for c in CUES)]
    for variant, scores in results.items():
        title = f"{len(cases):,} cues ({', '.join(f'{counts[c]:,} {c}' for c in CUES)}), {variant}"
        print_table(title, header, ([name, *_cells(s)] for name, s in scores.items()))


def _scores(variant: str, cases: list[CueCase]) -> dict[str, Score]:
    scores = {}
    openers = [case for case in cases if case.opens_turn]
    with progress(f"learning trees {variant}", len(FEATURE_SETS)) as advance:
        for name, features in FEATURE_SETS.items():
            scores[name] = score(cases, cross_validated(cases, features))
            advance()
        for name in (MAJORITY, ALL):
            chosen = cross_validated(openers, FEATURE_SETS[name])
            scores[f"{name}, a turn's first clause only"] = score(openers, chosen)
    return scores


def _cells(result: Score) -> list[object]:
    precision = {cue: "-" if p is None else f"{p:.2f}" for cue, p in result.precision.items()}
    classes = [f"{result.recall[cue]:.2f} / {precision[cue]}" for cue in CUES]
    return [result.error, result.reduction, *classes]
