<!-- Fills the box that it is given, and tells what is inside how large that is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Room } from './layout/lanes.ts';

  const { children }: { children: Snippet<[Room]> } = $props();
  let room: Room | undefined = $state.raw();

  function measure(element: HTMLElement): () => void {
    let known = '';
    const read = () => {
      const { clientWidth: width, clientHeight: height } = element;
      const em = parseFloat(getComputedStyle(element).fontSize);
      if (width < 8 * em || height < 2 * em || known === (known = [width, height, em].join())) return;
      room = { width, height, em };
    };
    const observer = new ResizeObserver(read);
    // The probe is one em wide, so a change of font size is noticed too.
    for (const each of [element, element.firstElementChild!]) observer.observe(each);
    read();
    return () => observer.disconnect();
  }
</script>

<div {@attach measure}>
  <i></i>
  {#if room}{@render children(room)}{/if}
</div>

<style>
  div {
    position: relative;
    flex: 1;
    width: 100%;
    height: 100%;
    min-height: 0;
    contain: size;
  }

  i {
    position: absolute;
    width: 1em;
  }
</style>
