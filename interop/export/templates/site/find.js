// Finds what the front page's form asks for, in the data of search-index.js.
/* exported prepareIndex, findGenerations, findDevices, findEntries, findReaders, offeredChoices,
   isAlias, productsWithId */
"use strict";

/**
 * @typedef {object} Generation
 * @property {string} name
 * @property {string} title
 * @property {string[]} aliases
 * @property {string} vendor
 * @property {string} vendorTitle
 * @property {string | null} family The generation that lists its devices, if it is for one chip.
 * @property {string[]} apis
 *
 * @typedef {object} Product
 * @property {string} name
 * @property {string} chip
 * @property {string} asic
 * @property {string[]} aliases
 * @property {string | null} refusal Why it is not supported.
 * @property {[id: string, mask: string | null, chips: ChipPositions][]} ids
 * @property {number[]} generations
 *
 * @typedef {[generation: number, chip: number][]} ChipPositions The chip that a device is, in each
 *   generation that has it.
 * @typedef {[generation: number, apis: string[], isOnSomeChips: boolean, chips: string]} Place
 *   `chips` has a 0 or a 1 for each chip of the generation, or is empty if all are meant.
 * @typedef {[place: number, ...inputs: number[]]} Offer
 * @typedef {[name: string, offers: Offer[], otherNames: string[], description: string,
 *   title: string, group: string, unit: string, uuid: string]} Entry
 *
 * @typedef {object} SearchIndex Its numbers are positions in its own lists.
 * @property {Generation[]} generations
 * @property {[string, string][]} blocks
 * @property {Place[]} places
 * @property {string[]} inputs The events that counters read.
 * @property {Product[]} devices
 * @property {[string, ChipPositions][]} bareIds The ids that are listed only with revisions.
 * @property {Entry[]} counters
 * @property {Entry[]} events
 * @property {Entry[]} sets
 */

/**
 * Each kind of match has a `rank`: the lower it is, the better the name fits the search.
 * @typedef {{ rank: number, generation: Generation }} GenerationMatch
 * @typedef {{ rank: number, product: Product, id: string, generations: Generation[] }} DeviceMatch
 * @typedef {{ rank: number, name: string, parts: [Entry, Offer[]][] }} EntryMatch
 */

/** @type {SearchIndex} */
let index;
/** @type {string[]} */
let searchableInputs = [];
/** @type {Map<object, { names: string[], text: string }>} */
const searchTexts = new Map();
/** @type {Set<string>} */
let aliasKeys = new Set();

/** @type {(search: string) => boolean} */
const isAlias = (search) => aliasKeys.has(nameKey(search));

/** @type {(thing: object) => { names: string[], text: string }} */
const prepared = (thing) => searchTexts.get(thing) ?? { names: [], text: "" };

/**
 * Takes the data, and works out once what searches look in.
 * @param {SearchIndex} received
 * @returns {void}
 */
function prepareIndex(received) {
  index = received;
  searchableInputs = index.inputs.map(searchable);
  const named = [...index.generations, ...index.devices];
  aliasKeys = new Set(named.flatMap(({ aliases }) => aliases.map(nameKey)));
  for (const generation of index.generations) {
    const { name, title, aliases, vendorTitle } = generation;
    prepare(generation, [name, title, ...aliases], [vendorTitle]);
  }
  for (const product of index.devices) {
    const ofGeneration = prepared(index.generations[product.generations[0]]).text;
    const ids = product.ids.map(([id]) => id);
    const { name, chip, asic, aliases } = product;
    prepare(product, [name, chip, asic, ...aliases], [...ids, ofGeneration]);
  }
  for (const entry of [...index.counters, ...index.events, ...index.sets]) {
    const [name, , otherNames, description, title, group, unit] = entry;
    const withoutBlock = name.split(".")[1] ?? "";
    prepare(entry, [name, withoutBlock, title, ...otherNames], [description, group, unit]);
  }
}

/**
 * Prepares something for searching.
 * @param {object} thing
 * @param {string[]} names A search may write these without their spaces.
 * @param {string[]} texts
 * @returns {void}
 */
function prepare(thing, names, texts) {
  const joinedNames = names.filter(Boolean).map(nameKey);
  const text = [...joinedNames, searchable(texts.join(" "))].join(" ");
  searchTexts.set(thing, { names: joinedNames, text });
}

/**
 * Ranks a match: first a whole name, then the end of one, then any part, and last other text.
 * Within each of these, the shorter name comes first.
 * @param {object} thing
 * @param {Query} query
 * @returns {number}
 */
