<!-- @component Deals from a seed or a PySolFC number. `?variant=…&seed=…` fills it in. -->
<script lang="ts">
  import { parseSeed, parseVariant } from '@spinneret/engine';
  import { settings } from '../../game/settings/settings.svelte.ts';
  import { messageOf } from '../../i18n/index.ts';
  import { openNew } from '../../platform/open-new.ts';
  import { route } from '../../platform/router.svelte.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import ShareButton from '../../ui/ShareButton.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import VariantPicker from '../../ui/VariantPicker.svelte';
  import { dealPath } from './deals.ts';

  const KINDS = [
    { value: false, label: 'A seed' },
    { value: true, label: 'A PySolFC number' },
  ];
  const PYSOL = /^\s*pysol:/i;

  const task = new Task();
  const linked = { variant: parseVariant(route.query.get('variant')), seed: route.query.get('seed') ?? '' };
  let variant = $state(linked.variant.ok ? linked.variant.value.id : settings.variant);
  let numbered = $state(PYSOL.test(linked.seed));
  let typed = $state(linked.seed.replace(PYSOL, ''));
  let tried = $state(false);

  // PySolFC shows a game's number after a #.
  const seed = $derived(parseSeed(numbered ? `pysol:${typed.replace(PYSOL, '').replace(/^\s*#/, '')}` : typed));

  function deal(event: SubmitEvent): void {
    event.preventDefault();
    tried = true;
    if (!seed.ok) return;
    const body = { variant, seed: seed.value };
    void task.run(() => openNew('game', () => api('POST /games', { body })));
  }

  // Until the server has named its public address, this page's own will do.
  session.load().catch(() => undefined);
</script>

<form class="stack" onsubmit={deal}>
  <VariantPicker compact bind:value={variant} />
  <Choice label="Deal from" hideLabel options={KINDS} bind:value={numbered} />
  <Field
    label={numbered ? 'Number' : 'Seed'}
    bind:value={typed}
    error={tried && !seed.ok ? messageOf(seed) : ''}
    hint={numbered
      ? 'You get the cards that PySolFC deals for this game number.'
      : 'Any words. The same words always deal the same cards.'}
    inputmode={numbered ? 'numeric' : 'text'}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
  />
  <div class="row">
    <Button kind="primary" type="submit">Deal</Button>
    {#if seed.ok}<ShareButton url={session.link(dealPath(variant, seed.value))} label="Share this deal" />{/if}
  </div>
</form>
