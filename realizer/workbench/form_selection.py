"""Finding the combinations of forms that the stages of a word class can select."""

from collections.abc import Iterator
from functools import cache

from realizer.testing.inspection import Inspection
from realizer.unification import constraints as c
from realizer.unification.structures import NONE
from realizer.unification.traversal import iterate_atomic_tests
from realizer.workbench.satisfiability import SatisfiabilityChecker

# The result of a selector: form names, and then the values of paths that functions read.
type Selection = tuple[str, ...]
# The tests whose results a word determines, each with its result.
type _KnownResults = tuple[tuple[c.Test, bool], ...]


class FormSelections:
    """The selections of `word_class` in `inspection` that `checker` cannot rule out."""

    def __init__(
        self, inspection: Inspection, word_class: str, checker: SatisfiabilityChecker
    ) -> None:
        self._inspection, self._checker = inspection, checker
        self._stages = inspection.checked.selectors.get(word_class, [])
        self._search_selections = cache(lambda known: [*self._iterate_selections(known, 0, (), [])])
        features = inspection.compiled.get_features()
        names = {item.name for item in features if item.kind == "word" and item.of == word_class}
        leaves = [
            leaf
            for stage in self._stages
            for _, test in stage
            for leaf in iterate_atomic_tests(test)
            if not isinstance(leaf, c.Same) and leaf.path.root == c.SELF and not leaf.path.ups
        ]
        # For each feature that can hold the word, the tests on the word in that feature.
        self._word_tests = [
            [leaf for leaf in dict.fromkeys(leaves) if leaf.path.steps == (name,)]
            for name in sorted(names)
        ]

    def list_selections(self, word: str | None = None) -> list[Selection]:
        """Return the selections for `word`, or for any word if it is None, in stage order."""
        selections = self._search_selections(())
        if word is None or not self._word_tests or not all(self._word_tests):
            return selections
        reachable = {
            selection
            for tests in self._word_tests
            for selection in self._search_selections(
                tuple((test, self._evaluate_test(test, word)) for test in tests)
            )
        }
        return [selection for selection in selections if selection in reachable]

    def _evaluate_test(self, test: c.Is | c.Given, word: str) -> bool:
        query = test.path.query
        value = self._inspection.lexicon.get_entry_query(*query)(word) if query else word
        if isinstance(test, c.Given):
            return value is not NONE
        get_subtypes = self._inspection.checked.declarations.hierarchy.get_subtypes
        return any(value in get_subtypes(atom) for atom in test.atoms)

    def _iterate_selections(
        self, known: _KnownResults, stage_index: int, prefix: Selection, facts: list[c.Test]
    ) -> Iterator[Selection]:
        if stage_index == len(self._stages):
            yield prefix
            return
        stage = self._stages[stage_index]
        tests = [_substitute_results(test, dict(known)) for _, test in stage]
        negations: list[c.Test] = [c.Not(test) for test in tests]
        options = [(prefix, negations)] + [
            ((*prefix, name), [*negations[:index], tests[index]])
            for index, (name, _) in enumerate(stage)
        ]
        for selection, added in options:
            if self._checker.is_satisfiable(combined := facts + added):
                yield from self._iterate_selections(known, stage_index + 1, selection, combined)


def _substitute_results(test: c.Test, results: dict[c.Test, bool]) -> c.Test:
    """Return `test` with a constant for each of its atomic tests that is in `results`."""
    if isinstance(test, c.Not):
        return c.Not(_substitute_results(test.test, results))
    if isinstance(test, c.AllOf | c.AnyOf):
        return type(test)(tuple(_substitute_results(operand, results) for operand in test.tests))
    if test not in results:
        return test
    return c.AllOf(()) if results[test] else c.AnyOf(())
