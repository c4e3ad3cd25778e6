"""The errors for a plan that does not conform to the grammar's declarations."""

from collections.abc import Collection

from realizer.errors import (
    PlanError,
    PlanPath,
    format_separator_hint,
    format_suggestion,
    format_truncated_repr,
)
from realizer.grammar.compiled import Feature
from realizer.plans.origins import get_plan_path
from realizer.plans.vocabulary import RoleSchema, Vocabulary
from realizer.unification.opaque import Slot
from realizer.unification.structures import Origin, Value
lazy from realizer.plans.suggestions import suggest_feature, suggest_value

_EXPECTED_BY_KIND = frozendict(members="a list of phrases", path="a dotted path of features")


def build_plan_error(origin: Origin | None, keys: PlanPath, cause: str) -> PlanError:
    """Return an error with `cause` for the value at `keys` below `origin`."""
    return PlanError(cause, (*get_plan_path(origin), *keys))


def describe_unknown_feature(
    name: str, keys: Collection[str], role: RoleSchema, vocabulary: Vocabulary
) -> str:
    """Return the cause for the feature `name`, unknown in a filler of `role` that has `keys`."""
    category = role.select_category(keys)
    cause = f"{category.label} has no feature {format_truncated_repr(name)}."
    if hint := format_separator_hint(name, {*category.features, *role.category_by_head}):
        return cause + hint
    if suggestion := suggest_feature(name, keys, role, vocabulary):
        return cause + suggestion
    categories = vocabulary.categories.values()
    for other in categories:
        if name in other.heads and other not in role.categories:
            suggestion = format_suggestion("", role.category_by_head)
            return f"{other.label} cannot stand here.{suggestion}"
    owners = [other for other in categories if name in other.features]
    if owner := max(owners, key=lambda other: bool(other.heads), default=None):
        return f"{cause} It belongs to {owner.label}."
    heads = role.category_by_head if category is role.categories[0] else ()
    return cause + format_suggestion(name, {*category.features, *heads})


def build_value_error(
    owner: Origin, feature: Feature, value: Value, vocabulary: Vocabulary
) -> PlanError:
    """Return the error for `value`, which `feature` of the phrase `owner` does not accept."""
    return build_plan_error(owner, (feature.name,), _describe_mismatch(feature, value, vocabulary))


def describe_invalid_filler(value: Value, role: RoleSchema) -> str:
    """Return the cause for `value`, which is not a phrase that can fill `role`."""
    if value is None:
        return "a phrase cannot be null. Give it a value, or leave it out."
    cause = f"expected a phrase, such as {role.categories[0].label}, not {_describe_value(value)}."
    list_heads = [head for head, category in role.category_by_head.items() if category.has_members]
    if isinstance(value, list) and list_heads:
        cause += f" To join several, write {{{list_heads[0]}: [...]}}."
    return cause


def _describe_mismatch(feature: Feature, value: Value, vocabulary: Vocabulary) -> str:
    if value is None:
        return f"'{feature.name}' cannot be null. Give it a value, or leave it out."
    if feature.kind in ("values", "boolean"):
        text = value if isinstance(value, str) else ""
        suggestion = suggest_value(
            feature, str(value) if isinstance(value, bool) else text, vocabulary
        ) or format_suggestion(text, feature.of)
        return f"'{feature.name}' cannot be {_describe_value(value)}.{suggestion}"
    expected = _EXPECTED_BY_KIND.get(feature.kind, "a string or a number")
    if feature.kind == "word":
        expected = " or ".join(f"a {kind}" for kind in vocabulary.accepted_kinds[feature.of])
    cause = f"'{feature.name}' takes {expected}, not {_describe_value(value)}."
    if isinstance(value, bool):
        cause += " If YAML read a word such as on or no as a boolean, put it in quotes."
    return cause


def _describe_value(value: Value) -> str:
    if isinstance(value, Slot):
        text = format_truncated_repr(value.text) if value.kind == "string" else value.text
        return f"the {value.kind} {text}"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return format_truncated_repr(value)
    return "null" if value is None else "a mapping" if isinstance(value, dict) else "a list"
