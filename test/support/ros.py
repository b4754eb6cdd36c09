"""Real nodes as processes, and a probe that talks to them over DDS on this machine only.

    with Graph() as graph:
        node = graph.start("node", model="thesis")
        predictions = graph.listen(ThemePrediction, "theme_prediction")
        graph.publisher(Utterance, "utterance").publish(Utterance(text="check the valve"))
        graph.until(lambda: predictions)

Importing this module skips the test module where ROS is not installed.
"""
# ruff: noqa: E402

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

rclpy = pytest.importorskip("rclpy", reason="ROS is not installed")

from diagnostic_msgs.msg import DiagnosticArray
from rcl_interfaces.srv import GetParameters, SetParameters
from rclpy.executors import SingleThreadedExecutor
from rclpy.parameter import Parameter, parameter_value_to_python

from thematic_ros import Theme, Utterance, msg
from thematic_ros.ros import qos
from thematic_ros.ros.conversions import prediction_from_message, utterance_to_message

TIMEOUT = int(os.environ.get("ROS_TEST_TIMEOUT", "120"))  # lower it to see a failure sooner
STOP_SECONDS = 3  # after which a process that ignores SIGTERM is killed
THEMATIC = str(Path(sys.executable).with_name("thematic"))

# One domain for each test worker. Graphs that share one still differ in their namespace.
DOMAIN = 1 + os.getpid() % 39
os.environ |= {"ROS_DOMAIN_ID": str(DOMAIN), "ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST"}
os.environ.pop("ROS_STATIC_PEERS", None)

# Jazzy's Fast DDS knows only the variable's older name, which later ones warn about.
DISTRO = os.environ.get("THEMATIC_ROS_DISTRO") or os.environ.get("ROS_DISTRO")
PROFILES = f"{'FASTRTPS' if DISTRO == 'jazzy' else 'FASTDDS'}_DEFAULT_PROFILES_FILE"
os.environ[PROFILES] = str(Path(__file__).with_name("fastdds.xml"))


class Process:
    """A command in a process group of its own, with both its streams in `output`."""

    def __init__(self, command, **options):
        self._log = tempfile.NamedTemporaryFile()  # noqa: SIM115 (closed by kill)
        self.popen = subprocess.Popen(
            [str(part) for part in command],
            stdout=self._log,
            stderr=subprocess.STDOUT,
            start_new_session=True,
            **options,
        )

    @property
    def output(self):
        return Path(self._log.name).read_text(errors="replace")

    @property
    def running(self):
        return self.popen.poll() is None

    def stop(self, number=signal.SIGINT):
        """Send a signal, and return the exit status."""
        self.popen.send_signal(number)
        return self.popen.wait(TIMEOUT)

    def ask_to_end(self):
        if self.running:
            os.killpg(self.popen.pid, signal.SIGTERM)
        if self.popen.stdin:  # rclpy's handler does not interrupt a read
            with suppress(BrokenPipeError):
                self.popen.stdin.close()

    def kill(self):
        if self.running:
            os.killpg(self.popen.pid, signal.SIGKILL)
            self.popen.wait()
        self._log.close()


