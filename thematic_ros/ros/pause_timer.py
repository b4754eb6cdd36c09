"""Tells the predictor when a pause falls due."""

from collections.abc import Callable

from thematic_ros.predictor import Predictor
from thematic_ros.ros.base_node import BaseNode


class PauseTimer:
    """One timer, always set for the dialogue whose pause comes first.

    It waits for a length of time and not for a moment, so no jump of the clock can stall it.
    """

    def __init__(self, node: BaseNode, predictor: Predictor, after: Callable[[], None]) -> None:
        """`after` is called after each pause, and must `rearm`."""
        self._node, self._predictor, self._after = node, predictor, after
        self._awaited = ""
        self._simulated = node.create_timer(1.0, node.guarded(self._fire))
        self._steady = node.every(1.0, self._fire)
        self.rearm()

    def rearm(self) -> None:
        """Call after every event."""
        self._simulated.cancel()
        self._steady.cancel()
        # Most of a long mission's dialogues are paused, and asking each for its due adds up.
        talking = [name for name, s in self._predictor.states.items() if not s.timeline.paused]
        dues = ((self._predictor.pause_due(name), name) for name in talking)
        if first := min(((due, name) for due, name in dues if due is not None), default=None):
            due, self._awaited = first
            timer = self._simulated if self._node.uses_simulated_time else self._steady
            timer.timer_period_ns = max(0, round((due - self._node.now()) * 1e9))
            timer.reset()

    def _fire(self) -> None:
        self._simulated.cancel()  # first, so that a failure below is not repeated without end
        self._steady.cancel()
        if (due := self._predictor.pause_due(self._awaited)) is not None:
            self._predictor.silence(due, self._awaited)
        self._after()
