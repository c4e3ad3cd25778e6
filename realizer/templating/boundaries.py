"""Joining of output fragments, with the grammar's spelling rules at each phrase boundary."""

import re
from collections.abc import Iterable
from functools import lru_cache

from realizer.common.casing import Casing
from realizer.errors import PlanError, Position
from realizer.runtime.phrases import OPAQUE_WORD, SENTENCE_START, JoinedPhrase, PhraseContext
from realizer.templating.fragments import (
    CannedText,
    CapturedOutput,
    MarkdownOutput,
    PhraseText,
    mask_fragment,
)
from realizer.templating.government import GovernorTracker
from realizer.templating.limits import CHARACTERS_PER_STEP, check_size, count_steps
from realizer.templating.markdown import escape_data, escape_values
from realizer.templating.neighbours import (
    MAX_NEIGHBOUR_DISTANCE,
    Neighbour,
    NeighbourReader,
)

_UNKNOWN_PREFIX = OPAQUE_WORD + " "
_MASKED_SENTENCE = OPAQUE_WORD + SENTENCE_START
_BUFFERED_FRAGMENT_COUNT = 4  # held back by a stream, because a phrase can follow
_LOOKAHEAD_TEXT_COUNT = 8  # after a phrase, searched for the end of its sentence
_ATOMIC_TYPES = frozenset((str, CannedText, PhraseText))
_SPACES = re.compile(r"(<[^<>]*>)|\s+|&nbsp;")
_REPEATED_SPACES = re.compile(r"(<[^<>]*>)| {2,}")


def capture_output(fragments: Iterable[str], is_markdown: bool = False) -> str:
    """Return `fragments` as captured output. This replaces `Environment.concat`."""
    fragments = _flatten_fragments(fragments)
    text = _join_flattened(fragments, _UNKNOWN_PREFIX, is_markdown)
    if step_count := len(fragments) // 4 + len(text) // CHARACTERS_PER_STEP:
        count_steps(step_count)
    return (MarkdownOutput if is_markdown else CapturedOutput).from_fragments(text, fragments)


class OutputStream:
    """Joins output incrementally, in chunks that end where no phrase is near."""

    def __init__(self) -> None:
        self._buffer: list[str] = []
        self._prefix = ""

    def add_fragment(self, fragment: str) -> str:
        """Append `fragment`, and return the text that is now final, which may be empty."""
        buffer, count = self._buffer, _BUFFERED_FRAGMENT_COUNT
        buffer += _flatten_fragments([fragment])
        if len(buffer) <= 2 * count or PhraseText in map(type, buffer[-2 * count :]):
            return ""
        chunk = join_fragments(buffer[:-count], self._prefix)
        self._buffer, self._prefix = buffer[-count:], _UNKNOWN_PREFIX
        return chunk

    def flush_buffer(self) -> str:
        """Return the rest of the text."""
        return join_fragments(self._buffer, self._prefix)


