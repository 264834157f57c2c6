// The front page's search. It loads search-index.js when the reader first needs it.
/* exported receiveIndex */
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
 * @property {string[]} aliases
 * @property {string | null} refusal Why it is not supported.
 * @property {[id: string, mask: string | null][]} ids
 * @property {number[]} generations
 *
 * @typedef {[generation: number, apis: string[], isOnSomeChips: boolean]} Place
 * @typedef {[place: number, ...inputs: number[]]} Offer
 * @typedef {[name: string, offers: Offer[], otherNames: string[], description: string,
 *   title: string, group: string, unit: string]} Entry
 *
 * @typedef {object} SearchIndex Its numbers are positions in its own lists.
 * @property {Generation[]} generations
 * @property {[string, string][]} blocks
 * @property {Place[]} places
 * @property {string[]} inputs The events that counters read.
 * @property {Product[]} devices
 * @property {Entry[]} counters
 * @property {Entry[]} events
 * @property {Entry[]} sets
 *
 * @typedef {object} Result
 * @property {number} rank The lower, the better its name fits the search.
 * @property {() => HTMLElement} render
 */

/**
 * Takes the data. search-index.js calls it.
 * @type {(index: SearchIndex) => void}
 */
const receiveIndex = (() => {
  const FILTERS = ["search", "vendor", "generation", "api", "group"];
  const USUAL_LIMIT = 20;
  const MOST_READERS = 12;
  const results = /** @type {HTMLElement} */ (document.getElementById("-results"));
  const overview = /** @type {HTMLElement} */ (document.getElementById("-overview"));

  /** @type {SearchIndex} */
  let index;
  let isRequested = false;
  let lastComplaint = "";
  /** @type {string[]} */
  let searchableInputs = [];
  /** @type {Map<object, { names: string[], text: string }>} */
  const searchTexts = new Map();

  /** @returns {void} */
  function requestIndex() {
    if (!isRequested) {
      isRequested = true;
      const onerror = () => (statusLine.value = "The file search-index.js cannot be loaded.");
      document.head.append(createElement("script", { src: "search-index.js", onerror }));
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
    const joinedNames = names.filter(Boolean).map((name) => searchable(name).replace(/\s/g, ""));
    const text = [...joinedNames, searchable(texts.join(" "))].join(" ");
    searchTexts.set(thing, { names: joinedNames, text });
  }

  /** @type {(thing: object) => { names: string[], text: string }} */
  const prepared = (thing) => searchTexts.get(thing) ?? { names: [], text: "" };

  /**
   * Ranks a match: first a whole name, then the end of one, then any part, and last other text.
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
          best = Math.min(best, name === phrase ? 0 : name.endsWith(phrase) ? 1 : 2);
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
   * Makes a test of whether the filters allow a generation with some of its APIs.
   * @param {string} api
   * @returns {(generation: number, apis?: string[]) => boolean}
   */
  function placeFilter(api) {
    const [vendor, name] = [chosen("vendor"), chosen("generation")];
    const family = index.generations.find((generation) => generation.name === name);
    // An API that a generation lacks can come from the generations of its chips.
    const takesChips = api !== "" && !family?.apis.includes(api);
    return (position, apis) => {
      const generation = index.generations[position];
      const isNamed = !name || generation.name === name || (takesChips && generation.family === name);
      const hasApi = !api || (apis ?? generation.apis).includes(api);
      return isNamed && hasApi && (!vendor || generation.vendor === vendor);
    };
  }

  /**
   * Hides the choices that the vendor or the generation does not have.
   * @returns {void}
   */
  function narrowChoices() {
    const allows = placeFilter("");
    const vendor = chosen("vendor");
    const ofVendor = index.generations.filter((generation) => !vendor || generation.vendor === vendor);
    const allowed = index.generations.filter(
      (generation, position) => allows(position) || generation.family === chosen("generation"),
    );
    /** @type {(offer: Offer) => boolean} */
    const isAllowed = ([place]) => allowed.includes(index.generations[index.places[place][0]]);
    const choices = {
      generation: ofVendor.map((generation) => generation.name),
      api: allowed.flatMap((generation) => generation.apis),
      group: index.counters.filter(([, offers]) => offers.some(isAllowed)).map((entry) => entry[5]),
    };
    for (const [name, values] of Object.entries(choices)) {
      const offered = new Set(["", chosen(name), ...values]);
      const field = /** @type {HTMLSelectElement} */ (filterForm.elements.namedItem(name));
      for (const option of Array.from(field.options)) {
        option.hidden = !offered.has(option.value);
      }
    }
    for (const group of selectAll(filterForm, "optgroup")) {
      group.hidden = group.querySelector("option:not([hidden])") === null;
    }
  }

  /**
   * Returns the address of a generation's page, with the chosen API.
   * @param {Generation} generation
   * @param {Record<string, string>} [fields]
   * @returns {string}
   */
  function addressOf(generation, fields = {}) {
    const api = generation.apis.length > 1 ? chosen("api") : "";
    const parameters = new URLSearchParams(api ? { ...fields, api } : fields);
    const query = parameters.toString().replaceAll("%3A", ":");
    return `generation-${generation.name}.html${query && "?"}${query}`;
  }

  /**
   * Builds a link to a generation, whose name for a screen reader also says what it is about.
   * @param {string} subject
   * @param {Generation} generation
   * @param {string} href
   * @param {string} remark
   * @returns {HTMLElement}
   */
  function placeLink(subject, generation, href, remark) {
    const ariaLabel = `${subject} on ${generation.name} ${remark}`.trim();
    const link = createElement("a", { href, ariaLabel, title: generation.title }, generation.name);
    link.append(...(remark ? [" ", createElement("small", {}, remark)] : []));
    return createElement("li", {}, link);
  }

  /** @type {(className: string, ...children: (Node | string)[]) => HTMLElement} */
  const paragraph = (className, ...children) => createElement("p", { className }, ...children);

  /** @type {(links: HTMLElement[]) => HTMLElement} */
  const linkList = (links) => createElement("ul", { className: "places" }, ...links);

  /** @type {(heading: Node | string, ...children: HTMLElement[]) => HTMLElement} */
  const card = (heading, ...children) =>
    createElement("article", { tabIndex: -1 }, createElement("h3", {}, heading), ...children);

  /**
   * @param {Query} query
   * @returns {Result[]}
   */
  function findGenerations(query) {
    const allows = placeFilter(chosen("api"));
    const found = index.generations.filter(
      (generation, position) => allows(position) && matchesQuery(query, prepared(generation).text),
    );
    return found.map((generation) => {
      const { name, title, aliases, vendorTitle, apis } = generation;
      const facts = [vendorTitle, [name, ...aliases].join(", "), apis.join(", ")].join(" · ");
      const link = () => createElement("a", { href: addressOf(generation) }, title);
      return { rank: rankOf(generation, query), render: () => card(link(), paragraph("tags", facts)) };
    });
  }

  /**
   * @param {Query} typedQuery
   * @returns {Result[]}
   */
  function findDevices(typedQuery) {
    const allows = placeFilter(chosen("api"));
    const wantedId = listedId(chosen("search").trim());
    const query = wantedId ? [[searchable(wantedId)]] : typedQuery;
    /** @type {(id: string) => boolean} */
    const isWanted = (id) =>
      wantedId ? `${id}:`.startsWith(`${wantedId}:`) : matchesQuery(query, searchable(id));

    /** @type {Result[]} */
    const found = [];
    for (const product of index.devices) {
      const ids = product.ids.map(([id]) => id);
      const generations = product.generations.filter((position) => allows(position));
      const isMatch = wantedId ? ids.some(isWanted) : matchesQuery(query, prepared(product).text);
      if (isMatch && generations.length > 0) {
        const render = () => renderDevice(product, ids.find(isWanted) ?? ids[0], generations);
        found.push({ rank: wantedId ? 0 : rankOf(product, query), render });
      }
    }
    return found;
  }

  /**
   * @param {Product} product
   * @param {string} device The id that the links choose.
   * @param {number[]} generations
   * @returns {HTMLElement}
   */
  function renderDevice({ name, chip, ids, refusal, generations: [family] }, device, generations) {
    const idTexts = ids.map(([id, mask]) => (mask ? `${id} (mask ${mask})` : id));
    const facts = paragraph("tags", `${index.generations[family].title} · ${chip} · ${idTexts.join(", ")}`);
    if (refusal !== null) {
      return card(name, facts, paragraph("erratum", `Not supported: ${refusal}`));
    }
    const links = generations.map((position) => {
      const generation = index.generations[position];
      const href = addressOf(generation, { device });
      return placeLink(`Counters of ${name}`, generation, href, generation.apis.join(", "));
    });
    return card(name, facts, linkList(links));
  }

  /**
   * Finds counters, events or metric sets. The entries of one name make one result.
   * @param {Entry[]} entries
   * @param {Query} query
   * @param {string} [anchorPrefix]
   * @returns {Result[]}
   */
  function findEntries(entries, query, anchorPrefix = "") {
    const allows = placeFilter(chosen("api"));
    const allowedPlaces = index.places.map(([generation, apis]) => allows(generation, apis));
    const group = chosen("group");
    /** @type {Map<string, { rank: number, parts: [Entry, Offer[]][] }>} */
    const byName = new Map();
    for (const entry of entries) {
      const { text } = prepared(entry);
      // A word that the entry lacks may still name an event that its formula reads in some place.
      const missingWords = query.filter((spellings) => !spellings.some((word) => text.includes(word)));
      if ((group && entry[5] !== group) || (missingWords.length > 0 && entries !== index.counters)) {
        continue;
      }
      const offers = entry[1].filter(
        (offer) =>
          allowedPlaces[offer[0]] &&
          (missingWords.length === 0 || matchesQuery(missingWords, inputsOf(offer))),
      );
      if (offers.length > 0) {
        const result = byName.get(entry[0]) ?? { rank: Infinity, parts: [] };
        result.rank = Math.min(result.rank, rankOf(entry, query));
        result.parts.push([entry, offers]);
        byName.set(entry[0], result);
      }
    }
    return Array.from(byName, ([name, { rank, parts }]) => ({
      rank,
      render: () => {
        const forms = parts.map(([entry, offers]) => renderEntry(entry, offers, anchorPrefix));
        return card(name, ...forms, ...(entries === index.events ? renderReaders(name, allowedPlaces) : []));
      },
    }));
  }

  /** @type {(offer: Offer) => string} */
  const inputsOf = ([, ...inputs]) => inputs.map((input) => searchableInputs[input]).join(" ");

  /**
   * @param {Entry} entry
   * @param {Offer[]} offers
   * @param {string} anchorPrefix
   * @returns {HTMLElement}
   */
  function renderEntry([name, , , description, title, group, unit], offers, anchorPrefix) {
    // A generation has several offers where the formula differs by API.
    /** @type {Map<Generation, { apis: string[], isOnSomeChips: boolean }>} */
    const byGeneration = new Map();
    for (const [place] of offers) {
      const [position, apis, isOnSomeChips] = index.places[place];
      const generation = index.generations[position];
      const earlierApis = byGeneration.get(generation)?.apis ?? [];
      byGeneration.set(generation, { apis: [...earlierApis, ...apis], isOnSomeChips });
    }
    const links = Array.from(byGeneration, ([generation, { apis, isOnSomeChips }]) => {
      const isOnEveryApi = chosen("api") !== "" || apis.length === generation.apis.length;
      const remarks = [...(isOnEveryApi ? [] : apis), ...(isOnSomeChips ? ["some chips"] : [])];
      const href = `${addressOf(generation)}#${anchorPrefix}${name}`;
      return placeLink(name, generation, href, remarks.join(", "));
    });
    const heading = title ? [createElement("b", {}, title), " · "] : [];
    return createElement(
      "div",
      { className: "form" },
      paragraph("description", ...heading, description),
      paragraph("tags facts", unit && `${group} · ${unit}`),
      linkList(links),
    );
  }

  /**
   * Lists the counters that read an event. Each links to the first generation in which it does.
   * @param {string} event
   * @param {boolean[]} allowedPlaces
   * @returns {HTMLElement[]} One paragraph, or none if no counter reads the event.
   */
  function renderReaders(event, allowedPlaces) {
    const input = index.inputs.indexOf(event);
    /** @type {Map<string, Generation>} */
    const readers = new Map();
    for (const [name, offers] of input < 0 ? [] : index.counters) {
      const offer = offers.find((offer) => allowedPlaces[offer[0]] && offer.includes(input, 1));
      if (offer && !readers.has(name)) {
        readers.set(name, index.generations[index.places[offer[0]][0]]);
      }
    }
    const links = Array.from(readers).slice(0, MOST_READERS).flatMap(([name, generation]) => [
      createElement("a", { href: `${addressOf(generation)}#${name}` }, name),
      " ",
    ]);
    const more = readers.size > MOST_READERS ? `and ${readers.size - MOST_READERS} more` : "";
    return readers.size > 0 ? [paragraph("readers", "Read by ", ...links, more)] : [];
  }

  /**
   * Builds the section for one kind of result, with a button if there are more than it shows.
   * @param {string} noun
   * @param {Result[]} found
   * @returns {HTMLElement}
   */
  function renderSection(noun, found) {
    const limit = Number(chosen("limit")) >= 1 ? Math.floor(Number(chosen("limit"))) : USUAL_LIMIT;
    const id = `-${noun.replace(" ", "-")}s`;
    const heading = createElement("h2", {}, countOf(found.length, noun));
    const cards = found.slice(0, limit).map((result) => result.render());
    const section = createElement("section", { id }, heading, ...cards);
    if (found.length > limit) {
      const onclick = () => {
        changeView({ limit: String(limit * 5) }, { replace: true });
        show("");
        selectAll(results, `#${id} article`)[limit].focus();
      };
      section.append(createElement("button", { type: "button", onclick }, `Show more ${noun}s`));
    }
    return section;
  }

  /**
   * Shows the view that the form describes.
   * @param {string} complaint
   * @returns {void}
   */
  function show(complaint) {
    lastComplaint = complaint;
    const isSearching = FILTERS.some((name) => chosen(name).trim() !== "");
    overview.hidden = isSearching;
    clearButton.hidden = !isSearching;
    if (index) {
      narrowChoices();
    }
    if (!isSearching || !index) {
      results.replaceChildren();
      statusLine.value = isSearching ? "Loading the index…" : complaint;
      if (isSearching) {
        requestIndex();
      }
      return;
    }

    const query = parseQuery(chosen("search"), index.blocks);
    // Only counters have a group.
    const wantsAllKinds = chosen("group") === "";
    /** @type {[noun: string, found: Result[]][]} */
    const kinds = [
      ["generation", wantsAllKinds ? findGenerations(query) : []],
      ["device", wantsAllKinds && query.length > 0 ? findDevices(query) : []],
      ["counter", findEntries(index.counters, query)],
      ["event", findEntries(index.events, query)],
      ["metric set", findEntries(index.sets, query, "-set-")],
    ];
    const foundKinds = kinds.filter(([, found]) => found.length > 0);
    for (const [, found] of foundKinds) {
      found.sort((first, second) => first.rank - second.rank);
    }
    foundKinds.sort(([, first], [, second]) => first[0].rank - second[0].rank);
    results.replaceChildren(...foundKinds.map(([noun, found]) => renderSection(noun, found)));
    const counts = foundKinds.map(([noun, found]) => countOf(found.length, noun)).join(", ");
    statusLine.value = `${complaint} ${counts || "Nothing matches."}`.trim();
  }

  // Release 0.1.0 had a row for each counter here, under the counter's name.
  if (/^#\w+$/.test(location.hash) && !location.search) {
    changeView({ search: location.hash.slice(1) }, { replace: true });
  }
  followAddress(show, FILTERS);
  filterForm.addEventListener("focusin", requestIndex);

  return (received) => {
    index = received;
    searchableInputs = index.inputs.map(searchable);
    for (const generation of index.generations) {
      prepare(generation, [generation.name, generation.title, ...generation.aliases], [generation.vendorTitle]);
    }
    for (const product of index.devices) {
      const ofGeneration = prepared(index.generations[product.generations[0]]).text;
      const ids = product.ids.map(([id]) => id);
      prepare(product, [product.name, product.chip, ...product.aliases], [...ids, ofGeneration]);
    }
    for (const entry of [...index.counters, ...index.events, ...index.sets]) {
      const [name, , otherNames, description, title, group, unit] = entry;
      prepare(entry, [name, title, ...otherNames], [description, group, unit]);
    }
    show(lastComplaint);
  };
})();
