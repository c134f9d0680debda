export { type ErrorCode, type FaultPlace, GemfallError, type Remedy } from './error.js';
export { applyStep } from './game/apply-step.js';
export {
  type Board,
  boardRows,
  type Cell,
  type GroupState,
  type Obstacle,
  type Piece,
  type Side,
} from './game/board.js';
export { findMatches } from './game/find-matches.js';
export { edgesOn, groupsOn } from './game/fittings.js';
export { createGame, type Game, type GameOptions, loadGame } from './game/game.js';
export { levelWarnings } from './game/level-warnings.js';
export { type Frame, type Pace, paceSteps } from './game/pace.js';
export { makeSavedGame, parseSavedGame, type SavedGame } from './game/saved-game.js';
export { plainSnapshot, type Snapshot, viewOfSnapshot } from './game/snapshot.js';
export type {
  Blocker,
  BlockerHit,
  FireCause,
  GameState,
  GoalProgress,
  Match,
  PieceMove,
  PlacedPiece,
  Placement,
  QueuePreview,
  Status,
  Step,
  Turn,
  TurnSummary,
} from './game/step.js';
export { type Verdict, type VerifyOptions, verify } from './game/verify.js';
export type { PlayerView } from './kernel/view.js';
export { type Action, type Booster, isBooster, makeAction, parseAction, parseActions } from './level/action.js';
export { makeTile, parseThing, parseTile } from './level/checked-tiles.js';
export { type DealtLevel, dealsAfresh, withSeed } from './level/deal.js';
export { coversOf, stacksOf, tilesOf } from './level/drawing.js';
export { type Flow, flowOf } from './level/flow.js';
export { blockersHeld } from './level/held.js';
export {
  type Edge,
  type Goal,
  type Grid,
  type Group,
  type Level,
  LIMITS,
  type Refill,
  type Spawner,
} from './level/level.js';
export { type LevelFile, makeLevel } from './level/make-level.js';
export { type ParseOptions, parseLevel } from './level/parse-level.js';
export {
  makeMove,
  makePosition,
  type Position,
  parseMove,
  parseMoves,
  parsePosition,
  type Swap,
} from './level/position.js';
export type { Thing } from './level/thing.js';
export {
  COLORS,
  type Color,
  type Layered,
  type Tile,
} from './level/tile.js';
export type { LevelWarning } from './level/warning.js';
export { CATALOGUE, type Catalogue, type UsualGroup } from './rules/catalogue.js';
export type {
  BoardReader,
  BoardSize,
  ClearedPieces,
  CustomGoal,
  Plugin,
  PluginOptions,
  RefillSource,
} from './rules/plugin.js';
export { RULES_VERSION } from './rules/standard.js';
export type {
  Area,
  BlockerChange,
  BlockerRow,
  Blockers,
  Combo,
  Opener,
  Place,
  RowAction,
  Rules,
  Scoring,
  Shape,
  Special,
  SpecialChange,
  Specials,
  Switches,
  TableChanges,
  Trigger,
  WrittenActions,
} from './rules/tables.js';
