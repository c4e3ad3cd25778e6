"""The choice of form for each mention, for plans, templates and pipelines alike."""

from collections.abc import Container, Mapping
from functools import cached_property, lru_cache

from realizer.api import Grammar, Realizer
from realizer.common.documents import Data
from realizer.common.plans import Plan, PlanMapping
from realizer.reference.algorithms import lexicalization, methods
from realizer.reference.discourse import sentences
from realizer.reference.discourse.form_model import (
    FormModel,
    Text,
    TextContext,
    extract_features,
    iterate_contexts,
)
from realizer.reference.discourse.history import History, Referent
from realizer.reference.discourse.identity import RecordRegistry
from realizer.reference.discourse.plan_mentions import PlanMentionBuilder
from realizer.reference.discourse.scene_mentions import (
    IDENTIFYING,
    MentionChoice,
    SceneMentionBuilder,
)
from realizer.reference.scenes import (
    HEAD_ATTRIBUTES,
    PLURAL_AGREEMENT,
    ROLES,
    TYPE,
    Agreement,
    Scene,
    SceneInput,
    ensure_scene,
    load_realizer,
    values,
)
lazy from realizer.reference.algorithms import resolver

FORMS = ("name", "short_name", "title", "description", "indefinite", "demonstrative", "pronoun")


@lru_cache(maxsize=16)
def _get_empty_scene(realizer: Realizer) -> Scene:
    return Scene({"entities": {}}, next(iter(realizer.view.languages), ""))


