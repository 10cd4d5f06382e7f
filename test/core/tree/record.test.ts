import {
  english,
  formatPdn,
  Game,
  gameFromJSON,
  gameFromPdn,
  GameTree,
  international,
  parsePdn,
  russian,
  treeFromGame,
  treeFromJSON,
  treeFromPdn,
} from 'draughtskit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check } from '../../support/arbitraries.js';
import { played } from '../../support/helpers.js';

const scoreOf = (written) => /\[Result "(.*)"\]/.exec(written.toPdn())?.[1];
const reloaded = (tree) => treeFromJSON(JSON.stringify(tree));
const RESIGNED =
  '[GameType "20"] [Result "2-0"] [EndReason "resignation"] 1. 32-28 19-23 (1... 18-23) 2. 28x19 *';
const RESIGNATION = { winner: 'white', reason: 'resignation' };

describe('a result', () => {
  test('that the board gives is written, as its game writes it', () => {
    const tree = new GameTree(english, { fen: 'W:W22:B18' });
    const node = tree.root.play('22x15');
    expect([scoreOf(tree), scoreOf(node.toGame()), tree.outcome]).toEqual([
      '0-1',
      '0-1',
      { winner: 'white', reason: 'no-pieces' },
    ]);
    node.remove();
    expect([scoreOf(tree), tree.winner]).toEqual([undefined, undefined]);
  });

  test('by a draw rule is written too, unless it must be claimed', () => {
    const moves = '1. 46-41 4-9 2. 41-46 9-4 3. 46-41 4-9 4. 41-46 9-4';
    const load = (tags) =>
      treeFromPdn(`[GameType "20"] [FEN "W:WK46,50:BK4,1"] ${tags} ${moves} *`);
    expect([scoreOf(load('')), load('').outcome.reason]).toEqual(['1-1', 'repetition']);
    expect(load('[DrawMode "claimed"]').outcome).toBe(null);
    expect(load('[DrawMode "claimed"] [Result "1-1"]').outcome.reason).toBe('repetition');
  });

  test('stays at its move while others are tried after it, also once saved or written', () => {
    const tree = treeFromPdn(RESIGNED);
    const [before, tags] = [tree.toPdn(), tree.tags];
    const { path } = tree.mainLine().at(-1).play('14x23');
    expect([scoreOf(tree), tree.tags]).toEqual(['2-0', tags]);
    for (const copy of [tree.clone(), reloaded(tree), treeFromPdn(tree.toPdn()), tree]) {
      expect(copy.resultNode.ply).toBe(3);
      copy.nodeAt(path).remove();
      expect([copy.toPdn(), copy.outcome]).toEqual([before, RESIGNATION]);
    }
  });

  test('leaves the main line with its move, and comes back with it', () => {
    const tree = treeFromPdn(RESIGNED);
    const before = tree.toPdn();
    const [main, variation] = tree.mainLine()[0].children;
    variation.promote();
    tree.tags = { ...tree.tags };
    expect([tree.tags, tree.outcome]).toEqual([{ GameType: '20', Result: '*' }, null]);
    tree.winner = null;
    for (const copy of [tree.clone(), reloaded(tree), treeFromPdn(tree.toPdn()), tree]) {
      copy.nodeAt(main.path).promote();
      expect(copy.toPdn()).toBe(before.replace('18-23', '18-23 {[%result 1-1]}'));
      copy.nodeAt(variation.path).makeMainLine();
      expect(copy.outcome).toEqual({ winner: null, reason: 'recorded' });
    }
  });

  test('off the main line is a command, in which its reason stays text', () => {
    const tree = treeFromPdn(RESIGNED);
    const { path } = tree.mainLine()[0].children[1];
    const reason = ' a, b] [%clk 0:01] } 100%2C\né ';
    tree.nodeAt(path).result = { Result: '0-2', EndReason: reason };
    const node = treeFromPdn(formatPdn(parsePdn(tree.toPdn()))).nodeAt(path);
    expect([node.result.EndReason, node.comments, node.commands]).toEqual([reason, [], {}]);
  });

  test.each([
    ['on the main line', '1. 32-28 {[%result 0-2]} *'],
    ['before the result in the tags', '[Result "2-0"] 1. 32-28 {[%result 0-2]} 19-23 *'],
    ['with no score', '1. 32-28 (1. 33-28 {[%result *]}) *'],
    ['with too many fields', '1. 32-28 (1. 33-28 {[%result a,b,c,d]}) *'],
  ])('is not made of a command %s, which stays a note', (_, moves) => {
    const pdn = `[GameType "20"] ${moves}`;
    const tree = treeFromPdn(pdn);
    const noted = [...tree.walk()].find(({ commands }) => commands.result);
    expect([noted.result, tree.toPdn()]).toEqual([undefined, formatPdn(parsePdn(pdn))]);
  });

  test('has its tags under their standard names, and the file keeps its own', () => {
    const tree = treeFromPdn('[GameType "20"] [Résultat "4-6"] [termination "x"] 1. 32-28 *');
    const { tags, resultNode } = tree;
    const { result } = resultNode;
    expect(result).toEqual({ Result: '4-6', Termination: 'x' });
    tree.outcome = null;
    resultNode.result = result;
    expect(tree.tags).toEqual(tags);
  });

  test('stays there when only its reason changes', () => {
    const tree = treeFromPdn(RESIGNED);
    const tried = tree.mainLine().at(-1).play('14x23');
    tree.tags = { ...tree.tags, Termination: 'Normal' };
    tried.remove();
    expect(tree.tags).toMatchObject({ Result: '2-0', Termination: 'Normal' });
  });

  test('is not overruled by a win among the moves tried after it', () => {
    const tree = treeFromPdn('[GameType "21"] [FEN "W:W22:B14"] 1. 22-18 0-1');
    tree.mainLine()[0].play('14x23');
    const pdn = tree.toPdn();
    expect([gameFromPdn(pdn).outcome.winner, treeFromPdn(pdn).winner]).toEqual(['white', 'white']);
    expect(parsePdn(pdn)[0].problems).toEqual([]);
  });

  test('goes when its move is removed', () => {
    const tree = treeFromPdn(RESIGNED);
    const last = tree.mainLine().at(-1);
    last.remove();
    last.parent.play(last.move);
    expect([tree.toPdn().match(/Result.*|EndReason/g), tree.winner]).toEqual([
      ['Result "*"]'],
      undefined,
    ]);
  });

  test('of a forfeit stays, and one given before the moves waits for them', () => {
    const forfeit = treeFromPdn('[GameType "20"] [Result "0-2"] *');
    forfeit.root.play('32-28').remove();
    const built = new GameTree(international, { tags: { Result: '0-2' } });
    const first = built.root.play('32-28');
    built.root.play('33-28').remove();
    const last = first.play('19-23');
    expect([forfeit.winner, built.winner, built.resultNode]).toEqual(['black', 'black', last]);
    last.remove();
    expect(built.winner).toBeUndefined();
  });

  test('can be set with its reason', () => {
    const tree = treeFromPdn(RESIGNED);
    tree.tags = { ...tree.tags, EndReason: 'timeout' };
    tree.winner = 'black';
    expect(tree.outcome).toEqual({ winner: 'black', reason: 'timeout' });
    tree.winner = undefined;
    tree.winner = 'black';
    expect(tree.outcome).toEqual({ winner: 'black', reason: 'recorded' });
    for (const outcome of [
      { winner: null, reason: 'aborted' },
      { winner: null, reason: 'agreement' },
      null,
    ]) {
      tree.outcome = outcome;
      expect([tree.outcome, gameFromPdn(tree.toPdn()).outcome]).toEqual([outcome, outcome]);
    }
  });

  test('follows a plain model through random edits', () => {
    const edits = fc.array(
      fc.tuple(
        fc.constantFrom(
          'play',
          'play',
          'play',
          'end',
          'remove',
          'promote',
          'makeMainLine',
          'reload',
        ),
        fc.noBias(fc.nat()),
      ),
      { maxLength: 40, size: 'max' },
    );
    let hidden = 0;
    check(150, edits, (list) => {
      let tree = treeFromPdn(RESIGNED);
      const winners = new Map([[tree.mainLine().at(-1).path, 'white']]);
      const mainPaths = () => ['', ...tree.mainLine().map(({ path }) => path)];
      const expected = () => winners.get(mainPaths().find((path) => winners.has(path)));
      for (const [name, choice] of list) {
        const nodes = [...tree.walk()];
        const node = nodes[choice % nodes.length];
        if (name === 'play') {
          node.play(node.position.legalMoves().at(-(choice % 2)));
        } else if (name === 'reload') {
          tree = reloaded(tree);
        } else if (name === 'end' && nodes.length > 1) {
          const winner = expected() === 'white' ? 'black' : 'white';
          for (const path of mainPaths()) winners.delete(path);
          winners.set(mainPaths().at(-1), (tree.winner = winner));
        } else if (name !== 'end' && node.parent) {
          if (name === 'remove') for (const { path } of node.walk()) winners.delete(path);
          node[name]();
        }
        expect(tree.winner).toBe(expected());
        if (winners.size > 0 && !expected()) hidden++;
      }
      expect(parsePdn(tree.toPdn())[0].winner).toBe(expected());
    });
    expect(hidden).toBeGreaterThan(20);
  });
});

