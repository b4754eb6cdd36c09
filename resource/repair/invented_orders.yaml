# Invented English orders and reports of many trades. They teach the repair that a new word is no
# error. Only its ranker sees them, and that keeps no words.

# A blank is {number}, {task}, or a key of `fillers`. A mission fills some with its names.
orders: [
  "{verb} the {thing}", "{verb} the {thing}", "{verb} the {kind} {thing}", "{verb} it",
  "{verb} the {thing} in the {place}", "please {verb} the {thing}", "{verb} that {thing}",
  "do not {verb} the {thing}", "can you {verb} the {thing}", "{verb} the {thing} {manner}",
  "{verb} the {thing} and {verb} the {thing}", "{verb} {number} {thing}s", "{verb} {thing}",
  "go to the {place}", "go to {area} {number}", "drive over to the {place}", "{thing}",
  "come back to the {place}", "{verb} {area} {number}", "go to {area} {letter}",
  "take the {thing} to {area} {number}", "head for the {place}", "leave the {place}",
  "check the {thing}", "look at the {thing}", "inspect the {kind} {thing}", "find the {thing}",
  "pick up the {thing}", "search the {place}", "turn off the {thing}", "go past the {thing}",
  "mark the {thing} on the map", "wait by the {thing}", "put the {thing} on the {thing}",
  "where is the {thing}", "can you see the {thing}", "how far is it to the {place}",
  "what is behind the {thing}", "is the {thing} {state}", "the {thing} is {state}",
  "there is a {kind} {thing} in the {place}", "we need another {thing}", "bring me a {thing}",
  "show me the {thing}", "take a picture of the {thing}", "keep away from the {thing}",
  "the {thing} is on your {side}", "turn {side} at the {thing}", "look for a {thing}",
  "move toward the {thing}", "check the {thing} for {thing}s", "go through the {place}", "{task}",
  "{task} now", "next {task}", "please {task}", "{task} and then report", "{motion} {way}",
  "{motion} {way} {number} {unit}", "{motion} to {number} {unit}", "move {manner}",
  "set the {quantity} to {number}", "what is the {quantity}"]

# Any trade may give these, and some give little else.
common_orders: [
  "turn {side}", "turn {side}", "turn {side} {number} degrees", turn around, go back,
  "move forward {number} {unit}", "go forward {number} {unit}", "back up {number} {unit}",
  go straight ahead, take a picture, send me a photo, what do you see, "go {side}",
  "rotate {number} degrees to the {side}", "wait {number} seconds", "look {side}", wait here,
  "take the next door on the {side}", go through the door, go down the hallway, raise the arm,
  lower the camera, switch the lights on, slow down, speed up, hold your position, return to base,
  follow me, carry on, zoom in, start mapping, how much battery is left, what can you hear,
  is anyone there, where are you now, go up the stairs, follow the wall, cross the bridge,
  count the people, come here]

naming_orders: ["check the {}", "go to the {}", "where is the {}", "look at the {}"]
fillers:
  verb: [
    adjust, align, attach, bend, block, bolt, brace, carry, clamp, clean, clear, close, coil,
    collect, connect, cool, count, cover, crush, cut, detach, drag, drain, drill, drop, dry, dump,
    fasten, fetch, fill, fit, fix, flip, flush, fold, free, grab, grease, grip, hang, haul, heat,
    hoist, hold, hook, label, lay, lift, load, lock, log, lower, measure, mend, mix, mount, move,
    oil, open, pack, paint, park, patch, pin, place, plug, pour, press, prime, probe, prop, pull,
    pump, push, raise, read, refill, release, remove, replace, rinse, roll, sand, scan, scrape,
    screw, seal, secure, shake, shift, shut, slide, sort, spray, stack, stir, stow, strap, sweep,
    swap, tag, tap, test, tie, tilt, tip, tow, trim, twist, unlock, unplug, vent, wash, weigh, wipe,
    wrap]
  thing: [
    anchor, antenna, axe, axle, bag, bale, bandage, bar, barrier, basket, beam, bed, bell, belt,
    bench, bike, blade, blanket, board, boat, boiler, boot, bottle, bowl, bracket, brake, brick,
    broom, brush, buoy, bulb, cabinet, cable, cage, canister, cap, cart, case, chain, chair,
    chimney, chisel, coat, compressor, cone, container, conveyor, cord, cot, crane, crop, cup,
    curtain, cylinder, dial, dish, dog, drawer, drone, duct, engine, extinguisher, fan, filter,
    flag, flange, flare, flask, forklift, frame, fridge, funnel, fuse, gasket, gear, girder, glass,
    glove, grate, grid, handle, harness, helmet, hinge, hose, hydrant, jack, jar, joint, kettle,
    key, knife, knob, lamp, latch, lens, lid, lock, log, magnet, manhole, mask, mast, mat, meter,
    mirror, motor, nail, needle, net, nozzle, nut, oven, pad, pan, parcel, peg, pile, pill, pillar,
    piston, plank, plate, plug, pole, post, pot, probe, propeller, pulley, rack, radio, rail, rake,
    reel, rod, rotor, router, sack, sail, saw, scaffold, screen, seat, seed, sensor, shaft, sheet,
    shovel, shutter, sink, siren, sledge, sling, socket, spanner, splint, spool, spring, stove,
    strap, switch, syringe, tap, tape, tarp, tent, tile, tool, towel, tractor, trailer, tray, tree,
    tripod, trolley, tube, turbine, tyre, valve, vent, vial, vine, wagon, weed, wheel, window, wire]
  place: [
    alley, attic, balcony, barn, bathroom, bedroom, cabin, canal, canteen, cave, cellar, clinic,
    courtyard, crater, culvert, deck, depot, ditch, dock, exit, farm, foyer, gallery, garage,
    garden, greenhouse, hangar, harbour, hill, hut, jetty, ledge, lift, lobby, loft, meadow, mine,
    orchard, pier, pit, plant, platform, pond, porch, quarry, ridge, runway, sewer, shed, shelter,
    shore, silo, slope, stairwell, store, trench, vault, warehouse, workshop, yard]
  area: [
    aisle, bay, bed, berth, block, cell, deck, dock, floor, gate, lane, level, pad, room, row, site,
    zone]
  kind: [
    big, black, blue, broken, brown, empty, far, first, front, grey, heavy, hot, inner, last, long,
    loose, lower, main, metal, near, old, outer, plastic, rear, round, rusty, second, small, spare,
    steel, top, wet, wooden]
  state: [
    bent, blocked, broken, clear, closed, cold, dry, flat, full, hot, jammed, locked, safe, stuck,
    wet]
  manner: [again, carefully, faster, first, gently, later, now, quickly, slowly, twice]
  motion: [
    climb, crawl, creep, descend, dive, drift, drive, fly, hop, pan, roll, shift, sink, slide,
    swing]
  way: [ahead, back, down, east, forward, left, north, right, south, up, west]
  quantity: [
    altitude, angle, depth, flow, gain, heading, height, pitch, power, pressure, range, voltage]
  unit: [metres, meters, feet, centimetres, inches, yards]
  side: [left, right]
  letter: [b, c, d, e, f, alpha, bravo, delta]
