# An invented ground robot on a shared radio.
team: [anna, ben, {speaker: robot, call_signs: [robot, mule]}]
entities: [{name: winch, aliases: [hoist]}, steam valve, oil valve, trapdoor]
places: [cellar A, cellar B, cellar D, east stairs, west stairs, shaft 13, shaft 30, pump room, camp]
commands:
  - name: drive
    sentences: ["(drive|move|go) {direction} {distance}"]
    slots:
      direction: {choices: {forward: [ahead], back: [reverse]}}
      distance: {unit: m, min: 0.05, max: 60}
  - name: turn
    sentences: ["turn {direction} [{angle}]"]
    slots:
      direction: {choices: [left, right]}
      angle: {unit: deg, min: 1, max: 360, default: 90}
  - {name: go_to, sentences: ["(go|return) to {place}"], slots: {place: {from: places}}}
  - {name: lamp, sentences: ["switch the lamp {state}"], slots: {state: {choices: [on, off]}}}
  - {name: check, sentences: ["check {thing}"], slots: {thing: {from: entities}}}
  - {name: lock, sentences: ["lock {thing}"], slots: {thing: {from: entities}}}
  - {name: open, sentences: ["open {thing}"], slots: {thing: {from: entities}}, confirm: always}
  - {name: close, sentences: ["close {thing}"], slots: {thing: {from: entities}}}
  - {name: picture, sentences: [take a picture]}
