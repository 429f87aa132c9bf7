/** A task that was canceled or has failed does nothing more. The parts are one test file, so that they share their workflows. */
import './endings/own-work';
import './endings/external-agents';
import './endings/sub-tasks';
