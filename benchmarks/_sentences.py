"""The same sentences as plans and as pyrealb expressions."""

import random
from collections.abc import Callable
from typing import NamedTuple

lazy from pyrealb import AP, CP, NO, NP, PP, SP, VP, A, Adv, C, D, N, P, Pro, Q, S, V
lazy from pyrealb.Constituent import Constituent

from realizer.common.plans import PlanMapping

NOUNS = """dog cat child farmer editor box city woman engine owl apple bridge teacher mouse knife
    letter horse village pilot artist window story bus fox baker garden doctor island table wolf
    student lamp river uncle church baby soldier car tooth egg""".split()
TRANSITIVE_VERBS = """chase watch carry find push follow paint catch visit help break take admire
    choose hide attack draw lift drop wash""".split()
DITRANSITIVE_VERBS = "give send hand offer show sell lend bring".split()
INTRANSITIVE_VERBS = "sleep run wait arrive fall smile swim work".split()
ADJECTIVES = "small old red happy young angry big quiet empty green clever ugly heavy icy".split()
NAMES = "Ana Ben Mary Omar Lena Ivan Chen Rosa".split()


class Words(NamedTuple):
    """The words of a sentence: nouns `n1` to `n4`, verbs, adjectives `a1` and `a2`, and names."""

    n1: str
    n2: str
    n3: str
    n4: str
    verb: str
    giving: str
    moving: str
    a1: str
    a2: str
    name: str
    other: str
    number: int


def draw_words(rng: random.Random) -> Words:
    verbs = map(rng.choice, (TRANSITIVE_VERBS, DITRANSITIVE_VERBS, INTRANSITIVE_VERBS))
    others = (*rng.sample(ADJECTIVES, 2), *rng.sample(NAMES, 2), rng.randint(10, 999))
    return Words(*rng.sample(NOUNS, 4), *verbs, *others)


def build_definite(*words: Constituent | str) -> Constituent:
    return NP(D("the"), *words[:-1], N(words[-1]))


def build_indefinite(*words: Constituent | str) -> Constituent:
    return NP(D("a"), *words[:-1], N(words[-1]))


def build_location(noun: str, phrase: Constituent) -> Constituent:
    """Return `phrase` with the preposition that realizer's lexicon has for `noun`."""
    return PP(P("on" if noun in ("bridge", "bus", "island", "table") else "in"), phrase)


type ExpressionBuilder = Callable[[Words], Constituent]


class SentenceShape(NamedTuple):
    """Two functions that build the same sentence from `Words`."""

    build_plan: Callable[[Words], PlanMapping]
    build_expression: ExpressionBuilder


