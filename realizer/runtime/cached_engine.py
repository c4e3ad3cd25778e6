"""An engine behind its caches: the whole-sentence cache first, and then the constituent cache."""

from collections.abc import Hashable
from functools import cached_property

from realizer.common.plans import Plan, PlanMapping
from realizer.errors import RealizerError
from realizer.plans.shape import MAPPING, Shape, split_mapping
from realizer.runtime.decision_trees import TreeEvaluator
from realizer.runtime.engine import Engine, Seed, Solution
from realizer.runtime.phrases import PhraseContext, PhraseSpeller
from realizer.runtime.shape_cache import MAX_SHAPE_LENGTH, ShapeCache
from realizer.surface.spelling import SpelledTokens, join_tokens
lazy from realizer.runtime.constituents.cache import ConstituentCache
lazy from realizer.runtime.constituents.frames import SplitShape, UnitTexts

# These determine which cache serves a plan, and so they affect only speed.
# A recurring shape is stored whole for this many misses. If it misses more often, its words
# multiply its entries, and its constituents are stored instead.
MAX_WHOLE_SHAPE_MISS_COUNT = 16
# A shape that the constituent cache serves is also stored whole at these miss counts, and then at
# every multiple of the interval. One search costs about as much as 16 constituent look-ups.
PROMOTION_MISS_COUNTS = frozenset({16, 32, 48})
PROMOTION_INTERVAL = 128
# While every shape is new, up to this many plans in a row do not consult the shape cache.
MAX_BYPASS_COUNT = 32
# After this many new frames in a row, only one new shape in each interval is split into a frame.
MAX_FAILURE_STREAK = 100
RETRY_INTERVAL = 4
# An estimate for one unit of any cache's capacity.
CACHE_UNIT_BYTES = 150


