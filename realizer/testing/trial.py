"""The result of realizing one plan, which is the argument of a property."""

from collections.abc import Callable, Iterator
from functools import cached_property

from realizer.api import Grammar, Realizer
from realizer.common.plans import Plan
from realizer.errors import RealizerError
from realizer.runtime.engine import Solution
from realizer.surface.spelling import Token
from realizer.testing.inspection import inspect_grammar
from realizer.unification.solver import Solver
from realizer.unification.structures import ORIGIN, Node, Value, dereference, get_feature_names

# Returns None if the property holds. Otherwise it returns a message or raises `AssertionError`.
type Property = Callable[[Trial], str | None]


class Trial:
    """Realizes `plan` with `grammar`, without caches. Either `text` or `error` is then None."""

    def __init__(self, grammar: Grammar, plan: Plan) -> None:
        self.inspection = inspect_grammar(grammar)
        self.realizer, self.plan = self.inspection.realizer, plan
        self.solution: Solution | None = None
        self.error: Exception | None = None
        engine = self.inspection.engine
        self._solver = Solver(engine.program)
        try:
            self.solution = engine.solve_plan(plan, self.realizer.seed, self._solver)
        except Exception as error:
            self.error = error
        self.text = self.solution.text if self.solution else None

    @property
    def outcome(self) -> str:
        """The text, or "error: " and the error message."""
        return f"error: {self.error}" if self.text is None else self.text

    @property
    def has_crashed(self) -> bool:
        """Whether `error` is an exception other than a `RealizerError`."""
        return self.error is not None and not isinstance(self.error, RealizerError)

    @property
    def validation_error(self) -> RealizerError | None:
        """`error`, if the plan violates the declarations and so no rule ran."""
        error = self.error
        return error if isinstance(error, RealizerError) and self._solver.agenda is None else None

    @property
    def tokens(self) -> list[Token]:
        """The tokens of the text, after spelling."""
        return [token for token, _ in self.solution.spelled] if self.solution else []

    @cached_property
    def phrases(self) -> list[Node]:
        """The nodes of the solution that correspond to phrases of the plan."""
        nodes = _iterate_nodes(self.solution.root) if self.solution else ()
        return [node for node in nodes if ORIGIN in node]

    def again(self, plan: Plan) -> Trial:
        """Return a trial of `plan` with the same grammar."""
        return Trial(self.realizer, plan)

    def find_violation(self, check_property: Property) -> str | None:
        """Return the message of `check_property` for this trial, or None if the property holds."""
        try:
            return check_property(self) or None
        except AssertionError as error:
            return str(error) or "an assertion failed."


def _iterate_nodes(root: Node) -> Iterator[Node]:
    stack: list[Value] = [root]
    visited = set()
    while stack:
        value = dereference(stack.pop())
        if type(value) is tuple:
            stack += value
        elif type(value) is dict and id(value) not in visited:
            visited.add(id(value))
            yield value
            stack += [value[n] for n in get_feature_names(value) if type(value[n]) is not str]


def compute_outcome(realizer: Realizer, plan: Plan) -> str:
    """Return the result of `realizer.realize(plan)` in the format of `Trial.outcome`."""
    try:
        return realizer.realize(plan)
    except Exception as error:
        return f"error: {error}"
