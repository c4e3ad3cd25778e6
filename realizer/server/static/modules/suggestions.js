// The feature names or values that a grammar's vocabulary allows at a context of yaml-context.js.

// Returns the role that `mapping` fills, or undefined if the vocabulary does not know it.
function findRole(vocabulary, mapping) {
  if (!mapping.parent) return vocabulary.root;
  const feature = collectFeatures(vocabulary, mapping.parent).get(mapping.key);
  return feature?.kind === "members" ? findRole(vocabulary, mapping.parent) : feature?.role;
}

// Returns the features of the categories that the keys of `mapping` imply, by name, heads first.
function collectFeatures(vocabulary, mapping) {
  const all = (vocabulary.roles[findRole(vocabulary, mapping)] ?? []).map(
    (name) => vocabulary.categories[name],
  );
  const heads = mapping.keys.filter((key) => all.some((category) => category.heads.includes(key)));
  const implied = all.filter((category) => category.heads.some((head) => heads.includes(head)));
  const exact = implied.filter((category) =>
    heads.every((head) => Object.hasOwn(category.features, head)),
  );
  // The mapping that holds a list can have the features of its members.
  const isList = implied.some(({ features, heads }) => features[heads[0]].kind === "members");
  const categories = isList
    ? [...implied, ...all]
    : ([exact, implied, all].find(({ length }) => length) ?? []);
  const entries = [
    ...(implied.length ? [] : categories).flatMap(({ heads, features }) =>
      heads.map((head) => [head, features[head]]),
    ),
    ...categories.flatMap(({ features }) => Object.entries(features)),
  ];
  const features = new Map();
  for (const [name, feature] of entries) if (!features.has(name)) features.set(name, feature);
  return features;
}

// Returns how many of the example `plans` use the feature `name`.
export const countUses = (plans, name) =>
  plans.filter(({ plan }) => plan.split(/[\s{,]+/).includes(`${name}:`)).length;

// Returns each suggestion's `text` and `doc`. An exact match is first, then those with the prefix.
// Within these groups, the features that the grammar's examples use most are first.
export function listSuggestions({ vocabulary, plans }, { mapping, key, prefix }) {
  const features = collectFeatures(vocabulary, mapping);
  const suggestions =
    key === null
      ? [...features]
          .filter(([name]) => !mapping.keys.includes(name))
          .map(([text, { doc }]) => ({ text, doc }))
      : (features.get(key)?.values ?? []).map((text) => ({ text, doc: "" }));
  const getRank = ({ text }) => (text === prefix ? 0 : text.startsWith(prefix) ? 1 : 2);
  const matches = suggestions.filter(({ text }) =>
    key === null && prefix.length > 2 ? text.includes(prefix) : text.startsWith(prefix),
  );
  const useCounts = new Map(
    matches.map((item) => [item, key === null ? countUses(plans, item.text) : 0]),
  );
  matches.sort(
    (left, right) => getRank(left) - getRank(right) || useCounts.get(right) - useCounts.get(left),
  );
  return { items: matches, doc: features.get(key)?.doc };
}

// Returns the doc of the feature `name` of a whole plan.
export const getFeatureDoc = (vocabulary, name) =>
  collectFeatures(vocabulary, { keys: [] }).get(name)?.doc;
