import type { RefusalCode } from '@moim/admin-client';

/** The admin API's refusals in Korean. A pair also replaces the server's English, which may be written for the CLI. */
export const REFUSAL_TEXTS: Record<RefusalCode, string | [en: string, ko: string]> = {
  'signed-out': [
    'Your sign-in has ended. Sign in, and try again.',
    '로그인이 만료되었습니다. 로그인한 뒤 다시 시도하세요.',
  ],
  'no-telemetry-token': 'MOIM_TELEMETRY_TOKEN을 "Authorization: Bearer"로 보내세요.',
  'wrong-password': '이름 또는 비밀번호가 올바르지 않습니다.',
  'bad-invitation': '올바르지 않거나, 이미 사용했거나, 만료된 초대입니다. 새로 요청하세요.',
  'bad-link': '이미 사용했거나 만료된 링크입니다. "moim console" 명령으로 새 링크를 받으세요.',
  'link-needs-admin-token': '링크는 관리자 토큰으로만 만들 수 있습니다. 멤버는 이름으로 로그인하세요.',
  'too-many-attempts': '로그인 시도가 너무 많습니다. {{minutes}}분 뒤에 다시 시도하세요.',
  'set-up-already': '관리자가 이미 있습니다. "moim members invite" 명령으로 추가하세요.',
  'you-have-no-password': 'ID 공급자로 로그인하는 계정이므로 비밀번호가 없습니다.',
  'token-has-no-account': '토큰에는 세션과 비밀번호가 없습니다.',
  'no-session': '해당 세션이 없습니다.',
  'cookie-needs-session': '쿠키에는 세션만 담을 수 있습니다.',
  'no-cookie': '쿠키로 로그인한 요청이 아닙니다.',

  'no-device-sign-in': '이 설치에서는 기기 코드로 로그인할 수 없습니다.',
  'bad-user-code':
    '올바르지 않거나, 이미 사용했거나, 만료된 코드입니다. 코드를 확인하거나 "moim login"을 다시 실행하세요.',
  'device-needs-member': '명령줄 로그인은 멤버만 승인할 수 있습니다. 본인 이름으로 로그인하세요.',
  'device-denied': '콘솔에서 로그인을 거부했습니다.',

  'no-provider': 'ID 공급자가 설정되어 있지 않습니다.',
  'no-provider-to-link': 'ID 공급자가 설정되어 있지 않습니다.',
  'provider-down': [
    'The identity provider at {{issuer}} does not answer as it should. Try again later.',
    'ID 공급자({{issuer}})가 응답하지 않습니다. 잠시 뒤에 다시 시도하세요.',
  ],
  'provider-refused': 'ID 공급자가 로그인을 거부했습니다({{answer}}).',
  'provider-failed': 'ID 공급자의 응답이 올바르지 않아 로그인하지 못했습니다.',
  'provider-unreachable': 'Moim이 ID 공급자({{origin}})에 연결할 수 없습니다. ({{cause}})',
  'client-refused':
    'ID 공급자가 Moim의 클라이언트 ID와 시크릿을 받아들이지 않습니다. 관리자가 수정해야 합니다.',
  'no-name-claim': 'ID 공급자가 {{claim}} 클레임을 주지 않아 로그인하지 못했습니다.',
  'link-needs-subject':
    'ID 공급자에서 {{name}} 주소가 인증되지 않았습니다. 본인 주소라면 관리자에게 "moim members link {{name}} --subject {{subject}}" 실행을 요청하세요.',
  'subject-taken': '이 subject는 {{name}} 계정에 연결되어 있습니다.',
  namesake:
    '{{name}} 계정이 이미 있습니다. 본인 계정이라면 관리자에게 "moim members link {{name}}" 실행을 요청하세요.',
  'account-removed': '관리자가 계정을 제거했습니다.',
  'foreign-return': [
    'Single sign-on works only on loopback, or at MOIM_ADMIN_URL.',
    '루프백 주소나 MOIM_ADMIN_URL 주소에서만 로그인할 수 있습니다.',
  ],
  'stale-sign-in': '이곳에서 시작한 로그인이 아니거나 시간이 너무 지났습니다. 다시 시작하세요.',
  'bad-code': '올바르지 않거나, 이미 사용했거나, 만료된 코드입니다. 다시 시작하세요.',

  'needs-permission': '{{tenant}} 테넌트의 {{permission}} 권한이 필요합니다.',
  'needs-permission-somewhere': '{{permission}} 권한이 필요하지만 어느 테넌트에도 그 권한이 없습니다.',
  'needs-administrator': '플랫폼 관리자만 할 수 있습니다.',
  'no-member': '해당 멤버가 없습니다.',
  'not-a-member-yet':
    '{{name}} 멤버가 없습니다. ID 공급자로 한 번 로그인하거나 관리자의 초대를 받아야 합니다.',
  'member-name-taken': '{{name}} 이름은 다른 멤버가 쓰고 있거나 쓴 적이 있습니다.',
  'member-name-reserved': '{{name}} 이름은 관리자 토큰이 사용합니다.',
  'member-has-no-password': '{{name}} 멤버는 ID 공급자로 로그인하므로 비밀번호가 없습니다.',
  'last-administrator': '{{name}} 멤버가 마지막 관리자입니다. 먼저 다른 관리자를 지정하세요.',
  'administrator-by-group':
    '{{name}} 멤버는 {{group}} 그룹에 속해 관리자입니다. ID 공급자에서 그룹에서 뺀 뒤 "moim members sign-out {{name}}" 명령을 실행하세요.',
  'last-owner':
    '{{subject}}이(가) {{tenant}} 테넌트의 마지막 소유자입니다. 먼저 로그인한 적이 있는 다른 멤버를 소유자로 지정하세요.',
  'owner-has-all': '소유자는 모든 권한을 가지므로 제외할 수 없습니다.',
  'no-role': '{{subject}}에게는 {{tenant}} 테넌트의 역할이 없습니다.',
  'no-token': '테넌트에 해당 토큰이 없습니다.',
  'no-tenant': '해당 테넌트가 없습니다.',
  'tenant-taken': '{{name}} 테넌트가 이미 있습니다.',
  'tenant-was-deleted':
    '{{name}} 테넌트는 삭제되었지만 감사 로그에 이름이 남아 있습니다. 다른 이름을 쓰세요.',
  'tenant-in-use': '{{name}} 테넌트에 워크플로우나 외부 에이전트가 남아 있습니다. 먼저 삭제하세요.',
  'default-tenant-stays': 'default 테넌트는 삭제할 수 없습니다.',

  'exists-already': [
    'That exists already. Find it in the list, and change it there.',
    '이미 있는 항목입니다. 목록에서 찾아 수정하세요.',
  ],
  'changed-meanwhile': [
    'Someone else has changed this meanwhile, or an earlier try of yours has. Close this dialog, look at it again, and then repeat your change.',
    '그사이 다른 사람이 변경했거나 앞선 시도가 이미 반영되었습니다. 창을 닫고 내용을 확인한 뒤 다시 변경하세요.',
  ],
  'newer-revision': [
    'Your change is based on revision {{base}}, but the latest is {{latest}}.',
    '리비전 {{base}}번을 바탕으로 한 변경이지만 최신 리비전은 {{latest}}번입니다.',
  ],

  'quota-workflows':
    '{{tenant}} 테넌트의 워크플로우 할당량을 넘습니다(할당량 {{most}}, 사용 중 {{used}}, 변경 후 {{after}}). 워크플로우를 삭제하거나 관리자에게 증설을 요청하세요.',
  'quota-cpu':
    '{{tenant}} 테넌트의 CPU 할당량을 넘습니다(할당량 {{most}}, 사용 중 {{used}}, 변경 후 {{after}}). sandbox.cpu나 sandbox.replicas를 낮추거나, 워크플로우나 테스트를 중지하거나, 관리자에게 증설을 요청하세요.',
  'quota-memory':
    '{{tenant}} 테넌트의 메모리 할당량을 넘습니다(할당량 {{most}}, 사용 중 {{used}}, 변경 후 {{after}}). sandbox.memory나 sandbox.replicas를 낮추거나, 워크플로우나 테스트를 중지하거나, 관리자에게 증설을 요청하세요.',
  'quota-turns':
    '{{tenant}} 테넌트의 동시 실행 턴 할당량을 넘습니다(할당량 {{most}}, 사용 중 {{used}}, 변경 후 {{after}}). 동시 실행 턴 수를 낮추거나, 워크플로우나 테스트를 중지하거나, 관리자에게 증설을 요청하세요.',
  'quota-storage':
    '{{tenant}} 테넌트의 저장 공간 할당량을 넘습니다(할당량 {{most}}, 사용 중 {{used}}, 변경 후 {{after}}). 태스크나 워크플로우를 삭제하거나 관리자에게 증설을 요청하세요.',
  'too-many-test-runs': '워크플로우당 테스트는 {{most}}개까지 실행할 수 있으며 모두 사용 중입니다.',
  'too-many-chat-apps': '테넌트당 채팅 앱은 {{most}}개까지 만들 수 있습니다.',
  'too-many-secrets': '워크플로우당 시크릿은 {{most}}개, 합계 512 KiB까지 저장할 수 있습니다.',
  'files-too-large': '워크플로우의 파일이 한도({{most}})보다 큽니다.',
  'request-too-large':
    '요청이 {{bytes}}바이트보다 큽니다. 한 요청에는 워크플로우의 파일을 {{files}}까지 담을 수 있습니다. 큰 파일은 CLI처럼 따로 업로드하세요.',
  'revision-past-limit':
    '리비전 {{revision}}번의 sandbox.{{key}} 값({{wanted}})이 허용 한도({{most}})를 넘습니다.',
  'past-limit': '값({{wanted}})이 허용 한도({{most}})를 넘습니다.',

  'no-workflow': '해당 워크플로우가 없습니다.',
  'no-revision': '리비전 {{revision}}번이 없습니다.',
  'no-file': '그런 파일이 없습니다.',
  'file-not-uploaded':
    '{{path}} 파일이 그 해시와 크기로 업로드되어 있지 않습니다. 업로드한 뒤 다시 시도하세요.',
  'wrong-hash': '도착한 내용의 해시는 {{sha256}}입니다. 그사이 파일이 바뀌었는지 확인하세요.',
  'unknown-image': '{{image}} 이미지는 이 설치에서 제공하지 않습니다. 제공하는 이미지: {{offered}}',
  'no-deployment': '해당 배포가 없습니다.',
  'no-key': '해당 키가 없습니다.',
  'no-secret': '{{name}} 시크릿이 없습니다.',
  'workflow-taken': '{{tenant}} 테넌트에 같은 이름의 워크플로우가 이미 있습니다.',
  'name-must-stay': '{{name}}에서 바꿀 수 없습니다. 바꾸면 다른 워크플로우가 됩니다.',
  'no-earlier-revision': '이전에 서비스한 리비전이 없습니다. 배포할 리비전을 지정하세요.',
  'deploy-under-way': '리비전 {{revision}}번을 배포하는 중입니다. 끝난 뒤에 다시 시도하세요.',
  'reserved-variable': '{{name}} 값은 Moim이 게이트웨이 주소로 설정합니다.',
  'other-encryption-key': '워크플로우의 시크릿이 다른 MOIM_ENCRYPTION_KEY로 저장되어 있습니다.',
  'too-early-to-reseal':
    '아직 다시 암호화할 수 없습니다({{causes}}). 이전 키를 유지하고, 모든 서비스가 재시작된 뒤에 다시 실행하세요.',
  'no-test-run': '리비전 {{revision}}번의 테스트가 실행 중이 아닙니다.',
  'test-sends-no-pushes': '테스트에서는 푸시 알림을 보내지 않습니다.',

  'no-agent': '해당 에이전트가 없습니다.',
  'agent-no-longer-yours': '이 에이전트를 더 이상 호출할 수 없습니다.',
  'is-external': '{{workflow}} 이름은 외부 에이전트가 쓰고 있습니다. 삭제하거나 다른 이름을 쓰세요.',
  'runs-here': '{{workflow}} 이름은 이곳에서 실행되는 워크플로우가 쓰고 있습니다. 다른 이름을 쓰세요.',
  'not-external': '외부 에이전트가 아닙니다.',
  'external-has-no-secrets':
    '외부 에이전트에는 자격 증명만 저장할 수 있습니다. "moim agents register --credential" 명령으로 설정하세요.',
  'credential-for-other-server': '에이전트의 서버가 바뀌었으므로 자격 증명을 다시 입력하세요.',
  'unusable-card': '에이전트의 카드를 사용할 수 없습니다({{why}}).',
  'no-grant': '해당 호출 권한이 없습니다.',
  'not-an-agent-yet':
    '{{workflow}} 워크플로우는 아직 에이전트가 아닙니다. 먼저 A2A 에이전트로 공개하고 배포하세요.',
  'grant-has-no-key': ['It is not granted, so it has no key.', '승인된 권한이 아니므로 키가 없습니다.'],
  'no-chat-app': '해당 채팅 앱이 없습니다.',
  'chat-app-taken': '{{tenant}} 테넌트에 같은 이름의 채팅 앱이 이미 있습니다.',
  'no-such-card': '{{tenant}} 테넌트에 해당 에이전트가 없습니다.',

  'no-issuer': '{{name}} 발급자가 없습니다.',
  'unusable-issuer': 'Moim이 사용할 수 없는 발급자입니다({{cause}}).',
  'issuer-url-is-fixed':
    '{{name}}의 고객은 이 URL로 식별되므로 바꿀 수 없습니다. 발급자를 삭제한 뒤 새로 등록하세요.',
  'issuer-url-taken': '이미 {{name}} 이름으로 등록된 URL입니다. 그 발급자에 대상(audience)을 추가하세요.',
  'too-many-issuers': '발급자는 {{most}}개까지 등록할 수 있습니다.',
  'bad-issuer-url': '쿼리가 없는 https URL을 입력하세요. http는 루프백 주소에만 쓸 수 있습니다.',
  'unregistered-issuers':
    '등록된 발급자가 하나도 없어 users.required가 모든 호출을 거부하게 됩니다. 등록된 발급자: {{registered}}',

  'bad-audience': '공백 없는 ASCII 문자 1024자 이내여야 합니다',
  'audience-twice': '같은 대상이 두 번 들어 있습니다',
  'unknown-issuer': '발급자 {{name}}은(는) 등록되어 있지 않습니다',
  'audience-not-allowed':
    '{{tenant}} 테넌트가 {{issuer}}의 고객에 대해 지정할 수 없는 대상입니다. 관리자가 허용할 수 있습니다',
  'no-signing-key': '해당 서명 키가 없습니다.',
  'too-many-signing-keys': '공개할 수 있는 키 한도 {{most}}개에 도달했습니다. 오래된 키를 철회하세요.',
  'unreadable-signing-key':
    '{{purpose}} 서명 키가 다른 {{setting}}로 저장되어 있습니다. 그 값을 이전 키로 설정하거나 "moim signing-keys rotate {{purpose}} --now"를 실행하세요.',
  'no-task': '해당 태스크가 없습니다.',
  'not-held':
    '{{task}} 태스크는 보류 중이 아니어서 아무것도 바꾸지 않았습니다. 다른 사람이 이미 처리했을 수 있습니다.',
  'no-approval': '본인이나 소속 그룹이 결재자인 해당 요청이 없습니다.',
  'approval-needs-member': '결재 요청은 멤버만 조회하고 결재할 수 있습니다. 본인 계정으로 로그인하세요.',
  'own-approval': '본인이 요청한 건은 다른 사람이 결재해야 합니다.',
  'approval-closed': '이미 종료된 요청입니다({{outcome}}). 결재가 반영되지 않았습니다.',
  'approval-decided': '이미 결재한 요청입니다. 한 사람은 한 번만 결재할 수 있습니다.',
  'approval-held': '복원 후 보류된 태스크입니다. 운영자가 먼저 보류를 해제해야 합니다.',
  'groups-too-old':
    '그룹 자격으로 결재하려면 {{age}} 이내에 ID 공급자로 로그인해야 합니다. 다시 로그인하세요.',
  'other-digest': '이 요청의 다이제스트가 아닙니다. 요청을 다시 확인한 뒤 결재하세요.',
  'no-approval-webhook': '이 테넌트에는 결재 알림 웹훅이 없습니다.',
  'webhook-not-public': '{{origin}}은(는) 공개 주소가 아니며 MOIM_OUTBOUND_ALLOW에도 없습니다.',
  'groups-come-from-provider': '{{name}} 님의 그룹은 ID 공급자에서 가져옵니다. 그곳에서 변경하세요.',
  'no-doubt': '해당 확인 요청이 없습니다. 다른 사람이 이미 처리했을 수 있습니다.',
  'result-needs-done': '실행된 이펙트에만 입력할 수 있습니다.',
  'result-not-json': 'JSON이 아닙니다. 문자열은 큰따옴표로 감싸세요.',
  'nowhere-to-move': '워크플로우가 중지되어 있어 실행을 옮길 리비전이 없습니다.',
  'has-open-runs':
    '이펙트를 실행했거나 하위 태스크의 승인을 기다리는 지속 실행 {{runs}}개가 아직 끝나지 않았습니다. 결제가 중간에 멈추지 않도록 끝날 때까지 기다리거나 먼저 취소하세요.',
  'no-erasable-task': '삭제할 수 있는 태스크가 없습니다.',
  'no-conversation': '해당 대화가 없습니다.',
  'no-caller': '해당 호출자가 없습니다.',
  'no-customer': '삭제 권한이 있는 곳에는 해당 고객의 데이터가 없습니다.',
  'ambiguous-customer':
    '이 ID를 쓰는 대화가 {{count}}개이며 고객이 서로 다릅니다. 고객도 지정하거나 chatId를 사용하세요.',
  'bad-task-id': '태스크 ID는 UUID 형식이어야 합니다.',
  'ambiguous-subject': [
    'Several match: {{places}}. Name the caller or the workflows too.',
    '일치하는 대상이 여럿입니다({{places}}). 호출자나 워크플로우도 지정하세요.',
  ],

  invalid: '올바르지 않습니다({{cause}}).',
  required: ['This is required.', '값을 입력하세요.'],
  empty: '비워 둘 수 없습니다.',
  'too-small': '{{least}} 이상이어야 합니다.',
  'too-big': '{{most}} 이하여야 합니다.',
  'too-short': '{{least}}자 이상이어야 합니다.',
  'too-long': '{{most}}자 이내로 입력하세요.',
  'too-few': '{{least}}개 이상이어야 합니다.',
  'too-many': '{{most}}개 이하여야 합니다.',
  'not-whole': '정수여야 합니다.',
  'not-one-of': '{{choices}} 중 하나여야 합니다.',
  'bad-time': '날짜와 시각을 입력하세요. 연도는 네 자리여야 합니다.',
  'in-the-past': '이미 지난 시각입니다.',
  'too-far-away': '366일 이내여야 합니다.',
  'not-printable': '제어 문자 없이 {{most}}자 이내로 입력하세요.',
  'bad-name': '63자 이내의 문자, 숫자, "-", "_", "."만 쓸 수 있습니다.',
  'bad-member-name': "문자, 숫자와 . _ @ + ' - 기호만 쓸 수 있습니다.",
  'bad-variable-name': '영문자, 숫자, "_"만 쓸 수 있으며 숫자로 시작할 수 없습니다.',
  'variable-too-long': '64 KiB 이내여야 합니다.',
  'bad-tool-name': '128자 이내의 영문자, 숫자, "-", "_", "."만 쓸 수 있습니다.',
  'used-twice': '두 번 사용되었습니다.',
  'bad-url': 'http 또는 https URL을 입력하세요.',
  'url-with-credentials': 'URL에 자격 증명을 넣을 수 없습니다.',
  'bad-credential': 'HTTP 헤더에 넣을 수 있는 ASCII 문자만 쓸 수 있습니다.',
  'bad-header': '헤더 이름을 입력하세요.',
  'reserved-header': 'Moim이 직접 설정하는 헤더입니다.',
  'bad-address': 'IP 주소나 10.0.0.0/8 같은 범위를 입력하세요.',
  'not-for-tokens': '사람에게만 줄 수 있는 권한입니다.',

  'no-route': '요청한 API 경로가 없습니다.',
  'database-down': '데이터베이스가 응답하지 않습니다. 다시 시도하세요.',
  internal: 'admin-api가 요청을 처리하지 못했습니다. 오류의 종류와 위치는 로그에 있습니다.',
};
