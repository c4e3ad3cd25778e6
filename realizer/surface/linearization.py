"""Converting a solved structure to a sequence of tokens."""

from collections.abc import Mapping

from realizer.grammar.compiled import LITERAL
from realizer.surface.spelling import Speller, Token
from realizer.unification.opaque import Slot
from realizer.unification.program import Selector
from realizer.unification.structures import (
    FORWARD,
    OMITTED,
    OMITTED_WORDS,
    ORDER,
    ConstituentContext,
    Node,
    dereference,
    get_members,
)


class Linearization:
    """`realized_node_ids` maps the id of each visited phrase to whether it has any tokens."""

    __slots__ = ("realized_node_ids", "tokens")

    def __init__(self) -> None:
        self.tokens: list[Token] = []
        self.realized_node_ids: dict[int, bool] = {}


class Linearizer:
    """`word_class_names` is by feature, and `selectors` choose the forms of each word class."""

    def __init__(
        self,
        word_class_names: Mapping[str, str],
        selectors: Mapping[str, Selector],
        speller: Speller,
    ) -> None:
        self.speller = speller
        self._word_features = {
            feature: (name, selectors.get(name), speller.forms[name])
            for feature, name in word_class_names.items()
        }
        classes = speller.lexicon.classes
        self._repeating_classes = {name for name, words in classes.items() if words.table.repeats}
        self._literal = (LITERAL, selectors.get(LITERAL), speller.forms[LITERAL])

    def linearize_structure(self, root: Node) -> Linearization:
        """Return the words of the solved structure `root`, in order and with their forms."""
        result = Linearization()
        self._append_phrase(ConstituentContext(dereference(root)), result)
        return result

    def _append_phrase(self, context: ConstituentContext, result: Linearization) -> None:
        node, tokens, realized_node_ids = context.node, result.tokens, result.realized_node_ids
        # A phrase with two positions is realized in the first. This is how constituents move.
        if id(node) in realized_node_ids or OMITTED in node or ORDER not in node:
            return
        realized_node_ids[id(node)] = False
        start = len(tokens)
        omitted_words = node.get(OMITTED_WORDS, ())
        first_indexes: dict[int, int] = {}  # in `tokens`, by slot index
        for name in node[ORDER].select_names(node):
            if name in omitted_words:
                continue
            value = node[name]
            if type(value) is str:
                tokens.append(self._build_token(value, context, name))
            elif type(value) is Slot and value.index not in first_indexes:
                first_indexes[value.index] = len(tokens)
                tokens.append(self._build_token(value, context, name))
            elif type(value) is dict and FORWARD not in value:
                self._append_phrase(ConstituentContext(value, context, name), result)
            else:
                for member in map(dereference, get_members(value)):
                    if type(member) is dict:
                        self._append_phrase(ConstituentContext(member, context, name), result)
                    elif type(member) is str:
                        tokens.append(self._build_token(member, context, name))
                    elif type(member) is Slot:
                        first_index = first_indexes.setdefault(member.index, len(tokens))
                        token = self._build_token(member, context, name)
                        if not self._merge_token(token, tokens, first_index):
                            tokens.append(token)
        realized_node_ids[id(node)] = len(tokens) > start

    def _merge_token(self, token: Token, tokens: list[Token], start: int) -> bool:
        """Return whether one of `tokens`, from `start` on, already realizes `token` in its phrase.

        An earlier token whose feature declares no word class gets the form of `token`.
        """
        word_class = token.form.word_class
        for index, earlier in enumerate(tokens[start:], start):
            if earlier.word is token.word and earlier.context is token.context:
                classes = {word_class, earlier.form.word_class} - {LITERAL} or {LITERAL}
                if len(classes) == 1 and classes.isdisjoint(self._repeating_classes):
                    if word_class != LITERAL:
                        tokens[index] = earlier.replace_form(token.form)
                    return True
        return False

    def _build_token(self, word: str | Slot, context: ConstituentContext, feature: str) -> Token:
        word_class, select_forms, forms = self._word_features.get(feature, self._literal)
        names = select_forms(context.node, context) if select_forms else ()
        form = forms.get(names) or self.speller.get_form(word_class, names)
        return Token(form, word, context, feature)
