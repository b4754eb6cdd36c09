# The English words for each part in a dialogue, set by judgement.

# A name is the same without these.
articles: [the, a, an, "'s"]

# The repair takes a word that this seldom follows for no verb.
usual_article: the

# These may stand inside a name: "check her breathing".
possessives: [her, his, their, your, my, its, our, that, this]

# After these, "valve" may be short for "gas valve".
definite: [the, that, this, your]

# After these, a thing is a new one, unless the mission lists it.
indefinite: [a, an, some]

# After these, it is a new one in any case. Each has one or two words.
another: [a different, a second, another]

# An utterance that ends on one of these was broken off.
dangling: [the, a, an, and, but, or, if, to, of, my, i, we]

# Pronouns that stand for a person.
someone: [he, she, him, her]

# Nouns that do.
people: [
  victim, casualty, survivor, patient, person, man, woman, child, boy, girl, baby, driver,
  passenger, worker, miner, medic, firefighter, son, daughter, mother, father, wife, husband,
  brother, sister]

# These withdraw an order. Each has one or two words.
cancels: [abort, cancel, disregard, forget, instead, never mind, nevermind, skip]

# A robot's report without one of these is no problem.
difficulties: [not, no, nothing, than, multiple, sorry, too, only]

# Alone, each of these acknowledges.
receipts: [okay]

# These are no themes, since the thing in focus is what they show.
depictions: [photo, picture, image]

# These make "on to the pump" an order.
towards: [to]

# Stems that show no topic.
commonplace: [get, go, 1, take, come, put, make, littl, look]

# Stems of the orders that a robot is given all the time.
routine: [turn, move, pictur, photo, send, imag, fac, face, stop]

plural_endings: [s]

# The words that a lone letter may stand for.
initials: {
  n: [north, november], s: [south, sierra], e: [east, echo], w: [west, whiskey],
  ne: [northeast, ne], nw: [northwest, nw], se: [southeast, se], sw: [southwest, sw], a: [alpha],
  i: [india]}

# What a recogniser may write for a number at the end of a name.
sounds_like_number: {won: 1, to: 2, too: 2, tree: 3, for: 4, ate: 8}

# The next three name a task that was ordered without its verb or its object.
go_to: go to {}

depict: take {}
with_object: "{task} {thing}"

# On a net, all the words under one pattern name one task.
standing_tasks:
  send {}: [photo, picture, image, snapshot, screenshot]
  be {}: [ready, operational]

# The rules' `opensWith` gives the first word after these.
lead_ins: [ok, okay, so, well, oh, uh, um]

# An order means the same without these.
meaningless: [
  a, an, the, to, of, and, please, uh, um, you, your, is, it, that, this, in, on, at, for, can,
  could]

# Other forms of one word, which mean the same.
twins: {
  ft: feet, foot: feet, degree: degrees, °: degrees, towards: toward, forwards: forward,
  backwards: backward, backup: back up, pic: picture, yeah: yes, ok: okay}