RECURRING_SHAPES: list[SentenceShape] = [
    SentenceShape(
        lambda words: {"verb": words.moving, "agent": words.n1},
        lambda words: S(build_definite(words.n1), VP(V(words.moving))),
    ),
    SentenceShape(
        lambda words: {
            "verb": words.verb,
            "agent": words.name,
            "patient": words.other,
            "tense": "past",
        },
        lambda words: S(Q(words.name), VP(V(words.verb).t("ps"), Q(words.other))),
    ),
    SentenceShape(
        lambda words: {"verb": words.verb, "agent": words.n1, "patient": words.n2},
        lambda words: S(build_definite(words.n1), VP(V(words.verb), build_definite(words.n2))),
    ),
    SentenceShape(
        lambda words: {"carrier": {"noun": words.n1, "number": "plural"}, "attribute": words.a1},
        lambda words: S(build_definite(words.n1).n("p"), VP(V("be"), A(words.a1))),
    ),
    SentenceShape(
        lambda words: {
            "verb": words.verb,
            "agent": "she",
            "patient": {"noun": words.n1, "definite": False},
        },
        lambda words: S(Pro("I").g("f"), VP(V(words.verb), build_indefinite(words.n1))),
    ),
    SentenceShape(
        lambda words: {
            "verb": words.verb,
            "agent": words.n1,
            "patient": words.n2,
            "polarity": "negative",
        },
        lambda words: S(build_definite(words.n1), VP(V(words.verb), build_definite(words.n2))).typ(
            {"neg": True}
        ),
    ),
    SentenceShape(
        lambda words: {
            "verb": words.verb,
            "agent": words.n1,
            "patient": words.n2,
            "voice": "passive",
            "tense": "past",
        },
        lambda words: S(
            build_definite(words.n1), VP(V(words.verb).t("ps"), build_definite(words.n2))
        ).typ({"pas": True}),
    ),
    SentenceShape(
        lambda words: {
            "verb": words.verb,
            "agent": words.n1,
            "patient": words.n2,
            "mood": "interrogative",
        },
        lambda words: S(build_definite(words.n1), VP(V(words.verb), build_definite(words.n2))).typ(
            {"int": "yon"}
        ),
    ),
    SentenceShape(
        lambda words: {
            "verb": words.giving,
            "agent": words.name,
            "theme": words.n1,
            "recipient": words.n2,
        },
        lambda words: S(
            Q(words.name),
            VP(V(words.giving), build_definite(words.n1), PP(P("to"), build_definite(words.n2))),
        ),
    ),
    SentenceShape(
        lambda words: {
            "verb": words.moving,
            "agent": words.n1,
            "tense": "future",
            "location": words.n2,
        },
        lambda words: S(
            build_definite(words.n1),
            VP(V(words.moving).t("f"), build_location(words.n2, build_definite(words.n2))),
        ),
    ),
    SentenceShape(
        lambda words: {
            "verb": words.verb,
            "agent": words.n1,
            "patient": words.n2,
            "perfect": True,
            "progressive": True,
        },
        lambda words: S(build_definite(words.n1), VP(V(words.verb), build_definite(words.n2))).typ(
            {"perf": True, "prog": True}
        ),
    ),
    SentenceShape(
        lambda words: {"verb": words.moving, "agent": words.n1, "modal": "can"},
        lambda words: S(build_definite(words.n1), VP(V(words.moving))).typ({"mod": "poss"}),
    ),
    SentenceShape(
        lambda words: {
            "verb": words.verb,
            "agent": words.name,
            "patient": {"noun": words.n1, "count": words.number},
        },
        lambda words: S(Q(words.name), VP(V(words.verb), NP(NO(words.number), N(words.n1)))),
    ),
    SentenceShape(
        lambda words: {"verb": words.moving, "agent": {"and": [words.n1, words.n2, words.n3]}},
        lambda words: S(
            CP(
                C("and"),
                build_definite(words.n1),
                build_definite(words.n2),
                build_definite(words.n3),
            ),
            VP(V(words.moving)),
        ),
    ),
    SentenceShape(
        lambda words: {
            "verb": words.verb,
            "tense": "past",
            "agent": {"noun": words.n1, "describer": words.a1, "number": "plural"},
            "patient": {"noun": words.n2, "describer": words.a2, "definite": False},
        },
        lambda words: S(
            build_definite(A(words.a1), words.n1).n("p"),
            VP(V(words.verb).t("ps"), build_indefinite(A(words.a2), words.n2)),
        ),
    ),
    SentenceShape(
        lambda words: {
            "carrier": words.n1,
            "attribute": {"adjective": words.a1, "modifier": "very"},
        },
        lambda words: S(build_definite(words.n1), VP(V("be"), AP(Adv("very"), A(words.a1)))),
    ),
    SentenceShape(
        lambda words: {
            "verb": "say",
            "tense": "past",
            "agent": words.name,
            "content": {"verb": words.moving, "tense": "past", "agent": words.n1},
        },
        lambda words: S(
            Q(words.name),
            VP(
                V("say").t("ps"),
                SP(C("that"), build_definite(words.n1), VP(V(words.moving).t("ps"))),
            ),
        ),
    ),
    SentenceShape(
        lambda words: {
            "verb": words.moving,
            "agent": {
                "noun": words.n1,
                "human": False,
                "qualifier": {"verb": words.verb, "gap": "agent", "patient": words.n2},
            },
        },
        lambda words: S(
            NP(D("the"), N(words.n1), SP(Pro("that"), VP(V(words.verb), build_definite(words.n2)))),
            VP(V(words.moving)),
        ),
    ),
    SentenceShape(
        lambda words: {
            "verb": words.verb,
            "tense": "past",
            "agent": words.name,
            "patient": words.n1,
            "instrument": {"noun": words.n2, "definite": False},
            "location": words.n3,
        },
        lambda words: S(
            Q(words.name),
            VP(
                V(words.verb).t("ps"),
                build_definite(words.n1),
                PP(P("with"), build_indefinite(words.n2)),
                build_location(words.n3, build_definite(words.n3)),
            ),
        ),
    ),
    SentenceShape(
        lambda words: {
            "verb": words.giving,
            "tense": "past",
            "perfect": True,
            "polarity": "negative",
            "agent": {"noun": words.n1, "describer": [words.a1, words.a2]},
            "theme": {"noun": words.n2, "describer": words.a2, "definite": False},
            "recipient": {"noun": words.n3, "number": "plural"},
            "location": words.n4,
            "reason": {
                "verb": words.verb,
                "tense": "past",
                "agent": words.n2,
                "patient": {"noun": words.n1, "describer": [words.a2, words.a1]},
            },
        },
        lambda words: S(
            build_definite(A(words.a1), A(words.a2), words.n1),
            VP(
                V(words.giving).t("ps"),
                build_indefinite(A(words.a2), words.n2),
                PP(P("to"), build_definite(words.n3).n("p")),
                build_location(words.n4, build_definite(words.n4)),
                SP(
                    C("because"),
                    build_definite(words.n2),
                    VP(V(words.verb).t("ps"), build_definite(A(words.a2), A(words.a1), words.n1)),
                ),
            ),
        ).typ({"perf": True, "neg": True}),
    ),
]


