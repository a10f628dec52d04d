<!-- One member: its figure, the tray in which mail waits, and under that its private context. -->
<script lang="ts">
  import { isStray } from '../../../run/frames.ts';
  import { useSession } from '../../context.ts';
  import Lazy from '../../parts/Lazy.svelte';
  import { useScene } from '../scene.svelte.ts';
  import Context from './Context.svelte';
  import type { DeskForm } from './desk-form.ts';
  import Figure from './Figure.svelte';
  import Tray from './Tray.svelte';

  const { member, form }: { member: string; form: DeskForm } = $props();
  const session = useSession();
  const scene = useScene();
  const name = $derived(session.labels.member(member));
  const hasTray = $derived(scene.inventory.hasMail && !(form === 'crowd' && scene.narrow));
  const stray = $derived(
    scene.events
      .filter((event) => isStray(session.run.model, event))
      .findLast(({ message }) => message.from === member),
  );
  const hasNotes = $derived(Object.keys(session.state.members[member]!.notebook).length > 0);
</script>

<li class={['desk', form]} aria-label={name} style:--member={session.identity(member).colour}>
  {#if form !== 'crowd'}<div class="who"><Figure {member} {form} /></div>{/if}
  <div class="things">
    {#if hasTray}<Tray {member} tall={form === 'wide'} />{/if}
    {#if stray}
      <Lazy load={() => import('./Stray.svelte')}>
        {#snippet children(Stray)}<Stray to={stray.to} />{/snippet}
      </Lazy>
    {/if}
    <Context
      {member}
      hasStatus={form === 'wide' || form === 'plain'}
      title={form === 'crowd' ? name : form === 'wide' ? session.ui.scene.context : undefined}
    />
    {#if hasNotes}
      <Lazy load={() => import('./Notebook.svelte')}>
        {#snippet children(Notebook)}<Notebook {member} />{/snippet}
      </Lazy>
    {/if}
    {#if session.lab.bench?.steering}
      <Lazy load={() => import('../../tools/control/Moves.svelte')}>
        {#snippet children(Moves)}<Moves
            {member}
            {hasTray}
            small={scene.narrow ? scene.small : undefined}
          />{/snippet}
      </Lazy>
    {/if}
  </div>
</li>

<style>
  .desk,
  .things {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.3em;
    min-height: 0;
  }

  .desk {
    position: relative;
    max-width: 24em;
  }

  .desk:not(.wide),
  .desk:not(.wide) .things {
    gap: 0.2em;
  }

  /* The tray stands beside the figure, under its name. */
  .plain :global(.tray) {
    margin: -2.25em 0 0 4.3em;
  }

  .wide {
    flex-direction: row;
    align-items: stretch;
  }

  .wide .who {
    align-self: end;
    width: 6.2em;
    margin-left: -0.5em;
  }
</style>
