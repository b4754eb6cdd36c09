"""Brings an utterance within the limits, whatever was sent."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from thematic_ros.dialogue.mission import ADDABLE, Mission
from thematic_ros.dialogue.theme import ENTITY, KINDS, OTHER, Theme
from thematic_ros.dialogue.utterance import (
    KNOWN_ACTS,
    MAX_ACTS,
    MAX_NAME,
    MAX_SECONDS,
    MAX_TEXT,
    MAX_THEMES,
    Utterance,
)
from thematic_ros.errors import InputError, shown, suggestion
from thematic_ros.language import composed, written_words

MAX_DIALOGUES = 256
MAX_ADDED_THEMES = 500


def within_limits(utterance: Utterance, repairs: Counter[str]) -> Utterance:
    """Return a usable utterance, and count what had to change. `said` goes no further."""
    start, end, confidence = utterance.start, utterance.end, utterance.confidence
    if start is not None and not is_time(start):
        repairs["impossible time"] += 1
        start = end = None
    if end is not None and not (is_time(end) and end >= (start or 0)):
        repairs["impossible time"] += 1
        end = None
    if confidence is not None and not 0 <= confidence <= 1:
        repairs["confidence out of range"] += 1
        confidence = None
    names = (utterance.speaker, utterance.id, utterance.dialogue, utterance.to)
    if len(utterance.text) > MAX_TEXT or max(map(len, names)) > MAX_NAME:
        repairs["text cut short"] += 1
    if len(utterance.themes or ()) > MAX_THEMES or len(utterance.acts or ()) > MAX_ACTS:
        repairs["too many themes or acts"] += 1
    themes = [_theme(theme, repairs) for theme in (utterance.themes or ())[:MAX_THEMES]]
    return Utterance(
        composed(utterance.text, MAX_TEXT),
        utterance.speaker[:MAX_NAME],
        tuple(dict.fromkeys(themes)) or None,
        None if utterance.acts is None else acts_within_limits(utterance.acts),
        start,
        end,
        utterance.id[:MAX_NAME],
        utterance.dialogue[:MAX_NAME],
        confidence,
        utterance.partial,
        utterance.correction,
        to=utterance.to[:MAX_NAME],
    )


def to_add(theme: Theme, mission: Mission) -> list[Theme]:
    """Return a theme as it joins a mission, or nothing if it is known, or raise InputError."""
    if mission.knows(theme := addable(theme)):
        return []
    if len(mission.added) >= MAX_ADDED_THEMES:
        raise InputError(f"more added themes than the limit of {MAX_ADDED_THEMES}")
    return [theme]


def addable(theme: Theme) -> Theme:
    """Return a theme that is fit to join a mission, or raise InputError."""
    kind = theme.kind[:MAX_NAME].strip().lower() or ENTITY
    if kind not in ADDABLE:
        raise InputError(f"cannot add a theme of kind {shown(kind)}; {suggestion(kind, ADDABLE)}")
    if len(theme.name) > MAX_NAME or not written_words(theme.name):
        raise InputError(f"a theme to add needs a name, of at most {MAX_NAME} characters")
    printable = "".join(c if c.isprintable() else " " for c in composed(theme.name, MAX_NAME))
    return Theme(kind, " ".join(printable.split()))


def is_time(seconds: float) -> bool:
    return 0 <= seconds <= MAX_SECONDS  # false for NaN too


def acts_within_limits(acts: Iterable[str]) -> tuple[str, ...]:
    """A standard act is known in any case; a user's own is kept as it is."""
    typed = (act[:MAX_NAME].strip() for act in islice(acts, MAX_ACTS))
    return tuple(dict.fromkeys(a.lower() if a.lower() in KNOWN_ACTS else a for a in typed if a))


def _theme(theme: Theme, repairs: Counter[str]) -> Theme:
    kind, name = theme.kind[:MAX_NAME].strip().lower(), composed(theme.name, MAX_NAME).strip()
    if kind not in KINDS:
        repairs["unknown kind of theme"] += 1
        kind = OTHER
    return Theme(kind, name, theme.id[:MAX_NAME])
