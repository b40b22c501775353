// The screens that the page must fit.

export const STUDY_PANELS = ".study-words, .editor";

/** `square` is the least side of a square in Play. On the two smallest screens, Study's panel may scroll. */
export const SIZES = [
  { width: 320, height: 568, square: 35, mayScroll: STUDY_PANELS },
  { width: 360, height: 800, square: 40 },
  { width: 390, height: 844, square: 44 },
  { width: 820, height: 1180, square: 70 },
  { width: 1280, height: 720, square: 68 },
  // Phones with the browser's bars showing.
  { width: 375, height: 553, square: 34 },
  { width: 390, height: 664, square: 44 },
  // Phones on their sides, and a laptop at 200% zoom.
  { width: 568, height: 320, square: 28, mayScroll: STUDY_PANELS },
  { width: 667, height: 375, square: 36 },
  { width: 844, height: 390, square: 40 },
  { width: 640, height: 360, square: 35 },
];

export const label = ({ width, height }) => `${width}×${height}`;
export const resize = (site, { width, height }) => site.page.setViewportSize({ width, height });
