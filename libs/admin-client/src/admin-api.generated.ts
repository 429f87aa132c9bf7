// Written by "npm run generate" from admin-api's OpenAPI document.
export interface paths {
    "/api/admin/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Learn whether there is an identity provider to sign in through, and whether you are signed in */
        get: operations["getLoginMethods"];
        put?: never;
        /** Sign in with a password */
        post: operations["logIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/login/invitation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Choose a password with an invitation, and sign in */
        post: operations["acceptInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/login/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in with a link's code */
        post: operations["followLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/sign-in-links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** With the admin token, make a link that signs a browser in once. Any earlier link stops working */
        post: operations["createLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create the first administrator, with the admin token */
        post: operations["setUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/oidc/begin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Send a browser to the identity provider */
        get: operations["beginOidc"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/oidc/callback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where the identity provider sends the browser back */
        get: operations["resumeOidc"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/oidc/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Trade the code for a session */
        post: operations["finishOidc"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/login/device": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask for a code with which a member signs this machine in */
        post: operations["beginDeviceSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/login/device/poll": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Learn whether the member has approved, and get the session */
        post: operations["pollDeviceSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/me/device/look-up": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** See which machine asks to be signed in with a user code */
        post: operations["lookUpDevice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/me/device/decision": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign that machine in under your name, or deny it */
        post: operations["decideOnDevice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get who you are, and what you may do */
        get: operations["getMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/me/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change your password, and end your other sessions */
        put: operations["changePassword"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/me/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give up your own role in a tenant */
        post: operations["leaveTenant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/me/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your sessions */
        get: operations["listSessions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/me/sessions/{sessionId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End one of your sessions */
        delete: operations["revokeSession"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/me/cookie": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Put the bearer's session into the console's cookie */
        put: operations["keepCookie"];
        post?: never;
        /** End the session in the console's cookie */
        delete: operations["dropCookie"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List every member of the installation */
        get: operations["listMembers"];
        put?: never;
        /** Invite a member who will sign in with a password */
        post: operations["inviteMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/members/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Make a member a platform administrator, or no longer one */
        put: operations["changeMember"];
        post?: never;
        /** Remove a member for good, with their roles and sessions */
        delete: operations["removeMember"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/members/{name}/oidc-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hand an account to whoever next signs in at the identity provider under its name */
        post: operations["linkMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/members/{name}/oidc-subject": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Hand an account to one subject of the identity provider. It is created if need be */
        put: operations["linkSubject"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/members/{name}/reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End a member's password and sessions, and invite them again */
        post: operations["resetMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/members/{name}/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End all of a member's sessions */
        delete: operations["signMemberOut"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/members/{name}/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set the groups of a member who signs in with a password */
        put: operations["setMemberGroups"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tenants/{tenant}/roles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a tenant's members and groups */
        get: operations["listRoles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tenants/{tenant}/roles/{subject}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Give a role to member:NAME or group:NAME */
        put: operations["setRole"];
        post?: never;
        /** Take a member or a group out of a tenant */
        delete: operations["removeRole"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tenants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your tenants */
        get: operations["listTenants"];
        put?: never;
        /** Create a tenant */
        post: operations["createTenant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tenants/{tenant}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a tenant that has no workflows. Its roles and tokens end, and its name is not used again */
        delete: operations["deleteTenant"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tenants/{tenant}/quotas": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a tenant's quotas and their use */
        get: operations["getQuotas"];
        /** Set a tenant's quotas. Workflows that are already running are not stopped */
        put: operations["setQuotas"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tenants/{tenant}/audiences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the audiences that a tenant's agents may name in a token */
        get: operations["getAudiences"];
        /** Set a tenant's audiences. Tokens that it already has work until they expire */
        put: operations["setAudiences"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tenants/{tenant}/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a tenant's tokens */
        get: operations["listTokens"];
        put?: never;
        /** Create a token for a tenant's CI. It is shown only here */
        post: operations["createToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tenants/{tenant}/tokens/{tokenId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke a token */
        delete: operations["revokeToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your tenants' workflows */
        get: operations["listWorkflows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a workflow with its backlog and health */
        get: operations["getWorkflow"];
        put?: never;
        post?: never;
        /** Delete a workflow with all its data */
        delete: operations["deleteWorkflow"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/stop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop a workflow: running turns finish, and others are rejected */
        post: operations["stopWorkflow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pause the queue: running turns finish, and others wait, up to queueTimeout */
        post: operations["pauseQueue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Resume the queue */
        post: operations["resumeQueue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tenants/{tenant}/workflow-files/{sha256}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Upload a large file of a workflow. A revision must name it within an hour */
        put: operations["uploadWorkflowFile"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/deployments/limits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the limits on a workflow's files */
        get: operations["getDeployLimits"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/revisions/missing-files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check a folder, and list the hashes that must be uploaded to its tenant first */
        post: operations["listMissingFiles"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/deployments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Deploy a folder. Poll the deployment until it is active or has failed */
        post: operations["deploy"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/revisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Save a folder as a revision, and deploy nothing */
        post: operations["saveRevision"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/deployments/{deploymentId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a deployment and its progress */
        get: operations["getDeployment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/rollback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Deploy a stored revision, with the current secrets */
        post: operations["rollBack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/revisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List revisions, newest first */
        get: operations["listRevisions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/revisions/{revision}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a revision's files */
        get: operations["getRevision"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/revisions/{revision}/packages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the packages in a revision's environment */
        get: operations["listPackages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/revisions/{revision}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download one file of a revision, of any size */
        get: operations["downloadRevisionFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/diff": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Compare the files of two revisions */
        get: operations["diffRevisions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/test-runs/{revision}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a test run and its progress */
        get: operations["getTest"];
        /** Start a saved revision as a test. Poll the test run until it is active or has failed */
        put: operations["startTest"];
        post?: never;
        /** End a test run, with its tasks, memory and logs */
        delete: operations["endTest"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/test-runs/{revision}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a message to a test run. Unless it says `returnImmediately`, wait for its task to settle */
        post: operations["sendToTest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/test-runs/{revision}/logs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read what a test run printed and logged, oldest first */
        get: operations["readTestLogs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/secrets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List secrets' names */
        get: operations["listSecrets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/secrets/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set a secret */
        put: operations["setSecret"];
        post?: never;
        /** Remove a secret */
        delete: operations["unsetSecret"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/secrets/reseal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Encrypt secrets, push configs and signing keys with the current keys */
        post: operations["resealSecrets"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/approvals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the requests for approval that name you or a group of yours */
        get: operations["listApprovals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/approvals/{approvalId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get such a request with its details and its digest. Each read is audited */
        get: operations["getApproval"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/approvals/{approvalId}/decisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Approve or refuse it */
        post: operations["decideApproval"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tenants/{tenant}/approval-webhook": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the webhook that announces the tenant's requests for approval */
        get: operations["getApprovalWebhook"];
        /** Set it, with a new signing secret */
        put: operations["setApprovalWebhook"];
        post?: never;
        /** Remove it */
        delete: operations["removeApprovalWebhook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/signing-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the public keys of tokens and of evidence */
        get: operations["listSigningKeys"];
        put?: never;
        /** Publish a new key, which takes over the signing after a while */
        post: operations["rotateSigningKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/signing-keys/{keyId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Withdraw a key that has leaked. What it has signed no longer verifies */
        delete: operations["withdrawSigningKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Auth Keys */
        get: operations["listKeys"];
        put?: never;
        /** Create an Auth Key. Its token is shown only here */
        post: operations["createKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/keys/{keyId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke an Auth Key */
        delete: operations["revokeKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/issuers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List who may vouch for customers */
        get: operations["listIssuers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/issuers/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Register an issuer, or change its audiences */
        put: operations["setIssuer"];
        post?: never;
        /** Remove an issuer. Its tokens are refused from now on, and its customers' tasks stay */
        delete: operations["removeIssuer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/issuers/{name}/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Read an issuer's keys now, for example after it has withdrawn one */
        post: operations["refreshIssuer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/logs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read what the steps printed and logged, oldest first */
        get: operations["readLogs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/tasks/cancel-waiting": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel every task whose turn waits in the queue */
        post: operations["cancelWaitingTasks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the tasks of all your tenants' workflows, newest first */
        get: operations["listTasks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks/of-conversation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** List the tasks of the conversations with that id, newest first */
        post: operations["listTasksOfConversation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks/of-customer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** List one customer's tasks and sub-tasks, newest first. Each search is audited */
        post: operations["listCustomerTasks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks/{taskId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a task with its history and artifacts. Each read is audited */
        get: operations["getTask"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks/{taskId}/pushes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a task's webhooks and every attempt to reach them */
        get: operations["listPushes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks/{taskId}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel a task */
        post: operations["cancelTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks/{taskId}/memory": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get what is now remembered of a task's conversation and customer. Each read is audited */
        get: operations["getMemory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks/{taskId}/memory/state": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a page of a hosted agent's state in that conversation. Each read is audited */
        get: operations["getState"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload a file for a message of yours to the agent */
        post: operations["uploadFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/test-runs/{revision}/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload a file for a message to a test run */
        post: operations["uploadTestFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/files/{fileId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a file of your own task. Another caller's needs conversation:read, and is audited */
        get: operations["downloadFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/store/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Compare the blob store with the database */
        post: operations["checkStore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks/{taskId}/journal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the calls and waits of a task's durable runs, without their values */
        get: operations["getJournal"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks/{taskId}/journal/values": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same with arguments and results. Each read is audited */
        get: operations["getJournalValues"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/doubts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the effects and undos that wait for a person, oldest first */
        get: operations["listDoubts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks/{taskId}/doubts/{doubtId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a doubt with its effect's arguments. Each read is audited */
        get: operations["getDoubt"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks/{taskId}/doubts/{doubtId}/resolve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say whether the effect has happened. Its run then goes on */
        post: operations["resolveDoubt"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count the open durable runs on each revision, and see how their moves are going */
        get: operations["surveyRuns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/runs/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have open runs tried on the serving revision, and moved there if they fit */
        post: operations["moveRuns"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Say whether the installation is held after a restore */
        get: operations["getRestore"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/restore/tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the held tasks, oldest first */
        get: operations["listHeldTasks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/restore/open": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let callers in again. Held tasks stay held */
        post: operations["openAfterRestore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/restore/release": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let held tasks go on */
        post: operations["releaseHeldTasks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/restore/discard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Fail held tasks, without running or undoing anything */
        post: operations["discardHeldTasks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/schedules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the serving revision's schedules, with their next times */
        get: operations["listSchedules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks/{taskId}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show where a task's time went, in it and in its sub-tasks, without any content */
        get: operations["getTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks/{taskId}/evidence": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign a document of a task's customer, agents, approvals and effects, without content */
        post: operations["issueEvidence"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks/{taskId}/evidence/disclosures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get the salts and values behind the hashes in a task's evidence. Each read is audited */
        post: operations["discloseEvidence"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the traffic, outcomes, waits and backlogs of your tenants' workflows */
        get: operations["getOverview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/cost": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the tokens and cost of your tenants' model calls, by tenant, workflow and model */
        get: operations["getCost"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks/{taskId}/cost": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the tokens and cost of a task's model calls, and of its sub-tasks' */
        get: operations["getTaskCost"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/chat-apps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your tenants' chat apps */
        get: operations["listChatApps"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tasks/{taskId}/transcript": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a task that you have sent yourself, turn by turn */
        get: operations["getTranscript"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tenants/{tenant}/chat-apps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Connect one of the tenant's agents to a named chat */
        post: operations["createChatApp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tenants/{tenant}/chat-apps/{appId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a chat app. Its tasks stay with the agent */
        delete: operations["deleteChatApp"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tenants/{tenant}/chat-apps/{appId}/conversations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your own conversations, newest first */
        get: operations["listConversations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tenants/{tenant}/chat-apps/{appId}/conversations/{conversationId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the tasks of one of your conversations, newest first */
        get: operations["listConversationTasks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/telemetry/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check the traces of the latest 20,000 spans against the telemetry contract */
        get: operations["auditTelemetry"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/erasures/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Count what an erasure would remove */
        post: operations["previewErasure"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/erasures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Erase a task, a conversation, a caller or a customer, with all sub-tasks */
        post: operations["erase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/agents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Search all of your tenants' agents, and the listed ones of others */
        get: operations["searchAgents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/agents/calls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List which agents call yours, and which yours call */
        get: operations["listAgentCalls"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/agents/{cardId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an agent that the search would find */
        get: operations["getAgent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/agents/{cardId}/card": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an agent's card as the gateway serves it */
        get: operations["getAgentCard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tenants/{tenant}/external-agents/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Register an A2A agent that runs elsewhere, or change it. It is then listed as a workflow */
        put: operations["registerAgent"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/workflows/{workflowId}/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Read an external agent's card now */
        post: operations["refreshAgent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/grants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the grants that your tenants have asked for, or been asked for */
        get: operations["listGrants"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/grants/{grantId}/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let the caller call your tenant's agent */
        post: operations["approveGrant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/grants/{grantId}/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Refuse a request, or end a grant on every gateway */
        post: operations["revokeGrant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/grants/{grantId}/rotate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give the caller new keys, without interrupting it */
        post: operations["rotateGrant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/declarations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the objects that you can see and a source manages */
        get: operations["listManagedObjects"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/declarations/schemas": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the schema of each kind's spec */
        get: operations["getDeclarationSchemas"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/declarations/plan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Compare declarations with what exists. Each needs the permission to change its object */
        post: operations["planDeclarations"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/declarations/apply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Apply declarations. Repeat it with `follow` while any is `progressing` */
        post: operations["applyDeclarations"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the audit log, newest first */
        get: operations["readAuditLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/audit/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export every entry that matches, newest first */
        get: operations["exportAuditLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/a2a/{card}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Call an agent with JSON-RPC, in any dialect */
        post: operations["callAgent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/a2a/{card}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stream from an agent in the GenOS dialect */
        post: operations["streamFromAgent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: never;
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getLoginMethods: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        oidc: boolean;
                        /** @description Whether the device flow is allowed */
                        device: boolean;
                        signedIn: boolean;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    logIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        /** @description Send it as a bearer token */
                        token: string;
                        /** Format: date-time */
                        expiresAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    acceptInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The code, or the whole link that ends with it */
                    code: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        /** @description Send it as a bearer token */
                        token: string;
                        /** Format: date-time */
                        expiresAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    followLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The code, or the whole link that ends with it */
                    code: string;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        /** @description Send it as a bearer token */
                        token: string;
                        /** Format: date-time */
                        expiresAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    createLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        code: string;
                        /** @description The console's page that spends the code */
                        path: string;
                        /** Format: date-time */
                        expiresAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    setUp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        /** @description Send it as a bearer token */
                        token: string;
                        /** Format: date-time */
                        expiresAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    beginOidc: {
        parameters: {
            query: {
                /** @description It gets a `code` or an `error` in its query */
                returnTo: string;
                /** @description The SHA-256 of the program's verifier, in base64url */
                challenge: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The next place */
            302: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    resumeOidc: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The next place */
            302: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    finishOidc: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                    verifier: string;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        /** @description Send it as a bearer token */
                        token: string;
                        /** Format: date-time */
                        expiresAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    beginDeviceSignIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The name that the member is shown */
                    machine: string;
                };
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Keep it secret, and poll with it */
                        deviceCode: string;
                        /** @description Show it to the member */
                        userCode: string;
                        /** @description The console's address, where MOIM_ADMIN_URL gives one */
                        url?: string;
                        /** @description The console's page that takes the user code */
                        path: string;
                        /** @description The seconds to wait between two polls */
                        interval: number;
                        /** Format: date-time */
                        expiresAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    pollDeviceSignIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    deviceCode: string;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /**
                         * @description After `slow-down`, add 5 s to the interval
                         * @enum {string}
                         */
                        state: "pending" | "slow-down" | "approved";
                        /** @description Given once, when it is approved */
                        session?: {
                            id: string;
                            name: string;
                            /** @description Send it as a bearer token */
                            token: string;
                            /** Format: date-time */
                            expiresAt: string;
                        };
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    lookUpDevice: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    userCode: string;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description As the command line names it. Nothing proves it */
                        machine: string;
                        address: string;
                        /** @description Whether you call from that address too */
                        sameAddress: boolean;
                        /** Format: date-time */
                        createdAt: string;
                        /**
                         * Format: date-time
                         * @description When its session would end: together with yours
                         */
                        signedInUntil: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    decideOnDevice: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    userCode: string;
                    approved: boolean;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        approved: boolean;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        /** @description False for a token, and for a browser that a link has signed in */
                        member: boolean;
                        administrator: boolean;
                        tenants: {
                            id: number;
                            name: string;
                            permissions: ("tenant:read" | "member:read" | "workflow:read" | "secret:read" | "key:read" | "grant:read" | "task:read" | "a2a_agent:read" | "workflow:write" | "secret:write" | "key:write" | "log:read" | "task:cancel" | "a2a_agent:call" | "a2a_agent:write" | "workflow:delete" | "grant:write" | "conversation:read" | "conversation:erase" | "audit:read" | "token:read" | "token:write" | "member:write" | "doubt:resolve" | "webhook:write")[];
                        }[];
                        /** @description Why you may lack the roles of some of your groups */
                        groupsProblem?: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    changePassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    current: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description How many sessions have ended */
                        revoked: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    leaveTenant: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    tenant: string;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        tenant: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        sessions: {
                            id: string;
                            address: string;
                            current: boolean;
                            /** Format: date-time */
                            createdAt: string;
                            /** Format: date-time */
                            expiresAt: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    revokeSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                sessionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description How many sessions have ended */
                        revoked: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    keepCookie: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    dropCookie: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listMembers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        members: {
                            name: string;
                            /** @description By their account, or by MOIM_OIDC_ADMIN_GROUP */
                            administrator: boolean;
                            /** @enum {string} */
                            signsInWith: "password" | "oidc" | "invitation";
                            /** @description The next sign-in at the identity provider under this name, or of the linked subject, takes the account */
                            linkable: boolean;
                            groups: string[];
                            /** Format: date-time */
                            createdAt: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    inviteMember: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @default false */
                    administrator?: boolean;
                };
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        /** @description With it the member chooses a password, once */
                        code: string;
                        /** @description Where they sign in: MOIM_ADMIN_URL */
                        url?: string;
                        /** Format: date-time */
                        expiresAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    changeMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    administrator: boolean;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        /** @description By their account, or by MOIM_OIDC_ADMIN_GROUP */
                        administrator: boolean;
                        /** @enum {string} */
                        signsInWith: "password" | "oidc" | "invitation";
                        /** @description The next sign-in at the identity provider under this name, or of the linked subject, takes the account */
                        linkable: boolean;
                        groups: string[];
                        /** Format: date-time */
                        createdAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    removeMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    linkMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        /** @description By their account, or by MOIM_OIDC_ADMIN_GROUP */
                        administrator: boolean;
                        /** @enum {string} */
                        signsInWith: "password" | "oidc" | "invitation";
                        /** @description The next sign-in at the identity provider under this name, or of the linked subject, takes the account */
                        linkable: boolean;
                        groups: string[];
                        /** Format: date-time */
                        createdAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    linkSubject: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The person's `sub` claim at the identity provider */
                    subject: string;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        /** @description By their account, or by MOIM_OIDC_ADMIN_GROUP */
                        administrator: boolean;
                        /** @enum {string} */
                        signsInWith: "password" | "oidc" | "invitation";
                        /** @description The next sign-in at the identity provider under this name, or of the linked subject, takes the account */
                        linkable: boolean;
                        groups: string[];
                        /** Format: date-time */
                        createdAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    resetMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        /** @description With it the member chooses a password, once */
                        code: string;
                        /** @description Where they sign in: MOIM_ADMIN_URL */
                        url?: string;
                        /** Format: date-time */
                        expiresAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    signMemberOut: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        revoked: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    setMemberGroups: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description All of them, in place of those before */
                    groups: string[];
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        groups: string[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listRoles: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        roles: {
                            subject: string;
                            /** @enum {string} */
                            role: "owner" | "developer" | "viewer";
                            added: ("tenant:read" | "member:read" | "workflow:read" | "secret:read" | "key:read" | "grant:read" | "task:read" | "a2a_agent:read" | "workflow:write" | "secret:write" | "key:write" | "log:read" | "task:cancel" | "a2a_agent:call" | "a2a_agent:write" | "workflow:delete" | "grant:write" | "conversation:read" | "conversation:erase" | "audit:read" | "token:read" | "token:write" | "member:write" | "doubt:resolve" | "webhook:write")[];
                            withheld: ("tenant:read" | "member:read" | "workflow:read" | "secret:read" | "key:read" | "grant:read" | "task:read" | "a2a_agent:read" | "workflow:write" | "secret:write" | "key:write" | "log:read" | "task:cancel" | "a2a_agent:call" | "a2a_agent:write" | "workflow:delete" | "grant:write" | "conversation:read" | "conversation:erase" | "audit:read" | "token:read" | "token:write" | "member:write" | "doubt:resolve" | "webhook:write")[];
                            permissions: ("tenant:read" | "member:read" | "workflow:read" | "secret:read" | "key:read" | "grant:read" | "task:read" | "a2a_agent:read" | "workflow:write" | "secret:write" | "key:write" | "log:read" | "task:cancel" | "a2a_agent:call" | "a2a_agent:write" | "workflow:delete" | "grant:write" | "conversation:read" | "conversation:erase" | "audit:read" | "token:read" | "token:write" | "member:write" | "doubt:resolve" | "webhook:write")[];
                            version: number;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    setRole: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subject: string & (string);
                tenant: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    role: "owner" | "developer" | "viewer";
                    /**
                     * @description Permissions beyond the role
                     * @default []
                     */
                    added?: ("tenant:read" | "member:read" | "workflow:read" | "secret:read" | "key:read" | "grant:read" | "task:read" | "a2a_agent:read" | "workflow:write" | "secret:write" | "key:write" | "log:read" | "task:cancel" | "a2a_agent:call" | "a2a_agent:write" | "workflow:delete" | "grant:write" | "conversation:read" | "conversation:erase" | "audit:read" | "token:read" | "token:write" | "member:write" | "doubt:resolve" | "webhook:write")[];
                    /**
                     * @description Permissions of the role that are left out
                     * @default []
                     */
                    withheld?: ("tenant:read" | "member:read" | "workflow:read" | "secret:read" | "key:read" | "grant:read" | "task:read" | "a2a_agent:read" | "workflow:write" | "secret:write" | "key:write" | "log:read" | "task:cancel" | "a2a_agent:call" | "a2a_agent:write" | "workflow:delete" | "grant:write" | "conversation:read" | "conversation:erase" | "audit:read" | "token:read" | "token:write" | "member:write" | "doubt:resolve" | "webhook:write")[];
                    /**
                     * @description The version that you have seen, or 0 for something new. If it has changed since, the answer is 409
                     * @default 0
                     */
                    version?: number;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        subject: string;
                        /** @enum {string} */
                        role: "owner" | "developer" | "viewer";
                        added: ("tenant:read" | "member:read" | "workflow:read" | "secret:read" | "key:read" | "grant:read" | "task:read" | "a2a_agent:read" | "workflow:write" | "secret:write" | "key:write" | "log:read" | "task:cancel" | "a2a_agent:call" | "a2a_agent:write" | "workflow:delete" | "grant:write" | "conversation:read" | "conversation:erase" | "audit:read" | "token:read" | "token:write" | "member:write" | "doubt:resolve" | "webhook:write")[];
                        withheld: ("tenant:read" | "member:read" | "workflow:read" | "secret:read" | "key:read" | "grant:read" | "task:read" | "a2a_agent:read" | "workflow:write" | "secret:write" | "key:write" | "log:read" | "task:cancel" | "a2a_agent:call" | "a2a_agent:write" | "workflow:delete" | "grant:write" | "conversation:read" | "conversation:erase" | "audit:read" | "token:read" | "token:write" | "member:write" | "doubt:resolve" | "webhook:write")[];
                        permissions: ("tenant:read" | "member:read" | "workflow:read" | "secret:read" | "key:read" | "grant:read" | "task:read" | "a2a_agent:read" | "workflow:write" | "secret:write" | "key:write" | "log:read" | "task:cancel" | "a2a_agent:call" | "a2a_agent:write" | "workflow:delete" | "grant:write" | "conversation:read" | "conversation:erase" | "audit:read" | "token:read" | "token:write" | "member:write" | "doubt:resolve" | "webhook:write")[];
                        version: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    removeRole: {
        parameters: {
            query?: {
                version?: number;
            };
            header?: never;
            path: {
                subject: string & (string);
                tenant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        subject: string;
                        /** @enum {string} */
                        role: "owner" | "developer" | "viewer";
                        added: ("tenant:read" | "member:read" | "workflow:read" | "secret:read" | "key:read" | "grant:read" | "task:read" | "a2a_agent:read" | "workflow:write" | "secret:write" | "key:write" | "log:read" | "task:cancel" | "a2a_agent:call" | "a2a_agent:write" | "workflow:delete" | "grant:write" | "conversation:read" | "conversation:erase" | "audit:read" | "token:read" | "token:write" | "member:write" | "doubt:resolve" | "webhook:write")[];
                        withheld: ("tenant:read" | "member:read" | "workflow:read" | "secret:read" | "key:read" | "grant:read" | "task:read" | "a2a_agent:read" | "workflow:write" | "secret:write" | "key:write" | "log:read" | "task:cancel" | "a2a_agent:call" | "a2a_agent:write" | "workflow:delete" | "grant:write" | "conversation:read" | "conversation:erase" | "audit:read" | "token:read" | "token:write" | "member:write" | "doubt:resolve" | "webhook:write")[];
                        permissions: ("tenant:read" | "member:read" | "workflow:read" | "secret:read" | "key:read" | "grant:read" | "task:read" | "a2a_agent:read" | "workflow:write" | "secret:write" | "key:write" | "log:read" | "task:cancel" | "a2a_agent:call" | "a2a_agent:write" | "workflow:delete" | "grant:write" | "conversation:read" | "conversation:erase" | "audit:read" | "token:read" | "token:write" | "member:write" | "doubt:resolve" | "webhook:write")[];
                        version: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listTenants: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        tenants: {
                            id: number;
                            name: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    createTenant: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @description member:NAME or group:NAME */
                    owner?: string & (string);
                };
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: number;
                        name: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    deleteTenant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: number;
                        name: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getQuotas: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description One that is left out is no limit */
                        quotas: {
                            workflows?: number;
                            /** @description Thousandths of a core, for all of its sandboxes' replicas */
                            cpu?: number;
                            /** @description Bytes, for all of its sandboxes' replicas */
                            memory?: number;
                            /** @description The sum of its agents' concurrency */
                            turns?: number;
                            /** @description Bytes of revisions, tasks, memory and logs */
                            storage?: number;
                        };
                        version: number;
                        use: {
                            workflows: number;
                            /** @description Thousandths of a core, for all of its sandboxes' replicas */
                            cpu: number;
                            /** @description Bytes, for all of its sandboxes' replicas */
                            memory: number;
                            /** @description The sum of its agents' concurrency */
                            turns: number;
                            /** @description Bytes of revisions, tasks, memory and logs */
                            storage: number;
                        };
                        /**
                         * Format: date-time
                         * @description When the storage was last measured
                         */
                        measuredAt: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    setQuotas: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description One that is left out is no limit */
                    quotas: {
                        workflows?: number;
                        /** @description Thousandths of a core, for all of its sandboxes' replicas */
                        cpu?: number;
                        /** @description Bytes, for all of its sandboxes' replicas */
                        memory?: number;
                        /** @description The sum of its agents' concurrency */
                        turns?: number;
                        /** @description Bytes of revisions, tasks, memory and logs */
                        storage?: number;
                    };
                    /**
                     * @description The version that you have seen, or 0 for something new. If it has changed since, the answer is 409
                     * @default 0
                     */
                    version?: number;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description One that is left out is no limit */
                        quotas: {
                            workflows?: number;
                            /** @description Thousandths of a core, for all of its sandboxes' replicas */
                            cpu?: number;
                            /** @description Bytes, for all of its sandboxes' replicas */
                            memory?: number;
                            /** @description The sum of its agents' concurrency */
                            turns?: number;
                            /** @description Bytes of revisions, tasks, memory and logs */
                            storage?: number;
                        };
                        version: number;
                        use: {
                            workflows: number;
                            /** @description Thousandths of a core, for all of its sandboxes' replicas */
                            cpu: number;
                            /** @description Bytes, for all of its sandboxes' replicas */
                            memory: number;
                            /** @description The sum of its agents' concurrency */
                            turns: number;
                            /** @description Bytes of revisions, tasks, memory and logs */
                            storage: number;
                        };
                        /**
                         * Format: date-time
                         * @description When the storage was last measured
                         */
                        measuredAt: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getAudiences: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        audiences: {
                            audience: string;
                            issuers: string[];
                        }[];
                        version: number;
                        /** @description The `iss` of the tokens, under which their keys are discovered */
                        tokenIssuer: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    setAudiences: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    audiences: {
                        /** @description A token's `aud` */
                        audience: string;
                        /** @description Whose customers the token may name */
                        issuers: string[];
                    }[];
                    /**
                     * @description The version that you have seen, or 0 for something new. If it has changed since, the answer is 409
                     * @default 0
                     */
                    version?: number;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        audiences: {
                            audience: string;
                            issuers: string[];
                        }[];
                        version: number;
                        /** @description The `iss` of the tokens, under which their keys are discovered */
                        tokenIssuer: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listTokens: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        tokens: {
                            id: string;
                            name: string;
                            permissions: ("tenant:read" | "member:read" | "workflow:read" | "secret:read" | "key:read" | "grant:read" | "task:read" | "a2a_agent:read" | "workflow:write" | "secret:write" | "key:write" | "log:read" | "task:cancel" | "a2a_agent:call" | "a2a_agent:write" | "workflow:delete" | "grant:write" | "conversation:read" | "conversation:erase" | "audit:read" | "token:read" | "token:write" | "member:write" | "doubt:resolve" | "webhook:write")[];
                            createdBy: string;
                            /** Format: date-time */
                            createdAt: string;
                            /** Format: date-time */
                            expiresAt: string;
                            /** Format: date-time */
                            revokedAt: string | null;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    createToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /**
                     * @description By default `developer`, unless permissions are given
                     * @enum {string}
                     */
                    role?: "owner" | "developer" | "viewer";
                    /**
                     * @description Besides those of the role
                     * @default []
                     */
                    permissions?: ("tenant:read" | "member:read" | "workflow:read" | "secret:read" | "key:read" | "grant:read" | "task:read" | "a2a_agent:read" | "workflow:write" | "secret:write" | "key:write" | "log:read" | "task:cancel" | "a2a_agent:call" | "a2a_agent:write" | "workflow:delete" | "grant:write" | "conversation:read" | "conversation:erase" | "audit:read" | "token:read" | "token:write" | "member:write" | "doubt:resolve" | "webhook:write")[];
                    /**
                     * Format: date-time
                     * @description By default in 90 days
                     */
                    expiresAt?: string;
                };
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        permissions: ("tenant:read" | "member:read" | "workflow:read" | "secret:read" | "key:read" | "grant:read" | "task:read" | "a2a_agent:read" | "workflow:write" | "secret:write" | "key:write" | "log:read" | "task:cancel" | "a2a_agent:call" | "a2a_agent:write" | "workflow:delete" | "grant:write" | "conversation:read" | "conversation:erase" | "audit:read" | "token:read" | "token:write" | "member:write" | "doubt:resolve" | "webhook:write")[];
                        createdBy: string;
                        /** Format: date-time */
                        createdAt: string;
                        /** Format: date-time */
                        expiresAt: string;
                        /** Format: date-time */
                        revokedAt: string | null;
                        token: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    revokeToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tokenId: string;
                tenant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        permissions: ("tenant:read" | "member:read" | "workflow:read" | "secret:read" | "key:read" | "grant:read" | "task:read" | "a2a_agent:read" | "workflow:write" | "secret:write" | "key:write" | "log:read" | "task:cancel" | "a2a_agent:call" | "a2a_agent:write" | "workflow:delete" | "grant:write" | "conversation:read" | "conversation:erase" | "audit:read" | "token:read" | "token:write" | "member:write" | "doubt:resolve" | "webhook:write")[];
                        createdBy: string;
                        /** Format: date-time */
                        createdAt: string;
                        /** Format: date-time */
                        expiresAt: string;
                        /** Format: date-time */
                        revokedAt: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listWorkflows: {
        parameters: {
            query?: {
                name?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        workflows: {
                            id: number;
                            name: string;
                            tenant: string;
                            /**
                             * @description `failed`: no revision has ever served. `saved`: none has been deployed
                             * @enum {string}
                             */
                            state: "serving" | "deploying" | "stopped" | "failed" | "saved";
                            /** @description Its queue takes messages, and starts no turn */
                            paused: boolean;
                            /** @description Set for an agent that runs elsewhere */
                            external: {
                                cardUrl: string;
                                /** @description Where it is called */
                                url: string;
                                /** @description The binding and the A2A version */
                                protocol: string;
                                credentialHeader?: string;
                                listed: boolean;
                                concurrency: number;
                                timeoutMs: number;
                                users?: {
                                    audience: string;
                                    issuers: string[];
                                    required: boolean;
                                    direct: boolean;
                                };
                                /**
                                 * @description By the latest check of its card, and the latest call
                                 * @enum {string}
                                 */
                                health: "healthy" | "unhealthy";
                                problem: string | null;
                                /** @description Why its card could not be read */
                                cardProblem: string | null;
                                /** Format: date-time */
                                checkedAt: string;
                                version: number;
                            } | null;
                            /** @description The one that serves, or served last */
                            revision: number | null;
                            /** @description A later revision that had served before a rollback */
                            rolledBackFrom: number | null;
                            cardId: number | null;
                            /** @description The agent's base URL, when it is exposed */
                            url: string | null;
                            /** @description Where its MCP tools are, when it has any */
                            mcpUrl: string | null;
                            /** @description Whether its card offers streaming */
                            streams: boolean;
                            backlog: {
                                waiting: number;
                                running: number;
                                oldestWaitSeconds: number;
                            };
                            sandbox: {
                                /**
                                 * @description `degraded`: see `blockedAt`. `asleep`: the next message starts it
                                 * @enum {string}
                                 */
                                health: "healthy" | "degraded" | "starting" | "unhealthy" | "asleep" | "none";
                                ready: number;
                                /** @description Set if the number of its sandboxes follows the load */
                                maxReplicas: number | null;
                                /** @description False when its steps run as plain processes, without bubblewrap */
                                isolated: boolean;
                                problem: {
                                    message: string;
                                    file?: string;
                                    line?: number;
                                    detail?: string;
                                    /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                    undoneSecrets?: string[];
                                } | null;
                                /** @description The file and line of a call that has kept other turns waiting in the last ten minutes */
                                blockedAt: string | null;
                            };
                            /** @description The source that declares it, and undoes changes made by hand */
                            managedBy: string | null;
                            /** @description The revisions that run as tests */
                            testRuns: number[];
                            latestDeployment: {
                                id: string;
                                workflowId: number;
                                revision: number;
                                /** @enum {string} */
                                reason: "deploy" | "rollback" | "secrets" | "upgrade" | "keys" | "runs";
                                /**
                                 * @description It is under way while `pending` or `ready`
                                 * @enum {string}
                                 */
                                state: "pending" | "ready" | "active" | "draining" | "closing" | "retired" | "failed";
                                progress: string;
                                problem: {
                                    message: string;
                                    file?: string;
                                    line?: number;
                                    detail?: string;
                                    /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                    undoneSecrets?: string[];
                                } | null;
                                /** Format: date-time */
                                createdAt: string;
                            } | null;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getWorkflow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: number;
                        name: string;
                        tenant: string;
                        /**
                         * @description `failed`: no revision has ever served. `saved`: none has been deployed
                         * @enum {string}
                         */
                        state: "serving" | "deploying" | "stopped" | "failed" | "saved";
                        /** @description Its queue takes messages, and starts no turn */
                        paused: boolean;
                        /** @description Set for an agent that runs elsewhere */
                        external: {
                            cardUrl: string;
                            /** @description Where it is called */
                            url: string;
                            /** @description The binding and the A2A version */
                            protocol: string;
                            credentialHeader?: string;
                            listed: boolean;
                            concurrency: number;
                            timeoutMs: number;
                            users?: {
                                audience: string;
                                issuers: string[];
                                required: boolean;
                                direct: boolean;
                            };
                            /**
                             * @description By the latest check of its card, and the latest call
                             * @enum {string}
                             */
                            health: "healthy" | "unhealthy";
                            problem: string | null;
                            /** @description Why its card could not be read */
                            cardProblem: string | null;
                            /** Format: date-time */
                            checkedAt: string;
                            version: number;
                        } | null;
                        /** @description The one that serves, or served last */
                        revision: number | null;
                        /** @description A later revision that had served before a rollback */
                        rolledBackFrom: number | null;
                        cardId: number | null;
                        /** @description The agent's base URL, when it is exposed */
                        url: string | null;
                        /** @description Where its MCP tools are, when it has any */
                        mcpUrl: string | null;
                        /** @description Whether its card offers streaming */
                        streams: boolean;
                        backlog: {
                            waiting: number;
                            running: number;
                            oldestWaitSeconds: number;
                        };
                        sandbox: {
                            /**
                             * @description `degraded`: see `blockedAt`. `asleep`: the next message starts it
                             * @enum {string}
                             */
                            health: "healthy" | "degraded" | "starting" | "unhealthy" | "asleep" | "none";
                            ready: number;
                            /** @description Set if the number of its sandboxes follows the load */
                            maxReplicas: number | null;
                            /** @description False when its steps run as plain processes, without bubblewrap */
                            isolated: boolean;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            } | null;
                            /** @description The file and line of a call that has kept other turns waiting in the last ten minutes */
                            blockedAt: string | null;
                        };
                        /** @description The source that declares it, and undoes changes made by hand */
                        managedBy: string | null;
                        /** @description The revisions that run as tests */
                        testRuns: number[];
                        latestDeployment: {
                            id: string;
                            workflowId: number;
                            revision: number;
                            /** @enum {string} */
                            reason: "deploy" | "rollback" | "secrets" | "upgrade" | "keys" | "runs";
                            /**
                             * @description It is under way while `pending` or `ready`
                             * @enum {string}
                             */
                            state: "pending" | "ready" | "active" | "draining" | "closing" | "retired" | "failed";
                            progress: string;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            } | null;
                            /** Format: date-time */
                            createdAt: string;
                        } | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    deleteWorkflow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: number;
                        name: string;
                        tenant: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    stopWorkflow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: number;
                        name: string;
                        tenant: string;
                        /**
                         * @description `failed`: no revision has ever served. `saved`: none has been deployed
                         * @enum {string}
                         */
                        state: "serving" | "deploying" | "stopped" | "failed" | "saved";
                        /** @description Its queue takes messages, and starts no turn */
                        paused: boolean;
                        /** @description Set for an agent that runs elsewhere */
                        external: {
                            cardUrl: string;
                            /** @description Where it is called */
                            url: string;
                            /** @description The binding and the A2A version */
                            protocol: string;
                            credentialHeader?: string;
                            listed: boolean;
                            concurrency: number;
                            timeoutMs: number;
                            users?: {
                                audience: string;
                                issuers: string[];
                                required: boolean;
                                direct: boolean;
                            };
                            /**
                             * @description By the latest check of its card, and the latest call
                             * @enum {string}
                             */
                            health: "healthy" | "unhealthy";
                            problem: string | null;
                            /** @description Why its card could not be read */
                            cardProblem: string | null;
                            /** Format: date-time */
                            checkedAt: string;
                            version: number;
                        } | null;
                        /** @description The one that serves, or served last */
                        revision: number | null;
                        /** @description A later revision that had served before a rollback */
                        rolledBackFrom: number | null;
                        cardId: number | null;
                        /** @description The agent's base URL, when it is exposed */
                        url: string | null;
                        /** @description Where its MCP tools are, when it has any */
                        mcpUrl: string | null;
                        /** @description Whether its card offers streaming */
                        streams: boolean;
                        backlog: {
                            waiting: number;
                            running: number;
                            oldestWaitSeconds: number;
                        };
                        sandbox: {
                            /**
                             * @description `degraded`: see `blockedAt`. `asleep`: the next message starts it
                             * @enum {string}
                             */
                            health: "healthy" | "degraded" | "starting" | "unhealthy" | "asleep" | "none";
                            ready: number;
                            /** @description Set if the number of its sandboxes follows the load */
                            maxReplicas: number | null;
                            /** @description False when its steps run as plain processes, without bubblewrap */
                            isolated: boolean;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            } | null;
                            /** @description The file and line of a call that has kept other turns waiting in the last ten minutes */
                            blockedAt: string | null;
                        };
                        /** @description The source that declares it, and undoes changes made by hand */
                        managedBy: string | null;
                        /** @description The revisions that run as tests */
                        testRuns: number[];
                        latestDeployment: {
                            id: string;
                            workflowId: number;
                            revision: number;
                            /** @enum {string} */
                            reason: "deploy" | "rollback" | "secrets" | "upgrade" | "keys" | "runs";
                            /**
                             * @description It is under way while `pending` or `ready`
                             * @enum {string}
                             */
                            state: "pending" | "ready" | "active" | "draining" | "closing" | "retired" | "failed";
                            progress: string;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            } | null;
                            /** Format: date-time */
                            createdAt: string;
                        } | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    pauseQueue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: number;
                        name: string;
                        tenant: string;
                        /**
                         * @description `failed`: no revision has ever served. `saved`: none has been deployed
                         * @enum {string}
                         */
                        state: "serving" | "deploying" | "stopped" | "failed" | "saved";
                        /** @description Its queue takes messages, and starts no turn */
                        paused: boolean;
                        /** @description Set for an agent that runs elsewhere */
                        external: {
                            cardUrl: string;
                            /** @description Where it is called */
                            url: string;
                            /** @description The binding and the A2A version */
                            protocol: string;
                            credentialHeader?: string;
                            listed: boolean;
                            concurrency: number;
                            timeoutMs: number;
                            users?: {
                                audience: string;
                                issuers: string[];
                                required: boolean;
                                direct: boolean;
                            };
                            /**
                             * @description By the latest check of its card, and the latest call
                             * @enum {string}
                             */
                            health: "healthy" | "unhealthy";
                            problem: string | null;
                            /** @description Why its card could not be read */
                            cardProblem: string | null;
                            /** Format: date-time */
                            checkedAt: string;
                            version: number;
                        } | null;
                        /** @description The one that serves, or served last */
                        revision: number | null;
                        /** @description A later revision that had served before a rollback */
                        rolledBackFrom: number | null;
                        cardId: number | null;
                        /** @description The agent's base URL, when it is exposed */
                        url: string | null;
                        /** @description Where its MCP tools are, when it has any */
                        mcpUrl: string | null;
                        /** @description Whether its card offers streaming */
                        streams: boolean;
                        backlog: {
                            waiting: number;
                            running: number;
                            oldestWaitSeconds: number;
                        };
                        sandbox: {
                            /**
                             * @description `degraded`: see `blockedAt`. `asleep`: the next message starts it
                             * @enum {string}
                             */
                            health: "healthy" | "degraded" | "starting" | "unhealthy" | "asleep" | "none";
                            ready: number;
                            /** @description Set if the number of its sandboxes follows the load */
                            maxReplicas: number | null;
                            /** @description False when its steps run as plain processes, without bubblewrap */
                            isolated: boolean;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            } | null;
                            /** @description The file and line of a call that has kept other turns waiting in the last ten minutes */
                            blockedAt: string | null;
                        };
                        /** @description The source that declares it, and undoes changes made by hand */
                        managedBy: string | null;
                        /** @description The revisions that run as tests */
                        testRuns: number[];
                        latestDeployment: {
                            id: string;
                            workflowId: number;
                            revision: number;
                            /** @enum {string} */
                            reason: "deploy" | "rollback" | "secrets" | "upgrade" | "keys" | "runs";
                            /**
                             * @description It is under way while `pending` or `ready`
                             * @enum {string}
                             */
                            state: "pending" | "ready" | "active" | "draining" | "closing" | "retired" | "failed";
                            progress: string;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            } | null;
                            /** Format: date-time */
                            createdAt: string;
                        } | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    resumeQueue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: number;
                        name: string;
                        tenant: string;
                        /**
                         * @description `failed`: no revision has ever served. `saved`: none has been deployed
                         * @enum {string}
                         */
                        state: "serving" | "deploying" | "stopped" | "failed" | "saved";
                        /** @description Its queue takes messages, and starts no turn */
                        paused: boolean;
                        /** @description Set for an agent that runs elsewhere */
                        external: {
                            cardUrl: string;
                            /** @description Where it is called */
                            url: string;
                            /** @description The binding and the A2A version */
                            protocol: string;
                            credentialHeader?: string;
                            listed: boolean;
                            concurrency: number;
                            timeoutMs: number;
                            users?: {
                                audience: string;
                                issuers: string[];
                                required: boolean;
                                direct: boolean;
                            };
                            /**
                             * @description By the latest check of its card, and the latest call
                             * @enum {string}
                             */
                            health: "healthy" | "unhealthy";
                            problem: string | null;
                            /** @description Why its card could not be read */
                            cardProblem: string | null;
                            /** Format: date-time */
                            checkedAt: string;
                            version: number;
                        } | null;
                        /** @description The one that serves, or served last */
                        revision: number | null;
                        /** @description A later revision that had served before a rollback */
                        rolledBackFrom: number | null;
                        cardId: number | null;
                        /** @description The agent's base URL, when it is exposed */
                        url: string | null;
                        /** @description Where its MCP tools are, when it has any */
                        mcpUrl: string | null;
                        /** @description Whether its card offers streaming */
                        streams: boolean;
                        backlog: {
                            waiting: number;
                            running: number;
                            oldestWaitSeconds: number;
                        };
                        sandbox: {
                            /**
                             * @description `degraded`: see `blockedAt`. `asleep`: the next message starts it
                             * @enum {string}
                             */
                            health: "healthy" | "degraded" | "starting" | "unhealthy" | "asleep" | "none";
                            ready: number;
                            /** @description Set if the number of its sandboxes follows the load */
                            maxReplicas: number | null;
                            /** @description False when its steps run as plain processes, without bubblewrap */
                            isolated: boolean;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            } | null;
                            /** @description The file and line of a call that has kept other turns waiting in the last ten minutes */
                            blockedAt: string | null;
                        };
                        /** @description The source that declares it, and undoes changes made by hand */
                        managedBy: string | null;
                        /** @description The revisions that run as tests */
                        testRuns: number[];
                        latestDeployment: {
                            id: string;
                            workflowId: number;
                            revision: number;
                            /** @enum {string} */
                            reason: "deploy" | "rollback" | "secrets" | "upgrade" | "keys" | "runs";
                            /**
                             * @description It is under way while `pending` or `ready`
                             * @enum {string}
                             */
                            state: "pending" | "ready" | "active" | "draining" | "closing" | "retired" | "failed";
                            progress: string;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            } | null;
                            /** Format: date-time */
                            createdAt: string;
                        } | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    uploadWorkflowFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                sha256: string;
                tenant: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        sha256: string;
                        size: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getDeployLimits: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        bytes: number;
                        files: number;
                        /** @description How much of the files one request may hold as `content` */
                        inlineBytes: number;
                        /** @description A larger file is best uploaded by itself, and only when it has changed */
                        inlineFileBytes: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listMissingFiles: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The workflow's folder, with moim.yaml at its top */
                    files: {
                        path: string;
                        /**
                         * Format: base64
                         * @description Or else `sha256` and `size`, of a file that has been uploaded
                         */
                        content?: string;
                        sha256?: string;
                        size?: number;
                        executable?: boolean;
                    }[];
                    /** @description The workflow that is being edited. A manifest that names another is then refused */
                    workflowId?: number;
                    /** @description The latest revision when the edit began, or 0 for a new workflow. If it no longer is, the answer is 409 */
                    baseRevision?: number;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        tenant: string;
                        missing: string[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    deploy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The workflow's folder, with moim.yaml at its top */
                    files: {
                        path: string;
                        /**
                         * Format: base64
                         * @description Or else `sha256` and `size`, of a file that has been uploaded
                         */
                        content?: string;
                        sha256?: string;
                        size?: number;
                        executable?: boolean;
                    }[];
                    /** @description The workflow that is being edited. A manifest that names another is then refused */
                    workflowId?: number;
                    /** @description The latest revision when the edit began, or 0 for a new workflow. If it no longer is, the answer is 409 */
                    baseRevision?: number;
                    /**
                     * @description Added to the workflow's secrets once the deployment serves
                     * @default {}
                     */
                    secrets?: {
                        [key: string]: string;
                    };
                };
            };
        };
        responses: {
            /** @description Done */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        deployment: {
                            id: string;
                            workflowId: number;
                            revision: number;
                            /** @enum {string} */
                            reason: "deploy" | "rollback" | "secrets" | "upgrade" | "keys" | "runs";
                            /**
                             * @description It is under way while `pending` or `ready`
                             * @enum {string}
                             */
                            state: "pending" | "ready" | "active" | "draining" | "closing" | "retired" | "failed";
                            progress: string;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            } | null;
                            /** Format: date-time */
                            createdAt: string;
                        };
                        /** @default [] */
                        warnings: string[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    saveRevision: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The workflow's folder, with moim.yaml at its top */
                    files: {
                        path: string;
                        /**
                         * Format: base64
                         * @description Or else `sha256` and `size`, of a file that has been uploaded
                         */
                        content?: string;
                        sha256?: string;
                        size?: number;
                        executable?: boolean;
                    }[];
                    /** @description The workflow that is being edited. A manifest that names another is then refused */
                    workflowId?: number;
                    /** @description The latest revision when the edit began, or 0 for a new workflow. If it no longer is, the answer is 409 */
                    baseRevision?: number;
                };
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        workflowId: number;
                        revision: number;
                        warnings: string[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getDeployment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                deploymentId: string;
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        workflowId: number;
                        revision: number;
                        /** @enum {string} */
                        reason: "deploy" | "rollback" | "secrets" | "upgrade" | "keys" | "runs";
                        /**
                         * @description It is under way while `pending` or `ready`
                         * @enum {string}
                         */
                        state: "pending" | "ready" | "active" | "draining" | "closing" | "retired" | "failed";
                        progress: string;
                        problem: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        } | null;
                        /** Format: date-time */
                        createdAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    rollBack: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description By default the latest earlier revision that has served */
                    revision?: number;
                };
            };
        };
        responses: {
            /** @description Done */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        deployment: {
                            id: string;
                            workflowId: number;
                            revision: number;
                            /** @enum {string} */
                            reason: "deploy" | "rollback" | "secrets" | "upgrade" | "keys" | "runs";
                            /**
                             * @description It is under way while `pending` or `ready`
                             * @enum {string}
                             */
                            state: "pending" | "ready" | "active" | "draining" | "closing" | "retired" | "failed";
                            progress: string;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            } | null;
                            /** Format: date-time */
                            createdAt: string;
                        };
                        /** @default [] */
                        warnings: string[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listRevisions: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        revisions: {
                            number: number;
                            digest: string;
                            /** Format: date-time */
                            createdAt: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getRevision: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                revision: number;
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        files: {
                            path: string;
                            /** @description In base64. Past 20 MiB together, the largest files come without it */
                            content?: string;
                            sha256: string;
                            size: number;
                            executable?: boolean;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listPackages: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                revision: number;
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description What its environment has, each as `name==version`. Null without one, and until it has first started */
                        packages: string[] | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    downloadRevisionFile: {
        parameters: {
            query: {
                path: string;
            };
            header?: never;
            path: {
                revision: number;
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bytes. A Range header is obeyed */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    diffRevisions: {
        parameters: {
            query: {
                from: number;
                to: number;
            };
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        files: {
                            path: string;
                            /** @enum {string} */
                            change: "added" | "removed" | "changed";
                            /** @description A unified diff. Null for a file that is no text, or too much to compare */
                            patch: string | null;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getTest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                revision: number;
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        revision: number;
                        /** @enum {string} */
                        reason: "deploy" | "rollback" | "secrets" | "upgrade" | "keys" | "runs";
                        /**
                         * @description It is under way while `pending` or `ready`
                         * @enum {string}
                         */
                        state: "pending" | "ready" | "active" | "draining" | "closing" | "retired" | "failed";
                        progress: string;
                        problem: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        } | null;
                        /** Format: date-time */
                        createdAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    startTest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                revision: number;
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        revision: number;
                        /** @enum {string} */
                        reason: "deploy" | "rollback" | "secrets" | "upgrade" | "keys" | "runs";
                        /**
                         * @description It is under way while `pending` or `ready`
                         * @enum {string}
                         */
                        state: "pending" | "ready" | "active" | "draining" | "closing" | "retired" | "failed";
                        progress: string;
                        problem: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        } | null;
                        /** Format: date-time */
                        createdAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    endTest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                revision: number;
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        revision: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    sendToTest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                revision: number;
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        workflowId: number;
                        /** @enum {string} */
                        state: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                        /** @description As A2A 1.0 JSON */
                        task: {
                            [key: string]: unknown;
                        };
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    readTestLogs: {
        parameters: {
            query?: {
                /** @description A line's id, or 0 for the earliest lines. Without it, the latest */
                after?: number;
                taskId?: string;
                /** @description Only lines logged then or later */
                since?: string;
                /** @description Only lines logged before then */
                until?: string;
                limit?: number;
            };
            header?: never;
            path: {
                revision: number;
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        lines: {
                            id: number;
                            /** Format: date-time */
                            at: string;
                            revision: number;
                            taskId: string | null;
                            traceId: string | null;
                            /** @enum {string} */
                            level: "debug" | "info" | "warning" | "error";
                            text: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listSecrets: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        secrets: {
                            name: string;
                            /** Format: date-time */
                            updatedAt: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    setSecret: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    value: string;
                    /**
                     * Format: date-time
                     * @description As you have seen it, or null for a new secret. If it has changed since, the answer is 409
                     */
                    updatedAt?: string | null;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Rolls the sandbox. If it fails to start, the change is undone. Null when the workflow does not serve */
                        deployment: {
                            id: string;
                            workflowId: number;
                            revision: number;
                            /** @enum {string} */
                            reason: "deploy" | "rollback" | "secrets" | "upgrade" | "keys" | "runs";
                            /**
                             * @description It is under way while `pending` or `ready`
                             * @enum {string}
                             */
                            state: "pending" | "ready" | "active" | "draining" | "closing" | "retired" | "failed";
                            progress: string;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            } | null;
                            /** Format: date-time */
                            createdAt: string;
                        } | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    unsetSecret: {
        parameters: {
            query?: {
                /** @description As you have seen it. If it has changed since, the answer is 409 */
                updatedAt?: string;
            };
            header?: never;
            path: {
                name: string;
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Rolls the sandbox. If it fails to start, the change is undone. Null when the workflow does not serve */
                        deployment: {
                            id: string;
                            workflowId: number;
                            revision: number;
                            /** @enum {string} */
                            reason: "deploy" | "rollback" | "secrets" | "upgrade" | "keys" | "runs";
                            /**
                             * @description It is under way while `pending` or `ready`
                             * @enum {string}
                             */
                            state: "pending" | "ready" | "active" | "draining" | "closing" | "retired" | "failed";
                            progress: string;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            } | null;
                            /** Format: date-time */
                            createdAt: string;
                        } | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    resealSecrets: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description How many workflows' secrets need only the current key now */
                        resealed: number;
                        /** @description Workflows whose secrets, and tenants whose webhook for approvals, neither key opens. They are left as they were */
                        unreadable: string[];
                        /** @description Workflows with a push config that neither service key opens. It is left as it was */
                        unreadableWebhooks: string[];
                        /** @description Signing keys that neither the current nor the previous key opens. They are left as they were */
                        unreadableSigningKeys: string[];
                        /** @description The settings of the previous keys that can now be removed */
                        unneededKeys: string[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listApprovals: {
        parameters: {
            query?: {
                /** @description Open ones come oldest first, and closed ones newest first */
                state?: "open" | "closed";
                /** @description A request's id: only those after it are listed */
                after?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        approvals: {
                            id: string;
                            taskId: string;
                            /** @description As tenant/name */
                            workflow: string;
                            /** @description It comes from a test run */
                            isTest: boolean;
                            title: string;
                            /** @description member:NAME or group:NAME */
                            by: string;
                            /** @description How many must approve */
                            count: number;
                            /** Format: date-time */
                            requestedAt: string;
                            /** Format: date-time */
                            expiresAt: string;
                            /** @enum {string} */
                            outcome: "open" | "approved" | "refused" | "expired" | "withdrawn";
                            decisions: {
                                member: string;
                                /** @enum {string} */
                                decision: "approve" | "refuse";
                                /** Format: date-time */
                                at: string;
                                comment: string;
                            }[];
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getApproval: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                approvalId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        taskId: string;
                        /** @description As tenant/name */
                        workflow: string;
                        /** @description It comes from a test run */
                        isTest: boolean;
                        title: string;
                        /** @description member:NAME or group:NAME */
                        by: string;
                        /** @description How many must approve */
                        count: number;
                        /** Format: date-time */
                        requestedAt: string;
                        /** Format: date-time */
                        expiresAt: string;
                        /** @enum {string} */
                        outcome: "open" | "approved" | "refused" | "expired" | "withdrawn";
                        decisions: {
                            member: string;
                            /** @enum {string} */
                            decision: "approve" | "refuse";
                            /** Format: date-time */
                            at: string;
                            comment: string;
                        }[];
                        /** @description Text to show as it is. Characters that cannot be seen are written as \uXXXX */
                        details: string;
                        nonce: string;
                        /** @description The SHA-256 of the compact JSON of [title, details, by, count, nonce] */
                        digest: string;
                        /**
                         * @description The code with which your decision would now be refused
                         * @enum {string|null}
                         */
                        obstacle: "approval-closed" | "approval-decided" | "approval-held" | "groups-too-old" | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    decideApproval: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                approvalId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    decision: "approve" | "refuse";
                    /** @description That of the request as you have seen it */
                    digest: string;
                    /**
                     * @description The steps and the other deciders get it
                     * @default
                     */
                    comment?: string;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        taskId: string;
                        /** @description As tenant/name */
                        workflow: string;
                        /** @description It comes from a test run */
                        isTest: boolean;
                        title: string;
                        /** @description member:NAME or group:NAME */
                        by: string;
                        /** @description How many must approve */
                        count: number;
                        /** Format: date-time */
                        requestedAt: string;
                        /** Format: date-time */
                        expiresAt: string;
                        /** @enum {string} */
                        outcome: "open" | "approved" | "refused" | "expired" | "withdrawn";
                        decisions: {
                            member: string;
                            /** @enum {string} */
                            decision: "approve" | "refuse";
                            /** Format: date-time */
                            at: string;
                            comment: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getApprovalWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        webhook: {
                            /** @description The rest of its URL may be a secret, and is not shown again */
                            origin: string;
                            /**
                             * Format: date-time
                             * @description Of the latest announcement
                             */
                            attemptedAt: string | null;
                            /** @description Why that has failed */
                            problem: string | null;
                        } | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    setApprovalWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uri */
                    url: string;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The rest of its URL may be a secret, and is not shown again */
                        origin: string;
                        /** @description It is shown only this once */
                        secret: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    removeApprovalWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The rest of its URL may be a secret, and is not shown again */
                        origin: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listSigningKeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        keys: {
                            id: string;
                            /** @enum {string} */
                            purpose: "tokens" | "evidence";
                            /**
                             * @description All of them are published
                             * @enum {string}
                             */
                            state: "next" | "signing" | "retired";
                            /** Format: date-time */
                            signsFrom: string;
                            /** Format: date-time */
                            signsUntil: string | null;
                            /** @description A JWK */
                            publicKey: {
                                [key: string]: unknown;
                            };
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    rotateSigningKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    purpose: "tokens" | "evidence";
                    /**
                     * @description How long the new key is published before it signs. Verifiers may keep keys for this long
                     * @default 7200000
                     */
                    afterMs?: number;
                };
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        keys: {
                            id: string;
                            /** @enum {string} */
                            purpose: "tokens" | "evidence";
                            /**
                             * @description All of them are published
                             * @enum {string}
                             */
                            state: "next" | "signing" | "retired";
                            /** Format: date-time */
                            signsFrom: string;
                            /** Format: date-time */
                            signsUntil: string | null;
                            /** @description A JWK */
                            publicKey: {
                                [key: string]: unknown;
                            };
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    withdrawSigningKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                keyId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        keys: {
                            id: string;
                            /** @enum {string} */
                            purpose: "tokens" | "evidence";
                            /**
                             * @description All of them are published
                             * @enum {string}
                             */
                            state: "next" | "signing" | "retired";
                            /** Format: date-time */
                            signsFrom: string;
                            /** Format: date-time */
                            signsUntil: string | null;
                            /** @description A JWK */
                            publicKey: {
                                [key: string]: unknown;
                            };
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listKeys: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        keys: {
                            id: string;
                            caller: string;
                            /** @description The token's last characters */
                            hint: string;
                            /** Format: date-time */
                            expiresAt: string | null;
                            allowedIps: string[];
                            rateLimit: number | null;
                            /** Format: date-time */
                            createdAt: string;
                            /** Format: date-time */
                            revokedAt: string | null;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    createKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Keys with the same caller share their tasks, so reusing one needs conversation:read. By default a key is its own caller */
                    caller?: string;
                    /** Format: date-time */
                    expiresAt?: string;
                    /** @description Empty allows every address */
                    allowedIps?: (string)[];
                    /** @description Calls a minute */
                    rateLimit?: number;
                };
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        caller: string;
                        /** @description The token's last characters */
                        hint: string;
                        /** Format: date-time */
                        expiresAt: string | null;
                        allowedIps: string[];
                        rateLimit: number | null;
                        /** Format: date-time */
                        createdAt: string;
                        /** Format: date-time */
                        revokedAt: string | null;
                        token: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    revokeKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                keyId: string;
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        caller: string;
                        /** @description The token's last characters */
                        hint: string;
                        /** Format: date-time */
                        expiresAt: string | null;
                        allowedIps: string[];
                        rateLimit: number | null;
                        /** Format: date-time */
                        createdAt: string;
                        /** Format: date-time */
                        revokedAt: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listIssuers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        issuers: {
                            name: string;
                            url: string;
                            audiences: string[];
                            /** @description How many keys it publishes */
                            keys: number;
                            /** Format: date-time */
                            keysReadAt: string;
                            /** @description Why the latest try to read them has failed. Only administrators see it */
                            problem: string | null;
                            version: number;
                            /** Format: date-time */
                            createdAt: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    setIssuer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description As its tokens' `iss` has it */
                    url: string;
                    /** @description A token's `aud` must have one of these */
                    audiences: string[];
                    /**
                     * @description The version that you have seen, or 0 for something new. If it has changed since, the answer is 409
                     * @default 0
                     */
                    version?: number;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        url: string;
                        audiences: string[];
                        /** @description How many keys it publishes */
                        keys: number;
                        /** Format: date-time */
                        keysReadAt: string;
                        /** @description Why the latest try to read them has failed. Only administrators see it */
                        problem: string | null;
                        version: number;
                        /** Format: date-time */
                        createdAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    removeIssuer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        url: string;
                        audiences: string[];
                        /** @description How many keys it publishes */
                        keys: number;
                        /** Format: date-time */
                        keysReadAt: string;
                        /** @description Why the latest try to read them has failed. Only administrators see it */
                        problem: string | null;
                        version: number;
                        /** Format: date-time */
                        createdAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    refreshIssuer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        url: string;
                        audiences: string[];
                        /** @description How many keys it publishes */
                        keys: number;
                        /** Format: date-time */
                        keysReadAt: string;
                        /** @description Why the latest try to read them has failed. Only administrators see it */
                        problem: string | null;
                        version: number;
                        /** Format: date-time */
                        createdAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    readLogs: {
        parameters: {
            query?: {
                /** @description A line's id, or 0 for the earliest lines. Without it, the latest */
                after?: number;
                taskId?: string;
                /** @description Only lines logged then or later */
                since?: string;
                /** @description Only lines logged before then */
                until?: string;
                limit?: number;
            };
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        lines: {
                            id: number;
                            /** Format: date-time */
                            at: string;
                            revision: number;
                            taskId: string | null;
                            traceId: string | null;
                            /** @enum {string} */
                            level: "debug" | "info" | "warning" | "error";
                            text: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    cancelWaitingTasks: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        canceled: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listTasks: {
        parameters: {
            query?: {
                /** @description Only that workflow's */
                workflowId?: number;
                /** @description Only that task */
                id?: string;
                /** @description The end of an id, as the console shows it */
                idEnd?: string;
                state?: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                /** @description Such as `member:ada`. A bare name is a key's caller */
                caller?: string;
                /** @description A key, a member, a workflow, a schedule or an issuer that has this name */
                callerName?: string;
                /** @description Only tasks made then or later */
                since?: string;
                /** @description Only tasks made before then */
                until?: string;
                /** @description A task's id: only older tasks are listed */
                before?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        tasks: {
                            id: string;
                            workflowId: number;
                            /** @description As tenant/name */
                            workflow: string;
                            /** @enum {string} */
                            state: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                            caller: string;
                            /** @description The caller chose it, so it is null without conversation:read */
                            contextId: string | null;
                            /** @description As steps see it. Null without conversation:read */
                            chatId: string | null;
                            /** @description Null without conversation:read, and unless the workflow was told of a customer */
                            customer: {
                                issuer: string;
                                issuerUrl: string;
                                subject: string;
                                /** @description As `moim.customer.id` in spans, and in the audit log */
                                pseudonym: string;
                            } | null;
                            parentTaskId: string | null;
                            turns: number;
                            /** @description Which revision has run the turns from that one on. Empty for an external agent, and for turns that release 0.1.0 has run */
                            revisions: {
                                fromTurn: number;
                                revision: number;
                            }[];
                            /** Format: date-time */
                            createdAt: string;
                            /** Format: date-time */
                            updatedAt: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listTasksOfConversation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description A `contextId`, of any caller and customer, or a `chatId` */
                    conversation: string;
                    /** @description Only that workflow's */
                    workflowId?: number;
                    /**
                     * Format: uuid
                     * @description Only that task
                     */
                    id?: string;
                    /** @description The end of an id, as the console shows it */
                    idEnd?: string;
                    /** @enum {string} */
                    state?: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                    /** @description Such as `member:ada`. A bare name is a key's caller */
                    caller?: string;
                    /** @description A key, a member, a workflow, a schedule or an issuer that has this name */
                    callerName?: string;
                    /**
                     * Format: date-time
                     * @description Only tasks made then or later
                     */
                    since?: string;
                    /**
                     * Format: date-time
                     * @description Only tasks made before then
                     */
                    until?: string;
                    /**
                     * Format: uuid
                     * @description A task's id: only older tasks are listed
                     */
                    before?: string;
                    /** @default 50 */
                    limit?: number;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        tasks: {
                            id: string;
                            workflowId: number;
                            /** @description As tenant/name */
                            workflow: string;
                            /** @enum {string} */
                            state: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                            caller: string;
                            /** @description The caller chose it, so it is null without conversation:read */
                            contextId: string | null;
                            /** @description As steps see it. Null without conversation:read */
                            chatId: string | null;
                            /** @description Null without conversation:read, and unless the workflow was told of a customer */
                            customer: {
                                issuer: string;
                                issuerUrl: string;
                                subject: string;
                                /** @description As `moim.customer.id` in spans, and in the audit log */
                                pseudonym: string;
                            } | null;
                            parentTaskId: string | null;
                            turns: number;
                            /** @description Which revision has run the turns from that one on. Empty for an external agent, and for turns that release 0.1.0 has run */
                            revisions: {
                                fromTurn: number;
                                revision: number;
                            }[];
                            /** Format: date-time */
                            createdAt: string;
                            /** Format: date-time */
                            updatedAt: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listCustomerTasks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    customer: {
                        /** @description Its name, or its URL as the tokens' `iss` has it. A removed issuer has only its URL */
                        issuer: string;
                        /** @description The tokens' `sub`, exactly */
                        subject: string;
                    };
                    /** @description A `contextId`, of any caller and customer, or a `chatId` */
                    conversation?: string;
                    /** @description Only that workflow's */
                    workflowId?: number;
                    /**
                     * Format: uuid
                     * @description Only that task
                     */
                    id?: string;
                    /** @description The end of an id, as the console shows it */
                    idEnd?: string;
                    /** @enum {string} */
                    state?: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                    /** @description Such as `member:ada`. A bare name is a key's caller */
                    caller?: string;
                    /** @description A key, a member, a workflow, a schedule or an issuer that has this name */
                    callerName?: string;
                    /**
                     * Format: date-time
                     * @description Only tasks made then or later
                     */
                    since?: string;
                    /**
                     * Format: date-time
                     * @description Only tasks made before then
                     */
                    until?: string;
                    /**
                     * Format: uuid
                     * @description A task's id: only older tasks are listed
                     */
                    before?: string;
                    /** @default 50 */
                    limit?: number;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        tasks: {
                            id: string;
                            workflowId: number;
                            /** @description As tenant/name */
                            workflow: string;
                            /** @enum {string} */
                            state: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                            caller: string;
                            /** @description The caller chose it, so it is null without conversation:read */
                            contextId: string | null;
                            /** @description As steps see it. Null without conversation:read */
                            chatId: string | null;
                            /** @description Null without conversation:read, and unless the workflow was told of a customer */
                            customer: {
                                issuer: string;
                                issuerUrl: string;
                                subject: string;
                                /** @description As `moim.customer.id` in spans, and in the audit log */
                                pseudonym: string;
                            } | null;
                            parentTaskId: string | null;
                            turns: number;
                            /** @description Which revision has run the turns from that one on. Empty for an external agent, and for turns that release 0.1.0 has run */
                            revisions: {
                                fromTurn: number;
                                revision: number;
                            }[];
                            /** Format: date-time */
                            createdAt: string;
                            /** Format: date-time */
                            updatedAt: string;
                        }[];
                        /** @description Null if no task is found, except for an administrator */
                        pseudonym: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        workflowId: number;
                        /** @enum {string} */
                        state: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                        /** @description As A2A 1.0 JSON */
                        task: {
                            [key: string]: unknown;
                        };
                        /** @description Which revision has run the turns from that one on. Empty for an external agent, and for turns that release 0.1.0 has run */
                        revisions: {
                            fromTurn: number;
                            revision: number;
                        }[];
                        /** @description Null without conversation:read, and unless the workflow was told of a customer */
                        customer: {
                            issuer: string;
                            issuerUrl: string;
                            subject: string;
                            /** @description As `moim.customer.id` in spans, and in the audit log */
                            pseudonym: string;
                        } | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listPushes: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        webhooks: {
                            /** @description Null for a config that neither service key opens */
                            id: string | null;
                            origin: string;
                            /** @description How many events it has not yet taken */
                            owed: number;
                            /** @description How many events it has refused as too large. They are not sent again */
                            skipped: number;
                            abandoned: boolean;
                            /** Format: date-time */
                            nextAttemptAt: string | null;
                            /** @description The latest 1,000, oldest first */
                            attempts: {
                                deliveryId: string;
                                /** @description The event's number in its task */
                                event: number;
                                attempt: number;
                                /** Format: date-time */
                                at: string;
                                durationMs: number;
                                /** @description The HTTP status, if an answer came */
                                status: number | null;
                                /** @description Null when the webhook took the event */
                                problem: string | null;
                            }[];
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    cancelTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        workflowId: number;
                        /** @enum {string} */
                        state: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getMemory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        chatId: string;
                        memory: {
                            items: {
                                key: string;
                                /** @description A JSON text */
                                content: string;
                            }[];
                            /**
                             * Format: date-time
                             * @description When it was last changed
                             */
                            savedAt: string | null;
                        };
                        /** @description Null unless the workflow was told of a customer */
                        userMemory: {
                            items: {
                                key: string;
                                /** @description A JSON text */
                                content: string;
                            }[];
                            /**
                             * Format: date-time
                             * @description When it was last changed
                             */
                            savedAt: string | null;
                        } | null;
                        /** @description The first page of what a hosted agent keeps */
                        state: {
                            /** @description Oldest first. Those of one key form a list */
                            items: {
                                key: string;
                                /** @description A JSON text */
                                content: string;
                                id: string;
                            }[];
                            /** @description The size of the whole state */
                            bytes: number;
                            /** @description Null on the last page */
                            next: string | null;
                        };
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getState: {
        parameters: {
            query?: {
                /** @description The `next` of the page before */
                after?: string;
            };
            header?: never;
            path: {
                taskId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Oldest first. Those of one key form a list */
                        items: {
                            key: string;
                            /** @description A JSON text */
                            content: string;
                            id: string;
                        }[];
                        /** @description The size of the whole state */
                        bytes: number;
                        /** @description Null on the last page */
                        next: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    uploadFile: {
        parameters: {
            query: {
                name: string;
            };
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        url: string;
                        filename: string;
                        mediaType: string;
                        metadata: {
                            [key: string]: unknown;
                        };
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    uploadTestFile: {
        parameters: {
            query: {
                name: string;
            };
            header?: never;
            path: {
                revision: number;
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        url: string;
                        filename: string;
                        mediaType: string;
                        metadata: {
                            [key: string]: unknown;
                        };
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    downloadFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                fileId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bytes. A Range header is obeyed */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    checkStore: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @default false */
                    deleteStrays?: boolean;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        stores: {
                            /** @enum {string} */
                            store: "postgresql" | "s3";
                            blobs: number;
                            bytes: number;
                            /** @description Blobs that the database has, and the store does not */
                            missing: number;
                            /** @description The first 100 of those */
                            missingIds: string[];
                            /** @description Blobs that the store has, and the database does not */
                            strays: number;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getJournal: {
        parameters: {
            query?: {
                /** @description An entry's position: only later ones are listed */
                after?: number;
                limit?: number;
            };
            header?: never;
            path: {
                taskId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Null unless the task has a durable run that is still open */
                        run: {
                            revision: number;
                            isSuspended: boolean;
                            isUndoing: boolean;
                            /** Format: date-time */
                            wakesAt: string | null;
                        } | null;
                        entries: {
                            position: number;
                            /** @description The turn with which its run began */
                            run: number;
                            /**
                             * @description A `wait` is a time in which the whole run was suspended
                             * @enum {string}
                             */
                            kind: "record" | "effect" | "undo" | "call" | "sleep" | "ask" | "callback" | "approval" | "now" | "wait";
                            name: string;
                            occurrence: number;
                            /** @enum {string} */
                            state: "open" | "in-doubt" | "not-done" | "done" | "failed" | "abandoned";
                            /** Format: date-time */
                            startedAt: string;
                            /** Format: date-time */
                            endedAt: string | null;
                            /**
                             * Format: date-time
                             * @description When its timer or its timeout ends, or its check is due
                             */
                            until: string | null;
                            effectKey: string | null;
                            subTaskId: string | null;
                            /** @description `check`, the member who has settled its doubt, or those who have decided its approval */
                            settledBy: string | null;
                            /** @description For a `wait`. The name is that of the callback, the sub-agent, the effect or the deciders */
                            waitsFor: {
                                /** @enum {string} */
                                cause: "sleep" | "question" | "callback" | "approval" | "sub-agent" | "doubt";
                                name: string | null;
                            } | null;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getJournalValues: {
        parameters: {
            query?: {
                /** @description An entry's position: only later ones are listed */
                after?: number;
                limit?: number;
            };
            header?: never;
            path: {
                taskId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Null unless the task has a durable run that is still open */
                        run: {
                            revision: number;
                            isSuspended: boolean;
                            isUndoing: boolean;
                            /** Format: date-time */
                            wakesAt: string | null;
                        } | null;
                        entries: {
                            position: number;
                            /** @description The turn with which its run began */
                            run: number;
                            /**
                             * @description A `wait` is a time in which the whole run was suspended
                             * @enum {string}
                             */
                            kind: "record" | "effect" | "undo" | "call" | "sleep" | "ask" | "callback" | "approval" | "now" | "wait";
                            name: string;
                            occurrence: number;
                            /** @enum {string} */
                            state: "open" | "in-doubt" | "not-done" | "done" | "failed" | "abandoned";
                            /** Format: date-time */
                            startedAt: string;
                            /** Format: date-time */
                            endedAt: string | null;
                            /**
                             * Format: date-time
                             * @description When its timer or its timeout ends, or its check is due
                             */
                            until: string | null;
                            effectKey: string | null;
                            subTaskId: string | null;
                            /** @description `check`, the member who has settled its doubt, or those who have decided its approval */
                            settledBy: string | null;
                            /** @description For a `wait`. The name is that of the callback, the sub-agent, the effect or the deciders */
                            waitsFor: {
                                /** @enum {string} */
                                cause: "sleep" | "question" | "callback" | "approval" | "sub-agent" | "doubt";
                                name: string | null;
                            } | null;
                            /** @description JSON, cut after 4,000 characters */
                            arguments: string | null;
                            /** @description JSON, cut after 4,000 characters */
                            outcome: string | null;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listDoubts: {
        parameters: {
            query?: {
                /** @description Only that workflow's */
                workflowId?: number;
                /** @description Only that task's */
                taskId?: string;
                /** @description Only that doubt */
                id?: number;
                /** @description A doubt's id: only later ones are listed */
                after?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        doubts: {
                            id: number;
                            workflowId: number;
                            /** @description As tenant/name */
                            workflow: string;
                            taskId: string;
                            /** @description The effect's */
                            name: string;
                            occurrence: number;
                            isUndo: boolean;
                            /** @enum {string} */
                            reason: "no-check" | "check-failed" | "undo-failed" | "unreachable" | "may-be-finished" | "restored";
                            /** @description What `moim.effect_key()` has returned for it */
                            effectKey: string | null;
                            /** Format: date-time */
                            startedAt: string | null;
                            /** Format: date-time */
                            queuedAt: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getDoubt: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: string;
                doubtId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: number;
                        workflowId: number;
                        /** @description As tenant/name */
                        workflow: string;
                        taskId: string;
                        /** @description The effect's */
                        name: string;
                        occurrence: number;
                        isUndo: boolean;
                        /** @enum {string} */
                        reason: "no-check" | "check-failed" | "undo-failed" | "unreachable" | "may-be-finished" | "restored";
                        /** @description What `moim.effect_key()` has returned for it */
                        effectKey: string | null;
                        /** Format: date-time */
                        startedAt: string | null;
                        /** Format: date-time */
                        queuedAt: string;
                        /** @description JSON, with secrets masked */
                        arguments: string | null;
                        /** @description What its function or its check has raised last, as a JSON string */
                        error: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    resolveDoubt: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: string;
                doubtId: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description `done`: it has happened. `not-done`: it has not, and may run. `fail`: it has not, and shall not
                     * @enum {string}
                     */
                    as: "done" | "not-done" | "fail";
                    /** @description With `done`: what the effect returns to the steps, as JSON */
                    result?: string;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: number;
                        workflowId: number;
                        /** @description As tenant/name */
                        workflow: string;
                        taskId: string;
                        /** @description The effect's */
                        name: string;
                        occurrence: number;
                        isUndo: boolean;
                        /** @enum {string} */
                        reason: "no-check" | "check-failed" | "undo-failed" | "unreachable" | "may-be-finished" | "restored";
                        /** @description What `moim.effect_key()` has returned for it */
                        effectKey: string | null;
                        /** Format: date-time */
                        startedAt: string | null;
                        /** Format: date-time */
                        queuedAt: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    surveyRuns: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        revisions: {
                            revision: number;
                            runs: number;
                        }[];
                        /** @description How many have yet to be tried on the serving revision */
                        moving: number;
                        /** @description The first 100 whose last move was refused */
                        refused: {
                            taskId: string;
                            revision: number;
                            problem: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    moveRuns: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Without it, all runs that are on another revision */
                    taskIds?: string[];
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        revision: number;
                        requested: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getRestore: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description No caller is let in */
                        isClosed: boolean;
                        /** @description How many of the tasks that you may see are held */
                        held: number;
                        /**
                         * @description What gave the latest restore away. Null if there was none
                         * @enum {string|null}
                         */
                        sign: "copy" | "recovery" | "lost-commits" | "declared" | null;
                        /** Format: date-time */
                        foundAt: string | null;
                        /**
                         * Format: date-time
                         * @description About when the backup was made. What happened after that is forgotten
                         */
                        keptUntil: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listHeldTasks: {
        parameters: {
            query?: {
                workflowId?: number;
                /** @description A task's id */
                after?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        tasks: {
                            id: string;
                            workflow: string;
                            caller: string;
                            /** @enum {string} */
                            state: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                            /**
                             * @description At the backup
                             * @enum {string}
                             */
                            phase: "question" | "waiting" | "running" | "suspended" | "stopping";
                            /** @description It has an open durable run */
                            isDurable: boolean;
                            parentTaskId: string | null;
                            /** Format: date-time */
                            updatedAt: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    openAfterRestore: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description No caller is let in */
                        isClosed: boolean;
                        /** @description How many of the tasks that you may see are held */
                        held: number;
                        /**
                         * @description What gave the latest restore away. Null if there was none
                         * @enum {string|null}
                         */
                        sign: "copy" | "recovery" | "lost-commits" | "declared" | null;
                        /** Format: date-time */
                        foundAt: string | null;
                        /**
                         * Format: date-time
                         * @description About when the backup was made. What happened after that is forgotten
                         */
                        keptUntil: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    releaseHeldTasks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Their held sub-tasks go with them */
                    tasks: string[] | "all";
                    /** @description Only those of this workflow */
                    workflowId?: number;
                    /**
                     * @description They did nothing after the backup, so their effects and sub-tasks need no further decision
                     * @default false
                     */
                    nothingLost?: boolean;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description How many, sub-tasks included */
                        tasks: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    discardHeldTasks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Their held sub-tasks go with them */
                    tasks: string[] | "all";
                    /** @description Only those of this workflow */
                    workflowId?: number;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description How many, sub-tasks included */
                        tasks: number;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listSchedules: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        schedules: {
                            name: string;
                            cron: string;
                            timezone: string;
                            text: string;
                            /** @description Its next three ticks */
                            nextTimes: string[];
                            lastTaskId: string | null;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getTimeline: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        taskId: string;
                        /** Format: date-time */
                        startedAt: string;
                        /** @description The sum of the waits */
                        waitedMs: number;
                        /** @description From each of the user's messages until the task ended or asked */
                        waits: {
                            /** @description Since the timeline's startedAt */
                            startMs: number;
                            durationMs: number;
                        }[];
                        /** @description The task and its sub-tasks, oldest first */
                        tasks: {
                            id: string;
                            /** @description Null for the task that was asked for */
                            parentTaskId: string | null;
                            /** @description As tenant/name, if it is yours or one of yours has called it */
                            workflow: string | null;
                            /** @description Its pseudonym, as in spans */
                            agentId: string | null;
                            /** @description If not, its spans have their public fields only */
                            own: boolean;
                            /** @enum {string} */
                            state: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                            /** @enum {string|null} */
                            failure: "step-failed" | "invalid-output" | "timeout" | "queue-timeout" | "restored" | "sandbox-lost" | "sandbox-unhealthy" | "remote-failed" | "memory-conflict" | "token-budget" | null;
                            /** @description For a task that has failed or was canceled */
                            mayHaveHadEffects: boolean | null;
                            states: {
                                /** @enum {string} */
                                state: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                                /** @description Since the timeline's startedAt */
                                startMs: number;
                                durationMs: number;
                            }[];
                            /** @description False if they were not sampled, have not arrived yet, or have expired */
                            hasSpans: boolean;
                            /** @description The time in which at least one tool was running */
                            toolMs: number;
                            activities: {
                                /**
                                 * @description A gap is time at an agent that has reported no span, so nobody knows where it went. A recovery is time without a worker. A turn that has had several attempts lists each, and the time in the queue before each later one. A suspension is a time in which a durable run has waited outside its sandbox. A span is one that the step has made with OpenTelemetry
                                 * @enum {string}
                                 */
                                kind: "step" | "tool" | "call" | "http" | "gap" | "push" | "recovery" | "attempt" | "queue" | "suspension" | "model" | "span";
                                /** @description A file, a tool, a model, a span's name, who is called, an attempt's number, or what a suspension waits for. Null if it is another tenant's */
                                name: string | null;
                                /**
                                 * @description For a suspension
                                 * @enum {string|null}
                                 */
                                waitsFor: "sleep" | "question" | "callback" | "approval" | "sub-agent" | "doubt" | null;
                                /** @description Since the timeline's startedAt */
                                startMs: number;
                                durationMs: number;
                                /** @description How many tools and spans it lies within */
                                depth: number;
                                error: string | null;
                                /** @description It was canceled, or its turn was over first */
                                cutOff: boolean;
                                /** @description The task that a call has reached, if that is one of Moim */
                                subTaskId: string | null;
                                /** @description For a call to a model that has been answered. They are estimated if the answer has not reported them */
                                tokens: {
                                    input: number;
                                    output: number;
                                    estimated: boolean;
                                } | null;
                                /** @description For a streamed call to a model, since the start of that call */
                                firstTokenMs: number | null;
                            }[];
                        }[];
                        spans: {
                            traceId: string;
                            spanId: string;
                            parentSpanId: string | null;
                            name: string;
                            /** @enum {string} */
                            kind: "INTERNAL" | "SERVER" | "CLIENT" | "PRODUCER" | "CONSUMER";
                            /** @enum {string} */
                            status: "UNSET" | "ERROR";
                            /** @description Since the timeline's startedAt */
                            startMs: number;
                            durationMs: number;
                            attributes: {
                                [key: string]: string | number | boolean | string[];
                            };
                            events: {
                                name: string;
                                /** @description Since the timeline's startedAt */
                                startMs: number;
                                attributes: {
                                    [key: string]: string | number | boolean | string[];
                                };
                            }[];
                            links: {
                                traceId: string;
                                spanId: string;
                            }[];
                        }[];
                        /** @description There are more than 200 tasks, 5,000 spans or 1,000 suspensions */
                        truncated: boolean;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    issueEvidence: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        evidence: {
                            /** @enum {number} */
                            version: 1;
                            id: string;
                            /** @description The gateway's public address */
                            installation: string;
                            /** Format: date-time */
                            issuedAt: string;
                            issuedTo: string;
                            taskId: string;
                            customers: {
                                issuer: string | null;
                                /** @description `sha256:` and the hash of a salt and a value. The salt is in the disclosures */
                                subject: string | null;
                            }[];
                            tasks: {
                                id: string;
                                /** @enum {string} */
                                relation: "above" | "self" | "below";
                                calledBy: string[];
                                workflow: string | null;
                                state: string | null;
                                /** @description Null for a task that is withheld */
                                details: {
                                    caller: string;
                                    /** @description An index into `customers` */
                                    customer: number | null;
                                    /** Format: date-time */
                                    createdAt: string;
                                    /** Format: date-time */
                                    updatedAt: string;
                                    isExternal: boolean;
                                    isTestRun: boolean;
                                    revisions: {
                                        fromTurn: number;
                                        revision: number;
                                        digest: string | null;
                                    }[];
                                    approvals: {
                                        id: string;
                                        /** @description The one for which the decisions hold */
                                        digest: string;
                                        /** @description Of what the deciders were shown */
                                        request: string | null;
                                        by: string;
                                        count: number;
                                        /** Format: date-time */
                                        requestedAt: string;
                                        outcome: string;
                                        decisions: {
                                            member: string;
                                            decision: string;
                                            /** Format: date-time */
                                            at: string;
                                            /** @description `sha256:` and the hash of a salt and a value. The salt is in the disclosures */
                                            comment: string | null;
                                        }[];
                                    }[];
                                    effects: {
                                        /** @enum {string} */
                                        kind: "effect" | "undo";
                                        name: string;
                                        occurrence: number;
                                        /** @description The turn with which its run began */
                                        run: number;
                                        effectKey: string | null;
                                        /** @enum {string} */
                                        outcome: "done" | "failed" | "not-done" | "unknown";
                                        /** @description `sha256:` and the hash of a salt and a value. The salt is in the disclosures */
                                        arguments: string | null;
                                        /** @description Of its result or its error */
                                        result: string | null;
                                        events: {
                                            event: string;
                                            /** Format: date-time */
                                            at: string;
                                            /** @description Its check has found this */
                                            isChecked?: boolean;
                                            /** @description Why a person had to decide */
                                            reason?: string;
                                            /** @description Who has decided */
                                            member?: string;
                                            decision?: string;
                                            /** @description `sha256:` and the hash of a salt and a value. The salt is in the disclosures */
                                            value?: string;
                                        }[];
                                    }[];
                                } | null;
                            }[];
                            gaps: {
                                taskId: string;
                                /** @enum {string} */
                                kind: "open" | "withheld" | "no-journal" | "restored" | "missing-caller" | "missing-sub-tasks" | "too-many-tasks" | "too-many-entries";
                                about: string;
                            }[];
                        };
                        /** @description A detached JWS of `evidence` in canonical form */
                        signature: string;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    discloseEvidence: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        disclosures: {
                            /** @description `sha256:` and the hash of a salt and a value. The salt is in the disclosures */
                            hash: string;
                            salt: string;
                            /** @description As canonical JSON */
                            value: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getOverview: {
        parameters: {
            query?: {
                range?: "1h" | "24h" | "7d" | "30d";
                /** @description Only that workflow */
                workflowId?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        stepSeconds: number;
                        total: {
                            messages: number;
                            completed: number;
                            /** @description Turns that ended in input-required or auth-required */
                            asked: number;
                            failed: number;
                            rejected: number;
                            canceled: number;
                            /** @description From a message until its turn ended, to about 9% */
                            p50Ms: number | null;
                            /** @description From a message until its turn ended, to about 9% */
                            p95Ms: number | null;
                            /** @description The mean time that a task stayed in the state */
                            submittedMs: number | null;
                            workingMs: number | null;
                            askedMs: number | null;
                            /** @description Waiting turns, looked at every 5 s. For several workflows, their peaks' sum */
                            peakBacklog: number;
                        };
                        /** @description Oldest first. The last is not over */
                        steps: {
                            messages: number;
                            completed: number;
                            /** @description Turns that ended in input-required or auth-required */
                            asked: number;
                            failed: number;
                            rejected: number;
                            canceled: number;
                            /** @description From a message until its turn ended, to about 9% */
                            p50Ms: number | null;
                            /** @description From a message until its turn ended, to about 9% */
                            p95Ms: number | null;
                            /** @description The mean time that a task stayed in the state */
                            submittedMs: number | null;
                            workingMs: number | null;
                            askedMs: number | null;
                            /** @description Waiting turns, looked at every 5 s. For several workflows, their peaks' sum */
                            peakBacklog: number;
                            /** Format: date-time */
                            at: string;
                        }[];
                        workflows: {
                            messages: number;
                            completed: number;
                            /** @description Turns that ended in input-required or auth-required */
                            asked: number;
                            failed: number;
                            rejected: number;
                            canceled: number;
                            /** @description From a message until its turn ended, to about 9% */
                            p50Ms: number | null;
                            /** @description From a message until its turn ended, to about 9% */
                            p95Ms: number | null;
                            /** @description The mean time that a task stayed in the state */
                            submittedMs: number | null;
                            workingMs: number | null;
                            askedMs: number | null;
                            /** @description Waiting turns, looked at every 5 s. For several workflows, their peaks' sum */
                            peakBacklog: number;
                            id: number;
                            workflow: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getCost: {
        parameters: {
            query?: {
                range?: "1h" | "24h" | "7d" | "30d";
                /** @description Only that workflow */
                workflowId?: number;
                /** @description Only that tenant */
                tenant?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Null without a price table */
                        currency: string | null;
                        /** Format: date-time */
                        since: string;
                        total: {
                            calls: number;
                            /** @description All of the prompts' tokens, with the next two among them */
                            inputTokens: number;
                            cacheReadTokens: number;
                            cacheWriteTokens: number;
                            outputTokens: number;
                            /** @description An exact decimal, at today's prices, for the models that have one. Null if none has */
                            cost: string | null;
                            /** @description Their tokens are counted, and are not in `cost` */
                            unpricedModels: string[];
                        };
                        tenants: {
                            calls: number;
                            /** @description All of the prompts' tokens, with the next two among them */
                            inputTokens: number;
                            cacheReadTokens: number;
                            cacheWriteTokens: number;
                            outputTokens: number;
                            /** @description An exact decimal, at today's prices, for the models that have one. Null if none has */
                            cost: string | null;
                            /** @description Their tokens are counted, and are not in `cost` */
                            unpricedModels: string[];
                            tenant: string;
                        }[];
                        /** @description With their test runs. Deleted ones too */
                        workflows: {
                            calls: number;
                            /** @description All of the prompts' tokens, with the next two among them */
                            inputTokens: number;
                            cacheReadTokens: number;
                            cacheWriteTokens: number;
                            outputTokens: number;
                            /** @description An exact decimal, at today's prices, for the models that have one. Null if none has */
                            cost: string | null;
                            /** @description Their tokens are counted, and are not in `cost` */
                            unpricedModels: string[];
                            workflow: string;
                        }[];
                        models: {
                            calls: number;
                            /** @description All of the prompts' tokens, with the next two among them */
                            inputTokens: number;
                            cacheReadTokens: number;
                            cacheWriteTokens: number;
                            outputTokens: number;
                            /** @description An exact decimal, at today's prices, for the models that have one. Null if none has */
                            cost: string | null;
                            /** @description Their tokens are counted, and are not in `cost` */
                            unpricedModels: string[];
                            model: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getTaskCost: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Null without a price table */
                        currency: string | null;
                        /** @description Of the task itself, over all its turns and attempts */
                        own: {
                            calls: number;
                            /** @description All of the prompts' tokens, with the next two among them */
                            inputTokens: number;
                            cacheReadTokens: number;
                            cacheWriteTokens: number;
                            outputTokens: number;
                            /** @description An exact decimal, at today's prices, for the models that have one. Null if none has */
                            cost: string | null;
                            /** @description Their tokens are counted, and are not in `cost` */
                            unpricedModels: string[];
                        };
                        /** @description The same, by model */
                        models: {
                            calls: number;
                            /** @description All of the prompts' tokens, with the next two among them */
                            inputTokens: number;
                            cacheReadTokens: number;
                            cacheWriteTokens: number;
                            outputTokens: number;
                            /** @description An exact decimal, at today's prices, for the models that have one. Null if none has */
                            cost: string | null;
                            /** @description Their tokens are counted, and are not in `cost` */
                            unpricedModels: string[];
                            model: string;
                        }[];
                        /** @description At any depth: those that have called a model, in tenants where you may read tasks */
                        subTasks: {
                            calls: number;
                            /** @description All of the prompts' tokens, with the next two among them */
                            inputTokens: number;
                            cacheReadTokens: number;
                            cacheWriteTokens: number;
                            outputTokens: number;
                            /** @description An exact decimal, at today's prices, for the models that have one. Null if none has */
                            cost: string | null;
                            /** @description Their tokens are counted, and are not in `cost` */
                            unpricedModels: string[];
                            id: string;
                            workflow: string;
                        }[];
                        /** @description `own` and `subTasks` together */
                        total: {
                            calls: number;
                            /** @description All of the prompts' tokens, with the next two among them */
                            inputTokens: number;
                            cacheReadTokens: number;
                            cacheWriteTokens: number;
                            outputTokens: number;
                            /** @description An exact decimal, at today's prices, for the models that have one. Null if none has */
                            cost: string | null;
                            /** @description Their tokens are counted, and are not in `cost` */
                            unpricedModels: string[];
                        };
                        /** @description How many are in other tenants, whether they have called a model or not */
                        hiddenSubTasks: number;
                        /** @description It has more sub-tasks than were read */
                        truncated: boolean;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listChatApps: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        chatApps: {
                            id: number;
                            name: string;
                            tenant: string;
                            workflow: string;
                            workflowId: number;
                            /** @description A conversation's `contextId` is this, and then its id: a UUID */
                            contextPrefix: string;
                            /** @description Null while the workflow is not exposed as an agent */
                            agent: {
                                cardId: number;
                                name: string;
                                description: string;
                                active: boolean;
                                streams: boolean;
                                examples: string[];
                            } | null;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getTranscript: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                taskId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        /** @enum {string} */
                        state: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                        /** @description As `Last-Event-ID`, it lets `SubscribeToTask` go on from here */
                        lastEventId: number;
                        turns: {
                            messageId: string;
                            /** @description As A2A 1.0 JSON */
                            parts: {
                                [key: string]: unknown;
                            }[];
                            /** Format: date-time */
                            sentAt: string;
                            /** Format: date-time */
                            settledAt: string | null;
                            status: {
                                /** @enum {string} */
                                state: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                                /** @description The agent's answer or question, a cause, or its progress while it works */
                                text: string | null;
                                /** @description What the agent's message has besides that text, as A2A 1.0 JSON */
                                parts: {
                                    [key: string]: unknown;
                                }[];
                                /** @description It is `auth-required` for other people, and takes no message */
                                awaitsApproval: boolean;
                                /** @enum {string|null} */
                                failure: "step-failed" | "invalid-output" | "timeout" | "queue-timeout" | "restored" | "sandbox-lost" | "sandbox-unhealthy" | "remote-failed" | "memory-conflict" | "token-budget" | null;
                                /** @description For a task that has failed or was canceled */
                                mayHaveHadEffects: boolean | null;
                            };
                            /** @description Set if the task was ended while this turn's question was open */
                            afterwards: {
                                /** @enum {string} */
                                state: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                                /** @description The agent's answer or question, a cause, or its progress while it works */
                                text: string | null;
                                /** @description What the agent's message has besides that text, as A2A 1.0 JSON */
                                parts: {
                                    [key: string]: unknown;
                                }[];
                                /** @description It is `auth-required` for other people, and takes no message */
                                awaitsApproval: boolean;
                                /** @enum {string|null} */
                                failure: "step-failed" | "invalid-output" | "timeout" | "queue-timeout" | "restored" | "sandbox-lost" | "sandbox-unhealthy" | "remote-failed" | "memory-conflict" | "token-budget" | null;
                                /** @description For a task that has failed or was canceled */
                                mayHaveHadEffects: boolean | null;
                            } | null;
                            artifacts: {
                                artifactId: string;
                                name?: string;
                                description?: string;
                                metadata?: {
                                    [key: string]: unknown;
                                };
                                /** @description As A2A 1.0 JSON */
                                parts: {
                                    [key: string]: unknown;
                                }[];
                            }[];
                            subAgents: {
                                taskId: string;
                                /** @description Its card's. Null unless it is yours, or one of yours has called it */
                                name: string | null;
                                /**
                                 * @description In which it was left by the call
                                 * @enum {string}
                                 */
                                state: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                            }[];
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    createChatApp: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @description One of the tenant's agents */
                    cardId: number;
                };
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: number;
                        name: string;
                        tenant: string;
                        workflow: string;
                        workflowId: number;
                        /** @description A conversation's `contextId` is this, and then its id: a UUID */
                        contextPrefix: string;
                        /** @description Null while the workflow is not exposed as an agent */
                        agent: {
                            cardId: number;
                            name: string;
                            description: string;
                            active: boolean;
                            streams: boolean;
                            examples: string[];
                        } | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    deleteChatApp: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                appId: number;
                tenant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: number;
                        name: string;
                        tenant: string;
                        workflow: string;
                        workflowId: number;
                        /** @description A conversation's `contextId` is this, and then its id: a UUID */
                        contextPrefix: string;
                        /** @description Null while the workflow is not exposed as an agent */
                        agent: {
                            cardId: number;
                            name: string;
                            description: string;
                            active: boolean;
                            streams: boolean;
                            examples: string[];
                        } | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listConversations: {
        parameters: {
            query?: {
                /** @description A task's id: only what is older is listed */
                before?: string;
                limit?: number;
            };
            header?: never;
            path: {
                appId: number;
                tenant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        conversations: {
                            id: string;
                            /** @description The start of its first message */
                            opening: string;
                            /** @description Its latest task, whose state and time these are */
                            taskId: string;
                            /** @enum {string} */
                            state: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                            /** Format: date-time */
                            updatedAt: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listConversationTasks: {
        parameters: {
            query?: {
                /** @description A task's id: only what is older is listed */
                before?: string;
                limit?: number;
            };
            header?: never;
            path: {
                appId: number;
                conversationId: string;
                tenant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        taskIds: string[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    auditTelemetry: {
        parameters: {
            query?: {
                /** @description How far back to look, such as 15m or 2d */
                within?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        spansChecked: number;
                        findings: {
                            /** @enum {string} */
                            rule: "unparsable_traceparent" | "orphan_span" | "wrong_parent" | "duplicate_span" | "clock_skew" | "state_without_task" | "missing_terminal_state" | "sensitive_attribute" | "contract_drift";
                            description: string;
                            count: number;
                            samples: {
                                traceId: string;
                                spanId: string;
                                taskId: string | null;
                                /** @description Who has reported the span */
                                service: string;
                                attribute?: string;
                            }[];
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    previewErasure: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    task?: string;
                    /** @description Its `contextId` or its `chatId` */
                    conversation?: string;
                    /** @description By itself, all its tasks. With a conversation, whose that is. A bare name is a key's caller */
                    caller?: string;
                    /** @description By itself, all their tasks. With a conversation or a caller, only theirs of those */
                    customer?: {
                        /** @description Its name, or its URL as the tokens' `iss` has it. A removed issuer has only its URL */
                        issuer: string;
                        /** @description The tokens' `sub`, exactly */
                        subject: string;
                    };
                    /** @description Where to look. By default, wherever you may erase */
                    workflowIds?: number[];
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        total: {
                            tasks: number;
                            /** @description Tasks whose turn waits or runs */
                            unfinished: number;
                            messages: number;
                            artifactUpdates: number;
                            /** @description Conversations that lose all their memory */
                            memories: number;
                            /** @description Customers who lose all that a workflow remembers of them for a caller */
                            userMemories: number;
                            webhooks: number;
                            files: number;
                            journalEvents: number;
                            logLines: number;
                        };
                        workflows: {
                            tasks: number;
                            /** @description Tasks whose turn waits or runs */
                            unfinished: number;
                            messages: number;
                            artifactUpdates: number;
                            /** @description Conversations that lose all their memory */
                            memories: number;
                            /** @description Customers who lose all that a workflow remembers of them for a caller */
                            userMemories: number;
                            webhooks: number;
                            files: number;
                            journalEvents: number;
                            logLines: number;
                            /** @description Null for other tenants' together */
                            workflow: string | null;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    erase: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    task?: string;
                    /** @description Its `contextId` or its `chatId` */
                    conversation?: string;
                    /** @description By itself, all its tasks. With a conversation, whose that is. A bare name is a key's caller */
                    caller?: string;
                    /** @description By itself, all their tasks. With a conversation or a caller, only theirs of those */
                    customer?: {
                        /** @description Its name, or its URL as the tokens' `iss` has it. A removed issuer has only its URL */
                        issuer: string;
                        /** @description The tokens' `sub`, exactly */
                        subject: string;
                    };
                    /** @description Where to look. By default, wherever you may erase */
                    workflowIds?: number[];
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        total: {
                            tasks: number;
                            /** @description Tasks whose turn waits or runs */
                            unfinished: number;
                            messages: number;
                            artifactUpdates: number;
                            /** @description Conversations that lose all their memory */
                            memories: number;
                            /** @description Customers who lose all that a workflow remembers of them for a caller */
                            userMemories: number;
                            webhooks: number;
                            files: number;
                            journalEvents: number;
                            logLines: number;
                        };
                        workflows: {
                            tasks: number;
                            /** @description Tasks whose turn waits or runs */
                            unfinished: number;
                            messages: number;
                            artifactUpdates: number;
                            /** @description Conversations that lose all their memory */
                            memories: number;
                            /** @description Customers who lose all that a workflow remembers of them for a caller */
                            userMemories: number;
                            webhooks: number;
                            files: number;
                            journalEvents: number;
                            logLines: number;
                            /** @description Null for other tenants' together */
                            workflow: string | null;
                        }[];
                        /** @description If false, workers are doing the rest */
                        finished: boolean;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    searchAgents: {
        parameters: {
            query?: {
                /** @description Words from the name, the description or a skill */
                q?: string;
                /** @description One of a skill's tags, whole */
                tag?: string;
                /** @description A card id: only later cards are listed */
                after?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        agents: {
                            cardId: number;
                            /** @description As `calls` names it */
                            workflow: string;
                            /** @description Null for another tenant's */
                            workflowId: number | null;
                            name: string;
                            description: string;
                            version: string;
                            skills: {
                                id: string;
                                name: string;
                                description: string;
                                tags: string[];
                                examples?: string[];
                            }[];
                            capabilities: {
                                streaming: boolean;
                                pushNotifications: boolean;
                            };
                            auth: {
                                scheme: string;
                                description: string;
                            };
                            url: string;
                            listed: boolean;
                            active: boolean;
                            /**
                             * @description Null for an agent that runs here
                             * @enum {string|null}
                             */
                            externalHealth: "healthy" | "unhealthy" | null;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listAgentCalls: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        calls: {
                            caller: string;
                            callee: string;
                            /** @enum {string|null} */
                            grant: "requested" | "granted" | "refused" | "revoked" | null;
                            /** @description Among the latest 1,000 tasks of each of your workflows */
                            recentCalls: number;
                            /** Format: date-time */
                            lastCallAt: string | null;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getAgent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                cardId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        cardId: number;
                        /** @description As `calls` names it */
                        workflow: string;
                        /** @description Null for another tenant's */
                        workflowId: number | null;
                        name: string;
                        description: string;
                        version: string;
                        skills: {
                            id: string;
                            name: string;
                            description: string;
                            tags: string[];
                            examples?: string[];
                        }[];
                        capabilities: {
                            streaming: boolean;
                            pushNotifications: boolean;
                        };
                        auth: {
                            scheme: string;
                            description: string;
                        };
                        url: string;
                        listed: boolean;
                        active: boolean;
                        /**
                         * @description Null for an agent that runs here
                         * @enum {string|null}
                         */
                        externalHealth: "healthy" | "unhealthy" | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getAgentCard: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                cardId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        card: {
                            [key: string]: unknown;
                        };
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    registerAgent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
                tenant: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uri
                     * @description The card's URL. For a bare origin, the well-known path
                     */
                    cardUrl: string;
                    /** @description Stored as a secret. Leave it out to keep the stored one, and give null to remove that */
                    credential?: string | null;
                    /** @description Carries the credential as it is. By default it goes as "Authorization: Bearer" */
                    credentialHeader?: string;
                    /** @default true */
                    listed?: boolean;
                    /** @default 256 */
                    concurrency?: number;
                    /**
                     * @description For a turn, and for its wait in the queue
                     * @default 300000
                     */
                    timeoutMs?: number;
                    /** @description Without it, the agent is told nothing of customers */
                    users?: {
                        /** @description Of the token that each call for a customer carries */
                        audience: string;
                        /** @description Whose customers it takes */
                        issuers: string[];
                        /**
                         * @description Refuse a call that has no such customer
                         * @default false
                         */
                        required?: boolean;
                        /**
                         * @description Take a customer's own token in place of an Auth Key
                         * @default false
                         */
                        direct?: boolean;
                    };
                    /**
                     * @description The version that you have seen, or 0 for something new. If it has changed since, the answer is 409
                     * @default 0
                     */
                    version?: number;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: number;
                        name: string;
                        tenant: string;
                        /**
                         * @description `failed`: no revision has ever served. `saved`: none has been deployed
                         * @enum {string}
                         */
                        state: "serving" | "deploying" | "stopped" | "failed" | "saved";
                        /** @description Its queue takes messages, and starts no turn */
                        paused: boolean;
                        /** @description Set for an agent that runs elsewhere */
                        external: {
                            cardUrl: string;
                            /** @description Where it is called */
                            url: string;
                            /** @description The binding and the A2A version */
                            protocol: string;
                            credentialHeader?: string;
                            listed: boolean;
                            concurrency: number;
                            timeoutMs: number;
                            users?: {
                                audience: string;
                                issuers: string[];
                                required: boolean;
                                direct: boolean;
                            };
                            /**
                             * @description By the latest check of its card, and the latest call
                             * @enum {string}
                             */
                            health: "healthy" | "unhealthy";
                            problem: string | null;
                            /** @description Why its card could not be read */
                            cardProblem: string | null;
                            /** Format: date-time */
                            checkedAt: string;
                            version: number;
                        } | null;
                        /** @description The one that serves, or served last */
                        revision: number | null;
                        /** @description A later revision that had served before a rollback */
                        rolledBackFrom: number | null;
                        cardId: number | null;
                        /** @description The agent's base URL, when it is exposed */
                        url: string | null;
                        /** @description Where its MCP tools are, when it has any */
                        mcpUrl: string | null;
                        /** @description Whether its card offers streaming */
                        streams: boolean;
                        backlog: {
                            waiting: number;
                            running: number;
                            oldestWaitSeconds: number;
                        };
                        sandbox: {
                            /**
                             * @description `degraded`: see `blockedAt`. `asleep`: the next message starts it
                             * @enum {string}
                             */
                            health: "healthy" | "degraded" | "starting" | "unhealthy" | "asleep" | "none";
                            ready: number;
                            /** @description Set if the number of its sandboxes follows the load */
                            maxReplicas: number | null;
                            /** @description False when its steps run as plain processes, without bubblewrap */
                            isolated: boolean;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            } | null;
                            /** @description The file and line of a call that has kept other turns waiting in the last ten minutes */
                            blockedAt: string | null;
                        };
                        /** @description The source that declares it, and undoes changes made by hand */
                        managedBy: string | null;
                        /** @description The revisions that run as tests */
                        testRuns: number[];
                        latestDeployment: {
                            id: string;
                            workflowId: number;
                            revision: number;
                            /** @enum {string} */
                            reason: "deploy" | "rollback" | "secrets" | "upgrade" | "keys" | "runs";
                            /**
                             * @description It is under way while `pending` or `ready`
                             * @enum {string}
                             */
                            state: "pending" | "ready" | "active" | "draining" | "closing" | "retired" | "failed";
                            progress: string;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            } | null;
                            /** Format: date-time */
                            createdAt: string;
                        } | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    refreshAgent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                workflowId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: number;
                        name: string;
                        tenant: string;
                        /**
                         * @description `failed`: no revision has ever served. `saved`: none has been deployed
                         * @enum {string}
                         */
                        state: "serving" | "deploying" | "stopped" | "failed" | "saved";
                        /** @description Its queue takes messages, and starts no turn */
                        paused: boolean;
                        /** @description Set for an agent that runs elsewhere */
                        external: {
                            cardUrl: string;
                            /** @description Where it is called */
                            url: string;
                            /** @description The binding and the A2A version */
                            protocol: string;
                            credentialHeader?: string;
                            listed: boolean;
                            concurrency: number;
                            timeoutMs: number;
                            users?: {
                                audience: string;
                                issuers: string[];
                                required: boolean;
                                direct: boolean;
                            };
                            /**
                             * @description By the latest check of its card, and the latest call
                             * @enum {string}
                             */
                            health: "healthy" | "unhealthy";
                            problem: string | null;
                            /** @description Why its card could not be read */
                            cardProblem: string | null;
                            /** Format: date-time */
                            checkedAt: string;
                            version: number;
                        } | null;
                        /** @description The one that serves, or served last */
                        revision: number | null;
                        /** @description A later revision that had served before a rollback */
                        rolledBackFrom: number | null;
                        cardId: number | null;
                        /** @description The agent's base URL, when it is exposed */
                        url: string | null;
                        /** @description Where its MCP tools are, when it has any */
                        mcpUrl: string | null;
                        /** @description Whether its card offers streaming */
                        streams: boolean;
                        backlog: {
                            waiting: number;
                            running: number;
                            oldestWaitSeconds: number;
                        };
                        sandbox: {
                            /**
                             * @description `degraded`: see `blockedAt`. `asleep`: the next message starts it
                             * @enum {string}
                             */
                            health: "healthy" | "degraded" | "starting" | "unhealthy" | "asleep" | "none";
                            ready: number;
                            /** @description Set if the number of its sandboxes follows the load */
                            maxReplicas: number | null;
                            /** @description False when its steps run as plain processes, without bubblewrap */
                            isolated: boolean;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            } | null;
                            /** @description The file and line of a call that has kept other turns waiting in the last ten minutes */
                            blockedAt: string | null;
                        };
                        /** @description The source that declares it, and undoes changes made by hand */
                        managedBy: string | null;
                        /** @description The revisions that run as tests */
                        testRuns: number[];
                        latestDeployment: {
                            id: string;
                            workflowId: number;
                            revision: number;
                            /** @enum {string} */
                            reason: "deploy" | "rollback" | "secrets" | "upgrade" | "keys" | "runs";
                            /**
                             * @description It is under way while `pending` or `ready`
                             * @enum {string}
                             */
                            state: "pending" | "ready" | "active" | "draining" | "closing" | "retired" | "failed";
                            progress: string;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            } | null;
                            /** Format: date-time */
                            createdAt: string;
                        } | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listGrants: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        grants: {
                            id: string;
                            caller: string;
                            callee: string;
                            /** @enum {string} */
                            state: "requested" | "granted" | "refused" | "revoked";
                            /** @description False while the caller's sandbox has yet to be replaced by one with its current keys */
                            delivered: boolean;
                            /**
                             * @description Why no call gets through: no revision that serves names the agent, or the agent that was granted is stopped or gone
                             * @enum {string|null}
                             */
                            obstacle: "caller-not-deployed" | "agent-stopped" | "agent-deleted" | null;
                            version: number;
                            /** Format: date-time */
                            requestedAt: string;
                            /** Format: date-time */
                            decidedAt: string | null;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    approveGrant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                grantId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description As you have seen it. If it has changed since, the answer is 409 */
                    version?: number;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        caller: string;
                        callee: string;
                        /** @enum {string} */
                        state: "requested" | "granted" | "refused" | "revoked";
                        /** @description False while the caller's sandbox has yet to be replaced by one with its current keys */
                        delivered: boolean;
                        /**
                         * @description Why no call gets through: no revision that serves names the agent, or the agent that was granted is stopped or gone
                         * @enum {string|null}
                         */
                        obstacle: "caller-not-deployed" | "agent-stopped" | "agent-deleted" | null;
                        version: number;
                        /** Format: date-time */
                        requestedAt: string;
                        /** Format: date-time */
                        decidedAt: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    revokeGrant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                grantId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description As you have seen it. If it has changed since, the answer is 409 */
                    version?: number;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        caller: string;
                        callee: string;
                        /** @enum {string} */
                        state: "requested" | "granted" | "refused" | "revoked";
                        /** @description False while the caller's sandbox has yet to be replaced by one with its current keys */
                        delivered: boolean;
                        /**
                         * @description Why no call gets through: no revision that serves names the agent, or the agent that was granted is stopped or gone
                         * @enum {string|null}
                         */
                        obstacle: "caller-not-deployed" | "agent-stopped" | "agent-deleted" | null;
                        version: number;
                        /** Format: date-time */
                        requestedAt: string;
                        /** Format: date-time */
                        decidedAt: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    rotateGrant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                grantId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        caller: string;
                        callee: string;
                        /** @enum {string} */
                        state: "requested" | "granted" | "refused" | "revoked";
                        /** @description False while the caller's sandbox has yet to be replaced by one with its current keys */
                        delivered: boolean;
                        /**
                         * @description Why no call gets through: no revision that serves names the agent, or the agent that was granted is stopped or gone
                         * @enum {string|null}
                         */
                        obstacle: "caller-not-deployed" | "agent-stopped" | "agent-deleted" | null;
                        version: number;
                        /** Format: date-time */
                        requestedAt: string;
                        /** Format: date-time */
                        decidedAt: string | null;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    listManagedObjects: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        objects: {
                            tenant: string;
                            /** @enum {string} */
                            kind: "Tenant" | "TenantRole" | "ExternalAgent" | "Workflow" | "Grant";
                            /** @description Of a role, its subject. Of a grant, `AGENT for CALLER` */
                            name: string;
                            /** @description `namespace:NAME` for a Kubernetes namespace */
                            source: string;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    getDeclarationSchemas: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        group: string;
                        version: string;
                        /** @description JSON Schemas, by kind */
                        specs: {
                            [key: string]: unknown;
                        };
                        /** @description The JSON Schema of a Kubernetes resource's status */
                        resourceStatus: unknown;
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    planDeclarations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description It owns what it declares. The console shows this name */
                    source: string;
                    documents: {
                        /** @description A declaration, or a Secret or ConfigMap that one names */
                        content: unknown;
                        /** @description The files of its spec.folder */
                        folder?: {
                            path: string;
                            /**
                             * Format: base64
                             * @description Or else `sha256` and `size`, of a file that has been uploaded
                             */
                            content?: string;
                            sha256?: string;
                            size?: number;
                            executable?: boolean;
                        }[];
                    }[];
                    /** @description For the documents that name none */
                    tenant?: string;
                    /**
                     * @description Take over objects that exist, even from another source
                     * @default false
                     */
                    adopt?: boolean;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        outcomes: {
                            /** @description The kind and the name, as in `Workflow team-a/balance` */
                            id: string;
                            /** @description Its index in the request, or null if it is no longer declared */
                            document: number | null;
                            tenant: string | null;
                            /** @enum {string} */
                            action: "none" | "create" | "update" | "adopt" | "release" | "stop" | "delete";
                            changes: {
                                field: string;
                                /** @description Null for something new. A secret is never shown */
                                from: string | null;
                                /** @description Null for something that is removed */
                                to: string | null;
                                /** @description Of a text file */
                                patch?: string;
                            }[];
                            /** @description The declaration is as it was, and the object has been changed by hand */
                            drift: boolean;
                            /**
                             * @description `progressing` ends by itself. `waiting` needs something else first. `failed` is for a sandbox
                             * @enum {string}
                             */
                            state: "planned" | "ready" | "progressing" | "waiting" | "suspended" | "failed" | "refused";
                            message: string;
                            /** @description The part of the document that is at fault */
                            field?: string;
                            problem?: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            };
                            /** @description The hashes to upload to the tenant */
                            missingFiles?: string[];
                            /** @description The one that serves */
                            revision?: number;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    applyDeclarations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description It owns what it declares. The console shows this name */
                    source: string;
                    documents: {
                        /** @description A declaration, or a Secret or ConfigMap that one names */
                        content: unknown;
                        /** @description The files of its spec.folder */
                        folder?: {
                            path: string;
                            /**
                             * Format: base64
                             * @description Or else `sha256` and `size`, of a file that has been uploaded
                             */
                            content?: string;
                            sha256?: string;
                            size?: number;
                            executable?: boolean;
                        }[];
                    }[];
                    /** @description For the documents that name none */
                    tenant?: string;
                    /**
                     * @description Take over objects that exist, even from another source
                     * @default false
                     */
                    adopt?: boolean;
                    /**
                     * @description The ids, from the plan, of undeclared objects to prune
                     * @default []
                     */
                    prune?: string[];
                    /**
                     * @description Set it when you repeat the request. A failed rollout then stays failed
                     * @default false
                     */
                    follow?: boolean;
                };
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        outcomes: {
                            /** @description The kind and the name, as in `Workflow team-a/balance` */
                            id: string;
                            /** @description Its index in the request, or null if it is no longer declared */
                            document: number | null;
                            tenant: string | null;
                            /** @enum {string} */
                            action: "none" | "create" | "update" | "adopt" | "release" | "stop" | "delete";
                            changes: {
                                field: string;
                                /** @description Null for something new. A secret is never shown */
                                from: string | null;
                                /** @description Null for something that is removed */
                                to: string | null;
                                /** @description Of a text file */
                                patch?: string;
                            }[];
                            /** @description The declaration is as it was, and the object has been changed by hand */
                            drift: boolean;
                            /**
                             * @description `progressing` ends by itself. `waiting` needs something else first. `failed` is for a sandbox
                             * @enum {string}
                             */
                            state: "planned" | "ready" | "progressing" | "waiting" | "suspended" | "failed" | "refused";
                            message: string;
                            /** @description The part of the document that is at fault */
                            field?: string;
                            problem?: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                                /** @description The secrets whose change was undone, because the sandbox did not start with it */
                                undoneSecrets?: string[];
                            };
                            /** @description The hashes to upload to the tenant */
                            missingFiles?: string[];
                            /** @description The one that serves */
                            revision?: number;
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    readAuditLog: {
        parameters: {
            query?: {
                tenant?: string;
                actor?: string;
                /** @description Such as `key.create`, or the start of either half: `key`, `create` */
                action?: string;
                target?: string;
                since?: string;
                until?: string;
                /** @description An entry's id: only older entries are listed */
                before?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        entries: {
                            id: number;
                            /** Format: date-time */
                            at: string;
                            actor: string;
                            /** @description The id of the session or the token */
                            credential: string | null;
                            address: string;
                            action: string;
                            tenant: string | null;
                            target: string;
                            details: {
                                [key: string]: unknown;
                            };
                        }[];
                    };
                };
            };
            /** @description Refused */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description In English. Its wording may change */
                        message: string;
                        /** @description What a program can rely on, such as `workflow-taken` */
                        code: string;
                        /** @description The names and numbers in the message */
                        values: {
                            [key: string]: string | number;
                        };
                        /** @description The part of the request, or of moim.yaml, that is at fault */
                        field?: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                            /** @description The secrets whose change was undone, because the sandbox did not start with it */
                            undoneSecrets?: string[];
                        };
                    };
                };
            };
        };
    };
    exportAuditLog: {
        parameters: {
            query?: {
                tenant?: string;
                actor?: string;
                /** @description Such as `key.create`, or the start of either half: `key`, `create` */
                action?: string;
                target?: string;
                since?: string;
                until?: string;
                format?: "jsonl" | "csv";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description JSON lines or CSV */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
        };
    };
    callAgent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                card: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            /** @description The gateway's answer: JSON, or server-sent events */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
        };
    };
    streamFromAgent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                card: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            /** @description The gateway's answer: JSON, or server-sent events */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
        };
    };
}
