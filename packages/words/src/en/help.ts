/** The help. Each game has a `title`, a `description` and `tips`, by the id of its row. */
export const help = {
  'help.advice': 'Advice',
  'help.advice.emptyColumn':
    '<strong>An empty column is the best thing to own.</strong> Use it to sort other columns, and fill it as late as you can.',
  'help.advice.emptyColumn.kings':
    '<strong>Empty a column for a King.</strong> It has nowhere else to go, and the card under it stays covered until then.',
  'help.advice.fewSuits':
    '<strong>Work on one or two suits first.</strong> The first set frees room for all the others.',
  'help.advice.inSuit': '<strong>Build in suit when there is a choice.</strong> Only a run of one suit becomes a set.',
  'help.advice.lateStock':
    '<strong>Keep the stock for when you are stuck.</strong> It deals only once, so it is your one fresh chance.',
  'help.advice.tidy':
    '<strong>Tidy up before you deal.</strong> A deal buries every column. The badge on the stock counts what is still to come.',
  'help.advice.turn':
    '<strong>Turn hidden cards first.</strong> Of two moves, take the one that turns a card, best of all in a short column.',
  'help.analyse': 'Stuck in a game somewhere else?',
  'help.analyse.line': 'Enter the table from any app, or from real cards, and see the best move.',
  'help.back': 'Back to the table',
  'help.clock': 'The clock',
  'help.clock.open':
    'Nothing is secret once the table shows, so you could solve the whole game before touching a card. Your time therefore runs from the deal. It does not pause, and a restart does not set it back.',
  'help.clock.open.hints':
    'A hint here is the solver’s own line. Hints are counted, and the <em>Unaided</em> boards show only games without any.',
  'help.controls.comfort': 'Comfort',
  'help.controls.comfort.text':
    'Settings, in the table’s menu, has large print, a four-colour deck, a left-handed layout, moving with one tap, felts and card backs, and hides the clock or the score. If your device asks for less motion, the cards do not fly.',
  'help.controls.dragging': 'Dragging',
  'help.controls.dragging.text':
    'Drop a run near a column and the game cuts it to fit: grab the 7 of 9-8-7, drop it on a 10, and all three go. On an empty column, the card that you grabbed decides. A pile of mixed suits goes too, if empty columns give it room: the game makes each move for you, and each costs a point.',
  'help.controls.keyboard': 'Keyboard',
  'help.controls.keyboard.text':
    '<kbd>1</kbd> to <kbd>9</kbd> and <kbd>0</kbd> tap the first ten columns, and <kbd>A</kbd>, <kbd>B</kbd> and <kbd>C</kbd> the next three. <kbd>←</kbd> and <kbd>→</kbd> go from column to column, and <kbd>Enter</kbd> taps. <kbd>↑</kbd> and <kbd>↓</kbd> take more or fewer cards. <kbd>D</kbd> deals, <kbd>U</kbd> or <kbd>Ctrl+Z</kbd> undoes and <kbd>R</kbd> redoes. At the table, <kbd>?</kbd> lists every key.',
  'help.controls.offline': 'With no connection',
  'help.controls.offline.text':
    'The table stays, and your moves are kept and sent when the connection returns. Hidden cards are known only to the server, so none can be turned or dealt until then. To install Spinneret as an app, choose Install or Add to Home Screen in your browser’s menu.',
  'help.controls.readers': 'Screen readers',
  'help.controls.readers.text':
    'Each column is a button whose name lists its cards, top run first. Moves, turned cards, dealt rows, empty columns, sets and refusals are spoken as they happen. <kbd>M</kbd> reads the legal moves and <kbd>T</kbd> reads the top cards. For the letter and number keys, put NVDA in focus mode, or turn off the virtual cursor in JAWS.',
  'help.controls.tapping': 'Tapping',
  'help.controls.tapping.again':
    '<strong>Tap the same column again</strong> and the run finds its own place: one that makes a set of {cards, number}, then the same suit, then a card that it can move with, then any card, then an empty column.',
  'help.controls.tapping.empty': 'An empty column takes the whole run. To put fewer cards there, press − first.',
  'help.controls.tapping.hold': '<strong>Press and hold</strong> a squeezed column to spread it out.',
  'help.controls.tapping.pickUp':
    '<strong>Tap anywhere in a column</strong> to pick up its top run. The columns that can take it are marked.',
  'help.controls.tapping.pile':
    'In games where any face-up card can move, a tap picks up the card that you touch, with all that lies on it. If you miss, the column that you tap next still takes the card that fits.',
  'help.controls.tapping.putDown':
    '<strong>Tap another column</strong> to move as much of the run as fits there. You never have to hit a buried card.',
  'help.about': 'About this site',
  'help.privacy': 'Privacy',
  'help.privacy.line': 'What is stored, who sees it, and how to delete it.',
  'help.api': 'For programmers',
  'help.api.line': 'The API’s description, in OpenAPI form.',
  'help.contact': 'To reach whoever runs this site:',
  'help.credits':
    'Spinneret is free software. The court figures are Adrian Kennard’s, the icons are Lucide’s, and the typefaces are Fraunces and Barlow.',
  'help.description': 'The rules of Spider solitaire and its relatives, with advice, scoring and the controls.',
  'help.description.baby-spiderette': 'The rules of Baby Spiderette, the Spiderette in which a run of any suits moves.',
  'help.description.big-spider': 'The rules of Big Spider, the Spider of three decks and thirteen columns.',
  'help.description.black-widow':
    'The rules of Black Widow solitaire, the Spider in which any run moves, whatever its suits.',
  'help.description.controls':
    'How to play by touch, mouse, keyboard or screen reader, and how to make the table comfortable.',
  'help.description.family': 'How Spider, Tarantula and Black Widow differ in one rule, and which game to play next.',
  'help.description.grounds-for-divorce':
    'The rules of Grounds for a Divorce, the Spider with every card face up and ranks that wrap.',
  'help.description.mrs-mop': 'The rules of Mrs. Mop, a two-deck Spider with every card face up and no stock.',
  'help.description.open-spider':
    'The rules of Open Spider, the four-suit Spider with every card on the table face up.',
  'help.description.relaxed-spider':
    'The rules of Relaxed Spider, the Spider whose stock deals onto empty columns too.',
  'help.description.scoring':
    'How a game is scored, what undo costs, what a no-undo win is and which games are ranked.',
  'help.description.scorpion': 'The rules of Scorpion, where any face-up card moves with all that lies on it.',
  'help.description.simple-simon': 'The rules of Simple Simon, a one-deck Spider with every card face up and no stock.',
  'help.description.spider-1':
    'The rules of one-suit Spider solitaire, the easiest of the family, with advice for a first win.',
  'help.description.spider-2': 'The rules of two-suit Spider solitaire, and when to build in suit and when across it.',
  'help.description.spider-4':
    'The rules of classic four-suit Spider solitaire, how often it can be won, and how to win more.',
  'help.description.spiderette':
    'The rules of Spiderette, the short Spider for one deck and seven columns, with advice.',
  'help.description.tarantula':
    'The rules of Tarantula solitaire, the Spider in which runs of one colour move together.',
  'help.description.wasp': 'The rules of Wasp, the Scorpion in which an empty column takes any card.',
  'help.description.will-o-the-wisp': 'The rules of Will o’ the Wisp, a one-deck Spider with seven columns of three.',
  'help.diagram': 'The opening table: {columns, plural, one {# column} other {# columns}} of {heights} cards.',
  'help.family':
    'Spider, Tarantula and Black Widow are a ladder. They have the same two decks and the same goal, eight sets of one suit each. They differ in which cards move together.',
  'help.family.any': 'Any run moves. The work is all in sorting the suits.',
  'help.family.colour': 'A run of one colour moves, so half of those debts cost nothing until the end.',
  'help.family.next': 'Which next?',
  'help.family.next.text':
    'Learn on <spider-1>one suit</spider-1>, then try <spider-2>two</spider-2>. If four suits is too big a step, climb to it through Black Widow and Tarantula. <spiderette>Spiderette</spiderette> is the quick game, and <grounds-for-divorce>Grounds for a Divorce</grounds-for-divorce> is for those who like to plan with every card in view.',
  'help.family.others': 'The rest of the family',
  'help.family.others.text':
    '<relaxed-spider>Relaxed Spider</relaxed-spider>, <open-spider>Open Spider</open-spider> and <big-spider>Big Spider</big-spider> each change one thing about four suits. <baby-spiderette>Baby Spiderette</baby-spiderette> and <will-o-the-wisp>Will o’ the Wisp</will-o-the-wisp> fit into a tea break. <simple-simon>Simple Simon</simple-simon> and <mrs-mop>Mrs. Mop</mrs-mop> leave nothing to luck. <scorpion>Scorpion</scorpion> and the gentler <wasp>Wasp</wasp> keep the goal and turn the moves around: anything travels, but it lands only in suit.',
  'help.family.suit': 'Only a run of one suit moves. Each card put on another suit is a debt to pay later.',
  'help.goal': 'The goal',
  'help.goal.kingToAce':
    'Build thirteen cards of one suit in descending order, from King to Ace. That is a <em>set</em>, and it leaves the table at once. Collect {sets, plural, one {# set} other {all # sets}} to win.',
  'help.goal.wrapping':
    'Build thirteen cards of one suit in descending order, from any rank. That is a <em>set</em>, and it leaves the table at once. Collect {sets, plural, one {# set} other {all # sets}} to win.',
  'help.guide': 'Show the guide',
  'help.layout':
    'The game starts with {dealt, plural, one {# card} other {# cards}} in {columns, plural, one {# column} other {# columns}}, {hidden, plural, =0 {all face up} other {# of them face down}}. {stock, plural, one {The other one is} other {The other # are}} the stock.',
  'help.layout.noStock':
    'The game starts with all {dealt, plural, one {# card} other {# cards}} face up in {columns, plural, one {# column} other {# columns}}. There is no stock.',
  'help.lead': 'Every game has one goal: build each suit down from King to Ace.',
  'help.moving': 'Moving',
  'help.moving.any': 'The top cards of a column move together when they are in descending order and of any suits.',
  'help.moving.colour':
    'The top cards of a column move together when they are in descending order and all of one colour.',
  'help.moving.empty': 'An empty column takes any card or run.',
  'help.moving.empty.king': 'An empty column takes only a King, with whatever lies on it.',
  'help.moving.empty.pile': 'An empty column takes any card, with whatever lies on it.',
  'help.moving.inSuit':
    'A card lands only on the next higher card of its own suit. A King goes only to an empty column.',
  'help.moving.kingToAce':
    'A card lands on any card one rank higher, whatever its suit. A King goes only to an empty column.',
  'help.moving.pile':
    'Any face-up card can move, however deep it lies. Everything on top of it comes along, in order or not.',
  'help.moving.suit': 'The top cards of a column move together when they are in descending order and all of one suit.',
  'help.moving.turning': 'A face-down card turns up as soon as it is uncovered.',
  'help.moving.wrapping': 'A card lands on any card one rank higher, whatever its suit. A King lands on an Ace.',
  'help.odds': 'How often can it be won?',
  'help.odds.hints':
    'Following the hints, which see only what you see, and never undoing won <strong>{won, number, ::percent .#}</strong> of {games, plural, one {# game} other {# games}}.',
  'help.odds.hints.open': 'With every card showing, the hints are that solver’s.',
  'help.odds.proven': 'Unless you ask for any deal, every new game here is one that the solver has won.',
  'help.odds.solver':
    'Seeing every card, our solver won <strong>{won, number, ::percent .#}</strong> of {deals, plural, one {# random deal} other {# random deals}}. It proved {lost, number, ::percent .#} impossible and left {unknown, number, ::percent .#} undecided.',
  'help.playing': 'Playing',
  'help.run.anyOrder': 'Any order',
  'help.run.gap': 'With a gap',
  'help.run.inOrder': 'In order',
  'help.run.lands': 'Lands',
  'help.run.mixed': 'Mixed',
  'help.run.moves': 'Moves as one',
  'help.run.oneColour': 'One colour',
  'help.run.oneSuit': 'One suit',
  'help.run.otherSuit': 'Other suit',
  'help.run.ownSuit': 'Own suit',
  'help.run.refused': 'Does not land',
  'help.run.stays': 'Top card only',
  'help.run.wrapping': 'Round the corner',
  'help.scoring.clock':
    'The clock on the table stops when you pause or look away, and can be hidden. Leaderboards use the server’s time, from the first move to the last. Leaving a game for later is not a loss.',
  'help.scoring.clock.open':
    'A game with every card face up and no stock is timed from the deal, and its clock never stops.',
  'help.scoring.ranked': 'What is ranked',
  'help.scoring.ranked.text':
    'A new deal is ranked, and so is your first try at an open daily. Easy, medium and hard deals, restarts, seeds, imports, past dailies, challenges and races are not. Asking the solver whether a game can still be won takes its ranking away; hints do not.',
  'help.scoring.restart': 'Restart',
  'help.scoring.restart.text':
    'Restart resigns the game and deals the same cards again, at 500. In a race you have one game only, so restart undoes every move, at the usual cost.',
  'help.scoring.score':
    'A game starts at 500. Each move, deal, undo and redo costs 1, and each set earns {points, number}. The score can go below zero. Hints are free, and counted: the boards can be narrowed to games without any.',
  'help.scoring.stuck': 'Stuck',
  'help.scoring.stuck.text':
    'When the stock is used up and no move is left, the game is not over. The table offers to undo one move, restart the deal or start a new game.',
  'help.scoring.undo': 'Undo',
  'help.scoring.undo.text':
    'Undo and redo have no limit, and go back through turned cards, deals and sets. Undo refunds nothing, and undoing a set takes its {points, number} back. A win without a single undo is recorded apart. A win or a resignation is final.',
  'help.seeAlso':
    'See also <scoring>score and undo</scoring>, <controls>the controls</controls> and <family>the rest of the family</family>.',
  'help.settings': 'Settings',
  'help.start': 'Start a game',
  'help.stock': 'The stock',
  'help.stock.deals': 'The stock deals one card to each column, {deals, plural, one {once} other {# times in all}}.',
  'help.stock.fill': 'It deals whenever you like, and onto empty columns too. There is no redeal.',
  'help.stock.lastDeal': 'The last deal is {cards, plural, one {# card} other {# cards}}.',
  'help.stock.refuse':
    'There is no redeal. The stock waits until every empty column is filled, unless too few cards are left to fill them.',
  'help.stock.single':
    'The stock deals its {cards, plural, one {card to the first column} other {# cards to the first # columns}}, once.',
  'help.stock.skip':
    'The stock deals one card to each column that has any, and skips the empty ones. On a wholly empty table it puts one card in the first column. There is no redeal.',
  'help.stock.skip.sources':
    'Published rules for this game differ, and some describe it only as Spider with ranks that wrap. Spinneret follows PySolFC: every card lies face up, and the stock never refuses.',
  'help.tips.baby-spiderette':
    '<li><strong>Build freely at first.</strong> A mixed run moves as one, so it costs nothing while you are turning cards.</li><li><strong>Sort before the last deal.</strong> There is only one of each card, and swapping the ends of two runs takes an empty column.</li>',
  'help.tips.big-spider':
    '<li><strong>Wait for the move in suit.</strong> With thirteen columns and three of every card, there is often a better place than the first that you see.</li><li><strong>Clear a column before the second deal.</strong> There are six deals of thirteen cards, and each buries whatever you have not sorted.</li>',
  'help.tips.black-widow':
    '<li><strong>Sort as you go.</strong> Moving is easy here. When two runs hold the same rank, swap their ends into suit.</li>',
  'help.tips.grounds-for-divorce':
    '<li><strong>Plan before you move.</strong> Nothing is hidden but the stock, so look for the column that is cheapest to clear.</li><li><strong>Keep a column empty through a deal.</strong> The stock skips it, so it stays yours.</li>',
  'help.tips.mrs-mop':
    '<li><strong>Find the way to the first empty column before you move.</strong> Every column is eight deep, so look for one with no King and many cards that have a place.</li><li><strong>Spend high cards carefully.</strong> With no stock, a Queen that you cover is a place lost to every Jack.</li>',
  'help.tips.open-spider':
    '<li><strong>Dig where it pays.</strong> Read each column to the bottom, and start on the one whose cards all have somewhere to go.</li><li><strong>Leave a buried King alone</strong> until you can spare it a column. Look for what you can free above it instead.</li>',
  'help.tips.relaxed-spider':
    '<li><strong>Never spoil a column just to deal.</strong> An empty one takes a single card from the stock, and is often empty again a move later.</li><li><strong>Use your empty columns first all the same.</strong> Once the row is dealt, each of them holds a card.</li>',
  'help.tips.scorpion':
    '<li><strong>Look at what comes along.</strong> The last card of the pile that you move decides what can land there next. Nothing lands on an Ace.</li><li><strong>Watch for reversed pairs.</strong> If a 9 lies somewhere on top of the 8 of its suit, the 8 cannot reach it until something carries the 9 away.</li>',
  'help.tips.simple-simon':
    '<li><strong>Start on the right.</strong> The columns of one, two and three cards are the first that you can empty.</li><li><strong>Plan as far as an empty column before you move.</strong> No stock will rescue you, and the first few moves can lose the game.</li><li><strong>Move a mixed run in steps.</strong> Park its parts in empty columns, and put them back in order. Each step is a move.</li>',
  'help.tips.spider-1':
    '<li><strong>Start from the high cards.</strong> Nothing lands on an Ace, so a column that ends in one is closed.</li>',
  'help.tips.spider-2':
    '<li><strong>Mix the suits in a few columns only.</strong> The clean ones then stay free to move.</li>',
  'help.tips.spider-4':
    '<li><strong>Cross suits on high cards first.</strong> A low card can then still follow, and the column stays open.</li>',
  'help.tips.spiderette':
    '<li><strong>Dig at the right early.</strong> The left columns empty quickly, but most hidden cards lie in the last three.</li>',
  'help.tips.tarantula':
    '<li><strong>Colour gives reach, and only suit gives sets.</strong> Hearts and diamonds move together, but never leave together.</li><li><strong>Split a mixed run while it is short.</strong> A long one takes many free places to sort.</li><li><strong>An empty column is worth even more than in Spider,</strong> since bigger runs move through it.</li>',
  'help.tips.wasp':
    '<li><strong>Use an empty column to dig.</strong> Move a pile there to bare the card that you need, or to part two cards that lie the wrong way round.</li><li><strong>Get the column back.</strong> Fill it with a card whose own place is within reach, rather than with a King.</li>',
  'help.tips.will-o-the-wisp':
    '<li><strong>Empty a column early.</strong> Only two cards lie hidden in each, and no later table is as shallow as the first.</li><li><strong>Keep runs in suit.</strong> More than half of the deck is still to come, and a mixed run is hard to shift once it is covered.</li>',
  'help.title': 'Help',
  'help.title.baby-spiderette': 'How to play Baby Spiderette',
  'help.title.big-spider': 'How to play Big Spider',
  'help.title.black-widow': 'How to play Black Widow',
  'help.title.controls': 'Taps, drags and keys',
  'help.title.family': 'The Spider family',
  'help.title.grounds-for-divorce': 'How to play Grounds for a Divorce',
  'help.title.mrs-mop': 'How to play Mrs. Mop',
  'help.title.open-spider': 'How to play Open Spider',
  'help.title.relaxed-spider': 'How to play Relaxed Spider',
  'help.title.scoring': 'Score, undo and restart',
  'help.title.scorpion': 'How to play Scorpion',
  'help.title.simple-simon': 'How to play Simple Simon',
  'help.title.spider-1': 'How to play Spider with one suit',
  'help.title.spider-2': 'How to play Spider with two suits',
  'help.title.spider-4': 'How to play Spider with four suits',
  'help.title.spiderette': 'How to play Spiderette',
  'help.title.tarantula': 'How to play Tarantula',
  'help.title.wasp': 'How to play Wasp',
  'help.title.will-o-the-wisp': 'How to play Will o’ the Wisp',
} as const;
