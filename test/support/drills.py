"""Invented drills, as an invented recogniser heard them."""

import random
from dataclasses import replace

from thematic_ros import Dialogue, Utterance

# What the robot asks, and the answers that it gets.
EXCHANGES = {
    "Which tool do you need?": ("bring the saw", "bring the rope", "bring the hand lamp"),
    "Where shall I go?": ("go to the shaft", "go to the ramp", "don't move the crate"),
}
MISTAKES = {"saw": "soil", "rope": "robe", "shaft": "shift", "ramp": "lamp", "crate": "gate"}


def heard(said, chance):
    """Its confidence is always high: below 0.95, it is mostly wrong."""
    other = " ".join(MISTAKES.get(word, word) for word in said.split())
    is_wrong = other != said and chance.random() < 0.3
    is_low = chance.random() < (0.9 if is_wrong else 0.05)
    confidence = round(chance.uniform(0.9, 0.94) if is_low else chance.uniform(0.97, 0.995), 3)
    texts = (other, said) if is_wrong else tuple(dict.fromkeys((said, other)))
    listed = tuple((text, -2.0 * rank) for rank, text in enumerate(texts))
    written = said.replace("hand lamp", "handlamp")
    return Utterance(texts[0], "anna", confidence=confidence, alternatives=listed, said=written)


def drills(count, turns=15, seed=0):
    chance, made = random.Random(seed), []
    for number in range(count):
        utterances = []
        for _ in range(turns):
            question, answers = chance.choice([*EXCHANGES.items()])
            utterances += [Utterance(question, "robot"), heard(chance.choice(answers), chance)]
        named = (replace(each, dialogue=f"drill {number}") for each in utterances)
        made.append(Dialogue(f"drill {number}", tuple(named)))
    return made
