"""Real replies to a proposal, each with the words that it answers and what it meant.

SCOUT's are the operators' direct answers to the robot's yes-or-no questions and offers, and are
model-labelled. TRADR's are the turns that its authors labelled as assent or refusal. DSTC2's are
its callers' answers to a confirmation, as a recogniser heard them.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from thematic_ros.dialogue import NO_MISSION, Mission, Utterance
from thematic_ros.files import MEGABYTE, read_text
from thematic_ros.paths import RESOURCE
from thematic_ros.research.corpora.catalogue import corpus_file
from thematic_ros.research.corpora.corpus_words import BEFORE_PROPOSAL
from thematic_ros.research.corpora.dstc2 import labelled_turns
from thematic_ros.research.corpora.scout import trial_rows, without_markup
from thematic_ros.research.corpora.tradr import ROWS, load_tradr

# `restates` says the proposal again, and `differs` puts other words in its place.
LABELS = YES, RESTATES, DIFFERS, NO, UNSURE = "yes", "restates", "differs", "no", "unsure"
_DSTC2_ANSWERS = {"yes": YES, "no": NO, "neither": DIFFERS}
_TRADR_ACTS = {"Zusage": YES, "Absage": NO}


class RealReply(NamedTuple):
    proposal: str
    text: str
    label: str
    mission: Mission = NO_MISSION
    heard: Utterance | None = None  # if `text` is a recogniser's


def scout_replies() -> Iterator[RealReply]:
    rows_of = cache(lambda trial: {row.id: row for row in trial_rows(trial)})
    for line in read_text(RESOURCE / "replies" / "scout.tsv", MEGABYTE).splitlines():
        trial, reply_id, label = line.split("\t")
        reply = rows_of(trial)[reply_id]
        question = without_markup(rows_of(trial)[reply.antecedent].text).rstrip("?.")
        yield RealReply(BEFORE_PROPOSAL.sub("", question, 1), without_markup(reply.text), label)


def dstc2_replies() -> Iterator[RealReply]:
    for (question, _), (reply, answer) in pairwise(labelled_turns()):
        if answer:
            proposal = BEFORE_PROPOSAL.sub("", question.text.rstrip("?. "), 1)
            yield RealReply(proposal, reply.text, _DSTC2_ANSWERS[answer], heard=reply)


def tradr_replies(language: str) -> Iterator[RealReply]:
    """The proposal is whatever was said just before."""
    rows = read_text(corpus_file("tradr", ROWS), 10 * MEGABYTE).split("\n")
    for dialogue in load_tradr(language):
        mission = dialogue.mission or NO_MISSION
        for before, reply in pairwise(dialogue.utterances):
            if label := _TRADR_ACTS.get(rows[int(reply.id[1:]) - 1].split("\t")[-1].strip()):
                yield RealReply(before.text, reply.text, label, mission)
