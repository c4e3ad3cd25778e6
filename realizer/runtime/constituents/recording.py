"""Solving a split plan with the ordinary stages, each extended to report to a recorder."""

from itertools import accumulate, pairwise
from typing import NamedTuple, override

from realizer.errors import PlanPath
from realizer.plans.content import is_omitted
from realizer.plans.reader import PlanReader, SharedValues
from realizer.plans.shape import rebuild_plan
from realizer.plans.vocabulary import RoleSchema, Vocabulary
from realizer.runtime.constituents.frames import SplitShape, UnitTexts
from realizer.runtime.constituents.transcripts import FRAME, BoundaryRecorder
from realizer.runtime.engine import Engine
from realizer.surface.linearization import Linearization, Linearizer
from realizer.surface.spelling import Token
from realizer.unification.opaque import QueryLog, SlotQuery
from realizer.unification.program import Program
from realizer.unification.solver import Solver
from realizer.unification.structures import (
    ORIGIN,
    ConstituentContext,
    Node,
    Origin,
    Value,
    Variable,
)
from realizer.unification.unifier import NO_LOCATION

# With these, no combination of recorded units exceeds the solver's limits on steps and depth.
MAX_STEP_COUNT = 250
MAX_HOLE_COUNT = 32


class RecordedUnit(NamedTuple):
    """The queries on the slots of a unit, which start at `offset`, and a hole's transcript."""

    log: QueryLog
    offset: int
    transcript: tuple[object, ...]


class TokenRun(NamedTuple):
    unit: int
    tokens: list[Token]


class Recording(NamedTuple):
    """`units` has the frame first, and is empty if the holes are not separable."""

    tokens: list[Token]
    units: list[RecordedUnit]
    runs: list[TokenRun]


