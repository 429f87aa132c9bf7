/**
 * The span tree of each way that a conversation can take, as an operator's backend gets it.
 * The parts are one test file, because each file would have to start a platform for its own backend.
 */
import './traces/tasks';
import './traces/steps';
import './traces/http-clients';
import './traces/models';
import './traces/edges';
import './traces/privacy';
import './traces/customers';
