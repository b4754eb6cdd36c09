# English words by class, set by judgement. A word that is in no list is taken for a noun.

# The closed classes, under the tags in language/tags.py.
classes:
  DET: [
    a, an, the, this, that, these, those, my, your, our, their, his, its, some, any, another, each,
    every, both, either, neither, other, such, several, many, much, more, most, few, enough, all]
  PERSON: [i, you, we, me, us, myself, yourself, ourselves]
  IT: [it, they, them, he, she, him, her, itself, themselves]
  BE: [is, are, was, were, am, be, been, being]
  AUX: [
    do, does, did, doing, have, has, had, having, can, could, will, would, shall, should, may,
    might, must, ought, let, please]
  WH: [what, which, where, when, why, how, who, whom, whose, whether]
  PREP: [
    to, of, at, for, from, with, without, into, onto, by, about, near, beside, behind, between,
    under, underneath, beneath, above, below, across, along, through, toward, towards, past,
    against, among, beyond, within, upon, via, until, till, during, before, after, like, than, as,
    per, except, next]
  PART: [up, down, in, out, on, off, over, around, away, inside, outside, apart, aside]
  CONJ: [
    and, or, but, so, then, because, if, unless, while, although, though, since, once, nor, plus,
    whereas]
  ADV: [
    not, never, now, here, there, just, also, too, very, quite, rather, pretty, really, still, yet,
    already, again, almost, only, even, ever, always, often, soon, later, first, maybe, perhaps,
    else, anyway, instead, far, somewhere, anywhere, everywhere, nowhere, somewhat, today, together,
    twice, otherwise, however, sometimes, anymore, less, least, longer, further, farther, closer,
    nearer, halfway, ago, afterwards, meanwhile, asap, kinda, sorta, way, whatever, wherever,
    whenever, nearby]
  FILLER: [
    ok, okay, yes, yeah, yep, yup, no, nope, nah, roger, wilco, copy, affirmative, affirm, negative,
    alright, well, oh, ah, aah, uh, um, er, erm, hmm, hm, mm, mhm, huh, hey, hi, hello, bye,
    goodbye, thanks, thank, sorry, pardon, wow, whoa, oops, whoops, ooh, gee, gosh, golly, god, boy,
    sir, ha, aha, gotcha, understood, acknowledged, sure, good, great, fine, cool, nice, perfect,
    excellent, beautiful, awesome, super, fantastic, outstanding, wonderful, correct, exactly,
    laughter, laughing, chuckle, garble, garbled, inaudible, unintelligible, unk, shoot, darn, damn,
    heck, yay, okey, dokey, whew, phew, whee, ugh, ouch, oof, ow]
  DIR: [
    left, right, forward, forwards, backward, backwards, back, ahead, straight, north, south, east,
    west, northeast, northwest, southeast, southwest, clockwise, counterclockwise, anticlockwise,
    upstairs, downstairs, uphill, downhill, sideways, front]
  UNIT: [
    degree, degrees, foot, feet, inch, inches, metre, metres, meter, meters, centimetre,
    centimetres, centimeter, centimeters, millimetre, millimetres, millimeter, millimeters,
    kilometre, kilometres, kilometer, kilometers, yard, yards, mile, miles, percent, second,
    seconds, sec, minute, minutes, hour, hours, year, years, moment, o'clock, ft, cm, km, ppm, psi,
    volts, kilos, pounds]
  VAGUE: [
    thing, things, stuff, something, anything, nothing, everything, someone, anyone, everyone,
    somebody, anybody, everybody, nobody, none, ones, others, bit, lot, lots, couple, kind, sort,
    time, times, half, quarter, fact, course, idea, rest, guy, guys, mine, yours, ours, theirs,
    side, sides, point, problem, reason, matter, type, day, job]
  NAME: [robot, operator, commander, houston, buddy, babe, folks]

negations: [not, no, never, none, nothing, nobody, nowhere, neither, nor, without, negative, nope]

# These verbs report a state of mind or of affairs, and so never name a task.
statives: [
  think, know, want, need, mean, guess, hope, seem, appear, believe, suppose, wonder, understand,
  remember, forget, agree, see, hear, feel, say, tell, ask, love, hate, mind, care, wish, bet,
  expect, happen, become, belong, matter, worry, thank, prefer, assume, realize, realise, imagine,
  suggest, recommend, suspect]

