// The front page. It loads search-index.js when the reader first needs it, and shows the matches.
/* exported receiveIndex */
"use strict";

const FILTERS = ["search", "vendor", "generation", "api", "group"];
const USUAL_LIMIT = 20;
const MOST_READERS = 12;
const resultsArea = /** @type {HTMLElement} */ (document.getElementById("-results"));
const overviewArea = /** @type {HTMLElement} */ (document.getElementById("-overview"));

/** What to say while there is no index. It is empty until the index is requested. */
let indexState = "";
/** What was wrong with the address. It is shown again when the index arrives. */
let lastComplaint = "";

/**
 * Starts to load the index, unless that has been done.
 * @returns {void}
 */
function requestIndex() {
  if (!indexState) {
    indexState = "Loading the index…";
    const onerror = () => {
      indexState = "The file search-index.js cannot be loaded.";
      showResults(lastComplaint);
    };
    document.head.append(createElement("script", { src: "search-index.js", onerror }));
  }
}

/**
 * Takes the data. search-index.js calls this.
 * @param {SearchIndex} received
 * @returns {void}
 */
function receiveIndex(received) {
  prepareIndex(received);
  showResults(lastComplaint);
}

/**
 * Hides the choices that the vendor or the generation does not have.
 * @returns {void}
 */
