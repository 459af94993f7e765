"""Fields that the loader fills in, and that authors cannot write."""

from dataclasses import Field, field
from typing import Any


def derived(default: object) -> Any:
    return field(default=default, metadata={"derived": True})


def is_derived(declared: Field[Any]) -> bool:
    return "derived" in declared.metadata
