/** The span index, and what is read from it. The parts are one test file, so that they share a platform. */
import './span-index/quality-audit';
import './span-index/timeline';
import './span-index/intake';
import './span-index/deletion';
