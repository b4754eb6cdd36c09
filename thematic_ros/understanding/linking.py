"""The evidence for which earlier theme an utterance takes up, if any."""

from collections.abc import Callable, Sequence
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from thematic_ros.dialogue import (
    ANSWER,
    INSTRUCTION,
    ORDERED,
    STUCK,
    TASK,
    History,
    Theme,
    ThemeRecord,
)
from thematic_ros.language import Language, Parse
from thematic_ros.scorer import Scorer
from thematic_ros.understanding.naming import Named, name_keys
from thematic_ros.understanding.standing_tasks import standing_task
from thematic_ros.understanding.turn_context import (
    OPERATOR,
    ROBOT,
    STATION,
    TurnContext,
    band,
    whose,
)

ORDERS, TALK = "orders", "talk"
_RECENT = {TALK: 3, ORDERS: 2}  # earlier leading themes that context alone can bring back
_BY_NAME = 3
_THREAD_TURNS = 8
_AGES = (1, 2, 3, 4, 6, 10, 20, 50)


class Link(NamedTuple):
    record: ThemeRecord
    continues: bool  # it is a theme of the last utterance
    features: list[str]
    score: float


class Scene(NamedTuple):
    """An utterance with its acts, and all that is known about it before it is linked."""

    language: Language
    acts: tuple[str, ...]
    parse: Parse
    situation: TurnContext
    named: list[Named]
    related: list[ThemeRecord]
    mode: str


def mode_of(acts: Sequence[str], situation: TurnContext) -> str:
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
    thread = _thread(scene.situation, history) if scene.situation.role == STATION else None
    for theme in islice(thread or (), _RECENT[TALK]):
        records[theme] = history.memory.themes[theme]
    waiting = [r.theme for r in records.values() if r.status in (ORDERED, STUCK)]
    describe = _describer(scene)
    links = []
    for record in records.values():
        features = describe(record)
        if scene.mode == ORDERS:
            place = waiting.index(record.theme) if record.theme in waiting else -1
            features += _order_features(scene, record, f"{place} of {len(waiting)}")
        if thread is not None:
            features += _thread_features(scene, record, thread, last)
        links.append(Link(record, record.last_turn == last, features, scorer.score(features)))
    return sorted(links, key=attrgetter("score"), reverse=True)


def _describer(scene: Scene) -> Callable[[ThemeRecord], list[str]]:
    """Return the function that gives a link's features, with the utterance's part worked out."""
    language, keys, nouns = scene.language, scene.parse.keys, scene.parse.nouns
    number, speaker = scene.situation.number, scene.situation.speaker
    acts, size = "+".join(scene.acts[:2]), band(len(keys), (0, 2, 5))
    pronoun = "pronoun" if scene.parse.refers_back else "none"
    naming = {n.theme: f"named {n.article} {band(n.salience, (-1, 0))}" for n in scene.named}

    def describe(record: ThemeRecord) -> list[str]:
        theme = record.theme
        age = band(number - record.last_turn, _AGES)
        near = "last" if age == "1" else "near" if age in ("2", "3") else "far"
        who = whose(record.last_speaker, speaker)
        name, shared = naming.get(theme, "unnamed"), "0 0"
        if keys:
            own = name_keys(theme, language)
            if name == "unnamed" and not keys.isdisjoint(own.all):
                name = f"head {own.head in keys} words {min(len(own.all & keys), 2)}"
            if common := keys & language.keys_of_words(record.words):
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


def _thread(situation: TurnContext, history: History) -> dict[Theme, int]:
    """Return the themes of this pair of stations, each with its age in their own turns."""
    own = (t for t in reversed(history.turns) if situation.relation(t) in ("again", "reply"))
    ages: dict[Theme, int] = {}
    for age, turn in enumerate(islice(own, _THREAD_TURNS), 1):
        for theme in filter(history.memory.themes.__contains__, turn.themes):
            ages.setdefault(theme, age)
    return ages


def _thread_features(
    scene: Scene, record: ThemeRecord, thread: dict[Theme, int], last: int
) -> list[str]:
    age = band(thread[record.theme], (1, 2, 4)) if record.theme in thread else "none"
    place = f"thread {age} last {record.last_turn == last}"
    is_named = any(named.theme == record.theme for named in scene.named)
    own, keys = name_keys(record.theme, scene.language).all, scene.parse.keys
    other = next((n.salience for n in scene.named if n.theme != record.theme), None)
    rival = "none" if other is None else band(other, (-1, 0, 1))
    return [
        f"named {is_named} rival {rival} last {record.last_turn == last}",
        f"named {is_named} standing {standing_task(record.theme.name, scene.language)}",
        f"name said {band(len(own & keys) / max(len(own), 1), (0, 0.34, 0.67))}",
        f"{place} called {scene.situation.after_call}",
        f"{place} named {is_named} of {min(len(scene.named), 2)}",
        f"{place} acts {'+'.join(scene.acts[:1])} status {record.status}",
    ]


def _order_features(scene: Scene, record: ThemeRecord, queue: str) -> list[str]:
    acts = f"{scene.situation.role} {'+'.join(scene.acts[:2])}"
    first = scene.parse.words[0]
    verb = name_keys(record.theme, scene.language).head
    routine = scene.language.keys_of_words(record.words) & scene.language.vocabulary.routine
    last = " ".join(record.words[-1:]) if record.by_robot else "order"
    return [
        f"{acts} status {record.status}",
        f"{acts} queue {queue}",
        f"{acts} status {record.status} after {'+'.join(record.last_acts[:2])} {record.by_robot}",
        f"{acts} queue {queue} after {last}",
        f"first {first} verb {verb}",
        f"first {first} after {last}",
        f"first {first} status {record.status}",
        *[f"first {first} said {key}" for key in sorted(routine)],
    ]


def best_links(links: Sequence[Link]) -> tuple[Link | None, Link | None]:
    """Return the best theme of the last utterance, and the best of those before it."""
    return (
        next((link for link in links if link.continues), None),
        next((link for link in links if not link.continues), None),
    )
