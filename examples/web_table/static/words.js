// The page's own words, in English, Korean and Japanese. The game's words come from the server.
const LANGUAGES = ["en", "ko", "ja"];

const WORDS = {
  daifugo: ["Daifugō", "대부호", "大富豪"],
  mighty: ["Mighty", "마이티", "マイティ"],
  "daifugo-is": ["Be the first to shed your hand", "손패를 먼저 털어 내세요", "手札を先になくそう"],
  "mighty-is": ["Bid, and find your friend", "공약을 걸고 프렌드를 찾으세요", "競って味方を探そう"],
  "new-table": ["New table", "새 테이블", "新しいテーブル"],
  preset: ["Start from", "기본 규칙", "ベースのルール"],
  players: ["Players", "인원", "人数"],
  name: ["Your name", "이름", "名前"],
  create: ["Open the table", "테이블 열기", "テーブルを開く"],
  rules: ["House rules", "하우스 룰", "ローカルルール"],
  search: ["Find a rule", "규칙 찾기", "ルールを探す"],
  sheet: ["Rule sheet", "규칙표", "ルール表"],
  conflict: [
    "“{0}” and “{1}” cannot be used together",
    "‘{0}’, ‘{1}’ 규칙은 함께 쓸 수 없습니다",
    "「{0}」と「{1}」は併用できません",
  ],
  needs: [
    "“{0}” needs “{1}”",
    "‘{0}’ 규칙에는 ‘{1}’ 규칙이 필요합니다",
    "「{0}」には「{1}」が必要です",
  ],
  replaces: ["Replaces “{0}”", "‘{0}’ 대신 씁니다", "「{0}」の代わりに使います"],
  variant: [
    "With other options it is {0}",
    "옵션을 바꾸면: {0}",
    "オプションを変えると：{0}",
  ],
  options: ["Options", "옵션", "オプション"],
  more: ["Show {0} more", "{0}개 더 보기", "あと{0}件を表示"],
  "not-found": ["No rule has that name", "그런 규칙이 없습니다", "該当するルールはありません"],
  "in-address": [
    "To keep or share these rules, copy this page's address.",
    "이 페이지의 주소를 복사하면 규칙을 보관하거나 공유할 수 있습니다.",
    "このページのアドレスをコピーすると、ルールを保存・共有できます。",
  ],
  unused: [
    "This part of the address cannot be used: {0}",
    "주소에서 쓸 수 없는 부분: {0}",
    "アドレスの次の部分は使えません：{0}",
  ],
  "not-set": ["not set", "없음", "なし"],
  add: ["Add", "추가", "追加"],
  remove: ["Remove", "빼기", "削除"],
  invite: [
    "Send this link to your friends. Bots play the empty seats.",
    "친구에게 이 링크를 보내세요. 빈자리는 봇이 맡습니다.",
    "このリンクを友達に送ってください。空席はボットが担当します。",
  ],
  link: ["Invitation", "초대 링크", "招待リンク"],
  copy: ["Copy", "복사", "コピー"],
  copied: ["Copied", "복사됨", "コピー済み"],
  full: ["Every seat is taken", "빈자리가 없습니다", "空席がありません"],
  sit: ["Sit down", "앉기", "着席する"],
  leave: ["Leave my seat", "자리 떠나기", "席を立つ"],
  "leave-sure": [
    "Let a bot take your seat?",
    "봇에게 자리를 넘길까요?",
    "ボットに席を譲りますか？",
  ],
  start: ["Start", "시작", "開始"],
  next: ["Next game", "다음 판", "次のゲーム"],
  rematch: ["New match", "새 매치", "新しいマッチ"],
  ready: ["Ready", "준비 완료", "準備完了"],
  away: ["Away", "자리 비움", "離席中"],
  "timed-out": ["Timed out", "시간 초과", "時間切れ"],
  left: ["Left", "떠남", "退席"],
  "stood-in": [
    "You timed out, so a bot is playing for you",
    "시간이 다 되어 봇이 대신하고 있습니다",
    "時間切れのため、ボットが代わっています",
  ],
  back: ["I am back", "돌아왔어요", "戻りました"],
  you: ["{0} (you)", "{0} (나)", "{0}（あなた）"],
  waiting: ["Waiting for {0}", "{0} 기다리는 중", "{0}を待っています"],
  watching: [
    "You are watching. You can sit down between games",
    "관전 중입니다. 판이 끝나면 앉을 수 있습니다",
    "観戦中です。ゲームの合間に着席できます",
  ],
  play: ["Play", "내기", "出す"],
  ok: ["Confirm", "확인", "決定"],
  NT: ["NT", "노기루", "ノートラ"],
  "play-these": ["Play {0}", "{0} 내기", "{0} を出す"],
  which: ["Which do you mean?", "어느 쪽인가요?", "どれにしますか？"],
  typed: ["Or type a move", "직접 입력", "入力して出す"],
  send: ["Send", "보내기", "送信"],
  game: ["Game {0}", "{0}번째 판", "第{0}ゲーム"],
  "game-over": ["Game {0} is over", "{0}번째 판 종료", "第{0}ゲーム終了"],
  winners: ["The match is won by {0}", "매치 우승: {0}", "マッチの勝者：{0}"],
  score: ["Score", "점수", "得点"],
  total: ["Total", "합계", "合計"],
  record: ["Save the record", "기록 저장", "記録を保存"],
  log: ["What happened", "진행 기록", "ログ"],
  cards: ["Cards: {0}", "{0}장", "{0}枚"],
  JK: ["Joker", "조커", "ジョーカー"],
  JR: ["Red Joker", "컬러조커", "赤ジョーカー"],
  offline: ["Cannot reach the server", "서버에 연결할 수 없습니다", "サーバーに接続できません"],
  connecting: ["Connecting…", "연결하는 중…", "接続しています…"],
  reconnecting: ["Reconnecting…", "다시 연결하는 중…", "再接続しています…"],
};

export let language;

export function setLanguage(chosen) {
  language = document.documentElement.lang = localStorage.language = chosen;
}

/** Return a phrase in the player's language, with its {0} and {1} filled in. */
export function say(key, ...values) {
  return WORDS[key][LANGUAGES.indexOf(language)].replace(/{(\d)}/g, (_, n) => values[n]);
}

const wishes = [localStorage.language, ...navigator.languages.map((tag) => tag.slice(0, 2))];
setLanguage(wishes.find((wish) => LANGUAGES.includes(wish)) ?? "en");
