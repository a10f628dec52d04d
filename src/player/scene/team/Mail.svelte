<!-- What lies in a tray: the newest letter on top of the others, a queue, or the ghost of a letter. -->
<script lang="ts">
  import { plain, type Sentence } from '../../../locale/sentence.ts';
  import { eventsOf } from '../../../model/events.ts';
  import { deliveryTo } from '../../../model/rules/mail.ts';
  import type { Message } from '../../../model/state.ts';
  import { useSession } from '../../context.ts';
  import Icon from '../../parts/Icon.svelte';
  import Lazy from '../../parts/Lazy.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import Text from '../../parts/Text.svelte';
  import { widthOf } from '../abridge.ts';
  import { useScene } from '../scene.svelte.ts';

  /** `width` is the tray's, in pixels. */
  const { member, tall, width }: { member: string; tall: boolean; width: number } = $props();
  const session = useSession();
  const scene = useScene();
  const id = $props.id();
  const { labels } = $derived(session);
  const words = $derived(session.ui.scene);
  const thing = $derived(`mailbox:${member}` as const);
  const { mailbox } = $derived(session.state.members[member]!);
  const isQueue = $derived(deliveryTo(session.run.model, member) === 'one-at-a-time');
  const name = $derived(isQueue ? words.queue : words.mailbox);
  const newest = $derived(mailbox.at(-1));
  const count = $derived(mailbox.reduce((sum, { echoes }) => sum + 1 + echoes, 0));

  /** A letter that went astray in this beat, or one whose absence explains a failure. */
  const ghost = $derived.by(() => {
    const astray = eventsOf(scene.events, 'dropped', 'misaddressed').findLast(({ to }) => to === member);
    if (astray) return { fate: words.lost, values: valuesOf(astray.message.facts) };
    const missing = scene.shortfall?.missing.find((blockage) => blockage.member === member);
    return (
      missing && {
        fate: missing.obstacle === 'lost' ? words.lost : words.neverSent,
        values: [labels.value(missing.value)],
      }
    );
  });

  const valuesOf = (facts: Message['facts']) => labels.list(Object.values(facts).map(labels.value));
  const senderOf = ({ from, gate }: Message) =>
    gate ? words.fromEngine : words.from({ member: labels.member(from) });
  /** `taken` is the room, in em, that the envelope and the edges need. */
  const fits = (text: Sentence | string, taken: number) =>
    widthOf(plain(text)) * (scene.small / scene.em) <= width / scene.em - taken;
</script>

{#snippet face(note: string, values: Sentence, isGhost: boolean)}
  {const room = $derived((tall ? 4.6 : 3.2) + (count > 1 ? 0.8 : 0))}
  {const main = $derived(!tall && isGhost ? [note] : values)}
  {const bare = $derived(!fits(main, room) && fits(main, scene.narrow ? 0.7 : 1.2))}
  {#if !bare}<span class="envelope"><Icon name="mail" /></span>{/if}
  <span class="lines">
    {#if tall && fits(note, room)}<span class="note">{note}</span>{/if}
    {#if bare || fits(main, room)}<b><Text of={main} /></b>{/if}
  </span>
{/snippet}

{#if newest}
  {#if isQueue}
    <button class="queue" popovertarget={id} aria-label={words.waiting({ count })}>
      <Lazy load={() => import('./Queue.svelte')}>
        {#snippet children(Queue)}<Queue {mailbox} room={width / scene.small} />{/snippet}
      </Lazy>
    </button>
  {:else}
    {#key newest.id}
      <button
        class={[
          'paper letter',
          { stacked: count > 1, arriving: newest.at > session.since, lit: session.pointed.includes(thing) },
        ]}
        style:--sender={session.identity(newest.from).colour}
        popovertarget={id}
      >
        <span class="unseen">{words.waiting({ count })}</span>
        {@render face(senderOf(newest), valuesOf(newest.facts), false)}
        {#if count > 1}<b class="count" aria-hidden="true">{count}</b>{/if}
      </button>
    {/key}
  {/if}
  <Sheet {id} label={words.mailboxOf({ member: labels.member(member) })}>
    {#each mailbox as message, index (index)}
      <p><span class="note">{senderOf(message)}</span> <Text of={labels.pairs(message.facts)} /></p>
    {/each}
  </Sheet>
  {#if session.lab.bench?.steering}
    <Lazy load={() => import('../../tools/control/Mishaps.svelte')}>
      {#snippet children(Mishaps)}<div class="faults"><Mishaps {member} on="mail" /></div>{/snippet}
    </Lazy>
  {/if}
{:else if ghost}
  <p class="letter ghost arriving">{@render face(ghost.fate, ghost.values, true)}</p>
{:else}
  <p class="note empty">
    {#if fits(name, 3)}<Icon name="mail" />{/if}
    {name}
  </p>
{/if}

<style>
  .letter {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    height: 100%;
    border: 1.5px solid var(--sender);
    border-radius: 0.45em;
    text-align: start;
    white-space: nowrap;
  }

  .queue {
    position: relative;
    min-height: 1.5em;
  }

  .faults {
    position: absolute;
    z-index: 1;
    top: -1.5em;
    left: -0.5em;
  }

  :global(.crowd) .faults {
    top: -0.2em;
    left: -1.1em;
  }

  :global(.tall) .faults {
    top: -0.7em;
    left: -1.2em;
  }

  .stacked {
    box-shadow:
      0.25em -0.25em 0 -1.5px var(--card),
      0.25em -0.25em 0 0 var(--sender);
  }

  .ghost {
    --sender: var(--bad);
    border-style: dashed;
    color: var(--bad);
  }

  .envelope {
    display: grid;
    flex: none;
    color: var(--sender);
    font-size: 1.25em;
  }

  :global(.tall) .envelope {
    font-size: 2em;
  }

  .lines {
    display: grid;
  }

  .note {
    color: var(--muted);
  }

  .ghost .note {
    color: inherit;
    font-weight: 700;
  }

  .empty {
    text-align: center;
  }

  .count {
    padding-inline: 0.4em;
    border-radius: 1em;
    background: var(--sender);
    color: var(--card);
  }
</style>
