"""The types of plans for en, fr, de, es. `realizer schema --python` generates this file."""

import datetime
import decimal
from collections.abc import Sequence
from typing import Literal, TypedDict

# fmt: off


type _SharedFeaturesKeys0 = (
    Literal["manner", "means", "instrument", "accompaniment", "opposition", "beneficiary",
    "direction", "distance", "extent", "source", "path", "destination", "location", "comparison",
    "frequency", "duration", "time", "reason", "purpose", "addition", "condition", "concession",
    "concessive_condition", "inclusion", "exception", "substitution", "contrast", "matter",
    "standard", "perspective", "co_event", "result"]
)
_SharedFeaturesKeys = TypedDict("_SharedFeaturesKeys", {
    # The circumstance that an adjunct is
    "as": _SharedFeaturesKeys0,
}, total=False)


class _SharedFeatures(_SharedFeaturesKeys, total=False):
    """The features of every phrase."""

    sentence: bool
    """Start with a capital and end with a stop"""
    preposition: str
    """Replaces the role's own; `none` for none"""
    emphasis: Literal[True, False, "strong"]
    """Shows in Markdown and HTML"""
    link: str | None
    """An address to link it to"""
    comma: bool
    """Set it off with commas, or do not"""
    punctuation: str
    """A mark to put after it"""
    limiter: str | None
    """An adverb before its preposition"""
    measure: Phrase | None
    """A distance or a duration before its preposition"""
    quote: bool
    """Put it in quotation marks; a clause is direct speech"""
    heading: bool
    """Start with a capital and end without a full stop"""
    quote_head: bool
    """Put only its head word in quotation marks"""
    parentheses: bool
    """Put it in parentheses, with its preposition"""
    placement: (
        Literal["after_subject", "after_auxiliary", "before_verb", "after_verb", "final",
        "postfield"]
    )
    """Where a circumstance or a modifier stands in its clause"""
    serial_comma: bool
    """On a list or on the whole plan"""
    single_quotes: bool
    """Outer quotation marks are single; on a phrase or on the whole plan"""
    notional_number: Literal["singular", "plural"]
    """The number that its verb shows"""


