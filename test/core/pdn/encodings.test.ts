import { parsePdn } from 'draughtskit';
import { expect, test, vi } from 'vitest';
import { expectError } from '../../support/helpers.js';
import { chunked, collect, onlyGame } from '../../support/pdn.js';

const pdnWith = (name) => `[White "${name}"]\r\n[GameType "20"]\r\n1. 32-28 *\r\n`;
const raw = (name) => Buffer.from(pdnWith(name), 'latin1');
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(pdnWith('高文龙 😀 é')), '高文龙 😀 é'],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${pdnWith('é')}`), 'é'],
  ['UTF-16LE', utf16(`\ufeff${pdnWith('Иван 😀')}`), 'Иван 😀'],
  ['UTF-16BE', utf16(`\ufeff${pdnWith('Иван')}`).swap16(), 'Иван'],
  ['UTF-16LE with no mark', utf16(pdnWith('Иван')), 'Иван'],
  ['UTF-16BE with no mark', utf16(pdnWith('Иван')).swap16(), 'Иван'],
  ['UTF-16LE with no mark, from Cyrillic', utf16(`{Чемпионат}${pdnWith('Иван')}`), 'Иван'],
  [
    'Windows-1252',
    raw('Concei\xe7\xe3o \x93Z\xe9\x94 \x96 \x8aimek \x80'),
    'Conceição “Zé” – Šimek €',
  ],
  ['Windows-1251', raw('\xcf\xb8\xf2\xf0 \xdf\xea\xee\xe2 \xb9 1'), 'Пётр Яков № 1'],
  [
    'a line longer than the detector holds',
    Buffer.from(pdnWith('ж€'.repeat(9000))),
    'ж€'.repeat(9000),
  ],
])('%s is detected, however it is cut', async (_, bytes, name) => {
  const readings = [
    parsePdn(bytes),
    parsePdn(new Uint8Array(bytes).buffer),
    await collect(chunked(bytes, [1])),
    await collect(chunked(bytes, [7, 3])),
  ];
  for (const games of readings) {
    expect(games).toMatchObject([{ tags: { White: name }, moves: [{}], problems: [] }]);
  }
});

test('joined files keep their own encodings, and a line that tells nothing follows the last', () => {
  const bytes = Buffer.concat([
    raw('\xc8\xe2\xe0\xed'),
    raw('\xdf.'),
    Buffer.from(pdnWith('é')),
    raw('Ren\xe9'),
  ]);
  expect(parsePdn(bytes).map(({ tags }) => tags.White)).toEqual(['Иван', 'Я.', 'é', 'René']);
});

test("the code pages match the platform's", () => {
  const high = String.fromCharCode(...Array.from({ length: 128 }, (_, index) => 128 + index));
  const expected = new TextDecoder('windows-1251').decode(Buffer.from(high, 'latin1'));
  expect(onlyGame(raw(high)).tags.White).toBe(expected);
});

test('the option overrules', () => {
  expect(onlyGame(raw('\xc8\xe2\x93'), { encoding: 'latin1' }).tags.White).toBe('Èâ“');
  expect(onlyGame(raw('Dvo\xf8\xe1k'), { encoding: 'windows-1250' }).tags.White).toBe('Dvořák');
  expectError(() => parsePdn('', { encoding: 'klingon' }), 'invalid-argument', 'options.encoding');
});

test('a string is read where there is no TextDecoder, and bytes are refused with the reason', ({
  onTestFinished,
}) => {
  vi.stubGlobal('TextDecoder', undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(parsePdn('1. 32-28 *', { encoding: 'utf-8' })[0].moves).toHaveLength(1);
  expectError(() => parsePdn(new Uint8Array(3)), 'invalid-argument', 'TextDecoder');
});
