import json
import re
import sys
import uuid
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from rosbags.rosbag2 import Reader

from support.fuzzing import ANY_TEXT, utterances
from thematic_ros import Dialogue, InputError, Utterance, load_source
from thematic_ros.dialogue import messages
from thematic_ros.offline.sources import write_bag
from thematic_ros.offline.sources.bags import writer

STORAGES = pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
SHORT = [Dialogue("d", (Utterance("go", acts=("instruction",), start=0.0, end=0.0, place="bay"),))]


def sent(bag):
    with Reader(bag) as reader:
        return [(connection.topic, time, data) for connection, time, data in reader.messages()]


@STORAGES
@settings(max_examples=25)
@given(
    said=st.lists(utterances(ANY_TEXT, addressed=False), max_size=4), separate_acts=st.booleans()
)
def test_a_round_trip_loses_nothing(tmp_path, storage, said, separate_acts):
    said = (*said, *SHORT[0].utterances, Utterance("untimed"), Utterance("no acts", acts=()))
    bag = tmp_path / uuid.uuid4().hex
    write_bag(bag, [Dialogue("d", said)], storage, separate_acts)
    assert load_source(bag)[0].utterances == said


@STORAGES
def test_overlapping_dialogues_keep_their_order(tmp_path, storage):
    (station,) = load_source("apollo17:station1")
    twin = Dialogue("twin", tuple(replace(said, dialogue="twin") for said in station.utterances))
    write_bag(tmp_path / "bag", [station, twin], storage, separate_acts=True)
    read = load_source(tmp_path / "bag")
    assert [d.utterances for d in read] == [station.utterances, twin.utterances]
    times = [time for _, time, _ in sent(tmp_path / "bag")]
    assert times == sorted(set(times))


def test_an_utterance_is_logged_when_it_ends_and_untimed_ones_leave_no_pause(tmp_path):
    said = (Utterance("a"), Utterance("b", start=100, end=103), Utterance("c"))
    write_bag(tmp_path / "bag", [Dialogue("d", said)])
    assert [time / 1e9 for _, time, _ in sent(tmp_path / "bag")] == [101, 103, 105]


@STORAGES
def test_the_metadata_has_what_rosbag2_requires_of_version_8(tmp_path, storage):
    write_bag(tmp_path / "bag", SHORT, storage, separate_acts=True)
    info = yaml.safe_load((tmp_path / "bag/metadata.yaml").read_text())
    info = info["rosbag2_bagfile_information"]
    assert (info["version"], info["storage_identifier"], info["message_count"]) == (8, storage, 3)
    assert {"compression_format", "compression_mode", "files", "ros_distro"} <= info.keys()
    assert isinstance(info["custom_data"], dict)
    (file,) = info["relative_file_paths"]
    assert re.fullmatch(r".+_\d+\.\w+", file), "ros2 bag reindex finds only such names"
    topics = [topic["topic_metadata"] for topic in info["topics_with_message_count"]]
    assert [topic["name"] for topic in topics] == ["/place", "/utterance", "/speech_act"]
    assert {topic["offered_qos_profiles"] for topic in topics} == {""}


def test_ros_reads_the_same_messages_and_has_the_same_type_hashes(tmp_path):
    serialization = pytest.importorskip("rclpy.serialization", reason="ROS is not installed")
    from thematic_ros import msg

    (tunnel,) = load_source("tunnel")
    write_bag(tmp_path / "bag", [tunnel])
    heard = [
        messages.from_utterance(serialization.deserialize_message(bytes(data), msg.Utterance))
        for topic, _, data in sent(tmp_path / "bag")
        if topic == "/utterance"
    ]
    assert heard == [replace(said, place="") for said in tunnel.utterances]

    prefixes = (Path(sys.prefix), *Path(msg.__file__).parents)
    built = (prefix / "share/thematic_ros/msg/Utterance.json" for prefix in prefixes)
    hashes = json.loads(next(path for path in built if path.exists()).read_text())["type_hashes"]
    with Reader(tmp_path / "bag") as reader:
        (digest,) = (c.digest for c in reader.connections if c.msgtype == messages.UTTERANCE)
    assert {"type_name": messages.UTTERANCE, "hash_string": digest} in hashes


def test_an_existing_bag_is_left_alone(tmp_path):
    write_bag(tmp_path / "bag", SHORT)
    with pytest.raises(InputError, match="already exists"):
        write_bag(tmp_path / "bag", load_source("tunnel"))
    assert load_source(tmp_path / "bag")[0].utterances == SHORT[0].utterances


def test_a_full_disk_leaves_nothing_behind(tmp_path, monkeypatch):
    def half_copied(draft, beside):
        Path(beside, draft.name).mkdir()
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(writer.shutil, "move", half_copied)
    with pytest.raises(InputError, match="bag: cannot be written: No space left"):
        write_bag(tmp_path / "bag", SHORT)
    assert not list(tmp_path.iterdir())


def test_a_name_that_sqlite_would_cut_short_touches_no_other_file(tmp_path):
    write_bag(tmp_path / "run#2", SHORT, "sqlite3")
    assert [path.name for path in tmp_path.iterdir()] == ["run#2"]
    with pytest.raises(InputError, match="move it to a path without #"):
        load_source(tmp_path / "run#2")


def test_addressees_are_not_dropped_without_a_word(tmp_path, caplog):
    write_bag(tmp_path / "bag", iter([Dialogue("d", (Utterance("go", to="rover"),))]))
    assert "addressees are left out" in caplog.text
    assert load_source(tmp_path / "bag")[0].utterances == (Utterance("go"),)
