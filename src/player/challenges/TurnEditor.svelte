<!-- The steps of one turn. Drag one by its number, or use its buttons, which do all that a drag does. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Table } from '../../model/json.ts';
  import Told from '../guide/Told.svelte';
  import Badge from '../parts/Badge.svelte';
  import Icon from '../parts/Icon.svelte';
  import type { ToolWords } from '../tools/bench.svelte.ts';

  interface Props {
    member: string;
    title: string;
    notes: string[];
    words: ToolWords['challenges'];
    /** The words for each step that the turn may have, and the steps that it must have. */
    steps: Table<string>;
    kept: string[];
    order: string[];
    onchange: (order: string[]) => void;
  }

  const { member, title, notes, words, steps, kept, order, onchange }: Props = $props();
  const offered = $derived(Object.keys(steps).filter((id) => !order.includes(id)));
  const placing = (id: string, index: number) =>
    order.filter((other) => other !== id).toSpliced(index, 0, id);

  let root: HTMLElement;
  let news = $state('');
  let drag: { id: string; index: number; bottoms: number[] } | undefined = $state();
  const shown = $derived(drag ? placing(drag.id, drag.index) : order);

  /** Moving a row drops the focus, so it goes back to the step that the learner is working on. */
  async function commit(id: string, next: string[], control: string): Promise<void> {
    const number = next.indexOf(id) + 1;
    news = words[number > 0 ? 'placed' : 'removed']({ step: steps[id]!, number, total: next.length });
    onchange(next);
    await tick();
    root.querySelector<HTMLElement>(`[data-step="${CSS.escape(id)}"] .${control}`)?.focus();
  }

  function place(id: string, index: number, control = 'up'): void {
    if (index >= 0 && index < order.length && order[index] !== id)
      void commit(id, placing(id, index), control);
  }

  function grab(event: PointerEvent, id: string): void {
    if (event.button !== 0) return;
    event.preventDefault();
    // Rows differ in height, so measuring them as they swap would make the dragged one flicker.
    const bottoms = [...root.querySelectorAll('ol > li')].map((row) => row.getBoundingClientRect().bottom);
    drag = { id, index: order.indexOf(id), bottoms };
    root.setPointerCapture(event.pointerId);
  }

  function follow({ clientY }: PointerEvent): void {
    if (drag)
      drag.index = Math.min(drag.bottoms.filter((bottom) => bottom < clientY).length, order.length - 1);
  }

  function drop(): void {
    if (drag) place(drag.id, drag.index);
    drag = undefined;
  }
</script>

<div
  class="turn"
  role="group"
  aria-label={title}
  bind:this={root}
  onpointermove={follow}
  onpointerup={drop}
  onpointercancel={() => (drag = undefined)}
>
  <div class="heading">
    <h3 class="label"><Badge {member} /> {title}</h3>
    {#each notes as note (note)}<p class="aside small">{note}</p>{/each}
  </div>
  <ol>
    {#each shown as id, index (id)}
      <li class={{ dragged: drag?.id === id }} data-step={id}>
        <b class="grip" aria-hidden="true" onpointerdown={(event) => grab(event, id)}>{index + 1}</b>
        <span><Told of={[steps[id]!]} /></span>
        {#if !kept.includes(id)}
          <button
            aria-label={words.remove({ step: steps[id]! })}
            onclick={() => commit(id, order.toSpliced(index, 1), 'add')}
          >
            <Icon name="cross" />
          </button>
        {/if}
        {#each [['up', index - 1], ['down', index + 1]] as const as [way, to] (way)}
          <button
            class={way}
            aria-label={words[way]({ step: steps[id]! })}
            aria-disabled={to < 0 || to === order.length}
            onclick={() => place(id, to, way)}
          >
            <Icon name={way} />
          </button>
        {/each}
      </li>
    {/each}
  </ol>
  {#if offered.length > 0}
    <ul aria-label={words.offered}>
      {#each offered as id (id)}
        <li data-step={id}>
          <button
            class="add"
            aria-label={words.add({ step: steps[id]! })}
            onclick={() => commit(id, [...order, id], 'up')}
          >
            <Icon name="plus" />
            <span><Told of={[steps[id]!]} /></span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  <p class="unseen" aria-live="polite">{news}</p>
</div>

<style>
  .turn,
  ol,
  ul {
    display: grid;
    gap: 0.15em;
    max-width: 56em;
    line-height: 1.22;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.6em;
  }

  li {
    display: flex;
    align-items: center;
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background: var(--page);
    font-size: max(var(--floor), 0.93em);
  }

  ul li {
    border: 1px dashed var(--rule);
    background: none;
  }

  .dragged {
    border-color: var(--ink);
    background: var(--card);
  }

  li > span {
    flex: 1;
    padding-block: 0.2em;
  }

  .grip,
  button {
    display: flex;
    flex: none;
    align-items: center;
    align-self: stretch;
    justify-content: center;
    gap: 0.5em;
    min-width: max(24px, 1.8em);
    min-height: max(24px, 1.85em);
    border-radius: 0.45em;
  }

  button:hover {
    background: var(--line);
  }

  :global(.stacked) :is(.grip, button) {
    min-width: 2.5em;
    min-height: 2.1em;
  }

  @media (pointer: coarse) {
    .grip,
    button {
      min-width: 36px;
      min-height: 32px;
    }
  }

  /* A tall phone has room for rows that a finger cannot miss. */
  @media (height >= 48em) {
    :global(.editorAlone) :is(.grip, button) {
      min-height: 2.9em;
    }
  }

  .add :global(.named) {
    cursor: inherit;
  }

  .grip {
    color: var(--muted);
    cursor: grab;
    touch-action: none;
  }

  .add {
    flex: 1;
    justify-content: start;
    padding: 0.2em 0.4em;
    text-align: left;
  }
</style>
