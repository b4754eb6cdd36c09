# How orders are worded in English, beside the words of a catalogue. All is set by judgement. A word
# that is in neither the catalogue nor a list here is left over, and then no command comes out.

# These are passed over before a noun. The second kind may also stand alone, for a thing.
articles: [the, your]
demonstratives: [this, that]

# These may also be the number one, before a unit.
indefinite: [a, an]

# The robot says this before a name that has no number or letter.
spoken_article: the

# These may stand anywhere. A hesitation may be drawn out, as "uhhh" is.
fillers: [
  uh, um, er, erm, ah, oh, hm, please, kindly, just, now, right now, right away, straight away,
  at once, immediately, robot, for me, for us]

# These may open any order of a turn. The `joints` also divide it from the one before.
joints: [and, then, after that, afterwards, next, finally, also, followed by]
lead_ins: [
  okay, alright, all right, so, well, hey, go ahead, go ahead and, try to, try and, you can,
  you need to, you should, you may, i want you to, i need you to, i would like you to,
  we need you to, we want you to, i am going to have you, be so kind as to, make sure you,
  make sure to]

# With one of these, a question is an order.
requests: [
  can you, could you, will you, would you, why do not you, would you mind, can i get, can i have,
  could i get, could i have, may i get, may i have]

# These may open a turn.
openings: [
  yes, yeah, yep, good, great, fine, perfect, roger, roger that, copy, copy that, thanks, thank you,
  sorry, actually, first, first of all, i said, i repeat, i say again, correction]

# Of those, these make a remark of a lone word after them, as in "good picture".
praise: [good, great, fine, perfect]

# These may open a turn too, before a comma. Without one the order is read back, as is one that begins with a
# `suggestion`.
exclamations: [no, nope, negative, right, look, listen]
suggestions: [let us, maybe, perhaps, how about, we need to, we should]

# A clause that opens with one of these is a report, unless it is a lead-in.
speakers: [i, we]

# These may close an order.
tails: [thanks, thank you, okay, over, will you, would you, if you can, if you could, as well]

# These may stand around a quantity, or between its number and its unit.
about: [about, around, roughly, approximately, exactly, precisely, maybe, like, or so, in total,
  at least]

# These only stand before a quantity of the given unit.
before_unit:
  m: [for, a distance of, for a distance of]
  deg: [at, through, at an angle of, by an angle of]
  s: [for]
  percent: [at]

# A number before one of these is a count, and `multiples` say both in a word.
times: [times]
multiples: {twice: 2 times, thrice: 3 times}

# These add to an earlier order, or repeat it.
more: [more, another, further, farther, additional, extra, keep going, keep on going]
again: [
  again, once more, once again, one more time, do that again, do it again, do the same again,
  same again, same thing again, do that once more, do it once more, repeat that order,
  repeat the last order]

# An amount after `more` or `by` is a change. It suits a command that has a direction or one of these
# verbs, and never a slot that its sentence puts after `to_a_target`. Any other is read back.
by: [by]
to_a_target: [to]
relative_verbs: [
  raise, lower, lift, extend, retract, climb, ascend, descend, increase, decrease, reduce, turn,
  rotate, tilt, pan, wait, hover]

# An amount that is too vague to act on, so that no default stands in for it.
vague: [a bit, a little, a little bit, a tad, a touch, slightly, some, a lot, a long way]

# These may stand before and after a direction.
before_direction: [to, toward, due, over to, off to, directly]
after_direction: [side, hand side]

# These stand for a name that was said before.
pronouns:
  entities: [it, that, this, them, that one, this one, him, her]
  places: [there, it, that place]
  tasks: [it, that, this]

# An answer that picks one of the names that were offered may hold these.
picking: [one, it is, i mean, i meant]
ordinals: [first, second, third, fourth, fifth]

# A speaker may leave out these words of a sentence.
omissible: [to, at, of, for, by, me, us, please, robot, now]

# And these verbs, if the rest still shows the command, as "left ninety degrees" does.
light_verbs: [go, move, drive, turn, rotate, take, send, make, set, switch]

