<!-- The three things that a lesson holds apart: what each member believes, what is recorded and what is true. -->
<script lang="ts">
  import type { Thing } from '../../run/things.ts';
  import { useSession } from '../context.ts';
  import Lazy from '../parts/Lazy.svelte';
  import { afterLeaving } from '../parts/leaving.ts';
  import Ruler from '../parts/Ruler.svelte';
  import { provideScene, SceneState } from './scene.svelte.ts';
  import './scene.css';
  import Team from './team/Team.svelte';
  import Goal from './truth/Goal.svelte';
  import { goalOf } from './truth/goal.ts';
  import Zone from './Zone.svelte';

  const FEW = 4;

  const session = useSession();
  const scene = new SceneState(session);
  provideScene(scene);
  let root: HTMLElement | undefined = $state();
  let height = $state(0);

  const { ui, run, cursor } = $derived(session);
  const { hasRecord, hasBoard, hasLocks, hasTruth, hasRules } = $derived(scene.world);
  const goal = $derived(
    cursor === 0 && session.shows('checks') && !session.lab.bench?.repair
      ? goalOf(run, scene.inventory)
      : undefined,
  );

  /** The buttons for the members' moves need room on their desks. */
  const teamShare = $derived.by(() => {
    const { steering, repair } = session.lab.bench ?? {};
    if (steering) return scene.narrow || Object.keys(run.model.members).length > FEW ? 14 : 11;
    return scene.narrow ? 10.6 : repair === 'editing' ? 7 : 10;
  });

  function point({ target }: Event): void {
    const thing = (target as Element).closest<HTMLElement>('[data-thing]')?.dataset.thing as
      Thing | undefined;
    if (thing !== scene.underPointer[0]) session.point((scene.underPointer = thing ? [thing] : []));
  }

  function leave(): void {
    session.point((scene.underPointer = []));
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div
  class={['scene', { narrow: scene.narrow }]}
  bind:this={root}
  bind:clientWidth={scene.width}
  bind:clientHeight={height}
  style:--width={scene.width}
  style:--height={height}
  style:--em={scene.em}
  onpointerover={point}
  onfocusin={point}
  onpointerleave={(event) => afterLeaving(event, leave)}
  onpointercancel={leave}
  onfocusout={leave}
>
  <Ruler onmeasure={(pixels: number) => (scene.em = pixels)} />
  <Ruler small onmeasure={(pixels: number) => (scene.small = pixels)} />
  {#if session.shows('team')}<Zone title={ui.scene.believes} share={teamShare}><Team /></Zone>{/if}
  {#if hasRecord || hasTruth}
    <div class={['world', { both: hasRecord && hasTruth, full: hasRules || (hasLocks && hasBoard) }]}>
      {#if goal}
        <Zone title={ui.scene.goal} centred><Goal {goal} /></Zone>
      {:else}
        <Lazy load={() => import('./World.svelte')} />
      {/if}
    </div>
  {/if}
  {#if root && (cursor > 0 || session.atEnd || session.traced)}
    <Lazy load={() => import('./threads/Threads.svelte')}>
      {#snippet children(Threads)}<Threads root={root!} />{/snippet}
    </Lazy>
  {/if}
</div>

<style>
  .scene {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 1.1em;
    min-height: 0;
    padding: 0.8em 1.6em 1.2em;
    isolation: isolate;
  }

  .world {
    display: flex;
    flex: 10.5 1 0;
    justify-content: center;
    gap: 1.7em;
    min-height: 0;
  }

  .narrow {
    gap: 0.65em;
    padding: 0.25em 0.7em 0.9em;
  }

  .narrow .world {
    flex-direction: column;
    flex-grow: 7;
    gap: 0.45em;
  }

  .narrow .both {
    flex-grow: 12;
  }

  /* Rules and locks take lines of their own. */
  .narrow .both.full {
    flex-grow: 13.4;
  }

  /* A question makes the guide taller, but the board keeps room for a task with a title of two lines. */
  .narrow .both > :global(:first-child) {
    min-height: 5.1em;
  }

  /* Nothing is measured again for paper, so the scene keeps its size and is scaled to the 680 px of a page. */
  @media print {
    .scene {
      flex: none;
      width: calc(var(--width) * 1px);
      height: calc(var(--height) * 1px);
      margin-inline: auto;
      font-size: calc(var(--em) * 1px);
      zoom: min(1, 680 / var(--width));
    }
  }
</style>
