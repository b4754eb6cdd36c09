"""Drives the launched pair and a primer at a steady rate, and reads what they use from /proc."""

import time
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from diagnostic_msgs.msg import DiagnosticArray
from rclpy.serialization import deserialize_message

import thematic_ros.msg as msg
from thematic_ros.research.benchmarks.soak_traffic import soak_messages
from thematic_ros.ros import qos
from thematic_ros.ros.client_node import ClientNode
from thematic_ros.ros.inbox import Inbox
from thematic_ros.screening import screen as screening

REPORT_SECONDS = 10.0  # even a busy node reports in so long
TURNS_A_SPIN = 20  # spinning for each answer would take the nodes' CPU
_DROPPED_FINALS = (*screening.REASONS, "too large")


class SoakRun(NamedTuple):
    sent: int
    unanswered: int
    lost: int  # messages that the pair never received
    rate: float  # answers a second, from the first turn sent to the last answer
    worst_delay: float


class SoakBench:
    def __init__(self, namespace: str) -> None:
        self._node = node = ClientNode("thematic_bench", namespace)
        self._namespace = namespace
        self._turns = soak_messages()
        self._sent = 0  # messages, faulty ones included
        self._finals = 0
        self._pending: dict[str, float] = {}  # when each unanswered turn was sent
        # Of two stops that arrive together the later goes first, so a copy may stand for its turn.
        self._copies: dict[str, str] = {}
        self._answered_at = self._worst_delay = 0.0
        self._reports: dict[str, dict[str, str]] = {}
        self._awaited: set[str] = set()  # the nodes whose next report is waited for
        self._publisher = node.create_publisher(msg.Utterance, "utterance", qos.STREAM)
        inbox = Inbox(node)
        answers = inbox.subscribe(
            node, msg.ThemePrediction, "theme_prediction", self._on_prediction, qos.STREAM, None
        )
        self.understood = 0
        orders = inbox.subscribe(node, msg.Understood, "understood", self._count, qos.STREAM, None)
        node.create_subscription(DiagnosticArray, "/diagnostics", self._on_report, 10)
        node.discover(
            answers.get_publisher_count,
            orders.get_publisher_count,
            self._publisher.get_subscription_count,
            lambda: len(self._reports) >= 3,
            # Having found us, the primer may not yet have found the predictor.
            lambda: int(self._reports["theme_predictor"]["subscribers"]) >= 2,
        )

    def run(self, turns: int, rate: float, advance: Callable[[], None] = lambda: None) -> SoakRun:
        """Send turns on schedule, whether or not the answers keep up."""
        self._pending, self._copies, self._worst_delay = {}, {}, 0.0
        lost_before = self.lost("theme_clarifier")
        began = time.time()  # the clock on which DDS stamps what it receives
        for number, messages in enumerate(islice(self._turns, turns)):
            time.sleep(max(0, began + number / rate - time.time()))
            self._pending[messages[0].id] = time.time()
            for odd in messages[1:]:
                if odd.text == messages[0].text and not (odd.correction or odd.partial):
                    self._copies[odd.id] = messages[0].id
            for message in messages:
                self._publisher.publish(message)
            self._sent += len(messages)
            self._finals += sum(not (each.partial or each.correction) for each in messages)
            advance()
            if number % TURNS_A_SPIN == 0:
                self._node.spin_once()
        ended = time.time()
        self.reports()
        unanswered, seconds = len(self._pending), max(ended, self._answered_at) - began
        lost = self.lost("theme_clarifier") - lost_before
        return SoakRun(turns, unanswered, lost, (turns - unanswered) / seconds, self._worst_delay)

    def reports(self) -> Mapping[str, Mapping[str, str]]:
        """Return each node's diagnostics by its name, once all have stopped receiving."""
        before, now = None, self._next_counts()
        while before != now:
            before, now = now, self._next_counts()
        return self._reports

    def _next_counts(self) -> list[int]:
        self._node.rest(0.1)  # takes up the reports that were already waiting
        self._awaited = set(self._reports)
        self._node.wait_until(lambda: not self._awaited, REPORT_SECONDS)
        return [self._received(name) for name in self._reports]

    def lost(self, name: str) -> int:
        """Return how many messages were published to a node and not received, as last reported."""
        utterances = self._sent + int(self._reports["theme_clarifier"]["corrections"])
        predictions = int(self._reports["theme_predictor"]["predictions"])
        return (predictions if name == "theme_primer" else utterances) - self._received(name)

    def unaccounted(self, name: str) -> int:
        """Return how many finals a node neither heard nor counted as dropped, as last reported."""
        report = self._reports[name]
        dropped = sum(int(report.get(f"dropped: {reason}", 0)) for reason in _DROPPED_FINALS)
        if name == "theme_predictor":
            return self._finals - dropped - int(report["finals heard"])
        settled_otherwise = (
            int(report[key]) for key in ("answers", "robot turns", "open questions")
        )
        outcomes = self.understood - int(report["calls passed on alone"])
        return self._finals - dropped - outcomes - sum(settled_otherwise)

    def _count(self, data: bytes, received: float) -> None:
        self.understood += 1

    def _received(self, name: str) -> int:
        return sum(int(n) for key, n in self._reports[name].items() if key.startswith("received "))

    def rest(self, seconds: float) -> None:
        self._node.rest(seconds)

    def _on_prediction(self, data: bytes, received: float) -> None:
        prediction = deserialize_message(data, msg.ThemePrediction)
        turn = self._copies.get(prediction.heard.id, prediction.heard.id)
        if prediction.revision == 0 and (sent := self._pending.pop(turn, None)):
            self._answered_at = received
            self._worst_delay = max(self._worst_delay, received - sent)

    def _on_report(self, report: Any) -> None:
        for status in report.status:
            namespace, _, name = status.hardware_id.rpartition("/")
            if namespace == self._namespace:
                self._reports[name] = {value.key: value.value for value in status.values}
                self._awaited.discard(name)


def megabytes(pid: int, measure: str = "VmRSS") -> float:
    """Return a process's resident memory now or, for VmHWM, at its peak."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(measure)) * 1024 / 1e6


def cpu_seconds(pids: Iterable[int]) -> list[float]:
    """Read each process's CPU clock, which is far finer than the ticks in /proc."""
    return [time.clock_gettime((~pid << 3) | 2) for pid in pids]  # as clock_getcpuclockid(3)
