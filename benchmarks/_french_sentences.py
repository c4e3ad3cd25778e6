"""The same French sentences as plans and as pyrealb expressions."""

import random
from typing import NamedTuple

from pyrealb import NP, PP, VP, A, D, N, P, S, V, getLexicon

from benchmarks._sentences import SentenceShape
from realizer import Realizer, RealizerError

NOUN_COUNT = 2_000
VERBS = "regarder porter trouver pousser suivre casser admirer choisir cacher dessiner".split()
TRANSFER_VERBS = "donner envoyer offrir montrer vendre prêter apporter".split()
ADJECTIVES = "petit grand vieux jeune rouge vert calme vide lourd heureux habile étrange".split()


class FrenchWords(NamedTuple):
    nouns: list[str]
    adjectives: list[str]
    verb: str
    transfer_verb: str


def select_nouns(rng: random.Random) -> list[str]:
    """Return random nouns whose articles and plural both systems know and agree on."""
    realize = Realizer("fr").realize
    lemmas = sorted(word for word, entry in getLexicon("fr").items() if "N" in entry)
    nouns = []
    for noun in rng.sample(lemmas, len(lemmas)):
        if not (noun.isalpha() and noun.islower()):
            continue
        plans = (noun, {"noun": noun, "definite": False}, {"noun": noun, "number": "plural"})
        try:
            texts = [realize({"verb": "voir", "agent": "il", "patient": plan}) for plan in plans]
        except RealizerError:
            continue
        is_singular = texts[0] != texts[2]
        if (
            is_singular
            and getLexicon("fr")[noun]["N"].get("g") in ("m", "f")
            and texts
            == [
                f"Il voit {phrase.realize().strip()}."
                for phrase in (
                    _build_np("le", noun),
                    _build_np("un", noun),
                    _build_np("le", noun).n("p"),
                )
            ]
        ):
            nouns.append(noun)
        if len(nouns) == NOUN_COUNT:
            break
    return nouns


def draw_words(rng: random.Random, nouns: list[str]) -> FrenchWords:
    adjectives = rng.sample(ADJECTIVES, 2)
    return FrenchWords(rng.sample(nouns, 4), adjectives, *map(rng.choice, (VERBS, TRANSFER_VERBS)))


def _build_np(determiner: str, noun: str, *adjectives: str) -> NP:
    return NP(D(determiner), N(noun), *map(A, adjectives))


# fmt: off
SHAPES = [
    SentenceShape(
        lambda w: {"verb": w.verb, "agent": w.nouns[0], "patient": w.nouns[1]},
        lambda w: S(_build_np("le", w.nouns[0]), VP(V(w.verb), _build_np("le", w.nouns[1])))),
    SentenceShape(
        lambda w: {"verb": w.verb, "tense": "past",
                   "agent": {"noun": w.nouns[0], "describer": w.adjectives[0]},
                   "patient": {"noun": w.nouns[1], "describer": w.adjectives[1],
                               "definite": False}},
        lambda w: S(_build_np("le", w.nouns[0], w.adjectives[0]),
                    VP(V(w.verb).t("pc"), _build_np("un", w.nouns[1], w.adjectives[1])))),
    SentenceShape(
        lambda w: {"verb": w.transfer_verb, "agent": {"noun": w.nouns[0], "number": "plural"},
                   "theme": {"noun": w.nouns[1], "describer": w.adjectives[0], "definite": False},
                   "recipient": w.nouns[2]},
        lambda w: S(_build_np("le", w.nouns[0]).n("p"),
                    VP(V(w.transfer_verb), _build_np("un", w.nouns[1], w.adjectives[0]),
                       PP(P("à"), _build_np("le", w.nouns[2]))))),
    SentenceShape(
        lambda w: {"verb": w.verb, "tense": "future",
                   "agent": {"noun": w.nouns[0], "describer": w.adjectives[0]},
                   "patient": w.nouns[1],
                   "instrument": {"noun": w.nouns[2], "describer": w.adjectives[1],
                                  "definite": False},
                   "location": {"noun": w.nouns[3], "preposition": "devant"}},
        lambda w: S(_build_np("le", w.nouns[0], w.adjectives[0]),
                    VP(V(w.verb).t("f"), _build_np("le", w.nouns[1]),
                       PP(P("avec"), _build_np("un", w.nouns[2], w.adjectives[1])),
                       PP(P("devant"), _build_np("le", w.nouns[3]))))),
]
# fmt: on
