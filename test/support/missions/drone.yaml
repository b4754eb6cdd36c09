# An invented drone.
places: [landing pad, north tower, south tower, roof, gate 1, gate 2]
entities: [{name: payload, aliases: [package, parcel]}, beacon, red crate, blue crate, shelf]
commands:
  - {name: take_off, sentences: ["take off [to {height}]", launch], slots: {height: {unit: m, min: 1, max: 120, default: 5}}}
  - {name: land, sentences: ["land [(at|on) {place}]"], slots: {place: {from: places, optional: true}}, confirm: always}
  - name: climb
    sentences: ["(climb|ascend|go up) [by] {height}"]
    slots: {height: {unit: m, min: 0.5, max: 50, ask: How high?}}
  - name: set_altitude
    sentences: ["(climb|descend) to {altitude}", "set [the] altitude to {altitude}"]
    slots: {altitude: {unit: m, min: 1, max: 120}}
  - name: descend
    sentences: ["(descend|go down) [by] {height}"]
    slots: {height: {unit: m, min: 0.5, max: 50}}
  - name: yaw
    sentences: ["(yaw|turn) {side} {angle}"]
    slots: {side: {choices: [left, right]}, angle: {unit: rad, min: 0, max: 6.3}}
  - name: gimbal
    sentences: ["pan {pan} tilt {tilt}"]
    slots: {pan: {unit: deg, min: -90, max: 90}, tilt: {unit: deg, min: -90, max: 30}}
  - name: hover
    sentences: ["(hover|wait) for {time}"]
    slots: {time: {unit: s, min: 1, max: 600}}
  - name: speed
    sentences: ["set [the] speed to {level}"]
    slots: {level: {unit: percent, min: 0, max: 100}}
  - name: carry
    sentences: ["(carry|bring|move) {thing} from {source} to {target}"]
    slots: {thing: {from: entities}, source: {from: places, optional: true}, target: {from: places}}
  - name: stack
    sentences: ["put {top} on {bottom}"]
    slots: {top: {from: entities}, bottom: {from: entities}}
  - name: burst
    sentences: ["take {n} (picture[s]|photo[s])"]
    slots: {n: {unit: count, min: 1, max: 20, default: 1}}
  - {name: arm, sentences: ["arm [the] motors"]}
  - {name: lock, sentences: ["latch [the] hook"]}
  - {name: spotlight, sentences: ["switch {state} the spotlight"], slots: {state: {choices: [on, off]}}}
  - {name: battery, sentences: ["what is [the] battery level", "how much battery is left"]}
  - {name: home, sentences: ["(go|return|come) home"]}
  - {name: stop, sentences: ["(kill|cut) [the] throttle", belay]}
