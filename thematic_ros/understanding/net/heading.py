"""Splits a turn into its heading ("Robot from leader"), its message and its closing ("over")."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from thematic_ros.language import NUMBER, radio
from thematic_ros.understanding.net.parts import SIGN, Part, Procedure, shape_of

_LIST = "[SA](?:[&ud]*[SA])*"
_FULL_CALL = f"(?P<called>{_LIST})[fi]d?(?P<caller>S)"
# The first that fits is taken. The letters are the roles of the parts.
_HEADINGS = [
    re.compile(f"[yu]*d?{pattern}")
    for pattern in (
        f"S?{_FULL_CALL.replace('[fi]', 'f')}",
        _FULL_CALL,
        f"(?P<caller>S)[tf]d?(?P<called>{_LIST})",
        f"(?:t|f(?=A))(?P<called>{_LIST})(?:[fi]d?(?P<caller>S))?",
        "id?(?P<caller>S)(?:fd?(?P<called>S))?",
        "(?P<caller>S)(?=[li])",
        f"(?P<named>{_LIST})",
    )
]
_LATER_CALL = re.compile(f"d?{_FULL_CALL}(?=u*[oxc]?$)")
_LAST_NAME = re.compile("(?P<named>S)(?=u*[ox]?$)")
_ONLY_PROCEDURE = re.compile("[yulgiocS]*")
_REPLY = re.compile("[yu]+i?o?")  # after a heading, "right" and "yes, it is" are a message
_CLOSING = re.compile("[ox]$")


class Heading(NamedTuple):
    """`named` are the signs whose place does not show whether they call or are called."""

    called: Sequence[Part] = ()
    caller: Part | None = None
    named: Sequence[Part] = ()
    message: Sequence[Part] = ()  # empty: the turn is all procedure
    signals: str = ""  # the roles of the procedure words that were taken off


def heading_of(parts: Sequence[Part], procedure: Procedure) -> Heading:
    shape = shape_of(parts)
    found = next(filter(None, (pattern.match(shape) for pattern in _HEADINGS)), None)
    if found and not _is_heading(found, parts, procedure):
        found = None
    start, end = found.end() if found else 0, len(parts)
    replies = found and _REPLY.fullmatch(shape, start)
    if _ONLY_PROCEDURE.fullmatch(shape, start) and not replies:
        heading = Heading(signals=shape.replace(SIGN, ""))
        if not found:
            return heading._replace(named=[part for part in parts if part.role == SIGN])
        return _with_signs(heading, found, parts)
    if found and shape[start] in (radio.LISTENING, radio.THIS_IS):
        start += 1
    later = _LATER_CALL.search(shape, start) or _last_name(shape, parts, found)
    if later and _stands_apart(later, parts):
        found, end = later, later.start()
    if _CLOSING.search(shape, start, end) and _closes(parts[:end], procedure):
        end -= 1
    heading = Heading(message=parts[start:end], signals=shape[:start] + shape[end:])
    return _with_signs(heading, found, parts) if found else heading


def _with_signs(heading: Heading, found: re.Match[str], parts: Sequence[Part]) -> Heading:
    def signs(group: str) -> list[Part]:
        start, end = found.span(group) if group in found.re.groupindex else (0, 0)
        return [part for part in parts[start:end] if part.role in (SIGN, radio.EVERYONE)]

    caller = next(iter(signs("caller")), None)
    return heading._replace(called=signs("called"), caller=caller, named=signs("named"))


def _is_heading(found: re.Match[str], parts: Sequence[Part], procedure: Procedure) -> bool:
    """A station that is talked about, as in "UGV 1 has found a leak", is part of the message."""
    last, following = parts[found.end() - 1], parts[found.end() :]
    if last.pause or not following or following[0].role in (radio.OVER, radio.RECEIPT):
        return True
    groups = {name for name, value in found.groupdict().items() if value}
    if groups == {"caller"} and found.group()[-2:-1] not in (radio.THIS_IS, radio.ARTICLE):
        return _ONLY_PROCEDURE.fullmatch(shape_of(following)) is not None or following[0].pause
    if "caller" in groups:
        return True
    if radio.RECEIPT in shape_of(following[-2:]):  # a read-back that begins with a station
        return False
    if all(word.kind == NUMBER for word in last.words):  # "one injured person" calls no "1"
        return False
    words = [word.said for part in following[:2] for word in part.words]
    if groups == {"named"} and (last.role == radio.EVERYONE or radio.ARTICLE in found.group()):
        return last.role == radio.EVERYONE and len(last.words) > 1
    return words[0] not in procedure.said_of or not procedure.said_to.isdisjoint(words[1:2])


def _last_name(
    shape: str, parts: Sequence[Part], found: re.Match[str] | None
) -> re.Match[str] | None:
    """The sign in "can you see it, UGV 1?"."""
    named = None if found else _LAST_NAME.search(shape, 1)
    return named if named and _is_pause_before(parts, named.start()) else None


def _stands_apart(later: re.Match[str], parts: Sequence[Part]) -> bool:
    """ "Keep UGV 1 from UGV 2" ends in no call."""
    return _is_pause_before(parts, later.start()) or parts[-1].role == radio.OVER


def _is_pause_before(parts: Sequence[Part], at: int) -> bool:
    return at > 0 and parts[at - 1].pause


def _closes(parts: Sequence[Part], procedure: Procedure) -> bool:
    """Whether the last word is procedure. In "turn it over" and "get out" it is not."""
    if len(parts) < 2 or parts[-2].pause or parts[-2].role == radio.RECEIPT:
        return True
    if parts[-1].role == radio.OUT and len(parts[-1].words) == 1:
        return parts[-2].role in (radio.YES, SIGN) and len(parts) == 2
    before = [word.said for part in parts[:-1] for word in part.words]
    return procedure.binding.isdisjoint(before[-procedure.words.binding_reach :])
