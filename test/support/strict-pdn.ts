// The rules for a writer of PDN 3.0, after the standard's writing grammar and its list of
// restrictions (Wieger Wesselink, https://github.com/wiegerw/pdn). It shares nothing with src/.
// It allows the extensions that the manual lists: larger boards, and counters in a FEN.

const KNOWN_TYPE = /^(?:2\d|3[01]|4[01]|9[6-9])(?:,|$)/;
const ALGEBRAIC_TYPES = [25, 26, 29, 30, 41];
const TWO_POINT_TYPES = [20, 27];
const TWO_POINTS = '2-0|0-2|1-1';
const FORMATS = {
  'Plus draw': `${TWO_POINTS}|1\\+ - 1-|1- - 1\\+`,
  Delfts: `${TWO_POINTS}|1 1/2 - 1/2|1/2 - 1 1/2`,
  Goes: `${TWO_POINTS}|[01]\\.\\d\\d-[01]\\.\\d\\d`,
};
const SQUARES = {
  N: '[1-9]\\d{0,2}',
  A: '[a-p][1-9]\\d?',
  any: '(?:[1-9]\\d{0,2}|[a-p][1-9]\\d?)',
};

function squareIn(gameType) {
  if (!KNOWN_TYPE.test(gameType)) return SQUARES.any;
  const stated = gameType.split(',')[4]?.[0];
  return SQUARES[stated ?? (ALGEBRAIC_TYPES.includes(parseInt(gameType)) ? 'A' : 'N')];
}

function fenIn(square) {
  const side = `[WB](?:K?${square}(?:,K?${square})*)?`;
  return `[WB]:${side}:${side}(?::H\\d+:F\\d+)?(?::\\+\\d+\\+\\d+)?`;
}

function faultsOfTags({ GameType = '', Result = '', ResultFormat, FEN = '' }) {
  const own = TWO_POINT_TYPES.includes(parseInt(GameType)) ? TWO_POINTS : '1-0|0-1|1/2-1/2';
  const scores = new RegExp(`^(?:${FORMATS[ResultFormat] ?? own}|0-0|\\*|\\?|)$`);
  const fen = new RegExp(`^(?:${fenIn(squareIn(GameType))}|\\?|)$`);
  return [
    KNOWN_TYPE.test(GameType) && !scores.test(Result) && `Result ${Result}`,
    KNOWN_TYPE.test(GameType) && !fen.test(FEN) && `FEN ${FEN}`,
  ].filter(Boolean);
}

/** What is not allowed in a text of any number of games; nothing, if all is well. */
export function faultsOf(pdn) {
  const faults = [];
  let at = 0;
  function take(source) {
    const pattern = new RegExp(`\\s*(?:${source})`, 'y');
    pattern.lastIndex = at;
    const match = pattern.exec(pdn);
    if (match) at = pattern.lastIndex;
    return match;
  }

  function takeBody(square) {
    const move = `(?:\\d+\\.(?:\\.\\.)?\\s*)?${square}(?:-${square}|(?:x${square})+)[!?]*(?=[\\s)])`;
    const item = `${move}|\\{[^}]*\\}|\\$\\d+|/FEN "${fenIn(square)}"/`;
    let [items, depth] = [0, 0];
    for (; ; items++) {
      if (take('\\((?!\\s*\\))')) depth++;
      else if (depth > 0 && take('\\)')) depth--;
      else if (!take(item)) return depth === 0 ? items : NaN;
    }
  }

  while (!take('$')) {
    const tags = new Map();
    for (let tag; (tag = take('\\[([A-Z]\\w*) "((?:[^"\\\\\\n]|\\\\.)*)"\\]'));) {
      if (tags.has(tag[1])) faults.push(`${tag[1]} twice`);
      tags.set(tag[1], tag[2]);
    }
    faults.push(...faultsOfTags(Object.fromEntries(tags)));
    const isGame = tags.size + takeBody(squareIn(tags.get('GameType') ?? '')) > 0;
    if (!isGame || !take('\\*')) return [...faults, `at ${pdn.slice(at, at + 30).trim()}`];
  }
  return faults;
}
