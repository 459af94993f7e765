"""The whole generated site: its pages, navigation and assets."""

import json
from collections.abc import Iterator, Sequence
from functools import cached_property
from html import escape
from pathlib import Path
from typing import Any

from markupsafe import Markup

from rulewright.site import assets
from rulewright.site.changes import HouseRules
from rulewright.site.data import fingerprint
from rulewright.site.macros import Macros
from rulewright.site.navigation import Navigation, games_navigation
from rulewright.site.page import Page
from rulewright.site.pages import pages_of
from rulewright.site.templates import template_environment
from rulewright_core.model.game import Game
from rulewright_core.views.dice import MAX_COMPARED, comparison_view

HOME = Page("index.md", "Home", "home")
DICE = Page("dice.md", "Dice", "dice")


class Site:
    def __init__(self, games: Sequence[Game], *, directory_urls: bool = True, project: Path | None = None) -> None:
        self.games = {game.id: game for game in games}
        self.directory_urls = directory_urls
        self._templates = template_environment(project)
        self.house_rules = HouseRules(self)
        self.pages = {game: list(pages_of(game)) for game in games}

    def render(self, template: str, /, **context: Any) -> Markup:
        return Markup(self._templates.get_template(template).render(context))

    def markdown(self) -> Iterator[tuple[str, str]]:
        """Each page's path and text."""
        for page in (HOME, DICE):
            body = self.render(f"pages/{page.template}.md", site=self, page=page)
            yield page.path, _with_front_matter(page.title, body)
        for game, pages in self.pages.items():
            for page in pages:
                body = Macros(self, game, page.path).render(f"pages/{page.template}.md", page=page, **page.context)
                yield page.path, _with_front_matter(f"{page.title} · {game.title}", body)

    def navigation(self) -> Navigation:
        return [*games_navigation(self.pages), {DICE.title: DICE.path}]

    @cached_property
    def _rules_data(self) -> dict[Game, bytes]:
        return {game: assets.rules_data(game) for game in self.pages}

    @cached_property
    def _versions(self) -> dict[Game, str]:
        return {game: fingerprint(data) for game, data in self._rules_data.items()}

    def version_of(self, game: Game) -> str:
        """Changes when anything that a calculator uses does."""
        return self._versions[game]

    @cached_property
    def assets(self) -> assets.Assets:
        return assets.site_assets(self, self._rules_data)

    def game_cards(self, page: str) -> Markup:
        return self.render("parts/games.html", games=[Macros(self, game, page) for game in self.pages])

    def dice_comparison(self, expressions: Sequence[str] = ()) -> Markup:
        texts = [*(expressions or ["2d6"])]
        texts += [""] * (MAX_COMPARED - len(texts))
        answers, charts = comparison_view(texts)
        return self.render("parts/dice.html", rows=list(zip(texts, answers, strict=True)), charts=charts)


def _with_front_matter(title: str, body: str) -> str:
    # Rule text is data, so the macros plugin must never run over it.
    return f"---\ntitle: {json.dumps(escape(title), ensure_ascii=False)}\nrender_macros: false\n---\n{body!s}\n"
