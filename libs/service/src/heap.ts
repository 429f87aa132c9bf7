import { setFlagsFromString } from 'node:v8';

/** Some of V8's guesses are wrong for a service. It reads these flags as it goes, so they can be set after its start. */
export function tuneHeap(): void {
  // A call's objects outlive a collection or two while they wait for PostgreSQL. V8 would take them for long-lived and
  // put all later ones straight into the old generation, where they keep alive whatever they point to.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // After 8 idle seconds it would shrink the heap. That discards optimised code, which comes back a third slower.
  setFlagsFromString('--memory-reducer-gc-count=0');
  // It would leave the heap a tenth to grow by, and then mark all of it twice a second.
  setFlagsFromString('--heap-growing-percent=100');
}
