"""The state of one conversion: converter dispatch, and the entities that phrases refer to."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from realizer.common.plans import PlanMapping
from realizer.errors import LimitError, Position, format_suggestion, format_truncated_repr
from realizer.formats.descriptions import FIRST, Description
from realizer.formats.surge.vocabulary import (
    TABLES,
    is_subtype,
    read_feature_word,
    read_flag,
    translate_features,
)

MAX_PHRASE_DEPTH = 100
_AGREEMENT_FEATURES = ("person", "number", "gender", "animate")


class Context(NamedTuple):
    """What a description inherits from the phrase that contains it."""

    category: str = "np"  # the default, if it has no `cat`
    mood: str | None = None
    role: str | None = None  # None for the root
    controller: Description | None = None  # the object that may be a clause's implicit subject
    antecedent: Description | None = None


type Converter = Callable[[Conversion, Description, Context], PlanMapping]


class Conversion:
    """The conversion of one input, whose nodes are `descriptions`.

    `converters` is keyed by category, with specific categories before general ones.
    """

    def __init__(self, descriptions: list[Description], converters: Mapping[str, Converter]):
        self.converters = converters
        self.plans: dict[Description, PlanMapping] = {}
        self.positions: dict[int, Position] = {}
        self.omitted: set[Description] = set()
        # The scope of each open question or relative clause, and the plan that replaces it.
        self.scopes: dict[Description, PlanMapping | None] = {}
        self.preposition_objects: set[Description] = set()
        self._ancestors: list[Description] = []
        # A shared description is converted once for each path to it, which can be exponential.
        self._remaining_steps = 1000 + 10 * len(descriptions)
        self._entity_features: dict[Hashable, PlanMapping] = {}
        self._mentions: dict[Hashable, list[Description]] = {}
        for source in descriptions:
            self._mentions.setdefault(get_entity_key(source), []).append(source)

    def convert_phrase(self, source: Description, context: Context) -> PlanMapping:
        """Return the plan for `source` in `context`. Raises `PlanError` or `LimitError`."""
        self._remaining_steps -= 1
        if source in self._ancestors:
            raise source.build_error("this description is inside itself.")
        if len(self._ancestors) > MAX_PHRASE_DEPTH or self._remaining_steps < 0:
            raise LimitError("this is nested or repeated too much.", position=source.position)
        self._ancestors.append(source)
        plan = self.plans[source] = self._select_converter(source, context)(self, source, context)
        self._ancestors.pop()
        if punctuation := read_feature_word(source["punctuation"], "after"):
            plan["punctuation"] = punctuation
        self.positions.setdefault(id(plan), source.position)
        return plan

    def convert_modifiers(self, source: Description, context: Context) -> list[PlanMapping]:
        """Return the plans for `source`, which is one modifier or a list of them, in `context`."""
        members = read_members(source) if source.read_symbol("cat") == "list" else [source]
        return [self.convert_phrase(member, context) for member in members if self.is_overt(member)]

    def is_overt(self, source: Description) -> bool:
        """Return whether `source` has content to realize. A gap is recorded as omitted."""
        if read_flag(source, "gap"):
            self.omitted.add(source)
            return False
        return bool(source) and (
            source.read_symbol("cat") not in (None, "np", "common", "clause")
            or source in self.scopes
            or any(name in source for name in TABLES["content"])
        )

    def get_entity_features(self, source: Description) -> PlanMapping:
        """Return the person, number, gender and `human` of `source`, from any coreferent phrase."""
        if (key := get_entity_key(source)) not in self._entity_features:
            self._entity_features[key] = {}
            for mention in reversed(self._mentions.get(key, [])):
                self._entity_features[key] |= _read_agreement(mention)
        return self._entity_features[key] | _read_agreement(source)

    def _select_converter(self, source: Description, context: Context) -> Converter:
        if self.scopes.get(source) is not None:
            return self.converters["scope"]
        category = "complex" if "complex" in source else read_category(source, context)
        for supertype, converter in self.converters.items():
            if is_subtype(category, supertype):
                return converter
        names = [name for parent, types in TABLES["types"].items() for name in (parent, *types)]
        raise source.build_error(
            f"there is no category {format_truncated_repr(category)}."
            + format_suggestion(category, names)
        )


def read_category(source: Description, context: Context) -> str:
    """Return the `cat` of `source`, or the category that its features or `context` imply."""
    if category := source.read_symbol("cat"):
        return category
    if "process" in source:
        return "clause"
    if "np" in source or "prep" in source:
        return "pp"
    is_numeral = "value" in source and not is_subtype(context.category, "cardinal")
    return "cardinal" if is_numeral else context.category


def read_members(source: Description) -> list[Description]:
    """Return the items of the list in the `distinct` or `elements` of `source`."""
    cells = list(source["distinct"].iterate_cells()) or source["elements"].iterate_cells()
    return [cell[FIRST] for cell in cells]


def get_entity_key(source: Description) -> Hashable:
    """Return a key that is equal for `source` and the phrases with its `index` or `concept`."""
    if source.peek_description("index"):
        return _get_concept(source["index"]) or source["index"]
    return source.peek_value("index") or _get_concept(source) or source


def _get_concept(source: Description) -> str:
    concept = source.peek_value("concept")
    return "" if type(concept) is dict else str(concept or "").lower()


def _read_agreement(source: Description) -> PlanMapping:
    plan: PlanMapping = {}
    head = source["head"] if source.peek_description("head") else source
    if any(
        part.peek_value("cat") == "person-name" or "franchise" in part for part in (source, head)
    ):
        plan["human"] = True
    if is_subtype(source.peek_value("cat"), "np") and source.peek_value("complex") == "conjunction":
        plan["number"] = "plural"
    if source.peek_description("index"):
        plan |= translate_features(source["index"], *_AGREEMENT_FEATURES)
    return plan | translate_features(source, *_AGREEMENT_FEATURES)
