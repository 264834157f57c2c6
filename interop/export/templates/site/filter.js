// Narrows a generation's page. The page is whole without this script, which only hides parts of it.
//
// The device and the API or metric set make the *target*, and decide what is true. The search and
// the group then choose among that. Following a link may undo the second, but never the first.
"use strict";

(() => {
  const content = /** @type {HTMLElement} */ (document.getElementById("-content"));
  const notice = /** @type {HTMLElement} */ (document.getElementById("-notice"));
  const deviceHeading = /** @type {HTMLElement} */ (document.getElementById("-device"));
  const exactLink = /** @type {HTMLAnchorElement} */ (document.getElementById("-exact"));
  const deviceField = /** @type {HTMLSelectElement} */ (filterForm.elements.namedItem("device"));
  const blocks = /** @type {HTMLDetailsElement[]} */ (selectAll(content, ".block"));
  const scopedElements = selectAll(content, "[data-apis], [data-chips], .form");
  const links = selectAll(content, "a[href^='#']").map((element) => ({
    element,
    address: element.getAttribute("href") ?? "",
  }));
  const items = selectAll(content, ".item").map((element) => ({
    element,
    forms: selectAll(element, ".form"),
    name: searchable(element.id.replace("-set-", "")),
    aliases: (element.dataset.aliases ?? "").split(" ").map(nameKey).filter(Boolean),
    uuid: element.querySelector(".uuid")?.textContent,
    isOffered: true,
    /** What a search looks in. It is empty until a search on this target needs it. */
    text: "",
  }));
  const itemsById = new Map(items.map((item) => [item.element.id, item]));

  /** @type {[string, string][]} */
  const blockNames = blocks.flatMap(({ dataset: { block = "", stages = "" } }) => {
    const names = `${block} ${stages}`.trim().split(" ");
    return names.map((name) => /** @type {[string, string]} */ ([name, block]));
  });

  /** With more matching events than this, the blocks stay folded, which keeps typing fast. */
  const MOST_UNFOLDED_EVENTS = 300;

  /** The target and the search that the page shows at present. */
  const shown = { target: "", search: "" };

  /**
   * Hides whatever does not hold on the target.
   * @param {number} chip
   * @param {string} api The name of an API or of a metric set, or "" for all.
   * @returns {void}
   */
  function applyTarget(chip, api) {
    /** @type {(element: HTMLElement) => boolean} */
    const holds = ({ dataset: { apis, chips } }) =>
      chips?.[chip] !== "0" && (!api || !apis || apis.split(" ").includes(api));
    for (const element of scopedElements) {
      element.hidden = !holds(element);
    }
    for (const item of items) {
      item.isOffered = holds(item.element) && (item.forms.length === 0 || item.forms.some(holds));
      item.text = "";
    }
    for (const readers of selectAll(content, ".readers")) {
      readers.hidden = readers.querySelector("a:not([hidden])") === null;
    }
    // A formula can name a counter that the target does not offer. That name is then plain text.
    for (const { element, address } of links) {
      if (itemsById.get(address.slice(1))?.isOffered) {
        element.setAttribute("href", address);
      } else {
        element.removeAttribute("href");
      }
    }
  }

  /**
   * Leaves only those links to other generations that have the device, and passes it on to them.
   * @param {HTMLOptionElement} device
   * @returns {void}
   */
  function linkRelatives(device) {
    const generations = device.dataset.generations?.split(" ");
    for (const relative of selectAll(document, ".relative")) {
      relative.hidden = generations?.includes(relative.dataset.generation ?? "") === false;
      const link = /** @type {HTMLAnchorElement} */ (relative.querySelector("a"));
      link.search = device.value && `device=${device.value}`;
    }
  }

  /**
   * Makes the links in the table of devices keep the chosen API or metric set.
   * @returns {void}
   */
  function linkDevices() {
    const kept = ["api", "set"].filter(chosen).map((name) => `&${name}=${encodeURIComponent(chosen(name))}`);
    for (const link of /** @type {HTMLAnchorElement[]} */ (selectAll(content, "#-devices a"))) {
      const [device] = link.search.split("&");
      link.search = device + kept.join("");
    }
  }

  /**
   * Collects the text in an element that holds on the target, and the names that it links to.
   * @param {Node} parent
   * @returns {string}
   */
  function textOf(parent) {
    const parts = Array.from(parent.childNodes, (node) => {
      if (!(node instanceof HTMLElement)) {
        return node.textContent;
      }
      const linkedName = node.matches("code a") ? node.getAttribute("href") : null;
      return node.hidden || node.matches(".uuid, .label") ? "" : `${textOf(node)} ${linkedName ?? ""}`;
    });
    return parts.join(" ");
  }

  /**
   * @param {HTMLElement} item A device, whose name is its first link, or something that has an id.
   * @param {string} phrase
   * @returns {boolean}
   */
  function hasPhraseInName(item, phrase) {
    return searchable(item.id || (item.querySelector("a")?.textContent ?? "")).includes(phrase);
  }

  /**
   * Hides the items that the target lacks, or that the search or the group leaves out.
   * @param {string} search
   * @param {string} group
   * @returns {void}
   */
  function applySearch(search, group) {
    const query = parseQuery(search, blockNames);
    // Word by word, `Navi 31` would also find each other Navi that has 31 in its id.
    const key = nameKey(search);
    const isAlias = items.some((item) => item.aliases.includes(key));
    const phrase = searchable(search).trim();
    for (const item of items) {
      const { element, forms } = item;
      const isInGroup = !group || forms.some((form) => !form.hidden && form.dataset.group === group);
      const isCandidate = item.isOffered && isInGroup;
      if (isCandidate && query.length > 0) {
        item.text ||= searchable(`${textOf(element)} ${element.dataset.names ?? ""} ${item.aliases.join(" ")}`);
      }
      const isMatch = isAlias
        ? item.aliases.includes(key) || hasPhraseInName(element, phrase)
        : matchesQuery(query, item.text) || namesUuid(search, item.uuid);
      const isHidden = !isCandidate || !isMatch;
      if (element.hidden !== isHidden) {
        element.hidden = isHidden;
      }
    }
    for (const section of selectAll(content, ".group")) {
      section.hidden = section.querySelector(".item:not([hidden])") === null;
    }
    for (const link of selectAll(document, ".sections a")) {
      link.hidden = selectAll(content, link.getAttribute("href") ?? "")[0].hidden;
    }

    const eventCount = countShown(content, ".event");
    for (const block of blocks) {
      selectAll(block, ".count")[0].textContent = countOf(countShown(block, ".event"), "event");
      if (search !== shown.search) {
        block.open = query.length > 0 && eventCount <= MOST_UNFOLDED_EVENTS;
      }
    }
    shown.search = search;
    const counts = `${countOf(countShown(content, ".counter"), "counter")}, ${countOf(eventCount, "event")}`;
    statusLine.value = countShown(content, ".item") > 0 ? counts : "Nothing matches.";
    clearButton.hidden = !search && !group;
    linkExactMatch(query);
  }

  /**
   * Offers a shortcut to the item that the search names, since others may come before it.
   * @param {Query} query
   * @returns {void}
   */
  function linkExactMatch(query) {
    const spellings = query.length === 1 ? query[0] : [];
    const exact = items.find((item) => spellings.includes(item.name) && !item.element.hidden);
    exactLink.hidden = !exact;
    if (exact) {
      exactLink.href = `#${exact.element.id}`;
      exactLink.textContent = `Go to ${exact.element.id.replace("-set-", "")}`;
    }
  }

  /**
   * @param {HTMLElement} root
   * @param {string} selector
   * @returns {number}
   */
  function countShown(root, selector) {
    return root.querySelectorAll(`${selector}:not([hidden])`).length;
  }

  /**
   * Shows the view that the form describes.
   * @param {string} complaint
   * @returns {void}
   */
  function show(complaint) {
    const device = deviceField.selectedOptions[0];
    const api = chosen("api") || chosen("set");
    if (shown.target !== `${device.value} ${api}`) {
      shown.target = `${device.value} ${api}`;
      applyTarget(Number(device.dataset.chip), api);
      linkRelatives(device);
      linkDevices();
      deviceHeading.textContent = device.value && device.text;
    }
    applySearch(chosen("search"), chosen("group"));

    const name = location.hash.slice(1);
    const item = name ? itemsById.get(name) : undefined;
    if (item?.isOffered && item.element.hidden) {
      changeView({ search: "", group: "" }, { hash: name, replace: true });
      applySearch("", "");
    }
    if (name && !name.startsWith("-") && !item) {
      complaint += ` This generation has nothing named ${name}.`;
    } else if (item && !item.isOffered) {
      const target = [device.value ? device.text : "this generation", api].filter(Boolean);
      complaint += ` ${name.replace("-set-", "")} is not offered on ${target.join(" with ")}.`;
    }
    notice.hidden = complaint === "";
    notice.textContent = complaint.trim();
  }

  /**
   * Brings the item that the address names into view, and gives it the keyboard's focus. The
   * browser cannot do so itself where the item was hidden or folded away.
   * @returns {void}
   */
  function goToItem() {
    const item = location.hash ? itemsById.get(location.hash.slice(1)) : undefined;
    if (!notice.hidden) {
      notice.scrollIntoView();
    } else if (item) {
      item.element.closest("details")?.setAttribute("open", "");
      item.element.tabIndex = -1;
      item.element.focus({ preventScroll: true });
      item.element.scrollIntoView();
    }
  }

  followAddress(show, ["search", "group"]);
  goToItem();
  window.addEventListener("hashchange", goToItem);
  filterForm.addEventListener("input", () => {
    // On a wide screen the form stays in sight, so the results may have been scrolled away.
    const item = location.hash ? itemsById.get(location.hash.slice(1)) : undefined;
    const isBesideForm = content.offsetLeft > filterForm.offsetWidth;
    if (isBesideForm) {
      (item?.isOffered ? item.element : document.body).scrollIntoView();
    }
  });
})();
