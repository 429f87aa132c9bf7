/** Every address of the console. A page's code is loaded when it is first opened. */
import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent as lazy,
  redirect,
} from '@tanstack/react-router';
import { v4 as uuid } from 'uuid';
import { z } from 'zod';
import { moveUnderPrefix, PREFIX } from './path-prefix';
import { id, localTime, optional, taskFilter, text } from './search-params';
import { SignInPage } from './session/sign-in-page';
import { Crash, Shell } from './shell/shell';
import { Loading, NotFound } from './ui/states';

const root = createRootRoute();

const signIn = createRoute({
  getParentRoute: () => root,
  path: 'sign-in',
  validateSearch: z.object({ next: text, code: text, error: text, reason: text }),
  component: SignInPage,
});

const shell = createRoute({
  getParentRoute: () => root,
  id: 'shell',
  component: Shell,
});
const inShell = { getParentRoute: () => shell };

const workflow = createRoute({
  ...inShell,
  path: 'workflows/$workflowId',
  validateSearch: z.object({ test: id }),
  component: lazy(() => import('./workflows/workflow-page'), 'WorkflowPage'),
});
const inWorkflow = { getParentRoute: () => workflow };

const workflowTabs = [
  createRoute({
    ...inWorkflow,
    path: '/',
    validateSearch: z.object({
      view: optional(z.enum(['variables', 'history'])),
      file: text,
      from: id,
      to: id,
    }),
    component: lazy(() => import('./revisions/revisions-tab'), 'RevisionsTab'),
  }),
  createRoute({ ...inWorkflow, path: 'a2a', component: lazy(() => import('./exposure/a2a-tab'), 'A2aTab') }),
  createRoute({ ...inWorkflow, path: 'mcp', component: lazy(() => import('./exposure/mcp-tab'), 'McpTab') }),
  createRoute({ ...inWorkflow, path: 'keys', component: lazy(() => import('./keys/keys-tab'), 'KeysTab') }),
  createRoute({
    ...inWorkflow,
    path: 'logs',
    validateSearch: z.object({ task: optional(z.uuid()), since: localTime, until: localTime }),
    component: lazy(() => import('./logs/logs-tab'), 'LogsTab'),
  }),
  createRoute({
    ...inWorkflow,
    path: 'tasks',
    validateSearch: taskFilter,
    component: lazy(() => import('./tasks/tasks-tab'), 'TasksTab'),
  }),
];

const task = createRoute({
  ...inShell,
  path: 'tasks/$taskId',
  component: lazy(() => import('./tasks/task-page'), 'TaskPage'),
});
const inTask = { getParentRoute: () => task };

const taskTabs = [
  createRoute({ ...inTask, path: '/', component: lazy(() => import('./tasks/content-tab'), 'ContentTab') }),
  createRoute({
    ...inTask,
    path: 'timeline',
    component: lazy(() => import('./timeline/timeline-tab'), 'TimelineTab'),
  }),
  createRoute({
    ...inTask,
    path: 'journal',
    component: lazy(() => import('./runs/journal-tab'), 'JournalTab'),
  }),
  createRoute({
    ...inTask,
    path: 'memory',
    component: lazy(() => import('./tasks/memory-tab'), 'MemoryTab'),
  }),
  createRoute({
    ...inTask,
    path: 'pushes',
    component: lazy(() => import('./tasks/pushes-tab'), 'PushesTab'),
  }),
];

const tenant = createRoute({
  ...inShell,
  path: 'tenants/$tenant',
  component: lazy(() => import('./tenants/tenant-page'), 'TenantPage'),
});
const inTenant = { getParentRoute: () => tenant };

const tenantTabs = [
  createRoute({ ...inTenant, path: '/', component: lazy(() => import('./tenants/roles-tab'), 'RolesTab') }),
  createRoute({
    ...inTenant,
    path: 'tokens',
    component: lazy(() => import('./tenants/tokens-tab'), 'TokensTab'),
  }),
  createRoute({
    ...inTenant,
    path: 'quotas',
    component: lazy(() => import('./tenants/quotas-tab'), 'QuotasTab'),
  }),
  createRoute({
    ...inTenant,
    path: 'approvals',
    component: lazy(() => import('./approvals/webhook-tab'), 'WebhookTab'),
  }),
  createRoute({
    ...inTenant,
    path: 'audiences',
    component: lazy(() => import('./tenants/audiences-tab'), 'AudiencesTab'),
  }),
];

