import math
import random
import sqlite3
from contextlib import closing

import pytest
import yaml
from rosbags.rosbag2 import CompressionFormat, CompressionMode
from rosbags.typesys import get_types_from_msg

from support.bags import (
    STORE,
    gas,
    live_speech,
    n_best,
    record,
    speech_act,
    string,
    transcription,
    utterance,
)
from support.fuzzing import damaged, survives
from thematic_ros import InputError, Utterance, load_source
from thematic_ros.offline.sources import write_bag
from thematic_ros.paths import MESSAGES

STORAGES = pytest.mark.parametrize("storage", ["mcap", "sqlite3"])


@pytest.fixture
def bag(tmp_path):
    return tmp_path / "bag"


def heard(source):
    (dialogue,) = load_source(source)
    return list(dialogue.utterances)


def stored_file(bag):
    return next(path for path in bag.iterdir() if path.name != "metadata.yaml")


@STORAGES
@pytest.mark.parametrize("version", [8, 9])
def test_unrelated_topics_are_skipped_and_unstamped_speech_ends_on_arrival(bag, storage, version):
    message = utterance("go")
    message.duration = 2.0
    events = (9, "/gas", gas()), (10, "/r1/utterance", message), (11, "/say", string("hello"))
    record(bag, *events, storage=storage, version=version)
    meant = [Utterance("go", start=8, end=10)]
    assert heard(bag) == heard(stored_file(bag)) == heard(bag / "metadata.yaml") == meant


@pytest.mark.parametrize("mode", ["FILE", "MESSAGE", "STORAGE"])
def test_compressed_bags(bag, mode):
    compression = CompressionMode[mode], CompressionFormat.ZSTD
    record(bag, (1, "/utterance", utterance("go")), compression=compression)
    assert heard(bag)[0].text == "go"


def test_a_bag_without_definitions_as_humble_records_it(bag):
    speech = live_speech("go", "go")
    record(bag, (1, "/humans/voices/ann/speech", speech), storage="sqlite3")
    with closing(sqlite3.connect(stored_file(bag))) as database, database:
        database.execute("DELETE FROM message_definitions")
    assert heard(bag)[0].text == "go"


def test_acts_may_come_before_after_much_later_or_never(bag, caplog):
    messages = [
        speech_act("question", id="a"),
        utterance("early", id="a"),
        utterance("late", id="b"),
        utterance("latest"),
        utterance("still talk", partial=True),
        speech_act("hold"),
        speech_act(id="b"),
        utterance("never", id="c"),
        speech_act("answer", id="c", dialogue="another"),
    ]
    topics = {"Utterance": "/utterance", "SpeechAct": "/speech_act"}
    record(bag, *((t, topics[m.__msgtype__.split("/")[-1]], m) for t, m in enumerate(messages)))
    assert [said.acts for said in heard(bag)] == [("question",), (), ("hold",), None, None]
    assert "1 speech acts match no utterance" in caplog.text


def test_each_robot_has_its_own_dialogue_acts_and_place(bag):
    record(
        bag,
        (1, "/r1/place", string("bay one")),
        (2, "/r2/utterance", utterance("two")),
        (3, "/r1/utterance", utterance("one")),
        (4, "/r2/speech_act", speech_act("hold")),
        (5, "/r1/utterance", utterance("again")),
    )
    found = {d.name: [(u.acts, u.place) for u in d.utterances] for d in load_source(bag)}
    assert found == {"r1": [(None, "bay one"), (None, "")], "r2": [(("hold",), "")]}


def test_fields_that_are_not_numbers_are_unknown(bag):
    message = utterance("go", start=5)
    message.duration = message.confidence = math.nan
    assert heard(record(bag, (6, "/utterance", message))) == [Utterance("go", start=5)]


def test_a_lone_string_topic_is_the_operator(bag):
    record(bag, (1, "/robot_description", string("<robot/>")), (2, "/text", string(" go ")))
    assert heard(bag) == [Utterance("go", "operator", start=2, end=2)]


