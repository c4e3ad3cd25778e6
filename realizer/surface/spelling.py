"""Applying the rules for word boundaries, which turns a sequence of tokens into a text."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, final

from realizer.errors import WordError
from realizer.grammar.compiled import EDGE, TAGS, Condition, SpellingRule, SpellingSide
from realizer.surface.inflection import split_selection
from realizer.surface.lexicon import Lexicon
from realizer.surface.markup import Markup, get_edge_escapes, get_markup
from realizer.surface.rewriting import Rewriter
from realizer.surface.words import TextTransform
from realizer.unification.opaque import Query, Slot, evaluate_query
from realizer.unification.structures import ConstituentContext

SPACE = " "


class RuleMasks:
    """A bit for each spelling rule of which a word can be the `left` or the `right` side."""

    __slots__ = ("left", "right")

    def __init__(self, left: int, right: int) -> None:
        self.left = left
        self.right = right


@final
class Token:
    """The `word` under `feature` of the constituent `context`, in its `form`.

    A token that is not part of a solution has no context.
    """

    __slots__ = ("context", "feature", "form", "word")

    def __init__(
        self,
        form: Form,
        word: str | Slot,
        context: ConstituentContext | None = None,
        feature: str = "",
    ) -> None:
        self.form = form
        self.word = word
        self.context = context
        self.feature = feature

    def replace_form(self, form: Form) -> Token:
        return self if form is self.form else Token(form, self.word, self.context, self.feature)

    def get_masks(self) -> RuleMasks:
        """Return the exact masks for an atom, and for a slot every rule that could apply."""
        form, word = self.form, self.word
        if type(word) is not str:
            return form.slot_masks
        masks: RuleMasks = form.masks.results.get(word) or form.masks(word)
        return masks


# Each token that remains after spelling, with the space that follows it.
type SpelledTokens = list[tuple[Token, str]]


class _RuleSide:
    def __init__(self, side: SpellingSide) -> None:
        self.classes = side.classes
        self.forms = side.forms
        self.condition = side.condition
        self.rewrite = Rewriter(side.rewrite).rewrite_text if side.rewrite else None
        self.is_dropped = side.dropped

    def accepts_form(self, form: Form) -> bool:
        has_form = not self.forms or any(name in self.forms for name in form.names)
        return has_form and form.word_class in self.classes


class _PendingTag(NamedTuple):
    following_word_count: int
    token: Token


class Form:
    """One way to render the words of `word_class`: the inflection `names`, and then rewrites."""

    def __init__(
        self, speller: Speller, word_class: str, names: tuple[str, ...], render: TextTransform
    ) -> None:
        self.speller = speller
        self.word_class = word_class
        self.names = names
        self.is_tag = word_class in TAGS
        self._query_cache = speller.lexicon.query_cache
        self.text = Query(render, self._query_cache)
        self.masks = Query(self._compute_masks, self._query_cache)
        self.slot_masks = self._compute_masks(None)
        self._condition_queries: dict[_RuleSide, Query] = {}
        self._derived_forms: dict[TextTransform, Form] = {}

    def meets_condition(self, side: _RuleSide, word: str | Slot) -> bool:
        if not side.condition:
            return True
        if side not in self._condition_queries:
            self._condition_queries.setdefault(side, self._build_query(side.condition))
        return evaluate_query(word, self._condition_queries[side]) is True

    def derive_form(self, transform: TextTransform | None) -> Form:
        """Return the form that applies `transform` to the text of this one."""
        if transform is None:
            return self
        if transform not in self._derived_forms:
            form = Form(self.speller, self.word_class, self.names, self._compose_with(transform))
            self._derived_forms.setdefault(transform, form)
        return self._derived_forms[transform]

    def _build_query(self, condition: Condition) -> Query:
        predicate = self.speller.lexicon.compile_condition(condition)
        get_cached, render = self.text.results.get, self.text.function
        return Query(lambda w: bool(predicate(get_cached(w) or render(w))), self._query_cache)

    def _compose_with(self, transform: TextTransform) -> Callable[[str], str]:
        get_cached, render = self.text.results.get, self.text.function
        return lambda word: transform(get_cached(word) or render(word))

    def _compute_masks(self, word: str | None) -> RuleMasks:
        masks = [0, 0]
        for rule_index, sides in enumerate(self.speller.rule_sides):
            for side_index, side in enumerate(sides):
                if side.accepts_form(self) and (word is None or self.meets_condition(side, word)):
                    masks[side_index] |= 1 << rule_index
        return RuleMasks(*masks)


class Speller:
    """Applies the spelling `rules` to the words of `lexicon`, and writes them in `markup`."""

    def __init__(
        self, rules: Sequence[SpellingRule], lexicon: Lexicon, markup: str = "text"
    ) -> None:
        self.lexicon = lexicon
        self.markup: Markup = get_markup(markup)
        self._tag_renderers = {name: partial(self.markup.render_tag, name) for name in TAGS}
        self.rule_sides = [(_RuleSide(rule.left), _RuleSide(rule.right)) for rule in rules]
        self._rule_spaces = [rule.space for rule in rules]
        self.forms: dict[str, dict[tuple[str, ...], Form]] = {name: {} for name in lexicon.classes}
        self.edge = Token(Form(self, EDGE, (), str), "")

    def get_form(self, word_class: str, names: tuple[str, ...] = ()) -> Form:
        """Return the form of `word_class` for `names`, the result of its selector."""
        forms = self.forms[word_class]
        if names not in forms:
            form_names, path_values = split_selection(names)
            inflect_text = self.lexicon.classes[word_class].build_inflector(form_names, path_values)
            forms.setdefault(names, Form(self, word_class, form_names, inflect_text))
        return forms[names]

    def spell_tokens(self, tokens: list[Token], is_whole_line: bool = True) -> SpelledTokens:
        """Spell `tokens` from right to left, as a word mostly depends on the one after it."""
        output: SpelledTokens = [(self.edge, "")]
        tags = self.prepend_tokens([self.edge, *tokens], output)
        spelled = self.escape_tokens(output[-2:0:-1])
        remove_final_space(spelled)
        spelled = self._insert_tags(spelled, tags) if tags else spelled
        return _escape_edges(spelled, is_whole_line) if self.markup.has_edge_syntax else spelled

    def prepend_tokens(self, pending: list[Token], output: SpelledTokens) -> list[_PendingTag]:
        """Move `pending` to `output`, which is in reverse order. Return the markup tags."""
        tags: list[_PendingTag] = []
        right, _ = output[-1]
        right_mask = right.get_masks().right
        while pending:
            left = pending.pop()
            masks = left.get_masks()
            if left.form.is_tag:
                tags.append(_PendingTag(len(output) - 1, left))
            elif masks.left & right_mask:
                self._apply_rules(left, masks.left & right_mask, pending, output)
                right, _ = output[-1]
                right_mask = right.get_masks().right
                if tags and tags[-1].following_word_count >= len(output):
                    tags = [_PendingTag(min(count, len(output) - 1), tag) for count, tag in tags]
            else:
                output.append((left, SPACE))
                right_mask = masks.right
        return tags

    def escape_tokens(self, spelled: SpelledTokens) -> SpelledTokens:
        """Return `spelled` with its words escaped for the markup."""
        if not (escape := self.markup.escape):
            return spelled
        return [(t.replace_form(t.form.derive_form(escape)), space) for t, space in spelled]

    def _insert_tags(self, words: SpelledTokens, tags: list[_PendingTag]) -> SpelledTokens:
        """An end tag is adjacent to the word before it, and a start tag to the word after it."""
        spelled: SpelledTokens = []
        start = 0
        for following_word_count, tag in _iterate_outermost_tags(reversed(tags)):
            end = len(words) - following_word_count
            spelled += words[start:end]
            start, word_class = end, tag.form.word_class
            space = remove_final_space(spelled) if word_class.endswith("_end") else ""
            form = tag.form.derive_form(self._tag_renderers[word_class])
            spelled.append((tag.replace_form(form), space))
        return spelled + words[start:]

    def _apply_rules(
        self, left: Token, rule_mask: int, pending: list[Token], output: SpelledTokens
    ) -> None:
        """Apply the rules of `rule_mask`, in order, between `left` and the last of `output`."""
        space = SPACE
        while rule_mask:
            index = (rule_mask & -rule_mask).bit_length() - 1
            rule_mask &= rule_mask - 1
            right, right_space = output[-1]
            left_side, right_side = self.rule_sides[index]
            if not (
                left.form.meets_condition(left_side, left.word)
                and right.form.meets_condition(right_side, right.word)
            ):
                continue
            if left_side.rewrite or right_side.rewrite:
                left = left.replace_form(left.form.derive_form(left_side.rewrite))
                right = right.replace_form(right.form.derive_form(right_side.rewrite))
                output[-1] = (right, right_space)
                rule_mask = left.get_masks().left & right.get_masks().right & -(2 << index)
            if left_side.is_dropped and left.form.word_class != EDGE:
                return
            if right_side.is_dropped and right.form.word_class != EDGE:
                output.pop()
                pending.append(left)
                return
            if (rule_space := self._rule_spaces[index]) is not None:
                space = rule_space
        output.append((left, space))


def _escape_edges(spelled: SpelledTokens, is_whole_line: bool) -> SpelledTokens:
    """Escape the words that are next to a tag or, if `is_whole_line`, first or last."""
    escaped: SpelledTokens = []
    edge_class = previous_class = None if is_whole_line else ""
    for index, (token, space) in enumerate(spelled, 1):
        next_class, following = (edge_class if index == len(spelled) else ""), space
        if index < len(spelled) and not space:
            next_token, _ = spelled[index]
            next_class = next_token.form.word_class
            following = render_token(next_token)[:1] if type(next_token.word) is str else "x"
        form = token.form
        for escape in (
            () if form.is_tag else get_edge_escapes(previous_class, next_class, following)
        ):
            form = form.derive_form(escape)
        escaped.append((token.replace_form(form), space))
        previous_class = "" if space else form.word_class
    return escaped


def _iterate_outermost_tags(tags: Iterable[_PendingTag]) -> Iterator[_PendingTag]:
    """Nested emphasis has no effect, and in Markdown it would change the meaning."""
    depths: Counter[str] = Counter()
    for tag in tags:
        kind, _, boundary = tag.token.form.word_class.partition("_")
        depths[kind] += 1 if boundary == "start" else -1
        if depths[kind] == (boundary == "start"):
            yield tag
        elif kind == "link":
            cause = "a link cannot stand inside another link."
            raise WordError.from_text(render_token(tag.token), cause)


def remove_final_space(spelled: SpelledTokens) -> str:
    """Remove the space after the last token of `spelled`, and return it."""
    if not spelled:
        return ""
    token, space = spelled[-1]
    spelled[-1] = (token, "")
    return space


def render_token(token: Token) -> str:
    """Return the text of `token`."""
    word = token.word
    lemma, query = word.text if isinstance(word, Slot) else word, token.form.text
    text: str = query.results.get(lemma) or query(lemma)
    return text


def join_tokens(spelled: SpelledTokens) -> str:
    """Return the text of `spelled`."""
    return "".join([render_token(token) + space for token, space in spelled])
