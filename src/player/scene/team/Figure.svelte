<!-- A member's character, with its name and what it is doing. -->
<script lang="ts">
  import { locksHeldBy } from '../../../model/locks.ts';
  import { useSession } from '../../context.ts';
  import Icon from '../../parts/Icon.svelte';
  import { useScene } from '../scene.svelte.ts';
  import Character from './Character.svelte';
  import type { DeskForm } from './desk-form.ts';
  import { demeanourOf, isDeciding } from './mood.ts';

  const { member, form }: { member: string; form: DeskForm } = $props();
  const session = useSession();
  const scene = useScene();
  const thing = $derived(`member:${member}` as const);
  const words = $derived(session.ui.scene);
  const { mood, status, sign } = $derived(demeanourOf(session, member, scene));
  const locks = $derived(locksHeldBy(session.state, member).map(session.labels.lock));
  const mail = $derived(session.state.members[member]!.mailbox.length);
  const isRefused = $derived(
    scene.events.some((event) => event.type === 'refused' && event.member === member),
  );
  const isMistaken = $derived(
    [...session.wrongBeliefs, ...scene.lostClaims].some((belief) => belief.member === member),
  );
</script>

<span
  class={['figure', form, { receded: !scene.features(thing), pointed: session.pointed.includes(thing) }]}
  data-thing={thing}
>
  <span class={['body', { bouncing: isRefused, arriving: sign?.icon === 'plus' }]} data-anchor>
    <Character {member} {mood} />
    {#if sign}<span class={['tag sign', sign.tone]} data-sign={sign.icon} title={status}>
        <Icon name={sign.icon} />
      </span>{/if}
    {#if locks.length > 0}
      <span
        class="tag holds"
        style:background={session.identity(member).colour}
        role="img"
        aria-label={words.holdsLocks({ locks: session.labels.list(locks) })}
      >
        <Icon name="lock" />
      </span>
    {/if}
    {#if isDeciding(session, member)}<b class="tag asks" aria-hidden="true">?</b>{/if}
    {#if form === 'crowd' && mail > 0}
      <span class="tag mail" role="img" aria-label={words.waiting({ count: mail })}>
        <Icon name="mail" />
      </span>
    {/if}
    {#if form === 'crowd' && session.lab.bench?.steering?.canMove(member)}
      <span class="tag ready" role="img" aria-label={words.moods.ready}><Icon name="play" /></span>
    {/if}
    {#if form === 'crowd' && isMistaken}<span class="tag doubt" role="img" aria-label={words.outOfDate}>
        <Icon name="warn" />
      </span>{/if}
  </span>
  <span class="words">
    <b style:color={session.identity(member).colour}>{session.labels.member(member)}</b>
    <span class={form === 'wide' || form === 'plain' ? 'small status' : 'unseen'}>{status}</span>
  </span>
</span>

<style>
  .figure {
    --stature: 6.7em;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.15em;
    text-align: center;
  }

  .plain {
    --stature: 4.3em;
    flex-direction: row;
    align-items: start;
    gap: 0.5em;
    text-align: start;
  }

  .narrow,
  .crowd {
    --stature: 2.9em;
    gap: 0;
  }

  :global(.narrow) .crowd {
    --stature: 2em;
  }

  :global(.listed) .crowd {
    --stature: 1.6em;
    flex-direction: row;
    gap: 0.3em;
    text-align: start;
  }

  .body {
    position: relative;
    flex: none;
    transform-origin: bottom;
    transition:
      scale var(--glide),
      opacity var(--glide);
  }

  .receded .body {
    scale: 0.9;
    opacity: 0.78;
  }

  .pointed .body {
    scale: 1.08;
    opacity: 1;
  }

  .words {
    display: grid;
    line-height: 1.2;
    /* The words stay clear where a thread passes behind them. */
    text-shadow:
      0 0 0.2em var(--page),
      0 0 0.2em var(--page),
      0 0 0.3em var(--page),
      0 0 0.4em var(--page);
  }

  .words b {
    font-size: 1.05em;
  }

  :is(.narrow, .crowd) > .words b {
    font-size: var(--small);
  }

  .pointed .words b {
    text-decoration: underline;
  }

  .status {
    min-height: 1.2em;
    color: var(--muted);
  }

  .tag {
    position: absolute;
    top: -0.1em;
    display: grid;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    font-size: var(--small);
  }

  .asks {
    z-index: 1;
    top: -0.8em;
    right: -0.5em;
    border-end-start-radius: 0.15em;
    background: var(--ink);
    color: var(--card);
    font-size: 1.1em;
  }

  /* Over the head of any other form stands the scene's heading. */
  :not(.wide) > .body > .asks {
    top: 0;
    font-size: var(--small);
  }

  :is(.narrow, .crowd) > .body > .asks {
    right: -1.2em;
  }

  .mail {
    right: -0.9em;
    background: var(--card);
    box-shadow: var(--lift);
  }

  .sign,
  .holds {
    inset: auto -0.55em -0.05em auto;
    background: var(--card);
    box-shadow: 0 0 0 1.5px;
  }

  .holds {
    inset: auto auto -0.05em -0.55em;
    color: var(--card);
  }

  :is(.narrow, .crowd) > .body > .sign {
    right: -1.1em;
    bottom: 0.3em;
  }

  :is(.narrow, .crowd) > .body > .holds {
    bottom: 0.3em;
    left: -1.1em;
  }

  .strong {
    background: var(--ink);
    color: var(--card);
  }

  .bad {
    background: var(--bad);
    color: var(--card);
  }

  .ready {
    inset: auto auto -0.1em -0.9em;
    background: var(--ink);
    color: var(--card);
  }

  :global(.narrow) .ready {
    bottom: -0.4em;
    scale: 0.65;
  }

  .doubt {
    left: -0.9em;
    background: var(--warn-well);
    color: var(--warn);
  }

  :global(.listed) .tag {
    inset: auto auto -0.3em -0.5em;
    scale: 0.75;
  }

  :global(.listed) .body > .sign {
    inset: auto -0.35em -0.4em auto;
    scale: 0.65;
  }

  :global(.listed) .doubt {
    inset: -0.4em auto auto -0.5em;
  }
</style>
