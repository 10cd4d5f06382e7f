// The text takes its font and colour from the page, and the greys are translucent, so that it suits
// a light page or a dark one. Beside the board, the panel is as tall as the board is, or as its graph
// and tools need. Print uses a table to put the heading first: Firefox overlaps what follows a flex
// item that runs over several pages.

export const VIEWER_STYLES = `
:host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); min-width: 0; max-width: 100%; container-type: inline-size; contain-intrinsic-width: 52rem; }
.viewer { position: relative; display: grid; grid-template: minmax(0, auto) minmax(0, auto) / minmax(0, 1fr); gap: 0.6em 1em; line-height: 1.4; text-align: start; white-space: normal; border-radius: 2px; outline: none; }
.viewer:focus-visible .moves, :not(.viewer):focus-visible { outline: 2px solid var(--draughts-accent, #26734d); outline-offset: -2px; }
.move[aria-current]:focus-visible { outline-offset: 1px; }
draughts-board { max-height: var(--draughts-board-limit, 90vh); }
.panel { display: flex; flex-direction: column; gap: 0.5em; min-width: 0; overflow-y: auto; }
.panel > *, ::slotted(*) { flex: none; }
p { margin: 0; overflow-wrap: anywhere; }
.caption, .progress:empty, .notes:empty, .facts:empty, .clock:empty, .lost:empty { display: none; }
button, select, input, textarea { font: inherit; }
button { border: 0; background: none; color: inherit; cursor: pointer; touch-action: manipulation; }
select, input, textarea { width: 100%; min-width: 0; padding: 0.35em 0.5em; border: 1px solid #8888; border-radius: 6px; }
textarea { display: block; resize: vertical; }
.picker, .row, .buttons { display: flex; gap: 0.35em; }
.picker { flex-wrap: wrap; row-gap: 0; }
.picker input { flex: 0 0 35%; }
.picker select { flex: 1 1 0; }
.found { flex: 0 0 100%; font-size: 0.875em; }
.side { container-type: inline-size; display: flex; align-items: center; gap: 0.45em; min-height: 1.7em; }
.anonymous { min-height: 1.7em; }
.who { min-width: 0; }
.player, .unnamed, .title { font-weight: 600; }
.title, .rating, .turn { font-size: 0.875em; }
.anonymous .side { gap: 0.3em; }
.anonymous .turn { font-size: 1em; }
.turn { flex: none; margin-inline-end: auto; }
.sides:not(.anonymous) .turn { padding: 0 0.45em; border-radius: 1em; font-size: 0.8em; }
.sides:not(.anonymous) .to-move .turn { background: #8883; }
@container (max-width: 17em) {
  .sides:not(.anonymous) .turn { padding: 0; font-size: 0; }
  .sides:not(.anonymous) .dot { margin-inline-start: 3px; }
  .sides:not(.anonymous) .to-move .dot { outline: 2px solid var(--draughts-accent, #26734d); outline-offset: 1px; }
}
.clock { flex: none; padding: 0 0.4em; border-radius: 4px; background: #8882; font-weight: 600; font-variant-numeric: tabular-nums; direction: ltr; }
.dot { flex: none; width: 0.8em; height: 0.8em; border: 1px solid #888; border-radius: 50%; forced-color-adjust: none; }
.dot.white { background: var(--draughts-white, #f8f1e0); }
.dot.black { background: var(--draughts-black, #37302d); }
.facts, .opening { font-size: 0.875em; opacity: 0.85; }
.opening:empty::before { content: '\\a0'; }
details { padding: 0.35em 0.6em; border-radius: 6px; background: #fff4d6; color: #533c00; font-size: 0.875em; }
summary { min-height: 24px; cursor: pointer; }
ul { max-height: 7em; margin: 0; padding-inline-start: 1.2em; overflow: auto; overflow-wrap: anywhere; }

.panel > .moves { position: relative; min-height: 4.5em; max-height: 16em; padding: 0.4em; overflow: auto; border: 1px solid #8884; border-radius: 6px; background: #8881; direction: ltr; }
.move { min-height: 26px; padding: 0 0.3em; border-radius: 4px; font-weight: 600; font-variant-numeric: tabular-nums; white-space: nowrap; }
.number { font-weight: 400; font-size: 0.875em; }
.comment { padding: 0 0.15em; color: var(--draughts-comment, inherit); font-size: 0.93em; font-style: italic; overflow-wrap: anywhere; }
.variation { margin: 0.15em 0 0.15em 0.45em; padding-left: 0.3em; border-left: 2px solid #8886; }
.variation .move { font-size: 0.93em; font-weight: 400; }
.columns { display: grid; grid-template-columns: auto repeat(2, minmax(0, 1fr)); align-content: start; align-items: baseline; }
.columns > :is(.comment, .variation, .ending) { grid-column: 1 / -1; }
.columns > .comment { padding: 0.15em 0.3em; }
.columns > .move { display: flex; flex-wrap: wrap; align-items: baseline; align-content: center; margin-right: 0.5em; text-align: left; white-space: normal; overflow-wrap: anywhere; }
.columns > .move .number { position: absolute; clip-path: inset(50%); }
.columns > .move :is(.evaluation, .elapsed) { margin-left: auto; padding-left: 0.3em; }
.columns > .move .evaluation + .elapsed { margin-left: 0; }
.row-number { grid-column: 1; padding: 0 0.5em 0 0.2em; font-size: 0.875em; text-align: right; }
.gap { padding: 0 0.3em; }
.inline { display: inline; margin: 0; padding: 0; border: 0; }
.inline::before { content: '('; }
.inline::after { content: ') '; }
.ending { padding: 0.3em; font-weight: 600; text-align: center; }
.score + .result { margin-left: 0.3em; font-weight: 400; }
.evaluation, .elapsed { font-size: 0.8em; font-weight: 400; }
.mark { margin-left: 0.15em; padding: 0 0.3em; border-radius: 0.6em; background: var(--mark); color: #fff; font-size: 0.875em; font-weight: 700; }
.brilliant, .good { --mark: var(--draughts-good, #1b7a2f); }
.interesting { --mark: var(--draughts-interesting, #9c36b5); }
.inaccuracy { --mark: var(--draughts-inaccuracy, #1971c2); }
.mistake { --mark: var(--draughts-mistake, #b35c00); }
.blunder { --mark: var(--draughts-blunder, #d02626); }

.graph { height: 4em; overflow: hidden; border: 1px solid #8886; border-radius: 6px; background: #4a4340; cursor: pointer; touch-action: pan-y; user-select: none; forced-color-adjust: none; }
.graph > svg { display: block; width: 100%; height: 100%; }
.area { fill: #f8f1e0; }
.level { stroke: #888; }
.cursor { stroke: #2f9e66; stroke-width: 2; }
circle { fill: var(--mark); stroke: #fff; }

.tools { display: grid; gap: 0.35em; }
.row { flex-wrap: wrap; }
.boxes .comments { flex: 3 1 0; }
.boxes .commentsBefore { flex: 2 1 0; }
.boxes, .lost, .winner { font-size: 0.875em; }
.row .winner { flex: 3 1 6em; padding-block: 0; }
.row :is([part~=undo], [part~=redo]) { display: grid; place-content: center; }
.row button, .buttons button { flex: 1 1 auto; min-height: 2.2em; padding: 0 0.5em; border: 1px solid #8884; border-radius: 6px; background: #8882; }
.row button { font-size: 0.875em; }
.buttons { order: -1; direction: ltr; }
.buttons button { display: grid; place-content: center; min-height: 2.5em; padding: 0; }
[part~=play] .icon { fill: currentColor; }
.icon { width: 1.3em; fill: none; stroke: currentColor; stroke-width: 2.4; stroke-linecap: round; stroke-linejoin: round; }
[aria-disabled=true] { opacity: 0.4; cursor: default; }
@media (pointer: coarse) { .row button, .buttons button, select, input { min-height: 44px; } }
@media (hover: hover) { .panel button:hover:not([aria-disabled=true], [aria-current]) { background: #8884; } }
.move[aria-current], .to-move .clock { background: var(--draughts-accent, #26734d); color: var(--draughts-on-accent, #fff); }
@media (forced-colors: active) { .move[aria-current], .to-move .clock { outline: 2px solid; } }

@container (min-width: 30em) {
  .viewer { grid-template: minmax(0, 1fr) / min(60%, var(--draughts-board-limit, 90vh)) minmax(0, 1fr); }
  draughts-board { align-content: start; }
  .panel { --graph: 0em; --tools: 0em; contain: size; contain-intrinsic-height: min(18em + var(--graph) + var(--tools), var(--draughts-board-limit, 90vh)); }
  .panel:has(> .graph:not([hidden])) { --graph: 6em; }
  .panel:has(> .tools:not([hidden])) { --tools: 12em; }
  .lost { order: -1; }
  [hidden] + .caption + .panel { grid-column: 1 / -1; contain: none; }
  .panel > .moves { flex: 1 1 0; max-height: none; }
  @media (min-height: 32em) { .buttons { order: 0; } }
}

@media print {
  :host { display: block; height: auto !important; max-height: none !important; container-type: normal; }
  .viewer { display: table; width: 100%; table-layout: fixed; color: #000; }
  .panel { display: contents; }
  .buttons, .tools, .picker, .progress, slot, .clock, .cursor { display: none; }
  .heading { display: table-caption; break-inside: avoid; break-after: avoid; }
  .side { min-height: 0; }
  draughts-board { width: min(9cm, 100%); max-height: none; margin: 0.8em auto 0; }
  .caption { display: block; margin: 0.3em 0 0.8em; font-size: 0.875em; text-align: center; break-before: avoid; }
  .notes { margin-bottom: 0.5em; }
  ul { max-height: none; }
  .panel > .moves { min-height: 0; max-height: none; padding: 0; overflow: visible; border: 0; background: none; }
  .moves.columns { grid-template-columns: auto repeat(2, minmax(0, 10em)) 1fr; }
  .move { min-height: 0; break-inside: avoid; }
  .move[aria-current], .mark { background: none; color: inherit; }
  .mark { margin: 0; padding: 0; font: inherit; }
  .graph { margin-top: 0.8em; break-inside: avoid; print-color-adjust: exact; -webkit-print-color-adjust: exact; background: #999; }
  .area { fill: #fff; }
  .dot.white { background: none; }
  .dot.black { border: 0.4em solid #000; }
  :not(.viewer):focus-visible, .viewer:focus-visible .moves { outline: none; }
}
`;
