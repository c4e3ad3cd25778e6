"""The functions that a grammar's `expansions` can call.

Each takes the features of one phrase as the plan gives them, and the expansion's arguments as
strings. It returns the features to add or replace, and None for those to remove. It leaves a value
of the wrong type unchanged, for the plan reader to report. The path of a `PlanError` that it raises
is relative to the phrase.
"""

from realizer.common.registry import Registry

EXPANSION_FUNCTIONS = Registry(
    "expansion function",
    "realizer.expansions",
    {
        "convert_integers": f"{__name__}.numbers:convert_integers",
        "round_number": f"{__name__}.numbers:round_number",
        "split_duration": f"{__name__}.times:split_duration",
        "subtract_dates": f"{__name__}.times:subtract_dates",
        "truncate_list": f"{__name__}.lists:truncate_list",
    },
)
