"""Static analysis of a grammar."""

from collections.abc import Callable, Collection, Iterator

from realizer.api import Grammar, Realizer
from realizer.common.config_nodes import ErrorCollector
from realizer.common.packs import find_grammar
from realizer.errors import GrammarError, RealizerError
from realizer.grammar.compiled import CLOSED_KINDS, PARADIGM
from realizer.grammar.lexicon_compiler import WordLocator, list_entries
from realizer.grammar.sources import split_sources
from realizer.testing.inspection import Inspection, inspect_grammar, list_suite_files
from realizer.testing.property_config import load_property_config
from realizer.testing.suites import load_own_examples, read_suite
from realizer.workbench.inflection_checks import find_inflection_errors
from realizer.workbench.paradigms import ParadigmChecker
from realizer.workbench.reachability import ReachabilityAnalysis
from realizer.workbench.satisfiability import SatisfiabilityChecker
from realizer.workbench.usage import FeatureUsage

_SMALL_CLASS_SIZE = 20
_SAMPLE_SIZE = 1_000
# The kinds of feature from which the plan reader creates an internal one.
_GENERATING_KINDS = ("members", "identity")


def check(grammar: Grammar) -> list[RealizerError]:
    """Return the problems in the files of `grammar`, but not of its bases, in source order.

    Raises:
        RealizerError: `grammar` does not exist.
    """
    if not isinstance(grammar, Realizer):
        find_grammar(grammar)
    try:
        inspection = inspect_grammar(grammar)
    except RealizerError as error:
        return error.problems if isinstance(error, GrammarError) else [error]
    checked = inspection.checked
    usage = FeatureUsage(checked)
    errors = [
        *ReachabilityAnalysis(checked, SatisfiabilityChecker(checked, usage)).errors,
        *_find_shadowings(inspection),
        *_find_unused_rules(inspection),
        *_find_unused_features(inspection, usage),
        *find_inflection_errors(inspection),
        *_find_paradigm_errors(inspection),
    ]
    own_files = {file.path for file in inspection.realizer.sources[-1]}
    own_errors = [error for error in errors if error.position and error.position.file in own_files]
    problems = [*own_errors, *_find_test_errors(inspection)]
    return sorted(problems, key=lambda problem: problem.position or ("", 0, 0))


def _find_shadowings(inspection: Inspection) -> Iterator[GrammarError]:
    definitions = inspection.checked.definitions
    for item in definitions.names.shadowings:
        yield item.node.build_error(
            f"'{item.name}' shadows the {item.namespace} at {item.base_node.position}, which the "
            "base grammar still uses. Rename it, or put it under 'override' to replace that one."
        )
    for node, base_node in definitions.combined.items():
        if definitions.names.is_in_library(base_node):  # A language adds to a library's lists.
            continue
        yield node.build_error(
            f"this takes precedence over the definition at {base_node.position}. "
            "To replace that one, put it under 'override'."
        )


def _find_unused_rules(inspection: Inspection) -> Iterator[GrammarError]:
    grammar = inspection.checked
    categories = grammar.declarations.categories
    ruleless = [n for n in categories if n not in grammar.bodies and categories[n].heads]
    hint = f" The categories without a rule are: {', '.join(ruleless)}." if ruleless else ""
    for name in grammar.unused_rules:
        node = grammar.rules.nodes[name]
        yield node.build_error(f"no rule uses '{name}', nor is it a category.{hint}")
    for name in ruleless:
        node = grammar.definitions.first_seen["categories", name]
        yield node.build_error(f"the category '{name}' has no rule, so it produces no text.")


def _find_unused_features(inspection: Inspection, usage: FeatureUsage) -> Iterator[GrammarError]:
    declarations, features = inspection.checked.declarations, inspection.compiled.get_features()
    public = {feature.name for feature in features if feature.public}
    generated = {feature.of for feature in features if feature.kind in _GENERATING_KINDS}
    for category, parts in declarations.nodes.items():
        for name, node in {**parts.get("internal", {}), **parts.get("features", {})}.items():
            feature = declarations.categories[category].features[name]
            is_read, is_assigned = name in usage.read, name in usage.assigned
            if feature.public:
                if not is_read and feature.kind not in (*CLOSED_KINDS, *_GENERATING_KINDS):
                    cause = f"no rule places or omits '{name}', so a plan with it fails."
                    yield node.build_error(cause)
            elif is_assigned and not is_read and name not in generated:
                yield node.build_error(f"rules assign '{name}', but none tests or places it.")
            elif name in usage.ordered and not is_assigned and name not in public:
                yield node.build_error(f"a pattern places '{name}', but no rule assigns it.")


def _find_paradigm_errors(inspection: Inspection) -> Iterator[GrammarError]:
    """Only the words of the grammar's own files are checked, and located only after an error."""
    own_files = split_sources(inspection.realizer.sources)[1][-1:]
    listings = list_entries(inspection.compiled.words, own_files, ErrorCollector())
    owners = {(item.word_class, word): item for item in listings for word in item.entries}
    locator = WordLocator(inspection.compiled.words)
    for name, word_class in inspection.lexicon.classes.items():
        entries, find_error = word_class.entries, ParadigmChecker(word_class).find_error
        words = [word for word_class_name, word in owners if word_class_name == name]
        causes = {word: cause for word in words if (cause := find_error(word))}
        if causes and _is_invariable(entries, find_error):
            causes = {word: cause for word, cause in causes.items() if PARADIGM in entries[word]}
        for word, cause in causes.items():
            yield GrammarError(cause, position=locator.locate_word(owners[name, word], word))


def _is_invariable(words: Collection[str], find_error: Callable[[str], str | None]) -> bool:
    """A large class in which most words do not inflect, such as names, is invariable by design."""
    sample = list(words)[:: max(1, len(words) // _SAMPLE_SIZE)]
    return sum(bool(find_error(word)) for word in sample) > max(_SMALL_CLASS_SIZE, len(sample) // 2)


def _find_test_errors(inspection: Inspection) -> list[RealizerError]:
    collector = ErrorCollector()
    with collector.catch_errors():
        load_own_examples(inspection.realizer)
    with collector.catch_errors():
        load_property_config(inspection)
    for file in list_suite_files(inspection.realizer.sources[-1]):
        with collector.catch_errors():
            list(read_suite(file))
    return list(collector.errors.values())
