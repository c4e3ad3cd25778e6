"""Rewrites a dependency tree to the shape of a plan: one node for each phrase."""

import re
from dataclasses import replace

from realizer.analysis.mapping import AnalysisMapping, Rule
from realizer.analysis.words import Word


def rewrite_tree(top: Word, mapping: AnalysisMapping) -> Word:
    """Apply the `rewrites` of `mapping` below the placeholder `top`, and return the root."""
    for rule in mapping.rules["rewrites"]:
        words = list(top.walk())[1:]
        if rule.settings.get("do") == "merge":
            words.sort(key=lambda word: abs(word.start - word.head.start) if word.head else 0)
            # A merge can make an earlier word adjacent to its head.
            while [word for word in words if _apply_rule(rule, word, top)]:
                pass
        else:
            for word in words:
                _apply_rule(rule, word, top)
    for word in reversed(list(top.walk())[1:]):
        _group_conjuncts(word, mapping)
    return top.dependents[0]


def _apply_rule(rule: Rule, word: Word, top: Word) -> bool:
    """Apply `rule` to `word` if it matches, and return whether it was applied."""
    head, action = word.head, rule.settings.get("do", "relabel")
    if not head or (head is top and action != "relabel") or not rule.matches(word):
        return False
    relabelled = word
    match action:
        case "merge":
            between = word.tokens.forms[min(word.end, head.end) + 1 : max(word.start, head.start)]
            if not set(between) <= set(rule.settings.get("across", ())):
                return False
            head.merge_word(word)
            relabelled = head
        case "promote":
            taken = [other for other in head.dependents if other is not word and rule.takes(other)]
            word.attach_to(head.head)
            word.relation = head.relation
            for dependent in (head, *taken):
                dependent.attach_to(word)
            relabelled = head
        case "lift" if head.head is not top:
            word.attach_to(head.head)
        case "lower":
            siblings = [other for other in head.dependents if other is not word]
            targets = list(filter(rule.takes, siblings))
            if not targets:
                return False
            word.attach_to(min(targets, key=lambda other: abs(other.start - word.start)))
        case "copy":
            for original in filter(rule.takes, list(head.dependents)):
                copy = replace(original, start=word.start, end=word.start, head=None, dependents=[])
                copy.features = original.features | {"Copy": "Yes"}
                copy.relation = rule.settings.get("as", original.relation)
                copy.attach_to(word)
                original.features["Copied"] = "Yes"
            return True
        case "delete":
            word.attach_to(None)
    relabelled.relation = rule.settings.get("as", relabelled.relation)
    for name, value in rule.settings.get("set", {}).items():
        target = word if action == "promote" else relabelled
        if name in ("upos", "lemma", "form"):
            setattr(target, name, value.replace("$form", target.form))
        else:
            target.features[name] = value
    for pattern, replacement in rule.settings.get("replace", {}).items():
        word.form = re.sub(pattern, replacement, word.form)
    return True


def _group_conjuncts(first: Word, mapping: AnalysisMapping) -> None:
    """Replace `first` and its conjuncts with a coordination, nested at each conjunction."""
    conjuncts = [word for word in first.dependents if word.relation == "conj"]
    if not conjuncts:
        return
    shared = set(filter(mapping.is_shared, first.dependents))
    pending: list[Word] = []
    for conjunct in conjuncts:
        conjunct.attach_to(None)
    # "Absorbs and dissolves it": what follows all conjuncts is realized with the last.
    for dependent in [word for word in first.dependents if word.start > conjuncts[-1].end]:
        dependent.attach_to(conjuncts[-1])
    for conjunct in conjuncts:
        pending.append(conjunct)
        conjunction = next((word for word in conjunct.dependents if word.relation == "cc"), None)
        if conjunction:
            conjunction.attach_to(None)
        if conjunction or conjunct is conjuncts[-1]:
            first = _build_coordination([first, *pending], conjunction, shared)
            pending = []


def _build_coordination(members: list[Word], conjunction: Word | None, shared: set[Word]) -> Word:
    first, *others = members
    lemma = conjunction.form.lower() if conjunction else ""
    coordination = replace(first, lemma=lemma, head=None, dependents=[], members=members)
    coordination.attach_to(first.head)
    conjuncts = [word for other in others for word in (other, *other.members)]
    relations = {word.relation.split(":")[0] for other in conjuncts for word in other.dependents}
    for dependent in list(first.dependents):
        if dependent in shared and dependent.relation.split(":")[0] not in relations:
            dependent.attach_to(coordination)
    first.attach_to(None)
    for member in members:
        for word in (member, *member.members):
            word.head, word.relation = coordination.head, coordination.relation
        member.coordination = coordination
    return coordination
