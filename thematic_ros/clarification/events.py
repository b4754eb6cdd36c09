"""Words a question or an ending as the `Clarification` and the `Understood` that go out."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from thematic_ros.clarification.doubt import DROPPED, Ending
from thematic_ros.clarification.hearing import Hearing
from thematic_ros.clarification.questions import Question, in_a_sentence
from thematic_ros.clarification.settings import ClarifierSettings
from thematic_ros.dialogue.clarification import ABANDONED, GAVE_UP, RESOLVED, Clarification
from thematic_ros.dialogue.theme import Theme
from thematic_ros.dialogue.understood import CONFIRMED, UNSETTLED, Understood
from thematic_ros.dialogue.utterance import Utterance
from thematic_ros.language.language import FUNCTION
from thematic_ros.prediction import timeline
from thematic_ros.predictor import Predictor

Event = Clarification | Understood


def asking(heard: Hearing, question: Question, predictor: Predictor) -> Clarification:
    if question.call:
        themes = [heard.scales.calls.theme(question.call)]
    else:
        themes = [t for text in question.options for t in _named_in(text, heard, predictor)]
    text, turn = question.text(heard.scales.settings), heard.turn
    return Clarification(turn.dialogue, turn.id, question.kind, text, (*dict.fromkeys(themes),))


def closing(heard: Hearing, ending: Ending, understood: Understood) -> Clarification:
    """The robot acknowledges only words that the speaker restated or agreed to."""
    say, words = heard.scales.settings.say, in_a_sentence(ending.reading.text)
    themes = tuple(map(heard.scales.calls.theme, understood.calls))
    if ending.status == CONFIRMED:
        text = say("safety_resolved", word=words) if themes else say("resolved", words=words)
        themes = themes or understood.themes
    elif ending.calls and not ending.is_superseded:
        text = say("safety_unconfirmed", word=", ".join(ending.calls))
    else:
        text = say("gave_up") if ending.kind == GAVE_UP else ""
        text = text or (ending.sentence and say(ending.sentence))
    turn = heard.turn
    return Clarification(turn.dialogue, turn.id, ending.kind, text, themes)


def withheld(events: Iterable[Event], settings: ClarifierSettings) -> Iterator[Event]:
    """Take the orders out of events that a stop has overtaken on their way. Calls for help pass."""
    for event in events:
        if isinstance(event, Clarification):
            yield replace(event, text="") if event.kind == RESOLVED else event
        elif not event.is_actionable or event.is_call_alone:
            yield event
        else:
            if event.calls:
                yield replace(event, text=", ".join(event.calls), corrections=())
            yield Clarification(
                event.dialogue_id, event.utterance_id, ABANDONED, settings.say(DROPPED)
            )
            yield replace(event, status=UNSETTLED)


def understanding(heard: Hearing, ending: Ending, predictor: Predictor, now: float) -> Understood:
    turn, (text, probability, _) = heard.turn, ending.reading
    calls = tuple(dict.fromkeys((*heard.scales.calls.made(text), *ending.calls)))
    if ending.is_call_alone:
        calls = heard.calls
        meant = replace(turn, themes=tuple(map(heard.scales.calls.theme, calls)))
    else:
        meant = turn if text == heard.text else _identified(text, heard, predictor)
    if ending.status == CONFIRMED and text in calls:
        meant = replace(meant, themes=(heard.scales.calls.theme(text),))
    if ending.status == UNSETTLED and text and text == heard.text and heard.has_gaps:
        text = heard.framed[1]  # without its gaps, it would read as whole
    is_call = ending.is_call_alone or heard.is_bare_call or text in calls
    corrections: tuple[Utterance, ...] = ()
    is_news = ending.status == CONFIRMED or (ending.status != UNSETTLED and text != heard.text)
    if is_news and heard.is_in_history and not ending.is_call_alone:
        certainty = 1.0 if ending.status == CONFIRMED else probability
        corrections = (replace(meant, acts=None, confidence=certainty, correction=True),)
    return Understood(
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
        _changes(heard, text),
        now,
        calls,
        heard.for_robot or is_call or bool(ending.calls) or (is_news and bool(calls)),
        corrections,
        is_call,
    )


def _changes(heard: Hearing, text: str) -> tuple[str, ...]:
    readings = heard.readings
    return tuple(
        f'"{change.recognised}" to "{change.text}": {change.reason}'
        for reading in readings.readings
        if reading.text == text
        for change in readings.changes_in(reading)
    )


def _identified(text: str, heard: Hearing, predictor: Predictor) -> Utterance:
    """Find the acts and themes of other words for a turn, by what came before that turn."""
    turn = replace(heard.turn, text=heard.whole(text), acts=None, themes=None)
    if not text:
        return turn
    history = predictor.history_of(turn.dialogue)
    known = timeline.turn_of(history, heard.turn) if heard.is_in_history else None
    before = history.before(known.ordinal if known else history.count + 1)
    return predictor.settings.turn_builder.add(before, turn).utterance


def _named_in(text: str, heard: Hearing, predictor: Predictor) -> list[Theme]:
    """Return the themes whose name is among the words, and so none that is merely expected."""
    language, aliases = heard.scales.language, predictor.mission.aliases

    def stems(words: str) -> set[str]:
        return {language.stem(w.text) for w in language.analyse(words) if w.kind != FUNCTION}

    said = stems(text)
    turn = heard.turn if text == heard.text else _identified(text, heard, predictor)
    return [
        theme
        for theme in turn.themes or ()
        for name in (theme.name, *aliases.get(theme._replace(id=""), ()))
        if theme.speakable and set() < stems(name) <= said
    ]
