"""Grammar testing: suites, coverage, random plans and properties.

The imports are lazy, because pytest loads this package in every run.
"""

lazy from realizer.testing.coverage import Coverage
lazy from realizer.testing.fuzzing import fuzz
lazy from realizer.testing.properties import PROPERTIES, check_properties
lazy from realizer.testing.random_generation import random_plans
lazy from realizer.testing.runs import run_suites
lazy from realizer.testing.shrinking import shrink_plan
lazy from realizer.testing.strategies import plans
lazy from realizer.testing.suites import Case, load_cases, read_suite
lazy from realizer.testing.trial import Trial
lazy from realizer.testing.uncovered import find_uncovered_vocabulary

__all__ = [
    "PROPERTIES",
    "Case",
    "Coverage",
    "Trial",
    "check_properties",
    "find_uncovered_vocabulary",
    "fuzz",
    "load_cases",
    "plans",
    "random_plans",
    "read_suite",
    "run_suites",
    "shrink_plan",
]
