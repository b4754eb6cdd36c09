"""Time a stop to `halt` behind a backlog, against a stop on the same idle nodes."""

from argparse import ArgumentParser, Namespace
from statistics import median

from thematic_ros.cli.options import check_limits
from thematic_ros.cli.output import print_table, progress
from thematic_ros.ros.availability import require_ros
from thematic_ros.ros.processes import CLARIFIER, PREDICTOR, NodeProcess, isolate


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--backlog", type=int, default=500, help="turns sent at once before it")
    parser.add_argument("--rounds", type=int, default=15, help="stops of each kind")
    parser.add_argument("--mission", default="tunnel", help="a mission file (default: tunnel)")


def run(arguments: Namespace) -> None:
    check_limits(arguments, backlog=(1, 900), rounds=(1, 400))
    require_ros()
    from thematic_ros.research.benchmarks.stop_latency import StopBench
    from thematic_ros.ros.running import ros_session

    namespace = isolate()
    with (
        ros_session(),
        NodeProcess(PREDICTOR, namespace, mission=arguments.mission) as predictor,
        NodeProcess(CLARIFIER, namespace, mission=arguments.mission) as clarifier,
    ):
        predictor.wait_until_ready()
        clarifier.wait_until_ready()
        bench, rounds = StopBench(namespace), []
        bench.trial()
        with progress("Stopping", arguments.rounds) as advance:
            for _ in range(arguments.rounds):
                behind = bench.trial(arguments.backlog)
                rounds.append((bench.trial(), behind, bench.trial(new_theme=True)))
                advance()
    names = ("Idle", f"Behind {arguments.backlog} turns", "Behind an add_theme")
    times = [[1000 * each for each in kind] for kind in zip(*rounds, strict=True)]
    rows = [
        [name, *(f"{x:.1f}" for x in (median(own), max(own), median(own) / median(times[0])))]
        for name, own in zip(names, times, strict=True)
    ]
    print_table("A stop to halt, over DDS", ("Stop", "Median ms", "Worst ms", "Ratio"), rows)
