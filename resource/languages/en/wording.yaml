# The robot's English sentences. A settings file may replace any of them under `wording`. Each
# question has words of the robot's own, so that its echo differs from a person's repeat.

confirm: Did you say {words}?
offer: Did you say {words} or {other}?
within: What came after {words}?
repeat: Say again?
safety: Did you say {word}?
resolved: Okay, {words}.
safety_resolved: Confirmed, {word}.
safety_unconfirmed: I may have heard {word}, but could not confirm it.
gave_up: Sorry, I did not get that.

# The next three quote no order, since its echo could be taken for the order itself.
dropped: I am not acting on that earlier order.

withdrawn: That order is withdrawn.
for_another: I take that order to be for {name}.

# With a catalogue: the questions about an order,
for_me: Is that order for me?

is_order: Is the order {words}?
which_order: Is the order {words}, or {other}?
ask_m: How far?
ask_deg: How many degrees?
ask_s: For how long?
ask_percent: How many percent?
ask_count: How many?
ask_places: Which place?
ask_entities: Which thing?
ask_tasks: Which task?
ask_choice: Which {what}?
ask_which: "Which {what}: {options}?"
ask_among: "Which one: {options}?"
either: "{words} or {other}"

# and the reasons for refusing one.
cannot: I cannot do that.

unknown_words: I have no command for {words}.
unknown_name: I do not know {words}.
too_high: I cannot do {words}. The most is {limit}.
too_low: I cannot do {words}. The least is {limit}.
not_whole: I cannot do {words}. I need a whole number.
forbidden: I have no command for not doing something.

# How < and > are read back.
less_than: less than

more_than: more than

# The guide's sentences, and then its cue phrases.
step: "{cue}, {step}."

step_again: Again, {step}.
step_check: Is that step done?
guide_done: That was the last step.
guide_stopped: Stopping the steps.
first: First
next: Next
finally: Finally
changeover: Now
conjunctive: And then
