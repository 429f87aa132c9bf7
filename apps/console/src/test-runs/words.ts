import { defineWords } from '../language/define-words';

export const useTestWords = defineWords('test-runs', {
  title: ['Test revision {{revision}}', '리비전 {{revision}} 테스트'],
  about: [
    'It runs beside what serves, with the real secrets and sub-agents. What its steps do really happens.',
    '서비스 중인 리비전과 별도로 실행되지만 실제 시크릿과 하위 에이전트를 사용합니다. 스텝이 하는 일은 실제로 일어납니다.',
  ],
  starting: ['Starting the test', '테스트를 시작하는 중'],
  failed: ['The test has not started', '테스트를 시작하지 못했습니다'],
  ready: ['Send a message to run the steps', '메시지를 보내 스텝을 실행해 보세요'],
  again: ['New conversation', '새 대화'],
  end: ['End test', '테스트 종료'],
  ended: ['This test has ended', '테스트가 종료되었습니다'],
  restart: ['Start it again', '다시 시작'],
  logs: ['Logs', '로그'],
  timing: ['Timing', '소요 시간'],
  noTiming: ['Where the time went shows here.', '시간이 어디에 쓰였는지 여기에 표시됩니다.'],
});