class Graph:
    """A fresh namespace, the processes started in it, and a probe `node`."""

    def __init__(self):
        self.namespace = f"/test_{uuid.uuid4().hex[:8]}"
        self.context = rclpy.Context()
        rclpy.init(args=[], context=self.context)
        self.node = rclpy.create_node("probe", namespace=self.namespace, context=self.context)
        self.executor = SingleThreadedExecutor(context=self.context)
        self.executor.add_node(self.node)
        self.processes = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        """Destroy the probe first, and then let each process end by itself.

        To deliver a message, Fast DDS takes a lock in the receiver's shared memory. A sender that
        is killed never releases it. Destroying the receiver's node in the next second or two then
        hangs, or crashes when Fast DDS unmaps that memory under the thread that waits for the lock.
        """
        try:
            self.executor.shutdown()
            self.node.destroy_node()
            self.context.try_shutdown()
        finally:
            for process in self.processes:
                process.ask_to_end()
            for process in self.processes:
                with suppress(subprocess.TimeoutExpired):
                    process.popen.wait(STOP_SECONDS)
                process.kill()

    def spawn(self, command, **options):
        self.processes.append(Process(command, **options))
        return self.processes[-1]

    def ros_args(self, *extra, **parameters):
        arguments = ["--ros-args", "-r", f"__ns:={self.namespace}", *extra]
        for name, value in parameters.items():
            arguments += ["-p", f"{name}:={json.dumps(value, default=str)}"]
        return arguments

    def thematic(self, *arguments, ros_args=(), env=None, **parameters):
        """Start any command of the installed program in this namespace."""
        return self.spawn([THEMATIC, *arguments, *self.ros_args(*ros_args, **parameters)], env=env)

    def start(self, *arguments, ros_args=(), env=None, **parameters):
        """Start `node`, `primer` or `clarifier`, and wait until it is ready."""
        process = self.thematic(*arguments, ros_args=ros_args, env=env, **parameters)
        self.until(lambda: "ready: " in process.output or not process.running)
        assert process.running, process.output
        return process

    def until(self, condition, timeout=TIMEOUT):
        """Spin until the condition gives something true, and return that."""
        deadline = time.monotonic() + timeout
        while not (result := condition()):
            if time.monotonic() > deadline:
                logs = "\n".join(process.output[-3000:] for process in self.processes)
                pytest.fail(f"still waiting after {timeout} s\n{logs}")
            self.executor.spin_once(timeout_sec=0.05)
        return result

    def kill(self, process):
        """Not just as it has sent something, for the reason that `__exit__` gives."""
        time.sleep(0.3)
        process.stop(signal.SIGKILL)

    def finish(self, process):
        """Spin until a process ends by itself, and return its exit status."""
        self.until(lambda: not process.running)
        return process.popen.returncode

    def publisher(self, message_type, topic, profile=qos.STREAM, subscribers=1):
        """Return a publisher, once that many subscribers have matched it.

        A subscriber can match later than its publisher does; a reliable one misses nothing by it.
        """
        publisher = self.node.create_publisher(message_type, topic, profile)
        self.until(lambda: publisher.get_subscription_count() >= subscribers)
        return publisher

    def listen(self, message_type, topic, profile=qos.STREAM, publishers=1):
        """Return a list that fills while the graph spins, once that many publishers have matched.

        Use `qos.LATCHED_STREAM` on a latched topic.
        """
        received = []
        subscription = self.node.create_subscription(message_type, topic, received.append, profile)
        self.until(lambda: subscription.get_publisher_count() >= publishers)
        return received

    def call(self, service_type, name, request=None):
        client = self.node.create_client(service_type, name)
        self.until(client.service_is_ready)
        future = client.call_async(request or service_type.Request())
        self.until(future.done)
        self.node.destroy_client(client)
        return future.result()

    def set_parameter(self, node_name, name, value):
        """Return the result, with its `successful` and `reason`."""
        parameter = Parameter(name, value=value).to_parameter_msg()
        request = SetParameters.Request(parameters=[parameter])
        return self.call(SetParameters, f"{node_name}/set_parameters", request).results[0]

    def get_parameter(self, node_name, name):
        request = GetParameters.Request(names=[name])
        response = self.call(GetParameters, f"{node_name}/get_parameters", request)
        return parameter_value_to_python(response.values[0])

    def now(self):
        return self.node.get_clock().now().nanoseconds / 1e9

    def diagnostics(self, node_name, condition=lambda values: True):
        """Return the values of a node's next report that fits, with its `level` and `message`."""
        fitting = []

        def collect(report):
            for status in report.status:
                values = {value.key: value.value for value in status.values}
                values |= {"level": status.level, "message": status.message}
                if status.hardware_id == f"{self.namespace}/{node_name}" and condition(values):
                    fitting.append(values)

        subscription = self.node.create_subscription(DiagnosticArray, "/diagnostics", collect, 10)
        self.until(lambda: fitting)
        self.node.destroy_subscription(subscription)
        return fitting[0]


def said(theme, dialogue="", **fields):
    """Return a labelled utterance about one entity."""
    labels = {"themes": (Theme("entity", theme),), "acts": (), "dialogue": dialogue}
    return Utterance(**{"text": f"the {theme}", **labels, **fields})


class Talk:
    """Speaks to a running predictor, and keeps its predictions as plain values."""

    def __init__(self, graph):
        self._graph = graph
        self._plain = []
        self._messages = graph.listen(msg.ThemePrediction, "theme_prediction", qos.LATCHED_STREAM)
        self.publisher = graph.publisher(msg.Utterance, "utterance")

    def predictions(self, dialogue=None, **fields):
        self._plain += map(prediction_from_message, self._messages[len(self._plain) :])
        return [
            prediction
            for prediction in self._plain
            if dialogue in (None, prediction.heard.dialogue)
            and all(getattr(prediction, name) == value for name, value in fields.items())
        ]

    def wait_for(self, dialogue, **fields):
        """Return the first prediction of a dialogue that has these fields."""
        return self._graph.until(lambda: self.predictions(dialogue, **fields))[0]

    def listeners(self):
        found = self._graph.node.get_subscriptions_info_by_topic(self.publisher.topic_name)
        return {tuple(each.endpoint_gid) for each in found}

    def wait_for_other_than(self, listeners):
        """DDS counts a killed node as a subscriber for a while, so a count cannot tell."""
        self._graph.until(lambda: self.listeners() - listeners)

    def send(self, utterance):
        self.publisher.publish(utterance_to_message(utterance))

    def say(self, utterance):
        """Send a final utterance, and return its revision 0."""
        utterance = replace(utterance, id=utterance.id or uuid.uuid4().hex)
        self.send(utterance)

        def answer():
            fresh = self.predictions(utterance.dialogue, revision=0)
            return next((each for each in fresh if each.heard.id == utterance.id), None)

        return self._graph.until(answer)
