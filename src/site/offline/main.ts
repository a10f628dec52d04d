// The start of an exported file. It offers no worker, so the search runs in time slices.
import { mount } from 'svelte';
import '../../player/theme.css';
import { addressOf } from '../../page/address.ts';
import App from '../App.svelte';
import { LmsKeeper } from '../../classroom/scorm/lms-keeper.ts';
import '../site.css';
import { edition } from './lessons.ts';

const keeper = edition.scorm && new LmsKeeper(edition.lessons);
if (!location.hash) history.replaceState(null, '', addressOf(keeper?.resumeAt ?? edition.start));
mount(App, { target: document.body, props: { keeper } });
