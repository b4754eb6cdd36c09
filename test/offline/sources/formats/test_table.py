import csv
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.fuzzing import utterances
from thematic_ros import Dialogue, InputError, Theme, Utterance, load_source
from thematic_ros.offline.sources import write_table

CLEAN = (
    "start,end,speaker,text\n"
    '1200.5,1203.25,operator,"Zoë, check the valve"\n'
    "1210.125,1211,robot,Closed\n"
)
MEANT = [
    Utterance("Zoë, check the valve", "operator", start=1200.5, end=1203.25),
    Utterance("Closed", "robot", start=1210.125, end=1211.0),
]
GERMAN = (
    "start;end;speaker;text\n"
    "1.200,5;1.203,25;operator;Zoë, check the valve\n"
    "1210,125;1.211;robot;Closed\n"
)
TABBED = GERMAN.replace(";", "\t")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("d.csv", CLEAN),
        ("D.CSV", CLEAN.replace("\n", "\r\n").encode("utf-8-sig")),
        ("d.csv", GERMAN),
        ("d.csv", "sep=;\n" + GERMAN + ";;;\n"),
        ("d.tsv", TABBED),
        ("d.txt", TABBED.encode("utf-16")),
        ("d.csv", "Transcript,,,\n,,,\n" + CLEAN),
        ("d.csv", CLEAN.replace("start,end,speaker,text", "Start Time (s), END ,Who,Utterance")),
        ("d.csv", CLEAN.replace("\n1210", "\n\nstart,end,speaker,text\n1210")),
        ("d.csv", CLEAN.replace("1200.5", "0:20:00.5").replace("1211", "20:11")),
        ("d.csv", CLEAN.replace("the valve", "the\N{NO-BREAK SPACE}valve")),
        (
            "d.csv",
            'startMs,Duration in ms,text,speaker\n1200500,2750,"Zoë, check the valve",operator\n'
            "1210125,875,Closed,robot",
        ),
    ],
)
def test_a_table_as_it_is_really_saved_reads_like_a_clean_one(read, name, content):
    assert read(name, content) == MEANT


@pytest.mark.parametrize(
    ("times", "seconds"),
    [
        (["0:05", "12:30"], [5, 750]),
        (["23:59:58", "00:00:03", "00:00:09"], [86_398, 86_403, 86_409]),
        (["11:59:59 AM", "12:00:01 PM", "1:00 pm"], [43_199, 43_201, 46_800]),
        (["2024-03-14T10:00:01.5Z", "2024-03-14 11:30:02+01:30"], [1710410401.5, 1710410402]),
        (["14/03/2024 10:00:01", "01/04/2024 00:00"], [1710410401, 1711929600]),
        (["3/14/2024 10:00:01", "4/1/2024 00:00"], [1710410401, 1711929600]),
        (["01.04.2024 00:00:00"], [1711929600]),
        (["14 Mar 2024 10:00:01", "April 1, 2024 12:00 AM"], [1710410401, 1711929600]),
        (["14/03/2024 10:00:01", "2024-04-01 00:00 utc"], [1710410401, 1711929600]),
        (["1,234.5", "1,240", "n/a"], [1234.5, 1240, None]),
        (["1.234"], [1.234]),
    ],
)
def test_times(read, times, seconds):
    said = read("d.csv", "time;text\n" + "".join(f"{time};go\n" for time in times))
    assert [utterance.start for utterance in said] == seconds


@pytest.mark.parametrize(
    ("title", "cells", "seconds"),
    [
        ("time (mm:ss)", ["10:15"], [615]),
        ("Time [min:sec]", ["10:15"], [615]),
        ("Time (min)", ["10:15", "11"], [615, 660]),
        ("Time (hh:mm)", ["10:15", "10:15:30"], [36_900, 36_930]),
        ("Time (hh:mm)", ["23:59", "00:01"], [86_340, 86_460]),
        ("Start HH:MM", ["00:15", "1:00"], [900, 3600]),
        ("Time (h:min)", ["10:15"], [36_900]),
        ("Time (hours)", ["1.5"], [5400]),
        ("Time (hhmm)", ["5", "0930", "1015", ""], [300, 34_200, 36_900, None]),
        ("time_hhmmss", ["101530"], [36_930]),
        ("Time (hh.mm)", ["10.15", "10.5"], [36_900, 39_000]),
        ("Time (dd/mm/yyyy hh:mm)", ["01/04/2024 00:00"], [1711929600]),
        ("Time (MM/DD/YYYY hh:mm)", ["04/01/2024 00:00"], [1711929600]),
    ],
)
def test_the_title_settles_what_the_times_leave_open(read, title, cells, seconds):
    said = read("d.csv", f"{title},text\n" + "".join(f"{cell},go\n" for cell in cells))
    assert [utterance.start for utterance in said] == seconds


