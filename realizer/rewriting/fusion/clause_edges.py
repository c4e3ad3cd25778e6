"""Edges that attach a source clause as a conjunct, a relative clause or a reported statement."""

from collections.abc import Iterator

from realizer.dependencies.language import get_setting, get_word_list
from realizer.dependencies.sentence import Sentence, Word, create_word
from realizer.rewriting.compression.candidate_graph import find_reported_statements
from realizer.rewriting.fusion.alignment import MIN_SHARED_TERM_COUNT
from realizer.rewriting.fusion.referents import get_animacy, is_definite, is_plural
from realizer.rewriting.fusion.sentence_pair import SentencePair, create_conjunction
from realizer.rewriting.syntax import constraints
from realizer.rewriting.syntax.graph import Edge

_COMMA, _SEMICOLON = (create_word(mark, "PUNCT", "punct") for mark in ",;")
# A clause of fewer words needs no comma before "and", and can interrupt another.
_SHORT_CLAUSE_LENGTH = 12


def generate_clause_edges(pair: SentencePair) -> Iterator[Edge]:
    """Yield the edges that attach a clause of the source of `pair` to its target."""
    yield from _generate_clauses(pair)
    if not _has_conflict(pair):
        yield from _generate_verb_phrases(pair)
        yield from _generate_relative_clauses(pair)
        yield from _generate_reported_clauses(pair)


def _has_conflict(pair: SentencePair) -> bool:
    """Return whether the sentences disagree, in which case "and" would assert both."""
    alignment, target_root, source_root = pair.alignment, pair.target.root, pair.source.root
    return bool(alignment.opposed) or (
        alignment.pairs.get(target_root) == source_root
        and alignment.first.get_factuality(target_root)
        != alignment.second.get_factuality(source_root)
    )


def _is_statement(sentence: Sentence) -> bool:
    """Return whether `sentence` is a declarative clause, and not a headline with a participle."""
    root = sentence.root
    has_stop = sentence.word_indices[-1] < len(sentence) - 1
    is_headline = not has_stop and not sentence.get_dependents(
        root, "aux", "cop", "obj", "ccomp", "xcomp"
    )
    return _is_full_clause(sentence, root) and not sentence.is_question and not is_headline


def _is_full_clause(sentence: Sentence, clause: int) -> bool:
    return sentence.is_finite(clause) and sentence.get_subject(clause) is not None


def _has_open_scope(pair: SentencePair) -> bool:
    """Return whether a clause after "and" could read as part of a report or a condition."""
    target = pair.target
    last = target.word_indices[-1]
    ends_embedded = any(
        target[i].base_relation == "ccomp" for i in (last, *target.iterate_ancestors(last))
    )
    return ends_embedded or "conditions" in pair.alignment.first.guards.values()


def _may_repeat_event(pair: SentencePair) -> bool:
    """Return whether the source may report the target's event, which "and" would duplicate."""
    source, alignment = pair.source, pair.alignment
    shared = len(alignment.first.terms & alignment.second.terms)
    subject = source.get_subject(source.root)
    return (
        shared >= MIN_SHARED_TERM_COUNT
        and source[source.word_indices[0]].base_relation != "cc"
        and subject is not None
        and source[subject].upos != "PRON"
        and not is_definite(source, subject)
    )


def _build_coordination_edge(
    pair: SentencePair, clause: int, connective: tuple[Word, ...], *omitted: int
) -> Edge:
    """Return an edge that appends `clause`. One without a subject precedes the others."""
    has_subject = pair.source.get_subject(clause) not in (None, *omitted)
    return Edge(
        pair.get_target_id(pair.target.root),
        pair.get_source_id(clause),
        "parataxis" if _SEMICOLON in connective else "conj",
        position=len(pair.target) + has_subject,
        connective=connective,
        omitted=tuple(map(pair.get_source_id, omitted)),
    )


def _generate_clauses(pair: SentencePair) -> Iterator[Edge]:
    target, source = pair.target, pair.source
    takes_and = (
        _is_statement(target)
        and _is_statement(source)
        and not _has_open_scope(pair)
        and not _may_repeat_event(pair)
        and not _has_conflict(pair)
    )
    connective = (_COMMA, create_conjunction()) if takes_and else (_SEMICOLON,)
    if pair.target_index < pair.source_index:
        has_conjunction = takes_and and source[source.word_indices[0]].base_relation == "cc"
        yield _build_coordination_edge(
            pair, source.root, (_COMMA,) if has_conjunction else connective
        )
    for clause in _find_entailed_clauses(pair):
        subject = source.get_subject(clause)
        if (
            subject is not None
            and _is_full_clause(source, clause)
            and source[subject].upos != "PRON"
        ):
            yield _build_coordination_edge(
                pair, clause, connective, *source.get_dependents(clause, "mark", "cc")
            )


def _find_entailed_clauses(pair: SentencePair) -> Iterator[int]:
    """Yield the subordinate and conjoined clauses that the source entails."""
    source, semantics = pair.source, pair.alignment.second
    if (
        pair.target.is_question
        or not _is_statement(source)
        or semantics.is_negated(source.root)
        or {"conditions", "hedges"} & set(semantics.guards.values())
    ):
        return
    # An attribution can be deleted only if the target names the same speaker.
    is_same_source = (
        semantics.get_dependent_terms(source.root, "nsubj") <= pair.alignment.first.terms
    )
    reported = list(find_reported_statements(source)) if is_same_source else []
    yield from reported
    for main in (source.root, *reported):
        for clause in source.get_dependents(main, "conj", "advcl"):
            conjunctions = set(source.get_dependent_forms(clause, "mark", "cc"))
            if conjunctions and conjunctions <= get_word_list(
                "asserting_conjunctions"
            ) | get_word_list("factual_markers"):
                yield clause


