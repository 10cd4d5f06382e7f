import { formatDiagram, formatMove, Game, international } from 'draughtskit';

const game = new Game(international, { tags: { Event: 'A short game' } });
for (const move of '32-28 18-23 33-29 23x32 37x28 19-24 39-33 14-19 41-37 24-30'.split(' ')) {
  game.play(move);
}

const refused = game.validate('44-39');
if (!refused.ok) console.log(refused.error.message);
console.log(
  'Legal moves:',
  game
    .legalMoves()
    .map((move) => formatMove(game.position, move))
    .join(' '),
);

game.play(game.legalMoves()[0]!);
game.resign('black');
console.log(`\n${formatDiagram(game.position)}\n`);
console.log(game.outcome, `\n\n${game.toPdn()}`);
