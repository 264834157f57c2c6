// Finds the hardware that some words of a search name, as in `RX 7900 XTX L2CacheHit`. That hardware
// is the search's *scope*: the other words are looked for only in what it has.
/* exported splitSearch, targetsAt */
"use strict";

/**
 * @typedef {object} Target A device in one generation, or a whole generation.
 * @property {number} generation
 * @property {number} chip The chip 0 stands for the whole generation.
 * @property {string} device Its id, or "" for a whole generation.
 *
 * @typedef {object} Scope
 * @property {string} name
 * @property {Target[]} targets
 * @property {Product[]} products
 * @property {boolean} isGuess Whether its words may well mean something else, as `64` may.
 */

/** No name of any hardware has more words than this. */
const MOST_WORDS_OF_A_NAME = 10;

/** @type {Map<Product, { keys: string[], parts: string }>} */
const productNames = new Map();

/**
 * Lists the targets of a scope that have what is offered in a place.
 * @param {Place} place
 * @param {Scope} scope
 * @returns {Target[]}
 */
function targetsAt([generation, , , chips], scope) {
  return scope.targets.filter((target) => target.generation === generation && chips[target.chip] !== "0");
}

/**
 * Returns the keys of a product's chip, ASIC and aliases, and the parts of its own name.
 * @param {Product} product
 * @returns {{ keys: string[], parts: string }}
 */
function namesOfProduct(product) {
  const { name, chip, asic, aliases } = product;
  const known = productNames.get(product);
  const names = known ?? { keys: [chip, asic, ...aliases].map(nameKey), parts: spacedParts(name) };
  productNames.set(product, names);
  return names;
}

/**
 * @param {string} name
 * @param {Product[]} products
 * @param {{ isGuess: boolean, onlyId?: string }} options
 * @returns {Scope | undefined}
 */
function scopeOfProducts(name, products, { isGuess, onlyId }) {
  const ids = products.flatMap((product) => product.ids).filter(([id]) => !onlyId || id === onlyId);
  const targets = ids.flatMap(([device, , chips]) =>
    chips.map(([generation, chip]) => ({ generation, chip, device })),
  );
  return products.length > 0 ? { name, targets, products, isGuess } : undefined;
}

/**
 * Takes a phrase as the name or an alias of generations. Those of their single chips belong to them.
 * @param {string} phrase
 * @returns {Scope | undefined}
 */
function scopeOfGenerations(phrase) {
  const key = nameKey(phrase);
  const named = index.generations.filter(({ name, aliases }) => [name, ...aliases].map(nameKey).includes(key));
  const targets = [];
  for (const [generation, { name, family }] of index.generations.entries()) {
    if (named.some((other) => other.name === name || other.name === family)) {
      targets.push({ generation, chip: 0, device: "" });
    }
  }
  return named.length > 0 ? { name: phrase, targets, products: [], isGuess: false } : undefined;
}

/**
 * Takes a phrase as an id, or as the name of a chip, an ASIC, an alias or a product.
 * @param {string} phrase
 * @returns {Scope | undefined}
 */
function scopeOfDevices(phrase) {
  const key = nameKey(phrase);
  const named = index.devices.filter((product) => key && namesOfProduct(product).keys.includes(key));
  if (named.length > 0) {
    return scopeOfProducts(phrase, named, { isGuess: !isAlias(phrase) && !/\d/.test(phrase) });
  }
  // One plain word, such as `Graphics`, is in too many names to mean a product.
  const parts = /[\d\s]/.test(phrase) ? spacedParts(phrase) : undefined;
  const having = index.devices.filter((product) => parts && namesOfProduct(product).parts.includes(parts));
  // `RX 9060 XT` means that product, and not the `RX 9060 XT LP`. A number alone means all.
  const ending = having.filter((product) => parts && namesOfProduct(product).parts.endsWith(parts));
  const id = having.length === 0 ? listedId(phrase) : undefined;
  if (id) {
    return scopeOfProducts(id, productsWithId(id), { isGuess: !phrase.includes(":"), onlyId: id });
  }
  const products = ending.length > 0 && /\D/.test(phrase) ? ending : having;
  const names = new Set(products.map((product) => product.name));
  return scopeOfProducts(names.size === 1 ? products[0].name : phrase, products, { isGuess: true });
}

/**
 * @param {string} phrase
 * @returns {Scope | undefined}
 */
function scopeOf(phrase) {
  // The generation of a single chip has only its further APIs, while the chip's devices have all.
  const isChip = index.generations.some(({ name, family }) => family && nameKey(name) === nameKey(phrase));
  return isChip
    ? (scopeOfDevices(phrase) ?? scopeOfGenerations(phrase))
    : (scopeOfGenerations(phrase) ?? scopeOfDevices(phrase));
}

/**
 * Finds the longest run of words that names some hardware. Of equal runs, a guess comes last.
 * @param {string[]} words
 * @returns {{ scope: Scope, rest: string } | undefined}
 */
function longestScope(words) {
  for (let length = Math.min(words.length, MOST_WORDS_OF_A_NAME); length > 0; length--) {
    const splits = [];
    for (let start = 0; start + length <= words.length; start++) {
      const others = [...words];
      const scope = scopeOf(others.splice(start, length).join(" "));
      if (scope) {
        splits.push({ scope, rest: others.join(" ") });
      }
    }
    if (splits.length > 0) {
      return splits.find(({ scope }) => !scope.isGuess) ?? splits[0];
    }
  }
  return undefined;
}

/**
 * Splits a search into its scope, if it has one, and the rest of its words.
 * @param {string} search
 * @returns {{ scope?: Scope, rest: string }}
 */
function splitSearch(search) {
  const split = longestScope(search.split(/\s+/).filter((word) => nameKey(word) !== ""));
  // A search for nothing but hardware asks for that hardware, unless a group asks for counters.
  if (!split || (split.rest === "" && chosen("group") === "")) {
    return { rest: search };
  }
  const kinds = [index.counters, index.events, index.sets];
  const findsEntries = () => kinds.some((entries) => findEntries(entries, search).length > 0);
  const findsDevices = () => chosen("group") === "" && findDevices(parseQuery(search, [])).length > 0;
  const isWrongGuess = split.scope.isGuess && (findsDevices() || findsEntries());
  return isWrongGuess ? { rest: search } : split;
}
