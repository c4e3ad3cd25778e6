"""Edges that attach the dependents of a merged word in the source to that word in the target."""

from collections.abc import Iterator

from realizer.dependencies.language import get_setting, get_word_list
from realizer.dependencies.sentence import Sentence
from realizer.rewriting.fusion import positions
from realizer.rewriting.fusion.referents import is_plural, is_possible_antecedent
from realizer.rewriting.fusion.sentence_pair import SentencePair, create_conjunction
from realizer.rewriting.syntax import constraints
from realizer.rewriting.syntax.graph import Edge, WordId

_MAX_ACRONYM_LENGTH = 5


def generate_phrase_edges(pair: SentencePair) -> Iterator[Edge]:
    """Yield the edges that attach a phrase of the source of `pair` to its target."""
    alignment = pair.alignment
    for head, source_head in alignment.merged.items():
        # Content that is not asserted must not move into an asserted clause.
        factuality = alignment.second.get_factuality(source_head)
        if pair.is_quoted(head) or factuality not in (
            "asserted",
            alignment.first.get_factuality(head),
        ):
            continue
        for dependent in pair.source.children[source_head]:
            yield from _generate_replacements(pair, head, dependent)
            if _is_new_phrase(pair, dependent) and not alignment.first.is_negated(head):
                yield from _generate_attachments(pair, head, dependent)


def _is_new_phrase(pair: SentencePair, dependent: int) -> bool:
    """Return whether `dependent` heads a contiguous phrase that is mostly new to the target."""
    known, source = pair.alignment.first.terms, pair.source
    terms = pair.alignment.second.get_phrase_terms(dependent)
    return (
        bool(pair.alignment.second.get_terms([dependent]) - known)
        and 2 * len(terms - known) >= len(terms)
        and _is_contiguous(source, dependent)
        and not constraints.is_discourse_cue(source, dependent)
    )


def _is_contiguous(sentence: Sentence, index: int) -> bool:
    phrase = sentence.get_subtree(index)
    return all(sentence[i].is_punctuation or i in phrase for i in range(phrase[0], phrase[-1]))


def _generate_replacements(pair: SentencePair, head: int, dependent: int) -> Iterator[Edge]:
    """Yield edges that replace a pronoun by a name, or "a startup" by "the startup Acme"."""
    target, source, alignment = pair.target, pair.source, pair.alignment
    word, source_terms = source[dependent], alignment.second.get_phrase_terms(dependent)
    if word.base_relation not in ("nsubj", "obj", "obl", "nmod"):
        return
    for child in target.children[head]:
        if (
            target[child].relation != word.relation
            or target.get_marker(child) != source.get_marker(dependent)
            or not _is_contiguous(source, dependent)
        ):
            continue
        if target[child].upos == "PRON":
            is_unknown = alignment.second.get_terms([dependent]).isdisjoint(alignment.first.terms)
            is_compatible = is_unknown and is_possible_antecedent(target, child, source, dependent)
        else:
            agrees = (
                is_plural(target, child) == is_plural(source, dependent)
                or word.base_relation != "nsubj"
            )
            is_compatible = (
                agrees and set() < alignment.first.get_phrase_terms(child) < source_terms
            )
        if is_compatible:
            yield _build_edge(pair, head, dependent, child, replaced=(pair.get_target_id(child),))


def _generate_attachments(pair: SentencePair, head: int, dependent: int) -> Iterator[Edge]:
    target, source = pair.target, pair.source
    competitors = [
        child for child in target.children[head] if _is_same_slot(target, child, source, dependent)
    ]
    if competitors:
        yield from _generate_conjunct(pair, competitors[0], dependent)
    elif _has_competing_adjunct(pair, head, dependent):
        return
    elif not target.is_clause(head):
        yield from _generate_noun_modifier(pair, head, dependent)
    elif _is_valid_in_clause(pair, head, dependent):
        position = positions.find_clause_position(pair, head, dependent)
        if position is not None:
            yield _build_edge(pair, head, dependent, position)


