import { type Api, Connection, type LiveGame, type ServerAddress, createApi } from '@spinneret/client';
import { type Action, type Position, type RecordNotation, unwrap } from '@spinneret/engine';
import { USUAL_LENGTH, VARIANT, chooseAction } from './choices.ts';

/** Follows a game, and waits until it is in step. */
export async function follow(connection: Connection, gameId: string): Promise<LiveGame> {
  const live = connection.follow(gameId);
  const { error } = await live.until((state) => state.synced || state.error);
  if (error) throw error;
  return live;
}

/** Someone with an identity, a socket and a game, who plays through the same client as the browser. */
export class Player {
  constructor(
    private readonly api: Api,
    readonly connection: Connection,
    public live: LiveGame,
  ) {}

  /** Arrives for the first time: with a new game, or with a record to import. */
  static async arrive(url: string, record?: RecordNotation): Promise<Player> {
    const { token } = await createApi({ url })('POST /players', { body: {} });
    const api = createApi({ url, token });
    const { id } = await (record ? api('POST /imports', { body: { record } }) : Player.deal(api));
    return Player.resume({ url, token }, id);
  }

  static async resume(address: ServerAddress, gameId: string): Promise<Player> {
    const connection = new Connection(address);
    return new Player(createApi(address), connection, await follow(connection, gameId));
  }

  private static deal(api: Api, start?: Position): Promise<{ id: string }> {
    return api('POST /games', { body: { variant: VARIANT.id, winnable: false, start } });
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
    if (takenBack) throw new Error(`The server refused a legal action: ${takenBack.key}`);
  }

  /** Takes the next action of a usual game, whose last is to resign. */
  takeTurn(): Promise<void> {
    return this.act(this.seq + 1 < USUAL_LENGTH ? undefined : { kind: 'resign' });
  }

  async replaceEndedGame(start?: Position): Promise<void> {
    if (this.live.state.game?.status === 'playing') return;
    const { id } = await Player.deal(this.api, start);
    this.live.close();
    this.live = await follow(this.connection, id);
  }

  leave(): void {
    this.connection.close();
  }
}
