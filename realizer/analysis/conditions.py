"""Compiles the `if` of a mapping rule to a predicate on a word."""

import re
from collections.abc import Callable, Mapping

from realizer.analysis.words import Word
from realizer.common.documents import Data
from realizer.errors import format_suggestion
from realizer.runtime.grammar_view import GrammarView

type Predicate = Callable[[Word], bool]
type Value = str | bool | None


def _get_side(word: Word) -> str:
    return "before" if word.head and word.start < word.head.start else "after"


def _is_adjacent(word: Word) -> bool:
    start, end = word.get_span()
    return bool(word.head and (end + 1 == word.head.start or start - 1 == word.head.end))


def _is_detached(word: Word) -> bool:
    """Return whether a word outside the phrase of its head separates `word` from that head."""
    if not word.head:
        return False
    root = word.head
    while root.head:
        root = root.head
    first, last = sorted((word.start, word.head.start))
    own_indices = {other.start for other in word.head.walk()}
    return any(
        first < other.start < last for other in root.walk() if other.start not in own_indices
    )


def _is_quoted(word: Word) -> bool:
    start, end = word.get_span(with_marker=False)
    get_form = word.tokens.get_form
    closing_index = end + 1 + (get_form(end + 1) in (",", ".", "?", "!"))
    is_opening = word.tokens.forms[:start].count('"') % 2 == 1
    is_enclosed = get_form(start - 1) == get_form(closing_index) == '"'
    return is_opening and is_enclosed and '"' not in word.tokens.forms[start:end]


def get_preceding_token(word: Word) -> str:
    """Return the token before the phrase of `word`, in lower case."""
    return word.tokens.get_form(word.get_span()[0] - 1).lower()


def get_following_token(word: Word) -> str:
    """Return the token after the phrase of `word`, in lower case."""
    return word.tokens.get_form(word.get_span()[1] + 1).lower()


_PROPERTIES: Mapping[str, Callable[[Word], Value]] = frozendict(
    upos=lambda word: word.upos,
    lemma=lambda word: word.lemma.lower(),
    form=lambda word: word.form.lower(),
    marker=Word.get_marker,
    side=_get_side,
    adjacent=_is_adjacent,
    detached=_is_detached,
    quoted=_is_quoted,
    initial=lambda word: word.tokens.is_initial(word.start),
    list=lambda word: bool(word.members),
    member=lambda word: bool(word.coordination),
    before=get_preceding_token,
    after=get_following_token,
    previous=lambda word: word.tokens.get_form(word.start - 1).lower(),
    next=lambda word: word.tokens.get_form(word.end + 1).lower(),
    stop=lambda word: word.tokens.text.rstrip('"”» \u00a0')[-1:],
)


def _get_dependents(word: Word) -> list[Word]:
    return word.dependents + _get_dependents(word.members[0]) if word.members else word.dependents


def _get_siblings(word: Word) -> list[Word]:
    return [other for other in word.head.dependents if other is not word] if word.head else []


_RELATIVES: Mapping[str, Callable[[Word], list[Word]]] = frozendict(
    head=lambda word: [word.head] if word.head else [],
    coordination=lambda word: [word.coordination] if word.coordination else [],
    has=_get_dependents,
    contains=lambda word: list(word.walk()),
    earlier=lambda word: [other for other in _get_siblings(word) if other.start < word.start],
    later=lambda word: [other for other in _get_siblings(word) if other.start > word.start],
)
_OPERATORS = ("relation", "match", "listed", "selected_by", "is", "not", "any", "all")
_ARGUMENT_TYPES: Mapping[str, type] = frozendict(all=list, match=str, listed=str, selected_by=str)


class ConditionCompiler:
    """Compiles conditions, which may use the lexicon of `view` and the named `definitions`."""

    def __init__(self, view: GrammarView, definitions: Mapping[str, Data]) -> None:
        self._view = view
        self._definitions = definitions
        self._active_names: list[str] = []

    def compile_condition(self, condition: Data) -> Predicate:
        """Return the predicate for `condition`: all tests of a mapping, or any member of a list.

        Raises `ValueError` if the condition is invalid.
        """
        if isinstance(condition, list):
            alternatives = [self.compile_condition(member) for member in condition]
            return lambda word: any(predicate(word) for predicate in alternatives)
        if isinstance(condition, str):
            return self._compile_name(condition)
        if not isinstance(condition, dict):
            raise ValueError(f"a condition is a mapping, a list or a name, not {condition!r}.")
        return _build_conjunction(
            [self._compile_test(str(key), value) for key, value in condition.items()]
        )

    def _compile_name(self, name: str) -> Predicate:
        if name not in self._definitions:
            suggestion = format_suggestion(name, self._definitions)
            raise ValueError(f"unknown condition '{name}'.{suggestion}")
        if name in self._active_names:
            raise ValueError(f"the condition '{name}' refers to itself.")
        self._active_names.append(name)
        predicate = self.compile_condition(self._definitions[name])
        self._active_names.pop()
        return predicate

    def _compile_test(self, key: str, argument: Data) -> Predicate:
        if key in ("is", "any"):
            return self.compile_condition(argument)
        if key in _ARGUMENT_TYPES and not isinstance(argument, _ARGUMENT_TYPES[key]):
            raise ValueError(f"'{key}' takes a {_ARGUMENT_TYPES[key].__name__}, not {argument!r}.")
        if key == "all":
            return _build_conjunction([self.compile_condition(member) for member in argument])
        if key == "not":
            negated = self.compile_condition(argument)
            return lambda word: not negated(word)
        if get_relatives := _RELATIVES.get(key):
            predicate = self.compile_condition(argument)
            return lambda word: any(map(predicate, get_relatives(word)))
        if key == "match":
            pattern = re.compile(argument)
            return lambda word: bool(pattern.fullmatch(word.form))
        if key == "selected_by":
            get_preposition = self._get_accessor(argument)
            return lambda word: bool(word.head and get_preposition(word.head) == word.get_marker())
        if key == "listed":
            return lambda word: self._view.is_listed(argument, word.lemma)
        values = set(map(str, argument if isinstance(argument, list) else [argument]))
        if key == "relation":
            return lambda word: word.relation in values or word.relation.split(":")[0] in values
        get_value = self._get_accessor(key)
        if isinstance(argument, bool):
            return lambda word: bool(get_value(word)) is argument
        return lambda word: get_value(word) in values

    def _get_accessor(self, key: str) -> Callable[[Word], Value]:
        if key in _PROPERTIES:
            return _PROPERTIES[key]
        if key[:1].isupper():
            return lambda word: word.features.get(key)
        word_class, _, feature = key.partition(".")
        if feature:
            return lambda word: self._view.get_word_feature(word_class, word.lemma, feature)
        suggestion = format_suggestion(key, [*_PROPERTIES, *_RELATIVES, *_OPERATORS])
        raise ValueError(f"unknown test '{key}'.{suggestion}")


def _build_conjunction(predicates: list[Predicate]) -> Predicate:
    def test_all(word: Word) -> bool:
        for predicate in predicates:  # noqa: SIM110 (a generator doubles the matching time)
            if not predicate(word):
                return False
        return True

    return predicates[0] if len(predicates) == 1 else test_all
