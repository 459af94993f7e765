"""The few lists that a phone's bottom bar leads to."""

from functools import lru_cache

from rulewright.site.addresses import game_page
from rulewright.site.indexes import feature_index_title
from rulewright_core.index import GAMES_REMEMBERED, index_of
from rulewright_core.model.game import Game
from rulewright_core.model.tables import Table


@lru_cache(maxsize=GAMES_REMEMBERED)
def quick_bar(game: Game) -> list[tuple[str, str]]:
    """Each label and page."""
    places = [(game.say("Rules"), game_page(game, "index"))]
    if game.skills:
        places.append((game.say("Skills"), game_page(game, "skills/index")))
    if title := feature_index_title(game):
        places.append((title, game_page(game, "perks")))
    elif game.glossary:
        places.append((game.say("Glossary"), game_page(game, "glossary")))
    if index_of(game).all(Table):
        places.append((game.say("Tables"), game_page(game, "tables")))
    return places
