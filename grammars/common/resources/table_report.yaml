resource: table_report

# The plans of a report from a table. They have no words: each language supplies `words`, `nouns`
# and `tables`, and replaces the phrases and messages that it builds differently.
# `$x|name` is the phrase or table `name` for the value `$x`. `$fact` has all values of the message.

phrases:
  # Names and numbers.
  column: {text: $it, quote: true}
  named_period:
    - {if: {unit: year}, plan: {year: $label}}
    - {if: {unit: week}, plan: {noun: $words.week, qualifier: {date: $label, preposition: $words.of}}}
    - {if: concept_noun, plan: $it|coded}
    - {if: {unit: step}, plan: $it|named_step}
    - {date: $label}
  named_step: {name: $label}
  # A number or a letter after the noun for its column: "Branch A".
  coded: {noun: $concept_noun, qualifier: {text: $code, preposition: none}}
  time:
    - {if: {unit: step}, plan: {extends: $it|named_period, preposition: $words.in_step}}
    - $it|named_period
  group:
    - {if: {code: given, concept_noun: given}, plan: $it|coded}
    - {if: [{needs_quotes: true}, code], plan: {name: $label, quote_head: true}}
    - {name: $label}
  groups: {and: $groups|group, max_members: 3}
  counted_groups: {noun: $grouping.noun, count: $group_count}
  amount: $plan
  bracketed: {extends: $it|amount, parentheses: true}
  figure_for: {noun: $words.figure, qualifier: {extends: $it|named_period, preposition: $words.for}}

  # The measure. A column without a known noun is quoted after a noun whose gender is known.
  measure:
    - {if: {noun: none, has_single_rows: true}, unless: {function: [sum, count]}, plan: {noun: $words.value, qualifier: $it|of_column}}
    - {if: {noun: none}, plan: {noun: $function|function_nouns, qualifier: $it|of_column}}
    - if: {function: count}
      plan: {noun: $words.number, qualifier: {extends: $noun, determiner: none, preposition: $words.of}}
    - if: [{has_single_rows: true}, {names_function: true}, {function: sum, noun.number: plural}, {function: sum, has_user_noun: true}]
      plan: $noun
    - $it|with_function
  with_function: {extends: $noun, describer: $function|function_adjectives}
  of_column: {extends: $column|column, preposition: $words.of}
  subject: {extends: $measure|measure, id: measure, human: false}
  group_measure:
    - {if: function, plan: {noun: $function|function_nouns}}
    - {noun: $words.value}

  # The time of a fact, as features of a clause.
  at_period:
    - {if: period, plan: {time: $period|time}}
    - if: first
      plan:
        time:
          sequence:
            - {extends: $first|named_period, preposition: $words.from}
            - {extends: $last|named_period, preposition: $words.to}
    - {if: {row_count: {above: 1}}, unless: {measure.function: [sum, count]}, plan: {adjunct: {extends: [$it|rows, $words.across]}}}
    - {}
  fronted_period:
    - {if: period, plan: {time: $period|time, front: time}}
    - {}
  between_periods: {and: [$base_period|named_period, $period|named_period], preposition: $words.between}
  against_base: {adjunct: {extends: $base_period|named_period, preposition: $words.compared_with}, front: adjunct}

  # Predicates.
  at_value: {extends: $it|amount, preposition: $words.at}
  has_value:
    - if: {measure.function: [sum, count], measure.kind: {not: stock}}
      plan: {verb: $words.amount_to, destination: $value|amount}
    - {verb: $words.stand_at, destination: $value|at_value}
  move:
    - {if: {direction: flat}, plan: {extends: $words.stay, destination: $value|at_value}}
    - if: percentage
      plan: {verb: $direction|change_verbs, extent: $percentage.plan, destination: $value|amount}
    - {verb: $direction|transition_verbs, source: $base_value|amount, destination: $value|amount}
  sums_to: {verb: $words.add_up, destination: $it|amount}
  adds_up:
    - if: {measure.function: sum, measure.noun.number: plural}
      plan: {extends: $value|sums_to, agent: $measure|measure}
    - {verb: $words.amount_to, agent: $words.cumulative_total, destination: $value|amount}
  # A language can replace these with tables, so that a trend does not repeat the verb of a change.
  trend_verbs: $it|change_verbs
  trend_transition_verbs: $it|trend_verbs
  change_comment:
    - if: streak_length
      plan:
        noun: {cases: [{if: is_improvement, plan: $is_improvement|assessments}, $direction|change_nouns]}
        ordinal: $streak_length
        describer: $words.consecutive
    - {if: is_improvement, plan: {noun: $is_improvement|assessments, definite: false, countable: true}}
    - null
  contrast: {cases: [{if: {is_contrast: true}, plan: $words.however}, null]}
  extreme: {adjective: $it|extremes, degree: superlative}
  # Ties have one value, which each of the groups has.
  has_rank:
    - {if: groups.1, plan: {extends: $words.tie, agent: $it|groups, tense: past}}
    - {verb: $words.have, agent: $it|groups, tense: past}
  rank_features:
    - {if: groups.1, plan: $words.tied_for}
    - {}
  leads:
    - if: {measure.up_is_good: true}
      unless: groups.1
      plan:
        extends: $words.lead
        agent: $it|groups
        tense: past
        adjunct:
          - extends: {cases: [{if: share, plan: $share|share_of_total}, $value|amount]}
            preposition: $words.with
          - $it|ahead_of
    - extends: $it|has_rank
      theme:
        cases:
          - {if: share, plan: {extends: $it|largest_share, apposition: {extends: $share.plan, parentheses: true}}}
          - extends: [$it|group_measure, $it|rank_features]
            describer: {adjective: $words.high, degree: superlative}
            apposition: $value|bracketed
      adjunct: $it|ahead_of
  overtakes: {extends: $it|passes, agent: {extends: $it|groups, id: overtaker}, tense: past}
  passes: {verb: $words.overtake, theme: {and: $passed_groups|group}}
  ahead_of:
    - {if: {next_group: none}, plan: null}
    - extends: $next_group|group
      preposition: $words.ahead_of
      comma: true
      apposition:
        extends: {cases: [{if: next_share, plan: $next_share.plan}, $next_value|amount]}
        parentheses: true
  share_of_total: {extends: $plan, qualifier: {noun: $words.total, definite: true}}
  largest_share:
    noun: $words.share
    describer: $words.largest
    qualifier: {noun: $words.total, definite: true, preposition: $words.of}
  largest_move:
    extends: $it|rank_features
    noun: $direction|change_nouns
    describer: {cases: [{if: {is_only: true}, unless: groups.1, plan: $words.only}, $words.strongest]}
  from_to:
    - {if: groups.1, plan: null}
    - sequence:
        - {extends: $base_value|amount, preposition: $words.from}
        - {extends: $value|amount, preposition: $words.to}
      parentheses: true
  included_groups: {cases: [{if: groups, plan: $it|groups}, $it|counted_groups]}
  rows: {noun: $words.row, count: $row_count}
  no_value: {extends: $words.without_value, qualifier: {extends: $column|column, preposition: $words.for}}

