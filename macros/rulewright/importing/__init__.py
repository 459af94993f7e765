"""From a spreadsheet saved as CSV to a YAML file in a game."""
