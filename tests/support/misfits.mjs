// Finds what does not fit: words that stick out or are cut off, things that overlap, and needless scrolling.

/**
 * Runs in the page, and describes each misfit. `mayScroll` is a selector for parts that may scroll at this size,
 * besides those that always may.
 */
export function findMisfits({ mayScroll = ":not(*)" } = {}) {
  const SCROLLERS = `.reading, dialog, .moves, .strip, .listing, .explorer-moves, .scores, textarea, ${mayScroll}`;
  /** Text from a file or a friend, and names of openings, which may be of any length. */
  const MAY_BE_SHORTENED = ".study-head > p, .study-player bdi, .listed *, .live bdi, .explorer th small, .scores td";
  const SOLIDS = "a, button, label, textarea, .icon, .board, .graph, .player, .level-card, .notice, [role=timer]";
  /** A part, and what it may lie over. */
  const COVERS = [[".play > .notice", ".moves, .players"], [".shell > .notice", ".learn-head"], [".medal", ".rung"], [".new-game + .dialog-actions", ".new-game, .unfinished"], [".moves button", ".moves"], [".player-disc", ".player-disc"]];

  const layer = document.querySelector("dialog[open], .more-places") ?? document.body;
  const name = (element) => `${element.localName}.${element.classList[0] ?? ""} “${element.textContent.trim().slice(0, 24)}”`;
  const remembered = (find, known = new Map()) => (element) => known.get(element) ?? known.set(element, find(element)).get(element);
  const ancestors = remembered((element) => (element && layer.contains(element) ? [element, ...ancestors(element.parentElement)] : []));
  const isClipped = remembered((element) => getComputedStyle(element).clipPath !== "none");
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true }) && !ancestors(element).some(isClipped);
  const contains = (outer, inner) =>
    inner.left > outer.left - 1 && inner.right < outer.right + 1 && inner.top > outer.top - 1 && inner.bottom < outer.bottom + 1;
  const common = (a, b) => ({ left: Math.max(a.left, b.left), right: Math.min(a.right, b.right), top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom) });
  const hasArea = ({ left, right, top, bottom }) => right - left > 1 && bottom - top > 1;

  /** A box for each line of an element's own text, without the font's empty space above and below. */
  function linesOf(element) {
    const range = new Range();
    const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    const boxes = texts.flatMap((node) => (range.selectNodeContents(node), [...range.getClientRects()]));
    return boxes.map(({ left, right, top, bottom, height }) => ({ left, right, top: top + height / 5, bottom: bottom - height / 5 }));
  }

  const misfits = new Set();
  const elements = [layer, ...layer.querySelectorAll(":not(.board *, svg *)")].filter(isSeen);
  const parts = elements.flatMap((element) => {
    const boxes = element.matches(SOLIDS) ? [element.getBoundingClientRect(), ...linesOf(element)] : linesOf(element);
    return boxes.map((box) => ({ element, box }));
  });

  // Each part lies within all that holds it, as far out as something that scrolls. That hides the rest of it.
  const asHolder = remembered((holder) => {
    const { display, overflow } = getComputedStyle(holder);
    const isLenient = holder.matches(`${SCROLLERS}, ${MAY_BE_SHORTENED}`);
    const isVisibleBox = holder.matches(`${SOLIDS}, .status, .panel, .teacher, .masthead, .goal, .segmented span`);
    return { display, overflow, isLenient, isVisibleBox, frame: holder.getBoundingClientRect() };
  });
  for (const part of parts) {
    let mayStickOut = false;
    for (const holder of ancestors(part.element)) {
      const { display, overflow, isLenient, isVisibleBox, frame } = asHolder(holder);
      if (["inline", "contents"].includes(display)) continue;
      mayStickOut ||= isLenient;
      if (!mayStickOut && (isVisibleBox || overflow !== "visible") && !contains(frame, part.box)) misfits.add(`${name(part.element)} sticks out of ${name(holder)}`);
      if (overflow !== "visible") part.box = common(part.box, frame);
    }
    if (hasArea(part.box) && !contains({ left: 0, top: 0, right: innerWidth, bottom: innerHeight }, part.box)) misfits.add(`${name(part.element)} is off the screen`);
  }

  const mayCover = (above, below) => above.contains(below) || COVERS.some(([upper, lower]) => above.closest(upper) && below.closest(lower));
  for (const [index, a] of parts.entries()) {
    for (const b of parts.slice(index + 1)) {
      if (!hasArea(common(a.box, b.box)) || mayCover(a.element, b.element) || mayCover(b.element, a.element)) continue;
      misfits.add(`${name(a.element)} overlaps ${name(b.element)}`);
    }
  }

  for (const element of [document.documentElement, ...elements]) {
    if (element !== document.documentElement && !getComputedStyle(element).overflow.includes("auto")) continue;
    if (element.scrollWidth > element.clientWidth && !element.matches(".moves, .strip")) misfits.add(`${name(element)} scrolls sideways`);
    if (element.scrollHeight > element.clientHeight + 1 && !element.matches(SCROLLERS)) misfits.add(`${name(element)} scrolls`);
  }
  return [...misfits];
}