# Each word of a sentence, with what else may be said for it.
synonyms:
  move go drive: [
    move, go, drive, proceed, travel, head, walk, continue, navigate, keep going, keep moving,
    keep driving, continue moving, continue going, continue driving, start moving, start driving,
    make your way]
  turn rotate: [turn, rotate, pivot, spin, keep turning, continue turning]
  face: [turn to face, turn and face, turn facing, rotate to face]
  to: [toward, into, in to, back to, over to, on to, on over to]
  forward ahead straight: [
    forward, ahead, straight, straight ahead, straight on, straight forward, advance,
    in front of you, to the front, pull forward, keep straight]
  back backward reverse: [back, backward, back up, reverse, in reverse, straight back, back off,
    step back]
  left: [counterclockwise]
  right: [clockwise]
  up: [upward, upwards]
  down: [downward, downwards]
  check inspect examine: [check, inspect, examine, check out, check on, have a look at,
    take a look at]
  close shut: [close, shut]
  open: [open up]
  raise lift: [raise, lift, lift up]
  grab grasp: [grab, grasp]
  picture photo image photograph: [
    picture, photo, image, photograph, pic, snapshot, view, send it, show me]

# If a command has one of the words `with`, the `verbs` may stand beside or in place of its own, and
# the `extras` change nothing.
frames:
  - with: [picture, photo, image, photograph, snapshot]
    verbs: [take, send, get, grab, snap, give, show, capture, shoot, make]
    extras: [
      me, us, new, quick, one more, another, and send it, and send it to me, in front of you,
      of what you see, of what you can see, of what is in front of you, of what is ahead,
      of where you are, of your surroundings]
  - with: [turn, rotate]
    verbs: [do, make, take, move, go]
    extras: [angle, angles, yourself]
  - with: [home]
    verbs: []
    extras: [back]
  - with: [on, off]
    verbs: [turn, switch, put]
    extras: [back]

# Each unit of a catalogue, with the words for it and how much each is. The robot says the first.
units:
  m: {
    metres: 1, metre: 1, centimetres: 0.01, centimetre: 0.01, millimetres: 0.001, millimetre: 0.001,
    kilometres: 1000, kilometre: 1000, feet: 0.3048, foot: 0.3048, inches: 0.0254, inch: 0.0254,
    yards: 0.9144, yard: 0.9144, miles: 1609.344, mile: 1609.344}
  deg: {degrees: 1, degree: 1, radians: 57.29577951308232, radian: 57.29577951308232}
  s: {seconds: 1, second: 1, minutes: 60, minute: 60, hours: 3600, hour: 3600}
  percent: {percent: 1}

# The language model expects these before it has heard a team.
usual_amounts:
  m: [
    2 meters, 5 feet, 1 meter, 3 feet, 10 feet, 5 meters, 2 feet, 3 meters, 1 foot, 10 meters,
    50 centimeters, 20 feet, 4 meters, 6 inches]
  deg: [
    90 degrees, 45 degrees, 180 degrees, 30 degrees, 10 degrees, 90 degrees, 20 degrees, 15 degrees,
    60 degrees, 45 degrees, 5 degrees, 80 degrees, 40 degrees]
  s: [10 seconds, 5 seconds, 30 seconds, 2 minutes, 1 minute, 20 seconds]
  percent: [50 percent, 100 percent, 20 percent, 10 percent, 80 percent, 25 percent]
  count: [2, 3, 1, 5, 4, 10]

usual_wordings: {left: to the left, right: to the right, forward: straight ahead}

# How the robot says the commands that every catalogue has.
built_in: {stop: stop, cancel: cancel that}

# Angles that have a name, in degrees.
angles: {around: 180, round: 180, a quarter turn: 90, a half turn: 180, half a turn: 180,
  a full turn: 360, a full circle: 360}

# A recogniser writes these for a word of a number. Before one of the `scales` that is likely: "for
# hundred" may be 400.
number_sounds: [for, to, by]
scales: [hundred, thousand, point]

# A remark beside an order is never passed over if it has one of these.
conditions: [
  if, when, whenever, until, till, unless, once, after, before, while, as soon as, provided, but,
  or, except, only, later, wait, in case, should]

# Of those, these only say how far to go.
limits: [until, till]

decimal_mark: .
