# How the node that takes the speech is set up, so that a bag of it can be reviewed on its own.

string STARTED="started"          # the process has begun, or begun again
string CHANGED="changed"          # a parameter was set, or the files were reloaded
string NEW_MISSION="new_mission"  # the dialogues were forgotten, by reset_all

std_msgs/Header header  # stamp: when
string cause            # one of the constants; never empty
bool clarifies          # it is the clarifier's, and not that of a predictor alone
string parameters       # the node's, as a JSON object
string mission          # the text of the mission's file, as it was loaded; empty: there is none
