# What the order of words needs to know about a lemma. The lists are model-labelled.

words:
  lemma:
    entry:
      mark: [comma, colon, semicolon, stop, question, ellipsis, quote, opening, closing, hyphen,
        dash, slash]
      bullet: boolean            # may start a line
      # Of an adverb: before the subject, before the verb, before any phrase, or after the verb.
      position: [first, middle, focus, late, last]
      manner, negates: boolean
      comments: boolean          # stands before "not"
      intensifies: boolean       # stands right before an adjective
      strands: boolean           # leaves its preposition behind
      asks: boolean              # takes a question: "know what to do"
      inverts: boolean           # as a main verb it starts a question
      ends_list: boolean
      innermost: boolean         # the second of two prepositions
      resumes: boolean           # follows a fronted clause: "if so, then"
      supports: boolean          # an auxiliary that only questions and negations need
      wh: [asks, relates]        # one that asks may also start a relative clause
      negative: boolean          # "dislike"
      grades: boolean            # "how big"
      follows: boolean           # may follow its head: "ten years ago"
      precedes_number: boolean   # "the last two"
      auxiliary: [modal, perfect]
      bridge: boolean            # a question may reach into its clause: "Who do you think won?"
      reports: boolean           # its subject may follow it
      conditional, sets_scene, infinitive, partitive, existential, time: boolean
      personal: word             # the pronoun that it is a form of
      person: [1, 2]
      plural: boolean
      alternative: boolean       # "or"
      possessive, genitive, article, demonstrative: boolean
      compared: boolean          # already a comparative or a superlative
      short, initial, currency, thousands, address: boolean
    guesses:
      - {match: '[.!?]*\?[.!?]*', entry: {mark: question}}
      - {match: '\.{2,}|…', entry: {mark: ellipsis}}
      - {match: '[.!]+', entry: {mark: stop}}
      - {match: ':', entry: {mark: colon}}
      - {match: ;, entry: {mark: semicolon}}
      - {match: '-', entry: {mark: hyphen}}
      - {match: /, entry: {mark: slash}}
      - {match: ',+', entry: {mark: comma}}
      - {match: '[(\[{<“‘«]+|``', entry: {mark: opening}}
      - {match: '[)\]}>”’»]+', entry: {mark: closing}}
      - {match: '["'']+', entry: {mark: quote}}
      - {match: '--+|[–—]', entry: {mark: dash}}
      - {match: '[-*•~]+', entry: {bullet: true}}
      - {match: '(?:un|dis|mis|non).+', entry: {negative: true}}
      - {match: '.{3,}ly', entry: {manner: true}}
      - {match: '[A-Z]\.?', entry: {initial: true}}
      - {match: '(?:[A-Z]{1,2})?[$€£¥₹]', entry: {currency: true}}
      - {match: '[1-9]\d{3,14}', entry: {thousands: true}}
      - {match: '\S+@\S+|\w+://\S+|www\.\S+', entry: {address: true}}
      - {match: '[a-z]{1,5}', entry: {short: true}}

lexicon:
  lemma:
    - all: {position: first}
      words: [so, however, maybe, perhaps, instead, otherwise, unfortunately, fortunately,
        hopefully, meanwhile, besides, moreover, furthermore, nevertheless, thus, hence, overall,
        anyway, anyways, plus, then, luckily, sadly, similarly, additionally, firstly, secondly,
        lastly, first]
    - all: {position: middle}
      words: [also, never, still, really, already, always, ever, actually, all, both, each,
        probably, finally, recently, definitely, often, currently, usually, sometimes, therefore,
        certainly, eventually, likely, originally, reportedly, obviously, apparently, now, please,
        generally, typically, rarely, seldom, hardly, barely, basically, truly, surely, possibly,
        honestly, normally, allegedly, previously, indeed, clearly, personally, kind, sort, rather,
        once, of]
    - all: {position: focus}
      words: [just, only, even, simply, especially, almost, merely, particularly, mostly, mainly]
    - all: {position: late}
      words: [here, there, again, back, away, home, together, before, anywhere, somewhere,
        everywhere, elsewhere, outside, inside, soon, later, twice, yet, though, either, anymore,
        forever, ahead, too, directly, online, alone]
    - {all: {position: last}, words: [else, enough, below, above, ago]}
    - {all: {negates: true}, words: [not, "n't"]}
    - all: {comments: true}
      words: [probably, certainly, definitely, also, still, obviously, apparently, therefore,
        clearly, surely, just, really, simply, allegedly, reportedly]
    - {all: {intensifies: true}, words: [so, too]}
    - {all: {resumes: true}, words: [then]}
    - {all: {supports: true}, words: [do]}
    - {all: {wh: asks}, words: [who, whom, whose, what, which, where, when, why, how]}
    - {all: {wh: relates, strands: true}, words: [that]}
    - {all: {asks: true}, words: [know, wonder, ask, learn, decide, explain, show, tell, figure]}
    - {all: {inverts: true}, words: [be]}
    - {all: {ends_list: true}, words: [etc, etc.]}
    - {all: {grades: true}, words: [how]}
    - all: {follows: true}
      words: ["'s", "'", ’s, ago, notwithstanding, available, possible, present]
    - all: {precedes_number: true}
      words: [first, last, next, past, other, same, top, only, additional, remaining, many, several,
        few, more, most, such, own, second, third]

    - all: {auxiliary: modal}
      words: [can, could, may, might, must, ought, shall, should, will, would]
    - {all: {auxiliary: perfect}, words: [have]}
    - {all: {bridge: true}, words: [think, believe, suppose, reckon]}
    - {all: {reports: true}, words: [say, add, write, ask, reply, explain]}

    - {all: {conditional: true}, words: [if, once]}
    - all: {sets_scene: true}
      words: [if, although, though, after, while, as, since, once, before, with, in, upon, despite,
        to, unless, when]
    - {all: {infinitive: true}, words: [to]}
    - {all: {innermost: true}, words: [of, to, for, with]}
    - {all: {partitive: true}, words: [of]}
    - {all: {existential: true}, words: [there]}
    - {all: {time: true}, words: [today, tomorrow, yesterday, tonight, morning, afternoon, evening, night]}

    - columns: [personal]
      words: {I: I, i: I, we: we, you: you, he: he, she: she, it: it, they: they}
    - all: {possessive: true}
      columns: [personal]
      words: {my: I, our: we, your: you, his: he, her: she, its: it, their: they}
    - {columns: [person], words: {I: 1, we: 1, you: 2}}
    - {all: {plural: true}, words: [we, they, these, those]}
    - {all: {alternative: true}, words: [or, nor]}
    - {all: {genitive: true}, words: ["'s", "'", ’s]}
    - {all: {article: true}, words: [a, an]}
    - {all: {demonstrative: true}, words: [this, that]}
    - all: {compared: true}
      words: [more, most, less, least, better, best, worse, worst, further, farther, later, earlier,
        longer, latter, elder, fewer]
