import pytest
from example_trees import build_tree

from realizer import GrammarError, Realizer
from realizer.analysis import AnalysisError, build_template, infer_plan
from realizer.common.documents import load_document
from realizer.templating import Template

PURCHASE = (
    "Anna//PROPN//2/nsubj kaufte/kaufen/VERB/past/0/root 3//NUM//4/nummod "
    "Lampen/Lampe/NOUN/pl/2/obj .//PUNCT//2/punct"
)
CASES = {
    "initial noun": (
        "Hunde/Hund/NOUN/pl/2/nsubj bellen//VERB/pres/0/root .//PUNCT//2/punct",
        "{verb: bellen, agent: {noun: Hund, number: plural, definite: false}}",
    ),
    "separable verb and fronted time": (
        "Morgen/morgen/ADV//2/advmod kommt/kommen/VERB/pres/0/root der//DET//4/det "
        "Zug//NOUN//2/nsubj an//ADP//2/compound:prt .//PUNCT//2/punct",
        "{verb: ankommen, time: morgen, front: time, agent: Zug}",
    ),
    "reflexive verb in the perfect": (
        "Wir/wir/PRON//5/nsubj haben//AUX/pres/5/aux uns/wir/PRON//5/obj nicht//PART//5/advmod "
        "beeilt/beeilen/VERB/part/0/root .//PUNCT//5/punct",
        "{verb: sich beeilen, agent: wir, perfect: true, polarity: negative}",
    ),
    "passive with a modal": (
        "Der/der/DET//2/det Brief//NOUN//6/nsubj:pass muss/müssen/AUX/pres/6/aux von//ADP//5/case "
        "Anna//PROPN//6/obl geprüft/prüfen/VERB/part/0/root werden//AUX/inf/6/aux:pass "
        ".//PUNCT//6/punct",
        "{verb: prüfen, patient: Brief, modal: müssen, agent: Anna, voice: passive}",
    ),
    "dative object and contraction": (
        "Sie/sie/PRON//2/nsubj hilft/helfen/VERB/pres/0/root dem/der/DET//4/det "
        "Kind//NOUN/dat/2/obl:arg 5-6=im in//ADP//7/case dem/der/DET//7/det "
        "Garten//NOUN/dat/2/obl .//PUNCT//2/punct",
        "{verb: helfen, agent: sie, patient: Kind, location: Garten}",
    ),
    "accusative destination": (
        "Er/er/PRON//2/nsubj geht/gehen/VERB/pres/0/root in//ADP//5/case den/der/DET//5/det "
        "Garten//NOUN/acc/2/obl .//PUNCT//2/punct",
        "{verb: gehen, agent: er, destination: Garten}",
    ),
    "genitives": (
        "Annas/Anna/PROPN//2/nmod:poss Bruder//NOUN//5/nsubj ist/sein/AUX/pres/5/cop "
        "der//DET//5/det Chef//NOUN//0/root der//DET//7/det Firma//NOUN//5/nmod .//PUNCT//5/punct",
        "{carrier: {noun: Bruder, possessor: Anna}, attribute: {noun: Chef, possessor: Firma}}",
    ),
    "copula after its attribute": (
        "Ich/ich/PRON//2/nsubj bleibe/bleiben/VERB/pres/0/root ,//PUNCT//7/punct "
        "weil//SCONJ//7/mark es//PRON//7/nsubj sehr//ADV//7/advmod kalt//ADJ//2/advcl "
        "ist/sein/AUX/pres/7/cop .//PUNCT//2/punct",
        "{verb: bleiben, agent: ich, reason: {carrier: es,"
        " attribute: {adjective: kalt, modifier: sehr}}}",
    ),
    "relative clause in the postfield": (
        "Ein/ein/DET//2/det Gast//NOUN//4/nsubj hat/haben/AUX/pres/4/aux "
        "angerufen/anrufen/VERB/part/0/root ,//PUNCT//8/punct den/der/PRON/rel/8/obj "
        "ich//PRON//8/nsubj kenne/kennen/VERB/pres/2/acl:relcl .//PUNCT//4/punct",
        "{verb: anrufen, perfect: true, agent: {noun: Gast, definite: false,"
        " qualifier: {verb: kennen, agent: ich, gap: patient, placement: postfield}}}",
    ),
    "circumstance before the subject": (
        "Heute/heute/ADV//2/advmod spielt/spielen/VERB/pres/0/root in//ADP//4/case "
        "Bonn//PROPN//2/obl ein//DET//6/det Orchester//NOUN//2/nsubj .//PUNCT//2/punct",
        "{verb: spielen, time: heute, front: time, agent: {noun: Orchester, definite: false},"
        " location: {name: Bonn, placement: after_verb}}",
    ),
    "correlate": (
        "Wir/wir/PRON//2/nsubj warten//VERB/pres/0/root darauf//ADV//2/advmod ,//PUNCT//7/punct "
        "dass//SCONJ//7/mark er//PRON//7/nsubj zahlt/zahlen/VERB/pres/2/ccomp .//PUNCT//2/punct",
        "{verb: warten, agent: wir, content: {verb: zahlen, agent: er}}",
    ),
    "reported speech": (
        "Sie/sie/PRON//2/nsubj sagt/sagen/VERB/pres/0/root ,//PUNCT//6/punct er//PRON//6/nsubj "
        "sei/sein/AUX/sub/6/cop krank//ADJ//2/ccomp .//PUNCT//2/punct",
        "{verb: sagen, agent: sie, content: {carrier: er, attribute: krank, form: subjunctive,"
        " preposition: none}}",
    ),
    "modal before a perfect infinitive": (
        "Er/er/PRON//3/nsubj soll/sollen/AUX/pres/3/aux gelogen/lügen/VERB/part/0/root "
        "haben//AUX/inf/3/aux .//PUNCT//3/punct",
        "{verb: sollen, agent: er, content: {verb: lügen, perfect: true}}",
    ),
    "question": (
        "Warum/warum/ADV//2/advmod lachst/lachen/VERB/pres/0/root du//PRON//2/nsubj "
        "?//PUNCT//2/punct",
        "{verb: lachen, agent: du, ask: reason}",
    ),
    "existential clause": (
        "Es/es/PRON//2/expl gibt/geben/VERB/pres/0/root ein//DET//4/det Problem//NOUN//2/obj "
        ".//PUNCT//2/punct",
        "{verb: geben, existential: true, theme: Problem}",
    ),
    "date and conjunction": (
        "Anna//PROPN//4/nsubj sowie//CCONJ//3/cc Ben//PROPN//1/conj kommen//VERB/pres/0/root "
        "5-6=am an//ADP//8/case dem/der/DET//8/det 3.//ADJ//8/amod Mai//NOUN//4/obl "
        "2025//NUM//8/nummod .//PUNCT//4/punct",
        "{verb: kommen, agent: {and: [Anna, Ben], joined_by: sowie}, time: {date: '2025-05-03'}}",
    ),
}


