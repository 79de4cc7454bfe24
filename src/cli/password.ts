import { buffer } from 'node:stream/consumers';
import { EXIT, UserError } from '../core/errors';
import { decodeText } from '../core/text';

export interface PasswordFlags {
  passwordStdin?: boolean;
}

async function ask(message: string): Promise<string> {
  const { default: prompt } = await import('@inquirer/password');
  return prompt({ message, mask: true }, { output: process.stderr }).catch(() => {
    throw new UserError(
      'No password was given, so nothing was changed.',
      undefined,
      EXIT.interrupted,
    );
  });
}

async function readPiped(): Promise<string> {
  const password = decodeText(await buffer(process.stdin), 'The password').replace(
    /[\r\n]\s*$/,
    '',
  );
  // Windows' `echo secret | ...` adds a space, which nobody would know to type.
  if (password !== password.trim())
    throw new UserError(
      'The password starts or ends with a space or an empty line.',
      'Remove it. If it is meant, type the password without --password-stdin.',
    );
  return password;
}

/** Never from an argument, which other users and the shell's history would see. */
export async function readNewPassword({ passwordStdin }: PasswordFlags): Promise<string> {
  if (passwordStdin) return readPiped();
  if (!process.stdin.isTTY)
    throw new UserError(
      'There is no terminal to ask for the password.',
      'Pipe it in, and add --password-stdin.',
    );
  const password = await ask('New password:');
  if (password !== (await ask('Once more:')))
    throw new UserError('The two passwords differ, so nothing was changed.');
  return password;
}

/** For a team's portal: from flags, the environment, or the terminal. */
export async function readSignIn(
  flags: PasswordFlags & { email?: string },
): Promise<{ email: string; password: string }> {
  const email = flags.email ?? process.env.DEMOPORTAL_EMAIL;
  if (!email)
    throw new UserError(
      '--server needs an account to sign in with.',
      'Add --email ADDRESS, or set DEMOPORTAL_EMAIL.',
    );
  const given = flags.passwordStdin ? await readPiped() : process.env.DEMOPORTAL_PASSWORD;
  if (!given && !process.stdin.isTTY)
    throw new UserError(
      'There is no terminal to ask for the password.',
      'Pipe it in and add --password-stdin, or set DEMOPORTAL_PASSWORD.',
    );
  return { email, password: given || (await ask(`Password for ${email}:`)) };
}
