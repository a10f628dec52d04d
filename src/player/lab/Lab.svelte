<!-- "What if…": the tools for experimenting with a run. Loaded when it is first opened. -->
<script lang="ts">
  import Compare from '../compare/Compare.svelte';
  import { useSession } from '../context.ts';
  import type { Tool } from '../lab-state.svelte.ts';
  import Lazy from '../parts/Lazy.svelte';
  import Choice from '../parts/Choice.svelte';
  import Search from '../search/Search.svelte';
  import BranchList from './BranchList.svelte';
  import Control from './Control.svelte';
  import Why from './Why.svelte';

  const session = useSession();
  const words = $derived(session.ui.lab);
  const tabs = $derived(
    Object.entries(words.tabs)
      .filter(([id]) => id !== 'challenges' || session.run.lesson.challenges)
      .map(([id, text]) => ({ id, text })),
  );
</script>

<div class="card lab">
  <div class="bar">
    <Choice
      label={session.ui.whatIf}
      options={tabs}
      selected={session.lab.tool}
      onselect={(id: string) => session.lab.open(id as Tool)}
    />
    {#if session.lab.tool !== 'challenges'}<BranchList />{/if}
  </div>
  {#if session.predicting}
    <p>{words.afterPrediction}</p>
  {:else if session.lab.tool === 'control'}
    <Control />
  {:else if session.lab.tool === 'why'}
    <Why />
  {:else if session.lab.tool === 'compare'}
    <Compare />
  {:else if session.lab.tool === 'search'}
    <Search />
  {:else if session.lab.tool === 'challenges'}
    <Lazy load={() => import('../challenges/Challenges.svelte')} />
  {/if}
</div>

<style>
  .lab {
    display: grid;
    gap: 0.6em;
    border-color: var(--rule);
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em 1em;
  }

  /* The forms of every tool. */
  .lab :global {
    .fields {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.4em 0.6em;
    }

    select.button {
      max-width: min(100%, 22em);
      padding-inline: 0.4em;
    }
  }
</style>
