"""The mission's names that slots take, whole or in part."""

from collections.abc import Iterator, Mapping, Sequence

from thematic_ros.commands.order import SHORT_NAME, Value
from thematic_ros.commands.wording import Keys, Phrases, Token, Wording
from thematic_ros.language import CONTENT, DIRECTION, VALUES

_LONGEST_PART = 3  # words


class Names:
    """Those of one source: the places, the things or the tasks."""

    def __init__(self, names: Mapping[str, Sequence[str]], wording: Wording) -> None:
        self.keys: dict[str, list[Keys]] = {}
        self._whole, self._parts = Phrases[str](), Phrases[str]()
        self._reversed = Phrases[str]()
        own = {wording.keys(name) for name in names}
        for name, aliases in names.items():
            for way in (name, *aliases):
                tokens = wording.tokens(way)
                keys = tuple([token.key for token in tokens])
                if way == name or keys not in own:  # an alias gives way to another's name
                    self.keys.setdefault(name, []).append(keys)
                    self._add(name, keys, tokens)

    def _add(self, name: str, keys: Keys, tokens: Sequence[Token]) -> None:
        self._whole.add(keys, name)
        if len(keys) == 2 and sum(token.word.kind in VALUES for token in tokens) == 1:
            self._reversed.add(keys[::-1], name)
        for first in range(len(keys)):
            for after in range(first + 1, min(first + _LONGEST_PART, len(keys)) + 1):
                has_noun = any(
                    token.word.kind in (CONTENT, DIRECTION) for token in tokens[first:after]
                )
                if has_noun and after - first < len(keys):
                    self._parts.add(keys[first:after], name)

    def found_in(self, tokens: Sequence[Token]) -> Iterator[tuple[int, int, Value]]:
        """Yield each name, and each part of some. Its `words` are for the caller to fill in."""
        whole = set()
        # "The B stairwell" is a name. "A stairwell" and "go two the bay" hold none.
        turned = (
            found
            for found in self._reversed.found_in(tokens)
            if tokens[found[0]].has_article and not tokens[found[0] + 1].has_article
        )
        for first, after, names in (*self._whole.found_in(tokens), *turned):
            whole.add((first, after))
            options = tuple(dict.fromkeys(names))
            is_plain = len(options) == 1
            yield first, after, Value(names[0], "") if is_plain else _short(options)
        for first, after, names in self._parts.found_in(tokens):
            if (first, after) not in whole:
                yield first, after, _short(tuple(dict.fromkeys(names)))


def _short(options: tuple[str, ...]) -> Value:
    return Value(None, "", SHORT_NAME, options)
