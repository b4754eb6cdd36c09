# How people answer in English. A settings file may replace any list under `words`.

# The usual phrase of each list is first.
agree: [
  yes, yeah, yea, ya, yep, yup, aye, affirmative, affirm, correct, exactly, confirmed, confirm,
  absolutely, definitely, certainly, indeed, precisely, of course, that's right, that's it,
  you got it, you heard right, i did, i do, i said that, that's what i said, yes it is, yes it does,
  yes i would, yes i am, yes you can, yes you may, yes do, i confirm, i am sure, i am certain,
  you are right, you are correct, you heard me right, you heard correctly, you got that right,
  you have it, that one, that's the one, spot on, that's what i meant, that's what i want,
  i did say that, positive, read back correct]

# Enough for a read-back, but not for a call for help.
acknowledge: [
  ok, okay, o k, roger, roger that, copy, copy that, copied, right, all right, alright, sure,
  sure thing, got it, understood, acknowledged, good, very good, great, fine, perfect, wilco,
  will do, uh huh, mhm, mm hmm, sounds good, that works, that will do, that would be good,
  that would be great, that would be fine, go ahead, go for it, do it, do that, do so, please do,
  proceed, let's do it, let's do that, gladly, roger out, copy that too, i read you, ten four, 10-4,
  please do that, please do so, please do it, do it please, carry on, execute, yup yup]

# With no question open, these set a robot going.
leave: [
  go ahead, go for it, do it, do that, proceed, carry on, execute, go on, continue, let's do it,
  please do]

