# An invented example, after the tunnel accident in section 1.3 of Margaretha (2011).
# config/dialogues/tunnel.jsonl is a dialogue written for it.
format: 1
name: tunnel
about: A lorry has lost its barrels and pallets in a road tunnel, and several cars have crashed.

always_listen_for: [mayday, evacuate, stop]

entities:
  - {name: gas valve, aliases: [shutoff, shutoff valve]}
  - {name: gas level, aliases: [gas reading, methane]}
  - {name: pressure gauge, aliases: [gauge, manometer]}
  - {name: fan panel, aliases: [fan controls]}
  - {name: smoke, aliases: [fumes, haze]}
  - {name: red car, aliases: [hatchback]}
  - {name: silver car, aliases: [estate car]}
  - {name: white van, aliases: [van]}
  - {name: victim, aliases: [casualty, trapped person]}
  - {name: lorry, aliases: [truck]}
  - {name: cab, aliases: [lorry cab]}
  - {name: barrels, aliases: [barrel, drums, drum]}
  - {name: hazard label, aliases: [placard, warning label]}
  - {name: pallets, aliases: [pallet]}
  - {name: spill, aliases: [puddle, leak]}
  - {name: drain, aliases: [gully]}
  - {name: escape door, aliases: [emergency exit, fire door]}
  - {name: rescue team, aliases: [crew, firefighters]}
  - {name: thermal camera, aliases: [infrared]}
  - {name: battery, aliases: [charge]}

# A neighbour is a neighbour both ways, so each pair is listed once.
places:
  - name: east portal
    aliases: [east entrance]
    next_to: [bay one]
    entities: [gas valve, pressure gauge, fan panel]
  - name: bay one
    aliases: [first bay]
    next_to: [bay two]
    entities: [red car, silver car, smoke]
  - name: bay two
    aliases: [second bay]
    next_to: [cross passage, bay three]
    entities: [white van, pallets]
  - name: cross passage
    aliases: [side passage]
    entities: [escape door]
  - name: bay three
    aliases: [third bay]
    next_to: [west portal]
    entities: [lorry, cab, barrels, hazard label, spill, drain]
  - name: west portal
    aliases: [west entrance]

# In checklist order. A step is a task too, and takes its task's place unless it names one.
tasks:
  - name: isolate gas
    aliases: [shut off gas]
    at: east portal
    say: Isolate the gas main.
    steps:
      - name: find valve
        aliases: [locate valve]
        entities: [gas valve]
        say: Find the gas valve, a yellow wheel on the north wall.
      - name: close valve
        aliases: [shut valve]
        entities: [gas valve]
        say: Turn the wheel clockwise until it stops.
      - name: read gauge
        aliases: [check pressure]
        entities: [pressure gauge]
        say: Read the pressure gauge beside the valve.
      - name: measure gas
        aliases: [sample air]
        entities: [gas level]
        say: Measure the gas level at road height.

  - name: clear smoke
    aliases: [ventilate tunnel]
    at: east portal
    say: Clear the smoke from the tunnel.
    steps:
      - name: open panel
        entities: [fan panel]
        say: Open the fan panel.
      - name: start fans
        aliases: [switch on fans]
        entities: [fan panel]
        say: Press the green button to start the fans.
      - name: check visibility
        at: bay one
        entities: [smoke]
        say: Check how far you can see.

  - name: search vehicles
    aliases: [search cars]
    at: bay one
    entities: [victim]
    say: Search every vehicle for people.
    steps:
      - name: search red car
        aliases: [check red car]
        entities: [red car]
        say: Look into the red car, front and back.
      - name: search silver car
        aliases: [check silver car]
        entities: [silver car]
        say: Look into the silver car, front and back.
      - name: search van
        aliases: [check van]
        at: bay two
        entities: [white van]
        say: Search the white van and its load space.
      - name: search cab
        aliases: [check cab]
        at: bay three
        entities: [cab, lorry]
        say: Raise the camera and search the lorry's cab.

  - name: assess victim
    aliases: [triage, assess casualty]
    entities: [victim]
    say: Assess each victim that you find.
    steps:
      - name: check breathing
        entities: [victim, thermal camera]
        say: Watch the chest and count the breaths.
      - name: test response
        aliases: [talk to victim]
        entities: [victim]
        say: Speak to the victim and listen for an answer.
      - name: mark position
        aliases: [drop beacon]
        entities: [victim]
        say: Drop a beacon beside the victim.

  - name: secure load
    aliases: [contain spill]
    at: bay three
    entities: [lorry]
    say: Make the lorry's load safe.
    steps:
      - name: count barrels
        aliases: [count drums]
        entities: [barrels]
        say: Count the barrels on the road.
      - name: read label
        aliases: [read placard]
        entities: [hazard label, barrels]
        say: Read the number on a barrel's hazard label.
      - name: trace spill
        aliases: [find leak]
        entities: [spill, barrels]
        say: Follow the spill from its source to its edge.
      - name: cover drain
        aliases: [seal drain]
        entities: [drain]
        say: Lay the mat over the drain.

  - name: open route
    aliases: [clear route]
    at: bay two
    say: Open a way in for the rescue team.
    steps:
      - name: move pallets
        aliases: [clear pallets, push pallets]
        entities: [pallets]
        say: Push the pallets against the south wall.
      - name: open escape door
        at: cross passage
        entities: [escape door]
        say: Press the bar and open the escape door.
      - name: guide team
        aliases: [lead team in]
        at: cross passage
        entities: [rescue team]
        say: Lead the rescue team to the victims.

# What the robot can do. `stop` and `cancel` need no entry.
commands:
  - name: drive
    sentences: ["(drive|move|go) {direction} {distance}"]
    slots:
      direction: {choices: {forward: [ahead], back: [backward, reverse]}}
      distance: {unit: m, min: 0.05, max: 300}
  - name: turn
    sentences: ["turn {direction} [{angle}]"]
    slots:
      direction: {choices: [left, right]}
      angle: {unit: deg, min: 1, max: 360, default: 90}
  - name: go_to
    sentences: ["(go|drive|return) to {place}"]
    slots: {place: {from: places}}
  - name: approach
    sentences: ["(approach|go to|drive to) {thing}"]
    slots: {thing: {from: entities}}
  - name: inspect
    sentences: ["(check|inspect|look at|search|read|measure) {thing}"]
    slots: {thing: {from: entities}}
  - name: find
    sentences: ["(find|locate|look for|search for) {thing}"]
    slots: {thing: {from: entities}}
  - name: open
    sentences: ["open {thing}"]
    slots: {thing: {from: entities}}
  - name: close
    sentences: ["(close|shut) {thing}"]
    slots: {thing: {from: entities}}
  - name: push
    sentences: ["push {thing}"]
    slots: {thing: {from: entities}}
    confirm: always
  - name: lights
    sentences: ["switch the lights {state}"]
    slots: {state: {choices: [on, off]}}
  - name: picture
    sentences: ["take a picture [of {thing}]"]
    slots: {thing: {from: entities, optional: true}}
