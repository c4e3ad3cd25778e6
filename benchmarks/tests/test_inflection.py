"""The items and the accuracy of the inflection benchmark."""

import pytest

pytest.importorskip("lemminflect")
pytest.importorskip("pyrealb")

from benchmarks import inflection  # noqa: E402

MICE = inflection.InflectionCase("mouse", "noun", ("plural",), "mice")


@pytest.mark.parametrize(("form", "expected"), [("mice", 1), ("mouses", 0), ("mouse", 0), ("", 0)])
def test_only_the_attested_form_scores(form, expected):
    assert inflection.compute_accuracy([MICE], lambda item: form) == expected


def test_exception_counts_as_error():
    assert inflection.compute_accuracy([MICE], lambda item: {}[item.lemma]) == 0


def test_identity_baseline_scores_zero(tmp_path):
    path = tmp_path / "eval.conllu"
    path.write_text(
        "1\tMice\tmouse\tNOUN\t_\tNumber=Plur\t2\tnsubj\t_\t_\n"
        "2\tate\teat\tVERB\t_\tMood=Ind|Tense=Past|VerbForm=Fin\t0\troot\t_\t_\n"
        "3\tcheese\tcheese\tNOUN\t_\tNumber=Sing\t2\tobj\t_\t_\n\n"
    )
    items = inflection.load_items(path, inflection.get_english_cell)
    assert [item.form for item in items] == ["ate", "mice"]
    assert inflection.compute_accuracy(items, lambda item: item.lemma) == 0
    assert inflection.compute_accuracy(items, inflection.build_inflector("en")) == 1
