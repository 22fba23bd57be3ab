// Whom a visitor means by what they type, where there is no server to ask. It follows ranking/viewer/search.py.
const NameSearch = (() => {
  const INFIXES = new Set(
    "van de den der het t te ten ter in op aan bij uit onder over voor vd von zu du des la le da del della dos".split(" "),
  );
  const PLAIN_LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", æ: "ae", œ: "oe", þ: "th", ß: "ss" };

  const fold = (text) =>
    text.replace(/[’‘ʼ`´]/g, "'").normalize("NFKD").toLowerCase()
      .replace(/[\u0300-\u036f\u00ad\u200b]/g, "").replace(/[øłđðıæœþß]/g, (letter) => PLAIN_LETTERS[letter]);
  const withPlainInfixes = (text) => fold(text).replace(/\bv[./] ?d\b|\b[dl]'|'t\b/g, " vd ");
  const wordsOf = (text) => withPlainInfixes(text).split(/[\s.,'()/&+;–—-]+/).filter(Boolean);
  const telling = (asked) => asked.filter((word) => !INFIXES.has(word) && (word.length > 1 || /\d/.test(word)));
  const isIn = (part, word) => word.includes(part) || word.replace(/ij/g, "y").includes(part.replace(/ij/g, "y"));

  function fits(asked, name) {
    const words = wordsOf(name), parts = telling(asked);
    if (!parts.length) return asked.length > 0 && asked.every((part) => words.some((word) => word.includes(part)));
    if (!parts.every((part) => words.some((word) => isIn(part, word)))) return false;
    const initial = asked.find((word) => /^\p{L}$/u.test(word));
    const unused = words.filter((word) => !parts.some((part) => isIn(part, word)));
    return !initial || unused.some((word) => word[0] === initial && (!INFIXES.has(word) || initial === "v"));
  }

  return class {
    constructor(text) {
      this.asOneName = wordsOf(text);
      this.asPartners = withPlainInfixes(text).split(/[&+;/]| (?:[-–—]|en|and) /).map(wordsOf).filter((words) => words.length);
      this.isEmpty = !text.trim();
    }

    // Whether a row with these names, a player's or a pair's, is one that the visitor looks for.
    finds(names) {
      if (this.isEmpty || names.some((name) => fits(this.asOneName, name))) return true;
      if (names.length === 1) return this.asPartners.some((words) => fits(words, names[0]));
      if (names.length !== 2 || this.asPartners.length !== 2) return false;
      return [names, [names[1], names[0]]].some((order) => this.asPartners.every((words, index) => fits(words, order[index])));
    }

    // Whoever types "Jan Mol", where there is one, does not mean Janneke Molenaar.
    likeliest(names) {
      return new Set([this.asOneName, ...this.asPartners].flatMap((asked) => {
        const found = names.filter((name) => fits(asked, name)), parts = [...new Set(telling(asked))];
        const inFull = found.filter((name) => parts.length > 1 && parts.every((part) => wordsOf(name).includes(part)));
        return inFull.length ? inFull : found;
      }));
    }
  };
})();
