import math
import sqlite3
from contextlib import closing

import numpy as np
import pytest
from rosbags.typesys import get_types_from_msg

from support.bags import CLASSES, STORE, record
from support.speech_packages import INTERFACES
from thematic_ros import load_source
from thematic_ros.dialogue import messages


@pytest.mark.parametrize("has_definitions", [True, False])
def test_candidates_keep_their_list_and_confidence(tmp_path, has_definitions):
    for name, text in INTERFACES["speech_recognition_msgs"].items():
        STORE.register(get_types_from_msg(text, f"speech_recognition_msgs/{name[:-4]}"))
    message = CLASSES(messages.CANDIDATES)(["go", "no"], np.array([0.5, 0.25], np.float32), [])
    bag = record(tmp_path / "bag", (3, "/speech_to_text", message), storage="sqlite3")
    if not has_definitions:
        with closing(sqlite3.connect(next(bag.glob("*.db3")))) as database, database:
            database.execute("DELETE FROM message_definitions")
    [heard] = load_source(bag)[0].utterances
    assert (heard.text, heard.speaker, heard.confidence, heard.end) == ("go", "operator", 0.5, 3)
    assert dict(heard.alternatives) == pytest.approx({"go": -math.log(2), "no": -math.log(4)})