describe('a loss on time', () => {
  const PDN = '[GameType "20"] [Result "0-2"] [Termination "Time forfeit"] 1. 32-28 *';
  const TIMEOUT = { winner: 'black', reason: 'timeout' };

  test('is read from lidraughts’ tag, and needs no other', () => {
    const game = gameFromPdn(PDN);
    expect([game.outcome, treeFromPdn(PDN).outcome, treeFromGame(game).outcome]).toEqual(
      Array(3).fill(TIMEOUT),
    );
    expect(game.toPdn()).toBe(formatPdn(parsePdn(PDN)));
    expect(gameFromPdn(PDN.replace('Time forfeit', 'Normal')).outcome.reason).toBe('recorded');
  });

  test('is not written once it no longer holds', () => {
    const [game, tree] = [gameFromPdn(PDN), treeFromPdn(PDN)];
    game.reopen();
    game.agreeDraw();
    const branch = tree.mainLine()[0].toGame();
    tree.mainLine()[0].remove();
    expect([game, tree, branch].filter((each) => each.toPdn().includes('Termination'))).toEqual([]);
  });
});

describe.each(['32x21x12x23x32', '32x23x12x21x32'])('the route %s', (route) => {
  const fen = 'W:W32,45:B17,18,27,28,1';
  const textOf = (written) => /1\. (\S+)/.exec(written.toPdn({ fullRoute: true }))[1];

  test('passes between games, trees, JSON and PDN', () => {
    const game = played(international, fen, route);
    const tree = new GameTree(international, { fen });
    const node = tree.root.play(route);
    const pdn = game.toPdn({ fullRoute: true });
    const copies = [
      game,
      tree,
      tree.clone(),
      node.toGame(),
      treeFromGame(game),
      reloaded(tree),
      gameFromPdn(pdn),
      treeFromPdn(pdn),
    ];
    expect(copies.map(textOf)).toEqual(copies.map(() => route));
    expect([formatPdn(parsePdn(pdn), { fullRoute: true }), node.route.join('x')]).toEqual([
      pdn,
      route,
    ]);
    expect(game.toPdn()).toContain('1. 32x32 ');
  });

  test('is kept by a server that plays what it has validated', () => {
    const game = new Game(international, { fen });
    const { move } = game.validate(route, { player: 'white' });
    expect(move.path.join('x')).toBe(route);
    game.play(move);
    expect(game.toJSON().moves).toBe(route);
  });
});

