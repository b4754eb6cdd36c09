"""Transcripts typed as `Speaker: text`, and the text that meeting tools and recognisers save."""

import logging
import re
from collections import Counter
from pathlib import Path

from thematic_ros.dialogue import Dialogue
from thematic_ros.errors import InputError, shown
from thematic_ros.offline.sources.formats.records import (
    Line,
    Record,
    at_line,
    dialogues_from_records,
    warn_of_lines,
)
from thematic_ros.offline.sources.formats.speaker_labels import DIARISED, name_in, split_label
from thematic_ros.offline.sources.formats.times import Days, Notation

_CLOCK = r"(?:\d{4}-\d\d-\d\d[T ])?\d{1,4}(?::\d\d){1,2}(?:[.,]\d{1,9})?(?: ?[AaPp][Mm]|Z)?"
_SECONDS = r"\d[\d.,]{0,16}"  # only in brackets, as in faster-whisper's [0.00s -> 2.00s]
_START = rf"(?P<start>{_CLOCK}|(?<=[\[(]){_SECONDS}(?=s?(?:[\])]| ?--?>| - )))s?"
_END = rf"(?P<end>{_CLOCK}|{_SECONDS}(?=s?[\])]))s?"
_SPAN = rf"[\[(]?{_START}(?: ?(?:-->|->|-|\N{{EN DASH}}) ?{_END})?[\])]?"
_TIME_FIRST = re.compile(rf"{_SPAN}(?:\s+-)?(?:\s+|$|(?<=[\])]))")
_TIME_AFTER = re.compile(
    rf"(?P<speaker>[^:]{{1,100}}?)(?P<gap>\s{{1,40}}){_SPAN}"
    r"(?P<colon> ?(?::(?!\d\d\b)|\N{FULLWIDTH COLON})|$)"
)
_ZOOM_CHAT = re.compile(
    r"(?:From|Von|開始) {1,2}(?P<speaker>[^:]{1,100}?)"
    r"(?: {1,2}(?:[Tt]o|[Aa]n|に) {1,2}(?P<to>[^:]{1,100}?)(?:\([^():]{1,30}\))?)? {0,2}:"
)
_ZOOM_EVERYONE = ("everyone", "alle", "全員")
_BOLD_LABEL = re.compile(r"\*\*([^*]{1,80})\*\*")
_LIST_MARK = re.compile(r"(?:[-*\N{BULLET}]|\d{1,6}[.)]|>>)\s+(?=\S)")
_NOT_SPEECH = re.compile(
    r"\[[^][]*\]|\([^()]*\)|#(?!\d{1,4}:).*|[-=*_`]{3,}"
    r"|[^:]{1,100} (?:started|stopped) transcription"  # Teams
    r'|Replying to ".*"|Reacted to ".*" with \S+|Removed an? \S+ reaction from ".*"'  # Zoom
)

_log = logging.getLogger(__name__)


def read_speaker_lines(path: Path, text: str) -> list[Dialogue]:
    transcript = _Transcript(text.split("\n"))
    turns = transcript.turns
    if not turns and transcript.skipped:
        form = "write each turn as `Speaker: text`, or use a table with a header"
        raise InputError(f"{path}: no line names a speaker; {form}")
    counts = Counter(record["speaker"] for _, record in turns)
    notation = Notation(record.get(key) or "" for _, record in turns for key in ("start", "end"))
    days = Days()
    for line, record in turns:
        speaker = record["speaker"]
        if counts[speaker] == 1 and _reads_as_prose(speaker) and "to" not in record:
            raise InputError(
                f"{path}:{line}: is {shown(speaker)} a speaker? If so, capitalise the name; "
                "if the line goes on from the one before, indent it"
            )
        for key in ("start", "end"):
            with at_line(path, line):
                record[key] = record.get(key) and days.running(notation.seconds(record[key]))
        record["text"] = " ".join(" ".join(record["text"]).split())
    if transcript.by_recogniser and not any(counts):
        _log.warning("%s: no speakers are named, so each line is read as one utterance", path)
    empty = [(line, record["speaker"]) for line, record in turns if not record["text"]]
    warn_of_lines(path, "skipped, as it is no one's speech", transcript.skipped + empty)
    warn_of_lines(path, "joined to the turn before, as it names no speaker", transcript.joined)
    return dialogues_from_records(path, (turn for turn in turns if turn[1]["text"]))


def opens_turn(line: str) -> bool:
    """Whether a line begins with a time or a speaker."""
    return bool(_TIME_FIRST.match(line.strip()) or _opening(line.strip()))


