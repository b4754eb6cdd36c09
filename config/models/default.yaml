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
      labelled: {continuation: -0.07, shift_old: 0.43, shift_new: -0.37}
      numbered: {continuation: -0.21, shift_old: 0.55, shift_new: -0.34}
      heard: {continuation: 0.69, shift_old: 0.26, shift_new: -0.95}
      with_robot: {continuation: -1.35, shift_old: 1.49, shift_new: -0.15}
      net: {continuation: -0.82, shift_old: 0.71, shift_new: 0.11}
      net_heard: {continuation: -0.68, shift_new: 0.68}

  - name: new_beside_old
    about: A new theme seldom comes with an old one.
    formula: setting(+s) ^ change(+c) ^ themeIn(Next,Next)
    spread: 3.0
    weights:
      labelled: {continuation: -2.53, shift_old: -1.61, shift_new: -0.39}
      numbered: {continuation: -10.19, shift_old: -7.78, shift_new: -0.83}
      heard: {continuation: -2.54, shift_old: -1.6, shift_new: -0.95}
      with_robot: {continuation: -10.34, shift_old: -9.56, shift_new: -0.11}
      net: {continuation: -2.44, shift_old: -1.41, shift_new: 0.1}
      net_heard: {continuation: -0.29, shift_new: 0.68}

  - name: old_beside_last
    about: An earlier theme seldom joins the last one.
    formula: setting(+s) ^ change(Continuation) ^ earlier(f) ^ themeIn(Next,f)
    spread: 3.0
    weights: {labelled: -1.81, numbered: -6.42, heard: -0.29, with_robot: 0.53, net: -1.52, net_heard: -1.33}

  - name: distant_return
    about: The talk can return to a theme beyond the candidates.
    formula: setting(+s) ^ themeIn(Next,Distant)
    spread: 3.0
    weights: {labelled: -2.23, numbered: -10.03, heard: -2.98, with_robot: -5.66, net: -2.55,
      net_heard: -1.97}

  - name: kind_goes_on
    about: Tasks and things last longer than other talk does.
    formula: setting(+s) ^ inLast(f) ^ kind(f,+k) ^ themeIn(Next,f)
    spread: 2.0
    weights:
      labelled: {entity: -1.23, task: -1.48, other: -3.03}
      numbered: {task: 0.15}
      heard: {entity: -2.61, task: -2.61, other: -3.17}
      with_robot: {task: 0.33, other: 0.27}
      net: {entity: 0.05, task: -0.04, other: -2.66}
      net_heard: {entity: -0.3, task: 0.17, other: -0.36}

  - name: kind_returns
    about: Tasks and things come back more often than other talk does.
    formula: setting(+s) ^ earlier(f) ^ kind(f,+k) ^ themeIn(Next,f)
    spread: 2.0
    weights:
      labelled: {entity: -3.01, task: -3.03, other: -6.1}
      numbered: {task: -6.89}
      heard: {entity: -4.07, task: -3.98, other: -4.88}
      with_robot: {entity: -6.16, task: -6.08, other: -6.83}
      net: {entity: -2.86, task: -2.89, other: -5.17}
      net_heard: {entity: -3.11, task: -3.12, other: -4.48}

  - name: recent_first
    about: Themes that were left more recently come back first.
    formula: setting(+s) ^ rank(f,+r) ^ themeIn(Next,f)
    spread: 0.4
    weights:
      labelled: {1: 0.43, 3: -0.1, 5-6: -0.19, 7-10: -0.33, 11-20: -0.29}
      numbered: {1: 1.21, 2: 0.57, 3: -0.47, 4: -0.45, 5-6: -0.54, 7-10: -0.55, 11-20: -0.04}
      heard: {1: 0.98, 2: 0.24, 3: -0.09, 4: -0.17, 5-6: -0.45, 7-10: -0.51, 11-20: -0.52}
      with_robot: {1: 1.36, 3: -0.09, 4: -0.32, 5-6: -0.45, 7-10: -0.49, 11-20: -0.76}
      net: {1: 0.36, 2: 0.06, 3: 0.09, 4: -0.09, 5-6: -0.17, 7-10: -0.38, 11-20: -0.31}
      net_heard: {1: 0.55, 2: 0.21, 3: 0.11, 5-6: -0.33, 7-10: -0.6, 11-20: -0.39}

  - name: fades_with_turns
    about: A theme fades with the turns since it was said.
    formula: setting(+s) ^ earlier(f) ^ age(f,+a) ^ themeIn(Next,f)
    spread: 0.3
    weights:
      labelled: {2: 0.2, 3: 0.17, 4: 0.15, 5-6: 0.04, 7-10: 0.08, 11-20: -0.34, over20: -0.58}
      numbered: {2: 1.53, 3: 0.64, 5-6: -0.64, 7-10: -0.58, 11-20: -0.62, over20: -0.48}
      heard: {2: 0.26, 3: 0.14, 11-20: -0.35, over20: -0.29}
      with_robot: {2: 1.24, 3: 0.49, 4: -0.03, 5-6: -0.12, 7-10: -0.43, 11-20: -0.84, over20: -0.72}
      net: {2: 0.37, 3: 0.08, 5-6: 0.07, 7-10: -0.16, 11-20: -0.26, over20: -0.36}
      net_heard: {2: 0.1, 3: 0.12, 5-6: 0.34, 7-10: -0.19, 11-20: -0.2, over20: -0.42}

  - name: fades_with_time
    about: A theme fades with the seconds since it was said.
    formula: setting(+s) ^ secondsAgo(f,+t) ^ themeIn(Next,f)
    spread: 0.7
    weights:
      labelled: {0: 0.29, 1-2: 0.4, 3-5: 0.18, 11-20: -0.42, 21-40: -0.76, 41-90: -1.11, over90: -0.75}
      numbered: {0: -0.45, 1-2: 0.84, 3-5: 0.9, 6-10: 0.78, 11-20: 0.62, 21-40: -0.24, 41-90: -0.82,
        over90: -2.45}
      heard: {1-2: 0.26, 3-5: 0.06, 11-20: -0.24, 21-40: -0.49, 41-90: -0.86, over90: -1.33}
      with_robot: {0: -0.5, 1-2: 0.25, 3-5: -0.1, 6-10: 0.03, 11-20: -0.24, 21-40: -0.44, 41-90: -0.59,
        over90: -0.68}
      net_heard: {0: -0.46, 1-2: -0.95, 3-5: -0.65, 6-10: -0.11, 11-20: -0.21, 21-40: -0.19, 41-90: -0.77,
        over90: -0.61}

  - name: long_running
    about: A theme that has run over many turns keeps coming up.
    formula: setting(+s) ^ span(f,+a) ^ themeIn(Next,f)
    spread: 0.3
    weights:
      labelled: {1: 0.06, 2: -0.09, 3: -0.17, 4: -0.07, 5-6: -0.14, 7-10: 0.09, 11-20: 0.08, over20: -0.16}
      numbered: {1: 0.6, 3: -0.09, 4: -0.29, 5-6: -0.1, 7-10: -0.28}
      heard: {1: -0.19, 2: -0.1, 3: -0.12, 4: -0.08, 5-6: -0.07, 7-10: 0.05, 11-20: -0.04, over20: 0.07}
      with_robot: {2: -0.13, 3: -0.08, 4: -0.3, 5-6: -0.09, 7-10: -0.2, 11-20: 0.15, over20: 0.23}
      net: {1: 0.03, 3: 0.08, 4: -0.1, 5-6: -0.12, 7-10: -0.17}
      net_heard: {2: 0.18, 3: 0.32, 4: 0.17, 5-6: 0.19, 7-10: 0.08, 11-20: 0.39, over20: 0.31}

  - name: first_theme_leads
    about: An utterance's first theme outlasts its others.
    formula: setting(+s) ^ inLast(f) ^ position(f,+p) ^ themeIn(Next,f)
    spread: 0.6
    weights:
      labelled: {1: 0.78, 2: -0.18, over2: -1.11}
      heard: {1: 0.59, 2: -0.66, over2: -0.69}
      with_robot: {1: 2.18, 2: -1.78, over2: -0.34}
      net: {1: 0.67, 2: -0.13, over2: -0.78}
      net_heard: {2: 0.17, over2: -0.2}

  - name: open_question
    about: A question stays open until it is answered.
    formula: setting(+s) ^ asked(f) ^ themeIn(Next,f)
    spread: 0.5
    weights: {labelled: 0.77, numbered: -0.51, heard: 0.61, with_robot: 0.3, net: 0.08, net_heard: 0.18}

  - name: unfinished_order
    about: An order stays open until it is carried out.
    formula: team(With_robot) ^ status(f,+t) ^ earlier(f) ^ themeIn(Next,f)
    spread: 0.5
    weights: {mentioned: 0.35, ordered: 0.42, stuck: 0.06, done: -1.24}

  - name: left_with_act
    about: Whether a theme comes back depends on whether it was left with an order, a question
      or a report.
    formula: team(With_robot) ^ lastRole(+r) ^ earlier(f) ^ leftWith(f,+a) ^ themeIn(Next,f)
    spread: 0.8
    weights:
      operator: {instruction: 1.36, hold: 1.26, acknowledgement: 1.14, completion: -0.3, question: -0.72,
        problem: -0.73, answer: -0.96}
      robot: {instruction: 1.22, acknowledgement: 1.09, hold: 0.16, question: -0.21, none: -0.27,
        problem: -0.89, answer: -1.43, completion: -1.74}

  - name: robot_still_busy
    about: The robot's first word tells whether it has finished with a theme.
    formula: lastRole(+r) ^ earlier(f) ^ robotLeftWith(f,+w) ^ themeIn(Next,f)
    commonest: 20
    spread: 0.5
    weights:
      operator: {executing: 1.84, turning: 1.2, moving: 1.08, i: 1.05, processing: 0.9, ok: 0.66,
        action: 0.37, hmm: -0.06, there's: -0.06, if: -0.07, how: -0.09, can: -0.26, 'no': -0.29,
        you: -0.35, 'yes': -0.57, calibration: -0.61, done: -1.38, sent: -1.47, i'm: -2.23}
      robot: {turning: 1.26, moving: 0.93, i: 0.8, how: 0.29, processing: 0.06, ok: -0.04, what: -0.09,
        'no': -0.11, if: -0.13, calibration: -0.14, there's: -0.17, 'yes': -0.19, you: -0.34,
        sent: -0.56, done: -0.8, i'm: -1.37}

  - name: left_after_speech
    about: Whether a theme still wants a reply depends on how much was last said about it.
    formula: setting(+s) ^ earlier(f) ^ leftAfter(f,+l) ^ themeIn(Next,f)
    spread: 0.35
    weights:
      labelled: {1: -0.41, 2: -0.08, 5-8: 0.05, over16: 0.07}
      numbered: {1: 0.29, 2: -0.09, 3-4: -0.19, 5-8: 0.07, 9-16: -0.23, over16: -0.1}
      heard: {1: -0.34, 2: -0.14, 3-4: -0.13, 5-8: 0.05, over16: 0.14}
      with_robot: {1: -0.46, 2: -0.18, 3-4: -0.07, 5-8: -0.22, 9-16: -0.34, over16: 0.68}
      net: {1: -0.3, 2: -0.09, 3-4: -0.16, 5-8: 0.05, 9-16: 0.15}
      net_heard: {1: -0.14, 2: -0.22, 3-4: -0.16, 5-8: 0.11, 9-16: 0.08}

  - name: speaker_resumes
    about: Whoever starts to speak resumes what they left.
    formula: setting(+s) ^ leftByNextSpeaker(f) ^ earlier(f) ^ themeIn(Next,f)
    spread: 0.7
    weights: {labelled: 0.42, numbered: 0.05, heard: 0.32, with_robot: 0.39, net: -0.16, net_heard: 0.03}

  - name: said_together
    about: Tasks and things that were said together come together again.
    formula: goesWithLast(f) ^ setting(+s) ^ change(+c) ^ themeIn(Next,f)
    spread: 0.7
    weights:
      labelled: {continuation: 1.93, shift_old: 0.12}
      heard: {continuation: 0.36, shift_old: -0.13}
      with_robot: {continuation: -0.74, shift_old: -1.89}
      net: {continuation: 0.57, shift_old: 0.1}
      net_heard: {continuation: -0.08, shift_old: 0.09}

  - name: lasting_subject
    about: Some kinds of subject last longer than others.
    formula: setting(Labelled) ^ head(f,+w) ^ themeIn(Next,f)
    commonest: 60
    spread: 0.3
    weights: {pieces: 0.54, soil: 0.51, chip: 0.43, piece: 0.41, block: 0.38, work: 0.32, change: 0.28,
      mantle: 0.28, core: 0.27, sample: 0.23, turn: 0.22, top: 0.19, blocks: 0.18, fragments: 0.16,
      crater: 0.15, rock: 0.14, lock: 0.13, bag: 0.11, overhang: 0.1, get: 0.08, stuff: 0.07,
      take: 0.06, boulder: 0.05, material: 0.05, go: 0.03, bags: -0.03, foliation: -0.05, inclusions: -0.05,
      rake: -0.05, pictures: -0.09, pan: -0.1, sep: -0.11, leave: -0.12, do: -0.13, shovel: -0.13,
      stow: -0.13, close: -0.15, slope: -0.16, count: -0.17, put: -0.18, gnomon: -0.19, temperature: -0.19,
      left: -0.22, cooling: -0.23, gabbro: -0.23, set: -0.24, hold: -0.25, come: -0.29, camera: -0.35,
      samples: -0.37, rover: -0.38, hammer: -0.41}

  - name: after_act
    about: A question, an order, an answer and an acknowledgement each lead on differently.
    formula: lastRole(+r) ^ change(+c) ^ lastAct(+a)
    spread: 0.4
    weights:
      person:
        continuation: {question: 0.17, answer: 0.16, completion: 0.08, hold: 0.08, none: 0.05,
          instruction: -0.09, acknowledgement: -0.41}
        shift_old: {acknowledgement: 0.21, completion: -0.06, problem: -0.06, answer: -0.09, none: -0.11,
          hold: -0.24, question: -0.3}
        shift_new: {acknowledgement: 0.2, hold: 0.16, question: 0.13, instruction: 0.11, problem: 0.07,
          none: 0.05, answer: -0.07}
      operator:
        continuation: {answer: 0.57, none: 0.55, instruction: 0.43, hold: 0.27, question: 0.23,
          problem: 0.05, acknowledgement: -0.87}
        shift_old: {instruction: 0.43, acknowledgement: 0.11, hold: -0.14, problem: -0.14, answer: -0.2,
          none: -0.44}
        shift_new: {acknowledgement: 0.76, problem: 0.09, none: -0.11, hold: -0.13, question: -0.22,
          answer: -0.37, instruction: -0.87}
      robot:
        continuation: {hold: 0.83, none: 0.44, question: 0.31, acknowledgement: 0.2, instruction: 0.15,
          problem: -0.19, answer: -0.48, completion: -1.53}
        shift_old: {completion: 0.88, question: 0.2, instruction: -0.05, acknowledgement: -0.06,
          problem: -0.13, answer: -0.17, none: -0.45, hold: -0.54}
        shift_new: {answer: 0.65, completion: 0.65, problem: 0.32, instruction: -0.1, acknowledgement: -0.14,
          hold: -0.29, question: -0.52}
      station:
        continuation: {go_ahead: 0.05, acknowledgement: 0.04, problem: -0.04, answer: -0.08, instruction: -0.09,
          completion: -0.11}
        shift_old: {answer: 0.26, hold: 0.23, none: 0.19, completion: 0.08, problem: 0.07, call: 0.06,
          instruction: -0.04, go_ahead: -0.1, acknowledgement: -0.12}
        shift_new: {instruction: 0.13, acknowledgement: 0.08, go_ahead: 0.05, call: -0.05, answer: -0.18,
          none: -0.19, hold: -0.24}

  - name: after_two_acts
    about: The kind of turn before the last one shows how far the exchange has got.
    formula: team(With_robot) ^ lastRole(+r) ^ change(+c) ^ actBefore(+a)
    spread: 0.4
    weights:
      operator:
        continuation: {question: 0.54, problem: 0.14, none: 0.1, hold: -0.1, acknowledgement: -0.14,
          answer: -0.2}
        shift_old: {acknowledgement: 0.3, instruction: 0.28, hold: 0.26, completion: -0.05, question: -0.05,
          none: -0.14, problem: -0.26}
        shift_new: {answer: 0.21, problem: 0.12, completion: 0.04, none: 0.04, acknowledgement: -0.16,
          hold: -0.16, instruction: -0.29, question: -0.49}
      robot:
        continuation: {hold: 0.32, none: 0.3, instruction: 0.23, acknowledgement: 0.09, problem: -0.08,
          answer: -0.19, question: -0.32, completion: -0.38}
        shift_old: {question: 0.49, instruction: 0.13, problem: 0.05, answer: 0.04, none: -0.08,
          completion: -0.12, acknowledgement: -0.36, hold: -0.47}
        shift_new: {completion: 0.5, acknowledgement: 0.27, answer: 0.15, hold: 0.15, question: -0.18,
          none: -0.21, instruction: -0.36}

  - name: after_run
    about: Whether the talk moves on depends on how many turns its theme has lasted.
    formula: lastRole(+r) ^ change(+c) ^ run(+n)
    spread: 0.3
    weights:
      person:
        continuation: {1: 0.1, 2: 0.13, 3: -0.04, 4-5: -0.05, 6-9: -0.16}
        shift_old: {0: 0.04, 1: -0.11, 2: -0.24, 6-9: 0.28, over9: 0.04}
        shift_new: {2: 0.11, 4-5: 0.07, 6-9: -0.12, over9: -0.03}
      operator:
        continuation: {0: 0.06, 1: 0.18, 2: 0.16, 3: 0.05, 6-9: 0.06, over9: -0.31}
        shift_old: {0: 0.48, 1: 0.29, 2: -0.29, 3: -0.11, 4-5: -0.14, 6-9: -0.03}
        shift_new: {0: -0.55, 1: -0.47, 2: 0.13, 3: 0.06, 4-5: 0.14, over9: 0.32}
      robot:
        continuation: {0: -0.15, 1: -0.44, 2: 0.04, 3: 0.21, 4-5: 0.05, 6-9: 0.14}
        shift_old: {0: 0.49, 2: -0.37, 3: -0.3}
        shift_new: {0: -0.34, 1: 0.44, 2: 0.33, 3: 0.09, 4-5: -0.04, 6-9: -0.16}
      station:
        continuation: {0: 0.04, 1: -0.14, 2: -0.09, 3: 0.14, 4-5: 0.11, 6-9: -0.04, over9: -0.03}
        shift_old: {0: -0.12, 1: 0.09, 2: 0.16, 3: -0.33, 4-5: 0.07, 6-9: 0.15}
        shift_new: {0: 0.08, 1: 0.06, 2: -0.07, 3: 0.19, 4-5: -0.18, 6-9: -0.12, over9: 0.05}

  - name: orders_waiting
    about: Other orders that are still open can draw the talk back.
    formula: team(With_robot) ^ lastRole(+r) ^ change(+c) ^ openOrders(+n)
    spread: 0.4
    weights:
      operator:
        continuation: {0: 0.37, 2: -0.07, over2: 0.09}
        shift_old: {0: -0.17, 1: 0.41, 2: 0.09}
        shift_new: {0: -0.2, 1: -0.38, over2: -0.1}
      robot:
        continuation: {0: 0.31, 1: -0.16, 2: -0.11, over2: -0.32}
        shift_old: {0: -0.54, 1: 0.39, 2: -0.06, over2: -0.11}
        shift_new: {0: 0.22, 1: -0.23, 2: 0.17, over2: 0.42}

  - name: after_pause
    about: A pause changes how likely the talk is to move on.
    formula: paused ^ lastRole(+r) ^ change(+c)
    spread: 0.4
    weights:
      person: {continuation: -0.54, shift_old: 0.1, shift_new: 0.44}
      operator: {continuation: 0.07, shift_old: -0.63, shift_new: 0.56}
      robot: {continuation: -0.26, shift_old: -0.15, shift_new: 0.4}
      station: {continuation: -0.07, shift_old: -0.16, shift_new: 0.23}

  - name: after_act_and_pause
    about: What a pause means depends on the kind of turn that came before it.
    formula: paused ^ team(+t) ^ change(+c) ^ lastAct(+a)
    spread: 0.35
    weights:
      people:
        continuation: {question: 0.19, none: 0.13, completion: 0.11, instruction: -0.04, problem: -0.14,
          answer: -0.35, acknowledgement: -0.37}
        shift_old: {acknowledgement: 0.17, answer: 0.16, problem: 0.04, question: -0.09, hold: -0.17,
          none: -0.19}
        shift_new: {acknowledgement: 0.2, answer: 0.19, hold: 0.16, problem: 0.11, none: 0.06,
          instruction: 0.04, completion: -0.09, question: -0.11}
      with_robot:
        continuation: {acknowledgement: 0.26, instruction: 0.23, completion: 0.22, hold: 0.21,
          answer: -0.11, problem: -0.23, question: -0.23, none: -0.49}
        shift_old: {none: 0.3, answer: 0.18, problem: 0.13, question: 0.06, completion: -0.2,
          hold: -0.21, acknowledgement: -0.24, instruction: -0.61}
        shift_new: {instruction: 0.38, none: 0.19, question: 0.18, problem: 0.1, answer: -0.07}
      net:
        continuation: {none: 0.04, acknowledgement: -0.07}
        shift_old: {acknowledgement: 0.1, question: -0.04, none: -0.18}
        shift_new: {none: 0.14, question: 0.06, acknowledgement: -0.03}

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
        continuation: {0: 0.49, 1-2: 0.22, 3-5: 0.07, 6-10: -0.11, 11-20: -0.09, 21-40: -0.28,
          41-90: -0.21}
        shift_old: {0: -0.46, 1-2: -0.06, 6-10: 0.21, 11-20: 0.09, 21-40: 0.17, 41-90: 0.16}
        shift_new: {1-2: -0.17, 3-5: -0.05, 6-10: -0.1, 21-40: 0.11, 41-90: 0.05}
      robot:
        continuation: {0: -0.12, 3-5: 0.09, 6-10: -0.05, 11-20: -0.11, 21-40: 0.19, 41-90: 0.06,
          over90: -0.09}
        shift_old: {0: 0.48, 1-2: -0.06, 3-5: -0.36, 6-10: -0.13, 21-40: -0.04, 41-90: 0.06}
        shift_new: {0: -0.36, 1-2: 0.04, 3-5: 0.27, 6-10: 0.18, 11-20: 0.13, 21-40: -0.15, 41-90: -0.12,
          over90: 0.09}
      station:
        continuation: {0: -0.19, 1-2: 0.04}
        shift_old: {0: 0.16, 1-2: -0.04}
        shift_new: {0: 0.03, 21-40: 0.03}

  - name: next_speaker
    about: What comes next depends on who has started to speak.
    formula: nextSpeaker(+w) ^ lastRole(+r) ^ change(+c)
    spread: 0.5
    weights:
      same:
        person: {continuation: -0.37, shift_old: 0.08, shift_new: 0.3}
        operator: {continuation: 0.06, shift_old: -0.97, shift_new: 0.9}
        robot: {continuation: 0.68, shift_old: 0.92, shift_new: -1.59}
        station: {continuation: -0.3, shift_old: 0.17, shift_new: 0.14}
      previous:
        person: {continuation: 0.21, shift_old: -0.16, shift_new: -0.05}
        operator: {continuation: 0.58, shift_old: 0.1, shift_new: -0.68}
        robot: {continuation: -0.29, shift_old: -0.64, shift_new: 0.93}
        station: {continuation: 0.55, shift_old: -0.15, shift_new: -0.4}
      another:
        person: {shift_old: -0.06, shift_new: 0.04}
        robot: {continuation: -0.15, shift_new: 0.17}
        station: {shift_old: 0.11, shift_new: -0.11}

  - name: speaker_goes_on
    about: The same speaker is going on, and the kind of turn they just made hints at why.
    formula: nextSpeaker(Same) ^ lastRole(+r) ^ change(+c) ^ lastAct(+a)
    spread: 0.5
    weights:
      person:
        continuation: {none: 0.19, acknowledgement: 0.11, problem: 0.1, hold: 0.05, instruction: -0.1,
          completion: -0.17, question: -0.32}
        shift_old: {acknowledgement: -0.11, problem: -0.11, completion: -0.19, none: -0.23}
        shift_new: {completion: 0.36, question: 0.3, instruction: 0.1, none: 0.04}
      operator:
        continuation: {instruction: 0.49, question: 0.21, problem: 0.19, hold: 0.04, acknowledgement: -0.16,
          answer: -0.26, none: -0.63}
        shift_old: {acknowledgement: 0.15, answer: 0.08, question: -0.09, none: -0.16, instruction: -1.2}
        shift_new: {none: 0.79, instruction: 0.71, answer: 0.18, hold: -0.04, question: -0.13,
          problem: -0.19}
      robot:
        continuation: {acknowledgement: 0.74, completion: 0.74, hold: 0.26, answer: 0.05, instruction: -0.05,
          problem: -0.11, none: -0.25, question: -0.7}
        shift_old: {none: 0.64, question: 0.6, acknowledgement: 0.27, completion: 0.05, problem: -0.1,
          answer: -0.13, instruction: -0.17, hold: -0.24}
        shift_new: {instruction: 0.22, problem: 0.21, question: 0.1, answer: 0.08, none: -0.39,
          completion: -0.78, acknowledgement: -1.01}
      station:
        continuation: {acknowledgement: 0.12, go_ahead: 0.1, answer: -0.03, none: -0.05, completion: -0.18,
          hold: -0.25, question: -0.44}
        shift_old: {hold: 0.35, completion: 0.26, answer: 0.24, question: 0.22, instruction: 0.13,
          go_ahead: -0.05, none: -0.15, problem: -0.28}
        shift_new: {problem: 0.26, question: 0.22, none: 0.2, go_ahead: -0.04, completion: -0.08,
          hold: -0.1, instruction: -0.12, acknowledgement: -0.13, answer: -0.21}

  - name: speaker_replies
    about: Someone else has started to speak, and the kind of turn before hints at why.
    formula: nextSpeaker(w) ^ w != Same ^ lastRole(+r) ^ change(+c) ^ lastAct(+a)
    spread: 0.5
    weights:
      person:
        continuation: {answer: 0.19, question: 0.18, problem: 0.17, hold: 0.07, none: 0.04, acknowledgement: -0.14,
          instruction: -0.16}
        shift_old: {completion: 0.15, acknowledgement: -0.04, question: -0.05, none: -0.06, hold: -0.16,
          problem: -0.2, answer: -0.28}
        shift_new: {acknowledgement: 0.18, instruction: 0.17, answer: 0.09, hold: 0.09, question: -0.13,
          completion: -0.17}
      operator:
        continuation: {acknowledgement: 0.55, answer: 0.31, hold: 0.06, problem: 0.06, none: -0.29,
          instruction: -0.31}
        shift_old: {instruction: 0.46, none: 0.43, problem: -0.05, hold: -0.06, answer: -0.17,
          acknowledgement: -0.19}
        shift_new: {answer: -0.14, none: -0.14, instruction: -0.15, acknowledgement: -0.37}
      robot:
        continuation: {question: 0.59, completion: 0.28, instruction: 0.27, problem: 0.22, answer: -0.11,
          none: -0.29, acknowledgement: -0.67, hold: -0.72}
        shift_old: {answer: 0.19, acknowledgement: -0.23, completion: -0.24, none: -0.35}
        shift_new: {acknowledgement: 0.9, hold: 0.74, none: 0.64, completion: -0.04, answer: -0.09,
          problem: -0.19, instruction: -0.27, question: -0.58}
      station:
        continuation: {answer: 0.26, none: 0.22, question: 0.21, instruction: 0.2, hold: 0.11,
          call: 0.06, completion: -0.05, acknowledgement: -0.14, problem: -0.21}
        shift_old: {acknowledgement: 0.26, hold: 0.05, call: -0.03, problem: -0.03, completion: -0.05,
          instruction: -0.05, none: -0.1, question: -0.13, answer: -0.31}
        shift_new: {problem: 0.24, completion: 0.1, answer: 0.05, question: -0.08, none: -0.12,
          acknowledgement: -0.13, hold: -0.15, instruction: -0.15}

  - name: robot_then_pause
    about: The robot's first word shows whether a pause means that it is busy or done.
    formula: paused ^ lastRole(Robot) ^ change(+c) ^ opensWith(+w)
    commonest: 15
    spread: 0.3
    weights:
      continuation: {moving: 0.45, executing: 0.34, turning: 0.29, calibrating: 0.25, done: 0.19,
        hmm: 0.18, 'yes': 0.14, ok: 0.07, how: -0.04, calibration: -0.06, sent: -0.18, you: -0.23,
        i'm: -0.24, i: -0.46}
      shift_old: {i: 0.31, sent: 0.16, you: 0.13, i'm: 0.06, how: 0.04, ok: -0.06, 'yes': -0.06,
        done: -0.07, turning: -0.09, processing: -0.14, moving: -0.15, executing: -0.19}
      shift_new: {i'm: 0.18, i: 0.15, processing: 0.12, you: 0.1, calibration: 0.06, 'yes': -0.07,
        done: -0.13, executing: -0.15, hmm: -0.17, turning: -0.2, calibrating: -0.25, moving: -0.3}

  - name: final_mark
    about: The last turn's punctuation shows whether it asked, finished or broke off.
    formula: team(+t) ^ change(+c) ^ lastMark(+m)
    spread: 0.33
    weights:
      people:
        continuation: {stop: 0.24, query: 0.38, cry: 0.23, dash: -0.28, comma: -0.41}
        shift_old: {stop: -0.21, query: -0.14, cry: -0.06, dash: 0.1, comma: 0.3}
        shift_new: {stop: -0.03, query: -0.25, cry: -0.17, dash: 0.18, comma: 0.11}
      with_robot:
        continuation: {stop: 0.1, query: 0.72, cry: 0.83}
        shift_old: {stop: 0.44, query: -0.14, cry: -0.48}
        shift_new: {stop: -0.54, query: -0.57, cry: -0.36}
      net:
        continuation: {query: 0.3, dash: -0.04, comma: 0.05}
        shift_old: {query: -0.29}
        shift_new: {stop: 0.04}

  - name: opening_word
    about: The first word of the last turn, such as "now" or "but", hints at where the talk is
      going.
    formula: team(+t) ^ change(+c) ^ opensWith(+w)
    commonest: 40
    spread: 0.18
    weights:
      people:
        continuation: {i'll: 0.16, what: 0.1, and: 0.08, 'no': 0.08, there's: 0.08, turn: 0.07,
          can: 0.06, that's: -0.03, robot: -0.04, is: -0.05, then: -0.05, it's: -0.06, the: -0.06,
          how: -0.09, 'yes': -0.12, i: -0.14, okay: -0.15}
        shift_old: {'yes': 0.12, it's: 0.09, i: 0.07, the: 0.07, do: 0.05, how: 0.05, go: 0.04,
          i'll: -0.04, 'no': -0.04, turn: -0.04, there's: -0.06, what: -0.1, that's: -0.12, and: -0.15}
        shift_new: {okay: 0.16, that's: 0.16, and: 0.07, i: 0.07, is: 0.05, how: 0.04, robot: 0.04,
          then: 0.03, it's: -0.03, can: -0.04, 'no': -0.04, do: -0.05, i'll: -0.13}
      with_robot:
        continuation: {ok: 0.24, how: 0.22, processing: 0.19, can: 0.18, go: 0.16, turn: 0.14,
          i'll: 0.12, calibrating: 0.11, send: 0.11, face: 0.09, 'yes': 0.07, move: 0.05, the: 0.05,
          please: 0.04, is: -0.06, take: -0.08, turning: -0.08, what: -0.08, do: -0.1, stop: -0.11,
          there's: -0.12, 'no': -0.14, i: -0.15, calibration: -0.17, robot: -0.24, done: -0.29,
          sent: -0.4, you: -0.43}
        shift_old: {you: 0.29, done: 0.24, turn: 0.19, move: 0.17, sent: 0.17, take: 0.17, and: 0.13,
          i: 0.1, is: 0.09, do: 0.04, robot: 0.04, what: 0.04, go: 0.03, ok: -0.03, please: -0.03,
          how: -0.04, okay: -0.05, executing: -0.06, i'll: -0.07, can: -0.08, moving: -0.08, processing: -0.09,
          turning: -0.09, 'yes': -0.09, stop: -0.12, send: -0.17}
        shift_new: {sent: 0.23, stop: 0.22, robot: 0.2, calibration: 0.19, turning: 0.16, 'no': 0.15,
          you: 0.14, there's: 0.13, executing: 0.08, moving: 0.07, do: 0.06, done: 0.05, i: 0.05,
          send: 0.05, hmm: 0.04, what: 0.04, i'll: -0.05, rotate: -0.05, then: -0.05, the: -0.08,
          take: -0.09, calibrating: -0.1, can: -0.1, processing: -0.1, face: -0.11, and: -0.13,
          how: -0.18, go: -0.19, ok: -0.21, move: -0.22, turn: -0.33}
      net:
        continuation: {can: 0.04, i'll: 0.04, please: 0.04, 'yes': -0.03, i: -0.04, then: -0.05}
        shift_old: {you: 0.06, that's: 0.04, what: 0.03, i'm: -0.05, okay: -0.05}
        shift_new: {okay: 0.07, i'm: 0.05, i'll: -0.03}

  - name: closing_word
    about: The final word of the last turn hints at whether its theme is finished.
    formula: team(+t) ^ change(+c) ^ endsWith(+w)
    commonest: 40
    spread: 0.18
    weights:
      people:
        continuation: {me: 0.12, it: 0.06, feet: 0.04, complete: -0.03, left: -0.03, photo: -0.04,
          right: -0.06, please: -0.08, done: -0.09, okay: -0.11, here: -0.13, 'yes': -0.13, that: -0.15}
        shift_old: {right: 0.11, that: 0.11, here: 0.09, okay: 0.08, 'yes': 0.06, done: 0.04,
          roger: 0.04, it: -0.03, ready: -0.05, me: -0.07, you: -0.07, go: -0.08, there: -0.1}
        shift_new: {please: 0.08, there: 0.08, 'yes': 0.07, go: 0.06, ahead: 0.05, done: 0.05,
          you: 0.05, here: 0.04, that: 0.04, meters: 0.03, ready: 0.03, feet: -0.03, it: -0.03,
          me: -0.05, right: -0.06, roger: -0.06}
      with_robot:
        continuation: {it: 0.25, ok: 0.21, processing: 0.19, calibrating: 0.11, degrees: 0.1,
          left: 0.1, turning: 0.1, ahead: 0.09, feet: 0.09, right: 0.09, forward: 0.08, meters: 0.07,
          doorway: 0.06, north: 0.06, east: 0.05, image: 0.04, okay: 0.03, there: -0.04, 'yes': -0.04,
          foot: -0.05, that: -0.05, go: -0.06, picture: -0.07, photo: -0.09, sent: -0.09, complete: -0.12,
          you: -0.18, stop: -0.25, ready: -0.36, done: -0.43}
        shift_old: {done: 0.31, picture: 0.25, photo: 0.16, degrees: 0.1, feet: 0.08, image: 0.08,
          south: 0.08, room: 0.07, foot: 0.06, go: 0.04, that: 0.04, sent: 0.03, ahead: -0.03,
          ok: -0.03, complete: -0.04, north: -0.04, stop: -0.04, there: -0.05, executing: -0.06,
          it: -0.06, moving: -0.06, 'yes': -0.07, processing: -0.09, ready: -0.09, turning: -0.09,
          right: -0.1}
        shift_new: {ready: 0.45, stop: 0.29, you: 0.2, complete: 0.15, done: 0.12, 'yes': 0.11,
          there: 0.09, executing: 0.08, moving: 0.06, sent: 0.06, ahead: -0.06, doorway: -0.06,
          meters: -0.06, room: -0.06, photo: -0.07, south: -0.08, calibrating: -0.1, forward: -0.1,
          processing: -0.1, image: -0.12, left: -0.12, feet: -0.17, ok: -0.18, picture: -0.18,
          it: -0.19, degrees: -0.2}
      net:
        continuation: {here: 0.03, 'yes': 0.03, you: -0.05, roger: -0.06, verstanden: -0.1}
        shift_old: {verstanden: 0.1, that: 0.06, there: 0.06, you: 0.04, okay: -0.06, 'yes': -0.07}
        shift_new: {okay: 0.07, roger: 0.03, 'yes': 0.03, that: -0.03, there: -0.06}

  - name: wording
    about: The words of the last turn hint at whether its theme is finished.
    formula: team(With_robot) ^ change(+c) ^ says(+w)
    commonest: 100
    spread: 0.25
    weights:
      continuation: {up: 0.65, ok: 0.6, processing: 0.5, 'on': 0.3, one: 0.25, will: 0.25, and: 0.24,
        move: 0.23, of: 0.23, which: 0.22, ahead: 0.2, turning: 0.19, more: 0.17, forward: 0.16,
        'yes': 0.16, degrees: 0.15, doorway: 0.15, rotate: 0.15, moving: 0.14, should: 0.14, to: 0.14,
        turn: 0.14, north: 0.13, as: 0.12, room: 0.12, back: 0.11, send: 0.11, me: 0.1, thirty: 0.1,
        uh: 0.1, east: 0.09, front: 0.09, south: 0.09, ten: 0.09, five: 0.08, image: 0.08, stop: 0.08,
        the: 0.08, then: 0.08, i: 0.06, into: 0.06, twenty: 0.06, west: 0.06, in: 0.05, go: 0.04,
        i'm: 0.04, is: 0.04, picture: 0.04, hundred: 0.03, not: -0.03, that: -0.03, two: -0.03,
        executing: -0.04, if: -0.04, ninety: -0.04, repeat: -0.04, take: -0.04, three: -0.04,
        5: -0.06, four: -0.06, what: -0.07, you: -0.07, okay: -0.08, forty: -0.1, how: -0.11,
        there: -0.11, face: -0.13, think: -0.13, are: -0.14, far: -0.14, feet: -0.14, foot: -0.14,
        for: -0.14, do: -0.15, your: -0.16, or: -0.18, see: -0.18, door: -0.19, complete: -0.23,
        calibration: -0.33, can: -0.33, sent: -0.35, robot: -0.37, another: -0.41, done: -0.43,
        ready: -0.68}
      shift_old: {send: 0.42, will: 0.39, done: 0.37, feet: 0.29, photo: 0.28, take: 0.27, can: 0.25,
        degrees: 0.23, ninety: 0.23, three: 0.23, five: 0.21, straight: 0.21, foot: 0.2, left: 0.17,
        through: 0.17, picture: 0.16, image: 0.15, okay: 0.14, try: 0.14, are: 0.13, around: 0.12,
        forty: 0.12, go: 0.12, room: 0.12, a: 0.11, and: 0.11, door: 0.11, four: 0.11, another: 0.1,
        back: 0.1, how: 0.1, sent: 0.1, think: 0.1, twenty: 0.09, south: 0.08, then: 0.08, is: 0.07,
        robot: 0.07, which: 0.07, one: 0.06, or: 0.06, '90': 0.05, rotate: 0.05, do: 0.04, east: 0.04,
        ten: 0.03, calibration: -0.03, move: -0.03, west: -0.03, for: -0.04, see: -0.04, to: -0.04,
        what: -0.04, face: -0.05, thirty: -0.05, 5: -0.06, object: -0.06, stop: -0.06, sure: -0.06,
        complete: -0.07, more: -0.07, that: -0.08, i: -0.09, if: -0.09, of: -0.09, turn: -0.09,
        two: -0.09, ok: -0.1, there: -0.1, ahead: -0.11, executing: -0.11, i'm: -0.11, not: -0.11,
        please: -0.11, you: -0.11, 'on': -0.13, uh: -0.13, it: -0.14, an: -0.16, turning: -0.17,
        ready: -0.18, 'yes': -0.19, me: -0.3, processing: -0.3, up: -0.38}
      shift_new: {ready: 0.86, calibration: 0.36, another: 0.31, complete: 0.3, robot: 0.3, sent: 0.24,
        see: 0.22, there: 0.21, me: 0.2, an: 0.19, face: 0.18, for: 0.18, you: 0.18, your: 0.17,
        executing: 0.16, not: 0.15, it: 0.14, two: 0.13, far: 0.12, if: 0.12, or: 0.12, 5: 0.11,
        do: 0.11, that: 0.11, what: 0.11, please: 0.09, sure: 0.09, can: 0.08, door: 0.08, i'm: 0.07,
        object: 0.07, done: 0.06, i: 0.03, repeat: 0.03, think: 0.03, uh: 0.03, '90': -0.03, hundred: -0.04,
        turn: -0.04, foot: -0.05, four: -0.05, into: -0.05, right: -0.05, thirty: -0.05, okay: -0.06,
        in: -0.07, front: -0.08, ahead: -0.1, more: -0.1, north: -0.1, the: -0.1, to: -0.1, a: -0.11,
        as: -0.11, is: -0.11, doorway: -0.13, east: -0.13, moving: -0.13, ten: -0.13, try: -0.13,
        around: -0.14, forward: -0.14, of: -0.14, feet: -0.15, left: -0.15, should: -0.15, twenty: -0.15,
        go: -0.16, then: -0.16, through: -0.16, south: -0.17, 'on': -0.18, straight: -0.18, ninety: -0.19,
        picture: -0.19, three: -0.19, back: -0.2, move: -0.2, processing: -0.2, rotate: -0.2,
        image: -0.23, take: -0.23, room: -0.24, up: -0.27, which: -0.28, five: -0.29, photo: -0.29,
        one: -0.31, and: -0.35, degrees: -0.37, ok: -0.5, send: -0.53, will: -0.64}

  - name: heard_change_with_robot
    about: The last change of theme may have been misjudged, which this allows for.
    formula: setting(With_robot) ^ lastRole(+r) ^ change(+c) ^ lastChange(+d)
    spread: 0.5
    weights:
      operator:
        continuation: {continuation: -0.08, shift_old: 0.18, shift_new: 0.2}
        shift_old: {continuation: 0.43, shift_old: 0.14}
        shift_new: {continuation: -0.35, shift_old: -0.32, shift_new: -0.17}
      robot:
        continuation: {continuation: -0.31, shift_old: -0.38, shift_new: 0.36}
        shift_old: {continuation: 0.2, shift_old: 0.21, shift_new: -0.91}
        shift_new: {continuation: 0.11, shift_old: 0.17, shift_new: 0.55}

  - name: heard_wording
    about: The words of the last turn make up for mistakes about its kind.
    formula: setting(With_robot) ^ change(+c) ^ says(+w)
    commonest: 60
    spread: 0.25
    weights:
      continuation: {will: 0.33, processing: 0.27, and: 0.22, ok: 0.22, moving: 0.19, then: 0.19,
        turning: 0.18, 'on': 0.17, i: 0.16, of: 0.16, i'm: 0.13, executing: 0.11, sure: 0.11,
        done: 0.1, five: 0.1, sent: 0.09, degrees: 0.06, doorway: 0.06, stop: 0.06, three: 0.05,
        to: 0.05, take: 0.04, can: 0.03, in: -0.03, east: -0.04, see: -0.04, move: -0.05, turn: -0.05,
        a: -0.06, feet: -0.06, ninety: -0.06, what: -0.06, forty: -0.08, go: -0.08, left: -0.09,
        right: -0.09, through: -0.09, your: -0.09, far: -0.1, repeat: -0.1, do: -0.11, forward: -0.11,
        me: -0.11, the: -0.12, picture: -0.13, send: -0.14, face: -0.15, should: -0.16, you: -0.17}
      shift_old: {in: 0.39, do: 0.23, ninety: 0.19, through: 0.15, see: 0.13, send: 0.13, east: 0.12,
        how: 0.12, forward: 0.11, me: 0.11, three: 0.11, go: 0.09, north: 0.09, forty: 0.08, south: 0.08,
        what: 0.08, image: 0.07, room: 0.07, you: 0.07, picture: 0.06, doorway: 0.05, i'm: 0.05,
        left: 0.05, your: 0.05, far: 0.04, five: 0.04, photo: 0.04, degrees: -0.04, the: -0.04,
        to: -0.04, of: -0.05, 'on': -0.07, a: -0.08, executing: -0.08, take: -0.08, that: -0.09,
        turn: -0.09, two: -0.09, sent: -0.1, done: -0.11, sure: -0.12, not: -0.16, ok: -0.18,
        repeat: -0.18, then: -0.2, turning: -0.2, moving: -0.25, processing: -0.27, and: -0.28,
        will: -0.42, stop: -0.69}
      shift_new: {stop: 0.63, repeat: 0.28, should: 0.16, the: 0.16, a: 0.13, face: 0.13, not: 0.13,
        turn: 0.13, two: 0.12, right: 0.1, you: 0.1, that: 0.09, will: 0.09, picture: 0.08, feet: 0.07,
        and: 0.06, far: 0.05, left: 0.05, move: 0.05, moving: 0.05, take: 0.04, your: 0.04, can: -0.04,
        ok: -0.04, room: -0.05, photo: -0.06, south: -0.06, image: -0.07, north: -0.07, through: -0.07,
        east: -0.08, 'on': -0.1, see: -0.1, doorway: -0.11, how: -0.11, of: -0.11, do: -0.13,
        i: -0.14, ninety: -0.14, five: -0.15, three: -0.16, i'm: -0.18, in: -0.36}

  - name: after_call
    about: A call to another station usually changes the theme, and talk within a contact keeps
      it.
    formula: contact(+k) ^ change(+c)
    spread: 0.3
    weights:
      talking: {continuation: 0.26, shift_old: -0.14, shift_new: -0.12}
      called: {continuation: -0.25, shift_old: 0.18, shift_new: 0.07}
      called_again: {shift_old: -0.03, shift_new: 0.06}

  - name: thread_resumes
    about: Two stations take up what they last spoke of.
    formula: contact(+k) ^ thread(f,+a) ^ themeIn(Next,f)
    spread: 0.3
    weights:
      talking: {1: 0.35, 2: 0.37, 3: 0.19, 4: 0.14, 5-6: -0.15, 7-10: -0.17, 11-20: -0.2}
      called: {1: 0.42, 2: -0.13, 3: 0.36, 4: 0.5, 5-6: 0.13, 7-10: -0.18, 11-20: -0.17, over20: -0.05}
      called_again: {1: -0.08, 2: 0.12, 3: 0.32, 4: 0.25, 5-6: 0.09, 7-10: -0.11, 11-20: 0.04,
        over20: -0.1}

  - name: thread_keeps_to_its_own
    about: Two stations keep to the themes that they have often had.
    formula: contact(+k) ^ threadCount(f,+n) ^ themeIn(Next,f)
    spread: 0.3
    weights:
      talking: {0: -0.96, 2: 0.05, 3: 0.04, 4-5: 0.14, 6-9: 0.38, over9: -0.05}
      called: {0: -0.81, 1: -0.16, 2: 0.13, 3: 0.09, 4-5: 0.06, 6-9: 0.54, over9: 0.22}
      called_again: {0: -0.48, 4-5: 0.18, 6-9: 0.06, over9: 0.27}

  - name: answer_owed
    about: A station answers what it was asked, though others spoke between.
    formula: contact(+k) ^ answerOwed(f) ^ themeIn(Next,f)
    spread: 0.5
    weights: {talking: 0.51, called: 0.16, called_again: 0.22}

  - name: order_open
    about: A station reads its order back, and later reports on it.
    formula: contact(+k) ^ floor(+s) ^ orderOpen(f) ^ themeIn(Next,f)
    spread: 0.3
    weights:
      talking: {hub: 0.2, outstation: 0.06}
      called: {hub: 0.23, outstation: 0.42}
      called_again: {hub: -0.05, outstation: 0.36}

  - name: standing_business
    about: Some subjects, such as pictures, come up all the time.
    formula: contact(+k) ^ earlier(f) ^ head(f,+w) ^ themeIn(Next,f)
    commonest: 10
    spread: 0.5
    weights:
      talking: {send: 0.99, bild: 0.95, barrel: 0.54, fass: 0.43, rauchentwicklung: 0.36, smoke: 0.31,
        search: 0.17, location: 0.12, personen: 0.1, explore: -0.11}
      called: {send: 0.58, bild: 0.45, smoke: 0.41, rauchentwicklung: 0.39, barrel: 0.35, location: 0.35,
        fass: 0.33, explore: 0.31, search: -0.1, personen: -0.16}
      called_again: {send: 0.58, bild: 0.44, barrel: 0.33, fass: 0.26, search: 0.09, smoke: -0.04,
        location: -0.11}

  - name: to_all
    about: A turn to all stations is followed differently from a turn to one.
    formula: toAll ^ contact(+k) ^ change(+c)
    spread: 0.3
    weights:
      talking: {continuation: -0.28, shift_old: -0.03, shift_new: 0.31}
      called: {continuation: -0.13, shift_old: -0.16, shift_new: 0.29}

  - name: after_act_on_net
    about: What follows a turn depends on its kind, and on whether the busiest station made it.
    formula: contact(Talking) ^ floor(+s) ^ lastAct(+a) ^ change(+c)
    spread: 0.2
    weights:
      hub:
        acknowledgement: {continuation: 0.09, shift_old: -0.06}
        answer: {continuation: 0.03, shift_old: -0.07, shift_new: 0.03}
        completion: {continuation: -0.03, shift_old: 0.07, shift_new: -0.04}
        hold: {shift_old: 0.04}
        instruction: {shift_old: 0.1, shift_new: -0.11}
        none: {continuation: -0.22, shift_old: 0.04, shift_new: 0.17}
        question: {continuation: 0.13, shift_new: -0.12}
      outstation:
        acknowledgement: {shift_old: 0.06, shift_new: -0.03}
        answer: {continuation: -0.08, shift_old: 0.08}
        completion: {continuation: -0.06, shift_new: 0.05}
        instruction: {shift_new: 0.05}
        none: {continuation: 0.17, shift_old: -0.15}
        question: {continuation: -0.03, shift_new: 0.04}

  - name: position_after_act
    about: Whether a turn's first theme outlasts its others depends on the kind of turn.
    formula: contact(Talking) ^ lastAct(+a) ^ inLast(f) ^ position(f,+p) ^ themeIn(Next,f)
    spread: 0.2
    weights:
      acknowledgement: {1: 0.08, over2: -0.03}
      answer: {1: 0.33, 2: 0.18, over2: -0.04}
      completion: {1: -0.07}
      hold: {2: -0.04}
      instruction: {1: 0.19, 2: -0.08, over2: -0.05}
      none: {1: -0.17, 2: 0.1}
      problem: {1: 0.13}
      question: {1: 0.22, 2: -0.13}

  - name: several_themes
    about: A turn with several themes is more often continued.
    formula: contact(Talking) ^ lastThemes(+n) ^ change(+c)
    spread: 0.2
    weights:
      1: {continuation: 0.38, shift_old: -0.26, shift_new: -0.12}
      2: {continuation: -0.11, shift_old: 0.11}
      over2: {continuation: -0.15, shift_old: 0.09, shift_new: 0.06}

  - name: heard_call
    about: The themes before a call may have been misjudged, which this allows for.
    formula: setting(Net_heard) ^ contact(+k) ^ change(+c)
    spread: 0.5
    weights:
      talking: {continuation: 0.07, shift_old: 0.52, shift_new: -0.59}
      called: {continuation: -0.16, shift_old: 0.71, shift_new: -0.55}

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
    weights: {1: 1.09, 2: 1.61, 3: 1.8, 4-5: 2.11, 6-9: 2.47, over9: 3.03}

  - name: whose_turn
    about: With a catalogue, the next turn is an order, other talk of a person's, or the robot's.
      This rule and those below are fitted by `thematic train commands`.
    formula: orderState(+s) ^ takes(o,+k) ^ nextOrder(o)
    fixed: true
    weights:
      unanswered: {nothing: 1.88, choice: -0.09, length: 0.44, angle: -0.28, other: -0.08, robot: -0.9}
      given: {nothing: 0.82, choice: -1.2, length: -0.67, angle: -1.57, stop: -1.21, other: -2.29,
        robot: 5.45}
      talk: {nothing: 0.56, choice: -0.92, length: -0.37, angle: -0.94, stop: -0.74, other: -1.59,
        robot: 4.32}
      working: {nothing: 0.87, choice: -1.0, length: -0.38, angle: -1.12, stop: -0.29, other: -1.42,
        robot: 3.04}
      done: {nothing: 1.36, choice: -0.87, length: 0.09, stop: -1.18, other: -0.69, robot: 1.55}
      stuck: {nothing: 1.17, choice: -1.11, length: 0.06, angle: -0.72, stop: -1.06, other: 0.09,
        robot: 1.87}

  - name: robot_goes_on
    about: A robot's last word shows whether it has finished.
    formula: lastRole(Robot) ^ endsWith(+w) ^ nextOrder(Robot)
    fixed: true
    commonest: 30
    weights: {room: 2.12, degrees: 1.75, ok: 1.51, foot: 1.35, right: 1.18, north: 1.17, feet: 1.14,
      image: 1.05, east: 1.04, south: 0.96, west: 0.95, it: 0.84, turning: 0.83, executing: 0.68,
      done: 0.6, moving: 0.59, doorway: 0.5, picture: 0.47, left: 0.32, go: -0.35, forward: -0.36,
      me: -0.39, that: -0.53, calibrating: -0.58, sure: -1.04, sent: -1.39, 'yes': -1.73, time: -3.33,
      complete: -4.08, ready: -6.12}

  - name: command_after_command
    about: A look follows a move, and a move follows a look.
    formula: lastTook(+l) ^ takes(o,+k) ^ nextOrder(o)
    fixed: true
    weights:
      nothing: {nothing: -1.4, choice: 1.69, length: 1.12, angle: 2.03, stop: -1.09, other: 1.15,
        robot: -1.59}
      choice: {nothing: 0.66, choice: 1.13, length: 0.95, angle: -0.57, stop: 0.08, other: 0.92,
        robot: -3.13}
      length: {nothing: -0.12, choice: 1.43, length: 0.51, angle: 1.37, stop: -1.17, other: 0.63,
        robot: -3.41}
      angle: {nothing: 0.31, choice: -0.27, length: 0.67, angle: 1.46, stop: -0.48, other: 0.78,
        robot: -3.32}
      stop: {nothing: 0.75, choice: 1.78, length: 0.55, angle: 1.95, stop: -1.41, other: 0.95,
        robot: -4.71}
      other: {nothing: 0.1, choice: 1.31, length: 0.24, angle: 1.39, stop: -0.39, other: 1.1,
        robot: -2.94}

  - name: command_after_report
    about: The robot's last word also shows what it did, where the order was not understood.
    formula: lastRole(Robot) ^ takes(o,+k) ^ k != Robot ^ endsWith(+w) ^ nextOrder(o)
    fixed: true
    commonest: 12
    weights:
      nothing: {picture: 1.5, executing: 1.21, turning: 0.95, moving: 0.65, done: 0.61, degrees: 0.38,
        that: 0.37, feet: 0.25, ok: 0.25, image: -0.08, right: -0.99, sent: -1.49}
      choice: {sent: 1.52, that: 1.23, feet: 0.76, image: 0.6, done: 0.53, executing: 0.15, right: -0.24,
        ok: -0.27, degrees: -0.64, picture: -0.85, moving: -0.87, turning: -1.72}
      length: {sent: 1.26, degrees: 0.34, that: 0.24, turning: 0.11, feet: -0.2, ok: -0.22, executing: -0.6,
        image: -0.64, right: -0.68, picture: -0.74, moving: -0.98}
      angle: {sent: 0.58, picture: -0.18, right: -0.38, that: -0.45, done: -0.56, executing: -0.56,
        moving: -0.58, ok: -0.67, feet: -0.7, image: -0.7, turning: -0.75, degrees: -0.76}
      stop: {moving: 1.89, turning: 1.73, image: 0.73, picture: -0.12, executing: -0.32, degrees: -0.36,
        done: -0.37, feet: -0.37, that: -0.37, ok: -0.51, sent: -0.52}
      other: {right: 1.1, sent: 0.57, ok: 0.1, picture: -0.16, executing: -0.44, that: -0.46,
        degrees: -0.53, feet: -0.79, done: -0.9, moving: -0.9, image: -0.92, turning: -1.0}

  - name: command_again
    about: A command seldom comes twice in a row, unless it came to nothing.
    formula: orderState(+s) ^ orderRank(o,+n) ^ nextOrder(o)
    fixed: true
    weights:
      unanswered: {0: -0.2, 1: 0.47, 2: 0.93, over2: 0.77}
      given: {0: -1.26, 1: -1.5, 2: -0.62, over2: -0.44}
      talk: {0: -0.94, 1: -0.49, 2: -0.32, over2: -0.67}
      working: {0: -0.71, 1: -0.49, 2: -0.25, over2: -0.48}
      done: {0: -0.8, 1: -0.09, 2: 0.25, over2: 0.06}
      stuck: {0: -0.76, 1: 0.92, 2: -1.47, over2: -0.35}

  - name: usual_command
    about: An operator has favourite commands.
    formula: usually(o,+p) ^ nextOrder(o)
    fixed: true
    weights: {0: -1.56, 1: -0.99, 2: -0.76, 3: -0.66, 4: -0.69, 5: -0.88, 6: -1.08, 7: -1.15,
      over7: -0.65}

  - name: command_habit
    about: What followed the last command before will follow it again.
    formula: followedLast(o,+p) ^ nextOrder(o)
    fixed: true
    weights: {0: -1.09, 1: -1.1, 2: -1.03, 3: -0.94, 4: -0.91, 5: -1.04, 6: -0.88, 7: -0.76, over7: -0.69}

  - name: command_routine
    about: So will what followed the last two.
    formula: followedLastTwo(o,+p) ^ nextOrder(o)
    fixed: true
    weights: {0: -1.23, 1: -1.04, 2: -1.05, 3: -1.08, 4: -0.95, 5: -0.8, 6: -0.8, 7: -0.83, over7: -0.64}
