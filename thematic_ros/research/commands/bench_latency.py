"""Time an utterance to its prediction, and to `understood`, against a node that answers at once."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

import numpy as np

from thematic_ros.cli.options import check_limits
from thematic_ros.cli.output import note, print_table, progress
from thematic_ros.cli.sources import SOURCE_HELP, load_source
from thematic_ros.ros.availability import require_ros
from thematic_ros.ros.processes import ECHO, PAIR, PREDICTOR, NodeProcess, isolate

MAX_UTTERANCES = 1_000
RESAMPLES = 1_000
HEADER = ("From", "Turns", "Bytes", "Median ms", "99% ms", "Echo ms", "Ratio", "95% interval")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", nargs="?", default="tunnel", help=SOURCE_HELP)
    parser.add_argument("--model", default="default", help="a model file, default or thesis")
    parser.add_argument("--mission", help="a mission file (default: tunnel, for that dialogue)")
    parser.add_argument("--rounds", type=int, default=5, help="passes over the dialogue")


def run(arguments: Namespace) -> None:
    check_limits(arguments, rounds=(1, 1_000))
    require_ros()
    from thematic_ros.research.benchmarks.latency import LatencyBench
    from thematic_ros.ros.running import ros_session

    spoken = load_source(arguments.source)[0].utterances
    finals = [u for u in spoken if not (u.partial or u.correction)][:MAX_UTTERANCES]
    words = [replace(u, acts=None, themes=None) for u in finals if u.text]
    mission = arguments.mission
    if mission is None:
        mission = "tunnel" if arguments.source == "tunnel" else ""
    root = isolate()
    alone, paired, peer = (f"{root}/{name}" for name in ("predictor", "pair", "echo"))
    rows = []
    with (
        ros_session(),
        NodeProcess(PREDICTOR, alone, model=arguments.model, mission=mission) as predictor,
        NodeProcess(PAIR, paired, model=arguments.model, mission=mission) as pair,
        NodeProcess(ECHO, peer) as echo,
    ):
        for process in (predictor, pair, echo):
            process.wait_until_ready()
        bench = LatencyBench(peer)
        predicting = bench.caller(alone)
        conditions = {
            "labels to prediction": (predicting, [u for u in finals if u.themes]),
            "words to prediction": (predicting, words),
            "words to understood": (bench.caller(paired, to_understood=True), words),
        }
        for name, (caller, utterances) in conditions.items():
            if not utterances:
                note(f"{arguments.source} cannot be timed from {name}: it lacks them")
                continue
            with progress(name, arguments.rounds) as advance:
                trips = bench.measure(caller, utterances, arguments.rounds, advance)
            times = _summary(trips.ours, trips.echo)
            rows.append([name, len(trips.echo), trips.message_bytes, *times])
    print_table(f"Round trip over DDS: {arguments.source}, model {arguments.model}", HEADER, rows)


def _summary(node: list[float], echo: list[float]) -> list[str]:
    ours, peer = 1000 * np.array(node), 1000 * np.array(echo)
    draws = np.random.default_rng(0).integers(len(ours), size=(RESAMPLES, len(ours)))
    ratios = np.median(ours[draws], axis=1) / np.median(peer[draws], axis=1)
    low, high = np.percentile(ratios, [2.5, 97.5])
    figures = np.median(ours), np.percentile(ours, 99), np.median(peer)
    ratio = figures[0] / figures[2]
    return [*(f"{figure:.2f}" for figure in (*figures, ratio)), f"{low:.2f} to {high:.2f}"]
