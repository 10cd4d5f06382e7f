// A slow, obvious move generator that shares nothing with src/. A position here is
// { turn, pieces: Map<square, { color, kind, under? }>, runs: { white?, black? } }.

/** [file, rank] of square n at index n - 1. */
export function placesOf({ width, height, played, numberedFrom, holes = [] }) {
  const places = [];
  for (let file = 0; file < width; file++) {
    for (let rank = 0; rank < height; rank++) {
      if (holes.some((hole) => String(hole) === String([file, rank]))) continue;
      const isA1Color = file % 2 === rank % 2;
      if (played === 'all' || isA1Color === (played === 'a1-color')) places.push([file, rank]);
    }
  }
  const up = numberedFrom.includes('bottom') ? 1 : -1;
  const right = numberedFrom.includes('left') ? 1 : -1;
  return places.sort((a, b) => up * (a[1] - b[1]) || right * (a[0] - b[0]));
}

const SCORES = {
  mostPieces: (route) => route.captures.length,
  mostKings: (route) => route.kinds.filter((kind) => kind === 'king').length,
  withKing: (route) => (route.kind === 'king' ? 1 : 0),
  earliestKings: (route) =>
    route.kinds.reduce((sum, kind, index) => sum + (kind === 'king' ? 2 ** -index : 0), 0),
  highestValue: (route) =>
    route.kinds.reduce((sum, kind) => sum + (kind === 'king' ? 199 : 100), 0),
  kingsCountDouble: (route) =>
    route.kinds.reduce((sum, kind) => sum + (kind === 'king' ? 2 : 1), 0),
  highestEnd: (route) => route.path.at(-1),
};

/** Takes the top piece off a square, and returns it. */
function lift(pieces, square) {
  const { color, kind, under: [next, ...rest] = [] } = pieces.get(square);
  if (next) pieces.set(square, { ...next, under: rest });
  else pieces.delete(square);
  return { color, kind };
}

