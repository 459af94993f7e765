"""The page that shows what house rules changed."""

from collections.abc import Iterator

from rulewright.site.page import Page
from rulewright_core.model.game import Game


def change_pages(game: Game) -> Iterator[Page]:
    yield from ()


class HouseRules:
    def __init__(self, site: object) -> None:
        self.site = site
