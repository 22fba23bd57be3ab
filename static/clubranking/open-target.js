// Opens the folded part that the address points to. A served page comes with it open, which a plain file cannot.
document.getElementById(location.hash.slice(1))?.closest("details")?.setAttribute("open", "");
