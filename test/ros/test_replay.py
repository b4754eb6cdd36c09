import json
import signal
import subprocess
import time

import pytest

from support.ros import THEMATIC, Graph, Talk, said

# isort: split
from rosgraph_msgs.msg import Clock

from thematic_ros import load_source, msg
from thematic_ros.offline.sources import write_bag
from thematic_ros.prediction import record_of
from thematic_ros.ros.conversions import header_at


@pytest.fixture(scope="module")
def graph():
    with Graph() as graph:
        yield graph


@pytest.fixture(scope="module")
def node(graph):
    return graph.start("node", use_sim_time=True, ros_args=own_clock(graph))


@pytest.fixture(scope="module")
def talk(graph, node):
    return Talk(graph)


def own_clock(graph):
    return ["-r", f"/clock:={graph.namespace}/clock"]


def dialogue_file(path, *lines):
    labels = {"dialogue": path.stem, "acts": [], "themes": [{"kind": "entity", "name": "hatch"}]}
    path.write_text("".join(json.dumps({"text": "hatch"} | labels | x) + "\n" for x in lines))
    return path


def flat(value):
    """Return a record's keys and values in one list, which pytest.approx can compare."""
    if isinstance(value, dict):
        value = list(value.items())
    return [x for part in value for x in flat(part)] if isinstance(value, list | tuple) else [value]


def test_a_whole_apollo_bag_gives_the_predictions_of_thematic_predict(graph, talk, tmp_path):
    bag = tmp_path / "station1"
    write_bag(bag, load_source("apollo17:station1"))
    replay = graph.thematic("replay", bag, "--rate=0", "--clock", ros_args=own_clock(graph))
    assert graph.finish(replay) == 0, replay.output
    printed = subprocess.check_output([THEMATIC, "predict", bag, "--format", "jsonl"], text=True)
    expected = [json.loads(line) for line in printed.splitlines()]
    talk.wait_for("station1", turn=len(expected))

    live = {(p.turn, p.revision): p for p in talk.predictions("station1")}
    assert len(expected) > 400
    assert 20 < sum(record["paused"] for record in expected) < 400
    for turn, record in enumerate(expected, 1):
        found = record_of(live[turn, 1 if record["paused"] else 0])
        assert flat(found) == pytest.approx(flat(record), abs=1e-6)


def test_the_pause_timer_follows_simulated_time_even_backwards(graph, talk, node):
    clock = graph.publisher(Clock, "clock")

    def hold(seconds, condition):
        def tick():
            clock.publish(Clock(clock=header_at(seconds).stamp))
            return condition()

        return graph.until(tick)

    def hear_at(seconds, dialogue):
        def is_heard():  # an utterance with no stamp shows what time the node has
            return talk.say(said("rope", "clock probe")).time == seconds

        hold(seconds, is_heard)
        return talk.say(said("hatch", dialogue, start=seconds - 1, end=seconds))

    hear_at(900_000, "simulated")
    hear_at(900_005, "five seconds on")
    assert not talk.predictions("simulated", paused=True)
    [paused] = hold(900_006, lambda: talk.predictions("simulated", paused=True))
    assert paused.time == 900_005.001

    graph.diagnostics("theme_predictor")
    hear_at(10, "rewound")
    hold(16, lambda: talk.predictions("rewound", paused=True))
    graph.until(lambda: "time jumped back" in node.output)
    assert node.output.count("time jumped back") == 1


def test_separate_acts_reach_the_node(graph, talk, tmp_path):
    source = dialogue_file(tmp_path / "apart.jsonl", {"id": "a", "acts": ["my_own_act"]})
    acts = graph.listen(msg.SpeechAct, "speech_act", publishers=0)
    assert (
        graph.finish(
            graph.thematic("replay", source, "--rate=0", "--separate-acts", "--wait-for=probe")
        )
        == 0
    )
    graph.until(lambda: acts and talk.predictions("apart"))
    graph.until(lambda: talk.predictions("apart")[-1].heard.acts == ("my_own_act",))
    assert (acts[0].utterance_id, list(acts[0].acts)) == ("a", ["my_own_act"])


def test_replay_waits_for_a_subscriber_keeps_time_and_stops_cleanly(tmp_path):
    times = [{"start": 10}, {"start": 20}, {"start": 100_000}]
    source = dialogue_file(tmp_path / "slow.jsonl", *times)
    with Graph() as graph:
        replay = graph.thematic("replay", source, "--rate", "10")
        graph.until(lambda: "waiting for a subscriber" in replay.output)
        subscribed = time.monotonic()
        heard = graph.listen(msg.Utterance, "utterance")
        graph.until(lambda: len(heard) == 2)
        assert time.monotonic() - subscribed >= 1
        assert replay.stop(signal.SIGTERM) == 0
        assert [message.header.stamp.sec for message in heard] == [10, 20]
        assert "Traceback" not in replay.output


def test_replay_can_give_up_waiting():
    with Graph() as graph:
        replay = graph.thematic("replay", "tunnel", "--timeout", "0.1")
        assert graph.finish(replay) == 2
        assert f"gave up waiting for a subscriber to {graph.namespace}/utterance" in replay.output


def test_a_long_silence_is_skipped_and_the_stamps_stay(graph, talk, tmp_path):
    source = dialogue_file(tmp_path / "years.jsonl", {"start": 10}, {"start": 1e9})
    assert graph.finish(graph.thematic("replay", source, "--max-silence=0.1")) == 0
    assert talk.wait_for("years", turn=2).heard.start == 1e9


def test_a_damaged_bag_is_refused_before_anything_is_sent(graph, tmp_path):
    write_bag(tmp_path / "bag", load_source("tunnel"))
    [storage] = (tmp_path / "bag").glob("*.mcap")
    storage.write_bytes(storage.read_bytes()[: storage.stat().st_size // 2])
    replay = graph.thematic("replay", tmp_path / "bag")
    assert graph.finish(replay) == 2
    [message] = replay.output.splitlines()
    assert str(tmp_path / "bag") in message
    assert "mcap recover" in message
