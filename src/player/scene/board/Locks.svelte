<!-- The locks. Like the board, they are on record for all, and guard nothing by themselves. -->
<script lang="ts">
  import { own } from '../../../model/json.ts';
  import { useSession } from '../../context.ts';
  import { useScene } from '../scene.svelte.ts';
  import Shelf from '../shelf/Shelf.svelte';
  import type { Density } from './form.ts';
  import LockCard from './LockCard.svelte';

  /** The least width of a card, in em, and the height that a full one needs. */
  const WIDTHS: Record<Density, number> = { full: 10.5, terse: 13, slim: 10 };
  const FULL = 8;

  /** `alone` if there is no board to share the room with. */
  const { alone }: { alone: boolean } = $props();
  const session = useSession();
  const scene = useScene();
  let box = $state({ width: 0, height: 0 });
  const { locks } = $derived(scene.inventory);

  const density = $derived.by((): Density => {
    if (!alone) return scene.narrow ? 'slim' : 'terse';
    return !scene.narrow && box.height >= FULL * scene.em ? 'full' : 'terse';
  });
  const width = $derived(box.width / scene.em);
  const columns = $derived(
    Math.max(1, Math.min(locks.length, Math.floor(width / WIDTHS[scene.narrow ? 'slim' : density]))),
  );
  const items = $derived(
    locks.map((lock) => ({
      key: lock,
      rank: scene.rankOf(`lock:${lock}`) + (own(session.state.locks, lock) ? 0.5 : 0),
    })),
  );
</script>

<div
  class={['locks', density, { alone, folds: columns < locks.length }]}
  bind:clientWidth={box.width}
  bind:clientHeight={box.height}
>
  <Shelf
    {items}
    label={session.ui.scene.locks.name}
    {columns}
    gutter={density === 'full' ? 2 : 0.6}
    align={density === 'full' ? 'middle' : alone ? 'bottom' : 'top'}
  >
    {#snippet children({ key }, whole)}
      <LockCard lock={key} density={whole ? 'full' : density} room={whole ? Infinity : width / columns} />
    {/snippet}
  </Shelf>
</div>

<style>
  .locks {
    display: flex;
    flex: none;
    height: 3.4em;
    margin-bottom: 0.15em;
  }

  .slim {
    height: 1.6em;
  }

  .folds {
    margin-bottom: 0.8em;
  }

  .alone {
    flex: 1;
    min-height: 0;
  }
</style>
