"""English calls for help, and what recognisers write when nobody spoke.

Other packages get these from `stock_phrases(code)`.
"""

import re

CALLS_FOR_HELP = (
    *("help", "mayday", "sos", "emergency", "stop", "halt", "abort", "evacuate", "get out"),
    *("fire", "danger", "trapped", "hurt", "man down", "firefighter down", "can't breathe"),
    "can't get out",
)
# These mean stop. They are calls too, and are acted on however faint. The usual one is first.
STOPS = """stop, halt, abort, freeze, e stop,
    stand still, stay still, hold still, keep still, stand fast, stay put, stay where you are,
    don't move, do not go any further, go no further, no further, hold it, hold it there,
    hold it right there, hold position, hold your position, hold up, whoa, woah, cease, avast,
    kill it, kill switch, kill the motor, kill the motors, cut the motor, cut the motors,
    hit the brakes, brake, brakes, standstill, stopp"""
# A negation reaches a call over these words only: "no need to stop", but not "don't move stop".
NEGATION_BRIDGES = """need, needs, want, have, has, had, got, get, going, gonna, to, ever, yet,
    really, say, said, call, called, see, saw, sign, signs, of, for, in, on, a, an, the, any, more,
    one, else, longer, is, are, was, were, be, been, should, must, immediate, visible, real,
    further, badly, seriously, reason, cause, tell, told, ask, asked, you, mean, meant"""
# Shouted before an order, these negate nothing: a recogniser writes "No! Stop!" as "no stop".
OUTCRIES = "no, nope, negative"
ORDERS = "evacuate, get out, mayday, sos"
# With an object these are other orders: "don't move the victim", "hold it level".
CLAUSE_FINAL = "don't move, hold it, hold up, kill it, brake, brakes, no further"
# A stop after one of these is a step of its turn's order, and does not take that order back.
SEQUEL = "and, then, to, until, before, but, when, once, after, if"
NOT_CALLS = (
    *("fire door", "fire exit", "fire escape", "fire extinguisher", "fire hose", "fire engine"),
    *("fire truck", "fire brigade", "fire department", "fire hydrant", "fire fighter"),
    *("fire fighters", "emergency exit", "emergency door", "stop sign", "bus stop", "stop valve"),
    *("danger sign", "stop button", "stop line", "stop cock", "door stop", "freeze frame"),
    *("fire engines", "fire doors", "fire extinguishers", "fire extinguishing", "fire attack"),
    *("danger zone", "danger area", "the help of", "stop signs"),
)

# Whisper learned most of these from subtitles. Vosk writes "the".
FOR_SILENCE = re.compile(
    r"(?:(?:(?:thanks|thank you)(?: so much| very much)? for (?:watching|listening)"
    r"|(?:please |like and |and )*subscribe(?: to (?:my|the|our) channel)?"
    r"|see you in the next video) )+|(?:subtitles|captions|transcribed|transcription) by .*"
    r"|you |(?:the )+"
)
THANKS_LOOP = re.compile(r"(?:(?:thank you(?: very much)?|thanks|bye|you) ){3,}")
# It writes these for a click or a breath too, but people say them, so they are only no answer.
FOR_NOISE = re.compile(
    r"(?:(?:bye|goodbye|thank you|thanks|you|the|so|oh|uh|um|ah|er|mm|the end) )+"
)
SHORT_ANSWERS = frozenset({"you"})
FIRST_PERSON = frozenset({"i", "my"})
REPLY_WORDS = frozenset(
    {"copy", "roger", "ok", "okay", "yes", "no", "not", "you", "your", "confirm"}
)
