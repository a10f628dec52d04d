import { mount } from 'svelte';
import { loaderSource } from '../player/loader-source.ts';
import { workerSource } from '../player/tools/search/worker-source.ts';
import '../player/theme.css';
import App from './App.svelte';
import './font.ts';
import './site.css';

workerSource.create = () =>
  new Worker(new URL('../player/tools/search/worker.ts', import.meta.url), { type: 'module' });
loaderSource.create = () =>
  new Worker(new URL('../player/loader-worker.ts', import.meta.url), { type: 'module' });
mount(App, { target: document.body });
