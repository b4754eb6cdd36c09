"""Tells the predictor when a pause falls due."""

from collections.abc import Callable

from thematic_ros.dialogue.prediction import Prediction
from thematic_ros.dialogue.utterance import Utterance
from thematic_ros.predictor import Predictor
from thematic_ros.ros.base_node import BaseNode


class PauseTimer:
    """One timer, always set for the dialogue whose pause comes first.

    It waits for a length of time and not for a moment, so no jump of the clock can stall it.
    """

    def __init__(
        self, node: BaseNode, predictor: Predictor, publish: Callable[[Prediction | None], None]
    ) -> None:
        self._node, self._predictor, self._publish = node, predictor, publish
        self._awaited = ""
        self._simulated = node.create_timer(1.0, node.guarded(self._fire))
        self._steady = node.every(1.0, self._fire)
        self.rearm()

    def rearm(self) -> None:
        """Call after every event."""
        self._simulated.cancel()
        self._steady.cancel()
        # Most of a long mission's dialogues are paused, and asking each for its due adds up.
        talking = [name for name, each in self._predictor.conversations.items() if not each.paused]
        dues = ((self._predictor.pause_due(name), name) for name in talking)
        if first := min(((due, name) for due, name in dues if due is not None), default=None):
            due, self._awaited = first
            timer = self._simulated if self._node.uses_simulated_time else self._steady
            timer.timer_period_ns = max(0, round((due - self._node.now()) * 1e9))
            timer.reset()

    def catch_up(self, coming: Utterance) -> None:
        """Publish a pause that a final's stamp shows and the timer missed, as in a fast replay.

        The predictions then do not depend on the rate, or on how DDS orders /clock and speech.
        """
        state = self._predictor.conversations.get(coming.dialogue)
        if state is None or state.history.last_heard is None or state.speaking_until is not None:
            return
        if self._predictor.settings.turn_builder.is_pause(
            state.history.last_heard.utterance, coming.start
        ):
            self._announce(coming.dialogue)

    def _fire(self) -> None:
        self._simulated.cancel()  # first, so that a failure below is not repeated without end
        self._steady.cancel()
        self._announce(self._awaited)
        self.rearm()

    def _announce(self, dialogue: str) -> None:
        if (due := self._predictor.pause_due(dialogue)) is not None:
            self._publish(self._predictor.silence(due, dialogue))
