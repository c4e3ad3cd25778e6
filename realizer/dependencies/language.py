"""The grammar resources for processing raw text: word lists, settings and model paths.

An entry point selects them with `use_language`, for its own thread and call only.
"""

from collections.abc import Callable
from contextvars import ContextVar, Token
from functools import cache, cached_property, lru_cache, wraps

from realizer.api import Grammar, Realizer
from realizer.common.documents import Data, Document
from realizer.common.model_storage import MODELS_RESOURCE, find_model_path
from realizer.common.ngrams import NgramModel, load_default_ngram_model
from realizer.dependencies.plans import GRAMMAR
from realizer.errors import GrammarError, format_suggestion

_RESOURCE_NAMES = ("parsing", "rewriting")
_TYPE_NAMES: dict[type, str] = {str: "a string", list: "a list", dict: "a mapping"}
_active_language: ContextVar[Language | None] = ContextVar("language", default=None)


class Language:
    """The merged resource `documents` of a grammar, base first, and its `model_documents`.

    A later document extends a word list, list or mapping, and replaces any other string. The keys
    and their types must be those of `reference`, or else `GrammarError` is raised.
    """

    def __init__(
        self,
        documents: tuple[Document, ...],
        model_documents: tuple[Document, ...],
        reference: Language | None,
    ) -> None:
        self._model_documents = model_documents
        self.settings: dict[str, Data] = {}
        self.word_lists: dict[str, frozenset[str]] = {}
        for document in documents:
            for key, value in document.data.items():
                if reference:
                    reference.validate_setting(document, key)
                self._merge_setting(key, value)
        if reference and (missing := [k for k in reference.settings if k not in self.settings]):
            raise GrammarError(
                f"processing raw text needs the resources {' and '.join(_RESOURCE_NAMES)}, but "
                + (f"they lack {', '.join(missing)}." if documents else "this grammar has neither.")
            )

    @cached_property
    def ngram_model(self) -> NgramModel:
        """The grammar's n-gram model."""
        return load_default_ngram_model(self._model_documents)

    def get_model_path(self, name: str) -> str:
        """Return the path of the model `name`. Raises `GrammarError` if there is none."""
        if path := find_model_path(self._model_documents, name):
            return path
        raise GrammarError(f"the grammar's resource '{MODELS_RESOURCE}' has no '{name}'.")

    def _merge_setting(self, key: str, value: Data) -> None:
        if isinstance(value, str):
            entries = frozenset(entry.replace("_", " ") for entry in value.split())
            self.word_lists[key] = entries.union(self.word_lists.get(key, ()))
        elif base := self.settings.get(key):
            value = base | value if isinstance(value, dict) else base + value
        self.settings[key] = value

    def validate_setting(self, document: Document, key: str) -> None:
        """Raise `GrammarError` unless `key` of `document` is known and has the same type here."""
        position = document.locate_path((key,))
        if key not in self.settings:
            cause = f"unknown key.{format_suggestion(str(key), self.settings)}"
            raise GrammarError(cause, (key,), position)
        if not isinstance(document.data[key], expected_type := type(self.settings[key])):
            raise GrammarError(f"expected {_TYPE_NAMES[expected_type]}.", (key,), position)


@cache
def load_tree_realizer() -> Realizer:
    """Return the shared realizer for dependency trees, whose resources are the default."""
    return Realizer(GRAMMAR)


def use_language(grammar: Grammar | None) -> Token[Language | None]:
    """Return a context manager in which the resources of `grammar` are active.

    None keeps the active ones. Raises `GrammarError` if the resources are missing or invalid.
    """
    if grammar is None:
        return _active_language.set(get_language())
    realizer = grammar if isinstance(grammar, Realizer) else Realizer(grammar)
    return _active_language.set(_load_language(realizer, _load_default_language()))


def get_language() -> Language:
    """Return the active resources."""
    return _active_language.get() or _load_default_language()


def get_word_list(name: str) -> frozenset[str]:
    """Return the lower-case words and phrases of the active word list `name`."""
    # This is called for most words, so it inlines `get_language`.
    return (_active_language.get() or _load_default_language()).word_lists[name]


def get_setting(name: str) -> Data:
    """Return the active value of the resource key `name`."""
    return get_language().settings[name]


def cache_by_language[Result](function: Callable[[], Result]) -> Callable[[], Result]:
    """Return `function` with its result cached for each active language."""
    cached = lru_cache(maxsize=16)(lambda _: function())
    return wraps(function)(lambda: cached(get_language()))


@cache
def _load_default_language() -> Language:
    return _load_language(load_tree_realizer(), None)


# Documents are shared, so realizers of one grammar share a language and its cached parser.
_build_language = lru_cache(maxsize=16)(Language)


def _load_language(realizer: Realizer, reference: Language | None) -> Language:
    load_resource = realizer.view.load_resource
    documents = tuple(document for name in _RESOURCE_NAMES for document in load_resource(name))
    return _build_language(documents, tuple(load_resource(MODELS_RESOURCE)), reference)
