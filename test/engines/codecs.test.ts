import { DraughtsError, international, Position } from 'draughtskit';
import { serveHub } from 'draughtskit/engines';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatMessage, parseMessage } from '../../src/engines/dxp/messages.js';
import { Framing } from '../../src/engines/framing.js';
import { levelOf, limitsOf } from '../../src/engines/hub/level.js';
import { Progress } from '../../src/engines/hub/progress.js';
import {
  formatHubMove,
  formatLine,
  parseHubMoves,
  parseLine,
} from '../../src/engines/hub/protocol.js';
import { formatHubScore, parseHubScore } from '../../src/engines/hub/scores.js';
import { formatSquares, parseSquares } from '../../src/engines/squares.js';
import { check, checkAsync } from '../support/arbitraries.js';
import { DXP_TRANSCRIPTS, HUB_TRANSCRIPT } from '../support/engines.js';

const start = Position.initial(international);
const between = (min, max) => fc.integer({ min, max });
const textOf = (letters, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength, size: 'max' });
const anyText = fc.string({ unit: 'binary' });
const cuts = fc.array(fc.nat());
const recorded = ({ lines }) => lines.map(({ text }) => text);

function cutUp(whole, places) {
  const ends = places.map((place) => place % (whole.length + 1)).sort((a, b) => a - b);
  return [0, ...ends].map((from, index) => whole.slice(from, ends[index]));
}

/** Good text with a few characters dropped, added or changed, or else any text at all. */
function spoilt(good, letters) {
  const edit = (text, at, dropped, added) =>
    text.slice(0, at % (text.length + 1)) + added + text.slice((at % (text.length + 1)) + dropped);
  const edited = fc
    .tuple(good, fc.nat(), between(0, 2), textOf(letters, 0, 2))
    .map((parts) => edit(...parts));
  return fc.oneof({ weight: 5, arbitrary: edited }, anyText);
}

/** Black's letter is `z` in DXP, and `b` in Hub. */
const squaresText = (black) =>
  fc
    .tuple(
      textOf(`W${black.toUpperCase()}`, 1, 1),
      textOf(`ew${black}W${black.toUpperCase()}`, 50, 50),
    )
    .map((parts) => parts.join(''));

test.each(['b', 'z'])('a position with %s for Black makes the round trip', (black) => {
  check(100, squaresText(black), (text) => {
    expect(formatSquares(parseSquares(international, text, black), black)).toBe(text);
  });
  check(200, spoilt(squaresText(black), 'ewbzWBZ \n'), (text) => {
    const position = parseSquares(international, text, black);
    if (position) expect([text.length, formatSquares(position, black)]).toEqual([51, text]);
  });
});

test('a stream gives the same messages, or the same refusal, however it is cut', () => {
  check(
    300,
    fc.array(textOf('ab \r', 0, 11), { maxLength: 6 }),
    fc.constantFrom('\0', '\n'),
    cuts,
    (messages, end, places) => {
      const framing = new Framing(end, 10);
      const read = [];
      try {
        for (const chunk of cutUp(messages.map((message) => message + end).join(''), places)) {
          for (const message of framing.push(chunk)) read.push(message);
        }
      } catch (error) {
        read.push(error.code);
      }
      const long = messages.findIndex((message) => message.length > 10);
      expect(read).toEqual(long < 0 ? messages : [...messages.slice(0, long), 'engine-protocol']);
    },
  );
});

