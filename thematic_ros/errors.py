"""The one error that bad input raises, and help in wording it."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """Input that cannot be used. The message names the file, the place and the cause."""


def shown(text: object, limit: int = 60) -> str:
    """Quote a user's value for a message: short, and with control characters escaped."""
    quoted = repr(text)
    return quoted if len(quoted) <= limit else quoted[: limit - 3] + "..."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return the nearest known word as a question, or else the choices."""
    by_lower_case = {choice.lower(): choice for choice in known}
    nearest = get_close_matches(word[:100].lower(), by_lower_case, n=1)
    if nearest:
        return f"did you mean {shown(by_lower_case[nearest[0]])}?"
    choices = sorted(by_lower_case.values())
    if not choices:
        return "none is defined"
    listed = ", ".join(shown(choice) for choice in choices[:12])
    return f"expected one of {listed}{', ...' if len(choices) > 12 else ''}"
