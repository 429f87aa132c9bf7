import { defineWords } from '../language/define-words';

export const useShellWords = defineWords('shell', {
  navigation: ['Main navigation', '주 메뉴'],
  skip: ['Skip to the content', '본문으로 건너뛰기'],
  overview: ['Overview', '개요'],
  workflows: ['Workflows', '워크플로우'],
  agents: ['A2A agents', 'A2A 에이전트'],
  access: ['Access', '호출 권한'],
  chat: ['Chat apps', '채팅 앱'],
  tasks: ['Tasks', '태스크'],
  administration: ['Administration', '관리'],
  tenants: ['Tenants', '테넌트'],
  members: ['Members', '멤버'],
  audit: ['Audit log', '감사 로그'],
  account: ['Your account', '내 계정'],
  signOut: ['Sign out', '로그아웃'],
  unsaved: [
    'This tab holds unsaved code or an unsent message, which will be lost.',
    '이 탭에 저장하지 않은 코드나 보내지 않은 메시지가 있으며, 로그아웃하면 사라집니다.',
  ],
  stay: ['Stay signed in', '로그인 유지'],
  language: ['Language', '언어'],
  toDark: ['Use the dark theme', '어두운 테마 사용'],
  toLight: ['Use the light theme', '밝은 테마 사용'],
  crashed: ['This page has run into an error', '페이지에 오류가 발생했습니다'],
  notIsolated: ['Sandboxes are not isolated', '샌드박스가 격리되어 있지 않습니다'],
  notIsolatedWhy: [
    'This machine has no bubblewrap, so steps can do all that Moim can. Run only code that you trust.',
    '이 머신에는 bubblewrap이 없어 스텝이 Moim과 같은 권한으로 실행됩니다. 신뢰하는 코드만 실행하세요.',
  ],
  noTenant: ['You are in no tenant yet', '아직 소속된 테넌트가 없습니다'],
  noTenantWhy: ['Ask an owner of your team to give you a role.', '팀의 소유자에게 역할을 요청하세요.'],
});
