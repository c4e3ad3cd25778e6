"""Number, animacy and definiteness of noun phrases, for coreference."""

from realizer.dependencies.language import get_word_list
from realizer.dependencies.sentence import Sentence, Word


def is_possible_antecedent(sentence: Sentence, pronoun: int, other: Sentence, noun: int) -> bool:
    """Return whether `noun` in `other` agrees with `pronoun`, or a vague noun, in `sentence`."""
    word = sentence[pronoun]
    if word.upos == "PRON" == other[noun].upos or word.feature_pairs & {
        "PronType=Int",
        "PronType=Rel",
    }:
        return False
    if word.lower_form in get_word_list("plural_pronouns"):
        return is_plural(other, noun)
    if word.lower_form in get_word_list("personal_pronouns") or word.lemma.lower() in get_word_list(
        "anyone"
    ):
        return not is_plural(other, noun) and get_animacy(other[noun]) != "thing"
    is_thing = not is_plural(other, noun) and get_animacy(other[noun]) != "person"
    return word.lower_form in get_word_list("other_pronouns") and is_thing


def get_animacy(word: Word) -> str | None:
    """Return "person" or "thing" for `word`, or None if that is unknown."""
    if word.entity.endswith("PERSON") or word.lemma.lower() in get_word_list("person_nouns"):
        return "person"
    return (
        None
        if word.upos == "PROPN" or word.lemma.endswith(tuple(get_word_list("person_endings")))
        else "thing"
    )


def is_plural(sentence: Sentence, index: int) -> bool:
    """Return whether the phrase at `index` is plural or coordinated."""
    return "Number=Plur" in sentence[index].feature_pairs or bool(
        sentence.get_dependents(index, "conj")
    )


def is_definite(sentence: Sentence, index: int) -> bool:
    """Return whether the phrase at `index` has a definite determiner or a possessor."""
    features = {"Definite=Def", "Poss=Yes", "PronType=Dem"}
    return any(features & sentence[i].feature_pairs for i in sentence.children[index])


def is_vague(word: Word) -> bool:
    """Return whether `word` can describe any person, as "man" can."""
    return word.lemma.lower() in get_word_list("vague_nouns")
