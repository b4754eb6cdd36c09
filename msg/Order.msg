# What the robot is to do. One comes for each turn that gives commands of the mission's catalogue,
# and only once the turn is settled: there is nothing to check, and nothing to parse.

std_msgs/Header header  # stamp: the event that settled the turn
string dialogue_id      # as in the utterance
string utterance_id     # as in the Understood of the same turn
string speaker          # empty: unknown
string text             # for people to read: what was meant
float32 probability     # from 0 to 1, that these commands were meant
Command[] commands      # in the order spoken; never empty
