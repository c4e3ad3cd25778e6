"""A template of four sentences, all from the grammar, beside the same sentences from pyrealb."""

import random
from pathlib import Path

import pyrealb
from pyrealb import NO, NP, PP, VP, A, N, P, Q, S, V

from benchmarks._sentences import (
    Words,
    build_definite,
    build_indefinite,
    build_location,
    draw_words,
)
from benchmarks.speed import compare_throughput
from realizer.templating import Template

RECORD_COUNT = 4_000
SENTENCES_PER_RECORD = 4
SOURCE = """\
{{ clause(verb, agent=name|name, patient=np(n1, count=number), tense="past") }} \
{{ clause(carrier=np(n1, number="plural"), attribute={"adjective": a1}) }} \
{{ clause(giving, agent=np(n2, describer=a2), theme=np(n3, definite=false),
          recipient=other|name, tense="future") }} \
{{ clause(moving, agent=np(n4), location=np(n3), polarity="negative") }}"""


def _realize_with_pyrealb(_: None, w: Words) -> str:
    verb_phrase = VP(V(w.giving).t("f"), build_indefinite(w.n3), PP(P("to"), Q(w.other)))
    sentences = (
        S(Q(w.name), VP(V(w.verb).t("ps"), NP(NO(w.number), N(w.n1)))),
        S(build_definite(w.n1).n("p"), VP(V("be"), A(w.a1))),
        S(build_definite(A(w.a2), w.n2), verb_phrase),
        S(build_definite(w.n4), VP(V(w.moving), build_location(w.n3, build_definite(w.n3)))).typ(
            {"neg": True}
        ),
    )
    return "".join([sentence.realize() for sentence in sentences])


def run(data: Path) -> dict[str, object]:
    """Return the rates of both libraries, including the sandbox and the cache warm-up."""
    pyrealb.loadEn()
    rng, template = random.Random(1), Template(SOURCE)
    cases = [(None, draw_words(rng)) for _ in range(RECORD_COUNT)]
    metrics = compare_throughput(
        cases, lambda _, words: template(words._asdict()), _realize_with_pyrealb
    )
    for rate in ("realizer_per_second", "pyrealb_per_second"):
        metrics[rate] *= SENTENCES_PER_RECORD
    return metrics
