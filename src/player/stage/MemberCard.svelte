<script lang="ts">
  import { taskInHand } from '../../model/board.ts';
  import { equal, own, type Json } from '../../model/json.ts';
  import { staleFacts, truthOf } from '../../model/outcome.ts';
  import type { Fact } from '../../model/state.ts';
  import { moverOf } from '../../run/frames.ts';
  import { useSession } from '../context.ts';
  import Badge from '../parts/Badge.svelte';
  import Icon from '../parts/Icon.svelte';
  import Mailbox from './Mailbox.svelte';
  import type { Outline } from './outlines.ts';
  import Reserved from './Reserved.svelte';
  import Row from './Row.svelte';

  /** `mail` and `room` are the longest rows that the mailbox and the context must hold. */
  const { member, mail, room }: { member: string; mail: Outline[]; room: Outline[] } = $props();
  const session = useSession();
  const { ui, labels, run, state } = $derived(session);
  const spec = $derived(run.model.members[member]!);
  const { context, notebook, position, stopped } = $derived(state.members[member]!);
  const stale = $derived(staleFacts(state, member, session.truth));
  const moved = $derived(
    run.frames.slice(session.since + 1, session.cursor + 1).some((frame) => moverOf(frame) === member),
  );

  const activity = $derived.by(() => {
    if (stopped) return ui.stopped;
    const task = taskInHand(state.board, member);
    if (task && position) return ui.workingOn({ task: labels.taskCode(task) ?? labels.taskTitle(task) });
    return state.board.speaker === member ? ui.hasFloor : position ? ui.inTurn : ui.idle;
  });
  const traits = $derived([
    ...(spec.person ? [ui.person] : []),
    ...(spec.may?.use ? [ui.tools({ tools: labels.list(spec.may.use.map(labels.value)) })] : []),
  ]);

  function replaced(fact: string, value: Json): Json | undefined {
    const before = own(run.frames[session.since]!.state.members[member]!.context, fact)?.value;
    return before === undefined || equal(before, value) ? undefined : before;
  }

  /** A belief that a member started with, or that was once true, has gone out of date. Any other never held. */
  function warning(fact: string, { value, source }: Fact): string {
    const then = own(truthOf(run.model, run.frames[source.made ?? source.at]!.state), fact) ?? null;
    return source.kind === 'start' || equal(then, value) ? ui.outOfDate : ui.untrue;
  }
</script>

<li
  class={['card', 'member', { moved }]}
  style:color={session.identity(member).colour}
  data-anchor="member:{member}"
>
  <div class="head">
    <Badge {member} />
    <h2>{labels.member(member)}</h2>
    <span class="activity" title={activity}>{activity}</span>
  </div>
  <Mailbox {member} room={mail} />
  <p class="label">{ui.context}<span>{traits.join(' · ')}</span></p>
  <Reserved rows={room} anchor="context:{member}">
    <ul aria-label={ui.context}>
      {#each Object.entries(context) as [fact, { value, source }], slot (slot)}
        <Row
          name={labels.fact(fact)}
          {value}
          at={source.at}
          subject={{ kind: 'fact', member, name: fact }}
          was={replaced(fact, value)}
          tone={stale.includes(fact) ? 'warn' : undefined}
        >
          {labels.source(source)}
          {#if stale.includes(fact)}<b><Icon name="warn" /> {warning(fact, { value, source })}</b>{/if}
        </Row>
      {/each}
      {#each Object.entries(notebook) as [fact, { value, at }] (fact)}
        <Row name={labels.fact(fact)} {value} {at} tone="good"><Icon name="pen" /> {ui.notebook}</Row>
      {/each}
    </ul>
  </Reserved>
</li>

<style>
  .member {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
  }

  .moved {
    border-color: currentColor;
    box-shadow: 0 0 0 1.5px;
  }

  .head,
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
  }

  h2 {
    flex: none;
    max-width: 70%;
    color: var(--ink);
    font-size: 1.05em;
  }

  .activity {
    flex: 1;
    overflow: hidden;
    color: var(--muted);
    font-size: 0.9em;
    text-align: right;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p span {
    font-weight: 400;
  }

  ul {
    display: flex;
    flex-direction: column;
    gap: 0.2em;
  }

  b {
    margin-left: 0.3em;
  }

  @container (width < 34em) {
    .member {
      gap: 0.1em;
    }
  }
</style>
