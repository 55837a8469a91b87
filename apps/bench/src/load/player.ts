import { type Api, Connection, type LiveGame, createApi } from '@spinneret/client';
import { type Action, unwrap } from '@spinneret/engine';
import { USUAL_LENGTH, VARIANT, chooseAction, recordOf } from './choices.ts';

/** Follows a game, and waits until it is in step. */
export async function follow(connection: Connection, gameId: string): Promise<LiveGame> {
  const live = connection.follow(gameId);
  const { error } = await live.until((state) => state.synced || state.error);
  if (error) throw error;
  return live;
}

/** Someone with an identity, a socket and a game, who plays through the same client as the browser. */
export class Player {
  private constructor(
    private readonly api: Api,
    readonly connection: Connection,
    public live: LiveGame,
  ) {}

  /** Arrives with a new game, or with one that is some actions old. */
  static async arrive(url: string, index = 0, actionsTaken = 0): Promise<Player> {
    const { token } = await createApi({ url })('POST /players', { body: {} });
    const api = createApi({ url, token });
    const { id } = await (actionsTaken > 0
      ? api('POST /imports', { body: { record: recordOf(index, actionsTaken) } })
      : Player.deal(api));
    const connection = new Connection({ url, token });
    return new Player(api, connection, await follow(connection, id));
  }

  /** Arrives as one of a crowd whose games are at every stage, so that they end at a steady rate from the start. */
  static arriveMidGame(url: string, index: number): Promise<Player> {
    return Player.arrive(url, index, (index * 77) % USUAL_LENGTH);
  }

  private static deal(api: Api): Promise<{ id: string }> {
    return api('POST /games', { body: { variant: VARIANT.id, winnable: false } });
  }

  get seq(): number {
    return this.live.state.game?.seq ?? 0;
  }

  /** Takes an action, and waits for its acknowledgement. */
  async act(action?: Action): Promise<void> {
    const { live } = this;
    if (!live.state.game) throw new Error('A player cannot see their own game.');
    unwrap(live.act(action ?? chooseAction(live.state.game)));
    const { takenBack } = await live.until(({ pending }) => pending === 0);
    if (takenBack) throw new Error(`The server refused a legal action: ${takenBack.message}`);
  }

  /** Takes the next action of a usual game, whose last is to resign. */
  takeTurn(): Promise<void> {
    return this.act(this.seq + 1 < USUAL_LENGTH ? undefined : { kind: 'resign' });
  }

  async replaceEndedGame(): Promise<void> {
    if (this.live.state.game?.status === 'playing') return;
    const { id } = await Player.deal(this.api);
    this.live.close();
    this.live = await follow(this.connection, id);
  }

  leave(): void {
    this.connection.close();
  }
}
