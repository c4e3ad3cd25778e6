"""The entry point of summarization."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from realizer.api import Grammar
from realizer.dependencies.language import use_language
from realizer.dependencies.sentence import Sentence
from realizer.dependencies.text import (
    MAX_CHARACTER_COUNT,
    WORD_PATTERN,
    normalize_whitespace,
    split_sentences,
)
from realizer.errors import LimitError, RealizerError
from realizer.rewriting import options
from realizer.rewriting.integer_program import DEFAULT_TIMEOUT
from realizer.rewriting.summaries import greedy
from realizer.rewriting.summaries.background import Background, load_default_background
from realizer.rewriting.summaries.candidates import Budget, Candidate
from realizer.rewriting.summaries.conroy import select_by_conroy
from realizer.rewriting.summaries.coverage import select_by_coverage

METHODS: dict[str, Callable[[greedy.SummaryTask], list[Candidate]]] = {
    "coverage": select_by_coverage,
    "tfidf": greedy.select_by_tfidf,
    "signatures": greedy.select_by_signatures,
    "sumbasic": greedy.select_by_sumbasic,
    "conroy": select_by_conroy,
}
DEFAULT_SENTENCE_COUNT = 3

type Document = str | Sequence[str | Sentence]


class Excerpt(NamedTuple):
    """A selected sentence. `number` is its 1-based index in `source`; `line` is 0 for a list."""

    text: str
    source: str
    number: int
    line: int


class Summary(NamedTuple):
    """The selected `sentences`, in output order."""

    sentences: list[Excerpt]

    @property
    def text(self) -> str:
        """The sentences, joined by spaces."""
        return " ".join(excerpt.text for excerpt in self.sentences)

    def __str__(self) -> str:
        return self.text


def summarize(
    documents: str | Sequence[Document | Sentence] | Mapping[str, Document],
    *,
    method: str = "coverage",
    sentences: int | None = None,
    words: int | None = None,
    background: Background | str | os.PathLike[str] | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    grammar: Grammar | None = None,
) -> Summary:
    """Return an extractive summary.

    Args:
        documents: One document, a list, or a mapping by name. Each is a text or a sentence list.
        method: "coverage", "tfidf", "signatures", "sumbasic" or "conroy".
        sentences: The maximum sentence count. It is 3 if `words` is not given either.
        words: The maximum word count.
        background: A `Background` or its path, in place of the grammar's.
        timeout: The solver's time limit in seconds.
        grammar: The grammar whose resources are used. The default has the bundled ones.

    Raises:
        LimitError: No sentence fits in `words`, or a size or time limit is exceeded.
        RealizerError: The input or an option is invalid.
    """
    select = options.get_choice("method", method, METHODS)
    options.validate_limits(timeout, sentences=sentences, words=words)
    budget = Budget(words, sentences or (None if words else DEFAULT_SENTENCE_COUNT))
    with use_language(grammar):
        candidates = [
            candidate
            for name, document in _name_documents(documents)
            for candidate in _build_candidates(name, document)
        ]
        if not candidates:
            raise RealizerError("there are no sentences to summarize.")
        custom = options.resolve_stored_model("background", background, Background)
        task = greedy.SummaryTask(
            candidates, budget, lambda: custom or load_default_background(), timeout
        )
        selected = select(task) or select(task._replace(budget=budget._replace(strict=False)))
    if not selected:
        shortest = min(candidate.word_count for candidate in candidates)
        raise LimitError(f"no sentence fits in {words} words. The shortest has {shortest}.")
    return Summary(
        [
            Excerpt(candidate.text, candidate.source, candidate.number, candidate.line)
            for candidate in _order_sentences(selected, task)
        ]
    )


def _name_documents(documents: object) -> list[tuple[str, object]]:
    if isinstance(documents, Mapping):
        named = [(str(name), document) for name, document in documents.items()]
    else:
        items = documents if isinstance(documents, list | tuple) else [documents]
        named = [(str(number), document) for number, document in enumerate(items, 1)]
    if sum(len(text) for _, text in named if isinstance(text, str)) > MAX_CHARACTER_COUNT:
        raise LimitError(f"the documents have more than {MAX_CHARACTER_COUNT:,} characters.")
    return named


def _build_candidates(source: str, document: object) -> Iterator[Candidate]:
    previous = None
    try:
        for number, (line, sentence) in enumerate(_iterate_sentences(document), 1):
            tree = sentence if isinstance(sentence, Sentence) else None
            text = tree.text if tree else normalize_whitespace(sentence)
            if WORD_PATTERN.search(text):
                yield (previous := Candidate(text, source, number, line, previous, tree))
    except RealizerError as error:
        error.path = (f"document {source}",)
        raise


def _iterate_sentences(document: object) -> Iterator[tuple[int, object]]:
    if isinstance(document, str):
        return split_sentences(document)
    return (
        (0, sentence)
        for sentence in (document if isinstance(document, list | tuple) else [document])
    )


def _order_sentences(selected: list[Candidate], task: greedy.SummaryTask) -> list[Candidate]:
    """Group `selected` by source, in source order, so that references stay resolvable.

    Sources whose opening is selected come first, and ties go to the higher term density.
    """
    counts = task.count_terms()
    ranks: dict[str, tuple[int, float]] = {}
    for candidate in sorted(selected, key=lambda candidate: candidate.number):
        ranks.setdefault(
            candidate.source,
            (candidate.number, -greedy.compute_density(candidate.terms, counts, candidate)),
        )
    return sorted(
        selected,
        key=lambda candidate: (ranks[candidate.source], candidate.source, candidate.number),
    )
