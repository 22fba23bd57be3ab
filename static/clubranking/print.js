// On a tablet the browser's own print command is hard to find.
Object.assign(document.getElementById("print"), { hidden: false, onclick: () => print() });
