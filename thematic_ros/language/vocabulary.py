"""The few words that the rules for acts and themes name by their part in a dialogue."""

from collections.abc import Mapping
from typing import NamedTuple

Words = frozenset[str]


class Vocabulary(NamedTuple):
    function_words: Words
    articles: Words  # a name is the same without them
    possessives: Words  # they may stand inside a name: "check her breathing"
    definite: Words  # after these, "valve" may be short for "gas valve"
    indefinite: Words
    another: Words  # of one or two words; what follows is not the one of before
    dangling: Words  # an utterance that ends on one was broken off
    someone: Words  # pronouns that stand for a person
    people: Words  # nouns that do
    cancels: Words  # of one or two words; they withdraw an order
    difficulties: Words  # a robot's report without one is no problem
    receipts: Words  # alone, each acknowledges
    depictions: Words  # the thing in focus is what they show
    towards: Words  # they make "on to the pump" an order
    commonplace: Words  # keys that show no topic
    routine: Words  # keys of the orders that a robot is given all the time
    plural_endings: tuple[str, ...]
    initials: Mapping[str, tuple[str, ...]]  # the canonical words that "w" may stand for
    sounds_like_number: Mapping[str, str]
    go_to: str  # patterns for a task's name
    depict: str
    with_object: str
    standing_tasks: Mapping[str, Words]  # a pattern, and the words that all name its task
