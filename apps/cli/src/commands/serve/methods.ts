import { createGame, type Level } from '@gemfall/core';
import { analyze, hint, type SolveOptions, solve } from '@gemfall/solver';
import { messageOf, usageFault } from '../../faults.js';
import { expandInputs } from '../../input/expand.js';
import { type LoadOptions, loadLevel } from '../../input/load.js';
import { projectBot } from '../../input/project.js';
import type { Source } from '../../input/sources.js';
import { botFor } from '../../lab/bots.js';
import { Games, type OpenGame } from './games.js';
import { Pack } from './pack.js';
import type { Method, ParamsOf } from './params.js';

export type Methods = { readonly [Name in Method]: (params: ParamsOf<Name>) => unknown };

async function sourcesOf(entry: string | object, index: number): Promise<Source[]> {
  if (entry === '-') throw usageFault('standard input carries the requests, and no level');
  if (typeof entry === 'string') return expandInputs([entry]);
  return [{ file: `levels.${index}`, read: () => Buffer.from(JSON.stringify(entry)) }];
}

async function inTurn<Item>(items: readonly Item[], work: (item: Item) => unknown): Promise<unknown[]> {
  const results = [];
  for (const item of items) results.push(await work(item));
  return results;
}

/** The methods of one client's session. Loading levels ends the games of those loaded before. */
export function createMethods(options: LoadOptions): Methods {
  let session: { games: Games; sources: Source[]; encoding: 'base64' | 'list' } | undefined;
  const current = (): NonNullable<typeof session> => {
    if (!session) throw usageFault('no levels are loaded; call load first');
    return session;
  };

  function observed(games: readonly OpenGame[]): object {
    const { pack } = current().games;
    const sheets = pack.createSheets(games.length);
    const extras = games.map(({ packed, state }, index) => {
      const own = packed.observe(state, sheets, index);
      return pack.extras.map((_, at) => own[at] ?? 0);
    });
    const encoded = (bytes: Uint8Array | Uint8ClampedArray): unknown =>
      current().encoding === 'list' ? [...bytes] : Buffer.from(bytes.buffer).toString('base64');
    return { observations: encoded(sheets.observations), masks: encoded(sheets.masks), extras };
  }

  const described = (games: readonly OpenGame[], observe?: boolean): object => ({
    status: games.map(({ status }) => status),
    score: games.map(({ packed, state }) => packed.kernel.score(state)),
    ...(observe && observed(games)),
  });

  function levelOf(source: Source): Level {
    try {
      return loadLevel(source, options).level;
    } catch (error) {
      throw usageFault(`${source.file}: ${messageOf(error)}`);
    }
  }

  return {
    async load({ levels: entries, encoding, ...least }) {
      const sources = (await Promise.all(entries.map(sourcesOf))).flat();
      const pack = new Pack(sources.map(levelOf), least);
      session = { games: new Games(pack), sources, encoding };
      const levels = pack.levels.map(({ level: { name, width, height } }, at) => ({
        file: sources[at].file,
        name,
        width,
        height,
      }));
      return { ...pack, levels };
    },
    reset({ games: ids, levels, seeds, observe }) {
      const games = current().games.reset(ids, levels, seeds);
      return { seeds: games.map(({ seed }) => seed), ...described(games, observe) };
    },
    moves({ games: ids }) {
      const games = current().games.get(ids);
      const listed = (name: (game: OpenGame, move: number) => unknown): unknown[][] =>
        games.map((game) => Array.from(game.packed.legalMoves(game.state), (move) => name(game, move)));
      return {
        moves: listed((game, move) => game.textOf(move)),
        actions: listed((game, move) => game.packed.actionOf(move)),
      };
    },
    play: ({ games, actions, observe }) => described(current().games.play(games, actions), observe),
    observe({ games: ids }) {
      const games = current().games.get(ids);
      return { ...described(games, true), boards: games.map(({ packed, state }) => packed.kernel.rows(state)) };
    },
    hint: ({ games, ...limits }) =>
      inTurn(current().games.get(games), (game) => {
        const found = hint(createGame(game.level, { moves: game.moves }), limits);
        return { ...found, action: game.packed.actionOf(game.moveOf(found.move)) };
      }),
    solve: ({ games, ...limits }) =>
      inTurn(current().games.get(games), ({ level, moves }) => solve(level, { ...(limits as SolveOptions), moves })),
    analyze: ({ levels, bot, ...settings }) =>
      inTurn(levels, (index) => {
        const { level } = current().games.levelAt(index);
        const name = bot ?? projectBot([current().sources[index].fileName ?? '-']);
        return analyze(level, { ...settings, bot: name && botFor(name) });
      }),
  };
}
