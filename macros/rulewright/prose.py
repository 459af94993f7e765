"""Authors' Markdown, as safe HTML, with links by id, values from the data and dice to roll."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Protocol

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

from rulewright_core import dice
from rulewright_core.errors import RulewrightError
from rulewright_core.formula import Scope
from rulewright_core.index import index_of
from rulewright_core.model.entry import Entry
from rulewright_core.model.game import Game
from rulewright_core.scope import LINK, PLACEHOLDER, entry_scope, placeholder_text

EMBEDDABLE = ("table", "calculator", "example", "ruling", "skill")
_DICE = re.compile(r"(?<![\w/.-])\d{0,3}[dD](?:\d{1,3}|%|F)(?:k[hl]\d+|!{1,2}(?=[+-]))?(?:[+−-]\d+(?![\dd]))?(?![\w/])")
_ONLY_WORDS = re.compile(r"[A-Z][A-Za-z ,.;:()-]*[a-z.]")


class Writer(Protocol):
    """The page that the prose is for."""

    def link(self, entry: Entry, label: str = "") -> Markup: ...
    def embed(self, entry: Entry) -> Markup: ...
    def words(self, text: str) -> Markup: ...


def _link_rule(state: StateInline, silent: bool) -> bool:
    embeds = state.src[state.pos] == "!"
    found = LINK.match(state.src, state.pos + embeds, state.posMax)
    if found and not silent:
        state.push("entry", "", 0).meta.update(found=found, embeds=embeds)
    state.pos = found.end() if found else state.pos
    return bool(found)


def _value_rule(state: StateInline, silent: bool) -> bool:
    found = PLACEHOLDER.match(state.src, state.pos, state.posMax)
    if found and not silent:
        state.push("value", "", 0).meta.update(found=found)
    state.pos = found.end() if found else state.pos
    return bool(found)


# With HTML and images off, nothing that an author writes can run, or fetch from elsewhere.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable("image")
_MARKDOWN.inline.ruler.before("link", "entry", _link_rule)
_MARKDOWN.inline.ruler.before("link", "value", _value_rule)


class Passage:
    """One piece of prose, with the values that it can use."""

    def __init__(self, game: Game, text: str, entry: Entry | None, focus_rank: int = 0) -> None:
        self.game, self.text, self._entry, self._focus_rank = game, text, entry, focus_rank

    @cached_property
    def _scope(self) -> Scope:
        return entry_scope(self.game, self._entry, self._focus_rank)

    def marks(self) -> Iterator[Token]:
        """Its links and values."""
        if "[[" in self.text or "{" in self.text:
            for block in _MARKDOWN.parse(self.text):
                yield from (token for token in block.children or () if token.type in ("entry", "value"))

    def target(self, token: Token) -> Entry:
        entry = index_of(self.game).resolve(token.meta["found"][1])
        if token.meta["embeds"] and entry.KIND not in EMBEDDABLE:
            raise RulewrightError(f"A {entry.KIND} cannot be shown in place. These can: {', '.join(EMBEDDABLE)}.")
        return entry

    def fill(self, text: str) -> str:
        return PLACEHOLDER.sub(lambda found: placeholder_text(found, self._scope), text)

    def html(self, writer: Writer, *, inline: bool = False, embeds: bool = False) -> Markup:
        if _ONLY_WORDS.fullmatch(self.text) and "dF" not in self.text:
            return writer.words(self.text) if inline else Markup("<p>%s</p>") % writer.words(self.text)
        blocks = _MARKDOWN.parseInline(self.text.strip()) if inline else _MARKDOWN.parse(self.text)
        for at, block in enumerate(blocks):
            children = block.children or []
            alone = len(children) == 1 and children[0].meta.get("embeds")
            if alone and embeds and at and blocks[at - 1].type == "paragraph_open":
                blocks[at - 1].hidden = blocks[at + 1].hidden = True
                block.children = [_html(writer.embed(self.target(children[0])))]
            elif children:
                block.children = list(self._inline(children, writer))
            elif block.type.startswith("heading"):
                block.tag = f"h{min(6, max(3, int(block.tag[1])))}"
            elif block.type == "table_open":
                block.attrs.update({"class": "rw-table rw-scroll", "tabindex": "0"})
        return Markup(_MARKDOWN.renderer.render(blocks, _MARKDOWN.options, {}).strip())

    def _inline(self, tokens: list[Token], writer: Writer) -> Iterator[Token]:
        in_link, run = False, ""
        for token in (*tokens, _html("")):
            if token.type in ("text", "value"):
                # Joined first, so that "d{sides}" is seen as a die.
                run += token.content if token.type == "text" else self.fill(token.meta["found"][0])
                continue
            yield _html(escape(run) if in_link else _with_dice(run, writer))
            in_link, run = token.type == "link_open" or (in_link and token.type != "link_close"), ""
            if token.type == "entry":
                label = self.fill(token.meta["found"][2] or "") or _written_name(token, self.target(token))
                yield _html(writer.link(self.target(token), label))
            else:
                yield token


def _written_name(token: Token, entry: Entry) -> str:
    """A link reads as it was written, unless it was written as an id."""
    written: str = token.meta["found"][1].strip()
    written = written.partition(":")[2].strip() if written.lower().startswith(f"{entry.KIND}:") else written
    return entry.name if written == entry.id and written != entry.name.lower() else written


def _html(markup: str) -> Token:
    return Token("html_inline", "", 0, content=str(markup))


def _with_dice(text: str, writer: Writer) -> Markup:
    parts, end = [], 0
    for found in _DICE.finditer(text):
        try:
            dice.parse(found[0])
        except dice.DiceError:
            continue
        parts += [writer.words(text[end : found.start()]), Markup("<rules-roll>%s</rules-roll>") % found[0]]
        end = found.end()
    return Markup().join([*parts, writer.words(text[end:])])


def prose_faults(game: Game, text: str, entry: Entry | None, focus_rank: int) -> Iterator[tuple[str, str]]:
    """Each link or value that leads nowhere, as its cause and how it was written."""
    passage = Passage(game, text, entry, focus_rank)
    for token in passage.marks():
        written = token.meta["found"][0]
        try:
            passage.fill(written)
            if token.type == "entry":
                passage.target(token)
        except RulewrightError as error:
            yield str(error), written
