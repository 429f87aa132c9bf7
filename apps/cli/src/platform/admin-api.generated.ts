// Written by "npm run generate" from admin-api's OpenAPI document.
export interface paths {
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
    "/api/admin/deployments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Deploy a folder. Get the deployment until it is active or has failed */
        post: operations["deploy"];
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
        /** Encrypt every stored secret with the current MOIM_ENCRYPTION_KEY */
        post: operations["resealSecrets"];
        delete?: never;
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
    "/api/admin/workflows/{workflowId}/tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List every caller's tasks, newest first */
        get: operations["listTasks"];
        put?: never;
        post?: never;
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
        /** Get a task with its history and artifacts */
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                             * @description `failed`: no revision has ever served
                             * @enum {string}
                             */
                            state: "serving" | "deploying" | "stopped" | "failed";
                            /** @description The one that serves, or served last */
                            revision: number | null;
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
                                 * @description `asleep`: the next message starts it
                                 * @enum {string}
                                 */
                                health: "healthy" | "starting" | "unhealthy" | "asleep" | "none";
                                ready: number;
                                problem: {
                                    message: string;
                                    file?: string;
                                    line?: number;
                                    detail?: string;
                                } | null;
                            };
                            latestDeployment: {
                                id: string;
                                workflowId: number;
                                revision: number;
                                /** @enum {string} */
                                reason: "deploy" | "rollback" | "secrets" | "upgrade";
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                         * @description `failed`: no revision has ever served
                         * @enum {string}
                         */
                        state: "serving" | "deploying" | "stopped" | "failed";
                        /** @description The one that serves, or served last */
                        revision: number | null;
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
                             * @description `asleep`: the next message starts it
                             * @enum {string}
                             */
                            health: "healthy" | "starting" | "unhealthy" | "asleep" | "none";
                            ready: number;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                            } | null;
                        };
                        latestDeployment: {
                            id: string;
                            workflowId: number;
                            revision: number;
                            /** @enum {string} */
                            reason: "deploy" | "rollback" | "secrets" | "upgrade";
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                         * @description `failed`: no revision has ever served
                         * @enum {string}
                         */
                        state: "serving" | "deploying" | "stopped" | "failed";
                        /** @description The one that serves, or served last */
                        revision: number | null;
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
                             * @description `asleep`: the next message starts it
                             * @enum {string}
                             */
                            health: "healthy" | "starting" | "unhealthy" | "asleep" | "none";
                            ready: number;
                            problem: {
                                message: string;
                                file?: string;
                                line?: number;
                                detail?: string;
                            } | null;
                        };
                        latestDeployment: {
                            id: string;
                            workflowId: number;
                            revision: number;
                            /** @enum {string} */
                            reason: "deploy" | "rollback" | "secrets" | "upgrade";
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                        /** Format: base64 */
                        content: string;
                        executable?: boolean;
                    }[];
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
                            reason: "deploy" | "rollback" | "secrets" | "upgrade";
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                        reason: "deploy" | "rollback" | "secrets" | "upgrade";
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                            reason: "deploy" | "rollback" | "secrets" | "upgrade";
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                        /** @description Rolls the sandbox. Null when the workflow does not serve */
                        deployment: {
                            id: string;
                            workflowId: number;
                            revision: number;
                            /** @enum {string} */
                            reason: "deploy" | "rollback" | "secrets" | "upgrade";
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                        };
                    };
                };
            };
        };
    };
    unsetSecret: {
        parameters: {
            query?: never;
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
                        /** @description Rolls the sandbox. Null when the workflow does not serve */
                        deployment: {
                            id: string;
                            workflowId: number;
                            revision: number;
                            /** @enum {string} */
                            reason: "deploy" | "rollback" | "secrets" | "upgrade";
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                        /** @description How many workflows need only the current key now */
                        resealed: number;
                        /** @description Workflows whose secrets neither key opens. They are left as they were */
                        unreadable: string[];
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                    /** @description Keys with the same caller share their tasks. By default a key is its own caller */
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                        };
                    };
                };
            };
        };
    };
    readLogs: {
        parameters: {
            query?: {
                /** @description A line's id. Without it, the latest lines */
                after?: number;
                taskId?: string;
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                        };
                    };
                };
            };
        };
    };
    listTasks: {
        parameters: {
            query?: {
                state?: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                /** @description A task's id: only older tasks are listed */
                before?: string;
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
                        tasks: {
                            id: string;
                            /** @enum {string} */
                            state: "submitted" | "working" | "input-required" | "auth-required" | "completed" | "failed" | "rejected" | "canceled";
                            caller: string;
                            contextId: string;
                            parentTaskId: string | null;
                            turns: number;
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                            /** @description Null for a config from before a change of MOIM_SERVICE_KEY */
                            id: string | null;
                            origin: string;
                            /** @description How many events it has not yet taken */
                            owed: number;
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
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
                        message: string;
                        problem?: {
                            message: string;
                            file?: string;
                            line?: number;
                            detail?: string;
                        };
                    };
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
