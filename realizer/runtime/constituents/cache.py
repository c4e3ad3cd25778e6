"""Storing and looking up frames and the phrases that fill them."""

from collections.abc import Hashable
from threading import Lock
from typing import final

from realizer.common.plans import PlanMapping
from realizer.plans.shape import Shape
from realizer.runtime.constituents.frames import FrameSplitter, SplitShape, TextPartition, UnitTexts
from realizer.runtime.constituents.recording import MAX_HOLE_COUNT, Recording, RecordingEngine
from realizer.runtime.constituents.segments import (
    Layout,
    Segment,
    SegmentSpeller,
    build_sentence_tokens,
)
from realizer.runtime.constituents.transcripts import FRAME
from realizer.runtime.decision_trees import TreeEvaluator, Trees
from realizer.runtime.engine import Engine
from realizer.surface.spelling import Token

CAPACITY = 150_000  # in parts of shapes, events, queries and tokens
_NO_TREES: Trees = {}


# The transcripts that a frame has had at one hole: (its number, the candidates for the next hole,
# and after the last hole the tree from the frame's words to a `Layout`). Tuples unpack fastest.
type Candidates = list[tuple[int, Candidates, Trees]]


@final
class _Frame:
    __slots__ = ("candidates", "failure_count", "skip_count")

    def __init__(self) -> None:
        self.candidates: Candidates = []
        self.failure_count = 0
        self.skip_count = 0  # the misses to solve without recording, after a failure to separate


class _Entries:
    """The contents of the cache. They refer to each other, so they are discarded together."""

    def __init__(self, engine: Engine, evaluator: TreeEvaluator) -> None:
        self.size = 0
        self.speller = SegmentSpeller(engine.speller, evaluator)
        self.seen_frame_hashes: set[int] = set()
        self.partitions: dict[Shape, TextPartition] = {}
        self.frames: dict[Shape, _Frame] = {}
        self.transcript_numbers: dict[Hashable, int] = {}
        # By shape and transcript number, the decision trees that lead to a `Segment`.
        self.phrases: dict[Shape, Trees] = {}


