import random

from thematic_ros.dialogue import history as module
from thematic_ros.dialogue.history import History, Turn
from thematic_ros.dialogue.theme import Theme
from thematic_ros.dialogue.utterance import Utterance


def any_turn(chance):
    themes = tuple(Theme("entity", name) for name in chance.sample("abcdefg", chance.randint(0, 2)))
    return Turn(Utterance("some words", chance.choice("xyz"), themes))


def state(history):
    themes = list(history.memory.themes.items())
    return list(history.heard), list(history.turns), themes, vars(history.memory)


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


def test_going_back_a_turn_replays_only_a_few(monkeypatch):
    chance, history, replayed = random.Random(0), History(), []
    for _ in range(150):
        history.add(any_turn(chance))
    monkeypatch.setattr(module.ThemeMemory, "absorb", lambda _, turn: replayed.append(turn))
    history.before(history.count)
    assert len(replayed) < module.CHECKPOINT_EVERY
