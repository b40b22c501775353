// Puts the longest that the page can say in the places where its words vary.

/** For the screens whose words vary: where the words go, and the longest that they can be. */
export function longestWords(words) {
  const values = { edge: words.text("reason-edge-right"), opponent: words.text("color-white"), mover: words.text("color-white"), color: words.text("color-white"), other: words.text("color-black"), name: words.text("character-gobble") };
  const longest = (keys, more) => words.all(keys, { ...values, ...more }).toSorted((a, b) => b.length - a.length)[0];
  const faults = /^cause-.*-(does|spoils|allows|ignores)$/;
  const point = longest(faults);
  const join = (...sentences) => sentences.reduce((first, second) => words.text("two-sentences", { first, second }));
  // Any point must show at once with the reply that follows it. The panel scrolls for two of the longest points.
  const reason = join(longest(/^(tally|because|cause)-/), words.text("because-reply", values));
  return {
    play: { ".status-line": longest(/^status-(?!played|perfect)/) },
    warning: { ".status-detail": point },
    hint: { ".status-detail": join(words.text("because-advice"), point) },
    "two players": { ".notice p": longest(/^(suggestion|backup-reminder)/), ".notice .offer": longest(/^(notice-re|backup-save$)/) },
    clocks: { ".notice p": longest(/^(notice|link)-/), ".status-line": longest(/^status-(?!played|perfect)/) },
    result: { ".status-line": longest(/^result-(you|wins|draw)/), ".status-detail": longest(/^(result-(score|resigned)|clock-fallen)/) },
    win: { ".status-line": longest(/^result-you/), ".status-news": longest(/^finish-(first-win|wipe-out|lost)/), ".finish-note": longest(/^finish-both/), ".finish-rating small": longest(/^finish-helped/) },
    mistake: { ".study-words p": `${reason} ${longest(/^reason-cost/)}` },
    "walk's answer": { ".study-words p": `${reason} ${longest(/^reason-cost/)}` },
    lesson: { ".teacher p > :last-child": longest(/^lesson-/), ".learn-head h2": longest(/^lesson-.*title/) },
    "wrong move": { ".teacher p > :nth-child(2)": longest(/^lesson-wrong/), ".teacher small": longest(/^lesson-.*ask/) },
  };
}

/** Runs in the page, and puts each text in the place of its selector's. `restoreWords` undoes that. */
export function replaceWords(texts) {
  const originals = Object.entries(texts).map(([selector, text]) => {
    const node = [...document.querySelector(selector).childNodes].find((child) => child instanceof Text);
    const original = node.data;
    node.data = text;
    return { node, original };
  });
  window.restoreWords = () => originals.forEach(({ node, original }) => (node.data = original));
}
