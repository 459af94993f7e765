import json

import pytest
import yaml
from jsonschema import Draft7Validator

from rulewright.authoring.keys import keys_of, written_parts
from rulewright.authoring.new_site import STARTER
from rulewright.authoring.reference import reference_text
from support import REPOSITORY, rulewright


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(rulewright("schema").stdout)
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def as_an_editor_reads(text):
    """Where YAML finds numbers, JSON has only text for keys."""
    return json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader)))


def test_every_bundled_file_is_valid(validator):
    paths = [*REPOSITORY.glob("rules_src/**/*.yaml"), *REPOSITORY.glob("tests/**/*.yaml"), *STARTER.rglob("*.yaml")]
    errors = {path: list(validator.iter_errors(as_an_editor_reads(path.read_bytes()))) for path in paths}
    assert len(errors) > 40
    assert {path: found[0].json_path for path, found in errors.items() if found} == {}


@pytest.mark.parametrize(
    "text",
    [
        "skills: {A: {txet: x}}",
        "calculators: {A: {succeed: over}}",
        "skills: {A: {perks: {B: {effects: [{bonus: 1, retry: 1}]}}}}",
        "examples: {A: {total: many}}",
        "titel: x",
    ],
)
def test_slips_are_invalid(validator, text):
    assert not validator.is_valid(as_an_editor_reads(text))


def test_every_key_is_described():
    keys = {f"{kind.__name__}.{name}": key for kind in written_parts() for name, key in keys_of(kind).items()}
    assert [name for name, key in keys.items() if not key.description] == []


def test_the_manuals_reference_is_current():
    renew = "python -m rulewright.authoring.reference > docs/manual/reference.md"
    assert (REPOSITORY / "docs/manual/reference.md").read_text(encoding="utf-8") == reference_text(), renew
