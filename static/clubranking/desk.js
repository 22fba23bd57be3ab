// Sends the desk's forms without loading the page again, so that the list stays under the finger. Taps are sent in the
// order they were made. Without this script the same forms work by reloading.
const desk = document.getElementById("desk");
let queue = Promise.resolve();
let wanted = "";

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function showFound() {
  const find = document.getElementById("find");
  if (!find) return;
  find.hidden = false;
  find.value = wanted;
  for (const row of desk.querySelectorAll(".pairs li")) {
    const names = [...row.querySelectorAll(".name")].map((name) => folded(name.textContent));
    row.hidden = !names.some((name) => name.includes(folded(wanted.trim())));
  }
}

// A form that is being filled in outlives a tap elsewhere; only its lists of players are brought up to date.
function carryOver(open, fresh) {
  const renewed = fresh.querySelector(`#${open.id}`);
  if (!renewed) return;
  renewed.open = true;
  for (const field of open.querySelectorAll("input[id], select[id]")) renewed.querySelector(`#${field.id}`).value = field.value;
}

async function send(url, body, form) {
  const response = await fetch(url, { method: "POST", body });
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("desk");
  // The login has expired, or the server failed: let the browser show what it has to say.
  if (!fresh) return location.reload();
  const focused = document.activeElement?.id;
  for (const open of desk.querySelectorAll("details[id][open]")) {
    if (open.id !== form.closest("details")?.id) carryOver(open, fresh);
  }
  desk.replaceChildren(...fresh.childNodes);
  showFound();
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

function reportOffline(button) {
  button?.classList.remove("sent");
  desk.querySelector(".bar .refusal")?.remove();
  const report = Object.assign(document.createElement("p"), { className: "refusal", role: "alert" });
  report.textContent = desk.dataset.offline;
  desk.querySelector(".bar").append(report);
}

// The second half of a double tap would land on whatever has slid under the finger.
let lastTap = { timeStamp: -Infinity };
desk.addEventListener("click", (event) => {
  if (!event.detail || !event.target.closest("[data-in-place] button")) return;
  const distance = Math.hypot(event.pageX - lastTap.x, event.pageY - lastTap.y);
  if (event.timeStamp - lastTap.timeStamp < 600 && distance < 20) return event.preventDefault();
  lastTap = { timeStamp: event.timeStamp, x: event.pageX, y: event.pageY };
});

desk.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-in-place]")) return;
  event.preventDefault();
  const button = event.submitter;
  if (button?.classList.contains("sent")) return;
  button?.classList.add("sent");
  const body = new FormData(event.target, button);
  queue = queue.then(() => {
    // A tap made while the one before was under way is not someone else's change.
    const revision = desk.querySelector('[name="revision_seen"]');
    if (revision && !desk.querySelector(".bar .refusal")) body.set(revision.name, revision.value);
    return send(location.pathname, body, event.target).catch(() => reportOffline(button));
  });
});

desk.addEventListener("input", (event) => {
  if (event.target.id !== "find") return;
  wanted = event.target.value;
  showFound();
});

showFound();
