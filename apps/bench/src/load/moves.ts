import { parseRecord, unwrap } from '@spinneret/engine';
import { USUAL_LENGTH, recordOf } from './choices.ts';
import { gather } from './crowds.ts';
import { echoMove } from './echo.ts';
import { untilPacked } from './endings.ts';
import { type Figure, median } from './figures.ts';
import { Player } from './player.ts';
import type { Stage } from './stage.ts';
import { processorTimeOf } from './usage.ts';

const GAMES = 100;
const MOVES = USUAL_LENGTH - 1;
const WARM_UP_ROUNDS = 2;
const ROUNDS = 7;

/** Runs a task, and gives the microseconds of processor time that it cost each process, for each of `count` things. */
async function costOf(pids: number[], count: number, task: () => Promise<unknown>): Promise<number[]> {
  const before = pids.map(processorTimeOf);
  await task();
  return pids.map((pid, index) => (processorTimeOf(pid) - (before[index] ?? NaN)) / count);
}

/** Each member moves as soon as its last move is answered. */
function atFullSpeed<Member>(
  members: Member[],
  move: (member: Member, seq: number) => Promise<unknown>,
): Promise<unknown> {
  return Promise.all(
    members.map(async (member) => {
      for (let seq = 1; seq <= MOVES; seq++) await move(member, seq);
    }),
  );
}

/** The processor time of a committed move. The server and the echo take turns, so that both meet the same machine. */
export async function measureMoves(stage: Stage): Promise<Figure[]> {
  const echo = await stage.startEcho();
  const sockets = await echo.connect(GAMES);
  // The actions are chosen beforehand, or the choosing would set the pace.
  const games = await gather(GAMES, async (index) => {
    const record = recordOf(MOVES, index);
    const player = await stage.admit(Player.arrive(stage.url, { ...record, actions: [] }));
    return { player, ...unwrap(parseRecord(record)) };
  });
  const both = [stage.serverPid, stage.postgresPid];

  async function playRound(): Promise<Record<'echo' | 'server' | 'postgres' | 'rate' | 'turnover', number>> {
    const [echoed = NaN] = await costOf([echo.pid], GAMES * MOVES, () => atFullSpeed(sockets, echoMove));
    const began = performance.now();
    const [server = NaN, postgres = NaN] = await costOf(both, GAMES * MOVES, () =>
      atFullSpeed(games, ({ player, actions }, seq) => player.act(actions[seq - 1])),
    );
    const rate = (GAMES * MOVES * 1000) / (performance.now() - began);
    const [turnover = NaN] = await costOf(both, GAMES, async () => {
      await Promise.all(games.map(({ player, start }) => player.takeTurn().then(() => player.replaceEndedGame(start))));
      await untilPacked(stage);
    });
    return { echo: echoed, server, postgres, rate, turnover };
  }

  for (let round = 0; round < WARM_UP_ROUNDS; round++) await playRound();
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await playRound());
  return [
    { measure: 'CPU for a message, echo', value: median(rounds.map((round) => round.echo)), unit: 'µs' },
    { measure: 'CPU for a move, server', value: median(rounds.map(({ server }) => server)), unit: 'µs' },
    { measure: 'CPU for a move, Postgres', value: median(rounds.map(({ postgres }) => postgres)), unit: 'µs' },
    {
      measure: 'Server against echo',
      value: median(rounds.map((round) => round.server / round.echo)),
      unit: '×',
      atMost: 1.6,
    },
    { measure: 'Moves committed', value: median(rounds.map(({ rate }) => rate)), unit: 'a second' },
    {
      measure: 'CPU to resign an imported position and import the next, server',
      value: median(rounds.map(({ turnover }) => turnover / 1000)),
      unit: 'ms',
    },
  ];
}