function rankOf(thing, query) {
  const phrases = query.length === 1 ? query[0] : [query.map(([word]) => word).join("")];
  let best = 3;
  for (const name of prepared(thing).names) {
    for (const phrase of phrases) {
      if (name.includes(phrase)) {
        const fit = name === phrase ? 0 : name.endsWith(phrase) ? 1 : 2;
        best = Math.min(best, fit + 1 - phrase.length / name.length);
      }
    }
  }
  return query.length === 0 ? 0 : best;
}

/**
 * Finds the listed id that stands for a raw one, as lookup does: an entry may have a mask, the
 * widest mask wins, and a revision that is not listed is left out.
 * @param {string} word
 * @returns {string | undefined}
 */
function listedId(word) {
  const parts = /^(?:(\w+):)?(?:0x)?([\da-f]{4,16})(:[\da-f]{2})?$/.exec(word.toLowerCase());
  if (!parts) {
    return undefined;
  }
  const [, vendor, digits, revision = ""] = parts;
  const ids = index.devices.flatMap((product) => product.ids);
  let best = { id: "", mask: 0n };
  for (const [id, maskDigits] of ids) {
    const [listedVendor, listedDigits] = id.split(":");
    const mask = BigInt(`0x${maskDigits ?? "f".repeat(16)}`);
    const fits = (BigInt(`0x${digits}`) & mask) === BigInt(`0x${listedDigits}`);
    // Without a vendor, a few digits would fit the mask of some unrelated chip.
    const isMeant = vendor ? vendor === listedVendor : digits.length >= listedDigits.length;
    if (fits && isMeant && mask > best.mask) {
      best = { id: `${listedVendor}:${listedDigits}`, mask };
    }
  }
  const hasRevision = ids.some(([id]) => id === best.id + revision);
  return best.id ? best.id + (hasRevision ? revision : "") : undefined;
}

/**
 * Lists the products that have a listed id, under any revision if the id has none. If it is listed
 * only with revisions, the first is a made-up product that stands for all other revisions.
 * @param {string} wantedId
 * @returns {Product[]}
 */
function productsWithId(wantedId) {
  const products = index.devices.filter(({ ids }) => ids.some(([id]) => isUnderId(id, wantedId)));
  const [, chips] = index.bareIds.find(([id]) => id === wantedId) ?? [];
  if (chips) {
    const name = `${wantedId}, revision not listed`;
    const generations = chips.map(([generation]) => generation);
    const blank = { chip: "", asic: "", aliases: [], refusal: null };
    products.unshift({ ...blank, name, generations, ids: [[wantedId, null, chips]] });
  }
  return products;
}

/** @type {(id: string, wantedId: string) => boolean} */
const isUnderId = (id, wantedId) => `${id}:`.startsWith(`${wantedId}:`);

/**
 * Puts a space around each run of letters or of digits. `RX7900XT` then equals `RX 7900 XT`, and is
 * no part of `RX 7900 XTX`.
 * @param {string} name
 * @returns {string}
 */
function spacedParts(name) {
  const parts = name.toLowerCase().replace(/\((tm|r)\)/g, " ").match(/\p{L}+|\p{N}+/gu) ?? [];
  return ` ${parts.join(" ")} `;
}

/**
 * Makes a test of whether the search finds a generation or a product. An alias is taken as a whole,
 * since word by word `RDNA 4` would find each device of any RDNA that has a 4 in its id.
 * @param {Query} query
 * @returns {(thing: Generation | Product, name: string, aliases: string[]) => boolean}
 */
function hardwareFilter(query) {
  const search = chosen("search");
  if (!isAlias(search)) {
    return (thing) => matchesQuery(query, prepared(thing).text);
  }
  const key = nameKey(search);
  const phrase = spacedParts(search);
  return (_, name, aliases) => aliases.map(nameKey).includes(key) || spacedParts(name).includes(phrase);
}

/**
 * Makes a test of whether the filters allow a generation, on some of its APIs.
 * @returns {(generation: Generation, apis?: string[]) => boolean}
 */
function generationFilter() {
  const [vendor, name, api] = ["vendor", "generation", "api"].map(chosen);
  const named = index.generations.find((generation) => generation.name === name);
  // An API that a generation lacks can come from the generations of its chips.
  const takesChips = api !== "" && !named?.apis.includes(api);
  return (generation, apis = generation.apis) =>
    (!vendor || generation.vendor === vendor) &&
    (!name || generation === named || (takesChips && generation.family === name)) &&
    (!api || apis.includes(api));
}

/**
 * Tells for each place whether the filters and the scope allow it.
 * @param {Scope} [scope]
 * @returns {boolean[]}
 */
function allowedPlaces(scope) {
  const allows = generationFilter();
  return index.places.map((place) => {
    const [generation, apis] = place;
    return allows(index.generations[generation], apis) && (!scope || targetsAt(place, scope).length > 0);
  });
}

