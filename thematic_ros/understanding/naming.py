"""The themes that an utterance names in its own words."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from thematic_ros.dialogue.history import History, ThemeRecord
from thematic_ros.dialogue.theme import ENTITY, TASK, Theme
from thematic_ros.dialogue.utterance import MAX_NAME
from thematic_ros.dialogue.words import CACHED_NAMES
from thematic_ros.understanding import lexicon as lex
from thematic_ros.understanding.mentions import Mention
from thematic_ros.understanding.mission_index import MissionIndex, head_of
from thematic_ros.understanding.reading import Reading, keys_of_name
from thematic_ros.understanding.scorer import Scorer
from thematic_ros.understanding.situation import band

SEARCHED = 80  # recent themes that part of a name can reach; a whole name reaches them all
LISTED_SALIENCE = 10.0
ANOTHER, INDEFINITE = "another", "indefinite"
_DEFINITE = frozenset({"the", "that", "this", "your"})
_INDEFINITE = frozenset({"a", "an", "some"})
_NOMINAL_ENDING = re.compile("(?<=...)(?:e?ment|ion)$")
_ANTECEDENT_THEMES = 8
_PEOPLE = frozenset(keys_of_name(word)[0] for word in lex.PEOPLE)


class Named(NamedTuple):
    theme: Theme
    salience: float  # log-odds that the dialogue is focused on it
    known: bool  # it has been said before
    listed: bool = False  # it is the mission's
    start: int = 0
    said: str = ""  # its name in this utterance's words, which may be short for the theme's
    article: str = ""  # ANOTHER, INDEFINITE or ""
    passive: bool = False


class NameKeys(NamedTuple):
    all: frozenset[str]
    head: str


@lru_cache(CACHED_NAMES)
def name_keys(theme: Theme) -> NameKeys:
    keys = keys_of_name(theme.name)
    head = keys[0] if keys and theme.kind == TASK else head_of(keys)
    return NameKeys(frozenset(keys), head)


def is_person(theme: Theme) -> bool:
    return theme.kind == ENTITY and name_keys(theme).head in _PEOPLE


def related_themes(reading: Reading, history: History) -> list[ThemeRecord]:
    """Return the recent themes whose names share a word with an utterance, the latest first."""
    keys = {key for key in reading.keys if not key[0].isdecimal()}
    if not keys:
        return []
    unrelated = keys.isdisjoint
    recent = islice(history.recent_themes(), SEARCHED)
    return [record for record in recent if not unrelated(keys_of_name(record.theme.name))]


def salience_features(mention: Mention, reading: Reading) -> list[str]:
    tokens, kind = reading.tokens, mention.kind
    before = tokens[mention.start - 1] if mention.start else None
    earlier = tokens[mention.start - 2].tag if mention.start > 1 else "^"
    after = tokens[mention.end].tag if mention.end < len(tokens) else "$"
    peers = [other for other in reading.mentions if other.kind == kind]
    governor = next((task for task in reading.mentions if task.object is mention), None)
    return [
        kind,
        f"{kind} head {mention.head}",
        f"{kind} form {tokens[mention.start].tag} {mention.name.count(' ')}",
        f"{kind} after {before.word if before else '^'}",
        f"{kind} after {earlier} {before.tag if before else '^'}",
        f"{kind} between {before.tag if before else '^'} {after}",
        f"{kind} place {min(peers.index(mention), 3)} of {band(len(peers), (1, 2, 4))}",
        f"{kind} object {mention.object is not None} {bool(mention.pronoun)}",
        f"{kind} governed {bool(governor)} {governor and governor.name.count(' ') > 1}",
        f"{kind} pronoun {reading.refers_back} unfinished {reading.unfinished}",
    ]


class Naming:
    """Resolves one utterance's mentions against the mission and the themes said before."""

    def __init__(
        self, reading: Reading, history: History, index: MissionIndex, related: list[ThemeRecord]
    ) -> None:
        self._reading, self._history, self._index = reading, history, index
        self._related = related

    def named(self, salience: Scorer) -> list[Named]:
        """Return each theme once, the most salient first."""
        found: dict[Theme, Named] = {}
        for named in sorted(self._all(salience), key=lambda named: -named.salience):
            found.setdefault(named.theme, named)
        return list(found.values())

    def _all(self, salience: Scorer) -> Iterator[Named]:
        reading = self._reading
        matches = list(self._index.named_in(reading.tokens)) if self._index else []
        for match in matches:
            yield self._listed(match.theme, match.start)
        speakers = {speaker.lower() for speaker in self._history.memory.speakers}
        things: dict[Mention, Theme] = {}
        for mention in sorted(reading.mentions, key=lambda mention: mention.kind != ENTITY):
            if mention.kind == ENTITY and (task := self._nominalised_task(mention)):
                yield self._listed(task, mention.start)
            end = mention.end if mention.kind == ENTITY else mention.start + 1
            covering = [m.theme for m in matches if m.start < end and mention.start < m.end]
            if same_kind := [theme for theme in covering if theme.kind == mention.kind]:
                things[mention] = same_kind[-1]
                continue
            resolved = mention
            if mention.kind == ENTITY:
                listed = self._listed_entity(mention)
                things[mention] = listed or Theme(ENTITY, mention.name)
            else:
                resolved, target = self._with_object(mention, things)
                listed = self._listed_task(resolved, target)
            if listed:
                yield self._listed(listed, mention.start)._replace(passive=mention.passive)
            elif not covering and mention.name not in speakers:
                score = salience.score(salience_features(mention, reading))
                yield self._unlisted(resolved, score)

    def _listed(self, theme: Theme, start: int) -> Named:
        record = self._history.memory.names.get(theme[:2])
        latest = record.latest if record else theme
        article = self._article(start) if theme.kind == ENTITY else ""
        return Named(latest, LISTED_SALIENCE, bool(record), True, start, theme.name, article)

    def _listed_entity(self, mention: Mention) -> Theme | None:
        if not self._index:
            return None
        themes = self._index.entities_called(keys_of_name(mention.name))
        if self._reading.tokens[max(mention.start - 1, 0)].word not in _DEFINITE:
            # Without "the", only the head of its own name will do, and only once it is in play.
            themes = [theme for theme in themes if name_keys(theme).head == mention.head]
            unique = len(themes) == 1 and not mention.start
        else:
            unique = len(themes) == 1
        names = self._history.memory.names
        if said := [theme for theme in themes if theme[:2] in names]:
            return max(said, key=lambda theme: names[theme[:2]].last_turn)
        return themes[0] if unique else None

    def _nominalised_task(self, mention: Mention) -> Theme | None:
        """Find "measure gas" in "a gas measurement"."""
        verb = _NOMINAL_ENDING.sub("", mention.head) if self._index else mention.head
        if verb == mention.head:
            return None
        return self._index.task_made_of(verb, set(keys_of_name(mention.name)))

    def _with_object(
        self, task: Mention, things: dict[Mention, Theme]
    ) -> tuple[Mention, Theme | None]:
        """Turn "close it" into "close valve"."""
        if task.object:
            return task, things.get(task.object)
        if not task.pronoun:
            return task, None
        recent = islice(self._history.recent_themes(), _ANTECEDENT_THEMES)
        targets = [theme for thing, theme in things.items() if thing.end <= task.start]
        targets += [r.theme for r in recent if r.theme.kind == ENTITY and r.theme.name]
        if task.pronoun in ("him", "her"):
            targets = [theme for theme in targets if is_person(theme)]
        if not targets:
            return task._replace(name=f"{task.name} {task.pronoun}"), None
        return task._replace(name=f"{task.name} {targets[0].name}"[:MAX_NAME]), targets[0]

    def _listed_task(self, task: Mention, target: Theme | None) -> Theme | None:
        if not self._index:
            return None
        keys = set(keys_of_name(task.name)[1:])
        found = self._index.task_made_of(task.head, keys)
        if target and not found:
            return self._index.task_made_of(task.head, keys | self._index.keys_of(target))
        return found

    def _unlisted(self, mention: Mention, salience: float) -> Named:
        known = self._known(mention)
        theme = known or Theme(mention.kind, mention.name)
        article = self._article(mention.start) if mention.kind == ENTITY else ""
        start, said = mention.start, mention.name
        return Named(theme, salience, bool(known), False, start, said, article, mention.passive)

    def _known(self, mention: Mention) -> Theme | None:
        """Find the theme that a mention names. "The door" is the latest door of any kind."""
        kind, name, names = mention.kind, mention.name, self._history.memory.names
        spellings = (name, name + "s", name.removesuffix("s"))
        same = next((names[kind, each].latest for each in spellings if (kind, each) in names), None)
        if same and (kind == TASK or " " in name):
            return same
        keys = name_keys(Theme(kind, name))
        for theme in (record.theme for record in self._related):
            theirs = name_keys(theme)
            if theme.kind == kind and theirs.head == keys.head and keys.all <= theirs.all:
                return theme
        return same

    def _article(self, start: int) -> str:
        words = [token.word for token in self._reading.tokens[max(0, start - 2) : start]]
        if words[-1:] == ["another"] or words in (["a", "second"], ["a", "different"]):
            return ANOTHER
        return INDEFINITE if _INDEFINITE.intersection(words[-1:]) else ""