class Clause(_SharedFeatures, total=False, closed=True):
    """A clause."""

    relative: Literal["that", "wh", "zero", "der", "welcher", "el cual", "quien"]
    """The kind of relative pronoun"""
    verb: str
    """The process. With a carrier or an attribute the default is the copula"""
    agent: Phrase
    """Who or what acts"""
    patient: Phrase
    """What is acted on"""
    theme: Phrase
    """What moves, is owned or exists"""
    recipient: Phrase
    """Who gets the theme or hears the content"""
    experiencer: Phrase
    """Who feels or thinks"""
    stimulus: Phrase
    """What is felt or perceived"""
    possessor: Phrase
    """Who has the theme"""
    carrier: Phrase
    """What the attribute is true of"""
    attribute: Phrase
    """What the carrier is or becomes"""
    content: Phrase
    """What is said, thought or wanted"""
    manner: Phrase | None
    """How"""
    instrument: Phrase | None
    """With what"""
    accompaniment: Phrase | None
    """With whom"""
    beneficiary: Phrase | None
    """For whom"""
    extent: Phrase | None
    """By how much"""
    source: Phrase | None
    """From where"""
    path: Phrase | None
    """By what way"""
    destination: Phrase | None
    """To where"""
    location: Phrase | None
    """Where"""
    frequency: Phrase | None
    """How often"""
    duration: Phrase | None
    """How long"""
    time: Phrase | None
    """When"""
    reason: Phrase | None
    """Why"""
    purpose: Phrase | None
    """To what end"""
    condition: Phrase | None
    """In what case"""
    concession: Phrase | None
    """In spite of what"""
    modifier: Phrase | None | Sequence[Phrase | None]
    """Adverbs beside the verb"""
    tense: Literal["present", "past", "future", "imperfect", "conditional", "simple_past"]
    """Each clause has its own. The default is present"""
    perfect: bool
    """The perfect aspect"""
    progressive: bool
    """The progressive aspect"""
    modal: str
    """A modal verb"""
    polarity: Literal["positive", "negative"]
    """Negation"""
    voice: Literal["active", "passive", "middle"]
    """`middle` makes the patient an active subject"""
    mood: Literal["declarative", "interrogative", "imperative", "exclamative"]
    """The kind of sentence"""
    existential: bool
    """Says that the theme exists"""
    ask: str
    """The path of the role that a question asks for"""
    gap: str
    """The path of the role that the noun fills in its relative clause"""
    restrictive: bool
    """`false` sets a relative clause off with commas"""
    focus: (
        Literal["measure", "agent", "patient", "theme", "recipient", "experiencer", "stimulus",
        "possessor", "carrier", "attribute", "content", "manner", "instrument", "accompaniment",
        "beneficiary", "extent", "source", "path", "destination", "location", "frequency",
        "duration", "time", "reason", "purpose", "condition", "concession", "modifier", "means",
        "opposition", "direction", "distance", "comparison", "addition", "concessive_condition",
        "inclusion", "exception", "substitution", "contrast", "matter", "standard", "perspective",
        "co_event", "result", "adjunct", "connective"]
    )
    """The role to make the subject if the verb allows"""
    front: (
        Literal["measure", "agent", "patient", "theme", "recipient", "experiencer", "stimulus",
        "possessor", "carrier", "attribute", "content", "manner", "instrument", "accompaniment",
        "beneficiary", "extent", "source", "path", "destination", "location", "frequency",
        "duration", "time", "reason", "purpose", "condition", "concession", "modifier", "means",
        "opposition", "direction", "distance", "comparison", "addition", "concessive_condition",
        "inclusion", "exception", "substitution", "contrast", "matter", "standard", "perspective",
        "co_event", "result", "adjunct", "connective"] | Sequence[Literal["measure", "agent",
        "patient", "theme", "recipient", "experiencer", "stimulus", "possessor", "carrier",
        "attribute", "content", "manner", "instrument", "accompaniment", "beneficiary", "extent",
        "source", "path", "destination", "location", "frequency", "duration", "time", "reason",
        "purpose", "condition", "concession", "modifier", "means", "opposition", "direction",
        "distance", "comparison", "addition", "concessive_condition", "inclusion", "exception",
        "substitution", "contrast", "matter", "standard", "perspective", "co_event", "result",
        "adjunct", "connective"]]
    )
    """The roles to put first"""
    dative_shift: bool
    """Put the recipient before the theme if the verb allows"""
    contract: bool
    """Use contractions, here and in the clauses inside"""
    means: Phrase | None
    """By what method"""
    opposition: Phrase | None
    """Against whom"""
    direction: Phrase | None
    """Which way"""
    distance: Phrase | None
    """How far"""
    comparison: Phrase | None
    """Like what"""
    addition: Phrase | None
    """Besides what"""
    concessive_condition: Phrase | None
    """Even in what case"""
    inclusion: Phrase | None
    """Including what"""
    exception: Phrase | None
    """Except what"""
    substitution: Phrase | None
    """Instead of what"""
    contrast: Phrase | None
    """Unlike what"""
    matter: Phrase | None
    """About what"""
    standard: Phrase | None
    """By what measure"""
    perspective: Phrase | None
    """In what capacity"""
    co_event: Phrase | None
    """What happens at the same time"""
    result: Phrase | None
    """With what outcome"""
    adjunct: Phrase | None | Sequence[Phrase | None]
    """More circumstances in order"""
    connective: Phrase | None | Sequence[Phrase | None]
    """Links it to what came before"""
    form: (
        Literal["finite", "subjunctive", "infinitive", "bare", "gerund", "participle", "verbless",
        "imperative"]
    )
    """The default follows from where the clause stands"""
    tag: bool
    """Add a tag question"""
    cleft: (
        Literal["measure", "agent", "patient", "theme", "recipient", "experiencer", "stimulus",
        "possessor", "carrier", "attribute", "content", "manner", "instrument", "accompaniment",
        "beneficiary", "extent", "source", "path", "destination", "location", "frequency",
        "duration", "time", "reason", "purpose", "condition", "concession", "modifier", "means",
        "opposition", "direction", "distance", "comparison", "addition", "concessive_condition",
        "inclusion", "exception", "substitution", "contrast", "matter", "standard", "perspective",
        "co_event", "result", "adjunct", "connective"]
    )
    """The role to pick out in a cleft sentence"""
    exclaim: (
        Literal["measure", "agent", "patient", "theme", "recipient", "experiencer", "stimulus",
        "possessor", "carrier", "attribute", "content", "manner", "instrument", "accompaniment",
        "beneficiary", "extent", "source", "path", "destination", "location", "frequency",
        "duration", "time", "reason", "purpose", "condition", "concession", "modifier", "means",
        "opposition", "direction", "distance", "comparison", "addition", "concessive_condition",
        "inclusion", "exception", "substitution", "contrast", "matter", "standard", "perspective",
        "co_event", "result", "adjunct", "connective"]
    )
    """The role to exclaim about"""
    gapping: bool
    """Leave out a verb that the clause before has too"""
    shared_auxiliary: bool
    """Leave out the auxiliaries that the clause before has too"""
    subject_last: bool
    """After a fronted phrase, put the subject after the verb"""
    emphatic: bool
    """Insist with "do\""""
    strand: bool
    """Leave the preposition of a question or a gap in place"""
    particle: str
    """The verb's particle"""
    particle_shift: bool
    """Put the particle after the object"""
    agent_first: bool
    """In the passive put the agent before the recipient"""
    get_passive: bool
    """The passive with "get\""""
    inversion: bool
    """Ask by putting the subject pronoun after the verb"""
    expletive: bool
    """Add the "ne" that does not negate, as after "avant que\""""
    formal: bool
    """An imperative with the polite form of address"""
    style: Literal["short", "long"]
    """`short` gives Konjunktiv II without "würde": "er käme\""""
    clitic_doubling: bool
    """Repeat the recipient with a dative clitic"""
    clitic_climbing: bool
    """Put the pronouns before a modal or "estar": "lo puedo ver\""""
    subjunctive_ending: Literal["ra", "se"]
    """Of the imperfect subjunctive, on a clause or on the whole plan: "hablara", the default, or
    "hablase\""""
    shared_relative: bool
    """Leave out the relative pronoun that the clause before has too"""


