"""Aggregation preserves the content of clauses in fewer sentences."""

import copy
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realizer import GrammarError
from realizer.common import documents
from realizer.planning import Aggregate, Pipeline
from realizer.planning.aggregation.sentences import KINDS
from realizer.reference.discourse.stage import Refer

PUB = "{carrier: Otter, attribute: {noun: pub, definite: false}}"
TEA = "{noun: tea, definite: false, countable: false}"
SERVES = f"{{verb: serve, agent: Otter, patient: {TEA}}}"


def aggregate_text(plans, grammar, **options):
    return Pipeline([Aggregate(**options)], grammar)(documents.load_document(f"[{plans}]").data)


@pytest.mark.parametrize(
    ("plans", "expected"),
    [
        (
            "{verb: sing, agent: Ana}, {verb: dance, agent: Ana}, {carrier: Ana, attribute: tall}",
            "Ana sings, dances and is tall.",
        ),
        (
            "{verb: sing, agent: Ana}, {verb: sing, agent: Ben}, {verb: sing, agent: {name: Cy}}",
            "Ana, Ben and Cy sing.",
        ),
        (
            f"{PUB}, {{carrier: Swan, attribute: {{noun: pub, definite: false}}}}",
            "Otter and Swan are pubs.",
        ),
        (
            "{verb: see, agent: Ana, patient: Cy}, {verb: see, agent: Ana, patient: Di},"
            "{verb: see, agent: Ben, patient: Cy}, {verb: see, agent: Ben, patient: Di}",
            "Ana and Ben see Cy and Di.",
        ),
        (
            "{verb: see, agent: Ana, patient: Cy, polarity: negative},"
            "{verb: see, agent: Ana, patient: Di, polarity: negative}",
            "Ana sees neither Cy nor Di.",
        ),
        (
            "{verb: rain, time: Monday}, {verb: leave, agent: Ana, time: Monday}",
            "On Monday, it rains and Ana leaves.",
        ),
        (
            "{verb: rain, time: Monday}, {verb: rain, time: Friday}",
            "It rains on Monday and Friday.",
        ),
        (
            f"{{carrier: Otter, attribute: cheap}}, {PUB}, {{carrier: Otter, attribute: quiet}},"
            "{carrier: Otter, attribute: {name: Mill, preposition: near}}",
            "Otter is a quiet cheap pub near Mill.",
        ),
        ("{carrier: dog, attribute: brown}, {verb: bark, agent: dog}", "The brown dog barks."),
        (f"{PUB}, {SERVES}", "Otter, a pub, serves tea."),
        (
            "{verb: meet, agent: Ana, patient: Ben, tense: past},"
            "{carrier: Ben, attribute: tall, polarity: negative}",
            "Ana met Ben, who is not tall.",
        ),
        (
            "{verb: frighten, stimulus: Rex, experiencer: Ana}, {verb: bark, agent: Rex}",
            "Rex frightens Ana and barks.",
        ),
        (
            "{verb: stay, agent: Ana, concession: {and: "
            "[{carrier: room, attribute: cold}, {carrier: room, attribute: dark}]}}",
            "Ana stays although the room is cold and dark.",
        ),
    ],
)
def test_clauses_are_combined(plans, expected, en):
    assert aggregate_text(plans, en) == expected


@pytest.mark.parametrize(
    ("plans", "expected"),
    [
        (
            "{carrier: table, attribute: blanc}, {carrier: chaise, attribute: blanc}",
            "La table et la chaise sont blanches.",
        ),
        (
            "{verb: voir, agent: Anne, patient: Paul, polarity: negative},"
            "{verb: voir, agent: Anne, patient: Luc, polarity: negative}",
            "Anne ne voit ni Paul ni Luc.",
        ),
        (
            "{verb: voir, agent: Anne, patient: il}, {verb: voir, agent: Anne, patient: Luc}",
            "Anne le voit et voit Luc.",
        ),
        (
            "{carrier: maison, attribute: blanc}, {verb: briller, agent: maison}",
            "La maison blanche brille.",
        ),
        (
            "{carrier: maison, attribute: ancien}, {verb: briller, agent: maison}",
            "La maison est ancienne et brille.",
        ),
    ],
)
def test_french_clauses_are_combined(plans, expected):
    assert aggregate_text(plans, "fr") == expected


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("subject", "Otter is a pub and serves tea."),
        ("restrictive", "Otter is a pub that serves tea."),
        ("participle", "Otter is a pub serving tea."),
        ("predicate", "Otter is a pub. Otter serves tea."),
    ],
)
def test_kinds_option_selects_the_construction(kind, expected, en):
    assert aggregate_text(f"{PUB}, {SERVES}", en, kinds=[kind]) == expected


