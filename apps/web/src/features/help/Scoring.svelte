<script lang="ts">
  import { SET_SCORE } from '@spinneret/engine';
</script>

<p>
  A game starts at 500. Each move, deal, undo and redo costs 1, and each set earns {SET_SCORE}. The score can go below
  zero. Hints are free.
</p>
<h2>Undo</h2>
<p>
  Undo and redo have no limit, and go back through turned cards, deals and sets. Undo refunds nothing, and undoing a set
  takes its {SET_SCORE} back. A win without a single undo is recorded apart. A win or a resignation is final.
</p>
<h2>Stuck</h2>
<p>
  When the stock is used up and no move is left, the game is not over. The table offers to undo one move, restart the
  deal or start a new game.
</p>
<h2>Restart</h2>
<p>
  Restart resigns the game and deals the same cards again, at 500. In a race you have one game only, so restart undoes
  every move, at the usual cost.
</p>
<h2>What is ranked</h2>
<p>
  A new deal is ranked, and so is your first try at an open daily. Restarts, seeds, imports, past dailies, challenges
  and races are not. Asking the solver whether a game can still be won takes its ranking away; hints do not.
</p>
<p>
  The clock on the table stops when you pause or look away, and can be hidden. Leaderboards use the server's time, from
  the first move to the last. Leaving a game for later is not a loss.
</p>
