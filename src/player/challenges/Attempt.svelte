<!-- One challenge: what it asks or how the attempt went, the means to try it, and its hints. -->
<script lang="ts">
  import { offeredChallengeIds } from '../../lesson/offered.ts';
  import { tick, untrack } from 'svelte';
  import type { Challenge } from '../../lesson/types.ts';
  import { fill } from '../../locale/sentence.ts';
  import { useSession } from '../context.ts';
  import Told from '../guide/Told.svelte';
  import { placeOnPath } from '../onward.ts';
  import Text from '../parts/Text.svelte';
  import Lede from '../tools/Lede.svelte';
  import { useBench } from '../tools/use-bench.ts';
  import { briefOf } from './brief.ts';
  import BreakIt from './BreakIt.svelte';
  import { findingOf } from './findings.ts';
  import FixIt from './FixIt.svelte';
  import Kind from './Kind.svelte';
  import PointAt from './PointAt.svelte';

  const { id, challenge }: { id: string; challenge: Challenge } = $props();
  const session = useSession();
  const bench = useBench();
  const { attempts } = bench;
  const words = $derived(bench.words.challenges);
  const { title, task, hints = [], moral } = $derived(briefOf(bench.words, id));
  const { verdict, hintsShown } = $derived(attempts);
  const isSolved = $derived(verdict === 'solved');
  const next = $derived.by(() => {
    // On the main path, the big button leads on.
    if (placeOnPath(session, session.run.lesson.path ?? []) >= 0) return undefined;
    const ids = offeredChallengeIds(session.run.lesson);
    const after = ids[ids.indexOf(id) + 1];
    return after === undefined ? undefined : { id: after, title: briefOf(bench.words, after).title };
  });
  let list: HTMLElement;

  const finding = $derived(findingOf(session, attempts, words));

  $effect(() => {
    if (isSolved) untrack(() => session.markSolved(id));
  });

  async function showHint(): Promise<void> {
    if (hintsShown === hints.length) return;
    attempts.showHint();
    await tick();
    list.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Lede headline={finding?.headline ?? title} tone={finding?.tone}>
  {#snippet eyebrow()}
    <p class="kind">
      <Kind {challenge} {words} />{#if verdict}<span class="label">{title}</span>{/if}
    </p>
  {/snippet}
  {#if isSolved && moral}<p class="caption"><Told of={fill(moral)} /></p>{/if}
  {#if finding?.text.length}<p class={isSolved ? 'aside' : 'caption'}><Told of={finding.text} /></p>{/if}
  {#if !isSolved}<p class={verdict ? 'aside reminder' : 'caption'}><Told of={fill(task)} /></p>{/if}
</Lede>
<p class="links">
  {#if hints.length > 0 && !isSolved}
    <button class="link" aria-disabled={hintsShown === hints.length} onclick={showHint}>
      {hintsShown === 0 ? words.firstHint : words.nextHint}
    </button>
  {/if}
  {#if isSolved && next}
    <button class="link" onclick={() => session.attempt(next.id)}>{words.next(next)}</button>
  {/if}
  {#if verdict === 'refuted'}
    <button class="link" onclick={() => session.replay()}>{words.watch}</button>
  {/if}
  <button class="link" onclick={() => attempts.startOver()}>{bench.words.control.startOver}</button>
  <button class="link" onclick={() => attempts.leave()}>{words.all}</button>
</p>
<ol aria-live="polite" bind:this={list}>
  {#each isSolved ? [] : hints.slice(0, hintsShown) as hint, index (index)}
    <li class="callout"><b class="label">{words.hint({ number: index + 1 })}</b> <Text of={fill(hint)} /></li>
  {/each}
</ol>
{#if 'fix' in challenge}<FixIt {challenge} />{:else if 'point' in challenge}<PointAt />{:else}<BreakIt />{/if}

<style>
  .kind {
    display: flex;
    gap: 0.7em;
    margin-bottom: -0.2em;
  }

  :global(.repairing) .kind,
  :global(.stacked) :is(.kind, .reminder) {
    display: none;
  }

  .links {
    margin-block: -0.3em;
    font-size: max(var(--floor), 0.93em);
  }

  ol {
    display: grid;
    gap: 0.4em;
  }

  ol:empty {
    margin-top: calc(-1 * var(--between));
  }

  b {
    margin-right: 0.3em;
  }
</style>