def _has_competing_adjunct(pair: SentencePair, head: int, dependent: int) -> bool:
    """Return whether the target clause has its own time, "after ..." or "by ..." phrase."""
    target, source = pair.target, pair.source
    if source[dependent].is_time and not target[head].is_time:
        clause = head if target.is_clause(head) else target.find_enclosing_clause(head)
        # "Has left" takes no date.
        is_perfect = not get_word_list("present_perfect").isdisjoint(
            target.get_dependent_forms(clause, "aux", "cop")
        )
        return is_perfect or any(
            target[i].is_time and target[i].upos != "ADJ" for i in target.get_subtree(clause)
        )
    marker = source.get_marker(dependent)
    is_unique = source[dependent].base_relation == "advcl" or marker in get_word_list(
        "adjunct_markers"
    )
    return (
        bool(marker)
        and is_unique
        and any(target.get_marker(i) == marker for i in target.get_subtree(head))
    )


def _is_same_slot(target: Sentence, child: int, source: Sentence, dependent: int) -> bool:
    target_word, source_word = target[child], source[dependent]
    relation, source_relation = target_word.base_relation, source_word.base_relation
    if (
        (target_word.is_time and source_word.is_time and target.is_clause(target_word.head))
        or {relation, source_relation} <= {"obj", "ccomp", "xcomp"}
        or (
            constraints.is_attribution(target, child)
            and constraints.is_attribution(source, dependent)
        )
    ):
        return True
    if relation != source_relation or relation in ("amod", "compound", "advmod"):
        return False
    return relation in ("acl", "appos", "conj") or target.get_marker(child) == source.get_marker(
        dependent
    )


def _generate_conjunct(pair: SentencePair, child: int, dependent: int) -> Iterator[Edge]:
    """Yield an edge that conjoins similar objects: "math and physics", not "pleasure and Bohr"."""
    target, source = pair.target, pair.source
    target_word, source_word = target[child], source[dependent]
    if (
        target_word.base_relation != "obj"
        or source_word.base_relation != "obj"
        or target.get_dependents(child, "conj")
        or pair.target_index > pair.source_index
    ):
        return
    determiners = [
        [
            sentence[i].feature_pairs & {"Definite=Ind"}
            for i in sentence.get_dependents(index, "det", "nmod")
        ]
        for sentence, index in ((target, child), (source, dependent))
    ]
    are_similar = (
        target_word.upos == source_word.upos != "PRON"
        and target_word.entity[2:] == source_word.entity[2:]
    )
    # If more than the objects differ, the objects may be synonyms.
    first, second = pair.alignment.first, pair.alignment.second
    is_new = first.terms ^ second.terms == first.get_phrase_terms(child) | second.get_phrase_terms(
        dependent
    )
    if are_similar and is_new and determiners[0] == determiners[1] and all(determiners[0]):
        edge = _build_edge(pair, child, dependent, target.get_subtree(child)[-1] + 0.1, "conj")
        edge.connective = (create_conjunction(),)
        yield edge


def _generate_noun_modifier(pair: SentencePair, head: int, dependent: int) -> Iterator[Edge]:
    target, source = pair.target, pair.source
    word = source[dependent]
    if target[head].base_relation in (*positions.PREMODIFIER_RELATIONS, "flat"):
        return
    if dependent < word.head:
        if word.base_relation in positions.PREMODIFIER_RELATIONS and _accepts_premodifier(
            pair, head, dependent
        ):
            yield _build_edge(
                pair, head, dependent, positions.find_premodifier_position(pair, head, dependent)
            )
    elif (
        word.base_relation == "nummod"
        and dependent == word.head + 1
        and target.get_subtree(head)[-1] == head
    ):
        yield _build_edge(pair, head, dependent, head + 0.05)
    elif word.base_relation in ("nmod", "acl", "appos") and target[head].relation != "nmod:poss":
        # A parser is often wrong about a relative clause that is not next to its noun.
        is_extraposed = any(
            word.head < i < source.get_subtree(dependent)[0] for i in source.word_indices
        )
        if word.base_relation == "acl" and is_extraposed and source[word.head].upos != "PROPN":
            return
        following_indices = [i for i in target.children[head] if i > head]
        attached_indices = [
            i
            for i in following_indices
            if target[i].base_relation == "flat"
            or target.get_marker(i) in get_word_list("complement_markers")
        ]
        end = max([head, *(target.get_subtree(i)[-1] for i in attached_indices)])
        if end == target.get_subtree(head)[-1] or (word.base_relation == "nmod" and end == head):
            yield _build_edge(pair, head, dependent, positions.find_position_after(pair, end))


