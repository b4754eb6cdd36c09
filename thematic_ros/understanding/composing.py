"""Putting together an utterance's themes from those it names and the one it takes up."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import inf

from thematic_ros.dialogue import (
    ACKNOWLEDGEMENT,
    ANSWER,
    COMPLETION,
    DONE,
    ENTITY,
    INSTRUCTION,
    ORDERED,
    OTHER,
    PROBLEM,
    QUESTION,
    STUCK,
    TASK,
    History,
    Theme,
    ThemeRecord,
)
from thematic_ros.language import tags
from thematic_ros.understanding.linking import ORDERS, Link, Scene
from thematic_ros.understanding.naming import ANOTHER, Named, is_person, name_keys
from thematic_ros.understanding.turn_context import OPERATOR, ROBOT, STATION

MAX_IDENTIFIED = 3
_SALIENT = -0.6  # log-odds above which a mention is a theme beside others
_PLAUSIBLE = -2.5  # and above which it can be the only one
_GUESS = 0.7  # log-odds that an earlier theme loses if it is only guessed, and gains if named too
_CARRIES_NOTHING = frozenset(
    {tags.DETERMINER, tags.PREPOSITION, tags.CONJUNCTION, tags.FILLER, tags.ANAPHOR, tags.PERSON}
)


def composed(
    scene: Scene, link: Link | None, fallback: Link | None, history: History
) -> tuple[Theme, ...]:
    """`link` is None for a shift to a new theme. `fallback` is what a pronoun would refer to."""
    if _is_garbled(scene):
        return (other_theme(history),)
    if QUESTION in scene.acts:  # "is the valve open?" must not bring in the task of opening it
        meant = [named for named in scene.named if named.known or named.listed or not named.passive]
        scene = scene._replace(named=meant)
        link, fallback = (
            None if _is_finished_order(scene, each) else each for each in (link, fallback)
        )
    if scene.mode == ORDERS:
        themes = _of_order(scene, _order_in_hand(scene, link, fallback), history)
    else:
        themes = _of_talk(scene, link, history)
    if scene.situation.role == STATION:
        themes = _of_station(themes, scene, link, history)
    elliptical = not scene.situation.among_people and (scene.acts or scene.parse.refers_back)
    if not themes and fallback and elliptical:
        themes = [_referent(scene, fallback.record)]
    renewed = (_new_if_done(theme, scene, history) for theme in themes)
    return tuple(dict.fromkeys(renewed))[:MAX_IDENTIFIED] or (other_theme(history),)


def other_theme(history: History) -> Theme:
    return _with_new_id(Theme(OTHER, ""), history)


def _is_garbled(scene: Scene) -> bool:
    parse = scene.parse
    if scene.named or parse.keys or _replies(scene):
        return False
    scraps = len(parse.words) - parse.opening > 2 and _CARRIES_NOTHING.issuperset(parse.tags)
    return scraps or (parse.unfinished and parse.opening < len(parse.words))


def _is_finished_order(scene: Scene, link: Link | None) -> bool:
    """An open question, such as "what do you see?", is not about the order just carried out."""
    parse = scene.parse
    asks_openly = tags.WH in parse.tags[parse.opening : parse.opening + 1]
    if scene.situation.role != OPERATOR or not asks_openly or parse.refers_back or not link:
        return False
    is_named = any(named.theme == link.record.theme for named in scene.named)
    return link.record.theme.kind == TASK and link.record.status == DONE and not is_named


def _replies(scene: Scene) -> bool:
    return ANSWER in scene.acts or ACKNOWLEDGEMENT in scene.acts


def _of_order(scene: Scene, link: Link | None, history: History) -> list[Theme]:
    """An order is one task, with all that is said about it until it is done."""
    in_order = sorted(scene.named, key=lambda named: (not named.listed, named.start))
    tasks = [named for named in in_order if named.theme.kind == TASK]
    things = [named.theme for named in _things(scene)]
    orders = INSTRUCTION in scene.acts
    if orders and _cancels(scene.parse.words, scene):  # "skip that, climb the ladder"
        others = [n for n in tasks if not _cancels(n.said.split(), scene)]
        if others:
            tasks, link = others, None
    task = tasks[0] if tasks else None
    if task and task.listed and (orders or not task.passive or COMPLETION in scene.acts):
        return [task.theme, *things]
    if task and not orders and _is_open(history.memory.themes.get(task.theme)) and task.passive:
        return [task.theme, *things]
    if link and _continues_order(scene, link.record, task, bool(things)):
        return [link.record.theme, *things]
    if not orders and not (task and QUESTION in scene.acts):  # a robot may offer a task
        return ([task.theme] if task and COMPLETION in scene.acts else []) + things
    name = task.said if task else _implied_order(scene, things)
    theme = Theme(TASK, name)
    is_repeat = not name or theme[:2] in history.memory.names
    return [_with_new_id(theme, history) if is_repeat else theme, *things]


def _cancels(words: Sequence[str], scene: Scene) -> bool:
    return not scene.language.vocabulary.cancels.isdisjoint(
        [*words, *map(" ".join, pairwise(words))]
    )


def _is_open(record: ThemeRecord | None) -> bool:
    return record is not None and record.theme.kind == TASK and record.status in (ORDERED, STUCK)


def _order_in_hand(scene: Scene, link: Link | None, last: Link | None) -> Link | None:
    """A robot's report straight after an order is about it, or about another that is open."""
    reports = scene.situation.role == ROBOT and QUESTION not in scene.acts
    if reports and last and _is_open(last.record) and not (link and _is_open(link.record)):
        return last
    return link


