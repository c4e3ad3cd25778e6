"""Spelling cached runs of tokens, and joining them.

Spelling proceeds from right to left, and the only state that it carries into a segment is the
first token after it. So each segment is spelled once for each kind of following token.
"""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, final

from realizer.grammar.compiled import EDGE
from realizer.runtime.decision_trees import TextTemplate, TreeEvaluator, Trees
from realizer.surface.spelling import Form, SpelledTokens, Speller, Token
from realizer.unification.opaque import QueryLog, Slot

# The text of the token after a segment is appended to the texts of the segment's unit.
FOLLOWING_SLOT = -1
_FOLLOWING_FEATURE = "#following"


class TokenPattern(NamedTuple):
    """A token whose `word` is an atom, or the index of a slot in its unit."""

    form: Form
    word: str | int
    feature: str


@final
class Segment:
    """Consecutive `tokens` of one unit. `trees` has their spelling, by the token that follows."""

    __slots__ = ("tokens", "trees")

    def __init__(self, tokens: tuple[TokenPattern, ...]) -> None:
        self.tokens = tokens
        self.trees: Trees = {}


# The segments of a sentence from right to left, each with its unit. A hole's segment is None.
type Layout = list[tuple[int, Segment | None]]


@final
class _SpelledSegment(TextTemplate):
    """The text after a segment's first token, up to and including the token that follows it.

    The first token can still change, so it is passed on as a `state`, with its slot if it has one.
    """

    __slots__ = ("slot_index", "state")

    def __init__(self, spelled: SpelledTokens, state: Segment, slot_index: int | None) -> None:
        super().__init__(spelled)
        self.state = state
        self.slot_index = slot_index


class SegmentSpeller:
    """Creates segments and spells them with `speller`. `size` measures what it has stored."""

    def __init__(self, speller: Speller, evaluator: TreeEvaluator) -> None:
        self.size = 0
        self._speller = speller
        self._evaluator = evaluator
        self._segments: dict[Hashable, Segment] = {}
        self._edge = self.get_segment([speller.edge], 0)

    def get_segment(self, tokens: Iterable[Token], offset: int) -> Segment:
        """Return the segment for `tokens`, of a unit whose first slot has the index `offset`."""
        patterns = tuple(
            [
                TokenPattern(
                    t.form, t.word if isinstance(t.word, str) else t.word.index - offset, t.feature
                )
                for t in tokens
            ]
        )
        if patterns not in self._segments:
            self._segments.setdefault(patterns, Segment(patterns))
            self.size += 2 + len(patterns)
        return self._segments[patterns]

    def join_segments(
        self,
        layout: Layout,
        segments: Sequence[Segment],
        unit_texts: Sequence[list[str]],
    ) -> str | None:
        """Return the text of `layout`, which lists each unit's segment from right to left.

        A hole's segment is None there, and is in `segments`, which is also in reverse order. The
        leftmost segment starts with the edge. Returns None if the tokens must be spelled together.
        """
        evaluator, state, state_text, text = self._evaluator, self._edge, "", ""
        for unit, segment in layout:
            texts = unit_texts[unit]
            texts.append(state_text)
            segment = segment or segments[-unit]
            spelled = segment.trees.get(state)
            if type(spelled) is not _SpelledSegment:
                spelled = evaluator.find_leaf(spelled, texts)
                if spelled is None:
                    spelled = self._spell_segment(segment, state, texts)
                if not isinstance(spelled, _SpelledSegment):
                    return None
            if spelled.placeholders:
                text = evaluator.render_template(spelled, texts) + text
            else:
                text = spelled.prefix + text
            state = spelled.state
            if spelled.slot_index is not None:
                state_text = texts[spelled.slot_index]
        return text

    def _spell_segment(
        self, segment: Segment, state: Segment, texts: list[str]
    ) -> _SpelledSegment | bool:
        """Spell and store `segment`. Return False if it depends on more than `state`."""
        log: QueryLog = {}
        edge = self._speller.edge
        (following,) = _build_tokens(state, texts, log)
        following.feature = _FOLLOWING_FEATURE
        output: SpelledTokens = [(edge, ""), (following, "")]
        has_tags = self._speller.prepend_tokens(_build_tokens(segment, texts, log), output)
        result: _SpelledSegment | bool = False
        if not has_tags and len(output) > 1 and output[1][0].feature == _FOLLOWING_FEATURE:
            tokens = [token for token, _ in output[:0:-1]]
            first = Token(tokens[0].form, tokens[0].word)
            spelled: SpelledTokens = []
            for (token, space), right in zip(output[:1:-1], tokens[1:], strict=True):
                is_at_edge = EDGE in (token.form.word_class, right.form.word_class)
                spelled.append((edge, "" if is_at_edge else space))
                if right.form.word_class != EDGE:
                    spelled += self._speller.escape_tokens([(right, "")])
            slot_index = None if isinstance(first.word, str) else first.word.index
            offset = 0 if slot_index is None else slot_index - FOLLOWING_SLOT
            result = _SpelledSegment(spelled, self.get_segment([first], offset), slot_index)
        self.size += 2 * self._evaluator.insert_leaf(
            segment.trees, state, log, texts, result
        ) + len(output)
        return result


def build_sentence_tokens(
    layout: Layout, segments: Sequence[Segment], unit_texts: Sequence[list[str]]
) -> list[Token]:
    """Return the unspelled tokens for the arguments of `SegmentSpeller.join_segments`."""
    _, *tokens = [
        *_build_tokens(segment or segments[-unit], unit_texts[unit], {})
        for unit, segment in reversed(layout)
    ]
    return tokens


def _build_tokens(segment: Segment, texts: list[str], log: QueryLog) -> list[Token]:
    return [
        Token(form, word if isinstance(word, str) else Slot(texts[word], word, "", log), None, name)
        for form, word, name in segment.tokens
    ]
