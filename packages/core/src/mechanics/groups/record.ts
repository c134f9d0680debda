/** A rectangle of one row's cells that is one object. Its cells have no layers of their own. */
export const enum Group {
  /** One bit for each column and each row that it takes. */
  Columns,
  Rows,
  Cells,
  /** The word of the state that holds its layers. With none left it is gone. */
  LayersAt,
  /** The first of eight words that hold its layers of each colour, or 0 if they have none. */
  ColorsAt,
  /** Where its Entries start. */
  Entries,
  /** One bit for each colour that reaches it in this round. The engine writes this. */
  Reached,
  /** The Counter that opens it, or 0. */
  Counter,
  Size,
}

/** A layer with a colour. Above the colour is how many of that colour there are from this one on. */
export const enum Entry {
  ColorMask = 7,
  RestShift = 3,
}
