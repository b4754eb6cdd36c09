"""Who calls whom on a radio net, and what is left of a turn without its procedure words."""
