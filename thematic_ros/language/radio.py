"""The parts that words play in radio procedure. Each language lists its words for them."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import NamedTuple

from thematic_ros.language.language import PACKAGES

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


class RadioWords(NamedTuple):
    """Each list is written with commas."""

    phrases: Mapping[str, str]  # by the part that they play, the usual one first
    stations: str  # words that call signs are made of, by which one is known without a roster
    posts: str  # those that are never a place or tool, and so are addressed outside a full call too
    machines: str  # what a robot may be called, the usual word first
    things: str  # these stand where a call sign would, as in "photo for command", and are none
    said_of: str  # after a call sign, these show that the station is talked about
    said_to: str  # and these, that it is spoken to
    binding: str  # after these, "over" or "out" belongs to the sentence
    binding_reach: int  # in words
    markers: str  # further procedure words, which stay in the message and are never themes
    someone: str  # stands for a call sign when themes are identified
    of_people: str  # with a direction after one of these verbs, a call sign is still its object


@cache
def radio_words(code: str) -> RadioWords:
    package = PACKAGES[code]
    words: RadioWords = import_module(f"{__package__}.{package}.radio").RADIO
    return words
