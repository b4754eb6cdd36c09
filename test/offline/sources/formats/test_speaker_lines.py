import pytest

from thematic_ros import InputError


def turns(said):
    return [(utterance.speaker, utterance.text) for utterance in said]


@pytest.mark.parametrize(
    "content",
    [
        "Dr. Ng: Meet at 10:30, as planned.\nRobot 2: Copy: on my way.",
        "Dr. Ng:Meet at 10:30, as planned.\r\n\r\nRobot 2 : Copy: on my way.\r\n".encode("utf-16"),
        "Dr. Ng: Meet\nat 10:30, as planned.\n[static]\nRobot 2:\n  Copy: on my way.",
        "# Run 3\n- **Dr. Ng:** Meet at 10:30, as planned.\n- **Robot 2**: Copy: on my way.",
        "\x1b[32mDr. Ng\x1b[0m: Meet at 10:30, as planned.\nRobot\xa02: Copy: on my way.",
        "  Dr. Ng: Meet at 10:30, as planned.\n Robot 2: Copy: on my way.",
        "     Dr. Ng: Meet at 10:30, as planned.\nRobot 2: Copy: on my way.",
    ],
)
def test_turns_as_people_type_them(read, content):
    meant = [("Dr. Ng", "Meet at 10:30, as planned."), ("Robot 2", "Copy: on my way.")]
    assert turns(read("d.txt", content)) == meant


def test_names_aligned_on_their_colons(read):
    said = read("d.txt", "operator: go\n   robot: going\noperator: stop\n   robot: stopped")
    assert [speaker for speaker, _ in turns(said)] == ["operator", "robot"] * 2


@pytest.mark.parametrize(
    "form",
    [
        "[{time}] {speaker}: {text}",
        "{time} {speaker}: {text}",
        "{time}\t{speaker}:\t{text}",
        "{time} - {speaker}: {text}",
        "{speaker} ({time}): {text}",
        "{speaker} [{time}]: {text}",
        "{time}\n{speaker}: {text}\n",
        "{speaker}  {time}\n{text}\n",
    ],
)
def test_times(read, form):
    rows = [("0:05", "Speaker 1", "go"), ("1:02:03.5", "robot", "going")]
    said = read("d.txt", "\n".join(form.format(time=t, speaker=s, text=x) for t, s, x in rows))
    assert turns(said) == [("Speaker 1", "go"), ("robot", "going")]
    assert [utterance.start for utterance in said] == [5, 3723.5]


def test_a_timed_line_with_no_name_is_another_utterance_of_the_same_speaker(read):
    said = read("d.txt", "[00:01.0 --> 00:02.0] Ann: go\n[00:09.0 --> 00:10.0] and stop")
    assert [(u.speaker, u.start, u.end) for u in said] == [("Ann", 1, 2), ("Ann", 9, 10)]


def test_an_indented_line_may_begin_with_a_time(read):
    assert turns(read("d.txt", "Ann: meet at\n  0:30 sharp")) == [("Ann", "meet at 0:30 sharp")]


def test_timed_lines_need_no_speaker(read):
    said = read("d.txt", "[00:01.000 --> 00:02.000]  Go on.\n[00:09.000 --> 00:10.000]  Stop.")
    assert [(u.speaker, u.text, u.end) for u in said] == [("", "Go on.", 2), ("", "Stop.", 10)]


