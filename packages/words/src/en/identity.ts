/** Devices, codes and a player's own data. */
export const identity = {
  'identity.title': 'Devices and data',
  'identity.myPage': 'My record',
  'identity.nameAndPrivacy': 'Name and privacy',
  'identity.private': 'Play in private',
  'identity.private.hint': 'Nobody else can list, watch or replay your solo games. Ranked wins stay on the boards.',
  'identity.private.on': 'You now play in private.',
  'identity.private.off': 'Anyone with a link can now watch.',
  'identity.nobody': 'We hold nothing about you',
  'identity.nobody.text': 'You become a player with your first game.',
  'identity.play': 'Play a game',
  'identity.playElsewhere': 'I play on another device',
  'identity.keep': 'Keep it',

  'identity.devices': 'Devices',
  'identity.devices.lead': 'Play as one person on a phone and a computer, or move to a new phone.',
  'identity.devices.add': 'Add a device',
  'identity.devices.enterCode': 'Enter a code',
  'identity.device.unknown': 'Another browser or program',
  'identity.device.browser':
    '{browser, select, chrome {Chrome} edge {Edge} firefox {Firefox} opera {Opera} safari {Safari} samsung {Samsung Internet} program {A program} other {A browser}}',
  'identity.device.onSystem':
    '{browser} on {system, select, android {Android} chromebook {a Chromebook} ipad {an iPad} iphone {an iPhone} linux {Linux} mac {a Mac} windows {Windows} other {another system}}',
  'identity.device.current': 'This browser. Added {added}.',
  'identity.device.used': 'Added {added}. Last used {used}.',
  'identity.device.added': 'Added {added}.',
  'identity.signOut': 'Sign out',
  'identity.signOut.title': 'Sign it out?',
  'identity.signOut.text': '{device} will no longer play as you. Your games stay.',
  'identity.signOut.done': 'Signed out.',
  'identity.token.make': 'Make a token for a program',
  'identity.token.title': 'Your token',
  'identity.token.label': 'Token',
  'identity.token.text':
    'A program sends it as <code>Authorization: Bearer …</code> and then plays as you. It is shown only this once.',

  'identity.transfer.lead': 'Point the other device’s camera here, or open the link on it.',
  'identity.transfer.picture': 'QR code of the link',
  'identity.transfer.link': 'Link',
  'identity.transfer.linked': 'The other device is linked, and now plays as you.',
  'identity.transfer.lasts': 'It works once, for the next <timer>{left}</timer>. Whoever opens it plays as you.',
  'identity.transfer.over': 'This link has run out.',
  'identity.transfer.again': 'Make a new link',

  'identity.recovery': 'Recovery code',
  'identity.recovery.has':
    'You have a code. Type it in on any device to get your games back. If it is lost, replace it.',
  'identity.recovery.none':
    'Only a cookie tells us who you are. If you clear it or lose this device, a code is the one way back.',
  'identity.recovery.make': 'Make a recovery code',
  'identity.recovery.replace': 'Replace the code',
  'identity.recovery.replace.title': 'Replace the code?',
  'identity.recovery.replace.text': 'Every code that you made before will stop working.',
  'identity.recovery.replace.confirm': 'Replace',
  'identity.recovery.yours': 'Your recovery code',
  'identity.recovery.keepIt':
    'Write it down or keep it with your passwords: it is shown only this once. Whoever has it can play as you.',
  'identity.recovery.copy': 'Copy',
  'identity.recovery.kept': 'I have kept it',

  'identity.link': 'Link this device',
  'identity.link.field': 'Recovery code or link',
  'identity.link.field.hint': 'Capitals, spaces and dashes do not matter.',
  'identity.link.continue': 'Continue',
  'identity.link.checking': 'Checking…',
  'identity.link.cancel': 'Cancel',
  'identity.link.noCode':
    'No code? On the device or in the installed app where you play, open <b>Me</b>, then <b>Devices and data</b>, then <b>Add a device</b>, and paste its link here.',
  'identity.link.back': 'Back to the invitation',
  'identity.link.already': 'You are <bdi>{name}</bdi> here already',
  'identity.link.already.text': 'The code has not been used. Open it on the other device.',
  'identity.link.ask': 'Play as <bdi>{name}</bdi> on this device?',
  'identity.link.merges':
    '{games, plural, one {The # game} other {The # games}} that you played here as <bdi>{here}</bdi> will be added to the record of <bdi>{name}</bdi>, and the two become one player for good.',
  'identity.link.loses':
    '<b>{games, plural, one {This result} other {These # results}} will leave the boards.</b> Where both have had the same cards, only the game played first can stay ranked.',
  'identity.link.brings': 'The games, the streak and the record of <bdi>{name}</bdi> will be here too.',
  'identity.link.codeStays': 'The recovery code that you made here will go on working, for <bdi>{name}</bdi>.',
  'identity.link.warning': 'Go on only if this is you: whoever made the code shares all that is played here.',
  'identity.link.done':
    '{games, plural, =0 {This device is linked.} one {This device is linked. # game came along.} other {This device is linked. # games came along.}}',

  'identity.lost': 'This browser no longer knows you',
  'identity.lost.why':
    'Its cookie was cleared, or you signed it out or deleted your player from another device. Unless you deleted them, your games and your streak are safe.',
  'identity.lost.how':
    'A recovery code, or a link from another of your devices, brings them back. What you play here meanwhile comes along.',
  'identity.lost.recover': 'Get my games back',
  'identity.lost.dismiss': 'Start afresh',

  'identity.data': 'Your data',
  'identity.data.text': 'The download is one JSON file with your name, your races and every move of every game.',
  'identity.data.download': 'Download my data',
  'identity.delete': 'Delete me',
  'identity.delete.title': 'Delete everything?',
  'identity.delete.text':
    'Your name, games, streak and places on the boards go, on every device. Races that you were in keep a place with no name.',
  'identity.delete.sure': 'I know that this cannot be undone',
  'identity.delete.keep': 'Keep my games',
  'identity.delete.confirm': 'Delete for good',
  'identity.delete.done': 'You and your games have been deleted.',
} as const;
