"""The changes that can be made to a character."""
