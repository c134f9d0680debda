export const enum Spawner {
  Code,
  KeepsColor,
  /** The Row of the coat that it puts on the gem, or 0. */
  Coat,
  /** The plane of the cells that its sources feed. */
  Watched,
  /** The plane that marks its kind of piece, and the Kind or -1. */
  Tag,
  Kind,
  Min,
  Max,
  /** 0 for never. */
  Every,
  /** In units of 2^-24. */
  Share,
  /** Words of the state: how many it may still give or -1, and moves since it gave, up to Every. */
  StockAt,
  WaitAt,
  Size,
}
