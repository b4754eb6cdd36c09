"""The kinds of stock wording that the rules for acts ask about. A language may find others too."""

import re
from collections.abc import Mapping, Sequence

from thematic_ros.language.parse import Parse
from thematic_ros.language.word_lists import lists_of

IMPERATIVE, REQUEST, SUGGESTS = "imperative", "request", "suggests"
ASKS, INVERTED, WH_INVERTED, SAY_AGAIN = "asks", "inverted", "wh inverted", "say again"
DONE, FINISHED, UNDER_WAY, TROUBLE, WAIT = "done", "finished", "under way", "trouble", "wait"
NEGATED, STATEMENT, PRAISE, RECEIPT = "negated", "statement", "praise", "receipt"
ORDER = "order"  # an order even if it is put as a question, or has no verb
POLAR, TAG, OFFER = "polar", "tag", "offer"
MARKED_QUESTION, MARKED_ORDER = "marked question", "marked order"  # radio procedure announces them


class CuePatterns:
    """The regular expressions of a language's `cues.yaml`."""

    def __init__(self, code: str) -> None:
        lists = lists_of(code, "cues")
        self._in_words = _compiled(lists["in_words"], lists["parts"])
        self._in_shape = _compiled(lists["in_shape"], lists["parts"])

    def found_in(self, parse: Parse) -> list[str]:
        return _found(self._in_words, parse.words) + _found(self._in_shape, parse.shape)


def _compiled(patterns: Mapping[str, str], parts: Mapping[str, str]) -> dict[str, re.Pattern[str]]:
    """Each pattern, and the text, opens with a space, which the engine can skip to quickly."""
    compiled = {}
    for name, pattern in patterns.items():
        whole = re.sub(r"<(\w+)>", lambda part: parts[part[1]], pattern.replace("\n", ""))
        compiled[name] = re.compile(f" (?:{whole.replace('^', '(?<=^ )')})(?![^ ])")
    return compiled


def _found(patterns: Mapping[str, re.Pattern[str]], words: Sequence[str]) -> list[str]:
    text = " ".join(("", *words))
    return [name for name, pattern in patterns.items() if pattern.search(text)]
