"""WebVTT, SRT and SBV: one utterance a cue, or one for each voice in it."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from thematic_ros.dialogue.utterance import Dialogue
from thematic_ros.offline.sources.formats.cues import Cue, read_cues
from thematic_ros.offline.sources.formats.records import Record, dialogues_from_records, name_lines
from thematic_ros.offline.sources.formats.speaker_labels import name_in, split_label

_VOICE = re.compile(r"<v(?:\.[^\s<>]{1,80})?\s([^<>]{1,200})>")
_TAG = re.compile(r"</?(?:[A-Za-z]|\d+:)[^<>]{0,200}>|\{\\[^{}]{0,200}\}")
_MARKUP = re.compile(r"\{|</|<(?:\d|[bcisu][.>]|(?:v|br|lang|ruby|rt|font|span)\b)", re.IGNORECASE)
_NEW_VOICE = re.compile(r"-\s*(?=[^\W\d]|\[)|>>\s*")
_FLASH = 0.05  # seconds; rolling captions show a finished line alone for 10 ms


def read_subtitles(path: Path, text: str) -> list[Dialogue]:
    cues = read_cues(path, text)
    tags = ((cue.line, tag) for cue in cues for line in cue.body for tag in _TAG.findall(line))
    name_lines(path, "dropped as markup", (tag for tag in tags if not _MARKUP.match(tag[1])))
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
