"""Content selection by rules, each of which converts values of a record to a message."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
lazy from difflib import get_close_matches

from realizer.common.config_nodes import ConfigNode
from realizer.common.documents import Data
from realizer.errors import RealizerError, format_suggestion, format_truncated_repr
from realizer.formats.tables.table import normalize_column_name
from realizer.planning import fields, patterns
from realizer.planning.conditions import Condition
from realizer.planning.messages import Message
from realizer.planning.options import OptionNode
from realizer.planning.stages import Context

UNKNOWN_FIELD_POLICIES = ("check", "refuse", "ignore")
_MIN_SIMILARITY = 0.85  # of a misspelled field name to the correct one
_LOOP_VARIABLE = "item"
_CONTROL_KEYS = ("if", "unless", "each", "optional")


class SelectionRule:
    """The rule that `node` declares. `paths` lists the fields that it reads."""

    def __init__(self, node: ConfigNode) -> None:
        entries = node.read_mapping(required=("message",))
        self.loop_path = (
            fields.parse_path(entries["each"].read_string()) if "each" in entries else ()
        )
        children = {
            key: patterns.parse_pattern(child, {})
            for key, child in entries.items()
            if key not in _CONTROL_KEYS
        } | {"message": entries["message"].read_string()}
        self.pattern = patterns.Container(children)
        optional_keys = entries.get("optional", OptionNode([])).read_choices("value", children)
        self.optional_paths = {
            key: list(patterns.iterate_paths(children[key])) for key in optional_keys
        }
        self.condition = Condition.from_entries(entries)
        self.paths = [
            self.loop_path,
            *self.condition.list_paths(),
            *patterns.iterate_paths(self.pattern),
        ]

    def append_messages(self, record: fields.Scope, messages: list[Message]) -> None:
        """Append the messages for `record` to `messages`.

        Raises:
            RealizerError: A value of `record` is missing or invalid.
        """
        if not self.loop_path:
            if (scope := self.condition.match_scope(record)) is not None:
                messages.append(self._build_message(scope))
            return
        for index, item in enumerate(fields.ensure_list(fields.get_value(record, self.loop_path))):
            try:
                if scope := self.condition.match_scope({**record, _LOOP_VARIABLE: item}):
                    messages.append(self._build_message(scope))
            except RealizerError as error:
                if not error.path or error.path[0] == _LOOP_VARIABLE:
                    error.path = (*self.loop_path, index, *error.path[1:])
                raise

    def _build_message(self, scope: fields.Scope) -> Message:
        pattern = self.pattern
        try:
            for key, paths in self.optional_paths.items():
                if any(fields.get_value(scope, path) is None for path in paths):
                    pattern = pattern.omit_child(key)
            return Message.from_mapping(pattern.evaluate_in(scope))
        except RealizerError as error:
            raise RealizerError(
                f"for the message '{self.pattern.children['message']}', {error.cause}"
            ) from None


class Select:
    """The stage that converts a record to messages.

    Args:
        rules: The selection rules, as in a pipeline file.
        unknown_fields: The policy for a field that no rule reads: "refuse" it, "ignore" it, or
            "check" whether it is a misspelling.

    Raises:
        GrammarError: An option is invalid.
    """

    def __init__(self, rules: Sequence[Mapping[str, Data]], unknown_fields: str = "check") -> None:
        self.rules = [SelectionRule(node) for node in OptionNode(rules, "rules").read_list()]
        self.policy = OptionNode(unknown_fields, "unknown_fields").read_choice(
            "policy", UNKNOWN_FIELD_POLICIES
        )
        self.known_names = frozenset(path[0] for rule in self.rules for path in rule.paths if path)

    def select(self, data: Data, context: Context) -> list[Message]:
        """Return the messages for the record `data`. Raises `RealizerError` if it is invalid.

        `context` is not used.
        """
        if not isinstance(data, (dict, Mapping)):
            raise RealizerError(
                f"a record must have named fields, but this is {format_truncated_repr(data)}."
            )
        for name in _find_rejected_fields(tuple(data), self.known_names, self.policy):
            if fields.get_value(data[name], ()) is not None:
                hint = format_suggestion(str(name), self.known_names)
                raise RealizerError(f"no rule names this field.{hint}", (str(name),))
        if isinstance(data, dict):
            data = fields.add_aliases(data, self.known_names)
        messages: list[Message] = []
        for rule in self.rules:
            rule.append_messages(data, messages)
        return messages


@lru_cache(maxsize=256)
def _find_rejected_fields(
    names: tuple[object, ...], known_names: frozenset[str], policy: str
) -> list[object]:
    """Without this check, a misspelled field would count as missing and its value be omitted."""
    if policy == "ignore" or not known_names:
        return []
    expected = set(map(normalize_column_name, known_names))
    unknown = [name for name in names if normalize_column_name(name) not in expected]
    if policy == "refuse" or len(unknown) == len(names):
        return unknown
    missing = expected - set(map(normalize_column_name, names))
    return [
        name
        for name in unknown
        if get_close_matches(normalize_column_name(name)[:100], missing, 1, _MIN_SIMILARITY)
    ]