test('a guessed variant stays a guess, until it is confirmed', () => {
  const PDN = '1. c3-d4 f6-e5 *\n';
  const [game, tree] = [gameFromPdn(PDN), treeFromPdn(PDN)];
  const copies = [
    game,
    game.clone(),
    gameFromJSON(JSON.stringify(game)),
    treeFromGame(game),
    tree,
    reloaded(tree),
    tree.mainLine()[0].toGame(),
  ];
  for (const copy of copies) {
    expect([copy.variant, copy.guessedFrom, copy.toPdn().includes('GameType')]).toEqual([
      russian,
      'algebraic',
      false,
    ]);
  }
  for (const copy of copies) {
    copy.guessedFrom = undefined;
    expect(copy.toPdn()).toContain('[GameType "25"]');
  }
});

test('the draw count of an early save survives the way to a tree and back', () => {
  const game = gameFromJSON({
    format: 1,
    variant: 'international',
    fen: 'W:WK46,K47:BK4:H8:F1',
    moves: '',
  });
  expect(reloaded(treeFromGame(game)).root.toGame().drawCounts).toEqual(game.drawCounts);
});

describe('times and shapes', () => {
  const load = (comment) => treeFromPdn(`[GameType "25"] 1. c3-d4 {${comment}} *`);

  test.each([
    ['[%clock w0:09:57 B0:09:58]', 60, { clk: '0:01:00', clock: 'w0:01:00 B0:09:58' }],
    ['[%clock w0:09:57 B0:09:58]', undefined, { clock: 'B0:09:58' }],
    ['[%clock W0:09:57] [%clk 0:09:57]', undefined, {}],
    ['[%clock 0:09:57]', undefined, {}],
    ['[%clk w0:09:57 B0:09:58]', 60, { clk: '0:01:00', clock: 'w0:01:00 B0:09:58' }],
    ['[%clock broken]', 60, { clk: '0:01:00', clock: 'broken' }],
  ])('%s, with the clock set to %s', (comment, seconds, commands) => {
    const [node] = load(comment).mainLine();
    node.clock = seconds;
    expect([node.clock, node.commands]).toEqual([seconds, commands]);
  });

  test('are written as lidraughts reads them, and only PDN rounds a time', () => {
    const tree = load('');
    const times = { clock: 59.6, clocks: { white: 59.6, black: 0.25 }, elapsed: 1.5 };
    const shapes = {
      arrows: [{ from: 22, to: 18, color: 'red' }],
      circles: [{ square: 3, color: 'blue' }],
    };
    const node = Object.assign(tree.mainLine()[0], times, shapes);
    expect(treeFromPdn(tree.toPdn()).mainLine()[0].commands).toEqual({
      clk: '0:01:00',
      clock: 'w0:01:00 b0:00:00',
      emt: '0:00:02',
      cal: 'R2218',
      csl: 'B03',
    });
    for (const copy of [tree, tree.clone(), reloaded(tree)]) {
      expect(copy.mainLine()[0]).toMatchObject({ ...times, ...shapes });
    }
    node.commands = {};
    node.commands = { clk: '0:01:00' };
    tree.root.elapsed = 0.25;
    expect([node.clock, reloaded(tree).root.elapsed]).toEqual([60, 0.25]);
  });
});
