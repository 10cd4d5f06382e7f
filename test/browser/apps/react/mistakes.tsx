export const mistakes = [
  // @ts-expect-error No such side.
  <draughts-board movable="red" />,
  // @ts-expect-error A FEN is no position.
  <draughts-board position="W:W1:B2" />,
  // @ts-expect-error A move has no such field.
  <draughts-board onmove={({ detail }) => detail.move.san} />,
  // @ts-expect-error No such word.
  <draughts-viewer words={{ nxet: 'Next' }} />,
  // @ts-expect-error Text is no tree.
  <draughts-puzzle trees={['1. 11-15']} />,
  // @ts-expect-error Only a mistake has a move.
  <draughts-puzzle onsolved={({ detail }) => detail.move} />,
];
