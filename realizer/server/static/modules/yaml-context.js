// Finding where the caret is in YAML that may be incomplete.

const CARET = "\0";
const WORD = String.raw`(?:[^\s{}[\],:]|:(?!\s|$))+`;
const TOKEN = new RegExp(
  String.raw`"(?:[^"\\]|\\.)*"?|'[^']*'?|#.*|[{}[\],:]|${WORD}(?: +(?!#)${WORD})*`,
  "g",
);

// A collection is the value of `key` in the mapping `parent`. `indentation` is that of its block.
function openCollection(outer, indentation, bracket = "") {
  const isNested = outer.bracket !== "[" && outer.currentKey !== undefined;
  const [parent, key] = isNested ? [outer, outer.currentKey] : [outer.parent, outer.key];
  return { outer, parent, key, indentation, bracket, keys: [], isAtValue: false };
}

// Returns the collection in which `line` starts, after a line that ended in `collection`.
function enterLine(collection, line) {
  const [prefix] = line.match(/^ *(?:- +)*/);
  const hasDash = prefix.includes("-");
  const isUnclosed = prefix.length <= collection.indentation && collection.parent;
  if (collection.bracket && !isUnclosed) return collection;
  while (collection.bracket || collection.indentation >= prefix.length + (hasDash ? 0 : 1))
    collection = collection.outer;
  if (collection.indentation < prefix.length) return openCollection(collection, prefix.length);
  return Object.assign(collection, { isAtValue: false, currentKey: undefined });
}

// Returns the `mapping` at the index `caret` of `text`, the `key` if the caret is in its value,
// and the token's `prefix` and `suffix` around the caret. Returns null in a comment or in quotes.
export function findContext(text, caret) {
  let collection = { indentation: -1, keys: [] };
  let context = null;
  for (const line of (text.slice(0, caret) + CARET + text.slice(caret)).split("\n")) {
    if (/^\s*(#|---|$)/.test(line)) continue;
    collection = enterLine(collection, line);
    for (const [token] of line.replace(/^ *(?:- +)*/, "").matchAll(TOKEN)) {
      if (token === "{" || token === "[")
        collection = openCollection(collection, collection.indentation, token);
      else if (token === "}" || token === "]")
        collection = collection.bracket ? collection.outer : collection;
      else if (token === ",") collection.isAtValue &&= !collection.bracket;
      else if (token === ":") collection.isAtValue = true;
      else if (token[0] !== "#") context = readScalar(token, collection) ?? context;
    }
  }
  return context;
}

function readScalar(token, collection) {
  const isList = collection.bracket === "[";
  const isKey = !isList && !collection.isAtValue;
  if (isKey) collection.currentKey = token.replace(/^["']|["']$/g, "");
  if (!token.includes(CARET)) return void (isKey && collection.keys.push(collection.currentKey));
  const [prefix, suffix] = token.split(CARET);
  const [mapping, key] = isList
    ? [collection.parent, collection.key]
    : [collection, collection.currentKey];
  return mapping && !/^["']|:/.test(prefix)
    ? { mapping, key: isKey ? null : key, prefix, suffix }
    : null;
}
