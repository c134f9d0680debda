import { type Game, type GameState, GemfallError, isBooster, parseAction, parseMove, type Swap } from '@gemfall/core';
import type { BoardOptions, MountedBoard } from './board.js';
import { Playback } from './playback.js';
import { Player } from './player.js';
import { Choreographer } from './show/choreographer.js';
import { checkSkin, skinWarnings } from './skin/check-skin.js';
import { narrate } from './skin/narration.js';
import { SkinArt } from './skin/skin-art.js';
import { SkinWords } from './skin/words.js';
import { Stage } from './stage/stage.js';
import { Input } from './view/input.js';
import { View } from './view/view.js';

const PROMPTS = {
  cell: 'Choose a cell. Escape cancels.',
  swap: 'Choose two neighbours to swap. Escape cancels.',
};

function helpFor({ level }: Game, more = ''): string {
  const taps = level.rules.tapToFire ? ' To fire a special, press Space twice.' : '';
  return `Arrow keys move. To swap, press Space and then an arrow.${taps} ${more}`.trim();
}

const warned = new Set<string>();

function warnOnce(message: string): void {
  if (!warned.has(message)) console.warn(`Gemfall: ${message}`);
  warned.add(message);
}

function stillness({ reducedMotion }: BoardOptions): () => boolean {
  if (typeof reducedMotion === 'function') return reducedMotion;
  const system = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  return () => reducedMotion ?? system?.matches ?? false;
}

/** Shows a game inside an element, and lets the player play it. The board fills the element, or its width if it has no height. */
export function mountBoard(container: Element, game: Game, options: BoardOptions = {}): MountedBoard {
  if (!container?.append) throw new GemfallError('invalid-option', `mountBoard needs an element, not ${container}`);
  if (!game?.steps$) throw new GemfallError('invalid-option', 'mountBoard needs a game, as createGame returns it');
  const { level, state } = game;
  const skin = checkSkin(options.skin ?? {});
  for (const warning of skinWarnings(skin, level.rules)) (options.onWarning ?? warnOnce)(warning);
  const [art, words, isStill] = [new SkinArt(skin, level.rules), new SkinWords(skin, level.rules), stillness(options)];
  const view = new View(level, state, art, words, helpFor(game, options.help));
  const stage = new Stage(level, state, art);
  const choreographer = new Choreographer(stage, level, skin, isStill);
  const { flourishes } = choreographer;
  const playback = new Playback(game, stage, choreographer);
  const player = new Player(game, stage, playback, flourishes, words);
  const input = new Input(view, player);
  let hint: { swap: Swap; state: GameState } | null = null;
  let isDestroyed = false;

  function drawHint(): void {
    const shown = playback.shown$.value;
    const swap = hint?.state === shown.state && !shown.isBusy ? hint.swap : null;
    view.root.toggleAttribute('data-still', isStill());
    view.showHint(swap);
    if (swap) flourishes.nudge(swap);
  }

  let named: GameState | undefined;
  playback.shown$.subscribe((shown) => {
    if (shown.state !== named) view.showState(shown.state);
    named = shown.state;
    view.showBusy(shown.isBusy);
    drawHint();
  });
  playback.frames$.subscribe(() => input.checkSelection());
  playback.turns$.subscribe((steps) => view.say(narrate(words, steps)));
  player.events$.subscribe((event) => {
    if (event.type === 'refusal') view.say(`Cannot ${isBooster(event.action) ? 'do that' : 'swap'}: ${event.reason}.`);
  });
  player.picking$.subscribe((of) => {
    input.select(null);
    view.root.toggleAttribute('data-picking', of !== null);
    if (!of) return;
    view.say(PROMPTS[of]);
    input.focus();
  });

  container.append(view.root);
  stage.attach(view.canvas);
  stage.preload([...art.part('hammer'), ...art.part('paint')]);
  flourishes.enter();

  return {
    get shown() {
      return playback.shown$.value;
    },
    shown$: playback.shown$.asObservable(),
    frames$: playback.frames$.asObservable(),
    events$: player.events$.asObservable(),
    art,
    words,
    act: (action) => player.act(typeof action === 'string' ? parseAction(action) : action),
    showHint(move) {
      hint = move ? { swap: typeof move === 'string' ? parseMove(move) : move, state: game.state } : null;
      drawHint();
    },
    pickCell: async () => (isDestroyed ? null : ((await player.pick('cell'))?.from ?? null)),
    pickSwap: async () => (isDestroyed ? null : player.pick('swap')),
    cancelPick: () => player.endPick(null),
    skip: () => playback.skip(),
    focus: () => input.focus(),
    cellElement: (at) => view.cellAt(at),
    destroy() {
      isDestroyed = true;
      player.endPick(null);
      player.events$.complete();
      playback.stop();
      stage.detach();
      view.root.remove();
    },
  };
}
