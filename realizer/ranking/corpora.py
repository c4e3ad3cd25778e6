"""Fitting models on text files and treebanks."""

import os
from collections.abc import Iterable
from functools import partial
from typing import IO

from realizer import formats
from realizer.api import Realizer
from realizer.common.model_storage import FilePath
from realizer.common.ngrams import NgramModel
from realizer.dependencies import Node
from realizer.errors import Position, RealizerError
from realizer.formats import conllu
from realizer.formats.corpus_files import read_corpus
from realizer.ranking.word_order import OrderModel, extract_examples


def fit_ngrams(
    paths: Iterable[FilePath], order: int = 3, min_count: int = 1, encoding: str | None = None
) -> NgramModel:
    """Return `NgramModel.fit(texts, order, min_count)` for the text or CoNLL-U files `paths`.

    Raises:
        RealizerError: A file cannot be read in `encoding`, or the files contain no text.
    """
    return NgramModel.fit(read_corpus(paths, _read_texts, encoding), order, min_count)


def fit_word_order(
    paths: Iterable[FilePath], realizer: Realizer, encoding: str | None = None
) -> OrderModel:
    """Return a word-order model for `realizer`, fitted on the CoNLL-U files `paths`.

    Raises:
        RealizerError: A file cannot be read in `encoding`, or has an invalid tree.
    """
    extract = partial(extract_examples, realizer=realizer)
    records = read_corpus(paths, conllu.read_sentences, encoding)
    return OrderModel.fit_examples(*record.apply(extract) for record in records)


def validate_output_path(output_path: FilePath, paths: Iterable[FilePath]) -> None:
    """Raise `RealizerError` if `output_path` is one of the corpus files `paths`."""
    if os.path.realpath(output_path) in map(os.path.realpath, paths):
        position = Position(os.fspath(output_path))
        raise RealizerError("the model would replace its corpus.", (), position)


def _read_texts(stream: IO[str], name: str) -> Iterable[str]:
    if formats.detect_format(name.lower().removesuffix(".gz")) != "conllu":
        return stream
    return (record.apply(_join_forms) for record in conllu.read_sentences(stream, name))


def _join_forms(sentence: Node) -> str:
    nodes = sorted(sentence.walk(), key=lambda node: node.position or 0)
    return "".join(f"{node.form}{' ' if node.space_after else ''}" for node in nodes)
