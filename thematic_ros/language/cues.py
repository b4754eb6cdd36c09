"""The kinds of stock wording that the rules for acts ask about. A language may find others too."""

import re
from collections.abc import Mapping, Sequence

IMPERATIVE, REQUEST, SUGGESTS = "imperative", "request", "suggests"
ASKS, INVERTED, WH_INVERTED, SAY_AGAIN = "asks", "inverted", "wh inverted", "say again"
DONE, FINISHED, UNDER_WAY, TROUBLE, WAIT = "done", "finished", "under way", "trouble", "wait"
NEGATED, STATEMENT, PRAISE, RECEIPT = "negated", "statement", "praise", "receipt"
ORDER = "order"  # an order even if it is put as a question, or has no verb
POLAR, TAG, OFFER = "polar", "tag", "offer"
MARKED_QUESTION, MARKED_ORDER = "marked question", "marked order"  # radio procedure announces them


def compiled(patterns: Mapping[str, str]) -> dict[str, re.Pattern[str]]:
    """Each pattern starts at a space, which the engine can skip to; so does the text."""
    at_start = r"(?<=^\ )"
    return {
        name: re.compile(rf"\ (?:{pattern.replace('^', at_start)})(?![^ ])", re.VERBOSE)
        for name, pattern in patterns.items()
    }


def found(patterns: Mapping[str, re.Pattern[str]], words: Sequence[str]) -> list[str]:
    text = " ".join(("", *words))
    return [name for name, pattern in patterns.items() if pattern.search(text)]
