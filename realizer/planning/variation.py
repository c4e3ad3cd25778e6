"""The resolution of `one_of` in the plans of one text, before they are aggregated."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from itertools import islice, product
from random import Random
from typing import NamedTuple, Protocol, cast

from realizer.common.choices import MAX_OPTION_COUNT, ONE_OF, Assignment, PackedPlan
from realizer.common.documents import Data
from realizer.common.plans import Plan, iterate_parts
from realizer.common.variation import SEED_FIELD, OptionChooser, build_fingerprint
from realizer.errors import RealizerError, Ungrammatical
from realizer.planning.fields import ensure_list
from realizer.planning.messages import Message, Section
from realizer.planning.stages import Context
from realizer.planning.steps import Sections, Step

# How many combinations are tried in place of one that the grammar rejects.
MAX_FALLBACK_COUNT = 64
_FINGERPRINT_DEPTH = 6
# Aggregation cannot analyze a clause while one of these features is an open choice.
_CLAUSE_FEATURES = (ONE_OF, "verb", "voice", "polarity")

type PlanAggregator = Callable[[list[Plan]], list[Plan]]


class OptionRanker(Protocol):
    """A sentence realizer that resolves choices itself, and reports which options it accepts."""

    def rank_options(self, packed: PackedPlan, context: Context) -> Sequence[Sequence[int]] | None:
        """Return the acceptable options of each choice, best first. None leaves `packed` open."""


class _Candidate(NamedTuple):
    """The `plans` that an `assignment` selects."""

    assignment: Assignment
    plans: list[Plan]


def vary_sections(
    sections: Sections,
    record: Data,
    source: Sections,
    aggregators: Sequence[Step],
    context: Context,
) -> Sections:
    """Return `sections` without choices, except those that are left to an `OptionRanker`.

    Args:
        sections: The plans of one text.
        record: The input whose plain data seeds the choices.
        source: The sections of messages, whose strings seed the choices if `record` has no data.
        aggregators: The steps that will combine the plans.
        context: The context of the lexicalizer.

    Raises:
        RealizerError: A choice is malformed, or a plan exceeds the limits of `PackedPlan`.
    """

    def aggregate_plans(plans: list[Plan]) -> list[Plan]:
        content = [Section(list(plans))]
        for step in aggregators:
            content = step.run_stage(content, context)
        return content[0].parts

    stage = context.sentence_realizer
    ranker = cast(OptionRanker, stage) if hasattr(stage, "rank_options") else None
    seed = f"{context.realizer.seed} {_build_record_seed(record, source)}"
    variation = _Variation(seed, aggregate_plans if aggregators else None, ranker, context)
    return variation.resolve_sections(sections)


def _build_record_seed(record: Data, source: Sections) -> str:
    if isinstance(record, Mapping):
        if (seed := record.get(SEED_FIELD)) is not None:
            return str(seed)
        record = dict(record)
    if fingerprint := build_fingerprint(record, _FINGERPRINT_DEPTH).strip():
        return fingerprint
    # The types and the last digits of a table's numbers depend on its engine, so they are omitted.
    messages = [part for section in source for part in section.parts if isinstance(part, Message)]
    values = (value for each in messages for _, value in iterate_parts(each.to_mapping()))
    return " ".join(str(value) for value in values if type(value) is str)


class _Variation:
    """The state of the choices in one text.

    Args:
        seed: Determines the order of the options, unless there is a `ranker`.
        aggregate_plans: Applies the pipeline's aggregators, or is None if it has none.
        ranker: The stage that ranks the options, or None.
        context: The context of the lexicalizer.
    """

    def __init__(
        self,
        seed: str,
        aggregate_plans: PlanAggregator | None,
        ranker: OptionRanker | None,
        context: Context,
    ) -> None:
        self._seed, self._aggregate_plans = seed, aggregate_plans
        self._ranker, self._context = ranker, context
        # By the key of a choice: its seeded options, and those that the text has used.
        self._choosers: dict[Hashable, OptionChooser] = {}
        self._seeded_options: dict[Hashable, list[int]] = defaultdict(list)
        self._used_options: dict[Hashable, list[int]] = defaultdict(list)
        # The plans of the current sentence, and the option that it has for each key.
        self._sentence: list[Plan] = []
        self._sentence_options: dict[Hashable, int] = {}

    def resolve_sections(self, sections: Sequence[Section[Plan]]) -> list[Section[Plan]]:
        """Return `sections` with the options chosen in text order."""
        packed_sections = [list(map(PackedPlan, section.parts)) for section in sections]
        key_counts = Counter(
            choice.key for plans in packed_sections for packed in plans for choice in packed.choices
        )
        result = []
        for section, plans in zip(sections, packed_sections, strict=True):
            self._sentence, self._sentence_options = [], {}
            parts = [plan for each in plans for plan in self._resolve_plan(each, key_counts)]
            result.append(replace(section, parts=parts))
        return result

    def _resolve_plan(self, packed: PackedPlan, key_counts: Counter[str | None]) -> list[Plan]:
        rankings = self._rank_options(packed, key_counts) if self._ranker else None
        if not packed.choices or (self._ranker and rankings is None):
            self._extend_sentence([packed.plan])
            return [packed.plan]
        candidate = self._choose_options(packed, rankings, frozenset())
        if not self._is_grammatical(candidate):
            candidate = self._find_fallback(packed) or candidate
        repeated: frozenset[int] = frozenset()
        if self._aggregate_plans:
            candidate, repeated = self._repeat_options(packed, rankings, candidate)
        self._extend_sentence(candidate.plans)
        for index, choice in enumerate(packed.choices):
            option = candidate.assignment[index]
            if choice.key is not None and packed.count_options(candidate.assignment, index):
                self._sentence_options[choice.key] = option
                if index not in repeated:
                    self._used_options[choice.key].append(option)
        return candidate.plans

    def _rank_options(
        self, packed: PackedPlan, key_counts: Counter[str | None]
    ) -> Sequence[Sequence[int]] | None:
        """Return None if the ranker can resolve `packed` later, in its final sentence."""
        assert self._ranker
        recurs = any(key_counts[each.key] > 1 for each in packed.choices if each.key is not None)
        if recurs or (self._aggregate_plans and _has_open_clause(packed.plan)):
            try:
                return self._ranker.rank_options(packed, self._context)
            except RealizerError:  # A later stage may complete the plan, or reports the error.
                pass
        return None

    def _choose_options(
        self, packed: PackedPlan, rankings: Sequence[Sequence[int]] | None, repeated: frozenset[int]
    ) -> _Candidate:
        """Choose the next options, except for the choices at `repeated`, which keep their last."""
        assignment = [0] * len(packed.choices)
        pending: dict[Hashable, list[int]] = defaultdict(list)
        for index, (option_count, _, key) in enumerate(packed.choices):
            options = rankings[index] if rankings else range(option_count)
            if key is None or not packed.count_options(tuple(assignment), index):
                assignment[index] = options[0]
                continue
            last = pending[key][-1] if pending[key] else self._sentence_options.get(key)
            if index in repeated and last is not None and last in options:
                assignment[index] = last
                continue
            history = self._used_options[key]
            history += pending[key]
            option = None if rankings else self._get_seeded_option(key, option_count, len(history))
            if option is None or history[-1:] == [option]:
                option = min(options, key=lambda each: _find_last_index(history, each))
            del history[len(history) - len(pending[key]) :]
            assignment[index] = option
            pending[key].append(option)
        return _build_candidate(packed, tuple(assignment))

    def _get_seeded_option(self, key: Hashable, option_count: int, use_count: int) -> int:
        """Each choice has its own sequence, which does not depend on the other choices."""
        if key not in self._choosers:
            self._choosers[key] = OptionChooser(Random(f"{self._seed} {key}"))
        options = self._seeded_options[key]
        while len(options) <= use_count:
            options.append(self._choosers[key].choose_option_index(key, option_count))
        return options[use_count]

    def _find_fallback(self, packed: PackedPlan) -> _Candidate | None:
        """Return a grammatical candidate, with the least recently used options that allow one."""
        orders = [
            sorted(range(count), key=lambda each: _find_last_index(self._used_options[key], each))
            for count, _, key in packed.choices
        ]
        assignments = islice(product(*orders), MAX_FALLBACK_COUNT)
        candidates = (_build_candidate(packed, assignment) for assignment in assignments)
        return next(filter(self._is_grammatical, candidates), None)

    def _is_grammatical(self, candidate: _Candidate) -> bool:
        try:
            for plan in candidate.plans:
                self._context.realizer.realize(plan)
        except RealizerError as error:
            # A later stage may complete the plan, or reports any other error.
            return not isinstance(error, Ungrammatical)
        return True

    def _repeat_options(
        self, packed: PackedPlan, rankings: Sequence[Sequence[int]] | None, varied: _Candidate
    ) -> tuple[_Candidate, frozenset[int]]:
        """Return `varied`, or a candidate that repeats options which aggregation then elides."""
        repeated: frozenset[int] = frozenset()
        keys = set(self._sentence_options)
        for index, choice in enumerate(packed.choices):
            if choice.key is not None and choice.key in keys:
                repeated |= {index}
            keys.add(choice.key)
        if not repeated:
            return varied, repeated
        best = self._choose_options(packed, rankings, repeated)
        cost = self._measure_cost(best)
        if cost >= self._measure_cost(varied) or not self._is_grammatical(best):
            return varied, frozenset()
        for index in sorted(repeated) if len(repeated) > 1 else ():
            candidate = self._choose_options(packed, rankings, repeated - {index})
            if self._measure_cost(candidate) <= cost and self._is_grammatical(candidate):
                best, repeated = candidate, repeated - {index}
        return best, repeated

    def _measure_cost(self, candidate: _Candidate) -> tuple[int, int]:
        """Return the sentences that `candidate` adds, and minus the values that are elided."""
        assert self._aggregate_plans
        plans = [*self._sentence, *candidate.plans]
        sentences = self._aggregate_plans(plans)
        added_count = len(sentences) - len(candidate.plans)
        return added_count, _count_values(sentences) - _count_values(plans)

    def _extend_sentence(self, plans: list[Plan]) -> None:
        for plan in plans if self._aggregate_plans else ():
            assert self._aggregate_plans
            self._sentence.append(plan)
            if len(self._sentence) > 1 and len(self._aggregate_plans(self._sentence)) > 1:
                self._sentence, self._sentence_options = [plan], {}


class OptionValidator:
    """A sentence realizer that raises the first error in any option of a plan."""

    def realize(self, plan: Plan, context: Context) -> str:
        """Realize each option of `plan`. It is ungrammatical only if all of them are."""
        packed, errors = PackedPlan(plan), []
        texts: list[str] = []
        for assignment in packed.iterate_covering_assignments():
            try:
                texts += map(context.realizer.realize, _build_candidate(packed, assignment).plans)
            except RealizerError as error:
                error.path = packed.get_packed_path(assignment, error.path)
                if not isinstance(error, Ungrammatical):
                    raise
                errors.append(error)
        if errors and not texts:
            raise errors[0]
        return texts[0] if texts else ""


def _build_candidate(packed: PackedPlan, assignment: Assignment) -> _Candidate:
    """An option for a whole plan can be null, or a list of plans."""
    return _Candidate(assignment, ensure_list(packed.unpack_plan(assignment)))


def _has_open_clause(plan: Plan) -> bool:
    return isinstance(plan, Mapping) and any(
        isinstance(plan.get(name), Mapping | list) for name in _CLAUSE_FEATURES
    )


def _find_last_index(history: list[int], option: int) -> int:
    """Return -1 if `option` is not in the last two cycles of the largest possible choice."""
    indexes = islice(reversed(range(len(history))), 2 * MAX_OPTION_COUNT)
    return next((index for index in indexes if history[index] == option), -1)


def _count_values(plans: list[Plan]) -> int:
    return sum(not isinstance(value, dict | list | tuple) for _, value in iterate_parts(plans))
