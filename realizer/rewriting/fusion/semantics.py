"""Normalized terms, negation and factuality of the words of a sentence."""

import re
from collections.abc import Iterable

from realizer.dependencies.language import cache_by_language, get_setting, get_word_list
from realizer.dependencies.sentence import Sentence, Word
from realizer.dependencies.text import load_stemmer
from realizer.rewriting.syntax.guards import find_guards

_TERM_PATTERN = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d]+")
_CONTENT_TAGS = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X", "INTJ")


def _normalize_word(word: Word) -> str:
    """Return the key that `word` shares with its inflections and synonyms."""
    lemma = word.lemma.lower().replace(",", "")
    terms = map(_normalize_term, _TERM_PATTERN.findall(lemma))
    return _build_synonyms().get(lemma) or " ".join(terms) or lemma


def _normalize_term(term: str) -> str:
    return _build_synonyms().get(term) or load_stemmer()(term)


@cache_by_language
def _build_synonyms() -> dict[str, str]:
    groups = map(str.split, get_setting("synonyms"))
    numbers = {word: str(number) for number, word in enumerate(get_setting("numbers").split())}
    return numbers | {word: load_stemmer()(group[0]) for group in groups for word in group}


def are_opposites(first: str, second: str) -> bool:
    """Return whether the keys or function words `first` and `second` are antonyms."""
    return (first, second) in _build_antonyms() or any(
        prefix + stem == derived and len(stem) > 3
        for stem, derived in ((first, second), (second, first))
        for prefix in get_word_list("negative_prefixes")
    )


@cache_by_language
def _build_antonyms() -> set[tuple[str, ...]]:
    pairs = [tuple(pair.split()) for pair in get_word_list("opposites")]
    pairs += [tuple(map(_normalize_term, pair)) for pair in pairs]
    return {*pairs, *(pair[::-1] for pair in pairs)}


class SentenceSemantics:
    """The `guards`, content word `keys` and `terms` (the parts of the keys) of `sentence`."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.guards = {i: kind for kind, span in find_guards(sentence) for i in span}
        self.keys = {i: self._compute_key(i) for i in sentence.word_indices if self._has_content(i)}
        self.terms = {term for key in self.keys.values() for term in key.split()}

    def _compute_key(self, index: int) -> str:
        is_negation = self.guards.get(index) == "negations" and self.sentence[index].upos == "PART"
        return "¬" if is_negation else _normalize_word(self.sentence[index])

    def _has_content(self, index: int) -> bool:
        word = self.sentence[index]
        if index in self.guards or index == self.sentence.root or self.is_bound(index):
            return True
        is_full = word.lower_form not in get_word_list("function_words") or word.upos == "PROPN"
        return word.upos in _CONTENT_TAGS and (is_full or self.sentence.is_clause(index))

    def is_bound(self, index: int) -> bool:
        """Return whether the word at `index` limits a quantity: "some workers", "over 100"."""
        word = self.sentence[index]
        if word.lower_form not in get_word_list("bounds"):
            return False
        return word.base_relation != "case" or self.sentence[word.head].upos == "NUM"

    def is_unqualified(self, noun: int) -> bool:
        """Return whether `noun` has no quantifier or description."""
        is_part = self.sentence.get_marker(noun) in get_word_list("complement_markers")
        return not is_part and not self.get_dependent_terms(
            noun, "det", "amod", "nummod", "compound"
        )

    def get_terms(self, indices: Iterable[int]) -> set[str]:
        """Return the terms of the words at `indices`."""
        return {term for i in indices if i in self.keys for term in self.keys[i].split()}

    def get_phrase_terms(self, index: int) -> set[str]:
        """Return the terms of the subtree at `index`."""
        return self.get_terms(self.sentence.get_subtree(index))

    def get_dependent_terms(self, index: int, *relations: str) -> set[str]:
        """Return the terms of the dependents of `index` that have one of `relations`."""
        return {
            term
            for i in self.sentence.get_dependents(index, *relations)
            for term in self.get_phrase_terms(i)
        }

    def get_context_terms(self, index: int) -> set[str]:
        """Return the terms of the head, neighbours and children of `index`."""
        sentence = self.sentence
        return self.get_terms(
            [sentence[index].head, index - 1, index + 1, *sentence.children[index]]
        )

    def is_negated(self, index: int) -> bool:
        """Return whether the word at `index`, its subject or its object has a negation."""
        sentence = self.sentence
        arguments = sentence.get_dependents(index, "nsubj", "obj")
        nearby_indices = [
            *sentence.children[index],
            *(i for argument in arguments for i in sentence.children[argument]),
        ]
        return any(self.guards.get(i) == "negations" for i in nearby_indices)

    def get_factuality(self, index: int) -> str:
        """Return "denied", "supposed", "hedged" or "asserted" for the word at `index`."""
        sentence = self.sentence
        statuses = {"supposed"} if sentence.is_question else set()
        for current in (index, *sentence.iterate_ancestors(index)):
            word = sentence[current]
            markers = sentence.get_dependents(current, "mark", "case")
            marker_kinds = {
                self.guards.get(i)
                for i in markers
                if sentence[i].lower_form not in get_word_list("range_markers")
            }
            child_kinds = {self.guards.get(i) for i in sentence.children[current]}
            lemma = sentence[word.head].lemma.lower()
            if (
                word.base_relation in ("ccomp", "xcomp", "csubj", "acl")
                and word.relation != "acl:relcl"
            ):
                if lemma in get_word_list("denying_verbs") or self.is_negated(word.head):
                    statuses.add("denied")
                elif word.base_relation == "ccomp" and lemma not in get_word_list(
                    "reporting_verbs"
                ):
                    statuses.add("hedged")
            if marker_kinds & {"conditions", "negations"}:
                statuses.add("supposed")
            if "hedges" in child_kinds and sentence.is_clause(current):
                statuses.add("hedged")
            if word.relation == "acl:relcl":
                break
        return next((filter(statuses.__contains__, ("denied", "supposed", "hedged"))), "asserted")
