"""Finding games under `rules_src/`, and joining each one's files."""

from dataclasses import replace
from pathlib import Path

from rulewright.loading.collections import check_links, take_collections
from rulewright.loading.faults import Fault, Faults, Place, RulesError, Source, Text, text_at
from rulewright.loading.reader import FAULTY, read_part
from rulewright.loading.references import check_references
from rulewright.loading.tree import List, Map, map_at, read_documents
from rulewright_core.errors import RulewrightError, did_you_mean
from rulewright_core.ids import slug
from rulewright_core.model.game import FORMAT, Game

RULES_FOLDER = "rules_src"
MAX_FILE_BYTES = 20_000_000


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
    folders = game_folders(project)
    if slug(name) not in folders:
        hint = did_you_mean(slug(name), folders) or f" There are: {', '.join(folders)}."
        raise RulewrightError(f"There is no game '{name}'.{hint}")
    game, faults = _read_game(project, folders[slug(name)])
    faults.raise_any()
    assert game
    return game


def load_games(project: Path) -> list[Game]:
    """Every game, fully checked."""
    from rulewright.loading.proofreading import (
        proofread,  # It needs Markdown, which `calc` should not wait for.
    )

    games, all_faults = [], list[Fault]()
    for folder in game_folders(project).values():
        game, faults = _read_game(project, folder)
        if game:
            proofread(game, faults)
            games.append(game)
        all_faults += faults
    if all_faults:
        raise RulesError(all_faults)
    return games


def _read_game(project: Path, folder: Path) -> tuple[Game | None, Faults]:
    faults = Faults(Place(Source(folder.relative_to(project).as_posix())))
    tree = read_tree(project, folder, faults)
    if tree is None:
        return None, faults
    name = text_at(folder.name, faults.fallback)
    if "id" in tree:
        faults.add("A game's id is its folder's name. Remove 'id'.", *(key for key in tree if key == "id"))
    tree[text_at("id", name.place)] = text_at(slug(name), name.place)
    collections = take_collections(tree, faults)
    game = read_part(Game, tree, name, faults)
    if game is FAULTY:
        return None, faults
    game = replace(game, collections=collections)
    check_links(game, faults)
    check_references(game, faults)
    return game, faults


def read_tree(project: Path, folder: Path, faults: Faults) -> Map | None:
    """A folder's files as one mapping. Nothing, if a file cannot be read: what it holds would seem missing."""
    tree, readable = map_at(faults.fallback), True
    for path in yaml_files(folder):
        before = len(faults)
        source = _source(project, folder, path, faults)
        documents = read_documents(source, faults) if source else []
        readable &= bool(documents) or len(faults) == before
        for document in documents:
            if isinstance(document, Map):
                _join(tree, document, faults)
            elif document:
                faults.add("A file holds 'key: value' lines, such as 'skills:'.", document)
    version = next((value for key, value in tree.items() if key == "format"), None)
    if isinstance(version, Text) and version != str(FORMAT):
        faults.add(f"This Rulewright reads format {FORMAT}, not '{version}'. A newer one may read it.", version)
        return None
    return tree if readable else None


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
        elif isinstance(earlier, Map) and isinstance(value, Map):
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
