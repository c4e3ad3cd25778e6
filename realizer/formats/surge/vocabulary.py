"""Reads features of a description, and translates them with the tables of the `surge` resource."""

from realizer.common.documents import Data
from realizer.common.plans import Plan, PlanMapping
from realizer.errors import format_suggestion, format_truncated_repr
from realizer.formats.descriptions import LEX, Description
from realizer.formats.resources import load_bundled_resources
from realizer.unification.hierarchy import Hierarchy

[TABLES] = load_bundled_resources("surge")
TYPES = Hierarchy(TABLES["types"])


def translate_features(source: Description, *names: str) -> PlanMapping:
    """Return the plan features for the features `names` of `source`, each of which has a table."""
    plan: PlanMapping = {}
    for name in names:
        if (value := source.read_symbol(name)) is not None:
            plan |= translate_value(name, value, source)
    return plan


def translate_value(name: str, value: str, source: Description) -> Data:
    """Return the entry for `value` in the table `name`, or raise a `PlanError` at `source`."""
    if value not in TABLES[name]:
        suggestion = format_suggestion(value, TABLES[name])
        raise source.build_error(f"'{name}' cannot be {format_truncated_repr(value)}.{suggestion}")
    return TABLES[name][value]


def match_table(table: str, source: Description) -> PlanMapping:
    """Return the `then` of the first row of `table` whose `if` holds for `source`, or {}."""
    for row in TABLES[table]:
        if all(_matches_condition(source, name, values) for name, values in row["if"].items()):
            return dict(row["then"])
    return {}


def _matches_condition(source: Description, name: str, expected: Data) -> bool:
    value = source.read_value(name)
    actual = None if name not in source else "" if type(value) is dict else str(value).lower()
    return actual in (expected if type(expected) is list else [expected])


def is_subtype(category: str | None, supertype: str) -> bool:
    """Return whether `category` is `supertype` or one of its descendants."""
    return category in TYPES.get_subtypes(supertype)


def read_flag(source: Description, name: str) -> bool:
    """Return whether the feature `name` of `source` is `yes`."""
    return source.read_symbol(name) == "yes"


def has_gap(source: Description, name: str) -> bool:
    """Return whether the feature `name` of `source` is a description with `(gap yes)`."""
    return bool(source.peek_description(name)) and read_flag(source[name], "gap")


def read_word(source: Description) -> str | None:
    """Return the `lex` of `source` or of its head, or None. A description is a `PlanError`."""
    for parent in (source, source["head"]):
        if type(value := parent.read_value(LEX)) is dict:
            raise parent.build_error(f"'{LEX}' takes a word, and not a description.")
        if value is not None:
            return str(value)
    return None


def require_word(source: Description) -> str:
    """Return the word of `source`. Raises `PlanError` if it has none."""
    if (word := read_word(source)) is None:
        raise source.build_error("this description needs a 'lex'.")
    return word


def read_feature_word(source: Description, name: str) -> str | None:
    """Return the word at `name`: bare, `(particle "off")`, or nested, `(prep ((lex "to")))`."""
    value = source.read_value(name)
    return read_word(source[name]) if type(value) is dict else None if value is None else str(value)


def compact_features(**features: Plan) -> PlanMapping:
    """Return the `features` that have a value, with a list of one item replaced by that item."""
    return {
        name: value[0] if type(value) is list and len(value) == 1 else value
        for name, value in features.items()
        if value not in (None, [])
    }


def ensure_list(value: Plan) -> list[Plan]:
    """Return `value` if it is a list, [] if it is None, and otherwise `[value]`."""
    return [] if value is None else value if type(value) is list else [value]