@pytest.fixture(scope="module")
def german():
    return Realizer("de")


@pytest.mark.parametrize(("notation", "expected"), CASES.values(), ids=CASES)
def test_plan_regenerates_its_sentence(german, notation, expected):
    analysis = infer_plan(build_tree(notation), german)
    assert analysis.plan == load_document(expected).data
    assert analysis.exact
    assert german.realize(analysis.plan) == analysis.tree.tokens.text


def test_old_spelling_is_not_exact(german):
    tree = build_tree(
        "Er/er/PRON//3/nsubj muß/müssen/AUX/pres/3/aux gehen//VERB/inf/0/root .//PUNCT//3/punct"
    )
    analysis = infer_plan(tree, german)
    assert (analysis.exact, analysis.text) == (False, "Er muss gehen.")


def test_error_names_the_word_without_a_plan(german):
    tree = build_tree("Er/er/PRON//2/nsubj lachte//VERB/past/0/root .//PUNCT//2/punct")
    with pytest.raises(AnalysisError, match=r"'lachte' \(VERB as root\).*not an infinitive"):
        infer_plan(tree, german)


def test_raw_text_error_recommends_conllu(german):
    with pytest.raises(GrammarError, match=r"Universal Dependencies labels.*--from conllu"):
        infer_plan("Anna lacht.", german)


def test_template_agrees_with_other_values(german):
    analysis = infer_plan(build_tree(PURCHASE), german)
    source = build_template(analysis, {"customer": "Anna", "count": "3"}, german)
    assert Template(source, german)({"customer": "Ben", "count": 1}) == "Ben kaufte 1 Lampe."
