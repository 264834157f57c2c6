// Gives the report its cursor and its sorting. The page shows every chart and table without this.
"use strict";
{
  /**
   * @param {ParentNode} parent
   * @param {string} selector
   * @returns {HTMLElement[]}
   */
  const all = (parent, selector) => Array.from(parent.querySelectorAll(selector));

  /** Where each sample lies along the charts, in percent. In a thinned chart it is several. */
  const positions = all(document, "#positions li").map((item) => ({
    left: Number(item.dataset.left),
    right: Number(item.dataset.right),
    text: item.textContent ?? "",
  }));

  /**
   * Finds the index of the position that is nearest to a place.
   * @param {number} place
   */
  const nearest = (place) => {
    const distances = positions.map(({ left, right }) => Math.max(left - place, place - right));
    return distances.indexOf(Math.min(...distances));
  };

  /**
   * Returns what a counter's entry in a legend says at a position.
   * @param {HTMLElement} value
   * @param {number} index
   */
  const readout = (value, index) => {
    const [number, marks] = (value.dataset.readouts ?? "").split("|")[index].split(";");
    if (number === "") return "no value";
    return [number, value.dataset.unit, marks && `(${marks})`].filter(Boolean).join(" ");
  };

  /**
   * Lets the pointer and the keys move a cursor over a chart, and the legend hide its counters.
   * @param {HTMLElement} figure
   */
  const enableChart = (figure) => {
    const [plot] = all(figure, ".plot");
    const [caption] = all(figure, ".position");
    const values = all(figure, ".value");
    let cursor = 0;

    /** @param {number} index */
    const moveTo = (index) => {
      cursor = Math.max(0, Math.min(index, positions.length - 1));
      const { left, right, text } = positions[cursor];
      plot.classList.add("reading");
      plot.style.setProperty("--left", `${left}%`);
      plot.style.setProperty("--width", `${right - left}%`);
      caption.textContent = text;
      for (const value of values) value.textContent = readout(value, cursor);
      const spoken = values.map((value) => `${value.previousElementSibling?.textContent} ${value.textContent}`);
      plot.setAttribute("aria-valuenow", String(cursor + 1));
      plot.setAttribute("aria-valuetext", [text, ...spoken].join(";"));
    };
    const leave = () => {
      plot.classList.remove("reading");
      for (const element of [caption, ...values]) element.textContent = element.dataset.idle ?? "";
    };
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const box = plot.getBoundingClientRect();
      moveTo(nearest(((event.clientX - box.left) / box.width) * 100));
    };

    plot.addEventListener("pointerdown", follow);
    plot.addEventListener("pointermove", follow);
    plot.addEventListener("pointerleave", () => document.activeElement !== plot && leave());
    plot.addEventListener("focus", () => moveTo(cursor));
    plot.addEventListener("blur", leave);
    plot.addEventListener("keydown", (event) => {
      /** @type {Record<string, number | undefined>} */
      const steps = { ArrowLeft: -1, ArrowRight: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity };
      const step = steps[event.key];
      if (step === undefined || event.altKey) return;
      event.preventDefault();
      moveTo(cursor + step);
    });

    const paths = figure.querySelectorAll(".series");
    figure.querySelectorAll("input").forEach((box, index) => {
      box.addEventListener("change", () => paths[index].classList.toggle("off", !box.checked));
    });
  };

  const names = new Intl.Collator("en", { numeric: true });

  /**
   * Compares two cells of a column. A cell with no number comes last in either direction.
   * @param {HTMLElement} first
   * @param {HTMLElement} second
   * @param {number} direction 1 for ascending, and -1 for descending.
   */
  const compare = (first, second, direction) => {
    const [left, right] = [first.dataset.number, second.dataset.number];
    if (left === undefined) return direction * names.compare(first.textContent ?? "", second.textContent ?? "");
    if (left === "" || right === "") return Number(left === "") - Number(right === "");
    return direction * (Number(left) - Number(right));
  };

  /**
   * Lets each heading sort the table: numbers from the highest and names from the first, and the
   * other way round when it is chosen again.
   * @param {HTMLTableElement} table
   */
  const enableSorting = (table) => {
    const headings = all(table, "thead th");
    const body = table.tBodies[0];
    headings.forEach((heading, column) => {
      heading.addEventListener("click", () => {
        const current = heading.getAttribute("aria-sort");
        const ascends = current === null ? column === 0 : current === "descending";
        for (const other of headings) other.removeAttribute("aria-sort");
        heading.setAttribute("aria-sort", ascends ? "ascending" : "descending");
        const rows = Array.from(body.rows);
        rows.sort((first, second) => compare(first.cells[column], second.cells[column], ascends ? 1 : -1));
        body.append(...rows);
      });
    });
  };

  all(document, "figure").forEach(enableChart);
  document.querySelectorAll("table").forEach(enableSorting);
}
