"""WebVTT, SRT and YouTube's SBV: one utterance a cue, or one for each voice in it.

The cues are split here because each library loses speech with no warning. pysubs2 finds no cue
among Teams' unpadded times; webvtt-py and pycaption drop words after a blank line; srt and pysubs2
drop words on the line of the times, and a number that ends a cue.
"""

import html
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from thematic_ros.dialogue import Dialogue
from thematic_ros.errors import InputError, shown
from thematic_ros.offline.sources.formats.records import (
    Line,
    Record,
    at_line,
    dialogues_from_records,
    warn_of_lines,
)
from thematic_ros.offline.sources.formats.speaker_labels import name_in, split_label
from thematic_ros.offline.sources.formats.times import Notation

_VOICE = re.compile(r"<v(?:\.[^\s<>]{1,80})?\s([^<>]{1,200})>")
_TAG = re.compile(r"</?(?:[A-Za-z]|\d+:)[^<>]{0,200}>|\{\\[^{}]{0,200}\}")
_MARKUP = re.compile(r"\{|</|<(?:\d|[bcisu][.>]|(?:v|br|lang|ruby|rt|font|span)\b)", re.IGNORECASE)
_NEW_VOICE = re.compile(r"-\s*(?=[^\W\d]|\[)|>>\s*")
_FLASH = 0.05  # seconds; rolling captions show a finished line alone for 10 ms
# Words after the times are speech, unless they are settings such as `align:start`.
_TIMING = re.compile(r"(\d[\d:.,]{3,20})\s*-->\s*(\d[\d:.,]{3,20})(?:\s+\w+:\S+)*(?:\s(.*))?")
_SBV_TIMING = re.compile(r"^(\d+:\d\d:\d\d\.\d{3}),(\d+:\d\d:\d\d\.\d{3})$", re.MULTILINE)
_BROKEN_TIMING = re.compile(r"[\d:.,]{0,20}\s{0,3}-->|\d+:\d\d[\d:.,]{0,12}\s*\S{1,3}\s*\d+:\d\d")
_NOT_A_CUE = re.compile(r"(?:WEBVTT|NOTE|STYLE|REGION)\b")
_HEADER = re.compile(r"WEBVTT|Kind:|Language:|X-TIMESTAMP-MAP")
_SERIAL = re.compile(r"[^\s\d]{0,40}\d\S{0,80}(?<![.!?])")  # 7, cue-7, or Teams' 1f0c-...-9/7-0
_UNPADDED = re.compile(r"(\d+):(\d\d?):(\d\d?)\.(\d+)")
_NOTATION = Notation((), minutes_first=True)


class Cue(NamedTuple):
    line: int
    start: float
    end: float
    body: list[str]


def looks_like_subtitles(opening: str) -> bool:
    timings = (_TIMING.fullmatch(line.strip()) for line in opening.split("\n"))
    return opening.lstrip().startswith("WEBVTT") or any(found and not found[3] for found in timings)


def read_subtitles(path: Path, text: str) -> list[Dialogue]:
    cues = _read_cues(path, text)
    tags = ((cue.line, tag) for cue in cues for line in cue.body for tag in _TAG.findall(line))
    warn_of_lines(path, "dropped as markup", (tag for tag in tags if not _MARKUP.match(tag[1])))
    cues = _unrolled(_without_highlights(cues))
    if path.suffix.lower() not in (".srt", ".sbv") and "WEBVTT" not in text:
        _mark_name_lines(cues)
    names = {label[0] for cue in cues if cue.body and (label := split_label(_plain(cue.body[0])))}
    said = [
        (cue.line, {"start": cue.start, "end": cue.end} | voice)
        for cue in cues
        for voice in _voices(cue.body, names)
    ]
    _take_labels([record for _, record in said if not record["speaker"]])
    return dialogues_from_records(path, said)


def _plain(marked: str) -> str:
    return html.unescape(_TAG.sub("", marked)).strip()


def _without_highlights(cues: list[Cue]) -> list[Cue]:
    """Whisper's --highlight_words shows a cue again for each word, which it underlines."""
    kept: list[Cue] = []
    last_text, last_mark = None, -1
    for cue in cues:
        marked = " ".join(cue.body)
        text, mark = _plain(marked), marked.find("<u>")
        moves_on = mark > last_mark or mark < 0 <= last_mark
        if text == last_text and moves_on and cue.start == kept[-1].end:
            kept[-1], last_mark = kept[-1]._replace(end=cue.end), max(mark, last_mark)
        else:
            kept.append(cue)
            last_text, last_mark = text, mark
    return kept


def _unrolled(cues: list[Cue]) -> list[Cue]:
    """Rolling captions open with the lines of the cue before. Keep what each cue adds."""
    overlaps = [0, *(_overlap(before, cue) for before, cue in pairwise(cues))]
    if 2 * sum(map(bool, overlaps)) < len(cues):
        return cues
    return [cue._replace(body=cue.body[n:]) for cue, n in zip(cues, overlaps, strict=False)]


def _overlap(before: Cue, cue: Cue) -> int:
    if cue.start - before.end > _FLASH or any(map(_VOICE.search, cue.body)):
        return 0
    old, new = ([_plain(line) for line in lines] for lines in (before.body[-4:], cue.body[:5]))
    most = len(new) if cue.end - cue.start < _FLASH else len(new) - 1
    return next((count for count in range(most, 0, -1) if old[-count:] == new[:count]), 0)


