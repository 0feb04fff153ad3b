// Installs Firefox, WebKit and the X programs that WebKit needs, unless they are there.
import { installDebianPackages, isRootOnDebian } from '../../scripts/debian';
import { findProgram } from '../../scripts/programs';
import { findFirefox } from './firefox';

/** Each Debian package, and its program if that is installed. */
const FOUND = {
  'firefox-esr': findFirefox(),
  'webkit2gtk-driver': findProgram('WebKitWebDriver'),
  xvfb: findProgram('Xvfb'),
  openbox: findProgram('openbox'),
  'dbus-daemon': findProgram('dbus-run-session'),
  xdotool: findProgram('xdotool'),
};

const missing = Object.entries(FOUND).flatMap(([name, path]) => (path ? [] : [name]));
if (missing.length && isRootOnDebian()) installDebianPackages(missing);
else if (missing.length) {
  console.error(`Install these packages, as Debian names them: ${missing.join(' ')}`);
  console.error('Until then, the tests of a browser that needs one will fail.');
}