# These say nothing either way, though some hold a "no".
courtesy: [
  thanks, thank you, please, no problem, no worries, not a problem, no doubt, sorry, sir, ma'am]

disagree: [
  no, nope, nah, negative, neither, none, wrong, incorrect, false, uh uh, nuh uh, no way, no need,
  not at all, not really, not quite, not exactly, neither one, of course not, certainly not,
  definitely not, absolutely not, i didn't, i didn't say that, i never said that, i don't,
  no thanks, no thank you, yeah no, misheard, negative so far, still negative, not right]

# Anyone may withdraw an order with a turn that opens so.
veto: [don't, never, no go, not that, better not, rather not, please don't]

# With no comma, these may belong to the next word, as in "no smoke".
qualifying: [no, neither, none, wrong, incorrect, false]

# These set one thing against another: "left, not right".
negate: [not, anything but, other than, rather than, instead of]

unsure: [
  don't know, do not know, dunno, no idea, no clue, not sure, unsure, not certain, uncertain,
  not clear, unclear, maybe, perhaps, possibly, probably, presumably, might, may be, could be,
  i think, i guess, i suppose, i believe, i hope, hopefully, i doubt, i wonder, don't think,
  don't remember, can't remember, can't tell, can't say, hard to say, who knows, depends, kind of,
  sort of, more or less, roughly, whatever, i'll try, we'll try, let me see, let me think,
  let me check, we'll see, yes and no, yes or no, yeah right, hmm, hm]

# Words that take a yes back, or hang it on a condition.
reserve: [
  but, except, unless, if, only, however, although, though, instead, rather, later, or, too early,
  too soon, too late]

# These add a further order to a yes.
adding: [and then, and also, and, then, after that, also]

# These tell the guide to go on to its next step.
done: [done, finished, complete, completed, next, go on, continue, ready]

hold: [
  wait, hold on, hang on, stand by, standby, not yet, one moment, a moment, one second, a second,
  a sec, one sec, one minute, a minute, almost, nearly, hold off, hold that, not now, wait one,
  hold one, stand by one, just a moment, just a second]

# These choose between two readings that were offered.
first: [first, the first one, former, number one]

second: [second, the second one, latter, last, the last one, number two]
both: [both]

# These ask the robot to repeat.
again: [
  say again, say that again, repeat, come again, pardon, what was that, what, huh, eh, excuse me,
  what did you say, didn't catch, didn't get that, didn't hear, can't hear, don't understand,
  didn't understand, not understood, don't copy, didn't copy, breaking up]

# These withdraw the order.
cancel: [
  never mind, nevermind, forget it, forget that, disregard, cancel, scratch that, belay that,
  ignore that, not for you, wasn't for you, not talking to you, cancel that, cancel it,
  cancel the order, cancel my last, disregard that, disregard my last, belay, ignore it,
  strike that, leave it, skip it, skip that, call it off, i take that back]

# These announce a correction.
correcting: [i mean, i meant, i said, correction, make that, make it, i repeat, i say again]

hesitations: [uh, um, er, erm, ah, oh, eh]

# Said one after the other, the second takes the first back.
opposites: [
  left right, right left, forward backward, backward forward, forward back, up down, down up,
  north south, south north, east west, west east]

# Within a turn, these may begin a correction too.
editing: [sorry, actually, oops, whoops, rather, or rather, or better, wait]

# All that a yes may hold besides. `yes` stands for any agreement.
harmless: [
  uh, um, er, erm, ah, oh, well, just, now, over, robot, very, much, that is yes, it is yes,
  this is yes, that was yes, that would be yes, all yes, yes to that]

# These ask the robot to confirm, though each holds a word for yes.
requests: [please confirm, confirm please, please correct, correct please]

# These are skipped when a reply is read.
fillers: [
  uh, um, er, erm, ah, oh, hey, well, actually, so, just, now, the, a, an, it, is, was, that, this,
  i, am, of, them, to, over, robot, step, all, you, me, very, much, we, us, let, can, could, would,
  will, do, did, be, are, have, like, for]

# A sentence that opens with one of these is a question, whatever its punctuation.
asking: [
  what, why, who, where, when, which, how, did, did you, do you, do i, do we, does, is it, is that,
  is this, is there, are, was it, was that, were, should, shall, can, could, would, will you,
  have you, has, am i, you mean, you said, you want]

# After a yes, a clause that opens with one of these adds to it and corrects nothing.
remarks: [
  i am, i will, i have, we are, we will, we have, there is, there are, let us, hurry, quick,
  quickly, at once, immediately, everyone, everybody]

# A turn was cut off if it ends in a `dangling` phrase, in an article and a `describing` word, or in
# a `stranded` word with no `stranding` one before it.
dangling: [
  the, a, an, and, or, but, if, because, unless, than, my, your, our, their, its, and then, until,
  till, toward, between, another, every, minus, let's, can you, could you, when you, if you,
  until you, i want you to, need you to]

describing: [
  red, blue, green, yellow, white, black, grey, big, small, large, little, long, short, upper,
  inner, outer, main, far, next, other, broken]

stranded: [to, of, at, for, from, with, without, into, onto, near, beside]
stranding: [
  what, where, who, which, whom, how, that, want, need, have, like, try, able, going, got, supposed,
  about]

# What a recogniser writes for a sound that hides no word. Any other is a gap.
sounds: [
  noise, background noise, music, silence, blank audio, breath, breathing, cough, coughs, coughing,
  laugh, laughs, laughter, laughing, sigh, sighs, click, beep, pause, sil, s, clears throat]

# What a recogniser writes for speech that it could not make out.
gaps: [
  "[unk]", "<unk>", "[inaudible]", (inaudible), "[unintelligible]", (unintelligible), "[garbled]",
  (garbled), "***"]

# After one of these, a "no" with no comma is an answer and not part of the order.
verbs: [
  align, approach, assess, attach, avoid, back, bring, call, carry, cease, check, clean, clear,
  climb, close, collect, come, connect, count, cover, cross, cut, deliver, deploy, describe, dig,
  disconnect, do, drive, drop, enter, evacuate, examine, face, fetch, fill, find, fix, follow, get,
  give, go, grab, guide, head, hold, inspect, isolate, keep, lead, leave, lift, locate, lock, look,
  lower, make, mark, measure, move, open, photograph, pick, pivot, press, pull, push, put, quit,
  raise, read, release, remove, report, rescue, return, rotate, scan, seal, search, secure, send,
  set, shut, start, stay, switch, take, test, turn, unlock, walk]
