import { ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A screen and a home folder of their own, for a browser that has no headless mode. */
export class Desktop {
  private readonly home = mkdtempSync(join(tmpdir(), 'desktop-'));
  private readonly programs: ChildProcess[] = [];
  private readonly env: NodeJS.ProcessEnv = {
    PATH: process.env['PATH'],
    HOME: this.home,
    LANG: 'C.UTF-8',
  };

  async open(): Promise<void> {
    const screen = this.start('Xvfb', ['-displayfd', '3', '-screen', '0', '1280x900x24']);
    await once(screen, 'spawn');
    const [display] = (await once(screen.stdio[3] ?? screen, 'data')) as [Buffer];
    this.env['DISPLAY'] = `:${String(display).trim()}`;
    // Without a window manager, no window gets the focus.
    this.start('openbox', []);
  }

  start(program: string, args: string[], env: NodeJS.ProcessEnv = {}): ChildProcess {
    const child = spawn(program, args, {
      env: { ...this.env, ...env },
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
      // A process group of its own, so that its children end with it.
      detached: true,
    });
    this.programs.unshift(child);
    return child;
  }

  xdotool(...args: (string | number)[]): void {
    execFileSync('xdotool', args.map(String), { env: this.env });
  }

  async close(): Promise<void> {
    for (const child of this.programs) {
      if (!child.pid || child.exitCode !== null || child.signalCode) continue;
      process.kill(-child.pid);
      await once(child, 'exit');
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
