"""The records of a Lisp file: one for each description, bare or in a `def-test` form."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import IO

from realizer.common.plans import Plan, get_by_path
from realizer.errors import FormatError, LimitError, PlanPath, Position, RealizerError
from realizer.formats.lisp import Form, Symbol, get_position, parse_forms
from realizer.formats.records import Record

_IGNORED_OPERATORS = ("in-package", "clear-tests", "declare")
# The index of the first body form in each Lisp form that can enclose tests.
_BODY_INDEXES = frozendict({"defun": 3, "eval-when": 2, "let": 2, "let*": 2, "progn": 1})


def read_records(
    stream: IO[str], name: str, convert: Callable[[Form, str], Record]
) -> Iterator[Record]:
    """Yield `convert(description, name)`, or its error, for each description in `stream`."""
    for form in chain.from_iterable(map(_unwrap_body, parse_forms(stream.read(), name))):
        if isinstance(form, RealizerError):
            yield Record.failed(form, Position(name))
        elif _get_operator(form) not in _IGNORED_OPERATORS:
            try:
                yield convert(_get_description(form, name), name)
            except RealizerError as error:
                yield Record.failed(error, Position(name))
            except RecursionError:
                yield Record.failed(
                    LimitError("this is nested too deeply."), get_position(name, form.start)
                )


def _get_operator(form: Form) -> str:
    return form.items[0].lower() if form.items and type(form.items[0]) is Symbol else ""


def _unwrap_body(form: Form | RealizerError) -> Iterator[Form | RealizerError]:
    """Yield the body forms of a `defun` or similar at any depth, or else `form` itself."""
    body = []
    if isinstance(form, Form) and (index := _BODY_INDEXES.get(_get_operator(form))):
        # An atom in a body is a docstring or a return value.
        body = [item for item in form.items[index:] if isinstance(item, Form)]
    yield from chain.from_iterable(map(_unwrap_body, body)) if body else [form]


def _get_description(form: Form, name: str) -> Form:
    operator = _get_operator(form)
    description = form.items[-1] if operator == "def-test" else None if operator else form
    if isinstance(description, Form) and description.kind == "form":
        return description
    cause = 'expected a description, as in ((noun "dog")), or a def-test that ends with one.'
    raise FormatError(cause, position=get_position(name, form.start))


def locate_phrase(
    plan: Plan, positions: dict[int, Position], start: Position, path: PlanPath
) -> Position:
    """Return the position of the innermost phrase on `path` in `plan`, or else `start`.

    `positions` is keyed by the `id` of each phrase.
    """
    part_ids = (id(get_by_path(plan, path[:length])) for length in range(len(path), 0, -1))
    return next((positions[part_id] for part_id in part_ids if part_id in positions), start)
