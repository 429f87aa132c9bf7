/** Who can sign in, and how. The parts are one test file, because each file would have to start a platform for its provider. */
import './members/administrators';
import './members/passwords';
import './members/sessions';
import './members/roles';
import './members/openid-connect';
import './members/provider-dialects';
import './members/group-overage';
import './members/unverified-addresses';
import './members/device-flow';
import './members/other-settings';
import './members/discovery';
import './members/approvals';
