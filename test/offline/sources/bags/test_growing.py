import pytest

from support.bags import STORE, string
from thematic_ros import InputError, load_source
from thematic_ros.dialogue import messages
from thematic_ros.offline.sources.bags.growing import GrowingBag, Message

TYPES = {"/text": messages.STRING}


def spoken(seconds, text):
    data = bytes(STORE.serialize_cdr(string(text), messages.STRING))
    return Message(round(seconds * 1e9), "/text", data)


def heard(folder):
    (dialogue,) = load_source(folder)
    return [(round(each.start, 3), each.text) for each in dialogue.utterances]


def test_it_is_whole_after_each_write_and_a_later_run_adds_to_it(tmp_path):
    bag = GrowingBag(tmp_path / "new" / "day", TYPES)
    bag.add([spoken(100, "one"), spoken(101, "two")])
    bag.describe()
    assert heard(bag.folder) == [(100, "one"), (101, "two")]
    bag.add([spoken(102, "three")])
    bag.close()  # before it was described
    bag = GrowingBag(bag.folder, TYPES)
    bag.add([spoken(5, "after a boot with no clock"), spoken(8, "five")])
    bag.describe()
    assert [time for time, _ in heard(bag.folder)] == [100, 101, 102, 103, 106]


def test_a_write_that_fails_loses_nothing(tmp_path):
    bag = GrowingBag(tmp_path, TYPES)
    bag._database.execute("PRAGMA max_page_count = 20")  # as a full disk does
    batch = [spoken(1, "one"), spoken(2, "long " * 100_000)]
    with pytest.raises(InputError, match="cannot be written: database or disk is full"):
        bag.add(batch)
    bag._database.execute("PRAGMA max_page_count = 1000")
    bag.add(batch)
    bag.describe()
    assert [time for time, _ in heard(tmp_path)] == [1, 2]


def test_it_never_writes_where_it_does_not_belong(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for path, cause in [(tmp_path, "holds other files"), (tmp_path / "notes.txt", "cannot be")]:
        with pytest.raises(InputError, match=cause):
            GrowingBag(path, TYPES)
    first = GrowingBag(tmp_path / "day", TYPES)
    with pytest.raises(InputError, match="another recorder"):
        GrowingBag(first.folder, TYPES)
    first.close()
    with pytest.raises(InputError, match="a bag without /robot2/text"):
        GrowingBag(first.folder, {"/robot2/text": messages.STRING})
    assert (tmp_path / "notes.txt").read_text() == "mine"
