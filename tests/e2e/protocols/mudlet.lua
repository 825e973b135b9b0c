-- A stand-in for the little of Mudlet that our package calls. It refuses arguments that differ
-- from the signatures in Mudlet's function list and in Geyser's sources.

seen = { sent = {}, gmcp = {}, keys = {}, gauges = {}, links = {}, text = "", border = 0 }
gmcp, mudlet = {}, { key = {} }
for number = 1, 12 do mudlet.key["F" .. number] = 0x0100002F + number end

local function takes(kinds, ...)
  local given = {}
  for index = 1, select("#", ...) do given[index] = type((select(index, ...))) end
  assert(table.concat(given, " ") == kinds, "wanted " .. kinds .. ", got " .. table.concat(given, " "))
end

local handlers, ids = {}, 0
function registerAnonymousEventHandler(...)
  takes("string function", ...)
  ids = ids + 1
  handlers[ids] = { ... }
  return ids
end
function killAnonymousEventHandler(id) assert(handlers[id]); handlers[id] = nil end
function raiseEvent(event, ...)
  for id = 1, ids do
    if handlers[id] and handlers[id][1] == event then handlers[id][2](event, ...) end
  end
end
function tempKey(key, code)
  takes("number string", key, code)
  assert(not seen.keys[key], "a key was bound twice")
  seen.keys[key] = assert(loadstring(code))
  return key
end
function killKey(id) assert(seen.keys[id]); seen.keys[id] = nil end
function send(line, show) takes("string boolean", line, show); table.insert(seen.sent, line) end
now = 1000000
function getEpoch() return now end
function sendGMCP(message) takes("string", message); table.insert(seen.gmcp, message) end
function setBorderRight(size) takes("number", size); seen.border = size end

local function widget(methods)
  return { new = function(_, constraints)
    takes("string", constraints.name)
    return setmetatable({ name = constraints.name }, { __index = methods })
  end }
end

Geyser = {
  Container = widget({ show = function() end, hide = function() end }),
  Gauge = widget({ setValue = function(self, value, most, text)
    takes("number number string", value, most, text)
    seen.gauges[self.name] = text
  end }),
  MiniConsole = widget({
    clear = function() seen.text, seen.links = "", {} end,
    fg = function(_, colour) takes("string", colour) end,
    echo = function(_, text) takes("string", text); seen.text = seen.text .. text end,
    echoLink = function(_, text, code, hint, keepFormat)
      takes("string string string boolean", text, code, hint, keepFormat)
      seen.text = seen.text .. text
      seen.links[hint:match("^%w+")] = { text = text, click = assert(loadstring(code)) }
    end,
  }),
}

function receive(package, message, data)
  gmcp[package] = gmcp[package] or {}
  gmcp[package][message] = data
  raiseEvent("gmcp." .. package .. "." .. message)
end
