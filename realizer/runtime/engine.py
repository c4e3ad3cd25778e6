"""Running one plan through the stages: read, unify, linearize, check and spell."""

import gc
import re
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from realizer.common.plans import Plan
from realizer.errors import LimitError, PlanError, WordError
from realizer.grammar.compiled import CompiledGrammar
from realizer.plans.content import find_unrealized_content
from realizer.plans.expansion import PlanExpander
from realizer.plans.origins import get_plan_path
from realizer.plans.reader import PlanReader
from realizer.plans.references import link_mentions, link_paths
from realizer.plans.shape import Shape, rebuild_plan, split_value
from realizer.plans.unread_features import find_unread_feature, mark_features
from realizer.plans.vocabulary import Vocabulary
from realizer.runtime.failures import RECURSION_CAUSE, STEP_LIMIT_CAUSE, build_failure_error
from realizer.surface.lexicon import Lexicon
from realizer.surface.linearization import Linearizer
from realizer.surface.spelling import SpelledTokens, Speller, Token, join_tokens
from realizer.unification.hierarchy import Hierarchy
from realizer.unification.opaque import QueryLog
from realizer.unification.program import Program
from realizer.unification.solver import Solver, StepLimitExceeded
from realizer.unification.structures import Node, Value

_SERIALIZED_PLAN = r"""[\s\[{"'-]*+[a-z_]++(?:["']\s*:|:\s)"""  # the first key, in JSON or YAML
BASE_STEP_LIMIT = 10_000
STEP_LIMIT_PER_PHRASE = 20
LARGE_PLAN_PART_COUNT = 500

type Seed = int | str


class Solution(NamedTuple):
    """One text for a plan. `root` holds the solution only until the next one is requested.

    `tokens` are the words before spelling. `log` has every query that the solution depends on, and
    is None if it also depends on a random choice.
    """

    text: str
    tokens: list[Token]
    spelled: SpelledTokens
    root: Node
    log: QueryLog | None


class Engine:
    """The stages for `grammar`, which write `markup`. Searches share only memoized queries."""

    def __init__(self, grammar: CompiledGrammar, markup: str = "text") -> None:
        self.grammar = grammar
        self.lexicon = lexicon = Lexicon(grammar.words)
        self.program = Program(grammar.code, Hierarchy(grammar.subtypes), lexicon.get_entry_query)
        self.vocabulary = Vocabulary(grammar, lexicon)
        self.expander = PlanExpander(grammar, self.vocabulary)
        self.speller = Speller(grammar.spelling, lexicon, markup)
        word_class_names = self.vocabulary.word_class_names
        self.linearizer = Linearizer(word_class_names, self.program.selectors, self.speller)

    def split_plan(self, plan: Plan) -> tuple[Shape, list[str]]:
        """Return the shape and the texts of `plan`, expanded. Raises `PlanError`, `LimitError`."""
        if isinstance(plan, str) and re.match(_SERIALIZED_PLAN, plan):
            raise PlanError(
                "the plan is a string of JSON or YAML. Parse it, or use 'text' for fixed text."
            )
        try:
            shape, texts = self._split_value(plan)
            if not isinstance(plan, dict) or not self.expander.trigger_parts.isdisjoint(shape):
                shape, texts = self._split_value(self.expander.expand_plan(plan))
        except RecursionError:
            raise LimitError(RECURSION_CAUSE) from None
        return shape, texts

    def _split_value(self, plan: Plan) -> tuple[Shape, list[str]]:
        parts: list[Hashable] = []
        texts: list[str] = []
        split_value(plan, False, self.vocabulary.closed_features, parts, texts, 0)
        return tuple(parts), texts

    def solve_plan(self, plan: Plan, seed: Seed = 0, solver: Solver | None = None) -> Solution:
        """Return the first solution for `plan`, found by `solver` or by a new one."""
        return self.solve_shape(*self.split_plan(plan), seed, solver)

    def solve_shape(
        self, shape: Shape, texts: list[str], seed: Seed = 0, solver: Solver | None = None
    ) -> Solution:
        """Return the first solution for the plan with `shape` and `texts`."""
        # A large search creates no garbage, but the collector would scan its nodes repeatedly.
        pauses_collector = len(shape) > LARGE_PLAN_PART_COUNT and gc.isenabled()
        if pauses_collector:
            gc.disable()
        try:
            return next(self.iterate_solutions(shape, texts, seed, solver))
        finally:
            if pauses_collector:
                gc.enable()

    def iterate_solutions(
        self, shape: Shape, texts: list[str], seed: Seed = 0, solver: Solver | None = None
    ) -> Iterator[Solution]:
        """Yield each solution. If there is none, raise the most informative `RealizerError`."""
        log: QueryLog = {}
        reader = PlanReader(self.vocabulary, len(shape))
        solver = solver or Solver(self.program)
        solver.get_seed = lambda: f"{seed!r} {shape!r} {texts!r}"
        plan = rebuild_plan(shape, texts, self.vocabulary.closed_features, log)
        try:
            for root, tokens in self.search_plan(plan, texts, reader, solver, self.linearizer):
                spelled = self.speller.spell_tokens(tokens)
                text = join_tokens(spelled)
                yield Solution(text, tokens, spelled, root, None if solver.random else log)
        except WordError as error:
            origins = (o for o in reader.word_origins if o.source.text == error.text)
            raise PlanError(error.cause, get_plan_path(next(origins, None))) from None
        except RecursionError:
            raise LimitError(RECURSION_CAUSE) from None

    def search_plan(
        self,
        plan: Value,
        texts: list[str],
        reader: PlanReader,
        solver: Solver,
        linearizer: Linearizer,
    ) -> Iterator[tuple[Node, list[Token]]]:
        """Yield the root and the tokens of each solution for `plan`, whose slots hold `texts`."""
        root = reader.read_plan(plan)
        if reader.paths:
            link_paths(reader)
        if reader.tracked_values:
            mark_features(reader, solver)
        if reader.mentions:
            link_mentions(reader, texts, solver)
        step_limit = BASE_STEP_LIMIT + STEP_LIMIT_PER_PHRASE * len(reader.phrase_origins)
        solver.step_limit = solver.remaining_steps = step_limit
        is_solved, content_error = False, None
        try:
            for _ in solver.iterate_solutions(root):
                linearization = linearizer.linearize_structure(root)
                error = find_unrealized_content(reader, linearization)
                if not error and reader.tracked_values:
                    error = find_unread_feature(reader)
                if error:
                    content_error = content_error or error
                    solver.consume_steps(len(linearization.tokens) // 2)
                    continue
                is_solved = True
                yield root, linearization.tokens
                solver.remaining_steps = step_limit
        except StepLimitExceeded:
            if is_solved or not (content_error or solver.failure):
                raise LimitError(STEP_LIMIT_CAUSE) from None
        if not is_solved:
            error = self._find_invalid_word(reader) or content_error
            raise error or build_failure_error(solver, self.grammar.locations)

    def _find_invalid_word(self, reader: PlanReader) -> PlanError | None:
        """An invalid word explains a failure better than the clash that it caused."""
        for origin in reader.word_origins:
            try:
                self.vocabulary.get_word_class(origin.feature).validate_word(origin.source.text)
            except WordError as error:
                return PlanError(error.cause, get_plan_path(origin))
        return None