class RecordingEngine:
    """Records searches with the grammar of `engine`, one at a time."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._recorder = recorder = BoundaryRecorder()
        functions = (
            recorder.follow_path,
            recorder.follow_step,
            recorder.is_same_value,
            recorder.get_ancestor,
            recorder.get_root,
        )
        hierarchy, get_entry_query = engine.program.hierarchy, engine.lexicon.get_entry_query
        self._program = Program(engine.grammar.code, hierarchy, get_entry_query, functions)
        self._linearizer = _RecordingLinearizer(engine, self._program, recorder)

    def record_solution(self, split: SplitShape, unit_texts: UnitTexts) -> Recording:
        """Return the first solution for a split plan, with what each unit depends on."""
        recorder, vocabulary = self._recorder, self._engine.vocabulary
        texts = [*own_texts for own_texts in unit_texts]
        offsets = [0, *accumulate(map(len, unit_texts))]
        slot_units = [*[unit] * len(own_texts) for unit, own_texts in enumerate(unit_texts)]
        recorder.start_search(slot_units, len(split.filler_shapes))
        log, closed_features = _RecordingLog(recorder), vocabulary.closed_features
        fillers = [
            rebuild_plan(shape, texts, closed_features, log, offset)
            for shape, offset in zip(split.filler_shapes, offsets[1:], strict=False)
        ]
        source = rebuild_plan(split.frame_shape, texts, closed_features, log, 0, fillers)
        reader = _RecordingReader(vocabulary, len(split.frame_shape), fillers, recorder)
        solver = _RecordingSolver(self._program, recorder)
        self._linearizer.run_starts = []
        solutions = self._engine.search_plan(source, texts, reader, solver, self._linearizer)
        _, tokens = next(solutions)
        log.recorder = None  # the tokens are spelled later, possibly during another search
        runs = self._linearizer.split_runs(tokens)
        if solver.random:  # the seed depends on the whole plan, so these are not its tokens
            return Recording([], [], [])
        is_separable = (
            recorder.is_separable
            and solver.step_limit - solver.remaining_steps <= MAX_STEP_COUNT
            and reader.has_separable_holes()
            and all(
                isinstance(token.word, str) or slot_units[token.word.index] == run.unit
                for run in runs
                for token in run.tokens
            )
        )
        if not is_separable:
            return Recording(tokens, [], [])
        units = [RecordedUnit({}, 0, ())]
        for hole, origin in enumerate(reader.hole_origins, 1):
            events = (*recorder.transcripts[hole].events, is_omitted(origin.parent))
            units.append(RecordedUnit({}, offsets[hole], events))
        for (index, query), result in log.items():
            unit = units[slot_units[index]]
            unit.log[index - unit.offset, query] = result
        return Recording(tokens, units, runs)


class _RecordingLog(dict[tuple[int, SlotQuery], Value]):
    def __init__(self, recorder: BoundaryRecorder) -> None:
        self.recorder: BoundaryRecorder | None = recorder

    @override
    def __setitem__(self, key: tuple[int, SlotQuery], result: Value) -> None:
        super().__setitem__(key, result)
        if self.recorder:
            self.recorder.record_query(*key, result)


class _RecordingReader(PlanReader):
    def __init__(
        self,
        vocabulary: Vocabulary,
        part_count: int,
        fillers: list[Value],
        recorder: BoundaryRecorder,
    ) -> None:
        super().__init__(vocabulary, part_count)
        self._recorder = recorder
        self._hole_by_source_id = {id(source): hole for hole, source in enumerate(fillers, 1)}
        self.hole_origins: list[Origin] = []

    def has_separable_holes(self) -> bool:
        """Return whether each hole was read once, and no identity or route reaches into one."""
        recorder = self._recorder
        holes = [recorder.hole_by_root_id[id(origin.node)] for origin in self.hole_origins]
        routes = [p.origin.node[p.feature.name] for p in self.paths if p.feature.of == "route"]
        return (
            holes == list(recorder.transcripts)
            and all(recorder.slot_units[m.value.index] == FRAME for m in self.mentions)
            and not any(id(n) in recorder.hole_by_root_id for route in routes for n in route[:-1])
        )

    @override
    def _read_phrase(
        self,
        source: Value,
        role: RoleSchema,
        parent: Origin | None,
        keys: PlanPath,
        shared: SharedValues,
    ) -> Node:
        if (hole := self._hole_by_source_id.get(id(source))) is None:
            return super()._read_phrase(source, role, parent, keys, shared)
        recorder = self._recorder
        recorder.actor = hole
        node = super()._read_phrase(source, role, parent, keys, shared)
        recorder.actor = FRAME
        recorder.is_separable &= not shared
        recorder.add_hole(hole, node, role)
        self.hole_origins.append(node[ORIGIN])
        return node


class _RecordingSolver(Solver):
    def __init__(self, program: Program, recorder: BoundaryRecorder) -> None:
        self._recorder = recorder
        # Undoing the trail below this length would undo something that another unit has seen.
        self._min_trail_length = 0
        super().__init__(program)

    @property
    @override
    def context(self) -> ConstituentContext | None:
        return self._context

    @context.setter
    def context(self, context: ConstituentContext | None) -> None:
        self._context = context
        if context is not None:
            previous_actor = self._recorder.actor
            self._recorder.enter_node(context, "step")
            if self._recorder.actor != previous_actor:
                self._min_trail_length = len(self.trail)

    @override
    def undo_changes(self, trail_length: int) -> None:
        self._recorder.is_separable &= trail_length >= self._min_trail_length
        super().undo_changes(trail_length)

    @override
    def set_value(self, node: Node, key: str, value: Value, location_id: int = NO_LOCATION) -> None:
        super().set_value(node, key, value, location_id)
        recorder = self._recorder
        if type(node) is Variable:
            if recorder.record_change(node, "bind", value):
                self._min_trail_length = len(self.trail)
        elif node is self.postponed:
            recorder.is_separable &= key != "waits" or recorder.actor == FRAME
        elif recorder.get_owner(node) != recorder.actor:
            self._record_write(node, key, value)

    @override
    def unify_feature(
        self, node: Node, feature: str, value: Value, location_id: int = NO_LOCATION
    ) -> None:
        is_absent = self._record_read(node, feature) and feature not in node
        super().unify_feature(node, feature, value, location_id)
        if is_absent:
            self._record_write(node, feature, value)

    @override
    def share_feature(self, node: Node, feature: str) -> Value:
        is_absent = self._record_read(node, feature) and feature not in node
        value = super().share_feature(node, feature)
        if is_absent:
            self._record_write(node, feature, value)
        return value

    @override
    def ensure_path(self, value: Value, steps: tuple[str, ...], location_id: int) -> Node:
        recorder = self._recorder
        if type(node := recorder.follow_path(value, steps)) is dict:
            return node
        prefixes = (recorder.follow_path(value, steps[:length]) for length in range(len(steps)))
        if any(recorder.get_owner(prefix) != recorder.actor for prefix in prefixes):
            recorder.is_separable = False
        return super().ensure_path(value, steps, location_id)

    @override
    def append_member(self, node: Node, feature: str, value: Value, location_id: int) -> None:
        self._record_read(node, feature)
        super().append_member(node, feature, value, location_id)

    @override
    def omit_feature(self, node: Node, feature: str) -> None:
        self._record_read(node, feature)
        super().omit_feature(node, feature)

    @override
    def _merge_nodes(self, target: Node, source: Node, location_id: int) -> None:
        owners = self._recorder.owners
        has_annotations = any(key.startswith("#") for key in source) or source is self.current_node
        if target is not source and (
            id(source) in owners or id(target) in owners and has_annotations
        ):
            self._recorder.is_separable = False
        super()._merge_nodes(target, source, location_id)

    def _record_read(self, node: Node, feature: str) -> bool:
        """Record a read of `node[feature]`, and return true, if another unit owns `node`."""
        recorder = self._recorder
        if (owner := recorder.owners.get(id(node), recorder.actor)) == recorder.actor:
            return False
        recorder.record_access("get", node, feature, node.get(feature), owner)
        return True

    def _record_write(self, node: Node, key: str, value: Value) -> None:
        self._recorder.record_access("write", node, key, value, self._recorder.actor)
        self._min_trail_length = len(self.trail)


class _RecordingLinearizer(Linearizer):
    def __init__(self, engine: Engine, program: Program, recorder: BoundaryRecorder) -> None:
        super().__init__(engine.vocabulary.word_class_names, program.selectors, engine.speller)
        self._recorder = recorder
        self.run_starts: list[tuple[int, int]] = []  # (token index, unit)

    def split_runs(self, tokens: list[Token]) -> list[TokenRun]:
        """Return the consecutive `tokens` of each unit."""
        boundaries = pairwise([*self.run_starts, (len(tokens), FRAME)])
        return [TokenRun(unit, tokens[start:end]) for (start, unit), (end, _) in boundaries]

    @override
    def linearize_structure(self, root: Node) -> Linearization:
        # A second solution follows a failed content check, which no event records.
        self._recorder.is_separable &= not self.run_starts
        self._recorder.actor = FRAME
        self.run_starts = [(0, FRAME)]
        return super().linearize_structure(root)

    @override
    def _append_phrase(self, context: ConstituentContext, result: Linearization) -> None:
        recorder, start = self._recorder, len(result.tokens)
        parent_unit = recorder.actor
        recorder.enter_node(context, "linearize")
        unit = recorder.actor
        super()._append_phrase(context, result)
        if unit != parent_unit:
            has_tokens = len(result.tokens) > start
            recorder.transcripts[unit].events.append(has_tokens)
            if has_tokens:
                self.run_starts += [(start, unit), (len(result.tokens), parent_unit)]
        recorder.actor = parent_unit
