"""Substitution of values into a language's weather phrases, with the help of its grammar."""

import html
import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from realizer.api import Realizer
from realizer.common.plans import Plan
from realizer.errors import RealizerError, format_suggestion
from realizer.runtime.phrases import SEAM, PhraseContext
from realizer.weather.facts import DisplayNumber
from realizer.weather.words import load_words
lazy from realizer.common.markdown import escape_inline, escape_line_start

_PLACEHOLDER = re.compile(r"\$(?:\$|([a-z_]+)|\{([a-z_]+)\})")
# The grammar can respell the word before a noun phrase, as in "de averses".
_SEAM = re.compile(r"(?<!\S)(\w+) %\((kind|other|precipitation)\)s")
_EMBEDDED = PhraseContext(embedded=True)


class NounPhrase(NamedTuple):
    """The `text` of a kind of precipitation, and the `variants` of a phrase that agree with it."""

    text: str
    variants: tuple[str, ...]


class _Pattern(NamedTuple):
    """A phrase as a `%` format. `seams` has the word before a placeholder, by its name."""

    text: str
    seams: dict[str, str]


def capitalize_text(text: str) -> str:
    """Return `text` with an initial capital, and otherwise unchanged."""
    return text[:1].upper() + text[1:]


class Phrasebook:
    """The weather words of the grammar of `realizer`.

    Attributes:
        words: The content of the language's `words.LANGUAGE.yaml`.

    Raises:
        RealizerError: The grammar has no weather words, or they are invalid.
    """

    def __init__(self, realizer: Realizer) -> None:
        self.realizer, self.words = realizer, load_words(realizer)
        self._patterns = {
            name: {
                variant: self._compile_phrase(text)
                for variant, text in (
                    {"default": entry} if isinstance(entry, str) else entry
                ).items()
            }
            for name, entry in self.words["phrases"].items()
        }
        self._noun_phrases: dict[str, NounPhrase] = {}

    def fill_phrase(self, name: str, variants: Sequence[str] = (), /, **values: object) -> str:
        """Return the phrase `name` with `values`, in the first of `variants` that it has.

        Raises:
            RealizerError: The phrase has a placeholder that is not in `values`.
        """
        patterns = self._patterns[name]
        text, seams = patterns["default"]
        for variant in variants:
            if variant in patterns:
                text, seams = patterns[variant]
                break
        try:
            for key, left_word in seams.items():
                values[key] = self._join_words(left_word, str(values[key]))
            return text % values
        except KeyError as error:
            key = error.args[0]
            raise RealizerError(
                f"the weather phrase '{name}' of the language '{self.words['language']}' has no"
                f" value ${key}.{format_suggestion(key, values)}"
            ) from None

    def end_sentence(self, text: str) -> str:
        """Return `text` with a final stop, unless it has one from an abbreviation."""
        return text if text.endswith(".") else self.fill_phrase("sentence", text=text)

    def get_noun_phrase(self, kind: str) -> NounPhrase:
        """Return the noun phrase for `kind`, which is a key of `words["kinds"]`."""
        if not (noun_phrase := self._noun_phrases.get(kind)):
            entry = self.words["kinds"][kind]
            plan = {"text": entry} if isinstance(entry, str) else entry
            text = plan.get("text") or self._realize_plan({"determiner": "none", **plan})
            gender, number = plan.get("gender", ""), plan.get("number", "singular")
            variants = (kind, f"{gender}_{number}", number, gender)
            noun_phrase = self._noun_phrases[kind] = NounPhrase(text, variants)
        return noun_phrase

    def format_number(self, number: DisplayNumber) -> str:
        """Return `number` in digits, with the grammar's decimal separator."""
        if isinstance(number, int):
            return str(number)
        return self._realize_plan({"value": number, "digits": True})

    def format_date(self, day: date) -> str:
        """Return `day` in the grammar's long style."""
        return self._realize_plan({"date": day, "style": "long"})

    def format_list(self, names: Sequence[str]) -> str:
        """Return the coordination of the literal `names`, escaped for the realizer's markup."""
        return self._realize_plan({"and": [{"text": name} for name in names]})

    def escape_text(self, text: str) -> str:
        """Return `text`, which is from a record, escaped for the realizer's markup."""
        if self.realizer.markup == "markdown":
            return escape_line_start(escape_inline(text))
        return html.escape(text) if self.realizer.markup == "html" else text

    def _realize_plan(self, plan: Plan) -> str:
        return self.realizer.view.realize_phrase(plan, _EMBEDDED).text

    def _join_words(self, left_word: str, text: str) -> str:
        first_word, space, rest = text.partition(" ")
        context = PhraseContext(left_word, embedded=True)
        joined = self.realizer.view.realize_phrase({"text": first_word}, context)
        return f"{joined.left}{joined.left_space}{joined.text}{space}{rest}"

    def _compile_phrase(self, phrase: str) -> _Pattern:
        seams = {}

        def extract_seam(match: re.Match[str]) -> str:
            if not self.realizer.view.is_listed(SEAM, match[1]):
                return match[0]
            seams[match[2]] = match[1]
            return f"%({match[2]})s"

        text = phrase.replace("%", "%%")
        text = _PLACEHOLDER.sub(
            lambda match: f"%({match[1] or match[2]})s" if match.lastindex else "$", text
        )
        return _Pattern(_SEAM.sub(extract_seam, text), seams)
