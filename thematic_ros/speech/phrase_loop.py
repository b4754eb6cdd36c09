"""Lets a search write only a catalogue's phrases, in any order."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

Tokens = tuple[int, ...]

_CLOSING_MARKS = ".?"
_CACHED_TEXTS = 512


@dataclass(eq=False)
class _Node:
    followers: dict[int, "_Node"] = field(default_factory=dict)
    ends: set[str] = field(default_factory=set)  # the kinds of the phrases that end here

    def add(self, tokens: Tokens, kind: str) -> None:
        node = self
        for token in tokens:
            node = node.followers.setdefault(token, _Node())
        node.ends.add(kind)


_State = tuple[_Node, str]  # with the kind of the phrase before


class PhraseLoop:
    """Each phrase comes with its kind, such as the slot that it fills. No kind comes twice running.

    A text has one capital and no comma, so that the beam is not spent on spellings.
    """

    def __init__(
        self, phrases: Iterable[tuple[str, str]], tokens_of: Callable[[str], Tokens]
    ) -> None:
        self._first, self._later, self._closed = _Node(), _Node(), _Node()
        self._later.followers = {tokens_of(mark)[0]: self._closed for mark in _CLOSING_MARKS}
        for phrase, kind in phrases:
            self._first.add(tokens_of(f" {phrase[:1].upper()}{phrase[1:]}"), kind)
            self._later.add(tokens_of(f" {phrase}"), kind)
        self._states = lru_cache(_CACHED_TEXTS)(self._states_after)

    def followers(self, text: Tokens) -> set[int]:
        return {token for node, _ in self._states(text) for token in node.followers}

    def may_end(self, text: Tokens) -> bool:
        return any(node is self._closed for node, _ in self._states(text))

    def _states_after(self, text: Tokens) -> frozenset[_State]:
        if not text:
            return frozenset([(self._first, "")])
        return frozenset(
            new for old in self._states(text[:-1]) for new in self._past(old, text[-1])
        )

    def _past(self, state: _State, token: int) -> Iterator[_State]:
        node, before = state[0].followers.get(token), state[1]
        if node:
            yield node, before
            yield from ((self._later, kind) for kind in node.ends if kind != before)
