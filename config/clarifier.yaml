# When the clarifier asks. A file of your own needs only the keys that it changes, and may also
# hold `wording` and `words`: see docs/clarification.md. The numbers are set by judgement.
format: 2

thresholds:
  clear_confidence: 0.6      # speech below this is faint, and is asked about
  calibrated_confidence: 0.7  # the same for a true chance: our listener's, or a calibrated team's
  answer_confidence: 0.5     # a plain yes or no is taken from here on, except about a call for help
  read_back_confidence: 0.2  # fainter words are not worth reading back
  repeat_probability: 0.5    # a repeat that has no confidence stands if it is this likely to be right
  safety_closeness: 0.7      # how like a call for help faint words must sound, from 0 to 1
  safety_closeness_unrated: 0.87  # and words within a sentence that has no confidence
  safety_probability: 0.1    # a reading that holds a call for help is asked about from here on
  tie_ratio: 0.6             # other words in an n-best list are a tie if this likely, against the best

limits:
  max_questions: 3           # about one turn, and again about each call for help in it
  answer_seconds: 10         # of silence after a question

# It asks when the chance of a wrong order, times wrong_order, exceeds the expected cost of the
# cheapest question. The unit is one yes-or-no question. Each comment says what raising a cost does.
costs:
  confirm: 1                 # it asks less often, and reads back less
  offer: 1.2                 # "Fifteen or fifty?" gives way to a read-back
  within: 1.7                # it asks for the whole turn again, and not for the missing piece
  repeat: 1.8                # it reads back less likely guesses before it says "Say again?"
  wrong_order: 4.9           # it asks more often, and passes on fewer words that were not said

evidence:
  repeat_misheard: 0.3       # the chance that a repeat is misheard too; raising it acts like `repeat`
