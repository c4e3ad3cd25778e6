"""Realize each plan or tree in a file, with a language model making its open choices."""

import runpy
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import cache, partial

from realizer.cli import _shared as shared
from realizer.common.plans import Plan
from realizer.errors import Position, RealizerError
from realizer.ranking import Ranker, Scorer
from realizer.ranking.ranker import DEFAULT_BEAM_WIDTH
from realizer.ranking.stage import Rank


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_plan_options(parser)
    shared.add_grammar_options(parser)
    scorers = parser.add_mutually_exclusive_group()
    scorers.add_argument("--model", metavar="FILE", help="n-grams from 'realizer fit'")
    scorers.add_argument("--scorer", metavar="FILE", help="Python that defines score(texts)")
    parser.add_argument("--word-order", metavar="FILE", help="from 'realizer fit --word-order'")
    parser.add_argument(
        "--beam",
        type=int,
        default=DEFAULT_BEAM_WIDTH,
        metavar="N",
        help=f"default: {DEFAULT_BEAM_WIDTH}",
    )
    parser.add_argument("--top", type=int, metavar="N", help="list up to N texts, with scores")
    shared.add_batch_options(parser)


def run_command(options: Namespace) -> bool:
    model = options.model
    if options.scorer:
        _load_scorer(options.scorer)
        # Workers receive the path, because a function that holds a large model is slow to pickle.
        model = partial(_score_texts, options.scorer)
    ranker = Rank(model, options.word_order, options.beam).build_ranker(
        shared.create_realizer(options)
    )
    generate_text = (
        ranker.realize if options.top is None else partial(_format_ranking, ranker, options.top)
    )
    return shared.print_texts(shared.read_plans(options), generate_text, options)


def _format_ranking(ranker: Ranker, count: int, plan: Plan) -> str:
    return "\n".join(f"{score:.2f} {text}" for text, score in ranker.rank(plan, count))


def _score_texts(path: str, texts: Sequence[str]) -> Sequence[float]:
    return _load_scorer(path)(texts)


@cache
def _load_scorer(path: str) -> Scorer:
    try:
        scorer: Scorer | None = runpy.run_path(path).get("score")
    except (OSError, ImportError, SyntaxError) as error:
        raise RealizerError(f"the scorer cannot be loaded: {error}", (), Position(path)) from None
    if not callable(scorer):
        raise RealizerError("this file defines no function 'score'.", (), Position(path))
    return scorer
