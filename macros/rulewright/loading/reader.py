"""Reading a YAML tree into the model. The model's types decide what each value means."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Literal, get_args, get_origin

from rulewright.loading.faults import Faults, Text, text_at
from rulewright.loading.tree import List, Map, Node, map_at
from rulewright_core.errors import did_you_mean
from rulewright_core.fields import label_from
from rulewright_core.ids import slug
from rulewright_core.model.entry import Named, Part
from rulewright_core.transfer import alternatives, bare, fields_by_name, is_part, is_required, leading_key
from rulewright_core.values import SWITCH_WORDS, read_number

MAX_ID_BYTES = 150
FAULTY: Any = object()
Read = Callable[[Node, Text, Faults], Any]
"""Takes a node and the key that it stands under. Gives `FAULTY` once it has reported why."""


def read_part(kind: type[Part], node: Node, key: Text, faults: Faults) -> Any:
    if not isinstance(node, Map):
        if node != "" and not kind.SHORT:
            return _expected(f"keys under it, such as {', '.join(_own_keys(kind)[:3])}", node, key, faults)
        node = map_at(node.place, {text_at(kind.SHORT, key.place): node} if node != "" else {})
    declared, values = fields_by_name(kind), dict[str, Any]()
    for name, value in node.items():
        if name not in declared:
            faults.add(_unknown_key(kind, name, value), name)
        elif value != "":
            annotation: Any = declared[name].type
            values[str(name)] = _reader(annotation)(value, name, faults)
    if issubclass(kind, Named):
        _name(values, key, faults)
    for missing in (name for name, field in declared.items() if is_required(field) and name not in values):
        faults.add(f"'{key}' needs '{missing}'.", key)
        values[missing] = FAULTY
    # An optional field that is faulty is left out, so that the rest of the entry can still be checked.
    if any(value is FAULTY and is_required(declared[name]) for name, value in values.items()):
        return FAULTY
    return kind(**{name: value for name, value in values.items() if value is not FAULTY})


def _own_keys(kind: type) -> list[str]:
    return [name for name in fields_by_name(kind) if name not in ("name", "id")]


def _unknown_key(kind: type, name: str, value: Node) -> str:
    hint = did_you_mean(name.lower(), fields_by_name(kind))
    if not hint and value == "":
        hint = " If it is the rest of a sentence with a comma in it, put the sentence in quotes."
    keys = f" Use: {', '.join(_own_keys(kind))}."
    return f"'{name}' is not a key of this {kind.__name__.lower()}.{hint or keys}"


def _name(values: dict[str, Any], key: Text, faults: Faults) -> None:
    name = values.setdefault("name", key)
    given = values.get("id", name)
    if FAULTY not in (name, given):
        values["id"] = text_at(slug(given), given.place)
        if not 0 < len(values["id"].encode()) <= MAX_ID_BYTES:
            faults.add(
                f"'{given[:60]}' cannot be made into an id. Give it a short 'id' with a letter or digit.",
                given,
            )


def _expected(what: str, node: Node, key: Text, faults: Faults) -> Any:
    found = f"'{node[:60]}'" if isinstance(node, Text) else "a list" if isinstance(node, List) else "a mapping"
    quotes = (
        ""
        if isinstance(node, Text) or what != "text"
        else " Put text that holds ': ', or starts with [ or {, in quotes."
    )
    faults.add(f"'{key}' needs {what}, not {found}.{quotes}", node)
    return FAULTY


@cache
def _reader(annotation: Any) -> Read:
    is_terms = "terms" in getattr(annotation, "__metadata__", ())
    members = [bare(member) for member in alternatives(bare(annotation))]
    kind = members[0]
    if is_part(kind):
        return _one_of(members) if len(members) > 1 else lambda node, key, faults: read_part(kind, node, key, faults)
    if len(members) > 1:
        single, several = map(_reader, members)
        return lambda node, key, faults: (several if isinstance(node, List) else single)(node, key, faults)
    if get_origin(kind) is tuple:
        item = get_args(kind)[0]
        return _named(item) if is_part(item) and issubclass(item, Named) else _sequence(_reader(item))
    if get_origin(kind) is Mapping:
        return _mapping(_reader(get_args(kind)[1]), is_terms)
    if get_origin(kind) is Literal:
        return _scalar(f"one of: {', '.join(get_args(kind))}", {word: word for word in get_args(kind)}.get)
    return {str: _text, int: _scalar("a whole number", _whole), bool: _scalar("yes or no", SWITCH_WORDS.get)}[kind]


def _text(node: Node, key: Text, faults: Faults) -> Any:
    return node if isinstance(node, Text) else _expected("text", node, key, faults)


def _whole(text: str) -> int | None:
    number = read_number(text)
    return number if isinstance(number, int) else None


def _scalar(what: str, convert: Callable[[str], Any]) -> Read:
    def read(node: Node, key: Text, faults: Faults) -> Any:
        value = convert(node.strip().lower()) if isinstance(node, Text) else None
        return _expected(what, node, key, faults) if value is None else value

    return read


def _sequence(read_item: Read) -> Read:
    def read(node: Node, key: Text, faults: Faults) -> Any:
        items = [read_item(item, key, faults) for item in (node if isinstance(node, List) else [node])]
        return FAULTY if FAULTY in items else tuple(items)

    return read


def _mapping(read_value: Read, is_terms: bool) -> Read:
    def read(node: Node, key: Text, faults: Faults) -> Any:
        if is_terms and isinstance(node, Text):
            label = node if node.isidentifier() else "modifier" if key == "add" else key
            return {label_from(label): node}
        if not isinstance(node, Map):
            return _expected("'name: value' lines", node, key, faults)
        values = {name: read_value(value, name, faults) for name, value in node.items()}
        return {name: value for name, value in values.items() if value is not FAULTY}

    return read


def _one_of(kinds: list[type]) -> Read:
    by_key = {leading_key(kind): kind for kind in kinds}

    def read(node: Node, key: Text, faults: Faults) -> Any:
        keys = [name for name in node if name in by_key] if isinstance(node, Map) else []
        if len(keys) != 1:
            faults.add(f"Each of '{key}' needs exactly one of these keys: {', '.join(by_key)}.", node)
            return FAULTY
        return read_part(by_key[keys[0]], node, key, faults)

    return read


def _named(kind: type[Part]) -> Read:
    def read(node: Node, key: Text, faults: Faults) -> Any:
        entries = (read_part(kind, body, name, faults) for name, body in named_entries(node, key, faults))
        return tuple(entry for entry in entries if entry is not FAULTY)

    return read


def named_entries(node: Node, key: Text, faults: Faults) -> list[tuple[Text, Node]]:
    """Entries are written under their names, or in a list: as bare names, or each with a `name`."""
    if isinstance(node, Text):
        return [(node, text_at("", node.place))] if node else []
    if isinstance(node, Map):
        return list(node.items())
    entries: list[tuple[Text, Node]] = []
    for item in node:
        name = (
            next((value for field, value in item.items() if field == "name"), None) if isinstance(item, Map) else None
        )
        if isinstance(name, Text):
            entries.append((name, item))
        elif isinstance(item, Text) or (isinstance(item, Map) and len(item) == 1):
            entries += named_entries(item, key, faults)
        else:
            faults.add(f"Each of '{key}' needs a name. Write it as 'Its name:', with the rest under it.", item)
    return entries
