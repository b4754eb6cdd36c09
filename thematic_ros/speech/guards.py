"""What context may not do to the text that is heard without it."""

from collections.abc import Container, Sequence

from rapidfuzz.distance import Indel

from thematic_ros.language import DIRECTION, NEGATION, NUMBER, Language, Word, written_words
from thematic_ros.repair import differences
from thematic_ros.screening import CallsForHelp

ECHO_WORDS, ECHO_SHARE = 3, 0.8
SLACK_WORDS = 3  # by which two honest transcripts' lengths may differ, beyond a factor of two
_ALIKE, _FREE_NATS = 0.5, 4.0  # by judgement
VALUES = (NUMBER, DIRECTION, NEGATION)


def does_harm(text: str, plain: str, *, prompt: str, calls: CallsForHelp) -> bool:
    """Whether a text hides a call for help, loops, drops most words, or echoes the prompt."""
    words, unprimed = written_words(text), written_words(plain)
    lost_call = not set(calls.made(plain)) <= set(calls.made(text))
    looped = len(words) > 2 * len(unprimed) + SLACK_WORDS or _adds_a_repeat(words, unprimed)
    cut_short = not words or len(set(unprimed)) > 2 * len(words) + SLACK_WORDS
    only_prompted = set(written_words(prompt)).difference(unprimed)
    echoed = sum(word in only_prompted for word in words) >= max(
        ECHO_WORDS, ECHO_SHARE * len(words)
    )
    return lost_call or looped or cut_short or echoed


def _adds_a_repeat(words: Sequence[str], plain: Sequence[str]) -> bool:
    """Whether it says a stretch twice running, and would be nearer the plain length without."""
    repeated = _longest_repeat(words)
    return repeated > _longest_repeat(plain) and len(words) - len(plain) > repeated / 2


def _longest_repeat(words: Sequence[str]) -> int:
    """One word does not count, since people do call "stop, stop"."""
    for length in range(len(words) // 2, 1, -1):
        for at in range(len(words) - 2 * length + 1):
            stretch = words[at : at + length]
            if stretch == words[at + length : at + 2 * length] and len(set(stretch)) > 1:
                return length
    return 0


def is_invented(text: str, plain: str, language: Language, *, nats_behind: float) -> bool:
    """Whether a text sounds unlike the plain one, and the sound alone is well against it."""

    def sounds(words: str) -> str:
        spell = language.pronunciations.sounds
        return "".join(spell(word) or word for word in language.analyse(words).spoken)

    return (
        nats_behind > _FREE_NATS
        and Indel.normalized_similarity(sounds(text), sounds(plain)) < _ALIKE
    )


def with_plain_values(
    text: str, plain: str, language: Language, kinds: Container[str] = VALUES
) -> str:
    """Put back each word of some kinds, such as a number, that this text lacks."""
    ours, theirs = _pieces(text, language), _pieces(plain, language)
    edits: list[tuple[int, int, str]] = []
    for at, new, old in differences(ours, theirs):
        lost, found = ([w for w in words if w.kind in kinds] for words in (old, new))
        if not lost:
            continue
        if [w.kind for w in lost] == [w.kind for w in found]:
            edits += [
                (a.start, a.end, plain[b.start : b.end]) for a, b in zip(found, lost, strict=True)
            ]
            continue
        start = new[0].start if new else ours[at].start if at < len(ours) else ours[-1].end
        edits.append((start, new[-1].end if new else start, plain[old[0].start : old[-1].end]))
    for start, end, written in reversed(edits):
        before, after = text[:start], text[end:]
        text = before + " " * before[-1:].isalnum() + written + " " * after[:1].isalnum() + after
    return text


def _pieces(text: str, language: Language) -> list[Word]:
    """Return the words, with those that are written as one, as in "don't", joined."""
    pieces: list[Word] = []
    for word in language.analyse(text).words:
        if pieces and word.start < pieces[-1].end:
            last = pieces.pop()
            kind = last.kind if last.kind in VALUES else word.kind
            word = last._replace(text=f"{last.text} {word.text}", end=word.end, kind=kind)
        pieces.append(word)
    return pieces
