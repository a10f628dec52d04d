<!-- One member of a large team in brief: whether it has mail, and whether it is mistaken. -->
<script lang="ts">
  import { staleFacts } from '../../model/outcome.ts';
  import { useSession } from '../context.ts';
  import Badge from '../parts/Badge.svelte';
  import Icon from '../parts/Icon.svelte';

  const {
    member,
    shown,
    kept,
    onclick,
  }: { member: string; shown: boolean; kept: boolean; onclick: () => void } = $props();
  const session = useSession();
  const name = $derived(session.labels.member(member));
  const count = $derived(session.state.members[member]!.mailbox.length);
  const mistaken = $derived(staleFacts(session.state, member, session.truth).length > 0);
  const label = $derived(
    [
      name,
      ...(count > 0 ? [session.ui.crowd.waiting({ count })] : []),
      ...(mistaken ? [session.ui.legendStale] : []),
    ].join(session.content.phrases.between.items),
  );
</script>

<!-- The signs are always laid out and only shown or hidden, so that a seek moves no text. -->
<button class={{ shown }} aria-label={label} aria-pressed={kept} data-anchor="mailbox:{member}" {onclick}>
  <Badge {member} />
  <b>{name}</b>
  <span class={{ on: count > 0 }}><Icon name="mail" /></span>
  <span class={['warn', { on: mistaken }]}><Icon name="warn" /></span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.45em;
    padding: 0.3em 0.5em;
    border: 1px solid var(--line);
    border-radius: 0.55em;
    text-align: left;
  }

  .shown {
    border-color: var(--ink);
  }

  [aria-pressed='true'] {
    box-shadow: 0 0 0 1px var(--ink);
  }

  b {
    flex: 1;
  }

  span {
    flex: none;
    visibility: hidden;
  }

  .on {
    visibility: inherit;
  }

  .warn {
    color: var(--warn);
  }
</style>
