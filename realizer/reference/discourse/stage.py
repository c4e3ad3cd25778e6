"""The pipeline's `refer` stage: later mentions become pronouns, short names or definite."""

from collections.abc import Sequence

from realizer.common.documents import Data
from realizer.common.plans import Plan, PlanMapping
from realizer.planning import Context
from realizer.reference.discourse.chooser import Discourse
from realizer.reference.discourse.history import Referent, validate_policy
from realizer.reference.discourse.plan_mentions import LOCAL_FEATURES
from realizer.reference.scenes import Scene, ensure_scene

_ENTITY_FEATURES = frozenset("id name noun gender human number definite title given_name".split())


class Refer:
    """Chooses the form of each phrase that has an `id`.

    Args:
        pronouns: The pronoun policy, as for `Discourse`.
        scene: A `Scene`, its data or its path. It supplies the words for its ids.
    """

    FILES = ("scene",)

    def __init__(self, pronouns: str = "unambiguous", scene: Data = None) -> None:
        self.pronouns = validate_policy(pronouns)
        is_data = scene is None or isinstance(scene, Scene | dict)
        self.scene = (scene and ensure_scene(scene)) if is_data else Scene.read(scene)

    def refer(self, plans: Sequence[Plan], context: Context) -> list[Plan]:
        """Return `plans`, the sentences of one text, with their mentions replaced."""
        discourse, results = (
            _PipelineDiscourse(self.scene, context.realizer, pronouns=self.pronouns),
            [],
        )
        for index, plan in enumerate(plans):
            if index in context.paragraph_starts:
                discourse.next_paragraph()
            results.append(discourse.refer(plan))
        return results


class _PipelineDiscourse(Discourse):
    """A discourse whose mentions are noun phrases with an `id`."""

    key = "id"

    def identify_node(self, node: PlanMapping, sentence_ids: set[str]) -> Referent:
        return str(node["id"])

    def fill_node(
        self, node: PlanMapping, referent: Referent, role: str, allow_pronoun: bool = True
    ) -> PlanMapping:
        features, local = {}, {}
        if not _ENTITY_FEATURES.issuperset(node):
            features = {name: value for name, value in node.items() if name not in _ENTITY_FEATURES}
        if (entity := str(referent)) in self.scene.ids:
            return super().fill_node(features, entity, role)
        if features:
            local = {name: features.pop(name) for name in LOCAL_FEATURES if name in features}
        # A pronoun would drop the words that the first mention did not have.
        allow_pronoun = not (features and self.plan_builder.has_new_content(entity, features))
        phrase = node.copy()
        del phrase["id"]
        return self.choose_mention(entity, role, None, allow_pronoun, phrase=phrase).plan | local