class _Transcript:
    """Sorts lines into turns, whose `text` is a list of lines, and into those to warn of."""

    def __init__(self, lines: list[str]) -> None:
        self.turns: list[tuple[int, Record]] = []
        self.skipped: list[Line] = []
        self.joined: list[Line] = []
        self._labels = Counter(line.partition(":")[0].strip() for line in lines)
        openings = [_opening(_untimed(line), timed=True) for line in lines]
        self.by_recogniser = _is_recogniser_text(lines, openings)
        self._has_headings = sum(_is_heading(opened) for opened in openings if opened) > 1
        self._turn: Record = {}
        self._opened_by = ""
        self._times: Record = {}  # those of a line that had no words, for the next
        for number, typed in enumerate(lines, 1):
            self._add(number, typed)

    def _add(self, number: int, typed: str) -> None:
        line, turn = typed.strip(), self._turn
        wrapped = bool(turn) and not self._times and self._hangs(typed)
        timed = _TIME_FIRST.match(line)
        if timed and (not wrapped or _opening(line[timed.end() :])):
            wrapped = False
            self._times, line = timed.groupdict(), line[timed.end() :]
        if not line or _NOT_SPEECH.fullmatch(line):
            self.skipped += [(number, line)] if line else []
            return
        times, self._times = self._times, {}
        opened = None if wrapped else _opening(line, timed=bool(times))
        if self.by_recogniser and not DIARISED.match(line):
            is_new = times or not turn.get("start")
            opened = {"speaker": "", "text": [line]} if is_new else None
        elif times and not opened:
            opened = {"speaker": turn.get("speaker", ""), "text": [line]}
        elif opened and not times and self._is_speech(opened):
            opened = None
        if opened:
            self._turn, self._opened_by = times | opened, typed
            self.turns.append((number, self._turn))
        elif turn:
            self.joined += [(number, line)] if any(turn["text"]) and not wrapped else []
            turn["text"].append(line)
        else:
            self.skipped.append((number, line))

    def _is_speech(self, opened: Record) -> bool:
        """Whether this is a lone `Monday 10:30`, or a `Warning: gas` just under a heading."""
        if not self._has_headings:
            return _is_heading(opened) and opened["gap"] == " "
        return _is_heading(self._turn) and not any(self._turn["text"]) and "start" not in opened

    def _hangs(self, line: str) -> bool:
        """Whether a line is indented under a turn's first, and not a name lined up on its colon."""
        first = self._opened_by
        indented = len(line) - len(line.lstrip()) > len(first) - len(first.lstrip())
        label = line.partition(":")[0]
        lined_up = len(label) == first.find(":") or self._labels[label.strip()] > 1
        is_chat = "to" in self._turn or (self._turn.get("start") and line.startswith("\t"))
        return indented and bool(is_chat or not (lined_up and split_label(line.strip())))


def _opening(line: str, *, timed: bool = False) -> Record | None:
    if timed and (chat := _ZOOM_CHAT.match(line)):
        to = (chat["to"] or "").strip()
        to = "all" if to.lower() in _ZOOM_EVERYONE else to
        return {"speaker": chat["speaker"], "to": to, "text": [line[chat.end() :]]}
    if mark := _LIST_MARK.match(line):
        line = line[mark.end() :]
    if bold := _BOLD_LABEL.match(line):
        line = bold[1] + line[bold.end() :]
    if found := _TIME_AFTER.match(line):
        # `Ann 0:04` is a heading, but `until 10:30` is the end of a sentence.
        doubtful = not found["colon"] and found["gap"] == " "
        if name := name_in(found["speaker"], capitalised=doubtful):
            return found.groupdict() | {"speaker": name, "text": [line[found.end() :]]}
    labelled = split_label(line)
    return {"speaker": labelled[0], "text": [labelled[1]]} if labelled else None


def _is_heading(opened: Record) -> bool:
    """Whether a line is only a name and a time, as meeting tools write above a turn's words."""
    return opened.get("colon") == ""


def _untimed(line: str) -> str:
    timed = _TIME_FIRST.match(line := line.strip())
    return line[timed.end() :] if timed else line


def _is_recogniser_text(lines: list[str], openings: list[Record | None]) -> bool:
    """Whether each line is an utterance, as Whisper saves them, so that a colon names no one."""
    names = [opened["speaker"] for opened in openings if opened]
    if 2 * sum(bool(DIARISED.match(_untimed(line))) for line in lines) > len(names):
        return True
    unbroken = "\n".join(lines).strip("\n").split("\n")
    if any("\t" in line for line in unbroken):  # a table with no header
        return False
    is_rare = 3 * len(names) <= len(unbroken) and len(set(names)) == len(names)
    opens_with_name = _opening(next(filter(None, map(_untimed, lines)), ""), timed=True)
    return not names or (is_rare and all(unbroken) and not opens_with_name)


def _reads_as_prose(label: str) -> bool:
    """Whether a label such as `the reading is` is likelier the start of a wrapped line."""
    return label[:1].islower() and sum(word.isalpha() for word in label.split()) > 1
