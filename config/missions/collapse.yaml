# An invented example of a large mission on a shared radio.
# config/dialogues/collapse.jsonl is a dialogue written for it.
format: 1
name: collapse
about: A gas explosion has brought down part of a block of flats with a bakery on its ground floor.

team:
  - {speaker: leader, call_signs: [team leader, leader]}
  - {speaker: robot, call_signs: [robot, crawler]}
  - {speaker: pilot, call_signs: [air one]}
  - {speaker: medic, call_signs: [medic]}

always_listen_for: [mayday, evacuate, stop, all quiet]

entities:
  - {name: gas main, aliases: [gas line]}
  - {name: gas level, aliases: [gas reading, methane]}
  - {name: oxygen level, aliases: [oxygen]}
  - {name: carbon monoxide}
  - {name: dust cloud, aliases: [dust]}
  - {name: hot spot}
  - {name: knocking, aliases: [tapping]}
  - {name: battery}
  - {name: tether, aliases: [cable]}
  - {name: gripper, aliases: [arm]}
  - {name: thermal camera, aliases: [infrared]}
  - {name: microphone}
  - {name: headlight}
  - {name: repeater}
  - {name: left track}
  - {name: right track}
  - {name: Mrs Okafor}
  - {name: Mr Lindqvist}
  - {name: baker}
  - {name: caretaker, aliases: [janitor]}
  - {name: missing child, aliases: [boy]}
  - {name: search dog}
  - {name: shoring crew}
  - {name: structural engineer, aliases: [engineer]}
  - {name: gas company}
  - {name: ambulance}
  - {name: crane}
  - {name: stretcher}
  - {name: lifting bag, aliases: [air bag]}
  - {name: timber prop, aliases: [prop]}
  - {name: water bottle}
  - {name: oxygen mask, aliases: [mask]}
  - {name: tourniquet}
  - {name: blanket}
  - {name: aftershock, aliases: [tremor]}

places:
  - {name: staging area, next_to: [Mill Street], entities: [generator, command van, triage tent]}
  - {name: Mill Street, next_to: [courtyard, bakery, lobby], entities: [hydrant, power line, street valve]}
  - {name: courtyard, next_to: [garage ramp, north facade], entities: [rubble pile, skip, bicycle rack]}
  - {name: north facade, next_to: [roof], entities: [balcony, scaffold, drainpipe, diagonal crack]}
  - {name: roof, entities: [chimney, skylight, water tank, solar panel]}
  - {name: bakery, next_to: [bakehouse], entities: [shop window, counter, awning]}
  - {name: bakehouse, next_to: [cold room, flour store], entities: [oven, dough mixer, fallen beam]}
  - {name: cold room, entities: [steel door, compressor]}
  - {name: flour store, entities: [flour sacks, hoist]}
  - {name: lobby, next_to: [stairwell, lift shaft], entities: [letterboxes, fire panel, pram]}
  - {name: stairwell, next_to: [first landing, cellar corridor], entities: [handrail, riser]}
  - {name: lift shaft, entities: [lift car, counterweight]}
  - {name: first landing, next_to: [flat 1, flat 2, second landing], entities: [fire extinguisher]}
  - {name: second landing, next_to: [flat 3, flat 4], entities: [hanging slab]}
  - {name: flat 1, entities: [sofa, bookcase]}
  - {name: flat 2, entities: [wardrobe, bathtub]}
  - {name: flat 3, entities: [cot, piano]}
  - {name: flat 4, entities: [wheelchair, oxygen cylinder]}
  - {name: garage ramp, next_to: [garage], entities: [roller shutter]}
  - {name: garage, next_to: [cellar corridor], entities: [delivery van, column 1, column 2, fuel spill]}
  - {name: cellar corridor, next_to: [boiler room, laundry, meter room], entities: [burst pipe, void]}
  - {name: boiler room, entities: [boiler, oil tank]}
  - {name: laundry, entities: [washing machine, floor drain]}
  - {name: meter room, entities: [gas meter, main switch, stopcock]}

tasks:
  - name: survey site
    at: courtyard
    steps:
      - {name: scan roof, at: roof}
      - {name: inspect facade, at: north facade}
      - {name: map rubble}
  - name: make site safe
    at: garage
    steps:
      - {name: enter garage}
      - {name: measure gas, entities: [gas level]}
      - {name: inspect columns, entities: [column 1, column 2]}
      - {name: drop repeater, at: cellar corridor, entities: [repeater]}
      - {name: close stopcock, at: meter room, aliases: [shut off water], entities: [stopcock]}
      - {name: cut power, at: meter room, entities: [main switch]}
  - name: search cellar
    at: cellar corridor
    steps:
      - {name: listen for survivors, entities: [microphone]}
      - {name: search laundry, at: laundry}
      - {name: search boiler room, at: boiler room}
  - name: search upper floors
    at: stairwell
    steps:
      - {name: climb stairs}
      - {name: search flats}
  - name: free casualties
    steps:
      - {name: deliver mask, entities: [oxygen mask]}
      - {name: mark position}
      - {name: shore ceiling, entities: [timber prop]}
      - {name: lift beam, at: bakehouse, entities: [fallen beam, lifting bag]}
  - {name: swap battery, at: staging area, entities: [battery]}
  - {name: return to base, at: staging area}

# What the crawler can do. `stop` and `cancel` need no entry.
commands:
  - name: drive
    sentences: ["(drive|move|go|crawl) {direction} {distance}"]
    slots:
      direction: {choices: {forward: [ahead], back: [backward, reverse]}}
      distance: {unit: m, min: 0.05, max: 20}
  - name: turn
    sentences: ["turn {direction} [{angle}]"]
    slots:
      direction: {choices: [left, right]}
      angle: {unit: deg, min: 1, max: 360, default: 90}
  - name: go_to
    sentences: ["(go|drive|crawl|return) to {place}"]
    slots: {place: {from: places}}
  - name: search
    sentences: ["(search|sweep) {place}"]
    slots: {place: {from: places}}
  - name: inspect
    sentences: ["(check|inspect|look at|read|measure) {thing}"]
    slots: {thing: {from: entities}}
  - name: listen
    sentences: ["listen [for {time}]"]
    slots: {time: {unit: s, min: 1, max: 600, default: 30}}
  - name: deliver
    sentences: ["(bring|carry|deliver) {thing} to {place}"]
    slots: {thing: {from: entities}, place: {from: places}}
  - name: drop
    sentences: ["(drop|release) {thing}"]
    slots: {thing: {from: entities}}
    confirm: always
  - name: headlight
    sentences: ["switch the (headlight|lights) {state}"]
    slots: {state: {choices: [on, off]}}
  - name: picture
    sentences: ["take a picture [of {thing}]"]
    slots: {thing: {from: entities, optional: true}}
