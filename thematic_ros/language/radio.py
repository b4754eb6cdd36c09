"""The parts that words play in radio procedure. Each language lists its words for them."""

from collections.abc import Mapping
from typing import NamedTuple

from thematic_ros.language.word_lists import Phrases, lists_of

# One letter each, so that the shape of a call can be matched as a string.
FROM = "f"  # the called station comes before it, and the caller after
TO = "t"  # the other way round
THIS_IS = "i"
LISTENING = "l"  # only a station that was called says it
GO_AHEAD = "g"
OVER = "o"
OUT = "x"
DO_YOU_READ = "c"
EVERYONE = "A"
RECEIPT = "r"
AND = "&"
YES = "y"
FILLER = "u"
ARTICLE = "d"
SIGNALS = {RECEIPT: "roger", YES: "yes", OVER: "over", OUT: "out"}  # by their names in rules
_ROLES = {
    **{"from": FROM, "to": TO, "this_is": THIS_IS, "listening": LISTENING, "go_ahead": GO_AHEAD},
    **{"over": OVER, "out": OUT, "do_you_read": DO_YOU_READ, "everyone": EVERYONE},
    **{"receipt": RECEIPT, "and": AND, "yes": YES, "filler": FILLER, "article": ARTICLE},
}


class RadioWords(NamedTuple):
    """The lists of a language's `radio.yaml`, which explains them."""

    phrases: Mapping[str, Phrases]  # by the part that they play
    someone: str
    binding_reach: int
    markers: Phrases
    stations: Phrases
    posts: Phrases
    machines: Phrases
    things: Phrases
    said_of: Phrases
    said_to: Phrases
    binding: Phrases
    of_people: Phrases


def read_radio_words(code: str) -> RadioWords:
    lists = lists_of(code, "radio")
    phrases = {_ROLES[name]: tuple(each) for name, each in lists.pop("phrases").items()}
    someone, reach = lists.pop("someone"), int(lists.pop("binding_reach"))
    return RadioWords(phrases, someone, reach, **{key: tuple(each) for key, each in lists.items()})
