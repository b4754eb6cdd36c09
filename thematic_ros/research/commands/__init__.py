"""One module for each research command. `cli.main` imports it by name when it is run."""