messages:
  total: {extends: [$fact|has_value, $fact|at_period], agent: $fact|subject, tense: past}
  overall: {extends: [$fact|at_period, $fact|adds_up], tense: past, front: time}
  daily_change:
    extends: $fact|move
    agent:
      extends: $words.daily_average
      id: daily_average
      human: false
      apposition:
        noun: $words.day
        count: {value: $day_count, digits: true}
        qualifier: [$words.of_data, {value: $base_day_count, digits: true, preposition: $words.against}]
        parentheses: true
    tense: past
  change:
    extends: $fact|move
    agent: $fact|subject
    tense: past
    time: {cases: [{if: {is_adjacent: true}, plan: $period|time}, $fact|between_periods]}
    adjunct:
      cases:
        - if: [streak_length, is_improvement]
          plan: {extends: $fact|change_comment, preposition: $words.that_is, comma: true}
        - null
  matched_change:
    extends: $fact|move
    agent:
      noun: $words.figure
      id: matched_figure
      human: false
      qualifier:
        noun: $grouping.noun
        number: {cases: [{if: {group_count: 1}, plan: singular}, plural]}
        preposition: $words.for
        qualifier: $words.in_both_periods
    tense: past
  year_change:
    - if: {direction: flat}
      plan: {carrier: $fact|subject, tense: $words.state_tense, attribute: {adjective: $words.equal, qualifier: {extends: $base_period|figure_for, preposition: $words.equal_to}}}
    - carrier: $fact|subject
      connective: $fact|contrast
      tense: $words.state_tense
      attribute:
        cases:
          - if: percentage
            plan: {adjective: $direction|comparatives, modifier: $percentage.plan, than: $base_period|base_level}
          - adjective: $direction|comparatives
            than: {extends: $base_period|figure_for, apposition: $base_value|bracketed}
  record:
    verb: $words.reach
    agent: $fact|subject
    tense: past
    theme: {noun: $words.level, describer: $direction|extreme, qualifier: $words.of_series}
  trend:
    extends:
      - $fact|move
      - {verb: {cases: [{if: percentage, plan: $direction|trend_verbs}, $direction|trend_transition_verbs]}}
    agent: $fact|subject
    tense: past
    time: $fact|between_periods
    front: time
    destination: {cases: [{if: percentage, plan: null}, $value|amount]}
  peak:
    verb: $words.peak
    agent: $fact|subject
    tense: past
    destination: $value|at_value
    time: $period|time
  period_outlier:
    carrier: {extends: $period|figure_for, apposition: $value|bracketed}
    tense: $words.state_tense
    attribute: &far_from_median
      adjective: $direction|comparatives
      modifier: $words.much
      than: {noun: $words.median, apposition: $median|bracketed}

  single_group:
    extends: $fact|fronted_period
    verb: $words.cover
    agent: $words.data
    tense: $words.state_tense
    theme: {noun: $grouping.noun, extends: $words.only_one, apposition: {extends: $fact|groups, parentheses: true}}
  equal_groups:
    extends: $fact|fronted_period
    verb: $words.have
    agent: {extends: $fact|counted_groups, definite: true}
    tense: past
    theme: {extends: $fact|group_measure, describer: $words.same, apposition: $value|bracketed}
  leader:
    - if: passed_groups
      plan:
        and:
          - {extends: [$fact|overtakes, $fact|fronted_period]}
          - {extends: $fact|leads, agent: {id: overtaker}}
    - {extends: [$fact|leads, $fact|fronted_period]}
  overtake:
    and:
      - $fact|overtakes
      - {verb: $words.take, agent: {id: overtaker}, tense: past, theme: {extends: $words.place, ordinal: $rank}}
  concentration:
    extends: $words.account_for
    agent: {count: $top_count, digits: false, qualifier: {extends: $fact|counted_groups, definite: true}}
    tense: past
    theme: $share|share_of_total
  trailer:
    extends: $fact|has_rank
    theme:
      cases:
        - if: share
          plan:
            noun: $words.share
            describer: $words.smallest
            apposition: {extends: $share.plan, parentheses: true}
        - extends: [$fact|group_measure, $fact|rank_features]
          describer: {adjective: $words.low, degree: superlative}
          apposition: $value|bracketed
  group_outlier:
    carrier: {noun: $words.figure, qualifier: {extends: $fact|groups, preposition: $words.for}}
    tense: $words.state_tense
    attribute: *far_from_median
  driver:
    - if: contribution
      plan:
        extends: [$words.contribute, $fact|against_base]
        agent: $fact|groups
        tense: past
        theme: {extends: $contribution.plan, qualifier: {noun: $direction|change_nouns, definite: true}}
    - extends: [$fact|has_rank, $fact|against_base]
      theme: &largest_move {extends: $fact|largest_move, apposition: $fact|from_to}
  counter_move: {extends: $fact|has_rank, connective: $words.conversely, theme: *largest_move}

  incomplete_period:
    verb: $edge|edges
    agent: $words.data
    time: $boundary|time
    result:
      modal: {cases: [{if: value, plan: null}, $words.may]}
      carrier: {extends: $period|figure_for, apposition: {cases: [{if: value, plan: $value|bracketed}, null]}}
      attribute: {cases: [{if: value, plan: $words.too_incomplete}, $words.incomplete]}
  unmatched_groups:
    verb: $words.include
    agent: $period|figure_for
    theme: $fact|included_groups
    adjunct: {extends: $other_period|figure_for, preposition: $words.unlike, comma: true}
  excluded_rows:
    verb: $words.exclude
    agent: {cases: [{if: {reason: unnamed}, plan: {noun: $words.ranking}}, {noun: $words.figure, number: plural}]}
    theme:
      extends: $fact|rows
      qualifier:
        cases:
          - {if: {reason: infinite}, plan: $words.with_infinity}
          - {if: {reason: summary}, plan: $words.with_totals}
          - $fact|no_value
  method:
    - if: {method: unweighted}
      plan:
        verb: $words.give
        agent: {noun: $measure.function|function_nouns, number: plural}
        recipient:
          noun: {cases: [{if: {has_row_per_group: true}, plan: $grouping.noun}, $words.row]}
          determiner: $words.every
        theme: {noun: $words.weight, describer: $words.same}
    - verb: $words.refer_to
      agent: {noun: $words.figure, determiner: $words.every}
      theme: $words.last_date
