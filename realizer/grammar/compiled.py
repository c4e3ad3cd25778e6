"""The types of a compiled grammar: plain data that loads without a YAML or rule parser."""

from collections.abc import Mapping, Sequence
from types import CodeType
from typing import Any, NamedTuple

from realizer.common.casing import CasePairs
from realizer.errors import Position

PLAN = "plan"  # The filler of the root of a plan.
BOOLEAN = ("true", "false")
ATOMIC_KINDS = ("boolean", "values")
CLOSED_KINDS = (*ATOMIC_KINDS, "path")
NO_DEFAULT = ""
REGULAR = "regular"
PARADIGM = "paradigm"
COMPOUND = "compound"
# The entry features of a word that is recognized as an inflected form.
LEMMA = "lemma"
GIVEN_FORM = "given_form"
LISTED = "listed"  # An entry feature that rules can read in any class that does not declare it.
# The entry features of a class that has a `plural_locale`.
PLURAL_CATEGORY = "plural_category"
ORDINAL_CATEGORY = "ordinal_category"
# After the form names, a selector returns "<path>=value" for each path that a function reads.
PATH_VALUE_SEPARATOR = ">="
FEATURE_REFERENCE = r"\{\{(\w+)\}\}"  # An entry feature in a replacement or an argument.
CLASS_ALIAS_KEY = ""
LITERAL = "literal"  # The word class of words that have no declared class.
EDGE = "edge"  # The word class of the start and the end of a text.
TAGS = tuple(f"{kind}_{end}" for kind in ("emphasis", "strong", "link") for end in ("start", "end"))

# A prefix expression, `(operator, *operands)`, which `ConditionParser` builds.
type Condition = tuple[Any, ...]
# A lexicon entry: its features, irregular forms and paradigm, by name.
type Entry = dict[str, Any]
# The declaration of an entry feature: its allowed values, None for any word, or nested features.
type EntryFeatureType = tuple[str, ...] | dict[str, EntryFeatureType] | None
# Features to suggest in an error, each with its value or "".
type Suggestion = tuple[tuple[str, str], ...]
# The alternative suggestions for each result of `build_synonym_key`.
type SynonymTable = dict[str, tuple[Suggestion, ...]]


def build_synonym_key(name: str, feature: str = "") -> str:
    """Return the key of the feature `name`, or of the value `name` of `feature`."""
    return f"{feature}:{''.join(filter(str.isalnum, name.lower()))}"


class Feature(NamedTuple):
    """A feature declaration. `of` is the argument of `kind`: values, a word class or a filler.

    No rule has to read a `preference`, or a feature whose value is its `default`. That is
    `NO_DEFAULT` if it has none, and None until it is inferred, if it is not declared.
    """

    name: str
    kind: str
    of: Any
    public: bool
    many: bool = False
    nullable: bool = False
    local: bool = False
    doc: str = ""
    preference: bool = False
    default: str | None = None


class Category(NamedTuple):
    """A phrase category. `features` includes inherited ones, and any of `heads` implies it."""

    name: str
    label: str
    heads: tuple[str, ...]
    features: dict[str, Feature]
    doc: str


class ShorthandHead(NamedTuple):
    """The `head` feature that a bare value expands to, if `condition` is None or holds."""

    head: str
    condition: Condition | None


class Filler(NamedTuple):
    """The `categories` allowed in a role. `shorthand` is keyed by the type of a bare value."""

    categories: tuple[str, ...]
    shorthand: dict[str, tuple[ShorthandHead, ...]]


# The features that a phrase must have, each with the condition "given" or "decimal".
type ExpansionTrigger = tuple[tuple[str, str], ...]


class Expansion(NamedTuple):
    """The function `call`, applied to each phrase of `categories` that meets one of `triggers`.

    `outputs` are the internal features that it can set. `aliases` pairs each feature name that an
    extending grammar shadows with the key of the feature that `call` means by that name.
    """

    categories: tuple[str, ...]
    triggers: tuple[ExpansionTrigger, ...]
    call: str
    arguments: tuple[tuple[str, str], ...]
    outputs: tuple[str, ...]
    aliases: tuple[tuple[str, str], ...] = ()


class RewriteRule(NamedTuple):
    """The arguments of one regular expression substitution."""

    pattern: str
    replacement: str


class FeatureArgument(NamedTuple):
    """The function argument `name`, whose value is that of a feature, translated by `values`.

    `source` is an entry feature, or a path from the word's constituent in angle brackets.
    """

    name: str
    source: str
    values: tuple[tuple[str, str], ...] = ()

    def is_path(self) -> bool:
        """Return whether `source` is a path, and not an entry feature."""
        return self.source.startswith("<")


class Rewrite(NamedTuple):
    """Derives a form from the form `base`: by the function `call`, then the first matching rule.

    It applies to the words whose entry features have one of the values in `tests`, where "given"
    is any value and "none" no value. `otherwise` is for the other words. `features` are all the
    entry features that it reads.
    """

    rules: tuple[RewriteRule, ...] = ()
    call: str = ""
    arguments: tuple[tuple[str, str], ...] = ()
    base: str = ""
    repeats: bool = False
    tests: tuple[tuple[str, tuple[str, ...]], ...] = ()
    otherwise: Rewrite | None = None
    feature_arguments: tuple[FeatureArgument, ...] = ()
    features: tuple[str, ...] = ()
    case_pairs: CasePairs = ()
    position: Position | None = None
    rule_positions: tuple[Position, ...] = ()

    def list_alternatives(self) -> list[Rewrite]:
        """Return this rewrite and those that follow it through `otherwise`."""
        return [self, *(self.otherwise.list_alternatives() if self.otherwise else ())]


