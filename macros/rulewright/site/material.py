"""The Material settings that a site gets unless it has its own."""

from collections.abc import MutableMapping
from typing import Any

MATERIAL_FONTS = {"text": "Roboto", "code": "Roboto Mono"}
FEATURES = ["navigation.tabs", "navigation.prune", "navigation.top"]
PALETTE = [
    {
        "media": "(prefers-color-scheme: light)",
        "scheme": "default",
        "primary": "rulewright",
        "accent": "custom",
        "toggle": {"icon": "material/weather-night", "name": "Switch to dark mode"},
    },
    {
        "media": "(prefers-color-scheme: dark)",
        "scheme": "slate",
        "primary": "rulewright",
        "accent": "custom",
        "toggle": {"icon": "material/white-balance-sunny", "name": "Switch to light mode"},
    },
]


def adjust_material(theme: MutableMapping[str, Any]) -> None:
    # Material's default fonts come from another origin.
    if theme.get("font") == MATERIAL_FONTS:
        theme["font"] = False
    defaults = {"features": FEATURES, "palette": PALETTE, "icon": {"logo": "material/dice-d20"}}
    theme.update({key: value for key, value in defaults.items() if not theme.get(key)})
