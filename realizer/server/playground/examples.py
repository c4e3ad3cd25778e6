"""A grammar's examples and language tag, from its resource `playground` or from its suites."""

from collections.abc import Iterator
from contextlib import suppress
from textwrap import indent

from babel import localedata

from realizer.api import Realizer
from realizer.common.config_nodes import ConfigNode, NodeMapping
from realizer.common.documents import dump_yaml
from realizer.common.plans import Plan
from realizer.errors import RealizerError
from realizer.server.service import JsonObject
from realizer.testing.inspection import Layer, list_suite_files
from realizer.testing.suites import read_suite

RESOURCE_NAME = "playground"
MAX_EXAMPLE_COUNT = 40
MAX_LINE_WIDTH = 56


def load_examples(realizer: Realizer) -> JsonObject:
    """Return the `language` tag, the `plans` and the `templates` of the grammar of `realizer`.

    A grammar's own examples precede those of its bases. Raises `GrammarError` for an invalid
    resource.
    """
    resources = {
        document.position.file: ConfigNode.from_document(document).read_mapping(
            ("resource", "language", "plans", "templates")
        )
        for document in realizer.view.load_resource(RESOURCE_NAME)
    }
    plans: dict[str, Plan] = {}
    templates: dict[str, JsonObject] = {}
    tags: list[str] = []
    for layer in reversed(realizer.sources):
        own = [resources[file.path] for file in layer if file.path in resources]
        tags += (fields["language"].read_string() for fields in own if "language" in fields)
        listed = [
            (name, fields["plan"].value) for name, fields in _read_section(own, "plans", "plan")
        ]
        for name, plan in listed or _iterate_suite_plans(layer):
            plans.setdefault(name, plan)
        for name, fields in _read_section(own, "templates", "template", "data"):
            source, data = fields["template"].read_string(), format_plan(fields["data"].value)
            templates.setdefault(name, {"name": name, "template": source, "data": data})
    tags += (name for name in realizer.languages if localedata.exists(name.replace("-", "_")))
    return {
        "language": next(iter(tags), ""),
        "plans": [
            {"name": name, "plan": format_plan(plans[name])}
            for name in list(plans)[:MAX_EXAMPLE_COUNT]
        ],
        "templates": list(templates.values()),
    }


def _read_section(
    resources: list[NodeMapping], section: str, *keys: str
) -> Iterator[tuple[str, NodeMapping]]:
    for fields in resources:
        for name, node in fields[section].read_mapping().items() if section in fields else ():
            yield name, node.read_mapping((*keys, "text"), keys)


def _iterate_suite_plans(layer: Layer) -> Iterator[tuple[str, Plan]]:
    """Yield each valid plan of the suites of `layer`, after the name of its section."""
    for file in sorted(list_suite_files(layer), key=lambda file: file.stem != "core"):
        with suppress(RealizerError):
            for case in read_suite(file):
                if case.texts:
                    yield case.section or case.texts[0], case.plan


def format_plan(plan: Plan, width: int = MAX_LINE_WIDTH) -> str:
    """Return `plan` as YAML with a line for each feature. Values wider than `width` are blocks."""
    if isinstance(plan, list) and plan:
        members = (_format_value(member, width - 2, width - 2) for member in plan)
        return "".join("- " + indent(member, "  ").lstrip(" ") for member, _ in members)
    if not isinstance(plan, dict) or not plan:
        return dump_yaml(plan, one_line=True) + "\n"
    entries = []
    for name, value in plan.items():
        key = dump_yaml(name, one_line=True)
        text, is_block = _format_value(value, width - len(key) - 2, width - 2)
        entries.append(f"{key}:\n{indent(text, '  ')}" if is_block else f"{key}: {text}")
    return "".join(entries)


def _format_value(value: Plan, inline_width: int, block_width: int) -> tuple[str, bool]:
    """Return the YAML for `value`, and whether it is a block."""
    text = dump_yaml(value, one_line=True)
    if len(text) > inline_width and isinstance(value, dict | list) and value:
        return format_plan(value, block_width), True
    return text + "\n", False
