// Nobody stands at the projector, so it follows the line-up by itself: changed, withdrawn, cancelled or published anew.
// When the network fails the list stays, and after a few tries the screen says that it may be out of date.
const BETWEEN_LOOKS = 10_000;
const TRIES_BEFORE_SAYING_SO = 3;
let failedTries = 0;

async function freshScreen() {
  const response = await fetch(location.href, { cache: "no-store", signal: AbortSignal.timeout(BETWEEN_LOOKS) });
  if (response.status === 404) return document.getElementById("evening-gone").content.firstElementChild.cloneNode(true);
  return new DOMParser().parseFromString(await response.text(), "text/html").querySelector(".screen");
}

setInterval(async () => {
  const fresh = await freshScreen().catch(() => null);
  if (fresh) document.querySelector(".screen").replaceWith(fresh);
  failedTries = fresh ? 0 : failedTries + 1;
  document.getElementById("no-connection").hidden = failedTries < TRIES_BEFORE_SAYING_SO;
}, BETWEEN_LOOKS);