class ConstituentCache:
    """Assembles texts from what `engine` has solved. It is emptied when it exceeds `capacity`."""

    def __init__(self, engine: Engine, evaluator: TreeEvaluator, capacity: int = CAPACITY) -> None:
        self.capacity = capacity
        self._engine = engine
        self._evaluator = evaluator
        self.splitter = FrameSplitter(engine.grammar, engine.vocabulary.closed_features)
        self._entries = _Entries(engine, evaluator)
        self._recording_engine: RecordingEngine | None = None
        self._recording_lock = Lock()

    def split_recurring_plan(
        self, plan: PlanMapping, shape: Shape, texts: list[str]
    ) -> tuple[SplitShape, UnitTexts]:
        """Split `plan` as `splitter` does, but traverse only the first plan that has `shape`."""
        entries = self._entries
        if (partition := entries.partitions.get(shape)) is None:
            partition = entries.partitions[shape] = TextPartition(*self.splitter.split_plan(plan))
            entries.size += len(shape) // 2
        return partition.split, partition.divide_texts(texts)

    def realize_split(
        self, split: SplitShape, unit_texts: UnitTexts, may_record: bool, may_join: bool
    ) -> str | list[Token] | None:
        """Return the tokens of a plan, from the cache or, if `may_record`, from a recorded search.

        If `may_join`, the result can be the text itself. It is empty or None if the caller must
        solve the plan. A `RealizerError` that is raised has no path.
        """
        entries, shape = self._get_entries(), split.frame_shape
        frame = entries.frames.get(shape)
        if frame is not None:
            segments: list[Segment] = []
            if layout := self._find_layout(
                frame.candidates, 1, split.filler_shapes, unit_texts, entries, segments
            ):
                text = may_join and entries.speller.join_segments(layout, segments, unit_texts)
                return text or build_sentence_tokens(layout, segments, unit_texts)
        if not may_record or not 0 < len(split.filler_shapes) <= MAX_HOLE_COUNT:
            return None
        if frame is None and hash(shape) not in entries.seen_frame_hashes:
            # Many frames never recur, so the first occurrence stores only a hash.
            entries.seen_frame_hashes.add(hash(shape))
            entries.size += 1
        elif frame is not None and frame.skip_count > 0:
            frame.skip_count -= 1
        elif self._recording_lock.acquire(blocking=False):
            try:
                return self._record_plan(
                    split, unit_texts, entries.frames.setdefault(shape, _Frame()), entries
                )
            finally:
                self._recording_lock.release()
        return None

    def get_size(self) -> int:
        """Return the size of the entries, in the unit of `capacity`."""
        return self._entries.size + self._entries.speller.size

    def clear_entries(self) -> None:
        self._entries = _Entries(self._engine, self._evaluator)

    def _get_entries(self) -> _Entries:
        if self._entries.size + self._entries.speller.size > self.capacity:
            self.clear_entries()
        return self._entries

    def _find_layout(
        self,
        candidates: Candidates,
        hole: int,
        shapes: list[Shape],
        unit_texts: UnitTexts,
        entries: _Entries,
        segments: list[Segment],
    ) -> Layout | None:
        """Match `hole` and each later one, and append their segments, the last hole's first."""
        evaluator = self._evaluator
        trees = entries.phrases.get(shapes[hole - 1], _NO_TREES)
        layout: Layout | None
        for number, later_candidates, frame_trees in candidates:
            if number in trees and (
                segment := evaluator.find_leaf(trees[number], unit_texts[hole])
            ):
                if later_candidates:
                    layout = self._find_layout(
                        later_candidates, hole + 1, shapes, unit_texts, entries, segments
                    )
                else:
                    layout = evaluator.find_leaf(frame_trees.get(FRAME), unit_texts[FRAME])
                if layout:
                    segments.append(segment)
                    return layout
        return None

    def _record_plan(
        self, split: SplitShape, unit_texts: UnitTexts, frame: _Frame, entries: _Entries
    ) -> list[Token]:
        self._recording_engine = self._recording_engine or RecordingEngine(self._engine)
        # Until it succeeds, the attempt counts as a failure, as it does if the plan has no text.
        frame.failure_count += 1
        entries.size += len(split.frame_shape) // 4
        frame.skip_count = 2 ** min(frame.failure_count, 12) - 2
        recording = self._recording_engine.record_solution(split, unit_texts)
        if recording.units:
            frame.failure_count = frame.skip_count = 0
            self._store_recording(split, unit_texts, frame, entries, recording)
        return recording.tokens

    def _store_recording(
        self,
        split: SplitShape,
        unit_texts: UnitTexts,
        frame: _Frame,
        entries: _Entries,
        recording: Recording,
    ) -> None:
        frame_unit, *holes = recording.units
        get_segment, insert_leaf = entries.speller.get_segment, self._evaluator.insert_leaf
        hole_tokens = {run.unit: run.tokens for run in recording.runs}
        numbers = []
        for hole, (shape, unit) in enumerate(zip(split.filler_shapes, holes, strict=True), 1):
            if unit.transcript not in entries.transcript_numbers:
                entries.transcript_numbers[unit.transcript] = len(entries.transcript_numbers)
                entries.size += len(unit.transcript)
            numbers.append(entries.transcript_numbers[unit.transcript])
            segment = get_segment(hole_tokens.get(hole, ()), unit.offset)
            trees = entries.phrases.setdefault(shape, {})
            entries.size += 2 * insert_leaf(trees, numbers[-1], unit.log, unit_texts[hole], segment)
            entries.size += len(shape) // 8
        first_run, *runs = recording.runs
        layout: Layout = [
            (run.unit, get_segment(run.tokens, 0) if run.unit == FRAME else None)
            for run in reversed(runs)
            if run.tokens
        ]
        layout.append((FRAME, get_segment([self._engine.speller.edge, *first_run.tokens], 0)))
        candidates = frame.candidates
        for number in numbers:
            if not (matches := [entry for entry in candidates if entry[0] == number]):
                candidates.append((number, [], {}))
            _, candidates, trees = (matches or candidates)[-1]
        node_count = insert_leaf(trees, FRAME, frame_unit.log, unit_texts[FRAME], layout)
        entries.size += 2 * (node_count + len(numbers)) + len(layout)
