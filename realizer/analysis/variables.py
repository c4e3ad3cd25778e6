"""The values of the `$variables` in a rule's options."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from realizer.analysis.conditions import get_following_token
from realizer.analysis.mapping import AnalysisMapping
from realizer.analysis.words import Word
from realizer.common.documents import Data
from realizer.errors import GrammarError, format_suggestion

PHRASE, MEMBERS, ROLE = "$phrase", "$members", "$role"
_VARIABLE = re.compile(r"\$(?:(\w+)(?:\|(\w+))?|\{(\w+)\})")
_MAX_DIGIT_COUNT = 15  # what a float holds exactly


class UndefinedVariableError(LookupError):
    """A variable has no value for a word, so the option that uses it does not apply."""


def _get_form(word: Word, mapping: AnalysisMapping) -> str:
    is_capitalized = word.form[1:] == word.form[1:].lower() and word.tokens.is_initial(word.start)
    keeps_capital = word.upos in mapping.settings["capitalized_tags"]
    return word.form.lower() if is_capitalized and not keeps_capital else word.form


def _get_lemma(word: Word, mapping: AnalysisMapping) -> str:
    """Return the lemma with the letter case of the form, or in lower case for a verb."""
    form, lemma = _get_form(word, mapping), word.lemma.lower()
    if word.upos == "VERB" or word.members:
        return lemma
    pairs = zip(form, lemma, strict=False)
    cased = "".join(written if written.lower() == letter else letter for written, letter in pairs)
    return cased + lemma[len(cased) :]


def _get_particle(word: Word, _: AnalysisMapping) -> str | None:
    particles = (other for other in word.dependents if other.relation == "compound:prt")
    return " ".join(particle.form for particle in particles) or None


def _split_digits(word: Word, mapping: AnalysisMapping) -> tuple[str, str] | None:
    whole, _, fraction = word.form.partition(mapping.settings["decimal_mark"])
    is_number = re.fullmatch(r"-?(?:[0-9]+|[0-9]{1,3}(?:[\s,.][0-9]{3})+)", whole)
    whole = re.sub(r"[\s,.]", "", whole)
    is_short = len(whole + fraction) <= _MAX_DIGIT_COUNT
    return (
        (whole, fraction) if is_number and is_short and re.fullmatch("[0-9]*", fraction) else None
    )


def parse_number(word: Word, mapping: AnalysisMapping) -> int | float | None:
    """Return the value of `word`, in digits or in words, or None if it is not a number."""
    digits, _, scale_word = word.form.rpartition(" ")
    if scale := mapping.settings["tables"].get("scales", {}).get(scale_word):
        mantissa = parse_number(replace(word, form=digits, lemma=digits), mapping)
        return None if mantissa is None else round(mantissa * int(scale))
    if parts := _split_digits(word, mapping):
        return float(".".join(parts)) if parts[1] else int(parts[0])
    return mapping.cardinals.get(word.lemma.lower())


def _get_decimals(word: Word, mapping: AnalysisMapping) -> int | None:
    parts = _split_digits(word, mapping)
    return len(parts[1]) if parts and parts[1].endswith("0") else None


def _get_ordinal(word: Word, mapping: AnalysisMapping) -> int | None:
    digits = re.fullmatch(r"([0-9]{1,9})(?:[^\W\d]{1,3}|\.)", word.form)
    return int(digits[1]) if digits else mapping.ordinals.get(word.lemma.lower())


def _find_integer(word: Word, pattern: str) -> int | None:
    match = re.search(rf"(?<![0-9]){pattern}(?![0-9])", word.form)
    return int(match[0]) if match else None


def _get_month(word: Word, mapping: AnalysisMapping) -> int | None:
    months = mapping.settings["tables"].get("months", {})
    return next((months[part] for part in word.form.lower().split() if part in months), None)


def _get_date(word: Word, mapping: AnalysisMapping) -> str | None:
    year, month, day = (_VARIABLES[name](word, mapping) for name in ("year", "month", "day"))
    return f"{year}-{month:02}" + (f"-{day:02}" if day else "") if year and month else None


_VARIABLES: Mapping[str, Callable[[Word, AnalysisMapping], Data]] = frozendict(
    form=_get_form,
    lemma=_get_lemma,
    lower=lambda word, _: word.form.lower(),
    name=lambda word, _: word.form,
    marker=lambda word, _: word.get_marker() or None,
    particle=_get_particle,
    after=lambda word, _: get_following_token(word) or None,
    number=parse_number,
    decimals=_get_decimals,
    ordinal=_get_ordinal,
    year=lambda word, _: _find_integer(word, "[0-9]{4}"),
    month=_get_month,
    day=lambda word, _: _find_integer(word, "[0-9]{1,2}"),
    date=_get_date,
)


def substitute_variables(template: Data, word: Word, mapping: AnalysisMapping) -> Data:
    """Return `template` with the values for `word`. Structural variables stay as they are.

    Raises:
        UndefinedVariableError: A variable has no value for `word`.
        GrammarError: A variable or a table is unknown.
    """
    if isinstance(template, dict):
        return {key: substitute_variables(value, word, mapping) for key, value in template.items()}
    if isinstance(template, list):
        return [substitute_variables(value, word, mapping) for value in template]
    if not isinstance(template, str) or template in (PHRASE, MEMBERS, ROLE):
        return template
    if match := _VARIABLE.fullmatch(template):
        return _evaluate_variable(match, word, mapping)
    return _VARIABLE.sub(lambda match: str(_evaluate_variable(match, word, mapping)), template)


def _evaluate_variable(match: re.Match[str], word: Word, mapping: AnalysisMapping) -> Data:
    name, table = match[1] or match[3], match[2]
    tables = mapping.settings["tables"]
    for key, known in ((name, _VARIABLES), (table, tables)):
        if key and key not in known:
            suggestion = format_suggestion(key, known)
            raise GrammarError(
                f"the resource 'analysis' has no '{key}' for {match[0]}.{suggestion}"
            )
    value = _VARIABLES[name](word, mapping)
    if table:
        value = tables[table].get(value if value is None else str(value))
    if value is None:
        raise UndefinedVariableError(name)
    return value
