"""Integer programs, solved by HiGHS."""

from collections.abc import Collection, Iterable, Mapping
from math import inf

from realizer.common.extras import import_optional_dependency
from realizer.errors import LimitError, RealizerError

DEFAULT_TIMEOUT = 30.0


class IntegerProgram:
    """A mixed integer program that maximizes a linear objective. A variable is its index."""

    def __init__(self) -> None:
        self.coefficients: list[float] = []
        self._upper_bounds: list[float] = []
        self._integrality: list[bool] = []
        self._constraints: list[tuple[Mapping[int, float], float, float]] = []

    def add_variable(
        self, coefficient: float = 0.0, *, upper_bound: float = 1, is_integer: bool = True
    ) -> int:
        """Add a variable from 0 to `upper_bound` with objective `coefficient`; return its index."""
        self.coefficients.append(coefficient)
        self._upper_bounds.append(upper_bound)
        self._integrality.append(is_integer)
        return len(self.coefficients) - 1

    def add_constraint(
        self, terms: Mapping[int, float], lower_bound: float = -inf, upper_bound: float = inf
    ) -> None:
        """Bound the sum of `terms`, which maps variables to their coefficients."""
        self._constraints.append((terms, lower_bound, upper_bound))

    def require_at_most_one(self, variables: Collection[int]) -> None:
        """Allow at most one of `variables` to be 1."""
        if len(variables) > 1:
            self.add_constraint(dict.fromkeys(variables, 1), upper_bound=1)

    def add_implication(self, variable: int, alternatives: Iterable[int]) -> None:
        """Require one of `alternatives` to be 1 if `variable` is 1."""
        terms = dict.fromkeys(alternatives, 1.0)
        if variable not in terms:
            self.add_constraint({**terms, variable: -1.0}, lower_bound=0)

    def solve(self, timeout: float) -> set[int] | None:
        """Return the variables that are 1 in the optimal solution, or None if it is infeasible.

        Raises `LimitError` after `timeout` seconds.
        """
        highspy = import_optional_dependency("highspy")
        solver = highspy.Highs()
        solver.silent()
        solver.setOptionValue("time_limit", float(timeout))
        solver.setOptionValue("mip_rel_gap", 0.0)
        # This heuristic takes longer than solving the program of a sentence.
        solver.setOptionValue("mip_heuristic_run_feasibility_jump", False)
        count = len(self.coefficients)
        solver.addVars(count, [0.0] * count, self._upper_bounds)
        solver.changeColsCost(
            count, range(count), [-coefficient for coefficient in self.coefficients]
        )
        solver.changeColsIntegrality(count, range(count), self._integrality)
        for terms, lower_bound, upper_bound in self._constraints:
            solver.addRow(lower_bound, upper_bound, len(terms), list(terms), list(terms.values()))
        solver.run()
        status = solver.getModelStatus()
        if status == highspy.HighsModelStatus.kInfeasible:
            return None
        if status == highspy.HighsModelStatus.kTimeLimit:
            raise LimitError(
                f"the solver found no best answer in {timeout:g} seconds. "
                "Raise the timeout, or give it less text."
            )
        if status != highspy.HighsModelStatus.kOptimal:
            raise RealizerError(f"the solver stopped: {solver.modelStatusToString(status)}.")
        return {index for index, value in enumerate(solver.getSolution().col_value) if value > 0.5}
