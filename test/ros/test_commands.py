"""The commands that start nodes of their own."""

import re
import subprocess
import sys

import pytest


def thematic(*arguments, before="", **options):
    program = f"import sys; {before}\nfrom thematic_ros.cli.main import main; sys.exit(main())"
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)


@pytest.fixture
def ros():
    pytest.importorskip("rclpy", reason="ROS is not installed")


@pytest.mark.parametrize("command", ["node", "demo", "watch", "replay tunnel", "bench soak"])
def test_without_ros_a_command_says_what_to_install(command):
    done = thematic(*command.split(), before="sys.modules['rclpy'] = None")
    assert done.returncode == 2
    assert "THEMATIC_ROS_DISTRO=kilted" in done.stderr


@pytest.mark.usefixtures("ros")
def test_a_node_loads_no_heavy_library():
    program = (
        "import sys, thematic_ros.cli.node, thematic_ros.ros.predictor_node; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"scipy", "sklearn", "rosbags", "rich"} & set(loaded)


@pytest.mark.usefixtures("ros")
def test_the_demo_fits_two_screens_and_shows_what_the_planner_received(tmp_path):
    done = thematic("demo", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert len(done.stdout.splitlines()) < 70
    assert re.search(r'right on \d\d% of \d{3} turns; "same themes again" on 43%', done.stdout)
    assert '-> halt: "stop"' in done.stdout
    assert "robot: Did you say go forward fift" in done.stdout
    orders = re.findall(r"^  (.*)", done.stdout.partition("planner received")[2], re.MULTILINE)
    assert orders == [
        "close(gas valve)",
        "turn(right, 90 deg)",
        "inspect(drain)",
        "go_to(bay two)",
        "drive(forward, 15 m)",
        "stop()",
    ]
    assert "\x1b" not in done.stdout


@pytest.mark.usefixtures("ros")
def test_the_verbose_demo_shows_every_turn(tmp_path):
    done = thematic("demo", "--verbose", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count(" so far)") > 500
    assert "how do you read me?" in done.stdout


@pytest.mark.usefixtures("ros")
def test_the_interactive_demo_follows_typed_turns():
    done = thematic("demo", "--interactive", input="close the gas valve\n\nrobot: It is shut.\n")
    assert done.returncode == 0, done.stderr
    assert "1  operator: close the gas valve" in done.stdout
    assert "order  close(gas valve)" in done.stdout
    assert "2  robot: It is shut." in done.stdout


@pytest.mark.usefixtures("ros")
def test_the_latency_benchmark_times_each_way(tmp_path):
    source = tmp_path / "short.jsonl"
    line = '{{"text": "open the {0}", "themes": [{{"kind": "entity", "name": "{0}"}}]}}\n'
    source.write_text("".join(map(line.format, ["hatch", "valve", "door"])))
    done = thematic("bench", "latency", source, "--rounds=2")
    assert done.returncode == 0, done.stderr
    rows = re.findall(r"(\w+ to \w+) +[1-6] .* \d+\.\d\d to ", done.stdout)
    assert rows == ["labels to prediction", "words to prediction", "words to understood"]


@pytest.mark.usefixtures("ros")
def test_the_stop_benchmark_times_each_kind_of_stop():
    done = thematic("bench", "stop", "--backlog=5", "--rounds=1")
    assert done.returncode == 0, done.stderr
    assert len(re.findall(r"(Idle|turns|add_theme)( +\d+\.\d){3}", done.stdout)) == 3


@pytest.mark.usefixtures("ros")
def test_a_short_soak_loses_nothing():
    done = thematic(
        "bench", "soak", "--turns=300", "--rate=100", "--idle-seconds=0.1", "--no-saturation"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert len(re.findall(r"(and clarifier|theme_primer) +0 +0 ", done.stdout)) == 2
    assert "0 in the predictor, 0 in the clarifier" in done.stdout
