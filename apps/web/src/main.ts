import { loadArrayPolyfills } from './platform/polyfills.ts';
import { mount } from 'svelte';
import './ui/tokens.css';
import './ui/base.css';
import App from './app/App.svelte';
import { makeDoWithKept } from './i18n/changing.ts';
import { markPage } from './i18n/choice.ts';
import { withWords } from './i18n/fetched.ts';

const RETRY_DELAY = 2000;

/** Without its words the shell cannot even say that they are missing, so it asks until they come. */
function start(): void {
  withWords(loadArrayPolyfills()).then(
    () => mount(App, { target: document.body }),
    () => {
      makeDoWithKept().catch(() => undefined);
      setTimeout(start, RETRY_DELAY);
    },
  );
}

if (!document.getElementById('too-old')) {
  markPage();
  start();
}
