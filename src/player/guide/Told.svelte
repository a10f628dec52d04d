<!-- A sentence of the guide. A member's name has its colour, and pointing at any name lights the thing. -->
<script lang="ts">
  import type { Marked, Sentence } from '../../locale/sentence.ts';
  import type { Thing } from '../../run/things.ts';
  import { useSession } from '../context.ts';
  import Breakable from '../parts/Breakable.svelte';
  import { afterLeaving } from '../parts/leaving.ts';

  const { of }: { of: Sentence } = $props();
  const session = useSession();

  const unpoint = () => session.point([]);
  const isDoubted = ({ about }: Marked) =>
    session.wrongBeliefs.some(({ member, name }) => about === `fact:${member}:${name}`);
  const memberIn = ({ about }: Marked) =>
    about?.startsWith('member:') ? about.slice('member:'.length) : undefined;
</script>

{#each session.markNames(of) as part, index (index)}
  {#if typeof part === 'string'}
    {#each part.split(/(\n+)/) as text, position (position)}{#if position % 2}<span class="break">
          {text}
        </span>{:else}{text}{/if}{/each}
  {:else if part.style === 'strong'}
    <strong>{part.text}</strong>
  {:else}
    {const member = $derived(memberIn(part))}
    <!-- svelte-ignore a11y_no_static_element_interactions -->
    <span
      class={{
        member,
        named: part.about,
        token: part.style === 'code' || isDoubted(part),
        mistaken: isDoubted(part),
      }}
      data-about={part.about}
      style:color={member && session.identity(member).colour}
      onpointerenter={() => part.about && session.point([part.about as Thing])}
      onpointerleave={(event: PointerEvent) => afterLeaving(event, unpoint)}
      onpointercancel={unpoint}
    >
      {#if part.style === 'code'}<code><Breakable text={part.text} /></code>{:else}<Breakable
          text={part.text}
        />{/if}
    </span>
  {/if}
{/each}

<style>
  .break {
    display: var(--paragraphs, block);
    height: 0.6em;
  }

  .member {
    font-weight: 650;
  }

  span.named:not(.member, .token) {
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-decoration-color: var(--rule);
    text-underline-offset: 0.22em;
  }

  .named {
    cursor: default;
  }

  .named:hover {
    text-decoration: underline;
  }
</style>
