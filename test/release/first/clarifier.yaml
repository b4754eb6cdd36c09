# When the clarifier asks, and in what words. A file of your own needs only the keys it changes.
# The numbers are set by judgement, after trials on Apollo stations 1 and 2 and the tunnel dialogue.
format: 1

thresholds:
  clear_confidence: 0.6    # speech at or above this is clear
  answer_confidence: 0.3   # a plain yes or no at or above this is taken, except about safety
  word_closeness: 0.75     # how like a word of a name a heard word must sound, from 0 to 1
  safety_closeness: 0.7    # the same for a safety word in doubtful speech
  safety_closeness_unrated: 0.87  # and within a sentence that has no confidence

limits:
  max_questions: 3         # about one utterance, and again about each safety word
  answer_seconds: 10       # of silence after a question

costs:                     # in units of one yes-or-no question
  confirm: 1
  offer: 1.2
  within: 1.7
  repeat: 1.8
  wrong_theme: 8           # going on with the wrong theme
  lost_words: 2            # having the theme but nothing of what was said about it

evidence:
  repeat_misheard: 0.3     # the chance that a repeat is misheard too
  unpredicted: 0.005       # the prior of a theme that the prediction does not list
  not_yet_said: 0.3        # multiplies the prior of a guess such as the next checklist step
  name_heard: 100          # multiplies a theme's odds when its name is heard at confidence 0.5
  name_missing: 0.4        # multiplies them when none of it is, at confidence 1
  identified: 1.5          # when the predictor found the theme in the doubtful words
  misled: 0.25             # the chance that going on is wrong at confidence 0, even when sure
  rivalry: 0.2             # how far one theme being named counts against the others

wording:
  confirm: Do you mean {theme}?
  offer: Do you mean {theme} or {other}?
  within: What about {theme}?
  repeat: Say again?
  safety: Did you say {word}?
  resolved: Okay, {theme}.
  safety_resolved: Confirmed, {word}.
  safety_unconfirmed: I may have heard {word}, but could not confirm it.
  gave_up: Sorry, I did not get that.
  thing: the {name}        # "bay one" and "Sam" are said as they are
  task: the {name} task    # for a task that does not start with one of the verbs below
  step: "{cue}, {step}."
  step_again: Again, {step}.
  step_check: Is that step done?
  guide_done: That was the last step.
  guide_stopped: Stopping the steps.
  first: First
  next: Next
  finally: Finally
  changeover: Now
  conjunctive: And then

words:
  agree: [yes, yeah, yep, yup, aye, affirmative, affirm, correct, exactly, that's right, that's it, i did, i do]
  disagree: [no, nope, nah, negative, neither, none, wrong, incorrect, i didn't, i don't, i did not, i do not]
  negate: [not, isn't]
  acknowledge: [ok, okay, roger, roger that, copy, copy that, right, all right, alright, sure, got it, understood, good, great, wilco, will do, thanks, thank you, uh huh, mhm]
  done: [done, finished, complete, completed, next, go on, go ahead, continue, ready]
  hold: [wait, hold on, hang on, stand by, standby, not yet, one moment, one second, a second, a minute, almost, nearly]
  first: [first, former, number one]
  second: [second, latter, last, number two]
  both: [both]
  again: [say again, say that again, repeat, come again, pardon, what was that]
  cancel: [never mind, nevermind, forget it, forget that, disregard, cancel that, not for you, wasn't for you]
  correcting: [i mean, i meant, i said]
  fillers: [uh, um, er, ah, oh, well, sorry, please, actually, so, and, the, a, an, one, it, it's, is, that, that's, this, i, i'm, of, them, to, over, robot, step, all, you, can, could, what, what's]
  # What a recogniser writes for speech that it could not make out.
  gaps: ["[unk]", "<unk>", "[inaudible]", "(inaudible)", "[unintelligible]", "(unintelligible)", "[garbled]", "(garbled)", "***"]
  # A task that starts with one of these is said as "closing the valve".
  verbs: [align, approach, assess, attach, avoid, back, bag, bring, call, carry, change, check, clean, clear, climb, close, collect, confirm, connect, count, cover, cross, cut, deliver, deploy, describe, dig, disconnect, document, drill, drive, drop, dust, enter, evacuate, examine, extract, fetch, fill, find, fit, fix, follow, free, get, give, go, grab, guide, hand, help, hold, inspect, install, isolate, lay, lead, leave, lift, listen, load, locate, lock, look, lower, make, map, mark, measure, monitor, move, open, park, photograph, pick, place, power, press, pull, push, put, raise, rake, reach, read, record, release, remove, repair, replace, report, rescue, reset, restore, retrieve, return, rotate, run, sample, scan, seal, search, secure, send, set, shore, shut, start, stop, stow, survey, sweep, switch, tag, take, test, treat, turn, unload, unlock, ventilate, verify, wait, walk, withdraw]