class NounPhrase(_SharedFeatures, total=False, closed=True):
    """A noun phrase."""

    number: Literal["singular", "plural"]
    """The default is singular"""
    gender: Literal["masculine", "feminine", "neuter"]
    """Decides pronouns and agreement"""
    human: bool
    """Decides pronouns and question words"""
    digits: bool
    """Write the count and the ordinal in digits or in words"""
    id: str | int
    """Joins the mentions of one entity"""
    reciprocal: bool
    """A later mention is "each other\""""
    definite: bool
    """The default is true, and false with a count"""
    determiner: str
    """Replaces the article"""
    possessor: Phrase
    """Who has it"""
    count: Phrase
    """How many"""
    ordinal: Phrase
    """Which in order"""
    negate_zero: bool
    """A count of zero is a negative determiner"""
    describer: Phrase | None | Sequence[Phrase | None]
    """Adjectives"""
    person: Literal[1, 2, 3]
    """The default is 3"""
    case: Literal["nominative", "accusative", "genitive", "independent", "reflexive", "dative"]
    """The default follows from its place"""
    classifier: Phrase | None | Sequence[Phrase | None]
    """Nouns that say what kind"""
    qualifier: Phrase | None | Sequence[Phrase | None]
    """Phrases and clauses after it"""
    apposition: Phrase | None
    """Another way to name it"""
    quantifier: str
    """How much of it; can stand with a determiner"""
    fraction: Phrase
    """What share of it"""
    multiplier: Phrase
    """How many times it"""
    partitive: bool
    """Put "of" after the quantifier or the fraction"""
    postdeterminer: str
    """A word such as same, other or last, before the count"""
    countable: bool
    """Overrides the lexicon"""
    appraisal: Phrase | None | Sequence[Phrase | None]
    """Describes the count"""
    modifier: Phrase | None | Sequence[Phrase | None]
    """Words such as "about\""""
    hyphenate: bool
    """`false` leaves a measure before a noun open"""
    quote_term: bool
    """Put what follows its determiner and count in quotation marks"""
    pronoun: str
    """A pronoun, or `personal` to choose one by its features"""
    name: str | int | float | decimal.Decimal
    """A name. It is never inflected"""
    title: Phrase | None | Sequence[Phrase | None]
    """Titles before a person's name"""
    given_name: str | int | float | decimal.Decimal | None
    """A first name"""
    middle_name: str | int | float | decimal.Decimal | None
    """A middle name or an initial"""
    nickname: str | int | float | decimal.Decimal | None
    """A nickname"""
    suffix: str | int | float | decimal.Decimal | None
    """What follows the name, such as Jr."""
    generation: int | float | decimal.Decimal | None
    """A number after the name"""
    noun: str
    """A common noun in the singular"""
    than: Phrase | None
    """What its quantity is compared with"""
    occupation: str
    """A noun for a person that is an attribute with no article"""
    style: Literal["short", "long"]
    """The ending of the genitive and the dative: "des Reichs", or "des Reiches" and "im Zuge\""""
    formal: bool
    """The polite form of address"""
    stressed: bool
    """Realize a personal pronoun in its stressed form, even as a subject"""
    count_last: bool
    """Put the count after the postdeterminer: "los últimos dos días\""""


