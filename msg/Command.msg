# One command of the mission's catalogue, with its values.

string name   # as in the catalogue, or "stop" or "cancel"
Slot[] slots  # in the catalogue's order; an optional slot that was not given is left out
