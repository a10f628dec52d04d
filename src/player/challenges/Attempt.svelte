<!-- One challenge: what it asks, the means to try it, its hints, and the way on. -->
<script lang="ts">
  import type { Challenge, LessonText } from '../../lesson/types.ts';
  import { fill } from '../../locale/sentence.ts';
  import { useHost, useSession } from '../context.ts';
  import Text from '../parts/Text.svelte';
  import BreakIt from './BreakIt.svelte';
  import { bringIntoView } from './bring-into-view.ts';
  import FixIt from './FixIt.svelte';
  import Kind from './Kind.svelte';
  import type { Ui } from '../content.ts';

  interface Props {
    id: string;
    challenge: Challenge;
    textOf: (id: string) => NonNullable<LessonText['challenges']>[string];
    words: Ui['challenges'];
  }

  const { id, challenge, textOf, words }: Props = $props();
  const session = useSession();
  const { title, task, hints = [], moral } = $derived(textOf(id));
  const ids = $derived(Object.keys(session.run.lesson.challenges!));
  const next = $derived(ids[ids.indexOf(id) + 1]);
  const host = useHost();
  let revealed = $state(0);
</script>

{#snippet tools()}
  <button class="button" onclick={() => session.open({ challenge: id })}>{words.startOver}</button>
  {#if hints.length > 0}
    <button
      class="button"
      aria-disabled={revealed === hints.length}
      onclick={() => (revealed = Math.min(revealed + 1, hints.length))}
    >
      {revealed === 0 ? words.firstHint : words.nextHint}
    </button>
  {/if}
{/snippet}

{#snippet reward()}
  {#if moral}<p><Text of={fill(moral)} /></p>{/if}
  {#if next}
    <button class="button" onclick={() => session.open({ challenge: next })}>
      <Text of={words.next.parts({ title: textOf(next).title })} />
    </button>
  {:else}
    <p>{words.last}</p>
    {const beyond = $derived(host.beyond?.())}
    {#if beyond}<button class="button" onclick={beyond.go}>{beyond.label}</button>{/if}
  {/if}
{/snippet}

<section>
  <header>
    <div>
      <h2><Kind {challenge} {words} /> {title}</h2>
      <p><Text of={fill(task)} /></p>
    </div>
    <button class="leave" onclick={() => session.open({ scenario: session.run.scenarioId })}>
      {words.all}
    </button>
  </header>
  {#if 'fix' in challenge}
    <FixIt {id} {challenge} {words} {tools} {reward} />
  {:else}
    <BreakIt {id} {challenge} {words} {tools} {reward} />
  {/if}
  <ol aria-live="polite">
    {#each hints.slice(0, revealed) as hint, index (index)}
      <li {@attach bringIntoView}>
        <b class="label"><Text of={words.hint.parts({ number: index + 1 })} /></b>
        <Text of={fill(hint)} />
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: grid;
    gap: 0.5em;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.2em 1.5em;
  }

  header div {
    flex: 1 1 24em;
  }

  h2 {
    display: flex;
    align-items: baseline;
    gap: 0.6em;
    font-size: 1.1em;
  }

  .leave {
    min-height: 1.8em;
    color: var(--accent);
    text-decoration: underline;
  }

  li {
    scroll-margin-bottom: 0.8em;
  }

  li b {
    margin-right: 0.4em;
  }
</style>
