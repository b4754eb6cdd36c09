"""However a file is laid out, each word is in an utterance or in a warning, or it is refused."""

import logging
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from thematic_ros import InputError

# Each @ becomes a word, and each § a number, that is nowhere else in the file.
STRAY = ["", " ", "@", "@ @", "§", "  @", "\t@", "@:", "[@]", "(@)", "# @", "- @", '"@', '@"']
TURNS = ["Ann: @", "Bo (Team 2): @", "Ann:§ @", "[SPEAKER_00]: @", "[0:00:01] @", "Ann  0:04"]
ZOOM = ["10:15:01 From Ann to Everyone:", "10:15:01 From Ann : @", '\tReplying to "@"']
TIMES = "00:00:01.000 --> 00:00:02.000"
CUES = [TIMES] * 6 + [f"{TIMES} @", "NOTE @", "<v Ann>@", "<@>", "<i>@</i>", "Ann: @", ">> @"]
LAYOUTS = {
    "d.txt": ("", TURNS * 2 + ZOOM + STRAY),
    "d.vtt": ("WEBVTT\n", CUES + STRAY),
    "d.srt": (f"1\n{TIMES}\nGo\n\n2\n{TIMES}\nOn", [c for c in CUES + STRAY if c != "§"]),
    "d.cha": ("@Begin", ["*ANN:\t@ .", "*ANN:\t<@> [/] &-@ .", "%com:\t@", "\t@", "@", "Ann: @"]),
    "d.csv": ("speaker,text,", ["Ann,@", "@,", ",@", "Ann,@,@", 'Ann,"@', '@"', 'Ann,"@,@"', ""]),
    "d.tsv": ("start\tend\ttext", ["1\t2\t@", '1\t2\t"@', '1\t2\t@"', '1\t2\t"@" @', "@\t\t", ""]),
    "d.json": (
        "",
        [
            '{"text": "@"}',
            '{"text": "@", "ignored": "loop"}',
            '{"segments": [{"text": "@"},\n{"text": "@"}]}',
            '{"text": "@"} {"text": "@"}',
        ],
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
@settings(max_examples=150)
@given(data=st.data())
def test_each_word_is_used_once_or_named(read, caplog, name, data):
    head, forms = LAYOUTS[name]
    lines = data.draw(st.lists(st.sampled_from(forms), min_size=1, max_size=8))
    words = []

    def new_word(mark):
        words.append(f"word{chr(97 + len(words))}" if mark[0] == "@" else str(700 + len(words)))
        return words[-1]

    content = head + "\n" + re.sub("[@§]", new_word, "\n".join(lines)) + "\n"
    caplog.clear()
    try:
        with caplog.at_level(logging.WARNING):
            said = read(name, content)
    except InputError as error:
        assert name in str(error)  # noqa: PT017
        return
    used = " ".join(utterance.text for utterance in said)
    speakers = {utterance.speaker for utterance in said}
    warned = " ".join(message.partition(name)[2] for message in caplog.messages)
    for word in words:
        is_cue_number = name == "d.vtt" and re.match(rf"WEBVTT\s+(?s:.*){word}\s+00:", content)
        assert used.count(word) <= 1
        assert (
            word in used
            or word in warned
            or word in str(speakers)
            or (is_cue_number and word.isdecimal())
        ), content