verbs: [
  abort, accelerate, activate, add, adjust, administer, advance, aim, alert, align, analyse,
  analyze, anchor, announce, answer, apply, approach, arrive, assemble, assess, assist, attach,
  avoid, bandage, begin, bend, block, blow, board, bolt, boost, brace, breach, break, breathe,
  bring, brush, build, burn, bury, calibrate, call, cancel, capture, carry, catch, change, charge,
  check, choose, circle, clamp, clean, clear, climb, close, collapse, collect, come, compare,
  complete, confirm, connect, contact, contain, continue, cool, cordon, count, cover, crawl, cross,
  cut, deactivate, decontaminate, decrease, deliver, deploy, descend, describe, detach, detect,
  determine, dig, disable, disarm, disconnect, dock, document, drag, drain, draw, drill, drive,
  drop, dump, dust, empty, enable, engage, enter, escape, escort, establish, estimate, evacuate,
  examine, execute, exit, explore, extend, extinguish, extract, face, fall, fasten, fetch, fill,
  film, find, finish, fit, fix, flag, flash, flip, fly, focus, fold, follow, force, free, get, give,
  go, grab, grasp, grip, guide, halt, hammer, hand, hang, haul, head, heal, help, hit, hold, hook,
  hover, identify, ignore, illuminate, increase, inflate, inform, insert, inspect, install,
  investigate, isolate, join, jump, keep, kick, kill, knock, land, launch, lay, lead, leak, lean,
  leave, lie, lift, listen, load, locate, lock, log, look, loosen, lose, lower, make, map, mark,
  measure, meet, mix, monitor, mount, move, navigate, note, notify, observe, open, operate, pack,
  pan, park, pass, patrol, pause, photograph, pick, pivot, place, play, plug, position, pour,
  prepare, press, probe, proceed, process, protect, pry, pull, pump, push, put, raise, rake, reach,
  read, reboot, receive, recharge, reconnect, record, recover, reduce, refill, relay, release,
  remain, remove, repair, repeat, replace, report, rescue, reset, respond, restart, restore, resume,
  retract, retreat, retrieve, return, reverse, roll, rotate, run, sample, save, scan, scoop, scout,
  seal, search, secure, select, send, set, shake, shift, shine, shore, show, shut, signal, sit,
  skip, slide, slip, slow, snap, speak, spin, split, spray, stabilise, stabilize, stand, start,
  stay, steer, step, stick, stop, store, stow, survey, swap, sweep, swing, switch, take, talk, tape,
  test, throw, tie, tighten, tilt, touch, tow, trace, track, transfer, transmit, transport, trap,
  travel, treat, triage, try, turn, twist, unblock, undo, unload, unlock, unpack, unplug, unscrew,
  update, upload, use, veer, vent, ventilate, verify, wait, wake, walk, warm, warn, wash, watch,
  wipe, withdraw, work, wrap, write, zoom]

adjectives: [
  red, orange, yellow, green, blue, purple, pink, brown, black, white, grey, gray, silver, dark,
  bright, pale, big, bigger, biggest, small, smaller, smallest, large, larger, largest, little,
  tiny, huge, long, short, tall, high, higher, highest, low, lowest, wide, narrow, thick, thin,
  deep, shallow, heavy, loose, tight, flat, round, steep, rough, smooth, sharp, soft, hard, hot,
  cold, wet, dry, full, new, old, young, fresh, main, last, previous, same, different, similar,
  whole, entire, upper, inner, outer, near, nearest, closest, farthest, furthest, middle, rear,
  spare, extra, single, double, safe, unsafe, dangerous, toxic, flammable, stable, unstable, ready,
  busy, able, unable, alive, dead, awake, conscious, unconscious, responsive, unresponsive,
  critical, serious, severe, minor, major, bad, worse, worst, better, best, wrong, true, real, easy,
  difficult, possible, impossible, important, interesting, amazing, incredible, crazy, funny,
  strange, loud, quiet, fast, quick, strong, weak, early, late, visible, obvious, certain, normal,
  typical, usual, actual, original, final, current, general, particular, rusty, dusty, dirty, muddy,
  smoky, slippery, rocky, coarse, wooden, damaged, injured, wounded, hurt, stuck, jammed, done,
  gone, afraid, glad, happy, tired, own, third, fourth, fifth, sixth, available, familiar, aware]

irregular_past: {
  went: go, took: take, taken: take, got: get, gotten: get, gave: give, given: give, came: come,
  made: make, found: find, brought: bring, sent: send, held: hold, kept: keep, lost: lose,
  led: lead, laid: lay, ran: run, drove: drive, driven: drive, dug: dig, broke: break,
  broken: break, fell: fall, fallen: fall, threw: throw, thrown: throw, caught: catch, built: build,
  began: begin, begun: begin, stood: stand, sat: sit, spoke: speak, spoken: speak, wrote: write,
  written: write, flew: fly, flown: fly, drew: draw, drawn: draw, chose: choose, chosen: choose,
  met: meet, slid: slide, swept: sweep, bent: bend, blew: blow, blown: blow, hung: hang,
  shown: show, burnt: burn, undone: undo, thought: think, knew: know, known: know, meant: mean,
  saw: see, seen: see, heard: hear, felt: feel, said: say, told: tell, forgot: forget,
  forgotten: forget}

irregular_plurals: {
  men: man, women: woman, children: child, people: person, shelves: shelf, knives: knife,
  halves: half, leaves: leaf, mice: mouse, teeth: tooth, buses: bus, gases: gas}

