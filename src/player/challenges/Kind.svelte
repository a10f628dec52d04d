<script lang="ts">
  import { kindOf } from '../../lesson/challenge-kind.ts';
  import type { Challenge } from '../../lesson/types.ts';
  import Icon from '../parts/Icon.svelte';
  import type { ToolWords } from '../tools/bench.svelte.ts';

  const ICONS = { break: 'bolt', fix: 'pen', point: 'eye' } as const;

  const { challenge, words }: { challenge: Challenge; words: ToolWords['challenges'] } = $props();
  const kind = $derived(kindOf(challenge));
</script>

<span class={['label', kind]}><Icon name={ICONS[kind]} /> {words.kinds[kind]}</span>

<style>
  span {
    white-space: nowrap;
  }

  .break {
    color: var(--warn);
  }

  .fix,
  .point {
    color: var(--accent);
  }
</style>
