"""English: its word lists, and the rules that read and say its words."""
