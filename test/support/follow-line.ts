import { isDeepStrictEqual } from 'node:util';
import { formatFen, Game, gameFromJSON, gameFromPdn } from 'draughtskit';
import { expect } from 'vitest';
import { verdict } from './reference-draws.js';

const reportOf = ({ outcome, canClaimDraw, drawCounts }) => ({
  outcome,
  canClaimDraw,
  drawCounts: drawCounts.map(({ id, reason, plies, pliesLeft }) => ({
    id,
    reason,
    plies,
    pliesLeft,
  })),
});

/**
 * Plays a line in one draw mode, for as long as the game lasts, and holds the game to the model at
 * every ply. On the way it takes moves back, and goes on from saved copies.
 */
function follow({ variant, rules }, line, draws, random) {
  const verdicts = [];
  let game = new Game(variant, { position: line[0].position, draws });

  function expectAgreement(ply, shown = game) {
    verdicts[ply] ??= { ply, ...verdict(rules, line.slice(0, ply + 1), draws) };
    const report = { ply: shown.ply, ...reportOf(shown) };
    // `expect` and its message cost more than the move does.
    if (isDeepStrictEqual(report, verdicts[ply])) return;
    const moves = line.slice(1, ply + 1).map(({ move }) => move.path.join('-'));
    expect(report, `${draws} ${formatFen(line[0].position)} ${moves.join(' ')}`).toStrictEqual(
      verdicts[ply],
    );
  }

  function goBackAndReturn(ply) {
    const back = Math.floor(random() * Math.min(ply, 6));
    const redoes = random() < 0.5;
    for (let at = ply - 1; at >= ply - 1 - back; at--) {
      game.undo();
      expectAgreement(at);
    }
    for (let at = ply - back; at <= ply; at++) {
      if (redoes) game.redo();
      else game.play(line[at].move);
      expectAgreement(at);
    }
  }

  const savedAt = Math.ceil(random() * (line.length - 1));
  expectAgreement(0);
  for (let ply = 1; ply < line.length && !game.outcome; ply++) {
    game.play(line[ply].move);
    expectAgreement(ply);
    if (ply === savedAt) {
      game = gameFromJSON(JSON.stringify(game), { variant });
      expectAgreement(ply);
    }
    if (game.outcome || random() < 0.1) goBackAndReturn(ply);
    if (game.canClaimDraw) {
      const claimed = game.clone();
      claimed.claimDraw();
      expect(claimed.outcome).toEqual(verdict(rules, line.slice(0, ply + 1), 'automatic').outcome);
    }
  }
  if (game.ply > 0) {
    expectAgreement(game.ply, gameFromJSON(JSON.stringify(game), { variant }));
    expectAgreement(game.ply, gameFromPdn(game.toPdn(), { variant }));
  }
  return game;
}

/** Holds a game in each draw mode to the model, and returns both. */
export function followLine(rulebook, line, random) {
  return {
    automatic: follow(rulebook, line, 'automatic', random),
    claimed: follow(rulebook, line, 'claimed', random),
  };
}
