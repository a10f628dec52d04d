<!-- All that lies outside the members' heads: what is recorded, and what is true. -->
<script lang="ts">
  import { useSession } from '../context.ts';
  import Lazy from '../parts/Lazy.svelte';
  import Board from './board/Board.svelte';
  import { boardFormOf, widthWanted } from './board/form.ts';
  import { standingsOf } from './board/standing.ts';
  import { useScene } from './scene.svelte.ts';
  import Truth from './truth/Truth.svelte';
  import Zone from './Zone.svelte';

  const LOCKS_ABREAST = 3;

  const session = useSession();
  const scene = useScene();
  const { ui, run } = $derived(session);
  const { hasRecord, hasBoard, hasLocks, hasTruth, hasPage, hasRules, cards } = $derived(scene.world);
  const form = $derived(boardFormOf(run, scene.inventory.look));
  const isEngine = $derived(hasBoard && form.kind === 'conveyor');
  /** An engine is one of the cast, and stands ready before it has a task. */
  const isPosted = $derived(isEngine || standingsOf(session).length > 0 || !session.shows('team'));

  const recordShare = $derived.by(() => {
    if (scene.narrow) return hasBoard && hasLocks ? 11 : isEngine ? 10 : 8;
    const locks = hasLocks ? 2 + 13 * Math.min(scene.inventory.locks.length, LOCKS_ABREAST) : 0;
    return Math.max(hasBoard ? widthWanted(form) : 0, locks);
  });
</script>

{#if hasRecord}
  <Zone
    title={ui.scene.recorded}
    detail={hasBoard ? ui.scene[!isEngine ? 'board' : scene.narrow ? 'engine' : 'boardOfEngine'] : undefined}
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
    share={scene.narrow ? 12 : (hasPage ? 16 : 0) + (cards > (hasPage ? 2 : 1) ? (hasPage ? 29 : 25) : 17)}
  >
    {#if hasPage || cards > 0}<Truth />{/if}
    {#if hasRules}<Lazy load={() => import('./truth/Rules.svelte')} />{/if}
  </Zone>
{/if}
