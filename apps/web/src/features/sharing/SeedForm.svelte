<!-- @component Deals from a seed or a PySolFC number. `?variant=…&seed=…` fills it in. -->
<script lang="ts">
  import { parseSeed, parseVariant, pysolNumberIn } from '@spinneret/engine';
  import { settings } from '../../game/settings/settings.svelte.ts';
  import { messageOf, t } from '../../i18n/index.ts';
  import { route } from '../../platform/router.svelte.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import ShareButton from '../../ui/ShareButton.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import VariantPicker from '../../ui/VariantPicker.svelte';
  import { dealPath, openBrought } from './deals.ts';

  const PYSOL = /^\s*pysol:/i;
  const kinds = [
    { value: false, label: t('sharing.kind.seed') },
    { value: true, label: t('sharing.kind.number') },
  ];

  const id = $props.id();
  const task = new Task();
  const linked = { variant: parseVariant(route.query.get('variant')), seed: route.query.get('seed') ?? '' };
  let variant = $state(linked.variant.ok ? linked.variant.value.id : settings.variant);
  let numbered = $state(PYSOL.test(linked.seed));
  let typed = $state(linked.seed.replace(PYSOL, ''));
  let tried = $state(false);
  let question = $state<HTMLElement>();

  const number = $derived(pysolNumberIn(typed));
  const seed = $derived(parseSeed(numbered ? `pysol:${number ?? typed.replace(PYSOL, '')}` : typed));
  /** The number, if what was typed as words may have been meant as one. */
  const doubt = $derived(numbered || PYSOL.test(typed.normalize('NFKC')) ? undefined : number);

  function start(chosen: string): void {
    const body = { variant, seed: chosen };
    void task.run(() => openBrought(() => api('POST /games', { body })));
  }

  function deal(event: SubmitEvent): void {
    event.preventDefault();
    tried = true;
    if (question) {
      question.focus({ preventScroll: true });
      // On a phone its answers would lie under the navigation.
      question.scrollIntoView({ block: 'center' });
    } else if (seed.ok) start(seed.value);
  }

  // Until the server has named its public address, this page's own will do.
  session.load().catch(() => undefined);
</script>

<form class="stack" onsubmit={deal}>
  <VariantPicker bind:value={variant} />
  <Choice label={t('sharing.kind')} hideLabel options={kinds} bind:value={numbered} />
  <Field
    label={t(numbered ? 'sharing.number' : 'sharing.seed')}
    bind:value={typed}
    error={tried && !seed.ok ? messageOf(seed) : ''}
    hint={t(numbered ? 'sharing.numberHint' : 'sharing.seedHint')}
    inputmode={numbered ? 'numeric' : 'text'}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
  />
  {#if doubt}
    <div class="stack" role="group" aria-labelledby={id}>
      <p {id} tabindex="-1" bind:this={question}>{t('sharing.whichMeant')}</p>
      <div class="row">
        <Button kind="primary" onclick={() => start(`pysol:${doubt}`)}>
          {t('sharing.meantNumber', { number: doubt })}
        </Button>
        <Button onclick={() => start(typed)}>{t('sharing.meantWords')}</Button>
      </div>
    </div>
  {:else}
    <div class="row">
      <Button kind="primary" type="submit">{t('sharing.deal')}</Button>
      {#if seed.ok}<ShareButton url={session.link(dealPath(variant, seed.value))} label={t('sharing.share')} />{/if}
    </div>
  {/if}
</form>
