"""FUF's notation, the textbook's brackets, and SURGE inputs."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import LimitError, RealizerError, formats
from realizer.common import documents
from realizer.formats import lisp

SOURCE = (Path(__file__).parent / "surge.l").read_text(encoding="utf-8")
TEXTS = [form.items[2] for form in lisp.parse_forms(SOURCE, "surge.l")]
RECORDS = list(formats.read_text(SOURCE, "surge"))
WORDS = sorted(set(SOURCE.replace("(", " ").replace(")", " ").split()))


@pytest.fixture
def realize_source(en):
    def realize_records(source, format="fuf"):
        results = []
        for record in formats.read_text(source, format, "in.l"):
            try:
                results.append(record.apply(en.realize))
            except RealizerError as error:
                results.append(error)
        return results

    return realize_records


@pytest.mark.parametrize(("record", "text"), list(zip(RECORDS, TEXTS, strict=True)), ids=TEXTS)
def test_surge_input_gives_expected_text(en, record, text):
    assert record.apply(en.realize) == text
    assert documents.load_document(documents.dump_yaml(record.plan)).data == record.plan


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("[cat pers_pro, gender feminine]", "she"),
        ("[cat np\n lex dog\n describer [lex old]]", "the old dog"),
        ("[verb: sing, agent: [name: Ana], tense: past]", "Ana sang."),
        ('((CAT Common) (HEAD === "dog") (NUMBER Plural))', "the dogs"),
        ('; a comment\n\'((noun "dog") #| another |# (count 3))', "three dogs"),
        ('((noun "6\\" nail"))', 'the 6" nail'),
        ('((and ~("cat" ((noun "dog") (definite no)))))', "the cat and a dog"),
        ('((verb "see") (agent ((noun "cat"))) (patient {^ agent}))', "The cat sees itself."),
        ('((verb "see") (agent "cat") (patient ((noun {^2 agent}))))', "The cat sees the cat."),
        ('((verb "run") ({agent noun} "cat") (agent ((count 2))))', "Two cats run."),
        (
            '((or ~(((noun "cat") (count 2)) ((noun "dog") (count {^3 car count})))))',
            "two cats or two dogs",
        ),
        (
            '((verb "give") (dative-shift yes) (agent "I") (theme "pen") (recipient "he"))',
            "I give him the pen.",
        ),
        ('(in-package "X") (def-test t1 ("a" "b") ((noun "cat")))', "the cat"),
    ],
)
def test_notation_is_parsed(realize_source, source, text):
    assert realize_source(source) == [text]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('((noun "cat")', "in.l:1:1: this bracket is never closed"),
        ('((noun "cat))', "in.l:1:8: this string is never closed"),
        ('((noun "cat"])', "in.l:1:13: unexpected ']'"),
        ('((noun "cat" (count 2)))', "Is a bracket missing?"),
        ('(noun "cat")', "expected a description"),
        ('((noun "cat")\n (noun "dog"))', "in.l:2:2: 'noun' cannot be both 'cat' and 'dog'"),
        ('((verb "go")\n (agent ((nuon "cat"))))', "in.l:2:9: agent.nuon"),
        ("((noun {^x a}))", "'^x' is not ^ or ^n"),
        ('((cat comon) (lex "cat"))', "Did you mean 'common'?"),
        ('((cat np) (lex "cat") (number plurl))', "Did you mean 'plural'?"),
        (
            '((cat np) (lex "cat") (descriptor === old))',
            "'old' in 'descriptor', so it would be lost",
        ),
        ('((cat np) (lex "cat") (possessor {^}))', "inside itself"),
        ("((cat list) (distinct ((car ((lex a))) (cdr {^}))))", "this list is circular"),
        (
            "((cat np) (complex conjunction) (distinct ~(((lex a)) ((cat ap) (lex b)))))",
            "one category",
        ),
        ("((cat clause) (mood imperative) (deontic-modality duty) (proc === go))", "modal"),
    ],
)
def test_invalid_input_is_an_error(realize_source, source, message):
    [error] = realize_source(source)
    assert isinstance(error, RealizerError)
    assert message in str(error)


def test_invalid_form_does_not_affect_other_forms(realize_source):
    first, bad, last = realize_source('((noun "cat")) ((noun)) ((noun "dog"))')
    assert (first, last) == ("the cat", "the dog")
    assert isinstance(bad, RealizerError)


def test_dropped_metadata_is_reported():
    source = '((cat np) (lex "cat") (concept c1) (admin ((runid r7))))'
    [record] = formats.read_text(source, "surge")
    assert record.notes == ("dropped concept", "dropped admin.runid")


def test_excessive_nesting_or_sharing_is_rejected(realize_source):
    doubling = "".join(
        f"(n{n} ((cat np) (lex a) (qualifier {{n{n + 1}}}) (possessor {{n{n + 1}}})))"
        for n in range(40)
    )
    for source in ("(" * 100_000, f"((cat np) (lex a) (possessor {{n0}}) {doubling})"):
        assert [type(error) for error in realize_source(source)] == [LimitError]


def test_long_list_is_converted(realize_source):
    members = " ".join(f"((lex w{n}))" for n in range(3000))
    [text] = realize_source(f"((cat np) (complex conjunction) (distinct ~({members})))")
    assert text.endswith("the w2998 and the w2999")


def _realize_all(en, source, format):
    for record in formats.read_text(source, format):
        try:
            assert isinstance(record.apply(en.realize), str)
        except RealizerError as error:
            assert error.position and error.cause


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from([*"(()){}[]\"',;^", "~(", "===", "^2", "cat", "np", "lex", "1", "car"])
    )
)
def test_random_tokens_give_text_or_realizer_error(en, tokens):
    _realize_all(en, " ".join(tokens), "fuf")


@settings(max_examples=400)
@given(st.data())
def test_mutated_input_gives_text_or_realizer_error(en, data):
    case = data.draw(st.sampled_from(SOURCE.split("(def-test")[1:]))
    tokens = f"(def-test{case}".replace("(", " ( ").replace(")", " ) ").split()
    indexes = [index for index, token in enumerate(tokens) if token not in "()"]
    for _ in range(data.draw(st.integers(1, 3))):
        tokens[data.draw(st.sampled_from(indexes))] = data.draw(
            st.sampled_from([*WORDS, "()", "{^}", "7"])
        )
    _realize_all(en, " ".join(tokens), "surge")


@pytest.mark.parametrize("format", ["fuf", "surge"])
@pytest.mark.parametrize(
    "wrapper",
    [
        '(in-package "X") (defun setup () {0} {0})',
        '(DEFUN setup (&optional (n 1)) "Docstring." (declare (ignore n)) (clear-tests) {0} {0} t)',
        "(eval-when (load eval) (progn {0} (let ((n 1)) {0})))",
    ],
)
def test_tests_inside_a_lisp_form_are_read(realize_source, wrapper, format):
    source = wrapper.format('(def-test t1 "She" ((cat pers_pro) (gender feminine)))')
    assert [text.lower().rstrip(".") for text in realize_source(source, format)] == ["she", "she"]


def test_unsupported_call_inside_a_defun_is_reported(realize_source):
    error, text = realize_source(
        '(defun setup ()\n (store-verbs x)\n (def-test t1 "" ((noun "cat"))))'
    )
    assert (error.position.line, text) == (2, "the cat")


def build_surge_clause(clause_features="", agent_features=""):
    return (
        f'((cat clause) {clause_features} (process ((type material) (lex "bark")))'
        f' (partic ((agent ((cat common) (lex "dog") {agent_features})))))'
    )


@pytest.mark.parametrize(
    ("clause_features", "agent_features", "expected"),
    [
        ("(polarty negative)", "", "Did you mean 'polarity'?"),
        ("(tnese past)", "", "Did you mean 'tense'?"),
        ("(epistemic_modality possible)", "", "Did you mean 'epistemic-modality'?"),
        ("", "(nubmer plural)", "Did you mean 'number'?"),
        ("", "(cardinl ((value 3)))", "Did you mean 'cardinal'?"),
        ("", "(polarity negative)", "'negative' in 'partic.agent.polarity', so it would be lost"),
    ],
)
def test_a_surge_feature_that_carries_content_is_never_dropped(
    realize_source, clause_features, agent_features, expected
):
    [error] = realize_source(build_surge_clause(clause_features, agent_features), "surge")
    assert isinstance(error, RealizerError)
    assert expected in str(error)


@pytest.mark.parametrize(
    "features", ["(run-id 7)", "(concept ((polarty negative)))", "(admin ((numbr 3) (value 4)))"]
)
def test_features_of_the_calling_application_are_dropped(realize_source, features):
    assert realize_source(build_surge_clause(features), "surge") == ["The dog barks."]