class Numeral(_SharedFeatures, total=False, closed=True):
    """A number."""

    digits: bool
    """Write it in digits or in words"""
    value: int | float | decimal.Decimal
    """A number"""
    unit: str
    """A CLDR unit, such as kilometer-per-hour, celsius or percent"""
    currency: str
    """An ISO 4217 code, such as EUR"""
    style: Literal["short", "long"]
    """A symbol or a name for the unit or the currency"""
    notation: Literal["standard", "compact", "compact_short"]
    """Scale words or their abbreviations"""
    decimals: int | float | decimal.Decimal | None
    """The decimal places to round to"""
    signed: bool
    """Write a plus sign before a positive number"""
    to: int | float | decimal.Decimal | None
    """The end of a range"""
    modifier: Phrase | None | Sequence[Phrase | None]
    """Words such as "about\""""
    qualifier: Phrase | None | Sequence[Phrase | None]
    """What it is a share of"""
    apposition: Phrase | None
    """Another way to name it"""
    appraisal: Phrase | None | Sequence[Phrase | None]
    """Describes the value"""
    describer: Phrase | None | Sequence[Phrase | None]
    """Adjectives that select a share or an amount"""
    definite: bool
    """The default is false, and true with a describer"""
    case: Literal["nominative", "accusative", "dative", "genitive"]
    """The default follows from its role"""


class AdverbPhrase(_SharedFeatures, total=False, closed=True):
    """An adverb phrase."""

    degree: Literal["positive", "comparative", "superlative", "equative"]
    """The degree of comparison"""
    than: Phrase | None
    """What it is compared with"""
    modifier: Phrase | None | Sequence[Phrase | None]
    """Adverbs of degree"""
    polarity: Literal["positive", "negative"]
    """`negative` compares with less and least"""
    qualifier: Phrase | None | Sequence[Phrase | None]
    """Phrases and clauses after it"""
    inflected: bool
    """Compare with -er and -est, or with more and most"""
    adverb: str
    """An adverb in its plain form"""


class AdjectivePhrase(_SharedFeatures, total=False, closed=True):
    """An adjective phrase."""

    degree: Literal["positive", "comparative", "superlative", "equative"]
    """The degree of comparison"""
    than: Phrase | None
    """What it is compared with"""
    modifier: Phrase | None | Sequence[Phrase | None]
    """Adverbs of degree"""
    polarity: Literal["positive", "negative"]
    """`negative` compares with less and least"""
    qualifier: Phrase | None | Sequence[Phrase | None]
    """Phrases and clauses after it"""
    inflected: bool
    """Compare with -er and -est, or with more and most"""
    adjective: str
    """An adjective in its plain form"""
    present_participle: str
    """A verb to use as an adjective in -ing"""
    past_participle: str
    """A verb to use as an adjective in -ed"""
    position: Literal["before", "after"]
    """Its side of the noun. The default is in the lexicon"""
    case: Literal["nominative", "accusative", "dative", "genitive"]
    """The case of an adjective used as a noun"""


class Canned(_SharedFeatures, total=False, closed=True):
    """Canned text."""

    number: Literal["singular", "plural"]
    """The default is singular"""
    gender: Literal["masculine", "feminine", "neuter"]
    """Decides pronouns and agreement"""
    human: bool
    """Decides pronouns and question words"""
    id: str | int
    """Joins the mentions of one entity"""
    reciprocal: bool
    """A later mention is "each other\""""
    text: str | int | float | decimal.Decimal | datetime.date | datetime.time | datetime.datetime
    """Text that is kept exactly as given"""
    case: Literal["nominative", "accusative", "dative", "genitive"]
    """The default follows from its role"""
    stressed: bool
    """Realize a personal pronoun in its stressed form, even as a subject"""


class Moment(_SharedFeatures, total=False, closed=True):
    """A date or a time."""

    date: datetime.date | datetime.time | datetime.datetime | str | int | float | decimal.Decimal
    """A date, a time, or both"""
    style: Literal["short", "medium", "long", "full"]
    """How much of it to spell out"""
    relative_to: (
        datetime.date | datetime.time | datetime.datetime | str | int | float | decimal.Decimal
        | None
    )
    """The date or time to count from"""
    case: Literal["nominative", "accusative", "dative", "genitive"]
    """The default follows from its role"""


type _CoordinationKeys0 = Sequence[Phrase]
type _CoordinationKeys1 = Sequence[Phrase]
_CoordinationKeys = TypedDict("_CoordinationKeys", {
    # All of them
    "and": _CoordinationKeys0,
    # One of them
    "or": _CoordinationKeys1,
}, total=False)


