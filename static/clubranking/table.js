// The hall's wifi drops. These pages work without this script, but then the browser's own error page has to be
// reloaded. With it, the page stays, keeps trying, and says whether the result has arrived.
const PATIENCE = 6_000;
const BETWEEN_TRIES = 2_000;
const KEPT_FOR = 8 * 3600_000;
const WAITING = "waiting-entry";
let latestVisit = 0;
let isSending = false;
let refresh;

async function answerTo(url, options, notice, visitNumber) {
  while (visitNumber === latestVisit) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE);
    try {
      const response = await fetch(url, { ...options, signal: giveUp.signal });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      // A guest network may answer with its own page, and a server that is starting up with an error.
      if (response.status < 500 && page.getElementById("not-arrived")) return { response, page };
    } catch {
      // No connection: say so, and try again.
    } finally {
      clearTimeout(timer);
    }
    if (visitNumber === latestVisit) document.getElementById(notice).hidden = false;
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES));
  }
}

async function visit(url, options = {}, notice = "no-connection") {
  const visitNumber = ++latestVisit;
  document.body.classList.add("is-waiting");
  const answer = await answerTo(url, options, notice, visitNumber);
  if (!answer || visitNumber !== latestVisit) return;
  const shown = new URL(answer.response.url);
  history[shown.href === location.href ? "replaceState" : "pushState"](null, "", shown);
  document.body.replaceWith(answer.page.body);
  scrollTo(0, 0);
  // A screen reader would otherwise not notice that this is another page.
  const start = document.querySelector("main");
  start.tabIndex = -1;
  start.focus({ preventScroll: true });
  clearTimeout(refresh);
  const [seconds, next] = answer.response.headers.get("Refresh")?.split("; url=") ?? [];
  if (next) refresh = setTimeout(() => leave(next), seconds * 1000);
}

// What is on the screen goes at once, also without a connection: the next pairs must not see it.
function leave(url) {
  if (isSending) return;
  document.querySelector("main").replaceChildren();
  visit(url);
}

// The server stores an entry once however often it arrives, so it is safe to send it again after a reload.
async function send(url) {
  isSending = true;
  remember(JSON.stringify({ url, until: Date.now() + KEPT_FOR }));
  await visit(url, { method: "POST" }, "not-arrived");
  remember("");
  isSending = false;
}

function remember(entry) {
  try {
    localStorage.setItem(WAITING, entry);
  } catch {
    // Storage is switched off. The entry then waits for as long as this page is open.
  }
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || (link.hasAttribute("data-whole-page") && !isSending)) return;
  event.preventDefault();
  if (!isSending) visit(link.href);
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.submitter === undefined) return;
  event.preventDefault();
  if (isSending) return;
  const fields = new URLSearchParams(new FormData(form));
  if (event.submitter?.name) fields.set(event.submitter.name, event.submitter.value);
  if (form.hasAttribute("data-entry")) send(form.action);
  else if (form.method === "post") visit(form.action, { method: "POST", body: fields });
  else visit(`${form.action}?${fields}`);
});

addEventListener("popstate", () => leave(location.href));
addEventListener("pageshow", (event) => event.persisted && leave(location.href));

const waiting = JSON.parse(localStorage.getItem(WAITING) || "null");
if (waiting?.until > Date.now()) send(waiting.url);
