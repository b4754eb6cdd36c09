format: 1
name: model
history: 4
memory: 12
learned:
  data: tunnel
  size: 174 utterances in 1 dialogues
  histories: labelled, and identified from the words
  prior: normal, spread 0.3 (1 for new weights), centred on default
  pause: more than 5 s
  robot_speakers: robot
rules:
  - name: continuing
    about: To continue is to share a theme with the last utterance.
    formula: change(Continuation) <=> EXIST f (inLast(f) ^ themeIn(Next,f))
    hard: true

  - name: returning
    about: A return takes up an earlier theme.
    formula: change(Shift_old) => EXIST f (earlier(f) ^ themeIn(Next,f))
    hard: true

  - name: moving_on
    about: To move on is to leave the earlier themes, and bring a new one.
    formula: (change(Shift_new) ^ earlier(f) => !themeIn(Next,f)) ^ (change(Shift_new) => themeIn(Next,Next))
    hard: true

  - name: usual_change
    about: How often each change comes.
    formula: setting(+s) ^ change(+c)
    spread: 3.0
    weights:
      labelled: {shift_old: 0.43, shift_new: -0.44}
      numbered: {continuation: -0.2, shift_old: 0.76, shift_new: -0.56}
      heard: {continuation: 0.83, shift_old: 0.24, shift_new: -1.06}
      with_robot: {continuation: -1.44, shift_old: 1.89, shift_new: -0.45}

  - name: new_beside_old
    about: A new theme seldom comes with an old one.
    formula: setting(+s) ^ change(+c) ^ themeIn(Next,Next)
    spread: 3.0
    weights:
      labelled: {continuation: -2.58, shift_old: -1.61, shift_new: -0.45}
      numbered: {continuation: -10.12, shift_old: -7.87, shift_new: -0.87}
      heard: {continuation: -2.58, shift_old: -1.61, shift_new: -1.03}
      with_robot: {continuation: -2.47, shift_old: -1.96, shift_new: -0.31}

  - name: old_beside_last
    about: An earlier theme seldom joins the last one.
    formula: setting(+s) ^ change(Continuation) ^ earlier(f) ^ themeIn(Next,f)
    spread: 3.0
    weights: {labelled: -1.82, numbered: -6.36, heard: -0.16, with_robot: 0.71}

  - name: distant_return
    about: The talk can return to a theme beyond the candidates.
    formula: setting(+s) ^ themeIn(Next,Distant)
    spread: 3.0
    weights: {labelled: -2.23, numbered: -10.07, heard: -2.98, with_robot: -3.31}

  - name: kind_goes_on
    about: Tasks and things last; other talk passes.
    formula: setting(+s) ^ inLast(f) ^ kind(f,+k) ^ themeIn(Next,f)
    spread: 2.0
    weights:
      labelled: {entity: -1.16, task: -1.43, other: -3.0}
      numbered: {task: 0.11}
      heard: {entity: -2.71, task: -2.85, other: -3.5}
      with_robot: {entity: 0.77, task: -0.04, other: 0.22}

  - name: kind_returns
    about: Tasks and things come back; other talk does not.
    formula: setting(+s) ^ earlier(f) ^ kind(f,+k) ^ themeIn(Next,f)
    spread: 2.0
    weights:
      labelled: {entity: -2.97, task: -3.02, other: -6.22}
      numbered: {task: -6.91}
      heard: {entity: -4.04, task: -3.87, other: -4.76}
      with_robot: {entity: -4.88, task: -5.51, other: -7.2}

  - name: recent_first
    about: Themes that were left more recently come back first.
    formula: setting(+s) ^ rank(f,+r) ^ themeIn(Next,f)
    spread: 0.4
    weights:
      labelled: {1: 0.43, 3: -0.1, 5-6: -0.19, 7-10: -0.33, 11-20: -0.29}
      numbered: {1: 1.26, 2: 0.53, 3: -0.49, 4: -0.46, 5-6: -0.53, 7-10: -0.59}
      heard: {1: 1.05, 2: 0.27, 3: 0.12, 4: -0.16, 5-6: -0.44, 7-10: -0.67, 11-20: -0.68}
      with_robot: {1: 1.29, 3: -0.11, 4: -0.31, 5-6: -0.49, 7-10: -0.47, 11-20: -0.6}

  - name: fades_with_turns
    about: A theme fades with the turns since it was said.
    formula: setting(+s) ^ earlier(f) ^ age(f,+a) ^ themeIn(Next,f)
    spread: 0.3
    weights:
      labelled: {2: 0.22, 3: 0.17, 4: 0.15, 5-6: 0.04, 7-10: 0.08, 11-20: -0.35, over20: -0.59}
      numbered: {2: 1.22, 3: 0.64, 4: 0.1, 5-6: -0.55, 7-10: -0.51, 11-20: -0.6, over20: -0.46}
      heard: {2: 0.25, 3: 0.16, 5-6: -0.19, 7-10: 0.05, 11-20: -0.32, over20: -0.27}
      with_robot: {2: 1.28, 3: 0.64, 4: -0.13, 5-6: -0.2, 7-10: -0.47, 11-20: -0.8, over20: -0.71}

  - name: fades_with_time
    about: A theme fades with the seconds since it was said.
    formula: setting(+s) ^ secondsAgo(f,+t) ^ themeIn(Next,f)
    spread: 0.7
    weights:
      labelled: {0: 0.25, 1-2: 0.35, 3-5: 0.15, 11-20: -0.4, 21-40: -0.73, 41-90: -1.08, over90: -0.7}
      numbered: {0: -0.53, 1-2: 0.74, 3-5: 0.86, 6-10: 0.8, 11-20: 0.65, 21-40: -0.18, 41-90: -0.8,
        over90: -2.37}
      heard: {0: -0.17, 1-2: 0.06, 3-5: 0.07, 6-10: -0.15, 11-20: -0.31, 21-40: -0.52, 41-90: -0.72,
        over90: -0.91}
      with_robot: {0: -0.61, 1-2: 0.15, 11-20: -0.2, 21-40: -0.41, 41-90: -0.48, over90: -0.57}

  - name: long_running
    about: A theme that has run over many turns keeps coming up.
    formula: setting(+s) ^ span(f,+a) ^ themeIn(Next,f)
    spread: 0.3
    weights:
      labelled: {1: 0.04, 2: -0.08, 3: -0.18, 4: -0.08, 5-6: -0.13, 7-10: 0.1, 11-20: 0.08, over20: -0.16}
      numbered: {1: 0.4, 3: -0.06, 4: -0.28, 5-6: -0.06, 7-10: -0.22}
      heard: {1: -0.09, 2: -0.08, 3: 0.04, 5-6: -0.12, 7-10: -0.2}
      with_robot: {1: -0.07, 2: -0.17, 4: -0.23, 5-6: -0.18, 7-10: -0.08, 11-20: 0.07, over20: 0.14}

  - name: first_theme_leads
    about: An utterance's first theme outlasts its others.
    formula: setting(+s) ^ inLast(f) ^ position(f,+p) ^ themeIn(Next,f)
    spread: 0.6
    weights:
      labelled: {1: 0.78, 2: -0.18, over2: -1.11}
      heard: {1: 1.07, 2: -0.72, over2: -1.16}
      with_robot: {1: 1.82, 2: -1.28, over2: -0.53}

  - name: open_question
    about: A question stays open until it is answered.
    formula: setting(+s) ^ asked(f) ^ themeIn(Next,f)
    spread: 0.5
    weights: {labelled: 0.77, numbered: -0.44, heard: 0.35, with_robot: 0.45}

  - name: unfinished_order
    about: An order stays open until it is carried out.
    formula: team(With_robot) ^ status(f,+t) ^ earlier(f) ^ themeIn(Next,f)
    spread: 0.5
    weights: {mentioned: 0.42, ordered: 0.47, stuck: 0.49, done: -1.24}

  - name: left_with_act
    about: The act with which the robot or its operator left a theme.
    formula: team(With_robot) ^ lastRole(+r) ^ earlier(f) ^ leftWith(f,+a) ^ themeIn(Next,f)
    spread: 0.8
    weights:
      operator: {instruction: 1.3, hold: 1.21, acknowledgement: 0.88, none: -0.13, completion: -0.41,
        question: -0.72, problem: -0.73, answer: -1.13}
      robot: {instruction: 1.42, acknowledgement: 1.05, hold: 0.26, none: -0.19, question: -0.2,
        problem: -0.54, answer: -1.18, completion: -1.67}

  - name: robot_still_busy
    about: The robot's first word tells whether it has finished with a theme.
    formula: lastRole(+r) ^ earlier(f) ^ robotLeftWith(f,+w) ^ themeIn(Next,f)
    commonest: 20
    spread: 0.5
    weights:
      operator: {executing: 1.83, turning: 1.19, moving: 1.08, i: 1.05, processing: 0.87, ok: 0.63,
        action: 0.37, silver: 0.24, two: 0.13, loud: -0.03, she: -0.04, visibility: -0.04, and: -0.07,
        understood: -0.07, there's: -0.08, hmm: -0.09, if: -0.1, how: -0.11, wait: -0.14, the: -0.15,
        copy: -0.24, can: -0.27, 'no': -0.29, you: -0.38, 'yes': -0.57, calibration: -0.63, done: -1.41,
        sent: -1.49, i'm: -2.21}
      robot: {turning: 1.16, moving: 0.83, i: 0.75, how: 0.32, she: 0.24, two: 0.17, the: 0.13,
        executing: 0.08, hmm: 0.08, can: -0.04, understood: -0.05, wait: -0.06, what: -0.08, 'no': -0.1,
        calibration: -0.11, through: -0.11, if: -0.12, there's: -0.15, 'yes': -0.16, copy: -0.23,
        you: -0.34, sent: -0.5, done: -0.76, i'm: -1.36}

  - name: left_after_speech
    about: A theme left after a long statement still wants a reply.
    formula: setting(+s) ^ earlier(f) ^ leftAfter(f,+l) ^ themeIn(Next,f)
    spread: 0.35
    weights:
      labelled: {1: -0.41, 2: -0.07, 5-8: 0.03, over16: 0.07}
      numbered: {1: 0.28, 2: -0.1, 3-4: -0.21, 5-8: 0.07, 9-16: -0.21, over16: -0.09}
      heard: {1: -0.3, 2: -0.14, 3-4: -0.06, over16: 0.11}
      with_robot: {1: -0.33, 2: -0.23, 3-4: -0.07, 5-8: -0.23, 9-16: -0.28, over16: 0.59}

  - name: left_as
    about: Whether a theme was fresh, resumed or running when it was left.
    formula: setting(+s) ^ earlier(f) ^ leftAs(f,+c) ^ themeIn(Next,f)
    spread: 0.3
    weights:
      labelled: {continuation: -0.11, shift_old: -0.11, shift_new: -0.05}
      numbered: {continuation: -0.06, shift_old: -0.23, shift_new: 0.13}
      heard: {continuation: -0.15, shift_new: -0.11}
      with_robot: {continuation: -0.2, shift_old: -0.14, shift_new: -0.06}

  - name: interrupted
    about: An unfinished utterance is picked up again.
    formula: setting(+s) ^ earlier(f) ^ cutOff(f) ^ themeIn(Next,f)
    spread: 0.4
    weights: {labelled: 0.36, heard: 0.07, with_robot: -0.15}

  - name: own_thread
    about: Each speaker keeps to their own latest theme.
    formula: team(With_robot) ^ setting(+s) ^ latestOf(f,+w) ^ themeIn(Next,f)
    spread: 0.4
    weights:
      numbered: {previous: 0.26}
      with_robot: {same: -0.34, previous: 0.11}

  - name: speaker_resumes
    about: Whoever starts to speak resumes what they left.
    formula: setting(+s) ^ leftByNextSpeaker(f) ^ earlier(f) ^ themeIn(Next,f)
    spread: 0.7
    weights: {labelled: 0.42, numbered: 0.04, heard: 0.35, with_robot: 0.36}

  - name: said_together
    about: Tasks and things that were said together come together again.
    formula: goesWithLast(f) ^ setting(+s) ^ change(+c) ^ themeIn(Next,f)
    spread: 0.7
    weights:
      labelled: {continuation: 1.79}
      heard: {continuation: 0.04, shift_old: -0.13}
      with_robot: {continuation: -0.54, shift_old: -1.77}

  - name: similar_name
    about: The talk moves between themes with a word in common.
    formula: setting(+s) ^ namedLikeLast(f) ^ themeIn(Next,f)
    spread: 0.7
    weights: {labelled: 0.37, with_robot: 0.06}

  - name: lasting_subject
    about: Some kinds of subject last longer than others.
    formula: setting(Labelled) ^ head(f,+w) ^ themeIn(Next,f)
    commonest: 60
    spread: 0.3
    weights: {pieces: 0.54, soil: 0.53, chip: 0.4, piece: 0.37, block: 0.36, work: 0.33, change: 0.3,
      mantle: 0.28, core: 0.27, turn: 0.23, sample: 0.21, blocks: 0.17, top: 0.17, fragments: 0.16,
      crater: 0.15, rock: 0.13, lock: 0.12, bag: 0.1, overhang: 0.09, get: 0.07, material: 0.06,
      take: 0.06, stuff: 0.05, boulder: 0.04, rocks: 0.03, foliation: -0.03, inclusions: -0.05,
      rake: -0.06, pictures: -0.09, do: -0.12, leave: -0.12, pan: -0.12, sep: -0.13, shovel: -0.13,
      stow: -0.13, slope: -0.15, count: -0.16, close: -0.17, temperature: -0.18, gnomon: -0.19,
      put: -0.19, left: -0.2, cooling: -0.22, gabbro: -0.23, set: -0.23, hold: -0.26, come: -0.27,
      camera: -0.36, rover: -0.37, samples: -0.38, hammer: -0.4}

  - name: after_act
    about: What follows each act.
    formula: lastRole(+r) ^ change(+c) ^ lastAct(+a)
    spread: 0.4
    weights:
      person:
        continuation: {question: 0.17, answer: 0.15, none: 0.04, problem: -0.04, instruction: -0.09,
          acknowledgement: -0.39}
        shift_old: {acknowledgement: 0.19, problem: -0.04, answer: -0.08, none: -0.09, hold: -0.13,
          question: -0.3}
        shift_new: {acknowledgement: 0.2, hold: 0.15, question: 0.13, instruction: 0.11, problem: 0.07,
          none: 0.05, answer: -0.07}
      operator:
        continuation: {instruction: 0.51, answer: 0.49, question: 0.2, hold: 0.17, none: 0.15,
          problem: -0.04, acknowledgement: -0.96}
        shift_old: {acknowledgement: 0.17, instruction: 0.15, hold: -0.09, problem: -0.13, answer: -0.16,
          none: -0.18, question: -0.22}
        shift_new: {acknowledgement: 0.78, none: 0.21, problem: 0.17, hold: -0.08, question: -0.18,
          answer: -0.33, instruction: -0.66}
      robot:
        continuation: {hold: 0.83, question: 0.49, acknowledgement: 0.25, none: 0.25, instruction: 0.18,
          problem: -0.24, answer: -0.41, completion: -1.4}
        shift_old: {completion: 0.81, none: -0.03, question: -0.06, acknowledgement: -0.07, instruction: -0.07,
          problem: -0.1, answer: -0.23, hold: -0.45}
        shift_new: {answer: 0.64, completion: 0.59, problem: 0.35, instruction: -0.11, acknowledgement: -0.18,
          none: -0.22, hold: -0.38, question: -0.45}

  - name: after_two_acts
    about: What follows the act before it.
    formula: team(With_robot) ^ lastRole(+r) ^ change(+c) ^ actBefore(+a)
    spread: 0.4
    weights:
      operator:
        continuation: {question: 0.49, problem: 0.09, instruction: 0.08, none: 0.06, hold: -0.12,
          acknowledgement: -0.19, answer: -0.22, completion: -0.3}
        shift_old: {acknowledgement: 0.32, instruction: 0.26, hold: 0.25, answer: -0.05, question: -0.07,
          completion: -0.09, none: -0.16, problem: -0.27}
        shift_new: {answer: 0.27, problem: 0.17, completion: 0.12, none: 0.09, acknowledgement: -0.13,
          hold: -0.13, instruction: -0.35, question: -0.43}
      robot:
        continuation: {none: 0.36, instruction: 0.3, hold: 0.29, acknowledgement: 0.06, problem: -0.05,
          answer: -0.2, question: -0.35, completion: -0.42}
        shift_old: {question: 0.55, answer: 0.1, instruction: 0.09, completion: -0.1, none: -0.16,
          acknowledgement: -0.27, hold: -0.38}
        shift_new: {completion: 0.51, acknowledgement: 0.21, answer: 0.1, hold: 0.09, problem: 0.04,
          question: -0.19, none: -0.2, instruction: -0.38}

  - name: after_run
    about: How many turns the theme has gone on.
    formula: lastRole(+r) ^ change(+c) ^ run(+n)
    spread: 0.3
    weights:
      person:
        continuation: {1: 0.1, 2: 0.13, 3: -0.04, 4-5: -0.05, 6-9: -0.16}
        shift_old: {0: 0.04, 1: -0.12, 2: -0.25, 6-9: 0.28, over9: 0.04}
        shift_new: {2: 0.12, 4-5: 0.07, 6-9: -0.12, over9: -0.03}
      operator:
        continuation: {0: 0.08, 1: 0.17, 2: 0.13, 3: 0.05, 4-5: -0.05, over9: -0.32}
        shift_old: {0: 0.23, 1: 0.34, 2: -0.24, 3: -0.08, 4-5: -0.11, 6-9: 0.07, over9: -0.03}
        shift_new: {0: -0.3, 1: -0.5, 2: 0.1, 3: 0.03, 4-5: 0.14, 6-9: 0.03, over9: 0.32}
      robot:
        continuation: {0: -0.03, 1: -0.46, 2: 0.25, 3: 0.2, 4-5: 0.22, 6-9: 0.15, over9: 0.04}
        shift_old: {0: 0.09, 1: 0.15, 2: -0.27, 3: -0.21, 4-5: 0.11, 6-9: 0.05}
        shift_new: {0: -0.05, 1: 0.32, 2: 0.23, 3: -0.06, 4-5: -0.14, 6-9: -0.21, over9: -0.03}

  - name: after_change
    about: What follows the last change.
    formula: team(With_robot) ^ lastRole(+r) ^ change(+c) ^ lastChange(+d)
    spread: 0.4
    weights:
      operator:
        continuation: {shift_new: 0.14}
        shift_old: {continuation: -0.2, shift_old: 0.12, shift_new: 0.28}
        shift_new: {continuation: 0.17, shift_old: -0.11, shift_new: -0.42}
      robot:
        continuation: {shift_old: -0.44, shift_new: 0.37}
        shift_old: {continuation: -0.32, shift_old: 0.66, shift_new: -0.51}
        shift_new: {continuation: 0.32, shift_old: -0.23, shift_new: 0.14}

  - name: orders_waiting
    about: Other orders that are still open.
    formula: team(With_robot) ^ lastRole(+r) ^ change(+c) ^ openOrders(+n)
    spread: 0.4
    weights:
      operator:
        continuation: {0: 0.21, 2: -0.1, over2: 0.08}
        shift_old: {0: -0.17, 1: 0.33, 2: 0.06}
        shift_new: {1: -0.3, 2: 0.05, over2: -0.08}
      robot:
        continuation: {0: 0.31, 2: -0.06, over2: -0.3}
        shift_old: {0: -0.39, 1: 0.32, 2: -0.03, over2: -0.07}
        shift_new: {0: 0.08, 1: -0.31, 2: 0.1, over2: 0.37}

  - name: after_pause
    about: What follows a pause.
    formula: paused ^ lastRole(+r) ^ change(+c)
    spread: 0.4
    weights:
      person: {continuation: -0.54, shift_old: 0.09, shift_new: 0.44}
      operator: {continuation: 0.09, shift_old: -0.65, shift_new: 0.57}
      robot: {continuation: -0.23, shift_old: -0.15, shift_new: 0.39}

  - name: after_act_and_pause
    about: What follows a pause after each act.
    formula: paused ^ team(+t) ^ change(+c) ^ lastAct(+a)
    spread: 0.35
    weights:
      people:
        continuation: {question: 0.19, none: 0.13, completion: 0.11, instruction: -0.04, problem: -0.16,
          answer: -0.35, acknowledgement: -0.36}
        shift_old: {answer: 0.17, acknowledgement: 0.15, problem: 0.05, question: -0.08, hold: -0.18,
          none: -0.18}
        shift_new: {acknowledgement: 0.21, answer: 0.19, hold: 0.15, problem: 0.11, none: 0.05,
          instruction: 0.04, completion: -0.09, question: -0.11}
      with_robot:
        continuation: {acknowledgement: 0.28, instruction: 0.24, completion: 0.23, hold: 0.2,
          answer: -0.11, problem: -0.23, question: -0.24, none: -0.47}
        shift_old: {none: 0.32, answer: 0.16, problem: 0.12, question: 0.05, hold: -0.18, completion: -0.2,
          acknowledgement: -0.28, instruction: -0.62}
        shift_new: {instruction: 0.37, question: 0.18, none: 0.16, problem: 0.11, hold: -0.04,
          acknowledgement: -0.05, answer: -0.05}

  - name: after_gap
    about: The silence before the last utterance.
    formula: lastRole(+r) ^ change(+c) ^ gapBefore(+t)
    spread: 0.2
    weights:
      person:
        continuation: {0: -0.09, 1-2: 0.04, 3-5: 0.07, 6-10: -0.11, 11-20: 0.17}
        shift_old: {0: 0.11, 11-20: -0.13}
        shift_new: {1-2: -0.07, 3-5: -0.06, 6-10: 0.11, 11-20: -0.04, 21-40: 0.05}
      operator:
        continuation: {0: 0.46, 1-2: 0.2, 3-5: 0.06, 6-10: -0.12, 11-20: -0.09, 21-40: -0.27,
          41-90: -0.21}
        shift_old: {0: -0.44, 1-2: -0.04, 6-10: 0.2, 11-20: 0.07, 21-40: 0.14, 41-90: 0.15}
        shift_new: {0: 0.04, 1-2: -0.16, 3-5: -0.04, 6-10: -0.08, 21-40: 0.13, 41-90: 0.06}
      robot:
        continuation: {0: -0.1, 1-2: -0.08, 3-5: 0.08, 6-10: -0.07, 11-20: -0.11, 21-40: 0.19,
          41-90: 0.07, over90: -0.09}
        shift_old: {0: 0.44, 1-2: -0.05, 3-5: -0.33, 6-10: -0.11, 11-20: -0.08, 21-40: -0.05,
          41-90: 0.06}
        shift_new: {0: -0.34, 1-2: 0.04, 3-5: 0.26, 6-10: 0.16, 11-20: 0.12, 21-40: -0.15, 41-90: -0.13,
          over90: 0.09}

  - name: next_speaker
    about: Who has started to speak, once a partial utterance shows it.
    formula: nextSpeaker(+w) ^ lastRole(+r) ^ change(+c)
    spread: 0.5
    weights:
      same:
        person: {continuation: -0.38, shift_old: 0.08, shift_new: 0.3}
        operator: {continuation: -0.09, shift_old: -0.83, shift_new: 0.92}
        robot: {continuation: 0.66, shift_old: 0.86, shift_new: -1.53}
      previous:
        person: {continuation: 0.21, shift_old: -0.17, shift_new: -0.05}
        operator: {continuation: 0.63, shift_old: 0.06, shift_new: -0.67}
        robot: {continuation: -0.19, shift_old: -0.65, shift_new: 0.84}
      another:
        person: {shift_old: -0.06, shift_new: 0.04}
        robot: {continuation: -0.11, shift_new: 0.12}

  - name: speaker_goes_on
    about: The same speaker goes on after each act.
    formula: nextSpeaker(Same) ^ lastRole(+r) ^ change(+c) ^ lastAct(+a)
    spread: 0.5
    weights:
      person:
        continuation: {none: 0.19, problem: 0.12, acknowledgement: 0.11, hold: 0.05, instruction: -0.11,
          completion: -0.18, question: -0.32}
        shift_old: {hold: -0.03, problem: -0.09, acknowledgement: -0.1, completion: -0.17, none: -0.23}
        shift_new: {completion: 0.36, question: 0.31, instruction: 0.11, none: 0.03}
      operator:
        continuation: {instruction: 0.44, question: 0.1, problem: 0.06, acknowledgement: -0.18,
          answer: -0.27, none: -0.55}
        shift_old: {hold: 0.24, acknowledgement: 0.16, answer: 0.1, question: -0.11, none: -0.17,
          instruction: -1.17}
        shift_new: {instruction: 0.73, none: 0.72, answer: 0.17, acknowledgement: 0.13, hold: -0.03,
          problem: -0.06}
      robot:
        continuation: {completion: 0.72, acknowledgement: 0.7, hold: 0.23, answer: 0.09, instruction: -0.05,
          problem: -0.12, none: -0.24, question: -0.67}
        shift_old: {none: 0.62, question: 0.56, acknowledgement: 0.29, completion: 0.04, problem: -0.1,
          answer: -0.17, instruction: -0.17, hold: -0.2}
        shift_new: {instruction: 0.22, problem: 0.22, question: 0.1, answer: 0.08, none: -0.38,
          completion: -0.75, acknowledgement: -1.0}

  - name: speaker_replies
    about: Someone else speaks after each act.
    formula: nextSpeaker(w) ^ w != Same ^ lastRole(+r) ^ change(+c) ^ lastAct(+a)
    spread: 0.5
    weights:
      person:
        continuation: {answer: 0.19, question: 0.18, problem: 0.17, hold: 0.07, none: 0.04, completion: -0.08,
          acknowledgement: -0.13, instruction: -0.16}
        shift_old: {completion: 0.22, acknowledgement: -0.04, none: -0.05, question: -0.05, hold: -0.16,
          problem: -0.21, answer: -0.28}
        shift_new: {acknowledgement: 0.17, instruction: 0.17, answer: 0.1, hold: 0.08, problem: 0.04,
          question: -0.13, completion: -0.14}
      operator:
        continuation: {acknowledgement: 0.54, answer: 0.32, question: 0.14, problem: 0.09, hold: 0.03,
          none: -0.19, instruction: -0.27}
        shift_old: {instruction: 0.41, none: 0.22, hold: -0.03, problem: -0.05, question: -0.13,
          acknowledgement: -0.17, answer: -0.17}
        shift_new: {problem: -0.04, instruction: -0.14, answer: -0.15, acknowledgement: -0.36}
      robot:
        continuation: {question: 0.64, completion: 0.38, instruction: 0.28, problem: 0.22, answer: -0.09,
          none: -0.35, acknowledgement: -0.67, hold: -0.71}
        shift_old: {answer: 0.2, problem: -0.04, question: -0.08, acknowledgement: -0.23, none: -0.25,
          completion: -0.27}
        shift_new: {acknowledgement: 0.9, hold: 0.72, none: 0.59, answer: -0.1, completion: -0.12,
          problem: -0.2, instruction: -0.28, question: -0.55}

  - name: robot_then_pause
    about: What the robot said before a pause.
    formula: paused ^ lastRole(Robot) ^ change(+c) ^ opensWith(+w)
    commonest: 15
    spread: 0.3
    weights:
      continuation: {moving: 0.46, executing: 0.34, turning: 0.3, calibrating: 0.26, done: 0.2,
        hmm: 0.19, 'yes': 0.13, ok: 0.07, laying: 0.05, looking: 0.05, raising: 0.04, driving: 0.03,
        following: -0.04, calibration: -0.05, how: -0.05, it: -0.05, searching: -0.05, guiding: -0.07,
        i'm: -0.19, sent: -0.2, you: -0.26, i: -0.44}
      shift_old: {i: 0.29, sent: 0.19, you: 0.14, guiding: 0.08, searching: 0.06, how: 0.05, it: 0.05,
        laying: -0.03, looking: -0.04, ok: -0.04, following: -0.05, 'yes': -0.06, done: -0.08,
        turning: -0.09, processing: -0.12, moving: -0.15, executing: -0.18}
      shift_new: {i'm: 0.18, i: 0.15, you: 0.12, processing: 0.11, following: 0.09, calibration: 0.05,
        'yes': -0.07, done: -0.12, executing: -0.16, hmm: -0.18, turning: -0.2, calibrating: -0.26,
        moving: -0.31}

  - name: order_length
    about: The length of the last utterance.
    formula: team(With_robot) ^ lastRole(+r) ^ change(+c) ^ length(+l)
    spread: 0.35
    weights:
      operator:
        continuation: {1: -0.04, 2: 0.08, 5-8: -0.29, 9-16: 0.11}
        shift_old: {1: -0.17, 2: -0.06, 3-4: 0.26, 5-8: 0.2, 9-16: 0.12, over16: -0.08}
        shift_new: {1: 0.21, 3-4: -0.24, 5-8: -0.15, 9-16: -0.12, over16: 0.05}
      robot:
        continuation: {1: -0.04, 2: -0.1, 3-4: -0.5, 5-8: 0.28, 9-16: 0.21, over16: 0.04}
        shift_old: {1: -0.21, 2: -0.07, 3-4: 0.62, 5-8: -0.34, 9-16: -0.1}
        shift_new: {1: 0.25, 2: 0.16, 3-4: -0.12, 5-8: 0.06, 9-16: -0.11}

  - name: final_mark
    about: The mark that ends the last utterance.
    formula: team(+t) ^ change(+c) ^ lastMark(+m)
    spread: 0.33
    weights:
      people:
        continuation: {stop: 0.25, query: 0.38, cry: 0.23, dash: -0.28, comma: -0.41}
        shift_old: {stop: -0.22, query: -0.13, cry: -0.06, dash: 0.1, comma: 0.3}
        shift_new: {query: -0.25, cry: -0.17, dash: 0.18, comma: 0.11}
      with_robot:
        continuation: {stop: 0.19, query: 0.64, cry: 0.75}
        shift_old: {stop: 0.27, query: -0.06, cry: -0.34}
        shift_new: {stop: -0.44, query: -0.58, cry: -0.41}

  - name: opening_word
    about: The opening word, cue phrases among them.
    formula: team(+t) ^ change(+c) ^ opensWith(+w)
    commonest: 40
    spread: 0.18
    weights:
      people:
        continuation: {i'll: 0.16, what: 0.1, and: 0.08, there's: 0.08, 'no': 0.07, turn: 0.07,
          can: 0.06, robot: -0.04, that's: -0.04, is: -0.05, then: -0.05, it's: -0.06, the: -0.06,
          how: -0.09, 'yes': -0.13, i: -0.14, okay: -0.16, copy: -0.19}
        shift_old: {copy: 0.16, 'yes': 0.13, it's: 0.09, i: 0.08, the: 0.07, how: 0.06, do: 0.05,
          go: 0.04, i'll: -0.04, 'no': -0.04, turn: -0.05, there's: -0.06, what: -0.1, that's: -0.12,
          and: -0.15}
        shift_new: {okay: 0.16, that's: 0.16, and: 0.07, i: 0.07, is: 0.05, how: 0.04, robot: 0.04,
          i'm: 0.03, then: 0.03, it's: -0.03, can: -0.04, 'no': -0.04, do: -0.05, i'll: -0.12}
      with_robot:
        continuation: {ok: 0.25, can: 0.2, how: 0.19, processing: 0.19, go: 0.17, turn: 0.16,
          i'll: 0.15, calibrating: 0.11, move: 0.11, would: 0.09, face: 0.08, 'yes': 0.07, okay: 0.05,
          send: 0.05, she: 0.04, the: 0.04, he: 0.03, please: 0.03, rotate: 0.03, copy: -0.03,
          turning: -0.05, is: -0.06, take: -0.06, what: -0.06, stop: -0.07, then: -0.07, do: -0.11,
          'no': -0.13, i: -0.14, calibration: -0.15, there's: -0.18, robot: -0.23, done: -0.27,
          sent: -0.4, you: -0.46}
        shift_old: {you: 0.3, done: 0.23, sent: 0.19, turn: 0.16, and: 0.13, take: 0.13, move: 0.1,
          is: 0.08, i: 0.07, copy: 0.05, do: 0.04, face: 0.04, position: 0.03, okay: -0.04, please: -0.05,
          executing: -0.06, moving: -0.07, 'yes': -0.07, processing: -0.08, i'll: -0.09, stop: -0.09,
          turning: -0.09, can: -0.11, send: -0.11}
        shift_new: {robot: 0.21, sent: 0.21, there's: 0.18, calibration: 0.17, stop: 0.16, you: 0.16,
          'no': 0.14, turning: 0.14, executing: 0.08, do: 0.07, i: 0.07, moving: 0.06, send: 0.05,
          what: 0.05, done: 0.04, hmm: 0.04, i'm: 0.04, then: -0.04, rotate: -0.06, would: -0.06,
          i'll: -0.07, take: -0.07, the: -0.07, can: -0.08, calibrating: -0.11, processing: -0.11,
          face: -0.12, and: -0.13, how: -0.17, go: -0.18, move: -0.21, ok: -0.22, turn: -0.32}

  - name: closing_word
    about: The closing word.
    formula: team(+t) ^ change(+c) ^ endsWith(+w)
    commonest: 40
    spread: 0.18
    weights:
      people:
        continuation: {me: 0.12, it: 0.06, feet: 0.04, complete: -0.03, left: -0.03, photo: -0.04,
          right: -0.06, see: -0.07, please: -0.08, done: -0.09, that: -0.11, okay: -0.12, here: -0.13,
          'yes': -0.13}
        shift_old: {right: 0.12, here: 0.09, okay: 0.09, that: 0.07, 'yes': 0.06, done: 0.04,
          it: -0.03, ready: -0.04, me: -0.06, you: -0.06, go: -0.08, there: -0.1}
        shift_new: {please: 0.08, there: 0.08, see: 0.07, 'yes': 0.07, go: 0.06, ahead: 0.05,
          done: 0.05, you: 0.05, here: 0.04, that: 0.04, ready: 0.03, feet: -0.03, me: -0.05,
          right: -0.06}
      with_robot:
        continuation: {ok: 0.23, it: 0.22, processing: 0.19, image: 0.13, calibrating: 0.11, turning: 0.1,
          ahead: 0.09, left: 0.09, right: 0.09, feet: 0.08, degrees: 0.07, doorway: 0.07, meters: 0.07,
          okay: 0.06, forward: 0.05, north: 0.05, east: 0.04, hallway: 0.03, spill: -0.03, there: -0.05,
          foot: -0.06, go: -0.08, sent: -0.08, picture: -0.09, complete: -0.11, photo: -0.11,
          you: -0.17, stop: -0.23, ready: -0.34, done: -0.41}
        shift_old: {done: 0.31, picture: 0.24, photo: 0.18, degrees: 0.11, south: 0.09, feet: 0.07,
          room: 0.07, foot: 0.06, go: 0.06, percent: 0.05, ahead: -0.03, complete: -0.03, north: -0.03,
          it: -0.04, ok: -0.04, two: -0.04, moving: -0.05, there: -0.05, 'yes': -0.05, executing: -0.06,
          processing: -0.08, turning: -0.09, right: -0.11, ready: -0.12}
        shift_new: {ready: 0.47, stop: 0.24, you: 0.2, complete: 0.15, done: 0.1, there: 0.1,
          executing: 0.08, 'yes': 0.08, sent: 0.07, moving: 0.05, see: -0.03, hallway: -0.05,
          meters: -0.05, ahead: -0.06, doorway: -0.06, okay: -0.06, room: -0.06, forward: -0.07,
          photo: -0.07, south: -0.08, calibrating: -0.11, left: -0.11, processing: -0.11, image: -0.12,
          feet: -0.15, picture: -0.15, it: -0.17, degrees: -0.18, ok: -0.19}

  - name: wording
    about: Any word of the last utterance.
    formula: team(With_robot) ^ change(+c) ^ says(+w)
    commonest: 100
    spread: 0.25
    weights:
      continuation: {up: 0.64, ok: 0.59, processing: 0.5, 'on': 0.3, and: 0.27, image: 0.26, one: 0.24,
        will: 0.22, i: 0.21, move: 0.2, of: 0.19, turning: 0.19, which: 0.19, ahead: 0.18, a: 0.16,
        rotate: 0.16, more: 0.15, moving: 0.15, 'yes': 0.15, send: 0.14, as: 0.13, degrees: 0.13,
        doorway: 0.13, forward: 0.12, room: 0.12, turn: 0.12, valve: 0.12, ten: 0.11, the: 0.11,
        thirty: 0.11, five: 0.1, front: 0.1, north: 0.09, back: 0.08, can't: 0.08, from: 0.08,
        i'm: 0.08, repeat: 0.08, responds: 0.08, she: 0.08, twenty: 0.08, uh: 0.08, me: 0.07,
        only: 0.07, then: 0.07, to: 0.07, am: 0.06, if: 0.06, should: 0.06, south: 0.06, where: 0.06,
        count: 0.05, drain: 0.05, go: 0.05, gripper: 0.05, her: 0.05, down: 0.04, east: 0.04,
        gauge: 0.04, he: 0.04, his: 0.04, pallets: 0.04, stop: 0.04, both: 0.03, check: 0.03,
        inside: 0.03, is: 0.03, van: 0.03, wait: 0.03, barrels: -0.03, now: -0.03, object: -0.03,
        about: -0.04, don't: -0.04, not: -0.04, straight: -0.04, what: -0.04, beacon: -0.05, by: -0.05,
        four: -0.05, left: -0.05, my: -0.05, portal: -0.05, so: -0.05, '90': -0.06, at: -0.06,
        camera: -0.06, car: -0.06, good: -0.06, try: -0.06, forty: -0.07, think: -0.07, 5: -0.09,
        an: -0.09, how: -0.09, it: -0.09, lorry: -0.09, okay: -0.09, bay: -0.1, out: -0.1, there: -0.1,
        copy: -0.11, metres: -0.11, you: -0.11, first: -0.12, team: -0.12, do: -0.13, feet: -0.13,
        in: -0.13, foot: -0.15, your: -0.15, for: -0.16, that: -0.16, are: -0.17, face: -0.17,
        see: -0.17, door: -0.19, far: -0.19, or: -0.2, complete: -0.23, can: -0.28, calibration: -0.3,
        sent: -0.31, done: -0.37, robot: -0.37, another: -0.43, ready: -0.64}
      shift_old: {will: 0.4, send: 0.38, done: 0.29, photo: 0.28, feet: 0.26, take: 0.23, try: 0.22,
        can: 0.2, degrees: 0.2, picture: 0.2, straight: 0.2, three: 0.2, foot: 0.19, left: 0.19,
        five: 0.17, ninety: 0.17, okay: 0.17, through: 0.17, are: 0.13, should: 0.13, copy: 0.12,
        around: 0.11, door: 0.11, room: 0.11, back: 0.1, four: 0.1, go: 0.1, how: 0.1, south: 0.1,
        '90': 0.09, forty: 0.09, is: 0.09, percent: 0.09, team: 0.09, another: 0.08, and: 0.07,
        at: 0.07, beacon: 0.07, east: 0.07, twenty: 0.07, which: 0.07, zero: 0.07, don't: 0.06,
        or: 0.06, position: 0.06, red: 0.06, sent: 0.06, then: 0.06, all: 0.05, in: 0.05, lorry: 0.05,
        out: 0.05, rotate: 0.05, car: 0.04, empty: 0.04, far: 0.04, one: 0.04, portal: 0.04, so: 0.04,
        think: 0.04, with: 0.04, good: 0.03, 'no': 0.03, robot: 0.03, calibration: -0.03, from: -0.03,
        his: -0.03, image: -0.03, valve: -0.03, breathing: -0.04, can't: -0.04, has: -0.04, inside: -0.04,
        of: -0.04, only: -0.04, open: -0.04, search: -0.04, searched: -0.04, silver: -0.04, both: -0.05,
        count: -0.05, for: -0.05, have: -0.05, he: -0.05, responds: -0.05, see: -0.05, the: -0.05,
        where: -0.05, woman: -0.05, your: -0.05, am: -0.06, complete: -0.06, her: -0.06, thirty: -0.06,
        fans: -0.07, turn: -0.07, i: -0.08, more: -0.09, ok: -0.09, sure: -0.09, ahead: -0.1,
        if: -0.1, please: -0.1, repeat: -0.1, what: -0.1, 'on': -0.11, an: -0.12, executing: -0.12,
        two: -0.12, uh: -0.12, you: -0.12, it: -0.13, that: -0.13, not: -0.14, there: -0.14, 'yes': -0.15,
        turning: -0.17, i'm: -0.19, me: -0.21, ready: -0.24, processing: -0.29, up: -0.39}
      shift_new: {ready: 0.88, another: 0.35, robot: 0.34, calibration: 0.33, complete: 0.28,
        sent: 0.25, there: 0.23, you: 0.22, an: 0.21, for: 0.21, it: 0.21, see: 0.21, your: 0.2,
        me: 0.19, face: 0.18, not: 0.18, that: 0.16, do: 0.15, executing: 0.15, far: 0.15, what: 0.15,
        or: 0.13, two: 0.13, if: 0.12, i'm: 0.11, please: 0.11, 5: 0.1, bay: 0.1, first: 0.1,
        sure: 0.1, i: 0.09, metres: 0.09, camera: 0.08, can: 0.08, done: 0.08, door: 0.08, fans: 0.08,
        barrels: 0.05, have: 0.05, object: 0.05, out: 0.05, search: 0.05, silver: 0.05, spill: 0.05,
        uh: 0.05, about: 0.04, are: 0.04, lorry: 0.04, now: 0.04, woman: 0.04, think: 0.03, cable: -0.03,
        hundred: -0.03, level: -0.03, only: -0.03, responds: -0.03, with: -0.03, '90': -0.04,
        all: -0.04, cab: -0.04, can't: -0.04, drain: -0.04, foot: -0.04, from: -0.04, gripper: -0.04,
        into: -0.04, pallets: -0.04, red: -0.04, stop: -0.04, van: -0.04, a: -0.05, empty: -0.05,
        four: -0.05, position: -0.05, she: -0.05, zero: -0.05, in: -0.06, more: -0.06, thirty: -0.06,
        turn: -0.06, percent: -0.07, the: -0.07, ahead: -0.08, front: -0.08, okay: -0.08, forward: -0.09,
        north: -0.09, to: -0.09, valve: -0.09, as: -0.1, around: -0.11, doorway: -0.12, east: -0.12,
        is: -0.12, ten: -0.12, feet: -0.13, then: -0.13, left: -0.14, go: -0.15, moving: -0.15,
        of: -0.15, through: -0.15, twenty: -0.15, south: -0.16, try: -0.16, straight: -0.17, back: -0.18,
        ninety: -0.18, three: -0.18, 'on': -0.19, should: -0.19, move: -0.2, picture: -0.2, processing: -0.21,
        rotate: -0.21, take: -0.21, image: -0.22, room: -0.23, up: -0.26, which: -0.27, five: -0.28,
        one: -0.28, photo: -0.28, degrees: -0.33, and: -0.36, ok: -0.49, send: -0.53, will: -0.61}

  - name: heard_act
    about: Identified acts say less than labelled ones.
    formula: setting(Heard) ^ change(+c) ^ lastAct(+a)
    spread: 0.2
    weights:
      continuation: {instruction: 0.14, question: 0.1, answer: -0.11, acknowledgement: -0.16,
        none: -0.17}
      shift_old: {answer: 0.11, none: 0.09, acknowledgement: 0.07, hold: -0.03, question: -0.06,
        instruction: -0.13}
      shift_new: {acknowledgement: 0.09, none: 0.08, hold: 0.04, question: -0.04}

  - name: heard_act_with_robot
    about: What follows an act that may have been misidentified.
    formula: setting(With_robot) ^ lastRole(+r) ^ change(+c) ^ lastAct(+a)
    spread: 0.5
    weights:
      operator:
        continuation: {acknowledgement: 0.29, hold: 0.27, none: 0.23, problem: -0.07, question: -0.11,
          instruction: -0.23, answer: -0.31}
        shift_old: {question: 0.35, hold: -0.14, problem: -0.2, acknowledgement: -0.25, none: -0.27,
          answer: -0.31}
        shift_new: {answer: 0.61, none: 0.33, problem: 0.27, instruction: 0.25, acknowledgement: -0.03,
          hold: -0.13, question: -0.24}
      robot:
        continuation: {answer: 0.42, hold: 0.4, acknowledgement: 0.23, problem: -0.03, none: -0.2,
          question: -0.3}
        shift_old: {none: 0.4, completion: 0.24, problem: 0.15, question: -0.11, answer: -0.22,
          acknowledgement: -0.39, hold: -0.58}
        shift_new: {question: 0.41, hold: 0.18, acknowledgement: 0.16, problem: -0.13, answer: -0.2,
          none: -0.2, completion: -0.22}

  - name: heard_change_with_robot
    about: What follows a change that may have been misidentified.
    formula: setting(With_robot) ^ lastRole(+r) ^ change(+c) ^ lastChange(+d)
    spread: 0.5
    weights:
      operator:
        continuation: {shift_old: 0.28, shift_new: 0.23}
        shift_old: {continuation: 0.25, shift_old: 0.15, shift_new: -0.15}
        shift_new: {continuation: -0.23, shift_old: -0.43, shift_new: -0.08}
      robot:
        continuation: {continuation: -0.24, shift_old: -0.19, shift_new: -0.11}
        shift_old: {continuation: 0.24, shift_old: -0.15, shift_new: -0.29}
        shift_new: {shift_old: 0.34, shift_new: 0.4}

  - name: heard_wording
    about: Words that make up for misidentified acts.
    formula: setting(With_robot) ^ change(+c) ^ says(+w)
    commonest: 60
    spread: 0.25
    weights:
      continuation: {and: 0.28, done: 0.23, can: 0.2, then: 0.2, stop: 0.17, a: 0.16, sent: 0.13,
        five: 0.12, moving: 0.12, 'on': 0.12, valve: 0.12, i: 0.11, doorway: 0.1, three: 0.1,
        will: 0.1, of: 0.09, sure: 0.09, degrees: 0.08, from: 0.08, ok: 0.08, one: 0.08, processing: 0.08,
        she: 0.08, there: 0.08, turning: 0.08, how: 0.07, i'm: 0.06, image: 0.06, photo: 0.06,
        to: 0.06, where: 0.06, drain: 0.05, her: 0.05, repeat: 0.05, down: 0.04, pallets: 0.04,
        take: 0.04, that: 0.04, are: 0.03, back: 0.03, check: 0.03, feet: 0.03, van: 0.03, executing: -0.03,
        now: -0.03, the: -0.03, east: -0.04, forward: -0.04, left: -0.04, north: -0.04, beacon: -0.05,
        by: -0.05, so: -0.05, your: -0.05, at: -0.06, camera: -0.06, car: -0.06, far: -0.06, move: -0.06,
        should: -0.06, forty: -0.07, in: -0.07, picture: -0.07, right: -0.07, 'yes': -0.08, you: -0.08,
        see: -0.09, send: -0.09, bay: -0.1, face: -0.1, out: -0.1, through: -0.1, copy: -0.11,
        is: -0.11, me: -0.11, first: -0.12}
      shift_old: {in: 0.37, through: 0.19, is: 0.18, do: 0.15, east: 0.15, send: 0.15, north: 0.14,
        ninety: 0.13, copy: 0.12, executing: 0.11, go: 0.11, room: 0.11, 'yes': 0.11, how: 0.1,
        i'm: 0.09, south: 0.09, 'on': 0.08, picture: 0.08, at: 0.07, beacon: 0.07, left: 0.07,
        zero: 0.07, forty: 0.06, forward: 0.06, red: 0.06, see: 0.06, three: 0.06, what: 0.06,
        five: 0.05, me: 0.05, out: 0.05, west: 0.05, car: 0.04, empty: 0.04, it: 0.04, one: 0.04,
        should: 0.04, so: 0.04, with: 0.04, door: 0.03, doorway: 0.03, 'no': 0.03, from: -0.03,
        valve: -0.03, breathing: -0.04, feet: -0.04, has: -0.04, of: -0.04, open: -0.04, search: -0.04,
        silver: -0.04, have: -0.05, ok: -0.05, the: -0.05, two: -0.05, where: -0.05, degrees: -0.06,
        her: -0.06, turn: -0.06, you: -0.06, fans: -0.07, i: -0.07, to: -0.07, that: -0.08, moving: -0.09,
        will: -0.1, sure: -0.13, not: -0.14, can: -0.15, processing: -0.16, repeat: -0.16, a: -0.21,
        sent: -0.22, then: -0.22, and: -0.23, done: -0.32, stop: -0.59}
      shift_new: {stop: 0.42, a: 0.2, not: 0.17, you: 0.13, bay: 0.1, face: 0.1, first: 0.1, repeat: 0.1,
        then: 0.1, done: 0.09, sent: 0.09, camera: 0.08, fans: 0.08, processing: 0.08, me: 0.07,
        two: 0.07, far: 0.06, turn: 0.06, have: 0.05, move: 0.05, out: 0.05, right: 0.05, search: 0.05,
        silver: 0.05, spill: 0.05, that: 0.05, the: 0.05, now: 0.04, sure: 0.04, your: 0.04, ok: -0.03,
        take: -0.03, with: -0.03, cab: -0.04, drain: -0.04, from: -0.04, i: -0.04, pallets: -0.04,
        red: -0.04, van: -0.04, and: -0.05, can: -0.05, door: -0.05, empty: -0.05, image: -0.05,
        of: -0.05, she: -0.05, turning: -0.05, zero: -0.05, there: -0.06, west: -0.06, go: -0.07,
        it: -0.07, photo: -0.07, send: -0.07, executing: -0.08, is: -0.08, what: -0.08, valve: -0.09,
        north: -0.1, room: -0.1, south: -0.1, through: -0.1, east: -0.11, one: -0.11, doorway: -0.13,
        'on': -0.13, do: -0.14, i'm: -0.15, ninety: -0.15, three: -0.16, five: -0.17, how: -0.17,
        in: -0.29}

  - name: any_guess
    about: 'Set by judgement: a named guess is unlikely without a reason.'
    formula: guess(f) ^ newThemeIs(f)
    fixed: true
    weight: -4.0

  - name: mission_names_new
    about: 'Set by judgement: a new theme is likely the next open step, or what is here or next
      door.'
    formula: lead(f,+l) ^ newThemeIs(f)
    fixed: true
    weights: {under_way: 1.5, next_step: 3.0, second_step: 1.5, later_step: 0.3, needed: 1.8,
      needed_next: 1.0, here: 1.2, next_door: 0.7, listed: 0.1}

  - name: mission_recalls
    about: 'Set by judgement: a theme that was said before comes back when the checklist gets
      to it.'
    formula: lead(f,+l) ^ earlier(f) ^ themeIn(Next,f)
    fixed: true
    weights: {under_way: 0.3, next_step: 0.7, needed: 0.4}

  - name: ordered_again
    about: Operators repeat orders that were carried out.
    formula: orderedBefore(f,+n) ^ newThemeIs(f)
    spread: 2.0
    weights: {1: -0.03, 2: 1.02, 3: 1.67, 4-5: 2.11, 6-9: 2.43, over9: 3.02}
