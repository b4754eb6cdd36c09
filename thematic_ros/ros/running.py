"""Starting and stopping: a node as a process, or ROS for the length of a command."""

import atexit
import gc
import signal
import socket
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import rclpy
from rclpy.exceptions import ParameterException
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions

from thematic_ros.errors import InputError
from thematic_ros.ros.base_node import BaseNode

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def run_nodes(make_nodes: Callable[[], Sequence[BaseNode]], ros_args: Sequence[str] = ()) -> None:
    """Spin nodes until SIGINT or SIGTERM, which never interrupt one of their callbacks."""
    stops: list[int] = []
    _handle_stops(lambda number, _: stops.append(number))
    _init(ros_args)
    nodes: Sequence[BaseNode] = ()
    try:
        nodes, executor = make_nodes(), SingleThreadedExecutor()
        for node in nodes:
            node.get_logger().info(f"ready: {node.settings}")
            executor.add_node(node)
        _wake_on_a_signal(executor)
        gc.freeze()  # else each full collection walks the libraries and weights, for tens of ms
        while not stops:
            executor.spin_once()
    except ParameterException as error:  # use_sim_time, which rclpy declares itself
        raise InputError(str(error)) from None
    finally:
        for node in nodes:
            node.close()
        for node in nodes:
            node.destroy_node()
        rclpy.try_shutdown()
        _handle_stops(signal.SIG_IGN)  # launch repeats the terminal's SIGINT


@contextmanager
def ros_session(ros_args: Sequence[str] = ()) -> Iterator[None]:
    """Give a command ROS. The first SIGINT or SIGTERM raises KeyboardInterrupt."""
    _handle_stops(_interrupt)
    atexit.register(_handle_stops, signal.SIG_IGN)
    _init(ros_args)
    try:
        yield
    finally:
        rclpy.try_shutdown()


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold back the KeyboardInterrupt, which inside rclpy's C code would become another error."""
    _Interruption.is_held = True
    try:
        yield
    finally:
        _Interruption.is_held = False
    if _Interruption.is_pending:
        _Interruption.is_pending = False
        raise KeyboardInterrupt


class _Interruption:
    is_held = is_pending = False


def _interrupt(*_: object) -> None:
    _handle_stops(signal.SIG_IGN)
    if not _Interruption.is_held:
        raise KeyboardInterrupt
    _Interruption.is_pending = True


def _handle_stops(handler: Any) -> None:
    for number in _STOP_SIGNALS:
        signal.signal(number, handler)


def _wake_on_a_signal(executor: SingleThreadedExecutor) -> None:
    """Python runs a handler only once the executor's wait has returned."""
    receiver, sender = socket.socketpair()
    sender.setblocking(False)
    signal.set_wakeup_fd(sender.detach())

    def wake() -> None:
        while receiver.recv(1):  # a second signal must find the socket open
            with suppress(Exception):  # it woke by itself, and is gone
                executor.wake()

    threading.Thread(target=wake, name="signals", daemon=True).start()


def _init(ros_args: Sequence[str]) -> None:
    """rclpy's own signal handlers would shut ROS down before a node has said its last."""
    try:
        rclpy.init(args=["thematic", *ros_args], signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:
        raise InputError(f"ROS could not start: {error}") from None
