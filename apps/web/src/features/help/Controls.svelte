<script lang="ts">
  import { SET_LENGTH } from '@spinneret/engine';
</script>

<h2>Tapping</h2>
<ul>
  <li><strong>Tap anywhere in a column</strong> to pick up its top run. The columns that can take it are marked.</li>
  <li>
    <strong>Tap another column</strong> to move as much of the run as fits there. You never have to hit a buried card.
  </li>
  <li>
    <strong>Tap the same column again</strong> and the run finds its own place: one that makes a set of {SET_LENGTH},
    then the same suit, then a card that it can move with, then any card, then an empty column.
  </li>
  <li>An empty column takes the whole run. To put fewer cards there, press − first.</li>
  <li><strong>Press and hold</strong> a squeezed column to spread it out.</li>
</ul>
<h2>Dragging</h2>
<p>
  Drop a run near a column and the game cuts it to fit: grab the 7 of 9-8-7, drop it on a 10, and all three go. On an
  empty column, the card that you grabbed decides.
</p>
<h2>Keyboard</h2>
<p>
  <kbd>1</kbd> to <kbd>9</kbd> and <kbd>0</kbd> tap the columns. <kbd>←</kbd> and <kbd>→</kbd> go from column to column,
  and <kbd>Enter</kbd> taps. <kbd>↑</kbd> and <kbd>↓</kbd> take more or fewer cards. <kbd>D</kbd> deals, <kbd>U</kbd> or
  <kbd>Ctrl+Z</kbd> undoes and <kbd>R</kbd> redoes. At the table, <kbd>?</kbd> lists every key.
</p>
<h2>Screen readers</h2>
<p>
  Each column is a button whose name lists its cards, top run first. Moves, turned cards, dealt rows, empty columns,
  sets and refusals are spoken as they happen. <kbd>M</kbd> reads the legal moves and <kbd>T</kbd> reads the top cards. For
  the letter and number keys, put NVDA in focus mode, or turn off the virtual cursor in JAWS.
</p>
<h2>Comfort</h2>
<p>
  Settings, in the table's menu, has large print, a four-colour deck, a left-handed layout, moving with one tap, felts
  and card backs, and hides the clock or the score. If your device asks for less motion, the cards do not fly.
</p>
<h2>With no connection</h2>
<p>
  The table stays, and your moves are kept and sent when the connection returns. Hidden cards are known only to the
  server, so none can be turned or dealt until then. To install Spinneret as an app, choose Install or Add to Home
  Screen in your browser's menu.
</p>
