// As in the viewer, the text takes its font and colour from the page, and the tints are translucent.

export const PUZZLE_STYLES = `
:host { display: block; min-width: 0; max-width: 100%; container-type: inline-size; contain-intrinsic-width: 52rem; }
.puzzle { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); align-items: start; gap: 0.6em 1em; line-height: 1.4; text-align: start; white-space: normal; break-inside: avoid; }
draughts-board { max-height: var(--draughts-board-limit, 90vh); }
.panel { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6em; }
p { margin: 0; overflow-wrap: anywhere; }
.title { font-weight: 600; }
.facts { font-size: 0.875em; opacity: 0.85; white-space: pre-line; }

.status { --tone: #888888; display: grid; align-content: center; gap: 0.25em; min-height: 4.2em; padding: 0.6em 0.8em; border-inline-start: 4px solid var(--tone); border-radius: 6px; background: #8882; }
.status.right { --tone: #2e9e5b; background: #2e9e5b26; }
.status.wrong { --tone: #d9443c; background: #d9443c26; }
.verdict { display: flex; align-items: center; gap: 0.6em; font-weight: 600; }
:is(.task, .right, .wrong) .verdict::before { content: ''; flex: none; width: 1.4em; height: 1.4em; background: var(--tone); forced-color-adjust: none; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
.task .verdict::before { border: 1px solid #888; border-radius: 50%; }
.task [data-solver=white] { --tone: var(--draughts-white, #f8f1e0); }
.task [data-solver=black] { --tone: var(--draughts-black, #37302d); }
.right .verdict::before { clip-path: polygon(4% 56%, 18% 42%, 38% 61%, 83% 13%, 97% 27%, 38% 89%); }
.wrong .verdict::before { clip-path: polygon(23% 9%, 50% 36%, 77% 9%, 91% 23%, 64% 50%, 91% 77%, 77% 91%, 50% 64%, 23% 91%, 9% 77%, 36% 50%, 9% 23%); }
.comment { color: var(--draughts-comment, inherit); font-size: 0.93em; font-style: italic; }

button { border: 1px solid #0000; border-radius: 6px; background: none; color: inherit; font: inherit; touch-action: manipulation; }
button:enabled:not([aria-disabled=true]) { cursor: pointer; }
button:focus-visible { outline: 2px solid var(--draughts-accent, #26734d); outline-offset: 1px; }
.buttons { display: flex; flex-wrap: wrap; gap: 0.35em; }
.buttons button { flex: 1 1 auto; min-height: 44px; padding: 0 0.6em; border-color: #8884; background: #8882; }
.buttons [part~=next] { flex-basis: 100%; }
[aria-disabled=true] { opacity: 0.4; }
.moves { max-height: 12em; padding: 0.3em; overflow: auto; border: 1px solid #8884; border-radius: 6px; direction: ltr; }
.move { min-height: 28px; padding: 0 0.3em; font-variant-numeric: tabular-nums; }
@media (hover: hover) { button:enabled:hover:not([aria-disabled=true], [aria-current], .leading) { background: #8884; } }
.move[aria-current], .buttons .leading { background: var(--draughts-accent, #26734d); color: var(--draughts-on-accent, #fff); }
@media (forced-colors: active) { .move[aria-current] { border-width: 3px; } }

@container (min-width: 30em) {
  .puzzle { grid-template-columns: min(60%, var(--draughts-board-limit, 90vh)) minmax(0, 1fr); }
  [hidden] + .panel { grid-column: 1 / -1; }
  .heading { order: -1; }
}
@media print {
  .puzzle { display: flex; flex-wrap: wrap; }
  draughts-board { width: min(9cm, 100%); max-height: none; }
  .panel { flex: 1 1 12em; }
  .heading { order: -1; }
  .buttons { display: none; }
  .moves { max-height: none; }
  .move[aria-current] { background: none; color: inherit; font-weight: 700; }
}
`;
