// Keeps a pack's references to its entries right when entries are removed or given other ids.
// A "term" here is that of docs/pack-format.md, words to look for such as "@danton|~army", and not a teacher's term.
import { withFields } from "./model.js";

/**
 * @typedef {import("./model.js").Pack} Pack
 * @typedef {Map<string, string | null>} Moves From "@id" or "~set" to its new form, or to null if it has gone.
 */

const ID_LISTS = ["related", "participants"];
const RULE_TERMS = ["cues", "unless"];
/** Without one of these a pattern would match more than its author meant, so the whole pattern goes. */
const PATTERN_TERMS = ["cue", "by", "of", "who"];

/**
 * A copy of the pack with each moved id and set renamed, and nothing that relies on one that has gone.
 * @param {Pack} pack
 * @param {Moves} given
 * @returns {Pack}
 */
export function moveReferences(pack, given) {
  if (given.size === 0) return pack;
  const moves = new Map(given);
  const synonyms = moveSynonyms(pack.synonyms ?? {}, moves);
  const entries = pack.entries.map((entry) => moveEntry(entry, moves));
  const claims = /** @type {any[]} */ (pack.claims ?? [])
    .map((claim) => ({ ...claim, told: movePatterns(claim.told, moves) }))
    .filter((claim) => claim.told.length > 0);
  return { ...withFields(pack, { synonyms, claims }), entries };
}

/**
 * @param {Pack} pack
 * @param {string[]} ids
 * @param {{ has(id: string): boolean }} beneath the ids that a pack under this one still provides
 */
export function withoutEntries(pack, ids, beneath) {
  const gone = new Set(ids);
  const entries = pack.entries.filter(({ id }) => !gone.has(id));
  return moveReferences(
    { ...pack, entries },
    new Map(ids.filter((id) => !beneath.has(id)).map((id) => [`@${id}`, null])),
  );
}

/**
 * A set that loses all its words has gone too, and is added to `moves`.
 * @param {Record<string, string>} sets
 * @param {Moves} moves
 * @returns {Record<string, string>}
 */
function moveSynonyms(sets, moves) {
  const moved = Object.entries(sets).map(([name, term]) => [name, moveTerm(term, moves)]);
  const emptied = moved.filter(([, term]) => !term).map(([name]) => name);
  if (emptied.length === 0) return Object.fromEntries(moved);
  for (const name of emptied) moves.set(`~${name}`, null);
  return moveSynonyms(Object.fromEntries(Object.entries(sets).filter(([name]) => !emptied.includes(name))), moves);
}

/**
 * @param {import("./model.js").Entry} entry
 * @param {Moves} moves
 */
function moveEntry(entry, moves) {
  const moveId = (/** @type {string} */ id) => moveTerm(`@${id}`, moves).slice(1);
  return withFields(entry, {
    id: moveId(entry.id) || entry.id,
    ...Object.fromEntries(ID_LISTS.map((key) => [key, entry[key]?.map(moveId).filter(Boolean)])),
    match: entry.match && moveRule(entry.match, moves),
    aliases: entry.aliases?.map((alias) => (typeof alias === "string" ? alias : moveRule(alias, moves))),
    told: entry.told && movePatterns(entry.told, moves),
  });
}

/**
 * @param {Record<string, any>} rule
 * @param {Moves} moves
 */
function moveRule(rule, moves) {
  return withFields(rule, Object.fromEntries(RULE_TERMS.map((key) => [key, rule[key] && moveTerm(rule[key], moves)])));
}

/**
 * @param {Record<string, any>[]} patterns
 * @param {Moves} moves
 */
function movePatterns(patterns, moves) {
  const move = (/** @type {string} */ term) => moveTerm(term, moves);
  return patterns.flatMap((pattern) => {
    const needed = PATTERN_TERMS.filter((key) => pattern[key]).map((key) => [key, move(pattern[key])]);
    const beside = pattern.with?.map(move);
    if (needed.some(([, term]) => !term) || beside?.includes("")) return [];
    const without = pattern.without && move(pattern.without);
    return [withFields(pattern, { ...Object.fromEntries(needed), with: beside, without })];
  });
}

/**
 * Drops each alternative that speaks of something that has gone.
 * @param {string} term
 * @param {Moves} moves
 */
function moveTerm(term, moves) {
  return term
    .split("|")
    .map((alternative) => alternative.split(" ").map((word) => (moves.has(word) ? moves.get(word) : word)))
    .filter((words) => !words.includes(null))
    .map((words) => words.join(" "))
    .join("|");
}
