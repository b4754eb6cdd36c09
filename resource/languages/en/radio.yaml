# English radio procedure.

# By the part that they play in a call. The usual one is first.
phrases:
  # The called station comes before these, and the caller after.
  from: [from, for, via]
  # The other way round.
  to: [to, calling]
  this_is: [this is, here is, it is]
  # Only a station that was called says these.
  listening: [
    listening, is listening, i am listening, receiving, here, speaking, i hear you, hear you,
    hears you, i can hear you, can hear you, i read you, read you, reads you, reading you,
    i can read you, loud and clear, send your message, pass your message, send your traffic,
    who called, who is calling]
  go_ahead: [go ahead, go on, send it, send, you have a message]
  over: [over, come in, please come in, come in please]
  out: [out, over and out]
  do_you_read: [
    do you read, do you read me, do you copy, do you hear me, can you hear me, are you there,
    are you listening, are you listening in, are you receiving, how do you read, how do you read me,
    message]
  everyone: [
    all stations, all units, all robots, all teams, all crews, all operators, all call signs,
    both robots, both operators, both of you, all of you, everyone, everybody, all, team]
  receipt: [
    roger, roger that, copy, copy that, copies, copied, copied that, understood, wilco, received,
    affirmative, affirm]
  and: [and]
  yes: [yes, yeah, yep]
  filler: [okay, ok, so, right, well, uh, um, er, hello, hey, please, too]
  article: [the]

# Further procedure words, which stay in the message and are never themes.
markers: [question, say again, i say again, correction, break, negative, stand by, standby]

# Words that call signs are made of, by which one is known without a roster.
stations: [
  lead, command, control, base, team, crew, unit, engine, ladder, rescue, safety, sector, ambulance,
  hazmat, police, alpha, bravo, charlie, delta, echo, foxtrot, search team, attack team]

# Such words that are never a place or a tool, and so are addressed outside a full call too.
posts: [
  leader, commander, dispatch, chief, captain, officer, operator, pilot, medic, doctor, engineer,
  firefighter, squad, drone, uav]

# What a robot may be called. The usual word is first.
machines: [robot, rover, crawler, ugv]

# These stand where a call sign would, as in "photo for command", and are none.
things: [
  photo, picture, image, video, scan, map, reading, sample, signal, message, order, task, update,
  request, report, question, warning, information, info, instruction, news, status, distance, range,
  away, water, light, supplies, door, doorway, window, room, floor, level, wall, corridor, exit,
  stairs, waypoint, point, victim, car, autopilot]

# After a call sign, these show that the station is talked about.
said_of: [
  is, "'s", was, has, had, does, did, will, would, should, must, needs, says, said, reports,
  reported, found, sees, wants, gets, seems, went, cannot, kit, bag, battery, camera, footage]

# After one of those, these show that it is spoken to all the same: "robot, is it open?".
said_to: [you, your, it, there, that, this, the, anything, anyone, everything]

# Up to `binding_reach` words after these, "over" or "out" belongs to the sentence.
binding: [
  turn, turned, roll, rolled, move, moved, come, go, tip, tipped, flip, flipped, fall, fell, fallen,
  knocked, take, hand, cross, pull, bend, fly, drive, start, get, got, find, watch, look, back,
  climb, keep, stay, put, carry, run, ran, pass, passed, way, is, "'s", are, all, it, them, him,
  her, me, us, everyone, everybody, not]

binding_reach: 1

# The pronoun that stands for a call sign when themes are identified.
someone: they

# After one of these verbs and a direction, a call sign is the object: "pick up Ben".
of_people: [pick, bring, call, check, help, lift, pull, get, take, wake, send, lead, wait]
