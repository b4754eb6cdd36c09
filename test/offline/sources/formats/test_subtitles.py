import pytest

from thematic_ros import InputError, Utterance

SRT = (
    "1\n00:00:01,000 --> 00:00:03,500\nAnn: Gas &\n<i>smoke</i>\n\n"
    "2\n01:00:09,000 --> 01:00:10,000\nRobot: 42\n"
)
VTT = (
    "WEBVTT - drill\nKind: captions\n\nNOTE made up\nfor this test\n\nSTYLE\n::cue {}\n\n"
    "intro\n00:01.000 --> 00:03.500 align:start\n<v.loud Ann>Gas &amp; <00:02.000>smoke</v>\n\n"
    "01:00:09.000 --> 01:00:10.000\n<v Robot>42\n"
)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("d.srt", SRT),
        ("d.txt", SRT),
        ("d.srt", SRT.replace("\n", "\r\n").encode("utf-16")),
        ("d.srt", SRT.replace("\n", "\r\r\n")),
        ("d.srt", SRT.replace("\n\n", "\n")),
        ("d.srt", SRT.replace("Ann:", "[Ann]:").replace(",", ".")),
        ("d.vtt", VTT),
        ("d.vtt", VTT.encode("utf-8-sig")),
    ],
)
def test_cues(read, name, content):
    assert read(name, content) == [
        Utterance("Gas & smoke", "Ann", start=1, end=3.5),
        Utterance("42", "Robot", start=3609, end=3610),
    ]


@pytest.mark.parametrize(
    ("cue", "turns"),
    [
        ("<v Ann>Ready?\n<v Bo>Yes.", [("Ann", "Ready?"), ("Bo", "Yes.")]),
        ("Ann: Ready?\nBo: Yes.", [("Ann", "Ready?"), ("Bo", "Yes.")]),
        ("- Ready?\n- Yes.", [("", "Ready?"), ("", "Yes.")]),
        ("It reads\n-5, so < 0", [("", "It reads -5, so < 0")]),
    ],
)
def test_voices_in_one_cue(read, cue, turns):
    said = read("d.vtt", f"WEBVTT\n\n00:01.000 --> 00:02.000\n{cue}\n")
    assert [(utterance.speaker, utterance.text) for utterance in said] == turns


def test_a_stray_colon_names_no_speaker(read):
    texts = ["Go on", "Warning: gas", "Stop"]
    said = read(
        "d.srt", "".join(f"0:00:0{i},0 --> 0:00:09,0\n{t}\n\n" for i, t in enumerate(texts))
    )
    assert [(utterance.speaker, utterance.text) for utterance in said] == [("", t) for t in texts]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SRT.replace("09,000 -->", "09,000 ->"), ":7: expected times like"),
        (SRT.replace("01:00:09", "01:00:99"), ":7: .*not a time"),
        (SRT.replace("01:00:10", "00:00:10"), ":7: 'end' .* is before"),
        ("Ann: go\n", ":1: expected a cue's times"),
        ("WEBVTT\n", "holds no utterances"),
    ],
)
def test_a_broken_cue_is_named(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read("d.srt", content)


def cues(*bodies, step=2):
    """Each cue lasts until the next begins."""
    times = [f"00:00:{step * n:06.3f}" for n in range(len(bodies) + 1)]
    return "".join(f"{times[n]} --> {times[n + 1]}\n{body}\n\n" for n, body in enumerate(bodies))


def texts(said):
    return [utterance.text for utterance in said]


@pytest.mark.parametrize(
    ("name", "head", "form"),
    [
        ("d.vtt", "WEBVTT\n\n", "{times}\n<v {who}>{text}</v>\n\n"),
        ("d.vtt", "WEBVTT\n\n", "7f3a-91c2/{n}-0\n{times}\n<v {who}>{text}</v>\n\n"),
        ("d.vtt", "WEBVTT\n\n", "{n}\n{times}\n{who}: {text}\n\n"),
        ("d.txt", "", "{times}\n{who}\n{text}\n"),
        ("d.txt", "Tunnel drill\nDay two\n", "{times}\n\n{who}\n\n{text}\n\n"),
    ],
)
def test_teams_pads_no_part_of_a_time(read, name, head, form):
    rows = [
        ("0:0:2.90 --> 0:0:3.500", "Lee, Ann (Team 2)", "42"),
        ("0:1:5.0 --> 0:1:12.0", "Bo", "Ok"),
    ]
    body = "".join(form.format(n=n, times=t, who=w, text=x) for n, (t, w, x) in enumerate(rows))
    assert read(name, head + body) == [
        Utterance("42", "Lee, Ann (Team 2)", start=2.09, end=3.5),
        Utterance("Ok", "Bo", start=65, end=72),
    ]


@pytest.mark.parametrize("head", ["", "WEBVTT\n\n"])
def test_words_apart_from_their_times_and_numbers_are_speech(read, head):
    said = read("d.txt", head + cues("\nStop", "go to bay\n42", "\n15", "one\n\nmore"))
    assert texts(said) == ["Stop", "go to bay 42", "15", "one more"]


def test_rolling_captions_give_each_line_as_often_as_it_was_said(read):
    lines, shown, text = ["drive on", "stop", "stop", "back up"], " ", "WEBVTT\n\n"
    for n, line in enumerate(lines):
        timed = line.replace(" ", f"<00:00:0{n}.500><c> ") + "</c>"
        text += f"00:00:0{n}.000 --> 00:00:0{n}.990 align:start position:0%\n{shown}\n{timed}\n\n"
        text += f"00:00:0{n}.990 --> 00:00:0{n + 1}.000 align:start position:0%\n{line}\n \n\n"
        shown = line
    assert [(u.start, u.text) for u in read("d.vtt", text)] == list(enumerate(lines))
    assert texts(read("d.srt", cues("a", "a\nb", "a\nb\nc", "b\nc\nd"))) == list("abcd")


def test_words_said_twice_are_kept_twice(read):
    assert texts(read("d.srt", cues("Stop.", "Stop.", "Stop."))) == ["Stop."] * 3


def test_a_cue_that_is_shown_again_for_each_word_is_one_utterance(read):
    once = "<u>Go</u> on.", "Go on.", "Go <u>on.</u>"
    said = read("d.srt", cues(*once, *once))
    assert [(u.text, u.start, u.end) for u in said] == [("Go on.", 0, 6), ("Go on.", 6, 12)]


def test_whisper_cpp_names_its_speakers_in_brackets(read):
    said = read("d.srt", cues("(speaker 0) Go.", "(speaker ?) Going."))
    assert [(u.speaker, u.text) for u in said] == [("speaker 0", "Go."), ("speaker ?", "Going.")]


def test_a_known_speaker_may_break_in_on_a_cues_second_line(read):
    said = read("d.srt", cues("Bo: Go", "and turn\nBo: Stop"))
    assert [(u.speaker, u.text) for u in said] == [("Bo", "Go"), ("", "and turn"), ("Bo", "Stop")]


def test_youtubes_sbv(read):
    said = read("d.sbv", "0:00:00.378,0:00:01.500\nGo\non\n\n0:00:02.000,0:00:03.000\n42\n")
    assert [(u.start, u.text) for u in said] == [(0.378, "Go on"), (2, "42")]


def test_a_block_that_has_lost_its_times_is_not_merged_unseen(read, caplog):
    assert texts(read("d.vtt", "WEBVTT\n\n" + cues("Go\n\nStop", "On"))) == ["Go Stop", "On"]
    assert "joined to the cue before, as it has no times: line 6 'Stop'" in caplog.text
