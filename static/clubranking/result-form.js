const grid = document.querySelector(".grid");

// Enter moves on instead of sending a half-typed result: to the next box that still needs something, and from a
// score to the next score when the names are already there.
grid?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const boxes = [...grid.querySelectorAll('input[type="text"]')];
  const later = boxes.slice(boxes.indexOf(event.target) + 1);
  const next = later.find((box) => box.name === "score" || (box.name !== "line" && !box.value));
  (next ?? document.getElementById("to-preview")).focus();
  next?.select();
});

// Only a box with autocomplete on is filled again after Back, but other evenings' scores are no use as suggestions.
// Focus alone must not switch it off: on Back, the first box has the focus before the browser has filled it.
for (const type of ["beforeinput", "pointerdown"]) {
  grid?.addEventListener(type, (event) => (event.target.autocomplete = "off"));
}
grid?.addEventListener("focusout", (event) => event.target.removeAttribute("autocomplete"));