function narrowChoices() {
  for (const [name, values] of Object.entries(offeredChoices())) {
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
 * Returns the address of a place's page, for the first device of the scope that has the place.
 * @param {Place} place
 * @param {Scope} [scope]
 * @returns {string}
 */
function addressOfPlace(place, scope) {
  const device = scope && targetsAt(place, scope)[0].device;
  return addressOf(index.generations[place[0]], device ? { device } : {});
}

/**
 * Tells whether some of the chips in question may lack what a place offers.
 * @param {Place} place
 * @param {Scope} [scope]
 * @returns {boolean}
 */
function isOnSomeChips(place, scope) {
  const [generation, , isLimited, chips] = place;
  const targets = scope?.targets.filter((target) => target.device && target.generation === generation) ?? [];
  return targets.length > 0 ? targets.some((target) => chips[target.chip] === "0") : isLimited;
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
 * @param {GenerationMatch} match
 * @returns {HTMLElement}
 */
function renderGeneration({ generation }) {
  const { name, title, aliases, vendorTitle, apis } = generation;
  const facts = [vendorTitle, [name, ...aliases].join(", "), apis.join(", ")].join(" · ");
  return card(createElement("a", { href: addressOf(generation) }, title), paragraph("tags", facts));
}

/**
 * @param {DeviceMatch} match
 * @returns {HTMLElement}
 */
function renderDevice({ product, id: device, generations }) {
  const { name, chip, aliases, ids, refusal } = product;
  const family = index.generations[product.generations[0]];
  const idTexts = ids.map(([id, mask]) => (mask ? `${id} (mask ${mask})` : id));
  const chipNames = [chip, ...aliases].join(", ");
  const facts = paragraph("tags", [family.title, chipNames, idTexts.join(", ")].filter(Boolean).join(" · "));
  if (refusal !== null) {
    return card(name, facts, paragraph("erratum", `Not supported: ${refusal}`));
  }
  const links = generations.map((generation) => {
    const href = addressOf(generation, { device });
    return placeLink(`Counters of ${name}`, generation, href, generation.apis.join(", "));
  });
  return card(name, facts, linkList(links));
}

/**
 * @param {EntryMatch} match
 * @param {Scope} [scope]
 * @param {string} [anchorPrefix] What precedes the name in the id on a generation's page.
 * @returns {HTMLElement}
 */
function renderEntries({ name, parts }, scope, anchorPrefix = "") {
  return card(name, ...parts.map(([entry, offers]) => renderEntry(entry, offers, scope, anchorPrefix)));
}

/**
 * @param {Entry} entry
 * @param {Offer[]} offers
 * @param {Scope | undefined} scope
 * @param {string} anchorPrefix
 * @returns {HTMLElement}
 */
function renderEntry([name, , , description, title, group, unit, uuid], offers, scope, anchorPrefix) {
  // A generation has several offers where the formula differs by API.
  /** @type {Map<Generation, { apis: string[], place: Place }>} */
  const byGeneration = new Map();
  for (const place of offers.map(([position]) => index.places[position])) {
    const [position, apis] = place;
    const generation = index.generations[position];
    const earlierApis = byGeneration.get(generation)?.apis ?? [];
    byGeneration.set(generation, { apis: [...earlierApis, ...apis], place });
  }
  const links = Array.from(byGeneration, ([generation, { apis, place }]) => {
    const isOnEveryApi = chosen("api") !== "" || apis.length === generation.apis.length;
    const remarks = [...(isOnEveryApi ? [] : apis), ...(isOnSomeChips(place, scope) ? ["some chips"] : [])];
    const href = `${addressOfPlace(place, scope)}#${anchorPrefix}${name}`;
    return placeLink(name, generation, href, remarks.join(", "));
  });
  const heading = title ? [createElement("b", {}, title), " · "] : [];
  return createElement(
    "div",
    { className: "form" },
    paragraph("description", ...heading, description),
    paragraph("tags facts", unit ? `${group} · ${unit}` : uuid && `GUID ${uuid}`),
    linkList(links),
  );
}

/**
 * @param {EntryMatch} match
 * @param {Scope} [scope]
 * @returns {HTMLElement}
 */
function renderEvent(match, scope) {
  const readers = [...findReaders(match.name, scope)];
  const list = paragraph("readers", readers.length > 0 ? "Read by " : "");
  for (const [name, place] of readers.slice(0, MOST_READERS)) {
    list.append(createElement("a", { href: `${addressOfPlace(place, scope)}#${name}` }, name), " ");
  }
  if (readers.length > MOST_READERS) {
    list.append(`and ${readers.length - MOST_READERS} more`);
  }
  const result = renderEntries(match, scope);
  result.append(list);
  return result;
}

/**
 * Builds the section for one kind of match, with a button if there are more than it shows.
 * @template {{ rank: number }} Match
 * @param {string} noun
 * @param {Match[]} matches
 * @param {(match: Match) => HTMLElement} render
 * @returns {{ rank: number, count: string, element: HTMLElement }[]} One section, or none.
 */
function renderSection(noun, matches, render) {
  matches.sort((first, second) => first.rank - second.rank);
  const limit = Math.max(parseInt(chosen("limit")) || 0, USUAL_LIMIT);
  const id = `-${noun.replace(" ", "-")}s`;
  const count = countOf(matches.length, noun);
  const cards = matches.slice(0, limit).map((match) => render(match));
  const element = createElement("section", { id }, createElement("h2", {}, count), ...cards);
  if (matches.length > limit) {
    const onclick = () => {
      changeView({ limit: String(limit * 5) }, { replace: true });
      showResults("");
      selectAll(resultsArea, `#${id} article`)[limit].focus();
    };
    element.append(createElement("button", { type: "button", onclick }, `Show more ${noun}s`));
  }
  return matches.length > 0 ? [{ rank: matches[0].rank, count, element }] : [];
}

/**
 * Shows the view that the form describes.
 * @param {string} complaint
 * @returns {void}
 */
function showResults(complaint) {
  lastComplaint = complaint;
  const isSearching = FILTERS.some((name) => chosen(name).trim() !== "");
  overviewArea.hidden = isSearching;
  clearButton.hidden = !isSearching;
  if (index) {
    narrowChoices();
  } else if (isSearching) {
    requestIndex();
  }
  if (!isSearching || !index) {
    resultsArea.replaceChildren();
    statusLine.value = isSearching ? indexState : complaint;
    return;
  }

  const query = parseQuery(chosen("search"), index.blocks);
  // Only counters have a group. A list of all devices would bury the other results.
  const wantsGenerations = chosen("group") === "";
  const wantsDevices = wantsGenerations && query.length > 0;
  const { scope, rest } = splitSearch(chosen("search"));
  const devices = wantsDevices ? findDevices(query) : [];
  // A scope of unsupported devices has no counters, and their cards say why.
  if (scope?.targets.length === 0 && devices.length === 0) {
    devices.push(...scope.products.map((product) => ({ rank: 0, product, id: "", generations: [] })));
  }
  /** @type {(entries: Entry[]) => EntryMatch[]} */
  const find = (entries) => findEntries(entries, rest, scope);
  const hardwareSections = [
    ...renderSection("generation", wantsGenerations ? findGenerations(query) : [], renderGeneration),
    ...renderSection("device", devices, renderDevice),
  ];
  const entrySections = [
    ...renderSection("counter", find(index.counters), (counter) => renderEntries(counter, scope)),
    ...renderSection("event", find(index.events), (event) => renderEvent(event, scope)),
    ...renderSection("metric set", find(index.sets), (set) => renderEntries(set, scope, "-set-")),
  ];
  const sections = [...hardwareSections, ...entrySections];
  sections.sort((first, second) => first.rank - second.rank);
  resultsArea.replaceChildren(...sections.map((section) => section.element));
  const counts = sections.map((section) => section.count).join(", ");
  const isNarrowed = scope && (entrySections.length > 0 || sections.length === 0);
  const where = isNarrowed ? ` on ${scope.name}` : "";
  const summary = counts ? counts + where : `Nothing matches${where}.`;
  statusLine.value = `${complaint} ${summary}`.trim();
}

// Release 0.1.0 had a row for each counter here, under the counter's name.
if (/^#\w+$/.test(location.hash) && !location.search) {
  changeView({ search: location.hash.slice(1) }, { replace: true });
}
followAddress(showResults, FILTERS);
filterForm.addEventListener("focusin", requestIndex);
