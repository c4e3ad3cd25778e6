"""Model-labelled dependency trees. A token is `form/lemma/UPOS/features/head/relation`."""

import io

from realizer.formats import conllu

FEATURES = {
    "pl": "Number=Plur",
    "1": "Person=1",
    "2": "Person=2",
    "f": "Gender=Fem",
    "pres": "Tense=Pres|VerbForm=Fin",
    "past": "Tense=Past|VerbForm=Fin",
    "imp": "Tense=Imp|VerbForm=Fin",
    "part": "Tense=Past|VerbForm=Part",
    "inf": "VerbForm=Inf",
    "def": "Definite=Def",
    "ind": "Definite=Ind",
    "cmp": "Degree=Cmp",
    "rel": "PronType=Rel",
    "acc": "Case=Acc",
    "dat": "Case=Dat",
    "sub": "Mood=Sub|Tense=Pres|VerbForm=Fin",
}
ORDER = (
    "Ana//PROPN//2/nsubj ordered/order/VERB/past/0/root 3//NUM//4/nummod "
    "lamps/lamp/NOUN/pl/2/obj .//PUNCT//2/punct"
)
FRENCH_DEPARTURE = (
    "Noor//PROPN//3/nsubj est/être/AUX/pres/3/aux:tense partie/partir/VERB/part/0/root "
    ".//PUNCT//3/punct"
)
FRENCH_CONTRACTION = (
    "Elle/il/PRON//2/nsubj parle/parler/VERB/pres/0/root 3-4=au à//ADP//5/case "
    "le//DET/def/5/det voisin//NOUN//2/obl .//PUNCT//2/punct"
)


def format_conllu(notation):
    """Return the CoNLL-U for `notation`, in which `3-4=au` is a multiword token."""
    lines, word_id = [], 0
    tokens = notation.split()
    for token, following in zip(tokens, [*tokens[1:], ""], strict=True):
        if "=" in token:
            lines.append("\t".join([*token.split("="), *"_" * 8]))
            continue
        form, lemma, upos, features, head, relation = token.split("/")
        features = "|".join(FEATURES[name] for name in features.split(",") if name) or "_"
        is_joined = form.endswith(("'", "$")) or following.startswith((*".,?'", "n't"))
        word_id += 1
        columns = (word_id, form, lemma or form, upos, "_", features, head, relation, "_")
        lines.append("\t".join([*map(str, columns), "SpaceAfter=No" if is_joined else "_"]))
    return "\n".join(lines) + "\n\n"


def build_tree(notation):
    (record,) = conllu.read_sentences(io.StringIO(format_conllu(notation)), "example")
    return record.apply(lambda tree: tree)
