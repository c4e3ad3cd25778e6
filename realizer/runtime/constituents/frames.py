"""Splitting a plan into a frame and the phrases that fill its holes."""

from collections.abc import Hashable
from typing import final

from realizer.common.plans import Plan, PlanMapping
from realizer.errors import LimitError
from realizer.grammar.compiled import CompiledGrammar
from realizer.plans.shape import (
    END,
    FALSE,
    HOLE,
    LIST,
    MAPPING,
    STRING,
    TRUE,
    Shape,
    split_mapping,
    split_value,
)
from realizer.runtime.shape_cache import MAX_SHAPE_LENGTH

MAX_HOLE_WORD_COUNT = 4
MAX_HOLE_LENGTH = 100  # with `MAX_SHAPE_LENGTH`, this keeps an assembled plan under the depth limit
_STRING_SHAPE = (STRING,)
_NO_FEATURES: frozenset[str] = frozenset()
_TOO_LARGE = f"a plan of more than {MAX_SHAPE_LENGTH} parts is not cached."


# The texts of a frame, and then those of each hole.
type UnitTexts = list[list[str]]


@final
class SplitShape:
    """The shape of a frame, and that of the phrase in each `HOLE` of it.

    `hole_offsets` has, for each hole, the number of the frame's texts that precede it.
    """

    __slots__ = ("filler_shapes", "frame_shape", "hole_offsets")

    def __init__(self) -> None:
        self.frame_shape: Shape = ()
        self.filler_shapes: list[Shape] = []
        self.hole_offsets: list[int] = []


@final
class TextPartition:
    """Divides the texts of any plan with one shape as they are divided in `unit_texts`."""

    __slots__ = ("_frame_indexes", "_hole_slices", "split")

    def __init__(self, split: SplitShape, unit_texts: UnitTexts) -> None:
        self.split = split
        self._hole_slices = []
        count = 0  # of the texts in earlier holes
        for offset, texts in zip(split.hole_offsets, unit_texts[1:], strict=True):
            self._hole_slices.append(slice(offset + count, offset + count + len(texts)))
            count += len(texts)
        self._frame_indexes = list(range(count + len(unit_texts[0])))
        for hole_slice in reversed(self._hole_slices):
            del self._frame_indexes[hole_slice]

    def divide_texts(self, texts: list[str]) -> UnitTexts:
        unit_texts = [[texts[index] for index in self._frame_indexes]]
        for hole_slice in self._hole_slices:
            unit_texts.append(texts[hole_slice])
        return unit_texts


class FrameSplitter:
    """Chooses the holes of plans for `grammar`. The choice affects only speed."""

    def __init__(self, grammar: CompiledGrammar, closed_features: frozenset[str]) -> None:
        features = [feature for feature in grammar.get_features() if feature.public]
        self._closed_features = closed_features
        self._phrase_features = frozenset(f.name for f in features if f.kind == "phrase")
        self._list_features = frozenset(f.name for f in features if f.kind == "members")
        self._identity_features = frozenset(f.name for f in features if f.kind == "identity")

    def split_plan(self, plan: PlanMapping) -> tuple[SplitShape, UnitTexts]:
        """Return `plan` as a frame and fillers. Raises `LimitError` if it is too large to cache."""
        split = SplitShape()
        parts: list[Hashable] = []
        unit_texts: UnitTexts = [[]]
        self._append_frame(plan, _NO_FEATURES, parts, split, unit_texts)
        split.frame_shape = tuple(parts)
        return split, unit_texts

    def _append_frame(
        self,
        plan: PlanMapping,
        shared: frozenset[str],
        parts: list[Hashable],
        split: SplitShape,
        unit_texts: UnitTexts,
    ) -> None:
        """The reader copies `shared` features to each member of a list, so they are not holes."""
        closed_features, phrase_features = self._closed_features, self._phrase_features
        if not self._list_features.isdisjoint(plan):
            shared = shared.union(plan.keys() - self._list_features)
        parts.append(MAPPING)
        for name, value in plan.items():
            parts.append(name)
            if name in phrase_features and name not in shared:
                self._append_phrase(value, _NO_FEATURES, parts, split, unit_texts)
            elif type(value) is str:
                (parts if name in closed_features else unit_texts[0]).append(value)
            elif type(value) is bool:
                parts.append(TRUE if value else FALSE)
            elif name in self._list_features:
                self._append_phrase(value, shared, parts, split, unit_texts)
            else:
                is_closed = name in closed_features
                split_value(value, is_closed, closed_features, parts, unit_texts[0], 1)
        parts.append(END)

    def _append_phrase(
        self,
        value: Plan,
        shared: frozenset[str],
        parts: list[Hashable],
        split: SplitShape,
        unit_texts: UnitTexts,
    ) -> None:
        if len(parts) > MAX_SHAPE_LENGTH:
            raise LimitError(_TOO_LARGE)
        if isinstance(value, dict):
            if shared:
                self._append_frame(value, shared, parts, split, unit_texts)
                return
            filler: list[Hashable] = [MAPPING]
            texts: list[str] = []
            split_mapping(value, self._closed_features, filler, texts, 1)
            if (
                len(texts) > MAX_HOLE_WORD_COUNT
                or len(filler) > MAX_HOLE_LENGTH
                or not self._identity_features.isdisjoint(filler)
            ):
                if len(filler) > MAX_SHAPE_LENGTH:
                    raise LimitError(_TOO_LARGE)
                self._append_frame(value, shared, parts, split, unit_texts)
                return
            shape = tuple(filler)
        elif type(value) is str and not shared:
            shape, texts = _STRING_SHAPE, [value]
        elif type(value) is list:
            parts.append(LIST)
            for member in value:
                self._append_phrase(member, shared, parts, split, unit_texts)
            parts.append(END)
            return
        else:
            split_value(value, False, self._closed_features, parts, unit_texts[0], 1)
            return
        parts.append(HOLE)
        split.filler_shapes.append(shape)
        split.hole_offsets.append(len(unit_texts[0]))
        unit_texts.append(texts)
