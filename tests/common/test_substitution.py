"""`$name` placeholders."""

from realizer.common.substitution import (
    PATH_SYNTAX,
    Placeholder,
    split_placeholders,
    substitute_nested,
)


def test_whole_placeholder_keeps_its_type_and_embedded_one_is_formatted():
    template = {"count": "$n", "paths": ["$role.number", "$n$role", "$"], "flag": True}
    expected = {"count": 2, "paths": ["agent.number", "2agent", "$"], "flag": True}
    assert substitute_nested(template, {"n": 2, "role": "agent"}.__getitem__) == expected


def test_path_syntax_has_dotted_names_filters_and_an_escape():
    segments = split_placeholders("$$$item.price|round at $5.", PATH_SYNTAX)
    assert segments == ["$", Placeholder("item.price", "round"), " at $5."]
