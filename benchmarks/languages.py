"""The speed of each language as a share of English and of French, on translated plans."""

import random
import time
from pathlib import Path

from benchmarks import _sentences as sentences
from benchmarks.speed import BATCH_SIZE, NEW_SHAPE_COUNT, RECURRING_SENTENCE_COUNT
from realizer import Realizer
from realizer.common.plans import Plan

_ENGLISH_WORDS = [
    *(
        sentences.NOUNS
        + sentences.TRANSITIVE_VERBS
        + sentences.DITRANSITIVE_VERBS
        + sentences.INTRANSITIVE_VERBS
    ),
    *(sentences.ADJECTIVES + ["she", "can", "very", "say"]),
]
_FRENCH_WORDS = """
    chien chat enfant fermier éditeur boîte ville femme moteur hibou pomme pont professeur
    souris couteau lettre cheval village pilote artiste fenêtre histoire bus renard boulanger jardin
    médecin île table loup étudiant lampe rivière oncle église bébé soldat voiture dent œuf
    chasser regarder porter trouver pousser suivre peindre attraper visiter aider casser prendre
    admirer choisir cacher attaquer dessiner soulever lâcher laver
    donner envoyer remettre offrir montrer vendre prêter apporter
    dormir courir attendre arriver tomber sourire nager travailler
    petit vieux rouge heureux jeune furieux grand calme vide vert habile laid lourd glacé
    elle pouvoir très dire""".split()
_GERMAN_WORDS = """
    Hund Katze Kind Bauer Redakteur Kiste Stadt Frau Motor Eule Apfel Brücke Lehrer Maus Messer
    Brief Pferd Dorf Pilot Künstler Fenster Geschichte Bus Fuchs Bäcker Garten Arzt Insel Tisch Wolf
    Student Lampe Fluss Onkel Kirche Baby Soldat Auto Zahn Ei
    jagen beobachten tragen finden schieben verfolgen malen fangen besuchen unterstützen zerbrechen
    nehmen bewundern wählen verstecken angreifen zeichnen heben abwerfen waschen
    geben schicken reichen anbieten zeigen verkaufen leihen bringen
    schlafen laufen warten ankommen fallen lächeln schwimmen arbeiten
    klein alt rot glücklich jung wütend groß ruhig leer grün klug hässlich schwer eisig
    sie können sehr sagen""".split()
_SPANISH_WORDS = """
    perro gato niño granjero editor caja ciudad mujer motor búho manzana puente profesor ratón
    cuchillo carta caballo pueblo piloto artista ventana historia autobús zorro panadero jardín
    médico isla mesa lobo estudiante lámpara río tío iglesia bebé soldado coche diente huevo
    perseguir mirar llevar encontrar empujar seguir pintar atrapar visitar ayudar romper tomar
    admirar elegir esconder atacar dibujar levantar soltar lavar
    dar enviar entregar ofrecer mostrar vender prestar traer
    dormir correr esperar llegar caer sonreír nadar trabajar
    pequeño viejo rojo feliz joven furioso grande tranquilo vacío verde hábil feo pesado helado
    ella poder muy decir""".split()
TRANSLATIONS = {
    language: dict(zip(_ENGLISH_WORDS, words, strict=True))
    for language, words in {
        "en": _ENGLISH_WORDS,
        "fr": _FRENCH_WORDS,
        "de": _GERMAN_WORDS,
        "es": _SPANISH_WORDS,
    }.items()
}
# A Spanish direct object that is a name needs the lexicon to say whether it is a person.
TRANSLATIONS["es"] |= dict(
    zip(sentences.NAMES, "Ana Luis María Pablo Elena Juan Carlos Rosa".split(), strict=True)
)


def run(data: Path) -> dict[str, object]:
    rng = random.Random(1)
    recurring = [sentences.draw_recurring_plan(rng) for _ in range(RECURRING_SENTENCE_COUNT)]
    shapes = sentences.draw_distinct_shapes(rng, NEW_SHAPE_COUNT)
    return {
        "replayed": _compare_languages(recurring, warmup_count=2),
        "recurring": _compare_languages(recurring),
        "new_shapes": _compare_languages(
            list(map(sentences.build_plan, shapes, shapes.values(), strict=True))
        ),
    }


def translate_plan(plan: Plan, words: dict[str, str]) -> Plan:
    if isinstance(plan, dict):
        return {name: translate_plan(part, words) for name, part in plan.items()}
    if isinstance(plan, list):
        return [translate_plan(member, words) for member in plan]
    return words.get(plan, plan)


def _compare_languages(plans: list[Plan], warmup_count: int = 0) -> dict[str, object]:
    """Time `plans` in alternating batches, after `warmup_count` passes that fill the caches."""
    workloads = {
        name: (Realizer(name), translate_plan(plans, words)) for name, words in TRANSLATIONS.items()
    }
    for realizer, language_plans in workloads.values():
        for plan in language_plans * warmup_count:
            realizer.realize(plan)
    seconds = dict.fromkeys(workloads, 0.0)
    for start in range(0, len(plans), BATCH_SIZE):
        for name, (realizer, language_plans) in workloads.items():
            start_time = time.process_time()
            for plan in language_plans[start : start + BATCH_SIZE]:
                realizer.realize(plan)
            seconds[name] += time.process_time() - start_time
    return {
        name: {
            "per_second": round(len(plans) / duration),
            "share_of_english": round(seconds["en"] / duration, 2),
            "share_of_french": round(seconds["fr"] / duration, 2),
        }
        for name, duration in seconds.items()
    }
