"""The interface to a grammar for the packages above the core."""

import os
from collections.abc import Mapping
from functools import cached_property, lru_cache

from realizer.common.casing import Casing
from realizer.common.documents import Document, load_document
from realizer.common.packs import MANIFEST
from realizer.common.plans import Plan, PlanMapping
from realizer.common.resources import get_resource_directory
from realizer.common.scalars import format_scalar
from realizer.errors import RealizerError
from realizer.grammar.compiled import PLAN
from realizer.grammar.sources import Sources
from realizer.runtime.cached_engine import CachedEngine
from realizer.runtime.engine import Seed
from realizer.runtime.phrases import FIELD_SEPARATOR, JoinedPhrase, PhraseContext
from realizer.unification.structures import follow_path
lazy from realizer.runtime.trees import Tree as Tree  # the result of `Realizer.tree`

_BOOLEANS = frozendict(true=True, false=False)
_TEMPLATES = "templates"
_STANDALONE = PhraseContext()
_parse_resource = lru_cache(maxsize=64)(load_document)


class GrammarView:
    """Read-only access to the grammar of a `Realizer`, which provides it as `view`.

    The `Realizer` creates it from its own `cached_engine`, `sources` and `seed`.
    """

    def __init__(self, cached_engine: CachedEngine, sources: Sources, seed: Seed) -> None:
        self._cached_engine = cached_engine
        self._engine = cached_engine.engine
        self._word_classes = self._engine.lexicon.classes
        self._sources = sources
        self._seed = seed
        self._find_subject_role = lru_cache(maxsize=4096)(self._solve_subject_role)

    @cached_property
    def languages(self) -> tuple[str, ...]:
        """The names of the grammar and of those it extends: `("en-GB", "en", "common")`."""
        manifests = (load_document(layer[0].text).data for layer in reversed(self._sources))
        return tuple(str(manifest["name"]) for manifest in manifests if "name" in manifest)

    @cached_property
    def template_directories(self) -> tuple[str, ...]:
        """Where templates are searched: in the grammar, in its bases, and in the bundled ones."""
        manifests = [layer[0].path for layer in reversed(self._sources)]
        roots = [os.path.dirname(path) for path in manifests if os.path.basename(path) == MANIFEST]
        own = filter(os.path.isdir, (os.path.join(root, _TEMPLATES) for root in roots))
        return (*own, get_resource_directory(_TEMPLATES))

    @cached_property
    def casing(self) -> Casing:
        """The grammar's mapping between lower and upper case."""
        return self._engine.lexicon.casing

    def estimate_cache_bytes(self) -> int:
        """Return the approximate memory of the realizer's caches of shapes and words."""
        return self._cached_engine.estimate_cache_bytes()

    def clear_caches(self) -> None:
        """Empty the realizer's caches of shapes and words. This affects only speed and memory."""
        self._cached_engine.clear_caches()

    def load_resource(self, name: str) -> list[Document]:
        """Return the grammar's files that declare `resource: name`, those of its bases first.

        The documents are shared, so callers must not change them.
        """
        texts = {file.path: file.text for layer in self._sources for file in layer}
        paths = self._engine.grammar.resource_paths.get(name, ())
        return [_parse_resource(texts[path], path) for path in paths]

    def get_word_feature(self, word_class: str, word: str, feature: str) -> str | bool | None:
        """Return `feature` of `word`, listed or guessed, or None if it or `word_class` has none."""
        words = self._word_classes.get(word_class)
        value = words.get_feature(feature, word) if words and word else None
        return _BOOLEANS.get(value, value) if isinstance(value, str) else None

    def is_listed(self, word_class: str, word: str) -> bool:
        """Return whether `word_class` lists `word`, its lower-case spelling or its head."""
        return word_class in self._word_classes and self._word_classes[word_class].is_listed(word)

    def get_entry(self, word_class: str, word: str) -> Mapping[str, object] | None:
        """Return the entry of `word_class` for exactly the spelling `word`, or None."""
        words = self._word_classes.get(word_class)
        return words.entries.get(word) if words else None

    def expand_shorthand(self, category: str, plan: Mapping[str, Plan]) -> PlanMapping:
        """Return `plan`, a phrase of `category`, with each bare value of a role as a mapping.

        `{"agent": "dog"}` becomes `{"agent": {"noun": "dog"}}`. A null that means absent is
        removed. Roles that take lists, and nested phrases, are not changed.
        """
        vocabulary = self._engine.vocabulary
        schema = vocabulary.categories.get(category)
        features = schema.features if schema else {}
        expanded = dict(plan)
        for name, value in plan.items():
            feature = features.get(name)
            if feature and value is None and feature.nullable:
                del expanded[name]
            elif feature and feature.kind == "phrase" and not feature.many:
                expanded[name] = self._expand_value(feature.of, value)
        return expanded

    def get_feature_names(self, kind: str) -> frozenset[str]:
        """Return the names of the plan features of `kind`, such as "phrase" or "identity"."""
        features = self._engine.grammar.get_features()
        return frozenset(f.name for f in features if f.public and f.kind == kind)

    def get_repeatable_feature_names(self) -> frozenset[str]:
        """Return the names of the plan features that take one value or a list."""
        return frozenset(f.name for f in self._engine.grammar.get_features() if f.public and f.many)

    def get_closed_values(self, plan: Mapping[str, Plan]) -> dict[str, list[str]]:
        """Return the values that each closed feature of the category of `plan` can have."""
        atoms = self._engine.vocabulary.roles[PLAN].select_category(plan).atoms
        return {name: list(dict.fromkeys(atoms[name].values())) for name in sorted(atoms)}

    def find_subject_role(
        self, roles: tuple[str, ...], features: Mapping[str, str | bool]
    ) -> str | None:
        """Return which of `roles` is the subject of a clause with them and `features`, or None."""
        return self._find_subject_role(roles, frozendict(features))

    def realize_phrase(self, plan: Plan, context: PhraseContext | None = None) -> JoinedPhrase:
        """Return `plan` spelled with its neighbours in `context`. Raises `RealizerError`."""
        text = self._cached_engine.realize_plan(plan, self._seed, context or _STANDALONE)
        # This takes half the time of the class's own constructor.
        return tuple.__new__(JoinedPhrase, text.split(FIELD_SEPARATOR))

    def _expand_value(self, role: str, value: Plan) -> Plan:
        if isinstance(value, dict | bool):
            return value
        try:
            kind, text = format_scalar(value)
        except RealizerError:
            return value
        query = self._engine.vocabulary.roles[role].shorthand_queries.get(kind)
        return {head: value} if query and (head := query(text)) else value

    def _solve_subject_role(
        self, roles: tuple[str, ...], features: Mapping[str, str | bool]
    ) -> str | None:
        plan = {**features, **{role: {"name": role} for role in roles}}
        try:
            root = self._engine.solve_plan(plan, self._seed).root
        except RealizerError:
            return None
        subject = follow_path(root, ("subject",))
        return next((role for role in roles if follow_path(root, (role,)) is subject), None)
