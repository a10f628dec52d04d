<!-- Lies over the value that it asks about, so that all of that value can be pressed. -->
<script lang="ts">
  import { equal } from '../../model/json.ts';
  import type { Subject } from '../../run/why.ts';
  import { useSession } from '../context.ts';

  interface Props {
    subject: Subject;
    name: string;
    /** Shows the question at all times, and not only under the pointer. */
    invites?: boolean;
    /** Hides the button while there is no value. */
    disabled?: boolean;
  }

  const { subject, name, invites, disabled }: Props = $props();
  const session = useSession();
  const asked = $derived(session.lab.tool === 'why' && equal(session.lab.subject ?? null, subject));
</script>

{#if session.shows('what-if')}
  <button
    class={{ invites }}
    {disabled}
    aria-label="{session.ui.why} {name}"
    aria-pressed={asked}
    onclick={() => session.lab.askWhy(subject)}
    data-why={session.ui.why}
  ></button>
{/if}

<style>
  button {
    position: absolute;
    inset: -1px;
    width: calc(100% + 2px);
    border-radius: inherit;
    outline-offset: -2px;
    text-align: right;
  }

  button:disabled {
    display: none;
  }

  button::after {
    margin-right: 0.5em;
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--ink);
    color: var(--card);
    font-size: 0.82em;
    font-weight: 600;
  }

  button:is(:hover, :focus-visible)::after,
  .invites::after {
    content: attr(data-why);
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px light-dark(#d9a400, #e0b93c);
  }
</style>
