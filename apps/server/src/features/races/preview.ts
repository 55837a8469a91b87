import type { Race } from '@spinneret/protocol';
import { phrase } from '@spinneret/words';
import type { Parts } from '../../core/core.ts';
import { type PagePreviews, type Preview, gameName, nameOf } from '../../core/previews/preview.ts';

type Stage = Exclude<Race['status'], 'countdown'>;

function titlesOf({ host, players, variant }: Race, stage: Stage): Pick<Preview, 'title' | 'nameless'> {
  const game = gameName(variant);
  if (stage === 'waiting') {
    const nameless = phrase('preview.race.waiting.nameless', { game });
    return { title: phrase('preview.race.waiting', { name: nameOf(host), game }), nameless };
  }
  const nameless = phrase(`preview.race.${stage}`, { game });
  const [winner, tied] = stage === 'finished' ? players.filter(({ place }) => place === 1) : [];
  if (!winner || tied) return { title: nameless };
  return { title: phrase('preview.race.won', { name: nameOf(winner.player), game }), nameless };
}

export function racePreviews({ contests }: Parts<'contests'>): PagePreviews {
  const describe: PagePreviews[string] = async ({ id = '' }) => {
    const race = (await contests.one(id, null))?.glance(null);
    if (!race) return undefined;
    const stage = race.status === 'countdown' ? 'running' : race.status;
    const { title, nameless } = titlesOf(race, stage);
    const titled = race.title && phrase('preview.race.titled', { title: nameOf({ name: race.title }) });
    return {
      title: titled || title,
      nameless: nameless ?? title,
      description: phrase(`preview.race.description.${stage}`),
      label: phrase('preview.race.label'),
      facts: [
        // A lobby is shared before it has filled.
        stage === 'waiting'
          ? phrase('preview.fact.sameCards')
          : phrase('preview.fact.players', { players: race.total }),
        phrase('preview.fact.minutes', { minutes: Math.ceil(race.timeLimit / 60) }),
        ...(race.undoAllowed ? [] : [phrase('preview.fact.noUndo')]),
      ],
      variant: race.variant,
    };
  };
  return { '/race/:id': describe, '/watch/:id': describe };
}
