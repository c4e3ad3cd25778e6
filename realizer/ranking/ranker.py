"""The facade: a realizer in which a scorer selects among the texts of a plan."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import islice
from math import inf, isfinite
from typing import NamedTuple

from realizer.api import Grammar, Realizer
from realizer.common.choices import Assignment, PackedPlan
from realizer.common.model_storage import MODELS_RESOURCE, find_model_path
from realizer.common.ngrams import find_ngram_model_path, load_cached_ngram_model
from realizer.common.plans import Plan
from realizer.errors import RealizerError, Ungrammatical, format_truncated_repr
from realizer.grammar.sources import DEFAULT_GRAMMAR
from realizer.ranking.layouts import Layout, Reordering, is_dependency_plan
from realizer.ranking.search import Evaluation, run_beam_search
from realizer.ranking.word_order import OrderModel

type Scorer = Callable[[Sequence[str]], Sequence[float]]
"""Returns one score for each text. Higher is better, on the scale of natural log probabilities."""

DEFAULT_BEAM_WIDTH, MAX_BEAM_WIDTH = 8, 1_000
MAX_FULL_BEAM_OPTION_COUNT = 100  # A plan with more options gets a proportionally narrower beam.
MAX_PARAPHRASE_COUNT = 16
ORDER_COST_WEIGHT = 3.0  # The weight of the order model's log odds, relative to the scorer.

_load_cached_order_model = lru_cache(maxsize=8)(OrderModel.load)


class Candidate(NamedTuple):
    """A `text` with its `score`. Higher is better."""

    text: str
    score: float


def validate_beam_width(beam: int) -> int:
    """Return `beam`. Raises `RealizerError` unless it is an integer from 1 to `MAX_BEAM_WIDTH`."""
    if type(beam) is not int or not 1 <= beam <= MAX_BEAM_WIDTH:
        cause = f"expected an integer from 1 to {MAX_BEAM_WIDTH:,}, got "
        raise RealizerError(f"{cause}{format_truncated_repr(beam)}.", ("beam",))
    return beam


def _reverse_words(text: str) -> str:
    """A final full stop stays last, so that the result is still one sentence."""
    body = text.rstrip(".")
    return " ".join(body.split()[::-1]) + text[len(body) :]


class Ranker:
    """Realizes plans that leave choices open, and dependency trees.

    Args:
        realizer: A realizer, or a grammar's name or path.
        scorer: Scores texts. The default is the grammar's n-gram model.
        word_order: The model for trees. The default is the grammar's, or else `OrderModel()`.
        beam: The number of combinations that the search retains.

    Raises:
        RealizerError: `beam` is out of range, or `scorer` is None and the grammar has no model.
    """

    def __init__(
        self,
        realizer: Grammar = DEFAULT_GRAMMAR,
        scorer: Scorer | None = None,
        *,
        word_order: OrderModel | None = None,
        beam: int = DEFAULT_BEAM_WIDTH,
    ) -> None:
        self.realizer = realizer if isinstance(realizer, Realizer) else Realizer(realizer)
        self.scorer = scorer
        self.word_order = word_order
        self.beam = validate_beam_width(beam)
        # Each process loads the default models itself, so that a pickled ranker stays small.
        resources = self.realizer.view.load_resource(MODELS_RESOURCE)
        self._ngram_model_path = find_ngram_model_path(resources) if scorer is None else ""
        self._order_model_path = find_model_path(resources, "word_order")

    def __reduce__(self) -> tuple[object, ...]:
        """The paths of the default models are resolved again, as they depend on the machine."""
        restore = partial(type(self), word_order=self.word_order, beam=self.beam)
        return restore, (self.realizer, self.scorer)

    def realize(self, plan: Plan) -> str:
        """Return the best text for `plan`. Raises `RealizerError` as `rank` does."""
        return self.rank(plan, 1)[0].text

    def rank(self, plan: Plan, count: int = DEFAULT_BEAM_WIDTH) -> list[Candidate]:
        """Return up to `count` distinct texts for `plan`, best first.

        Raises:
            RealizerError: `plan` is invalid or has no text, `count` is less than 1, or the scorer
                does not return a finite number for each text.
        """
        if count < 1:
            raise RealizerError(f"the number of texts must be 1 or more, got {count}.")
        packed = PackedPlan(plan)
        plans = list(map(packed.unpack_plan, self._search_choices(packed, max(count, self.beam))))
        if is_dependency_plan(plans[0]):
            costs = self._search_orders(Layout(plans[0], self.realizer), count)
        else:
            paraphrases = map(self.realizer.paraphrases, plans)
            texts = [*islice(iterator, MAX_PARAPHRASE_COUNT) for iterator in paraphrases]
            costs = dict.fromkeys(texts, 0.0)
        scores = zip(costs, self._score_texts(list(costs)), strict=True)
        candidates = [Candidate(text, score - costs[text]) for text, score in scores]
        return sorted(candidates, key=lambda candidate: -candidate.score)[:count]

    def rank_options(self, packed: PackedPlan, tolerance: float) -> list[list[int]]:
        """Return the options of each choice in `packed` that fit as well as its best, by score.

        The fit of a text is its score minus that of its words in reverse order, so it measures
        collocation and not the frequency of words. It can be lower than the best by `tolerance`.

        Raises:
            RealizerError: As for `rank`.
        """
        best = self._search_choices(packed, self.beam)[0]
        rankings = []
        for index, choice in enumerate(packed.choices):
            texts = {}
            for option in range(choice.option_count) if choice.key is not None else ():
                with suppress(Ungrammatical):
                    plan = packed.unpack_plan(packed.select_option(best, index, option))
                    texts[option] = self.realizer.realize(plan)
            all_scores = self._score_texts([*texts.values(), *map(_reverse_words, texts.values())])
            scores = dict(zip(texts, all_scores, strict=False))
            baselines = dict(zip(texts, all_scores[len(texts) :], strict=True))
            fits = {option: scores[option] - baselines[option] for option in texts}
            options = sorted(texts, key=lambda option: -scores[option])
            rankings.append(
                [option for option in options if fits[option] >= fits[options[0]] - tolerance]
                or [best[index]]
            )
        return rankings

    def _search_choices(self, packed: PackedPlan, width: int) -> list[Assignment]:
        """Return the best assignments. Ungrammatical combinations are discarded."""
        if not packed.choices:
            return [()]
        errors: dict[Assignment, RealizerError] = {}

        def realize_assignment(assignment: Assignment) -> str:
            plan = packed.unpack_plan(assignment)
            try:
                return self.realizer.realize(plan)
            except RealizerError as error:
                error.path = packed.get_packed_path(assignment, error.path)
                if not isinstance(error, Ungrammatical):
                    raise
                return str(errors.setdefault(assignment, error.with_traceback(None)))

        def evaluate_batch(assignments: Sequence[Assignment]) -> list[Evaluation]:
            outputs = {assignment: realize_assignment(assignment) for assignment in assignments}
            texts = list({text: None for key, text in outputs.items() if key not in errors})
            scores = dict(zip(texts, self._score_texts(texts), strict=True))
            return [Evaluation(scores.get(output, -inf), output) for output in outputs.values()]

        width = min(width, max(1, width * MAX_FULL_BEAM_OPTION_COUNT // packed.option_count))
        beam = run_beam_search(len(packed.choices), packed.count_options, evaluate_batch, width)
        if beam[0] in errors:
            raise next(iter(errors.values()))
        return [assignment for assignment in beam if assignment not in errors]

    def _search_orders(self, layout: Layout, count: int) -> dict[str, float]:
        """Return the texts of the `count` best orders of `layout`, each with its order's cost."""
        path = self._order_model_path
        model = self.word_order or (_load_cached_order_model(path) if path else OrderModel())
        orders = {head: model.predict_orders(layout, head) for head in layout.placements}
        best_reordering = {
            head: best.nodes
            for head, (best, *_) in orders.items()
            if best.nodes != layout.placements[head].sequence
        }
        ambiguous_heads = [head for head in orders if len(orders[head]) > 1]

        def build_reordering(assignment: Assignment) -> Reordering:
            pairs = zip(ambiguous_heads, assignment, strict=True)
            return best_reordering | {head: orders[head][i].nodes for head, i in pairs if i}

        def compute_cost(assignment: Assignment) -> float:
            pairs = zip(ambiguous_heads, assignment, strict=True)
            differences = (orders[head][i].cost - orders[head][0].cost for head, i in pairs)
            return ORDER_COST_WEIGHT * sum(differences)

        def evaluate_batch(assignments: Sequence[Assignment]) -> list[Evaluation]:
            texts = list(map(layout.join_forms, map(build_reordering, assignments)))
            rows = zip(assignments, texts, self._score_texts(texts), strict=True)
            return [Evaluation(score - compute_cost(key), text) for key, text, score in rows]

        # Heads are nearly independent, so half the beam and one pass lose no accuracy.
        beam = run_beam_search(
            len(ambiguous_heads),
            lambda _, index: len(orders[ambiguous_heads[index]]),
            evaluate_batch,
            beam_width=max(count, self.beam // 2),
            pass_count=1,
        )
        costs: dict[str, float] = {}
        for assignment in beam[:count]:
            plan = layout.build_plan(layout.root, build_reordering(assignment))
            costs.setdefault(self.realizer.realize(plan), compute_cost(assignment))
        return costs

    def _score_texts(self, texts: list[str]) -> list[float]:
        scorer = self.scorer
        scorer = load_cached_ngram_model(self._ngram_model_path) if scorer is None else scorer
        result = scorer(texts) if texts else []
        try:
            scores = list(map(float, result))
        except TypeError, ValueError:
            scores = []
        if len(scores) != len(texts) or not all(map(isfinite, scores)):
            raise RealizerError(
                "a scorer takes a list of texts and returns one finite number per text."
            )
        return scores
