// Nobody stands at the projector, so it follows the evening by itself.
// When the network fails the list stays, and after a few tries the screen says that it may be out of date.
const BETWEEN_LOOKS = 1000 * Number(document.currentScript.dataset.secondsBetweenLooks);
const TRIES_BEFORE_SAYING_SO = 3;
let failedTries = 0;

async function freshScreen() {
  const response = await fetch(location.href, { cache: "no-store", signal: AbortSignal.timeout(BETWEEN_LOOKS) });
  if (response.status === 404) return document.getElementById("evening-gone").content.firstElementChild.cloneNode(true);
  return new DOMParser().parseFromString(await response.text(), "text/html").getElementById("shown");
}

setInterval(async () => {
  const fresh = await freshScreen().catch(() => null);
  if (fresh) document.getElementById("shown").replaceWith(fresh);
  failedTries = fresh ? 0 : failedTries + 1;
  document.getElementById("no-connection").hidden = failedTries < TRIES_BEFORE_SAYING_SO;
}, BETWEEN_LOOKS);

// A browser lets go of this lock whenever the page is out of sight, and offers it only on HTTPS or localhost.
const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
