"""The word classes of a grammar, and the queries and conditions that are evaluated on words."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce

from realizer.common.casing import get_casing
from realizer.grammar.compiled import LISTED, Condition, WordTable
from realizer.grammar.regex_store import compile_regex
from realizer.surface.words import FeatureGetter, WordClass
from realizer.unification.opaque import Query, QueryCache
from realizer.unification.structures import NONE

type Predicate = Callable[[str], object]
type _Cases = list[tuple[str, Predicate | None]]


class Lexicon:
    """The word classes of `tables`, and the memoized queries on their words."""

    def __init__(self, tables: Mapping[str, WordTable]) -> None:
        self.query_cache = cache = QueryCache()
        self.classes = {
            name: WordClass(name, table, cache, self.compile_condition)
            for name, table in tables.items()
        }
        case_pairs = next((table.case_pairs for table in tables.values()), ())
        self.casing = get_casing(case_pairs)
        self._queries: dict[tuple[str, str], Query] = {}

    def get_entry_query(self, word_class: str, feature: str) -> Query:
        """Return the query for the dotted `feature` of the entries of `word_class`."""
        if (word_class, feature) not in self._queries:
            query = Query(self._build_feature_getter(word_class, feature), self.query_cache)
            self._queries.setdefault((word_class, feature), query)
        return self._queries[word_class, feature]

    def build_classifier(
        self, cases: Sequence[tuple[str, Condition | None]]
    ) -> Callable[[str], str]:
        """Return a function from a text to the name of the first of `cases` it meets, or ""."""
        compiled: tuple[_Cases, _Cases, Predicate] | None = None

        def classify_text(text: str) -> str:
            nonlocal compiled  # A plan uses few of the roles, so each is compiled on first use.
            predicates, unlisted_predicates, is_listed = compiled = compiled or self._compile_cases(
                cases
            )
            is_unlisted = text.isalnum() and not (
                is_listed(text) or not text.islower() and is_listed(self.casing.to_lower(text))
            )
            for name, predicate in unlisted_predicates if is_unlisted else predicates:
                if not predicate or predicate(text):
                    return name
            return ""

        return classify_text

    def _compile_cases(
        self, cases: Sequence[tuple[str, Condition | None]]
    ) -> tuple[_Cases, _Cases, Predicate]:
        """Return all `cases`, those that an unlisted word can meet, and a test for listed ones."""
        predicates = [(name, self.compile_condition(c) if c else None) for name, c in cases]
        unlisted_predicates = [
            predicate
            for predicate, (_, condition) in zip(predicates, cases, strict=True)
            if not self._requires_entry(condition)
        ]
        return predicates, unlisted_predicates, self._build_listing_test([c for _, c in cases])

    def compile_condition(self, condition: Condition) -> Predicate:
        """Return a function whose result is true for the texts that meet `condition`."""
        match condition:
            case ("all" | "any" as operator,):
                return lambda _: operator == "all"
            case ("all", *operands):
                return reduce(_build_conjunction, map(self.compile_condition, operands))
            case ("any", *operands):
                return reduce(_build_disjunction, map(self.compile_condition, operands))
            case ("not", operand):
                predicate = self.compile_condition(operand)
                return lambda text: not predicate(text)
            case ("is", *texts):
                return frozenset(texts).__contains__
            case ("match", source):
                return compile_regex(source).search
            case ("listed", word_class):
                return self.classes[word_class].is_listed
            case ("entry", word_class, feature, *values):
                get_value = self._build_feature_getter(word_class, feature)
                if values:
                    return lambda text: get_value(text) in values
                return lambda text: get_value(text) is not NONE
        return str.islower

    def _build_feature_getter(self, word_class: str, feature: str) -> FeatureGetter:
        parent, _, name = feature.rpartition(".")
        if not parent:
            return self.classes[word_class].build_feature_getter(feature)
        get_pairs = self._build_feature_getter(word_class, parent)
        return lambda text: (
            NONE if (pairs := get_pairs(text)) is NONE else dict(pairs).get(name, NONE)
        )

    def _build_listing_test(self, conditions: Sequence[Condition | None]) -> Predicate:
        """Return whether a text has an entry in a class that one of `conditions` requires."""
        names = {name for c in conditions if self._requires_entry(c) for name in _list_classes(c)}
        tables = [self.classes[name].entries for name in sorted(names)]
        # The small classes are tested together. Iterating over a large one would load it.
        small = frozenset[str]().union(*(table for table in tables if isinstance(table, dict)))
        tests: list[Predicate] = [t.__contains__ for t in tables if not isinstance(t, dict)]
        tests.insert(0, small.__contains__)
        return reduce(_build_disjunction, tests)

    def _requires_entry(self, condition: Condition | None) -> bool:
        """Return whether `condition` fails for every single word that no class lists."""
        match condition:
            case ("all", *operands):
                return any(map(self._requires_entry, operands))
            case ("any", *operands):
                return all(map(self._requires_entry, operands))
            case ("listed", word_class):
                return self.classes[word_class].requires_entry(LISTED)
            case ("entry", word_class, feature, *_):
                return self.classes[word_class].requires_entry(feature.partition(".")[0])
        return False


def _list_classes(condition: Condition | None) -> list[str]:
    match condition:
        case ("all" | "any", *operands):
            return [name for operand in operands for name in _list_classes(operand)]
        case ("listed" | "entry", word_class, *_):
            return [word_class]
    return []


def _build_conjunction(left: Predicate, right: Predicate) -> Predicate:
    return lambda text: left(text) and right(text)


def _build_disjunction(left: Predicate, right: Predicate) -> Predicate:
    return lambda text: left(text) or right(text)
