<!-- A task that its member still takes for its own, although the board no longer does. -->
<script lang="ts">
  import { useSession } from '../../context.ts';
  import Text from '../../parts/Text.svelte';
  import { abridge } from '../abridge.ts';

  const { task, room }: { task: string; room: number } = $props();
  const session = useSession();
  const words = $derived(session.ui.scene);
</script>

<div data-lost-claim={task}>
  <p class="small">{words.myTask}&nbsp;· <b>{words.outOfDate}</b></p>
  <p class="title"><Text of={abridge(session.labels.taskTitle(task), room)} /></p>
</div>

<style>
  div {
    padding: 0.22em 0.45em;
    border-radius: 0.45em;
    background: var(--warn-well);
    line-height: 1.22;
  }

  .small {
    color: var(--warn);
  }

  b {
    white-space: nowrap;
  }

  .title {
    font-weight: 600;
  }

  :global(.scene.narrow) div {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.3em;
    padding: 0.1em 0.25em;
    font-size: var(--small);
    line-height: 1.15;
  }
</style>