def _accepts_premodifier(pair: SentencePair, head: int, dependent: int) -> bool:
    target, source, alignment = pair.target, pair.source, pair.alignment
    first = source[source.get_subtree(dependent)[0]]
    is_name_part = first.entity.startswith("I-") and target[head].upos != "PROPN"
    if is_name_part or (first.form.isupper() and len(first.form) > _MAX_ACRONYM_LENGTH):
        return False
    if source[dependent].base_relation == "nummod":
        return bool(target.get_dependents(head, "det")) <= bool(
            source.get_dependents(source[dependent].head, "det")
        )
    if source[dependent].lower_form in get_word_list(
        "limiting_words"
    ) and alignment.first.get_dependent_terms(head, "amod"):
        return False
    # Titles or descriptions from different sentences may be incompatible.
    unshared_terms = (
        alignment.first.get_dependent_terms(head, "compound", "amod") - alignment.second.terms
    )
    return not unshared_terms or (
        target[head].upos != "PROPN" and source[dependent].base_relation == "amod"
    )


def _is_valid_in_clause(pair: SentencePair, head: int, dependent: int) -> bool:
    target, source = pair.target, pair.source
    word, source_head = source[dependent], source[dependent].head
    is_passive = [
        any(sentence[i].relation == "aux:pass" for i in sentence.children[verb])
        for sentence, verb in ((target, head), (source, source_head))
    ]
    same_frame = target[head].lemma == source[source_head].lemma and is_passive[0] == is_passive[1]
    if word.base_relation in ("obj", "xcomp") or word.relation == "obl:agent":
        # In "shot and killed a man", the first verb has an object already.
        is_shared = any(
            target.get_subtree(i)[0] == head + 1 for i in target.get_dependents(head, "conj")
        )
        return (
            same_frame
            and not is_shared
            and target.get_subject(head) is not None
            and target[head].base_relation != "acl"
        )
    if word.base_relation == "conj":
        return (
            same_frame
            and head == target.root
            and target[head].form == source[source_head].form
            and target.get_dependent_forms(head, "aux", "cop")
            == source.get_dependent_forms(source_head, "aux", "cop")
        )
    if word.base_relation == "advmod":
        return dependent in pair.alignment.second.guards or source[dependent].lower_form.endswith(
            get_setting("adverb_ending")
        )
    if word.base_relation == "obl" and not source.get_marker(dependent):
        return word.is_time
    return word.base_relation in ("obl", "advcl") and (
        same_frame or word.is_time or _is_free_adjunct(source, dependent)
    )


def _is_free_adjunct(sentence: Sentence, index: int) -> bool:
    """Return whether the phrase at `index` has the same meaning under any verb."""
    is_location = sentence[index].entity[2:] in ("GPE", "LOC", "FAC")
    markers = (
        get_word_list("place_markers")
        if is_location
        else get_word_list("adjunct_markers") | get_word_list("factual_markers")
    )
    return sentence.get_marker(index) in markers


def _build_edge(
    pair: SentencePair,
    head: int,
    dependent: int,
    position: float,
    relation: str | None = None,
    replaced: tuple[WordId, ...] = (),
) -> Edge:
    word = pair.source[dependent]
    is_fronted = word.base_relation in ("obl", "advcl") and position < head
    return Edge(
        pair.get_target_id(head),
        pair.get_source_id(dependent),
        relation or word.relation,
        position=position,
        replaced=replaced,
        has_commas=not replaced and (is_fronted or _is_parenthetical(pair, dependent)),
    )


def _is_parenthetical(pair: SentencePair, dependent: int) -> bool:
    """Return whether `dependent` has commas in the source for a reason other than fronting."""
    source = pair.source
    word = source[dependent]
    if word.base_relation not in ("acl", "appos", "advcl", "obl", "nmod"):
        return False
    if dependent < word.head and word.base_relation != "advcl":
        return constraints.is_attribution(source, dependent)
    is_bracketed = source[source.get_subtree(dependent)[0] - 1].form in get_setting("brackets")
    return pair.graph.punctuation[pair.source_index].is_set_off(dependent) and not is_bracketed
