<script lang="ts">
  import { t } from '../i18n/index.ts';

  const { title, description }: { title: string; description?: string } = $props();

  $effect(() => {
    const tag = document.querySelector<HTMLMetaElement>('meta[name="description"]');
    if (!tag || !description) return;
    const before = tag.content;
    tag.content = description;
    return () => (tag.content = before);
  });
</script>

<svelte:head><title>{t('ui.pageTitle', { title })}</title></svelte:head>
