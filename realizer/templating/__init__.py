"""The Jinja layer: templates that call the grammar, one phrase at a time."""

from realizer.templating.errors import TemplateError
from realizer.templating.extension import RealizerExtension
from realizer.templating.template import (
    Template,
    find_template_file,
    list_bundled_templates,
    list_templates,
    load_bundled_template,
)

__all__ = [
    "RealizerExtension",
    "Template",
    "TemplateError",
    "find_template_file",
    "list_bundled_templates",
    "list_templates",
    "load_bundled_template",
]
