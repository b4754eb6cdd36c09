import pytest

from thematic_ros.ros.clock_watch import ClockWatch


@pytest.mark.parametrize(
    ("ros_time", "faults"),
    [
        (lambda t: 1e9 + t, set()),
        (lambda t: 0 if t < 2 else 1e9 + t, set()),
        (lambda t: 0, {"no clock"}),
        (lambda t: 100, {"clock still"}),
        (lambda t: 100 + t / 10, {"clock rate"}),
        (lambda t: 100 + t * 100, {"clock rate"}),
        (lambda t: 100 + t - 50 * (t > 7), set()),  # the predictor logs a jump back
        (lambda t: 100 + t + 500 * (t > 7), {"clock ahead"}),
    ],
)
def test_each_odd_clock_is_named(ros_time, faults):
    watch = ClockWatch()
    assert {kind for t in range(20) for kind, _ in watch.faults(ros_time(t), t)} == faults
