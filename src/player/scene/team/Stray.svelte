<!-- A letter to a name that is nobody's. It has no tray to go to, so it lies on its sender's desk. -->
<script lang="ts">
  import { useSession } from '../../context.ts';
  import Icon from '../../parts/Icon.svelte';
  import Text from '../../parts/Text.svelte';
  import { abridge, widthOf } from '../abridge.ts';
  import { useScene } from '../scene.svelte.ts';

  /** What the edges take, in em, and an icon. */
  const EDGES = 0.9;
  const ICON = 1.3;

  const { to }: { to: string } = $props();
  const session = useSession();
  const scene = useScene();
  let width = $state(0);
  const text = $derived(session.ui.scene.stray({ to }));
  const room = $derived(width / scene.small - EDGES - ICON);
</script>

<p class="small arriving" role="img" aria-label={text} title={text} bind:clientWidth={width}>
  <Icon name="mail" />
  {#if widthOf(text) <= room}{text}{:else}<s><Text of={abridge(to, room)} /></s>{/if}
</p>

<style>
  p {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    border: 1.5px dashed;
    border-radius: 0.45em;
    color: var(--bad);
    font-weight: 600;
    line-height: 1.15;
    white-space: nowrap;
  }
</style>
