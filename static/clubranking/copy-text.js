// Copies the press text with one tap. Without this, or if the browser refuses, the page says how to do it by hand.
const button = document.getElementById("copy");
if (button) {
  const text = document.getElementById("text-to-copy");
  const status = document.getElementById("copy-status");
  const byHand = status.textContent;

  async function copy() {
    try {
      await navigator.clipboard.writeText(text.textContent);
      return true;
    } catch {
      // A laptop on the club's wifi is reached without https, and a browser offers no clipboard there.
      getSelection().selectAllChildren(text);
      return document.execCommand("copy");
    }
  }

  status.textContent = "";
  button.hidden = false;
  button.onclick = async () => (status.textContent = (await copy()) ? button.dataset.done : byHand);
}
