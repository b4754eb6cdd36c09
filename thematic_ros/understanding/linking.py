"""The evidence for which earlier theme an utterance takes up, if any."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from thematic_ros.dialogue.history import ORDERED, STUCK, History, ThemeRecord
from thematic_ros.dialogue.theme import TASK, Theme
from thematic_ros.dialogue.utterance import ANSWER, INSTRUCTION, Utterance
from thematic_ros.dialogue.words import CACHED_NAMES
from thematic_ros.understanding.naming import Named, name_keys
from thematic_ros.understanding.reading import Reading
from thematic_ros.understanding.scorer import Scorer
from thematic_ros.understanding.situation import OPERATOR, ROBOT, Situation, band, whose
from thematic_ros.understanding.tokens import tokens_of

ORDERS, TALK = "orders", "talk"
_RECENT = {TALK: 3, ORDERS: 2}  # earlier leading themes that context alone can bring back
_BY_NAME = 3
_AGES = (1, 2, 3, 4, 6, 10, 20, 50)


class Link(NamedTuple):
    record: ThemeRecord
    continues: bool  # it is a theme of the last utterance
    features: list[str]
    score: float


class Scene(NamedTuple):
    """An utterance with its acts, and all that is known about it before it is linked."""

    utterance: Utterance
    acts: tuple[str, ...]
    reading: Reading
    situation: Situation
    named: list[Named]
    related: list[ThemeRecord]
    mode: str


def mode_of(acts: Sequence[str], situation: Situation) -> str:
    """Orders to a robot and its replies follow a protocol; the rest is free talk."""
    if situation.role == ROBOT:
        after_order = any(INSTRUCTION in turn.acts for turn in situation.earlier[:1])
        return ORDERS if acts or after_order else TALK
    directs = situation.role == OPERATOR and (INSTRUCTION in acts or ANSWER in acts)
    return ORDERS if directs else TALK


def links_of(scene: Scene, history: History, scorer: Scorer) -> list[Link]:
    """Score the themes that the utterance may take up, and return the best first."""
    last = len(history)
    records: dict[Theme, ThemeRecord] = {}
    leading = 0
    for record in islice(history.recent_themes(), 8 * _RECENT[scene.mode]):
        just_said = record.last_turn == last
        leading += record.position == 0 and not just_said
        if leading > _RECENT[scene.mode]:
            break
        if record.position == 0 or record.theme.kind == TASK or (just_said and scene.mode == TALK):
            records[record.theme] = record
    if scene.mode == TALK:
        remembered = history.memory.themes
        known = [remembered[n.theme] for n in scene.named if n.theme in remembered]
        records |= {record.theme: record for record in (known + scene.related)[:_BY_NAME]}
    waiting = [r.theme for r in records.values() if r.status in (ORDERED, STUCK)]
    describe = _describer(scene)
    links = []
    for record in records.values():
        features = describe(record)
        if scene.mode == ORDERS:
            place = waiting.index(record.theme) if record.theme in waiting else -1
            features += _order_features(scene, record, f"{place} of {len(waiting)}")
        links.append(Link(record, record.last_turn == last, features, scorer.score(features)))
    return sorted(links, key=attrgetter("score"), reverse=True)


def _describer(scene: Scene) -> Callable[[ThemeRecord], list[str]]:
    """Return the function that gives a link's features, with the utterance's part worked out."""
    keys, nouns = scene.reading.keys, scene.reading.nouns
    number, speaker = scene.situation.number, scene.situation.speaker
    acts, size = "+".join(scene.acts[:2]), band(len(keys), (0, 2, 5))
    pronoun = "pronoun" if scene.reading.refers_back else "none"
    naming = {n.theme: f"named {n.article} {band(n.salience, (-1, 0))}" for n in scene.named}

    def describe(record: ThemeRecord) -> list[str]:
        theme = record.theme
        age = band(number - record.last_turn, _AGES)
        near = "last" if age == "1" else "near" if age in ("2", "3") else "far"
        who = whose(record.last_speaker, speaker)
        name, shared = naming.get(theme, "unnamed"), "0 0"
        if keys:
            own = name_keys(theme)
            if name == "unnamed" and not keys.isdisjoint(own.all):
                name = f"head {own.head in keys} words {min(len(own.all & keys), 2)}"
            if common := keys & keys_of_words(record.words):
                shared = f"{min(len(nouns & common), 2)} {min(len(common), 3)}"
        place = "asked" if record.asked else "beside" if record.position else "first"
        return [
            f"age {age} {who}",
            f"age {age} acts {acts} {who}",
            f"name {theme.kind} {near} {name}",
            f"words {near} {shared} of {size}",
            f"kind {theme.kind} {place} {near} {pronoun}",
            f"mentions {band(record.mentions, (1, 2, 4, 8))} {near}",
            f"acts {acts} after {'+'.join(record.last_acts[:2])} {who} {near}",
        ]

    return describe


def _order_features(scene: Scene, record: ThemeRecord, queue: str) -> list[str]:
    acts = f"{scene.situation.role} {'+'.join(scene.acts[:2])}"
    first = scene.reading.words[0]
    verb = name_keys(record.theme).head
    last = " ".join(record.words[-1:]) if record.by_robot else "order"
    return [
        f"{acts} status {record.status}",
        f"{acts} queue {queue}",
        f"{acts} status {record.status} after {'+'.join(record.last_acts[:2])} {record.by_robot}",
        f"{acts} queue {queue} after {last}",
        f"first {first} verb {verb}",
        f"first {first} after {last}",
        f"first {first} status {record.status}",
        *[f"first {first} said {key}" for key in sorted(keys_of_words(record.words) & _ACTIONS)],
    ]


_ACTIONS = frozenset({"turn", "move", "pictur", "photo", "send", "imag", "fac", "face", "stop"})


@lru_cache(maxsize=512)  # an entry takes up to 2 kB, and a turn needs 200
def keys_of_words(words: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(_key_of_word, words))


@lru_cache(CACHED_NAMES)
def _key_of_word(word: str) -> str:
    tokens = tokens_of(word)
    return tokens[0].key if tokens else word


def best_links(links: Sequence[Link]) -> tuple[Link | None, Link | None]:
    """Return the best theme of the last utterance, and the best of those before it."""
    return (
        next((link for link in links if link.continues), None),
        next((link for link in links if not link.continues), None),
    )
