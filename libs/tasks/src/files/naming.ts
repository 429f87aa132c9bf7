/** A file's name and media type, as its sender gives them. */
import { essenceOf, invalidField } from '@moim/protocol';
import mime from 'mime';
import type { FileFacts } from './store';

const LONGEST_NAME = 255;
const MEDIA_TYPE = /^[\w!#$&^.+-]{1,127}\/[\w!#$&^.+-]{1,127}( *;[ -~]{0,255})?$/;
const ANY_BYTES = 'application/octet-stream';
/** `curl --data-binary` sends the second by itself. */
const SAY_NOTHING = [ANY_BYTES, 'application/x-www-form-urlencoded'];

/** A type that says nothing, or that no header could hold, gives way to the one that the name suggests. */
export function factsOf(name = 'file', mediaType = ''): FileFacts {
  const isTelling = MEDIA_TYPE.test(mediaType) && !SAY_NOTHING.includes(essenceOf(mediaType));
  const kept = name.slice(0, LONGEST_NAME).toWellFormed();
  return { name: kept, mediaType: isTelling ? mediaType : (mime.getType(name) ?? ANY_BYTES) };
}

/** Of an upload, from its query and its `Content-Type`. */
export function factsOfUpload(name: unknown, mediaType = ''): FileFacts {
  if (typeof name !== 'string' || name === '' || name.length > LONGEST_NAME)
    throw invalidField('name', `is required once in the query, with up to ${LONGEST_NAME} characters`);
  if (essenceOf(mediaType) === 'multipart/form-data')
    throw invalidField('Content-Type', "is a form's. Send the file's own bytes, as curl --data-binary does");
  return factsOf(name, mediaType);
}