@pytest.mark.parametrize(
    "plans",
    [
        "{verb: sing, agent: we, tense: future}, {verb: dance, agent: we}",
        "{verb: sing, agent: we, modal: can}, {verb: dance, agent: we}",
        "{verb: sing, agent: we, polarity: negative}, {verb: dance, agent: we}",
        "{verb: sing, agent: we, perfect: true}, {verb: dance, agent: we, tense: past}",
        "{verb: build, patient: wall, tense: past}, {verb: collapse, patient: wall, tense: past}",
        "{verb: sing, agent: Ana, frequency: never}, {verb: dance, agent: Ana}",
        "{verb: sing, agent: Ana}, {verb: dance, agent: Ana, time: Monday}",
        "{verb: stay, agent: Ana, condition: {verb: rain}, front: condition},"
        "{verb: read, agent: Ana}",
        "{verb: say, agent: Ana, content: {verb: leave, agent: Ben}}, {verb: cry, agent: Ana}",
        "{verb: eat, agent: Ana, patient: &x {noun: fig, count: 2}},"
        "{verb: eat, agent: Ben, patient: *x}",
        "{verb: bark, agent: &x {noun: dog, definite: false}}, {verb: run, agent: *x}",
        "{verb: bark, agent: &x {noun: dog, determiner: no}}, {verb: run, agent: *x}",
        "{verb: sing, agent: &x {pronoun: nobody}}, {verb: dance, agent: *x}",
        "{verb: meet, agent: {and: [Ana, Ben]}}, {verb: meet, agent: {and: [Cy, Di]}}",
        "{carrier: Ana, attribute: winner}, {carrier: Ben, attribute: winner}",
        "{verb: marry, agent: Ana}, {verb: marry, agent: Ben}",
        "{carrier: Ana, attribute: married}, {carrier: Ben, attribute: married}",
        "{verb: knock, agent: Ana}, {verb: knock, agent: Ana}",
        "{verb: sing, agent: {name: Ana, id: 1}}, {verb: dance, agent: {name: Ana, id: 2}}",
        "{verb: sing, agent: Ana, mood: interrogative}, {verb: dance, agent: Ana}, {text: Hello.}",
    ],
)
def test_ambiguous_combinations_are_rejected(plans, en):
    assert aggregate_text(plans, en) == aggregate_text(plans, en, kinds=[])


def test_predicative_adjective_is_not_embedded(en):
    plans = f"{{carrier: Otter, attribute: poor}}, {PUB}"
    assert aggregate_text(plans, en) == "Otter, a pub, is poor."


def test_negated_adjective_list_is_not_modified(en):
    cold, dark = (
        f"{{carrier: room, attribute: {a}, polarity: negative}}" for a in ("cold", "dark")
    )
    assert aggregate_text(f"{cold}, {dark}, {{carrier: room, attribute: dry}}", en) == (
        "The room is neither cold nor dark and is dry."
    )


def test_refer_stage_preserves_aggregated_sentences(en):
    plans = """
      - {carrier: &ana {name: Ana, id: a, gender: feminine}, attribute: tall}
      - {verb: sing, agent: *ana}
      - {text: So., sentence: true}
      - {verb: help, agent: *ana, patient: *ana}
      - {verb: dance, agent: *ana}
    """
    assert Pipeline([Aggregate(), Refer()], en)(documents.load_document(plans).data) == (
        "Ana is tall and sings. So. Ana helps herself and dances."
    )


def test_sentences_are_filled_up_to_max_words(en):
    plans = [{"verb": "sing", "agent": {"name": f"N{number}"}} for number in range(300)]
    sentences = Pipeline([Aggregate(max_words=32)], en)(plans).split(". ")
    assert [len(sentence.split()) for sentence in sentences] == [32] * 10
    assert Pipeline([Aggregate(max_words=500)], en)(plans).count(".") == 1


