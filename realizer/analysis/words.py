"""The mutable dependency tree that the mapping's rules test and rewrite."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from realizer.dependencies import Node
from realizer.dependencies.sentence import validate_token_count
from realizer.errors import FormatError

_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", **dict.fromkeys("“”„«»", '"')})
_MARKER_RELATIONS = ("case", "mark")


def normalize_quotes(text: str) -> str:
    """Return `text` with straight apostrophes and quotation marks."""
    return text.translate(_TYPOGRAPHY)


def normalize_spelling(text: str) -> str:
    """Return `text` in lower case, with straight quotation marks and single spaces."""
    return " ".join(normalize_quotes(text).lower().split())


class Tokens:
    """The `forms` of a sentence's `nodes`, its `text`, and each token's `offsets` in the text."""

    def __init__(self, nodes: list[Node]) -> None:
        self.nodes = nodes
        self.forms = [normalize_quotes(node.form or node.lemma) for node in nodes]
        self.offsets: list[int] = []
        text = ""
        for node in nodes:
            self.offsets.append(len(text))
            text += node.form or node.lemma if node.multiword_form is None else node.multiword_form
            text += "" if node.space_after is False else " "
        self.offsets.append(len(text))
        self.text = text.rstrip()

    def get_form(self, index: int) -> str:
        """Return the form at `index`, or an empty string outside the sentence."""
        return self.forms[index] if 0 <= index < len(self.forms) else ""

    def get_text(self, start: int, end: int) -> str:
        """Return the text of the tokens from `start` to `end`, inclusive."""
        return normalize_quotes(self.text[self.offsets[start] : self.offsets[end + 1]].strip())

    def is_initial(self, index: int) -> bool:
        """Return whether the token at `index` starts a sentence or a quotation."""
        is_quoted = self.get_form(index - 1) == '"' and self.get_form(index - 2) in (",", ":")
        return is_quoted or not any(map(str.isalnum, "".join(self.forms[:index])))


@dataclass(eq=False)
class Word:
    """The tokens from `start` to `end` as one node, or a coordination of `members`.

    A member has the relation and the head of its coordination, whose lemma is the conjunction.
    """

    tokens: Tokens
    start: int
    end: int
    form: str
    lemma: str
    upos: str
    relation: str
    features: dict[str, str]
    head: Word | None = None
    dependents: list[Word] = field(default_factory=list)
    members: list[Word] = field(default_factory=list)
    coordination: Word | None = None

    def walk(self) -> Iterator[Word]:
        """Yield this word and its descendants in pre-order."""
        yield self
        for child in (*self.members, *self.dependents):
            yield from child.walk()

    def get_span(self, with_marker: bool = True) -> tuple[int, int]:
        """Return the first and the last token index of the phrase, `with_marker` or without."""
        start, end = self.start, self.end
        for child in (*self.members, *self.dependents):
            if with_marker or child.relation not in _MARKER_RELATIONS:
                child_start, child_end = child.get_span()
                start, end = min(start, child_start), max(end, child_end)
        return start, end

    def get_marker(self) -> str:
        """Return the prepositions and subordinating conjunctions of the phrase, in lower case."""
        forms = [d.form.lower() for d in self.dependents if d.relation in _MARKER_RELATIONS]
        marker = " ".join(forms).replace("' ", "'")
        return marker or (self.members[0].get_marker() if self.members else "")

    def attach_to(self, head: Word | None) -> None:
        """Make this word a dependent of `head`, or detach it if `head` is None."""
        if self.head and self in self.head.dependents:
            self.head.dependents.remove(self)
        self.head = head
        if head:
            head.dependents.append(self)
            head.dependents.sort(key=lambda word: word.start)

    def merge_word(self, other: Word) -> None:
        """Extend this word over the tokens of `other`, and adopt the dependents of `other`."""
        start, end = min(self.start, other.start), max(self.end, other.end)
        form = self.tokens.get_text(start, end)
        prefix, found, suffix = form.rpartition(self.form)
        self.lemma = prefix + self.lemma + suffix if found else form
        self.start, self.end, self.form = start, end, form
        other.attach_to(None)
        for dependent in list(other.dependents):
            dependent.attach_to(self)


def build_word_tree(tree: Node) -> Word:
    """Return a placeholder whose only dependent is the root of `tree`, without punctuation.

    Raises:
        FormatError: A node has no position, or the sentence has no words.
        LimitError: The sentence is too long.
    """
    nodes = list(tree.walk())
    validate_token_count(len(nodes))
    if any(node.position is None for node in nodes):
        raise FormatError("analysis needs the position of each word. Use read_sentences.")
    tokens = Tokens(sorted(nodes, key=lambda node: node.position or 0))
    if not any(map(str.isalnum, tokens.text)):
        raise FormatError("there are no words in this sentence.")
    indices = {node: index for index, node in enumerate(tokens.nodes)}
    top = Word(tokens, -1, -1, "", "", "", "", {})
    heads, words = {tree: top}, {}
    for node in nodes:
        index, word = indices[node], heads[node]
        form = tokens.forms[index]
        if node is tree or node.relation != "punct" or any(map(str.isalnum, form)):
            lemma, features = normalize_quotes(node.lemma), dict(node.features)
            word = Word(tokens, index, index, form, lemma, node.upos, node.relation, features)
            word.attach_to(heads[node])
            words[index] = word
        heads |= dict.fromkeys(node.dependents, word)
    _merge_hyphenated_words(tokens, words)
    return top


def _merge_hyphenated_words(tokens: Tokens, words: dict[int, Word]) -> None:
    for index, form in enumerate(tokens.forms):
        left, right = words.get(index - 1), words.get(index + 1)
        is_hyphen = form == "-" and index not in words
        if is_hyphen and left and right and " " not in tokens.get_text(index - 1, index + 1):
            kept, absorbed = sorted((right, left), key=_get_depth)
            kept.merge_word(absorbed)
            words[index + 1] = kept


def _get_depth(word: Word) -> int:
    return _get_depth(word.head) + 1 if word.head else 0
