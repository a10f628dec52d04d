<script lang="ts">
  import type { Challenge } from '../../lesson/types.ts';
  import Icon from '../parts/Icon.svelte';
  import type { ToolWords } from '../tools/bench.svelte.ts';

  const { challenge, words }: { challenge: Challenge; words: ToolWords['challenges'] } = $props();
  const kind = $derived('fix' in challenge ? 'fix' : 'break');
</script>

<span class={['label', kind]}><Icon name={kind === 'fix' ? 'pen' : 'bolt'} /> {words.kinds[kind]}</span>

<style>
  span {
    white-space: nowrap;
  }

  .break {
    color: var(--warn);
  }

  .fix {
    color: var(--accent);
  }
</style>
