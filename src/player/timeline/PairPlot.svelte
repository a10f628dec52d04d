<script lang="ts">
  import { Narrator } from '../../narrate/narrator.ts';
  import { resultOf } from '../../run/result.ts';
  import { lastMove, type Run } from '../../run/run.ts';
  import { useSession } from '../context.ts';
  import Lazy from '../parts/Lazy.svelte';
  import { draw } from './drawing/draw.ts';
  import { BAD, GOOD, INK } from './drawing/drawing.ts';
  import type { Cast } from './layout/cast.ts';
  import type { Room } from './layout/lanes.ts';
  import { pairOf } from './layout/pair.ts';
  import Surface from './Surface.svelte';
  import { View } from './view.svelte.ts';

  type Named = { run: Run; name: string };
  const { runs, room }: { runs: [Named, Named]; room: Room } = $props();
  const session = useSession();
  const { text, phrases } = $derived(session.content);
  let element: HTMLElement | undefined = $state();

  const sides = $derived(pairOf([runs[0].run, runs[1].run], session.content, room));
  const view = new View(() => {
    const { lanes, axis } = sides[0]!.plan;
    const focus = sides.find(({ spotlight }) => spotlight)?.spotlight?.left ?? 0;
    return { left: lanes.left, right: lanes.right, length: axis.width, focus, margin: 0.5 };
  });

  function titleOf({ run, name }: Named, { members, words }: Cast) {
    const { outcome, model } = run;
    const count = Object.keys(model.members).length - members.length;
    const ending = phrases.outcome[resultOf(run)];
    const colour = outcome === 'pass' ? GOOD : outcome === 'running' ? INK : BAD;
    const title = `${name} · ${ending}`;
    return {
      texts: [...(count > 0 ? [`${title} · ${words.unseen({ count })}`] : []), title, name, ending],
      colour,
    };
  }
</script>

<div bind:this={element} class="pair">
  {#each sides as { plan, spotlight }, side (side)}
    {const { run, name } = $derived(runs[side]!)}
    {const head = $derived(lastMove(run))}
    <Surface
      drawing={draw(plan, { head, zoom: view.zoom, spotlight, title: titleOf({ run, name }, plan.cast) })}
      {name}
      cast={plan.cast}
      narrator={new Narrator(run, text, phrases)}
      cursor={head}
      onseek={run === session.run ? (move: number) => session.seek(move) : undefined}
    />
  {/each}
</div>
{#if view.isLong && element}
  <Lazy load={() => import('./Zoomer.svelte')}>
    {#snippet children(Zoomer)}<Zoomer {view} element={element!} />{/snippet}
  </Lazy>
{/if}

<style>
  .pair {
    touch-action: pan-y;
  }
</style>
