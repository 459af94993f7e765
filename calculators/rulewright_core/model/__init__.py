"""The one immutable model of a game. Field names are the YAML's keys, and their docstrings its reference."""