describe('DXP', () => {
  const name = fc.string({ maxLength: 32, size: 'max' }).map((text) => text.trim());
  const color = fc.constantFrom('white', 'black');
  const typed = (type, fields) =>
    fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });
  const squares = (maxLength) => fc.array(between(1, 50), { minLength: 2, maxLength, size: 'max' });
  const message = fc.oneof(
    typed('R', {
      version: between(0, 99),
      name,
      color,
      minutes: between(0, 999),
      moves: between(0, 999),
      position: fc.option(squaresText('z'), { nil: undefined, freq: 2 }),
    }),
    typed('A', { name, code: between(0, 3) }),
    typed('M', { seconds: between(0, 9999), squares: squares(22) }),
    typed('E', { claim: between(0, 3), isLast: fc.boolean() }),
    typed('C', { text: fc.string({ minLength: 1, maxLength: 126, size: 'max' }) }),
    typed('B', { moveNumber: between(1, 999), color }),
    typed('K', { code: between(0, 2) }),
  );

  const letterOf = (side) => ({ white: 'W', black: 'Z' })[side];
  /** The specification's table: each field's offset, width and value. */
  const LAYOUTS = {
    R: (m) => [
      [1, 2, m.version],
      [3, 32, m.name],
      [35, 1, letterOf(m.color)],
      [36, 3, m.minutes],
      [39, 3, m.moves],
      ...(m.position
        ? [
            [42, 1, 'B'],
            [43, 51, m.position],
          ]
        : [[42, 1, 'A']]),
    ],
    A: (m) => [
      [1, 32, m.name],
      [33, 1, m.code],
    ],
    M: ({ seconds, squares: [from, to, ...taken] }) => [
      [1, 4, seconds],
      [5, 2, from],
      [7, 2, to],
      [9, 2, taken.length],
      ...taken.map((square, index) => [11 + 2 * index, 2, square]),
    ],
    E: (m) => [
      [1, 1, m.claim],
      [2, 1, m.isLast ? 1 : 0],
    ],
    C: (m) => [[1, m.text.length, m.text]],
    B: (m) => [
      [1, 3, m.moveNumber],
      [4, 1, letterOf(m.color)],
    ],
    K: (m) => [[1, 1, m.code]],
  };

  function expectLayout(text, fields, isStrict) {
    const layout = LAYOUTS[fields.type](fields);
    const [lastOffset, lastWidth] = layout.at(-1);
    expect([text[0], text.length]).toEqual([fields.type, lastOffset + lastWidth]);
    for (const [offset, width, value] of layout) {
      const field = text.slice(offset, offset + width);
      const isNumber = typeof value === 'number';
      if (isStrict) {
        expect(field).toBe(isNumber ? `${value}`.padStart(width, '0') : value.padEnd(width));
      } else if (isNumber) {
        expect(Number.parseFloat(field)).toBe(value);
      } else {
        expect(field.trim()).toBe(value.trim());
      }
    }
  }

  test('a message makes the round trip, with each field in its place', () => {
    check(500, message, (sent) => {
      const text = formatMessage(sent);
      expect(parseMessage(text)).toEqual(sent);
      expectLayout(text, sent, true);
    });
  });

  test('the recorded messages make the round trip', () => {
    for (const text of DXP_TRANSCRIPTS.flatMap(recorded)) {
      expect(formatMessage(parseMessage(text))).toBe(text);
    }
  });

  test('junk is refused, or else fits the widths', () => {
    check(2000, spoilt(message.map(formatMessage), '0129.WZAB \né'), (text) => {
      const read = parseMessage(text);
      if (read) expectLayout(text, read, false);
    });
  });

  test('a move is read only up to 20 captures, and its time fills four digits at most', () => {
    check(200, typed('M', { seconds: fc.nat(99_999), squares: squares(40) }), (sent) => {
      const fitted = { ...sent, seconds: Math.min(9999, sent.seconds) };
      expect(parseMessage(formatMessage(sent))).toEqual(
        sent.squares.length > 22 ? undefined : fitted,
      );
    });
  });

  test('minutes are any three characters that make a decimal number of 0 or more', () => {
    check(1000, textOf('059. +e', 3, 3), (field) => {
      const minutes =
        field.trim() === '' || Number.isNaN(Number(field)) ? undefined : Number(field);
      expect(parseMessage(`R01${'Raw'.padEnd(32)}Z${field}000A`)?.minutes).toBe(minutes);
    });
  });
});

