"""Converting a failed search to an error with a plan path."""

from collections.abc import Sequence

from realizer.errors import PlanPath, Ungrammatical
from realizer.grammar.compiled import RuleLocation
from realizer.plans.origins import find_nearest_origin, get_plan_path
from realizer.unification.opaque import Slot
from realizer.unification.program import RuleRejection
from realizer.unification.solver import MissingValueFailure, Solver
from realizer.unification.structures import ORIGIN, Value, dereference
from realizer.unification.unifier import Clash, Failure

STEP_LIMIT_CAUSE = "the search exceeded its step budget. Does a rule create constituents forever?"
RECURSION_CAUSE = "the plan or its structure is nested too deeply."


def build_failure_error(solver: Solver, locations: Sequence[RuleLocation]) -> Ungrammatical:
    """Return the error for `solver.failure`, whose location id is an index into `locations`."""
    failure = solver.failure
    assert failure is not None
    path = get_plan_path(find_nearest_origin(solver.failure_context))
    if isinstance(failure, RuleRejection):
        value_path = _find_value_path(failure.value, failure.node, failure.steps)
        return Ungrammatical(failure.message, value_path or path)
    if isinstance(failure, Clash):
        path = _find_value_path(failure.actual, failure.node, (failure.feature,)) or path
    location = locations[failure.location_id]
    cause = describe_failure(failure, location)
    return Ungrammatical(f"{cause} (rule '{location.rule}', {location.position})", path)


def describe_failure(failure: Failure, location: RuleLocation) -> str:
    """Return the cause of `failure`, which the constraint at `location` raised."""
    if isinstance(failure, RuleRejection):
        return failure.message
    if isinstance(failure, Clash):
        actual, expected = describe_value(failure.actual), describe_value(failure.expected)
        feature = failure.feature or location.label
        return f"'{feature}' is {actual}, but the grammar needs {expected}."
    if location.kind == "choice":
        return f"no alternative of '{location.label}' fits. {location.question}".rstrip()
    suffix = " by the end" if isinstance(failure, MissingValueFailure) else ""
    return f"the grammar needs '{location.label}'{suffix}."


def describe_value(value: Value) -> str:
    """Return a short description of `value` for an error message."""
    if isinstance(value, dict):
        return "a phrase"
    return f"a list of {len(value)}" if isinstance(value, tuple) else str(value)


def _find_value_path(value: Value, node: Value, steps: tuple[str, ...]) -> PlanPath:
    """Return the plan path of `value`, or else that of the phrase `node` that should hold it."""
    if type(value) is Slot and value.origin:
        return get_plan_path(value.origin)
    if type(value) is dict and ORIGIN in value:
        return get_plan_path(value[ORIGIN])
    if type(node) is not dict or ORIGIN not in (node := dereference(node)):
        return ()
    source = node[ORIGIN].source
    is_in_plan = steps and type(source) is dict and steps[0] in source
    return (*get_plan_path(node[ORIGIN]), *(steps[:1] if is_in_plan else ()))
