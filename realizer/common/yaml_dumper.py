"""The PyYAML dumper of `dump_yaml`. It is a module so that `documents` can import it lazily."""

import re
from datetime import date
from decimal import Decimal
from typing import Any

import yaml

from realizer.common import yaml_types

_UNQUOTED_STRING = re.compile(r"[^\W\d][\w.'-]*(?: [\w.'-]+)*")


class Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def choose_scalar_style(self) -> str:
        """Leave timestamps unquoted. In flow style, PyYAML would quote and tag their colons."""
        event: Any = self.event
        style: str = super().choose_scalar_style()
        return "" if event.tag == yaml_types.TAG_PREFIX + "timestamp" else style

    def represent_decimal(self, number: Decimal) -> yaml.Node:
        text = f"{number:f}" if abs(number.adjusted()) < yaml_types.MAX_DIGIT_COUNT else str(number)
        type_name = "int" if text.lstrip("-").isdigit() else "float"
        return self.represent_scalar(yaml_types.TAG_PREFIX + type_name, text)

    def represent_timestamp(self, value: date) -> yaml.Node:
        return self.represent_scalar(yaml_types.TAG_PREFIX + "timestamp", value.isoformat())

    def represent_text(self, value: object) -> yaml.Node:
        text, tag = str(value), yaml_types.TAG_PREFIX + "str"
        style: str | None
        if "\x85" in text:
            style = '"'  # In any other style, a reader normalizes U+0085 as a line break.
        elif not self.default_flow_style:
            is_typed = yaml_types.TYPED_SCALAR.fullmatch(text)
            style = "'" if is_typed or yaml_types.UNSPACED_ENTRY.match(text) else None
        else:
            # Double quotes escape line breaks. `resolve` detects keywords such as `null` and `no`.
            implicit_tag = self.resolve(yaml.ScalarNode, text, (True, False))
            style = None if implicit_tag == tag and _UNQUOTED_STRING.fullmatch(text) else '"'
        return self.represent_scalar(tag, text, style)


# Multi-representers also apply to subclasses, such as NumPy's floats and Jinja's `Markup`.
Dumper.yaml_representers = {
    exact_type: yaml.SafeDumper.yaml_representers[exact_type] for exact_type in (bool, type(None))
}
Dumper.add_multi_representer(dict, Dumper.represent_dict)
Dumper.add_multi_representer(list, Dumper.represent_list)
Dumper.add_multi_representer(tuple, Dumper.represent_list)
Dumper.add_multi_representer(int, lambda dumper, number: dumper.represent_int(int(number)))
Dumper.add_multi_representer(float, lambda dumper, number: dumper.represent_float(float(number)))
Dumper.add_multi_representer(Decimal, Dumper.represent_decimal)
Dumper.add_multi_representer(date, Dumper.represent_timestamp)
Dumper.add_multi_representer(object, Dumper.represent_text)
