import { fold } from '../plumbing/fold.js';

/** By month: how its name starts in English, Dutch, German, French, Italian, Spanish, Portuguese and Russian. */
const MONTHS = [
  /^(?:jan|gen|ene|янв)/,
  /^(?:fe[bv]|фев)/,
  /^(?:mar(?:$|[csz])|maa?rt|maerz|mrt|мар)/,
  /^(?:a[pbv]r|апр)/,
  /^(?:ma[yig]|mei|ма[ияй])/,
  /^(?:jun|juin|giu|июн)/,
  /^(?:jul|juil|lug|июл)/,
  /^(?:aug|aou|ago|авг)/,
  /^(?:se[pt]|сен)/,
  /^(?:o[cktu]t|окт)/,
  /^(?:nov|ноя)/,
  /^(?:de[cz]|dic|дек)/,
];

/**
 * A date as `2009-04-17`, `2009-04` or `2009`, as far as it is sure. Of a span, it gives the start.
 * A year of two digits is not sure, nor is the order of day and month in `3/4/2009`.
 */
export function readDate(text: string): string | undefined {
  const plain = fold(text.slice(0, 100));
  const year = /(?:^|\D)(\d{4})(?!\d)/.exec(plain)?.[1] ?? /^\s*(\d{4})\d{4}\s*$/.exec(plain)?.[1];
  if (!year || year.startsWith('0')) return undefined;
  const [month = 0, day = 0] = monthAndDayIn(plain);
  const hasMonth = month >= 1 && month <= 12;
  const hasDay =
    hasMonth && day >= 1 && day <= new Date(Date.UTC(Number(year), month, 0)).getUTCDate();
  const parts = [year, hasMonth && month, hasDay && day].filter(Boolean);
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

function monthAndDayIn(text: string): number[] {
  const yearFirst = /^\s*\d{4}(?:[-./](\d\d?)(?!\d)(?:[-./](\d\d?))?|(\d\d)(\d\d)\s*$)/.exec(text);
  if (yearFirst) {
    return [Number(yearFirst[1] ?? yearFirst[3]), Number(yearFirst[2] ?? yearFirst[4])];
  }
  const yearLast = /^\s*(\d\d?|\?\?) ?([-./]) ?(\d\d?) ?[-./] ?\d{4}/.exec(text);
  if (yearLast) {
    const [first, second] = [Number(yearLast[1]), Number(yearLast[3])];
    if (second > 12) return [first, second];
    return yearLast[2] === '/' && first <= 12 && first !== second ? [] : [second, first];
  }
  const named = (text.match(/\p{L}+/gu) ?? []).map(
    (word) => 1 + MONTHS.findIndex((name) => name.test(word)),
  );
  return [
    named.find(Boolean) ?? 0,
    Number(/(?:^|\D)(\d\d?)(?!\d)/.exec(text.split(/\d{4}/)[0]!)?.[1]),
  ];
}
