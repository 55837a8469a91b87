import { Command } from 'commander';
import { databaseCommand, loadServer } from './database-command.ts';

const PLAYER = "the player's id, or the address of their page";

function print(player: object): void {
  console.log(JSON.stringify(player));
}

const find = databaseCommand('find')
  .description('list the players whose names hold some text')
  .argument('<text>')
  .action(async (text: string, _flags: unknown, command: Command) => {
    const { server, settings } = await loadServer(command);
    const players = await server.searchPlayers(settings, text);
    if (players.length === 0) throw new Error(`No player's name holds "${text}".`);
    players.forEach(print);
  });

const rename = databaseCommand('rename')
  .description("change a player's name")
  .argument('<player>', PLAYER)
  .argument('[name]', 'the new name (default: a made-up one)')
  .action(async (player: string, name: string | undefined, _flags: unknown, command: Command) => {
    const { server, settings } = await loadServer(command);
    print(await server.renamePlayer(settings, player, name));
  });

function hiding(name: string, hidden: boolean): Command {
  return databaseCommand(name)
    .argument('<player>', PLAYER)
    .action(async (player: string, _flags: unknown, command: Command) => {
      const { server, settings } = await loadServer(command);
      print(await server.setHidden(settings, player, hidden));
    });
}

export const playerCommand = new Command('player')
  .description('find, rename or hide a player')
  .addCommand(find)
  .addCommand(rename)
  .addCommand(hiding('hide', true).description('take a player off the boards and lists; they can still play'))
  .addCommand(hiding('unhide', false).description('put a hidden player back'));

export const moderatorCommand = databaseCommand('moderator')
  .description('let a player use the page /moderation')
  .argument('<player>', PLAYER)
  .option('--remove', 'take that away again')
  .action(async (player: string, { remove }: { remove?: true }, command: Command) => {
    const { server, settings } = await loadServer(command);
    print(await server.setModerator(settings, player, !remove));
  });
