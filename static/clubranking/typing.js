// Enter moves the cursor at once, and the row is sent behind the typist's back. An answer never moves the cursor: the
// typist looks at the paper, and would go on typing in the wrong row. Without this script each Enter loads a page.
const typing = document.getElementById("typing");
const forms = [...typing.querySelectorAll("form.traveller")];
const fieldsOf = (within) => [...within.querySelectorAll(".row > input")];
const fields = fieldsOf(typing);
const LONGEST_WAIT = 15000;
const BETWEEN_TRIES = 2000;
// For each field, the text that is on its way or was refused, until the field is typed in again.
const sent = new Map();
let queue = Promise.resolve();
let waiting = 0;
let placeBeforeFaults = null;

const linkTo = (form) => typing.querySelector(`.board-numbers a[href="${form.getAttribute("action")}"]`);
const isAtFault = (field) => field.hasAttribute("aria-invalid");

function goTo(field) {
  const [left, form] = [forms.find((each) => !each.hidden), field.form];
  if (form !== left) {
    sendTyped(left);
    for (const [each, isShown] of [[left, false], [form, true]]) {
      each.hidden = linkTo(each).closest("nav").hidden = !isShown;
      linkTo(each).ariaCurrent = isShown ? "true" : null;
    }
    history.replaceState(null, "", form.action);
    lookAgain(form);
    listFaults();
  }
  field.focus();
  field.select();
}

async function answerFrom(form, options) {
  const response = await fetch(`${form.action}?los`, { ...options, signal: AbortSignal.timeout(LONGEST_WAIT) });
  if (response.status >= 500) throw new Error(response.statusText);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function copyParts(fresh, row, selectors) {
  for (const selector of selectors) row.querySelector(selector).replaceWith(fresh.querySelector(selector).cloneNode(true));
}

// What was sent along with a row stays as it was, so that the server still asks before another's result is replaced.
function showStored(form, page) {
  const rows = [...form.querySelectorAll(".row")];
  const ids = (within) => fieldsOf(within).map((field) => field.id).join();
  if (!form.hidden) document.getElementById("rows-changed").hidden = ids(page) === ids(form);
  for (const row of rows) {
    const fresh = page.getElementById(row.id);
    if (!fresh) continue;
    copyParts(fresh, row, ["label", ".stored"]);
    row.classList.toggle("missing", fresh.matches(".missing"));
    row.dataset.name = fresh.dataset.name;
  }
  linkTo(form).classList.toggle("complete", !form.querySelector(".missing"));
}

// Phones and colleagues may have entered results since this page was made.
function lookAgain(form) {
  queue = queue.then(async () => {
    const page = form.hidden ? null : await answerFrom(form, {}).catch(() => null);
    if (page?.getElementById(form.id)) showStored(form, page);
  });
}

// The row's token stays the same, so trying again cannot store it twice.
async function deliver(field, text) {
  const body = new URLSearchParams({ [field.name]: text });
  for (const { name, value } of field.parentElement.querySelectorAll(".sent-along input")) body.set(name, value);
  // Logging in again changes the cookie, and the page would still have the old token.
  const cookie = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
  body.set("csrfmiddlewaretoken", cookie ?? field.form.elements.csrfmiddlewaretoken.value);
  for (;;) {
    const page = await answerFrom(field.form, { method: "POST", body }).catch(() => null);
    document.getElementById("unanswered").hidden = Boolean(page);
    if (page) return page;
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES));
  }
}

function showAnswer(field, text, page) {
  const row = field.parentElement;
  const fresh = page.getElementById(row.id);
  if (fresh) {
    showStored(field.form, page);
    copyParts(fresh, row, [".answer", ".sent-along"]);
  } else {
    const textContent = page.getElementById("not-stored")?.textContent ?? typing.dataset.refused;
    Object.assign(row.querySelector(".answer"), { className: "answer fault", textContent });
  }
  field.ariaInvalid = row.querySelector(".fault") ? "true" : null;
  if (!isAtFault(field)) {
    if (sent.get(field) === text) {
      sent.delete(field);
      field.value = "";
    }
    const [stored, remark] = [".stored", ".answer"].map((part) => row.querySelector(part).cloneNode(true).childNodes);
    document.getElementById("latest").replaceChildren(`${row.dataset.name} `, ...stored, " ", ...remark);
  }
  dropFaultIfEmpty(field);
  listFaults();
}

