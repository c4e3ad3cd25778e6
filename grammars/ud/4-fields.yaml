# Stage 4: each dependent joins a field. Within a field the plan's order holds.

rules:
  field_order:
    - if: {dependents: none}
      then:
        order: >-
          capital grading plain text sign_word noun verb adjective adverb pronoun article
          possessive value glue
      else:
        order: >-
          capital leading_commas brackets leading_marks coordinators opening_quotes openers
          outer_subjects outer_verbs subordinators wh_phrases fronted_phrases front_marks resumers
          operators subjects early_comments first_auxiliaries comments negations early_adverbs
          infinitive_markers modal_auxiliaries perfect_auxiliaries progressive_auxiliaries
          last_auxiliaries late_adverbs adpositions last_adpositions inner_quotes approximators
          predeterminers determiners early_adjectives numbers listed_adjectives adjectives
          measures compounds prefixes
          grading plain text sign_word noun verb adjective adverb pronoun article possessive value
          glue
          hyphens_after fixed_words initials name_parts early_possessives operators_after
          expletives_after subjects_after auxiliaries_after negations_after participles_after
          indirect_objects light_objects particles late_subjects objects predicatives
          early_conjuncts last_early_conjuncts of_phrases late_modifiers agents obliques
          open_clauses supplement_marks appositions noun_clauses clauses adverbial_clauses conjuncts
          conjunct_marks last_conjuncts possessives asides closing_marks stops closing_quotes
          closing_brackets afterthoughts

  choose_field:
    - cases:
        - if: {ordered: true}
          then:
            if: {member.stands: before}
            then: {append: {fronted_phrases: <member>}}
            else: {append: {obliques: <member>}}
        - {if: {member.upos: PUNCT}, then: mark_field}
        - if: {member.relation: case, lemma.strands: true, PronType: Rel, relation: [obl, nmod], stranded_adposition: none}
          then: {stranded_adposition: <member>}   # "the toy that he plays with"
        - {if: {member.stands: before}, then: field_before}
        - else: field_after
    - if: {member.stranded_adposition: given}
      then: {append: {obliques: <member.stranded_adposition>}}

  mark_field:
    - cases:
        - if: {member.lemma.mark: comma, open_supplement: true, supplement_marks: none}
          then: {append: {supplement_marks: <member>}}
        # Many parsers hang a comma on the main verb, and not on the phrase that it sets off.
        - if: {member.lemma.mark: comma, relation: root, either: [{stopped: true}, {asked: true}]}
          then:
            cases:
              - {if: {open_front: true, front_marks: none}, then: {append: {front_marks: <member>}}}
              - if: {open_conjunct: true, long_conjunct: true, conjunct_marks: none}
                then: {append: {conjunct_marks: <member>}}
              - else: {append: {closing_marks: <member>}}
        - if: {member.stands: before}
          then:
            cases:
              - if: {member.lemma.mark: quote, adposition: given, copular: none}
                then: {append: {inner_quotes: <member>}}
              - {if: {member.lemma.mark: quote}, then: {append: {opening_quotes: <member>}}}
              - {if: {member.lemma.mark: opening}, then: {append: {brackets: <member>}}}
              - {if: {member.lemma.mark: comma}, then: {append: {leading_commas: <member>}}}
              - else: {append: {leading_marks: <member>}}
        - {if: {member.lemma.mark: [stop, question]}, then: {append: {stops: <member>}}}
        - if: {member.tight: true, named: true, first_dash: none}
          then: {append: {hyphens_after: <member>}}
        - {if: {member.lemma.mark: quote}, then: {append: {closing_quotes: <member>}}}
        - {if: {member.lemma.mark: closing}, then: {append: {closing_brackets: <member>}}}
        - if: {member.lemma.mark: comma, quoted: true, relation: ccomp}
          then: {append: {closing_marks: <member>}}
        - else: {append: {afterthoughts: <member>}}

  field_before:
    - cases:
        - {if: {member.prefix: true}, then: {append: {prefixes: <member>}}}   # "well-known"
        - if: {member.relation: det, member.subtype: predet}
          then: {append: {predeterminers: <member>}}
        - if: [{member.relation: det}, {member.subtype: poss}]
          then: {append: {determiners: <member>}}
        - if: {member.relation: case, member.lemma.innermost: true}
          then: {append: {last_adpositions: <member>}}   # "out of"
        - {if: {member.relation: case}, then: {append: {adpositions: <member>}}}
        - {if: {member.subtype: outer}, then: {append: {outer_subjects: <member>}}}
        - {if: {member.relation: [nsubj, csubj, expl]}, then: {append: {subjects: <member>}}}
        - {if: {member.relation: [aux, cop]}, then: auxiliary_field}
        - if: {member.relation: amod, member.lemma.precedes_number: true}
          then: {append: {early_adjectives: <member>}}
        - if: {member.relation: amod, member.comma: true}
          then: {append: {listed_adjectives: <member>}}
        - {if: {member.relation: amod}, then: {append: {adjectives: <member>}}}
        - if: [{member.relation: compound}, {member.subtype: desc}]
          then: {append: {compounds: <member>}}
        - {if: {member.relation: nummod}, then: {append: {numbers: <member>}}}
        - if: {member.relation: mark, member.upos: PART}
          then: {append: {infinitive_markers: <member>}}
        - {if: {member.relation: mark}, then: {append: {subordinators: <member>}}}
        - if: {member.relation: cc, member.subtype: preconj}
          then: {append: {approximators: <member>}}
        - {if: {member.relation: cc}, then: {append: {coordinators: <member>}}}
        - {if: {member.relation: advmod}, then: adverb_field}
        - if: {member.relation: discourse, member.lemma.position: middle}
          then: {append: {early_adverbs: <member>}}
        - if: {member.relation: [discourse, vocative, reparandum]}
          then: {append: {openers: <member>}}
        - if: [{member.relation: nmod}, {member.relation: obl, member.adposition: none, member.comma: none}]
          then: {append: {measures: <member>}}
        - if: {wh_clause: true, relation: root, member.wh_phrase_itself: none}
          then: {append: {openers: <member>}}
        - else: {append: {fronted_phrases: <member>}}
      question: Which field before the head does it join?

  auxiliary_field:
    - cases:
        - if: {member.relation: cop, two_subjects: true, outer_verbs: none}
          then: {append: {outer_verbs: <member>}}   # "The plan is that we go"
        - {if: {member: <finite_auxiliary>, inverted: true}, then: {append: {operators: <member>}}}
        - {if: {member: <finite_auxiliary>}, then: {append: {first_auxiliaries: <member>}}}
        - {if: {member.lemma.auxiliary: perfect}, then: {append: {perfect_auxiliaries: <member>}}}
        - if: [{member.relation: cop}, {member.subtype: pass}]
          then: {append: {last_auxiliaries: <member>}}
        - {if: {member.lemma.auxiliary: modal}, then: {append: {modal_auxiliaries: <member>}}}
        - else: {append: {progressive_auxiliaries: <member>}}

  adverb_field:
    - cases:
        - {if: {member.lemma.negates: true}, then: {append: {negations: <member>}}}
        - if: {member.lemma.resumes: true, member.comma: none, either: [{predicate: true}, {upos: VERB}]}
          then: {append: {resumers: <member>}}
        - if: {negated: true, finite_auxiliary.relation: aux, member.comma: none, member.lemma.comments: true}
          then: {append: {early_comments: <member>}}   # "I really do not"
        - if: [{member.commas: true}, {member.lemma.comments: true, predicate: true, member.comma: none}]
          then: {append: {comments: <member>}}
        - if: {upos: [ADJ, ADV], member.lemma.intensifies: true, member.comma: none}
          then: {append: {measures: <member>}}
        - if: [{member.comma: true}, {member.lemma.position: first, either: [{predicate: true}, {upos: VERB}]}]
          then: {append: {fronted_phrases: <member>}}
        - {if: {upos: VERB, member.lemma.manner: true}, then: {append: {late_adverbs: <member>}}}
        - if: {upos: VERB, predicate: none, introducer: given, not: {introducer.infinitive: true}}
          then: {append: {early_adverbs: <member>}}
        - {if: {upos: VERB, introducer.infinitive: true}, then: {append: {late_adverbs: <member>}}}
        - if: [{upos: VERB}, {predicate: true, member.lemma.position: [middle, focus]}]
          then: {append: {early_adverbs: <member>}}
        - if: {upos: [ADJ, ADV], not: {member.lemma.position: [middle, focus]}}
          then: {append: {measures: <member>}}
        - {if: {upos: [NUM, SYM]}, then: {append: {approximators: <member>}}}
        - else: {append: {late_adverbs: <member>}}

  field_after:
    - cases:
        - if: {member.relation: fixed, member.upos: [ADP, SCONJ]}
          then: {append: {name_parts: <member>}}   # "as well as"
        - {if: {member.relation: [fixed, goeswith]}, then: {append: {fixed_words: <member>}}}
        - if: {member.relation: flat, member.lemma.initial: true}
          then: {append: {initials: <member>}}
        - {if: {member.relation: [flat, nummod]}, then: {append: {name_parts: <member>}}}
        - if: {member.relation: conj, member.joined: true}
          then: {append: {name_parts: <member>}}   # "and/or"
        - if: {member.lemma.negates: true, member.relation: advmod}
          then: {append: {negations_after: <member>}}
        - if: {member: <finite_auxiliary>, inverted: true}
          then: {append: {operators_after: <member>}}
        - {if: {member: <finite_auxiliary>}, then: {append: {auxiliaries_after: <member>}}}
        - {if: {member.relation: aux}, then: {append: {participles_after: <member>}}}
        - {if: {member.relation: cop}, then: {append: {predicatives: <member>}}}
        - {if: {member.relation: expl}, then: {append: {expletives_after: <member>}}}
        - if: {member.relation: [nsubj, csubj], wh_predicate: true}
          then: {append: {subjects_after: <member>}}
        - {if: {member.relation: nsubj}, then: {append: {late_subjects: <member>}}}
        - {if: {member.relation: iobj}, then: {append: {indirect_objects: <member>}}}
        - if: [{member.relation: compound}, {member.relation: obl, member.upos: ADP, member.dependents: none, transitive: none}]
          then: {append: {particles: <member>}}
        - if: {member.relation: obj, member.PronType: [Prs, Dem], member.dependents: none}
          then: {append: {light_objects: <member>}}
        - {if: {member.relation: obj}, then: {append: {objects: <member>}}}
        - if: {member.relation: xcomp, not: {member.upos: VERB}, member.copular: none}
          then: {append: {predicatives: <member>}}
        - {if: {member.relation: xcomp}, then: {append: {open_clauses: <member>}}}
        - if: {member.relation: nmod, member.adposition.partitive: true}
          then: {append: {of_phrases: <member>}}
        - {if: {member.relation: [nmod, amod]}, then: {append: {late_modifiers: <member>}}}
        - {if: {member.subtype: agent}, then: {append: {agents: <member>}}}
        - if: {member.relation: [obl, advmod], not: {member.comma: true}}
          then: {append: {obliques: <member>}}
        - {if: {member.relation: acl}, then: {append: {noun_clauses: <member>}}}
        - {if: {member.relation: appos}, then: {append: {appositions: <member>}}}
        - {if: {member.relation: [ccomp, csubj]}, then: {append: {clauses: <member>}}}
        - if: {member.relation: [advcl, obl, advmod]}
          then: {append: {adverbial_clauses: <member>}}
        - {if: {member.relation: conj}, then: conjunct_field}
        - if: {member.relation: case, conjoined: none, modified: none}
          then: {append: {early_possessives: <member>}}
        - {if: {member.relation: case}, then: {append: {possessives: <member>}}}
        - if: {member.relation: discourse, member.upos: SYM}
          then: {append: {afterthoughts: <member>}}
        - else: {append: {asides: <member>}}
      question: Which field after the head does it join?

  # Short conjuncts share what follows them: "the pizzas and calzones of Rome".
  conjunct_field:
    - if: {member.coordinator: none, member.lemma.ends_list: none}
      then:
        if: {long_conjunct: true}
        then: {append: {conjuncts: <member>}}
        else: {append: {early_conjuncts: <member>}}
      else:
        - default: {last_conjunct: <member>}
        - if: {long_conjunct: true}
          then: {append: {last_conjuncts: <member>}}
          else: {append: {last_early_conjuncts: <member>}}
