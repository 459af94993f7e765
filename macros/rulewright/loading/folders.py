"""Finding games under `rules_src/`, and joining each one's files."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rulewright.loading.collections import check_links, take_collections
from rulewright.loading.faults import Fault, Faults, Place, RulesError, Source, Text, text_at
from rulewright.loading.house_rules import VERBS, extended_tree, with_removed, without_outdated_examples
from rulewright.loading.reader import FAULTY, read_part
from rulewright.loading.references import check_references
from rulewright.loading.tree import List, Map, Node, map_at, read_documents
from rulewright_core.errors import RulewrightError, did_you_mean
from rulewright_core.ids import slug
from rulewright_core.model.game import FORMAT, Game

RULES_FOLDER = "rules_src"
MAX_FILE_BYTES = 20_000_000
MAX_CHAIN = 10


def game_folders(project: Path) -> dict[str, Path]:
    """Each game's folder, by id."""
    rules = project / RULES_FOLDER
    if not rules.is_dir():
        raise RulewrightError(f"There is no {RULES_FOLDER} folder in {project.resolve()}. Games live there.")
    folders: dict[str, Path] = {}
    for path in sorted(rules.iterdir()):
        if _is_yaml(path, rules):
            raise RulewrightError(f"{RULES_FOLDER}/{path.name} is in no game. Move it into a game's folder.")
        is_game = path.is_dir() and not path.name.startswith(".") and yaml_files(path)
        if is_game and folders.setdefault(slug(path.name), path) != path:
            raise RulewrightError(f"Two folders in {RULES_FOLDER} would both have the id '{slug(path.name)}'.")
    return folders


def yaml_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if _is_yaml(path, folder))


def _is_yaml(path: Path, folder: Path) -> bool:
    hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
    return path.suffix.lower() in (".yaml", ".yml") and not hidden and path.is_file()


def load_game(project: Path, name: str) -> Game:
    """One game, ready to calculate with. Its text and examples are not proofread."""
    return Shelf(project).game(name)


def load_games(project: Path) -> list[Game]:
    """Every game, fully checked."""
    shelf = Shelf(project, proofreading=True)
    games = [shelf.read(id).game for id in shelf.folders]
    shelf.raise_any()
    return [game for game in games if game]


class Reading(NamedTuple):
    faults: Faults
    game: Game | None = None
    tree: Map | None = None


class Shelf:
    """A project's games, each read once. `drafts` are files not yet written, by the id of their game."""

    def __init__(
        self, project: Path, *, proofreading: bool = False, drafts: Mapping[str, Source] | None = None
    ) -> None:
        self.project, self.folders = project, game_folders(project)
        self._proofreading, self._drafts = proofreading, drafts or {}
        self._readings: dict[str, Reading] = {}

    def game(self, name: str) -> Game:
        game = self.read(self._id_of(name)).game
        self.raise_any()
        assert game
        return game

    def _id_of(self, name: str) -> str:
        if slug(name) not in self.folders:
            hint = did_you_mean(slug(name), self.folders) or f" There are: {', '.join(self.folders)}."
            raise RulewrightError(f"There is no game '{name}' in {RULES_FOLDER}.{hint}")
        return slug(name)

    def extending(self, base: str) -> list[str]:
        """The sound games that are laid over this one, directly or not."""
        games = [game for id in self.folders if (game := self.read(id).game) and not self.read(id).faults]
        return [id for game in games if game.extends == base for id in (game.id, *self.extending(game.id))]

    def raise_any(self) -> None:
        if faults := [fault for reading in self._readings.values() for fault in reading.faults]:
            raise RulesError(faults)

    def read(self, id: str, extended_by: tuple[str, ...] = ()) -> Reading:
        if id not in self._readings:
            folder = self.folders[id]
            faults = Faults(Place(Source(folder.relative_to(self.project).as_posix())))
            tree = read_tree(self.project, folder, faults, self._drafts.get(id))
            reading = Reading(faults) if tree is None else self._read_tree(tree, (*extended_by, id), faults)
            if reading.game and self._proofreading:
                from rulewright.loading.proofreading import proofread  # It needs Markdown, which `calc` does not.

                proofread(reading.game, faults)
            faults[:] = (_blamed_on(faults.fallback.source.path, fault) for fault in faults)
            self._readings[id] = reading
        return self._readings[id]

    def _read_tree(self, tree: Map, chain: tuple[str, ...], faults: Faults) -> Reading:
        name, base = text_at(self.folders[chain[-1]].name, faults.fallback), None
        if "id" in tree:
            faults.add("A game's id is its folder's name. Remove 'id'.", *(key for key in tree if key == "id"))
        if extends := tree.get(text_at("extends", name.place)):
            base, base_tree = self._base(extends, chain, faults)
            if base is None or base_tree is None:
                return Reading(faults)
            tree = extended_tree(base, base_tree, tree, name, faults)
        rest = map_at(tree.place, {**tree, text_at("id", name.place): text_at(chain[-1], name.place)})
        collections = take_collections(rest, faults)
        game = read_part(Game, rest, name, faults)
        if game is FAULTY:
            return Reading(faults)
        game = replace(game, collections=collections, extends=base.id if base else "")
        game = with_removed(base, game) if base else game
        check_links(game, faults)
        check_references(game, faults)
        return Reading(faults, without_outdated_examples(base, game, is_sound=not faults) if base else game, tree)

    def _base(self, extends: Node, chain: tuple[str, ...], faults: Faults) -> tuple[Game | None, Map | None]:
        """Nothing, if it has faults: they are its own, and are reported once."""
        with faults.catching(extends):
            if not isinstance(extends, Text) or "/" in extends:
                raise RulewrightError(
                    f"'extends' needs the name of one game's folder in {RULES_FOLDER}, not a path or a list."
                )
            id = self._id_of(extends)
            if id in chain:
                raise RulewrightError(f"House rules cannot go in a circle: {' extends '.join([*chain, id])}.")
            if len(chain) > MAX_CHAIN:
                raise RulewrightError(f"At most {MAX_CHAIN} sets of house rules can be laid over one another.")
            base = self.read(id, chain)
            if not base.faults:
                return base.game, base.tree
        return None, None


