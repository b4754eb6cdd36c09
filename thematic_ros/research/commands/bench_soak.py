"""Run the launched pair and a primer through a long mission with faults. Linux only."""

import tempfile
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Mapping
from contextlib import ExitStack
from typing import TYPE_CHECKING

from thematic_ros.cli.options import check_limits
from thematic_ros.cli.output import note, print_table, progress
from thematic_ros.ros.availability import require_ros
from thematic_ros.ros.processes import ECHO, PAIR, PRIMER, NodeProcess, isolate

if TYPE_CHECKING:
    from thematic_ros.research.benchmarks.soak import SoakBench

BOTH = "predictor and clarifier"
STAGES = 4
STEP_SECONDS = 5
STEP_FACTOR = 1.25
KEEPING_UP = 0.95
BURST_TURNS = 5_000
SETTLE_SECONDS = 6.0  # lets the pause timers and the last snapshot pass


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--turns", type=int, default=100_000, help="default: 100,000")
    parser.add_argument("--rate", type=float, default=60.0, help="turns a second (default: 60)")
    parser.add_argument("--idle-seconds", type=float, default=20.0, help="for the idle CPU")
    parser.add_argument(
        "--repair", action=BooleanOptionalAction, default=True, help="the clarifier's"
    )
    parser.add_argument("--no-saturation", action="store_true", help="skip the overload test")


def run(arguments: Namespace) -> int:
    """The exit status is 1 if, at the steady rate, anything was lost, unanswered or an error."""
    check_limits(
        arguments, turns=(STAGES, 100_000_000), rate=(1, 100_000), idle_seconds=(0.1, 3600)
    )
    require_ros()
    from thematic_ros.research.benchmarks.soak import SoakBench
    from thematic_ros.ros.running import ros_session

    namespace = isolate()
    with ros_session(), tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        state = f"{folder}/state.json"
        nodes = {
            BOTH: NodeProcess(
                PAIR, namespace, mission="tunnel", state_file=state, repair=arguments.repair
            ),
            "theme_primer": NodeProcess(PRIMER, namespace),
            "bare rclpy node": NodeProcess(ECHO, f"{namespace}/bare"),
            "bare, with diagnostics": NodeProcess(ECHO, f"{namespace}/reports", diagnostics=True),
        }
        for node in nodes.values():
            running.enter_context(node)
        for node in nodes.values():
            node.wait_until_ready()
        bench = SoakBench(namespace)
        sound = _soak(bench, nodes, arguments)
        if not arguments.no_saturation:
            _saturate(bench, nodes, arguments.rate)
    return 0 if sound else 1


def _soak(bench: "SoakBench", nodes: Mapping[str, NodeProcess], arguments: Namespace) -> bool:
    from thematic_ros.research.benchmarks.soak import cpu_seconds, megabytes

    pids = [node.pid for node in nodes.values()]
    runs, memory, cpu = [], [], [cpu_seconds(pids)]
    with progress(f"{arguments.turns:,} turns", arguments.turns) as advance:
        for stage in range(STAGES):
            runs.append(bench.run((arguments.turns + stage) // STAGES, arguments.rate, advance))
            for node in nodes.values():
                node.require_running()
            memory.append([megabytes(pid) for pid in pids])
    cpu.append(cpu_seconds(pids))
    note("idling...")
    bench.rest(SETTLE_SECONDS)
    reports = bench.reports()
    cpu.append(cpu_seconds(pids))
    bench.rest(arguments.idle_seconds)
    cpu.append(cpu_seconds(pids))

    lost = {BOTH: bench.lost("theme_clarifier"), "theme_primer": bench.lost("theme_primer")}
    unanswered = sum(run.unanswered for run in runs)
    errors = {name: int(each.get("dropped: internal error", 0)) for name, each in reports.items()}
    errors[BOTH] = errors["theme_predictor"] + errors["theme_clarifier"]
    rows = [
        [
            name,
            lost.get(name, ""),
            errors.get(name, ""),
            " ".join(f"{stage[n]:.1f}" for stage in memory),
            f"{megabytes(pids[n], 'VmHWM'):.1f}",
            f"{1000 * (cpu[1][n] - cpu[0][n]) / arguments.turns:.2f}" if name in lost else "",
            f"{(cpu[3][n] - cpu[2][n]) / arguments.idle_seconds:.2%}",
        ]
        for n, name in enumerate(nodes)
    ]
    print_table(
        f"{arguments.turns:,} turns offered at {arguments.rate:g} a second; {unanswered:,} "
        f"unanswered, the rest at {min(run.rate for run in runs):.0f} or more, the slowest in "
        f"{max(run.worst_delay for run in runs):.2f} s",
        ("Node", "Lost", "Errors", "MB after each quarter", "Peak MB", "CPU ms a turn", "Idle CPU"),
        rows,
    )
    unaccounted = [bench.unaccounted(name) for name in ("theme_predictor", "theme_clarifier")]
    print(
        f"{bench.understood:,} Understood messages came. Finals neither heard nor counted as "
        f"dropped: {unaccounted[0]:,} in the predictor, {unaccounted[1]:,} in the clarifier."
    )
    return not (unanswered or any((*lost.values(), *errors.values(), *unaccounted)))


def _saturate(bench: "SoakBench", nodes: Mapping[str, NodeProcess], steady: float) -> None:
    from thematic_ros.research.benchmarks.soak import megabytes

    note("raising the rate until the nodes fall behind...")
    runs, rate, keeps_up = [], steady, True
    while keeps_up:
        rate *= STEP_FACTOR
        step = bench.run(round(rate * STEP_SECONDS), rate)
        runs.append((f"{rate:.0f}", step))
        keeps_up = step.rate >= KEEPING_UP * rate
    runs.append(("a burst", bench.run(BURST_TURNS, float("inf"))))
    runs.append((f"{steady:g} again", bench.run(round(steady * STEP_SECONDS), steady)))
    for node in nodes.values():
        node.require_running()
    peak = max(megabytes(node.pid, "VmHWM") for node in nodes.values())
    print_table(
        f"Overload; the largest node peaked at {peak:.1f} MB",
        ("Offered a second", "Turns", "Answered a second", "Unanswered", "Lost", "Slowest s"),
        (
            [name, r.sent, f"{r.rate:.0f}", r.unanswered, r.lost, f"{r.worst_delay:.2f}"]
            for name, r in runs
        ),
    )
