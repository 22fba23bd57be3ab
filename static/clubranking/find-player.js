// The home page's search box as a plain file. It leads to a list of everyone, which is narrowed down here.
(() => {
  const form = document.querySelector("form.find");
  form.hidden = false;
  const entries = [...document.querySelectorAll(".found li")];
  const text = (new URLSearchParams(location.search).get("zoek") || "").trim();
  if (!entries.length || !text) return;

  form.elements.zoek.value = text;
  const names = new NameSearch(text).likeliest(entries.map((entry) => entry.dataset.name));
  const found = entries.filter((entry) => names.has(entry.dataset.name));
  for (const entry of entries) if (!found.includes(entry)) entry.remove();
  document.querySelector(".found").hidden = !found.length;
  document.getElementById("nobody").hidden = found.length > 0;
  if (new Set(found.map((entry) => entry.dataset.player)).size === 1) {
    const inThisCompetition = found.find((entry) => "here" in entry.dataset);
    location.replace((inThisCompetition || found[0]).querySelector("a").href);
  }
})();
