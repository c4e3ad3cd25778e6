"""An indexed view of a dependency tree whose words have forms and an order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

lazy import conllu

from realizer.dependencies.language import get_word_list
from realizer.dependencies.text import WORD_PATTERN
from realizer.dependencies.tree import Node
from realizer.errors import FormatError, LimitError, format_truncated_repr

ROOT = -1
NEXT_SENTENCE_RELATION = "parataxis:sentence"
MAX_TOKEN_COUNT = 300
_NON_CLAUSE_RELATIONS = ("aux", "cop", "amod", "case", "compound", "mark")


@dataclass(eq=False)
class Word(Node):
    """A `Node` that has a form, and the index of its `head` in a `Sentence`, or `ROOT`.

    Its properties are cached, so change it only before they are read.
    """

    form: str = ""
    head: int = ROOT

    @cached_property
    def lower_form(self) -> str:
        """The form in lower case, with straight apostrophes."""
        return self.form.lower().replace("’", "'")

    @cached_property
    def feature_pairs(self) -> frozenset[str]:
        """The features as strings such as "Tense=Past"."""
        return frozenset(f"{name}={value}" for name, value in self.features.items())

    @cached_property
    def base_relation(self) -> str:
        """The relation without its subtype."""
        return self.relation.partition(":")[0]

    @cached_property
    def is_time(self) -> bool:
        """Whether the word is part of a date or time."""
        return self.entity[2:] in ("DATE", "TIME") or self.relation == "obl:tmod"

    @cached_property
    def is_punctuation(self) -> bool:
        """Whether the word is a punctuation mark."""
        return self.relation == "punct" and not WORD_PATTERN.search(self.form)


class Sentence:
    """The nodes of one `tree`, indexed in sentence order. It is built from copies of `words`.

    `root` is the index of the root. `word_indices`, `children` and subtrees exclude punctuation,
    which has no dependents.

    Raises:
        FormatError: The heads of `words` do not form one tree.
        LimitError: There are more than `MAX_TOKEN_COUNT` words.
    """

    def __init__(self, words: Iterable[Word]) -> None:
        self.words = [replace(w, dependents=[], position=i) for i, w in enumerate(words)]
        validate_token_count(len(self.words))
        self.root = self._find_root()
        self.tree = self.words[self.root]
        self.tree.relation = "root"
        self.word_indices = [i for i, word in enumerate(self.words) if not word.is_punctuation]
        self.children: list[list[int]] = [[] for _ in self.words]
        for index, word in enumerate(self.words):
            if index != self.root:
                word.head = next(i for i in self.iterate_ancestors(index) if i in self.word_indices)
                self.words[word.head].dependents.append(word)
                if not word.is_punctuation:
                    self.children[word.head].append(index)

    def __getitem__(self, index: int) -> Word:
        return self.words[index]

    def __iter__(self) -> Iterator[Word]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"<Sentence {self.text!r}>"

    @cached_property
    def text(self) -> str:
        """The sentence as it was written."""
        return join_words(self.words)

    @property
    def is_question(self) -> bool:
        """Whether a question mark follows the last word."""
        return any(word.form == "?" for word in self.words[self.word_indices[-1] :])

    def iterate_ancestors(self, index: int) -> Iterator[int]:
        """Yield the head of the word at `index`, its head, and so on up to the root."""
        while (index := self.words[index].head) != ROOT:
            yield index

    def get_subtree(self, index: int) -> list[int]:
        """Return the indices of the word at `index` and its descendants, in order."""
        return self._subtrees[index]

    def get_dependents(self, index: int, *relations: str) -> list[int]:
        """Return the children of `index` whose base relation is one of `relations`."""
        return [i for i in self.children[index] if self.words[i].base_relation in relations]

    def get_dependent_forms(self, index: int, *relations: str) -> list[str]:
        """Return the lower-case forms of `get_dependents(index, *relations)`."""
        return [self.words[i].lower_form for i in self.get_dependents(index, *relations)]

    def get_marker(self, index: int) -> str:
        """Return the preposition or conjunction that introduces the phrase at `index`, or ""."""
        return " ".join(self.get_dependent_forms(index, "case", "mark"))

    def get_subject(self, index: int) -> int | None:
        """Return the index of the subject of the clause at `index`, or None."""
        return next(iter(self.get_dependents(index, "nsubj", "csubj", "expl")), None)

    def get_verb_group(self, index: int) -> list[Word]:
        """Return the word at `index` with its auxiliaries and copula."""
        return [self.words[i] for i in (index, *self.get_dependents(index, "aux", "cop"))]

    def find_enclosing_clause(self, index: int) -> int:
        """Return the nearest ancestor of `index` that is a clause, or else the root."""
        return next(filter(self.is_clause, self.iterate_ancestors(index)), self.root)

    def is_clause(self, index: int) -> bool:
        """Return whether the word at `index` heads a clause."""
        word = self.words[index]
        is_verb = word.upos in ("VERB", "AUX") and word.base_relation not in _NON_CLAUSE_RELATIONS
        return is_verb or bool(self.get_dependents(index, "cop", "nsubj", "csubj"))

    def is_finite(self, index: int) -> bool:
        """Return whether the clause at `index` has a finite verb."""
        return any("VerbForm=Fin" in verb.feature_pairs for verb in self.get_verb_group(index))

    def is_past(self, index: int) -> bool:
        """Return whether the clause at `index` has a finite verb in the past tense."""
        verbs = self.get_verb_group(index)
        return any({"Tense=Past", "VerbForm=Fin"} <= verb.feature_pairs for verb in verbs)

    def find_phrases(self, phrases: frozenset[str]) -> Iterator[range]:
        """Yield the span of each occurrence of `phrases`, which have up to four words."""
        return (span for phrase, span in self._ngrams if phrase in phrases)

    @classmethod
    def from_tree(cls, tree: Node) -> Sentence:
        """Return the view of `tree`. Raises `FormatError` if a node lacks a form or a position."""
        nodes = sorted(tree.walk(), key=lambda node: node.position or 0)
        heads = {child: index for index, node in enumerate(nodes) for child in node.dependents}
        words: list[Word] = []
        for node in nodes:
            if node.position is None or not node.form or node.form == "_" != node.lemma:
                raise FormatError(
                    f"the word {format_truncated_repr(node.lemma)} needs a form and a position."
                )
            word = Word(
                node.lemma,
                node.upos.upper(),
                node.relation.lower(),
                node.features,
                form=node.form,
                space_after=node.space_after is not False,
                entity=node.entity,
                multiword_form=node.multiword_form,
                head=heads.get(node, ROOT),
            )
            if words and word.lower_form in get_word_list("clitics"):
                words[-1].space_after = False
            words.append(word)
        return cls(words)

    def to_conllu(self) -> str:
        """Return the sentence in CoNLL-U format."""
        tokens = [_build_token(number, word) for number, word in enumerate(self.words, 1)]
        return str(conllu.TokenList(tokens, conllu.Metadata(text=self.text)).serialize())

    @cached_property
    def _ngrams(self) -> list[tuple[str, range]]:
        forms = [word.lower_form for word in self.words]
        spans = (range(i, i + n) for n in (1, 2, 3, 4) for i in range(len(forms) - n + 1))
        return [(" ".join(forms[s.start : s.stop]).replace(" - ", "-"), s) for s in spans]

    @cached_property
    def _subtrees(self) -> list[list[int]]:
        subtrees: list[list[int]] = [[] for _ in self.words]
        for index in self.word_indices:
            for ancestor in (index, *self.iterate_ancestors(index)):
                subtrees[ancestor].append(index)
        return subtrees

    def _find_root(self) -> int:
        for word in self.words:
            if not ROOT <= word.head < len(self.words):
                raise FormatError(
                    f"the head of {format_truncated_repr(word.form)} is not in the sentence."
                )
        for index, word in enumerate(self.words):
            if any(depth > len(self) for depth, _ in enumerate(self.iterate_ancestors(index))):
                raise FormatError(
                    f"the tree has a cycle: {format_truncated_repr(word.form)} leads to no root."
                )
        if len(roots := [i for i, word in enumerate(self.words) if word.head == ROOT]) != 1:
            raise FormatError(f"a tree has one root, but this has {len(roots)}.")
        return roots[0]


def create_word(form: str, upos: str, relation: str) -> Word:
    """Return an unattached word with `upos` and `relation`, whose lemma is its `form`."""
    return Word(form, upos, relation, form=form, space_after=True)


def join_words(words: Iterable[Word]) -> str:
    """Return the forms of `words` with their original spacing."""
    return "".join(word.form + " " * bool(word.space_after) for word in words).rstrip()


def validate_token_count(count: int) -> None:
    """Raise `LimitError` if `count` exceeds `MAX_TOKEN_COUNT`."""
    if count > MAX_TOKEN_COUNT:
        raise LimitError(
            f"this sentence has {count:,} words and marks. The limit is {MAX_TOKEN_COUNT}."
        )


def _build_token(number: int, word: Word) -> conllu.Token:
    misc = {"NER": word.entity, "SpaceAfter": "" if word.space_after else "No"}
    return conllu.Token(
        id=number,
        form=word.form,
        lemma=word.lemma,
        upos=word.upos,
        xpos=None,
        feats=word.features or None,
        head=word.head + 1,
        deprel=word.relation,
        deps=None,
        misc={name: value for name, value in misc.items() if value} or None,
    )
