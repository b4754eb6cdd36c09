"""What every node of this package does: parameters, guarded callbacks and diagnostics."""

import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.qos import QoSPolicyKind, QoSProfile
from rclpy.serialization import deserialize_message
from rclpy.subscription import Subscription
from rclpy.timer import Timer
from std_srvs.srv import Trigger

from thematic_ros.dialogue import Utterance
from thematic_ros.errors import InputError, shown
from thematic_ros.ros import distro, qos
from thematic_ros.ros.clock_watch import ClockWatch
from thematic_ros.ros.discovery import explain_silence
from thematic_ros.ros.inbox import MAX_WAITING, Inbox
from thematic_ros.ros.parameters import NodeParameters, Setting
from thematic_ros.ros.predictor_parameters import PREDICTOR_SETTINGS
from thematic_ros.ros.traffic import Traffic

MAX_MESSAGE_BYTES = 16_000_000
MAX_WARNINGS = 200
WARNING_SECONDS = 60.0  # how long a warning stays in the diagnostics

RELIABILITY = Setting(
    "input_reliability",
    "reliable",
    "The QoS of the inputs. best_effort hears every publisher, but may lose messages.",
    choices=("reliable", "best_effort"),
    live=False,
)
COMMON_SETTINGS = (
    RELIABILITY,
    Setting(
        "quiet_seconds",
        10.0,
        "If nothing has arrived by then, say what was found instead. 0: never.",
        limits=(0, 86_400),
    ),
)


