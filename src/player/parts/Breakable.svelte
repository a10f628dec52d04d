<!-- A value with no spaces in it, which may still wrap after a colon or a comma. -->
<script lang="ts">
  /** `inNames` lets it wrap after an underscore too, for a place as narrow as a card. */
  const { text, inNames = false }: { text: string; inNames?: boolean } = $props();
  const pieces = $derived(text.split(inNames ? /(?<=[:,_])/ : /(?<=[:,])/));
</script>

{#each pieces as piece, index (index)}{#if index > 0}<wbr />{/if}{piece}{/each}
