"""A character as JSON text, and as the fragment of a link."""

import base64
import json
import zlib
from collections.abc import Mapping
from functools import lru_cache
from types import UnionType
from typing import Any, get_args, get_origin

from rulewright_core.characters.character import Character
from rulewright_core.errors import InputError, did_you_mean

FORMAT = 1
MAX_BYTES = 200_000
MAX_NUMBER = 1_000_000
LINK_MARK = "#character="
_KINDS = {str: "text", int: "a whole number", float: "a number", bool: "true or false", type(None): "null"}
_TOO_LARGE = f"A character may take at most {MAX_BYTES:,} bytes."


def write_character(character: Character) -> str:
    """Whatever this gives, `read_character` takes: a character past a limit is refused here, before it is saved."""
    text = json.dumps({"format": FORMAT, **_data(character)}, indent=1, ensure_ascii=False)
    read_character(text)
    return text


def _data(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        usual = value._field_defaults
        return {name: _data(held) for name, held in value._asdict().items() if name not in usual or held != usual[name]}
    if isinstance(value, Mapping):
        return {key: _data(item) for key, item in value.items()}
    return [_data(item) for item in value] if isinstance(value, tuple) else value


@lru_cache(maxsize=32)
def read_character(source: str | bytes) -> Character:
    try:
        if len(source.encode() if isinstance(source, str) else source) > MAX_BYTES:
            raise InputError(_TOO_LARGE)
        data = json.loads(source)
        json.dumps(data, ensure_ascii=False).encode()  # Half of a surrogate pair is valid JSON, but is not text.
    except (ValueError, RecursionError) as error:
        raise InputError(f"This is not a character file, or it is damaged: {error}.") from None
    if not isinstance(data, dict) or type(version := data.pop("format", None)) is not int or version < 1:
        raise InputError("This is not a character file: it has no 'format' number.")
    if version > FORMAT:
        raise InputError(f"This character has format {version}. It needs a newer Rulewright: this one reads {FORMAT}.")
    character: Character = _read(Character, data, "character")
    return character


def _read(kind: Any, data: object, place: str) -> Any:
    if hasattr(kind, "_fields"):
        return _read_record(kind, _expect(dict, "an object", data, place), place)
    if get_origin(kind) is Mapping:
        items = _expect(dict, "an object", data, place).items()
        return {key: _read(get_args(kind)[1], item, f"{place}.{key[:60]}") for key, item in items}
    if get_origin(kind) is tuple:
        items = enumerate(_expect(list, "a list", data, place))
        return tuple(_read(get_args(kind)[0], item, f"{place}[{at}]") for at, item in items)
    allowed = get_args(kind) if isinstance(kind, UnionType) else (kind,)
    if type(data) not in allowed and not (kind is float and type(data) is int):
        raise InputError(f"'{place}' must be {' or '.join(_KINDS[each] for each in allowed)}.")
    if isinstance(data, int | float):
        lowest = -MAX_NUMBER if place.endswith((".number", ".granted")) else 0
        if not lowest <= data <= MAX_NUMBER:
            raise InputError(f"'{place}' must be from {lowest:,} to {MAX_NUMBER:,}.")
    return data


def _read_record(kind: Any, data: dict[str, object], place: str) -> Any:
    for name in data.keys() - kind._fields:
        raise InputError(f"'{place}' cannot have '{name[:60]}'.{did_you_mean(name, kind._fields)}")
    for name in kind._fields:
        if name not in data and name not in kind._field_defaults:
            raise InputError(f"'{place}' needs '{name}'.")
    return kind(**{name: _read(kind.__annotations__[name], item, f"{place}.{name}") for name, item in data.items()})


def _expect(kind: type, called: str, data: object, place: str) -> Any:
    if not isinstance(data, kind):
        raise InputError(f"'{place}' must be {called}.")
    return data


def link_fragment(character: Character) -> str:
    return LINK_MARK + base64.urlsafe_b64encode(zlib.compress(write_character(character).encode())).decode().rstrip("=")


def read_link(link: str) -> Character:
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(base64.urlsafe_b64decode(link.partition(LINK_MARK)[2] + "=="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        content = b""
    if not inflater.eof and len(content) <= MAX_BYTES:
        raise InputError("This link is damaged or was cut short. Ask for it again, or for the exported file.")
    return read_character(content)