def test_next_kind_is_tried_when_first_exceeds_max_words(en):
    kinds = ["restrictive", "apposition"]
    assert (
        aggregate_text(f"{PUB}, {SERVES}", en, kinds=kinds, max_words=5)
        == "Otter, a pub, serves tea."
    )


def write_grammar(directory, resource):
    (directory / "resources").mkdir()
    (directory / "resources" / "aggregation.yaml").write_text(f"resource: aggregation\n{resource}")
    (directory / "grammar.yaml").write_text("extends: en-GB")
    return directory


def test_derived_grammar_extends_the_word_lists(tmp_path, en):
    grammar = write_grammar(tmp_path, "predicative: [Cheap]\nreciprocal: [spar]")
    cheap = f"{PUB}, {{carrier: Otter, attribute: cheap}}"
    spar = "{verb: spar, agent: Ana}, {verb: spar, agent: Ben}"
    assert aggregate_text(cheap, en) == "Otter is a cheap pub."
    assert aggregate_text(cheap, grammar) == "Otter, a pub, is cheap."
    assert aggregate_text(spar, en) == "Ana and Ben spar."
    assert aggregate_text(spar, grammar) == "Ana spars. Ben spars."
    assert aggregate_text(spar.replace("spar", "marry"), grammar) == "Ana marries. Ben marries."


def test_invalid_word_list_error_has_its_position(tmp_path):
    grammar = write_grammar(tmp_path, "reciprocol: [spar]")
    with pytest.raises(GrammarError, match="aggregation.yaml:2:1: .*Did you mean 'reciprocal'"):
        aggregate_text(f"{PUB}, {SERVES}", grammar)


# Random facts, and a fact extractor that shares no code with the stage.

ENTITIES = [
    {"name": "Ana"},
    {"name": "Ben", "id": "ben"},
    {"noun": "robot", "id": "robot"},
]
PREDICATES = [
    {"attribute": {"adjective": "quiet"}},
    {"attribute": {"adjective": "busy"}},
    {"attribute": {"noun": "pilot", "definite": False}},
    {"attribute": {"name": "Rome", "preposition": "near"}},
    {"verb": "sing"},
    {"verb": "dance"},
    *({"verb": "help", "patient": entity} for entity in [*ENTITIES[1:], {"name": "Cy"}]),
]
OPTIONAL_FEATURES = [
    {"polarity": "negative"},
    {"tense": "past"},
    {"tense": "future"},
    {"modal": "can"},
    {"time": {"noun": "Monday"}},
    {"time": {"noun": "Friday"}},
    {"location": {"name": "Paris"}},
]
FACT_FEATURES = ("polarity", "tense", "modal", "time", "location")


@st.composite
def draw_plans(draw):
    """Consecutive facts differ in one or two parts, so that most can be aggregated."""
    parts = {
        "subject": st.sampled_from(ENTITIES),
        "predicate": st.sampled_from(PREDICATES),
        "extras": st.lists(st.sampled_from(OPTIONAL_FEATURES), max_size=2),
    }
    fact, plans = {name: draw(part) for name, part in parts.items()}, []
    for _ in range(draw(st.integers(2, 7))):
        role = "agent" if "verb" in fact["predicate"] else "carrier"
        extras = {name: value for extra in fact["extras"] for name, value in extra.items()}
        plans.append({role: fact["subject"], **fact["predicate"], **extras})
        for name in draw(st.lists(st.sampled_from(list(parts)), min_size=1, max_size=2)):
            fact[name] = draw(parts[name])
    return plans


def get_conjuncts(phrase):
    if isinstance(phrase, dict) and (members := phrase.get("and") or phrase.get("neither")):
        return members
    return [phrase]


def get_entity_id(phrase):
    return (phrase.get("id") or phrase["name"]).lower()


def extract_facts(plan):
    if "and" in plan:
        shared_features = {name: value for name, value in plan.items() if name != "and"}
        actual = [
            fact
            for clause in plan["and"]
            for fact in extract_clause_facts({**shared_features, **clause})
        ]
        tense = plan["and"][0].get("tense")
        return (
            actual
            + extract_embedded_facts(shared_features, tense)
            + [f for c in plan["and"] for f in extract_embedded_facts(c)]
        )
    return extract_clause_facts(plan) + extract_embedded_facts(plan)


