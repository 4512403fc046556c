const mostOffers = 30;

const wordsOf = (text) => text.match(/\p{L}[\p{L}\p{N}-]{2,}/gu) ?? [];

// completions lists the lines that finish start's last word: with a verb if it begins a command,
// and otherwise with a word from phrases, of which the likeliest come first.
export function completions(start, verbs, phrases) {
  const [begun] = start.match(/[\p{L}\p{N}-]*$/u);
  if (!begun) return [];
  const before = start.slice(0, -begun.length);
  const words = /(^|;)\s*$/.test(before) ? verbs : [...phrases.flatMap(wordsOf), ...verbs];
  const found = new Map();
  for (const word of words) {
    const plain = word.toLowerCase();
    if (plain.startsWith(begun.toLowerCase()) && !found.has(plain)) found.set(plain, `${before}${word} `);
  }
  return [...found.values()].slice(0, mostOffers);
}