class Discourse:
    """The mentions of one text.

    Args:
        scene: The entities that ids refer to. A mention may also give a new entity's record.
        grammar: A name, a path or a `Realizer`, by default that of `Realizer()`.
        pronouns: The pronoun policy: "unambiguous", "subject" or "never".
        model: Ranks the forms that are unambiguous.

    Raises:
        SceneError: `scene` or `pronouns` is invalid. The methods raise it for an unknown entity,
            role or form, and raise `AmbiguityError` if a required description does not exist.
    """

    key = "entity"

    def __init__(
        self,
        scene: SceneInput | None = None,
        grammar: Grammar | None = None,
        *,
        pronouns: str = "unambiguous",
        model: FormModel | None = None,
    ) -> None:
        scene = _get_empty_scene(load_realizer(grammar)) if scene is None else ensure_scene(scene)
        lexicalizer = lexicalization.get_lexicalizer(scene, grammar)
        self.scene, self.language, self.model = scene, lexicalizer.language, model
        self.history = History(self.language, pronouns)
        self._lexicalizer = lexicalizer
        self.plan_builder = PlanMentionBuilder(self.history)

    @cached_property
    def _scene_builder(self) -> SceneMentionBuilder:
        return SceneMentionBuilder(self._lexicalizer, self.history)

    @cached_property
    def _registry(self) -> RecordRegistry:
        return RecordRegistry()

    def next_sentence(self) -> None:
        """End the current sentence."""
        self.history.start_sentence()

    def next_paragraph(self) -> None:
        """End the current paragraph. No pronoun refers across a paragraph boundary by default."""
        self.history.start_sentence(is_new_paragraph=True)

    def refer(self, plan: Plan) -> Plan:
        """Return a copy of the sentence `plan` with a mention in place of each `{entity: ID}`."""
        plan = sentences.replace_mentions(plan, self, "subject")
        self.next_sentence()
        return plan

    def refer_text(self, text: Text) -> list[MentionChoice]:
        """Return a choice for each mention in `text`, using the words around the mention.

        `text` is a list of paragraphs, each a list of strings and mentions `{entity, role}`.
        """
        choices = []
        for paragraph in text:
            for mention, context in iterate_contexts(paragraph):
                for _ in range(context.count_sentence_ends()):
                    self.next_sentence()
                role = values.validate_choice(mention.get("role", "subject"), "role", ROLES)
                entity = self._identify_entity(mention.get("entity"))
                choices.append(
                    self.choose_mention(entity, role, mention.get("form"), context=context)
                )
            self.next_paragraph()
        return choices

    def mention(self, entity: Data, role: str = "subject", form: str | None = None) -> PlanMapping:
        """Return a noun phrase for `entity`: an id, a record with an `id` or a `name`, or a list.

        `role` is "subject", "object" or "possessor". `form` overrides the choice of form.
        """
        node, role = {"entity": entity, "form": form}, values.validate_choice(role, "role", ROLES)
        return self.fill_node(node, self.identify_node(node, set()), role)

    def resolve(self, text: str, role: str = "subject") -> list[str]:
        """Return the entities that `text`, a pronoun or a description in `role`, may denote now."""
        if pronouns := Agreement.parse_pronoun(self.language, text):
            return [e for e in self.history.find_antecedents(pronouns, role) if e in self.scene.ids]
        return resolver.resolve(
            self.scene, text, self.language.realizer, salience=self._scene_builder.salience
        )

    def identify_node(self, node: PlanMapping, sentence_ids: set[str]) -> Referent:
        """Return the referent of `node`, and replace its `entity` by an id or a list of ids.

        `sentence_ids` has the ids of the sentence's earlier mentions, and receives the new ones.
        """
        ids = []
        for entity in values.ensure_list(node["entity"]) or [None]:
            ids.append(self._identify_entity(entity, sentence_ids))
            sentence_ids.add(ids[-1])
        node["entity"] = ids if len(ids) > 1 else ids[0]
        return frozenset(ids) if len(ids) > 1 else ids[0]

    def fill_node(
        self, node: PlanMapping, referent: Referent, role: str, allow_pronoun: bool = True
    ) -> PlanMapping:
        """Return the mention for an identified `node`, with the other features of `node`.

        `referent` is the result of `identify_node`, and `role` the mention's role in its sentence.
        If `allow_pronoun` is false, a pronoun is used only if `node` asks for that form.
        """
        features = {name: value for name, value in node.items() if name not in ("entity", "form")}
        form, allow_pronoun = (
            node.get("form"),
            allow_pronoun and not sentences.has_modifier(features),
        )
        if isinstance(referent, str):
            return self.choose_mention(referent, role, form, allow_pronoun).plan | features
        if form is None and allow_pronoun and self.history.is_bound(referent, role):
            return PLURAL_AGREEMENT.build_pronoun(self.language) | features
        if form == IDENTIFYING:
            plan = methods.describe(self.scene, node["entity"], self.language.realizer)
            self.history.record_mention(repr(node["entity"]), role, form, PLURAL_AGREEMENT)
        else:
            plan = {"and": [self.choose_mention(e, role, form, False).plan for e in node["entity"]]}
        if role == "subject":
            self.history.subject = referent
        return plan | features

    def build_agreement_plan(self, entity: Data) -> PlanMapping:
        """Return a noun phrase that agrees like `entity`, without recording a mention."""
        plans = []
        for member in map(self._identify_entity, values.ensure_list(entity) or [None]):
            lexicalizer = self._scene_builder.lexicalizer
            heads = [p for name in HEAD_ATTRIBUTES for p in self.scene.get_properties(member, name)]
            head = lexicalizer.build_head(heads[0]) if heads else self.language.build_phrase("one")
            plans.append(lexicalizer.add_agreement_features(member, head))
        return {"and": plans} if len(plans) > 1 else plans[0]

    def get_agreement(self, entity: str) -> Agreement:
        """Return the agreement that a pronoun for the id `entity` would have."""
        return self._scene_builder.get_agreement(entity, {})

    def choose_mention(
        self,
        entity: str,
        role: str,
        form: str | None = None,
        allow_pronoun: bool = True,
        *,
        context: TextContext | None = None,
        phrase: PlanMapping | None = None,
    ) -> MentionChoice:
        """Choose and record the mention of the id `entity` in `role`.

        Args:
            form: The required form, or None to choose one.
            allow_pronoun: Whether the chosen form may be a pronoun.
            context: The surrounding words, for the model.
            phrase: The words for an entity that is not in the scene.
        """
        if form is None:
            choice = self._choose_later_mention(entity, role, allow_pronoun, context)
        else:
            values.validate_choice(form, "form", (*FORMS, IDENTIFYING))
            choice = MentionChoice(form, self._scene_builder.build_form(entity, form))
        if phrase is None:
            choice = choice or self._scene_builder.build_default_mention(entity, role)
            self._scene_builder.register_mention(entity, choice)
            agreement = self._scene_builder.get_agreement(entity, choice.plan)
        elif choice is None:
            choice, agreement = self.plan_builder.build_mention(entity, phrase)
        else:
            agreement = self.history.last_mentions[entity].agreement
        self.history.record_mention(entity, role, choice.form, agreement)
        return choice

    def _choose_later_mention(
        self, entity: str, role: str, allow_pronoun: bool, context: TextContext | None
    ) -> MentionChoice | None:
        """Return the best unambiguous form for a previously mentioned `entity`, or None."""
        history = self.history
        if (last := history.last_mentions.get(entity)) is None:
            return None
        full_forms = (
            self._scene_builder.list_later_forms(entity, last.form)
            if entity in self.scene.ids
            else []
        )
        forms = ["pronoun", *full_forms]
        if self.model and not (allow_pronoun and history.is_bound(entity, role)):
            forms += ["empty"] if self._allows_ellipsis(entity, role, context) else []
            kind = (
                "person"
                if last.agreement.human
                else self.scene.get_value(entity, TYPE, "").casefold()
            )
            position = history.get_next_position(entity, role)
            forms = self.model.rank_forms(
                forms, extract_features(position, last.position, kind, context)
            )
        for form in forms:
            if form == "empty":
                return MentionChoice(form, {})
            if form == "pronoun":
                if allow_pronoun and history.allows_pronoun(entity, role, bool(self.model)):
                    return MentionChoice(form, last.agreement.build_pronoun(self.language))
            elif plan := self._scene_builder.build_if_unambiguous(entity, form):
                return MentionChoice(form, plan)
        return None

    def _allows_ellipsis(self, entity: str, role: str, context: TextContext | None) -> bool:
        """Return whether `entity` is the subject again, after a coordinator: "and [it] won"."""
        if context is None or role != "subject" or self.history.subject != entity:
            return False
        coordinators = self.language.usage.get("coordinators", ())
        return any(token in coordinators for token in context.get_preceding_tokens()[-2:])

    def _identify_entity(self, entity: Data, sentence_ids: Container[str] = ()) -> str:
        if not isinstance(entity, Mapping):
            return self.scene.get_entity_id(entity)
        entity_id = self._registry.assign_id(self.scene, entity, sentence_ids)
        if entity_id not in self.scene.ids:
            self._scene_builder.add_entity(entity_id, entity)
            self.scene = self._scene_builder.scene
        return entity_id
