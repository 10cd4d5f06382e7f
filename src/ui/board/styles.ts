// Within the squares, 1em is one square. A coordinate has no size where that is under its `--least`.
// Where it is under 40px, `--crowding` is positive and large, and a number steps aside for its piece.
// A disc is visible only if its piece has no image: an image is no valid `visibility`, so the disc
// then inherits `hidden`. The host clears the properties that have fallbacks, in case the page has
// some of the same names. In print, Firefox measures container units by the page, so there `--cell`
// is a guess, which only text and shadows use: all else that is printed goes by percentages.

export const BOARD_STYLES = `
:host {
  --image: initial;
  --side: initial;
  --rings: initial;
  --least: initial;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  position: relative;
  align-content: center;
  break-inside: avoid;
  isolation: isolate;
  -webkit-user-select: none;
  user-select: none;
  -webkit-tap-highlight-color: transparent;
}
.frame {
  --cell: min(100cqw / var(--files), 100cqh / var(--ranks));
  position: relative;
  display: grid;
  align-content: inherit;
  justify-content: center;
  width: 100%;
  height: 100%;
  aspect-ratio: var(--files) / var(--ranks);
  container-type: size;
  contain-intrinsic-width: 24rem;
}
.board {
  position: relative;
  width: calc(var(--files) * var(--cell));
  height: calc(var(--ranks) * var(--cell));
  box-shadow: var(--draughts-shadow, 0 1px 4px #0006);
  -webkit-print-color-adjust: exact;
  print-color-adjust: exact;
}
[role=grid], .ghosts, .close-up, svg { position: absolute; inset: 0; width: 100%; height: 100%; font-size: var(--cell); direction: ltr; forced-color-adjust: none; }
[role=grid] { display: flex; flex-direction: column; touch-action: manipulation; outline: none; }
[role=row] { display: flex; flex: 1; }
[role=row] > * { position: relative; flex: 1; background: linear-gradient(var(--tint), var(--tint)), var(--square); --tint: #0000; }
.light { --square: var(--draughts-light, #f0dcb8); }
.dark { --square: var(--draughts-dark, #b4875e); }
.hole { --square: var(--draughts-hole, #3c4a52); }
.hole .coordinate { color: #fff; }
[role=row] > .last { --tint: var(--draughts-last-move, #c3d62f80); }
[role=row] > .premove { --tint: var(--draughts-premove, #3d6fd680); }
[role=row] > :is(.selected, .passed) { --tint: var(--draughts-selected, #4fa06099); }
[role=row] > .line { --tint: var(--draughts-line-move, #4fa06055); }
.liftable { cursor: grab; touch-action: none; }
.target, .end { cursor: pointer; }
[data-square] { outline: none; }
[data-square]:focus-visible::before { content: ''; position: absolute; z-index: 3; inset: 0; border: 3px solid var(--draughts-focus, #0b3fb3); }
:is(.target, .end, .victim)::after, .eraser::after { content: ''; position: absolute; z-index: 2; inset: 35%; border-radius: 50%; }
.target::after { background: var(--draughts-target, #14551ecc); }
.end::after { inset: 32%; border: 0.06em solid var(--draughts-target, #14551ecc); }
@media (hover: hover) { [role=row] > :is(.target, .end):hover { --tint: var(--draughts-selected, #4fa06099); } }
.movable .piece { --glow: drop-shadow(0 0 0.035em var(--draughts-movable, #2bf06e)); filter: var(--glow) var(--glow); }
.victim .piece { opacity: 0.55; }
.victim:not(.target, .end, .selected)::after, .eraser::after {
  inset: 27%;
  border-radius: 0;
  background: var(--draughts-victim, #d21f1f);
  clip-path: polygon(16% 0, 50% 34%, 84% 0, 100% 16%, 66% 50%, 100% 84%, 84% 100%, 50% 66%, 16% 100%, 0 84%, 34% 50%, 0 16%);
}
.victim.selected .piece { opacity: 1; }
.coordinate {
  position: absolute;
  z-index: 2;
  top: 0;
  left: 0;
  padding: 0.05em 0.1em 0 0.08em;
  font-size: clamp(0px, (1em - var(--least, 18px)) * 99, max(8px, 0.18em));
  font-weight: 600;
  line-height: 0.95;
  font-family: system-ui, sans-serif;
  color: var(--draughts-coordinate, #24150a);
  pointer-events: none;
}
.coordinate::after { content: attr(data-label); }
.inner { --least: 24px; }
.number { --crowding: (40px - var(--cell)) * 999; }
.to-right { left: clamp(0px, var(--crowding), 100%); white-space: nowrap; }
.to-left { padding-right: 0.15em; translate: clamp(-100%, var(--crowding) * -1, 0px); }
.occupied > :is(.rank, .file) { --least: 28px; border-radius: 0.35em; background: inherit; }
.occupied > .cramped { --least: 40px; }
.file { inset: auto 0 0 auto; padding: 0 0.15em 0.15em; }

.piece {
  --unit: 100%;
  --face: max(0.46, 0.66 - var(--discs) * 0.04);
  --thickness: min(0.125, (0.92 - var(--face)) / var(--discs));
  --top: calc(100% * var(--face) / (var(--face) + var(--thickness)));
  position: absolute;
  z-index: 1;
  inset: 0;
  visibility: hidden;
  pointer-events: none;
}
.piece::before { content: ''; position: absolute; inset: 0; visibility: visible; background: var(--image) center / contain no-repeat; }
.white.man:not(.column) { --image: var(--draughts-white-man); }
.white.king:not(.column) { --image: var(--draughts-white-king); }
.black.man:not(.column) { --image: var(--draughts-black-man); }
.black.king:not(.column) { --image: var(--draughts-black-king); }
.piece[data-height]::after {
  content: attr(data-height);
  position: absolute;
  top: 0;
  right: 0;
  padding: 0.1em 0.3em;
  border-radius: 1em;
  visibility: visible;
  background: #fff;
  color: #000;
  font: 700 max(9px, 0.22em) / 1 system-ui, sans-serif;
}
.dragged { z-index: 5; scale: 1.12; }
.disc {
  position: absolute;
  left: 9.5%;
  bottom: calc(((0.96 - var(--face)) / 2 + (var(--level) - var(--discs) / 2) * var(--thickness)) * var(--unit));
  width: 81%;
  height: calc((var(--face) + var(--thickness)) * var(--unit));
  border-radius: 50% / calc(var(--top) / 2);
  visibility: var(--image, visible);
  background: linear-gradient(90deg, #0004, #fff1 30%, #0002 60%, #0006), var(--side, var(--body));
  box-shadow: 0 0 0 max(0.5px, 0.012em) var(--edge);
}
.disc:first-child { box-shadow: 0 0 0 max(0.5px, 0.012em) var(--edge), 0.015em 0.04em 0.05em #0008; }
.white-disc { --body: var(--draughts-white, #f8f1e0); --edge: #4b3a26; --groove: #6b512e55; --gleam: #fff9; }
.black-disc { --body: var(--draughts-black, #37302d); --edge: #0d0a09; --groove: #ffffff2e; --gleam: #fff3; }
.banded { --side: linear-gradient(90deg, var(--body) 30%, var(--draughts-crown, #e0a010) 0 70%, var(--body) 0); }
.disc::before {
  content: '';
  position: absolute;
  inset: 0 0 auto;
  height: var(--top);
  border-radius: 50%;
  background: var(--rings, none), radial-gradient(at 35% 25%, var(--gleam), #0000 70%), var(--body);
  box-shadow: inset 0 -0.015em 0.01em var(--gleam);
}
.disc:not(.crowned) { --rings: radial-gradient(closest-side, #0000 38%, var(--groove) 43%, #0000 49% 66%, var(--groove) 71%, #0000 77%); }
.crowned:last-child::after {
  content: '';
  position: absolute;
  inset: calc(var(--top) * 0.17) 22% auto;
  height: calc(var(--top) * 0.6);
  background: linear-gradient(#fff3, #0003), var(--draughts-crown, #e0a010);
  clip-path: polygon(0 18%, 28% 52%, 50% 0, 72% 52%, 100% 18%, 86% 92%, 50% 100%, 14% 92%);
}
.ghosts, .close-up, svg { pointer-events: none; }
.ghosts .piece { inset: calc(var(--y) * 1em) auto auto calc(var(--x) * 1em); width: 1em; height: 1em; }
.close-up {
  --step: min(0.28, (var(--ranks) - 0.7) / var(--discs));
  --height: calc(0.7em + var(--discs) * var(--step) * 1em);
  z-index: 5;
  inset: clamp(0em, (var(--y) + 0.5) * 1em - var(--height) / 2, var(--ranks) * 1em - var(--height)) auto auto calc(var(--x) * 1em);
  width: 1em;
  height: var(--height);
  border-radius: 0.2em;
  background: #8fa3ad;
  box-shadow: 0 0 0 1px #fff, 0 2px 8px #000a;
}
.close-up .piece { --unit: 1em; --face: 0.46; --thickness: var(--step); bottom: calc(50% - 0.48em); }
.close-up .black-disc { --edge: #b9b0a8; }

.board > svg { z-index: 4; opacity: 0.72; }
.point { fill: currentColor; stroke: currentColor; stroke-width: 0.06; color: var(--draughts-line, #6b4a2b); }
.arrow { fill: currentColor; }
.circle { fill: none; stroke: currentColor; stroke-width: 0.07; }
.green { color: var(--draughts-green, #12701a); }
.red { color: var(--draughts-red, #b3161a); }
.blue { color: var(--draughts-blue, #1346b5); }
.yellow { color: var(--draughts-yellow, #ffc400); }

.notice, .problem { position: absolute; z-index: 6; left: 50%; width: max-content; max-width: 96%; font-size: clamp(12px, var(--cell) * 0.3, 16px); line-height: 1.25; }
.problem { top: 50%; translate: -50% -50%; white-space: pre-line; }
.notice {
  top: calc((var(--row) + var(--share)) * var(--cell));
  translate: -50% calc(var(--share) * -100%);
  display: flex;
  align-items: center;
  gap: 0.5em;
  min-height: min(var(--cell), 2.8em);
  padding: 2px 0.8em;
  border: 1px solid #0000;
  border-radius: 8px;
  background: #211b17f0;
  color: #fff;
  pointer-events: none;
}
.notice button { flex: none; min-height: 24px; padding: 0.2em 0.7em; border: 1px solid #0000; border-radius: 5px; background: #fff; color: #211b17; font: inherit; cursor: pointer; pointer-events: auto; }
.notice button:empty { display: none; }
.palette { display: flex; justify-content: center; gap: 6px; padding: 8px 0 3px; }
.palette button {
  position: relative;
  flex: none;
  width: 1em;
  height: 1em;
  padding: 0;
  border: 0;
  border-radius: 6px;
  background: var(--draughts-light, #f0dcb8);
  font-size: 44px;
  cursor: pointer;
  forced-color-adjust: none;
}
.palette [aria-pressed=true] { background: var(--draughts-dark, #b4875e); box-shadow: 0 0 0 3px var(--draughts-focus, #0b3fb3); }
@media print {
  .notice, .ghosts, .close-up, .palette, :is(.target, .end)::after { display: none; }
  .movable .piece { filter: none; }
  .disc:first-child { box-shadow: 0 0 0 1px var(--edge); }
  .board { outline: 1px solid; box-shadow: none; }
  @supports (-moz-appearance: none) {
    .board { --cell: 36px; position: absolute; inset: 0; width: auto; height: auto; max-width: 100%; max-height: 100%; margin: auto; aspect-ratio: inherit; }
  }
}
`;
