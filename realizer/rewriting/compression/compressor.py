"""The entry point of sentence compression."""

import os
from functools import cache

from realizer.api import Grammar
from realizer.dependencies.language import get_language, use_language
from realizer.dependencies.parser import parse
from realizer.dependencies.sentence import Sentence
from realizer.rewriting import options
from realizer.rewriting.compression import candidate_graph, noisy_channel, program
from realizer.rewriting.compression.model import STYLES, CompressionModel
from realizer.rewriting.integer_program import DEFAULT_TIMEOUT
from realizer.rewriting.syntax.linearization import Rewrite, realize_edges

METHODS = {"program": program.select_edges, "channel": noisy_channel.select_edges}
_load_cached_model = cache(CompressionModel.read)


def compress(
    sentence: str | Sentence,
    *,
    method: str = "program",
    words: int | None = None,
    style: str = "brief",
    model: CompressionModel | str | os.PathLike[str] | None = None,
    guarded: bool = True,
    timeout: float = DEFAULT_TIMEOUT,
    grammar: Grammar | None = None,
) -> Rewrite:
    """Return a compression of one sentence.

    Args:
        sentence: Raw text, or the result of `parse`.
        method: "program" or "channel".
        words: The maximum word count. By default the model decides.
        style: "brief" or "light", which selects one of the grammar's models.
        model: The result of `fit_compression`, or its path. It overrides `style`.
        guarded: Whether negations, conditions and hedges are protected from deletion.
        timeout: The solver's time limit in seconds.
        grammar: The grammar whose resources are used. The default has the bundled ones.

    Raises:
        LimitError: No compression fits in `words`, or a size or time limit is exceeded.
        RealizerError: The input or an option is invalid.
    """
    select_edges = options.get_choice("method", method, METHODS)
    options.validate_limits(timeout, words=words)
    with use_language(grammar):
        fitted_model = resolve_model(style, model)
        graph = candidate_graph.build_graph(parse(sentence), guarded)
        edges = select_edges(graph, fitted_model, words, timeout)
        omitted = graph.original_edges.keys() - {edge.dependent for edge in edges}
        return realize_edges(graph, edges, omitted)


def resolve_model(style: object, model: object) -> CompressionModel:
    """Return `model`, read if it is a path, or else that of `style`. Raises `RealizerError`."""
    return options.resolve_stored_model("model", model, CompressionModel) or _load_cached_model(
        get_language().get_model_path(options.get_choice("style", style, STYLES))
    )
