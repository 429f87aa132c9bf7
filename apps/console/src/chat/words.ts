import { defineWords } from '../language/define-words';

export const useChatWords = defineWords('chat', {
  title: ['Chat apps', '채팅 앱'],
  about: ['Talk to an agent as its users would.', '실제 사용자처럼 에이전트와 대화해 보세요.'],
  none: ['No chat apps yet', '아직 채팅 앱이 없습니다'],
  noneWhy: ['Connect a deployed agent to a named chat.', '배포된 에이전트를 채팅에 연결하세요.'],
  create: ['New chat app', '새 채팅 앱'],
  createVerb: ['Create', '만들기'],
  name: ['Name', '이름'],
  agent: ['Agent', '에이전트'],
  noAgents: [
    'None of your tenants has an agent yet. Expose a workflow, and deploy it.',
    '아직 에이전트가 없습니다. 워크플로우를 공개하고 배포하세요.',
  ],
  open: ['Open chat', '채팅 열기'],
  delete: ['Delete', '삭제'],
  deleteTitle: ['Delete {{name}}?', '{{name}} 채팅 앱을 삭제할까요?'],
  deleteWhy: [
    'Nobody can open its conversations any more. Their tasks stay with the agent until they expire or are erased.',
    '이 앱의 대화는 더 이상 열 수 없습니다. 태스크는 보존 기간이 끝나거나 삭제될 때까지 에이전트에 남습니다.',
  ],
  active: ['Active', '활성'],
  inactive: ['Inactive', '비활성'],
  stopped: [
    'The agent is stopped. Deploy it again to go on.',
    '에이전트가 중지되어 있습니다. 다시 배포하면 대화를 이어 갈 수 있습니다.',
  ],
  withdrawn: [
    'The workflow is no longer exposed as an agent.',
    '워크플로우가 더 이상 에이전트로 공개되어 있지 않습니다.',
  ],
  conversations: ['Conversations', '대화 목록'],
  newConversation: ['New conversation', '새 대화'],
  noConversations: ['Your conversations will be listed here.', '지난 대화가 여기에 표시됩니다.'],
  untitled: ['Without text', '텍스트 없음'],
  earlier: ['Show earlier messages', '이전 메시지 보기'],
});
