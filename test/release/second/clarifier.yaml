# When the clarifier asks. A file of your own needs only the keys that it changes, and may also
# hold `wording` and `words`: see docs/clarification.md. The numbers are set by judgement.
format: 1

thresholds:
  clear_confidence: 0.6      # speech below this is faint, and is asked about
  answer_confidence: 0.5     # a plain yes or no is taken from here on, except about a call for help
  read_back_confidence: 0.2  # fainter words are not worth reading back
  repeat_probability: 0.5    # a repeat that has no confidence stands if it is this likely to be right
  safety_closeness: 0.7      # how like a call for help faint words must sound, from 0 to 1
  safety_closeness_unrated: 0.87  # and words within a sentence that has no confidence
  safety_probability: 0.1    # a reading that holds a call for help is asked about from here on

limits:
  max_questions: 3           # about one turn, and again about each call for help in it
  answer_seconds: 10         # of silence after a question

costs:                       # in units of one yes-or-no question
  confirm: 1
  offer: 1.2
  within: 1.7
  repeat: 1.8
  wrong_order: 6             # passing on words that were not said

evidence:
  repeat_misheard: 0.3       # the chance that a repeat is misheard too

wording:
  confirm: Did you say {words}?
  offer: Did you say {words} or {other}?
  within: What came after {words}?
  repeat: Say again?
  safety: Did you say {word}?
  resolved: Okay, {words}.
  safety_resolved: Confirmed, {word}.
  safety_unconfirmed: I may have heard {word}, but could not confirm it.
  gave_up: Sorry, I did not get that.
  step: '{cue}, {step}.'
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
  agree: ['yes', yeah, yea, ya]
  acknowledge: [ok, okay, o k, roger]
  courtesy: [thanks, thank you, please, no problem]
  disagree: ['no', nope, nah, negative]
  negate: [not, anything but, other than, rather than]
  unsure: [don't know, do not know, dunno, no idea]
  reserve: [but, except, unless, if]
  adding: [and then, and also, and, then]
  done: [done, finished, complete, completed]
  hold: [wait, hold on, hang on, stand by]
  first: [first, the first one, former, number one]
  second: [second, the second one, latter, last]
  both: [both]
  again: [say again, say that again, repeat, come again]
  cancel: [never mind, nevermind, forget it, forget that]
  correcting: [i mean, i meant, i said, correction]
  fillers: [uh, um, er, ah]
  asking: [what, why, who, where]
  remarks: [i am, i will, i have, we are]
  gaps: ['[unk]', <unk>, '[inaudible]', (inaudible)]
  verbs: [align, approach, assess, attach]
