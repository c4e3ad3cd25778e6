"""Readers of text and tree files for the commands `summarize`, `compress` and `fuse`."""

import os
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import IO

from realizer import formats
from realizer.common.documents import Data
from realizer.dependencies.sentence import Sentence
from realizer.dependencies.text import MAX_CHARACTER_COUNT, split_sentences
from realizer.errors import Position, RealizerError, format_truncated_repr
from realizer.formats import Reading, Record, conllu, jsonl

FORMATS = ("text", "lines", "jsonl", "conllu")


def resolve_format(path: str, format: str | None) -> str:
    """Return `format`, or else the format for the extension of `path`. The default is "text"."""
    name = format or os.path.splitext(path)[1][1:].lower().replace("ndjson", "jsonl")
    return name if name in FORMATS else "text"


def read_sentences(path: str, format: str | None, encoding: str | None = None) -> Reading:
    """Return a record for each sentence or JSON line of the file `path` in `format`."""
    readers = {
        "text": _read_text_sentences,
        "lines": _read_lines,
        "jsonl": jsonl.read,
        "conllu": _read_trees,
    }
    return Reading(path, readers[resolve_format(path, format)], encoding)


def read_sentence_groups(path: str, format: str | None, encoding: str | None = None) -> Reading:
    """Return a record for each paragraph or JSON line of `path`, or one for all its trees.

    Each record holds a pair of its source position and its sentences.
    """
    readers = {
        "text": _read_paragraphs,
        "lines": _read_line_groups,
        "jsonl": jsonl.read,
        "conllu": _read_tree_group,
    }
    reader = readers[resolve_format(path, format)]
    return Reading(path, lambda stream, name: map(_add_position, reader(stream, name)), encoding)


def _add_position(record: Record) -> Record:
    return record._replace(plan=(record.locate(()), record.plan))


def get_record_field(record: Data, key: str) -> Data:
    """Return `record[key]`, or `record` if it is no mapping. Raises `RealizerError` if absent."""
    if not isinstance(record, Mapping):
        return record
    if key not in record:
        raise RealizerError(
            f"this record has no '{key}', only {format_truncated_repr(list(record))}."
        )
    return record[key]


def read_documents(
    path: str, format: str | None, encoding: str | None = None
) -> Iterator[tuple[str, Data]]:
    """Yield the name and content of each document in `path`. Each JSON line is a document."""
    name, format = formats.get_display_name(path), resolve_format(path, format)
    if format == "jsonl":
        for record in formats.read(path, format, encoding=encoding):
            yield (
                f"{name}:{record.locate(()).line}",
                record.apply(lambda line: get_record_field(line, "text")),
            )
    elif format == "text":
        yield name, next(Reading(path, _read_whole_text, encoding)).apply(str)
    else:
        yield (
            name,
            [
                record.apply(lambda sentence: sentence)
                for record in read_sentences(path, format, encoding)
            ],
        )


def _build_record(value: Data, name: str, line: int) -> Record:
    position = Position(name, line)
    return Record(value, lambda _: position)


def _read_whole_text(stream: IO[str], name: str) -> Iterator[Record]:
    yield _build_record(stream.read(MAX_CHARACTER_COUNT + 1), name, 0)


def _read_text_sentences(stream: IO[str], name: str) -> Iterator[Record]:
    for first_line, lines in _group_lines(stream):
        yield from (
            _build_record(text, name, first_line + line - 1)
            for line, text in split_sentences("".join(lines))
        )


def _read_lines(stream: IO[str], name: str) -> Iterator[Record]:
    return (
        _build_record(line, name, number) for number, line in enumerate(stream, 1) if line.strip()
    )


def _read_line_groups(stream: IO[str], name: str) -> Iterator[Record]:
    return (_build_record(lines, name, first_line) for first_line, lines in _group_lines(stream))


def _read_paragraphs(stream: IO[str], name: str) -> Iterator[Record]:
    return (
        _build_record(["".join(lines)], name, first_line)
        for first_line, lines in _group_lines(stream)
    )


def _group_lines(stream: IO[str]) -> Iterator[tuple[int, list[str]]]:
    """Yield the first line number and the lines of each block between empty lines."""
    for has_text, group in groupby(enumerate(stream, 1), lambda line: bool(line[1].strip())):
        if has_text:
            numbers, lines = zip(*group, strict=True)
            yield numbers[0], list(lines)


def _read_trees(stream: IO[str], name: str) -> Iterator[Record]:
    for record in conllu.read_sentences(stream, name):
        try:
            yield _build_record(record.apply(Sentence.from_tree), name, record.locate(()).line)
        except RealizerError as error:
            yield Record.failed(error, Position(name))


def _read_tree_group(stream: IO[str], name: str) -> Iterator[Record]:
    yield _build_record(
        [record.apply(lambda tree: tree) for record in _read_trees(stream, name)], name, 0
    )
