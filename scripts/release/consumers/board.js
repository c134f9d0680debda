// All of the board, with its standard skin.
export * from '@gemfall/board';
