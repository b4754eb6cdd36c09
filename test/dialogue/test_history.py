import random

from thematic_ros import Theme, Utterance
from thematic_ros.dialogue import History, Turn
from thematic_ros.dialogue import history as module


def any_turn(chance):
    themes = tuple(Theme("entity", name) for name in chance.sample("abcdefg", chance.randint(0, 2)))
    names = {"id": str(chance.randrange(200)), "to": chance.choice(["", "x"])}
    return Turn(Utterance("some words", chance.choice("xyz"), themes, **names))


def state(history):
    themes = list(history.memory.themes.items())
    counts = dict(history.ids), dict(history.pairs)
    return list(history.heard), list(history.turns), themes, vars(history.memory), counts


def test_going_back_gives_what_a_replay_from_the_start_gives():
    chance, history = random.Random(0), History()
    for _ in range(300):
        history.add(any_turn(chance))
        ordinal = max(history.count + 1 - chance.choice([0, 1, 2, 7, 40]), 1)
        held = [turn for turn in history.heard if turn.ordinal < ordinal]
        earlier = history.before(ordinal)
        assert state(earlier) == state(History(history.settled.copy(), held))
        if history.count - ordinal < 2 and chance.random() < 0.3:
            history = earlier


def test_the_counts_let_go_of_turns_when_the_history_does():
    history = History()
    for number in range(3 * module.MAX_HEARD):
        themes = () if number % 5 else (Theme("entity", "pump"),)  # mostly calls
        history.add(Turn(Utterance("some words", f"station {number}", themes, id=str(number))))
    held = [turn.utterance for turn in history.heard]
    assert len(held) == module.MAX_HEARD
    assert dict(history.ids) == {said.id: 1 for said in held}
    assert dict(history.pairs) == {(said.speaker, ""): 1 for said in held}


def test_going_back_a_turn_replays_only_a_few(monkeypatch):
    chance, history, replayed = random.Random(0), History(), []
    for _ in range(150):
        history.add(any_turn(chance))
    monkeypatch.setattr(module.ThemeMemory, "absorb", lambda _, turn: replayed.append(turn))
    history.before(history.count)
    assert len(replayed) < module.CHECKPOINT_EVERY
