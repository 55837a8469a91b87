import { startLink } from '../table/link.ts';
import { USUAL_LENGTH } from './choices.ts';
import { gather, takeTurns } from './crowds.ts';
import type { Figure } from './figures.ts';
import { Player } from './player.ts';
import type { Stage } from './stage.ts';

const PLAYERS = 20;
const PACE = { interval: 2000, seconds: 20 };
/** Numbers grow longer as a game goes on, so the count is taken at its end. */
const ACTIONS_BEFORE = USUAL_LENGTH - (PACE.seconds * 1000) / PACE.interval;

/** The bytes of a move and its answer at a human pace, with WebSocket framing and heartbeats. */
export async function measureBytes(stage: Stage): Promise<Figure[]> {
  const link = await startLink(Number(new URL(stage.url).port), 0);
  stage.atEnd(() => link.close());
  const players = await gather(PLAYERS, async () => {
    const player = await stage.admit(Player.arrive(`http://127.0.0.1:${link.port}`));
    while (player.seq < ACTIONS_BEFORE) await player.act();
    return player;
  });
  let moves = 0;
  const before = { up: link.sent(), down: link.received() };
  await takeTurns(players, PACE, async (player) => {
    await player.act();
    moves++;
  });
  const bytes = { up: link.sent() - before.up, down: link.received() - before.down };
  return [
    { measure: 'A move, to the server', value: bytes.up / moves, unit: 'bytes' },
    { measure: 'A move, from the server', value: bytes.down / moves, unit: 'bytes' },
    { measure: 'A move, both ways', value: (bytes.up + bytes.down) / moves, unit: 'bytes', atMost: 55 },
  ];
}
