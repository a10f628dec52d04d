<!-- One named value: a fact, a file or a check, with a note on where it came from.
     When it is new, it is outlined in the colour that it inherits. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Json } from '../../model/json.ts';
  import type { Subject } from '../../run/why.ts';
  import { useSession } from '../context.ts';
  import Text from '../parts/Text.svelte';
  import WhyButton from './WhyButton.svelte';

  interface Props {
    name: string;
    /** Undefined for something that does not exist yet. */
    value: Json | undefined;
    /** The move that gave it this value. */
    at?: number;
    /** The value that it had before, if that has just been replaced. */
    was?: Json;
    tone?: 'good' | 'warn' | 'bad';
    anchor?: string;
    /** What "Why?" asks about. */
    subject?: Subject;
    children: Snippet;
  }

  const { name, value, at = 0, was, tone, anchor, subject, children }: Props = $props();
  const session = useSession();
  // Both forms of a value have their place at all times, so that a jump only changes text.
  const shown = $derived(value === undefined ? '' : session.labels.value(value));
  const [words, code] = $derived(typeof shown === 'string' ? [shown, ''] : ['', shown.text]);
</script>

<li class={[tone, { fresh: at > session.since }]} data-anchor={anchor}>
  <span class="name">
    {name}{value === undefined ? '' : ' ='}
    {#if was !== undefined}<s>
        <span class="unseen">{session.ui.was}</span>
        <Text of={session.labels.value(was)} />
      </s>{/if}
    <span class="value">{words}<code>{code}</code></span>
  </span>
  <small>{@render children()}</small>
  {#if subject}<WhyButton {subject} {name} disabled={value === undefined} />{/if}
</li>

<style>
  li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.6em;
    min-height: 1.7em;
    padding: 0 0.55em;
    border: 1px solid transparent;
    border-radius: 0.45em;
    background: var(--well);
  }

  .name,
  small {
    color: var(--muted);
  }

  .value {
    color: var(--ink);
    font-weight: 500;
  }

  small {
    margin-left: auto;
    font-size: 0.82em;
  }

  .good {
    background: var(--good-well);
    color: var(--good);
  }

  .warn {
    background: var(--warn-well);
    color: var(--warn);
  }

  .bad {
    background: var(--bad-well);
    color: var(--bad);
  }

  :is(.good, .warn, .bad) small {
    color: inherit;
  }

  .fresh {
    border-color: currentColor;
  }
</style>
