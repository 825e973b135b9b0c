-- A stand-in for what our package calls of Mudlet and Geyser, written from their sources.
-- Where Mudlet would convert an argument, or fail quietly, this refuses it.

seen = { sent = {}, keys = {}, widgets = {}, echoed = "" }
screen = { width = 1366, height = 700, left = 0, right = 0, wrap = 100, font = 14 }
gmcp, mudlet, connected, now = {}, { key = {} }, false, 1000000
for number = 1, 12 do mudlet.key["F" .. number] = 0x0100002F + number end

local function kindOf(value)
  return type(value) == "number" and value % 1 == 0 and "integer" or type(value)
end

function takes(kinds, ...)
  local given = {}
  for index = 1, select("#", ...) do given[index] = kindOf((select(index, ...))) end
  assert(table.concat(given, " ") == kinds, "wanted " .. kinds .. ", got " .. table.concat(given, " "))
end

-- Events, timers and keys

handlers, timers = {}, {}
local ids, depth = 0, 0

local function keep(things, thing)
  ids = ids + 1
  things[ids] = thing
  return ids
end

local function drop(things, id)
  assert(things[id], "there is no such id")
  things[id] = nil
end

function registerAnonymousEventHandler(...) takes("string function", ...); return keep(handlers, { ... }) end
function killAnonymousEventHandler(id) drop(handlers, id) end

function raiseEvent(event, ...)
  depth = depth + 1
  assert(depth < 20, "events are raised without end")
  for id = 1, ids do
    if handlers[id] and handlers[id][1] == event then handlers[id][2](event, ...) end
  end
  depth = depth - 1
end

function tempTimer(seconds, action)
  assert(type(seconds) == "number" and type(action) == "function")
  return keep(timers, action)
end
function killTimer(id) drop(timers, id) end

function runTimers()
  for id = 1, ids do
    local action = timers[id]
    timers[id] = nil
    if action then action() end
  end
end

function tempKey(key, code)
  takes("integer string", key, code)
  assert(not seen.keys[key], "a key was bound twice")
  seen.keys[key] = assert(loadstring(code))
  return key
end
function killKey(id) drop(seen.keys, id) end
function getEpoch() return now end

scripts = {}
function exists(name, kind) assert(kind == "script"); return scripts[name] and 1 or 0 end

-- The connection

function getCommandSeparator() return ";;" end

function send(line, show)
  takes("string boolean", line, show)
  for part in (line .. ";;"):gmatch("(.-);;") do
    raiseEvent("sysDataSendRequest", part)
    table.insert(seen.sent, { line = part })
  end
end

function sendGMCP(...)
  takes("string", ...)
  if not connected then return nil, "GMCP is not currently enabled" end
  table.insert(seen.sent, { message = ... })
end

-- Each part of the name has its event. Only Char.Status is merged with what it held before.
function receive(name, data)
  local holder, path, last = gmcp, name:match("^(.*)%.(%w+)$")
  for part in path:gmatch("%w+") do
    holder[part] = holder[part] or {}
    holder = holder[part]
  end
  if name == "Char.Status" and holder[last] then
    for key, value in pairs(data) do holder[last][key] = value end
  else
    holder[last] = data
  end
  local event = "gmcp"
  for part in name:gmatch("%w+") do
    event = event .. "." .. part
    raiseEvent(event, "gmcp." .. name)
  end
end

-- The main window

local SCROLL_BAR = 15

local function letterSize(font) return math.floor(font * 0.8 + 0.5), math.floor(font * 1.55 + 0.5) end

function columnsInView()
  return (screen.width - screen.left - screen.right - SCROLL_BAR) / letterSize(screen.font)
end

function getMainWindowSize() return screen.width, screen.height end
function getBorderLeft() return screen.left end
function getBorderRight() return screen.right end
function getFontSize(name) assert(name == "main"); return screen.font end
function getWindowWrap(name) assert(name == "main"); return screen.wrap end
function getColumnCount(name) assert(name == "main"); return math.floor(columnsInView() + 0.5) end
function echo(...) takes("string", ...); seen.echoed = seen.echoed .. ... end

function setBorderRight(...)
  takes("integer", ...)
  screen.right = ...
  raiseEvent("sysWindowResizeEvent", screen.width - screen.left - screen.right, screen.height)
end

function setWindowWrap(name, columns)
  takes("string integer", name, columns)
  assert(name == "main" and columns > 1, "Mudlet hangs on so narrow a wrap")
  screen.wrap = columns
end

function calcFontSize(name)
  return letterSize(name == "main" and screen.font or assert(seen.widgets[name].font))
end

-- Geyser

local Widget = {}

-- Pixels, from the far edge if there is a minus, or a share of the container.
local function pixels(value, whole)
  local share = tostring(value):match("^(%d+)%%$")
  local minus, count = tostring(value):match("^(%-?)(%d+)p?x?$")
  assert(share or count, "Geyser cannot read " .. tostring(value))
  return share and whole * share / 100 or minus == "-" and whole - count or tonumber(count), minus == "-"
end

function Widget:box()
  local left, top, width, height = 0, 0, screen.width, screen.height
  if self.container then left, top, width, height = self.container:box() end
  local x, y = pixels(self.x, width), pixels(self.y, height)
  local across, toRight = pixels(self.width, width)
  local down, toBottom = pixels(self.height, height)
  return left + x, top + y, toRight and across - x or across, toBottom and down - y or down
end

function Widget:move(x, y) self.x, self.y = x, y; self:box() end
function Widget:resize(width, height) self.width, self.height = width, height; self:box() end
function Widget:show() self.hidden = false end
function Widget:hide() self.hidden = true end
function Widget:isShown() return not self.hidden and (not self.container or self.container:isShown()) end

local function class(methods)
  setmetatable(methods, { __index = Widget })
  return { new = function(_, constraints, container)
    takes("string", constraints.name)
    local widget = setmetatable({ container = container }, { __index = methods })
    for key, value in pairs(constraints) do widget[key] = value end
    widget:box()
    seen.widgets[widget.name] = widget
    return widget
  end }
end

local Gauge, Console = {}, { font = 8, text = "" }

-- Its text is HTML.
function Gauge:setValue(value, most, text)
  assert(type(value) == "number" and most > 0 and not text:find("[<&]"))
  self.text = text
end

function Console:setFontSize(...) takes("integer", ...); self.font = ... end
function Console:clear() self.text, self.links = "", {} end
function Console:echo(...) takes("string", ...); self.text = self.text .. ... end

function Console:size()
  local _, _, width, height = self:box()
  local across, down = letterSize(self.font)
  return math.floor(width / across), math.floor(height / down)
end

-- A click runs the first command, and a right click offers them all.
function Console:echoPopup(text, commands, hints, keepFormat)
  takes("string table table boolean", text, commands, hints, keepFormat)
  assert(#commands == #hints and #commands > 0)
  assert(#self.links < 2000, "Mudlet would forget the first links")
  local link = { text = text, hints = hints, colour = self.colour }
  for index, code in ipairs(commands) do
    assert(not hints[index]:find("[<&]"), "Qt would read markup in " .. hints[index])
    link[index] = assert(loadstring(code))
  end
  table.insert(self.links, link)
  self:echo(text)
end

function setBold(name, ...) takes("boolean", ...); assert(seen.widgets[name].echo) end

function setFgColor(name, ...)
  takes("integer integer integer", ...)
  assert(math.min(...) >= 0 and math.max(...) <= 255)
  seen.widgets[name].colour = string.format("#%02x%02x%02x", ...)
end

Geyser = { Container = class({}), Gauge = class(Gauge), MiniConsole = class(Console) }