def _flatten_fragments(fragments: Iterable[str]) -> list[str]:
    flattened: list[str] = []
    for fragment in fragments:
        if (
            type(fragment) not in _ATOMIC_TYPES
            and isinstance(fragment, CapturedOutput)
            and fragment.fragments
        ):
            count_steps(len(fragment.fragments) // 4)
            flattened += fragment.fragments
        elif fragment:
            flattened.append(fragment)
    return flattened


def join_fragments(fragments: Iterable[str], prefix: str = "", is_markdown: bool = False) -> str:
    """Return the text of `fragments`. `prefix` is the masked text that precedes them."""
    return _join_flattened(_flatten_fragments(fragments), prefix, is_markdown)


def _join_flattened(fragments: list[str], prefix: str, is_markdown: bool) -> str:
    check_size(sum(map(len, fragments)))
    if is_markdown:
        fragments = escape_data(fragments)
    if PhraseText not in map(type, fragments):
        return "".join(fragments)
    # The texts around the phrases, and the same texts with their data masked.
    phrases, texts, masked_texts, start = [], [], [], 0
    for index, fragment in enumerate((*fragments, None)):
        if type(fragment) is PhraseText:
            phrases.append(fragment)
        elif fragment is not None:
            continue
        if index == start:
            text = masked_text = ""
        elif index == start + 1 and type(fragments[start]) is CannedText:
            text = masked_text = fragments[start]
        else:
            gap = fragments[start:index]
            text, masked_text = "".join(gap), "".join(map(mask_fragment, gap))
        texts.append(text)
        masked_texts.append(masked_text)
        start = index + 1
    output = _spell_boundaries(phrases, texts, masked_texts, prefix)
    return "".join(escape_values(output, range(1, len(output), 2)) if is_markdown else output)


def _spell_boundaries(
    phrases: list[PhraseText], texts: list[str], masked_texts: list[str], prefix: str
) -> list[str]:
    """Return `texts` and `phrases` in alternation, spelled in each other's context.

    Neighbours are read from `masked_texts`, so only canned text is rewritten.
    """
    output: list[str] = []
    left_text, left_masked = texts[0], prefix + masked_texts[0]
    tracker = GovernorTracker() if phrases[0].reader.has_governors else None
    for index, phrase in enumerate(phrases, 1):
        joined, plan, right_masked = phrase.joined, phrase.plan, masked_texts[index]
        left, right, context, needs_digits, rewrites_left, rewrites_right = _analyze_position(
            phrase.reader,
            left_masked[-MAX_NEIGHBOUR_DISTANCE:],
            right_masked[:MAX_NEIGHBOUR_DISTANCE],
            index == len(phrases),
            joined.stop != "",
            "sentence" in plan,
            phrase.part,
        )
        if needs_digits and "value" in plan:
            plan = {"digits": True, **plan}
        try:
            governed = tracker and tracker.realize_phrase(
                phrase,
                plan,
                context,
                left_text[-MAX_NEIGHBOUR_DISTANCE:],
                left_masked[-MAX_NEIGHBOUR_DISTANCE:],
                masked_texts[index : index + _LOOKAHEAD_TEXT_COUNT],
            )
        except PlanError as error:
            error.position = phrase.call_site and Position(*phrase.call_site)
            raise
        if governed:
            joined = governed
        elif context or plan is not phrase.plan:
            joined = phrase.reader.view.realize_phrase(plan, context)
        if index > 1 and not left_text:
            left_text = " "
        elif rewrites_left:
            casing = phrase.reader.view.casing
            left_text = _rewrite_left(left_text, left, joined, casing)
            if not joined.left and left.word[:1].isupper():  # the phrase has absorbed that word
                joined = joined._replace(text=casing.capitalize_text(joined.text))
        output += (left_text, joined.text)
        left_text, stop = texts[index], joined.stop
        if rewrites_right or (stop and not right.has_space):
            left_text = _rewrite_right(left_text, right, joined)
            right_masked = _rewrite_right(right_masked, right, joined)
        left_masked = (_MASKED_SENTENCE if stop else OPAQUE_WORD) + right_masked
    output.append(left_text)
    return output


@lru_cache(4096)
def _analyze_position(
    reader: NeighbourReader,
    left_masked: str,
    right_masked: str,
    is_last: bool,
    is_sentence: bool,
    is_explicit: bool,
    part: str,
) -> tuple[Neighbour, Neighbour, PhraseContext | None, bool, bool, bool]:
    """Return the decisions for any phrase between `left_masked` and `right_masked`.

    They are its two neighbours, its context, whether a number needs digits there, and whether the
    left and the right text need rewriting. `is_explicit` is whether it has the feature `sentence`.
    """
    left = reader.find_left_neighbour(left_masked)
    right = reader.find_right_neighbour(right_masked + ("" if is_last else OPAQUE_WORD))
    return (
        left,
        right,
        _build_context(left, right, is_sentence, is_explicit, part),
        left.needs_digits or right.needs_digits,
        bool(left.word or left.gap_length > 1 or not left.has_space),
        bool(right.word or right.gap_length > 1),
    )


def _build_context(
    left: Neighbour, right: Neighbour, is_sentence: bool, is_explicit: bool, part: str
) -> PhraseContext | None:
    """Return the context of a phrase, or None if `left` and `right` do not affect its text."""
    left_seam, right_seam = left.seam, right.seam
    # An explicit `sentence` feature takes precedence, and a phrase that is alone is a label.
    if left_seam == SENTENCE_START and (is_sentence or is_explicit or right.is_boundary):
        left_seam = ""
    if not (right_seam or is_sentence or right.is_boundary):
        right_seam = OPAQUE_WORD
    if is_explicit and is_sentence and right_seam == OPAQUE_WORD:
        right_seam = ""
    is_embedded = left.continues_sentence and is_sentence and not is_explicit
    has_context = left_seam or right_seam or is_embedded
    return PhraseContext(left_seam, right_seam, is_embedded, part) if has_context else None


def _rewrite_left(text: str, left: Neighbour, joined: JoinedPhrase, casing: Casing) -> str:
    end = len(text) - left.gap_length
    if not left.word:
        # A phrase can touch a word, as in "#{{ n|number }}", but two sentences need a space.
        needs_space = left.has_space or (joined.stop and left.is_boundary)
        return text[:end] + _replace_spaces(text[end:], " ") if needs_space and end > 0 else text
    word = casing.capitalize_text(joined.left) if left.word[0].isupper() else joined.left
    word = left.word if joined.left == left.seam else word
    return text[: end - len(left.word)] + word + _replace_spaces(text[end:], joined.left_space)


def _rewrite_right(text: str, right: Neighbour, joined: JoinedPhrase) -> str:
    gap, rest = text[: right.gap_length], text[right.gap_length :]
    if not right.word:
        return text if right.is_boundary or not text else _replace_spaces(gap, " ") + rest
    return _replace_spaces(gap, "") + joined.right_space + joined.right + rest[len(right.word) :]


@lru_cache(1024)
def _replace_spaces(gap: str, space: str) -> str:
    """Return `gap` with `space` as its white space. Tags stay, and " " keeps line breaks."""
    if space != " ":
        return space + _SPACES.sub(r"\1", gap)
    return gap if "\n" in gap else _REPEATED_SPACES.sub(lambda match: match[1] or " ", gap) or space
