// Fetches the Keycloak that the browser tests sign in at. conda-forge has none, and its makers publish it for Maven.
import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeOnce } from './lock.js';
import { providePrograms } from './programs.js';
import { cache, fingerprint, prepare } from './shell.js';

const VERSION = '26.7.3';
/** Its SSSD provider would look for the machine's own D-Bus. */
const BUILD = ['build', '--db=dev-mem', '--spi-storage--sssd--enabled=false'];

/** Returns its start script, and the environment that it needs. */
export function provideKeycloak() {
  const javaHome = dirname(dirname(realpathSync(providePrograms(['java']).java)));
  const folder = join(cache, `keycloak-${fingerprint(VERSION, javaHome, ...BUILD)}`);
  const [script, mark] = [join(folder, 'bin/kc.sh'), join(folder, '.installed')];
  // The JVM's optimising compiler costs more than it gains in so short a run.
  const env = { JAVA_HOME: javaHome, JAVA_OPTS_APPEND: '-XX:TieredStopAtLevel=1' };
  makeOnce(
    folder,
    () => existsSync(mark),
    () => {
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(folder, { recursive: true });
      const artifact = `-Dartifact=org.keycloak:keycloak-quarkus-dist:${VERSION}:tar.gz`;
      const args = ['--batch-mode', 'dependency:copy', artifact, `-DoutputDirectory=${folder}`];
      prepare(`fetching Keycloak into ${cache}`, providePrograms(['maven']).maven, args, env);
      const archive = join(folder, `keycloak-quarkus-dist-${VERSION}.tar.gz`);
      prepare('unpacking Keycloak', 'tar', ['-xzf', archive, '-C', folder, '--strip-components=1']);
      rmSync(archive);
      prepare('building Keycloak', script, BUILD, env);
      writeFileSync(mark, '');
    },
  );
  return { script, env };
}
