// Search and filters. Every page is whole without this script.
"use strict";

const form = /** @type {HTMLFormElement} */ (document.getElementById("filters"));
const count = /** @type {HTMLOutputElement} */ (document.getElementById("count"));

/**
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(root, selector) {
  return Array.from(root.querySelectorAll(selector));
}

/**
 * @param {string} name
 * @returns {string}
 */
function chosen(name) {
  return String(new FormData(form).get(name) ?? "");
}

const items = all(document, ".item").map((element) => ({
  element,
  text: (element.dataset.search ?? element.textContent ?? "").toLowerCase(),
  offers: all(element, "[data-apis]"),
}));

/** @returns {void} */
function applyFilters() {
  const [generation, api] = [chosen("generation"), chosen("api")];
  const words = chosen("search").toLowerCase().split(/\s+/);
  for (const cell of all(document, "[data-generation]")) {
    cell.hidden = generation !== "" && cell.dataset.generation !== generation;
  }
  for (const offer of all(document, "[data-apis]")) {
    offer.hidden = api !== "" && !(offer.dataset.apis ?? "").split(" ").includes(api);
  }
  /** @type {(offer: HTMLElement) => boolean} */
  const isOffered = (offer) => !offer.hidden && !offer.closest("[data-generation][hidden]");
  for (const { element, text, offers } of items) {
    const offered = offers.length === 0 || offers.some(isOffered);
    element.hidden = !offered || !words.every((word) => text.includes(word));
  }
  for (const group of all(document, ".group")) {
    group.hidden = group.querySelector(".item:not([hidden])") === null;
  }
  const shown = all(document, ".counter:not([hidden])").length;
  count.value = `${shown} of ${all(document, ".counter").length} counters`;
}

/**
 * A link may lead to what the search hides.
 * @returns {void}
 */
function revealTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (target?.closest("[hidden]")) {
    form.reset();
    applyFilters();
    target.scrollIntoView();
  }
}

form.addEventListener("input", applyFilters);
form.addEventListener("submit", (event) => event.preventDefault());
window.addEventListener("hashchange", revealTarget);
// Going back restores the form's values only after the script has run.
window.addEventListener("pageshow", applyFilters);
