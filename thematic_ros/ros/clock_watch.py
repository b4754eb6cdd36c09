"""Notices when ROS time does not pass as real time does."""

from collections.abc import Iterator

WINDOW_SECONDS = 5.0
JUMP_SECONDS = 30.0


class ClockWatch:
    """Compares the two clocks over windows of a few seconds."""

    def __init__(self) -> None:
        self._window: tuple[float, float] | None = None  # both times, when it opened
        self._latest = 0.0
        self._gained = 0.0  # on real time in the last window, if that was a fast one

    def faults(self, ros: float, steady: float) -> Iterator[tuple[str, str]]:
        """Take a reading of both clocks, and yield the kind and wording of anything odd."""
        back, self._latest = self._latest - ros, ros
        if back > 0 or self._window is None or self._window[0] == 0 < ros:
            self._window = ros, steady
        passed, real = ros - self._window[0], steady - self._window[1]
        if real < WINDOW_SECONDS:
            return
        self._window = ros, steady
        gained, self._gained = self._gained, passed - real if passed > 2 * real else 0.0
        if ros == 0:
            yield "no clock", "use_sim_time is set, but /clock is silent: no pause can be timed"
        elif passed == 0:
            yield "clock still", "time stands still; pauses and timeouts wait for it"
        elif passed < real / 2 or (gained and self._gained):
            yield (
                "clock rate",
                f"time runs at {passed / real:.2g} times real time; timers follow it",
            )
        elif gained > JUMP_SECONDS:  # only the next window tells a jump from a fast clock
            yield "clock ahead", f"time jumped ahead {gained:.0f} s; the dialogues go on"
