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
