"""A change of password that comes as a message, from a client's own form."""

from combat.live.errors import Refused, excuse
from combat.live.telling import messages
from combat.live.telling.messages import handles
from combat.views.messages.connection import NewPassword, PasswordResult
from server.accounts import logins
from server.protocols.session import GameSession


async def _change(session: GameSession, given: NewPassword) -> None:
    problem = ""
    try:
        await logins.change_password(session, given.old.strip(), given.new.strip())
    except Refused as refusal:
        problem = str(refusal)
    except Exception as error:
        problem = excuse(error)
    messages.send_unasked(session, PasswordResult.gmcp, PasswordResult(not problem, problem))


@handles(NewPassword.gmcp, NewPassword)
def change_by_message(session: GameSession, given: NewPassword) -> None:
    logins.attempt(session, _change(session, given), by_message=True)
