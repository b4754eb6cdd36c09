"""Random missions with restarts and lost turns, recorded a little out of order."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from support.clarifying import FAINT, Talk
from thematic_ros import Clarification, Understood, Utterance, load_mission
from thematic_ros.dialogue import QUESTIONS, STARTED, Configuration, Decision
from thematic_ros.offline.report.matching import accounts_of
from thematic_ros.offline.sources import Entry, Halt

CELLAR = load_mission(Path(__file__).parents[2] / "support" / "missions" / "cellar.yaml")
TEXTS = (
    *("turn left", "turn left", "turn write", "drive forward", "open the trapdoor", "dance a jig"),
    *("yes", "yes", "no", "two metres", "never mind", "it is cold here", "[BLANK_AUDIO]"),
    *("stop", "stop", "Stop!", "top", "mayday", "mayday, go back", "turn left and stop"),
)


def mission(seed, *, ids="", **options):
    """Return the entries, and for each final what truly came of it."""
    chance, entries, truth, open_turns = random.Random(seed), [], [], {}
    halts, decisions = [], []
    for number in range(50):
        now = 3.0 * number
        if number == 0 or chance.random() < 0.06:
            interpreter, open_turns = Talk(**options).interpreter, {}
            interpreter.on_halt, interpreter.on_decision = halts.append, decisions.append
            entries.append(Entry(now - 1, Configuration(STARTED)))
        speaker, confidence = (
            chance.choice(["anna", "anna", "ben"]),
            chance.choice([FAINT, 0.9, 0.95]),
        )
        own_id = f"{ids}{number}" if ids else ""
        final = Utterance(chance.choice(TEXTS), speaker, id=own_id, confidence=confidence)
        entries.append(Entry(now, final))
        truth.append(own := {"outcomes": [], "questions": [], "halts": [], "lost": True})
        if chance.random() < 0.1:
            continue
        decisions.clear()
        halts.clear()
        name = own_id or f"u{interpreter.predictor.history_of().count + 1}"
        events = interpreter.hear(final, now)
        open_turns[name] = own
        own |= {"halts": halts[:], "lost": False}
        for event in events:
            if isinstance(event, Understood):
                open_turns[event.utterance_id]["outcomes"].append(event)
            elif event.kind in QUESTIONS:
                open_turns[event.utterance_id]["questions"].append(event)
        # Each topic keeps its order, but has its own delay.
        delays = {
            kind: chance.uniform(-0.05, 0.1) for kind in (Understood, Clarification, Decision, Halt)
        }
        everything = [*map(Halt, halts), *events, *decisions]
        entries += [Entry(now + delays[type(each)], each) for each in everything]
    return sorted(entries, key=lambda entry: entry.time), truth


def seen(accounts):
    return [
        {"outcomes": each.outcomes, "questions": each.questions, "halts": each.halts}
        for each in accounts
    ]


def without_lost(truth):
    return [{key: value for key, value in each.items() if key != "lost"} for each in truth]


@pytest.mark.parametrize("seed", range(4))
def test_each_output_goes_to_the_final_that_caused_it(seed):
    entries, truth = mission(seed, ids="r" * (seed == 3), **({"mission": CELLAR} if seed else {}))
    accounts = accounts_of(entries, ())
    assert seen(accounts) == without_lost(truth)
    assert [not each.decisions for each in accounts] == [each["lost"] for each in truth]
    assert all(each.fate == "lost" for each in accounts if not each.decisions)
    assert all(each.replies_to.questions for each in accounts if each.fate == "reply")
    assert all(each.reason for each in accounts if each.fate in ("unsettled", "screened"))
    assert all(s.reason for each in accounts for s in each.sentences if s.is_question)

    released = [e for e in entries if not isinstance(e.event, Decision | Configuration)]
    outcomes = [each.outcomes for each in accounts_of(released, ())]
    assert outcomes == [each["outcomes"] for each in truth]


def outcome(name, text, status="accepted", **fields):
    return Understood("", name, "anna", "", text, text, 0.9, status, **fields)


def test_a_burst_of_like_turns_keeps_its_order():
    finals = [Entry(n / 100, Utterance("turn left", "anna")) for n in range(3)]
    statuses = ["accepted", "unsettled", "unsettled"]
    ends = [Entry(1 + n, outcome(f"u{n}", "turn left", s)) for n, s in enumerate(statuses)]
    assert [each.outcome.status for each in accounts_of(finals + ends, ())] == statuses


def test_an_outcome_whose_speech_is_missing_is_a_turn_and_saves_no_old_one():
    entries = [Entry(0, Utterance("stop", "anna")), Entry(600, outcome("u1", "stop"))]
    assert [(each.heard.text, each.fate) for each in accounts_of(entries, ())] == [
        ("stop", "lost"),
        ("stop", "passed"),
    ]


def test_no_halt_is_left_out():
    partial = Utterance("stop", "anna", partial=True)
    entries = [
        Entry(0, partial),
        Entry(0.01, Halt("stop")),
        Entry(1, replace(partial, partial=False)),
    ]
    entries += [Entry(1.01, Halt("stop")), Entry(50, partial), Entry(50.01, Halt("stop"))]
    entries += [Entry(200, Halt("freeze"))]
    assert [(each.heard.text, each.fate, each.halts) for each in accounts_of(entries, ())] == [
        ("stop", "lost", ["stop", "stop"]),
        ("stop", "unfinished", ["stop"]),
        ("", "unfinished", ["freeze"]),
    ]
