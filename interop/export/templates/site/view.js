// What all pages share: the form whose fields the address holds, and the rules of searching.
/* exported clearButton, statusLine, selectAll, chosen, createElement, countOf, searchable,
   nameKey, parseQuery, matchesQuery, namesUuid, changeView, followAddress */
"use strict";

const filterForm = /** @type {HTMLFormElement} */ (document.getElementById("-filters"));
const clearButton = /** @type {HTMLButtonElement} */ (document.getElementById("-clear"));
const statusLine = /** @type {HTMLOutputElement} */ (document.getElementById("-status"));
const formFields = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ (
  selectAll(filterForm, "[name]")
);

/**
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function selectAll(root, selector) {
  return Array.from(root.querySelectorAll(selector));
}

/**
 * Returns a field's value, or "" if the page has no such field.
 * @param {string} name
 * @returns {string}
 */
function chosen(name) {
  return formFields.find((field) => field.name === name)?.value ?? "";
}

/**
 * Builds an element. Strings among the children become text, and never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function createElement(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string}
 */
function countOf(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Matches the instances in `TA[0..3].BUSY` and `TCC_HIT[5]`, also while they are being typed. */
const INSTANCES_IN_BRACKETS = /\[[\d.]*\]?/g;

/**
 * Drops letter case, instances and punctuation, so that `TA[2].BUSY` equals `ta_busy`.
 * @param {string} text
 * @returns {string}
 */
function searchable(text) {
  const plain = text.toLowerCase().replace(INSTANCES_IN_BRACKETS, "").replace(/\((tm|r)\)/g, " ");
  return plain.replace(/[^\p{L}\p{N}\s]/gu, "");
}

/**
 * Also drops the spaces, so that `Navi 31` equals `navi31`.
 * @param {string} name
 * @returns {string}
 */
function nameKey(name) {
  return searchable(name).replace(/\s/g, "");
}

/**
 * For each word of a search, the spellings of which a match needs one.
 * @typedef {string[][]} Query
 */

/**
 * Splits a search into words. A word that names an event on an instance, under a stage filter or
 * with a reduction, as `TA3_BUSY`, `SQ_PS.WAVES` and `TA_BUSY_sum` do, also stands for the event.
 * The command's `--find` has the same rules.
 * @param {string} text
 * @param {[string, string][]} blocks Each block or stage filter, with the block that lists its events.
 * @returns {Query}
 */
function parseQuery(text, blocks) {
  const words = text.toLowerCase().split(/\s+/);
  const query = words.map((typed) => {
    const word = typed.replace(INSTANCES_IN_BRACKETS, "").replace(/(^|:)0x/g, "$1");
    const spellings = [word];
    for (const [name, listingBlock] of blocks) {
      const event = /^\d*[._](.*)/.exec(word.slice(name.length));
      if (event && word.startsWith(name.toLowerCase())) {
        spellings.push(listingBlock + event[1]);
      }
    }
    const unreduced = spellings.map((spelling) => spelling.replace(/_(sum|max|min)$/, ""));
    return [...new Set([...spellings, ...unreduced].map(nameKey))].filter(Boolean);
  });
  const meaningful = query.filter((spellings) => spellings.length > 0);
  // A search of nothing but punctuation stays as it is, and so matches nothing.
  return meaningful.length === 0 && text.trim() !== "" ? [[text]] : meaningful;
}

/**
 * @param {Query} query
 * @param {string} text A result of `searchable`.
 * @returns {boolean}
 */
function matchesQuery(query, text) {
  return query.every((spellings) => spellings.some((spelling) => text.includes(spelling)));
}

/**
 * Tells whether a search is a whole UUID. Parts do not count, since `A7` is a part of many.
 * @param {string} search
 * @param {string | undefined} uuid
 * @returns {boolean}
 */
function namesUuid(search, uuid) {
  return Boolean(uuid) && search.trim().toLowerCase() === uuid;
}

/**
 * Sets some fields, and writes all fields into the address.
 * @param {Record<string, string>} changes
 * @param {{ hash?: string, replace?: boolean }} [options] `replace` adds no step to the history.
 * @returns {void}
 */
function changeView(changes, { hash = "", replace = false } = {}) {
  const parameters = new URLSearchParams();
  for (const field of formFields) {
    if (field.name in changes) {
      field.value = changes[field.name];
    }
    if (field.value !== "") {
      parameters.set(field.name, field.value);
    }
  }
  const address = new URL(location.href);
  address.search = parameters.toString().replaceAll("%3A", ":");
  address.hash = hash;
  history[replace ? "replaceState" : "pushState"](null, "", address);
}

/**
 * Fills the fields from the address.
 * @returns {string} A sentence about each value that the page does not offer, and so ignores.
 */
function readAddress() {
  const parameters = new URLSearchParams(location.search);
  const complaints = [];
  for (const field of formFields) {
    const value = parameters.get(field.name) ?? "";
    if (field instanceof HTMLInputElement) {
      field.value = value;
      continue;
    }
    const options = Array.from(field.options, (option) => option.value);
    const offered = options.find((option) => option.toLowerCase() === value.toLowerCase());
    field.value = options.includes(value) ? value : (offered ?? "");
    if (offered === undefined) {
      complaints.push(`This page has no ${field.name} “${value}”, so that filter is not applied.`);
    }
  }
  return complaints.join(" ");
}

/**
 * Keeps the form and the address equal, and shows the view now and after every change of either.
 * @param {(complaint: string) => void} show
 * @param {string[]} clearedFields The fields that narrow the view, which the button empties.
 * @returns {void}
 */
function followAddress(show, clearedFields) {
  // A run of keystrokes is one step in the history.
  let isTyping = false;
  filterForm.addEventListener("input", (event) => {
    const { name } = /** @type {HTMLInputElement} */ (event.target);
    // After a change of device or API, the reader still wants to see the same counter.
    const hash = clearedFields.includes(name) ? "" : location.hash;
    changeView({ limit: "" }, { hash, replace: isTyping && name === "search" });
    isTyping = name === "search";
    show("");
  });
  filterForm.addEventListener("submit", (event) => {
    event.preventDefault();
    isTyping = false;
    document.getElementById("-content")?.focus();
  });
  clearButton.addEventListener("click", () => {
    changeView(Object.fromEntries(clearedFields.map((name) => [name, ""])));
    isTyping = false;
    show("");
    formFields[0].focus();
  });
  window.addEventListener("popstate", () => {
    isTyping = false;
    show(readAddress());
  });
  show(readAddress());
}
