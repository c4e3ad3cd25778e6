"""The lexicalizer for a table's facts, with the grammar's `table_report` resources."""

import os
from collections.abc import Mapping, Sequence
from copy import copy
from typing import cast

from realizer.api import Realizer
from realizer.common.choices import ONE_OF
from realizer.common.config_nodes import ConfigNode, NodeMapping
from realizer.common.documents import Data, load_document, read_text
from realizer.common.plans import Plan
from realizer.errors import PlanError, Position, RealizerError, format_suggestion
from realizer.narrative.labels import format_key
from realizer.narrative.naming import find_measure_noun, names_function
from realizer.planning import Context, Message
from realizer.planning.fields import ensure_list
from realizer.planning.options import OptionNode
from realizer.planning.patterns import Conditional, LookupTable, Tables

RESOURCE = "table_report"
_SECTIONS = ("words", "nouns", "labels", "tables", "phrases", "messages")
_EXTENDS = "extends"
_MODIFIERS = ("adjunct", "describer", "qualifier")


class TableWording:
    """The stage that converts a table's facts to plans, with the grammar's own wording.

    Args:
        wording: A wording, or its YAML file, whose entries replace or add to the grammar's.

    Raises:
        RealizerError: `wording` is unreadable or has an unknown key.
    """

    FILES = ("wording",)

    def __init__(self, wording: Mapping[str, Data] | str | os.PathLike[str] | None = None) -> None:
        self._root: ConfigNode = (
            ConfigNode.from_document(load_document(read_text(wording), os.fspath(wording)))
            if isinstance(wording, str | os.PathLike)
            else OptionNode(wording or {}, "wording")
        )
        _read_sections(self._root)
        self._wordings: dict[tuple[str, ...], _Wording] = {}  # by `Context.languages`

    def lexicalize(self, message: Message, context: Context) -> list[Plan]:
        """Return the plans for `message`. Raises `RealizerError` if the grammar has no wording.

        The grammar of `context` selects the wording.
        """
        return self._get_wording(context).build_plans(message, context.realizer)[0]

    def validate_message(self, message: Message, context: Context) -> None:
        """Realize the plans for `message` with `context.say`.

        Raises:
            PlanError: A plan is invalid. The error has the position of its wording.
        """
        plans, position = self._get_wording(context).build_plans(message, context.realizer)
        try:
            for plan in plans:
                context.say(plan)
        except PlanError as error:
            raise PlanError(
                f"in the plan for '{message.type}', {error}", position=position
            ) from None

    def _get_wording(self, context: Context) -> _Wording:
        if context.languages not in self._wordings:
            documents = context.realizer.view.load_resource(RESOURCE)
            wording = _Wording([*map(ConfigNode.from_document, documents), self._root])
            if not wording.words:
                raise RealizerError(
                    f"the grammar '{next(iter(context.languages), '')}' has no words for reports"
                    f" from tables. Add a file with 'resource: {RESOURCE}' to it, like English's."
                )
            self._wordings[context.languages] = wording
        return self._wordings[context.languages]


def _read_sections(root: ConfigNode) -> dict[str, NodeMapping]:
    entries = root.read_mapping(("resource", "doc", *_SECTIONS))
    return {name: entries[name].read_mapping() for name in _SECTIONS if name in entries}


class _Phrase:
    """A named pattern. `$value|name` evaluates it with `$it`, and with the keys of a mapping.

    If the mapping's `concept` is in `nouns`, its entry is `$concept_noun`.
    """

    def __init__(self, words: Mapping[str, Data], nouns: Mapping[str, Data]) -> None:
        self.words, self.nouns = words, nouns
        self.conditional: Conditional | None = None

    def get_entry(self, value: Data) -> Data:
        assert self.conditional
        fields = value if isinstance(value, Mapping) else {}
        if noun := self.nouns.get(fields.get("concept") or ""):
            fields = {"concept_noun": noun, **fields}
        return self.conditional.match_case({**fields, "it": value, "words": self.words})[0]


