"""Resolution of a description to the entities that it matches.

This module has no syntax of any language. A text is segmented into the phrases of a `PhraseTable`,
and each valid segmentation is one parse.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from realizer.api import Grammar
from realizer.common.plans import Plan
from realizer.errors import format_truncated_repr
from realizer.reference.algorithms.lexicalization import get_lexicalizer
from realizer.reference.algorithms.phrase_table import PhraseTable, Segment, Segmentation, Tokens
from realizer.reference.errors import SceneError
from realizer.reference.scenes import (
    Agreement,
    Description,
    Link,
    PropertySet,
    Salience,
    Scene,
    SceneInput,
    ensure_scene,
    find_matches,
    find_referents,
)

MAX_LANDMARK_DEPTH = 20


class Parse(NamedTuple):
    """The `description` built from `segments`. `headless_count` of its phrases have no noun."""

    description: Description
    segments: Segmentation
    headless_count: int


@dataclass
class _PhraseBuilder:
    """An incomplete noun phrase. For a landmark, `relation` and `negated` are those of its link."""

    relation: str = ""
    negated: bool = False
    phrase: PropertySet = field(default_factory=PropertySet)
    landmarks: list[_PhraseBuilder] = field(default_factory=list)
    rank: int = 1
    has_head: bool = False
    has_qualifier: bool = False
    expected_end: Tokens = ()  # the tokens of its link that follow it, until they are read

    def add_segment(self, segment: Segment) -> bool:
        """Add `segment`, and return False if it conflicts with an earlier one."""
        kind, meaning, phrase = segment.kind, segment.meaning, self.phrase
        if kind == "head" and self.has_head or kind == "superlative" and phrase.superlative:
            return False
        self.has_head |= kind == "head"
        self.has_qualifier |= kind == "property" and segment.is_clause
        if segment.is_plural and phrase.entity_count == 1:
            self.phrase = phrase = phrase._replace(entity_count=0)
        if kind == "rank":
            self.rank = meaning
        elif kind in ("superlative", "count"):
            self.phrase = phrase._replace(**{"entity_count" if kind == "count" else kind: meaning})
        elif meaning:
            self.phrase = phrase.with_properties(meaning)
        return True

    def build_phrase(self) -> PropertySet:
        links = tuple(Link(b.relation, b.build_phrase(), b.negated) for b in self.landmarks)
        if (superlative := self.phrase.superlative) and self.rank > 1:
            superlative = superlative._replace(rank=self.rank)
        return self.phrase._replace(links=links, superlative=superlative)


def _parse_segments(segments: Segmentation) -> Parse | None:
    stack = [_PhraseBuilder()]
    roots, builders = stack.copy(), stack.copy()
    for previous, segment in zip((Segment(""), *segments), segments, strict=False):
        if segment.kind == "and":
            continue
        if segment.kind == "link_end":
            while len(stack) > 1 and not stack[-1].expected_end:
                stack.pop()
            if stack[-1].expected_end != segment.meaning:
                return None
            stack.pop().expected_end = ()
            continue
        is_conjunct = previous.kind == "and"
        if is_conjunct and (
            segment.kind == "link" or segment.kind == "property" and segment.is_clause
        ):
            while len(stack) > 1 and not stack[-1].has_qualifier:
                stack.pop()
        elif is_conjunct and stack[-1].has_head:
            stack = [_PhraseBuilder()]
            roots += stack
            builders += stack
        if segment.kind == "link" and len(stack) <= MAX_LANDMARK_DEPTH:
            stack[-1].has_qualifier = True
            stack[-1].landmarks.append(landmark := _PhraseBuilder(*segment.meaning))
            landmark.expected_end = segment.end
            stack.append(landmark)
            builders.append(landmark)
        elif segment.kind == "link" or not stack[-1].add_segment(segment):
            return None
    if any(builder.expected_end for builder in builders):
        return None
    description = tuple(root.build_phrase() for root in roots)
    return Parse(description, segments, sum(not builder.has_head for builder in builders))


def _has_applicable_scales(scene: Scene, description: Description) -> bool:
    """Return whether each superlative uses a scale that one of the compared entities has."""
    return all(
        scene.columns[phrase.superlative.attribute].present_ids
        & find_matches(scene, phrase._replace(superlative=None))
        for phrase in description
        if phrase.superlative
    )


def parse_description(
    scene: Scene, description: Plan, grammar: Grammar | None
) -> dict[Description, Segmentation]:
    """Return the best parses of `description`, a text or a plan, with their segments.

    Raises:
        SceneError: `description` has no parse in `scene`.
    """
    lexicalizer = get_lexicalizer(scene, grammar)
    table = scene.cache.get(lexicalizer) or scene.cache.setdefault(
        lexicalizer, PhraseTable(lexicalizer)
    )
    text = (
        description
        if isinstance(description, str)
        else lexicalizer.language.realizer.realize(description)
    )
    parses = [
        p for segments in table.segment_text(text) if segments and (p := _parse_segments(segments))
    ]
    if not parses:
        raise SceneError(f"{format_truncated_repr(text)} cannot be read as a description.")
    parses = [p for p in parses if _has_applicable_scales(scene, p.description)] or parses
    min_count = min(parse.headless_count for parse in parses)
    return {p.description: p.segments for p in parses if p.headless_count == min_count}


def resolve(
    scene: SceneInput,
    description: Plan,
    grammar: Grammar | None = None,
    *,
    salience: Salience | None = None,
) -> list[str]:
    """Return the sorted ids of the entities of `scene` that may match `description`.

    Args:
        description: A text, a pronoun, a plan, or the result of `select`.
        grammar: A name, a path or a `Realizer`, by default that of `Realizer()`.
        salience: The salience of each entity, by default that in `scene`.

    Raises:
        LimitError: The text is too long or too ambiguous.
        SceneError: The text has a word with no meaning in `scene`, or has no parse.
    """
    scene = ensure_scene(scene)
    is_selection = isinstance(description, tuple) and all(
        type(p) is PropertySet for p in description
    )
    try:
        parses = (
            [description] if is_selection else list(parse_description(scene, description, grammar))
        )
    except SceneError:
        lexicalizer = get_lexicalizer(scene, grammar)
        language = lexicalizer.language
        if not (
            isinstance(description, str)
            and (pronouns := Agreement.parse_pronoun(language, description))
        ):
            raise
        return [
            entity
            for entity in sorted(scene.ids)
            for agreement in [lexicalizer.compute_agreement(entity, {})]
            if any(pronoun.can_refer_to(agreement, "subject", language) for pronoun in pronouns)
        ]
    return sorted({entity for parse in parses for entity in find_referents(scene, parse, salience)})
