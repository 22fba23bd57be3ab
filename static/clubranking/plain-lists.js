// Sorts and searches the tables of a plain file. The choices go into the address, so that they survive going back.
(() => {
  const asked = new URLSearchParams(location.search);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const nameIn = (order) => order.replace(/^-/, "");

  function remember(name, value) {
    if (value) asked.set(name, value);
    else asked.delete(name);
    try {
      history.replaceState(null, "", location.pathname + `?${asked}`.replace(/\?$/, ""));
    } catch {
      // Some browsers do not allow this for a file on a disk.
    }
  }

  // A heading has the rank of each row in its column, so the browser need not know how figures and names compare.
  const headings = all("th[data-sort]").map((cell) => ({ cell, rows: [...cell.closest("table").tBodies[0].rows] }));

  function sort(order) {
    const sign = order.startsWith("-") ? -1 : 1;
    for (const { cell, rows } of headings) {
      cell.removeAttribute("aria-sort");
      if (nameIn(cell.dataset.sort) !== nameIn(order)) continue;
      const ranks = cell.dataset.ranks.split(" ");
      const inOrder = [...rows.keys()].sort((one, other) => sign * (ranks[one] - ranks[other]) || one - other);
      rows[0].parentNode.append(...inOrder.map((index) => rows[index]));
      cell.setAttribute("aria-sort", sign < 0 ? "descending" : "ascending");
    }
  }

  for (const { cell } of headings) {
    const link = Object.assign(document.createElement("a"), { href: `?sort=${cell.dataset.sort}` });
    link.append(...cell.childNodes);
    cell.append(link);
    link.addEventListener("click", (event) => {
      event.preventDefault();
      const name = nameIn(cell.dataset.sort);
      const order = { ascending: `-${name}`, descending: name }[cell.getAttribute("aria-sort")] || cell.dataset.sort;
      sort(order);
      remember("sort", order);
    });
  }
  if (asked.get("sort")) sort(asked.get("sort"));

  const form = document.querySelector("form.search");
  const rows = all("td.names").map((cell) => {
    const withoutRemarks = [...cell.childNodes].filter((node) => node.nodeName !== "SMALL");
    return { row: cell.parentNode, names: withoutRemarks.map((node) => node.textContent).join("").split("\xa0&") };
  });
  if (!form || !rows.length) return;
  const box = form.elements.zoek, sentence = document.querySelector(".searched [data-sentence]");
  const wholeClub = document.getElementById("search-club");

  function search() {
    const text = box.value.trim(), wanted = new NameSearch(text);
    for (const { row, names } of rows) row.hidden = !wanted.finds(names);
    for (const part of all("main .sheet, main details.more")) {
      const own = all("td.names", part);
      if (!own.length) continue;
      part.hidden = own.every((cell) => cell.parentNode.hidden);
      if (text && part.matches("details")) part.open = true;
    }
    for (const aboutOthers of all(".surprise, .honours, .slams")) aboutOthers.hidden = Boolean(text);
    document.getElementById("nobody").hidden = rows.some(({ row }) => !row.hidden);
    sentence.parentNode.hidden = !text;
    sentence.textContent = sentence.dataset.sentence.replace("{}", () => text);
    wholeClub.search = new URLSearchParams({ zoek: text });
    remember("zoek", text);
  }

  form.hidden = false;
  box.addEventListener("input", search);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    search();
    // On a phone this puts the keyboard away.
    form.querySelector("button").focus();
  });
  document.getElementById("show-everyone").addEventListener("click", (event) => {
    event.preventDefault();
    box.value = "";
    search();
  });
  if (asked.get("zoek")) {
    box.value = asked.get("zoek");
    search();
  }
})();