class _Wording:
    """The merged sections of `roots`, in which a later entry replaces an earlier one."""

    def __init__(self, roots: Sequence[ConfigNode]) -> None:
        sections: dict[str, NodeMapping] = {name: {} for name in _SECTIONS}
        for root in roots:
            for name, entries in _read_sections(root).items():
                sections[name] |= entries
        self.words, self.nouns, self.labels = (
            {key: node.value for key, node in sections[name].items()}
            for name in ("words", "nouns", "labels")
        )
        if not self.words:
            return
        phrases = {name: _Phrase(self.words, self.nouns) for name in sections["phrases"]}
        tables = {
            name: LookupTable.from_node(name, node) for name, node in sections["tables"].items()
        }
        filters = cast(Tables, {**phrases, **tables})
        for name, phrase in phrases.items():
            phrase.conditional = Conditional.from_node(sections["phrases"][name], filters)
        self.messages = {
            name: Conditional.from_node(node, filters)
            for name, node in sections["messages"].items()
        }

    def build_plans(
        self, message: Message, realizer: Realizer
    ) -> tuple[list[Plan], Position | None]:
        """Return the plans for `message`, and the position of the case that matched."""
        if message.type not in self.messages:
            hint = format_suggestion(message.type, self.messages)
            raise RealizerError(f"the wording has no message '{message.type}'.{hint}")
        fact = dict(message.values)
        if "column" in fact:
            fact["column"] = format_key(fact["column"])
        if measure := fact.get("measure"):
            if noun := find_measure_noun(measure, self.nouns, self.labels, realizer):
                noun = {**noun, **measure.get("noun_features", {})}
            fact["measure"] = {
                **measure,
                "column": format_key(measure["column"]),
                "noun": noun,
                "has_user_noun": measure["noun"] is not None,
                "names_function": names_function(noun, measure, self.labels),
            }
        if grouping := fact.get("grouping"):
            noun = self.nouns.get(grouping["concept"]) or self.nouns.get("group")
            fact["grouping"] = {**grouping, "noun": noun}
        try:
            plans, position = self.messages[message.type].match_case(
                {**fact, "fact": fact, "words": self.words}
            )
        except RealizerError as error:
            cause = f"for the message '{message.type}', {error.cause}"
            raise RealizerError(cause, position=error.position) from None
        plans = [plan for plan in ensure_list(plans) if plan is not None]
        return list(map(_resolve_sentence, plans)), position


def _resolve_plan(plan: Data) -> Data:
    """Return a copy of `plan` with each `extends` merged, no nulls, and no list of one member."""
    if isinstance(plan, list):
        return [_resolve_plan(item) for item in plan if item is not None]
    if not isinstance(plan, Mapping):
        return plan
    features = {name: _resolve_plan(value) for name, value in plan.items() if name != ONE_OF}
    if ONE_OF in plan:
        features[ONE_OF] = _resolve_options(plan[ONE_OF])
    if len(ensure_list(features.get("and"))) == 1:
        features[_EXTENDS] = ensure_list(features.pop("and"))
        features.pop("max_members", None)
    merged: dict[str, Data] = {}
    for base in ensure_list(features.pop(_EXTENDS, None)):
        if not isinstance(base, Mapping):
            raise RealizerError(f"'{_EXTENDS}' needs a plan, not {base!r}.")
        _merge_features(merged, base)
    _merge_features(merged, features)
    return {name: value for name, value in merged.items() if value not in (None, [])}


def _resolve_options(options: Data) -> Data:
    """The copy keeps the null options, and the key of an `OptionList`."""
    if isinstance(options := copy(options), list):
        options[:] = map(_resolve_plan, options)
    return options


def _resolve_sentence(plan: Data) -> Data:
    """`build_report` assigns facts to sentences by the number of plans, which must not vary."""
    plan = _resolve_plan(plan)
    options = ensure_list(plan.get(ONE_OF)) if isinstance(plan, Mapping) and len(plan) == 1 else []
    for option in options:
        if _resolve_sentence(option) is None or isinstance(option, list):
            raise RealizerError(f"each option of '{ONE_OF}' for a whole plan must be one plan.")
    return plan


def _merge_features(target: dict[str, Data], features: Mapping[str, Data]) -> None:
    """Replace the features of `target`, except for the modifiers, to which `features` add."""
    if ONE_OF in target and ONE_OF in features:
        raise RealizerError(f"only one of the plans that '{_EXTENDS}' merges can be a '{ONE_OF}'.")
    for name, value in features.items():
        is_added = name in _MODIFIERS and name in target
        target[name] = ensure_list(target[name]) + ensure_list(value) if is_added else value
