<script lang="ts">
  import { own } from '../../model/json.ts';
  import type { Status } from '../../model/spec.ts';
  import { useSession } from '../context.ts';
  import Icon from '../parts/Icon.svelte';
  import { lifecycleOf } from './inspection.ts';

  const TONES: Partial<Record<Status, string>> = {
    verified: 'good',
    completed: 'good',
    failed: 'bad',
    rejected: 'bad',
    returned: 'warn',
    escalated: 'warn',
  };

  const { task }: { task: string } = $props();
  const session = useSession();
  const words = $derived(session.ui.gates);
  const current = $derived(own(session.state.board.tasks, task)?.status);
</script>

<ol aria-label={words.lifecycle}>
  {#each lifecycleOf(session.run.model.tasks[task]!) as stage, index (stage[0])}
    <li>
      {#if index > 0}<span class="arrow"><Icon name="next" /></span>{/if}
      <div>
        {#each stage as status (status)}
          <span
            aria-current={status === current ? 'step' : undefined}
            style:--tone="var(--{TONES[status] ?? 'ink'})"
          >
            {session.labels.status(status)}
          </span>
        {/each}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    row-gap: 0.3em;
    color: var(--muted);
    font-size: 0.86em;
  }

  li {
    display: flex;
    flex: 1 0 auto;
    align-items: start;
  }

  .arrow {
    padding-top: 0.15em;
  }

  div {
    display: grid;
    flex: 1;
    gap: 0.2em;
  }

  div span {
    padding: 0.1em 0.45em;
    border: 1px solid var(--line);
    border-radius: 1em;
    text-align: center;
    transition: background 0.3s;
  }

  div span + span {
    border-style: dashed;
  }

  div [aria-current] {
    border: 1px solid var(--tone);
    background: var(--tone);
    color: var(--card);
  }

  @container (width < 24em) {
    div span {
      padding-inline: 0.2em;
    }
  }
</style>
