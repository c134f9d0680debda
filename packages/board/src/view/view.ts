import { type GameState, type Level, makePosition, type Position, type Swap } from '@gemfall/core';
import { URGENT } from '../art/specials.js';
import type { Art } from '../skin/art.js';
import { type RuleWords, TableWords } from '../skin/rule-words.js';
import type { Look } from '../skin/skin.js';
import type { SkinWords } from '../skin/words.js';
import { between } from '../stage/motions.js';
import { html, setVariables, svg } from './elements.js';
import { floorPaths } from './floor.js';
import { describeObstacle, describePlaces } from './places.js';
import { STYLES } from './styles.js';

/** Queues longer than this are cut short on screen, though not for a screen reader. */
const MAX_QUEUE_SHOWN = 8;

let boardsMade = 0;

function floorOf({ board }: GameState): SVGElement {
  const paths = floorPaths(board).map(({ d, color, strokeWidth }) =>
    svg('path', { d, fill: color, stroke: color, 'stroke-width': strokeWidth }),
  );
  const viewBox = `0 0 ${board[0].length} ${board.length}`;
  return svg('svg', { viewBox, 'stroke-linejoin': 'round', 'aria-hidden': 'true' }, ...paths);
}

/** A board's elements: a floor, the canvas, and over them an ARIA grid that takes input and names each cell. */
export class View {
  readonly root: HTMLElement;
  readonly canvas = html('canvas', { 'aria-hidden': 'true' });
  readonly grid: HTMLElement;
  readonly cells: readonly HTMLElement[][];
  private readonly board: HTMLElement;
  private readonly queues = html('div', { class: 'gemfall-queues' });
  private readonly voice = html('p', { class: 'gemfall-unseen', role: 'status', 'aria-label': 'Last move' });
  private readonly places: Map<string, string>;
  private readonly rules: RuleWords;
  private hint: HTMLElement | undefined;

  constructor(
    private readonly level: Level,
    state: GameState,
    private readonly art: Art,
    private readonly words: SkinWords,
    help: string,
  ) {
    const helpId = `gemfall-help-${++boardsMade}`;
    this.cells = state.board.map((cells, row) =>
      cells.map((cell, column) =>
        html('div', {
          role: 'gridcell',
          tabindex: -1,
          'aria-selected': 'false',
          'data-row': row,
          'data-column': column,
          ...(!cell && { 'data-hole': '' }),
        }),
      ),
    );
    this.places = describePlaces(level, words);
    this.rules = new TableWords(words.names, level.rules);
    const lines = this.cells.map((cells) => html('div', { role: 'row' }, ...cells));
    this.grid = html('div', { role: 'grid', 'aria-label': 'Board', 'aria-describedby': helpId }, ...lines);
    this.board = html('div', { class: 'gemfall-board' }, floorOf(state), this.canvas, this.grid);
    const queue = state.queues.length > 0 ? Math.min(level.refill.visible, MAX_QUEUE_SHOWN) : 0;
    const fit = html('div', { class: 'gemfall-fit' }, ...(queue > 0 ? [this.queues] : []), this.board);
    const instructions = html('p', { id: helpId, hidden: '' }, help);
    this.root = html('div', { class: 'gemfall' }, html('style', {}, STYLES), fit, instructions, this.voice);
    const [rows, columns, headroom] = [level.height, level.width, level.spawners.length > 0 ? 0.4 : 0];
    const [wide, tall] = [columns + 0.32, rows + 0.6 + queue * 0.58 + headroom];
    setVariables(this.root, { rows, columns, queue, headroom, wide, tall });
  }

  /** Names the cells, and fills the queues, of a position at rest. */
  showState(state: GameState): void {
    const { board, queues } = state;
    for (const [row, cells] of board.entries()) {
      for (const [column, cell] of cells.entries()) {
        const name = makePosition({ row, column });
        const element = this.cells[row][column];
        element.setAttribute('aria-label', `${name} ${this.words.cell(cell)}`);
        const notes = [this.places.get(name), describeObstacle(this.level, this.rules, state, cell)].filter(Boolean);
        if (notes.length > 0) element.setAttribute('aria-description', notes.join('. '));
        else element.removeAttribute('aria-description');
        element.toggleAttribute('data-urgent', (cell?.piece?.countdown ?? Infinity) <= URGENT);
      }
    }
    this.queues.replaceChildren(...queues.map(({ next }, column) => this.queueOf(next, column)));
  }

  showBusy(isBusy: boolean): void {
    this.grid.setAttribute('aria-busy', String(isBusy));
    // A warning marks a cell, which its piece may now leave.
    if (isBusy) for (const cell of this.cells.flat()) cell.removeAttribute('data-urgent');
  }

  /** Its arrow points one way, since a combo centres on the cell that is swapped into. */
  showHint(swap: Swap | null): void {
    this.hint?.remove();
    if (!swap) return;
    const [down, across] = [swap.to.row - swap.from.row, swap.to.column - swap.from.column];
    const arrow = svg('path', { d: 'M13 6l6 6-6 6M5 12h14', fill: 'none', stroke: '#402600', 'stroke-width': 3 });
    const icon = svg('svg', { viewBox: '0 0 24 24', 'stroke-linecap': 'round', 'aria-hidden': 'true' }, arrow);
    this.hint = html('div', { class: 'gemfall-hint' });
    if (down || across) this.hint.append(icon);
    else this.hint.dataset.tap = '';
    this.hint.style.rotate = `${Math.atan2(down, across)}rad`;
    setVariables(this.hint, { ...between(swap.from, swap.to, 0.5) });
    this.board.append(this.hint);
  }

  cellAt({ row, column }: Position): HTMLElement | undefined {
    return this.cells[row]?.[column];
  }

  /** A live region speaks only when it changes, so a repeat differs by its full stop. */
  say(text: string): void {
    this.voice.textContent = this.voice.textContent === text ? text.slice(0, -1) : text;
  }

  private queueOf(next: readonly Look[], column: number): HTMLElement {
    const names = next.map((look) => this.words.piece(look)).join(', ') || 'nothing in sight';
    const shown = next.slice(0, MAX_QUEUE_SHOWN).map((look) => {
      const item = html('span');
      const images = this.art.piece(look).map((picture) => `url(${JSON.stringify(picture)})`);
      item.style.backgroundImage = images.reverse().join();
      return item;
    });
    const label = `Next in column ${makePosition({ row: 0, column })[0]}: ${names}`;
    return html('div', { role: 'img', 'aria-label': label }, ...shown);
  }
}
