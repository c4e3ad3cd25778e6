"""Two aligned sentences of a graph."""

from typing import NamedTuple

from realizer.dependencies.language import get_setting
from realizer.dependencies.sentence import Sentence, Word, create_word
from realizer.rewriting.fusion.alignment import Alignment
from realizer.rewriting.syntax.graph import Graph, WordId
from realizer.rewriting.syntax.punctuation import DelimiterPair


class SentencePair(NamedTuple):
    """Phrases of the `source` can attach to the `target`, which is `alignment.first`."""

    graph: Graph
    target_index: int
    source_index: int
    alignment: Alignment

    @property
    def target(self) -> Sentence:
        return self.alignment.first.sentence

    @property
    def source(self) -> Sentence:
        return self.alignment.second.sentence

    def get_target_id(self, index: int) -> WordId:
        """Return the id of the target's word at `index`."""
        return WordId(self.target_index, index)

    def get_source_id(self, index: int) -> WordId:
        """Return the id of the source's word at `index`."""
        return WordId(self.source_index, index)

    @property
    def target_delimiters(self) -> list[DelimiterPair]:
        """The quotation marks and brackets of the target."""
        return self.graph.punctuation[self.target_index].pairs

    def is_quoted(self, index: int) -> bool:
        """Return whether the target's word at `index` is inside a quotation."""
        return any(
            delimiters.is_quotation and index in delimiters.inside
            for delimiters in self.target_delimiters
        )


def create_conjunction() -> Word:
    """Return a new coordinating conjunction."""
    return create_word(get_setting("conjunction"), "CCONJ", "cc")
