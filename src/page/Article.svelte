<!-- A lesson's article or its teaching notes. -->
<script lang="ts">
  import { own } from '../model/json.ts';
  import type { Content } from '../player/content.ts';
  import Figure from '../player/Figure.svelte';
  import Problem from '../player/parts/Problem.svelte';
  import Prose from '../player/parts/Prose.svelte';
  import LateFigure from './LateFigure.svelte';
  import { addressFrom, loadProse } from './prose.ts';
  import { firstNodes } from './unfolding.ts';

  interface Props {
    content: Content;
    label: string;
    part?: 'article' | 'notes';
    onjump?: () => void;
    /** Its text has loaded, and is on the page. */
    onshown?: () => void;
  }

  const { content, label, part = 'article', onjump, onshown }: Props = $props();

  const NODES_AT_ONCE = 1000;
  let count = $state(NODES_AT_ONCE);

  function showMore(): () => void {
    const timer = setTimeout(() => (count += NODES_AT_ONCE));
    return () => clearTimeout(timer);
  }
</script>

<article aria-label={label}>
  {#await loadProse(content, part) then nodes}
    {const shown = $derived(content.packed ? firstNodes(nodes, count) : nodes)}
    <Prose nodes={shown} resolve={(fragment: string) => addressFrom(content, fragment)} {onjump}>
      {#snippet figure(id: string, label: string)}
        {const figure = $derived(own(content.lesson.figures, id))}
        {const Shown = $derived(content.packed ? LateFigure : Figure)}
        {#if figure}<Shown {content} {figure} {label} />{:else}<p>{label}</p>{/if}
      {/snippet}
    </Prose>
    {#key shown}<span {@attach () => (shown === nodes ? onshown?.() : showMore())}></span>{/key}
  {:catch error}
    <Problem {error} words={content} />
  {/await}
</article>

<style>
  article {
    max-width: 49em;
    margin: 1em auto 0;
  }
</style>
