<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Sentence } from '../../locale/sentence.ts';
  import Icon from '../parts/Icon.svelte';
  import Text from '../parts/Text.svelte';
  import { bringIntoView } from './bring-into-view.ts';

  const { solved, text, children }: { solved: boolean; text: Sentence; children?: Snippet } = $props();
</script>

<div class={{ solved }} {@attach bringIntoView}>
  <b><Icon name={solved ? 'check' : 'warn'} /> <Text of={text} /></b>
  {@render children?.()}
</div>

<style>
  div {
    display: grid;
    justify-items: start;
    gap: 0.4em;
    padding: 0.55em 0.8em;
    border-radius: 0.55em;
    background: var(--warn-well);
    scroll-margin-bottom: 0.8em;
  }

  b {
    color: var(--warn);
  }

  .solved {
    background: var(--good-well);
  }

  .solved b {
    color: var(--good);
  }
</style>
