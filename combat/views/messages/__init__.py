"""The JSON messages that GMCP and the browser share. docs/messages.md describes them."""

from combat.views.messages import (
    character,
    connection,
    fight,
    openings,
    picture,
    previews,
    replay,
    requests,
    rounds,
)
from combat.views.messages.base import Message, Request

MESSAGES: tuple[type[Message], ...] = (
    character.Vitals,
    character.Status,
    character.RoomInfo,
    character.RoomHere,
    fight.Map,
    fight.FightState,
    fight.Menu,
    fight.Page,
    picture.Picture,
    rounds.Events,
    replay.Past,
    previews.Plan,
    previews.Preview,
    previews.Place,
    openings.Openings,
    fight.End,
    connection.LoginWays,
    connection.LoginResult,
    connection.Refusal,
    connection.Package,
)
REQUESTS: tuple[type[Request], ...] = (
    requests.GiveOrders,
    requests.AskState,
    requests.AskHere,
    requests.AskPage,
    requests.AskPlan,
    requests.AskOpenings,
    requests.AskPast,
    requests.AskHex,
    requests.AskPreview,
    connection.Login,
    connection.Credentials,
    connection.Create,
    connection.Options,
    connection.PanelSize,
)