describe('Hub', () => {
  const word = textOf('abc-', 1, 6);
  const value = textOf('a1.-= é\\😀', 0, 8);
  const fields = fc.dictionary(word, fc.oneof(value, fc.integer(), fc.constant(true)));
  const junkLine = spoilt(fc.constantFrom(...recorded(HUB_TRANSCRIPT)), '"= -x.9e\té');

  test('a line is quoted as specified, and is read back whatever its blanks', () => {
    check(300, word, fields, textOf(' \t', 1, 3), (command, sent, blanks) => {
      const entries = Object.entries(sent);
      const words = entries.map(([name, each]) => {
        if (each === true) return name;
        const needsQuotes = each === '' || [' ', '='].some((mark) => `${each}`.includes(mark));
        return needsQuotes ? `${name}="${each}"` : `${name}=${each}`;
      });
      expect(formatLine(command, sent)).toBe([command, ...words].join(' '));
      expect(parseLine(['', command, ...words, ''].join(blanks))).toEqual({
        command,
        fields: new Map(entries.map(([name, each]) => [name, each === true ? '' : `${each}`])),
      });
    });
  });

  test('any value is refused, or stays within its field and its line', () => {
    check(500, spoilt(value, '"\n\r\0\u2028'), (text) => {
      let line;
      try {
        line = formatLine('id', { name: text, last: 1 });
      } catch (error) {
        expect(error).toBeInstanceOf(DraughtsError);
        return;
      }
      expect(line).not.toMatch(/[\n\r]/);
      expect(Object.fromEntries(parseLine(line).fields)).toEqual({ name: text, last: '1' });
    });
  });

  test('moves make the round trip, with their captures in any order', () => {
    check(40, fc.array(fc.nat(), { maxLength: 80, size: 'max' }), (choices) => {
      let position = start;
      const moves = choices.flatMap((choice) => {
        const move = position.legalMoves()[choice % position.legalMoves().length];
        if (move) position = position.after(move);
        return move ?? [];
      });
      const unsorted = ({ from, to, captures }) =>
        [from, to, ...captures.toReversed()].join(captures.length ? 'x' : '-');
      for (const format of [formatHubMove, unsorted]) {
        expect(parseHubMoves(start, moves.map(format))).toEqual(moves);
      }
    });
  });

  test('a score makes the round trip and keeps its order', () => {
    check(1000, between(-10_000, 10_000), (hundredths) => {
      const score = parseHubScore(hundredths / 100);
      expect(formatHubScore(score)).toBe((hundredths / 100).toFixed(2));
      expect(parseHubScore((hundredths + 1) / 100).score).toBeGreaterThanOrEqual(score.score);
    });
  });

  test('a clock arrives as it was sent', () => {
    const clock = fc.record({
      milliseconds: between(1, 20_000),
      increment: between(0, 20_000),
      moves: fc.option(between(1, 40), { nil: undefined }),
    });
    check(500, clock, (sent) => {
      const line = parseLine(formatLine('level', levelOf({ clock: sent }, {}).level));
      const level = new Map([...line.fields].map(([name, text]) => [name, Number(text)]));
      expect(1000 * (level.get('time') + (level.get('inc') ?? 0))).toBeCloseTo(sent.milliseconds);
      expect(limitsOf(level).clock).toEqual({ ...sent, increment: expect.closeTo(sent.increment) });
    });
  });

  test('junk from an engine leaves a result with its move and a finite score', () => {
    check(200, fc.array(junkLine), fc.boolean(), (lines, isMultiPv) => {
      const progress = new Progress(start, {}, { isMultiPv });
      for (const line of lines) progress.add(parseLine(line).fields);
      const [move] = start.legalMoves();
      const result = progress.finish([move]);
      expect([result.move, Number.isFinite(result.score)]).toEqual([move, true]);
    });
  });

  test('a server takes junk, and answers the same however its bytes are cut', async () => {
    async function exchange(input) {
      const log = { sent: [], received: [] };
      const searcher = { search: async (game) => ({ line: game.legalMoves().slice(0, 1) }) };
      const onLine = (line, direction) => log[direction].push(line);
      await serveHub({ input, output: { write() {} }, searcher, onLine });
      // A search runs beside the reading, so its answer has no fixed place.
      return [log.received, log.sent.sort()];
    }
    await checkAsync(150, fc.array(junkLine), cuts, async (lines, places) => {
      const bytes = new TextEncoder().encode(`${lines.join('\r\n')}\n`);
      expect(await exchange(cutUp(bytes, places))).toEqual(await exchange([bytes]));
    });
  });
});
