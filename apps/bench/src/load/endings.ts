import { setTimeout } from 'node:timers/promises';
import { type Api, createApi } from '@spinneret/client';
import { type Action, type Position, parseAction, unwrap } from '@spinneret/engine';
import { USUAL_LENGTH, VARIANT, actionsOn } from './choices.ts';
import { gather } from './crowds.ts';
import { type Figure, median } from './figures.ts';
import { Player, follow } from './player.ts';
import type { Stage } from './stage.ts';
import { processorTimeOf } from './usage.ts';

const GAMES = 100;
/** For each player, with no moves. A round ends too few games for V8 to compile that code, as it soon does in service. */
const WARM_UP_GAMES = 30;
const WARM_UP_ROUNDS = 2;
const ROUNDS = 7;
/** In moves' worth. */
const TARGET = 40;

export interface Seat {
  api: Api;
  player: Player;
}

async function untilNoJob({ query }: Stage, condition: string): Promise<void> {
  while ((await query(`SELECT FROM jobs WHERE ${condition} LIMIT 1`)).length > 0) await setTimeout(100);
}

/** Waits for the work that endings leave to the background, except the coach's. */
export function untilPacked(stage: Stage): Promise<void> {
  return untilNoJob(stage, "kind <> 'compareWithCoach'");
}

/** The comparison with the coach has a thread of its own and takes its own time, so it is measured apart. */
const HOLD_BACK_COACH = `
  CREATE FUNCTION drop_row() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
  CREATE TRIGGER no_coach BEFORE INSERT ON jobs FOR EACH ROW WHEN (NEW.kind = 'compareWithCoach') EXECUTE FUNCTION drop_row()`;
const COMPARED_GAMES = 12;

/** In milliseconds for each of the latest games that ended so. */
async function costOfComparing(stage: Stage, status: 'won' | 'resigned'): Promise<number> {
  const before = processorTimeOf(stage.serverPid);
  await stage.query(`
    ALTER TABLE jobs DISABLE TRIGGER no_coach;
    INSERT INTO jobs (kind, key, due_at) SELECT 'compareWithCoach', id, 'epoch' FROM games
    WHERE status = '${status}' ORDER BY number DESC LIMIT ${COMPARED_GAMES};
    ALTER TABLE jobs ENABLE TRIGGER no_coach`);
  await untilNoJob(stage, "kind = 'compareWithCoach'");
  return (processorTimeOf(stage.serverPid) - before) / COMPARED_GAMES / 1000;
}

export async function takeSeat(stage: Stage): Promise<Seat> {
  const { url } = stage;
  const { token } = await createApi({ url })('POST /players', { body: {} });
  const api = createApi({ url, token });
  const { id } = await api('POST /games', { body: { variant: VARIANT.id, winnable: false } });
  return { api, player: await stage.admit(Player.resume({ url, token }, id)) };
}

/** Begins a ranked game and follows it, as a page does. */
export async function beginGame({ api, player }: Seat, winnable: boolean): Promise<string> {
  const { id } = await api('POST /games', { body: { variant: VARIANT.id, winnable } });
  player.live.close();
  player.live = await follow(player.connection, id);
  return id;
}

/** Whole games for these players, chosen beforehand from the stored deals, or the choosing would set the pace. */
async function planGames(stage: Stage, seats: Seat[], won: boolean): Promise<Action[][]> {
  const ids = await gather(seats.length, (index) => beginGame(seats[index]!, won));
  const deals = await stage.query<{ start: Position; solution: string | null }>(
    `SELECT start, solution FROM games JOIN deals ON deals.id = deal_id
     WHERE games.id = ANY ($1) ORDER BY array_position($1, games.id)`,
    [ids],
  );
  return deals.map(
    ({ start, solution }) =>
      solution?.split(' ').map((text) => unwrap(parseAction(text))) ?? [
        ...actionsOn(start, USUAL_LENGTH - 1),
        { kind: 'resign' },
      ],
  );
}

/** The server's processor time from a game's last action until its log is packed and the next game is on the table. */
export async function measureEndings(stage: Stage): Promise<Figure[]> {
  await stage.query(HOLD_BACK_COACH);
  const seats = await gather(GAMES, () => takeSeat(stage));
  async function costOf(count: number, task: (seat: Seat, index: number) => Promise<unknown>): Promise<number> {
    const before = processorTimeOf(stage.serverPid);
    await Promise.all(seats.map(task));
    await untilPacked(stage);
    return (processorTimeOf(stage.serverPid) - before) / count;
  }

  async function playRound(won: boolean): Promise<{ move: number; ending: number }> {
    const plans = await planGames(stage, seats, won);
    const move = await costOf(plans.flat().length - GAMES, async ({ player }, index) => {
      for (const action of plans[index]!.slice(0, -1)) await player.act(action);
    });
    const ending = await costOf(GAMES, async (seat, index) => {
      await seat.player.act(plans[index]!.at(-1));
      await beginGame(seat, false);
    });
    return { move, ending };
  }

  await Promise.all(
    seats.map(async (seat) => {
      for (let game = 0; game < WARM_UP_GAMES; game++) {
        await seat.player.act({ kind: 'resign' });
        await beginGame(seat, false);
      }
    }),
  );
  const figures: Figure[] = [];
  for (const won of [false, true]) {
    for (let round = 0; round < WARM_UP_ROUNDS; round++) await playRound(won);
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push(await playRound(won));
    const measure = `CPU to ${won ? 'win a proven deal' : 'resign a game'} and begin the next, server`;
    figures.push(
      { measure, value: median(rounds.map(({ ending }) => ending / 1000)), unit: 'ms' },
      { measure, value: median(rounds.map(({ ending, move }) => ending / move)), unit: "moves' worth", atMost: TARGET },
      {
        measure: 'CPU to compare such a game with the coach',
        value: await costOfComparing(stage, won ? 'won' : 'resigned'),
        unit: 'ms',
      },
    );
  }
  return figures;
}
