# What a person meant by one turn, and whether a planner may act on it.
# Each turn that is not screened out gets exactly one: at once, or when the questions about it end.

string ACCEPTED="accepted"    # clear enough to act on, with no question
string CONFIRMED="confirmed"  # the speaker restated these words, or agreed to a read-back of them
string UNSETTLED="unsettled"  # do not act: text is only the best guess

std_msgs/Header header  # stamp: the event that settled the turn
string dialogue_id      # as in the utterance
string utterance_id     # as in the utterance, or as the predictor assigned it
string speaker          # empty: unknown
string addressee        # a speaker, or "all"; empty: unknown
string text             # what was meant; empty: no word was made out
string recognised       # what the recogniser gave
float32 probability     # from 0 to 1, that text is what was said
string status           # one of the constants; never empty
Theme[] themes          # those of text; may be empty
string[] acts           # those of text, as in Utterance; may be empty
string[] changes        # for people to read: each repair of recognised, and its reason
string[] calls          # for help: those in text and, if unsettled, those never ruled out
bool for_robot          # it is addressed to the robot, to all or to nobody known, or calls for help