const pages = [
  createRoute({
    ...inShell,
    path: '/',
    validateSearch: z.object({ range: optional(z.enum(['1h', '24h', '7d', '30d'])), workflow: id }),
    component: lazy(() => import('./overview/overview-page'), 'OverviewPage'),
  }),
  createRoute({
    ...inShell,
    path: 'workflows',
    component: lazy(() => import('./workflows/workflows-page'), 'WorkflowsPage'),
  }),
  workflow.addChildren(workflowTabs),
  createRoute({
    ...inShell,
    path: 'agents',
    validateSearch: z.object({ q: text }),
    component: lazy(() => import('./agents/agents-page'), 'AgentsPage'),
  }),
  createRoute({
    ...inShell,
    path: 'agents/$cardId',
    component: lazy(() => import('./agents/agent-page'), 'AgentPage'),
  }),
  createRoute({
    ...inShell,
    path: 'access',
    component: lazy(() => import('./grants/access-page'), 'AccessPage'),
  }),
  createRoute({
    ...inShell,
    path: 'chat',
    component: lazy(() => import('./chat/chat-apps-page'), 'ChatAppsPage'),
  }),
  createRoute({
    ...inShell,
    path: 'chat/$appId',
    // A conversation has its address before its first message, so a reload at any moment finds it again.
    beforeLoad: ({ params }) =>
      redirect({
        to: '/chat/$appId/$conversationId',
        params: { ...params, conversationId: uuid() },
        replace: true,
        throw: true,
      }),
  }),
  createRoute({
    ...inShell,
    path: 'chat/$appId/$conversationId',
    component: lazy(() => import('./chat/chat-page'), 'ChatPage'),
  }),
  createRoute({
    ...inShell,
    path: 'tasks',
    validateSearch: taskFilter,
    component: lazy(() => import('./tasks/tasks-page'), 'TasksPage'),
  }),
  task.addChildren(taskTabs),
  createRoute({
    ...inShell,
    path: 'tenants',
    component: lazy(() => import('./tenants/tenants-page'), 'TenantsPage'),
  }),
  tenant.addChildren(tenantTabs),
  createRoute({
    ...inShell,
    path: 'members',
    component: lazy(() => import('./members/members-page'), 'MembersPage'),
  }),
  createRoute({
    ...inShell,
    path: 'doubts',
    component: lazy(() => import('./runs/doubts-page'), 'DoubtsPage'),
  }),
  createRoute({
    ...inShell,
    path: 'issuers',
    component: lazy(() => import('./issuers/issuers-page'), 'IssuersPage'),
  }),
  createRoute({
    ...inShell,
    path: 'approvals',
    component: lazy(() => import('./approvals/inbox-page'), 'InboxPage'),
  }),
  createRoute({
    ...inShell,
    path: 'approvals/$approvalId',
    component: lazy(() => import('./approvals/request-page'), 'RequestPage'),
  }),
  createRoute({
    ...inShell,
    path: 'restore',
    component: lazy(() => import('./restore/restore-page'), 'RestorePage'),
  }),
  createRoute({
    ...inShell,
    path: 'audit',
    validateSearch: z.object({
      tenant: text,
      actor: text,
      action: text,
      target: text,
      since: localTime,
      until: localTime,
    }),
    component: lazy(() => import('./audit/audit-page'), 'AuditPage'),
  }),
  createRoute({
    ...inShell,
    path: 'account',
    component: lazy(() => import('./members/account-page'), 'AccountPage'),
  }),
  createRoute({
    ...inShell,
    path: 'device',
    component: lazy(() => import('./session/device-page'), 'DevicePage'),
  }),
  createRoute({ ...inShell, path: '$', component: NotFound }),
];

moveUnderPrefix();

export const router = createRouter({
  basepath: PREFIX || '/',
  routeTree: root.addChildren([signIn, shell.addChildren(pages)]),
  defaultPendingComponent: Loading,
  defaultPendingMinMs: 0,
  defaultErrorComponent: Crash,
  defaultNotFoundComponent: NotFound,
  // Plain text, where the router's own form would read a search for 123 as a number.
  parseSearch: (query) => Object.fromEntries(new URLSearchParams(query)),
  stringifySearch(search: Record<string, string | number | undefined>) {
    const given = Object.entries(search).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
    return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : '';
  },
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