def _mark_name_lines(cues: list[Cue]) -> None:
    """Teams' Word export gives the speaker a line of their own, under the times."""
    bodies = [cue.body for cue in cues if len(cue.body) > 1 and "<" not in cue.body[0]]
    counts = Counter(body[0] for body in bodies)
    named = [body for body in bodies if name_in(body[0], capitalised=counts[body[0]] == 1)]
    if 2 * sum(body[0][-1] not in ".," for body in named) > len(cues):
        for body in named:
            body[0] = f"<v {body[0]}>"


def _voices(body: list[str], names: set[str]) -> Iterator[Record]:
    before, *tagged = _VOICE.split("\n".join(body))
    for speaker, marked in [("", before), *zip(tagged[::2], tagged[1::2], strict=True)]:
        parts: list[list[str]] = [[]]
        for line in _plain(marked).split("\n"):
            if not speaker and (mark := _NEW_VOICE.match(line)):
                parts.append([line[mark.end() :]])
            elif not speaker and _changes_speaker(parts[-1], line, names):
                parts.append([line])
            else:
                parts[-1].append(line)
        for part in parts:
            if words := " ".join(part).split():
                yield {"speaker": html.unescape(speaker).strip(), "text": " ".join(words)}


def _changes_speaker(part: list[str], line: str, names: set[str]) -> bool:
    if not (part and (label := split_label(line))):
        return False
    return label[0] in names or label[0].isupper() or bool(split_label(part[0]))


def _take_labels(records: list[Record]) -> None:
    """Move `Name:` from the text to the speaker, unless it is one stray `Warning:`."""
    labels = ((record, split_label(record["text"])) for record in records)
    labelled = [(record, *label) for record, label in labels if label and label[1]]
    counts = Counter(name for _, name, _ in labelled)
    usual = 2 * len(labelled) > len(records)
    for record, name, words in labelled:
        if usual or counts[name] > 1 or name.isupper():
            record.update(speaker=name, text=words)


def _read_cues(path: Path, text: str) -> list[Cue]:
    """Return the cues, and warn of lines outside them that might have been speech."""
    text = _SBV_TIMING.sub(r"\1 --> \2", text)
    lines = [(n, line.strip()) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    numbers = {number for number, _ in lines}
    unpadded = bool(re.search(r"--> ?\d+:(?:\d:|\d\d:\d\.)", text))
    cues: list[Cue] = []
    skipped: list[Line] = []
    joined: list[Line] = []
    in_note = are_numbered = False
    for index, (number, line) in enumerate(lines):
        opens_block = not index or lines[index - 1][0] < number - 1
        next_number, following = lines[index + 1] if index + 1 < len(lines) else (0, "")
        touches_next = next_number == number + 1
        is_above_times = bool(_TIMING.fullmatch(following) or _BROKEN_TIMING.match(following))
        # A cue's first line is its speech, even after a blank line.
        stands_apart = opens_block and (not cues or bool(cues[-1].body))
        in_note = bool(_NOT_A_CUE.match(line)) if stands_apart else in_note
        if timing := _TIMING.fullmatch(line):
            with at_line(path, number):
                start, end = (_seconds(time, unpadded) for time in timing.group(1, 2))
            cues.append(Cue(number, start, end, [timing[3].strip()] if timing[3] else []))
            in_note = False
        elif in_note:
            skipped += [] if _HEADER.match(line) else [(number, line)]
        elif _BROKEN_TIMING.match(line):
            example = "00:00:01.000 --> 00:00:02.500"
            raise InputError(f"{path}:{number}: expected times like {example}, not {shown(line)}")
        elif is_above_times and _SERIAL.fullmatch(line) and not cues:
            are_numbered = True
        elif not cues:
            skipped.append((number, line))
        elif is_above_times and are_numbered and _is_serial(line, opens_block, touches_next):
            continue
        elif is_above_times and stands_apart and touches_next:  # the next cue's name
            skipped.append((number, line))
        else:
            # Word's export parts every line so; elsewhere, this block has lost its times.
            is_compact = cues[-1].line + 1 in numbers
            joined += [(number, line)] if stands_apart and is_compact else []
            cues[-1].body.append(line)
    if skipped and not cues:
        raise InputError(
            f"{path}:{skipped[0][0]}: expected a cue's times, not {shown(skipped[0][1])}"
        )
    warn_of_lines(path, "skipped, as it is in no cue", skipped)
    warn_of_lines(path, "joined to the cue before, as it has no times", joined)
    return cues


def _is_serial(line: str, opens_block: bool, touches_times: bool) -> bool:
    return bool(_SERIAL.fullmatch(line)) if opens_block else touches_times and line.isdecimal()


def _seconds(time: str, unpadded: bool) -> float:
    if unpadded and (found := _UNPADDED.fullmatch(time)):
        hours, minutes, seconds, fraction = found.groups()
        # Teams counts in steps of 10 ms, and pads those no more than the rest: 0:0:2.90 is 2.09 s.
        fraction = fraction.zfill(3) if fraction.endswith("0") else fraction
        time = f"{hours}:{minutes}:{seconds:0>2}.{fraction}"
    return _NOTATION.seconds(time)
