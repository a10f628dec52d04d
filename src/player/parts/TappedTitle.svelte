<!-- The `title` of what a finger has touched inside `root`, which a browser shows only to a mouse.
     A button needs none, since a tap does what it says. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import { useSession } from '../context.ts';

  const { root }: { root: HTMLElement } = $props();
  const session = useSession();
  let touched: { title: string; box: DOMRect; at: number } | undefined = $state.raw();

  function show({ pointerType, target }: PointerEvent): void {
    const titled = (target as Element).closest<HTMLElement>('[title]:not(button, button *)');
    if (pointerType !== 'mouse' && titled && root.contains(titled))
      touched = { title: titled.title, box: titled.getBoundingClientRect(), at: session.cursor };
  }

  $effect(() => on(root, 'pointerup', show));
</script>

<svelte:document onpointerdowncapture={() => (touched = undefined)} />

{#if touched && touched.at === session.cursor}
  {const share = $derived((50 * (touched.box.left + touched.box.right)) / innerWidth)}
  <!-- Shifted by the same share of its own width, it is always over its element and inside the window. -->
  <p
    class="card small"
    popover="manual"
    aria-hidden="true"
    style:left="{share}%"
    style:top="{touched.box.top - 8}px"
    style:translate="{-share}% -100%"
    {@attach (popover: HTMLElement) => popover.showPopover()}
  >
    {touched.title}
  </p>
{/if}

<style>
  p {
    inset: auto;
    width: max-content;
    max-width: min(24em, 100%);
    padding: 0.35em 0.7em;
    box-shadow: var(--lift);
    color: var(--ink);
    pointer-events: none;
  }
</style>
