/** The paths that a requirements file names. uv reads the rest. */

const OPTION = /^(-[rcefi]|--[a-z-]+)[\s=]*(.*)$/;
const INCLUDES = ['-r', '-c', '--requirement', '--constraint'];
const LOOKS_LIKE_PATH = /^\.|[/\\]|\.(whl|zip|tgz|tar(\.\w+)?)$/;

/** The path in `./lib[extra] ; marker`, or in a `file:` URL of the project's folder. */
function pathIn(reference: string): string {
  const bare = reference.replace(/(\s+--|\s*;|\[|#).*/, '').replace(/^["']|["']$/g, '');
  const path = bare.replace(/^(file:\/*)?\$\{PROJECT_ROOT\}\/?|^file:/, './').replaceAll('\\', '/');
  return path.replaceAll('%20', ' ').trim();
}

/** What a requirement names in the project's own folder, if anything. */
export function localPathsIn(requirement: string): string[] {
  const [, afterName] = /^[\w.-]+\s*(?:\[[^\]]*\])?\s*@\s*(.*)/.exec(requirement) ?? [];
  const path = pathIn(afterName ?? requirement);
  return !path.includes('://') && (afterName !== undefined || LOOKS_LIKE_PATH.test(path)) ? [path] : [];
}

/** `included` are more files of this kind, and `local` are packages or folders of them. */
export function readRequirements(bytes: Buffer): { included: string[]; local: string[] } {
  // "pip freeze >" writes UTF-16 in Windows PowerShell, and uv reads that.
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
  const [included, local]: [string[], string[]] = [[], []];
  for (const written of text.replace(/\\\r?\n/g, ' ').split(/[\r\n]/)) {
    const line = written.replace(/(^|\s)#.*/, '').trim();
    const [, option, value = ''] = OPTION.exec(line) ?? [];
    if (option === undefined) local.push(...localPathsIn(line));
    else if (INCLUDES.includes(option)) included.push(pathIn(value));
    else if (value !== '') local.push(pathIn(value), ...localPathsIn(value));
  }
  return { included, local };
}
