# One value of a command.

string name     # as in the catalogue
string value    # a choice or a name, as in the mission; for a quantity, its number as text
float64 number  # NaN unless it is a quantity, which is then within the slot's range
string unit     # of number: "m", "deg", "rad", "s" or "percent"; empty: a count, or no quantity
