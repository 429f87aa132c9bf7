import { defineWords } from '../language/define-words';

export const useSessionWords = defineWords('session', {
  signIn: ['Sign in', '로그인'],
  tagline: [
    'Build, test, watch and talk to your agents.',
    '에이전트를 만들고, 테스트하고, 살펴보고, 대화하세요.',
  ],
  name: ['Name', '이름'],
  password: ['Password', '비밀번호'],
  wrongPassword: ['The name or the password is wrong.', '이름 또는 비밀번호가 올바르지 않습니다.'],
  sso: ['Sign in with single sign-on', 'SSO로 로그인'],
  withPassword: ['Use a password', '비밀번호로 로그인'],
  withInvitation: ['I have an invitation', '초대 코드가 있습니다'],
  withToken: ['Use the admin token', '관리자 토큰 사용'],
  invitation: ['Invitation link or code', '초대 링크 또는 코드'],
  newPassword: ['Choose a password', '새 비밀번호'],
  passwordRule: ['At least 12 characters.', '12자 이상이어야 합니다.'],
  token: ['Admin token', '관리자 토큰'],
  tokenWhere: [
    'For the first sign-in of a new installation. The browser does not keep it.',
    '새로 설치한 뒤 처음 로그인할 때 사용합니다. 브라우저에 저장되지 않습니다.',
  ],
  wrongToken: ['That is not the admin token.', '관리자 토큰이 아닙니다.'],
  expired: ['Your sign-in has ended', '로그인이 만료되었습니다'],
  expiredWhy: [
    'Sign in again to go on. What you have typed is still here.',
    '계속하려면 다시 로그인하세요. 입력한 내용은 그대로 남아 있습니다.',
  ],
});
