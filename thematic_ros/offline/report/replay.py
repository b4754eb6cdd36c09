"""The course that a stored dialogue would take, if a clarifier heard it now."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from thematic_ros.dialogue import MAX_NAME, Dialogue, Utterance
from thematic_ros.interpreter import Interpreter
from thematic_ros.offline.report.course import Course
from thematic_ros.offline.report.matching import accounts_of
from thematic_ros.offline.sources import Entry, Event, Halt

UNHEARD = "The speaker never heard the question, so there was no answer."
# The entries' times are made up, and keep one turn's messages apart from the next one's.
_TURN_SECONDS, _STEP_SECONDS = 10.0, 0.001


def replayed(interpreter: Interpreter, dialogue: Dialogue, *, with_answers: bool = False) -> Course:
    """Stored speakers seldom heard these questions, so a turn that draws one is left unsettled.

    If they did, `with_answers` reads what follows as the answer. Corrections are not applied.
    """
    name, time = dialogue.name[:MAX_NAME], 0.0
    entries: list[Entry] = []

    def keep(events: Iterable[Event]) -> None:
        entries.extend(Entry(time, event) for event in events)

    interpreter.reset()
    interpreter.predictor.place("")
    interpreter.on_halt = lambda word: keep([Halt(word)])
    interpreter.on_decision = lambda decision: keep([decision])
    has_words = any(each.text for each in dialogue.utterances)  # no recogniser gives labels alone
    for utterance in _with_ids(dialogue.utterances, name):
        keep([utterance])
        if utterance.place:
            interpreter.predictor.place(utterance.place)
        if has_words and not utterance.correction:
            interpreter.hear(utterance, deliver=keep)
        if not with_answers:
            keep(interpreter.abandon(name, UNHEARD))
        time += _STEP_SECONDS if utterance.partial else _TURN_SECONDS
    keep(interpreter.reset())
    accounts = accounts_of(entries, interpreter.predictor.settings.robots)
    return Course(dialogue.name, accounts, is_recorded=False, with_answers=with_answers)


def _with_ids(utterances: Iterable[Utterance], dialogue: str) -> Iterator[Utterance]:
    number = 0
    for each in utterances:
        is_final = not (each.partial or each.correction)
        number += is_final
        yield replace(each, dialogue=dialogue, id=each.id or f"u{number}" * is_final)
