"""Deriving one text from another, with a grammar's function and rewrite rules."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import NamedTuple

lazy from babel import UnknownLocaleError

from realizer.common.casing import get_casing
from realizer.common.functions import get_function
from realizer.errors import WordError, format_truncated_repr
from realizer.grammar.compiled import FEATURE_REFERENCE, Rewrite
from realizer.grammar.regex_store import compile_regex, get_max_suffix_length
from realizer.surface.lemmas import count_common_prefix
from realizer.surface.regexes import (
    Matcher,
    Replacement,
    compile_replacement,
    contains_capital,
    parse_template,
)

MAX_PASS_COUNT = 500
MAX_REPEATED_TEXT_LENGTH = 2_000
_LETTERS = re.compile(r"[^\W\d_]*")

# The values of entry features, and of paths in angle brackets. One that has no value is absent.
type FeatureValues = Mapping[str, str]


class _WordRule(NamedTuple):
    """`templates` are the parts of the replacement, and `features` are inserted between them."""

    search: Matcher
    max_suffix_length: int
    is_case_sensitive: bool
    templates: list[list[str | int]]
    features: list[str]

    def expand_match(self, match: re.Match[str], text: str, values: FeatureValues) -> str:
        """Return the replacement for `match`, with the groups at the same indexes of `text`."""
        if not self.features and len(template := self.templates[0]) == 1:
            return str(template[0])
        parts = []
        for template, feature in zip(self.templates, [*self.features, ""], strict=True):
            parts += [p if isinstance(p, str) else text[slice(*match.span(p))] for p in template]
            parts.append(values[feature] if feature else "")
        return "".join(parts)


class Rewriter:
    """Applies `rewrite`. Each method that returns a text can raise `WordError`."""

    def __init__(self, rewrite: Rewrite) -> None:
        self.rewrite = rewrite
        self.base = rewrite.base
        self.otherwise = Rewriter(rewrite.otherwise) if rewrite.otherwise else None
        self.reads_features = bool(rewrite.features or rewrite.feature_arguments)
        self._repeats = rewrite.repeats

    @cached_property
    def _rules(self) -> list[tuple[Matcher, int, Replacement]]:
        return [
            (
                compile_regex(source).search,
                get_max_suffix_length(source),
                compile_replacement(target),
            )
            for source, target in self.rewrite.rules
        ]

    @cached_property
    def _word_rules(self) -> list[_WordRule]:
        rules = []
        for source, target in self.rewrite.rules:
            parts = re.split(FEATURE_REFERENCE, target) if self.rewrite.features else [target]
            templates = [parse_template(part, source) for part in parts[::2]]
            search, length = compile_regex(source).search, get_max_suffix_length(source)
            rules.append(
                _WordRule(search, length, contains_capital(source), templates, parts[1::2])
            )
        return rules

    @cached_property
    def _function(self) -> Callable[..., str] | None:
        if not self.rewrite.call:
            return None
        function = get_function(self.rewrite.call, self.rewrite.case_pairs)
        return partial(function, **dict(self.rewrite.arguments))

    def accepts_values(self, values: FeatureValues) -> bool:
        """Return whether `values` pass the tests of this alternative."""
        return all(
            ("given" in allowed or values[name] in allowed) if name in values else "none" in allowed
            for name, allowed in self.rewrite.tests
        )

    def get_feature_arguments(self, values: FeatureValues) -> dict[str, str]:
        """Return the function's arguments that come from `values`."""
        return {
            name: dict(translations).get(values[source], values[source])
            for name, source, translations in self.rewrite.feature_arguments
            if source in values
        }

    def rewrite_text(self, text: str) -> str:
        """Apply the function and then the first matching rule to `text`, exactly as it is."""
        if self._function:
            text = self._call_function(self._function, text)
        return (
            self._repeat_pass(self._apply_rule, text) if self._repeats else self._apply_rule(text)
        )

    def rewrite_word(
        self, text: str, values: FeatureValues = frozendict(), applied: list[int] | None = None
    ) -> str:
        """Like `rewrite_text`, but a capitalized word matches as its lower-case spelling does.

        Rules and arguments read `values`. The index of each rule used is appended to `applied`.
        """
        if applied is None and not self.reads_features and (self._function or text.islower()):
            return self.rewrite_text(text)
        if self._function:
            function = partial(self._function, **self.get_feature_arguments(values))
            text = self._call_function(function, text)
        if self._repeats:
            return self._repeat_pass(partial(self._apply_word_rule, values, applied), text)
        return self._apply_word_rule(values, applied, text)

    def replace_all_matches(self, text: str) -> str:
        """Apply the function and then every rule to each match in `text`."""
        if self._function:
            text = self._call_function(self._function, text)
        if self._repeats:
            return self._repeat_pass(self._apply_substitutions, text)
        return self._apply_substitutions(text)

    def _apply_rule(self, text: str) -> str:
        length = len(text)
        for search, max_suffix_length, replacement in self._rules:
            if match := search(text, length - max_suffix_length):
                start, end = match.span()
                inserted = replacement if isinstance(replacement, str) else replacement(match)
                return f"{text[:start]}{inserted}{text[end:]}"
        return text

    def _apply_word_rule(self, values: FeatureValues, applied: list[int] | None, text: str) -> str:
        # The case of a function's result is significant, as in the symbol "Hz".
        is_verbatim = self._function or text.islower()
        lower = text if is_verbatim else get_casing(self.rewrite.case_pairs).lower_initials(text)
        for index, rule in enumerate(self._word_rules):
            subject = text if rule.is_case_sensitive else lower
            match = rule.search(subject, len(text) - rule.max_suffix_length)
            if match and all(map(values.__contains__, rule.features)):
                if applied is not None:
                    applied.append(index)
                inserted = rule.expand_match(match, text, values)
                result = f"{text[: match.start()]}{inserted}{text[match.end() :]}"
                is_final = subject[match.start() :] == text[match.start() :]
                return result if is_final else self._restore_capital(result, text, lower)
        return text

    def _restore_capital(self, result: str, text: str, lower: str) -> str:
        """Capitalize the word of `result` whose initial capital in `text` was replaced or moved."""
        start = count_common_prefix(result, text)
        is_word_deleted = text.endswith(f" {result[start:]}")
        if text[start : start + 1] == lower[start : start + 1] or is_word_deleted:
            return result
        match = _LETTERS.match(result, start)
        assert match
        is_inserted_word = sum(map(str.isupper, result)) >= sum(map(str.isupper, text))
        if not match[0][:1].islower() or (match[0].islower() and is_inserted_word):
            return result
        casing = get_casing(self.rewrite.case_pairs)
        word = casing.capitalize_text(casing.to_lower(match[0]))
        return result[:start] + word + result[match.end() :]

    def _apply_substitutions(self, text: str) -> str:
        for regex, replacement in self._substitutions:
            text = regex.sub(replacement, text)
        return text

    @cached_property
    def _substitutions(self) -> list[tuple[re.Pattern[str], str]]:
        return [(compile_regex(source), target) for source, target in self.rewrite.rules]

    def _repeat_pass(self, apply_pass: Callable[[str], str], text: str) -> str:
        current = text
        for _ in range(MAX_PASS_COUNT + 1):
            previous, current = current, apply_pass(current)
            if current == previous:
                return current
            if len(current) > max(MAX_REPEATED_TEXT_LENGTH, len(text)):
                break
        raise WordError.from_text(
            text,
            f"the repeating rewrite at {self.rewrite.position} does not terminate on "
            f"{format_truncated_repr(text)} within {MAX_PASS_COUNT} passes and "
            f"{MAX_REPEATED_TEXT_LENGTH:,} characters.",
        )

    def _call_function(self, function: Callable[[str], str], text: str) -> str:
        try:
            return function(text)
        except (
            ValueError,
            ArithmeticError,
            LookupError,
            TypeError,
            NotImplementedError,
            UnknownLocaleError,
        ) as error:
            argument, reason = format_truncated_repr(text), str(error) or "it is not implemented"
            cause = f"the function '{self.rewrite.call}' cannot take {argument}: {reason}"
            raise WordError.from_text(text, cause + "." * (cause[-1] not in ".?")) from error
