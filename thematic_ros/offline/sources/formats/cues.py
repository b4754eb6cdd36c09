"""Splits WebVTT, SRT and YouTube's SBV into cues.

No library does this safely. pysubs2 finds no cue among Teams' unpadded times, and takes a cue's id
for speech; webvtt-py drops words after a blank line; srt and pysubs2 drop words on the line of the
times. None says which lines it left out, so to account for them is to parse the file anyway.
"""

import re
from pathlib import Path
from typing import NamedTuple

from thematic_ros.errors import InputError, shown
from thematic_ros.offline.sources.formats.records import Line, name_lines
from thematic_ros.offline.sources.formats.times import Notation

# Words after the times are speech, unless they are settings such as `align:start`.
TIMING = re.compile(r"(\d[\d:.,]{3,20})\s*-->\s*(\d[\d:.,]{3,20})(?:\s+\w+:\S+)*(?:\s(.*))?")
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


def read_cues(path: Path, text: str) -> list[Cue]:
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
        is_above_times = bool(TIMING.fullmatch(following) or _BROKEN_TIMING.match(following))
        # A cue's first line is its speech, even after a blank line.
        stands_apart = opens_block and (not cues or bool(cues[-1].body))
        in_note = bool(_NOT_A_CUE.match(line)) if stands_apart else in_note
        if timing := TIMING.fullmatch(line):
            try:
                start, end = (_seconds(time, unpadded) for time in timing.group(1, 2))
            except InputError as error:
                raise InputError(f"{path}:{number}: {error}") from None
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
    name_lines(path, "skipped, as it is in no cue", skipped)
    name_lines(path, "joined to the cue before, as it has no times", joined)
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
