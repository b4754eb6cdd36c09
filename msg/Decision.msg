# What the clarifier did with a final, and why. It is for a review: a planner has no use for it.
# Each final gets one at once, and another with each later question about it or its outcome.

string SCREENED="screened"  # nobody said it, or it is a copy
string OWN="own"            # it is the robot's own turn
string REPLY="reply"        # it was read as the reply to the open question
string WAITING="waiting"    # another turn is asked about first
string ASKED="asked"        # a Clarification has put a question about it
string ENDED="ended"        # an Understood has given its outcome

std_msgs/Header header  # stamp: the event that caused this decision
string dialogue_id      # as in the utterance
string utterance_id     # as in the Understood of the same turn; may be empty if it was screened out
string speaker          # empty: unknown
string recognised       # what the recogniser gave
string step             # one of the constants; never empty
string reason           # for people to read, in English; empty: the turn passed as expected
string replies_to       # the id of the turn in question, if this is a reply
bool halted             # a stop was heard in it, or is suspected
string[] readings       # what may have been said, likeliest first, as first weighed
float32[] chances       # for each reading, from 0 to 1; what is left is that of any other words
