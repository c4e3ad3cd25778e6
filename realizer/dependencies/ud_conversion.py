"""Converts spaCy's dependency labels to Universal Dependencies, where content words are heads."""

from realizer.dependencies.language import get_setting, get_word_list
from realizer.dependencies.sentence import NEXT_SENTENCE_RELATION, ROOT, Word
from realizer.dependencies.text import WORD_PATTERN


def convert_to_universal(words: list[Word]) -> list[Word]:
    """Reattach and relabel `words`, which have spaCy's labels, in place, and return them."""
    converter = _Converter(words)
    converter.normalize_roots_and_punctuation()
    converter.flatten_coordination()
    for index in reversed(range(len(words))):
        converter.demote_preposition(index)
    converter.rename_relations()
    for index in range(len(words)):
        converter.demote_copula(index)
        converter.reattach_trailing_guard(index)
    return words


class _Converter:
    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.original_labels = [word.relation for word in words]

    def attach_word(self, index: int, head: int, relation: str) -> None:
        self.words[index].head, self.words[index].relation = head, relation

    def find_children(self, head: int, *relations: str) -> list[int]:
        return [
            index
            for index, word in enumerate(self.words)
            if word.head == head and (not relations or word.relation in relations)
        ]

    def promote_word(self, index: int, old_head: int, demoted_relation: str) -> None:
        """Give the word at `index` the head, relation and dependents of `old_head`."""
        for sibling in self.find_children(old_head):
            self.words[sibling].head = index
        self.attach_word(index, self.words[old_head].head, self.words[old_head].relation)
        self.attach_word(old_head, index, demoted_relation)

    def normalize_roots_and_punctuation(self) -> None:
        """Leave one root, and give the relation `punct` to punctuation marks only."""
        first_root, *other_roots = self.find_children(ROOT)
        for index in other_roots:
            self.attach_word(index, first_root, NEXT_SENTENCE_RELATION)
        for word in self.words:
            is_mark = word.upos == "PUNCT" or word.form in get_setting("punctuation")
            if WORD_PATTERN.search(word.form) or word.form in get_setting("symbols"):
                if word.relation == "punct":
                    word.relation = "dep"
            elif is_mark and word.head != ROOT and word.relation != "case":
                word.upos, word.relation = "PUNCT", "punct"

    def flatten_coordination(self) -> None:
        """Attach each conjunction to the next conjunct, and each conjunct to the first."""
        for index, word in enumerate(self.words):
            if word.relation == "cc":
                conjuncts = self.find_children(word.head, "conj")
                word.head = next((i for i in conjuncts if i > index), word.head)
        for word in self.words:
            if word.relation == "conj" == self.words[word.head].relation:
                word.head = self.words[word.head].head

    def demote_preposition(self, index: int) -> None:
        word = self.words[index]
        objects = self.find_children(index, "pobj") or self.find_children(index, "pcomp")
        if not objects and word.relation == "prep":
            # This is the first word of "according to" or "out of".
            objects = [
                i for i in self.find_children(index, "prep") if self.find_children(i, "case")
            ]
        if not objects or word.relation in ("case", "mark"):
            return
        head = objects[0]
        is_clause = self.original_labels[head] == "pcomp" and self.words[head].upos in (
            "VERB",
            "AUX",
        )
        if is_clause and word.relation == "prep":
            word.relation = "prep_clause"
        self.promote_word(head, index, "mark" if is_clause else "case")

    def rename_relations(self) -> None:
        for index, word in enumerate(self.words):
            relations = get_setting("relations")
            if word.head != ROOT and self.words[word.head].upos in get_setting("nominal_tags"):
                relations = relations | get_setting("nominal_relations")
            is_oblique = word.relation == "dative" and self.find_children(index, "case")
            word.relation = "obl" if is_oblique else relations.get(word.relation, word.relation)

    def demote_copula(self, index: int) -> None:
        word = self.words[index]
        if word.lemma != get_setting("copula") or word.relation in ("aux", "aux:pass", "cop"):
            return
        children = self.find_children(index)
        predicates = [i for i in children if self.original_labels[i] in ("attr", "acomp")]
        if predicates and self.find_children(index, "expl"):
            self.attach_word(predicates[0], index, "nsubj")
        elif predicates:
            self.promote_word(predicates[0], index, "cop")
            self.original_labels[predicates[0]] = self.original_labels[index]

    def reattach_trailing_guard(self, verb: int) -> None:
        """In "X, she said, without Y", attach the last phrase to X and not to `verb`."""
        word = self.words[verb]
        if word.lemma not in get_word_list("reporting_verbs"):
            return
        is_parenthetical = word.relation.startswith("parataxis")
        statements = [word.head] if is_parenthetical else self.find_children(verb, "ccomp")
        guards = get_word_list("negations") | get_word_list("conditions")
        for index in self.find_children(verb, "advcl", "obl"):
            for marker in self.find_children(index, "mark", "case"):
                is_guard = self.words[marker].lower_form in guards
                follows_comma = self.words[marker - 1].form == ","
                if is_guard and follows_comma and statements and statements[-1] < verb < marker:
                    self.words[index].head = statements[-1]
