"""The words that a phrase needs to stay grammatical and to claim no more than the original."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from realizer.dependencies.language import get_word_list
from realizer.dependencies.sentence import NEXT_SENTENCE_RELATION, Sentence
from realizer.rewriting.syntax.atomic_spans import find_atomic_spans
from realizer.rewriting.syntax.guards import find_guards
from realizer.rewriting.syntax.punctuation import Punctuation

_MODIFIER_RELATIONS = (
    *("acl", "advcl", "advmod", "amod", "appos", "compound", "nmod", "obl"),
    *("discourse", "parataxis", "vocative"),
)
_REQUIRED_SUBTYPES = ("nmod:poss", "compound:prt", "obl:agent", NEXT_SENTENCE_RELATION)
NOMINAL_TAGS = ("NOUN", "PROPN", "PRON", "NUM", "SYM", "DET")


def find_required_words(
    sentence: Sentence, punctuation: Punctuation, guarded: bool = True
) -> set[int]:
    """Return the words of `sentence` that are kept whenever their heads are.

    Without `guarded`, only syntax, names and numbers are protected, and not the meaning.
    """
    words = {
        index for index in sentence.word_indices if not _is_optional(sentence, punctuation, index)
    }
    spans: list[Iterable[int]] = list(find_atomic_spans(sentence))
    if guarded:
        spans += [pair.inside for pair in punctuation.pairs if pair.is_quotation]
        words.update(_find_guarded_words(sentence), _find_restrictions(sentence, punctuation))
    for span in spans:
        words.update(_find_connecting_words(sentence, span))
    for index in sentence.word_indices:
        if {"PronType=Int", "PronType=Rel"} & sentence[index].feature_pairs:
            words.update(_iterate_to_clause(sentence, index))
    return words - {sentence.root}


def _find_guarded_words(sentence: Sentence) -> Iterator[int]:
    for kind, span in find_guards(sentence):
        for index in span:
            iterate_scope = _iterate_to_root if kind == "conditions" else _iterate_to_clause
            yield from iterate_scope(sentence, index)
            # In "without paying", the whole clause is what the main one denies.
            if sentence[index].base_relation == "mark":
                yield sentence[index].head
    for index in sentence.word_indices:
        if sentence[index].lower_form in get_word_list("limiting_words") or sentence[
            index
        ].feature_pairs & {"Degree=Sup", "Degree=Cmp"}:
            yield index
            if sentence[sentence[index].head].base_relation == "amod":
                yield sentence[index].head
        if (
            sentence[index].lower_form in get_word_list("degree_words")
            and index > sentence.word_indices[0]
        ):
            # "So tired that he slept", "too late to go".
            graded = sentence[index].head
            yield index
            for head in (graded, sentence[graded].head):
                yield from (i for i in sentence.get_dependents(max(head, 0), "advcl") if i > index)


def _iterate_to_clause(sentence: Sentence, index: int) -> Iterator[int]:
    yield index
    yield from takewhile(lambda i: not sentence.is_clause(i), sentence.iterate_ancestors(index))


def _iterate_to_root(sentence: Sentence, index: int) -> Iterator[int]:
    """Yield `index` and its ancestors below any relative clause: the scope of a condition."""
    yield index
    yield from takewhile(
        lambda i: sentence[i].relation != "acl:relcl", sentence.iterate_ancestors(index)
    )


def _find_restrictions(sentence: Sentence, punctuation: Punctuation) -> set[int]:
    """Return the modifiers whose deletion widens a claim, as in "did not come on Monday"."""
    scopes = {index for index in sentence.word_indices if _is_generic(sentence, index)}
    for kind, span in find_guards(sentence):
        word = sentence[span[-1]]
        if kind == "conditions" or (kind == "negations" and word.base_relation in ("case", "mark")):
            scopes.add(span[-1] if sentence.is_clause(span[-1]) else max(word.head, 0))
        elif kind == "negations":
            scopes.add(sentence.find_enclosing_clause(span[-1]))
    for index in sentence.word_indices:
        if sentence[index].lemma.lower() in get_word_list("denying_verbs"):
            scopes.update(sentence.get_dependents(index, "obj", "xcomp", "ccomp", "advcl"))
    return {i for scope in scopes for i in _find_restrictive_words(sentence, punctuation, scope)}


def _is_generic(sentence: Sentence, index: int) -> bool:
    """Match "every car in town", "the tallest man here" or "people who smoke"."""
    if sentence[index].upos not in NOMINAL_TAGS:
        return False
    modifiers = sentence.get_dependents(index, "det", "amod", "advmod")
    nested = [i for modifier in modifiers for i in sentence.children[modifier]]
    is_universal = any(
        sentence[i].lower_form in get_word_list("universals")
        or "Degree=Sup" in sentence[i].feature_pairs
        for i in (index, *modifiers, *nested)
    )
    return is_universal or (
        sentence[index].base_relation == "nsubj"
        and sentence[index].upos == "NOUN"
        and not sentence.get_dependents(index, "det", "nummod")
        and not any(sentence[i].relation == "nmod:poss" for i in sentence.children[index])
        and "Tense=Past" not in sentence[sentence[index].head].feature_pairs
    )


def _find_restrictive_words(
    sentence: Sentence, punctuation: Punctuation, scope: int
) -> Iterator[int]:
    for index in sentence.children[scope]:
        relation = sentence[index].base_relation
        is_unrestrictive = (
            (punctuation.is_set_off(index) and relation != "obl")
            or (relation == "conj" and sentence.get_subject(index) is not None)
            or is_attribution(sentence, index)
            or is_discourse_cue(sentence, index)
        )
        if not is_unrestrictive:
            yield index
            yield from _find_restrictive_words(sentence, punctuation, index)


def is_attribution(sentence: Sentence, index: int) -> bool:
    """Return whether the phrase at `index` is like "she said" or "according to police"."""
    word = sentence[index]
    if word.base_relation in ("parataxis", "advcl") and word.lemma.lower() in get_word_list(
        "reporting_verbs"
    ):
        return sentence.get_subject(index) is not None and not sentence.get_dependents(
            index, "ccomp", "mark"
        )
    return sentence.get_marker(index) in get_word_list("attributions")


def is_discourse_cue(sentence: Sentence, index: int) -> bool:
    """Return whether the phrase at `index` is an initial cue such as "But" or "However"."""
    phrase = sentence.get_subtree(index)
    text = " ".join(sentence[i].lower_form for i in phrase)
    is_adverbial = sentence[index].base_relation in ("cc", "advmod", "obl", "discourse")
    return is_adverbial and phrase[0] == sentence.word_indices[0] and text in get_word_list("cues")


def _is_optional(sentence: Sentence, punctuation: Punctuation, index: int) -> bool:
    word = sentence[index]
    if is_discourse_cue(sentence, index):
        return True
    if word.base_relation == "conj":
        return _is_optional_conjunct(sentence, index)
    return (
        word.base_relation in _MODIFIER_RELATIONS
        and word.relation not in _REQUIRED_SUBTYPES
        and not _is_misparsed(sentence, index)
        and not _is_contrastive(sentence, index)
        and (punctuation.is_set_off(index) or not _is_complement(sentence, index))
    )


def _is_misparsed(sentence: Sentence, index: int) -> bool:
    """Return whether a modifier may contain the main verb, because the root is no full clause."""
    root, head = sentence.root, sentence[index].head
    # In "the ferry sank", a parser may see two nouns where a clause should be.
    is_verbless = sentence[head].base_relation in (
        "root",
        "ccomp",
        "advcl",
    ) or sentence.get_dependents(head, "mark")
    if (
        sentence[index].base_relation == "compound"
        and is_verbless
        and sentence.get_subject(head) is None
    ):
        return True
    if sentence.is_finite(root) and sentence.get_subject(root) is not None:
        return False
    is_near = root in (sentence[index].head, sentence[sentence[index].head].head)
    return is_near and any(sentence[i].upos in ("VERB", "AUX") for i in sentence.get_subtree(index))


def _is_contrastive(sentence: Sentence, index: int) -> bool:
    """Match the adjectives in "red wine and white wine"."""
    noun = sentence[index].head
    first = sentence[noun].head if sentence[noun].base_relation == "conj" else noun
    lemmas = [sentence[i].lemma for i in (first, *sentence.get_dependents(first, "conj"))]
    return lemmas.count(sentence[noun].lemma) > 1


def _is_optional_conjunct(sentence: Sentence, index: int) -> bool:
    """Match the second of two asserted clauses. Deleting a noun conjunct could break agreement."""
    head = sentence[index].head
    conjunctions = set(sentence.get_dependent_forms(index, "cc"))
    # With an auxiliary alone, it may be the main verb of a sentence that was misparsed.
    may_be_main_verb = (
        not conjunctions
        and sentence.get_subject(index) is None
        and sentence.get_dependents(index, "aux")
    )
    return (
        not may_be_main_verb
        and sentence.is_clause(index)
        and sentence.is_clause(head)
        and conjunctions <= get_word_list("asserting_conjunctions")
        and len(sentence.get_dependents(head, "conj")) == 1
        and not any(sentence[i].relation == "cc:preconj" for i in sentence.children[head])
        # In "shot and killed a man", the first verb needs the second one's object.
        and not (
            sentence.get_subtree(index)[0] == head + 1 and sentence.get_dependents(index, "obj")
        )
    )


def _is_complement(sentence: Sentence, index: int) -> bool:
    word, marker = sentence[index], sentence.get_marker(index)
    head = sentence[word.head]
    if word.upos in ("ADP", "DET") or marker in get_word_list("complement_markers"):
        return True
    if marker in get_word_list("adjunct_markers") and head.lemma.lower() not in get_word_list(
        "adverb_verbs"
    ):
        return False
    if head.upos in ("PRON", "DET", "NUM", "SYM") or head.lower_form in get_word_list(
        "light_nouns"
    ):
        return True
    if word.base_relation == "acl":
        return bool(marker)
    # A measure changes the meaning: "two metres tall" does not imply "tall".
    is_measure = word.upos in NOMINAL_TAGS and any(
        sentence[i].upos == "NUM" for i in sentence.get_subtree(index)
    )
    if head.upos == "ADJ" and index == word.head - 1 and is_measure:
        return True
    if word.base_relation == "compound":
        return word.upos == "NOUN" == head.upos and not word.entity and index == word.head - 1
    if word.base_relation not in ("obl", "advmod", "advcl") or index < word.head:
        return False
    if f"{head.lemma.lower()} {marker}" in get_word_list("prepositional_verbs"):
        return True
    intervening = [i for i in sentence.children[word.head] if word.head < i < index]
    if any(sentence[i].base_relation in ("obj", "xcomp", "ccomp", "obl") for i in intervening):
        return False
    if head.lemma.lower() in get_word_list("adverb_verbs"):
        return (
            not any(sentence[i].base_relation == "advmod" for i in intervening)
            or word.base_relation == "obl"
        )
    is_location = word.base_relation == "obl" and bool(marker) and not word.is_time
    return is_location or marker in get_word_list("range_markers")


def _find_connecting_words(sentence: Sentence, span: Iterable[int]) -> set[int]:
    """Return the words on the paths from `span` to its lowest common ancestor, exclusive."""
    indices = [i for i in span if i >= 0 and not sentence[i].is_punctuation]
    paths = [{index, *sentence.iterate_ancestors(index)} for index in indices]
    return set.union(*paths) - set.intersection(*paths) if paths else set()
