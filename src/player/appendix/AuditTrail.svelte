<script lang="ts">
  import { auditTrail } from '../../narrate/audit.ts';
  import { pastOf } from '../../run/run.ts';
  import { useSession } from '../context.ts';
  import Badge from '../parts/Badge.svelte';
  import '../parts/data-table.css';
  import Fold from '../parts/Fold.svelte';
  import Text from '../parts/Text.svelte';

  const session = useSession();
  const words = $derived(session.ui.gates);
  const { ui, run, cursor, narrator } = $derived(session);
</script>

<Fold title={words.audit}>
  <table class="data">
    <thead>
      <tr class="label"><th>{ui.seek}</th><th>{words.auditWhat}</th><th>{words.auditEvidence}</th></tr>
    </thead>
    <tbody>
      {#each auditTrail(pastOf(run, cursor), narrator) as { move, member, action, evidence } (move)}
        <tr>
          <td><button class="button" onclick={() => session.seek(move)}>{move}</button></td>
          <td><Badge {member} /> <Text of={action} /></td>
          <td><Text of={evidence} /></td>
        </tr>
      {/each}
    </tbody>
  </table>
</Fold>
