"""Which acts each corpus labels. The others are unknown there, so neither learned nor scored."""

from thematic_ros.dialogue import (
    ACKNOWLEDGEMENT,
    ACTS,
    ANSWER,
    CALL,
    COMPLETION,
    GO_AHEAD,
    HOLD,
    INSTRUCTION,
    PROBLEM,
    QUESTION,
    Dialogue,
)
from thematic_ros.language import cues, language_of, tags
from thematic_ros.offline.learning import Labels, act_labels_of
from thematic_ros.research.corpora.scout import operator_questions

CORPORA = ("apollo17", "scout", "multicat")
# By language: the corpora that its weights need, and those that a user may lack.
SHIPPED_SOURCES = {"en": (CORPORA, ("tradr:en",)), "de": (("tradr:de",), ())}
_QUESTION_OPENERS = frozenset({tags.WH, tags.BE, tags.AUXILIARY})
# MultiCAT's answers come from adjacency pairs, which cover under a third of these trials.
_FEW_PAIRS = {"T000613", "T000624", "T000625"}


def labelled_acts(dialogue: Dialogue) -> tuple[str, ...]:
    """Return the acts that a dialogue's corpus labels."""
    if dialogue.corpus == "apollo17":
        return (QUESTION, ANSWER, ACKNOWLEDGEMENT)
    if dialogue.corpus == "multicat":
        answer = () if dialogue.name in _FEW_PAIRS else (ANSWER,)
        return (QUESTION, *answer, ACKNOWLEDGEMENT, INSTRUCTION)
    if dialogue.corpus == "tradr":
        return (QUESTION, INSTRUCTION, CALL, GO_AHEAD)
    return ACTS


def act_labels(dialogue: Dialogue) -> list[Labels]:
    labels = [dict(own) for own in act_labels_of(dialogue, labelled_acts(dialogue))]
    if dialogue.corpus == "scout":
        answered = operator_questions(dialogue.name)
        for utterance, own in zip(dialogue.utterances, labels, strict=True):
            if utterance.speaker == "operator":
                _correct_operator(own, utterance.id in answered, utterance.text)
    return list(labels)


def teaching_labels(dialogue: Dialogue) -> list[Labels]:
    """Add the answers and acknowledgements that TRADR's labels imply. They are never scored."""
    labels = act_labels(dialogue)
    if dialogue.corpus != "tradr" or not dialogue.mission:
        return labels
    language, asked = language_of(dialogue.mission.language), set[tuple[str, str]]()
    for at, said in enumerate(dialogue.utterances):
        if said.themes:
            answers = (said.to, said.speaker) in asked and not labels[at][QUESTION]
            cued = language.analyse(said.text).parse.cues
            receives = cues.RECEIPT in cued and not labels[at][QUESTION]
            assents = ACKNOWLEDGEMENT in (said.acts or ()) and not answers
            assents &= cues.IMPERATIVE not in cued
            labels[at] = {**labels[at], ANSWER: answers, ACKNOWLEDGEMENT: receives or assents}
            asked.discard((said.to, said.speaker))
            asked |= {(said.speaker, said.to)} if labels[at][QUESTION] else set()
    return labels


def _correct_operator(labels: dict[str, bool], answered: bool, text: str) -> None:
    """SCOUT calls all that an operator starts an instruction, and marks only robots' reports."""
    for act in (COMPLETION, PROBLEM, HOLD):
        del labels[act]
    parse = language_of("en").analyse(text).parse
    if answered:
        labels |= {QUESTION: True, INSTRUCTION: False}
    elif _QUESTION_OPENERS.intersection(parse.tags[parse.opening : parse.opening + 1]):
        del labels[QUESTION]  # it may be one that got no answer
