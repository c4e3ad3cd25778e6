"""The form that `Discourse` chooses for each mention against the author's, on the GREC corpus."""

from collections import Counter
from pathlib import Path

from benchmarks.tuna import read_records
from realizer import Realizer
from realizer.reference import Discourse, FormModel
from realizer.reference.discourse import form_model

ROLES = {"np-subj": "subject", "np-obj": "object", "subj-det": "possessor"}
FORM_CLASSES = {"short_name": "name", "common": "description", "title": "description"}


def list_mentions(article: dict) -> list[dict]:
    return [part for parts in article["paragraphs"] for part in parts if isinstance(part, dict)]


def build_text(article: dict, with_forms: bool) -> list:
    """Return the paragraphs of `article`. Mentions have no words, and forms only `with_forms`."""

    def convert_part(part):
        if isinstance(part, str):
            return part
        if with_forms:
            form = FORM_CLASSES.get(part["form"], part["form"])
            return {"role": ROLES[part["role"]], "kind": part["kind"], "form": form}
        return {"role": ROLES[part["role"]], "entity": "topic"}

    return [[convert_part(part) for part in paragraph] for paragraph in article["paragraphs"]]


def build_scene(article: dict) -> dict:
    """Return a scene with the topic of `article`. The corpus does not give a person's gender."""
    kind = next((mention["kind"] for mention in list_mentions(article)), None)
    topic = {"name": article["title"], "type": kind, "human": kind == "person"}
    return {"entities": {"topic": topic}}


def choose_forms(article: dict, model: FormModel | None, realizer: Realizer) -> list[str]:
    """Return the forms from `Discourse.refer_text`, each of whose plans must be realizable."""
    discourse = Discourse(build_scene(article), realizer, model=model)
    choices = discourse.refer_text(build_text(article, with_forms=False))
    for choice in choices:
        if choice.plan:
            realizer.realize(choice.plan)
    return [choice.form for choice in choices]


def choose_forms_without_context(article: dict, model: FormModel, realizer: Realizer) -> list[str]:
    """Return the forms from `Discourse.mention`, which has roles and boundaries but no words."""
    discourse, chosen = Discourse(build_scene(article), realizer, model=model), []
    for paragraph in build_text(article, with_forms=False):
        for mention, context in form_model.iterate_contexts(paragraph):
            for _ in range(context.count_sentence_ends()):
                discourse.next_sentence()
            discourse.mention("topic", mention["role"])
            chosen.append(discourse.history.last_mentions["topic"].form)
        discourse.next_paragraph()
    return chosen


def compute_accuracy(actual: list[str], expected: list[str]) -> float:
    """Return the share of `actual` forms that are in the class of the `expected` form."""
    pairs = zip(actual, expected, strict=True)
    match_count = sum(FORM_CLASSES.get(a, a) == FORM_CLASSES.get(e, e) for a, e in pairs)
    return round(match_count / len(expected), 4)


def run(data: Path) -> dict:
    training = read_records(data / "grec/train.jsonl")
    model = FormModel.fit(build_text(article, with_forms=True) for article in training)
    articles, realizer = read_records(data / "grec/eval.jsonl"), Realizer()
    expected = [mention["form"] for article in articles for mention in list_mentions(article)]

    def score_method(choose, model):
        actual = [form for article in articles for form in choose(article, model, realizer)]
        return compute_accuracy(actual, expected)

    return {
        "accuracy": score_method(choose_forms, model),
        "without_context": score_method(choose_forms_without_context, model),
        "without_model": score_method(choose_forms, None),
        "most_frequent": round(max(Counter(expected).values()) / len(expected), 4),
        "mentions": len(expected),
    }