def _continues_order(
    scene: Scene, record: ThemeRecord, task: Named | None, names_things: bool
) -> bool:
    """Whether a turn belongs to an earlier order. One with its own verb needs a reason to."""
    if task is None or INSTRUCTION not in scene.acts or ANSWER in scene.acts:
        moves_on = PROBLEM in scene.acts or COMPLETION in scene.acts or record.theme.kind == OTHER
        return _is_open(record) or not (names_things and moves_on)
    before = scene.situation.read(scene.situation.earlier[0])
    return _is_open(record) and (
        scene.parse.tags[0] == tags.CONJUNCTION
        or (scene.situation.floor == "same" and before.ending != ".")
        or record.status == STUCK
        or record.asked
        or " " not in task.said  # "stop", "continue"
        or name_keys(task.theme, scene.language).head
        == name_keys(record.theme, scene.language).head
    )


def _implied_order(scene: Scene, things: Sequence[Theme]) -> str:
    """Name an order without a verb: "photo, please", or "on to the pump"."""
    parse, vocabulary = scene.parse, scene.language.vocabulary
    opening = parse.words[parse.opening : parse.opening + 2]
    if things and vocabulary.towards.intersection(opening):
        return vocabulary.go_to.format(things[0].name)
    if depictions := sorted(vocabulary.depictions.intersection(parse.words)):
        return vocabulary.depict.format(depictions[0])
    keys = {key for key in parse.keys if not key[0].isdecimal()}
    earlier = (record.theme for record in scene.related if record.theme.kind == TASK)
    return next((task.name for task in earlier if name_keys(task, scene.language).all >= keys), "")


def _things(scene: Scene) -> list[Named]:
    """Return the salient entities, or else the likeliest."""
    things = [n for n in scene.named if n.theme.kind == ENTITY and not _is_incidental(n, scene)]
    salient = [named for named in things if named.salience > _SALIENT]
    return salient[:2] or [named for named in things[:1] if named.salience > _PLAUSIBLE]


def _is_incidental(named: Named, scene: Scene) -> bool:
    """A photo is no theme of its own, and nor is the "gas" of the mission's "measure gas"."""
    if named.listed:
        return False
    own = name_keys(named.theme, scene.language).all
    tasks = (n.theme for n in scene.named if n.listed and n.theme.kind == TASK)
    is_part = any(own <= name_keys(task, scene.language).all for task in tasks)
    return is_part or named.said in scene.language.vocabulary.depictions


