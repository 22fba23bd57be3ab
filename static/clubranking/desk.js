// Sends the desk's forms without loading the page again, so that the list stays under the finger, and shows what others
// change meanwhile. Taps are sent in the order they were made. Without this script the same forms work by reloading.
const desk = document.getElementById("desk");
const failures = document.getElementById("failures");
const BETWEEN_LOOKS = 2000;
const BETWEEN_TABLE_LOOKS = 3000;
const LONGEST_WAIT = 20000;
let queue = Promise.resolve();
let wanted = "";
let lastShown = 0;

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
  // It holds a question or a complaint that the fresh one lacks.
  if ("sentBack" in open.dataset) return renewed.replaceWith(open);
  renewed.open = true;
  for (const field of open.querySelectorAll("input[id], select[id]")) {
    const twin = renewed.querySelector(`#${field.id}`);
    if (twin) Object.assign(twin, { value: field.value, checked: field.checked });
  }
}

// They are left alone while they hold, so that a link in them keeps the focus.
function showSteps(page) {
  const [steps, renewed] = [document, page].map((each) => each.getElementById("steps"));
  if (!steps.isEqualNode(renewed)) steps.replaceWith(renewed);
}

function show(fresh, sentForm) {
  lastShown = performance.now();
  showSteps(fresh.ownerDocument);
  const focused = document.activeElement?.id;
  for (const open of desk.querySelectorAll("details[id][open]")) {
    if (open.id !== sentForm) carryOver(open, fresh);
  }
  fresh.querySelector("#failures").replaceWith(failures);
  desk.dataset.lastSeen = fresh.dataset.lastSeen;
  desk.replaceChildren(...fresh.childNodes);
  showFound();
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

async function pageFrom(options) {
  const response = await fetch(location.pathname, { ...options, signal: AbortSignal.timeout(LONGEST_WAIT) });
  if (response.status >= 500) throw new Error(response.statusText);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

// A tap that would move a ranking is answered with a question, which is put where the user is looking.
function ask(question, sentForm) {
  desk.querySelector("#go-ahead")?.remove();
  Object.assign(question.dataset, { inPlace: "", sentForm: sentForm ?? "" });
  const no = question.querySelector("[data-back]");
  no.addEventListener("click", (event) => {
    event.preventDefault();
    question.remove();
  });
  failures.after(question);
  no.focus({ preventScroll: true });
}

// It stays until it is dealt with: a later tap that does arrive must not wipe it out.
function reportFailure(tap, sentence) {
  const report = failures.querySelector("template").content.firstElementChild.cloneNode(true);
  report.querySelector("span").textContent = `${tap.label} — ${sentence}`;
  report.querySelector(".again").addEventListener("click", () => send(tap));
  report.addEventListener("click", (event) => event.target.matches("button") && report.remove());
  failures.append(report);
}

function send(tap) {
  queue = queue.then(async () => {
    try {
      const page = await pageFrom({ method: "POST", body: tap.body });
      const [fresh, question] = ["desk", "go-ahead"].map((id) => page.getElementById(id));
      if (fresh) show(fresh, tap.form);
      else if (question) ask(question, tap.form);
      else reportFailure(tap, desk.dataset.refused);
    } catch {
      reportFailure(tap, desk.dataset.unanswered);
    }
    tap.button?.classList.remove("sent");
  });
}

// The page is not changed under a finger that is on its way, nor under a list that has been opened.
let lastTouch = -Infinity;
for (const type of ["pointerdown", "keydown", "input"]) desk.addEventListener(type, () => (lastTouch = performance.now()));
function isInUse() {
  const pause = { SELECT: 10000, INPUT: 3000 }[document.activeElement?.tagName] ?? 1000;
  return performance.now() - lastTouch < pause || desk.querySelector("#go-ahead");
}

async function refresh() {
  const fresh = (await pageFrom({})).getElementById("desk");
  if (!fresh || isInUse()) return;
  fresh.querySelector(".bar").append(...desk.querySelectorAll(".bar > .refusal"));
  show(fresh);
}

// What the tables send is not in the change log, so a page that shows it is fetched again every so often.
const tablesMayHaveSent = () => desk.querySelector("[data-keeps-changing]") && performance.now() - lastShown > BETWEEN_TABLE_LOOKS;

async function watchForChanges() {
  try {
    const answer = document.hidden || isInUse() ? null : await fetch(desk.dataset.latestChange, { signal: AbortSignal.timeout(LONGEST_WAIT) });
    const isOutOfDate = answer && (String((await answer.json()).id) !== desk.dataset.lastSeen || tablesMayHaveSent());
    if (isOutOfDate) await (queue = queue.then(refresh).catch(() => {}));
  } catch {
    // The next look may succeed, and a tap reports its own failure.
  }
  setTimeout(watchForChanges, BETWEEN_LOOKS);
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
  const [form, button] = [event.target, event.submitter];
  if (!form.matches("[data-in-place]")) return;
  event.preventDefault();
  if (button?.classList.contains("sent")) return;
  button?.classList.add("sent");
  const label = (button?.querySelector(".name") ?? button)?.textContent.trim() ?? "";
  send({ body: new FormData(form, button), button, label, form: form.dataset.sentForm ?? form.closest("details")?.id });
});

desk.addEventListener("input", (event) => {
  if (event.target.id !== "find") return;
  wanted = event.target.value;
  showFound();
});

showFound();
if (desk.querySelector("[data-in-place]")) setTimeout(watchForChanges, BETWEEN_LOOKS);