def _find_removable_subject(sentence: Sentence) -> int | None:
    """Return the subject of `sentence` if the rest is a verb phrase, or None."""
    subject = sentence.get_subject(sentence.root)
    if subject is None or not _is_statement(sentence) or sentence[subject].base_relation != "nsubj":
        return None
    phrase = sentence.get_subtree(subject)
    is_unquantified = not any(sentence[i].lower_form in get_word_list("universals") for i in phrase)
    is_first = phrase[0] == 0 and sentence[phrase[-1] + 1].lower_form not in get_word_list(
        "clitics"
    )
    clauses = sentence.get_dependents(sentence.root, "conj", "parataxis")
    is_shared_subject = all(sentence.get_subject(clause) is None for clause in clauses)
    return subject if is_unquantified and is_first and is_shared_subject else None


def _has_later_subject(sentence: Sentence) -> bool:
    """Return whether a verb appended to `sentence` would appear to have another subject."""
    clauses = sentence.get_dependents(sentence.root, "conj", "advcl", "ccomp", "parataxis")
    return any(
        sentence.get_subject(i) is not None
        for i in clauses
        if i > sentence.root or sentence[i].base_relation == "ccomp"
    )


def _generate_verb_phrases(pair: SentencePair) -> Iterator[Edge]:
    """Yield edges for the source's verb phrases, if both sentences have the same subject."""
    target, source, alignment = pair.target, pair.source, pair.alignment
    target_subject, source_subject = (
        target.get_subject(target.root),
        source.get_subject(source.root),
    )
    if (
        target_subject is None
        or source_subject is None
        or not (_is_statement(target) and _is_statement(source))
        or _has_open_scope(pair)
        or _has_later_subject(target)
        or alignment.first.is_negated(target.root)
        or is_plural(target, target_subject) != is_plural(source, source_subject)
    ):
        return
    # In "may have sunk and carried", the hedge would seem to cover both.
    hedges = (
        alignment.first.guards.get(i) == "hedges" for i in target.get_dependents(target.root, "aux")
    )
    if any(hedges) and not source.get_dependents(source.root, "aux"):
        return
    if alignment.merged.get(target_subject) != source_subject and not alignment.is_same_referent(
        target_subject, source_subject
    ):
        return
    connective = (
        (create_conjunction(),)
        if len(target) < _SHORT_CLAUSE_LENGTH
        else (_COMMA, create_conjunction())
    )
    may_follow = pair.target_index < pair.source_index or source[source_subject].upos == "PRON"
    if _find_removable_subject(source) is not None and may_follow:
        yield _build_coordination_edge(pair, source.root, connective, source_subject)
    for clause in _find_entailed_clauses(pair):
        is_root_conjunct = (
            source[clause].base_relation == "conj" and source[clause].head == source.root
        )
        has_tense = source.get_dependents(clause, "aux") or not source.get_dependents(
            source.root, "aux"
        )
        if (
            is_root_conjunct
            and has_tense
            and source.is_finite(clause)
            and source.get_subject(clause) is None
        ):
            yield _build_coordination_edge(
                pair, clause, connective, *source.get_dependents(clause, "cc")
            )


def _generate_relative_clauses(pair: SentencePair) -> Iterator[Edge]:
    target, source = pair.target, pair.source
    subject = _find_removable_subject(source)
    for head, source_head in pair.alignment.merged.items():
        if (
            source_head != subject
            or target[head].base_relation not in ("nsubj", "obj", "obl", "nmod")
            or target.is_clause(head)
        ):
            continue
        end, kind = (
            target.get_subtree(head)[-1],
            get_animacy(target[head]) or get_animacy(source[source_head]),
        )
        is_unmodified = all(
            target[i].base_relation == "flat" for i in target.children[head] if i > head
        )
        is_compatible = (
            end == target.word_indices[-1]
            or len(source) - len(source.get_subtree(source_head)) < _SHORT_CLAUSE_LENGTH
        )
        if (
            kind
            and pair.alignment.first.get_factuality(head) == "asserted"
            and is_unmodified
            and is_compatible
            and target[head].relation != "nmod:poss"
            and not pair.is_quoted(head)
        ):
            yield Edge(
                pair.get_target_id(head),
                pair.get_source_id(source.root),
                "acl:relcl",
                weight=-0.01,
                position=end + 0.3,
                omitted=(pair.get_source_id(source_head),),
                connective=(create_word(get_setting("relative_pronouns")[kind], "PRON", "nsubj"),),
                has_commas=True,
            )


def _generate_reported_clauses(pair: SentencePair) -> Iterator[Edge]:
    """Yield edges that replace a statement that the target reports by the whole source."""
    target, source = pair.target, pair.source
    for head, source_head in pair.alignment.merged.items():
        if (
            source_head != source.root
            or target[head].base_relation != "ccomp"
            or not _is_statement(source)
            or not pair.alignment.first.get_dependent_terms(head, "nsubj")
            <= pair.alignment.second.terms
        ):
            continue
        is_attributed = any(
            constraints.is_attribution(source, i) for i in source.children[source_head]
        )
        if target.is_finite(head) and not (
            is_attributed or pair.is_quoted(head) or source[0].base_relation == "cc"
        ):
            yield Edge(
                pair.get_target_id(target[head].head),
                pair.get_source_id(source_head),
                "ccomp",
                position=head,
                replaced=(pair.get_target_id(head),),
                connective=tuple(target[i] for i in target.get_dependents(head, "mark")),
            )
