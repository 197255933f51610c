// Joins an incoming pack to the teacher's, and says first where the two disagree.
import { allNames, fold, freeId, indexById, nameOf, same, withFields } from "./model.js";
import { moveReferences } from "./references.js";

/**
 * @typedef {import("./model.js").Pack} Pack
 * @typedef {import("./model.js").Entry} Entry
 * @typedef {{ name: string, mine: any, theirs: any }} Clash
 */

const WORD_LISTS = ["topic", "except", "lookalikes"];

/**
 * Gives an incoming entry the id of the known one with its name, because two entries of one name silence each other.
 * An entry that shares only an id gets a free one, unless it shares a name as well or was written to override.
 * @param {Pack} incoming
 * @param {Entry[]} known
 * @param {{ has(id: string): boolean }} overridable
 */
export function alignIds(incoming, known, overridable) {
  const byId = indexById(known);
  const byName = indexNames(known);
  const incomingIds = new Set(incoming.entries.map(({ id }) => id));
  const taken = new Set([...byId.keys(), ...incomingIds]);
  /** @type {import("./references.js").Moves} */
  const moves = new Map();
  for (const entry of incoming.entries) {
    const withSameId = byId.get(entry.id);
    if (withSameId && (overridable.has(entry.id) || shareAName(withSameId, entry))) continue;
    const namesake = byName.get(fold(entry.name));
    const joinsNamesake = namesake && !incomingIds.has(namesake.id);
    if (!joinsNamesake && !withSameId) continue;
    const id = joinsNamesake ? namesake.id : freeId(entry.name, taken);
    moves.set(`@${entry.id}`, `@${id}`);
    incomingIds.add(id);
    taken.add(id);
  }
  return moveReferences(incoming, moves);
}

/**
 * Each entry by its name, and by any other name that no second entry has.
 * @param {Entry[]} entries
 */
function indexNames(entries) {
  /** @type {Map<string, Entry | undefined>} */
  const byName = new Map();
  for (const entry of entries) {
    for (const name of new Set(entry.aliases?.map((alias) => fold(nameOf(alias))))) {
      byName.set(name, byName.has(name) ? undefined : entry);
    }
  }
  for (const entry of entries) byName.set(fold(entry.name), entry);
  return byName;
}

/**
 * @param {Entry} one
 * @param {Entry} other
 */
function shareAName(one, other) {
  const names = (/** @type {Entry} */ entry) => allNames(entry).map(fold);
  const whole = (/** @type {Entry} */ entry) => ` ${fold(entry.name)} `;
  const isShortForm = whole(one).includes(whole(other)) || whole(other).includes(whole(one));
  return isShortForm || names(one).some((name) => names(other).includes(name));
}

/**
 * An incoming entry changes what it states, and leaves the rest: a spreadsheet cannot hold a correction.
 * @param {Entry} mine
 * @param {Entry} theirs
 * @returns {Entry}
 */
export function overlay(mine, theirs) {
  const aliases = new Map([...(theirs.aliases ?? []), ...(mine.aliases ?? [])].map((it) => [nameOf(it), it]));
  const inOrder = [...new Set([...(mine.aliases ?? []).map(nameOf), ...aliases.keys()])];
  return withFields(
    { ...mine, ...theirs },
    {
      aliases: inOrder.map((name) => aliases.get(name)),
      match: (mine.match ?? theirs.match) && { ...theirs.match, ...mine.match },
    },
  );
}

/**
 * The entries that `theirs` would add, and the entries, claims and sets of words that it would change.
 * @param {Pack} mine
 * @param {Pack} theirs with its ids aligned
 */
export function compare(mine, theirs) {
  const byId = indexById(mine.entries);
  const added = theirs.entries.filter(({ id }) => !byId.has(id));
  /** @type {Clash[]} */
  const clashes = [
    ...theirs.entries.flatMap((entry) => {
      const held = byId.get(entry.id);
      return held ? [{ name: held.name, mine: held, theirs: overlay(held, entry) }] : [];
    }),
    ...claimsOf(theirs).map((claim) => ({
      name: "A note on a common mistake",
      mine: claimsOf(mine).find(({ id }) => id === claim.id),
      theirs: claim,
    })),
    ...Object.entries(theirs.synonyms ?? {}).map(([name, words]) => ({
      name: `Other words for “${name}”`,
      mine: Object.hasOwn(mine.synonyms ?? {}, name) && { words: mine.synonyms[name] },
      theirs: { words },
    })),
  ].filter((pair) => pair.mine && !same(pair.mine, pair.theirs));
  return { added, clashes };
}

/**
 * @param {Pack} mine
 * @param {Pack} theirs with its ids aligned
 * @param {"mine" | "theirs"} winner of each clash
 * @returns {Pack}
 */
export function merge(mine, theirs, winner) {
  const keep = winner === "mine";
  const entries = joinById(mine.entries, theirs.entries, keep ? (held) => held : overlay);
  const joined = withFields(
    { ...theirs, ...mine },
    {
      claims: joinById(claimsOf(mine), claimsOf(theirs), (held, given) => (keep ? held : given)),
      synonyms: keep ? { ...theirs.synonyms, ...mine.synonyms } : { ...mine.synonyms, ...theirs.synonyms },
      ...Object.fromEntries(
        WORD_LISTS.map((key) => [key, [...new Set([...(mine[key] ?? []), ...(theirs[key] ?? [])])]]),
      ),
      // One topic's years would make the other's names need more evidence.
      period: mine.entries.length === 0 || mine.period === theirs.period ? theirs.period : undefined,
    },
  );
  return { ...joined, entries };
}

/**
 * @param {Pack} pack
 * @returns {{ id: string }[]}
 */
const claimsOf = (pack) => pack.claims ?? [];

/**
 * @template {{ id: string }} T
 * @param {T[]} mine
 * @param {T[]} theirs
 * @param {(held: T, given: T) => T} settle
 */
function joinById(mine, theirs, settle) {
  const joined = indexById(mine);
  for (const item of theirs) {
    const held = joined.get(item.id);
    joined.set(item.id, held ? settle(held, item) : item);
  }
  return [...joined.values()];
}
