/** A position, and the depth at which perft takes a fraction of a second. */
export interface PerftCase {
  readonly name: string;
  readonly fen: string;
  readonly depth: number;
}

export const CROWDED_KINGS = 'B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46';

/** The international positions whose geometric mean is the headline figure. */
export const FIVE_POSITIONS: readonly PerftCase[] = [
  { name: 'start', fen: 'W:W31-50:B1-20', depth: 8 },
  {
    name: 'Woldouby',
    fen: 'W:B12,13,14,16,18,19,21,23,24,26:W25,27,28,30,32,33,34,35,37,38',
    depth: 13,
  },
  { name: 'men about to crown', fen: 'W:W6-10:B41-45', depth: 7 },
  { name: 'two kings and two men each', fen: 'W:WK46,K47,33,38:BK4,K5,13,18', depth: 6 },
  { name: 'crowded kings', fen: CROWDED_KINGS, depth: 7 },
];

export const TWENTY_KINGS: PerftCase = {
  name: '20 kings each',
  fen: `W:W${kings(31)}:B${kings(1)}`,
  depth: 8,
};

/** Spelt out, since not every program reads a range of kings. */
function kings(first: number): string {
  return Array.from({ length: 20 }, (_, index) => `K${first + index}`).join();
}

/** By variant: what is in the position, and its FEN. */
export const MIDDLE_GAMES: Record<string, readonly [string, string]> = {
  bashni: ['columns and kings', 'W:Wc1=Wbb,e3=wwB,g3,b6=wb:Bb2=bw,g5=bbW,d6,e7,h8=Bww'],
  lasca: ['columns and kings', 'W:Wa1=Wb,e1,c3=wwB,b6=wb:Bf2=bw,e5=bbW,d6,g7=Bww'],
  killer: ['crowded kings', CROWDED_KINGS],
  zamma: ['men and kings', 'W:WKa1,c1,e1,g1,h1,b2,d2,f2,e3,i3:Ba7,e7,d8,f8,h8,b9,c9,e9,g9,Ki9'],
};