class Coordination(_SharedFeatures, _CoordinationKeys, total=False, closed=True):
    """A list. A feature that is not declared here holds for each member."""

    accompaniment: Phrase | None
    """With whom"""
    addition: Phrase | None
    """Besides what"""
    adjective: str
    """An adjective in its plain form"""
    adjunct: Phrase | None | Sequence[Phrase | None]
    """More circumstances in order"""
    adverb: str
    """An adverb in its plain form"""
    agent: Phrase
    """Who or what acts"""
    agent_first: bool
    """In the passive put the agent before the recipient"""
    apartment: str | int | float | decimal.Decimal | None
    """The apartment"""
    apposition: Phrase | None
    """Another way to name it"""
    appraisal: Phrase | None | Sequence[Phrase | None]
    """Describes the count"""
    ask: str
    """The path of the role that a question asks for"""
    attribute: Phrase
    """What the carrier is or becomes"""
    beneficiary: Phrase | None
    """For whom"""
    but: Sequence[Phrase]
    """All of them, in contrast"""
    carrier: Phrase
    """What the attribute is true of"""
    case: Literal["nominative", "accusative", "genitive", "independent", "reflexive", "dative"]
    """The default follows from its place"""
    city: str | int | float | decimal.Decimal | None
    """The city"""
    classifier: Phrase | None | Sequence[Phrase | None]
    """Nouns that say what kind"""
    cleft: (
        Literal["measure", "agent", "patient", "theme", "recipient", "experiencer", "stimulus",
        "possessor", "carrier", "attribute", "content", "manner", "instrument", "accompaniment",
        "beneficiary", "extent", "source", "path", "destination", "location", "frequency",
        "duration", "time", "reason", "purpose", "condition", "concession", "modifier", "means",
        "opposition", "direction", "distance", "comparison", "addition", "concessive_condition",
        "inclusion", "exception", "substitution", "contrast", "matter", "standard", "perspective",
        "co_event", "result", "adjunct", "connective"]
    )
    """The role to pick out in a cleft sentence"""
    clitic_climbing: bool
    """Put the pronouns before a modal or "estar": "lo puedo ver\""""
    clitic_doubling: bool
    """Repeat the recipient with a dative clitic"""
    co_event: Phrase | None
    """What happens at the same time"""
    comparison: Phrase | None
    """Like what"""
    concession: Phrase | None
    """In spite of what"""
    concessive_condition: Phrase | None
    """Even in what case"""
    condition: Phrase | None
    """In what case"""
    connective: Phrase | None | Sequence[Phrase | None]
    """Links it to what came before"""
    content: Phrase
    """What is said, thought or wanted"""
    contract: bool
    """Use contractions, here and in the clauses inside"""
    contrast: Phrase | None
    """Unlike what"""
    corrective: bool
    """The last member of a `but` list replaces the others: "sondern\""""
    correlative: bool
    """Begin with "both" or "either\""""
    count: Phrase
    """How many"""
    count_last: bool
    """Put the count after the postdeterminer: "los últimos dos días\""""
    countable: bool
    """Overrides the lexicon"""
    country: str | int | float | decimal.Decimal | None
    """The country"""
    currency: str
    """An ISO 4217 code, such as EUR"""
    date: datetime.date | datetime.time | datetime.datetime | str | int | float | decimal.Decimal
    """A date, a time, or both"""
    dative_shift: bool
    """Put the recipient before the theme if the verb allows"""
    day: int | float | decimal.Decimal | None
    """The day of the month"""
    day_part: str | None
    """Morning, night and so on"""
    decimals: int | float | decimal.Decimal | None
    """The decimal places to round to"""
    definite: bool
    """The default is true, and false with a count"""
    degree: Literal["positive", "comparative", "superlative", "equative"]
    """The degree of comparison"""
    denominator: int | float | decimal.Decimal
    """The number below it"""
    describer: Phrase | None | Sequence[Phrase | None]
    """Adjectives"""
    destination: Phrase | None
    """To where"""
    determiner: str
    """Replaces the article"""
    digits: bool
    """Write the count and the ordinal in digits or in words"""
    direction: Phrase | None
    """Which way"""
    distance: Phrase | None
    """How far"""
    duration: Phrase | None
    """How long"""
    emphatic: bool
    """Insist with "do\""""
    exception: Phrase | None
    """Except what"""
    exclaim: (
        Literal["measure", "agent", "patient", "theme", "recipient", "experiencer", "stimulus",
        "possessor", "carrier", "attribute", "content", "manner", "instrument", "accompaniment",
        "beneficiary", "extent", "source", "path", "destination", "location", "frequency",
        "duration", "time", "reason", "purpose", "condition", "concession", "modifier", "means",
        "opposition", "direction", "distance", "comparison", "addition", "concessive_condition",
        "inclusion", "exception", "substitution", "contrast", "matter", "standard", "perspective",
        "co_event", "result", "adjunct", "connective"]
    )
    """The role to exclaim about"""
    existential: bool
    """Says that the theme exists"""
    experiencer: Phrase
    """Who feels or thinks"""
    expletive: bool
    """Add the "ne" that does not negate, as after "avant que\""""
    extent: Phrase | None
    """By how much"""
    focus: (
        Literal["measure", "agent", "patient", "theme", "recipient", "experiencer", "stimulus",
        "possessor", "carrier", "attribute", "content", "manner", "instrument", "accompaniment",
        "beneficiary", "extent", "source", "path", "destination", "location", "frequency",
        "duration", "time", "reason", "purpose", "condition", "concession", "modifier", "means",
        "opposition", "direction", "distance", "comparison", "addition", "concessive_condition",
        "inclusion", "exception", "substitution", "contrast", "matter", "standard", "perspective",
        "co_event", "result", "adjunct", "connective"]
    )
    """The role to make the subject if the verb allows"""
    form: (
        Literal["finite", "subjunctive", "infinitive", "bare", "gerund", "participle", "verbless",
        "imperative"]
    )
    """The default follows from where the clause stands"""
    formal: bool
    """An imperative with the polite form of address"""
    fraction: Phrase
    """What share of it"""
    frequency: Phrase | None
    """How often"""
    front: (
        Literal["measure", "agent", "patient", "theme", "recipient", "experiencer", "stimulus",
        "possessor", "carrier", "attribute", "content", "manner", "instrument", "accompaniment",
        "beneficiary", "extent", "source", "path", "destination", "location", "frequency",
        "duration", "time", "reason", "purpose", "condition", "concession", "modifier", "means",
        "opposition", "direction", "distance", "comparison", "addition", "concessive_condition",
        "inclusion", "exception", "substitution", "contrast", "matter", "standard", "perspective",
        "co_event", "result", "adjunct", "connective"] | Sequence[Literal["measure", "agent",
        "patient", "theme", "recipient", "experiencer", "stimulus", "possessor", "carrier",
        "attribute", "content", "manner", "instrument", "accompaniment", "beneficiary", "extent",
        "source", "path", "destination", "location", "frequency", "duration", "time", "reason",
        "purpose", "condition", "concession", "modifier", "means", "opposition", "direction",
        "distance", "comparison", "addition", "concessive_condition", "inclusion", "exception",
        "substitution", "contrast", "matter", "standard", "perspective", "co_event", "result",
        "adjunct", "connective"]]
    )
    """The roles to put first"""
    gap: str
    """The path of the role that the noun fills in its relative clause"""
    gapping: bool
    """Leave out a verb that the clause before has too"""
    gender: Literal["masculine", "feminine", "neuter"]
    """Decides pronouns and agreement"""
    generation: int | float | decimal.Decimal | None
    """A number after the name"""
    get_passive: bool
    """The passive with "get\""""
    given_name: str | int | float | decimal.Decimal | None
    """A first name"""
    house: str | int | float | decimal.Decimal | None
    """The number in the street"""
    human: bool
    """Decides pronouns and question words"""
    hyphenate: bool
    """`false` leaves a measure before a noun open"""
    id: str | int
    """Joins the mentions of the group"""
    inclusion: Phrase | None
    """Including what"""
    inflected: bool
    """Compare with -er and -est, or with more and most"""
    instrument: Phrase | None
    """With what"""
    inversion: bool
    """Ask by putting the subject pronoun after the verb"""
    joined_by: str
    """Replaces its conjunction: "sowie", "doch\""""
    location: Phrase | None
    """Where"""
    lost: str | int | float | decimal.Decimal
    """The loser's points"""
    manner: Phrase | None
    """How"""
    matter: Phrase | None
    """About what"""
    max_members: int | float | decimal.Decimal | None
    """How many members to name"""
    means: Phrase | None
    """By what method"""
    middle_name: str | int | float | decimal.Decimal | None
    """A middle name or an initial"""
    modal: str
    """A modal verb"""
    modifier: Phrase | None | Sequence[Phrase | None]
    """Adverbs beside the verb"""
    month: str | int | float | decimal.Decimal | None
    """The month's name or number"""
    mood: Literal["declarative", "interrogative", "imperative", "exclamative"]
    """The kind of sentence"""
    multiplier: Phrase
    """How many times it"""
    name: str | int | float | decimal.Decimal
    """A name. It is never inflected"""
    negate_zero: bool
    """A count of zero is a negative determiner"""
    neighborhood: str | int | float | decimal.Decimal | None
    """The part of town"""
    neither: Sequence[Phrase]
    """None of them"""
    nickname: str | int | float | decimal.Decimal | None
    """A nickname"""
    notation: Literal["standard", "compact", "compact_short"]
    """Scale words or their abbreviations"""
    noun: str
    """A common noun in the singular"""
    number: Literal["singular", "plural"]
    """The default is singular"""
    numerator: int | float | decimal.Decimal
    """The number above the line"""
    occupation: str
    """A noun for a person that is an attribute with no article"""
    one_determiner: bool
    """Say the determiner only before the first member"""
    opposition: Phrase | None
    """Against whom"""
    ordinal: Phrase
    """Which in order"""
    particle: str
    """The verb's particle"""
    particle_shift: bool
    """Put the particle after the object"""
    partitive: bool
    """Put "of" after the quantifier or the fraction"""
    past_participle: str
    """A verb to use as an adjective in -ed"""
    path: Phrase | None
    """By what way"""
    patient: Phrase
    """What is acted on"""
    perfect: bool
    """The perfect aspect"""
    person: Literal[1, 2, 3]
    """The default is 3"""
    perspective: Phrase | None
    """In what capacity"""
    po_box: str | int | float | decimal.Decimal | None
    """The post office box"""
    polarity: Literal["positive", "negative"]
    """Negates each member; with `or` it negates all of them"""
    position: Literal["before", "after"]
    """Its side of the noun. The default is in the lexicon"""
    possessor: Phrase
    """Who has the theme"""
    postdeterminer: str
    """A word such as same, other or last, before the count"""
    present_participle: str
    """A verb to use as an adjective in -ing"""
    progressive: bool
    """The progressive aspect"""
    pronoun: str
    """A pronoun, or `personal` to choose one by its features"""
    purpose: Phrase | None
    """To what end"""
    quadrant: str | int | float | decimal.Decimal | None
    """N.W. and so on, before the city"""
    qualifier: Phrase | None | Sequence[Phrase | None]
    """Phrases and clauses after it"""
    quantifier: str
    """How much of it; can stand with a determiner"""
    quarter: int | float | decimal.Decimal | str | None
    """The quarter of the year"""
    quote_term: bool
    """Put what follows its determiner and count in quotation marks"""
    reason: Phrase | None
    """Why"""
    recipient: Phrase
    """Who gets the theme or hears the content"""
    reciprocal: bool
    """A later mention is "each other\""""
    relative: Literal["that", "wh", "zero", "der", "welcher", "el cual", "quien"]
    """The kind of relative pronoun"""
    relative_to: (
        datetime.date | datetime.time | datetime.datetime | str | int | float | decimal.Decimal
        | None
    )
    """The date or time to count from"""
    restrictive: bool
    """`false` sets a relative clause off with commas"""
    result: Phrase | None
    """With what outcome"""
    sequence: Sequence[Phrase]
    """One after the other, with no conjunction"""
    shared_auxiliary: bool
    """Leave out the auxiliaries that the clause before has too"""
    shared_relative: bool
    """Leave out the relative pronoun that the clause before has too"""
    side: str | int | float | decimal.Decimal | None
    """West, East and so on"""
    signed: bool
    """Write a plus sign before a positive number"""
    source: Phrase | None
    """From where"""
    standard: Phrase | None
    """By what measure"""
    state: str | int | float | decimal.Decimal | None
    """The state or province"""
    stimulus: Phrase
    """What is felt or perceived"""
    strand: bool
    """Leave the preposition of a question or a gap in place"""
    street: Phrase | None
    """The street's name or number"""
    street_type: str | int | float | decimal.Decimal | None
    """Street, Avenue and so on"""
    stressed: bool
    """Realize a personal pronoun in its stressed form, even as a subject"""
    style: Literal["short", "long", "medium", "full"]
    """`short` gives Konjunktiv II without "würde": "er käme\""""
    subject_last: bool
    """After a fronted phrase, put the subject after the verb"""
    subjunctive_ending: Literal["ra", "se"]
    """Of the imperfect subjunctive, on a clause or on the whole plan: "hablara", the default, or
    "hablase\""""
    substitution: Phrase | None
    """Instead of what"""
    suffix: str | int | float | decimal.Decimal | None
    """What follows the name, such as Jr."""
    tag: bool
    """Add a tag question"""
    tense: Literal["present", "past", "future", "imperfect", "conditional", "simple_past"]
    """Each clause has its own. The default is present"""
    text: str | int | float | decimal.Decimal | datetime.date | datetime.time | datetime.datetime
    """Text that is kept exactly as given"""
    than: Phrase | None
    """What its quantity is compared with"""
    theme: Phrase
    """What moves, is owned or exists"""
    time: Phrase | None
    """When"""
    time_span: datetime.timedelta | str
    """A duration in ISO 8601, such as PT1H30M"""
    title: Phrase | None | Sequence[Phrase | None]
    """Titles before a person's name"""
    to: int | float | decimal.Decimal | None
    """The end of a range"""
    unit: str
    """A CLDR unit, such as kilometer-per-hour, celsius or percent"""
    value: int | float | decimal.Decimal
    """A number"""
    verb: str
    """The process. With a carrier or an attribute the default is the copula"""
    voice: Literal["active", "passive", "middle"]
    """`middle` makes the patient an active subject"""
    weekday: str | int | float | decimal.Decimal | None
    """The name of the day"""
    won: str | int | float | decimal.Decimal
    """The winner's points"""
    year: str | int | float | decimal.Decimal | None
    """The year"""
    zip: str | int | float | decimal.Decimal | None
    """The postal code"""


