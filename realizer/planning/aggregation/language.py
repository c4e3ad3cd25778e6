"""What a grammar's `aggregation` resource states about its language."""

from functools import lru_cache
from typing import NamedTuple

from realizer.api import Realizer
from realizer.common.config_nodes import ConfigNode

_WORD_LIST_KEYS = ("predicative", "reciprocal")
_FLAG_KEYS = (
    "asymmetric_conjuncts",
    "present_as_participle",
    "final_negation",
    "several_copulas",
    "gapping",
)
_RESOURCE_KEYS = ("resource", "doc", *_WORD_LIST_KEYS, *_FLAG_KEYS)


class AggregationLanguage(NamedTuple):
    """The case-folded word lists, each None if it is unknown, and whether conjuncts may differ."""

    predicative_words: frozenset[str] | None
    reciprocal_words: frozenset[str] | None
    allow_asymmetry: bool
    present_as_participle: bool  # a verb in the present can have the form of its participle
    final_negation: bool  # the negation of a verb follows it
    several_copulas: bool  # the attribute selects the copula
    gapping: bool  # clauses that share a setting omit a repeated verb


@lru_cache(maxsize=32)
def load_language(realizer: Realizer) -> AggregationLanguage:
    """Return the merged `aggregation` resources of `realizer`. Raises `GrammarError` if invalid."""
    word_lists: dict[str, frozenset[str]] = {}
    flags = dict.fromkeys(_FLAG_KEYS, False)
    for document in realizer.view.load_resource("aggregation"):
        entries = ConfigNode.from_document(document).read_mapping(_RESOURCE_KEYS)
        for key in _WORD_LIST_KEYS:
            # A key with no value is an unfinished list. Only `[]` states that there is no word.
            if key in entries and entries[key].value is not None:
                words = map(str.casefold, entries[key].read_strings())
                word_lists[key] = word_lists.get(key, frozenset()).union(words)
        flags |= {key: entries[key].read_boolean() for key in _FLAG_KEYS if key in entries}
    return AggregationLanguage(
        word_lists.get("predicative"), word_lists.get("reciprocal"), *flags.values()
    )
