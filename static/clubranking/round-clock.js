// The server says how much time is left, and this counts on until the next look. So a screen's own time of day may be wrong.
customElements.define("round-clock", class extends HTMLElement {
  connectedCallback() {
    if (!this.dataset.secondsLeft) return;
    const endsAt = Date.now() + 1000 * Number(this.dataset.secondsLeft);
    this.ticking = setInterval(() => {
      const left = Math.max(0, Math.round((endsAt - Date.now()) / 1000));
      this.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    }, 250);
  }

  disconnectedCallback() {
    clearInterval(this.ticking);
  }
});
