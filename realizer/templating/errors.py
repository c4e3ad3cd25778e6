"""Conversion of the exceptions in a template to errors with its file and line."""

import re
import traceback
from collections.abc import Mapping

import jinja2

from realizer.common.documents import Data
from realizer.common.values import normalize_scalar
from realizer.errors import (
    PlanError,
    Position,
    RealizerError,
    format_path,
    format_suggestion,
    format_truncated_repr,
)


class TemplateError(RealizerError):
    """A template is invalid, or does not fit a record.

    `cause` starts with the template's file and line, and `position` is that of the record.
    """


def build_template_error(
    error: Exception, name: str, sources: Mapping[str, str], fields: Mapping[str, Data]
) -> TemplateError:
    """Return the error to report for `error`, which the template `name` raised.

    `sources` maps template names to their text, and `fields` are those of the record.
    """
    position, line = Position(name), ""
    for frame, line_number in traceback.walk_tb(error.__traceback__):
        if (file := frame.f_code.co_filename) in sources:
            position = Position(file, line_number)
            line = "".join(sources[file].split("\n")[line_number - 1 : line_number]).strip()
    if isinstance(error, PlanError) and error.position and error.position.file in sources:
        position = error.position
    if isinstance(error, jinja2.TemplateSyntaxError):
        position = Position(error.name or name, error.lineno)
    if isinstance(error, TypeError) and "NoneType" in str(error):
        error = PlanError(f"a value in {format_truncated_repr(line)} is null.")
    cause = _format_cause(error, fields)
    if isinstance(error, PlanError) and "null" in cause:
        # The grammar names its own feature, and the user needs the name of the record's field.
        cause += "".join(
            f" '{field}' is empty."
            for field in dict.fromkeys(re.findall(r"\w+", line))
            if normalize_scalar(fields.get(field, "")) is None
        )
    return TemplateError(f"{position}: {cause if cause.endswith(('.', '?')) else cause + '.'}")


def _format_cause(error: Exception, fields: Mapping[str, Data]) -> str:
    if isinstance(error, RealizerError):
        return ": ".join(filter(None, (format_path(error.path), error.cause)))
    if isinstance(error, jinja2.TemplateNotFound):
        return f"there is no template '{error.name}' in this template's directory"
    if isinstance(error, RecursionError | SyntaxError):
        return "the template is nested too deeply, or calls itself without end"
    cause = "division by zero" if isinstance(error, ZeroDivisionError) else str(error)
    if isinstance(error, jinja2.TemplateError):
        cause = error.message or ""
        if cause.endswith("' is undefined"):
            return f"{cause}.{format_suggestion(cause.split("'")[1], map(str, fields))}"
    return cause or type(error).__name__