class Fraction(_SharedFeatures, total=False, closed=True):
    """A fraction."""

    digits: bool
    """Write it in digits"""
    numerator: int | float | decimal.Decimal
    """The number above the line"""
    denominator: int | float | decimal.Decimal
    """The number below it"""
    modifier: Phrase | None | Sequence[Phrase | None]
    """Words such as "about\""""
    case: Literal["nominative", "accusative", "dative", "genitive"]
    """The default follows from its role"""


class Score(_SharedFeatures, total=False, closed=True):
    """A score."""

    won: str | int | float | decimal.Decimal
    """The winner's points"""
    lost: str | int | float | decimal.Decimal
    """The loser's points"""
    case: Literal["nominative", "accusative", "dative", "genitive"]
    """The default follows from its role"""


class Day(_SharedFeatures, total=False, closed=True):
    """A date in parts."""

    weekday: str | int | float | decimal.Decimal | None
    """The name of the day"""
    day: int | float | decimal.Decimal | None
    """The day of the month"""
    month: str | int | float | decimal.Decimal | None
    """The month's name or number"""
    quarter: int | float | decimal.Decimal | str | None
    """The quarter of the year"""
    year: str | int | float | decimal.Decimal | None
    """The year"""
    day_part: str | None
    """Morning, night and so on"""
    modifier: Phrase | None | Sequence[Phrase | None]
    """The part of a month or a year"""
    style: Literal["short", "long"]
    """`long` writes the day as an ordinal before the month"""
    case: Literal["nominative", "accusative", "dative", "genitive"]
    """The default follows from its role"""


