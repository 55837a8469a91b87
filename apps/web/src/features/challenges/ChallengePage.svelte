<!-- @component A game to beat, and those who have tried. `?game=ID` compares that attempt. -->
<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import Scale from '@lucide/svelte/icons/scale';
  import type { ReplyOf } from '@spinneret/protocol';
  import { tick } from 'svelte';
  import Invitation from '../../game/rivals/Invitation.svelte';
  import Standings from '../../game/rivals/Standings.svelte';
  import { variantName } from '../../i18n/index.ts';
  import { Fresh } from '../../platform/fresh.svelte.ts';
  import { navigate, route } from '../../platform/router.svelte.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import Comparison from './Comparison.svelte';
  import { raceBot, takeChallenge } from './starts.ts';
  import { standingsOf } from './verdict.ts';

  const { id }: { id: string } = $props();
  const REFRESH_EVERY = 5000;

  const fresh = new Fresh(load, { nextIn: () => REFRESH_EVERY });
  let comparison = $state<HTMLElement>();

  const viewerId = $derived(session.me?.id);
  const ghost = $derived(fresh.value?.ghost);
  const attempts = $derived(fresh.value?.attempts ?? []);
  const sender = $derived(ghost !== undefined && ghost.player.id === viewerId);
  const own = $derived(attempts.filter(({ player }) => player.id === viewerId));
  const unfinished = $derived(own.some(({ status }) => status === 'playing'));
  const ended = $derived(attempts.filter(({ status }) => status !== 'playing'));
  const compared = $derived(
    ended.find((game) => game.id === route.query.get('game')) ?? ended.find((game) => sender || own.includes(game)),
  );
  /** Until someone has had their try, a replay would give the deal away. */
  const initiated = $derived(sender || own.some((game) => ended.includes(game)));
  const title = $derived(sender ? 'Your challenge' : ghost ? `Can you beat ${ghost.player.name}?` : 'Challenge');

  async function load(): Promise<ReplyOf<'GET /challenges/:id'>> {
    await session.load();
    return api('GET /challenges/:id', { params: { id } });
  }

  async function compare(gameId: string): Promise<void> {
    navigate(`/challenge/${id}?game=${gameId}`, { replace: true });
    await tick();
    comparison?.focus();
  }
</script>

<Page {title} lead={ghost && variantName(ghost.variant)} width="narrow">
  {#if ghost}
    {#if compared}
      <div bind:this={comparison} class="comparison" tabindex="-1"><Comparison attempt={compared} {ghost} /></div>
    {/if}

    {#if sender}
      <Invitation title="Challenge a friend" path="/challenge/{id}" text="Can you beat my game?" urgent>
        <p class="small muted">
          They play the same deal whenever they like, against the ghost of your game. Their result appears here.
        </p>
      </Invitation>
    {/if}

    <section class="panel stack">
      <h2>{attempts.length > 0 ? 'Games on this deal' : 'The game to beat'}</h2>
      {#if !initiated}
        <p>You get the same cards. From your first move, a ghost shows how far that game had come at the same time.</p>
      {/if}
      <div class="row">
        <TaskButton
          kind={initiated && !unfinished ? 'secondary' : 'primary'}
          icon={Ghost}
          run={() => takeChallenge(id)}
        >
          {unfinished
            ? 'Back to your game'
            : sender
              ? 'Race your own ghost'
              : initiated
                ? 'Try again'
                : 'Take the challenge'}
        </TaskButton>
        {#if ghost.origin === 'bot' && initiated}
          <TaskButton kind="primary" run={() => raceBot(ghost.variant)}>New deal against the bot</TaskButton>
        {/if}
      </div>
      <Standings rivals={standingsOf(ghost, attempts, viewerId)} replays={initiated}>
        {#snippet children({ game })}
          {#if ended.length > 1 && ended.includes(game)}
            <Button icon={Scale} label="Compare the game of {game.player.name}" onclick={() => compare(game.id)} />
          {/if}
        {/snippet}
      </Standings>
    </section>
  {:else if fresh.error}
    <Failure
      title="This challenge cannot be shown"
      error={fresh.error}
      retry={fresh.refused ? undefined : fresh.refresh}
    >
      <Button href="/race">Race someone else</Button>
    </Failure>
  {:else}
    <Loading />
  {/if}
</Page>

<style>
  .comparison {
    outline: none;
  }
</style>
