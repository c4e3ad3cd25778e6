# Words of a template that change before a generated phrase, and abbreviations that end no sentence.

lexicon:
  seam:
    - all: {class: determiner, plain: a}
      words: [a, an]
    - all: {digits_before: true}
      words: [million, billion, trillion, quadrillion, bn, mn]
    - all: {next: open}
      words: [Mr., Mrs., Ms., Mt., No., Fig., fig., incl., est., ca., approx.,
        excl., Gov., Sen., Rep., Pres.,
        Gen., Col., Lt., Sgt., Capt., Rev., Hon., Messrs., Dept., Vol., vol., pp., Jan., Feb., Apr.,
        Aug., Sept., Oct., Nov., Dec.]
