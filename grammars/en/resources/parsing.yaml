resource: parsing
# Word lists have entries in lower case, separated by spaces, and _ joins the words of a phrase.
language: en
# After a number, one of these with a stop is no initial, and can end a sentence.
short_units: m g l s h t p km/h m/s ft lb oz
# Names that start with an ordinal in digits, in their own letter case. The stop ends no sentence.
numbered_names: >
  1._FC 1._FFC 1._FSV 1._FK 1._SC 1._SK 1._SV 1._FV 1._HFK 1._VfL 1._Bundesliga 2._Bundesliga
  1._Liga 2._Liga 3._Liga 1._Lig 2._Lig 3._Lig 1._Division 2._Division 3._Division
clitics: "n't 's 're 've 'll 'd 'm"
negations: >
  not n't no never none nobody nothing nowhere neither nor without cannot hardly scarcely barely
  rarely seldom no_longer no_one instead_of rather_than except excluding apart_from other_than
  in_vain unsuccessfully falsely wrongly wrongfully mistakenly incorrectly erroneously
conditions: >
  if unless whether provided providing assuming supposing until till whenever otherwise pending
  barring as_long_as so_long_as on_condition on_the_condition in_case in_the_event subject_to
  depending contingent conditional only_when only_after only_once only_with only_where except_when
  permitting in_the_absence on_request upon_request on_demand with_luck with_any_luck failing_that
  failing_which where_necessary where_possible when_necessary when_needed as_needed
# Verbs that attribute a statement and cast no doubt on it.
reporting_verbs: >
  say tell announce report confirm state add note reveal explain write disclose declare find show
  learn admit concede acknowledge inform discover

# From the labels of spaCy's English models to Universal Dependencies.
parser_model: en_core_web_sm
copula: be
nominal_tags: [NOUN, PROPN, PRON, NUM, SYM, DET]

# Spans that spaCy splits, and that are merged into one token.
single_token_pattern: "(?<![^\\s\"(“])[^\\s\"(“]*[<>*_=|]\\S*?(?=[.,;:!?\"”)]*(?:\\s|$))|\\w+(?:[-/–]\\w+)+|``|''|--+"
punctuation: ["``", "''", '"', ",", ";", ":", "(", ")", "--", "---", "—", "“", "”"]
symbols: ["%", "&", "#", "@", "§"]

# Features that spaCy leaves out, by Penn tag.
tag_features:
  WP: {PronType: Int}
  WP$: {PronType: Int}
  WDT: {PronType: Int}
  WRB: {PronType: Int}

# A label that is not listed is the same in both schemes.
relations:
  ROOT: root
  acomp: xcomp
  agent: obl:agent
  attr: xcomp
  auxpass: aux:pass
  csubjpass: csubj:pass
  dative: iobj
  dobj: obj
  intj: discourse
  meta: dep
  neg: advmod
  nmod: compound
  npadvmod: obl:unmarked
  nsubjpass: nsubj:pass
  oprd: xcomp
  pcomp: advcl
  pobj: obl
  poss: nmod:poss
  preconj: cc:preconj
  predet: det:predet
  prep: obl
  prep_clause: advcl  # a prep over a pcomp, once the verb is its head
  prt: compound:prt
  quantmod: advmod
  relcl: acl:relcl

nominal_relations:
  npadvmod: nmod:unmarked
  pcomp: acl
  pobj: nmod
  prep: nmod
  prep_clause: acl
