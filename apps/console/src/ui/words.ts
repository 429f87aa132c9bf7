import { defineWords } from '../language/define-words';

export const useUiWords = defineWords('ui', {
  cancel: ['Cancel', '취소'],
  close: ['Close', '닫기'],
  done: ['Done', '완료'],
  copy: ['Copy', '복사'],
  copied: ['Copied', '복사됨'],
  loading: ['Loading', '불러오는 중'],
  retry: ['Try again', '다시 시도'],
  more: ['Show more', '더 보기'],
  actions: ['Actions', '작업'],
  breadcrumbs: ['You are here', '현재 위치'],
  couldNotLoad: ['This could not be loaded', '불러오지 못했습니다'],
  outdated: ['This may be out of date', '최신 내용이 아닐 수 있습니다'],
  notFound: ['There is nothing at this address', '이 주소에는 아무것도 없습니다'],
  notFoundWhy: [
    'It may have been deleted, or it belongs to a tenant that you are not in.',
    '삭제되었거나, 소속되지 않은 테넌트의 항목일 수 있습니다.',
  ],
  forbidden: ['Your role does not allow this', '현재 역할로는 볼 수 없습니다'],
  needs: [
    'It needs the permission {{permission}}. An owner of the tenant can give it to you.',
    '{{permission}} 권한이 필요합니다. 테넌트 소유자에게 요청하세요.',
  ],
  needsAdministrator: ['It is for platform administrators.', '플랫폼 관리자만 사용할 수 있습니다.'],
  noAnswer: ['Moim does not answer. Check your connection.', 'Moim이 응답하지 않습니다. 연결을 확인하세요.'],
  signedOut: [
    'Your sign-in has ended. Sign in, and try again.',
    '로그인이 만료되었습니다. 로그인한 뒤 다시 시도하세요.',
  ],
  shownOnce: [
    'Copy it now. Moim keeps only its hash, and cannot show it again.',
    '지금 복사하세요. Moim은 해시만 보관하므로 다시 보여 줄 수 없습니다.',
  ],
  submitted: ['Queued', '대기 중'],
  working: ['Working', '처리 중'],
  'input-required': ['Needs input', '입력 필요'],
  'auth-required': ['Needs authorisation', '인증 필요'],
  completed: ['Completed', '완료됨'],
  failed: ['Failed', '실패'],
  rejected: ['Rejected', '거부됨'],
  canceled: ['Canceled', '취소됨'],
});
