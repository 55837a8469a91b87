import { mount } from 'svelte';
import './ui/tokens.css';
import './ui/base.css';
import App from './app/App.svelte';
import { withWords } from './i18n/fetched.ts';

const RETRY_DELAY = 2000;

/** Without its words the shell cannot even say that they are missing, so it asks until they come. */
function start(): void {
  withWords().then(
    () => mount(App, { target: document.body }),
    () => setTimeout(start, RETRY_DELAY),
  );
}

start();
