-- All that the package starts in Mudlet is noted here, so that it can be undone.

-- Mudlet runs a script again whenever it is saved.
if wulin and wulin.stop then wulin.stop() end
wulin = {}

local undoings, timers = {}, {}

function wulin.atStop(undo)
  table.insert(undoings, undo)
end

function wulin.on(event, handler)
  local id = registerAnonymousEventHandler(event, function(_, ...) handler(...) end)
  wulin.atStop(function() killAnonymousEventHandler(id) end)
end

-- Once, when a burst of calls for the same action is over.
function wulin.soon(action)
  if timers[action] then killTimer(timers[action]) end
  timers[action] = tempTimer(0.2, function()
    timers[action] = nil
    action()
  end)
end

function wulin.stop()
  for _, undo in ipairs(undoings) do undo() end
  for _, id in pairs(timers) do killTimer(id) end
  wulin = nil
end

local function stopIfGone()
  if exists("Wulin", "script") == 0 then wulin.stop() end
end

-- A package is named after its file, which a browser may have saved as "wulin (1).xml".
wulin.on("sysUninstall", function(package)
  if package == "wulin" then wulin.stop() else wulin.soon(stopIfGone) end
end)

-- A key that is held down, or a double click, counts once: Done would play round after round.
local REPEAT = 0.7 -- seconds: longer than a held key takes to start repeating
local lastOrder, lastAt = "", 0

function wulin.isRepeat(order)
  local again = order == lastOrder and getEpoch() - lastAt < REPEAT
  lastOrder, lastAt = order, getEpoch()
  return again
end