# Recognisers that write no punctuation may write no apostrophes either.
contractions: {
  can't: can not, cant: can not, cannot: can not, won't: will not, wont: will not, ain't: is not,
  dont: do not, doesnt: does not, didnt: did not, isnt: is not, arent: are not, wasnt: was not,
  havent: have not, hasnt: has not, couldnt: could not, wouldnt: would not, shouldnt: should not,
  let's: let us, lets: let us, im: i am, ive: i have, youre: you are, youve: you have,
  youll: you will, youd: you would, weve: we have, theyre: they are, thats: that is, whats: what is,
  wheres: where is, hows: how is, theres: there is, heres: here is, hes: he is, shes: she is,
  gonna: going to, wanna: want to, gotta: got to, ok: okay, lemme: let me, backup: back up}

# What follows an apostrophe.
clitics: {s: is, re: are, m: am, ve: have, ll: will, d: would}

# Other spellings, each with the canonical one.
spellings: {
  alfa: alpha, juliett: juliet, juliette: juliet, whisky: whiskey, ok: okay, forwards: forward,
  backwards: backward, towards: toward, anticlockwise: counterclockwise, gray: grey, center: centre,
  meter: metre, meters: metres}

# These are written as one word or as two.
compounds: {
  north east: northeast, north west: northwest, south east: southeast, south west: southwest,
  per cent: percent, x ray: xray, fox trot: foxtrot, counter clockwise: counterclockwise,
  anti clockwise: counterclockwise}

numbers: {
  zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
  eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70,
  eighty: 80, ninety: 90, hundred: 100, niner: 9, thousand: 1000}

# The others end in "th".
ordinals: {
  one: first, two: second, three: third, five: fifth, eight: eighth, nine: ninth, twelve: twelfth}

# Each unit's canonical name, with its plural and then what else stands for it after a number.
units:
  metre: [metres, meter, meters, m]
  centimetre: [centimetres, centimeter, centimeters, cm]
  millimetre: [millimetres, millimeter, millimeters, mm]
  kilometre: [kilometres, kilometer, kilometers, km]
  foot: [feet, ft]
  inch: [inches]
  yard: [yards, yd, yds]
  mile: [miles]
  degree: [degrees, deg, °]
  percent: [percent, "%"]
  second: [seconds, sec, secs]
  minute: [minutes, min, mins]
  hour: [hours, hr, hrs]
  kilogram: [kilograms, kilo, kilos, kg]
  pound: [pounds, lb, lbs]
  ounce: [ounces, oz]
  gram: [grams]
  litre: [litres, liter, liters]
  millilitre: [millilitres, milliliter, milliliters, ml]
  gallon: [gallons, gal]
  volt: [volts]
  ppm: [ppm]
  psi: [psi]

compass: {
  n: north, s: south, e: east, w: west, ne: northeast, nw: northwest, se: southeast, sw: southwest}

alphabet: {
  a: alpha, b: bravo, c: charlie, d: delta, e: echo, f: foxtrot, g: golf, h: hotel, i: india,
  j: juliet, k: kilo, l: lima, m: mike, n: november, o: oscar, p: papa, q: quebec, r: romeo,
  s: sierra, t: tango, u: uniform, v: victor, w: whiskey, x: xray, y: yankee, z: zulu}

# The short lists that single rules of the grammar use.

# After these, "N" is north and no label.
moves: [continue, drive, face, fly, go, head, look, move, turn]

# These stay verbs after a noun: "the door opens".
seldom_nouns: [close, come, go, hold, keep, move, open, stop, work]

# These always do.
never_in_compounds: [come, get, go]

# These may stand before a participle: "stay put".
takes_state: [get, keep, remain, stay]

# These may stand before another verb: "go check".
takes_verb: [begin, come, continue, go, help, keep, start, stop, try]

# Before "to" and a verb, these are auxiliaries.
before_infinitive: [attempt, going, got, try, trying]

# Determiners that may stand alone.
also_pronouns: [that, these, this, those]

# A "the" before one of these is the recogniser's own.
replies: [affirmative, negative, okay, roger, yeah, yes]

# Verbs that also name their result: "the door is open".
states: [clean, clear, complete, cut, free, open, secure, set, shut]

# The task of "start moving" is to move.
aspects: [begin, continue, keep, resume, start, try]

# These lead to a task's goal.
towards: [at, into, onto, through, to, toward, towards]

# After these, a recipient is not the object: "give her the mask".
giving: [bring, give, hand, pass, send, show]

recipients: [her, him, them]
not_tasks: [come on, go ahead, hang on, hold on, make out, stand, wait]

# Alone, these say nothing about what is to be done.
light_verbs: [come, get, give, go, keep, look, make, put, set, take, try, use]

# These open a clause as an order does, and are none.
waits: [wait, stand, hang]

# These open an order, though not with a verb of action.
order_openings: [see if, see whether, tell me, tell them, ask them, on to, back to]