def test_several_string_topics_must_be_named(bag):
    record(
        bag, (1, "/partial", string("{}")), (2, "/text", string("go")), (3, "/say", string("ok"))
    )
    with pytest.raises(InputError, match=r"several topics .*\(/partial, /text, /say\).*BAG:/"):
        load_source(bag)
    said = heard(f"{bag}:/text=medic,say=robot")
    assert [(u.speaker, u.text) for u in said] == [("medic", "go"), ("robot", "ok")]
    with pytest.raises(InputError, match="did you mean '/text'"):
        load_source(f"{bag}:/txt")


def test_topics_stored_without_a_slash_are_named_either_way(bag):
    record(bag, (1, "heard", string("go")), (2, "spoken", string("ok")))
    assert [u.speaker for u in heard(f"{bag}:heard=medic,/spoken=robot")] == ["medic", "robot"]


@STORAGES
@pytest.mark.parametrize("key", ["offered_qos_profiles", "type_description_hash"])
def test_metadata_may_describe_a_topic_otherwise_than_the_storage(bag, storage, key):
    record(bag, (1, "/text", string("go")), (2, "/text", string("on")), storage=storage, version=8)
    spans = ["deadline", "lifespan", "liveliness_lease_duration"]
    never = {span: {"sec": 0, "nsec": 0} for span in spans}
    qos = dict.fromkeys(["history", "depth", "reliability", "durability", "liveliness"], 1) | never
    other = {
        "offered_qos_profiles": yaml.safe_dump([qos | {"avoid_ros_namespace_conventions": False}]),
        "type_description_hash": "RIHS01_" + "0" * 64,
    }
    metadata = yaml.safe_load((bag / "metadata.yaml").read_text())
    (topic,) = metadata["rosbag2_bagfile_information"]["topics_with_message_count"]
    topic["topic_metadata"][key] = other[key]
    (bag / "metadata.yaml").write_text(yaml.safe_dump(metadata))
    assert [said.text for said in heard(bag)] == ["go", "on"]


@pytest.mark.parametrize("speech", [utterance("turn write"), string("turn write")])
def test_what_the_clarifier_made_of_a_turn_is_not_another_turn(bag, speech):
    text = (MESSAGES / "Understood.msg").read_text()
    STORE.register(get_types_from_msg(text, "thematic_ros/msg/Understood"))
    header, meant = utterance("").header, "turn right"
    understood = STORE.types["thematic_ros/msg/Understood"](
        header, "", "u1", "", "", meant, "turn write", 0.9, "accepted", [], [], [], [], True
    )
    record(
        bag,
        (1, "/r1/alternatives", n_best(meant, id="u1")),
        (2, "/r1/heard", speech),
        (3, "/r1/understood", understood),
        (4, "/r1/understood_text", string(meant)),
    )
    assert [said.text for said in heard(bag)] == ["turn write"]


def test_a_list_joins_the_final_that_it_came_just_before_or_after(bag):
    record(
        bag,
        (1.0, "/alternatives", n_best("wait", "weight")),
        (1.1, "/utterance", utterance("wait")),
        (5.0, "/utterance", utterance("wait", id="u2")),
        (5.2, "/alternatives", n_best("wade", id="u2")),
        (9.0, "/utterance", utterance("wait")),
        (12.0, "/alternatives", n_best("wait", "late")),
        (40.0, "/utterance", utterance("wait")),
    )
    assert [said.alternatives for said in heard(bag)] == [("wait", "weight"), ("wade",), (), ()]


def test_live_speech_takes_its_speaker_from_the_topic(bag):
    record(
        bag,
        (1, "/humans/voices/ann/speech", live_speech("che")),
        (2, "/humans/voices/ann/speech", live_speech("check", "check")),
        (3, "/humans/voices/bo/speech", live_speech("", "copy")),
        (4, "/humans/voices/bo/speech", live_speech("")),
    )
    assert [(u.speaker, u.text, u.partial, u.confidence) for u in heard(bag)] == [
        ("ann", "che", True, None),
        ("ann", "check", False, 0.75),
        ("bo", "copy", False, 0.75),
    ]


