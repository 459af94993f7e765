"""Using a built site with no internet."""

from rulewright.offline.installable import make_installable

__all__ = ["make_installable"]