class BaseNode(distro.PortableNode):
    """Publishes /diagnostics each second. Subclasses subscribe and set timers through it."""

    # For a type that the node could listen to, the setting that connects it.
    connection_advice: Mapping[str, str] = {}
    # Whether an input may wait a few hundredths of a second, when many come, to spare the CPU.
    batches_inputs = False
    explains_silence = True

    def __init__(
        self,
        name: str,
        settings: Iterable[Setting] = (),
        *,
        inbox: Inbox | None = None,
        **options: Any,
    ) -> None:
        """Nodes that share an `inbox` take their messages in one order."""
        super().__init__(name, **options)
        self.dropped: Counter[str] = Counter()  # by reason
        self.traffic = Traffic()
        self.inbox = inbox or self._make_inbox()
        self.steady_clock = distro.steady_clock()
        self._clock_watch = ClockWatch()
        self._inputs: dict[str, str] = {}
        self._warnings: dict[str, tuple[str, float]] = {}
        self._silence_explained = ""
        self.settings = NodeParameters(
            self, (*settings, *COMMON_SETTINGS), self.apply_settings, PREDICTOR_SETTINGS
        )
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self.every(1.0, self._publish_diagnostics)

    def apply_settings(self, changes: Mapping[str, Any]) -> None:
        """Take up a live change before `settings` shows it, or refuse it with an InputError."""

    def status_values(self) -> Mapping[str, object]:
        """Return what this node adds to its diagnostics."""
        return {}

    def status_problems(self) -> Iterable[str]:
        """Return what is wrong at present; any makes the diagnostics a warning."""
        return ()

    def screen(self, utterance: Utterance, arrival: float, number: int) -> bool:
        """Say whether speech is urgent. A `WatchedInbox` calls it from a thread of its own."""
        return False

    def close(self) -> None:
        """Finish before the process ends."""

    def destroy_node(self) -> None:
        self.inbox.close()
        super().destroy_node()

    def _make_inbox(self) -> Inbox:
        return Inbox(self, batches=self.batches_inputs)

    @property
    def uses_simulated_time(self) -> bool:
        return bool(self.get_parameter("use_sim_time").value)

    def now(self) -> float:
        """Return ROS time in seconds: 0 under simulated time, until /clock is first heard."""
        return float(self.get_clock().now().nanoseconds / 1e9)

    def arrival(self) -> float:
        """Return the ROS time at which the message in hand was received, or else the present."""
        return self.inbox.arrival or self.now()

    def subscribe(
        self,
        message_type: Any,
        topic: str,
        callback: Callable[[Any], object],
        profile: QoSProfile | None = None,
        *,
        is_aside: bool = False,
        raw: bool = False,
        speech: Callable[[Any, float], Utterance] | None = None,
    ) -> "Subscription[Any]":
        """Subscribe, guarded and counted. With no profile, `input_reliability` decides.

        A topic that `is_aside` carries no speech, so its messages must not hide a silent input.
        If `raw`, the callback gets the serialised bytes. `speech` reads a message, with its
        arrival, for `screen`.
        """
        name = self.resolve_topic_name(topic)
        if name in self._inputs:
            raise InputError(f"{name} is given for two inputs; each needs a topic of its own")
        profile = profile or qos.for_inputs(self.settings[RELIABILITY.name])

        @self.guarded
        def deliver(data: bytes) -> None:
            if len(data) > MAX_MESSAGE_BYTES:
                self.drop("too large", f"{name}: dropped a message of {len(data):,} bytes")
            else:
                callback(data if raw else deserialize_message(data, message_type))

        def take(data: bytes, received: float) -> None:
            deliver(data)
            self.traffic.received[name] += 1
            if not is_aside:
                self.traffic.record(max(0.0, time.time() - received))

        def screen(data: bytes, arrival: float, number: int) -> bool:
            try:
                if speech and len(data) <= MAX_MESSAGE_BYTES:
                    heard = speech(deserialize_message(data, message_type), arrival)
                    return self.screen(heard, arrival, number)
            except Exception:  # the delivery meets the same fault, and reports it
                pass
            return False

        events = distro.on_incompatible_qos(
            lambda event: self._on_incompatible(name, event.last_policy_kind)
        )
        self._inputs[name] = type_name(message_type)
        if speech:
            self.inbox.screens[take] = screen
        return self.inbox.subscribe(self, message_type, topic, take, profile, events)

    def unsubscribe(self, subscription: "Subscription[Any]") -> None:
        self._inputs.pop(subscription.topic_name, None)
        self.traffic.received.pop(subscription.topic_name, None)
        self.inbox.unsubscribe(subscription)

    def serve(self, name: str, action: Callable[[], str]) -> None:
        """Offer a Trigger service. The action says what it did, or refuses by InputError."""

        @self.guarded
        def attempt(response: Any) -> None:
            try:
                response.message, response.success = action(), True
                self.get_logger().info(response.message)
            except InputError as error:
                response.message = str(error)
                self.get_logger().warning(f"refused, and nothing has changed: {error}")

        def answer(_: Any, response: Any) -> Any:
            attempt(response)
            return response

        self.create_service(Trigger, name, answer)

    def every(self, seconds: float, callback: Callable[[], object]) -> Timer:
        """Call back, guarded, on the steady clock."""
        return self.create_timer(seconds, self.guarded(callback), clock=self.steady_clock)

    def guarded(self, callback: Callable[..., object]) -> Callable[..., None]:
        """Wrap a callback so that its failure is counted and logged, and the node goes on."""

        def call(*arguments: object) -> None:
            try:
                callback(*arguments)
            except Exception as error:
                if self.context.ok():  # else it was a publish that the shutdown cut short
                    where = traceback.extract_tb(error.__traceback__)[-1]
                    self.dropped["internal error"] += 1
                    self.warn_once(
                        f"{where.filename}:{where.lineno}",
                        f"internal error, and the node goes on: {shown(error, 200)} "
                        f"in {where.name} ({where.filename}:{where.lineno})",
                    )

        return call

    def drop(self, reason: str, warning: str) -> None:
        """Count a message that was left out, and log the first of each reason."""
        self.dropped[reason] += 1
        self.warn_once(reason, warning)

    def warn_once(self, key: str, text: str) -> None:
        """Log the first warning of a kind. Each one shows in the diagnostics for a minute."""
        if key not in self._warnings:
            if len(self._warnings) >= MAX_WARNINGS:
                return
            self.get_logger().warning(text)
        self._warnings[key] = text, time.monotonic()

    def _on_incompatible(self, topic: str, policy: Any) -> None:
        if policy == QoSPolicyKind.RELIABILITY:
            cause = "reliability is best effort; set input_reliability:=best_effort on this node"
        elif policy == QoSPolicyKind.DURABILITY:
            cause = "durability is volatile; make that publisher transient local"
        else:
            cause = f"{QoSPolicyKind(policy).name.lower()} differs; give it the default QoS"
        self.warn_once(f"qos {topic}", f"cannot hear a publisher on {topic}, whose QoS {cause}")

    def _silence(self) -> list[str]:
        patience = self.settings["quiet_seconds"] * self.explains_silence
        if self.traffic.total or not (self._inputs and 0 < patience < self.traffic.quiet_seconds):
            return []
        explanation = explain_silence(self, self._inputs, self.connection_advice)
        if explanation != self._silence_explained:
            self._silence_explained = explanation
            self.get_logger().warning(explanation)
        return [explanation]

    def _publish_diagnostics(self) -> None:
        values = self.traffic.report() | dict(self.status_values())
        if self.inbox.lost:
            self.dropped["lost in DDS"] = self.inbox.lost
        values |= {f"dropped: {reason}": count for reason, count in self.dropped.items()}
        if self.traffic.is_behind:
            self.warn_once(
                "behind",
                "falling behind: messages wait over a second, and past "
                f"{MAX_WAITING:,} waiting some are lost",
            )
        for fault in self._clock_watch.faults(self.now(), time.monotonic()):
            self.warn_once(*fault)
        since = time.monotonic() - WARNING_SECONDS
        recent = [text for text, when in self._warnings.values() if when > since]
        problems = [*self._silence(), *self.status_problems(), *recent]
        name = self.get_fully_qualified_name()
        status = DiagnosticStatus(
            level=DiagnosticStatus.WARN if problems else DiagnosticStatus.OK,
            name=name.lstrip("/"),
            message=" | ".join(problems) or "OK",
            hardware_id=name,
            values=[KeyValue(key=key, value=str(value)) for key, value in values.items()],
        )
        report = DiagnosticArray(status=[status])
        report.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(report)


def type_name(message_type: Any) -> str:
    package = message_type.__module__.partition(".")[0]
    return f"{package}/msg/{message_type.__name__}"
