"""Words each question and ending as the `Clarification` and the `Understood` that go out."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from thematic_ros.clarification.pending_turn import DROPPED, Ending
from thematic_ros.clarification.question_queue import Move, Reminder
from thematic_ros.clarification.questions import Question, in_a_sentence
from thematic_ros.clarification.scored_turn import ScoredTurn
from thematic_ros.clarification.settings import ClarifierSettings
from thematic_ros.clarification.setup import Setup
from thematic_ros.dialogue import (
    ABANDONED,
    ACCEPTED,
    CONFIRMED,
    GAVE_UP,
    RESOLVED,
    STOP,
    UNSETTLED,
    Change,
    Clarification,
    Command,
    Theme,
    Understood,
    Utterance,
)
from thematic_ros.language import FUNCTION
from thematic_ros.repair import spelled
from thematic_ros.screening import OwnVoice

Event = Clarification | Understood

_STOPPING = (Command(STOP),)


class EventWriter:
    """It tells `voice` each sentence that the robot is given, so that its echo is known.

    `with_words` gives a turn with other words, and with their acts and themes.
    """

    def __init__(self, voice: OwnVoice, with_words: Callable[[Utterance, str], Utterance]) -> None:
        self._voice, self._with_words = voice, with_words
        self.calls_alone = 0  # finals that got two outcomes

    def events(self, moves: Iterable[Move], now: float) -> list[Event]:
        events: list[Event] = []
        for heard, step in moves:
            if isinstance(step, Question):
                events.append(self._question(heard, step, now))
            elif isinstance(step, Reminder):
                text = heard.setup.settings.say("for_another", name=step.to)
                events.append(self._spoken(heard, ABANDONED, text, now))
            else:
                understood = self._understood(heard, step, now)
                self.calls_alone += step.is_call_alone
                events += [self._closing(heard, step, understood, now)] if step.kind else []
                events.append(understood)
        return events

    def withheld(
        self, events: Iterable[Event], settings: ClarifierSettings, now: float
    ) -> Iterator[Event]:
        """Take the orders out of events that a stop has overtaken on their way. Calls pass."""
        for event in events:
            if isinstance(event, Clarification):
                yield replace(event, text="") if event.kind == RESOLVED else event
            elif not event.is_actionable or event.is_call_alone:
                yield event
            else:
                if event.calls:
                    stop = _STOPPING if _STOPPING[0] in event.commands else ()
                    yield replace(event, text=", ".join(event.calls), corrections=(), commands=stop)
                self._voice.add(text := settings.say(DROPPED), now, settings.phrasing)
                yield Clarification(event.dialogue_id, event.utterance_id, ABANDONED, text)
                yield replace(event, status=UNSETTLED, commands=())

    def _spoken(
        self, heard: ScoredTurn, kind: str, text: str, now: float, quoted: Iterable[str] = ()
    ) -> Clarification:
        self._voice.add(text, now, heard.setup.phrasing, quoted)
        return Clarification(heard.turn.dialogue, heard.turn.id, kind, text)

    def _question(self, heard: ScoredTurn, question: Question, now: float) -> Clarification:
        if question.call:
            themes = [heard.setup.calls.theme(question.call)]
        elif question.themes:
            themes = list(question.themes)
        else:
            themes = [theme for text in question.options for theme in self._named_in(text, heard)]
        text, quoted = question.text(heard.setup.settings), (*question.spoken, *question.options)
        asked = self._spoken(heard, question.kind, text, now, quoted)
        return replace(asked, themes=(*dict.fromkeys(themes),))

    def _closing(
        self, heard: ScoredTurn, ending: Ending, understood: Understood, now: float
    ) -> Clarification:
        """The robot acknowledges only words that the speaker restated or agreed to."""
        say, words = heard.setup.settings.say, in_a_sentence(ending.reading.text)
        themes = tuple(map(heard.setup.calls.theme, understood.calls))
        if ending.status == CONFIRMED:
            text = say("safety_resolved", word=words) if themes else say("resolved", words=words)
            themes = themes or understood.themes
        elif ending.calls and not ending.is_superseded:
            text = say("safety_unconfirmed", word=", ".join(ending.calls))
        else:
            text = say("gave_up") if ending.kind == GAVE_UP else ""
            text = text or (ending.sentence and say(ending.sentence))
        text = f"{text} {ending.reason}".strip()
        is_dropped = text == say(DROPPED)
        if is_dropped and self._voice.has_just_said(text, now, heard.setup.phrasing):
            text = ""  # once will do for all that a stop drops
        quoted = () if is_dropped else (words, *ending.calls)
        return replace(self._spoken(heard, ending.kind, text, now, quoted), themes=themes)

    def _understood(self, heard: ScoredTurn, ending: Ending, now: float) -> Understood:
        turn, (text, probability, _), theme = heard.turn, ending.reading, heard.setup.calls.theme
        calls = heard.calls if ending.is_call_alone else _calls_in(heard, ending)
        if ending.is_call_alone:
            meant = replace(heard.recorded or turn, themes=tuple(map(theme, calls)))
        else:
            meant = self._identified(text, heard)
        if ending.status == CONFIRMED and text in calls:
            meant = replace(meant, themes=(theme(text),))
        if ending.status == UNSETTLED and text and text == heard.text and heard.has_gaps:
            text = heard.framed[1]  # without its gaps, it would read as whole
        is_call = ending.is_call_alone or heard.is_bare_call or text in calls
        brings_a_call = bool(ending.calls or (calls and _is_news(heard, ending)))
        correction, commands = correction_of(heard, ending), _commands(heard, ending, calls)
        is_idle = heard.setup.catalogue and ending.status != UNSETTLED and not (commands or calls)
        understood = Understood(
            turn.dialogue,
            turn.id,
            turn.speaker,
            turn.to,
            text if ending.is_call_alone else heard.whole(text),
            turn.text,
            min(max(probability, 0.0), 1.0),
            ending.status,
            meant.themes or (),
            meant.acts or (),
            _changes(heard, ending),
            now,
            calls,
            (heard.for_robot or is_call or brings_a_call) and not is_idle,
            (correction,) if correction else (),
            is_call,
            heard.readings,
            commands,
        )
        return _in_the_teams_spelling(understood, heard.setup)

    def _identified(self, text: str, heard: ScoredTurn) -> Utterance:
        """Return the turn with this message, and with its acts and themes."""
        whole = heard.as_meant(text)
        if heard.recorded and heard.recorded.text == whole:
            return heard.recorded
        return self._with_words(heard.turn, whole) if text else Utterance()

    def _named_in(self, text: str, heard: ScoredTurn) -> list[Theme]:
        """Return the themes whose name is among the words, and so none that is merely expected."""
        language, aliases = heard.setup.language, heard.setup.repairer.mission.aliases

        def stems(words: str) -> set[str]:
            return {
                language.stem(w.text) for w in language.analyse(words).words if w.kind != FUNCTION
            }

        said = stems(text)
        return [
            theme
            for theme in self._identified(text, heard).themes or ()
            for name in (theme.name, *aliases.get(theme._replace(id=""), ()))
            if theme.speakable and set() < stems(name) <= said
        ]


def _in_the_teams_spelling(understood: Understood, setup: Setup) -> Understood:
    """Only what goes out is respelt, so that all else compares texts in one spelling."""
    spellings, readings = setup.repairer.calibration.spellings, understood.readings
    if not (spellings and readings and setup.repairs) or understood.calls:
        return understood
    text, changes = spelled(understood.text, spellings, setup.language)
    each_spelled = [spelled(each.text, spellings, setup.language) for each in readings.readings]
    pairs = list(zip(readings.readings, each_spelled, strict=True))
    return replace(
        understood,
        text=text,
        changes=(*understood.changes, *map(_described, changes)),
        readings=replace(
            readings,
            readings=tuple(each._replace(text=own) for each, (own, _) in pairs),
            all_changes=tuple(readings.changes_in(each) or own for each, (_, own) in pairs),
        ),
    )


def _described(change: Change) -> str:
    return f'"{change.recognised}" to "{change.text}": {change.reason}'


def correction_of(heard: ScoredTurn, ending: Ending) -> Utterance | None:
    """Return what puts a turn right in a history that holds it as it was recognised.

    It leaves the themes to whoever keeps that history, except that a confirmed call is its own.
    """
    text, is_confirmed = ending.reading.text, ending.status == CONFIRMED
    if ending.is_call_alone or not heard.recorded:
        return None
    is_readdressed = bool(heard.sent and heard.turn.to != heard.sent.to)
    if not (_is_news(heard, ending) or (is_readdressed and ending.status != UNSETTLED)):
        return None
    is_call = is_confirmed and text in _calls_in(heard, ending)
    return replace(
        heard.turn,
        text=heard.as_meant(text),
        acts=None,
        themes=(heard.setup.calls.theme(text),) if is_call else None,
        confidence=1.0 if is_confirmed else ending.reading.probability,
        correction=True,
    )


def _is_news(heard: ScoredTurn, ending: Ending) -> bool:
    """Whether more is known of a turn than the recogniser gave."""
    is_changed = ending.status != UNSETTLED and ending.reading.text != heard.text
    return is_changed or ending.status == CONFIRMED


def _calls_in(heard: ScoredTurn, ending: Ending) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*heard.setup.calls.made(ending.reading.text), *ending.calls)))


def _commands(heard: ScoredTurn, ending: Ending, calls: tuple[str, ...]) -> tuple[Command, ...]:
    """A stop is a command however its turn ends, unless it was never made out."""
    if not heard.setup.catalogue or ending.status == UNSETTLED:
        return ()
    if ending.order:
        return ending.order.commands
    is_ours = heard.for_robot or ending.is_call_alone or heard.is_bare_call
    is_new = is_ours or not set(calls) <= set(heard.calls)
    return _STOPPING if is_new and not heard.setup.calls.stops.isdisjoint(calls) else ()


def _changes(heard: ScoredTurn, ending: Ending) -> tuple[str, ...]:
    readings, text = heard.readings, ending.reading.text
    if ending.is_composed and ending.status == ACCEPTED and text != heard.best.text:
        return (f'"{heard.text}" to "{text}": it refers to what came before',)
    return tuple(
        _described(change)
        for reading in readings.readings
        if reading.text == text
        for change in readings.changes_in(reading)
    )
