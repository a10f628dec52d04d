<script lang="ts">
  import { encode } from 'uqr';

  const { text, label, tooLong }: { text: string; label: string; tooLong: string } = $props();

  const code = $derived.by(() => {
    try {
      return encode(text, { border: 4 });
    } catch {
      return undefined;
    }
  });
  const modules = $derived(
    code?.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

{#if code}
  <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label}><path d={modules} /></svg>
{:else}
  <p>{tooLong}</p>
{/if}

<style>
  svg {
    justify-self: center;
    width: min(70vh, 100%);
    background: #fff;
    fill: #000;
    shape-rendering: crispEdges;
  }
</style>
