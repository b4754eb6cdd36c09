format: 1
name: default
about: Learned on Apollo 17, SCOUT and TRADR. `make models` refits these rules and rewrites
  this file.
history: 4
memory: 12
adapt: true
learned:
  data: apollo17, scout, tradr:de, tradr:en
  size: 49,823 utterances in 250 dialogues
  histories: labelled, and identified from the words
  prior: normal, spread 1, centred on 0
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
    about: In this kind of talk, people stay on a theme, return or move on at known rates.
    formula: setting(+s) ^ change(+c)
    spread: 3.0
    weights:
      labelled: {continuation: -0.07, shift_old: 0.44, shift_new: -0.38}
      numbered: {continuation: -0.22, shift_old: 0.79, shift_new: -0.57}
      heard: {continuation: 0.72, shift_old: 0.28, shift_new: -0.99}
      with_robot: {continuation: -1.32, shift_old: 1.64, shift_new: -0.33}
      net: {continuation: -0.8, shift_old: 0.7, shift_new: 0.1}
      net_heard: {continuation: -0.64, shift_new: 0.64}

  - name: new_beside_old
    about: A new theme seldom comes with an old one.
    formula: setting(+s) ^ change(+c) ^ themeIn(Next,Next)
    spread: 3.0
    weights:
      labelled: {continuation: -2.53, shift_old: -1.61, shift_new: -0.39}
      numbered: {continuation: -10.13, shift_old: -7.83, shift_new: -0.89}
      heard: {continuation: -2.54, shift_old: -1.6, shift_new: -0.97}
      with_robot: {continuation: -10.51, shift_old: -9.26, shift_new: -0.22}
      net: {continuation: -2.45, shift_old: -1.41, shift_new: 0.14}
      net_heard: {continuation: -0.28, shift_new: 0.64}

  - name: old_beside_last
    about: An earlier theme seldom joins the last one.
    formula: setting(+s) ^ change(Continuation) ^ earlier(f) ^ themeIn(Next,f)
    spread: 3.0
    weights: {labelled: -1.82, numbered: -6.48, heard: -0.32, with_robot: 0.52, net: -1.43, net_heard: -1.28}

  - name: distant_return
    about: The talk can return to a theme beyond the candidates.
    formula: setting(+s) ^ themeIn(Next,Distant)
    spread: 3.0
    weights: {labelled: -2.23, numbered: -10.15, heard: -3.03, with_robot: -5.62, net: -2.4, net_heard: -1.83}

  - name: kind_goes_on
    about: Tasks and things last longer than other talk does.
    formula: setting(+s) ^ inLast(f) ^ kind(f,+k) ^ themeIn(Next,f)
    spread: 2.0
    weights:
      labelled: {entity: -1.19, task: -1.42, other: -3.0}
      numbered: {task: 0.1}
      heard: {entity: -2.52, task: -2.66, other: -3.11}
      with_robot: {entity: -0.04, task: 0.49, other: 0.4}
      net: {entity: 0.03, task: 0.1, other: -2.56}
      net_heard: {entity: -0.28, task: 0.34, other: -0.55}

  - name: kind_returns
    about: Tasks and things come back more often than other talk does.
    formula: setting(+s) ^ earlier(f) ^ kind(f,+k) ^ themeIn(Next,f)
    spread: 2.0
    weights:
      labelled: {entity: -2.97, task: -3.02, other: -6.22}
      numbered: {task: -6.98}
      heard: {entity: -3.9, task: -3.85, other: -4.8}
      with_robot: {entity: -5.9, task: -5.79, other: -6.73}
      net: {entity: -2.8, task: -2.73, other: -5.07}
      net_heard: {entity: -3.06, task: -2.98, other: -4.36}

  - name: recent_first
    about: Themes that were left more recently come back first.
    formula: setting(+s) ^ rank(f,+r) ^ themeIn(Next,f)
    spread: 0.4
    weights:
      labelled: {1: 0.43, 3: -0.1, 5-6: -0.19, 7-10: -0.33, 11-20: -0.29}
      numbered: {1: 1.27, 2: 0.55, 3: -0.5, 4: -0.46, 5-6: -0.54, 7-10: -0.55, 11-20: -0.04}
      heard: {1: 0.85, 2: 0.11, 4: 0.05, 5-6: -0.27, 7-10: -0.62, 11-20: -0.62}
      with_robot: {1: 1.41, 2: 0.08, 3: 0.04, 4: -0.43, 5-6: -0.5, 7-10: -0.58, 11-20: -0.75}
      net: {1: 0.37, 2: 0.05, 3: 0.08, 4: -0.08, 5-6: -0.16, 7-10: -0.4, 11-20: -0.29}
      net_heard: {1: 0.56, 2: 0.21, 3: 0.14, 5-6: -0.27, 7-10: -0.66, 11-20: -0.42}

  - name: fades_with_turns
    about: A theme fades with the turns since it was said.
    formula: setting(+s) ^ earlier(f) ^ age(f,+a) ^ themeIn(Next,f)
    spread: 0.3
    weights:
      labelled: {2: 0.22, 3: 0.17, 4: 0.15, 5-6: 0.04, 7-10: 0.08, 11-20: -0.35, over20: -0.59}
      numbered: {2: 1.22, 3: 0.64, 4: 0.1, 5-6: -0.55, 7-10: -0.5, 11-20: -0.6, over20: -0.47}
      heard: {2: 0.24, 3: 0.12, 4: -0.06, 5-6: -0.11, 11-20: -0.34, over20: -0.12}
      with_robot: {2: 1.31, 3: 0.53, 4: -0.12, 5-6: -0.15, 7-10: -0.5, 11-20: -0.82, over20: -0.65}
      net: {2: 0.37, 3: 0.06, 4: 0.04, 5-6: 0.07, 7-10: -0.17, 11-20: -0.26, over20: -0.36}
      net_heard: {2: 0.1, 3: 0.07, 4: 0.08, 5-6: 0.21, 7-10: -0.19, 11-20: -0.16, over20: -0.34}

  - name: fades_with_time
    about: A theme fades with the seconds since it was said.
    formula: setting(+s) ^ secondsAgo(f,+t) ^ themeIn(Next,f)
    spread: 0.7
    weights:
      labelled: {0: 0.25, 1-2: 0.35, 3-5: 0.15, 11-20: -0.4, 21-40: -0.73, 41-90: -1.08, over90: -0.7}
      numbered: {0: -0.53, 1-2: 0.74, 3-5: 0.86, 6-10: 0.8, 11-20: 0.66, 21-40: -0.18, 41-90: -0.79,
        over90: -2.4}
      heard: {1-2: 0.31, 3-5: 0.06, 11-20: -0.35, 21-40: -0.55, 41-90: -0.8, over90: -1.2}
      with_robot: {0: -0.51, 1-2: 0.28, 3-5: -0.11, 6-10: 0.03, 11-20: -0.26, 21-40: -0.38, 41-90: -0.57,
        over90: -0.64}
      net_heard: {0: -0.34, 1-2: -0.7, 3-5: -0.07, 6-10: -0.43, 11-20: -0.2, 21-40: -0.55, 41-90: -0.54,
        over90: -0.55}

  - name: long_running
    about: A theme that has run over many turns keeps coming up.
    formula: setting(+s) ^ span(f,+a) ^ themeIn(Next,f)
    spread: 0.3
    weights:
      labelled: {1: 0.04, 2: -0.08, 3: -0.18, 4: -0.08, 5-6: -0.13, 7-10: 0.1, 11-20: 0.08, over20: -0.16}
      numbered: {1: 0.4, 3: -0.06, 4: -0.28, 5-6: -0.06, 7-10: -0.22}
      heard: {1: -0.3, 2: -0.09, 3: -0.09, 4: -0.05, 5-6: -0.13, 7-10: 0.09, 11-20: 0.09}
      with_robot: {1: -0.18, 2: -0.17, 4: -0.25, 7-10: -0.05, 11-20: 0.1, over20: 0.17}
      net: {1: 0.07, 3: 0.05, 4: -0.08, 5-6: -0.12, 7-10: -0.18}
      net_heard: {2: 0.13, 3: 0.34, 4: 0.31, 5-6: 0.15, 7-10: 0.11, 11-20: 0.3, over20: 0.28}

  - name: first_theme_leads
    about: An utterance's first theme outlasts its others.
    formula: setting(+s) ^ inLast(f) ^ position(f,+p) ^ themeIn(Next,f)
    spread: 0.6
    weights:
      labelled: {1: 0.78, 2: -0.17, over2: -1.11}
      heard: {1: 0.63, 2: -0.66, over2: -0.71}
      with_robot: {1: 2.18, 2: -1.59, over2: -0.51}
      net: {1: 0.65, 2: -0.18, over2: -0.68}

  - name: open_question
    about: A question stays open until it is answered.
    formula: setting(+s) ^ asked(f) ^ themeIn(Next,f)
    spread: 0.5
    weights: {labelled: 0.77, numbered: -0.45, heard: 0.47, with_robot: 0.42, net: 0.06, net_heard: 0.26}

  - name: unfinished_order
    about: An order stays open until it is carried out.
    formula: team(With_robot) ^ status(f,+t) ^ earlier(f) ^ themeIn(Next,f)
    spread: 0.5
    weights: {mentioned: 0.34, ordered: 0.46, done: -1.22}

  - name: left_with_act
    about: Whether a theme comes back depends on whether it was left with an order, a question
      or a report.
    formula: team(With_robot) ^ lastRole(+r) ^ earlier(f) ^ leftWith(f,+a) ^ themeIn(Next,f)
    spread: 0.8
    weights:
      operator: {instruction: 1.38, hold: 1.2, acknowledgement: 1.03, none: -0.07, completion: -0.34,
        question: -0.77, problem: -0.78, answer: -1.05}
      robot: {instruction: 1.2, acknowledgement: 1.12, hold: 0.19, none: -0.17, question: -0.2,
        problem: -0.73, answer: -1.38, completion: -1.67}

  - name: robot_still_busy
    about: The robot's first word tells whether it has finished with a theme.
    formula: lastRole(+r) ^ earlier(f) ^ robotLeftWith(f,+w) ^ themeIn(Next,f)
    commonest: 20
    spread: 0.5
    weights:
      operator: {executing: 1.83, turning: 1.19, moving: 1.08, i: 1.02, processing: 0.88, ok: 0.63,
        action: 0.37, there's: -0.07, hmm: -0.08, how: -0.1, if: -0.1, can: -0.26, 'no': -0.29,
        you: -0.38, 'yes': -0.57, calibration: -0.63, done: -1.41, sent: -1.48, i'm: -2.21}
      robot: {turning: 1.16, moving: 0.83, i: 0.74, how: 0.32, executing: 0.08, hmm: 0.08, can: -0.05,
        what: -0.09, 'no': -0.11, calibration: -0.12, if: -0.12, there's: -0.15, 'yes': -0.18,
        you: -0.35, sent: -0.48, done: -0.77, i'm: -1.36}

  - name: left_after_speech
    about: Whether a theme still wants a reply depends on how much was last said about it.
    formula: setting(+s) ^ earlier(f) ^ leftAfter(f,+l) ^ themeIn(Next,f)
    spread: 0.35
    weights:
      labelled: {1: -0.41, 2: -0.07, 5-8: 0.03, over16: 0.07}
      numbered: {1: 0.28, 2: -0.1, 3-4: -0.21, 5-8: 0.07, 9-16: -0.21, over16: -0.09}
      heard: {1: -0.24, 2: -0.25, 3-4: -0.09, 5-8: 0.08, over16: 0.1}
      with_robot: {1: -0.35, 2: -0.24, 3-4: -0.03, 5-8: -0.2, 9-16: -0.28, over16: 0.54}
      net: {1: -0.32, 2: -0.12, 3-4: -0.17, 5-8: 0.07, 9-16: 0.15, over16: 0.05}
      net_heard: {1: -0.21, 2: -0.09, 3-4: -0.33, 5-8: 0.09, 9-16: 0.04, over16: 0.18}

  - name: left_as
    about: Whether a theme comes back depends on whether it was new, resumed or running when it
      was left.
    formula: setting(+s) ^ earlier(f) ^ leftAs(f,+c) ^ themeIn(Next,f)
    spread: 0.3
    weights:
      labelled: {continuation: -0.11, shift_old: -0.11, shift_new: -0.05}
      numbered: {continuation: -0.06, shift_old: -0.23, shift_new: 0.13}
      heard: {continuation: -0.2, shift_old: -0.08}
      with_robot: {continuation: -0.27, shift_old: -0.15}
      net: {shift_old: -0.09, shift_new: -0.16}
      net_heard: {shift_old: -0.08, shift_new: -0.15}

  - name: interrupted
    about: An unfinished utterance is picked up again.
    formula: setting(+s) ^ earlier(f) ^ cutOff(f) ^ themeIn(Next,f)
    spread: 0.4
    weights: {labelled: 0.36, with_robot: -0.08, net: -0.06, net_heard: 0.1}

  - name: own_thread
    about: Each speaker keeps to their own latest theme.
    formula: team(With_robot) ^ setting(+s) ^ latestOf(f,+w) ^ themeIn(Next,f)
    spread: 0.4
    weights:
      numbered: {previous: 0.26}
      with_robot: {same: -0.26, previous: 0.06}

  - name: speaker_resumes
    about: Whoever starts to speak resumes what they left.
    formula: setting(+s) ^ leftByNextSpeaker(f) ^ earlier(f) ^ themeIn(Next,f)
    spread: 0.7
    weights: {labelled: 0.42, numbered: 0.05, heard: 0.32, with_robot: 0.4, net: -0.16}

  - name: said_together
    about: Tasks and things that were said together come together again.
    formula: goesWithLast(f) ^ setting(+s) ^ change(+c) ^ themeIn(Next,f)
    spread: 0.7
    weights:
      labelled: {continuation: 1.79, shift_old: -0.03}
      heard: {continuation: 0.28, shift_old: -0.19}
      with_robot: {continuation: -0.71, shift_old: -1.8}
      net: {continuation: 0.58, shift_old: 0.12}
      net_heard: {continuation: 0.43, shift_old: 0.15}

  - name: similar_name
    about: The talk moves between themes with a word in common.
    formula: setting(+s) ^ namedLikeLast(f) ^ themeIn(Next,f)
    spread: 0.7
    weights: {labelled: 0.37, heard: 0.09, with_robot: -0.16, net: -0.4, net_heard: -0.16}

  - name: lasting_subject
    about: Some kinds of subject last longer than others.
    formula: setting(Labelled) ^ head(f,+w) ^ themeIn(Next,f)
    commonest: 60
    spread: 0.3
    weights: {pieces: 0.54, soil: 0.53, chip: 0.4, piece: 0.37, block: 0.36, work: 0.33, change: 0.3,
      mantle: 0.28, core: 0.27, turn: 0.23, sample: 0.21, blocks: 0.17, top: 0.17, fragments: 0.16,
      crater: 0.15, rock: 0.13, lock: 0.12, bag: 0.1, overhang: 0.09, get: 0.07, material: 0.06,
      take: 0.06, stuff: 0.05, boulder: 0.04, rocks: 0.03, foliation: -0.03, inclusions: -0.05,
      rake: -0.06, pictures: -0.09, do: -0.12, leave: -0.12, pan: -0.12, shovel: -0.13, stow: -0.13,
      sep: -0.14, slope: -0.15, close: -0.17, count: -0.18, gnomon: -0.19, put: -0.19, temperature: -0.19,
      left: -0.2, cooling: -0.22, gabbro: -0.23, set: -0.23, hold: -0.26, come: -0.27, camera: -0.36,
      rover: -0.37, samples: -0.38, hammer: -0.4}

  - name: after_act
    about: A question, an order, an answer and an acknowledgement each lead on differently.
    formula: lastRole(+r) ^ change(+c) ^ lastAct(+a)
    spread: 0.4
    weights:
      person:
        continuation: {question: 0.18, answer: 0.16, none: 0.05, completion: 0.04, hold: 0.03,
          problem: -0.05, instruction: -0.09, acknowledgement: -0.41}
        shift_old: {acknowledgement: 0.21, answer: -0.09, none: -0.1, hold: -0.18, question: -0.31}
        shift_new: {acknowledgement: 0.2, hold: 0.15, question: 0.13, instruction: 0.11, problem: 0.07,
          none: 0.05, answer: -0.07}
      operator:
        continuation: {answer: 0.5, instruction: 0.49, hold: 0.19, question: 0.18, none: 0.15,
          problem: -0.05, acknowledgement: -0.93}
        shift_old: {instruction: 0.19, acknowledgement: 0.15, hold: -0.1, problem: -0.13, answer: -0.17,
          none: -0.21}
        shift_new: {acknowledgement: 0.78, problem: 0.18, none: 0.07, hold: -0.08, question: -0.18,
          answer: -0.34, instruction: -0.68}
      robot:
        continuation: {hold: 0.83, question: 0.47, acknowledgement: 0.25, none: 0.24, instruction: 0.18,
          problem: -0.25, answer: -0.39, completion: -1.49}
        shift_old: {completion: 0.85, none: -0.03, acknowledgement: -0.06, instruction: -0.07,
          problem: -0.1, answer: -0.27, hold: -0.44}
        shift_new: {answer: 0.66, completion: 0.63, problem: 0.35, instruction: -0.11, acknowledgement: -0.19,
          none: -0.21, hold: -0.39, question: -0.45}
      station:
        continuation: {hold: 0.07, acknowledgement: 0.05, go_ahead: 0.05, question: 0.04, completion: -0.05,
          call: -0.06, answer: -0.07, instruction: -0.13}
        shift_old: {answer: 0.25, hold: 0.17, none: 0.17, call: 0.11, completion: 0.06, problem: 0.06,
          question: -0.03, go_ahead: -0.09, acknowledgement: -0.13}
        shift_new: {instruction: 0.15, acknowledgement: 0.08, go_ahead: 0.05, problem: -0.04,
          call: -0.06, answer: -0.18, none: -0.2, hold: -0.24}

  - name: after_two_acts
    about: The kind of turn before the last one shows how far the exchange has got.
    formula: team(With_robot) ^ lastRole(+r) ^ change(+c) ^ actBefore(+a)
    spread: 0.4
    weights:
      operator:
        continuation: {question: 0.5, problem: 0.12, instruction: 0.07, none: 0.07, hold: -0.12,
          acknowledgement: -0.16, answer: -0.23}
        shift_old: {acknowledgement: 0.31, instruction: 0.28, hold: 0.24, answer: -0.04, question: -0.07,
          completion: -0.12, none: -0.14, problem: -0.28}
        shift_new: {answer: 0.27, problem: 0.16, completion: 0.13, none: 0.08, hold: -0.12, acknowledgement: -0.15,
          instruction: -0.35, question: -0.44}
      robot:
        continuation: {none: 0.38, hold: 0.28, instruction: 0.23, acknowledgement: 0.03, problem: -0.05,
          answer: -0.21, question: -0.33, completion: -0.4}
        shift_old: {question: 0.51, instruction: 0.14, answer: 0.1, completion: -0.1, none: -0.17,
          acknowledgement: -0.25, hold: -0.38}
        shift_new: {completion: 0.5, acknowledgement: 0.22, answer: 0.11, hold: 0.1, problem: 0.04,
          question: -0.17, none: -0.21, instruction: -0.36}

  - name: after_run
    about: Whether the talk moves on depends on how many turns its theme has lasted.
    formula: lastRole(+r) ^ change(+c) ^ run(+n)
    spread: 0.3
    weights:
      person:
        continuation: {1: 0.1, 2: 0.13, 3: -0.04, 4-5: -0.05, 6-9: -0.16}
        shift_old: {0: 0.04, 1: -0.12, 2: -0.25, 6-9: 0.28, over9: 0.04}
        shift_new: {2: 0.12, 4-5: 0.07, 6-9: -0.12, over9: -0.03}
      operator:
        continuation: {0: 0.1, 1: 0.17, 2: 0.13, 3: 0.04, 6-9: 0.03, over9: -0.31}
        shift_old: {0: 0.22, 1: 0.34, 2: -0.23, 3: -0.08, 4-5: -0.12}
        shift_new: {0: -0.32, 1: -0.5, 2: 0.1, 3: 0.04, 4-5: 0.14, over9: 0.31}
      robot:
        continuation: {0: -0.03, 1: -0.44, 3: 0.2, 6-9: 0.13}
        shift_old: {0: 0.09, 1: 0.13, 2: -0.26, 3: -0.21, 4-5: 0.12, 6-9: 0.06}
        shift_new: {0: -0.05, 1: 0.32, 2: 0.24, 4-5: -0.13, 6-9: -0.2}
      station:
        continuation: {1: -0.15, 2: -0.08, 3: 0.14, 4-5: 0.11, over9: -0.04}
        shift_old: {0: -0.11, 1: 0.1, 2: 0.16, 3: -0.32, 4-5: 0.07, 6-9: 0.14}
        shift_new: {0: 0.09, 1: 0.05, 2: -0.08, 3: 0.18, 4-5: -0.18, 6-9: -0.12, over9: 0.07}

  - name: after_change
    about: What comes next depends on whether the last turn stayed on a theme, returned or moved
      on.
    formula: team(With_robot) ^ lastRole(+r) ^ change(+c) ^ lastChange(+d)
    spread: 0.4
    weights:
      operator:
        continuation: {continuation: 0.07, shift_old: 0.03, shift_new: 0.14}
        shift_old: {continuation: -0.22, shift_old: 0.1, shift_new: 0.29}
        shift_new: {continuation: 0.15, shift_old: -0.13, shift_new: -0.44}
      robot:
        continuation: {continuation: -0.1, shift_old: -0.44, shift_new: 0.39}
        shift_old: {continuation: -0.29, shift_old: 0.66, shift_new: -0.51}
        shift_new: {continuation: 0.39, shift_old: -0.22, shift_new: 0.12}

  - name: orders_waiting
    about: Other orders that are still open can draw the talk back.
    formula: team(With_robot) ^ lastRole(+r) ^ change(+c) ^ openOrders(+n)
    spread: 0.4
    weights:
      operator:
        continuation: {0: 0.32, 1: -0.06, 2: -0.1, over2: 0.09}
        shift_old: {0: -0.21, 1: 0.35, 2: 0.05}
        shift_new: {0: -0.11, 1: -0.29, 2: 0.06, over2: -0.08}
      robot:
        continuation: {0: 0.32, 1: -0.11, 2: -0.07, over2: -0.3}
        shift_old: {0: -0.44, 1: 0.4, 2: -0.04, over2: -0.07}
        shift_new: {0: 0.12, 1: -0.3, 2: 0.11, over2: 0.37}

  - name: after_pause
    about: A pause changes how likely the talk is to move on.
    formula: paused ^ lastRole(+r) ^ change(+c)
    spread: 0.4
    weights:
      person: {continuation: -0.54, shift_old: 0.1, shift_new: 0.44}
      operator: {continuation: 0.06, shift_old: -0.64, shift_new: 0.57}
      robot: {continuation: -0.26, shift_old: -0.14, shift_new: 0.4}
      station: {continuation: -0.08, shift_old: -0.18, shift_new: 0.26}

  - name: after_act_and_pause
    about: What a pause means depends on the kind of turn that came before it.
    formula: paused ^ team(+t) ^ change(+c) ^ lastAct(+a)
    spread: 0.35
    weights:
      people:
        continuation: {question: 0.2, none: 0.13, completion: 0.1, instruction: -0.04, problem: -0.14,
          answer: -0.35, acknowledgement: -0.37}
        shift_old: {acknowledgement: 0.16, answer: 0.16, problem: 0.03, question: -0.09, hold: -0.16,
          none: -0.19}
        shift_new: {acknowledgement: 0.21, answer: 0.19, hold: 0.15, problem: 0.11, none: 0.05,
          instruction: 0.04, completion: -0.08, question: -0.11}
      with_robot:
        continuation: {acknowledgement: 0.27, completion: 0.23, instruction: 0.23, hold: 0.19,
          answer: -0.11, problem: -0.24, question: -0.24, none: -0.48}
        shift_old: {none: 0.32, answer: 0.16, problem: 0.12, question: 0.05, hold: -0.18, completion: -0.2,
          acknowledgement: -0.26, instruction: -0.61}
        shift_new: {instruction: 0.38, question: 0.18, none: 0.16, problem: 0.11, answer: -0.05}
      net:
        continuation: {none: 0.05, acknowledgement: -0.1}
        shift_old: {acknowledgement: 0.08, question: -0.04, none: -0.18}
        shift_new: {none: 0.12, question: 0.06}

  - name: after_gap
    about: The silence before the last turn hints at whether a new exchange has begun.
    formula: lastRole(+r) ^ change(+c) ^ gapBefore(+t)
    spread: 0.2
    weights:
      person:
        continuation: {0: -0.09, 1-2: 0.04, 3-5: 0.07, 6-10: -0.11, 11-20: 0.18, 21-40: -0.03}
        shift_old: {0: 0.11, 11-20: -0.14}
        shift_new: {1-2: -0.07, 3-5: -0.06, 6-10: 0.11, 11-20: -0.04, 21-40: 0.05}
      operator:
        continuation: {0: 0.47, 1-2: 0.21, 3-5: 0.06, 6-10: -0.12, 11-20: -0.09, 21-40: -0.27,
          41-90: -0.21}
        shift_old: {0: -0.44, 1-2: -0.04, 6-10: 0.2, 11-20: 0.07, 21-40: 0.14, 41-90: 0.15}
        shift_new: {1-2: -0.17, 3-5: -0.04, 6-10: -0.08, 21-40: 0.13, 41-90: 0.06}
      robot:
        continuation: {0: -0.1, 3-5: 0.08, 6-10: -0.07, 11-20: -0.13, 21-40: 0.19, 41-90: 0.07,
          over90: -0.09}
        shift_old: {0: 0.45, 1-2: -0.06, 3-5: -0.33, 6-10: -0.11, 21-40: -0.05, 41-90: 0.06}
        shift_new: {0: -0.35, 1-2: 0.04, 3-5: 0.26, 6-10: 0.17, 11-20: 0.13, 21-40: -0.14, 41-90: -0.13,
          over90: 0.09}
      station:
        continuation: {0: -0.24, 1-2: 0.04}
        shift_old: {0: 0.18, 1-2: -0.04}
        shift_new: {0: 0.06, 21-40: 0.04}

  - name: next_speaker
    about: What comes next depends on who has started to speak.
    formula: nextSpeaker(+w) ^ lastRole(+r) ^ change(+c)
    spread: 0.5
    weights:
      same:
        person: {continuation: -0.38, shift_old: 0.08, shift_new: 0.3}
        operator: {continuation: 0.06, shift_old: -0.95, shift_new: 0.89}
        robot: {continuation: 0.7, shift_old: 0.89, shift_new: -1.59}
        station: {continuation: -0.32, shift_old: 0.19, shift_new: 0.13}
      previous:
        person: {continuation: 0.21, shift_old: -0.17, shift_new: -0.05}
        operator: {continuation: 0.58, shift_old: 0.09, shift_new: -0.67}
        robot: {continuation: -0.29, shift_old: -0.66, shift_new: 0.95}
        station: {continuation: 0.53, shift_old: -0.13, shift_new: -0.41}
      another:
        person: {shift_old: -0.06, shift_new: 0.04}
        robot: {continuation: -0.11, shift_new: 0.12}
        station: {shift_old: 0.13, shift_new: -0.11}

  - name: speaker_goes_on
    about: The same speaker is going on, and the kind of turn they just made hints at why.
    formula: nextSpeaker(Same) ^ lastRole(+r) ^ change(+c) ^ lastAct(+a)
    spread: 0.5
    weights:
      person:
        continuation: {none: 0.19, acknowledgement: 0.11, problem: 0.1, hold: 0.04, instruction: -0.11,
          completion: -0.21, question: -0.31}
        shift_old: {acknowledgement: -0.11, problem: -0.11, completion: -0.14, none: -0.22}
        shift_new: {completion: 0.35, question: 0.31, instruction: 0.11, none: 0.03}
      operator:
        continuation: {instruction: 0.5, question: 0.16, problem: 0.06, hold: 0.03, acknowledgement: -0.17,
          answer: -0.27, none: -0.51}
        shift_old: {acknowledgement: 0.16, answer: 0.1, question: -0.12, none: -0.17, instruction: -1.21}
        shift_new: {instruction: 0.71, none: 0.68, answer: 0.17, hold: -0.03, question: -0.04,
          problem: -0.05}
      robot:
        continuation: {completion: 0.75, acknowledgement: 0.71, hold: 0.23, answer: 0.09, instruction: -0.05,
          problem: -0.12, none: -0.23, question: -0.67}
        shift_old: {none: 0.61, question: 0.56, acknowledgement: 0.31, completion: 0.04, problem: -0.1,
          answer: -0.17, instruction: -0.17, hold: -0.2}
        shift_new: {instruction: 0.22, problem: 0.22, question: 0.1, answer: 0.08, none: -0.38,
          completion: -0.79, acknowledgement: -1.02}
      station:
        continuation: {acknowledgement: 0.12, go_ahead: 0.1, problem: 0.06, answer: -0.05, none: -0.06,
          completion: -0.16, hold: -0.19, question: -0.44}
        shift_old: {hold: 0.3, answer: 0.26, completion: 0.25, question: 0.22, instruction: 0.14,
          go_ahead: -0.05, none: -0.14, problem: -0.31}
        shift_new: {problem: 0.25, question: 0.21, none: 0.2, go_ahead: -0.04, completion: -0.09,
          hold: -0.11, instruction: -0.12, acknowledgement: -0.13, answer: -0.21}

  - name: speaker_replies
    about: Someone else has started to speak, and the kind of turn before hints at why.
    formula: nextSpeaker(w) ^ w != Same ^ lastRole(+r) ^ change(+c) ^ lastAct(+a)
    spread: 0.5
    weights:
      person:
        continuation: {answer: 0.19, question: 0.18, problem: 0.17, hold: 0.08, none: 0.04, acknowledgement: -0.14,
          instruction: -0.16}
        shift_old: {completion: 0.15, acknowledgement: -0.04, question: -0.05, none: -0.06, hold: -0.15,
          problem: -0.2, answer: -0.29}
        shift_new: {acknowledgement: 0.17, instruction: 0.17, answer: 0.1, hold: 0.07, problem: 0.03,
          question: -0.13, completion: -0.17}
      operator:
        continuation: {acknowledgement: 0.53, answer: 0.32, problem: 0.08, hold: 0.04, none: -0.29,
          instruction: -0.3}
        shift_old: {instruction: 0.44, none: 0.31, hold: -0.04, problem: -0.05, acknowledgement: -0.17,
          answer: -0.17}
        shift_new: {problem: -0.03, instruction: -0.14, answer: -0.15, acknowledgement: -0.36}
      robot:
        continuation: {question: 0.63, completion: 0.29, instruction: 0.28, problem: 0.21, answer: -0.09,
          none: -0.35, acknowledgement: -0.66, hold: -0.71}
        shift_old: {answer: 0.19, question: -0.07, acknowledgement: -0.25, none: -0.25, completion: -0.26}
        shift_new: {acknowledgement: 0.9, hold: 0.73, none: 0.6, completion: -0.04, answer: -0.09,
          problem: -0.19, instruction: -0.28, question: -0.56}
      station:
        continuation: {answer: 0.28, none: 0.24, question: 0.22, instruction: 0.2, hold: 0.14,
          completion: -0.05, acknowledgement: -0.12, problem: -0.19}
        shift_old: {acknowledgement: 0.25, call: 0.05, hold: 0.03, completion: -0.05, instruction: -0.05,
          problem: -0.05, none: -0.12, question: -0.13, answer: -0.26}
        shift_new: {problem: 0.24, completion: 0.1, call: -0.03, question: -0.09, none: -0.12,
          acknowledgement: -0.13, instruction: -0.15, hold: -0.17}

  - name: robot_then_pause
    about: The robot's first word shows whether a pause means that it is busy or done.
    formula: paused ^ lastRole(Robot) ^ change(+c) ^ opensWith(+w)
    commonest: 15
    spread: 0.3
    weights:
      continuation: {moving: 0.46, executing: 0.34, turning: 0.3, calibrating: 0.26, done: 0.2,
        hmm: 0.19, 'yes': 0.13, ok: 0.07, calibration: -0.05, how: -0.05, i'm: -0.19, sent: -0.2,
        you: -0.26, i: -0.45}
      shift_old: {i: 0.3, sent: 0.19, you: 0.14, how: 0.05, ok: -0.04, 'yes': -0.06, done: -0.08,
        turning: -0.1, processing: -0.12, moving: -0.15, executing: -0.18}
      shift_new: {i'm: 0.18, i: 0.15, you: 0.12, processing: 0.11, calibration: 0.05, 'yes': -0.07,
        done: -0.12, executing: -0.16, hmm: -0.18, turning: -0.2, calibrating: -0.26, moving: -0.31}

  - name: order_length
    about: The length of the last turn hints at whether it needs a reply.
    formula: team(With_robot) ^ lastRole(+r) ^ change(+c) ^ length(+l)
    spread: 0.35
    weights:
      operator:
        continuation: {1: -0.04, 2: 0.09, 3-4: -0.03, 9-16: 0.15}
        shift_old: {1: -0.17, 2: -0.06, 3-4: 0.26, 5-8: 0.2, over16: -0.08}
        shift_new: {1: 0.21, 2: -0.03, 3-4: -0.23, 5-8: -0.18, 9-16: -0.14, over16: 0.05}
      robot:
        continuation: {1: -0.04, 2: -0.1, 3-4: -0.52, 5-8: 0.27, 9-16: 0.18, over16: 0.04}
        shift_old: {1: -0.21, 2: -0.07, 3-4: 0.64, 5-8: -0.37, 9-16: -0.08}
        shift_new: {1: 0.25, 2: 0.17, 3-4: -0.12, 5-8: 0.1, 9-16: -0.1}

  - name: final_mark
    about: The last turn's punctuation shows whether it asked, finished or broke off.
    formula: team(+t) ^ change(+c) ^ lastMark(+m)
    spread: 0.33
    weights:
      people:
        continuation: {stop: 0.24, query: 0.38, cry: 0.23, dash: -0.28, comma: -0.41}
        shift_old: {stop: -0.22, query: -0.14, cry: -0.06, dash: 0.1, comma: 0.3}
        shift_new: {query: -0.25, cry: -0.17, dash: 0.18, comma: 0.11}
      with_robot:
        continuation: {stop: 0.2, query: 0.63, cry: 0.75}
        shift_old: {stop: 0.24, query: -0.04, cry: -0.34}
        shift_new: {stop: -0.44, query: -0.58, cry: -0.42}
      net:
        continuation: {query: 0.3, dash: -0.04, comma: 0.05}
        shift_old: {query: -0.27}
        shift_new: {stop: 0.04}

  - name: opening_word
    about: The first word of the last turn, such as "now" or "but", hints at where the talk is
      going.
    formula: team(+t) ^ change(+c) ^ opensWith(+w)
    commonest: 40
    spread: 0.18
    weights:
      people:
        continuation: {i'll: 0.17, what: 0.1, and: 0.08, 'no': 0.08, there's: 0.08, turn: 0.07,
          can: 0.06, that's: -0.03, robot: -0.04, is: -0.05, then: -0.05, it's: -0.06, the: -0.06,
          how: -0.09, 'yes': -0.12, i: -0.14, okay: -0.15}
        shift_old: {'yes': 0.12, it's: 0.09, i: 0.07, the: 0.07, how: 0.06, do: 0.05, go: 0.04,
          i'll: -0.04, 'no': -0.04, turn: -0.05, there's: -0.06, what: -0.1, that's: -0.12, and: -0.15}
        shift_new: {okay: 0.16, that's: 0.15, and: 0.07, i: 0.07, is: 0.05, how: 0.04, robot: 0.04,
          i'm: 0.03, then: 0.03, it's: -0.03, can: -0.04, 'no': -0.04, do: -0.05, i'll: -0.12}
      with_robot:
        continuation: {ok: 0.25, can: 0.19, how: 0.19, processing: 0.19, go: 0.17, turn: 0.16,
          i'll: 0.15, calibrating: 0.11, move: 0.11, face: 0.08, 'yes': 0.07, okay: 0.05, send: 0.05,
          the: 0.04, please: 0.03, rotate: 0.03, turning: -0.05, is: -0.06, what: -0.06, stop: -0.07,
          take: -0.07, do: -0.11, 'no': -0.13, i: -0.15, calibration: -0.16, there's: -0.18, robot: -0.23,
          done: -0.27, sent: -0.4, you: -0.46}
        shift_old: {you: 0.3, done: 0.23, sent: 0.19, turn: 0.16, and: 0.13, take: 0.13, move: 0.1,
          i: 0.08, is: 0.08, do: 0.04, face: 0.04, okay: -0.04, please: -0.05, executing: -0.06,
          moving: -0.07, processing: -0.07, 'yes': -0.08, i'll: -0.09, stop: -0.09, turning: -0.09,
          send: -0.1, can: -0.11}
        shift_new: {robot: 0.21, sent: 0.21, there's: 0.18, calibration: 0.17, stop: 0.16, you: 0.16,
          'no': 0.14, turning: 0.14, executing: 0.08, do: 0.07, i: 0.07, moving: 0.06, send: 0.05,
          what: 0.05, done: 0.04, hmm: 0.04, i'm: 0.04, then: -0.04, rotate: -0.06, i'll: -0.07,
          take: -0.07, the: -0.07, can: -0.08, calibrating: -0.11, processing: -0.11, face: -0.12,
          and: -0.13, how: -0.17, go: -0.18, move: -0.21, ok: -0.23, turn: -0.32}
      net:
        continuation: {i'll: 0.05, can: 0.04, please: 0.04, i: -0.04, then: -0.05}
        shift_old: {you: 0.06, that's: 0.04, what: 0.03, i'm: -0.04, okay: -0.05}
        shift_new: {okay: 0.07, i'm: 0.05, i'll: -0.03}

  - name: closing_word
    about: The final word of the last turn hints at whether its theme is finished.
    formula: team(+t) ^ change(+c) ^ endsWith(+w)
    commonest: 40
    spread: 0.18
    weights:
      people:
        continuation: {me: 0.12, it: 0.07, feet: 0.04, complete: -0.03, left: -0.03, photo: -0.04,
          right: -0.06, please: -0.08, done: -0.09, okay: -0.11, here: -0.13, 'yes': -0.13, that: -0.15}
        shift_old: {right: 0.12, that: 0.11, here: 0.09, okay: 0.08, 'yes': 0.06, done: 0.04,
          roger: 0.04, it: -0.04, ready: -0.05, me: -0.06, you: -0.06, go: -0.08, there: -0.1}
        shift_new: {please: 0.08, there: 0.08, 'yes': 0.07, go: 0.06, ahead: 0.05, done: 0.05,
          you: 0.05, here: 0.04, that: 0.04, ready: 0.03, feet: -0.03, me: -0.05, right: -0.06,
          roger: -0.07}
      with_robot:
        continuation: {it: 0.23, ok: 0.23, processing: 0.19, image: 0.13, calibrating: 0.11, turning: 0.1,
          ahead: 0.09, left: 0.09, right: 0.09, feet: 0.08, degrees: 0.07, doorway: 0.07, meters: 0.07,
          okay: 0.06, forward: 0.05, north: 0.05, east: 0.04, there: -0.05, foot: -0.06, go: -0.08,
          sent: -0.08, picture: -0.09, complete: -0.11, photo: -0.11, you: -0.17, stop: -0.23,
          ready: -0.34, done: -0.41}
        shift_old: {done: 0.31, picture: 0.24, photo: 0.18, degrees: 0.11, south: 0.09, feet: 0.07,
          room: 0.07, foot: 0.06, go: 0.06, ahead: -0.03, complete: -0.03, north: -0.03, ok: -0.04,
          it: -0.05, moving: -0.05, there: -0.05, 'yes': -0.05, executing: -0.06, processing: -0.07,
          turning: -0.09, right: -0.11, ready: -0.12}
        shift_new: {ready: 0.47, stop: 0.25, you: 0.2, complete: 0.15, done: 0.1, there: 0.1,
          executing: 0.08, 'yes': 0.08, sent: 0.07, moving: 0.05, meters: -0.05, ahead: -0.06,
          doorway: -0.06, okay: -0.06, room: -0.06, forward: -0.07, photo: -0.07, south: -0.08,
          calibrating: -0.11, left: -0.11, processing: -0.11, image: -0.12, feet: -0.15, picture: -0.15,
          it: -0.17, degrees: -0.18, ok: -0.19}
      net:
        continuation: {here: 0.03, 'yes': 0.03, you: -0.05, roger: -0.06, verstanden: -0.09}
        shift_old: {verstanden: 0.1, there: 0.07, that: 0.06, you: 0.04, okay: -0.06, 'yes': -0.07}
        shift_new: {okay: 0.07, roger: 0.04, 'yes': 0.03, that: -0.03, there: -0.06}

  - name: wording
    about: The words of the last turn hint at whether its theme is finished.
    formula: team(With_robot) ^ change(+c) ^ says(+w)
    commonest: 100
    spread: 0.25
    weights:
      continuation: {up: 0.64, ok: 0.58, processing: 0.5, 'on': 0.31, and: 0.27, image: 0.26,
        one: 0.24, will: 0.21, move: 0.2, of: 0.19, turning: 0.19, which: 0.19, ahead: 0.18, rotate: 0.16,
        'yes': 0.16, more: 0.15, moving: 0.15, send: 0.15, as: 0.13, degrees: 0.13, doorway: 0.12,
        forward: 0.12, room: 0.12, thirty: 0.12, turn: 0.12, ten: 0.11, five: 0.1, front: 0.1,
        north: 0.09, back: 0.08, repeat: 0.08, the: 0.08, then: 0.08, to: 0.08, twenty: 0.08,
        uh: 0.08, i'm: 0.07, south: 0.06, east: 0.05, go: 0.05, should: 0.05, is: 0.04, stop: 0.04,
        me: 0.03, object: -0.03, not: -0.04, straight: -0.04, four: -0.05, left: -0.05, what: -0.05,
        '90': -0.06, try: -0.06, forty: -0.07, think: -0.07, 5: -0.09, an: -0.09, how: -0.09,
        it: -0.09, okay: -0.09, there: -0.11, you: -0.11, feet: -0.13, do: -0.14, foot: -0.15,
        your: -0.15, for: -0.16, are: -0.17, face: -0.17, see: -0.17, door: -0.19, far: -0.19,
        or: -0.2, complete: -0.23, can: -0.29, calibration: -0.3, sent: -0.31, done: -0.37, robot: -0.37,
        another: -0.43, ready: -0.64}
      shift_old: {will: 0.4, send: 0.38, done: 0.29, photo: 0.28, feet: 0.26, take: 0.23, try: 0.22,
        can: 0.2, degrees: 0.2, picture: 0.2, straight: 0.2, three: 0.2, foot: 0.19, left: 0.19,
        five: 0.17, ninety: 0.17, okay: 0.17, through: 0.17, are: 0.13, should: 0.13, around: 0.11,
        door: 0.11, room: 0.11, back: 0.1, four: 0.1, go: 0.1, how: 0.1, south: 0.1, '90': 0.09,
        forty: 0.09, and: 0.08, another: 0.08, east: 0.07, is: 0.07, twenty: 0.07, which: 0.07,
        or: 0.06, sent: 0.06, then: 0.06, rotate: 0.05, a: 0.04, far: 0.04, in: 0.04, one: 0.04,
        think: 0.04, robot: 0.03, calibration: -0.03, forward: -0.03, image: -0.03, of: -0.04,
        see: -0.04, for: -0.05, your: -0.05, complete: -0.06, i: -0.06, thirty: -0.06, turn: -0.06,
        more: -0.09, ok: -0.09, ahead: -0.1, if: -0.1, please: -0.1, repeat: -0.1, sure: -0.1,
        what: -0.1, you: -0.11, an: -0.12, executing: -0.12, 'on': -0.12, two: -0.12, uh: -0.12,
        it: -0.13, that: -0.13, not: -0.14, there: -0.14, 'yes': -0.16, turning: -0.17, i'm: -0.19,
        me: -0.22, ready: -0.24, processing: -0.29, up: -0.39}
      shift_new: {ready: 0.88, another: 0.35, robot: 0.34, calibration: 0.33, complete: 0.28,
        sent: 0.25, there: 0.24, it: 0.22, you: 0.22, an: 0.21, for: 0.21, see: 0.21, your: 0.2,
        me: 0.19, face: 0.18, not: 0.18, do: 0.15, executing: 0.15, far: 0.15, that: 0.15, what: 0.15,
        or: 0.13, two: 0.13, if: 0.12, i'm: 0.11, please: 0.11, 5: 0.1, sure: 0.1, can: 0.09,
        done: 0.08, door: 0.08, i: 0.08, are: 0.05, object: 0.05, uh: 0.05, think: 0.03, hundred: -0.03,
        '90': -0.04, foot: -0.04, into: -0.04, stop: -0.04, a: -0.05, four: -0.05, the: -0.05,
        thirty: -0.05, more: -0.06, turn: -0.06, in: -0.07, ahead: -0.08, front: -0.08, okay: -0.08,
        forward: -0.09, north: -0.09, as: -0.1, to: -0.1, around: -0.11, is: -0.11, doorway: -0.12,
        east: -0.12, ten: -0.12, feet: -0.13, left: -0.14, then: -0.14, go: -0.15, moving: -0.15,
        of: -0.15, twenty: -0.15, south: -0.16, through: -0.16, try: -0.16, ninety: -0.17, straight: -0.17,
        back: -0.18, three: -0.18, 'on': -0.19, should: -0.19, move: -0.2, picture: -0.2, rotate: -0.2,
        processing: -0.21, take: -0.21, image: -0.22, room: -0.23, up: -0.26, photo: -0.27, which: -0.27,
        five: -0.28, one: -0.28, degrees: -0.33, and: -0.35, ok: -0.49, send: -0.53, will: -0.61}

  - name: heard_act
    about: The kind of the last turn was guessed from its words, so it says less than a label
      would.
    formula: setting(Heard) ^ change(+c) ^ lastAct(+a)
    spread: 0.2
    weights:
      continuation: {instruction: 0.19, question: 0.13, answer: -0.09, none: -0.12, acknowledgement: -0.15}
      shift_old: {acknowledgement: 0.08, answer: 0.08, none: 0.08, hold: -0.05, question: -0.08,
        instruction: -0.15}
      shift_new: {acknowledgement: 0.07, hold: 0.04, none: 0.04, instruction: -0.03, question: -0.05}

  - name: heard_act_with_robot
    about: The kind of the last turn may have been misjudged, which this allows for.
    formula: setting(With_robot) ^ lastRole(+r) ^ change(+c) ^ lastAct(+a)
    spread: 0.5
    weights:
      operator:
        continuation: {acknowledgement: 0.36, hold: 0.29, none: 0.23, problem: -0.08, question: -0.22,
          answer: -0.23, instruction: -0.36}
        shift_old: {question: 0.33, instruction: 0.12, hold: -0.16, problem: -0.21, none: -0.33,
          acknowledgement: -0.34, answer: -0.46}
        shift_new: {answer: 0.69, problem: 0.29, instruction: 0.25, none: 0.11, question: -0.11,
          hold: -0.13}
      robot:
        continuation: {answer: 0.48, hold: 0.41, acknowledgement: 0.25, problem: -0.09, completion: -0.14,
          none: -0.23, question: -0.32}
        shift_old: {completion: 0.34, none: 0.28, problem: 0.22, question: -0.11, answer: -0.33,
          acknowledgement: -0.42, hold: -0.6}
        shift_new: {question: 0.43, hold: 0.2, acknowledgement: 0.17, none: -0.05, problem: -0.12,
          answer: -0.15, completion: -0.2}

  - name: heard_change_with_robot
    about: The last change of theme may have been misjudged, which this allows for.
    formula: setting(With_robot) ^ lastRole(+r) ^ change(+c) ^ lastChange(+d)
    spread: 0.5
    weights:
      operator:
        continuation: {shift_old: 0.29, shift_new: 0.28}
        shift_old: {continuation: 0.4, shift_old: 0.09, shift_new: -0.14}
        shift_new: {continuation: -0.42, shift_old: -0.37, shift_new: -0.15}
      robot:
        continuation: {continuation: -0.4, shift_old: -0.22}
        shift_old: {continuation: 0.36, shift_old: -0.19, shift_new: -0.48}
        shift_new: {continuation: 0.04, shift_old: 0.42, shift_new: 0.48}

  - name: heard_wording
    about: The words of the last turn make up for mistakes about its kind.
    formula: setting(With_robot) ^ change(+c) ^ says(+w)
    commonest: 60
    spread: 0.25
    weights:
      continuation: {and: 0.31, done: 0.22, then: 0.21, can: 0.2, sent: 0.17, stop: 0.17, 'on': 0.14,
        will: 0.14, moving: 0.13, of: 0.13, five: 0.12, how: 0.12, i: 0.12, doorway: 0.11, ok: 0.1,
        processing: 0.09, sure: 0.09, turning: 0.09, one: 0.08, three: 0.08, take: 0.06, to: 0.06,
        degrees: 0.05, i'm: 0.05, repeat: 0.05, that: 0.05, image: 0.04, photo: 0.03, north: -0.03,
        ninety: -0.04, should: -0.04, east: -0.05, left: -0.05, the: -0.05, forty: -0.06, your: -0.06,
        forward: -0.07, go: -0.07, right: -0.07, in: -0.08, move: -0.08, picture: -0.08, you: -0.08,
        through: -0.09, face: -0.1, see: -0.1, me: -0.11, send: -0.11, far: -0.12}
      shift_old: {in: 0.36, through: 0.19, east: 0.17, go: 0.17, send: 0.17, ninety: 0.16, do: 0.13,
        north: 0.13, executing: 0.11, forward: 0.1, i'm: 0.1, room: 0.1, picture: 0.09, south: 0.09,
        far: 0.08, three: 0.08, what: 0.08, left: 0.07, see: 0.07, doorway: 0.06, forty: 0.06,
        five: 0.05, how: 0.05, me: 0.05, move: 0.05, photo: 0.05, right: 0.05, of: -0.04, the: -0.04,
        i: -0.05, to: -0.05, ok: -0.06, that: -0.06, turn: -0.06, two: -0.06, moving: -0.09, can: -0.14,
        sure: -0.14, a: -0.16, processing: -0.16, will: -0.16, repeat: -0.17, not: -0.18, then: -0.21,
        and: -0.29, sent: -0.31, done: -0.33, stop: -0.57}
      shift_new: {stop: 0.41, a: 0.18, not: 0.17, sent: 0.14, repeat: 0.12, done: 0.11, face: 0.11,
        the: 0.09, you: 0.09, turn: 0.08, processing: 0.07, me: 0.06, far: 0.05, sure: 0.04, two: 0.03,
        your: 0.03, moving: -0.03, ok: -0.04, west: -0.04, can: -0.05, image: -0.05, send: -0.06,
        i: -0.07, turning: -0.07, photo: -0.08, south: -0.08, executing: -0.09, north: -0.09,
        of: -0.09, what: -0.09, go: -0.1, one: -0.1, room: -0.1, through: -0.1, east: -0.12, ninety: -0.12,
        'on': -0.12, do: -0.13, i'm: -0.14, doorway: -0.16, how: -0.17, three: -0.17, five: -0.18,
        in: -0.27}

  - name: after_call
    about: A call to another station usually changes the theme, and talk within a contact keeps
      it.
    formula: contact(+k) ^ change(+c)
    spread: 0.3
    weights:
      talking: {continuation: 0.21, shift_old: -0.05, shift_new: -0.15}
      called: {continuation: -0.2, shift_old: 0.08, shift_new: 0.12}
      called_again: {shift_new: 0.04}

  - name: call_from_afar
    about: A call can bring back a theme beyond the candidates.
    formula: contact(+k) ^ themeIn(Next,Distant)
    spread: 1.0
    weights: {talking: -0.42, called: 0.28, called_again: -0.12}

  - name: call_recalls
    about: After a call, some kinds of theme come back more readily than others.
    formula: contact(+k) ^ earlier(f) ^ kind(f,+d) ^ themeIn(Next,f)
    spread: 0.3
    weights:
      talking: {entity: -0.22, task: -0.24, other: -0.08}
      called: {entity: 0.23}
      called_again: {entity: -0.08, task: 0.19}

  - name: thread_resumes
    about: Two stations take up what they last spoke of.
    formula: contact(+k) ^ thread(f,+a) ^ themeIn(Next,f)
    spread: 0.3
    weights:
      talking: {1: 0.29, 2: 0.4, 3: 0.24, 4: 0.14, 5-6: -0.13, 7-10: -0.12, 11-20: -0.17}
      called: {1: 0.42, 2: -0.14, 3: 0.35, 4: 0.47, 5-6: 0.11, 7-10: -0.19, 11-20: -0.2, over20: -0.06}
      called_again: {1: -0.07, 2: 0.14, 3: 0.27, 4: 0.3, 5-6: 0.07, 7-10: -0.13, 11-20: 0.07,
        over20: -0.1}

  - name: thread_keeps_to_its_own
    about: Two stations keep to the themes that they have often had.
    formula: contact(+k) ^ threadCount(f,+n) ^ themeIn(Next,f)
    spread: 0.3
    weights:
      talking: {0: -0.92, 2: 0.08, 3: 0.08, 4-5: 0.15, 6-9: 0.4, over9: -0.03}
      called: {0: -0.84, 1: -0.18, 2: 0.12, 3: 0.04, 4-5: 0.05, 6-9: 0.51, over9: 0.21}
      called_again: {0: -0.52, 2: 0.04, 4-5: 0.22, over9: 0.26}

  - name: answer_owed
    about: A station answers what it was asked, though others spoke between.
    formula: contact(+k) ^ answerOwed(f) ^ themeIn(Next,f)
    spread: 0.5
    weights: {talking: 0.5, called: 0.17, called_again: 0.22}

  - name: order_open
    about: A station reads its order back, and later reports on it.
    formula: contact(+k) ^ floor(+s) ^ orderOpen(f) ^ themeIn(Next,f)
    spread: 0.3
    weights:
      talking: {hub: 0.19, outstation: 0.05}
      called: {hub: 0.23, outstation: 0.42}
      called_again: {hub: -0.05, outstation: 0.34}

  - name: standing_business
    about: Some subjects, such as pictures, come up all the time.
    formula: contact(+k) ^ earlier(f) ^ head(f,+w) ^ themeIn(Next,f)
    commonest: 10
    spread: 0.5
    weights:
      talking: {send: 0.94, bild: 0.91, barrel: 0.6, fass: 0.49, rauchentwicklung: 0.38, smoke: 0.35,
        location: 0.15, search: 0.15, personen: 0.1, explore: -0.12}
      called: {send: 0.66, bild: 0.55, explore: 0.36, location: 0.33, rauchentwicklung: 0.33,
        smoke: 0.33, barrel: 0.28, fass: 0.27, search: -0.09, personen: -0.17}
      called_again: {send: 0.57, bild: 0.4, fass: 0.33, barrel: 0.32, search: 0.06, smoke: -0.05,
        location: -0.09}

  - name: first_theme_on_net
    about: A first theme outlasts the others, also across a call.
    formula: contact(+k) ^ position(f,+p) ^ themeIn(Next,f)
    spread: 0.2
    weights:
      talking: {2: 0.05, over2: -0.18}
      called: {1: -0.09, 2: 0.1, over2: -0.04}
      called_again: {1: -0.22, 2: 0.16, over2: 0.08}

  - name: to_all
    about: A turn to all stations is followed differently from a turn to one.
    formula: toAll ^ contact(+k) ^ change(+c)
    spread: 0.3
    weights:
      talking: {continuation: -0.29, shift_new: 0.32}
      called: {continuation: -0.14, shift_old: -0.16, shift_new: 0.3}

  - name: after_act_on_net
    about: What follows a turn depends on its kind, and on whether the busiest station made it.
    formula: contact(Talking) ^ floor(+s) ^ lastAct(+a) ^ change(+c)
    spread: 0.2
    weights:
      hub:
        acknowledgement: {continuation: 0.09, shift_old: -0.06, shift_new: -0.03}
        answer: {continuation: 0.04, shift_old: -0.06}
        completion: {continuation: -0.04, shift_old: 0.07, shift_new: -0.04}
        instruction: {shift_old: 0.11, shift_new: -0.11}
        none: {continuation: -0.22, shift_old: 0.05, shift_new: 0.17}
        question: {continuation: 0.13, shift_new: -0.11}
      outstation:
        acknowledgement: {shift_old: 0.06, shift_new: -0.04}
        answer: {continuation: -0.07, shift_old: 0.07}
        completion: {continuation: -0.04, shift_new: 0.04}
        instruction: {shift_new: 0.05}
        none: {continuation: 0.16, shift_old: -0.13, shift_new: -0.03}
        question: {continuation: -0.04, shift_new: 0.04}

  - name: kind_after_act
    about: Whether a task or a thing stays in focus depends on the kind of turn that named it.
    formula: contact(Talking) ^ lastAct(+a) ^ inLast(f) ^ kind(f,+d) ^ themeIn(Next,f)
    spread: 0.2
    weights:
      acknowledgement: {entity: 0.13, task: -0.07}
      answer: {entity: 0.38}
      completion: {task: -0.06}
      instruction: {entity: -0.14, task: 0.19}
      none: {entity: 0.11, task: -0.15, other: -0.04}
      problem: {entity: 0.12, task: -0.08}
      question: {entity: 0.04}

  - name: position_after_act
    about: Whether a turn's first theme outlasts its others depends on the kind of turn.
    formula: contact(Talking) ^ lastAct(+a) ^ inLast(f) ^ position(f,+p) ^ themeIn(Next,f)
    spread: 0.2
    weights:
      acknowledgement: {1: 0.07, over2: -0.03}
      answer: {1: 0.24, 2: 0.16, over2: -0.06}
      completion: {2: -0.04}
      instruction: {1: 0.11, over2: -0.04}
      none: {1: -0.15, 2: 0.08}
      problem: {1: 0.13, 2: -0.06, over2: -0.03}
      question: {1: 0.22, 2: -0.13, over2: -0.04}

  - name: several_themes
    about: A turn with several themes is more often continued.
    formula: contact(Talking) ^ lastThemes(+n) ^ change(+c)
    spread: 0.2
    weights:
      1: {continuation: 0.36, shift_old: -0.25, shift_new: -0.12}
      2: {continuation: -0.12, shift_old: 0.13}
      over2: {continuation: -0.15, shift_old: 0.09, shift_new: 0.06}

  - name: heard_call
    about: The themes before a call may have been misjudged, which this allows for.
    formula: setting(Net_heard) ^ contact(+k) ^ change(+c)
    spread: 0.5
    weights:
      talking: {continuation: -0.14, shift_old: 0.63, shift_new: -0.49}
      called: {continuation: -0.22, shift_old: 0.69, shift_new: -0.47}

  - name: heard_act_on_net
    about: The kind of the last radio turn may have been misjudged, which this allows for.
    formula: setting(Net_heard) ^ contact(Talking) ^ lastAct(+a) ^ change(+c)
    spread: 0.2
    weights:
      acknowledgement: {continuation: -0.17, shift_old: 0.08, shift_new: 0.09}
      completion: {continuation: -0.08, shift_old: 0.07}
      hold: {shift_old: 0.04}
      instruction: {continuation: 0.11, shift_new: -0.09}
      none: {continuation: 0.21, shift_old: -0.14, shift_new: -0.07}
      question: {shift_old: 0.04, shift_new: -0.05}

  - name: heard_procedure
    about: Words such as "roger" and "over" show whether the exchange is finished.
    formula: setting(Net_heard) ^ contact(Talking) ^ signal(+g) ^ change(+c)
    spread: 0.2
    weights:
      roger: {continuation: -0.1, shift_old: 0.12}
      'yes': {shift_old: -0.04, shift_new: 0.04}
      over: {continuation: 0.45, shift_old: -0.25, shift_new: -0.2}
      out: {continuation: 0.04, shift_new: -0.05}

  - name: any_guess
    about: A name that nobody has said is unlikely without a reason (weight set by judgement).
    formula: guess(f) ^ newThemeIs(f)
    fixed: true
    weight: -4.0

  - name: mission_names_new
    about: A new theme is often the next open step, or something here or next door (weights set
      by judgement).
    formula: lead(f,+l) ^ newThemeIs(f)
    fixed: true
    weights: {under_way: 1.5, next_step: 3.0, second_step: 1.5, later_step: 0.3, needed: 1.8,
      needed_next: 1.0, here: 1.2, next_door: 0.7, listed: 0.1, added: 3.0}

  - name: mission_recalls
    about: An earlier theme comes back when the checklist gets to it (weights set by judgement).
    formula: lead(f,+l) ^ earlier(f) ^ themeIn(Next,f)
    fixed: true
    weights: {under_way: 0.3, next_step: 0.7, needed: 0.4}

  - name: ordered_again
    about: Operators repeat orders that were carried out.
    formula: orderedBefore(f,+n) ^ newThemeIs(f)
    spread: 2.0
    weights: {1: 1.07, 2: 1.62, 3: 1.81, 4-5: 2.12, 6-9: 2.45, over9: 3.04}
