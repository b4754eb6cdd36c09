"""TalkBank's CHAT (.cha): one utterance for each main tier, such as `*OPE:<tab>go on .`"""

import re
from pathlib import Path

from thematic_ros.dialogue import Dialogue
from thematic_ros.offline.sources.formats.records import (
    Line,
    Record,
    dialogues_from_records,
    warn_of_lines,
)

_MAIN_TIER = re.compile(r"\*([^\s:]{1,40}):\s*(.*)")
_HEADER = re.compile(r"@(?!Comment)(?:[\w ]{1,40}:.*|\w+)")
_BULLET = re.compile(
    r"[\x15\N{BULLET}][^\x15\N{BULLET}]{0,200}?(\d{1,12})_(\d{1,12})-?[\x15\N{BULLET}]"
)
# Codes, pauses, events, links between turns and silent acts. Retraced words were said, and stay.
_NOT_WORDS = re.compile(r"\[[^][]*\]|\([\d:.]+\)|(?<![^\s<])(?:&[={}]|\+|0(?!\.?\d))[^\s>]*")
# Marks of fillers, special forms, scope, lengthening, overlap and pitch.
_MARKS = re.compile(
    r"&\*\w+:|&[-+~]?|@[\w:$]+"
    r"|[<>():^\x01-\x08\u02c8\u02cc\u00b0\u2021\u201e\u2190-\u230b\u2906\u2907]"
)


def read_talkbank(path: Path, text: str) -> list[Dialogue]:
    tiers: list[tuple[int, list[str]]] = []
    for number, line in enumerate(text.split("\n"), 1):
        if tiers and line[:1].isspace() and not _MAIN_TIER.match(line.strip()):
            tiers[-1][1].append(line.strip())
        elif line.strip():
            tiers.append((number, [line.strip()]))
    said: list[tuple[int, Record]] = []
    skipped: list[Line] = []
    for number, lines in tiers:
        tier = " ".join(lines)
        main = _MAIN_TIER.match(tier)
        if main and (words := _words(main[2])):
            record: Record = {"speaker": main[1], "text": words}
            if spans := _BULLET.findall(tier):
                record |= {"start": int(spans[0][0]) / 1000, "end": int(spans[-1][1]) / 1000}
            said.append((number, record))
        elif not _HEADER.fullmatch(tier):
            skipped.append((number, tier))
    warn_of_lines(path, "skipped, as it is no one's speech", skipped)
    return dialogues_from_records(path, said)


def _words(tier: str) -> str:
    text = _MARKS.sub("", _NOT_WORDS.sub(" ", _BULLET.sub(" ", tier)))
    text = re.sub(r" (?=[.,?!])", "", " ".join(re.sub(r"[_+]", " ", text).split()))
    return text if any(map(str.isalnum, text)) else ""
