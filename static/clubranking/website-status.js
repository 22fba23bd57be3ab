// Keeps the website's status fresh, so that nobody has to reload the page to see whether the laptop may be closed.
(function () {
  const SECONDS_BETWEEN_LOOKS = 3;

  async function look() {
    const status = document.getElementById("website-status");
    if (!document.hidden) {
      try {
        const answer = await fetch(status.dataset.source);
        const page = new DOMParser().parseFromString(await answer.text(), "text/html");
        const fresh = page.getElementById("website-status");
        // Publishing has been stopped, or the login has ended.
        if (answer.ok && !fresh) return status.remove();
        if (fresh && fresh.textContent !== status.textContent) {
          status.className = fresh.className;
          status.replaceChildren(...fresh.childNodes);
        }
      } catch {
        // The program is not running just now.
      }
    }
    setTimeout(look, SECONDS_BETWEEN_LOOKS * 1000);
  }

  setTimeout(look, SECONDS_BETWEEN_LOOKS * 1000);
})();
