# Verb forms. `regular` derives every form from a few principal parts, and each other paradigm
# lists only the parts in which it differs:
#
#   stem              nous ven-ons     present plural, imperfect, present participle
#   stressed_stem     ils vienn-ent    also the subjunctive
#   present_1s        je viens         present singular, imperative
#   future_stem       je viendr-ai     future, conditional
#   past_stem         tu vin-s         simple past, imperfect subjunctive
#   past_participle   venu
#
# The parts rewrite only the end of the infinitive, so a paradigm also serves its prefixed verbs.
# 6-inflection.yaml chooses the paradigm by ending. The spelling is traditional: cédera, plaît.

inflection:
  verb:
    forms:
      - base: {form: infinitive}
        participle_fp: {form: past_participle, concord: feminine, number: plural}
        participle_fs: {form: past_participle, concord: feminine}
        participle_mp: {form: past_participle, number: plural}
        past_participle: {form: past_participle}
        adjective_fp: {form: verbal_adjective, concord: feminine, number: plural}
        adjective_fs: {form: verbal_adjective, concord: feminine}
        adjective_mp: {form: verbal_adjective, number: plural}
        present_participle: {form: [present_participle, verbal_adjective]}
        present_1s: {form: present, person: 1, number: singular}
        present_2s: {form: present, person: 2, number: singular}
        present_3s: {form: present, person: 3, number: singular}
        present_1p: {form: present, person: 1, number: plural}
        present_2p: {form: present, person: 2, number: plural}
        present_3p: {form: present, person: 3, number: plural}
        imperfect_1s: {form: imperfect, person: 1, number: singular}
        imperfect_2s: {form: imperfect, person: 2, number: singular}
        imperfect_3s: {form: imperfect, person: 3, number: singular}
        imperfect_1p: {form: imperfect, person: 1, number: plural}
        imperfect_2p: {form: imperfect, person: 2, number: plural}
        imperfect_3p: {form: imperfect, person: 3, number: plural}
        future_1s: {form: future, person: 1, number: singular}
        future_2s: {form: future, person: 2, number: singular}
        future_3s: {form: future, person: 3, number: singular}
        future_1p: {form: future, person: 1, number: plural}
        future_2p: {form: future, person: 2, number: plural}
        future_3p: {form: future, person: 3, number: plural}
        conditional_1s: {form: conditional, person: 1, number: singular}
        conditional_2s: {form: conditional, person: 2, number: singular}
        conditional_3s: {form: conditional, person: 3, number: singular}
        conditional_1p: {form: conditional, person: 1, number: plural}
        conditional_2p: {form: conditional, person: 2, number: plural}
        conditional_3p: {form: conditional, person: 3, number: plural}
        simple_past_1s: {form: simple_past, person: 1, number: singular}
        simple_past_2s: {form: simple_past, person: 2, number: singular}
        simple_past_3s: {form: simple_past, person: 3, number: singular}
        simple_past_1p: {form: simple_past, person: 1, number: plural}
        simple_past_2p: {form: simple_past, person: 2, number: plural}
        simple_past_3p: {form: simple_past, person: 3, number: plural}
        subjunctive_1s: {form: subjunctive, person: 1, number: singular}
        subjunctive_2s: {form: subjunctive, person: 2, number: singular}
        subjunctive_3s: {form: subjunctive, person: 3, number: singular}
        subjunctive_1p: {form: subjunctive, person: 1, number: plural}
        subjunctive_2p: {form: subjunctive, person: 2, number: plural}
        subjunctive_3p: {form: subjunctive, person: 3, number: plural}
        imperfect_subjunctive_1s: {form: imperfect_subjunctive, person: 1, number: singular}
        imperfect_subjunctive_2s: {form: imperfect_subjunctive, person: 2, number: singular}
        imperfect_subjunctive_3s: {form: imperfect_subjunctive, person: 3, number: singular}
        imperfect_subjunctive_1p: {form: imperfect_subjunctive, person: 1, number: plural}
        imperfect_subjunctive_2p: {form: imperfect_subjunctive, person: 2, number: plural}
        imperfect_subjunctive_3p: {form: imperfect_subjunctive, person: 3, number: plural}
        imperative_1p: {form: imperative, person: 1, number: plural}
        imperative_2p: {form: imperative, number: plural}
        imperative_2s: {form: imperative}

    paradigms:
      # First group.
      regular:
        stem: {'er$': ''}
        stressed_stem:
          from: stem
          '([aou])y$': \1i                        # paie, nettoie
          '(?<!e)e([lt])$': e\1\1                 # appelle, jette, but tweete
          '(?<!e)e([cmnprsv]|vr)$': è\1           # mène, sèvre
        present_1s: {from: stressed_stem, '$': e}
        future_stem: {from: stressed_stem, '$': er}
        past_stem: {from: soft_stem, '$': a}
        past_participle: {from: stem, '$': é}

        # c and g stay soft before a and o: plaçons, mangeait.
        soft_stem: {from: stem, 'c$': ç, 'g$': ge}
        subjunctive_stem: {from: stressed_stem}
        long_past_stem: {from: past_stem, 'a$': â, 'i(n?)$': î\1, 'u$': û}

        present_2s: {from: present_1s, '(?<![sx])$': s}
        present_3s: {from: present_1s, '([cdt])s$': \1, '[sx]$': t}
        present_1p: {from: soft_stem, '$': ons}
        present_2p: {from: stem, '$': ez}
        present_3p: {from: stressed_stem, '$': ent}

        imperfect_1s: {from: soft_stem, '$': ais}
        imperfect_2s: {from: soft_stem, '$': ais}
        imperfect_3s: {from: soft_stem, '$': ait}
        imperfect_1p: {from: stem, '$': ions}
        imperfect_2p: {from: stem, '$': iez}
        imperfect_3p: {from: soft_stem, '$': aient}

        future_1s: {from: future_stem, '$': ai}
        future_2s: {from: future_stem, '$': as}
        future_3s: {from: future_stem, '$': a}
        future_1p: {from: future_stem, '$': ons}
        future_2p: {from: future_stem, '$': ez}
        future_3p: {from: future_stem, '$': ont}

        conditional_1s: {from: future_stem, '$': ais}
        conditional_2s: {from: future_stem, '$': ais}
        conditional_3s: {from: future_stem, '$': ait}
        conditional_1p: {from: future_stem, '$': ions}
        conditional_2p: {from: future_stem, '$': iez}
        conditional_3p: {from: future_stem, '$': aient}

        simple_past_1s: {from: past_stem, 'a$': ai, '$': s}
        simple_past_2s: {from: past_stem, '$': s}
        simple_past_3s: {from: past_stem, '(?<!a)$': t}
        simple_past_1p: {from: long_past_stem, '$': mes}
        simple_past_2p: {from: long_past_stem, '$': tes}
        simple_past_3p: {from: past_stem, 'ça$': cèrent, '(?:(?<=g)e)?a$': èrent, '$': rent}

        subjunctive_1s: {from: subjunctive_stem, '$': e}
        subjunctive_2s: {from: subjunctive_stem, '$': es}
        subjunctive_3s: {from: subjunctive_stem, '$': e}
        subjunctive_1p: {from: imperfect_1p}
        subjunctive_2p: {from: subjunctive_1p, 'ons$': ez}
        subjunctive_3p: {from: subjunctive_stem, '$': ent}

        imperfect_subjunctive_1s: {from: past_stem, '$': sse}
        imperfect_subjunctive_2s: {from: past_stem, '$': sses}
        imperfect_subjunctive_3s: {from: long_past_stem, '$': t}
        imperfect_subjunctive_1p: {from: past_stem, '$': ssions}
        imperfect_subjunctive_2p: {from: past_stem, '$': ssiez}
        imperfect_subjunctive_3p: {from: past_stem, '$': ssent}

        imperative_2s: {from: present_1s}
        imperative_1p: {from: present_1p}
        imperative_2p: {from: present_2p}

        present_participle: {from: soft_stem, '$': ant}
        adjective_mp: {from: present_participle, '$': s}
        adjective_fs: {from: present_participle, '$': e}
        adjective_fp: {from: present_participle, '$': es}
        participle_mp: {from: past_participle, 'û$': us, '(?<!s)$': s}    # dû, dus
        participle_fs: {from: past_participle, 'û$': ue, '$': e}
        participle_fp: {from: participle_fs, '$': s}

      céder:
        stressed_stem: {from: stem, 'é([^éè]+)$': è\1}
        future_stem: {from: stem, '$': er}
      acheter:
        stressed_stem: {from: stem, 'e([lt])$': è\1}
      envoyer:
        future_stem: {'oyer$': err}
      aller:
        present_1s: {'aller$': vais}
        present_2s: {'aller$': vas}
        present_3s: {'aller$': va}
        present_3p: {'aller$': vont}
        future_stem: {'aller$': ir}
        subjunctive_stem: {'aller$': aill}
        imperative_2s: {from: present_3s}

      # Second group, and the base of the third.
      finir:
        stem: {'r$': ss}
        stressed_stem: {from: stem}
        present_1s: {'re?$': s}
        future_stem: {'e$': ''}
        past_stem: {'re?$': ''}
        past_participle: {from: past_stem}
      haïr:
        like: finir
        present_1s: {'ïr$': is}
      maudire:
        like: finir
        stem: {'re$': ss}
        past_participle: {'re$': t}

      # Third group in -ir.
      partir:
        like: finir
        stem: {'ir$': ''}
        present_1s: {from: stem, '.$': s}
      bouillir:
        like: partir
        present_1s: {'illir$': s}
      vêtir:
        like: partir
        present_1s: {from: stem, '$': s}
        past_participle: {from: stem, '$': u}
      assaillir:
        like: partir
        present_1s: {from: stem, '$': e}
      cueillir:
        like: assaillir
        future_stem: {from: stem, '$': er}
      ouvrir:
        like: assaillir
        past_participle: {'rir$': ert}
      courir:
        like: vêtir
        future_stem: {from: stem, '$': r}
        past_stem: {from: stem, '$': u}
      mourir:
        like: courir
        stressed_stem: {'ourir$': eur}
        present_1s: {from: stressed_stem, '$': s}
        past_participle: {'ourir$': ort}
      acquérir:
        like: courir
        stressed_stem: {'érir$': ièr}
        present_1s: {'érir$': iers}
        future_stem: {'érir$': err}
        past_stem: {'érir$': i}
        past_participle: {'érir$': is}
      venir:
        like: vêtir
        stressed_stem: {'enir$': ienn}
        present_1s: {'enir$': iens}
        future_stem: {'enir$': iendr}
        past_stem: {'enir$': in}
      fuir:
        like: finir
        stem: {'ir$': y}
        stressed_stem: {'r$': ''}
      gésir:
        like: finir
        stem: {'ésir$': is}
        present_1s: {from: stem}
        present_3s: {'ésir$': ît}

      # Third group in -oir.
      devoir:
        like: finir
        stem: {'oir$': ''}
        stressed_stem: {'cevoir$': çoiv, 'evoir$': oiv}
        present_1s: {from: stressed_stem, 'v$': s}
        future_stem: {from: stem, '$': r}
        past_stem: {'cevoir$': çu, 'evoir$': u}
        past_participle: {from: past_stem, 'du$': dû}
      mouvoir:
        like: devoir
        stressed_stem: {'ouvoir$': euv}
        past_stem: {'ouvoir$': u}
        past_participle: {from: past_stem, '^mu$': mû}
      pouvoir:
        like: mouvoir
        present_1s: {'ouvoir$': eux}
        future_stem: {'voir$': rr}
        subjunctive_stem: {'ouvoir$': uiss}
        subjunctive_1p: {from: subjunctive_stem, '$': ions}
      pleuvoir:
        like: devoir
        stressed_stem: {from: stem}
        past_stem: {'euvoir$': u}
      savoir:
        like: devoir
        stressed_stem: {from: stem}
        present_1s: {'voir$': is}
        future_stem: {'voir$': ur}
        past_stem: {'avoir$': u}
        subjunctive_stem: {'voir$': ch}
        subjunctive_1p: {from: subjunctive_stem, '$': ions}
        imperative_2s: {from: subjunctive_1s}
        imperative_1p: {from: subjunctive_stem, '$': ons}
        imperative_2p: {from: subjunctive_stem, '$': ez}
        present_participle: {from: subjunctive_stem, '$': ant}
      avoir:
        like: savoir
        present_1s: {'voir$': i}
        present_2s: {'voir$': s}
        present_3s: {'voir$': ''}
        present_3p: {'avoir$': ont}
        past_stem: {'avoir$': eu}
        subjunctive_stem: {'voir$': i}
        subjunctive_3s: {'voir$': it}
        subjunctive_1p: {'voir$': yons}
        imperative_1p: {from: subjunctive_1p}
        imperative_2p: {from: subjunctive_2p}
        present_participle: {'voir$': yant}
      valoir:
        like: devoir
        stressed_stem: {from: stem}
        present_1s: {'ll?oir$': ux}
        future_stem: {'ll?oir$': udr}
        past_stem: {from: stem, '$': u}
        subjunctive_stem: {'prévaloir$': préval, 'll?oir$': ill}
      vouloir:
        like: valoir
        stressed_stem: {'ouloir$': eul}
        present_1s: {'ouloir$': eux}
        future_stem: {'loir$': dr}
        subjunctive_stem: {'ouloir$': euill}
        imperative_2s: {from: subjunctive_1s}
        imperative_1p: {from: subjunctive_stem, '$': ons}
        imperative_2p: {from: subjunctive_stem, '$': ez}
      pourvoir:
        like: fuir
        past_stem: {'oir$': u}
      prévoir:
        like: fuir
        past_stem: {'oir$': i}
        past_participle: {'oir$': u}
      voir:
        like: prévoir
        future_stem: {'oir$': err}
      échoir:
        like: pourvoir
        present_participle: {'oir$': éant}
      asseoir:
        like: finir
        stem: {'oir$': y}
        present_1s: {'eoir$': ieds}
        future_stem: {'eoir$': iér}
        past_stem: {'eoir$': i}
        past_participle: {'eoir$': is}
      seoir:
        like: asseoir
        stressed_stem: {'eoir$': ié}
      surseoir:
        like: asseoir
        stem: {'eoir$': oy}
        stressed_stem: {'eoir$': oi}
        present_1s: {'eoir$': ois}
        future_stem: {'r$': r}

      # Third group in -re.
      rendre:
        like: finir
        stem: {'re$': ''}
        past_stem: {from: stem, '$': i}
        past_participle: {from: stem, '$': u}
      battre:
        like: rendre
        present_1s: {'tre$': s}
      mettre:
        like: battre
        past_stem: {'ettre$': i}
        past_participle: {'ettre$': is}
      foutre:
        like: rendre
        present_1s: {'tre$': s}
      vaincre:
        like: rendre
        stem: {'cre$': qu}
        past_participle: {'re$': u}
      prendre:
        like: rendre
        stem: {'dre$': ''}
        stressed_stem: {from: stem, '$': n}
        past_stem: {'endre$': i}
        past_participle: {'endre$': is}
      craindre:
        like: rendre
        stem: {'ndre$': gn}
        present_1s: {'dre$': s}
        past_participle: {'dre$': t}
      coudre:
        like: rendre
        stem: {'dre$': s}
      moudre:
        like: rendre
        stem: {'dre$': l}
        past_stem: {'dre$': lu}
      résoudre:
        like: finir
        stem: {'udre$': lv}
        present_1s: {'dre$': s}
        past_stem: {'udre$': lu}
      dissoudre:
        like: résoudre
        past_participle: {'dre$': s}
        participle_fs: {'dre$': te}
      connaître:
        like: finir
        stem: {'[iî]tre$': iss}
        present_1s: {'[iî]tre$': is}
        present_3s: {'re$': ''}
        past_stem: {'[ao][iî]tre$': u}
      naître:
        like: connaître
        past_stem: {'[iî]tre$': qui}
        past_participle: {'a[iî]tre$': é}
      croître:    # the circumflex tells its forms from those of croire
        like: connaître
        present_1s: {'[iî]tre$': îs}
        past_stem: {'o[iî]tre$': û}
      suivre:
        like: rendre
        present_1s: {'vre$': s}
        past_participle: {from: past_stem}
      vivre:
        like: suivre
        past_stem: {'ivre$': écu}
      conduire:
        like: rendre
        stem: {'re$': s}
        past_participle: {'re$': t}
      nuire:
        like: conduire
        past_participle: {'re$': ''}
      écrire:
        like: conduire
        stem: {'re$': v}
      suffire:
        like: finir
        stem: {'re$': s}
      circoncire:
        like: suffire
        past_participle: {'re$': s}
      interdire:
        like: suffire
        past_participle: {'re$': t}
      dire:
        like: interdire
        present_2p: {'re$': tes}
      lire:
        like: suffire
        past_stem: {'a?ire$': u}
      plaire:
        like: lire
        present_3s: {'ire$': ît}
      faire:
        like: dire
        present_3p: {'aire$': ont}
        future_stem: {'aire$': er}
        past_stem: {'aire$': i}
        subjunctive_stem: {'ire$': ss}
        subjunctive_1p: {from: subjunctive_stem, '$': ions}
      rire:
        like: finir
        stem: {'re$': ''}
      inclure:
        like: rire
        past_participle: {'re$': s}
      croire:
        like: finir
        stem: {'ire$': y}
        stressed_stem: {'re$': ''}
        past_stem: {'oire$': u}
      boire:
        like: croire
        stem: {'oire$': uv}
        stressed_stem: {'re$': v}
      extraire:
        like: croire
        past_stem: {from: stem, '$': a}    # hardly used, but attested
        past_participle: {'re$': t}
      clore:
        like: conduire
        present_3s: {'^clore$': clôt, 're$': t}
        past_participle: {'re$': s}
      être:
        like: finir
        stem: {'.+': ét}
        present_1s: {'.+': suis}
        present_2s: {'.+': es}
        present_3s: {'.+': est}
        present_1p: {'.+': sommes}
        present_2p: {'.+': êtes}
        present_3p: {'.+': sont}
        future_stem: {'.+': ser}
        past_stem: {'.+': fu}
        subjunctive_1s: {'.+': sois}
        subjunctive_2s: {'.+': sois}
        subjunctive_3s: {'.+': soit}
        subjunctive_1p: {'.+': soyons}
        subjunctive_3p: {'.+': soient}
        imperative_2s: {from: subjunctive_2s}
        imperative_1p: {from: subjunctive_1p}
        imperative_2p: {from: subjunctive_2p}
        past_participle: {'.+': été}
        participle_mp: {from: past_participle}
        participle_fs: {from: past_participle}
        participle_fp: {from: past_participle}
