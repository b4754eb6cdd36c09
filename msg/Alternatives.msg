# A recogniser's best texts for one utterance. It may come before that, just after it, or never.

std_msgs/Header header  # stamp: as in the utterance; zero: on arrival
string dialogue_id      # as in the utterance
string utterance_id     # as in the utterance; empty: the one whose text is among texts
string[] texts          # likeliest first; the first 10 are read
float32[] scores        # a natural log likelihood for each text; empty: they are ranked only
bool calibrated         # the utterance's confidence already holds the language model
