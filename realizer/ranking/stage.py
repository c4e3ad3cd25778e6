"""The pipeline stage `rank`."""

import os
from collections.abc import Callable
from decimal import Decimal

from realizer.api import Realizer
from realizer.common.choices import PackedPlan
from realizer.common.model_storage import FilePath
from realizer.common.ngrams import NgramModel
from realizer.common.plans import Plan
from realizer.errors import RealizerError
from realizer.ranking.ranker import DEFAULT_BEAM_WIDTH, Ranker, Scorer, validate_beam_width
from realizer.ranking.word_order import OrderModel
lazy from realizer.planning.stages import Context

# In natural log probability. Synonyms mostly differ by less, and wrong prepositions by more.
DEFAULT_TOLERANCE = 4.0


class Rank:
    """Realizes each sentence with a `Ranker`.

    Args:
        model: A scorer, or the path of an n-gram model.
        word_order: A word-order model, or its path.
        beam: The number of combinations that the search retains.
        tolerance: How much worse than the best an option may fit its context, and still be used
            to avoid a repeat. With None, each sentence gets its best options.

    Raises:
        RealizerError: An option or a model file is invalid.
    """

    FILES = ("model", "word_order")

    def __init__(
        self,
        model: Scorer | FilePath | None = None,
        word_order: OrderModel | FilePath | None = None,
        beam: int = DEFAULT_BEAM_WIDTH,
        tolerance: float | None = DEFAULT_TOLERANCE,
    ) -> None:
        self.scorer = model if callable(model) else _load_option(NgramModel.load, model, "model")
        self.word_order = (
            word_order
            if isinstance(word_order, OrderModel)
            else _load_option(OrderModel.load, word_order, "word_order")
        )
        self.beam = validate_beam_width(beam)
        if tolerance is not None and (
            type(tolerance) not in (int, float, Decimal) or not float(tolerance) >= 0
        ):
            raise RealizerError("expected a number of at least 0, or null.", ("tolerance",))
        self.tolerance = None if tolerance is None else float(tolerance)

    def build_ranker(self, realizer: Realizer) -> Ranker:
        """Return a ranker for `realizer` with the stage's options."""
        return Ranker(realizer, self.scorer, word_order=self.word_order, beam=self.beam)

    def rank_options(self, packed: PackedPlan, context: Context) -> list[list[int]] | None:
        """Return the acceptable options of each choice of `packed`, or None for no variation."""
        if self.tolerance is None:
            return None
        return self.build_ranker(context.realizer).rank_options(packed, self.tolerance)

    def realize(self, plan: Plan, context: Context) -> str:
        """Return the best text for `plan` with the realizer of `context`."""
        return self.build_ranker(context.realizer).realize(plan)


def _load_option[Model](load: Callable[[FilePath], Model], path: object, name: str) -> Model | None:
    if path is not None and not isinstance(path, str | os.PathLike):
        raise RealizerError("expected the path of a model file.", (name,))
    return None if path is None else load(path)
