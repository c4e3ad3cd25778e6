// Queries on the tree of an explanation. A node without `children` is a word or a markup tag.

export const listLeaves = (node) => (node.children ? node.children.flatMap(listLeaves) : [node]);

export const joinText = (node) =>
  listLeaves(node)
    .map((word) => word.text + word.space)
    .join("")
    .trim();

// Gives each node a `key` that is the same after most edits of the plan, and each word its
// `formTrace` from `formTraces`.
export function annotateTree(root, formTraces) {
  const remaining = [...formTraces];
  function annotateNode(node, parentName, key) {
    node.key = key;
    const name = [parentName, node.role].filter(Boolean).join(".");
    const counts = new Map();
    for (const child of node.children ?? []) {
      counts.set(child.role, (counts.get(child.role) ?? 0) + 1);
      annotateNode(child, name, `${key}/${child.role}:${counts.get(child.role)}`);
    }
    if (node.children) return;
    const isMatch = (trace) => trace.word === node.lemma && trace.feature === node.role;
    const index = remaining.findIndex(
      (trace) => isMatch(trace) && trace.constituent === parentName,
    );
    if (index >= 0) [node.formTrace] = remaining.splice(index, 1);
  }
  annotateNode(root, "", "");
}

// Returns the outermost constituent for the plan's `path`, or undefined.
export function findPhrase(node, path) {
  if (!node?.children) return undefined;
  return node.path === path
    ? node
    : node.children
        .values()
        .map((child) => findPhrase(child, path))
        .find(Boolean);
}
