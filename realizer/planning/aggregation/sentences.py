"""The aggregation stage, which combines as many clauses as fit into each sentence."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from realizer.api import Realizer
from realizer.common.plans import Plan
from realizer.errors import RealizerError
from realizer.planning.aggregation import coordination, embedding
from realizer.planning.aggregation.clauses import Clause, analyze_clause, finalize_plan
from realizer.planning.aggregation.language import load_language
from realizer.planning.options import OptionNode
from realizer.planning.stages import Context
from realizer.runtime.phrases import PhraseContext

type Sentence = tuple[Clause, ...]  # the clauses that one sentence coordinates
type MergeRule = Callable[[Clause, Clause], Clause | None]

DEFAULT_KINDS = tuple(
    "adjective phrase predicate verb apposition subject modifiers relative".split()
)
KINDS = (*DEFAULT_KINDS, "restrictive", "participle")
_INITIAL_LOOKAHEAD = 4
_SUBORDINATE_ROLES = ("concession", "reason")


@dataclass(slots=True)
class _AnalyzedPlan:
    """A `plan`, which is output unchanged unless its `clause` is combined with another."""

    plan: Plan
    clause: Clause | None


class Aggregate:
    """The stage that combines adjacent clauses. It never splits a clause.

    Args:
        max_words: The maximum number of words in a combined sentence.
        max_clauses: The maximum number of coordinated clauses in a sentence.
        kinds: The kinds of aggregation to try, in order.

    Raises:
        GrammarError: An option is invalid.
    """

    def __init__(
        self,
        max_words: int = 25,
        max_clauses: int | None = None,
        kinds: Sequence[str] = DEFAULT_KINDS,
    ) -> None:
        self.max_words = OptionNode(max_words, "max_words").read_positive_integer()
        self.max_clauses = OptionNode(
            max_words if max_clauses is None else max_clauses, "max_clauses"
        ).read_positive_integer()
        self.kinds = OptionNode(kinds, "kinds").read_choices("kind of aggregation", KINDS)

    def aggregate(self, plans: Sequence[Plan], context: Context) -> list[Plan]:
        """Return one plan for each sentence, given the `plans` of one section.

        The grammar of `context` supplies the rules, and `context.say` the sentence lengths.

        Raises:
            GrammarError: The grammar's `aggregation` resource is invalid.
        """
        plans = [
            self._aggregate_subordinate_clauses(plan, context)
            if isinstance(plan, dict) and not plan.keys().isdisjoint(_SUBORDINATE_ROLES)
            else plan
            for plan in plans
        ]
        if len(plans) < 2:
            return plans
        builder = _SentenceBuilder(self, context)
        items = [_AnalyzedPlan(plan, analyze_clause(plan, context.realizer)) for plan in plans]
        items = list(builder.combine_plans(items))
        if 1 < len(items) < len(plans):
            # A second pass finds "Ana and Ben like tea and figs" in the output of the first.
            items = list(builder.combine_plans(items))
        return [item.plan for item in items]

    def _aggregate_subordinate_clauses(self, plan: Plan, context: Context) -> Plan:
        """Aggregate coordinated subordinate clauses: "although it is small and old"."""
        for role in _SUBORDINATE_ROLES:
            value = plan.get(role)
            if isinstance(value, dict) and list(value) == ["and"] and type(value["and"]) is list:
                conjuncts = self.aggregate(value["and"], context)
                plan = {**plan, role: conjuncts[0] if len(conjuncts) == 1 else {"and": conjuncts}}
        return plan


class _SentenceBuilder:
    """A greedy search for sentences, with the options of `stage` and the grammar of `context`."""

    def __init__(self, stage: Aggregate, context: Context) -> None:
        self.stage, self.context = stage, context
        self.merge_rules = _build_merge_rules(context.realizer, "subject" in stage.kinds)
        self.language = load_language(context.realizer)
        # The latest result of `_build_plan`, because a sentence is output just after it is tested.
        self._built_sentence: Sentence = ()
        self._built_plan: Plan = None

    def combine_plans(self, items: list[_AnalyzedPlan]) -> Iterator[_AnalyzedPlan]:
        """Yield one item for each sentence, from one pass over `items`."""
        clauses = [item.clause for item in items]
        start = 0
        while start < len(items):
            sentence, end = self._find_longest_sentence(clauses, start)
            if end == start + 1:
                yield items[start]
            else:
                clause = sentence[0] if len(sentence) == 1 else None
                yield _AnalyzedPlan(self._build_plan(sentence), clause)
            start = end

    def _find_longest_sentence(
        self, clauses: list[Clause | None], start: int
    ) -> tuple[Sentence, int]:
        """Return the sentence that begins at index `start`, and the index after its last clause."""
        if (first := clauses[start]) is None:
            return (), start + 1
        sentence: Sentence = (first,)
        end, lookahead = start + 1, _INITIAL_LOOKAHEAD
        while end < len(clauses) and (
            candidates := list(self._iterate_candidates(sentence, clauses[end : end + lookahead]))
        ):
            # The longest candidate usually fits, so most sentences are realized only once.
            if self._is_acceptable(candidates[-1]):
                sentence, end, lookahead = candidates[-1], end + len(candidates), lookahead * 2
                continue
            if count := bisect_left(
                candidates[:-1], True, key=lambda candidate: not self._is_acceptable(candidate)
            ):
                sentence, end = candidates[count - 1], end + count
            alternatives = list(self._iterate_extensions(sentence, clauses[end]))[1:]
            if (alternative := next(filter(self._is_acceptable, alternatives), None)) is None:
                break
            sentence, end, lookahead = alternative, end + 1, 1
        return sentence, end

    def _iterate_candidates(
        self, sentence: Sentence, clauses: list[Clause | None]
    ) -> Iterator[Sentence]:
        """Yield `sentence` extended with each of `clauses` in turn, without testing its length."""
        for clause in clauses:
            if not (sentence := next(self._iterate_extensions(sentence, clause), ())):
                break
            yield sentence

    def _iterate_extensions(self, sentence: Sentence, clause: Clause | None) -> Iterator[Sentence]:
        """Yield `sentence` combined with `clause` by each kind of aggregation that applies."""
        if clause is None:
            return
        for kind in self.stage.kinds:
            if kind in self.merge_rules:
                merged = self.merge_rules[kind](sentence[-1], clause)
                if merged and (len(sentence) == 1 or self._can_replace_last(sentence, merged)):
                    yield (*sentence[:-1], merged)
            elif self._get_coordination_kind((*sentence, clause)) == kind:
                yield (*sentence, clause)

    def _can_replace_last(self, sentence: Sentence, merged: Clause) -> bool:
        expected = self._find_shared_constituents(sentence[0], sentence[-1])
        return self._find_shared_constituents(sentence[0], merged) == expected and bool(
            self._get_coordination_kind((*sentence[:-1], merged))
        )

    def _get_coordination_kind(self, sentence: Sentence) -> str | None:
        """Return the kind by which the last clause can be coordinated with the others, or None."""
        *earlier, last = sentence
        shared = self._find_shared_constituents(sentence[0], last)
        if (
            not (shared.has_subject or shared.setting_roles)
            or (len(sentence) > 2 and shared != self._find_shared_constituents(*sentence[:2]))
            or len(sentence) > self.stage.max_clauses
            or last in earlier
            or not coordination.can_coordinate(earlier[-1], last, shared)
            or not self._has_safe_scope(earlier[-1], last)
        ):
            return None
        return "subject" if shared.has_subject else "modifiers"

    def _has_safe_scope(self, previous: Clause, clause: Clause) -> bool:
        """Return whether, in this language, no operator of one clause can extend to the other."""
        language = self.language
        return (language.allow_asymmetry or coordination.are_symmetric(previous, clause)) and not (
            (language.present_as_participle and coordination.may_share_auxiliary(previous, clause))
            or (language.final_negation and coordination.may_share_negation(previous, clause))
        )

    def _find_shared_constituents(
        self, first: Clause, other: Clause
    ) -> coordination.SharedConstituents:
        kinds = self.stage.kinds
        return coordination.SharedConstituents(
            "subject" in kinds and other.repeats_subject(first),
            coordination.find_shared_settings(first, other) if "modifiers" in kinds else [],
        )

    def _build_plan(self, sentence: Sentence) -> Plan:
        if sentence is not self._built_sentence:
            plan = sentence[0].plan
            if len(sentence) > 1:
                shared = self._find_shared_constituents(*sentence[:2])
                plan = coordination.coordinate_clauses(sentence, shared, self.language.gapping)
            self._built_sentence, self._built_plan = sentence, finalize_plan(plan)
        return self._built_plan

    def _is_acceptable(self, sentence: Sentence) -> bool:
        """Return whether the grammar can realize `sentence`, in at most `max_words` words."""
        try:
            return len(self.context.say(self._build_plan(sentence)).split()) <= self.stage.max_words
        except RealizerError:
            return False


def _merge_under_one_copula(
    realizer: Realizer, merge: MergeRule, first: Clause, second: Clause
) -> Clause | None:
    """Return the result of `merge`, or None if the grammar gives the two different copulas."""
    if (merged := merge(first, second)) is None or "verb" in first.plan:
        return merged
    if first.plan.get("attribute") == second.plan.get("attribute"):
        return merged
    try:
        frames = {
            realizer.view.realize_phrase(
                {**first.plan, "attribute": clause.plan["attribute"], "polarity": "positive"},
                PhraseContext(part="-attribute"),
            ).text
            for clause in (first, second)
        }
    except RealizerError:
        return None
    return merged if len(frames) == 1 else None


@lru_cache(maxsize=32)
def _build_merge_rules(realizer: Realizer, coordinates_predicates: bool) -> dict[str, MergeRule]:
    """Return the kinds of aggregation that make one clause of two, with the grammar's words.

    A kind that needs a word list is omitted if the grammar has none, since any word may be on it.
    """
    language = load_language(realizer)
    predicative_words, reciprocal_words, allow_asymmetry, *_ = language
    rules: dict[str, MergeRule] = {
        "phrase": embedding.embed_prepositional_phrase,
        "verb": partial(coordination.coordinate_complements, allow_asymmetry=allow_asymmetry),
        "apposition": embedding.embed_apposition,
        # "Ana sings and dances", if it is enabled, is preferred to "Ana, who sings, dances".
        "relative": partial(
            embedding.embed_relative_clause, allow_on_subject=not coordinates_predicates
        ),
        "restrictive": embedding.embed_restrictive_clause,
        "participle": embedding.embed_participle,
    }
    if language.several_copulas:
        rules["verb"] = partial(_merge_under_one_copula, realizer, rules["verb"])
    if predicative_words is not None:
        rules["adjective"] = partial(embedding.embed_adjective, predicative_words=predicative_words)
    if reciprocal_words is not None:
        rules["predicate"] = partial(
            coordination.coordinate_subjects,
            reciprocal_words=reciprocal_words,
            allow_asymmetry=allow_asymmetry,
        )
    return rules
