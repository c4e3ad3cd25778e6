"""The property registry, and the bundled properties of the engine and of the text's form.

Each property takes a `Trial`, and returns a violation message or None.
"""

import re
from collections.abc import Iterable, Mapping
from copy import deepcopy
from random import Random

from realizer.api import Grammar
from realizer.common.documents import dump_yaml
from realizer.common.plans import Plan, get_by_path, replace_by_path
from realizer.common.registry import Registry
from realizer.errors import LimitError
from realizer.plans.origins import get_plan_path
from realizer.surface.spelling import Token, render_token
from realizer.testing.content_properties import iterate_word_origins
from realizer.testing.property_config import load_property_config
from realizer.testing.trial import Property, Trial, compute_outcome
from realizer.testing.word_sampling import get_word_sampler
from realizer.unification.opaque import Slot

PROPERTIES = Registry(
    "property",
    "realizer.properties",
    {
        "no_crash": f"{__name__}:check_no_crash",
        "deterministic": f"{__name__}:check_determinism",
        "plan_unchanged": f"{__name__}:check_plan_unchanged",
        "content_words": "realizer.testing.content_properties:check_content_words",
        "spacing": f"{__name__}:check_spacing",
        "fast_path": f"{__name__}:check_fast_path",
        "features_show": "realizer.testing.content_properties:check_feature_visibility",
        "tags_nest": f"{__name__}:check_tag_nesting",
        "never": f"{__name__}:check_forbidden_patterns",
    },
)
"""The property functions by name. `list_names()` lists the bundled and installed ones."""
_SPACING_ERRORS = {
    "leading or trailing whitespace": re.compile(r"\A\s|\s\Z"),
    "consecutive spaces": re.compile(r"  "),
    "a space before punctuation": re.compile(r" (?:,|\.(?![\d.]))"),
    "leading punctuation": re.compile(r"\A[,;:]"),
    "consecutive punctuation": re.compile(r"[,;:][,;:.?!]|[?!]\.|(?<!\.)\.\.(?!\.)"),
}

type Properties = Iterable[str | Property]


def resolve_properties(properties: Properties | None = None) -> Mapping[str, Property]:
    """Return `properties`, or all registered ones, by name. An unknown name is an error."""
    selected: Properties = PROPERTIES.list_names() if properties is None else properties
    return dict((p, PROPERTIES[p]) if isinstance(p, str) else (p.__name__, p) for p in selected)


def check_properties(grammar: Grammar, plan: Plan, properties: Properties | None = None) -> None:
    """Realize `plan` with `grammar`, and check `properties`: names or functions, by default all.

    Raises:
        AssertionError: A property does not hold. The message names the first such property.
    """
    trial = Trial(grammar, plan)
    for name, check_property in resolve_properties(properties).items():
        if message := trial.find_violation(check_property):
            source = dump_yaml(plan, one_line=True)
            raise AssertionError(f"{name}: {message}\nplan: {source}\ntext: {trial.outcome}")


def check_no_crash(trial: Trial) -> str | None:
    """The plan gives a text or a `RealizerError` other than a `LimitError`."""
    is_violated = trial.has_crashed or isinstance(trial.error, LimitError)
    return f"{type(trial.error).__name__}: {trial.error}" if is_violated else None


def check_determinism(trial: Trial) -> str | None:
    """A second run has the same outcome."""
    actual = trial.again(deepcopy(trial.plan)).outcome
    return None if actual == trial.outcome else f"a second run differs: {actual}"


def check_plan_unchanged(trial: Trial) -> str | None:
    """`Realizer.realize` does not mutate the plan."""
    compute_outcome(trial.realizer, plan := deepcopy(trial.plan))
    is_mutated = repr(plan) != repr(trial.plan)
    return f"the plan was changed: {dump_yaml(plan, one_line=True)}" if is_mutated else None


def check_fast_path(trial: Trial) -> str | None:
    """The caches give the solver's outcome, for the plan and for one with other words."""
    realizer = trial.realizer.replace_options(fast_path=True)
    sampler, variant, random = get_word_sampler(trial.inspection), trial.plan, Random(trial.outcome)
    for origin in iterate_word_origins(trial):
        path, word = get_plan_path(origin), sampler.sample_word(origin.feature, random)
        if type(get_by_path(variant, path)) is type(word) and random.random() < 0.5:
            variant = replace_by_path(variant, path, word)
    # A shape is cached at its second occurrence, so the third is a cache hit.
    for expected in (trial, trial, trial, trial.again(variant)):
        if (actual := compute_outcome(realizer, expected.plan)) != expected.outcome:
            source = dump_yaml(expected.plan, one_line=True)
            return f"the fast path differs: {source} gives {actual!r}"
    return None


def check_spacing(trial: Trial) -> str | None:
    """The text has no stray whitespace, and no doubled or leading punctuation."""
    return _find_first_match(trial, _SPACING_ERRORS)


def check_tag_nesting(trial: Trial) -> str | None:
    """Each emphasis or link tag is closed, the innermost first."""
    open_tags: list[str] = []
    for token in trial.tokens:
        tag, _, edge = token.form.word_class.rpartition("_")
        if token.form.is_tag and edge == "start":
            open_tags.append(tag)
        elif token.form.is_tag and (not open_tags or open_tags.pop() != tag):
            return f"mismatched closing tag: {tag}"
    return f"unclosed tag: {open_tags[-1]}" if open_tags else None


def check_forbidden_patterns(trial: Trial) -> str | None:
    """The text matches none of the regular expressions under the grammar's `never`."""
    return _find_first_match(trial, load_property_config(trial.inspection).forbidden_patterns)


def _find_first_match(trial: Trial, patterns: Mapping[str, re.Pattern[str]]) -> str | None:
    if not trial.solution:
        return None
    masked_text = "".join(
        ("□" if _is_verbatim(trial, token) else render_token(token)) + space
        for token, space in trial.solution.spelled
    )
    for name, pattern in patterns.items():
        if match := pattern.search(masked_text):
            return f"{name}: {masked_text[max(0, match.start() - 12) : match.end() + 12]!r}"
    return None


def _is_verbatim(trial: Trial, token: Token) -> bool:
    """Canned text, and a head that is only punctuation, are copied from the plan."""
    if trial.inspection.compiled.words[token.form.word_class].verbatim:
        return True
    word = token.word
    if not isinstance(word, Slot) or not word.origin or any(map(str.isalnum, word.text)):
        return False
    categories = trial.inspection.vocabulary.categories.values()
    return any(word.origin.feature in category.heads for category in categories)
