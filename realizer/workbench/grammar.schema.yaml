title: A file of a realizer grammar
type: [object, 'null']
if: {type: object, required: [resource]}
then:
  properties:
    resource: {type: string, description: The name by which a plug-in loads this file}
else:
  additionalProperties: false
  properties:
    name: {type: string}
    doc: {type: string}
    extends: {type: string, description: "A bundled grammar, or a path from this directory"}
    abstract: {type: boolean, description: It is only a base for other grammars}
    libraries: {type: [array, object, string], description: "The libraries to load, each a name or a path with optional arguments"}
    parameters: {type: object, description: "A library's parameters, each with a doc and an optional default"}
    <<: &sections
      types:
        description: Each type with its subtypes
        type: object
        additionalProperties: &words {$ref: '#/definitions/words'}
      categories:
        description: The kinds of phrase, and the features that each may have
        type: object
        additionalProperties: {$ref: '#/definitions/category'}
      fillers:
        description: The categories that each kind of role accepts
        type: object
        additionalProperties: {$ref: '#/definitions/filler'}
      expansions:
        description: Functions that compute features of a phrase from several of its values
        type: object
        additionalProperties: {$ref: '#/definitions/expansion'}
      rules:
        description: A category gets the rule of its own name. Rules may use other rules
        type: object
        additionalProperties: {$ref: '#/definitions/rule'}
      words:
        description: The word classes
        type: object
        additionalProperties: {$ref: '#/definitions/word_class'}
      lexicon:
        description: What is known about single words, by class
        type: object
        additionalProperties: {$ref: '#/definitions/listing'}
      inflection:
        description: The forms of each word class, and how they are made
        type: object
        additionalProperties: {$ref: '#/definitions/inflection'}
      fragments:
        description: Named parts of regular expressions, used as {{name}}
        type: object
        additionalProperties: *words
      casing: {type: object, additionalProperties: {type: string}, description: Lower-case letters with their upper case}
      spelling:
        description: Rules for the boundary between two words
        type: object
        additionalProperties: {$ref: '#/definitions/spelling'}
      synonyms:
        description: What an error suggests for an unknown feature or value
        type: object
        additionalProperties: false
        properties:
          features: {type: object}
          values: {type: object, additionalProperties: {type: object}}
    override:
      description: Replacements for earlier definitions
      type: object
      additionalProperties: false
      properties: *sections

