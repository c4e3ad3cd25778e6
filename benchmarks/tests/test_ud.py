"""The input and the scores of the dependency tree benchmark."""

import conllu
import pytest

from realizer import RealizerError

pytest.importorskip("sacrebleu")

from benchmarks import ud  # noqa: E402

TREE = "1\t_\tbark\tVERB\t_\t_\t0\troot\t_\t_\n\n"
REFERENCE = "The old dog barks at night."


def test_the_reference_text_gets_full_scores():
    metrics = ud.evaluate_method(lambda plan: REFERENCE, TREE, [REFERENCE])
    assert (metrics["bleu"], metrics["exact"], metrics["texts"]) == (100, 1, 1)


@pytest.mark.parametrize(
    "text",
    ["The dog old barks at night.", "The old dog bark at night.", "the old dog barks at night."],
)
def test_a_wrong_order_form_or_letter_case_lowers_both_scores(text):
    metrics = ud.evaluate_method(lambda plan: text, TREE, [REFERENCE])
    assert metrics["bleu"] < 85
    assert metrics["exact"] == 0


def test_rejected_tree_scores_zero():
    def reject_plan(plan):
        raise RealizerError("the plan is refused.")

    metrics = ud.evaluate_method(reject_plan, TREE, [REFERENCE])
    assert (metrics["bleu"], metrics["exact"], metrics["texts"]) == (0, 0, 0)


def test_the_input_has_no_forms_order_or_spacing():
    [sentence] = conllu.parse(
        "# text = Dogs!\n"
        "1\tDogs\tdog\tNOUN\tNNS\tNumber=Plur\t0\troot\t0:root\tSpaceAfter=No\n"
        "2\t!\t!\tPUNCT\t_\t_\t1\tpunct\t_\tPosition=2\n"
    )
    assert ud.shuffle_tree(sentence, list.reverse) == (
        "1\t_\t!\tPUNCT\t_\t_\t2\tpunct\t_\t_\n2\t_\tdog\tNOUN\t_\tNumber=Plur\t0\troot\t_\t_\n\n"
    )