def extract_clause_facts(plan):
    subjects = get_conjuncts(plan.get("agent") or plan["carrier"])
    complement = plan.get("patient") or plan.get("attribute") or {}
    if "neither" in complement:
        assert "polarity" not in plan
        plan = {**plan, "polarity": "negative"}
    if "polarity" in plan:
        assert not any("and" in plan.get(role, ()) for role in ("patient", "attribute", "time"))
    facts = []
    for subject in subjects:
        for member in get_conjuncts(complement):
            complement_id = get_entity_id(member) if "patient" in plan else get_head(member)
            for time in get_conjuncts(plan.get("time")):
                features = tuple(str({**plan, "time": time}.get(name)) for name in FACT_FEATURES)
                facts.append((get_entity_id(subject), plan.get("verb"), complement_id, *features))
            if "attribute" in plan and member.keys() & {"describer", "qualifier"}:
                assert not plan.keys() & {"polarity", "modal", "time", "location"}
                facts += extract_modifier_facts(member, subject, plan.get("tense"))
    return facts


def get_head(phrase):
    return phrase.get("adjective") or phrase.get("noun") or phrase.get("name")


def extract_embedded_facts(plan, tense=None):
    mentions = [
        m for role in ("agent", "carrier", "patient") for m in get_conjuncts(plan.get(role, {}))
    ]
    return [
        f
        for mention in mentions
        for f in extract_modifier_facts(mention, mention, plan.get("tense", tense))
    ]


def extract_modifier_facts(phrase, owner, tense):
    """A modifier without a finite verb counts as positive, and has the tense of its clause."""
    facts = []
    apposition = [phrase["apposition"]] if "apposition" in phrase else []
    qualifiers = phrase.get("qualifier", [])
    qualifiers = qualifiers if isinstance(qualifiers, list) else [qualifiers]
    for part in [*phrase.get("describer", []), *apposition, *qualifiers]:
        subject = {"id": get_entity_id(owner)}
        if "gap" in part:
            facts += extract_facts({**part, part["gap"]: subject})
        elif "form" in part:
            facts += extract_facts({**part, "agent": subject, "tense": tense})
        else:
            facts += extract_facts({"carrier": subject, "attribute": part, "tense": tense})
    return facts


@settings(max_examples=300)
@given(draw_plans(), st.permutations(KINDS), st.integers(0, 3), st.sampled_from([6, 12, 40]))
def test_aggregation_preserves_all_facts(en, plans, kinds, skipped_count, limit):
    original_plans = copy.deepcopy(plans)
    stage = Aggregate(max_words=limit, kinds=kinds[skipped_count:])
    [(_, [section]), (_, [paragraph])] = Pipeline([stage], en).trace(plans)
    assert plans == original_plans
    actual = Counter(fact for sentence in section.parts for fact in extract_facts(sentence))
    expected = Counter(fact for plan in plans for fact in extract_facts(plan))
    assert set(actual) == set(expected) and actual <= expected
    for sentence in section.parts:
        assert sentence in plans or len(en.realize(sentence).split()) <= limit
    referred = Pipeline([stage, Refer()], en)(plans)
    unaggregated = " ".join(map(en.realize, plans))
    for marker in (r"\b(not|cannot|neither)\b", r"\bwill\b", "Monday", "Paris", "Ana", "pilot"):
        assert bool(re.search(marker, paragraph)) == bool(re.search(marker, unaggregated))
        assert bool(re.search(marker, referred)) == bool(re.search(marker, unaggregated))
    assert len(re.findall("sel[fv]", referred)) == len(re.findall("sel[fv]", unaggregated))


@pytest.mark.parametrize(
    ("features", "expected"),
    [
        ("determiner: none, id: p", "Prices rise and fall."),
        ("determiner: none", "Prices rise. Prices fall."),
        ("determiner: some, id: p", "Some prices rise. Some prices fall."),
    ],
)
def test_subject_without_article_is_shared_only_with_an_id(en, features, expected):
    subject = f"agent: {{noun: price, number: plural, {features}}}"
    assert aggregate_text(f"{{verb: rise, {subject}}}, {{verb: fall, {subject}}}", en) == expected
