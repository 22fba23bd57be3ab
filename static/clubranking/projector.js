// Nobody stands at the projector, so it picks up a late change by itself. When the network fails, the list stays.
setInterval(async () => {
  const response = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  if (!response?.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  document.querySelector(".screen").replaceWith(fresh.querySelector(".screen"));
}, 10_000);
