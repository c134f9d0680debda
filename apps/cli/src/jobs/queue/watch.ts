import { FatalFault } from '../../faults.js';
import { printNote } from '../../output/streams.js';
import { type Advert, type Kind, readAdverts } from './protocol.js';
import { refusalOf, type Server } from './server.js';

const SERVER_PATIENCE_S = 15;
const WORKER_PATIENCE_S = 60;

const secondsSince = (time: number): number => (performance.now() - time) / 1000;

function describeMismatch(theirs: Kind, ours: Kind): string {
  return theirs.version === ours.version
    ? 'has other plugins; give it the same --plugin files'
    : `runs gemfall ${theirs.version}, and this is version ${ours.version}`;
}

/** Keeps a batch from waiting for ever on a server or workers that are gone. */
export class Watch {
  private readonly server: Server;
  private readonly kind: Kind;
  private serverSeenAt = performance.now();
  private workerSeenAt: number | undefined;
  private readonly startedAt = performance.now();
  private isWaiting = false;

  constructor(server: Server, kind: Kind) {
    this.server = server;
    this.kind = kind;
  }

  /** How many threads serve this batch now. Throws once there is no point in waiting. */
  async countThreads(): Promise<number> {
    const { name, redis } = this.server;
    const adverts = await readAdverts(redis).catch((error) => {
      const refusal = refusalOf(this.server, error);
      if (refusal) throw refusal;
    });
    if (adverts) {
      this.serverSeenAt = performance.now();
      return this.judge(adverts);
    }
    if (secondsSince(this.serverSeenAt) > SERVER_PATIENCE_S) throw new FatalFault(`lost the queue at ${name}`);
    return 0;
  }

  private judge(adverts: readonly Advert[]): number {
    const { kind, server } = this;
    const fitting = adverts.filter(({ version, plugins }) => version === kind.version && plugins === kind.plugins);
    if (fitting.length > 0) {
      this.workerSeenAt = performance.now();
      this.isWaiting = false;
      return fitting.reduce((sum, { jobs }) => sum + jobs, 0);
    }
    if (adverts.length > 0 && this.workerSeenAt === undefined) {
      throw new FatalFault(`no worker at ${server.name} fits: the one there ${describeMismatch(adverts[0], kind)}`);
    }
    if (secondsSince(this.workerSeenAt ?? this.startedAt) > WORKER_PATIENCE_S) {
      throw new FatalFault(`no worker served ${server.name} for ${WORKER_PATIENCE_S} s`);
    }
    if (!this.isWaiting) printNote(`Waiting for a worker; start one with: gemfall worker --queue ${server.name}`);
    this.isWaiting = true;
    return 0;
  }
}
