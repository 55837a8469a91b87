import { mount } from 'svelte';
import './design/tokens.css';
import './design/base.css';
import App from './shell/App.svelte';

mount(App, { target: document.body });
