<!-- The three things that a lesson holds apart: what each member believes, what is recorded and what is true. -->
<script lang="ts">
  import type { Thing } from '../../run/things.ts';
  import { useSession } from '../context.ts';
  import Lazy from '../parts/Lazy.svelte';
  import Ruler from '../parts/Ruler.svelte';
  import Board from './board/Board.svelte';
  import { boardFormOf, widthWanted } from './board/form.ts';
  import { provideScene, SceneState } from './scene.svelte.ts';
  import './scene.css';
  import Team from './team/Team.svelte';
  import Goal from './truth/Goal.svelte';
  import { goalOf } from './truth/goal.ts';
  import Truth from './truth/Truth.svelte';
  import Zone from './Zone.svelte';

  const FEW = 4;
  const LOCKS_ABREAST = 3;

  const session = useSession();
  const scene = new SceneState(session);
  provideScene(scene);
  let root: HTMLElement | undefined = $state();
  let height = $state(0);

  const { ui, run, cursor } = $derived(session);
  const { files, checks, page } = $derived(scene.inventory);
  const form = $derived(boardFormOf(run, scene.inventory.look));
  const hasBoard = $derived(session.shows('board') && Object.keys(run.model.tasks).length > 0);
  const hasLocks = $derived(session.shows('board') && scene.inventory.locks.length > 0);
  const hasRecord = $derived(hasBoard || hasLocks);
  const hasPage = $derived(session.shows('checks') && page !== undefined);
  const cards = $derived(
    (session.shows('files') ? files.length : 0) + (session.shows('checks') ? checks.length : 0),
  );
  const hasRules = $derived(session.shows('checks') && Object.keys(run.model.always).length > 0);
  const hasTruth = $derived(hasPage || cards > 0 || hasRules);
  const goal = $derived(cursor === 0 && session.shows('checks') ? goalOf(run, scene.inventory) : undefined);
  const isPosted = $derived(Object.keys(session.state.board.tasks).length > 0 || !session.shows('team'));

  /** The buttons for the members' moves need room on their desks. */
  const teamShare = $derived(
    session.lab.bench?.steering
      ? scene.narrow || Object.keys(run.model.members).length > FEW
        ? 14
        : 11
      : scene.narrow
        ? 10.6
        : 10,
  );

  const recordShare = $derived.by(() => {
    if (scene.narrow) return hasBoard && hasLocks ? 11 : 8;
    const locks = hasLocks ? 2 + 13 * Math.min(scene.inventory.locks.length, LOCKS_ABREAST) : 0;
    return Math.max(hasBoard ? widthWanted(form) : 0, locks);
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
  onpointerleave={leave}
  onfocusout={leave}
>
  <Ruler onmeasure={(pixels: number) => (scene.em = pixels)} />
  <Ruler small onmeasure={(pixels: number) => (scene.small = pixels)} />
  {#if session.shows('team')}<Zone title={ui.scene.believes} share={teamShare}><Team /></Zone>{/if}
  {#if hasRecord || hasTruth}
    <div
      class={['world', { both: hasRecord && hasTruth }]}
      style:--extra={Number(hasRules) + Number(hasLocks && hasBoard)}
    >
      {#if goal}
        <Zone title={ui.scene.goal} centred><Goal {goal} /></Zone>
      {:else}
        {#if hasRecord}
          <Zone
            title={form.kind === 'conveyor' && !scene.narrow ? ui.scene.recordedByEngine : ui.scene.recorded}
            share={recordShare}
            absent={!isPosted && !hasLocks}
          >
            {#if hasLocks}
              <Lazy load={() => import('./board/Locks.svelte')}>
                {#snippet children(Locks)}<Locks alone={!hasBoard} />{/snippet}
              </Lazy>
            {/if}
            {#if hasBoard}<Board {form} />{/if}
          </Zone>
        {/if}
        {#if hasTruth}
          <Zone
            title={ui.scene.true}
            share={scene.narrow ? 12 : (hasPage ? 16 : 0) + (cards > (hasPage ? 2 : 1) ? 25 : 17)}
          >
            {#if hasPage || cards > 0}<Truth />{/if}
            {#if hasRules}<Lazy load={() => import('./truth/Rules.svelte')} />{/if}
          </Zone>
        {/if}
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
    padding: 0.35em 0.7em 0.8em;
  }

  .narrow .world {
    flex-direction: column;
    flex-grow: 7;
    gap: 0.45em;
  }

  .narrow .both {
    /* The rules and the locks each take a line more. */
    flex-grow: calc(12 + 1.6 * var(--extra));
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
