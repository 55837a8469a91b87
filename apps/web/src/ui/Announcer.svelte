<!-- @component Speaks each message to a screen reader. -->
<script lang="ts">
  import { messages } from './toast.svelte.ts';
</script>

<div class="visually-hidden" aria-live="polite" data-testid="spoken">
  {#key messages.spoken}<p>{messages.spoken?.text}</p>{/key}
</div>