class NounShape(NamedTuple):
    plural: bool
    definite: bool
    adjective_count: int


class ClauseShape(NamedTuple):
    tense: str
    perfect: bool
    progressive: bool
    passive: bool
    negative: bool
    phrases: tuple[NounShape, ...]


def draw_shape(rng: random.Random) -> ClauseShape:
    def draw_boolean() -> bool:
        return rng.random() < 0.5

    phrases = tuple(
        NounShape(draw_boolean(), draw_boolean(), rng.randint(0, 2))
        for _ in range(rng.randint(2, 3))
    )
    tense = rng.choice(["present", "past", "future"])
    return ClauseShape(
        tense, draw_boolean(), draw_boolean(), draw_boolean(), draw_boolean(), phrases
    )


def draw_distinct_shapes(rng: random.Random, count: int) -> dict[ClauseShape, Words]:
    """Return `count` distinct random shapes, each with its words."""
    shapes = {}
    while len(shapes) < count:
        shapes[draw_shape(rng)] = draw_words(rng)
    return shapes


def draw_recurring_plan(rng: random.Random) -> PlanMapping:
    """Return the plan of a random one of `RECURRING_SHAPES`, with random words."""
    return rng.choice(RECURRING_SHAPES).build_plan(draw_words(rng))


def build_plan(shape: ClauseShape, words: Words) -> PlanMapping:
    plan: PlanMapping = {
        "verb": words.verb,
        "tense": shape.tense,
        "perfect": shape.perfect,
        "progressive": shape.progressive,
        "voice": "passive" if shape.passive else "active",
        "polarity": "negative" if shape.negative else "positive",
    }
    for role, noun, phrase in zip(
        ("agent", "patient", "location"), words, shape.phrases, strict=False
    ):
        plan[role] = {
            "noun": noun,
            "number": "plural" if phrase.plural else "singular",
            "definite": phrase.definite,
            "describer": [words.a1, words.a2][: phrase.adjective_count],
        }
    return plan


def build_expression(shape: ClauseShape, words: Words) -> Constituent:
    agent, patient, *location = (
        (build_definite if phrase.definite else build_indefinite)(
            *map(A, [words.a1, words.a2][: phrase.adjective_count]), noun
        ).n("p" if phrase.plural else "s")
        for noun, phrase in zip(words, shape.phrases, strict=False)
    )
    verb = V(words.verb).t({"present": "p", "past": "ps", "future": "f"}[shape.tense])
    clause = S(agent, VP(verb, patient, *(build_location(words.n3, phrase) for phrase in location)))
    aspect = {"perf": shape.perfect, "prog": shape.progressive}
    return clause.typ({**aspect, "pas": shape.passive, "neg": shape.negative})
