"""How a game's characters grow."""

from rulewright_core.model.entry import Part, part


@part
class Advancement(Part):
    """How characters grow."""
