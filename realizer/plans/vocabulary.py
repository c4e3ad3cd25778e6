"""A grammar's declarations, indexed for reading plans."""

from collections.abc import Container, Iterable
from functools import cache

from realizer.common.documents import BOOLEAN_SPELLINGS
from realizer.grammar.compiled import CLOSED_KINDS, Category, CompiledGrammar, Feature, Filler
from realizer.surface.lexicon import Lexicon
from realizer.surface.words import WordClass
from realizer.unification.opaque import Query

_BOOLEAN_ATOMS: dict[str | bool, str] = {True: "true", False: "false"}
_BOOLEAN_ATOMS.update(BOOLEAN_SPELLINGS.items())


class CategorySchema:
    """The features that a plan can give to `category`.

    `atoms` maps each closed feature's accepted plan values to their atoms. The schema also has the
    internal features in `computed_names`, which an expansion gives.

    `defaults` has the default of each feature that a rule must read if it has another value. That
    excludes `updated_names`, whose values come from an expansion and not from the plan.
    """

    def __init__(
        self,
        category: Category,
        computed_names: Container[str] = (),
        updated_names: Container[str] = (),
    ) -> None:
        self.name = category.name
        self.label = category.label
        self.heads = category.heads
        self.features = {
            name: f for name, f in category.features.items() if f.public or name in computed_names
        }
        self.atoms = {name: a for name, f in self.features.items() if (a := _map_atoms(f))}
        self.defaults = {
            name: feature.default
            for name, feature in self.features.items()
            if feature.kind in CLOSED_KINDS and not feature.preference and name not in updated_names
        }
        self.has_members = any(f.kind == "members" for f in self.features.values())


def _map_atoms(feature: Feature) -> dict[str | bool, str]:
    if feature.kind == "values":
        booleans = {key: atom for key, atom in _BOOLEAN_ATOMS.items() if atom in feature.of}
        return {value: value for value in feature.of} | booleans
    return _BOOLEAN_ATOMS if feature.kind == "boolean" else {}


class RoleSchema:
    """The categories that `filler` accepts.

    `shorthand_queries` has, for each kind of bare value, the query that returns its head feature.
    """

    def __init__(
        self, filler: Filler, categories: dict[str, CategorySchema], lexicon: Lexicon
    ) -> None:
        self.categories = [categories[name] for name in filler.categories]
        self.category_by_head: dict[str, CategorySchema] = {}
        for category in self.categories:
            self.category_by_head = dict.fromkeys(category.heads, category) | self.category_by_head
        self.shorthand_queries = queries = {
            kind: Query(lexicon.build_classifier(cases), lexicon.query_cache)
            for kind, cases in filler.shorthand.items()
        }
        if "date" in queries:
            queries |= dict.fromkeys(("time", "datetime"), queries["date"])

    def select_category(self, feature_names: Iterable[str]) -> CategorySchema:
        """Return the category that the heads in `feature_names` imply, or else the first."""
        selected, selected_head = None, ""
        for name in feature_names:
            if name in self.category_by_head:
                category = self.category_by_head[name]
                if category.has_members:
                    return category
                if selected is None or (
                    name not in selected.features and selected_head in category.features
                ):
                    selected, selected_head = category, name
        return selected or self.categories[0]


class Vocabulary:
    """The schemas of `grammar`, whose words are in `lexicon`."""

    def __init__(self, grammar: CompiledGrammar, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.categories = {name: CategorySchema(c) for name, c in grammar.categories.items()}
        outputs = {name for expansion in grammar.expansions for name in expansion.outputs}
        self.get_expanded_schema = cache(
            lambda category, updated_names: CategorySchema(
                grammar.categories[category], outputs.intersection(updated_names), updated_names
            )
        )
        self.roles = {
            name: RoleSchema(filler, self.categories, lexicon)
            for name, filler in grammar.fillers.items()
        }
        self.synonyms = grammar.synonyms
        features = grammar.get_features()
        self.closed_features = frozenset(f.name for f in features if f.kind in CLOSED_KINDS)
        self.word_class_names = {f.name: f.of for f in features if f.kind == "word"}
        self.accepted_kinds = {name: table.accepts for name, table in grammar.words.items()}

    def get_word_class(self, feature: str) -> WordClass:
        """Return the class of the words that `feature` holds."""
        return self.lexicon.classes[self.word_class_names[feature]]
