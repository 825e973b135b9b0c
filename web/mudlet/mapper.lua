-- Feeding Mudlet's generic mapper, which reads no GMCP, from Room.Info.
--
-- It takes each direction that is typed for a move, and so goes astray when one is refused, or
-- when you follow or flee. So it is told afresh each time which way you really went.

-- These take any "Exits:" line for a move, be it a look or what somebody said.
local TEXT_TRIGGERS = "English Trigger Group"
local PROMPT = "^%a+ %d+/%d+.*> $"
local COMPASS = { "n", "e", "s", "w", "ne", "se", "sw", "nw", "u", "d" }
local IN_AND_OUT = { "in", "out" } -- It knows these too, but lays one room on top of the other.

local last -- the Room.Info before this one
local silenced = false

local function silenceTriggers()
  if (isActive(TEXT_TRIGGERS, "trigger") or 0) > 0 then
    disableTrigger(TEXT_TRIGGERS)
    silenced = true
  end
end

local function restoreTriggers()
  if silenced then enableTrigger(TEXT_TRIGGERS) end
  silenced = false
end

local function hasMapper()
  return type(map) == "table" and type(map.prompt) == "table"
end

-- The mapper puts names into colour markup and into Lua, and cuts them at a double space.
local function asName(text)
  return (text:gsub("<", "‹"):gsub(">", "›"):gsub('"', "”"):gsub("\\", "/"):gsub("  +", " "))
end

local function hashOf(info)
  return "wulin " .. info.num
end

local function roomOf(info)
  local room = getRoomIDbyHash(hashOf(info))
  return room > 0 and room or nil
end

local function directionsOf(info)
  local found = {}
  for _, kind in ipairs({ COMPASS, IN_AND_OUT }) do
    for _, direction in ipairs(kind) do
      if info.exits[direction] then table.insert(found, direction) end
    end
  end
  return found
end

local function wayTo(info, ways)
  for _, way in ipairs(ways) do
    if last.exits[way] == info.num then return way end
  end
end

-- A speedwalk sends an exit's command as it is, and Mudlet would split that at its separator.
local function namedWayTo(info)
  local names, separator = {}, getCommandSeparator()
  for name in pairs(last.exits) do
    if separator == "" or not name:find(separator, 1, true) then table.insert(names, name) end
  end
  table.sort(names)
  return wayTo(info, names)
end

-- For a room to which no direction leads, and which the mapper therefore cannot place.
local function addRoomFor(info, neighbour)
  local area, x, y, z
  if neighbour then
    area, x, y, z = getRoomArea(neighbour), getRoomCoordinates(neighbour)
  else
    local name = asName(info.area)
    area, x, y, z = getAreaTable()[name] or addAreaName(name), 0, 0, 0
  end
  while next(getRoomsByPosition(area, x, y, z)) do x, y = x + 2, y - 1 end
  local room = createRoomID()
  addRoom(room)
  setRoomArea(room, area)
  setRoomCoordinates(room, x, y, z)
  setRoomName(room, asName(info.name))
  setRoomIDbyHash(room, hashOf(info))
  for _, direction in ipairs(directionsOf(info)) do setExitStub(room, direction, true) end
  return room
end

-- Gives the direction that was taken, if any. What the mapper cannot do by that is done here.
local function prepare(info, isMapping)
  local from = last and roomOf(last)
  if from ~= map.currentRoom then from = nil end
  local compass = from and wayTo(info, COMPASS)
  if compass then return compass end
  local inOrOut, named = from and wayTo(info, IN_AND_OUT), from and namedWayTo(info)
  if isMapping then
    local room = roomOf(info) or addRoomFor(info, named and from)
    if named and not inOrOut then addSpecialExit(from, room, 'go "' .. named:gsub('"', '""') .. '"') end
  end
  return inOrOut
end

local function tell(info, direction)
  raiseEvent("onRandomMove") -- This empties its queue of moves, and has it find the room by hash.
  if direction then raiseEvent("onForcedMove", direction) end
  map.prompt.room = asName(info.name)
  map.prompt.exits = table.concat(directionsOf(info), " ")
  map.prompt.hash = hashOf(info)
  raiseEvent("onNewRoom")
end

local function start()
  -- It has no use for one, but would search for it and complain whenever the map is opened.
  if not map.save.prompt_pattern[map.character] then map.make_prompt_pattern(PROMPT) end
  map.start_mapping()
end

local function arrive(info)
  local isFirst = map.mapping == nil -- It is false once the player has typed `stop mapping`.
  local direction = prepare(info, isFirst or map.mapping)
  tell(info, direction)
  -- After `enter` and a word it takes the next move for a portal, and maps nothing.
  if map.mapping and not roomOf(info) then tell(info, direction) end
  if isFirst then start() end
  raiseEvent("onPrompt") -- It holds back what it has to say until then.
end

wulin.on("gmcp.Room.Info", function()
  local info = gmcp.Room.Info
  -- The same room is sent again when its exits or its description change.
  if hasMapper() and not (last and last.num == info.num) then
    silenceTriggers()
    arrive(info)
  end
  last = info
end)
-- Mudlet takes no note of where you are while its map is shut.
wulin.on("mapOpenEvent", function()
  if hasMapper() and map.currentRoom then centerview(map.currentRoom) end
end)
wulin.on("sysDisconnectionEvent", function() last = nil end)
wulin.on("sysInstall", silenceTriggers) -- The mapper updates itself.
wulin.on("sysExitEvent", restoreTriggers)
wulin.atStop(function()
  restoreTriggers()
  if hasMapper() then map.prompt.hash = nil end
end)

silenceTriggers()