def _blamed_on(folder: str, fault: Fault) -> Fault:
    """House rules can spoil a line that is sound in the game that they extend."""
    if f"{fault.place.source.path}/".startswith(f"{folder}/"):
        return fault
    return fault._replace(cause=f"With the house rules in {folder}: {fault.cause}")


def read_tree(project: Path, folder: Path, faults: Faults, draft: Source | None = None) -> Map | None:
    """A folder's files as one mapping. Nothing, if a file is refused unread: what it holds would seem missing."""
    tree = map_at(faults.fallback)
    sources = [_source(project, folder, path, faults) for path in yaml_files(folder)]
    for source in filter(None, [*sources, draft]):
        for document in read_documents(source, faults):
            if isinstance(document, Map):
                _join(tree, document, faults)
            elif document:
                faults.add("A file holds 'key: value' lines, such as 'skills:'.", document)
    version = next((value for key, value in tree.items() if key == "format"), None)
    if isinstance(version, Text) and version != str(FORMAT):
        faults.add(f"This Rulewright reads format {FORMAT}, not '{version}'. A newer one may read it.", version)
        return None
    return tree if all(sources) else None


def _source(project: Path, folder: Path, path: Path, faults: Faults) -> Source | None:
    source = Source(path.relative_to(project).as_posix())
    if not path.resolve().is_relative_to(folder.resolve()):
        faults.append(Fault(Place(source), "This is a link to a file outside the game's folder."))
    elif path.stat().st_size > MAX_FILE_BYTES:
        faults.append(Fault(Place(source), f"A file may hold at most {MAX_FILE_BYTES // 10**6} MB. Split it."))
    else:
        return source._replace(content=path.read_bytes())
    return None


def _join(tree: Map, document: Map, faults: Faults) -> None:
    """Top-level keys gather entries from every file. An entry itself is written in one place."""
    for key, value in document.items():
        earlier = tree.get(key)
        if not earlier:
            tree[key] = value
        elif isinstance(earlier, Map) and isinstance(value, Map) and key not in VERBS:
            for name in (name for name in value if name in earlier):
                first = next(known for known in earlier if known == name)
                faults.add(f"'{name}' is already given at {first.place}.", name)
            tree[key] = map_at(earlier.place, earlier | value)
        elif isinstance(earlier, List | Map) and isinstance(value, List | Map):
            tree[key] = joined = List(_as_items(earlier) + _as_items(value))
            joined.place = earlier.place
        elif value:
            faults.add(f"'{key}' is already given at {earlier.place}.", key)


def _as_items(entries: List | Map) -> "list[Map | List | Text]":
    if isinstance(entries, List):
        return entries
    return [map_at(name.place, {name: body}) for name, body in entries.items()]
