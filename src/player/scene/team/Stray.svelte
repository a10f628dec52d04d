<!-- A letter to a name that is nobody's. It has no tray to go to, so it lies on its sender's desk. -->
<script lang="ts">
  import { useSession } from '../../context.ts';
  import Icon from '../../parts/Icon.svelte';
  import { abridge } from '../abridge.ts';

  /** How much of the name is shown, in em. */
  const NAME = 7;

  const { to }: { to: string } = $props();
  const session = useSession();
</script>

<p class="small arriving">
  <Icon name="mail" />
  {session.ui.scene.stray({ to: abridge(to, NAME) })}
</p>

<style>
  p {
    flex: none;
    padding: 0.1em 0.4em;
    border: 1.5px dashed;
    border-radius: 0.45em;
    color: var(--bad);
    font-weight: 600;
    line-height: 1.15;
  }
</style>
