import { Cursor, defineVariant, frisian, international, Position, russian } from 'draughtskit';
import { expect, test } from 'vitest';

const shortKings = (variant) =>
  defineVariant({ ...variant, id: 'short', movement: { ...variant.movement, flyingKings: false } });
const PIECES = [
  { color: 'white', kind: 'king' },
  { color: 'black', kind: 'man' },
];

// Random positions seldom have a clear line from one edge to the other.
test.each([
  ['international', international],
  ['russian', russian],
  ['frisian', frisian],
  ['international with short kings', shortKings(international)],
  ['frisian with short kings', shortKings(frisian)],
])('in %s, a lone king can take a lone man just where geometry says', (_, variant) => {
  const { board, capture, movement } = variant;
  const cursor = new Cursor(Position.initial(variant));
  const expected = [];
  const found = [];
  for (const king of board.squares) {
    for (const man of board.squares.filter((square) => square !== king)) {
      const [from, over] = [board.coordinates(king), board.coordinates(man)];
      const [across, up] = [over.file - from.file, over.rank - from.rank];
      const isStraight = across === 0 || up === 0;
      const isInLine = isStraight ? capture.king.length === 8 : across ** 2 === up ** 2;
      // Along a rank or a file, every other square is not played on.
      const step = isStraight ? 2 : 1;
      const isInRange = movement.flyingKings || Math.max(across ** 2, up ** 2) === step ** 2;
      const hasRoom = [
        over.file + step * Math.sign(across),
        over.rank + step * Math.sign(up),
      ].every((place) => place >= 0 && place < board.width);
      if (isInLine && isInRange && hasRoom) expected.push(`${king} ${man}`);
      cursor.setUp('white', PIECES, [king, man]);
      if (cursor.canCapture('white')) found.push(`${king} ${man}`);
    }
  }
  expect(expected.length).toBeGreaterThan(100);
  expect(found).toEqual(expected);
});
