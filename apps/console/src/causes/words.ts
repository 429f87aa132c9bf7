import { defineWords } from '../language/define-words';

/** The server's causes for everyday mistakes. Each is recognised by its English, so that must be as the server has it. */
export const CAUSES = {
  name: [
    'expected up to 63 letters, digits, "-", "_" or "."',
    '63자 이내의 문자, 숫자, "-", "_", "."만 쓸 수 있습니다.',
  ],
  memberName: [
    "expected letters, digits and any of . _ @ + ' -",
    "문자, 숫자와 . _ @ + ' - 기호만 쓸 수 있습니다.",
  ],
  variable: [
    'expected a variable name: ASCII letters, digits and "_", not starting with a digit',
    '영문자, 숫자, "_"만 쓸 수 있으며 숫자로 시작할 수 없습니다.',
  ],
  printable: ['expected up to {{most}} printable characters', '{{most}}자 이내로 입력하세요.'],
  url: ['expected an http or https URL', 'http 또는 https URL을 입력하세요.'],
  past: ['is in the past', '이미 지난 시각입니다.'],
  tooFar: ['is further away than the limit of 366 days', '366일 이내여야 합니다.'],
  password: ['must have at least 12 characters', '12자 이상이어야 합니다.'],
  workflowTaken: [
    '{{tenant}} has a workflow with that name already.',
    '{{tenant}} 테넌트에 같은 이름의 워크플로우가 이미 있습니다.',
  ],
  chatTaken: [
    '{{tenant}} has a chat app with that name already.',
    '{{tenant}} 테넌트에 같은 이름의 채팅 앱이 이미 있습니다.',
  ],
  tenantTaken: ['There is already a tenant named {{name}}.', '{{name}} 테넌트가 이미 있습니다.'],
  memberTaken: [
    "The name {{name}} is, or once was, another member's.",
    '{{name}} 이름은 다른 멤버가 쓰고 있거나 쓴 적이 있습니다.',
  ],
  link: [
    'The link is used or expired. "moim console" prints a new one.',
    '이미 사용했거나 만료된 링크입니다. "moim console" 명령으로 새 링크를 받으세요.',
  ],
  invitation: [
    'The invitation is unknown, used or expired. Ask for a new one.',
    '올바르지 않거나, 이미 사용했거나, 만료된 초대입니다. 새로 요청하세요.',
  ],
  throttled: [
    'There have been too many attempts to sign in. Try again in {{minutes}} min.',
    '로그인 시도가 너무 많습니다. {{minutes}}분 뒤에 다시 시도하세요.',
  ],
  permission: [
    'That needs the permission {{permission}} in the tenant {{tenant}}.',
    '{{tenant}} 테넌트의 {{permission}} 권한이 필요합니다.',
  ],
  answered: [
    'That question has been answered, and the task now asks another.',
    '이미 답변한 질문입니다. 지금은 다른 질문이 열려 있습니다.',
  ],
  canceledAtQuestion: [
    'The task was canceled while it waited for input.',
    '입력을 기다리던 중에 태스크가 취소되었습니다.',
  ],
  canceledRunning: [
    'The task was canceled. The step may have had effects.',
    '태스크가 취소되었습니다. 스텝이 이미 결과를 남겼을 수 있습니다.',
  ],
  canceledWaiting: [
    'The task was canceled. The step was not started.',
    '태스크가 취소되었습니다. 스텝은 시작되지 않았습니다.',
  ],
  stopped: ['The agent is stopped and takes no messages.', '에이전트가 중지되어 메시지를 받지 않습니다.'],
} satisfies Record<string, [string, string]>;

export const useCauseWords = defineWords('causes', CAUSES);
