"""A model of the form that writers choose for a mention, fitted on their texts."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, starmap
from typing import NamedTuple

from realizer.common.documents import Data
from realizer.errors import FormatError
lazy from realizer.common import logistic_regression, model_storage

FORM_CLASSES = ("name", "description", "pronoun", "empty")
_CLASS_BY_FORM = frozendict(short_name="name", title="description")
_FORMAT = "realizer.forms"
_TRAINING_OPTIONS = logistic_regression.TrainingOptions(epoch_count=8, weight_decay=0.01)
_TOKEN_PATTERN = re.compile(r"\w+|[^\w\s]")
# The groups are an initial before the stop, and the first character after it.
_SENTENCE_END = re.compile(r"(\b\w)?[.!?][\"')\]]*(?:\s+(?=(\S))|\s*$)")
_SENTENCE_OPENERS = frozenset('"¿¡„')

# Strings and mentions. A mention has the keys `role`, `form` and `kind`, or `entity` and `role`.
type Paragraph = Sequence[str | Mapping[str, Data]]
type Text = Sequence[Paragraph]


class MentionPosition(NamedTuple):
    """The role and position of a mention. `mention_index` counts earlier mentions of its entity."""

    role: str
    sentence_index: int
    paragraph_index: int
    mention_index: int


class TextContext(NamedTuple):
    """The text from the previous mention in the paragraph to a mention, and the text after it."""

    before: str
    after: str

    def count_sentence_ends(self) -> int:
        """Return the number of sentences that end in `before`."""
        return sum(
            not initial.isupper() and (not first or first.isupper() or first in _SENTENCE_OPENERS)
            for initial, first in _SENTENCE_END.findall(self.before)
        )

    def get_preceding_tokens(self) -> list[str]:
        """Return the tokens of `before`, in lower case."""
        return _TOKEN_PATTERN.findall(self.before.lower())


def extract_features(
    position: MentionPosition,
    previous: MentionPosition | None,
    kind: str,
    context: TextContext | None,
) -> list[str]:
    """Return the features of a mention at `position`, of an entity whose type is `kind`.

    `previous` is the entity's last mention. Saved models store weights under the returned names.
    """
    role, gap, is_person = position.role, "first", kind == "person"
    if previous:
        distance = min(position.sentence_index - previous.sentence_index, 3)
        gap = str(distance) if previous.paragraph_index == position.paragraph_index else "paragraph"
    features = [
        f"{role} {gap} {previous.role if previous else ''}",
        f"{role} {gap} {is_person}",
        f"kind {kind} {gap}",
        f"kind {kind} {role}",
        f"count {min(position.mention_index, 6)} {gap} {is_person}",
    ]
    if context is None:
        return [*features, *(f"no context {name}" for name in features)]
    tokens = context.get_preceding_tokens()
    left, right = (
        ["^", "^", *tokens[-2:]],
        [*_TOKEN_PATTERN.findall(context.after.lower())[:2], "$", "$"],
    )
    offset = len(_TOKEN_PATTERN.findall(_SENTENCE_END.split(context.before)[-1]))
    return [
        *features,
        f"left {left[-1]}",
        f"left {left[-1]} {role} {gap}",
        f"lefts {left[-2:]}",
        f"right {right[0]}",
        f"rights {right[:2]}",
        f"ending {right[0][-2:]} {left[-1]}",
        f"opening {min(offset, 6).bit_length()} {role} {gap}",
        f"second {right[1]}",
        f"between {len(tokens).bit_length()} {gap}",
        f"opens {offset > 0} {kind}",
    ]


def iterate_contexts(paragraph: Paragraph) -> Iterator[tuple[Mapping[str, Data], TextContext]]:
    """Yield each mention in `paragraph` with the text around it."""
    mentions, texts = [], [""]
    for part in paragraph:
        if isinstance(part, str):
            texts[-1] += part
        else:
            mentions.append(part)
            texts.append("")
    return zip(mentions, starmap(TextContext, pairwise(texts)), strict=True)


def _iterate_examples(
    text: Text, use_context: bool
) -> Iterator[logistic_regression.TrainingExample]:
    sentence_index, previous = 0, None
    for paragraph_index, paragraph in enumerate(text):
        for mention, context in iterate_contexts(paragraph):
            sentence_index += context.count_sentence_ends()
            position = MentionPosition(
                mention["role"],
                sentence_index,
                paragraph_index,
                previous.mention_index + 1 if previous else 0,
            )
            features = extract_features(
                position, previous, mention.get("kind", ""), context if use_context else None
            )
            yield logistic_regression.TrainingExample(features, FORM_CLASSES.index(mention["form"]))
            previous = position


class FormModel:
    """Ranks the forms of a mention. `weights` has one weight for each of `FORM_CLASSES`."""

    def __init__(self, weights: logistic_regression.MulticlassWeights) -> None:
        self.weights = weights

    @classmethod
    def fit(cls, texts: Iterable[Text]) -> FormModel:
        """Return a model fitted on each mention of `texts`, with and without its surrounding words.

        Raises:
            FormatError: A mention in `texts` has no valid `role` or `form`.
        """
        try:
            examples = [
                example
                for text in texts
                for use_context in (True, False)
                for example in _iterate_examples(text, use_context)
            ]
        except KeyError, ValueError, TypeError:
            raise FormatError(
                f"each mention needs a role and a form: {', '.join(FORM_CLASSES)}."
            ) from None
        return cls(
            logistic_regression.fit_multiclass(examples, len(FORM_CLASSES), _TRAINING_OPTIONS)
        )

    def rank_forms(self, forms: Sequence[str], features: Sequence[str]) -> list[str]:
        """Return `forms` by descending probability for a mention with `features`."""
        scores = logistic_regression.predict_probabilities(
            self.weights, features, len(FORM_CLASSES)
        )
        return sorted(forms, key=lambda f: -scores[FORM_CLASSES.index(_CLASS_BY_FORM.get(f, f))])

    def to_json(self) -> dict[str, Data]:
        """Return the model as JSON data."""
        return model_storage.serialize_model(_FORMAT, {"weights": self.weights})

    @classmethod
    def from_json(cls, data: Data) -> FormModel:
        """Return the model in `data`, a result of `to_json`. Raises `FormatError` if invalid."""
        fields = model_storage.deserialize_model(data, _FORMAT, {"weights": {str: [float]}})
        return cls(logistic_regression.validate_class_count(fields["weights"], len(FORM_CLASSES)))
