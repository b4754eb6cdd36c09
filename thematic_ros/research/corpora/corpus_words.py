"""The words by which the English corpora are labelled for training, and baselines guess."""

import re

# Cue phrases, by class.
ORDINAL_CUES = {
    "first",
    "firstly",
    "second",
    "secondly",
    "third",
    "next",
    "last",
    "lastly",
    "finally",
}
CONJUNCTIVE_CUES = {"and", "then", "also"}
CHANGEOVER_CUES = {"now"}
APPROVALS = {
    *("ok", "okay", "k", "kk", "alright", "yes", "yeah", "yep", "yup", "ya", "thanks"),
    *("great", "good", "perfect", "nice", "cool", "awesome", "excellent", "job"),
}
RECEIPTS = APPROVALS | {"so"}

OPENING_WORDS = {  # by act
    "question": {
        "what",
        "where",
        "which",
        "who",
        "why",
        "how",
        "when",
        "is",
        "are",
        "do",
        "does",
        "did",
        "can",
        "could",
        "would",
        "will",
    },
    "acknowledgement": {"okay", "ok", "roger", "copy", "yes", "yeah"},
    "instruction": {"move", "turn", "go", "take", "send"},
    "completion": {"done", "sent"},
    "problem": {"i'm", "there's"},
    "hold": {"processing", "hmm", "wait", "stand"},
}
# What SCOUT's robot says before the order that it proposes.
BEFORE_PROPOSAL = re.compile(
    r".*(?:[.?] |^)(?:.*? me to |should i |do you mean |i can |did i )?", re.I
)


def is_literal(cue: str, following: str) -> bool:
    """In "next to it" and "second row", the first word is no cue phrase."""
    if cue in ("second", "third", "last"):
        return bool(following)
    return (cue, following) == ("next", "to")
