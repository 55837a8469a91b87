import { type GameRecord, VARIANTS } from '@spinneret/engine';
import { describe, expect, it } from 'vitest';
import { type Review, lastWinnable, reviewGame, winningLine } from './review.ts';
import { solve } from './solve.ts';
import { actionsOf, cards, deal, play, positionAfter } from './testing/games.ts';

const limit = { work: 1_000_000 };
const NO_WORK = { work: 0 };

// One set on three columns. The King needs the empty column, so `1>2:7` loses the game.
const variant = { ...VARIANTS['spider-1'], suits: ['S'], heights: [5, 8, 0] };
const start = { columns: [cards('#AS #3S #QS KS 5S'), cards('#2S #4S JS-6S'), []], stock: [], collected: [] };
const WIN = '0>1:1 0>2:1 0>2:1 1>2:7 1>2:1 0>2:1 1>2:1 0>2:1';

const recordOf = (text: string): GameRecord => ({ variant, start, actions: actionsOf(text) });
const finalReview = (...given: Parameters<typeof reviewGame>): Review => [...reviewGame(...given)].at(-1);
const initials = ({ verdicts }: Review) => verdicts.map((verdict) => verdict[0]).join('');

function expectWinningLines(record: GameRecord, review: Review) {
  for (const [seq, verdict] of review.verdicts.entries()) {
    const line = winningLine(record, review, seq);
    if (verdict !== 'winnable') expect(line).toBeNull();
    else {
      const position = positionAfter(record.variant, record.start, record.actions.slice(0, seq));
      expect(play(record.variant, position, line).status).toBe('won');
    }
  }
}

describe('reviewGame', () => {
  it.each([
    ['names the move that lost the game', '0>1:1 1>2:7 1>2:1 resign', 'wwlll', 2],
    ['blames no move that was undone', '0>1:1 1>2:7 1>2:1 undo undo 0>2:1 resign', 'wwlllwww', null],
    ['blames the redo that made the loss final', '0>1:1 1>2:7 undo peek redo 1>2:1', 'wwlwwll', 5],
    ['finds no fault in a win', WIN, 'wwwwwwwww', null],
  ])('%s', (_, actions, verdicts, losingSeq) => {
    const record = recordOf(actions);
    const review = structuredClone(finalReview(record, { limit }));
    expect([initials(review), review.losingSeq]).toEqual([verdicts, losingSeq]);
    expectWinningLines(record, review);
  });

  it('blames no move when the deal could not be won', () => {
    const lost = {
      variant,
      start: positionAfter(variant, start, actionsOf('0>1:1 1>2:7')),
      actions: actionsOf('1>2:1'),
    };
    expect(finalReview(lost, { limit })).toEqual({ verdicts: ['lost', 'lost'], losingSeq: null, wins: [] });
  });

  it('shows the known solution of a deal with no search, as far as the player followed it', () => {
    const record = recordOf('0>1:1 1>2:7 1>2:1');
    const review = finalReview(record, { limit: NO_WORK, solution: actionsOf(WIN) });
    expect([initials(review), review.losingSeq]).toEqual(['wwuu', null]);
    expect(winningLine(record, review, 0)).toEqual(actionsOf(WIN));
  });

  it('does not trust a solution that does not win', () => {
    expect(initials(finalReview(recordOf('0>1:1'), { limit: NO_WORK, solution: actionsOf('0>1:1') }))).toBe('uu');
  });

  it('reviews a whole game in a bounded number of solves, and never takes a verdict back', () => {
    const spider = VARIANTS['spider-4'];
    const opening = deal(spider, 1);
    const solution = solve(spider, opening, { work: 5_000_000 }).actions;
    const good = solution.slice(0, solution.findIndex(({ kind }) => kind === 'deal') + 1);
    const record = { variant: spider, start: opening, actions: [...good, ...actionsOf('deal deal deal deal resign')] };
    const reviews = [...reviewGame(record, { solution, limit: { work: 300_000 } })];
    expect(reviews.length).toBeLessThanOrEqual(41);
    const last = reviews.at(-1);
    for (const { verdicts } of reviews) {
      expect(verdicts.map((verdict, seq) => (verdict === 'unknown' ? last.verdicts[seq] : verdict))).toEqual(
        last.verdicts,
      );
    }
    expect(initials(last)).toMatch(new RegExp(`^w{${good.length + 1},}u*l*$`));
    expectWinningLines(record, last);
  });
});

describe('lastWinnable', () => {
  it.each([
    ['0>1:1', 'winnable', 0],
    ['0>1:1 1>2:7 1>2:1', 'lost', 2],
    ['0>1:1 1>2:7 1>2:1 undo peek', 'lost', 1],
  ])('after %s the game is %s, %i undos from a win', (actions, verdict, undos) => {
    expect(lastWinnable(recordOf(actions), limit)).toEqual({ verdict, undos });
  });

  it('looks past earlier positions that resist the solver, to a later one that can be won', () => {
    const spider = VARIANTS['spider-4'];
    const played = [
      '1>5:1 1>2:1 3>5:1 3>8:1 9>1:1 1>2:1 2>1:1 9>2:1 1>4:1 4>1:1 9>0:1 1>9:1 deal 0>8:1 1>8:1 2>0:1 0>8:1',
      '5>9:1 6>0:1 deal 0>2:1 3>4:1 2>3:2 6>4:1 6>5:1 7>0:1 7>1:1 9>8:1 1>7:1 deal 0>2:1 0>9:4 1>2:1 2>7:1 3>7:1',
      '4>9:1 4>0:2 7>3:1 0>4:2 7>2:1 3>2:1 4>0:2 2>3:1 8>4:1 2>7:1 3>7:1 8>2:1 7>3:1 3>2:1 7>8:1 2>3:1 2>7:1',
      '3>7:1 8>2:1 7>3:1 3>2:1 7>8:1 9>2:1 8>7:1 9>0:5 2>0:1 2>3:1 0>3:1 2>8:1 3>0:1 3>7:1 0>7:1 8>2:1 7>0:1',
      'deal 2>1:1 4>1:1 1>3:1 4>1:1 3>4:1 1>3:1 4>1:1 5>6:1 1>4:1 3>1:1 4>3:1 1>4:1 3>1:1 5>7:1 1>3:1 4>1:1',
      '3>4:1 1>3:1 4>1:1 8>6:1 0>8:1 1>4:1 3>1:1 4>3:1 1>4:1 3>1:1 9>3:1 3>9:2 3>6:2 deal 3>4:1 1>3:1 4>5:1',
      '4>6:1 5>6:1 5>0:1 5>6:1 5>9:1 5>9:1 5>0:1 6>0:1 6>5:1 0>5:1',
    ];
    const record = { variant: spider, start: deal(spider, 15), actions: actionsOf(played.join(' ')) };
    const solution = solve(spider, record.start, { work: 3_000_000 }).actions;
    expect(lastWinnable(record, { work: 6_000_000 }, solution)).toEqual({ verdict: 'lost', undos: 36 });
  });

  it('falls back on the known solution when it can prove nothing', () => {
    const record = recordOf('0>1:1 1>2:7 1>2:1');
    expect(lastWinnable(record, NO_WORK)).toEqual({ verdict: 'unknown', undos: null });
    expect(lastWinnable(record, NO_WORK, actionsOf(WIN))).toEqual({ verdict: 'unknown', undos: 2 });
  });
});
