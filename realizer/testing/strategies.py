"""Hypothesis strategies for the plans of any grammar."""

from collections.abc import Iterator, Mapping
from itertools import chain, repeat
from random import Random

from hypothesis import assume, note
from hypothesis import strategies as st

from realizer.api import Grammar
from realizer.common.documents import dump_yaml
from realizer.common.plans import MISSING, Plan, iterate_parts
from realizer.grammar.sources import DEFAULT_GRAMMAR
from realizer.testing.inspection import inspect_grammar
from realizer.testing.random_generation import Pins, get_plan_generator
from realizer.testing.trial import Trial

# A plan is drawn as a seed and one edit byte for each part. Hypothesis shrinks bytes toward zero,
# and the lowest values reduce the plan. The bytes are drawn first, so that they shrink first.
_DROP, _HOIST, _KEEP = range(3)
_EDITS = st.binary(min_size=48, max_size=48)
_SEEDS = st.integers(0, 2**23)  # from a wider range, Hypothesis draws mostly small integers


def plans(
    grammar: Grammar = DEFAULT_GRAMMAR,
    pins: Pins | None = None,
    *,
    category: str | None = None,
    realizable: bool = False,
    **pinned_features: Plan,
) -> st.SearchStrategy[Plan]:
    """Return a strategy for plans that satisfy the declarations of `grammar`.

    Args:
        grammar: The grammar to generate plans for.
        pins: Features that every plan has. Each is a value, a strategy, None for an absent
            feature, or a mapping of pins for the phrase in a role.
        category: The category of every plan. By default it follows from the pins.
        realizable: If true, plans that a rule rejects are filtered out.
        **pinned_features: More pins, as in `plans("en", tense="past")`.

    Raises:
        RealizerError: The grammar, a pin or `category` is invalid.
    """
    generator = get_plan_generator(inspect_grammar(grammar), True)
    pins = {**(pins or {}), **pinned_features}
    if not any(isinstance(pin, st.SearchStrategy) for _, pin in iterate_parts(pins)):
        generator.resolve_category(pins, category)

    @st.composite
    def draw_plan(draw: st.DrawFn) -> Plan:
        pin_values = draw(_build_pin_strategy(pins)) if pins else {}
        schema = generator.resolve_category(pin_values, category)
        edits = chain(draw(_EDITS), repeat(_KEEP))
        plan = generator.generate_plan(Random(draw(_SEEDS)), pin_values, schema)
        plan = generator.apply_pins(_apply_edits(plan, edits), pin_values)
        trial = Trial(generator.realizer, plan)
        assume(not trial.validation_error)
        assume(schema in (None, generator.root_role.select_category(plan)))
        assume(trial.text is not None or trial.has_crashed or not realizable)
        note(_PlanNote(plan))
        return plan

    return draw_plan()


def _build_pin_strategy(pins: Plan) -> st.SearchStrategy[Plan]:
    if isinstance(pins, Mapping):
        return st.fixed_dictionaries({name: _build_pin_strategy(pins[name]) for name in pins})
    return pins if isinstance(pins, st.SearchStrategy) else st.just(pins)


def _apply_edits(value: Plan, edits: Iterator[int], is_root: bool = True) -> Plan:
    """A dropped part consumes its edits too, so that each edit always applies to the same part."""
    if not isinstance(value, dict | list):
        return value
    kept, hoisted = {}, MISSING
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        edit, part = next(edits), _apply_edits(part, edits, False)
        if edit == _HOIST and hoisted is MISSING and (isinstance(part, dict) or not is_root):
            hoisted = part
        elif edit != _DROP:
            kept[key] = part
    if hoisted is not MISSING:
        return hoisted
    return kept if isinstance(value, dict) else list(kept.values())


class _PlanNote:
    """Serializes `plan` only if Hypothesis reports it."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan

    def __repr__(self) -> str:
        return f"plan: {dump_yaml(self.plan, one_line=True)}"
