resource: rewriting
# The word lists of summarization, compression and fusion, which also use those in parsing.yaml.
# Entries are in lower case and separated by spaces, and _ joins the words of a phrase.

# Stop words.
function_words: >
  a about above across after again against all along also although am among an and another any are
  aren't around as at be because been before being below between both but by can can't cannot could
  couldn't did didn't do does doesn't doing don't down during each either even ever every few for
  from further had hadn't has hasn't have haven't having he he'd he'll he's her here hers herself
  him himself his how however i i'd i'll i'm i've if in into is isn't it it's its itself just many
  may me might more most much must my myself neither no nor not now of off on once only onto or
  other our ours ourselves out over own per quite rather really said same say says shall she she'd
  she'll she's should shouldn't since so some still such than that that's the their theirs them
  themselves then there there's these they they'd they'll they're they've this those though through
  to too toward towards under until up upon us very via was wasn't we we'd we'll we're we've were
  weren't what when where whether which while who whom whose why will with within without won't
  would wouldn't yet you you'd you'll you're you've your yours yourself 's n't

# --- Guards: words that a kept clause never loses

hedges: >
  may might could would should allegedly alleged reportedly reported_to supposedly supposed
  purportedly purported apparently apparent seemingly ostensibly presumably presumed probably
  probable possibly possible perhaps maybe likely unlikely potentially potential arguably
  conceivably reputedly suspected so-called rumored rumoured unconfirmed unverified unproven
  tentatively tentative provisionally provisional preliminary theoretically hypothetically in_theory
  in_principle almost nearly roughly approximately estimated virtually partly partially in_part
  mostly largely mainly somewhat sometimes occasionally usually generally typically normally often
  in_general in_rare_cases in_certain_cases in_many_cases in_some_cases in_most_cases at_least
  at_most up_to in_my_opinion in_my_view in_our_view in_his_view in_her_view in_their_view
  in_our_opinion in_his_opinion in_her_opinion in_their_opinion as_far_as evidently hopefully ideally
  unofficially nominally notionally outwardly superficially plausibly putative putatively reputed
  self-proclaimed self-styled self-described on_paper by_all_accounts by_some_accounts
  by_most_accounts at_first_glance at_first_sight on_the_surface on_the_face to_my_knowledge
  to_our_knowledge of_my_knowledge of_our_knowledge in_all_likelihood in_all_probability
  in_the_worst_case in_the_best_case at_worst at_best on_average more_or_less to_some_extent
  to_some_degree as_a_rule for_the_most_part for_now for_the_moment for_the_time_being in_some
  in_certain in_rare
# These hedge only as modifiers of a noun or a clause: "the accused killer", "Officially, it is shut".
hedging_modifiers: accused reported claimed assumed officially technically
# A statement by one of these is an allegation.
accusers: >
  lawsuit suit complaint indictment prosecution prosecutor plaintiff accuser critic opponent
  allegation rumor rumour some many
# Verbs that hedge the clause which they interrupt or follow: "The roof, I think, is sound."
hedging_verbs: >
  think believe suppose suspect guess allege claim seem appear fear hope assume reckon argue suggest
  speculate estimate predict imagine expect contend insist maintain doubt
hedging_nouns: rumor rumour legend suspicion allegation speculation gossip hearsay estimate
# Verbs that open a condition without "if".
inverted_conditions: had were should
# Before a clause in the present tense, these state a condition: "once the audit is complete".
open_conditions: when once where wherever
# "Absent a deal, ...", "Left untreated, ...".
fronted_conditions: absent failing given left taken used
# "With the landlord's permission".
condition_nouns: permission consent approval authorization authorisation prescription permit
condition_markers: with on upon by
# Non-intersective modifiers: a former mayor is not a mayor.
limiting_words: >
  former ex future fake false mock counterfeit would-be attempted planned proposed expected
  prospective deputy vice assistant acting interim only few little less least fewer too enough other
  same such next last first second third half ago than more most many much several
degree_words: so too enough such
# Under these, a phrase that loses a modifier claims more than it did.
universals: all every each any no only most few none everyone everybody everything anyone anybody anything
denying_verbs: >
  deny refuse fail ban forbid prohibit prevent reject doubt lack avoid oppose bar stop cease quit

# --- Grammar

# Prepositions that always complete their head.
complement_markers: of than
# Prepositions that never do.
adjunct_markers: after before during despite following amid because due since
range_markers: to until
# "Twice daily", after an amount.
rate_adverbs: once twice hourly daily nightly weekly monthly quarterly yearly annually apiece each
# Between numbers that share a unit: "4 by 5 metres".
number_links: by x to and or of in
rate_markers: per a an each every
# Nouns that mean little without their modifiers.
light_nouns: >
  condition shape deal manner basis extent level rate idea effect impact role way thing kind sort type part fact reason one ones
# A verb, and a preposition that completes it even after an object.
prepositional_verbs: >
  put_in put_on put_into put_at put_under place_in place_on charge_with sentence_to prevent_from
  keep_from stop_from ban_from bar_from protect_from provide_with replace_with compare_with
  compare_to turn_into base_on base_in link_to refer_to attribute_to take_to take_into bring_to
  send_to give_to devote_to expose_to subject_to limit_to involve_in locate_in aim_at blame_for
  blame_on associate_with equip_with set_for schedule_for lead_to spend_on leave_with know_for
  regard_as describe_as see_as use_as name_as know_as identify_as treat_as view_as define_as
  name_after relate_to connect_to divide_into make_from force_into mistake_for
