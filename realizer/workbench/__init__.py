"""Tools for grammar authors. The testing tools are in `realizer.testing`."""

lazy from realizer.workbench.checks import check
lazy from realizer.workbench.comparison import compare
lazy from realizer.workbench.explanations import Explanation, explain
lazy from realizer.workbench.lexicon_import import ImportedLexicon, import_lexicon
lazy from realizer.workbench.paradigms import forms
lazy from realizer.workbench.python_types import generate_plan_types
lazy from realizer.workbench.scaffold import new
lazy from realizer.workbench.schemas import grammar_schema, plan_schema, suite_schema

__all__ = [
    "Explanation",
    "ImportedLexicon",
    "check",
    "compare",
    "explain",
    "forms",
    "generate_plan_types",
    "grammar_schema",
    "import_lexicon",
    "new",
    "plan_schema",
    "suite_schema",
]
