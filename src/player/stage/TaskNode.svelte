<script lang="ts">
  import { blockers, isDone } from '../../model/board.ts';
  import { own } from '../../model/json.ts';
  import { worldView } from '../../model/view.ts';
  import { useSession } from '../context.ts';
  import Icon from '../parts/Icon.svelte';
  import type { IconName } from '../parts/icons.ts';

  /** On a `dense` board a task's state is an icon and its owner's letter. */
  const { task, lost, dense }: { task: string; lost: boolean; dense: boolean } = $props();
  const session = useSession();
  const { ui, labels, run, state } = $derived(session);
  const entry = $derived(own(state.board.tasks, task));
  const owner = $derived(entry?.owner ? session.identity(entry.owner) : undefined);
  const fresh = $derived(entry?.status !== own(run.frames[session.since]!.state.board.tasks, task)?.status);

  const look = $derived.by((): { tone: string; text: string; icon: IconName } => {
    if (!entry)
      return { tone: 'waiting', text: lost ? ui.abandoned : ui.notPosted, icon: lost ? 'ban' : 'more' };
    const view = worldView(run.model, state);
    const text = [labels.status(entry.status), ...(entry.owner ? [labels.member(entry.owner)] : [])].join(
      ' · ',
    );
    if (isDone(view, task)) return { tone: 'done', text, icon: 'check' };
    if (entry.status === 'failed' || entry.status === 'rejected')
      return { tone: 'failed', text, icon: 'cross' };
    if (lost) return { tone: 'waiting', text: ui.abandoned, icon: 'ban' };
    if (entry.owner) return { tone: 'active', text, icon: entry.status === 'returned' ? 'reset' : 'clock' };

    const codes = blockers(view, task).map(labels.taskCode);
    if (codes.length === 0)
      return { tone: 'ready', text: entry.status === 'pending' ? ui.ready : text, icon: 'open' };
    const brief = codes.length <= 3 && codes.every((code) => code !== undefined);
    return {
      tone: 'waiting',
      text: brief ? ui.waitsFor({ tasks: labels.list(codes) }) : ui.waits,
      icon: 'lock',
    };
  });
</script>

<div
  class={['task', look.tone, { fresh, dense }]}
  style:color={look.tone === 'active' ? owner?.colour : null}
  data-anchor="task:{task}"
>
  <span>
    {#if labels.taskCode(task)}<b>{task}</b>{/if}
    {labels.taskTitle(task)}
  </span>
  <small title={look.text} role={dense ? 'img' : undefined}>
    <Icon name={look.icon} />
    {dense ? owner?.letter : look.text}
  </small>
  {#if run.model.tasks[task]?.brief}
    {const brief = $derived(entry?.brief ? ui.brief({ facts: labels.pairs(entry.brief.facts) }) : '')}
    <small class="brief" title={brief}>{brief}</small>
  {/if}
</div>

<style>
  .task {
    display: var(--task-display, block);
    justify-content: space-between;
    column-gap: 0.6em;
    padding: var(--task-padding, 0.3em) 0.6em;
    border: 1px solid;
    border-radius: 0.55em;
    background: var(--card);
  }

  span {
    color: var(--ink);
  }

  small {
    display: block;
    overflow: hidden;
    font-size: 0.86em;
    line-height: 1.5;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .dense {
    position: relative;
    padding-right: 4.3em;
  }

  /* Out of the flow, a change of state lays out nothing around it. */
  [role='img'] {
    position: absolute;
    right: 0.4em;
    width: 4em;
    height: 1.5em;
    contain: strict;
  }

  .brief {
    min-height: 1.5em;
    color: var(--muted);
  }

  .waiting {
    border: 1px dashed var(--rule);
  }

  .waiting,
  .waiting span {
    color: var(--muted);
  }

  .done {
    color: var(--good);
    background: var(--good-well);
  }

  .failed {
    color: var(--bad);
    background: var(--bad-well);
  }

  .fresh:not(.waiting) {
    box-shadow: 0 0 0 1px;
  }

  @container (width < 44em) {
    small {
      white-space: normal;
    }
  }
</style>
