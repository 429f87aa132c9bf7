import { defineWords } from '../language/define-words';

export const useIssuerWords = defineWords('issuers', {
  title: ['Issuers', '토큰 발급자'],
  about: [
    'These identity providers may vouch for customers. A workflow accepts the tokens of those that it lists under users.issuers.',
    '고객의 신원을 보증할 수 있는 ID 공급자입니다. 워크플로우는 users.issuers에 적은 발급자의 토큰만 받습니다.',
  ],
  none: ['No issuers', '등록된 발급자가 없습니다'],
  noneWhy: ['Only a platform administrator can register one.', '플랫폼 관리자만 등록할 수 있습니다.'],
  add: ['Add an issuer', '발급자 등록'],
  addVerb: ['Add', '등록'],
  name: ['Name', '이름'],
  url: ['URL', '발급자 URL'],
  urlWhy: ['As "iss" has it in its tokens.', '토큰의 "iss" 값을 입력하세요.'],
  audiences: ['Audiences', '대상(audience)'],
  audiencesWhy: [
    'The values of "aud" that are meant for Moim, one on each line.',
    'Moim을 가리키는 "aud" 값을 한 줄에 하나씩 입력하세요.',
  ],
  keys: ['Keys', '키'],
  keysReadAt: ['Keys read', '키를 읽은 시각'],
  state: ['State', '상태'],
  answers: ['Answers', '정상'],
  away: ['Away. Its known keys still work', '응답 없음. 알려진 키는 계속 유효합니다'],
  edit: ['Edit', '수정'],
  save: ['Save', '저장'],
  refresh: ['Read keys', '키 다시 읽기'],
  refreshWhy: [
    'A key that {{name}} has withdrawn then stops working at once.',
    '{{name}}에서 폐기한 키는 즉시 사용할 수 없게 됩니다.',
  ],
  remove: ['Remove', '삭제'],
  removeWhy: [
    'No customer of {{name}} can call an agent afterwards. Their tasks stay.',
    '{{name}}의 고객은 더 이상 에이전트를 호출할 수 없습니다. 태스크는 그대로 남습니다.',
  ],
});
