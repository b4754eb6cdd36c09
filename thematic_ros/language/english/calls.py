"""English calls for help, and what recognisers write when nobody spoke.

Other packages get these from `stock_phrases(code)`.
"""

import re

CALLS_FOR_HELP = (
    *("help", "mayday", "sos", "emergency", "stop", "halt", "abort", "evacuate", "get out"),
    *("fire", "danger", "trapped", "hurt", "man down", "firefighter down", "can't breathe"),
    "can't get out",
)
# A negation reaches a call over these words only: "no need to stop", but not "don't move stop".
NEGATION_BRIDGES = """need, needs, want, have, has, had, got, get, going, gonna, to, ever, yet,
    really, say, said, call, called, see, saw, sign, signs, of, for, in, on, a, an, the, any, more,
    one, else, longer, is, are, was, were, be, been, should, must, immediate, visible, real,
    further, badly, seriously"""
# Shouted before an order, these negate nothing: a recogniser writes "No! Stop!" as "no stop".
OUTCRIES = "no, nope, negative"
ORDERS = "stop, halt, abort, evacuate, get out, mayday, sos"
CLAUSE_FINAL = ""
NOT_CALLS = (
    *("fire door", "fire exit", "fire escape", "fire extinguisher", "fire hose", "fire engine"),
    *("fire truck", "fire brigade", "fire department", "fire hydrant", "fire fighter"),
    *("fire fighters", "emergency exit", "emergency door", "stop sign", "bus stop", "stop valve"),
    "danger sign",
)

# Whisper learned most of these from subtitles. Vosk writes "the".
FOR_SILENCE = re.compile(
    r"(?:(?:(?:thanks|thank you)(?: so much| very much)? for (?:watching|listening)"
    r"|(?:please |like and |and )*subscribe(?: to (?:my|the|our) channel)?"
    r"|see you in the next video) )+|(?:subtitles|captions|transcribed|transcription) by .*"
    r"|you |(?:the )+"
)
THANKS_LOOP = re.compile(r"(?:(?:thank you(?: very much)?|thanks|bye|you) ){3,}")
SHORT_ANSWERS = frozenset({"you"})
FIRST_PERSON = frozenset({"i", "my"})
REPLY_WORDS = frozenset(
    {"copy", "roger", "ok", "okay", "yes", "no", "not", "you", "your", "confirm"}
)