@pytest.mark.parametrize(
    ("table", "end"),
    [
        ("start (hh:mm),duration (mm:ss),text\n10:15,1:30,go", 36_990),
        ("start (hh:mm),end,text\n10:15,10:16,go", 36_960),
        ("start (mm:ss),duration,text\n10:15,1:30,go", 705),
    ],
)
def test_each_column_goes_by_its_own_title_or_else_by_the_starts(read, table, end):
    assert read("d.csv", table)[0].end == end


def test_whispers_tsv_is_in_milliseconds(read):
    (said,) = read("d.tsv", "start\tend\ttext\n1000\t3500\tcheck the valve\n")
    assert (said.start, said.end) == (1, 3.5)


def test_labels_as_people_type_them(read):
    first, second, third = read(
        "d.csv",
        "text,acts,themes,confidence\n"
        'a,"Answer, acknowledgment",Task: close valve; gas valve #2,80%\n'
        "b,none,Gas  valve #2 | other,\n"
        "c,,,\n",
    )
    valve = Theme("entity", "gas valve", "2")
    assert first.acts == ("answer", "acknowledgement")
    assert (first.themes, first.confidence) == ((Theme("task", "close valve"), valve), 0.8)
    assert (second.acts, second.themes) == ((), (valve, Theme("other", "")))
    assert (third.acts, third.themes) == (None, None)


def test_our_name_for_a_column_wins_and_the_rest_are_reported(read, caplog):
    assert read("d.csv", "Utterance,Text,Notes\n1,go,loud\n") == [Utterance("go")]
    assert "['Notes', 'Utterance']" in caplog.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("operator,check the valve\n", "needs a header with a column named 'text'"),
        ("words,message\na,b\n", ":1: both 'words' and 'message' could be the text"),
        ("text,speeker\na,b\n", ":1: unknown column 'speeker'; did you mean 'speaker'"),
        ("speaker,text\nrobot,yes, closed\n", ":2: 3 cells under a header of 2"),
        ("speaker,text\nrobot;yes\n", ":2: the row ends before its 'text' cell"),
        ('text,id\na,1\n"b,2\nc,3\n', ':3: .*starts with "'),
        ('id,speaker,text\n1,a,"b\n2,a,c\n3,a,6"\n', ":2: a cell runs on into the next row"),
        ("start;text\n1,234;a\n", ":2: .*could be 1.234 or 1234"),
        ("start,text\n10:15,a\n", ":2: .*could be minutes or hours"),
        ("time (hh:mm:ss),text\n10:15,a\n", ":2: .*could be minutes or hours"),
        ("time (hhmm),text\n10.15,a\n", ":2: .*not a time as the title spells it"),
        ("start,text\n01/02/2024 10:00:00,a\n", ":2: .*day or the month first"),
        ("start,text\n2024-13-01 10:00:00,a\n", ":2: .*not a date"),
        ("start,text\n4.30.2024 10:00,a\n5.1.2024 10:00,b\n", ":2: .*not a date"),
        ("start,text\n1.2.3,a\n", ":2: .*not a number"),
        ("start,text\n#DIV/0!,a\n", ":2: column 'start': .*not a time"),
        ("start,end,text\n1000,3500,go on\n", "look like milliseconds"),
        ("time,text\n45365.416678,a\n45365.416771,b\n45365.6,c", "look like a spreadsheet's days"),
        ("text,acts\na,qestion\n", ":2: .*did you mean 'question'"),
        ("text,acts\na,answer problem\n", ":2: .*put ; between"),
        ("text,themes\na,tsak: dig\n", ":2: .*did you mean 'task'"),
        ("speaker,text\n", "holds no utterances"),
    ],
)
def test_what_is_ambiguous_or_broken_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read("d.csv", content)


