"""The server's own refusals, worded like the library's so that one handler serves both."""

from collections.abc import Sequence

import climbing_tricks as ct

_REASONS = {
    "malformed": (
        "The server cannot read that message",
        "서버가 읽을 수 없는 메시지입니다",
        "サーバーが読めないメッセージです",
    ),
    "too-large": ("That message is too large", "메시지가 너무 큽니다", "メッセージが大きすぎます"),
    "no-table": ("There is no such table", "없는 테이블입니다", "そのテーブルはありません"),
    "damaged": (
        "This table's save cannot be read",
        "이 테이블의 저장 파일을 읽을 수 없습니다",
        "このテーブルの保存データを読めません",
    ),
    "not-saved": (
        "The server could not save, so nothing has changed: try again",
        "서버가 저장하지 못해 아무것도 바뀌지 않았습니다. 다시 시도하세요",
        "保存できなかったため、何も変わっていません。もう一度お試しください",
    ),
    "server-full": (
        "The server has no room for another table",
        "서버에 테이블을 더 만들 수 없습니다",
        "これ以上テーブルを作れません",
    ),
    "bad-token": (
        "That seat is no longer yours",
        "더 이상 내 자리가 아닙니다",
        "その席はもうあなたの席ではありません",
    ),
    "bad-name": (
        "A name is 1 to 20 visible characters",
        "이름은 보이는 글자 1~20자입니다",
        "名前は表示できる1〜20文字です",
    ),
    "name-taken": (
        "Somebody here has that name",
        "같은 이름이 이미 있습니다",
        "同じ名前の人がいます",
    ),
    "seated": ("You already have a seat", "이미 자리에 앉아 있습니다", "すでに着席しています"),
    "not-seated": ("Take a seat first", "먼저 자리에 앉으세요", "先に着席してください"),
    "table-full": ("Every seat is taken", "빈자리가 없습니다", "空席がありません"),
    "not-started": (
        "The game has not started",
        "아직 게임이 시작되지 않았습니다",
        "ゲームはまだ始まっていません",
    ),
    "in-play": (
        "You can sit down when this game is over",
        "이번 판이 끝나면 앉을 수 있습니다",
        "このゲームが終わると着席できます",
    ),
}


class TableError(ct.ClimbingTricksError):
    """A request that the server refuses, for a reason that is no rule of the game."""

    def __init__(self, code: str) -> None:
        super().__init__(ct.Text(*_REASONS[code]))
        self.code = code


def error_message(
    error: ct.ClimbingTricksError, lang: str, names: Sequence[str] | None = None
) -> dict[str, object]:
    """Return the message that tells a sender why not."""
    if isinstance(error, ct.IllegalMoveError):
        return {"type": "error", **error.refusal.to_dict(lang, names)}
    code = error.code if isinstance(error, TableError) else "bad-input"
    return {"type": "error", "code": code, "message": error.message(lang, names)}