function dropFaultIfEmpty(field) {
  if (field.value.trim() || !isAtFault(field)) return;
  field.ariaInvalid = null;
  Object.assign(field.parentElement.querySelector(".answer"), { className: "answer", textContent: "" });
}

function listFaults() {
  const items = fields.filter(isAtFault).map((field) => {
    const row = field.parentElement;
    const link = Object.assign(document.createElement("a"), { href: `#${field.id}`, textContent: `${row.dataset.name} ${field.value}` });
    link.addEventListener("click", (event) => {
      event.preventDefault();
      goTo(field);
    });
    const item = document.createElement("li");
    item.append(link, field.form.hidden ? ` ${row.querySelector(".answer").textContent}` : "");
    return item;
  });
  const faults = document.getElementById("faults");
  faults.querySelector("ul").replaceChildren(...items);
  faults.hidden = !items.length;
}

function send(field) {
  const text = field.value;
  sent.set(field, text);
  waiting += 1;
  queue = queue.then(async () => {
    showAnswer(field, text, await deliver(field, text));
    waiting -= 1;
  });
}

function sendTyped(form) {
  for (const field of fieldsOf(form)) {
    if (field.value.trim() && sent.get(field) !== field.value) send(field);
  }
}

// After the last row there is no row to type in by mistake, so here the cursor can wait for the answers.
async function finish() {
  document.activeElement.blur();
  while (waiting) await queue;
  if (fields.includes(document.activeElement)) return;
  const unfinished = fields.find((field) => field.value.trim());
  if (unfinished) goTo(unfinished);
  else location.assign(typing.dataset.done);
}

function goPast(field) {
  const next = fields[fields.indexOf(field) + 1];
  if (next) goTo(next);
  else finish();
}

function enter(field) {
  // The cause of a refusal may have passed, so Enter tries the same text again.
  if (isAtFault(field)) sent.delete(field);
  sendTyped(field.form);
  goPast(field);
}

function toFaultOrBack(field) {
  const faults = fields.filter(isAtFault);
  if (!isAtFault(field)) placeBeforeFaults ??= field;
  const next = faults.find((each) => fields.indexOf(each) > fields.indexOf(field) || !isAtFault(field));
  const place = next ?? placeBeforeFaults ?? faults[0] ?? field;
  if (!next) placeBeforeFaults = null;
  goTo(place);
}

const toRow = (step) => (field) => goTo(fields[fields.indexOf(field) + step] ?? field);
const toBoard = (step) => (field) => goTo(fieldsOf(forms[forms.indexOf(field.form) + step] ?? field.form)[0]);
const KEYS = { Enter: enter, Escape: toFaultOrBack, ArrowDown: toRow(1), ArrowUp: toRow(-1), PageDown: toBoard(1), PageUp: toBoard(-1) };

typing.addEventListener("keydown", (event) => {
  if (!fields.includes(event.target) || !Object.hasOwn(KEYS, event.key) || event.isComposing) return;
  event.preventDefault();
  // A finger that rests on Enter must not skip rows.
  if (!(event.repeat && event.key === "Enter")) KEYS[event.key](event.target);
});

typing.addEventListener("input", ({ target: field }) => {
  sent.delete(field);
  dropFaultIfEmpty(field);
  listFaults();
});

typing.addEventListener("submit", (event) => {
  event.preventDefault();
  for (const field of fieldsOf(event.target).filter(isAtFault)) sent.delete(field);
  sendTyped(event.target);
  if (event.submitter?.name === "next") goPast(fieldsOf(event.target).at(-1));
});

for (const form of forms) {
  linkTo(form).addEventListener("click", (event) => {
    event.preventDefault();
    goTo(fieldsOf(form)[0]);
  });
}

addEventListener("beforeunload", (event) => fields.some((field) => field.value.trim()) && event.preventDefault());
listFaults();
