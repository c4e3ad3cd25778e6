"""The noun for a measure: the user's, a known one, the column's own words, or none."""

import re
from collections.abc import Mapping
from typing import cast

from realizer.api import Realizer
from realizer.common.documents import Data
from realizer.common.plans import PlanMapping
from realizer.errors import RealizerError
from realizer.narrative.measures import Measure


def find_measure_noun(
    measure: Measure, nouns: Mapping[str, Data], labels: Mapping[str, Data], realizer: Realizer
) -> PlanMapping | None:
    """Return the plan of the noun for `measure`, or None if the wording must quote its column.

    `nouns` and `labels` are those sections of the wording.

    Raises:
        RealizerError: The user's nouns by grammar have none for the grammar of `realizer`.
    """
    if (noun := measure["noun"]) is not None:
        if isinstance(noun, Mapping) and not noun.keys() & {"noun", "name"}:
            language = next((name for name in realizer.languages if name in noun), None)
            if language is None:
                raise RealizerError(
                    f"noun: there is none for the grammar '{realizer.languages[0]}'."
                )
            noun = noun[language]
        if isinstance(noun, Mapping):
            return dict(noun)
        label = _build_compound(str(noun), labels) or _build_label(str(noun), labels, realizer)
        return label or {"noun": noun, **labels.get("features", {})}
    if (noun := nouns.get(measure["concept"] or "")) is not None:
        return dict(noun) if isinstance(noun, Mapping) else {"noun": noun}
    if len(measure["words"]) == 1 and (noun := _build_compound(measure["words"][0], labels)):
        return noun
    # A concept's key is its name in the language of `labels`, if the lexicon has its words.
    for name in (measure["words"], (measure["concept"] or "").split("_")):
        words = [_expand_word(word, labels, realizer) for word in name]
        if all(words) and (noun := _build_label(" ".join(map(str, words)), labels, realizer)):
            return noun
    return None


def names_function(noun: PlanMapping | None, measure: Measure, labels: Mapping[str, Data]) -> bool:
    """Return whether `noun` has a word for the function of `measure`, as "average price" does."""
    pattern = labels.get("function_words", {}).get(measure["function"])
    text = " ".join(map(str, (noun or {}).values()))
    return bool(pattern and re.search(rf"\b(?:{pattern})\b", text, re.IGNORECASE))


def _build_compound(word: str, labels: Mapping[str, Data]) -> PlanMapping | None:
    """Return `word` with the features of its longest suffix under `compound_heads`, or None."""
    heads = labels.get("compound_heads", {})
    head = max(filter(word.lower().endswith, heads), key=len, default=None)
    return {"noun": word.capitalize(), **heads[head]} if head and word.isalpha() else None


def _expand_word(word: str, labels: Mapping[str, Data], realizer: Realizer) -> str | None:
    """Return `word` as running text has it, or None if the grammar does not know it."""
    lowered = word.lower()
    if lowered in (abbreviations := labels.get("abbreviations", {})):
        return cast(str | None, abbreviations[lowered])
    is_word = any(realizer.view.is_listed(name, lowered) for name in labels.get("word_classes", ()))
    return (
        lowered
        if word.isalpha() and (is_word or lowered in labels.get("other_words", ()))
        else None
    )


def _build_label(text: str, labels: Mapping[str, Data], realizer: Realizer) -> PlanMapping | None:
    """Return `text` as a noun phrase in its own number, or None if its head is not a known noun."""
    match = re.fullmatch(labels["head"], text) if "head" in labels else None
    if not match or not (realizer.view.is_listed("noun", head := match["head"]) or head.isupper()):
        return None
    number = realizer.view.get_word_feature("noun", head, "number")
    is_plural = number == "plural" or head in labels.get("plural_heads", ())
    features = {} if head in labels.get("definite_heads", ()) else labels.get("features", {})
    noun = {"noun": match["noun"], **({"number": "plural"} if is_plural else {}), **features}
    return (
        noun | {"qualifier": {"text": match["rest"], "preposition": "none"}}
        if match["rest"]
        else noun
    )
