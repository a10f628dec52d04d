<!-- How long a lesson takes with a class, and the way to its plans and its worksheet. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { addressOf } from '../../page/address.ts';
  import type { PageWords } from '../../page/words.ts';
  import type { Content } from '../../player/content.ts';
  import { inSlices } from '../../player/slices.ts';
  import { linkTo } from '../../run/link.ts';
  import { mainActivities, totalOf } from './plan/activities.ts';

  const { content, words }: { content: Content; words: PageWords['site']['teach'] } = $props();
  const { lesson, language: lang } = $derived(content);
  const timing = $derived(inSlices(mainActivities(lesson), getAbortSignal()));
</script>

<p>
  {#await timing then activities}
    {words.classTime({ minutes: totalOf(activities) })}
  {:catch}
    <!-- The page that the link opens says what is wrong. -->
  {/await}
  <a href={addressOf({ ...linkTo(content), page: 'teach', lang })}>
    {words.title}
  </a>
</p>

<style>
  p {
    max-width: 49em;
    margin: 0.5em auto 0;
    padding: 0.7em 1em;
    border-radius: var(--radius);
    background: var(--banner);
  }
</style>
