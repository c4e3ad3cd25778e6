"""The meanings of token sequences in a scene, found by realizing every possible property."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from realizer.common.documents import Data
from realizer.common.plans import PlanMapping
from realizer.errors import LimitError, RealizerError, format_truncated_repr
from realizer.reference.algorithms.lexicalization import (
    Lexicalizer,
    build_relative_clause,
    is_relative_clause,
    merge_plans,
)
from realizer.reference.errors import SceneError
from realizer.reference.scenes import (
    HEAD_ATTRIBUTES,
    NAME,
    SHORT_NAME,
    Property,
    Superlative,
    values,
)

MAX_CHART_SIZE, MAX_TEXT_LENGTH = 100_000, 5_000
_MAX_UNFILTERED_VALUES = 100
_TOKEN_PATTERN = re.compile(r"-?\d+(?:[.,]\d+)*|\w+|[+#%,]")
_PLACEHOLDER_NOUNS = ("zzq", "azq")  # with an initial consonant and an initial vowel
_PLACEHOLDER_PATTERN = re.compile(r"\b[az]zq\w*", re.IGNORECASE)
_DEFAULT_GENDERS = ("masculine", "feminine")
_NUMBERS = ("singular", "plural")

type Tokens = tuple[str, ...]
type Segmentation = tuple[Segment, ...]


class Segment(NamedTuple):
    """The meaning of a token sequence.

    Attributes:
        kind: One of head, property, superlative, rank, link, link_end, count, and, filler.
        meaning: A `Property`, a `Superlative`, a `(relation, negated)` pair or an integer.
        word: The synonym that was used, or None for the preferred word.
        is_plural: Whether a head is plural.
        is_clause: Whether a modifier is a relative clause, which can be coordinated.
        end: The tokens of a link that follow its landmark, and the `meaning` of a `link_end`.
    """

    kind: str
    meaning: Data = None
    word: Data = None
    is_plural: bool = False
    is_clause: bool = False
    end: Tokens = ()


def tokenize_text(text: str) -> Tokens:
    """Return the case-folded words, numbers and commas of `text`."""
    return tuple(_TOKEN_PATTERN.findall(values.normalize_text(text).casefold()))


def _count_opening_tokens(clause: Tokens) -> int:
    """Return the number of tokens of the relative pronoun of `clause`, with any comma before it."""
    return 2 if clause[:1] == (",",) else 1


class PhraseTable:
    """Maps token sequences to their meanings in the scene and language of `lexicalizer`."""

    def __init__(self, lexicalizer: Lexicalizer) -> None:
        self._lexicalizer, self._language, self._scene = (
            lexicalizer,
            lexicalizer.language,
            lexicalizer.scene,
        )
        self._segments: dict[Tokens, dict[Segment, None]] = {}
        self._indexed_properties: set[Property] = set()
        self._articles: set[Tokens] = set()
        has_gender = self._language.has_grammatical_gender
        genders = self._language.usage.get("noun_genders", _DEFAULT_GENDERS)
        self._genders: list[PlanMapping] = [{"gender": g} for g in genders] if has_gender else [{}]
        self._frames: list[PlanMapping] = [
            {"noun": noun, "number": number, **gender}
            for noun, number, gender in product(_PLACEHOLDER_NOUNS, _NUMBERS, self._genders)
        ]
        self._frames += [frame | {"human": True} for frame in self._frames[:2] if not has_gender]
        self._cases: list[PlanMapping] = [{"case": case} for case in self._language.noun_cases]
        # A landmark is in its preposition's case, and an adjective also depends on the article.
        self._declined_frames = [
            {**frame, **case, "definite": definite}
            for frame, case, definite in product(self._frames, self._cases, (True, False))
            if frame["noun"] == _PLACEHOLDER_NOUNS[0]
        ]
        self._index_function_words()
        # Here and below, a meaning that has no words in the language is not indexed.
        with suppress(RealizerError):
            self._index_head(self._language.build_phrase("one"), Segment("head"))
        for name, negated in product(self._scene.relations, (False, True)):
            with suppress(SceneError):
                self._index_relation(name, negated)
        variants = [(1, True), (1, False), (2, False), (3, False)]
        for name, is_highest, variant in product(
            self._scene.numeric_scales, (True, False), variants
        ):
            superlative = Superlative(name, is_highest, *variant)
            with suppress(RealizerError):
                self._index_modifier(
                    lexicalizer.build_superlative(superlative), Segment("superlative", superlative)
                )

    def _realize_tokens(self, plan: PlanMapping) -> list[Tokens]:
        """Return the tokens around the placeholder nouns of `plan`, or `[]` if it is invalid."""
        try:
            return list(
                map(
                    tokenize_text, _PLACEHOLDER_PATTERN.split(self._language.realizer.realize(plan))
                )
            )
        except RealizerError:
            return []

    def _add_segment(self, tokens: Tokens, segment: Segment) -> None:
        if tokens:
            self._segments.setdefault(tokens, {})[segment] = None

    def _strip_article(self, tokens: Tokens) -> Tokens:
        return tokens[1:] if tokens[:1] in self._articles else tokens

    def _index_function_words(self) -> None:
        phrases, first = self._language.words["phrases"], self._frames[0]
        determiners = [
            {},
            {"definite": False},
            *(phrases.get(k, {}) for k in ("demonstrative", "both", "all")),
        ]
        for frame, determiner in product(self._frames + self._declined_frames, determiners):
            for tokens in self._realize_tokens(merge_plans(frame, determiner))[:1]:
                self._add_segment(tokens, Segment("filler"))
                self._articles.add(tokens[:1])
        for tokens in (*self._realize_tokens({"and": [first, first]})[1:2], (",",)):
            self._add_segment(tokens[:1], Segment("and"))
        for count in range(2, 10):
            for tokens in self._realize_tokens(first | {"number": "plural", "count": count})[:1]:
                self._add_segment(tokens, Segment("count", count))

    def _index_head(self, head: PlanMapping, segment: Segment) -> None:
        scene, prop = self._scene, segment.meaning
        entities = scene.find_entities(prop.attribute, prop.value) if prop else scene.ids
        genders = [
            g for g in self._genders if g and entities & scene.find_entities("gender", g["gender"])
        ]
        is_name = prop is not None and prop.attribute in (NAME, SHORT_NAME)
        for number, gender, case in product(_NUMBERS, [{}, *genders], self._cases or [{}]):
            for tokens in self._realize_tokens({**gender, **head, **case, "number": number})[:1]:
                self._add_segment(
                    tokens if is_name else self._strip_article(tokens),
                    segment._replace(is_plural=number == "plural" and not is_name),
                )

    def _index_modifier(self, modifier: PlanMapping, segment: Segment) -> None:
        is_clause = any(map(is_relative_clause, values.ensure_list(modifier.get("qualifier"))))
        for frame in self._frames + (self._declined_frames if "describer" in modifier else []):
            if len(sides := self._realize_tokens(merge_plans(frame, modifier))) == 2:
                before, after = self._strip_article(sides[0]), sides[1]
                if before and after:  # "la deuxième chaise la plus grande"
                    self._add_segment(before, Segment("rank", segment.meaning.rank))
                else:
                    self._add_segment(before or after, segment._replace(is_clause=is_clause))
                    if is_clause:  # a coordinated clause may omit its relative pronoun
                        start = _count_opening_tokens(after)
                        self._add_segment(after[start:], segment._replace(is_clause=True))

    def _index_relation(self, name: str, negated: bool) -> None:
        for frame, definite, number in product(self._frames, (True, False), _NUMBERS):
            link = self._lexicalizer.build_relation(name, frame | {"definite": definite})
            clause = build_relative_clause(link, negated)
            for qualifier, gender in product(
                [clause] if negated else [clause, link], [*self._genders, {"human": True}]
            ):
                plan = self._frames[0] | gender | {"number": number, "qualifier": qualifier}
                if len(sides := self._realize_tokens(plan)) < 2:
                    continue
                tokens, end = sides[1], sides[2] if sides[2:] else ()
                self._add_segment(end, Segment("link_end", end))
                segment = Segment("link", (name, negated), end=end)
                # The relative pronoun is optional, and so is the article, which a name lacks.
                for start in range(1 + (qualifier is clause) * _count_opening_tokens(tokens)):
                    self._add_segment(tokens[start:], segment)
                    if tokens[-1:] in self._articles:
                        self._add_segment(tokens[start:-1], segment)

    def _index_values(self, tokens: Tokens) -> None:
        """Index the scene's values. Of a large column, only those that may occur in `tokens`."""
        scene, prefixes = self._scene, {token[:3] for token in tokens}
        for name in dict.fromkeys([*HEAD_ATTRIBUTES, *scene.preference]):
            spellings = (
                list(scene.columns[name].spellings.values()) if name in scene.columns else []
            )
            if len(spellings) > _MAX_UNFILTERED_VALUES and not self._language.needs_translation:
                spellings = [
                    value
                    for value in spellings
                    if all(
                        t[:3] in prefixes
                        for t in tokenize_text(
                            f"{value:,}" if values.is_number(value) else str(value)
                        )
                    )
                ]
            for value in (a for v in spellings for a in (v, *scene.taxonomy.get_ancestors(v))):
                if (prop := Property(name, value)) not in self._indexed_properties:
                    self._indexed_properties.add(prop)
                    self._index_property(prop)

    def _index_property(self, prop: Property) -> None:
        scene, lexicalizer = self._scene, self._lexicalizer
        synonyms = self._language.words["values"].get(values.fold_case(prop.value), [])
        for word in (None, *(word for word in synonyms[1:] if isinstance(word, str))):
            with suppress(RealizerError):
                if prop.attribute in HEAD_ATTRIBUTES:
                    self._index_head(
                        lexicalizer.build_head(prop, word), Segment("head", prop, word)
                    )
                else:
                    self._index_modifier(
                        lexicalizer.build_modifier(prop, word), Segment("property", prop, word)
                    )
        if prop.attribute not in HEAD_ATTRIBUTES[:-1]:
            negation = prop._replace(negated=True)
            with suppress(RealizerError):
                self._index_modifier(
                    lexicalizer.build_modifier(negation), Segment("property", negation)
                )
        for entity in (
            scene.find_entities(SHORT_NAME, prop.value) if prop.attribute == SHORT_NAME else ()
        ):
            if honorific := scene.get_value(entity, "honorific"):
                self._add_segment(
                    tokenize_text(self._language.get_synonyms(honorific, verbatim=True)[0]),
                    Segment("filler"),
                )

    def segment_text(self, text: str) -> Iterable[Segmentation]:
        """Return every segmentation of `text`, without filler segments.

        Raises:
            LimitError: `text` is too long, or has too many segmentations.
            SceneError: A word of `text` has no meaning in the scene.
        """
        if len(text) > MAX_TEXT_LENGTH:
            raise LimitError(f"a description can have {MAX_TEXT_LENGTH:,} characters at most.")
        self._index_values(tokens := tokenize_text(text))
        max_length = max(map(len, self._segments), default=0)
        chart: list[dict[Segmentation, None]] = [{(): None}, *({} for _ in tokens)]
        for start, token in enumerate(tokens):
            for end in range(start + 1, min(start + max_length, len(tokens)) + 1):
                segments = list(self._segments.get(tokens[start:end], ()))
                if not segments and end == start + 1 and token.isdecimal():
                    segments = [Segment("count", int(token[:9]))]
                for segment, prefix in product(segments, chart[start]):
                    chart[end][prefix if segment.kind == "filler" else (*prefix, segment)] = None
                if len(chart[end]) * end > MAX_CHART_SIZE:
                    raise LimitError(f"{format_truncated_repr(text)} can be read in too many ways.")
        if not chart[-1]:
            token = tokens[max(index for index, cell in enumerate(chart) if cell)]
            raise SceneError(
                f"in {format_truncated_repr(text)}, {format_truncated_repr(token)} "
                "names nothing in the scene."
            )
        return chart[-1]