/**
 * Lists the values that each further filter can have, given the vendor and the generation.
 * @returns {Record<string, string[]>}
 */
function offeredChoices() {
  const [vendor, name] = ["vendor", "generation"].map(chosen);
  const ofVendor = index.generations.filter((generation) => !vendor || generation.vendor === vendor);
  const related = ofVendor.filter((other) => !name || [other.name, other.family].includes(name));
  const isAllowed = allowedPlaces();
  const counters = index.counters.filter(([, offers]) => offers.some(([place]) => isAllowed[place]));
  return {
    generation: ofVendor.map((generation) => generation.name),
    api: related.flatMap((generation) => generation.apis),
    group: counters.map(([, , , , , group]) => group),
  };
}

/**
 * @param {Query} query
 * @returns {GenerationMatch[]}
 */
function findGenerations(query) {
  const allows = generationFilter();
  const isFound = hardwareFilter(query);
  return index.generations
    .filter((generation) => allows(generation) && isFound(generation, generation.title, generation.aliases))
    .map((generation) => ({ rank: rankOf(generation, query), generation }));
}

/**
 * Finds products. Of a product's ids, a match has the one that the search names, or else the first.
 * @param {Query} query
 * @returns {DeviceMatch[]}
 */
function findDevices(query) {
  const allows = generationFilter();
  const isFound = hardwareFilter(query);
  const search = chosen("search").trim();
  const wantedId = listedId(search);
  const withWantedId = wantedId ? productsWithId(wantedId) : [];
  /** @type {(id: string) => boolean} */
  const isWanted = (id) => (wantedId ? isUnderId(id, wantedId) : matchesQuery(query, searchable(id)));

  const matches = [];
  for (const product of new Set([...withWantedId, ...index.devices])) {
    const ids = product.ids.map(([id]) => id);
    const having = product.generations.map((position) => index.generations[position]);
    const generations = having.filter((generation) => allows(generation));
    const aliases = [...product.aliases, ...having[0].aliases];
    const hasWantedId = withWantedId.includes(product);
    if (generations.length > 0 && (hasWantedId || isFound(product, product.name, aliases))) {
      const exactId = ids.find((id) => id === wantedId);
      const rank = exactId ? -1 : hasWantedId ? 0 : rankOf(product, query);
      matches.push({ rank, product, id: exactId ?? ids.find(isWanted) ?? ids[0], generations });
    }
  }
  return matches;
}

/**
 * Finds counters, events or metric sets. The entries of one name make one match.
 * @param {Entry[]} entries
 * @param {string} search The words that do not name the scope.
 * @param {Scope} [scope]
 * @returns {EntryMatch[]}
 */
function findEntries(entries, search, scope) {
  const isAllowed = allowedPlaces(scope);
  const wantedGroup = chosen("group");
  const query = isAlias(search) ? [[nameKey(search)]] : parseQuery(search, index.blocks);
  /** @type {Map<string, EntryMatch>} */
  const matches = new Map();
  for (const entry of entries) {
    const [name, allOffers, , , , group, , uuid] = entry;
    if (wantedGroup && group !== wantedGroup) {
      continue;
    }
    // A word that the entry lacks may still name an event that its formula reads in some place.
    const { text } = prepared(entry);
    const words = namesUuid(search, uuid) ? [] : query;
    const missingWords = words.filter((spellings) => !matchesQuery([spellings], text));
    const offers = allOffers.filter(
      (offer) => isAllowed[offer[0]] && missingWords.every((word) => reads(offer, word)),
    );
    if (offers.length > 0) {
      const match = matches.get(name) ?? { rank: Infinity, name, parts: [] };
      match.rank = Math.min(match.rank, rankOf(entry, query));
      match.parts.push([entry, offers]);
      matches.set(name, match);
    }
  }
  return [...matches.values()];
}

/**
 * Tells whether a counter reads, in one place, an event whose name holds a word of the search.
 * @param {Offer} offer
 * @param {string[]} spellings
 * @returns {boolean}
 */
function reads(offer, spellings) {
  const query = [spellings];
  // The offer's first number is its place.
  return offer.some((input, position) => position > 0 && matchesQuery(query, searchableInputs[input]));
}

/**
 * Finds the counters that read an event, each with the first place in which it does.
 * @param {string} event
 * @param {Scope} [scope]
 * @returns {Map<string, Place>}
 */
function findReaders(event, scope) {
  const isAllowed = allowedPlaces(scope);
  const input = index.inputs.indexOf(event);
  const readers = new Map();
  for (const [name, offers] of input < 0 ? [] : index.counters) {
    const reading = offers.find((offer) => isAllowed[offer[0]] && offer.includes(input, 1));
    if (reading && !readers.has(name)) {
      readers.set(name, index.places[reading[0]]);
    }
  }
  return readers;
}