def _of_talk(scene: Scene, link: Link | None, history: History) -> list[Theme]:
    # The link is a guess. It never overrules a name from the mission, nor any in talk with a robot.
    if scene.situation.among_people:
        sure = [named for named in scene.named if named.listed]
        open_to = scene.named
    else:
        tasks = [named for named in scene.named if named.theme.kind == TASK and named.listed]
        sure = [named for named in tasks if not named.passive] + _things(scene)
        open_to = [] if sure or scene.parse.refers_back else scene.named
    if link is None:
        new = [named for named in open_to if not named.known or named.article]
        chosen = [named for named in new if named.salience > _SALIENT]
        if not chosen and not sure:
            chosen = [named for named in new or open_to if named.salience > _PLAUSIBLE][:1]
        return _in_order(_new_if_indefinite(named, history) for named in sure + chosen)
    avoided = history.last.themes if history.last and not link.continues else ()
    own = [named for named in open_to if named.salience > _SALIENT and named.theme not in avoided]
    sure = [_new_if_indefinite(n, history) if n.article == ANOTHER else n for n in sure]
    themes = _in_order(sure + own)
    taken_up = _referent(scene, link.record)
    if taken_up in themes[:MAX_IDENTIFIED]:
        return themes
    if taken_up.kind == OTHER and themes:
        return themes
    if _replies(scene):
        return [taken_up, *themes]
    leans_on_context = scene.parse.refers_back and not any(named.listed for named in sure)
    return themes if sure and not leans_on_context else [*themes[:2], taken_up]


def _of_station(
    themes: list[Theme], scene: Scene, link: Link | None, history: History
) -> list[Theme]:
    """A bare "roger" is about all that it answers. Otherwise the surest theme goes first."""
    if link and themes == [link.record.theme]:
        answered, last = _themes_beside(link.record, scene), history.turns[-1].themes
        is_consistent = link.continues or set(answered).isdisjoint(last)
        return [*themes, *answered] if is_consistent else themes
    odds = {link.record.theme: link.score - _GUESS} if link else {}
    for named in scene.named:
        odds[named.theme] = max(named.salience, odds.get(named.theme, -inf) + 2 * _GUESS)
        if named.theme.kind == TASK and INSTRUCTION in scene.acts:  # acts are about the first theme
            odds[named.theme] = inf
    themes = sorted(themes[:MAX_IDENTIFIED], key=lambda theme: -odds.get(theme, 0.0))
    things = {t: name_keys(t, scene.language).all for t in themes if t.kind == ENTITY}
    short_forms = {t for t, keys in things.items() if any(keys < own for own in things.values())}
    return [t for t in themes if t not in short_forms or (link and t == link.record.theme)]


def _themes_beside(record: ThemeRecord, scene: Scene) -> tuple[Theme, ...]:
    """Return the themes of the turn that last had this one, if that was lately."""
    return next((t.themes for t in scene.situation.earlier if t.number == record.last_turn), ())


def _referent(scene: Scene, record: ThemeRecord) -> Theme:
    """In "is it damaged?", "it" is the thing and not the task that it came up in."""
    language = scene.language
    means_person = not language.vocabulary.someone.isdisjoint(scene.parse.words)
    if means_person and not is_person(record.theme, language):
        said = (theme for turn in scene.situation.earlier for theme in turn.themes)
        if person := next((theme for theme in said if is_person(theme, language)), None):
            return person
    if scene.parse.refers_back and QUESTION in scene.acts and record.theme.kind == TASK:
        things = (theme for theme in _themes_beside(record, scene) if theme.kind == ENTITY)
        return next(things, record.theme)
    return record.theme


def _in_order(named: Iterable[Named]) -> list[Theme]:
    """Put the most salient task before the entities."""
    themes = list(dict.fromkeys(each.theme for each in named))
    tasks = [theme for theme in themes if theme.kind == TASK]
    return tasks[:1] + [theme for theme in themes if theme.kind != TASK]


def _new_if_indefinite(named: Named, history: History) -> Named:
    """ "Another victim" is not the victim of before."""
    if not named.known or not named.article or (named.listed and named.article != ANOTHER):
        return named
    theme = Theme(named.theme.kind, named.said)
    is_namesake = theme[:2] in history.memory.names
    return named._replace(theme=_with_new_id(theme, history) if is_namesake else theme)


def _new_if_done(theme: Theme, scene: Scene, history: History) -> Theme:
    """An order for a task that was carried out is a new task."""
    record = history.memory.themes.get(theme)
    was_done = record is not None and record.status == DONE and theme.kind == TASK
    is_ordered = INSTRUCTION in scene.acts and any(named.theme == theme for named in scene.named)
    is_new = was_done and is_ordered and scene.situation.role != STATION
    return _with_new_id(theme, history) if is_new else theme


def _with_new_id(theme: Theme, history: History) -> Theme:
    """The id is the number of the turn that brings the theme in, which makes it unique."""
    return theme._replace(id=str(len(history) + 1))
