<!-- Every schedule of the current scenario and params, from its start. -->
<script lang="ts">
  import type { Ending, SearchResult } from '../../explore/search.ts';
  import { encodeLink } from '../../run/link.ts';
  import { useSession } from '../context.ts';
  import Choice from '../parts/Choice.svelte';
  import Icon from '../parts/Icon.svelte';
  import type { Graph } from './map-layout.ts';
  import { runSearch } from './runner.ts';
  import SearchMap from './SearchMap.svelte';

  const FAULT_COUNTS = ['0', '1', '2'];
  /** A map of more states than this cannot be read. */
  const MOST_MAPPED = 250;

  type Status = { states: number } | { result: SearchResult; graph?: Graph } | 'cancelled' | undefined;

  const session = useSession();
  const words = $derived(session.ui.lab);
  let faults = $state(0);
  let status: Status = $state.raw();
  let running: AbortController | undefined;

  // A result belongs to one model. Opening one of its schedules keeps it; any other change drops it.
  const question = $derived(
    `${faults} ${encodeLink({ ...session.input, moves: undefined, set: session.run.params })}`,
  );
  $effect(() => {
    if (question) status = undefined;
    return () => running?.abort();
  });

  $effect(() => {
    if (!session.lab.takeSearchRequest()) return;
    running?.abort();
    void start();
  });

  async function start(): Promise<void> {
    const { model } = session.run;
    const { signal } = (running = new AbortController());
    // Stopping a member is the shortest way to stall any team, so it would be the example every time.
    const allowed = { faults, noStops: true };
    status = { states: 0 };
    try {
      const result = await runSearch(model, allowed, {
        signal,
        onProgress: (states) => (status = { states }),
      });
      // The map leaves no order out, so it takes a search of its own, without reductions.
      const small = result.complete && result.states <= MOST_MAPPED;
      const whole = small
        ? await runSearch(model, { ...allowed, full: true, graph: true, maxStates: MOST_MAPPED }, { signal })
        : undefined;
      status = { result, graph: whole?.complete ? whole.graph : undefined };
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  function cancel(): void {
    running?.abort();
    status = 'cancelled';
  }

  function verdictOf({ complete, outcomes }: SearchResult): { text: string; tone: string } {
    if (!complete) return { text: words.cut, tone: 'warn' };
    if (!outcomes.pass) return { text: words.neverWorks, tone: 'bad' };
    if (Object.keys(outcomes).length > 1) return { text: words.sometimes, tone: 'bad' };
    return {
      text: faults > 0 ? words.alwaysWorksWithFaults({ faults }) : words.alwaysWorks,
      tone: 'good',
    };
  }

  const progress = $derived(typeof status === 'object' && 'states' in status ? status : undefined);
  const done = $derived(typeof status === 'object' && 'result' in status ? status : undefined);
</script>

<div class="fields">
  <button class="button" onclick={progress ? cancel : start}>
    <b>{progress ? words.cancel : words.searchStart}</b>
  </button>
  <span class="label" aria-hidden="true">{words.searchFaults}</span>
  <Choice
    label={words.searchFaults}
    options={FAULT_COUNTS.map((id) => ({ id, text: id }))}
    selected={String(faults)}
    onselect={(id: string) => (faults = Number(id))}
  />
  <span class="note">
    {progress ? words.searching(progress) : done ? words.searched(done.result) : words.searchIntro}
  </span>
</div>

{#if faults > 0}<p class="note">{words.searchedFaults}</p>{/if}

<div class="fields" aria-live="polite">
  {#if status === 'cancelled'}
    <p>{words.cancelled}</p>
  {:else if done}
    {const { text, tone } = $derived(verdictOf(done.result))}
    <strong style:color="var(--{tone})">{text}</strong>
    {#each Object.entries(done.result.outcomes) as [ending, { schedule }] (ending)}
      <button class="button" onclick={() => session.follow(schedule)}>
        <Icon name={ending === 'pass' ? 'check' : 'cross'} />
        {words.endings[ending as Ending]}
        <span class="note">{words.moves({ count: schedule.length })}</span>
      </button>
    {/each}
  {/if}
</div>
{#if done?.graph}<SearchMap graph={done.graph} />{/if}

<style>
  .note {
    color: var(--muted);
    font-size: 0.93em;
  }
</style>
