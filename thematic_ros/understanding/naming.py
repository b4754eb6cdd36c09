"""The themes that an utterance names in its own words."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from thematic_ros.dialogue import ENTITY, MAX_NAME, TASK, History, Theme, ThemeRecord
from thematic_ros.language import CACHED_NAMES, Language, Mention, Parse
from thematic_ros.scorer import Scorer
from thematic_ros.understanding.mission_index import MissionIndex, head_of
from thematic_ros.understanding.standing_tasks import standing_task
from thematic_ros.understanding.turn_context import band

SEARCHED = 80  # recent themes that part of a name can reach; a whole name reaches them all
LISTED_SALIENCE = 10.0
ANOTHER, INDEFINITE = "another", "indefinite"
_ANTECEDENT_THEMES, _RIVAL_ANTECEDENTS = 8, 2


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
def name_keys(theme: Theme, language: Language) -> NameKeys:
    keys = language.keys_of_name(theme.name)
    head = language.verb_and_rest(keys)[0] if theme.kind == TASK else head_of(keys)
    return NameKeys(frozenset(keys), head)


def is_person(theme: Theme, language: Language) -> bool:
    people = map(language.keys_of_name, language.vocabulary.people)
    return theme.kind == ENTITY and (name_keys(theme, language).head,) in people


def related_themes(parse: Parse, history: History, language: Language) -> list[ThemeRecord]:
    """Return the recent themes whose names share a word with an utterance, the latest first."""
    keys = {key for key in parse.keys if not key[0].isdecimal()}
    if not keys:
        return []
    unrelated, keys_of_name = keys.isdisjoint, language.keys_of_name
    records = history.memory.themes
    recent = islice(reversed(records), SEARCHED)
    return [records[theme] for theme in recent if not unrelated(keys_of_name(theme.name))]


def salience_features(mention: Mention, parse: Parse) -> list[str]:
    tokens, kind = parse.tokens, mention.kind
    before = tokens[mention.start - 1] if mention.start else None
    earlier = tokens[mention.start - 2].tag if mention.start > 1 else "^"
    after = tokens[mention.end].tag if mention.end < len(tokens) else "$"
    peers = [other for other in parse.mentions if other.kind == kind]
    governor = next((task for task in parse.mentions if task.object is mention), None)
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
        f"{kind} pronoun {parse.refers_back} unfinished {parse.unfinished}",
    ]


class Naming:
    """Resolves one utterance's mentions against the mission and the themes said before."""

    def __init__(
        self, parse: Parse, history: History, index: MissionIndex, related: list[ThemeRecord]
    ) -> None:
        self._parse, self._history, self._index = parse, history, index
        self._related, self._language = related, index.language

    def named(self, salience: Scorer) -> list[Named]:
        """Return each theme once, the most salient first."""
        found: dict[Theme, Named] = {}
        for named in sorted(self._all(salience), key=lambda named: -named.salience):
            found.setdefault(named.theme, named)
        return list(found.values())

    def _all(self, salience: Scorer) -> Iterator[Named]:
        parse = self._parse
        matches = list(self._index.named_in(parse.tokens)) if self._index else []
        for match in matches:
            yield self._listed(match.theme, match.start)
        speakers = {speaker.lower() for speaker in self._history.memory.speakers}
        things: dict[Mention, Theme] = {}
        for mention in sorted(parse.mentions, key=lambda mention: mention.kind != ENTITY):
            if mention.verb and (task := self._nominalised_task(mention)):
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
            elif not covering and mention.name.lower() not in speakers:
                score = salience.score(salience_features(mention, parse))
                yield self._unlisted(resolved, score)

    def _listed(self, theme: Theme, start: int) -> Named:
        record = self._history.memory.names.get(theme[:2])
        latest = record.latest if record else theme
        article = self._article(start) if theme.kind == ENTITY else ""
        return Named(latest, LISTED_SALIENCE, bool(record), True, start, theme.name, article)

    def _listed_entity(self, mention: Mention) -> Theme | None:
        if not self._index:
            return None
        themes = self._index.entities_called(self._language.keys_of_name(mention.name))
        before = self._parse.tokens[max(mention.start - 1, 0)]
        if before.word not in self._language.vocabulary.definite:
            # Without "the", only the head of its own name will do, and only once it is in play.
            themes = [
                theme for theme in themes if name_keys(theme, self._language).head == mention.head
            ]
            unique = len(themes) == 1 and not mention.start
        else:
            unique = len(themes) == 1
        names = self._history.memory.names
        if said := [theme for theme in themes if theme[:2] in names]:
            return max(said, key=lambda theme: names[theme[:2]].last_turn)
        return themes[0] if unique else None

    def _nominalised_task(self, mention: Mention) -> Theme | None:
        """Find "measure gas" in "a gas measurement"."""
        keys = self._language.keys_of_name(mention.name)
        return self._index.task_made_of(mention.verb, set(keys))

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
        vocabulary = self._language.vocabulary
        if task.pronoun in vocabulary.someone:
            targets = [theme for theme in targets if is_person(theme, self._language)]
        # After "the valve is on the north wall", the mission knows which of them can be closed.
        index, near = self._index, targets[:_RIVAL_ANTECEDENTS]
        fitting = [theme for theme in near if index.task_made_of(task.head, index.keys_of(theme))]
        target = next(iter(fitting + targets), None)
        thing = target.name if target else task.pronoun
        name = vocabulary.with_object.format(task=task.name, thing=thing)
        return task._replace(name=name[:MAX_NAME]), target

    def _listed_task(self, task: Mention, target: Theme | None) -> Theme | None:
        if not self._index:
            return None
        keys = set(self._language.verb_and_rest(self._language.keys_of_name(task.name))[1])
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
        if mention.standing and (same := self._standing(name)):
            return same
        spellings = [name, *(self._language.spoken_forms(name) if name[-1].isdecimal() else ())]
        for ending in self._language.vocabulary.plural_endings:
            spellings += [name + ending, name.removesuffix(ending)]
        same = next((names[kind, each].latest for each in spellings if (kind, each) in names), None)
        if same and (kind == TASK or " " in name):
            return same
        keys = name_keys(Theme(kind, name), self._language)
        for theme in (record.theme for record in self._related):
            theirs = name_keys(theme, self._language)
            if theme.kind == kind and theirs.head == keys.head and keys.all <= theirs.all:
                return theme
        return same

    def _standing(self, name: str) -> Theme | None:
        """A standing task keeps the name that it was first given."""
        if (number := standing_task(name, self._language)) is None:
            return None
        tasks = (r.theme for r in self._history.recent_themes() if r.theme.kind == TASK)
        recent = islice(tasks, SEARCHED)
        return next((t for t in recent if standing_task(t.name, self._language) == number), None)

    def _article(self, start: int) -> str:
        words = [token.word for token in self._parse.tokens[max(0, start - 2) : start]]
        vocabulary = self._language.vocabulary
        if not vocabulary.another.isdisjoint([*words[-1:], " ".join(words)]):
            return ANOTHER
        return INDEFINITE if vocabulary.indefinite.intersection(words[-1:]) else ""
