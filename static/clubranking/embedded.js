// Leaves the masthead out of a frame whose address ends in #zonder-kop, also after the visitor has followed a link.
// It runs before the page is drawn, so that the masthead does not flash by.
(() => {
  const MARKER = "zonder-kop";
  const isAsked = location.hash === `#${MARKER}`;

  // For a frame that the club's site has named: its own links may aim at that name, so it is better left alone.
  function isInStorage() {
    try {
      const key = `${MARKER} ${window.name}`;
      if (isAsked) sessionStorage.setItem(key, "yes");
      return sessionStorage.getItem(key) === "yes";
    } catch {
      // Some browsers give no storage to a frame from another site.
      return false;
    }
  }

  function isWithoutMasthead() {
    if (window.name && isInStorage()) return true;
    // A frame keeps its name from page to page.
    if (isAsked) window.name = MARKER;
    return window.name === MARKER;
  }

  if (window.top !== window && isWithoutMasthead()) document.documentElement.classList.add("embedded");
})();
