"""The facade: a grammar, ready to realize plans."""

import gc
import os
import pickle
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from realizer.common.documents import Data, read_bytes
from realizer.common.plans import Plan
from realizer.grammar.cache import attach_lexicons, load_compiled_grammar
from realizer.grammar.sources import (
    DEFAULT_GRAMMAR,
    RawFile,
    RawSources,
    Sources,
    decode_sources,
    read_raw_sources,
)
from realizer.runtime.cached_engine import CachedEngine
from realizer.runtime.engine import Engine, Seed
from realizer.runtime.shape_cache import ShapeCache
from realizer.surface.markup import MARKUP_NAMES as MARKUP_NAMES
lazy from realizer.grammar.lexicon_compiler import apply_lexicon_data
lazy from realizer.plan_types import Plan as TypedPlan
lazy from realizer.runtime.grammar_view import GrammarView
lazy from realizer.runtime.trees import Tree, build_tree
lazy from realizer.unification.display import FeatureStructure

type Lexicon = Mapping[str, Data] | str | os.PathLike[str]
# A realizer, a bundled grammar's name, or the path of a grammar's directory or file.
type Grammar = Realizer | str | os.PathLike[str]


class _EngineConfig(NamedTuple):
    """It holds sources and not a path, because it can be unpickled on another machine."""

    sources: RawSources
    lexicon_file: RawFile | None
    pickled_words: bytes | None
    markup: str
    fast_path: bool


@contextmanager
def _pause_garbage_collection() -> Iterator[None]:
    """Loading allocates many long-lived objects, which each collection would scan again."""
    if was_enabled := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Realizer[PlanType = Plan]:
    """Turns plans into text with one grammar. It can be shared between threads, and pickled.

    To have a type checker check the plans, give their type: `Realizer[plan_types.Plan]("fr")`.

    Args:
        grammar: A bundled grammar's name, or the path of a grammar's directory or file.
        lexicon: Additional entries, as data or as the path of a YAML file.
        markup: "text", "markdown" or "html".
        seed: Determines the grammar's random choices.
        fast_path: If false, no cache is used. The results are the same.

    Raises:
        GrammarError: The grammar or the lexicon is invalid.
    """

    def __init__(
        self,
        grammar: str | os.PathLike[str] = DEFAULT_GRAMMAR,
        *,
        lexicon: Lexicon | None = None,
        markup: str = "text",
        seed: Seed = 0,
        fast_path: bool = True,
    ) -> None:
        with _pause_garbage_collection():
            sources = read_raw_sources(grammar)
            lexicon_file = pickled_words = None
            if isinstance(lexicon, str | os.PathLike):
                lexicon_file = RawFile(os.fspath(lexicon), read_bytes(lexicon))
            compiled = load_compiled_grammar(sources, lexicon_file)
            if lexicon is not None and not lexicon_file:
                lexicons = apply_lexicon_data(compiled.words, lexicon)
                compiled = compiled._replace(words=attach_lexicons(compiled.words, lexicons))
                pickled_words = pickle.dumps(compiled.words)
            self.seed = seed
            self._config = _EngineConfig(sources, lexicon_file, pickled_words, markup, fast_path)
            self._runtime = CachedEngine(
                Engine(compiled, markup), ShapeCache() if fast_path else None
            )

    @cached_property
    def sources(self) -> Sources:
        """The files of the grammar and of those it extends, the base first."""
        return decode_sources(self._config.sources)

    @property
    def markup(self) -> str:
        """The markup of the texts: "text", "markdown" or "html"."""
        return self._config.markup

    @property
    def languages(self) -> tuple[str, ...]:
        """The names of the grammar and of those it extends: `("en-GB", "en", "common")`."""
        return self.view.languages

    @cached_property
    def view(self) -> GrammarView:
        """The grammar's lexicon, resources and phrase spelling, for plug-ins."""
        return GrammarView(self._runtime, self.sources, self.seed)

    def realize(self, plan: PlanType) -> str:
        """Return the text for `plan`.

        Raises:
            RealizerError: The plan has no text. The error names the path and the cause.
        """
        return self._runtime.realize_plan(plan, self.seed)

    def paraphrases(self, plan: PlanType) -> Iterator[str]:
        """Yield each distinct text for `plan`, lazily. The first is that of `realize`."""
        engine, texts = self._runtime.engine, set()
        for solution in engine.iterate_solutions(*engine.split_plan(plan), self.seed):
            if solution.text not in texts:
                texts.add(solution.text)
                yield solution.text

    def tree(self, plan: PlanType) -> Tree:
        """Return the tree of the text for `plan`. Raises `RealizerError` as `realize` does."""
        engine = self._runtime.engine
        return build_tree(engine.solve_plan(plan, self.seed), engine)

    def structure(self, plan: PlanType) -> FeatureStructure:
        """Return `plan` unified with the grammar. Raises `RealizerError` as `realize` does."""
        return FeatureStructure(self._runtime.engine.solve_plan(plan, self.seed).root)

    def replace_options(
        self, *, markup: str | None = None, fast_path: bool | None = None
    ) -> Realizer:
        """Return a realizer that differs from this one only in `markup` and `fast_path`."""
        config = self._config._replace(
            markup=markup or self.markup,
            fast_path=self._config.fast_path if fast_path is None else fast_path,
        )
        if config == self._config:
            return self
        runtime = self._runtime.get_variant(config.markup, config.fast_path)
        return _restore_realizer(type(self), config, self.seed, runtime)

    def __reduce__(self) -> tuple[object, ...]:
        return _restore_realizer, (type(self), self._config, self.seed)


def _restore_realizer(
    cls: type[Realizer], config: _EngineConfig, seed: Seed, runtime: CachedEngine | None = None
) -> Realizer:
    realizer = object.__new__(cls)
    realizer.seed, realizer._config = seed, config
    realizer._runtime = runtime or _load_runtime(config)
    return realizer


@lru_cache(maxsize=16)
def _load_runtime(config: _EngineConfig) -> CachedEngine:
    """Load once in each process, because a cluster unpickles its realizer for every task."""
    compiled = load_compiled_grammar(config.sources, config.lexicon_file)
    if config.pickled_words is not None:
        compiled = compiled._replace(words=pickle.loads(config.pickled_words))
    return CachedEngine(Engine(compiled, config.markup), ShapeCache() if config.fast_path else None)


@cache
def _get_default_realizer() -> Realizer:
    return Realizer()


def realize(plan: TypedPlan) -> str:
    """Return the English text for `plan`. Raises `RealizerError` as `Realizer.realize` does."""
    return _get_default_realizer().realize(plan)
