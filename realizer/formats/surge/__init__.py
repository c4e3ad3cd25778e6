"""SURGE inputs, converted to plans by renaming and restructuring their features."""

from collections.abc import Iterator
from functools import partial
from typing import IO

from realizer.formats.descriptions import DescriptionBuilder
from realizer.formats.lisp import Form
from realizer.formats.lisp_records import locate_phrase, read_records
from realizer.formats.records import Record
from realizer.formats.surge import clauses, coordination, nominals, phrases, unread_features
from realizer.formats.surge.conversion import Context, Conversion, Converter
from realizer.formats.surge.vocabulary import TABLES, TYPES

_CONVERTERS: dict[str, Converter] = {
    "scope": phrases.convert_scope,
    "complex": coordination.convert_complex_phrase,
    "list": coordination.convert_list,
    "ds": coordination.convert_discourse_segment,
    "clause": clauses.convert_clause,
    "pp": phrases.convert_prepositional_phrase,
    "ap": phrases.convert_gradable_phrase,
    "adv": phrases.convert_gradable_phrase,
    "cardinal": phrases.convert_numeral,
    **dict.fromkeys(TABLES["formulas"], phrases.convert_formula),
    "measure": nominals.convert_measure,
    "partitive": nominals.convert_partitive,
    "np": nominals.convert_noun_phrase,
}


def read(stream: IO[str], name: str) -> Iterator[Record]:
    """Yield a record for each SURGE input in `stream`. `name` is the file name in errors."""
    return read_records(stream, name, convert_form)


def convert_form(form: Form, name: str, is_sentence: bool = True) -> Record:
    """Return the record for the SURGE input `form` of the file `name`.

    With `is_sentence`, even a phrase gets a capital and a full stop, as in SURGE. Raises
    `RealizerError` if `form` is invalid, or has content that a plan cannot express.
    """
    builder = DescriptionBuilder(name, TABLES["aliases"], TYPES, TABLES["pointers"])
    root = builder.build_description(form)
    descriptions = [source for source, _ in unread_features.walk_descriptions(root)]
    conversion = Conversion(descriptions, _CONVERTERS)
    plan = conversion.convert_phrase(root, Context())
    if is_sentence and "verb" not in plan:
        plan["sentence"] = True
    paths = unread_features.find_dropped_paths(root, conversion.omitted)
    locate = partial(locate_phrase, plan, conversion.positions, root.position)
    return Record(plan, locate, notes=tuple(f"dropped {path}" for path in paths))
