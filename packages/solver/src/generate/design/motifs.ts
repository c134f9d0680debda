/** Where a cell lies, in terms that are the same for its mirror image. Any picture drawn from them is symmetric. */
export interface Spot {
  /** Cells to the nearer side, and to the nearer of top and bottom. */
  readonly side: number;
  readonly end: number;
  /** Cells to the middle column or columns, and to the middle row or rows. */
  readonly across: number;
  readonly along: number;
  readonly top: number;
  readonly bottom: number;
}

export interface Motif {
  readonly covers: (spot: Spot) => boolean;
  /** True if it differs from top to bottom. */
  readonly upright?: boolean;
}

export function spotsOf(width: number, height: number): Spot[][] {
  return Array.from({ length: height }, (_, top) =>
    Array.from({ length: width }, (_, left) => {
      const bottom = height - 1 - top;
      const [side, end] = [Math.min(left, width - 1 - left), Math.min(top, bottom)];
      return { side, end, across: ((width - 1) >> 1) - side, along: ((height - 1) >> 1) - end, top, bottom };
    }),
  );
}

const tapers = ({ side, across }: Spot, fromTip: number): boolean => side + fromTip < Math.min(3, side + across - 1);

/** The holes of each outline, under the nouns that name its levels. */
export const OUTLINES: Readonly<Record<string, Motif>> = {
  Court: { covers: () => false },
  Grove: { covers: ({ side, end }) => side + end < 1 },
  Lantern: { covers: ({ side, end }) => side + end < 2 },
  Crossing: { covers: ({ side, end }) => side < 2 && end < 2 },
  Hourglass: { covers: ({ side, along }) => side + along < 2 },
  Well: { covers: ({ side, end, across, along }) => across + along < 1 || side + end < 1 },
  Bridge: { covers: ({ across, end }) => across + end < 2 },
  Windows: { covers: ({ side, end }) => side === 2 && end === 2 },
  Shield: { upright: true, covers: (spot) => tapers(spot, spot.bottom) },
  Heart: {
    upright: true,
    covers: (spot) => tapers(spot, spot.bottom) || (spot.top === 0 && spot.across * spot.side === 0),
  },
  Peak: { upright: true, covers: (spot) => tapers(spot, spot.top) },
  Arch: { upright: true, covers: ({ side, across, top, bottom }) => across + bottom < 2 || side + top < 1 },
  Crown: { upright: true, covers: ({ side, top, bottom }) => (top === 0 && side % 2 === 1) || side + bottom < 1 },
};

export const JELLY_MOTIFS: readonly Motif[] = [
  { covers: ({ side, end }) => side > 1 && end > 1 },
  { covers: ({ side, end }) => side > 0 && end > 0 },
  { covers: ({ side, end }) => Math.min(side, end) === 1 },
  { covers: ({ across, along }) => across + along < 3 },
  { covers: ({ across, along }) => across + along === 2 || across + along === 3 },
  { covers: ({ across, along }) => across === 0 || along === 0 },
  { covers: ({ across, along }) => across === along },
  { covers: ({ across, along, side, end }) => (across + along) % 2 === 0 && side * end > 0 },
  { covers: ({ along }) => along < 2 },
  { covers: ({ across, end }) => across % 2 === 1 && end > 0 },
  { upright: true, covers: ({ bottom }) => bottom < 3 },
  { upright: true, covers: ({ across, bottom }) => across + bottom < 5 },
  { upright: true, covers: ({ across, bottom }) => bottom - across === 1 || bottom - across === 2 },
];

/** For all but stones and nests. They keep off the top row, where they would starve a column. */
export const BLOCKER_MOTIFS: readonly Motif[] = [
  { covers: ({ across, along }) => across < 2 && along < 2 },
  { covers: ({ across, along }) => across + along < 2 },
  { covers: ({ across, along }) => across + along === 2 },
  { covers: ({ across, along, end }) => across === along && end > 1 },
  { covers: ({ across, along }) => along === 0 && across > 0 },
  { covers: ({ side, along }) => side + along < 2 },
  { covers: ({ side, end }) => side === 1 && end > 1 },
  { covers: ({ side, end }) => side === 1 && end === 1 },
  { covers: ({ side, along }) => side === 0 && along === 0 },
  { upright: true, covers: ({ bottom }) => bottom < 1 },
  { upright: true, covers: ({ bottom }) => bottom < 2 },
  { upright: true, covers: ({ across, bottom }) => across + bottom < 3 },
  { upright: true, covers: ({ side, bottom }) => side + bottom < 3 },
  { upright: true, covers: ({ side, bottom }) => side % 2 === 0 && bottom < 2 },
];

export const STONE_MOTIFS: readonly Motif[] = [
  { covers: ({ across, along }) => across + along === 0 },
  { covers: ({ side, along }) => side === 1 && along === 0 },
  { covers: ({ side, along }) => side === 0 && along === 0 },
  { covers: ({ side, end }) => side === 2 && end === 2 },
  { upright: true, covers: ({ side, bottom }) => side === 1 && bottom === 1 },
  { upright: true, covers: ({ across, bottom }) => across + bottom === 0 },
];
