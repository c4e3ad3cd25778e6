"""A result as a tree whose words refer back to the plan and to the grammar."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from realizer.common.documents import Data
from realizer.errors import PlanPath, Position, format_path
from realizer.plans.origins import find_nearest_origin, get_plan_path
from realizer.runtime.engine import Engine, Solution
from realizer.runtime.tree_drawing import DrawingNode, draw_svg
from realizer.surface.spelling import Token, render_token
from realizer.unification.opaque import Slot
from realizer.unification.structures import (
    CATEGORY,
    OMITTED_WORDS,
    ORDER,
    ConstituentContext,
    dereference,
    get_feature_names,
)


@dataclass
class Word:
    """A leaf of a `Tree`.

    Attributes:
        text: The word as it is written.
        space: The white space after it.
        lemma: The word before inflection.
        role: The feature of its constituent that holds it, or else its word class.
        word_class: Its word class in the grammar, such as "noun".
        forms: The names of the inflections that were applied to `lemma`.
        from_plan: Whether the plan gave it. A word that replaces the plan's word of the same
            class, such as another case of a pronoun, counts as given.
        path: Its path in the plan or, if the grammar supplied it, that of its phrase.
        rule: The name of the rule whose pattern ordered it.
        position: The position of that pattern in the grammar's files.
    """

    text: str
    space: str
    lemma: str
    role: str
    word_class: str
    forms: tuple[str, ...]
    from_plan: bool
    path: PlanPath
    rule: str
    position: Position

    def as_dict(self) -> dict[str, Data]:
        """Return the fields as JSON data."""
        fields = {**vars(self), "path": format_path(self.path), "forms": list(self.forms)}
        return flatten_position(fields)


@dataclass
class Tree:
    """A constituent of the text.

    Attributes:
        category: Its category in the grammar, such as "clause".
        role: The feature of its parent that holds it.
        path: The path of its phrase in the plan, or of the nearest phrase around it.
        features: Its features that have an atomic value.
        children: Its constituents and words, in the order of the text.
    """

    category: str
    role: str
    path: PlanPath
    features: dict[str, str]
    children: list[Tree | Word] = field(default_factory=list)

    def words(self) -> Iterator[Word]:
        """Yield the leaves, in the order of the text."""
        stack: list[Tree | Word] = [self]
        while stack:
            if isinstance(node := stack.pop(), Word):
                yield node
            else:
                stack += reversed(node.children)

    @property
    def text(self) -> str:
        """The text of the constituent's words."""
        return "".join([*(word.text, word.space) for word in self.words()][:-1])

    def as_dict(self) -> dict[str, Data]:
        """Return the tree as JSON data. Only constituents have `children`."""
        children = [child.as_dict() for child in self.children]
        return {**vars(self), "path": format_path(self.path), "children": children}

    def svg(self) -> str:
        """Return an SVG drawing that needs no external fonts, styles or scripts."""
        return draw_svg(_build_drawing_node(self), self.text)

    _repr_svg_ = svg

    def __str__(self) -> str:
        return "\n".join(_format_lines(self))


def flatten_position(fields: dict[str, Data]) -> dict[str, Data]:
    """Return `fields` with `file` and `line` instead of `position`."""
    position = fields.pop("position") or Position("")
    return {**fields, "file": position.file, "line": position.line}


def build_tree(solution: Solution, engine: Engine) -> Tree:
    """Return the tree of `solution`, which `engine` found."""
    root = dereference(solution.root)
    trees = {id(root): _build_constituent(ConstituentContext(root))}
    for token, space in solution.spelled:
        context = token.context
        assert context is not None
        child: Tree | Word = _build_word(token, context, space, engine)
        while id(context.node) not in trees and context.parent:
            tree = trees[id(context.node)] = _build_constituent(context)
            tree.children.append(child)
            child, context = tree, context.parent
        trees[id(context.node)].children.append(child)
    return trees[id(root)]


def _build_constituent(context: ConstituentContext) -> Tree:
    node = context.node
    names = [name for name in get_feature_names(node) if name not in node[ORDER].names]
    atoms = {name: value for name in names if type(value := dereference(node[name])) is str}
    path = get_plan_path(find_nearest_origin(context))
    return Tree(atoms.pop(CATEGORY, ""), context.feature, path, atoms)


def _build_word(token: Token, context: ConstituentContext, space: str, engine: Engine) -> Word:
    word, form = token.word, token.form
    location = engine.grammar.locations[context.node[ORDER].find_location_id(token.feature)]
    word_classes = engine.vocabulary.word_class_names
    slot = _find_replaced_word(token, context, word_classes) if isinstance(word, str) else word
    return Word(
        text=render_token(token),
        space=space,
        lemma=word if isinstance(word, str) else word.text,
        role=form.word_class if "@" in token.feature else token.feature,
        word_class=form.word_class,
        forms=form.names,
        from_plan=slot is not None,
        path=get_plan_path(find_nearest_origin(context) if slot is None else slot.origin),
        rule=location.rule,
        position=location.position,
    )


def _find_replaced_word(
    token: Token, context: ConstituentContext, word_classes: Mapping[str, str]
) -> Slot | None:
    """Return the plan's word of the class of `token` that a rule omitted from its phrase."""
    for feature in context.node.get(OMITTED_WORDS, ()):
        word = dereference(context.node[feature])
        if isinstance(word, Slot) and word_classes.get(feature) == token.form.word_class:
            return word
    return None


def _format_lines(node: Tree | Word) -> list[str]:
    if isinstance(node, Word):
        return [f'{node.role}: "{node.text}"']
    lines = [f"{node.role}: {node.category}" if node.role else node.category]
    for child in node.children:
        first_line, *other_lines = _format_lines(child)
        branch, indent = ("└─ ", "   ") if child is node.children[-1] else ("├─ ", "│  ")
        lines += [branch + first_line, *(indent + line for line in other_lines)]
    return lines


def _build_drawing_node(node: Tree | Word) -> DrawingNode:
    if isinstance(node, Word):
        tooltip = f"{' '.join((node.lemma, *node.forms))} (rule {node.rule})"
        return DrawingNode(node.role, node.text, tooltip, None)
    tooltip = ", ".join(f"{name}: {value}" for name, value in node.features.items())
    children = list(map(_build_drawing_node, node.children))
    return DrawingNode(node.role, node.category, tooltip, children)
