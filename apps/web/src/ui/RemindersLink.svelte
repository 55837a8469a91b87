<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell';
  import { t } from '../i18n/index.ts';
  import Button from './Button.svelte';
</script>

<Button icon={Bell} href="/me/reminders">{t('waiting.remind')}</Button>
