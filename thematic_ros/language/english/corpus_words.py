"""The words by which the English corpora are labelled for training, and baselines guess."""

import re

from thematic_ros.language.words import words

# Cue phrases, by class.
ORDINAL_CUES = words("first firstly second secondly third next last lastly finally")
CONJUNCTIVE_CUES = words("and then also")
CHANGEOVER_CUES = words("now")
APPROVALS = words("""
    ok okay k kk great good perfect nice cool awesome alright excellent yes yeah yep yup ya job
    thanks
""")
RECEIPTS = APPROVALS | {"so"}

OPENING_WORDS = {  # by act
    "question": words("what where which who why how when is are do does did can could would will"),
    "acknowledgement": words("okay ok roger copy yes yeah"),
    "instruction": words("move turn go take send"),
    "completion": words("done sent"),
    "problem": words("i'm there's"),
    "hold": words("processing hmm wait stand"),
}
LEAD_INS = words("ok okay so well oh uh um")  # the default model weighs the word after these
# What SCOUT's robot says before the order that it proposes.
BEFORE_PROPOSAL = re.compile(
    r".*(?:[.?] |^)(?:.*? me to |should i |do you mean |i can |did i )?", re.I
)
WITHIN_SENTENCE = re.compile(r"(?<=[a-z,] )[A-Za-z]{2,}\b")  # a capital here marks a name


def is_literal(cue: str, following: str) -> bool:
    """In "next to it" and "second row", the first word is no cue phrase."""
    if cue in ("second", "third", "last"):
        return bool(following)
    return (cue, following) == ("next", "to")
