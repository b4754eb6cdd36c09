"""Which acts a corpus labels. The others are unknown there, not absent."""

from thematic_ros.dialogue.utterance import (
    ACKNOWLEDGEMENT,
    ACTS,
    ANSWER,
    CALL,
    GO_AHEAD,
    INSTRUCTION,
    QUESTION,
    Dialogue,
)

# MultiCAT's answers come from adjacency pairs, which cover under a third of these trials.
_FEW_PAIRS = {"T000613", "T000624", "T000625"}


def labelled_acts(dialogue: Dialogue) -> tuple[str, ...]:
    """Return the acts to train on and score in a dialogue; mask the rest."""
    if dialogue.corpus == "apollo17":
        return (QUESTION, ANSWER, ACKNOWLEDGEMENT)
    if dialogue.corpus == "multicat":
        answer = () if dialogue.name in _FEW_PAIRS else (ANSWER,)
        return (QUESTION, *answer, ACKNOWLEDGEMENT, INSTRUCTION)
    if dialogue.corpus == "tradr":
        return (QUESTION, INSTRUCTION, CALL, GO_AHEAD)
    return ACTS
