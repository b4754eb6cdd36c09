# Chooses the class of a step's cue phrase; docs/learning.md describes the features.
# A leaf counts the training cases that end there, and the commonest class that fits is said.
# Written by `thematic train cues` from 3,053 cues in the Minecraft Structured Dialogue Corpus
# (Thompson, Hunter and Asher 2024).
format: 1
# Typed chat has few ordinals. These multiply the counts, to give the classes the shares that they
# have in the paper's spoken instructions.
weights: {changeover: 0.58, conjunctive: 1.27, ordinal: 3.62}
tree:
  if: pre_exchange is confirmation
  then:
    if: res_cue2 is conjunctive
    then: {changeover: 118, conjunctive: 74, ordinal: 4}
    else:
      if: subgoal <= 1
      then:
        if: res_cue2 is changeover
        then: {changeover: 395, conjunctive: 39, ordinal: 1}
        else: {changeover: 140, conjunctive: 31, ordinal: 5}
      else:
        if: d_trans is pupil_pop
        then: {changeover: 26, conjunctive: 4, ordinal: 2}
        else: {changeover: 132}
  else:
    if: res_cue2 is changeover
    then:
      if: embedding <= 0
      then: {changeover: 332, conjunctive: 187, ordinal: 8}
      else: {conjunctive: 24, changeover: 3, ordinal: 2}
    else:
      if: res_cue2 is conjunctive
      then: {conjunctive: 333, changeover: 81, ordinal: 8}
      else:
        if: pre_exchange is none
        then:
          if: place <= 0
          then:
            if: ps_cue is none
            then: {changeover: 133, conjunctive: 128, ordinal: 27}
            else: {conjunctive: 79, changeover: 3, ordinal: 2}
          else: {conjunctive: 240, changeover: 39, ordinal: 22}
        else:
          if: embedding <= 0
          then:
            if: subgoal <= 0
            then: {conjunctive: 100, changeover: 59, ordinal: 2}
            else: {changeover: 91, conjunctive: 43, ordinal: 6}
          else: {changeover: 61, conjunctive: 39, ordinal: 30}
