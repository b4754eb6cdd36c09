# English calls for help, and what recognisers write when nobody spoke.

calls_for_help: [
  help, mayday, sos, emergency, stop, halt, abort, evacuate, get out, fire, danger, trapped, hurt,
  man down, firefighter down, can't breathe, can't get out]

# These mean stop. They are calls too, and are acted on however faint. The usual one is first.
stops: [
  stop, halt, abort, freeze, e stop, stand still, stay still, hold still, keep still, stand fast,
  stay put, stay where you are, don't move, do not go any further, go no further, no further,
  hold it, hold it there, hold it right there, hold position, hold your position, hold up, whoa,
  woah, cease, avast, kill it, kill switch, kill the motor, kill the motors, cut the motor,
  cut the motors, hit the brakes, brake, brakes, standstill, stopp]

# These are calls only without an object, unlike "don't move the victim" and "hold it level".
clause_final: [don't move, hold it, hold up, kill it, brake, brakes, no further]

# Of those, these may have their object before them, as in "the front brake".
after_object: [brake, brakes]

# A stop after one of these is a step of its turn's order, and does not take that order back.
sequel: [and, then, to, until, before, but, when, once, after, if]

# A negation reaches a call over these words only: "no need to stop", but not "don't move stop".
negation_bridges: [
  need, needs, want, have, has, had, got, get, going, gonna, to, ever, yet, really, say, said, call,
  called, see, saw, sign, signs, of, for, in, on, a, an, the, any, more, one, else, longer, is, are,
  was, were, be, been, should, must, immediate, visible, real, further, badly, seriously, reason,
  cause, tell, told, ask, asked, you, mean, meant]

# Negations that are shouted alone. A recogniser writes "No! Stop!" as "no stop".
outcries: [no, nope, negative]

# The calls that such a word does not negate, beside the stops. It does negate "fire".
orders: [evacuate, get out, mayday, sos]

# Everyday phrases that hold a call.
not_calls: [
  fire door, fire exit, fire escape, fire extinguisher, fire hose, fire engine, fire truck,
  fire brigade, fire department, fire hydrant, fire fighter, fire fighters, emergency exit,
  emergency door, stop sign, bus stop, stop valve, danger sign, stop button, stop line, stop cock,
  door stop, freeze frame, fire engines, fire doors, fire extinguishers, fire extinguishing,
  fire attack, danger zone, danger area, the help of, stop signs]

# Regular expressions for a whole turn, in lower case and with a space after each word.

# What is written when nobody spoke. Whisper learned most of it from subtitles. Vosk writes "the".
for_silence: [
  "(?:(?:(?:thanks|thank you)(?: so much| very much)? for (?:watching|listening)|(?:please |like and |and )*subscribe(?: to (?:my|the|our) channel)?|see you in the next video) )+",
  "(?:subtitles|captions|transcribed|transcription) by .*", "you ", "(?:the )+"]

# Whisper repeats these over noise.
thanks_loop: ["(?:(?:thank you(?: very much)?|thanks|bye|you) ){3,}"]

# What is written for a click or a breath. People say it too, so it is only taken for no answer.
for_noise: ["(?:(?:bye|goodbye|thank you|thanks|you|the|so|oh|uh|um|ah|er|mm|the end) )+"]

# What `for_silence` matches, but a person might answer to a question.
short_answers: [you]

# These tell a person's read-back from an echo of the robot's own voice.

first_person: [i, my]
reply_words: [confirm, copy, no, not, ok, okay, roger, yes, you, your]