class Guess(NamedTuple):
    """The `entry` of an unlisted word that matches the regular expression `pattern`."""

    pattern: str
    entry: Entry


class HeadSearch(NamedTuple):
    """A search for the longest listed last member of a word, of at least `min_length` characters.

    The conditions `before` and `head` apply to the two parts, and `before` also to the first part
    without one of `links`. If `feature` is not empty, the first part becomes its value.
    """

    min_length: int
    before: Condition | None
    links: tuple[str, ...]
    head: Condition | None
    feature: str
    includes_listed: bool


class Compound(NamedTuple):
    """A compound rule: a `search`, or the regular expression `match` with a group named `head`."""

    match: str
    listed: bool
    inherit: bool
    entry: Entry
    search: HeadSearch | None = None


class LemmaDeclaration(NamedTuple):
    """How a class recognizes inflected forms.

    `forms` maps each recognized form to the features that override those of the lemma, and
    `candidates` pairs a regular expression with its replacements.
    """

    forms: dict[str, Entry]
    candidates: list[tuple[str, tuple[str, ...]]]
    uppercase: bool


class FormTest(NamedTuple):
    """The source `text` of the test that selects a form."""

    text: str
    position: Position


class WordTable(NamedTuple):
    """The declarations, inflection and lexicon of one word class.

    `irregular_lemmas` maps each form that an entry lists to the words of those entries. It is
    empty unless the class has `lemmas`. `aliases` has, for each file of a base grammar, the alias
    of each shadowed entry key, and under `CLASS_ALIAS_KEY` that of a shadowed class.
    `form_tests` is parallel to `stages`.
    """

    features: dict[str, EntryFeatureType]
    defaults: Entry
    guesses: list[Guess]
    compounds: list[Compound]
    closed: bool
    accepts: tuple[str, ...]
    verbatim: bool
    stages: list[list[str]]
    paradigms: dict[str, dict[str, Rewrite]]
    entries: Mapping[str, Entry]
    normalization: Rewrite | None = None
    lemmas: LemmaDeclaration | None = None
    irregular_lemmas: Mapping[str, tuple[str, ...]] = frozendict()
    aliases: Mapping[str, Mapping[str, str]] = frozendict()
    case_pairs: CasePairs = ()
    acronyms: str | None = None
    plural_locale: str = ""
    repeats: bool = False
    form_tests: Sequence[Mapping[str, FormTest]] = ()

    def list_rewrites(self) -> list[Rewrite]:
        """Return each alternative of each form of each paradigm, once."""
        forms = {id(form): form for forms in self.paradigms.values() for form in forms.values()}
        return [rewrite for form in forms.values() for rewrite in form.list_alternatives()]

    def resolve_name(self, name: str, file: str) -> str:
        """Return the key that the entry feature or form `name` has in the source file `file`."""
        return self.aliases[file].get(name, name) if file in self.aliases else name


class ClassLexicon(NamedTuple):
    """The fields of a `WordTable` that are compiled from the lexicon, apart from the rules."""

    entries: Mapping[str, Entry] = frozendict()
    irregular_lemmas: Mapping[str, tuple[str, ...]] = frozendict()


def format_entry_schema(tables: Mapping[str, WordTable]) -> str:
    """Return a cache key for the parts of `tables` that determine how entries are parsed."""
    return repr(
        [
            (name, table.features, table.stages, {k: list(v) for k, v in table.paradigms.items()})
            for name, table in tables.items()
        ]
        + [table.aliases for table in tables.values() if table.aliases]
    )


class SpellingSide(NamedTuple):
    """The conditions and effects of a spelling rule for the word on one side of a boundary."""

    classes: tuple[str, ...]
    forms: tuple[str, ...]
    condition: Condition | None
    rewrite: Rewrite | None
    dropped: bool


class SpellingRule(NamedTuple):
    """A rule for two adjacent words. `space` replaces their separator unless it is None."""

    name: str
    left: SpellingSide
    right: SpellingSide
    space: str | None
    position: Position


class RuleLocation(NamedTuple):
    """The source location of a constraint or a branch."""

    position: Position
    rule: str
    kind: str
    label: str
    question: str


class CompiledGrammar(NamedTuple):
    """A grammar's tables and generated `code`, which must be the last field for the cache.

    `resource_paths` maps the name of each language resource to its files, base grammar first.
    `regexes` has the precompiled form of each regular expression.
    """

    subtypes: dict[str, list[str]]
    categories: dict[str, Category]
    fillers: dict[str, Filler]
    expansions: list[Expansion]
    words: dict[str, WordTable]
    spelling: list[SpellingRule]
    locations: Sequence[RuleLocation]
    resource_paths: dict[str, list[str]]
    synonyms: SynonymTable
    regexes: dict[str, bytes]
    code: CodeType

    def get_features(self) -> list[Feature]:
        """Return the features of every category. An inherited one occurs once per category."""
        categories = self.categories.values()
        return [feature for category in categories for feature in category.features.values()]
