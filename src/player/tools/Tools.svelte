<!-- "What if…": the tools that take the guide's place. They and their words load when first opened. -->
<script lang="ts">
  import { useSession } from '../context.ts';
  import type { Tool } from '../lab-state.svelte.ts';
  import Choice from '../parts/Choice.svelte';
  import Lazy from '../parts/Lazy.svelte';
  import { scrollable } from '../parts/scrollable.ts';
  import { Bench, loadToolWords } from './bench.svelte.ts';
  import Compare from './compare/Compare.svelte';
  import Control from './control/Control.svelte';
  import Search from './search/Search.svelte';
  import './tools.css';
  import Why from './why/Why.svelte';

  const session = useSession();
  const { lab } = session;
  const { bench } = $derived(lab);
  let failed = $state(false);

  // The old words stay until those of another language arrive, so that nothing is remounted.
  $effect(() => {
    let wanted = true;
    loadToolWords(session.content).then(
      (words) => {
        if (!wanted) return;
        if (lab.bench) lab.bench.words = words;
        else lab.equip(new Bench(session, words));
      },
      () => (failed = true),
    );
    return () => (wanted = false);
  });

  $effect(() => bench?.survey.inquiry.watch());
  $effect(() => bench?.attempts.inquiry.watch());
</script>

{#if bench}
  {const { words, tool, lead } = $derived(bench)}
  <div class={['tools', { asking: !tool, attempting: tool === 'challenges' && bench.attempts.challenge }]}>
    <Choice
      label={session.ui.whatIf}
      options={Object.entries(words.tabs)
        .filter(([id]) => id !== 'challenges' || session.run.lesson.challenges)
        .map(([id, text]) => ({ id, text }))}
      selected={lab.tool}
      onselect={(id: string) => lab.open(id as Tool)}
    />
    <div class="pane" {@attach scrollable}>
      <div class="sheet">
        {#if tool === 'control'}
          <Control />
        {:else if tool === 'why'}
          <Why />
        {:else if tool === 'compare'}
          <Compare />
        {:else if tool === 'search'}
          <Search />
        {:else if tool === 'challenges'}
          <Lazy load={() => import('../challenges/Challenges.svelte')} />
        {:else}
          <p class="aside">{words.afterQuestion}</p>
        {/if}
      </div>
    </div>
    <!-- Elsewhere this is the guide's big button. -->
    {#if lead && !session.shows('playback')}
      <button class="button" aria-disabled={!lead.act} onclick={lead.act}>{lead.text}</button>
    {/if}
  </div>
{:else if failed}
  <p class="card" role="alert">{session.ui.notLoaded}</p>
{/if}

<style>
  .tools {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 1em;
    min-height: 0;
  }

  .asking {
    flex: none;
  }

  .tools > :global(.choice) {
    margin: -0.6em -0.4em 0;
    font-size: var(--small);
  }

  .tools > :global(.choice button) {
    padding: 0.5em 0.25em;
  }

  .pane {
    position: relative;
    flex: 1;
    min-height: 0;
    margin: -0.3em -0.6em;
    padding: 0.3em 0.6em;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .sheet {
    display: grid;
    gap: var(--between);
  }

  :global(.stacked) .tools {
    gap: 0.55em;
  }

  :global(.stacked) .tools > :global(.choice) {
    margin: -0.15em 0 0;
  }

  /* On a phone a challenge needs all the room, and has its own way back to the list. */
  :global(.phone) .attempting > :global(.choice) {
    display: none;
  }
</style>
