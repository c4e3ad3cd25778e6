"""`infer_plan`: from a sentence to the plan that regenerates it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from realizer.analysis.builder import Features
from realizer.analysis.comparison import Difference
from realizer.analysis.compounds import merge_compounds
from realizer.analysis.mapping import RESOURCE_NAME, load_mapping
from realizer.analysis.rewrites import rewrite_tree
from realizer.analysis.search import PlanSearch
from realizer.analysis.simplification import abbreviate_phrases, remove_defaults
from realizer.analysis.words import Word, build_word_tree
from realizer.api import Realizer
from realizer.dependencies import Node, parser
from realizer.dependencies.language import use_language
from realizer.dependencies.sentence import Sentence
from realizer.errors import GrammarError


@dataclass(frozen=True)
class Analysis:
    """The result of `infer_plan`.

    Attributes:
        plan: The closest plan that the search found.
        text: The text of `plan`.
        exact: Whether `text` is the sentence, up to quotation mark style and spaces at punctuation.
        differences: Where `text` differs from the sentence.
        explicit_plan: `plan` with a mapping for each phrase, and no bare values.
        tree: The rewritten dependency tree.
        source: The dependency tree of the sentence.
        phrase_words: The word of `tree` for each phrase of `explicit_plan`, by the phrase's `id`.
    """

    plan: Features
    text: str
    exact: bool
    differences: tuple[Difference, ...]
    explicit_plan: Features = field(repr=False)
    tree: Word = field(repr=False, compare=False)
    source: Node = field(repr=False, compare=False)
    phrase_words: Mapping[int, Word] = field(repr=False, compare=False)


def infer_plan(sentence: str | Sentence | Node, realizer: Realizer) -> Analysis:
    """Return the plan for `sentence` in the grammar of `realizer`, verified by realizing it.

    `sentence` is raw text, a parsed `Sentence`, or a tree whose nodes have forms and positions.

    Raises:
        AnalysisError: A word has no mapping, or the grammar refuses every candidate plan.
        GrammarError: The grammar's `analysis` resource is missing or invalid.
        LimitError: The sentence is too long.
        RealizerError: The text has no words, or spaCy or its model is not installed.
    """
    if isinstance(sentence, str):
        sentence = _parse_text(sentence, realizer)
    return analyze_tree(sentence.tree if isinstance(sentence, Sentence) else sentence, realizer)


def analyze_tree(tree: Node, realizer: Realizer, compounds: Collection[str] = ()) -> Analysis:
    """Return the analysis of `tree`, in which each of the normalized `compounds` is one word.

    The errors are those of `infer_plan`.
    """
    mapping = load_mapping(realizer)
    root = rewrite_tree(build_word_tree(tree), mapping)
    if compounds:
        merge_compounds(root, compounds)
    outcome = PlanSearch(root, mapping, realizer).find_best_outcome()
    explicit_plan, text = outcome.candidate.plan, outcome.text
    remove_defaults(explicit_plan, text, mapping.settings["optional"], realizer)
    plan = abbreviate_phrases(explicit_plan, text, realizer)
    is_exact, words = not outcome.distance, outcome.candidate.words
    return Analysis(plan, text, is_exact, outcome.differences, explicit_plan, root, tree, words)


def prepare_parser(realizer: Realizer) -> None:
    """Load the parser for the language of `realizer`. Raises `RealizerError` if there is none."""
    if model := _get_universal_model(realizer):
        parser.load_universal_parser(model)
    else:
        with use_language(realizer):
            parser.load_parser()


def _parse_text(text: str, realizer: Realizer) -> Sentence:
    if model := _get_universal_model(realizer):
        return parser.parse_universal(text, model)
    return parser.parse(text, grammar=realizer)


def _get_universal_model(realizer: Realizer) -> str | None:
    """Return the name of the spaCy model with UD labels, or None to use the `parsing` resource."""
    model: str | None = load_mapping(realizer).settings.get("parser_model")
    if not model and not realizer.view.load_resource("parsing"):
        raise GrammarError(
            f"raw text needs a 'parser_model' in the grammar's resource '{RESOURCE_NAME}': a spaCy "
            "model with Universal Dependencies labels. Add one, or give CoNLL-U (--from conllu)."
        )
    return model