class Address(_SharedFeatures, total=False, closed=True):
    """An address."""

    house: str | int | float | decimal.Decimal | None
    """The number in the street"""
    side: str | int | float | decimal.Decimal | None
    """West, East and so on"""
    street: Phrase | None
    """The street's name or number"""
    street_type: str | int | float | decimal.Decimal | None
    """Street, Avenue and so on"""
    apartment: str | int | float | decimal.Decimal | None
    """The apartment"""
    neighborhood: str | int | float | decimal.Decimal | None
    """The part of town"""
    po_box: str | int | float | decimal.Decimal | None
    """The post office box"""
    quadrant: str | int | float | decimal.Decimal | None
    """N.W. and so on, before the city"""
    city: str | int | float | decimal.Decimal | None
    """The city"""
    state: str | int | float | decimal.Decimal | None
    """The state or province"""
    zip: str | int | float | decimal.Decimal | None
    """The postal code"""
    country: str | int | float | decimal.Decimal | None
    """The country"""
    case: Literal["nominative", "accusative", "dative", "genitive"]
    """The default follows from its role"""


class TimeSpan(_SharedFeatures, total=False, closed=True):
    """A duration."""

    digits: bool
    """Write its numbers in digits or in words"""
    time_span: datetime.timedelta | str
    """A duration in ISO 8601, such as PT1H30M"""
    style: Literal["short", "long"]
    """Symbols or names for its units"""
    modifier: Phrase | None | Sequence[Phrase | None]
    """Words such as "about\""""
    case: Literal["nominative", "accusative", "dative", "genitive"]
    """The default follows from its role"""


type Phrase = (
    Clause | NounPhrase | Canned | AdjectivePhrase | AdverbPhrase | Numeral | Moment | Coordination
    | Fraction | Score | Day | Address | TimeSpan | str | int | float | decimal.Decimal
    | datetime.timedelta | datetime.date | datetime.time | datetime.datetime
)
"""The value of a role: any phrase, or a bare value."""
type Plan = (
    Clause | NounPhrase | Canned | AdjectivePhrase | AdverbPhrase | Numeral | Moment | Coordination
    | Fraction | Score | Day | Address | TimeSpan | str
)
"""A whole plan."""
