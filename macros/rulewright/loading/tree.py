"""A YAML file as mappings, lists and text that know their places.

Nothing is converted here: `No`, `1.10` and `010` stay as typed until the model says what they must be.
"""

from collections.abc import Iterator
from typing import TypeAlias

import yaml

from rulewright.loading.faults import Fault, Faults, Place, RulesError, Source, Text, text_at

MAX_DEPTH = 32
MAX_REPEATED_VALUES = 200_000


class Map(dict[Text, "Node"]):
    place: Place


class List(list["Node"]):
    place: Place


Node: TypeAlias = Map | List | Text


def map_at(place: Place, items: "dict[Text, Node] | None" = None) -> Map:
    mapping = Map(items or {})
    mapping.place = place
    return mapping


def read_documents(source: Source, faults: Faults) -> list[Node]:
    try:
        return list(_Reader(source, faults).documents())
    except yaml.MarkedYAMLError as error:
        faults.append(_syntax_fault(source, error))
    except yaml.YAMLError:
        faults.add("This file is not readable text. Save it as UTF-8.", text_at("", Place(source)))
    except RulesError as error:
        faults += error.faults
    return []


def _syntax_fault(source: Source, error: yaml.MarkedYAMLError) -> Fault:
    mark = error.problem_mark or error.context_mark
    place = Place(source, mark.line + 1, mark.column + 1) if mark else Place(source)
    line, problem = Fault(place, "").source_line, error.problem or ""
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return Fault(place, "This line is indented with a tab. YAML needs spaces.")
    if "mapping values are not allowed" in problem:
        advice = "Put text that holds ': ' in quotes, and check that the line is indented like its neighbours."
        return Fault(place, f"This colon starts a new key where none can be. {advice}")
    advice = "Check the indentation, and put text that starts with a bracket, quote or symbol in quotes."
    return Fault(place, f"This is not valid YAML: {problem}. {advice}")


class _Reader:
    """Reads events rather than nodes, so that depth and aliases are bounded before anything is built."""

    def __init__(self, source: Source, faults: Faults) -> None:
        self.source, self.faults = source, faults
        self.events: Iterator[yaml.Event] = yaml.parse(source.content, Loader=yaml.CSafeLoader)
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.values = self.repeated = 0

    def documents(self) -> Iterator[Node]:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                yield self._node(event, 0)

    def _until(self, end: type[yaml.Event], depth: int) -> Iterator[Node]:
        for event in self.events:
            if isinstance(event, end):
                return
            assert isinstance(event, yaml.NodeEvent)
            yield self._node(event, depth + 1)

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        assert event.start_mark
        place = Place(self.source, event.start_mark.line + 1, event.start_mark.column + 1)
        if depth > MAX_DEPTH:
            raise RulesError([Fault(place, f"This is nested more than {MAX_DEPTH} deep.")])
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", place)
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            self.faults.append(Fault(place, "YAML tags are not used here. Put text that starts with ! in quotes."))
        before = self.values
        self.values += 1
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = text_at(event.value, place)
            self.values += len(event.value) // 50
        elif isinstance(event, yaml.SequenceStartEvent):
            node = List(self._until(yaml.SequenceEndEvent, depth))
            node.place = place
        else:
            node = self._mapping(self._until(yaml.MappingEndEvent, depth), place)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - before
        return node

    def _alias(self, name: str, place: Place) -> Node:
        if name not in self.anchors:
            cause = f"No anchor '&{name}' comes before this in the file. Put text that starts with * in quotes."
            raise RulesError([Fault(place, cause)])
        node, size = self.anchors[name]
        self.values += size
        self.repeated += size
        if self.repeated > MAX_REPEATED_VALUES:
            raise RulesError([Fault(place, f"Aliases repeat more than {MAX_REPEATED_VALUES:,} values in this file.")])
        return node

    def _mapping(self, nodes: Iterator[Node], place: Place) -> Map:
        mapping, written = map_at(place), dict[str, Text]()
        for key in nodes:
            value = next(nodes)
            if not isinstance(key, Text):
                self.faults.add("A key must be text. Put text that starts with [ or { in quotes.", key)
            elif key == "<<":
                self._merge(mapping, value)
            elif key in written:
                self.faults.add(f"'{key}' is already given on line {written[key].place.line}.", key)
            else:
                written[key], mapping[key] = key, value
        return mapping

    def _merge(self, mapping: Map, value: Node) -> None:
        for merged in value if isinstance(value, List) else [value]:
            if isinstance(merged, Map):
                mapping.update({key: item for key, item in merged.items() if key not in mapping})
            else:
                self.faults.add("'<<' needs a mapping to merge, such as *name.", merged)
