"""Turns an analyzed example into a template or a wording, with some of its words as variables."""

import json
from collections.abc import Mapping
from keyword import iskeyword

from realizer.analysis.binding import Concatenation, Variable, bind_slots
from realizer.analysis.builder import Features
from realizer.analysis.inference import Analysis
from realizer.analysis.simplification import iterate_locations
from realizer.api import Realizer
from realizer.common.documents import Data
from realizer.errors import RealizerError, format_truncated_repr

_JINJA_NAMES = ("true", "false", "none", "self")
_TEMPLATE_FUNCTIONS = frozendict(verb="clause", noun="np")


def build_template(analysis: Analysis, slots: Mapping[str, str], realizer: Realizer) -> str:
    """Return a Jinja template for the plan of `analysis`, which `realizer` inferred.

    `slots` maps each variable's name to the words of the example that it replaces. Raises
    `RealizerError` if a name is no identifier, or its words are not one value of the plan.
    """
    return f"{{{{ {_format_expression(_build_plan(analysis, slots, realizer))} }}}}"


def build_wording(analysis: Analysis, slots: Mapping[str, str], realizer: Realizer) -> Features:
    """Return the plan of `analysis` with `$name` for each of `slots`, for a pipeline's wording.

    `realizer` and the errors are as for `build_template`. A list of names is an error too.
    """
    plan = _build_plan(analysis, slots, realizer)
    for container, key in iterate_locations(plan):
        if isinstance(container[key], str | Variable | Concatenation):
            container[key] = _format_pattern(container[key])
    return plan


def validate_slot_name(name: str) -> None:
    """Raise `RealizerError` unless `name` can be a variable of a template."""
    if not name.isidentifier() or iskeyword(name) or name in _JINJA_NAMES:
        raise RealizerError(f"the slot name {format_truncated_repr(name)} is not a variable name.")


def _build_plan(analysis: Analysis, slots: Mapping[str, str], realizer: Realizer) -> Features:
    for name in slots:
        validate_slot_name(name)
    return bind_slots(analysis, slots, realizer)


def _format_pattern(value: str | Variable | Concatenation) -> str:
    if isinstance(value, Variable) and value.is_name_list:
        raise RealizerError(
            f"slot '{value.name}': a wording cannot take a list of names. Write the example with "
            "one name, and let the stage 'aggregate' combine the messages."
        )
    if isinstance(value, Concatenation):
        return "".join(map(_format_pattern, value.segments))
    return f"${value.name}" if isinstance(value, Variable) else value.replace("$", "$$")


def _format_expression(value: Data) -> str:
    if isinstance(value, Variable):
        return value.name
    if isinstance(value, Concatenation):
        return f"({' ~ '.join(map(_format_expression, value.segments))})"
    if isinstance(value, list):
        return f"[{', '.join(map(_format_expression, value))}]"
    if not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    if value.keys() == {"name"}:
        return f"{_format_expression(value['name'])}|name"
    head = next(iter(value))
    arguments = [f"{name}={_format_expression(child)}" for name, child in value.items()]
    if isinstance(value[head], Variable) and value[head].is_name_list:
        return f"{value[head].name}|listing({', '.join([json.dumps(head), *arguments[1:]])})"
    if head in _TEMPLATE_FUNCTIONS:
        arguments[0] = _format_expression(value[head])
    return f"{_TEMPLATE_FUNCTIONS.get(head, 'say')}({', '.join(arguments)})"
