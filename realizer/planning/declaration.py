"""The reader of pipeline files."""

import inspect
import os
from collections.abc import Callable
from typing import NamedTuple

from realizer.common.config_nodes import ConfigNode, NodeMapping
from realizer.common.documents import load_document, read_text
from realizer.common.packs import find_grammar
from realizer.errors import PlanPath, RealizerError
from realizer.planning.stages import STAGES
from realizer.planning.steps import Step, insert_default_steps


class PipelineDeclaration(NamedTuple):
    """The validated `steps` of a pipeline file, and its `grammar`, or None for the default."""

    steps: list[Step]
    grammar: str | None


def load_declaration(path: str, grammar: str | None) -> PipelineDeclaration:
    """Read the pipeline file at `path`. `grammar`, unless it is None, overrides the file's.

    Raises:
        RealizerError: The file is unreadable or invalid. The error has its position.
    """
    document = load_document(read_text(path), path)
    root = ConfigNode.from_document(document)
    entries = root.read_mapping(("doc", "grammar", "stages"), required=("stages",))
    directory, is_list = os.path.dirname(path), isinstance(entries["stages"].value, list)
    steps = [
        _build_step(node, ("stages", index) if is_list else ("stages",), directory)
        for index, node in enumerate(entries["stages"].read_list())
    ]
    if grammar is None and "grammar" in entries:
        grammar = find_grammar(entries["grammar"].read_string(), directory)
    try:
        return PipelineDeclaration(insert_default_steps(steps), grammar)
    except RealizerError as error:
        raise RealizerError(error.cause, position=document.locate_path(error.path)) from None


def _build_step(node: ConfigNode, node_path: PlanPath, directory: str) -> Step:
    """`node` is a stage's name, or a mapping from that name to its options."""
    entries = node.read_mapping() if isinstance(node.value, dict) else {node.read_string(): node}
    if len(entries) != 1:
        raise node.build_error("a stage is one name, with its options indented below it.")
    [(name, body)] = entries.items()
    options = {} if body is node or body.value is None else body.read_mapping()
    try:
        factory = STAGES[name]
        _validate_options(factory, options, body)
        file_options = getattr(factory, "FILES", ())
        arguments = {
            key: os.path.join(directory, option.value)
            if isinstance(option.value, str) and (file_options == "*" or key in file_options)
            else option.value
            for key, option in options.items()
        }
        return Step.from_stage(factory(**arguments), name)
    except RealizerError as error:
        if error.position:
            raise
        position = node.document.locate_path((*node_path, name, *error.path))
        raise type(error)(error.cause, position=position) from None


def _validate_options(
    factory: Callable[..., object], options: NodeMapping, body: ConfigNode
) -> None:
    parameters = inspect.signature(factory).parameters.values()
    keywords = [p for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    if options and not any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters):
        body.read_mapping([parameter.name for parameter in keywords])
    for parameter in keywords:
        if parameter.default is parameter.empty and parameter.name not in options:
            raise body.build_error(f"this stage needs the option '{parameter.name}'.")
