// Through the browser's history, the form comes back with what was typed in it. The link alone would open an empty one.
document.querySelector("[data-back]")?.addEventListener("click", (event) => {
  if (history.length < 2) return;
  event.preventDefault();
  history.back();
});
