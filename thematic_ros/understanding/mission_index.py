"""Finding a mission's names and aliases in an utterance."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from thematic_ros.dialogue import ENTITY, KINDS, TASK, Mission, Theme
from thematic_ros.language import UNIT, Language, Token, tags
from thematic_ros.understanding.near_misses import NearMisses

Keys = tuple[str, ...]

_MAX_SHARING = 16  # names that are tried for one word
_MAY_BE_MISHEARD = frozenset(
    {tags.NOUN, tags.VERB, tags.ING, tags.PAST, tags.ADJECTIVE, tags.ADDRESSEE}
)
_SURE_ALONE = 6  # letters in a word whose near miss counts without another word to confirm it


class Match(NamedTuple):
    theme: Theme
    start: int
    end: int


class MissionIndex:
    def __init__(self, mission: Mission, language: Language) -> None:
        self.language = language
        self._names: dict[str, dict[Keys, Theme]] = {kind: {} for kind in KINDS}
        self._keys: dict[Theme, set[str]] = defaultdict(set)
        named = [(theme, theme.name) for theme in mission.aliases]
        named += [(theme, name) for theme, names in mission.aliases.items() for name in names]
        for theme, name in named:  # a name goes before another theme's alias
            if keys := language.keys_of_name(name):
                self._names[theme.kind].setdefault(keys, theme)
                self._keys[theme].update(keys)
        uses = Counter(key for names in self._names.values() for keys in names for key in keys)
        self._vocabulary = frozenset(uses)
        self._beginnings = frozenset(key[:4] for key in uses if key.isalpha())
        self._near = NearMisses(uses, language)
        self._by_head: dict[str, list[Theme]] = defaultdict(list)
        for keys, theme in self._names[ENTITY].items():
            if theme not in (sharing := self._by_head[head_of(keys)][: _MAX_SHARING + 1]):
                self._by_head[head_of(keys)] = [*sharing, theme]
        self._by_verb: dict[tuple[str, str], list[Keys]] = defaultdict(list)
        for keys in self._names[TASK]:
            verb, rest = language.verb_and_rest(keys)
            self._by_verb[verb, min(rest or keys, key=uses.__getitem__)].append(keys)
        for theme, name in named:
            for form in self._other_forms(name):
                self._names[theme.kind].setdefault(language.keys_of_name(form), theme)
        self._prefixes = {
            kind: {keys[:length] for keys in names for length in range(1, len(keys) + 1)}
            for kind, names in self._names.items()
        }
        self._neighbours = {
            pair for names in self._names.values() for keys in names for pair in pairwise(keys)
        }

    def _other_forms(self, name: str) -> Iterator[str]:
        """Yield "bay one two" for "bay 1-2", and "firedoor" for "fire door"."""
        yield from self.language.spoken_forms(name)
        words = name.split()
        for i, (first, second) in enumerate(pairwise(words)):
            if (first + second).isalpha():
                yield " ".join([*words[:i], first + second, *words[i + 2 :]])

    def __contains__(self, theme: Theme) -> bool:
        return theme._replace(id="") in self._keys

    def __bool__(self) -> bool:
        return bool(self._keys)

    def keys_of(self, theme: Theme) -> set[str]:
        """Return the keys of all of a theme's names."""
        return self._keys.get(theme._replace(id="")) or set(self.language.keys_of_name(theme.name))

    def without_commas_in_names(self, text: str) -> str:
        """Only the mission can tell that "the fire, escape" is one thing, and no second order."""
        if "," not in text or not self._keys:
            return text
        words, keys_of = self.language.analyse(text).words, self.language.keys_of_name
        for before, word, after in zip_longest(words[:-1], words[1:], words[2:]):
            if text[before.end : word.start].strip() != "," or (after and after.kind == UNIT):
                continue
            if (*keys_of(before.text)[-1:], *keys_of(word.text)[:1]) in self._neighbours:
                text = text[: before.end] + " " * (word.start - before.end) + text[word.start :]
        return text

    def named_in(self, tokens: Sequence[Token]) -> Iterator[Match]:
        """Yield the names that are said in full: the tasks, then the entities; longest wins."""
        choices = [self._choices(tokens, index) for index in range(len(tokens))]
        for kind in (TASK, ENTITY):
            prefixes, free_from = self._prefixes[kind], 0
            starts = [i for i, own in enumerate(choices) for key, _, _ in own if (key,) in prefixes]
            for start in starts:
                if start >= free_from and (match := self._longest(kind, tokens, choices, start)):
                    free_from = match.end
                    if not (kind == ENTITY and _used_as_verb(tokens, match)):
                        yield match

    def _choices(self, tokens: Sequence[Token], index: int) -> list[tuple[str, int, bool]]:
        """List what may have been said from a token on: its key, its tokens, and if it is exact."""
        token, vocabulary = tokens[index], self.language.vocabulary
        after = tokens[index + 1] if index + 1 < len(tokens) else None
        choices = [(token.key, 1, True)]
        if after and after.word.isalpha() and (token.word + after.word)[:4] in self._beginnings:
            joined = self.language.keys_of_name(token.word + after.word)
            if len(joined) == 1 and joined[0] in self._vocabulary:
                choices.append((joined[0], 2, True))
        if token.tag in _MAY_BE_MISHEARD:
            choices += [(key, 1, False) for key in self._near.of(token.key)]
        for word in vocabulary.initials.get(token.word, ()):
            choices.append((self.language.stem(word), 1, False))
        if token.word in vocabulary.sounds_like_number and (not after or after.tag == tags.STOP):
            choices.append((vocabulary.sounds_like_number[token.word], 1, False))
        return choices

    def _longest(
        self,
        kind: str,
        tokens: Sequence[Token],
        choices: Sequence[Sequence[tuple[str, int, bool]]],
        start: int,
    ) -> Match | None:
        names, prefixes = self._names[kind], self._prefixes[kind]
        possessives = self.language.vocabulary.possessives
        best, best_rank = None, (0, 0)
        paths: list[tuple[Keys, int, bool]] = [((), start, True)]
        while paths:
            keys, index, exact = paths.pop()
            is_better = keys in names and (index, exact) > best_rank
            if is_better and (exact or len(keys) > 1 or self._sure_alone(tokens[start], keys[0])):
                best, best_rank = Match(names[keys], start, index), (index, exact)
            if index < len(tokens):
                token = tokens[index]
                if keys and (self.language.is_article(token) or token.word in possessives):
                    paths.append((keys, index + 1, exact))
                for key, length, is_exact in choices[index]:
                    if (exact or is_exact) and (*keys, key) in prefixes:  # one miss at most
                        paths.append(((*keys, key), index + length, exact and is_exact))
        return best

    def _sure_alone(self, token: Token, key: str) -> bool:
        unknown = token.key not in self._vocabulary and token.tag in (tags.NOUN, tags.ADDRESSEE)
        return unknown and min(len(token.key), len(key)) >= _SURE_ALONE and token.key[:2] == key[:2]

    def entities_called(self, keys: Keys) -> list[Theme]:
        """Return the entities for which these words are short: "valve" for "gas valve"."""
        sharing = self._by_head.get(head_of(keys), ())
        return [theme for theme in sharing if self._keys[theme].issuperset(keys)]

    def task_made_of(self, verb: str, others: set[str]) -> Theme | None:
        """Find the task with this verb whose other words are all among these, in any order."""
        fitting = [
            keys
            for other in sorted(others)
            for keys in self._by_verb.get((verb, other), ())[:_MAX_SHARING]
            if others.issuperset(self.language.verb_and_rest(keys)[1])
        ]
        return self._names[TASK][max(fitting, key=len)] if fitting else None


def head_of(keys: Keys) -> str:
    """Return the last key that is not a number."""
    return next((key for key in reversed(keys) if not key[0].isdecimal()), "")


def _used_as_verb(tokens: Sequence[Token], match: Match) -> bool:
    after = tokens[match.end : match.end + 1]
    alone = match.end - match.start == 1 and tokens[match.start].tag == tags.VERB
    return alone and bool(after) and after[0].tag in (tags.DETERMINER, tags.ANAPHOR)
