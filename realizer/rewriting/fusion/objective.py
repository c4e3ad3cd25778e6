"""The objective weights and the required words of a fusion graph."""

from collections.abc import Iterator

from realizer.dependencies.language import get_word_list
from realizer.dependencies.sentence import Word
from realizer.rewriting.fusion.semantics import SentenceSemantics, are_opposites
from realizer.rewriting.fusion.sentence_pair import SentencePair
from realizer.rewriting.syntax import constraints
from realizer.rewriting.syntax.graph import Concept, Graph, WordId
from realizer.rewriting.syntax.punctuation import Punctuation

# A phrase has a positive weight if more of its words are new than repeated.
_WORD_WEIGHT, _WORD_COST = 1.0, 0.5
# The root of the longest sentence is preferred, unless another adds clearly more.
_LONGEST_ROOT_BONUS = 3.0
# A sentence with more new words than this is not a paraphrase.
_MAX_PARAPHRASE_NEW_WORDS = 6.5
_FACT_WEIGHT = 1000.0
_TIE_BREAK_WEIGHT = 0.001
# A difference of at most this many terms is treated as a deliberate contrast.
_MAX_CONTRAST_SIZE = 2


def assign_weights(
    graph: Graph,
    analyses: list[SentenceSemantics],
    pairs: list[SentencePair],
    is_limited: bool,
    complete: bool,
) -> None:
    """Set the concepts, edge weights and required words of `graph`.

    `is_limited` says that there is a word limit, and `complete` that every concept is a fact.
    """
    facts = {pair.get_target_id(index) for pair in pairs for index in _find_facts(pair)}
    groups = _group_aligned_words(analyses, pairs)
    for word_id, group in groups.items():
        if word_id == group[0]:
            is_fact = not facts.isdisjoint(group)
            if is_fact or len(group) > 1 or not _is_repeated(analyses, word_id):
                graph.concepts.append(
                    Concept(_FACT_WEIGHT if is_fact or complete else _WORD_WEIGHT, group)
                )
    costs = [
        min(_WORD_COST, _MAX_PARAPHRASE_NEW_WORDS / len(semantics.keys)) for semantics in analyses
    ]
    *_, second_longest, longest = sorted([0, *(len(sentence.text) for sentence in graph.sentences)])
    longest_root = next(
        WordId(number, sentence.root)
        for number, sentence in enumerate(graph.sentences)
        if len(sentence.text) == longest
    )
    for edge in graph.edges:
        edge.weight += min(_LONGEST_ROOT_BONUS, (longest - second_longest) / 5) * (
            edge.dependent == longest_root
        )
        edge.weight += (
            -costs[edge.dependent.sentence_index] if edge.dependent in groups else _TIE_BREAK_WEIGHT
        )
        edge.weight -= _TIE_BREAK_WEIGHT * (
            20 * (edge.position is not None) + 2 * len(edge.connective)
        )
    for number, sentence in enumerate(graph.sentences):
        required = constraints.find_required_words(sentence, graph.punctuation[number])
        if not is_limited:
            repeated = _find_repeated_phrases(analyses, number, graph.punctuation[number])
            required |= set(sentence.word_indices).difference(repeated)
            root = graph.original_edges[WordId(number, sentence.root)]
            root.retained = [WordId(number, index) for index in sentence.word_indices]
        graph.required.update(WordId(number, index) for index in required)


def _find_repeated_phrases(
    analyses: list[SentenceSemantics], number: int, punctuation: Punctuation
) -> Iterator[int]:
    """Yield the adjuncts and parentheticals of sentence `number` that another sentence repeats."""
    semantics = analyses[number]
    others = [other.terms for other in analyses if other is not semantics]
    for index in semantics.sentence.word_indices:
        word, phrase = semantics.sentence[index], semantics.get_phrase_terms(index)
        is_adjunct = word.base_relation in ("obl", "advcl", "appos", "parataxis", "conj") or (
            word.relation == "acl:relcl" and punctuation.is_set_off(index)
        )
        is_bounded = punctuation.is_set_off(index) or bool(
            semantics.sentence.get_dependents(index, "case", "mark", "cc")
        )
        if (
            is_adjunct
            and is_bounded
            and len(phrase) > 1
            and any(phrase <= terms for terms in others)
        ):
            yield index


def _group_aligned_words(
    analyses: list[SentenceSemantics], pairs: list[SentencePair]
) -> dict[WordId, list[WordId]]:
    """Return the equivalence class of each content word."""
    groups = {
        WordId(number, i): [WordId(number, i)]
        for number, semantics in enumerate(analyses)
        for i in semantics.keys
    }
    for pair in pairs:
        for index, source_index in pair.alignment.pairs.items():
            target_group, source_group = (
                groups[pair.get_target_id(index)],
                groups[pair.get_source_id(source_index)],
            )
            if target_group is not source_group and index not in pair.alignment.opposed:
                target_group += source_group
                groups.update(dict.fromkeys(source_group, target_group))
    return groups


def _is_repeated(analyses: list[SentenceSemantics], word_id: WordId) -> bool:
    semantics = analyses[word_id.sentence_index]
    terms = semantics.get_terms([word_id.word_index])
    return any(terms <= other.terms for other in analyses if other is not semantics)


def _find_facts(pair: SentencePair) -> Iterator[int]:
    """Yield the target's words that cannot be a paraphrase of the source, and so must be kept."""
    alignment, target = pair.alignment, pair.target
    first, second = alignment.first, alignment.second
    yield from alignment.opposed
    is_minimal = (
        max(len(first.terms - second.terms), len(second.terms - first.terms)) <= _MAX_CONTRAST_SIZE
    )
    for index in first.keys:
        if first.get_terms([index]) <= second.terms:
            continue
        is_contrary = any(
            are_opposites(first.keys[index], term) for term in second.terms - first.terms
        )
        # If the main verb is the only new term, it is the content of the sentence.
        is_only_new_term = (
            index == target.root
            and target[index].lemma not in get_word_list("light_verbs")
            and len(first.terms - second.terms) == 1
        )
        if (
            is_minimal
            or is_contrary
            or is_only_new_term
            or _is_numeric(target[index])
            or _is_bound_on_shared_word(pair, index)
            or _is_new_participant(pair, index)
        ):
            yield index
    for index, kind in first.guards.items():
        heads = list(target.iterate_ancestors(index))[: 2 if kind == "conditions" else 1]
        if kind == "negations" or any(head in alignment.pairs for head in heads):
            yield index


def _is_numeric(word: Word) -> bool:
    return word.upos == "NUM" and word.lower_form not in get_word_list("light_nouns")


def _is_bound_on_shared_word(pair: SentencePair, index: int) -> bool:
    """Match "some" in "some workers" or "most of the workers", if the source has "workers"."""
    alignment = pair.alignment
    nearby_indices = (pair.target[index].head, *pair.target.get_dependents(index, "nmod", "obl"))
    others = (alignment.pairs[i] for i in nearby_indices if i in alignment.pairs)
    return alignment.first.is_bound(index) and any(map(alignment.second.is_unqualified, others))


def _is_new_participant(pair: SentencePair, index: int) -> bool:
    """Match a named subject or object that the source lacks, unless it is only a speaker."""
    word, alignment = pair.target[index], pair.alignment
    return (
        word.upos == "PROPN"
        and bool(word.entity or index > 0)
        and word.base_relation in ("nsubj", "obj", "iobj")
        and pair.target[word.head].lemma not in get_word_list("reporting_verbs")
        and alignment.first.get_phrase_terms(index).isdisjoint(alignment.second.terms)
    )
