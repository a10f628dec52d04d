<!-- Measures the type where it stands, for layout that is reckoned in em. -->
<script lang="ts">
  const { small, onmeasure }: { small?: boolean; onmeasure: (pixels: number) => void } = $props();
  let box: DOMRectReadOnly | undefined = $state();

  $effect(() => {
    if (box?.width) onmeasure(box.width);
  });
</script>

<i class={{ small }} bind:contentRect={box}></i>

<style>
  i {
    position: absolute;
    width: 1em;
  }
</style>
