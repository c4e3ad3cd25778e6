"""The state of one rendering, which all of its templates and macros share."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from functools import cache, cached_property
from random import Random

from realizer.api import Realizer
from realizer.common.documents import Data
from realizer.common.variation import SEED_FIELD, OptionChooser, build_fingerprint
from realizer.templating.neighbours import NeighbourReader
lazy from realizer.templating.mentions import MentionTracker

_FINGERPRINT_DEPTH = 4
_get_default_realizer: Callable[[], Realizer] = cache(Realizer)


class RenderState:
    """The state of rendering `variables`. A `realizer` among them overrides the argument."""

    def __init__(self, realizer: Realizer | None, variables: Mapping[str, Data]) -> None:
        self._realizer, self._variables = realizer, variables
        self.readers_by_markup: dict[str | None, NeighbourReader] = {}
        self.has_mentions = False
        self.pending_output: list[str] = []  # the fragments that `mention_tracker` has not read

    @property
    def realizer(self) -> Realizer:
        if isinstance(override := self._variables.get("realizer"), Realizer):
            return override
        return self._realizer or _get_default_realizer()

    @cached_property
    def option_chooser(self) -> OptionChooser:
        """The seed depends on the data, so a record's text is independent of its position."""
        if (seed := self._variables.get(SEED_FIELD)) is None:
            seed = build_fingerprint(self._variables, _FINGERPRINT_DEPTH)
        return OptionChooser(Random(f"{self.realizer.seed} {seed}"))

    @cached_property
    def mention_tracker(self) -> MentionTracker:
        return MentionTracker(self._variables, self.realizer)


RENDER_STATE: ContextVar[RenderState | None] = ContextVar("render_state", default=None)


def get_render_state(environment: object = None) -> RenderState:
    """Return the current state, or a new one for `environment` if Python calls a macro directly."""
    return RENDER_STATE.get() or RenderState(getattr(environment, "realizer", None), {})