def test_a_heading_is_skipped_and_reported(read, caplog):
    assert turns(read("d.txt", "Tunnel drill, day two\n\nAnn: go")) == [("Ann", "go")]
    assert "Tunnel drill" in caplog.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Ann\tcheck the valve\nBo\tit is closed\n", "no line names a speaker"),
        ("Ann: I think\nthe reading is: five\n", ":2: is 'the reading is' a speaker"),
        ("[10:15] Ann: go\n", ":1: 10:15 could be minutes or hours"),
    ],
)
def test_what_is_ambiguous_is_refused(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read("d.txt", content)


@pytest.mark.parametrize(
    "name",
    [
        "O\N{RIGHT SINGLE QUOTATION MARK}Brien",
        "Medic (Team 2)",
        "Anna Maria van der Berg",
        "Lee, Anna (she/her) | Fire Service",
        "Operator -> Robot",
        "Medic [radio]",
        "anna@example.org",
        "#2",
    ],
)
def test_an_unusual_name_opens_its_own_turn(read, name):
    said = read("d.txt", f"Operator: Go.\nRobot:12 metres.\n{name}: Stop.\n")
    assert turns(said) == [("Operator", "Go."), ("Robot", "12 metres."), (name, "Stop.")]


@pytest.mark.parametrize(
    "content",
    [
        "Drill\n14 March 2024, 10:37am\nAnn Lee started transcription\n\nAnn Lee   0:04\n"
        "Warning: gas.\n\nRobot   0:09\nGoing.\nAnn Lee stopped transcription\n",
        "Ann Lee 0:04\nWarning: gas.\nRobot 0:09\nGoing.\n",
        "[Ann Lee] 00:00:04\nWarning: gas.\n\n[Robot] 00:00:09\nGoing.\n",
        "00:00:04 From Ann Lee to Everyone:\n\tWarning: gas.\n00:00:09 From Robot To Ann Lee:\n"
        '\tReplying to "Warning: gas."\n\t\n\tGoing.\n'
        '00:00:11 From Ann Lee to Everyone:\n\tReacted to "Going." with \N{THUMBS UP SIGN}\n',
        "00:00:04\t From  Ann Lee : Warning: gas.\n"
        "00:00:09\t From  Robot  to  Ann Lee(Privately) : Going.\n",
        "00:00:04 Von Ann Lee an Alle:\n\tWarning: gas.\n00:00:09 Von Robot an Alle:\n\tGoing.\n",
        "00:00:04\tAnn Lee:\tWarning: gas.\n00:00:09\tRobot:\tGoing.\n",
    ],
)
def test_what_teams_and_zoom_save(read, content):
    said = [(u.start, u.speaker, u.text) for u in read("d.txt", content)]
    assert said == [(4, "Ann Lee", "Warning: gas."), (9, "Robot", "Going.")]


@pytest.mark.parametrize(
    ("form", "starts"),
    [
        ("{text}", [None] * 3),
        (" {text}", [None] * 3),
        ("[{0}.00s -> {0}.50s]  {text}", [0, 1, 2]),
        ("[00:00:0{0}.000 --> 00:00:0{0}.500]   {text}", [0, 1, 2]),
    ],
)
def test_each_of_whispers_lines_is_an_utterance(read, form, starts):
    texts = ["Robot, message, over.", "Warning: gas.", "Stop."]
    said = read("d.txt", "\n".join(form.format(n, text=text) for n, text in enumerate(texts)))
    assert turns(said) == [("", text) for text in texts]
    assert [utterance.start for utterance in said] == starts


@pytest.mark.parametrize(("form", "name"), [("[{}]: ", "SPEAKER_0"), ("({}) ", "speaker ")])
def test_a_line_that_the_recogniser_gave_to_no_one_stays_apart(read, form, name):
    lines = [form.format(f"{name}0") + "Go.", "Help!", form.format(f"{name}1") + "Going."]
    meant = [(f"{name}0", "Go."), ("", "Help!"), (f"{name}1", "Going.")]
    assert turns(read("d.txt", "\n".join(lines))) == meant


def test_what_is_joined_or_skipped_is_named(read, caplog):
    said = read("d.txt", "Ann: meet on\nMonday 10:30\n(help me)\nBo: ok\n  then\nGet out:\n")
    assert turns(said) == [("Ann", "meet on Monday 10:30"), ("Bo", "ok then")]
    assert "no one's speech: line 3 '(help me)', line 6 'Get out'\n" in caplog.text
    assert "names no speaker: line 2 'Monday 10:30'\n" in caplog.text


@pytest.mark.parametrize("line", ["Bo: Name, time, message, over.", "and so, message, over"])
def test_talk_that_holds_a_columns_name_is_no_table(read, line):
    assert turns(read("d.txt", f"Ann: Go.\n{line}\nCy: Send."))[-1] == ("Cy", "Send.")


def test_what_is_pasted_into_a_chat_names_no_speakers(read):
    said = read("d.txt", "10:02:26 Ann:\tIt says\n\tgas: high\n\tgas: low\n10:03:00 Bo:\tOk\n")
    assert [(u.speaker, u.text) for u in said] == [
        ("Ann", "It says gas: high gas: low"),
        ("Bo", "Ok"),
    ]
