import { t } from '../i18n/index.ts';
import { toast } from './toast.svelte.ts';

/** Over plain HTTP there is no clipboard API, but the old command still works. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement('textarea'), { value: text, className: 'visually-hidden' });
  // Everything outside an open dialog is inert, and so cannot be selected.
  (document.querySelector('dialog[open]') ?? document.body).append(area);
  area.select();
  const copied = document.execCommand('copy');
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Copies a text, and says whether that worked. */
export async function copyText(text: string, confirmation = t('ui.copied')): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    toast(copyBySelecting(text) ? confirmation : t('ui.copyRefused'));
  }
}
