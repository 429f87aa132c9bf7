import { defineWords } from '../language/define-words';

export const useAuditWords = defineWords('audit', {
  title: ['Audit log', '감사 로그'],
  about: [
    'Who has changed or read what. Nothing in it can be edited.',
    '누가 무엇을 변경하거나 열람했는지 기록합니다. 기록은 수정할 수 없습니다.',
  ],
  export: ['Export as CSV', 'CSV로 내보내기'],
  time: ['Time', '시각'],
  tenant: ['Tenant', '테넌트'],
  all: ['All', '전체'],
  actor: ['Who', '수행자'],
  action: ['Action', '작업'],
  target: ['Target', '대상'],
  address: ['From', '접속 주소'],
  details: ['Details', '세부 정보'],
  since: ['Since', '시작'],
  until: ['Until', '종료'],
  none: ['No entry matches', '일치하는 기록이 없습니다'],
});
