"""Parses the keys of a manifest that name other files, and a library's parameters."""

from typing import NamedTuple

from realizer.common import documents
from realizer.common.config_nodes import ConfigNode, NodeMapping
from realizer.common.documents import Data
from realizer.common.substitution import NAME_SYNTAX
from realizer.errors import Position
from realizer.grammar.sections import split_text


class Reference(NamedTuple):
    """The `name` of a base or a library at `position`, and each argument with its position."""

    name: str
    position: Position
    arguments: dict[str, tuple[Data, Position]]


class Manifest(NamedTuple):
    """The `base` and `libraries` of a manifest. `defaults` omits the required `parameters`."""

    base: Reference | None
    libraries: list[Reference]
    parameters: list[str]
    defaults: dict[str, Data]


def parse_manifest(text: str, path: str, is_library: bool) -> Manifest:
    """Return the manifest in `text`, the content of the file `path`.

    Raises:
        FormatError: `text` is not valid YAML.
        GrammarError: `libraries` or `parameters` is invalid, or a library has no `doc`.
    """
    root = ConfigNode.from_document(documents.load_document(split_text(text)[0], path))
    if is_library:
        keys = root.read_mapping(required=("doc",))
    else:
        keys = root.read_mapping() if isinstance(root.value, dict) else {}
    base = keys.get("extends")
    parameters = _read_parameters(keys.get("parameters")) if is_library else {}
    return Manifest(
        Reference(str(base.value), base.position, {}) if base else None,
        _read_references(keys.get("libraries")),
        list(parameters),
        {name: item["default"].value for name, item in parameters.items() if "default" in item},
    )


def _read_references(node: ConfigNode | None) -> list[Reference]:
    references = []
    for item in node.read_list() if node and node.value is not None else ():
        if not isinstance(item.value, dict):
            references.append(Reference(item.read_string(), item.position, {}))
            continue
        for name, child in item.read_mapping().items():
            nodes = {} if child.value is None else child.read_mapping()
            arguments = {key: (value.value, value.position) for key, value in nodes.items()}
            references.append(Reference(name, child.position, arguments))
    return references


def _read_parameters(node: ConfigNode | None) -> dict[str, NodeMapping]:
    parameters = {}
    for name, child in node.read_mapping().items() if node else ():
        if not NAME_SYNTAX.fullmatch(f"${name}"):
            raise child.build_error(f"the parameter name '{name}' must contain only a-z and '_'.")
        parameters[name] = child.read_mapping(("doc", "default"), required=("doc",))
    return parameters