def test_whisper_ros_times_are_those_of_the_speech(bag):
    record(bag, (10, "/whisper/transcription", transcription(" Go.", 2.0, 0.5)))
    assert heard(bag) == [Utterance("Go.", "operator", start=7.5, end=9.5)]


@pytest.mark.parametrize(
    ("events", "cause"),
    [
        ([], "no utterances; it holds no messages"),
        ([("/gas", gas())], "no utterances; it holds '/gas'"),
        ([("/utterance", utterance("a", correction=True))], "no final utterances"),
        ([("/utterance", utterance("a")), ("/w", transcription("a", 1, 1))], "several topics"),
    ],
)
def test_a_bag_with_no_clear_dialogue_is_refused(bag, events, cause):
    record(bag, *((1, topic, message) for topic, message in events))
    with pytest.raises(InputError, match=f"bag: .*{cause}"):
        load_source(bag)


@STORAGES
@pytest.mark.parametrize("kept", [0, 0.5, 0.9])
def test_a_bag_that_was_cut_short_names_the_remedy(bag, storage, kept):
    write_bag(bag, load_source("tunnel"), storage)
    data = stored_file(bag).read_bytes()
    stored_file(bag).write_bytes(data[: int(len(data) * kept)])
    for source in (bag, stored_file(bag)):
        with pytest.raises(InputError, match=f"{source}: .*mcap recover.*ros2 bag reindex"):
            load_source(source)


def test_lost_messages_are_never_passed_over(bag):
    write_bag(bag, load_source("tunnel"), "sqlite3")
    with closing(sqlite3.connect(stored_file(bag))) as database, database:
        database.execute("DELETE FROM messages WHERE id > 100")
    with pytest.raises(InputError, match=r"damaged: 100 of \d+ messages"):
        load_source(bag)


@STORAGES
def test_a_split_bags_parts_are_read_in_order_of_time_though_they_overlap(bag, tmp_path, storage):
    record(bag, *((t, "/text", string(f"turn {t}")) for t in (1, 4, 5)), storage=storage)
    second = record(
        tmp_path / "second",
        *((t, "/text", string(f"turn {t}")) for t in (2, 3, 6)),
        storage=storage,
    )
    moved = stored_file(second).rename(bag / stored_file(second).name)
    metadata = yaml.safe_load((bag / "metadata.yaml").read_text())
    (described,) = metadata.values()
    described["relative_file_paths"].append(moved.name)
    described["topics_with_message_count"][0]["message_count"] = described["message_count"] = 6
    (bag / "metadata.yaml").write_text(yaml.safe_dump(metadata))
    (dialogue,) = load_source(bag)
    assert [each.text for each in dialogue.utterances] == [f"turn {t}" for t in range(1, 7)]


def test_a_bag_without_metadata_names_the_remedy(bag):
    write_bag(bag, load_source("tunnel"))
    (bag / "metadata.yaml").unlink()
    with pytest.raises(InputError, match=f"ros2 bag reindex`, or read {stored_file(bag)}"):
        load_source(bag)
    stored_file(bag).unlink()
    with pytest.raises(InputError, match="not a bag"):
        load_source(bag)


@STORAGES
def test_any_damaged_bag_is_read_or_refused_by_name(bag, storage):
    record(bag, *((t, "/text", string("go")) for t in range(9)), storage=storage)
    metadata, data = (bag / "metadata.yaml").read_bytes(), stored_file(bag).read_bytes()
    chance = random.Random(0)
    spots = (chance.randrange(len(data)) for _ in range(40))
    flipped = [data[:at] + chance.randbytes(2) + data[at + 2 :] for at in spots]
    survives(lambda _: load_source(bag), stored_file(bag), [*flipped, data[:99], data])
    survives(lambda _: load_source(bag), bag / "metadata.yaml", damaged(metadata, 15))
