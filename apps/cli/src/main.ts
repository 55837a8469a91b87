import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { backupCommand, restoreCommand } from './backup.ts';
import { dealCommand } from './deal.ts';
import { hintCommand } from './hint.ts';
import { moderatorCommand, playerCommand } from './player.ts';
import { replayCommand } from './replay.ts';
import { reviewCommand } from './review.ts';
import { serveCommand } from './serve.ts';
import { solveCommand } from './solve.ts';

const program = new Command('spinneret')
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(serveCommand)
  .addCommand(dealCommand)
  .addCommand(replayCommand)
  .addCommand(solveCommand)
  .addCommand(hintCommand)
  .addCommand(reviewCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(playerCommand)
  .addCommand(moderatorCommand);

// A reader such as `head` may close the pipe early; that is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? undefined : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : String(error));
  process.exit(1);
}
