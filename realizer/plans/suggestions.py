"""Selects, from a grammar's synonyms, what a plan means by an unknown feature or value."""

import re
from collections.abc import Collection

from realizer.grammar.compiled import Feature, Suggestion, build_synonym_key
from realizer.plans.vocabulary import RoleSchema, Vocabulary

_NUMBER = re.compile(r"[+-]?[\d.]+")
_ANY_NUMBER = "any_number"


def suggest_feature(
    name: str, keys: Collection[str], role: RoleSchema, vocabulary: Vocabulary
) -> str:
    """Return a message suffix for the unknown key `name` among `keys` in `role`, or "".

    If `name` is a head, the wrong key can instead be the head that selected the category.
    """
    if suggestion := _find_replacement(name, keys, role, vocabulary):
        return f" Did you mean {_format_suggestion(suggestion)}?"
    for head in role.select_category(keys).heads if name in role.category_by_head else ():
        if head in keys and (suggestion := _find_replacement(head, keys, role, vocabulary)):
            return f" Did you mean {_format_suggestion(suggestion)} instead of '{head}'?"
    return ""


def suggest_value(feature: Feature, value: str, vocabulary: Vocabulary) -> str:
    """Return a message suffix for `value`, which the closed `feature` lacks, or ""."""
    synonyms = vocabulary.synonyms
    suggestions = synonyms.get(build_synonym_key(value, feature.name), ())
    if not suggestions and _NUMBER.fullmatch(value):
        suggestions = synonyms.get(build_synonym_key(_ANY_NUMBER, feature.name), ())
    categories = [c for c in vocabulary.categories.values() if feature in c.features.values()]
    for suggestion in suggestions:
        if any(_is_accepted(suggestion, category.features) for category in categories):
            is_value = len(suggestion) == 1 and suggestion[0][0] == feature.name
            text = f"'{suggestion[0][1]}'" if is_value else _format_suggestion(suggestion)
            return f" Did you mean {text}?"
    return ""


def _find_replacement(
    name: str, keys: Collection[str], role: RoleSchema, vocabulary: Vocabulary
) -> Suggestion | None:
    """Return the first synonym of `name` that leaves the fewest unknown `keys`, if fewer."""
    best, best_count = None, _count_unknown_keys(keys, role)
    for suggestion in vocabulary.synonyms.get(build_synonym_key(name), ()):
        new_keys = [suggestion[0][0] if key == name else key for key in keys]
        count = _count_unknown_keys(new_keys, role)
        if count < best_count and _is_accepted(suggestion, role.select_category(new_keys).features):
            best, best_count = suggestion, count
    return best


def _count_unknown_keys(keys: Collection[str], role: RoleSchema) -> int:
    features = role.select_category(keys).features
    return sum(key not in features for key in keys)


def _is_accepted(suggestion: Suggestion, features: dict[str, Feature]) -> bool:
    return all(
        name in features
        and (not value or features[name].kind != "values" or value in features[name].of)
        for name, value in suggestion
    )


def _format_suggestion(suggestion: Suggestion) -> str:
    return " with ".join(
        f"'{name}: {value}'" if value else f"'{name}'" for name, value in suggestion
    )