@pytest.mark.parametrize("suffix", [".csv", ".tsv"])
@given(said=st.lists(utterances(st.text("aé ,;:|#\"'=-[\t", max_size=6)), min_size=1, max_size=3))
def test_a_round_trip_loses_nothing(tmp_path, suffix, said):
    said = [replace(utterance, text=utterance.text.strip() or "a\nb") for utterance in said]
    write_table(tmp_path / f"d{suffix}", [Dialogue("d", tuple(said))])
    assert list(load_source(tmp_path / f"d{suffix}")[0].utterances) == said


def test_text_is_never_written_as_a_formula(tmp_path):
    texts = ["=1+1", "+a", "-a", "@a", "'=a"]
    write_table(tmp_path / "d.csv", [Dialogue("d", tuple(map(Utterance, texts)))])
    rows = csv.DictReader((tmp_path / "d.csv").read_text("utf-8-sig").splitlines())
    assert [row["text"] for row in rows] == ["'" + text for text in texts]
    assert [said.text for said in load_source(tmp_path / "d.csv")[0].utterances] == texts


@pytest.mark.parametrize(
    ("encoding", "speaker", "text"),
    [
        ("cp1252", "Op", "It\N{RIGHT SINGLE QUOTATION MARK}s 40°C"),
        ("cp1252", "Jörg", "Tür öffnen, die Straße ist frei"),
        ("cp1250", "Łukasz", "Zamknij zawór, proszę, już idę"),
        ("cp1251", "Иван", "Закройте вентиль"),
        ("cp932", "田中", "バルブを閉めてください"),
    ],
)
def test_excels_code_pages_are_read_and_the_guess_is_shown(read, caplog, encoding, speaker, text):
    content = f"sep=;\r\nSpeaker;Text\r\n{speaker};{text}\r\n"
    assert read("d.csv", content.encode(encoding)) == [Utterance(text, speaker)]
    (warning,) = caplog.messages
    assert f"save it as UTF-8: line 3 '{speaker};" in warning


@pytest.mark.parametrize(
    "content",
    [
        'start\tend\ttext\n0\t2000\t"Stop," she said.\n2000\t4500\t"Go on\n',
        'start,end,text\n0,2000," ""Stop,"" she said."\n2000,4500," ""Go on"\n',
        'start,end,speaker,text\n0,2000,0," ""Stop,"" she said."\n2000,4500,1," ""Go on"\n',
    ],
)
def test_whispers_tables_with_quotation_marks(read, content):
    said = [(u.start, u.end, u.text) for u in read("d.txt", content)]
    assert said == [(0, 2, '"Stop," she said.'), (2, 4.5, '"Go on')]


def test_words_outside_the_text_column_are_named(read, caplog):
    assert len(read("d.csv", "Ann,help,\nspeaker,text,\nBo: stop,,\nCy,go,now\n")) == 1
    assert "line 1 'Ann,help,', line 3 'Bo: stop', line 4 'now'" in caplog.text


@pytest.mark.parametrize(
    ("content", "meant"),
    [
        ("From,To,Message\nBase,Rover 1,Go\n", Utterance("Go", "Base", to="Rover 1")),
        ("from,to,text,top\n1,2,Go,x\n", Utterance("Go", "1", to="2")),
        ("speaker,addressee,text\nAnn,All,Go\n", Utterance("Go", "Ann", to="all")),
        ("From;To;Who;Text\n0,5;1,5;Ann;Go\n", Utterance("Go", "Ann", start=0.5, end=1.5)),
        ("start,to,text\n0:00:01,0:00:02,Go\n", Utterance("Go", start=1, end=2)),
    ],
)
def test_to_is_the_addressee_unless_it_holds_times(read, content, meant):
    assert read("d.csv", content) == [meant]


@pytest.mark.parametrize("end", ["2000", "2 000", "2.0E+03"])
def test_whispers_milliseconds_survive_a_spreadsheet(read, end):
    assert read("d.tsv", f"Text\tStart\tEnd\t\nGo on\t0\t{end}\t\n")[0].end == 2


def test_radio_acts_are_known(read):
    assert read("d.csv", "text,acts\na,Call; Go_ahead\n")[0].acts == ("call", "go_ahead")
