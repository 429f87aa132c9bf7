/** Approvals. The parts are one test file, so that they share their workflows and their members. */
import './parts/deciding';
import './parts/callers';
import './parts/chains';
import './parts/webhook';
