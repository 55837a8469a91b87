<!-- @component One of the player's mistakes, set again. Mount it afresh for each. -->
<script lang="ts">
  import { type Play, VARIANTS, formatAction, parseAction, startGame, unwrap } from '@spinneret/engine';
  import type { Exercise } from '@spinneret/protocol';
  import { untrack } from 'svelte';
  import { playsMadeByView, viewKeyOf } from '../../game/coach/advice.ts';
  import { playFromOnServer } from '../../game/dealer/server-dealer.ts';
  import PositionTable from '../../game/position/PositionTable.svelte';
  import { Attempt } from '../../game/replay/attempt.svelte.ts';
  import { t, variantName } from '../../i18n/index.ts';
  import { navigate, route } from '../../platform/router.svelte.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { Task } from '../../ui/task.svelte.ts';

  const props: { exercise: Exercise; onnext: () => Promise<void> } = $props();
  const { gameId, seq, variant, view, kind, chance, cost, ...lines } = untrack(() => props.exercise);
  const playsOf = (line: string[]): Play[] => line.map((text) => unwrap(parseAction(text)) as Play);
  const [better, played] = [playsOf(lines.better), playsOf(lines.played)];
  const attempt = new Attempt({ chance, cost, better, played }, startGame(VARIANTS[variant], view));
  const { dealer } = attempt;
  const placeInAnswer = playsMadeByView(dealer.start, better);
  const task = new Task();
  /** Only the first attempt counts, and asking for the answer fails it. */
  let solved = $state<boolean>();
  let answering = $state(false);

  const { judgement, failure, good } = $derived(attempt);
  const pointedOut = $derived(
    answering && attempt.open ? better[placeInAnswer.get(viewKeyOf(dealer.game.table)) ?? -1] : undefined,
  );

  async function report(): Promise<void> {
    if (solved !== undefined) await api('POST /me/exercises/attempts', { body: { gameId, seq, solved } });
  }

  function showAnswer(): void {
    solved ??= false;
    answering = true;
    dealer.reset();
  }

  /** The report goes again before leaving, in case the first was lost. */
  function leave(then: () => Promise<void>): Promise<void> {
    return task.run(() => report().then(then));
  }

  async function playOn(): Promise<void> {
    const { path } = route;
    const practice = await playFromOnServer(gameId, seq, dealer.line.map(formatAction));
    if (route.path === path) navigate(practice);
  }

  $effect(() => void (judgement && untrack(() => (solved ??= good))));
  $effect(() => void report().catch(() => undefined));
  $effect(() => () => attempt.close());
</script>

<PositionTable
  {dealer}
  title={t(`mistake.kind.${kind}`)}
  open={attempt.open}
  highlight={pointedOut}
  numbered={attempt.missed}
>
  {#snippet status()}<span class="small">{variantName(variant)}</span>{/snippet}
  {#snippet words()}
    {#if failure}
      <p>{failure}</p>
    {:else if judgement}
      <p><b>{t(answering && good ? 'exercise.answered' : `replay.try.${judgement.verdict}`)}</b></p>
      {#if judgement.why && !good}
        <p class="small">{t('replay.try.clue', { why: judgement.why })}</p>
      {:else if !solved}
        <p class="small">{t('exercise.comesBack')}</p>
      {/if}
    {:else if attempt.open}
      <p><b>{t(pointedOut ? 'exercise.follow' : dealer.game.done ? 'replay.try.goOn' : 'replay.try.task')}</b></p>
      <p class="small">{t(`mistake.advice.${kind}`)}</p>
    {:else}
      <p>{t('coach.thinking')}</p>
    {/if}
  {/snippet}

  {#if attempt.missed}<Button kind="primary" onclick={() => dealer.reset()}>{t('replay.try.again')}</Button>{/if}
  {#if attempt.mayPlayOn}
    <Button onclick={() => leave(playOn)}>{t('replay.try.playOn')}</Button>
  {:else if !good && !pointedOut}
    <Button onclick={showAnswer}>{t('replay.try.answer')}</Button>
  {/if}
  {#if good || answering}
    <Button kind={good ? 'primary' : 'secondary'} onclick={() => leave(props.onnext)}>{t('exercise.next')}</Button>
  {/if}
</PositionTable>
