"""FUF's notation and attribute-value matrices. A description with a `cat` is a SURGE input."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import IO

from realizer.common.documents import MAX_DEPTH
from realizer.common.plans import Plan, PlanMapping
from realizer.errors import LimitError, Position
from realizer.formats.descriptions import FIRST, Description, DescriptionBuilder
from realizer.formats.lisp import Form, Symbol
from realizer.formats.lisp_records import locate_phrase, read_records
from realizer.formats.records import Record
lazy from realizer.formats import surge


def read(stream: IO[str], name: str) -> Iterator[Record]:
    """Yield a record for each description in `stream`. `name` is the file name in errors."""
    return read_records(stream, name, _convert_form)


def _convert_form(form: Form, name: str) -> Record:
    keys = [pair.items[0] for pair in form.items if isinstance(pair, Form) and pair.items]
    if any(type(key) is Symbol and key.lower() == "cat" for key in keys):
        return surge.convert_form(form, name, is_sentence=False)
    root = DescriptionBuilder(name).build_description(form)
    builder = _PlanBuilder()
    plan = builder.build_plan(root, 0)
    return Record(plan, partial(locate_phrase, plan, builder.positions, root.position))


class _PlanBuilder:
    """Converts a description in the plan vocabulary. A shared node is an entity with an `id`."""

    def __init__(self) -> None:
        self.plans: dict[Description, PlanMapping] = {}
        self.positions: dict[int, Position] = {}
        self.entity_ids = count(1)
        self.visited_lists: set[Description] = set()

    def build_plan(self, description: Description, depth: int) -> Plan:
        if depth > MAX_DEPTH:
            raise LimitError("this is nested too deeply.", position=description.position)
        if FIRST in description:
            if description in self.visited_lists:
                raise description.build_error("a list cannot be shared. Share its phrase instead.")
            self.visited_lists.add(description)
            return [self._build_value(cell, FIRST, depth) for cell in description.iterate_cells()]
        if description in self.plans:
            return {"id": self.plans[description].setdefault("id", f"#{next(self.entity_ids)}")}
        plan = self.plans[description] = {}
        self.positions[id(plan)] = description.position
        for name in description:
            plan[name.replace("-", "_")] = self._build_value(description, name, depth)
        return plan

    def _build_value(self, description: Description, name: str, depth: int) -> Plan:
        value = description.peek_value(name)
        return self.build_plan(description[name], depth + 1) if type(value) is dict else value
