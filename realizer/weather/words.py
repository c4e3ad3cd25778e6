"""The weather words of each language: where their files are, and which keys they need."""

import os
import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, NotRequired, TypedDict, cast

from realizer.api import Realizer
from realizer.common.documents import Data
from realizer.errors import FormatError, Position, RealizerError, format_suggestion
from realizer.weather.tables import TABLE_DIRECTORY, load_table

RESOURCE_NAME = "weather_words"
REFERENCE_LANGUAGE = "en"  # its file lists the required keys, and CAP's default language is en-US
_OPEN_TABLES = ("alerts.kinds", "alerts.separators", "codes")  # their members vary by language
_ENTRY_TABLES = ("kinds", "phrases")  # an entry is a text, or a mapping with keys of its own
_TYPE_NAMES: dict[object, str] = {dict: "a mapping", list: "a list", str: "a text"}

type WordsByLanguage = dict[str, Words]  # the language of the output is first
type Phrase = str | dict[str, str]  # a text, or one for each variant


class AlertKind(TypedDict):
    """A word that classifies an alert. `significance` is its letter in a VTEC code."""

    significance: NotRequired[str]
    gender: NotRequired[str]


class AlertWords(TypedDict):
    """The part `alerts` of `words.LANGUAGE.yaml`. See the comments in the English file."""

    unnamed_area: str
    scopes: dict[str, str]
    severities: dict[str, str]
    colors: dict[str, str]
    separators: list[str]
    kinds: dict[str, AlertKind]
    before_kind: str
    after_kind: str
    prefix: str
    adjunct: str
    status: str
    ended: str
    prose: str


class Words(TypedDict):
    """The content of `words.LANGUAGE.yaml`. See the comments in the English file."""

    language: str
    codes: list[str]
    weekdays: list[str]
    times: dict[str, list[str]]
    sky: dict[str, list[str]]
    changes: dict[str, list[str]]
    kinds: dict[str, Phrase]
    phenomena: dict[str, str]
    amounts: dict[str, str]
    directions: dict[str, str]
    uv: dict[str, str]
    units: dict[str, str]
    phrases: dict[str, Phrase]
    alerts: AlertWords


class _WordFile(NamedTuple):
    path: str
    table: Data


def find_language_files(realizer: Realizer, name: str, extension: str) -> list[str]:
    """Return the paths `weather/name.LANGUAGE.extension` for `realizer`, the nearest first."""
    paths = (
        os.path.join(os.path.abspath(directory), "weather", f"{name}.{language}.{extension}")
        for directory in realizer.view.template_directories
        for language in realizer.languages
    )
    return list(filter(os.path.isfile, paths))


def load_words(realizer: Realizer) -> Words:
    """Return the words of `realizer`. A nearer file overrides entries of the same `language`.

    Raises:
        RealizerError: The grammar has no weather words, or they are incomplete or invalid.
    """
    files = [
        _WordFile(os.path.abspath(document.position.file), document.data)
        for document in reversed(realizer.view.load_resource(RESOURCE_NAME))
    ]
    paths = find_language_files(realizer, "words", "yaml")
    files += [_WordFile(path, load_table(path)) for path in paths]
    if not files:
        raise RealizerError(
            "there are no weather words in this grammar's language."
            " Add templates/weather/words.LANGUAGE.yaml to the grammar's directory."
        )
    words: dict[str, Data] = {}
    for path, table in files:
        if not isinstance(table, dict):
            raise FormatError("expected a mapping.", position=Position(path))
        language = words.get("language")
        if language is None or table.get("language", language) == language:
            words = _merge_tables(table, words)
    if os.path.dirname(files[0].path) != os.path.abspath(TABLE_DIRECTORY):
        validate_words(words, files[0].path)
    return cast(Words, words)


@lru_cache(maxsize=16)
def load_all_words(realizer: Realizer) -> WordsByLanguage:
    """Return the result of `load_words`, and the bundled words for alerts in other languages."""
    own_words = load_words(realizer)
    words_by_language = {own_words["language"]: own_words}
    for path in (f"words.{REFERENCE_LANGUAGE}.yaml", *_list_bundled_files()):
        words: Words = load_table(path)
        words_by_language.setdefault(words["language"], words)
    return words_by_language


def validate_words(words: Mapping[str, Data], file: str) -> None:
    """Raise a `FormatError` that names `file` unless `words` is complete and well formed."""
    reference = load_table(f"words.{REFERENCE_LANGUAGE}.yaml")
    if cause := next(_compare_tables(words, reference, ""), None):
        raise FormatError(cause if cause.endswith("?") else f"{cause}.", position=Position(file))
    for key in ("before_kind", "after_kind", "prefix", "adjunct", "status", "ended", "prose"):
        try:
            pattern = re.compile(words["alerts"][key])
        except re.PatternError as error:
            raise FormatError(f"{error}.", ("alerts", key), Position(file)) from None
        if key == "prefix" and "ended" not in pattern.groupindex:
            raise FormatError("expected a group named 'ended'.", ("alerts", key), Position(file))


@cache
def _list_bundled_files() -> list[str]:
    return sorted(path.name for path in Path(TABLE_DIRECTORY).glob("words.*.yaml"))


def _merge_tables(base: Mapping[str, Data], overrides: Mapping[str, Data]) -> dict[str, Data]:
    """An entry of `kinds` or `phrases` replaces that of `base` whole."""
    merged = {**base, **overrides}
    for key in base.keys() & overrides.keys():
        if isinstance(base[key], dict) and isinstance(overrides[key], dict):
            is_flat = key in _ENTRY_TABLES
            merged[key] = (dict.__or__ if is_flat else _merge_tables)(base[key], overrides[key])
    return merged


def _compare_tables(actual: Data, expected: Data, path: str) -> Iterator[str]:
    """Yield a message for each difference between the structures of `actual` and `expected`."""
    if path.partition(".")[0] in _ENTRY_TABLES and "." in path:
        if path.startswith("phrases") and isinstance(actual, dict) and "default" not in actual:
            yield f"{path} has no variant 'default'"
        texts = actual.values() if isinstance(actual, dict) else [actual]
        if path.startswith("phrases") and not all(isinstance(text, str) for text in texts):
            yield f"{path} must be a text, or a mapping of texts"
    elif not isinstance(actual, type(expected)):
        yield f"{path} must be {_TYPE_NAMES[type(expected)]}"
    elif isinstance(expected, dict) and path not in _OPEN_TABLES:
        prefix = f"{path}." if path else ""
        keys = [key for key in expected if "+" not in key and key != "resource"]
        if missing := sorted(prefix + key for key in keys if key not in actual):
            yield f"these keys are missing: {', '.join(missing)}"
        for key in actual.keys() - {*keys, "resource", "doc"}:
            if path != "kinds" or not set(str(key).split("+")) <= expected.keys():
                suggestion = format_suggestion(str(key), keys).removesuffix(".")
                yield f"{prefix}{key} is not a known key.{suggestion}"
        for key in filter(actual.__contains__, keys):
            yield from _compare_tables(actual[key], expected[key], prefix + key)
    elif isinstance(expected, list):
        if not all(isinstance(item, str) for item in actual):
            yield f"{path} must be a list of texts"
        elif len(actual) != len(expected) and path not in _OPEN_TABLES:
            yield f"{path} must have {len(expected)} texts"