definitions:
  word: {type: [string, number, boolean]}
  words: {type: [string, number, boolean, array], items: &word {$ref: '#/definitions/word'}}
  flag: {enum: [true, false, 'true', 'false', 'yes', 'no']}

  category:
    type: object
    additionalProperties: false
    properties:
      is: {type: string, description: Its parent category}
      label: {type: string, description: How errors name it}
      doc: {type: string}
      heads: {description: Features that imply this category, allOf: [*words]}
      features:
        description: What a plan may give
        type: object
        additionalProperties: {$ref: '#/definitions/feature'}
      internal:
        description: What only rules may give
        type: object
        additionalProperties: {$ref: '#/definitions/feature'}
  feature:
    type: [string, array, object]
    examples: [boolean, any]
    items: *word
    additionalProperties: false
    properties:
      values: {description: "A list of atoms, a type, or boolean", allOf: [*words]}
      word: {type: string, description: A word of this class}
      phrase: {type: string, description: A phrase of this filler or category}
      members: {type: string, description: "A list, which rules also find under this name"}
      path: {enum: [role, route]}
      identity: {type: string, description: "A label, with the name of the shared description"}
      many: &flag {$ref: '#/definitions/flag'}
      nullable: *flag
      local: *flag
      preference: {description: No rule has to read it, allOf: [*flag]}
      internal: {description: Plans cannot set this inherited feature, allOf: [*flag]}
      default: {description: The value that means the same as leaving it out, allOf: [*word]}
      doc: {type: string}
  filler:
    type: object
    additionalProperties: false
    properties:
      categories: *words
      string: &readings {$ref: '#/definitions/readings'}
      number: *readings
      date: *readings
      doc: {type: string}
  expansion:
    type: object
    additionalProperties: false
    properties:
      category: {type: string}
      when: {type: [string, object, array], description: The features that trigger it}
      call: {type: string, description: A registered expansion function}
      with: {type: object, description: The function's arguments}
      sets: {description: The internal features that it can set, allOf: [*words]}
  readings:
    description: The head that a bare value expands to
    type: [string, object, array]
    items: *readings
    anyOf: [required: [head], required: [use]]
    additionalProperties: false
    properties:
      head: {type: string}
      use: {type: string, description: A filler whose list is inserted here}
      if: {type: [object, array]}

  rule:
    if: {type: object, anyOf: [{required: [parameters]}, {required: [do]}]}
    then:
      required: [do]
      additionalProperties: false
      properties:
        parameters: {type: [string, array, object]}
        do: &body {$ref: '#/definitions/body'}
    else: *body
  body:
    if: {type: array}
    then: {items: {$ref: '#/definitions/constraint'}}
    else: {$ref: '#/definitions/constraint'}
  constraint:
    description: The name of a rule, features to unify, or a keyword
    type: [string, object]
    properties:
      if: &test {type: [object, array, string], description: "All of a mapping, or any of a list"}
      unless: *test
      require: *test
      then: *body
      else: *body
      question: {description: "What is decided here, for traces"}
      cases: {type: [array, object, string], items: {$ref: '#/definitions/branch'}}
      choose: {type: string, description: The name of a choice with backtracking}
      from: {type: [object, string], minProperties: 1, additionalProperties: *body}
      random: {anyOf: [*flag, {type: string, pattern: '^\$'}]}
      optional: *body
      default: {type: [object, string], description: Values for the features that have none}
      append: {type: [object, string], description: Values to put at the end of lists}
      use: {type: string, description: Another rule}
      with: {type: [object, array, string], description: "Its arguments, or a list of them"}
      order: {type: string, description: 'Features and "words" in order, with ... for a gap'}
      each: {type: string, description: A list. Paths may then start at member}
      do: *body
      wait: {type: string, description: Continue when this path has a value}
      afterwards: *body
      refuse: {type: string, description: Fail with this message}
      at: {type: string, description: The path that the message is about}
      omit: {description: Features to omit from the text, allOf: [*words]}
      constituents:
        type: object
        additionalProperties: false
        properties: {add: *words, exclude: *words}
      example: {$ref: '#/definitions/case'}
    dependencies:
      if: {required: [then], propertyNames: {enum: [if, then, else, question]}}
      unless: {required: [then], propertyNames: {enum: [unless, then, else, question]}}
      cases: {propertyNames: {enum: [cases, question]}}
      choose: {required: [from], propertyNames: {enum: [choose, from, question, random, wait]}}
      optional: {propertyNames: {enum: [optional, question]}}
      use: {propertyNames: {enum: [use, with]}}
      each: {required: [do], propertyNames: {enum: [each, do]}}
      wait: {anyOf: [{required: [choose]}, {required: [then]}]}
      refuse: {propertyNames: {enum: [refuse, at]}}
      default: &alone {maxProperties: 1}
      require: *alone
      append: *alone
      order: *alone
      afterwards: *alone
      omit: *alone
      constituents: *alone
      example: *alone
  branch:
    type: object
    additionalProperties: false
    properties: {if: *test, unless: *test, then: *body, else: *body}
    oneOf: [{required: [if, then]}, {required: [unless, then]}, {required: [else]}]
  case:
    type: object
    required: [plan]
    oneOf: [required: [text], required: [paraphrases], required: [error], required: [property]]
    additionalProperties: false
    properties:
      plan: {}
      markup: {enum: [text, markdown, html]}
      text: {description: "The text, or several right ones", allOf: [*words]}
      paraphrases: {description: "All the texts, the default first", allOf: [*words]}
      error: {description: Words that the error must contain, allOf: [*words]}
      property: {type: string, description: A property that must hold}

  word_class:
    type: object
    additionalProperties: false
    properties:
      entry: {type: object, description: The features that an entry may have}
      defaults: {type: object}
      guesses: {$ref: '#/definitions/guesses'}
      compounds: {$ref: '#/definitions/compounds'}
      closed: *flag
      verbatim: *flag
      repeats: *flag
      acronyms: {type: string, description: The upper-case words that are not ordinary words in capitals}
      plural_locale: {type: string, description: The CLDR locale of plural_category and ordinal_category}
      retained: {type: array, items: {type: string}, description: The entry features and forms that an override of guesses or forms keeps}
      normalize: {$ref: '#/definitions/rewrite'}
      lemmas:
        description: How to recognize an inflected form of a listed word
        type: object
        additionalProperties: false
        properties:
          forms: {type: object, additionalProperties: {type: [object, 'null']}}
          candidates: {type: object, additionalProperties: *words}
          uppercase: *flag
      accepts: {anyOf: [&kind {enum: [string, number, date, time, datetime, duration]}, {type: array, items: *kind}]}
  guesses:
    type: [array, object]
    items: {$ref: '#/definitions/guesses'}
    required: [match, entry]
    additionalProperties: false
    properties: {match: *word, entry: {type: object}}
  compounds:
    type: [array, object]
    items: {$ref: '#/definitions/compounds'}
    additionalProperties: false
    properties:
      match: *word
      search:
        type: object
        additionalProperties: false
        properties: {min_length: {type: integer, minimum: 1}, before: {type: [object, array]}, head: {type: [object, array]}, links: *words, as: {type: string}, include_listed: *flag}
      listed: *flag
      inherit: *flag
      entry: {type: object}
  listing:
    type: [object, array, string]
    additionalProperties: {type: object}
    items:
      type: object
      required: [words]
      additionalProperties: false
      properties:
        all: {type: object, description: What holds for each word of the group}
        columns: *words
        words: {}
  inflection:
    type: object
    additionalProperties: false
    properties:
      forms:
        description: Stages, each of which maps the names of forms to tests
        type: [array, object]
        items: {type: object, additionalProperties: {type: [object, array]}}
      paradigms:
        type: object
        additionalProperties:
          type: object
          properties: {like: {type: string, description: The paradigm that has its other forms}}
          additionalProperties: &rewrite {$ref: '#/definitions/rewrite'}
  rewrite:
    description: A word, or regular expressions with their replacements
    type: [string, number, boolean, object, array]
    items: {$ref: '#/definitions/rewrite'}
    properties:
      if: {type: [object, string], description: The entry features that select this alternative}
      repeat: {type: [boolean, string], description: Apply the expressions until nothing changes}
      from: {type: string, description: The form to start from}
      call: {type: string, description: A registered function}
      with: {type: object}
    additionalProperties: *word
  spelling:
    type: object
    additionalProperties: false
    properties:
      left: &side {$ref: '#/definitions/side'}
      right: *side
      space: {type: string, description: The separator between the two words}
      drop: {enum: [left, right]}
      final: {type: boolean, description: It follows the other rules of its grammar and libraries}
      before: {type: string, description: The rule that this one must precede}
  side:
    type: object
    additionalProperties: false
    patternProperties: {'\.': *words}
    properties:
      class: *words
      except: *words
      form: *words
      becomes: *rewrite
      is: *words
      match: *word
      lower: *flag
      listed: {type: string}
      not: {type: [object, array]}
      any: {type: [object, array]}
