"""Builds a history from utterances, identifying the acts and themes that were not given."""

from collections.abc import Container
from dataclasses import replace
from typing import NamedTuple

from thematic_ros.commands import catalogue_of
from thematic_ros.dialogue import (
    INSTRUCTION,
    MAX_THEMES,
    RADIO_ACTS,
    TASK,
    History,
    Theme,
    Turn,
    Utterance,
    as_pair_recalls,
    gap_ms,
    turn_of,
)
from thematic_ros.understanding.composing import other_theme
from thematic_ros.understanding.net.net import Net, Transmission
from thematic_ros.understanding.understanding import Understanding


class TurnBuilder(NamedTuple):
    understanding: Understanding
    robots: Container[str]
    pause_ms: int
    net: Net

    def is_pause(self, before: Utterance, start: float | None) -> bool:
        gap = gap_ms(before, start)
        return gap is not None and gap > self.pause_ms

    def add(self, history: History, utterance: Utterance) -> Turn:
        return history.add(self.turn(history, utterance, self.net.read(utterance, history)))

    def turn(self, history: History, utterance: Utterance, sent: Transmission) -> Turn:
        """Understand the utterance that comes next. The history stays as it is."""
        by_robot, last = sent.speaker in self.robots, history.last_heard
        turn = Turn(
            utterance,
            by_robot,
            utterance.acts is None,
            utterance.themes is None,
            last is not None and self.is_pause(last.utterance, utterance.start),
        )
        if not by_robot and (order := self._as_an_order(utterance, sent, history)):
            turn = turn._replace(utterance=order)
        if sent.on_net or set(turn.acts) & set(RADIO_ACTS):
            return self._on_net(turn, sent, history)
        return turn._replace(utterance=self._identified(turn.utterance, by_robot, history))

    def _as_an_order(
        self, utterance: Utterance, sent: Transmission, history: History
    ) -> Utterance | None:
        """An order's themes are its commands and their names, after any step of the checklist."""
        mission = self.understanding.mission
        if not (mission.commands and sent.is_for(self.robots) and utterance.themes is None):
            return None
        order = catalogue_of(mission).read(sent.message)
        if order.is_talk or (order.is_terse and order.gap):
            return None
        acts = (
            (*filter(None, [sent.act]), INSTRUCTION) if utterance.acts is None else utterance.acts
        )
        if not order.fits:
            return replace(utterance, acts=acts)
        said = replace(utterance, text=sent.message, acts=(INSTRUCTION,))
        found = self.understanding.themes(said, False, history) if mission.tasks else ()
        steps = [theme for theme in found if theme.kind == TASK and mission.task(theme.name)]
        themes = tuple(dict.fromkeys((*steps, *order.themes)))[:MAX_THEMES]
        return replace(utterance, acts=acts, themes=themes)

    def _identified(self, utterance: Utterance, by_robot: bool, history: History) -> Utterance:
        if utterance.acts is None:
            acts = self.understanding.acts(utterance, by_robot, history)
            utterance = replace(utterance, acts=acts)
        if utterance.themes is None:
            themes = self.understanding.themes(utterance, by_robot, history)
            utterance = replace(utterance, themes=tuple(dict.fromkeys(themes)))
        return utterance

    def _on_net(self, turn: Turn, sent: Transmission, history: History) -> Turn:
        """Identify acts and themes in the message alone."""
        given = turn.utterance
        said = replace(given, text=sent.message, speaker=sent.speaker, to=sent.to)
        opens = (sent.act,) if sent.act else ()
        if given.acts and set(given.acts) <= set(RADIO_ACTS) and (sent.message == "" or not opens):
            only_calls = True
        else:
            only_calls = bool(opens) and not sent.message
        acts, themes = given.acts, given.themes
        if not only_calls and (acts is None or themes is None) and history.memory.robot_has_spoken:
            # What was learned about orders and reports takes the talk for one robot's alone.
            history = as_pair_recalls(history, frozenset((sent.speaker, sent.to)))
        if only_calls and themes is None:
            acts, themes = opens if acts is None else acts, ()
        if acts is None:
            acts = (*opens, *self.understanding.acts(said, turn.by_robot, history))
        if themes is None:
            matter = replace(said, text=self.net.subject_matter(said.text, history), acts=acts)
            themes = self._themes(matter, turn.by_robot, history)
        return turn._replace(
            utterance=replace(said, text=given.text, acts=acts, themes=themes),
            message=sent.message,
            called=sent.called,
            learned=sent.learned,
            signals=sent.signals,
            given_speaker=None if sent.speaker == given.speaker else given.speaker,
            to_identified=not given.to,
        )

    def _themes(self, matter: Utterance, by_robot: bool, history: History) -> tuple[Theme, ...]:
        found = dict.fromkeys(self.understanding.themes(matter, by_robot, history))
        if kept := tuple(theme for theme in found if self.net.may_be_theme(theme, history)):
            return kept
        return history.last.themes[:1] if history.last else (other_theme(history),)

    def revised(self, history: History, turn: Turn, utterance: Utterance) -> History:
        """Replace a turn. What was identified after it is identified again, in its new light."""
        revised = history.before(turn.ordinal)
        later = [(each, each.as_given) for each in history.heard if each.ordinal > turn.ordinal]
        for old, given in ((turn, utterance), *later):
            new = self.turn(revised, given, self.net.read(given, revised))
            revised.add(new.recognised_as(old.as_recognised))
        return revised

    def with_words(self, history: History, turn: Utterance, text: str) -> Utterance:
        """Return what a turn would have been with other words, by what came before it."""
        known = turn_of(history, turn)
        before = history.before(known.ordinal) if known else history
        other = replace(turn, text=text, acts=None, themes=None)
        return self.turn(before, other, self.net.read(other, before)).utterance


def corrected(original: Utterance, correction: Utterance) -> Utterance:
    """The speech keeps its time. What a correction leaves out stays, unless the words changed."""
    if correction.text and correction.text != original.text:
        original = replace(original, text=correction.text, acts=None, themes=None)
    return replace(
        original,
        speaker=correction.speaker or original.speaker,
        to=correction.to or original.to,
        themes=correction.themes or original.themes,
        acts=original.acts if correction.acts is None else correction.acts,
        confidence=correction.confidence,
    )