# Verbs that need their adverb: "works well".
adverb_verbs: be do go get come work behave fare treat put look feel take bring keep turn move set
attributions: according_to
# A clause after one of these is asserted on its own.
asserting_conjunctions: and but
modals: will would can could may might must shall should
complementizers: that
# Adverbs that only tie a sentence to those before it.
cues: >
  however therefore thus hence moreover furthermore also besides nevertheless nonetheless meanwhile
  consequently accordingly instead likewise similarly additionally still yet then so but and or
  because otherwise anyway plus again afterwards afterward later finally secondly thirdly
  conversely indeed which in_addition in_contrast by_contrast as_a_result for_example for_instance
  on_the_other_hand in_other_words after_that even_so in_turn that_said

# --- References to earlier sentences

pointing_words: this that these those such both another others here the_latter the_former the_same
personal_pronouns: he she him his her hers he's she's he'd she'd he'll she'll
other_pronouns: it its it's they them their theirs they're they've they'd they'll
object_pronouns: him them
possessives: my our your his her its their
speaker_pronouns: i we you me us my our your i'm i've i'd we're we've you're
prepositions: >
  in on at after before during by for from with under since despite last next this today yesterday
  tomorrow
connectives: and but because when while after before if that so as although though until since who which
person_nouns: >
  man woman boy girl father mother son daughter husband wife brother sister king queen president
  minister mayor officer driver owner author teacher doctor student child person spokesman
  spokeswoman suspect victim judge lawyer chief leader director manager player coach employee
  journalist worker

# --- Spelling

capitalized: i
# Words that a parser takes for names when they open a sentence.
common_openers: police authorities officials prosecutors investigators scientists researchers
# Each opening mark, and the marks that close it.
quotes: {'"': ['"', "”", "''"], "“": ["”", '"', "''"], "``": ["''", '"'], "‘": ["’", "'"], "'": ["'"], "`": ["'"], "''": ["''"]}
brackets: {"(": [")"], "[": ["]"]}
stops: ". ! ? ... …"

# --- Fusion

conjunction: and
future: will
perfect: have
present_perfect: has have
relative_pronouns: {person: who, thing: which}
numbers: zero one two three four five six seven eight nine ten eleven twelve
plural_pronouns: they them their
# Nouns that can stand for anyone, and so contradict no other description.
vague_nouns: man woman person people suspect official
# A clause after one of these is a fact.
factual_markers: after because although though while as
titles: mr mrs ms dr prof sir rep sen gov
quantifiers: all some no every each most few many several both
# Function words that bound a phrase, and so count as content: "some workers", "over 100".
bounds: all some few many most several both only over under more less fewer
# A phrase with one of these is about other things than the phrase without it.
exclusives: few only
wholes: all both
# A phrase under one of these has another meaning under any other preposition.
distinct_markers: under beneath behind despite against from beyond
# These change the meaning of an object: "shot at the man".
aiming_markers: at to
# The complement of one of these is not entailed.
intending_verbs: >
  try attempt plan want wish hope intend aim seek threaten promise offer propose prepare pretend need
# A sentence with one of these pairs cannot be a paraphrase of a sentence with the other.
opposites: >
  before_after to_from with_without for_against above_below over_under inside_outside up_down on_off
  open_close win_lose buy_sell rise_fall begin_end accept_reject approve_reject allow_ban pass_fail
  succeed_fail hire_fire arrive_leave arrive_depart enter_leave join_leave confirm_deny admit_deny
  support_oppose convict_acquit guilty_innocent arrest_release gain_lose raise_cut raise_lower
  survive_die alive_dead lend_borrow import_export improve_worsen love_hate good_bad high_low
  big_small long_short fast_slow cheap_expensive safe_dangerous true_false right_wrong old_new
  young_old hot_cold early_late first_last more_less more_fewer profit_loss man_woman boy_girl north_south
  east_west left_right positive_negative strong_weak full_empty public_private
negative_prefixes: un in im il ir dis non
place_markers: in at on near outside
light_verbs: be happen occur
anyone: person people suspect victim individual
# Endings of nouns that may name people, which "which" would not suit.
person_endings: er or ist ian ee ant ent man men ess ive ar
# On each line, words that are synonyms in two reports of one event.
synonyms:
  - say tell announce report confirm state add note write declare reveal disclose
  - buy purchase acquire
  - begin start commence
  - end finish conclude
  - hit strike
  - sex sexual
  - use utilize
  - stop halt
  - capture seize
  - thwart foil
  - seek request
  - gun firearm weapon
  - mount mt mountain
  - drunk drunken
  - area region
  - speak talk
  - die dead
  - hurt injure wound injury
  - arrest detain apprehend
  - fire dismiss sack
  - get receive obtain
  - find discover locate
  - show indicate
  - help assist aid
  - build construct
  - choose select pick
  - happen occur
  - rise increase climb grow
  - fall decrease decline drop
  - close shut
  - try attempt
  - throw hurl toss
  - resign quit
  - sue lawsuit suit
  - allege claim
  - investigate investigation probe inquiry
  - require need
  - remain stay
  - child kid
  - police cop
  - official authority
  - car vehicle automobile
  - company firm
  - home house residence
  - prison jail
  - film movie
  - doctor physician
  - lawyer attorney
  - journalist reporter
  - employee worker staffer
  - photo photograph picture
  - crash accident collision
  - big large
  - former ex
  - u.s. us america american usa
  - foot feet ft
  - meter metre metres meters m
  - percent %
  - about approximately roughly around
  - almost nearly
adverb_ending: ly
