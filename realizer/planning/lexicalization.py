"""Lexicalization: from messages to plans, with a wording for each language."""

import os
import sys
from collections.abc import Callable, Mapping
from copy import copy

from realizer.common.choices import ONE_OF, has_choices
from realizer.common.config_nodes import ConfigNode
from realizer.common.documents import Data, load_document, read_text
from realizer.common.plans import Plan
from realizer.common.values import PLAIN_TYPES
from realizer.errors import (
    PlanError,
    Position,
    RealizerError,
    format_suggestion,
    format_truncated_repr,
)
from realizer.planning.fields import ensure_list
from realizer.planning.messages import CONCESSION, Message
from realizer.planning.options import OptionNode
from realizer.planning.patterns import Conditional, LookupTable
from realizer.planning.stages import Context

type Wording = dict[str, Conditional]  # by message type

_EXTENDS = "extends"


class Lexicalize:
    """The stage that converts messages to plans.

    Args:
        wordings: For each grammar name, a wording or the path of its YAML file.

    Raises:
        RealizerError: There is no wording, or one is unreadable or invalid.
    """

    FILES = "*"

    def __init__(self, **wordings: Mapping[str, Data] | str | os.PathLike[str]) -> None:
        if not wordings:
            raise RealizerError("expected a wording for at least one grammar, as 'GRAMMAR: FILE'.")
        roots = {name: _load_root(name, source) for name, source in wordings.items()}
        self.wordings = {name: _parse_wording(root) for name, root in roots.items()}
        # Without choices, a pipeline does not search the plans for them.
        self.has_choices = any(has_choices(root.value, sys.maxsize) for root in roots.values())
        # By message type and `Context.languages`.
        self._conditionals: dict[tuple[str, tuple[str, ...]], Conditional] = {}

    def lexicalize(self, message: Message, context: Context) -> list[Plan]:
        """Return the plans for `message`. Raises `RealizerError` if its wording fails.

        The grammar of `context` selects the wording.
        """
        return self._match_message(message, context)[0]

    def validate_message(self, message: Message, context: Context) -> None:
        """Realize the plans for `message` with `context.say`.

        Raises:
            PlanError: A plan is invalid. The error has the position of its wording.
        """
        for value in message.values.values():
            for nested_message in _get_nested_messages(value):
                self.validate_message(nested_message, context)
        plans, position = self._match_message(message, context)
        for plan in plans:
            try:
                context.say(plan)
            except PlanError as error:
                cause = f"in the plan for '{message.type}', {error}"
                raise PlanError(cause, position=position) from None

    def _match_message(
        self, message: Message, context: Context
    ) -> tuple[list[Plan], Position | None]:
        """Return the plans for `message`, and the position of the case that matched."""
        key = (message.type, context.languages)
        if (conditional := self._conditionals.get(key)) is None:
            conditional = self._conditionals[key] = self._find_conditional(message.type, context)
        scope = dict(message.values)
        for name, value in scope.items():
            if type(value) not in PLAIN_TYPES:
                scope[name] = self._lexicalize_value(value, context)
        try:
            value, position = conditional.match_case(scope)
            if type(value) is dict:
                return [_resolve_extends(value)], position
            return list(map(_resolve_extends, ensure_list(value))), position
        except RealizerError as error:
            cause = f"for the message '{message.type}', {error.cause}"
            raise RealizerError(cause, position=error.position) from None

    def _find_conditional(self, message_type: str, context: Context) -> Conditional:
        """Search the wording of the grammar, then those of its bases, then the default wording."""
        wordings = [self.wordings[name] for name in context.languages if name in self.wordings]
        if not wordings:
            language, known = next(iter(context.languages), ""), ", ".join(self.wordings)
            raise RealizerError(f"there is no wording for the grammar '{language}', only {known}.")
        for wording in (*wordings, _DEFAULT_WORDING):
            if message_type in wording:
                return wording[message_type]
        hint = format_suggestion(message_type, (name for wording in wordings for name in wording))
        raise RealizerError(f"the wording has no message '{message_type}'.{hint}")

    def _lexicalize_value(self, value: Data, context: Context) -> Data:
        """Return `value`, or its plan if it is an argument of a discourse relation."""
        if not (messages := _get_nested_messages(value)):
            return value
        plans = [plan for message in messages for plan in self.lexicalize(message, context)]
        return _coordinate_plans(plans)


def _coordinate_plans(plans: list[Plan]) -> Plan:
    """Return `plans` as one plan, in which no option of a `one_of` is a list of plans."""
    plans = [
        _map_options(plan, lambda each: _coordinate_plans(ensure_list(each))) for plan in plans
    ]
    return {"and": plans} if len(plans) > 1 else plans[0] if plans else None


def _map_options(plan: Plan, convert_option: Callable[[Plan], Plan]) -> Plan:
    """Return `plan` with `convert_option` applied to each option, if it is a `one_of`."""
    if type(plan) is not dict or not isinstance(plan.get(ONE_OF), list):
        return plan
    options = copy(plan[ONE_OF])  # keeps the key of an `OptionList`
    options[:] = map(convert_option, options)
    return {**plan, ONE_OF: options}


def _get_nested_messages(value: Data) -> list[Message]:
    return [item for item in ensure_list(value) if isinstance(item, Message)]


def _resolve_extends(plan: Plan) -> Plan:
    if type(plan) is not dict:
        return list(map(_resolve_extends, plan)) if type(plan) is list else plan
    if _EXTENDS not in plan:
        return _map_options(plan, _resolve_extends) if ONE_OF in plan else plan
    plan = plan.copy()  # It can be a value of the caller's record.
    if not isinstance(base := plan.pop(_EXTENDS), Mapping):
        raise RealizerError(f"'{_EXTENDS}' needs a plan, not {format_truncated_repr(base)}.")
    if ONE_OF in base and any(
        isinstance(option, Mapping) and "front" in option for option in ensure_list(base[ONE_OF])
    ):
        return _map_options(dict(base), lambda each: _resolve_extends({**plan, _EXTENDS: each}))
    for name in plan.keys() & base.keys():
        if name != "front":
            raise RealizerError(f"the plan under '{_EXTENDS}' already has '{name}'.")
        plan[name] = ensure_list(plan[name]) + ensure_list(base[name])
    return {**base, **plan}


def _load_root(language: str, source: Mapping[str, Data] | str | os.PathLike[str]) -> ConfigNode:
    return (
        ConfigNode.from_document(load_document(read_text(source), os.fspath(source)))
        if isinstance(source, str | os.PathLike)
        else OptionNode(source, language)
    )


def _parse_wording(root: ConfigNode) -> Wording:
    entries = root.read_mapping(("doc", "phrases", "tables", "messages"), required=("messages",))
    table_nodes = entries["tables"].read_mapping() if "tables" in entries else {}
    tables = {name: LookupTable.from_node(name, node) for name, node in table_nodes.items()}
    return {
        message_type: Conditional.from_node(node, tables)
        for message_type, node in entries["messages"].read_mapping().items()
    }


# It contains no words, so it is valid for every grammar that has the common vocabulary.
_DEFAULT_CONCESSION = {_EXTENDS: "$nucleus", "concession": "$satellite", "front": "concession"}
_DEFAULT_WORDING = _parse_wording(OptionNode({"messages": {CONCESSION: _DEFAULT_CONCESSION}}))