class CachedEngine:
    """Realizes plans with `engine`. If `shape_cache` is None, it uses no cache."""

    def __init__(self, engine: Engine, shape_cache: ShapeCache | None) -> None:
        self.engine = engine
        self.shape_cache = shape_cache
        self._evaluator = shape_cache.evaluator if shape_cache else TreeEvaluator()
        self._closed_features = engine.vocabulary.closed_features
        self._expander = engine.expander
        self._phrase_speller = PhraseSpeller(engine.speller)
        self._may_join = not engine.speller.markup.has_edge_syntax
        self._has_solved = False
        self._variants: dict[tuple[str, bool], CachedEngine] = {}
        # Threads can lose updates of these counters, which affects only speed.
        self._assembly_streak = self._failure_streak = self._bypass_count = 0

    @cached_property
    def constituent_cache(self) -> ConstituentCache:
        return ConstituentCache(self.engine, self._evaluator)

    def get_variant(self, markup: str, fast_path: bool) -> CachedEngine:
        """Return an engine for `markup` that shares this one's compiled grammar and lexicon."""
        if (variant := self._variants.get((markup, fast_path))) is None:
            engine = Engine(self.engine.grammar, markup)
            variant = CachedEngine(engine, ShapeCache() if fast_path else None)
            variant._variants = self._variants
            variant = self._variants.setdefault((markup, fast_path), variant)
        return variant

    def estimate_cache_bytes(self) -> int:
        """Return the approximate memory of the cached shapes, constituents, queries and words."""
        queries, shapes = self.engine.lexicon.query_cache, self.shape_cache
        size = queries.capacity - queries.remaining_capacity
        size += shapes.capacity - shapes.remaining_capacity if shapes else 0
        if "constituent_cache" in vars(self):
            size += self.constituent_cache.get_size()
        return (size + self._evaluator.get_sample_size()) * CACHE_UNIT_BYTES

    def clear_caches(self) -> None:
        """Discard all that `estimate_cache_bytes` counts. Other threads can keep realizing."""
        if self.shape_cache:
            self.shape_cache.clear_entries()
        if "constituent_cache" in vars(self):
            self.constituent_cache.clear_entries()
        self.engine.lexicon.query_cache.clear_entries()
        self._evaluator.clear_sample()

    def realize_plan(
        self,
        plan: Plan,
        seed: Seed,
        context: PhraseContext | None = None,
        unexpanded_plan: Plan = None,
    ) -> str:
        """Return the text for `plan`. With a `context`, return the fields of a `JoinedPhrase`.

        `unexpanded_plan` is given if `plan` is the result of expanding it.
        """
        cache, evaluator = self.shape_cache, self._evaluator
        if cache is None or not isinstance(plan, dict):
            return self._realize_uncached(plan, seed, context)
        try:
            if self._bypass_count > 0:
                self._bypass_count -= 1
                split, unit_texts = self.constituent_cache.splitter.split_plan(plan)
                if text := self._assemble_text(split, unit_texts, context, False):
                    return text
            parts: list[Hashable] = [MAPPING]
            texts: list[str] = []
            split_mapping(plan, self._closed_features, parts, texts, 1)
            shape = tuple(parts)
            key = shape if context is None else (context, shape)
            evaluator.sample_words(texts)
            if template := evaluator.find_leaf(cache.trees.get(key), texts):
                self._assembly_streak = 0
                return evaluator.render_template(template, texts)
            if unexpanded_plan is None and not self._expander.trigger_parts.isdisjoint(shape):
                expanded_plan = self._expander.expand_plan(plan)
                if expanded_plan is not plan:
                    return self.realize_plan(expanded_plan, seed, context, plan)
            miss_count = cache.count_miss(key) if len(shape) <= MAX_SHAPE_LENGTH else 0
            if text := self._assemble_after_miss(plan, shape, texts, context, miss_count):
                return text
        except RealizerError, RecursionError:
            # Only the solver knows the plan path of the error.
            return self._realize_uncached(unexpanded_plan or plan, seed, context)
        solution = self.engine.solve_shape(shape, texts, seed)
        text, spelled = self._spell_solution(solution, context)
        if miss_count > 1 and solution.log is not None:
            cache.store_text(key, len(shape), solution.log, texts, spelled)
        self._has_solved = True
        return text

    def _assemble_after_miss(
        self,
        plan: PlanMapping,
        shape: Shape,
        texts: list[str],
        context: PhraseContext | None,
        miss_count: int,
    ) -> str | None:
        """Return the text from the constituent cache, or None if `plan` is to be solved whole."""
        is_promoted = miss_count in PROMOTION_MISS_COUNTS or miss_count % PROMOTION_INTERVAL == 0
        # A process that realizes only one plan does not load the second cache.
        if is_promoted or not self._has_solved:
            return None
        cache, may_record = self.constituent_cache, not 1 < miss_count <= MAX_WHOLE_SHAPE_MISS_COUNT
        if miss_count > 2:
            self._assembly_streak = 0
            split, unit_texts = cache.split_recurring_plan(plan, shape, texts)
            return self._assemble_text(split, unit_texts, context, may_record)
        self._failure_streak += 1
        if self._failure_streak > MAX_FAILURE_STREAK and self._failure_streak % RETRY_INTERVAL:
            return None
        text = self._assemble_text(*cache.splitter.split_plan(plan), context, may_record)
        self._failure_streak *= not text
        self._assembly_streak = self._assembly_streak + 1 if text else self._assembly_streak // 2
        self._bypass_count = min(self._assembly_streak // 2, MAX_BYPASS_COUNT) if text else 0
        return text

    def _assemble_text(
        self,
        split: SplitShape,
        unit_texts: UnitTexts,
        context: PhraseContext | None,
        may_record: bool,
    ) -> str | None:
        if context and context.part:  # selecting a part needs the plan path of each token
            return None
        may_join = self._may_join and not context
        result = self.constituent_cache.realize_split(split, unit_texts, may_record, may_join)
        if isinstance(result, str):
            return result
        if not result:
            return None
        if context:
            return join_tokens(self._phrase_speller.spell_phrase(result, context))
        return join_tokens(self.engine.speller.spell_tokens(result))

    def _realize_uncached(self, plan: Plan, seed: Seed, context: PhraseContext | None) -> str:
        text, _ = self._spell_solution(self.engine.solve_plan(plan, seed), context)
        return text

    def _spell_solution(
        self, solution: Solution, context: PhraseContext | None
    ) -> tuple[str, SpelledTokens]:
        if context is None:
            return solution.text, solution.spelled
        spelled = self._phrase_speller.spell_phrase(solution.tokens, context)
        return join_tokens(spelled), spelled