export function createReference(rules) {
  const places = placesOf(rules);
  const numbers = new Map(places.map((place, index) => [String(place), index + 1]));
  const crowns = (square, color) =>
    rules.crowningSquares
      ? rules.crowningSquares[color].includes(square)
      : places[square - 1][1] === (color === 'white' ? rules.height - 1 : 0);
  const holes = new Set(rules.holes?.map(String));

  /** The playing squares from a square to the edge or a hole. */
  function walk(square, [files, ranks], color) {
    const sign = color === 'white' ? 1 : -1;
    const [file, rank] = places[square - 1];
    if (rules.alternate && files * ranks !== 0 && file % 2 !== rank % 2) return [];
    const squares = [];
    for (let n = 1; n < 16; n++) {
      const [x, y] = [file + sign * files * n, rank + sign * ranks * n];
      if (x < 0 || x >= rules.width || y < 0 || y >= rules.height) break;
      const place = String([x, y]);
      if (holes.has(place)) break;
      if (numbers.has(place)) squares.push(numbers.get(place));
    }
    return squares;
  }

  const lines = new Map();
  function line(square, vector, color) {
    const key = square * 100 + (vector[0] * 7 + vector[1]) * (color === 'white' ? 1 : -1);
    if (!lines.has(key)) lines.set(key, walk(square, vector, color));
    return lines.get(key);
  }

  function emptyRun(squares, pieces) {
    const end = squares.findIndex((square) => pieces.has(square));
    return end < 0 ? squares : squares.slice(0, end);
  }

  /** Every way to finish `route` with at least one more jump. */
  function continuations(route, pieces, color, lastVector) {
    const isKing = route.kind === 'king' || route.crowned;
    const flies = isKing && rules.flying;
    return (isKing ? rules.kingJumps : rules.manJumps).flatMap((vector) => {
      if (
        !rules.mayReverse &&
        lastVector &&
        vector.every((part, axis) => part + lastVector[axis] === 0)
      ) {
        return [];
      }
      if (rules.straightOnly && lastVector && String(vector) !== String(lastVector)) return [];
      const squares = line(route.path.at(-1), vector, color);
      const gap = flies ? emptyRun(squares, pieces).length : 0;
      const victim = pieces.get(squares[gap]);
      const isTaken = rules.removal !== 'immediate' && route.captures.includes(squares[gap]);
      if (!victim || victim.color === color || isTaken) return [];
      if (victim.kind === 'king' && !isKing && !rules.menCaptureKings) return [];

      const landsAnywhere = flies && rules.kingLanding !== 'directly-behind';
      const landings = emptyRun(squares.slice(gap + 1), pieces).slice(0, landsAnywhere ? 16 : 1);
      const left = rules.removal === 'immediate' ? new Map(pieces) : pieces;
      if (left !== pieces) lift(left, squares[gap]);
      const stops = landings.map((landing) => ({
        kind: route.kind,
        path: [...route.path, landing],
        captures: [...route.captures, squares[gap]],
        kinds: [...route.kinds, victim.kind],
        crowned:
          route.crowned ||
          (!isKing && crowns(landing, color) && rules.crowning !== 'passes-through'),
      }));
      const longer = stops.flatMap((stop) =>
        stop.crowned && rules.crowning === 'ends-move'
          ? []
          : continuations(stop, left, color, vector),
      );
      if (longer.length > 0 && !rules.mayStopEarly) return longer;
      const mustStopBehind = rules.kingLanding === 'behind-last-king' && victim.kind === 'king';
      return [...longer, ...(mustStopBehind ? stops.slice(0, 1) : stops)];
    });
  }

  function moveOf({ kind, path, captures, kinds, crowned }, turn) {
    return {
      from: path[0],
      to: path.at(-1),
      path,
      captures,
      promotes: kind === 'man' && (crowned || crowns(path.at(-1), turn)),
      ...(rules.stacks && captures.length > 1 && { prisoners: kinds }),
    };
  }

  /** Every legal route, equivalent ones included. */
  function routes({ turn, pieces, runs }) {
    let captures = [];
    let steps = [];
    for (const [from, { color, kind }] of pieces) {
      if (color !== turn) continue;
      const start = { kind, path: [from], captures: [], kinds: [], crowned: false };
      const others = new Map(pieces);
      others.delete(from);
      captures = captures.concat(continuations(start, others, color));
      if (runs[turn]?.king === from && runs[turn].moves === rules.kingMoveLimit) continue;
      for (const vector of kind === 'king' ? rules.kingSteps : rules.manSteps) {
        const reach = kind === 'king' && rules.flying ? 16 : 1;
        const ahead = [...line(from, vector, color)];
        const isFriend = (square) =>
          pieces.get(square)?.color === color && pieces.get(square).kind === 'man';
        while (rules.linear && kind === 'man' && vector[1] > 0 && isFriend(ahead[0])) ahead.shift();
        for (const to of emptyRun(ahead, pieces).slice(0, reach)) {
          steps.push({ ...start, path: [from, to] });
        }
      }
    }
    if (rules.allows) {
      const isAllowed = (route) => rules.allows(moveOf(route, turn), pieces.size);
      [captures, steps] = [captures.filter(isAllowed), steps.filter(isAllowed)];
    }
    for (const name of rules.precedence) {
      const best = captures.reduce((most, route) => Math.max(most, SCORES[name](route)), 0);
      captures = captures.filter((route) => SCORES[name](route) === best);
    }
    return (captures.length > 0 && rules.compulsory ? captures : [...captures, ...steps]).map(
      (route) => moveOf(route, turn),
    );
  }

  function after({ turn, pieces, runs }, { from, to, captures, promotes }) {
    const { kind, under = [] } = pieces.get(from);
    const next = new Map(pieces);
    next.delete(from);
    const taken = captures.map((square) => lift(next, square));
    next.set(to, {
      color: turn,
      kind: promotes ? 'king' : kind,
      under: rules.stacks ? [...under, ...taken] : [],
    });
    const nextRuns = { ...runs, [turn]: undefined };
    if (rules.kingMoveLimit && kind === 'king' && captures.length === 0) {
      nextRuns[turn] = { king: to, moves: runs[turn]?.king === from ? runs[turn].moves + 1 : 1 };
    }
    for (const color of ['white', 'black']) {
      const hasMan = [...next.values()].some(
        (piece) => piece.color === color && piece.kind === 'man',
      );
      if (!hasMan || captures.includes(nextRuns[color]?.king)) nextRuns[color] = undefined;
    }
    return { turn: turn === 'white' ? 'black' : 'white', pieces: next, runs: nextRuns };
  }

  return { places, line, crowns, routes, after };
}

const LETTERS = { white: { man: 'w', king: 'W' }, black: { man: 'b', king: 'B' } };

function entryOf([square, top]) {
  const letters = [top, ...(top.under ?? [])].map(({ color, kind }) => LETTERS[color][kind]);
  if (letters.length > 1) return `${square}=${letters.join('')}`;
  return `${top.kind === 'king' ? 'K' : ''}${square}`;
}

export function referenceFen({ turn, pieces, runs }) {
  const side = (color) =>
    [...pieces]
      .filter(([, piece]) => piece.color === color)
      .sort(([a], [b]) => a - b)
      .map(entryOf)
      .join();
  const run = (color) =>
    runs[color] ? `+${runs[color].moves}${String(runs[color].king).padStart(2, '0')}` : '+0';
  return `${turn[0].toUpperCase()}:W${side('white')}:B${side('black')}${runs.white || runs.black ? `:${run('black')}${run('white')}` : ''}`;
}
